//! Taking the matrix and its statistics away.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser;
use crate::export::{self, Format};
use crate::settings::{Choice, choice};
use crate::state::State;
use crate::ui::handover::{Maker, use_handover};
use crate::ui::hooks::use_local;
use crate::ui::store::Screen;
use crate::ui::widgets::{button, choices, group, list, tag, when};

choice! {
    enum Content {
        #[default] Matrix = "matrix", "The matrix";
        Summary = "summary", "{Precision}, {recall} and F1 by class";
        Statistics = "statistics", "All statistics";
    }
}

#[component]
pub(super) fn Export(screen: &Screen) -> Html {
    let (chosen, handover) = (use_local::<[usize; 2]>(), use_handover());
    let places = *chosen.get();
    let (content, format) = (Content::ALL[places[0]], Format::ALL[places[1]]);
    let chooses = |which: usize| {
        let reset = handover.resets();
        chosen.on(move |places, place| {
            places[which] = place;
            reset.emit(());
        })
    };
    let store = screen.store.clone();
    let make: Maker = Rc::new(move || exported(&store.state(), content, format));
    let name = format!("confusion-{}.{}", content.key(), format.extension());
    list(vec![
        tag("h3", "", "Export"),
        group(
            "div",
            "fields",
            [
                choices(screen, "What to export", Content::LABELS, places[0], chooses(0)),
                choices(screen, "Format", &Format::ALL.map(Format::label), places[1], chooses(1)),
            ],
        ),
        group(
            "div",
            "buttons",
            [
                button("main", "Copy", handover.copies(make.clone())),
                button("", "Download", handover.saves(name, format.mime(), make)),
                // A frame may be barred from printing, and would not say so.
                when(!screen.is_embedded && !browser::is_framed(), || {
                    button("", "Print a report", Callback::from(|_| drop(browser::window().print())))
                }),
            ],
        ),
        handover.outcome(),
    ])
}

fn exported(state: &State, content: Content, format: Format) -> String {
    let (analysis, positive) = (state.analysis(), state.positive());
    match (content, format) {
        (Content::Matrix, _) => export::matrix(analysis.matrix, positive, analysis.caveats, format),
        (_, Format::Json) => export::json(analysis.matrix, positive, analysis.caveats, Some(&state.report())),
        (Content::Summary, _) => export::sheet(&export::summary(&analysis), format),
        (Content::Statistics, _) => {
            export::sheet(&export::statistics(&analysis, state.document.areas().as_deref()), format)
        }
    }
}
