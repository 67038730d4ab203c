//! Teach: putting Unconfuse in a course page, lecturing with it, and the way to homework and its marks.

use yew::prelude::*;

use super::preview::Preview;
use super::{left_behind, result, ways};
use crate::editor::usual_view;
use crate::features::share::activities::activities;
use crate::features::share::plan::{Plan, Way};
use crate::i18n::Phrase;
use crate::keys::Snapshot;
use crate::link;
use crate::model::settings::{Chapter, Parts, Settings};
use crate::state::{Action, LessonAction, Page};
use crate::store::{Overlay, Screen};
use crate::widgets::delivery::use_delivery;
use crate::widgets::hooks::use_local;
use crate::widgets::loading::{Draw, LazyView};
use crate::widgets::{button, group, hint, list, tag, toggle, when};

pub(crate) static VIEW: LazyView = lazy!(share, Draw, teach).with_all_words();

fn teach(screen: &Screen) -> Html {
    let presents = |then: Action| {
        let store = screen.store.clone();
        Callback::from(move |_| {
            store.configure(&|settings| settings.present = true);
            store.dispatch(then.clone());
        })
    };
    let job = |title: Phrase, help: Phrase, buttons: Vec<Html>| {
        group(
            "div",
            "panel choices",
            [tag("h2", "", screen.tr(title)), hint(screen.tr(help)), tag("div", "buttons", list(buttons))],
        )
    };
    let lecture = vec![
        button("main", &tr!(screen, start_class), presents(Action::Lesson(LessonAction::OpenChapter(Chapter::Class)))),
        button("", &tr!(screen, present_own), presents(Action::TurnTo(Page::Calculate))),
        button("", &tr!(screen, qr_code), screen.opens(Overlay::QrCode)),
    ];
    let homework = vec![
        button("main", &tr!(screen, set_homework), screen.sends(Action::TurnTo(Page::Assign))),
        button("", &tr!(screen, collect_marks), screen.sends(Action::TurnTo(Page::Marks))),
    ];
    let jobs = [
        job(message!(preset_lecture), message!(teach_lecture_help), lecture),
        job(message!(view_homework), message!(teach_homework_help), homework),
        html! { <Gallery ..screen.clone() /> },
    ];
    group("div", "teach", jobs)
}

#[component]
fn Gallery(screen: &Screen) -> Html {
    // The link of the chosen activity. None is the teacher's own matrix.
    let (chosen, local, delivery) = (use_local::<Option<String>>(), use_local::<Plan>(), use_delivery());
    use_memo((), |()| local.quietly(|plan| plan.way = Way::Frame));
    let (plan, own) = (local.get().clone(), screen.state.snapshot());
    let activity = chosen.get().as_ref().map_or_else(
        || {
            let (parts, view) = (Parts::ELEMENT, usual_view(&own.document, Parts::ELEMENT));
            Snapshot::new(own.document.clone(), Settings { parts, view, present: false, ..own.settings })
        },
        |link| link::open(link).snapshot(),
    );
    let Settings { vocabulary, lang, usual_language, .. } = own.settings;
    let settings = Settings { vocabulary, lang, usual_language, ..activity.settings }.naming_language();
    let shared = Snapshot { settings, ..activity };
    let reset = delivery.resets();
    use_effect_with((plan.way, chosen.get().clone()), move |_| reset.emit(()));
    let choice = |(name, link): (Phrase, Option<String>)| {
        toggle("", screen.tr(name).into(), *chosen.get() == link, chosen.on(move |chosen, _| chosen.clone_from(&link)))
    };
    let shelf = |(title, activities): (Phrase, Vec<(Phrase, String)>)| {
        let choices = activities.into_iter().map(|(name, link)| choice((name, Some(link))));
        list(vec![tag("h3", "", screen.tr(title)), tag("div", "buttons quiet", list(choices.collect()))])
    };
    let gallery =
        [tag("div", "buttons quiet", choice((message!(gallery_own), None))), list(activities().map(shelf).into())];
    let snippet = [
        ways(screen, &local),
        result::result(screen, &plan, &shared, &delivery),
        when(chosen.get().is_none(), || left_behind(screen, &shared)),
        delivery.outcome(screen),
    ];
    let measured = local.on(move |plan, height: f64| plan.measure(height as u32, &settings));
    html! {
        <div class="panel choices gallery">
            {tag("h2", "", tr!(screen, teach_page))}
            {group("div", "columns", [group("div", "choices", gallery), group("div", "choices", snippet)])}
            {tag("h3", "", tr!(screen, gallery_try))}
            <Preview screen={screen.clone()} snapshot={shared.clone()} label={tr!(screen, preview)}
                height={Some(plan.height())} is_phone=false is_live=true {measured} />
        </div>
    }
}
