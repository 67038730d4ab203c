//! Offers a pasted table as the costs of the matrix. One press takes it.

use yew::prelude::*;

use crate::document::Paste;
use crate::features::import::view::reading;
use crate::model::costs::{Costs, MAX_CLASSES_WITH_COSTS};
use crate::parse::{self, Doubt};
use crate::state::{Action, Import};
use crate::store::Screen;
use crate::util::by_ptr::ByPtr;
use crate::widgets::small_table::small_table;
use crate::widgets::{alert, hint, link, list, once, tag, when};

pub(super) fn offer(screen: &Screen, paste: &ByPtr<Paste>) -> Html {
    let (matrix, localizer) = (screen.state.matrix(), screen.localizer());
    let (store, text, choices) = (screen.store.clone(), paste.text.clone(), paste.trace.choices.clone());
    let as_counts =
        Callback::from(move |_| reading::read_as(&store, text.clone(), choices.answering(Doubt::Costs, Some(1))));
    let as_counts = when(!paste.trace.choices.is_for_costs, || {
        tag("p", "other-ways", link(&tr!(screen, they_are_counts), as_counts))
    });
    let pasted = parse::read_costs(&paste.text);
    let Some((pasted, costs)) = pasted
        .as_ref()
        .and_then(|it| Some((it, it.for_matrix(matrix, screen.state.positive())?)))
        .filter(|_| screen.state.document().can_have_costs())
    else {
        let cause = match pasted {
            _ if !screen.state.document().can_have_costs() => {
                tr!(screen, too_many_for_costs, most = MAX_CLASSES_WITH_COSTS)
            }
            Some(pasted) => tr!(screen, costs_do_not_fit, given = pasted.classes.len(), classes = matrix.size()),
            None => tr!(screen, costs_unreadable),
        };
        return list(vec![alert(cause), as_counts]);
    };
    let choice = |label: String, costs: Costs| {
        let table = small_table(screen, matrix, &|actual, predicted| {
            costs.get(actual, predicted).map(|it| localizer.exact(it)).unwrap_or_default()
        });
        let store = screen.store.clone();
        let take = move |_| {
            reading::apply(
                &store,
                Import { actions: vec![Action::TakeCosts(Some(costs.clone()))], ..Import::default() },
            );
        };
        html! { <button type="button" class="reading" onclick={once(take.into())}>{tag("b", "", label)}{table}</button> }
    };
    let choices = if pasted.has_stated_axes || costs == costs.transposed() {
        vec![choice(tr!(screen, use_these_costs), costs)]
    } else {
        vec![
            choice(tr!(screen, cost_rows_actual), costs.clone()),
            choice(tr!(screen, cost_rows_predicted), costs.transposed()),
        ]
    };
    list(vec![hint(tr!(screen, costs_offer_help)), tag("div", "readings", list(choices)), as_counts])
}
