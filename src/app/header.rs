//! The top line, and the settings that open under it.

use yew::prelude::*;

use super::language;
use crate::browser;
use crate::i18n::Vocabulary;
use crate::i18n::choice::Choice;
use crate::model::settings::Settings;
use crate::state::{Action, Page};
use crate::store::{Menu, Overlay, Screen};
use crate::widgets::{button, checkbox, choices, flag, group, list, menus, setting, tag, when};

pub(crate) fn header(screen: &Screen) -> Html {
    let state = &screen.state;
    let calculates = state.page().in_header() == Page::Calculate && state.lesson.is_none();
    let is_teachers = state.page().in_header() == Page::Teach;
    let (can_load, has_settings) =
        (calculates && state.is_editable() && !state.settings.present, matches!(screen.ui.overlay, Overlay::Settings));
    let gear = html! {
        <button type="button" class="gear" aria-label={tr!(screen, settings)} title={tr!(screen, settings)} aria-expanded={flag(has_settings)}
            onclick={screen.opens(if has_settings { Overlay::None } else { Overlay::Settings })} />
    };
    let actions = [
        when(can_load, || menus::opener(screen, Menu::New, "drops", tr!(screen, new), None)),
        when(can_load && !screen.is_embedded, || {
            button("main", &tr!(screen, paste_or_open), screen.opens(Overlay::Paste))
        }),
        // A link to the teacher's screen is not the one for students, and Share's preview could show a quiz's answers.
        when(
            !screen.is_embedded && !is_teachers && !state.settings.present && !state.quiz.is_open(state.own()),
            || button("", &tr!(screen, share), screen.opens(Overlay::Share)),
        ),
        when(
            calculates && state.page() == Page::Calculate && !state.hides_any_value() && !state.settings.present,
            || button("", &tr!(screen, export), screen.opens(Overlay::Export)),
        ),
        when(state.settings.present && !screen.is_embedded, || {
            let end = screen.sends(Action::Configure(Settings { present: false, ..state.settings }));
            list(vec![
                button("", &tr!(screen, qr_code), screen.opens(Overlay::QrCode)),
                button("", &tr!(screen, end_present), end),
            ])
        }),
        help(screen),
        gear,
    ];
    let brand = tag(if screen.is_embedded { "b" } else { "h1" }, "brand", "Unconfuse");
    let line =
        group("div", "top-line", [brand, when(state.has_pages(), || pages(screen)), group("div", "actions", actions)]);
    tag(
        if screen.is_embedded { "div" } else { "header" },
        "top",
        list(vec![line, when(has_settings, || settings(screen))]),
    )
}

/// Only `index.html` has the manual beside it, and says so with a link in its head.
fn help(screen: &Screen) -> Html {
    let manual =
        browser::document().query_selector("link[rel=help]").ok().flatten().and_then(|link| link.get_attribute("href"));
    let Some(folder) = manual.filter(|_| !screen.is_embedded && !screen.state.settings.present) else {
        return Html::default();
    };
    html! {
        <a class="help" href={format!("{folder}{}.html", screen.state.help_page())} target="_blank" aria-label={tr!(screen, help)}>
            {tag("span", "wide-only", tr!(screen, help_short))}{tag("span", "narrow-only", "?")}
        </a>
    }
}

fn pages(screen: &Screen) -> Html {
    let is_offered =
        |page: &&Page| **page != Page::Teach || !screen.is_embedded && !screen.state.own().settings.readonly;
    let entry = |&page: &Page| {
        html! {
            <button type="button" aria-current={(page == screen.state.page().in_header()).then_some("page")} onclick={screen.sends(Action::TurnTo(page))}>
                {screen.tr(page.label())}
            </button>
        }
    };
    tag(
        if screen.is_embedded { "div" } else { "nav" },
        "pages",
        list(Page::IN_HEADER.iter().filter(is_offered).map(entry).collect()),
    )
}

fn settings(screen: &Screen) -> Html {
    let (settings, store) = (screen.state.settings, screen.store.clone());
    let is_lesson = screen.state.lesson.is_some();
    let choose = move |place: usize| {
        store.configure(&|settings| {
            if is_lesson {
                settings.vocabulary = Vocabulary::ALL[place];
            } else {
                settings.choose_vocabulary(Vocabulary::ALL[place]);
            }
        });
    };
    group(
        "div",
        "panel fields",
        [
            language::language_menu(screen),
            choices(
                screen,
                &tr!(screen, setting_vocabulary),
                Vocabulary::LABELS,
                settings.vocabulary.index(),
                choose.into(),
            ),
            setting(screen, &tr!(screen, setting_cells), |settings| &mut settings.cells),
            setting(screen, &tr!(screen, setting_undefined), |settings| &mut settings.conventions.undefined_as),
            setting(screen, &tr!(screen, setting_chips), |settings| &mut settings.chips),
            setting(screen, &tr!(screen, setting_theme), |settings| &mut settings.theme),
            checkbox(
                &tr!(screen, present),
                settings.present,
                screen.sends(Action::Configure(Settings { present: !settings.present, ..settings })),
            ),
        ],
    )
}
