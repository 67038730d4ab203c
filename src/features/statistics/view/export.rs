//! Taking the matrix and its statistics away.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser;
use crate::export::{self, Content, Format, Markup, Paper};
use crate::features::statistics::state::ExportOptions;
use crate::i18n::choice::Choice;
use crate::metrics::{Analysis, Scope};
use crate::state::{Controls, State};
use crate::store::Screen;
use crate::widgets::delivery::{Maker, use_delivery};
use crate::widgets::dialog::Dialog;
use crate::widgets::loading::{Draw, LazyView};
use crate::widgets::paper::paper;
use crate::widgets::{button, choices, group, link, list, prints, scroller, setting, tag, when};

const ROWS_IN_PREVIEW: usize = 30;

pub(crate) static EXPORT_DIALOG: LazyView = lazy!(statistics, Draw, dialog).with_all_words();

fn dialog(screen: &Screen) -> Html {
    html! {
        <Dialog store={screen.store.clone()} title={tr!(screen, export)} class="export"><Export ..screen.clone() /></Dialog>
    }
}

#[component]
pub(super) fn Export(screen: &Screen) -> Html {
    let (delivery, ExportOptions { format, markup, .. }) = (use_delivery(), screen.state.controls.export);
    let (content, offered) =
        (content(&screen.state), Content::ALL.len() - usize::from(screen.state.document().sets().is_empty()));
    let chooses = |choose: fn(&mut Controls, usize)| {
        let reset = delivery.resets();
        screen.adjusts(move |controls, place| {
            choose(controls, place);
            reset.emit(());
        })
    };
    let maker = |make: fn(&State) -> String| -> Maker {
        let store = screen.store.clone();
        Rc::new(move || make(&store.state()))
    };
    let (is_write_up, make, label) = (content == Content::WriteUp, maker(exported), tr!(screen, export_format));
    let (formats, extension, mime) = if is_write_up {
        let choose = chooses(|controls, place| controls.export.markup = Markup::ALL[place]);
        (choices(screen, &label, Markup::LABELS, markup.index(), choose), markup.key(), markup.mime())
    } else {
        let choose = chooses(|controls, place| controls.export.format = Format::ALL[place]);
        (choices(screen, &label, Format::LABELS, format.index(), choose), format.key(), format.mime())
    };
    let copy = if is_write_up && markup == Markup::Rich {
        delivery.copies_rich(maker(|state| write_up(state).plain()), Some(make.clone()))
    } else {
        delivery.copies(make.clone())
    };
    let choose_content = chooses(|controls, place| controls.export.content = Content::ALL[place]);
    let contents = choices(
        screen,
        &tr!(screen, what_to_export),
        &Content::LABELS[..offered],
        content.index(),
        choose_content.clone(),
    );
    // A frame may be barred from printing, and would not say so.
    let print =
        when(!screen.is_embedded && !browser::is_framed(), || button("", &tr!(screen, print_a_report), prints(screen)));
    let save = delivery.saves(format!("confusion-{}.{extension}", content.key()), mime, make);
    let offer = || link(&tr!(screen, see_write_up), choose_content.reform(|_| Content::WriteUp.index()));
    list(vec![
        group(
            "div",
            "fields",
            [
                contents,
                formats,
                when(is_write_up, || setting(screen, &tr!(screen, write_up_field), |it| &mut it.vocabulary)),
            ],
        ),
        group(
            "div",
            "buttons",
            [button("main", &tr!(screen, copy), copy), button("", &tr!(screen, download), save), print],
        ),
        delivery.outcome(screen),
        if is_write_up { preview(screen) } else { group("p", "hint", [tr!(screen, write_up_offer).into(), offer()]) },
    ])
}

fn preview(screen: &Screen) -> Html {
    list(vec![
        when(screen.state.document().are_axes_assumed(), || tag("p", "warning", tr!(screen, write_up_assumes_axes))),
        screen.state.why_unweighted().map(|why| tag("p", "warning", why)).unwrap_or_default(),
        scroller("paper write-up", &tr!(screen, preview), paper(&write_up(&screen.state), ROWS_IN_PREVIEW)),
    ])
}

fn write_up(state: &State) -> Paper {
    let (document, settings) = (state.document(), state.settings);
    let mut own =
        export::write_up(&state.displayed().for_export().of(state.positive()), settings.vocabulary, settings.side);
    if let Some(rule) = document.threshold_rule() {
        own.sentence = tr!(state.localizer().for_export(), sentences, first = rule, next = &own.sentence);
    }
    let Some((set, folds)) = document.fold_set().and_then(|set| Some((set, document.folds(set)?))) else { return own };
    state.with_exported_results(|scope| {
        export::with_folds(own, &folds, scope, settings.cards, document.selected(set).is_none())
    })
}

/// The comparison that was last exported may be gone.
fn content(state: &State) -> Content {
    Some(state.controls.export.content)
        .filter(|&it| it != Content::Comparison || !state.document().sets().is_empty())
        .unwrap_or_default()
}

fn exported(state: &State) -> String {
    let (document, ExportOptions { format, markup, .. }) = (state.for_programs(), &state.controls.export);
    let content = &content(state);
    let counts = Analysis { matrix: &document.matrix, localizer: state.localizer().in_english(), ..state.analysis() };
    match (content, *format) {
        (Content::WriteUp, _) => write_up(state).written(*markup),
        (Content::Comparison, Format::Latex) => {
            let comparison = document.comparison(state.settings.compared, state.settings.conventions);
            let subject = document
                .subject(document.set(state.settings.compared))
                .map(|name| tr!(state, results_are_for, name) + " ");
            let paper =
                |it| state.with_exported_results(|scope| export::printed_comparison(&it, scope, state.settings.cards));
            let named = |paper: Paper| Paper { sentence: subject.unwrap_or_default() + &paper.sentence, ..paper };
            comparison.map(|it| named(paper(it)).written(Markup::Latex)).unwrap_or_default()
        }
        (Content::Comparison, format) => {
            let analysis = if format.is_for_reading() { state.analysis().for_export() } else { counts };
            let (localizer, scope) = (
                analysis.localizer,
                Scope { positive: analysis.of(state.positive()), average: state.settings.average },
            );
            let subject = document.subject(document.set(state.settings.compared));
            let sheet =
                |it| export::comparison(&it, &scope, state.settings.cards).with_subject(subject.as_ref(), localizer);
            let comparison = document.comparison(state.settings.compared, state.settings.conventions);
            comparison.map(|it| export::sheet(&sheet(it), format, localizer)).unwrap_or_default()
        }
        (Content::Matrix, format) => export::matrix(counts.matrix, document.extras(), format),
        (_, Format::Json) => export::json(counts.matrix, document.extras(), Some(&state.report())),
        (_, format) if format.is_for_reading() => statistics(&state.displayed().for_export(), *content, format),
        (_, format) => {
            let weighting = state
                .displayed()
                .weighting()
                .and_then(|_| counts.strata(&document.sampling_design()?).weighting().ok());
            statistics(&counts.weighted(weighting.as_ref()), *content, format)
        }
    }
}

fn statistics(analysis: &Analysis, content: Content, format: Format) -> String {
    match (content, format) {
        (Content::Summary, _) => export::sheet(&export::summary(analysis), format, analysis.localizer),
        (_, Format::Latex) => export::all_statistics(analysis).written(Markup::Latex),
        _ => export::sheet(&export::statistics(analysis), format, analysis.localizer),
    }
}
