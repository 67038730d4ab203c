//! The readings of a text that the reader is not sure of. One press takes one of them.

use yew::prelude::*;

use super::link_to;
use super::small_matrix::small_matrix;
use crate::document::Paste;
use crate::features::import::state::Panel;
use crate::features::import::view::reading;
use crate::parse::{Alternative, ReadingQuestion};
use crate::store::Screen;
use crate::util::by_ptr::ByPtr;
use crate::widgets::{group, hint, list, once, tag, when};

pub(super) fn question(screen: &Screen, paste: &ByPtr<Paste>, question: &ReadingQuestion) -> Html {
    let is_hosts = screen.ui.answer_host.is_some();
    let offer = |alternative: &Alternative| {
        let (store, text, choices) = (screen.store.clone(), paste.text.clone(), alternative.choices.clone());
        // The next question may appear under the pointer.
        let onclick = once(Callback::from(move |_| reading::answer(&store, text.clone(), choices.clone())));
        html! {
            <button type="button" class="reading" {onclick}>
                {tag("b", "", screen.tr(&alternative.label))}
                {small_matrix(screen, &alternative.reading)}
            </button>
        }
    };
    let reasons = question.reasons.iter().map(|reason| screen.tr(reason));
    let reasons: Vec<String> = reasons.chain((!is_hosts).then(|| tr!(screen, stays_until_chosen))).collect();
    let has_columns = !paste.trace.columns.is_empty();
    let other_ways = [
        when(has_columns, || link_to(screen, Panel::ColumnRoles, message!(say_each_column))),
        when(!is_hosts && !has_columns, || {
            list(vec![
                link_to(screen, Panel::HowItWasRead, message!(point_at_the_counts)),
                link_to(screen, Panel::NumberRoles, message!(say_each_number)),
            ])
        }),
    ];
    list(vec![
        when(!reasons.is_empty(), || hint(reasons.join(" "))),
        tag("div", "readings", list(question.alternatives.iter().map(offer).collect())),
        when(has_columns || !is_hosts, || {
            group(
                "p",
                "other-ways",
                [tr!(screen, none_is_right, readings = question.alternatives.len()).into(), list(other_ways.into())],
            )
        }),
    ])
}
