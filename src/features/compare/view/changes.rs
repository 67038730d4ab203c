//! The cells that changed: as a grid for a few classes, and else as a list.

use yew::prelude::*;

use super::rates::{heading, table};
use crate::document::Set;
use crate::metrics::comparison::Pair;
use crate::model::settings::{Part, Side};
use crate::state::Action;
use crate::store::Screen;
use crate::util::format::{isolated, shortened};
use crate::widgets::{button, group, hint, list, styled, tag, when};

const MAX_IN_GRID: usize = 6;
const MAX_LISTED: usize = 12;

pub(super) fn changes(screen: &Screen, set: Set, pair: &Pair) -> Html {
    let (matrix, in_samples, localizer) = (&pair.matrices[0], pair.is_in_samples(), screen.localizer());
    let largest = pair.largest_changes(MAX_LISTED);
    let most = largest
        .first()
        .and_then(|&(actual, predicted)| pair.change(actual, predicted, in_samples))
        .map_or(1.0, f64::abs);
    let leads_to_rows = set != Set::ExtraMatrices && screen.state.settings.parts.has(Part::Tabs);
    let cell = |actual: usize, predicted: usize| {
        let Some(change) = pair.change(actual, predicted, in_samples) else { return tag("td", "", Html::default()) };
        let text = if in_samples { localizer.signed(change) } else { localizer.points(change) };
        // More on the diagonal is better, and more anywhere else is worse.
        let class = if (change > 0.0) == (actual == predicted) { "tp" } else { "wrong" };
        let rows = Action::ShowRows { member: Some((set, pair.members[1])), cell: [Some(actual), Some(predicted)] };
        let content = if leads_to_rows { button("", &text, screen.sends(rows)) } else { text.into() };
        styled("td", class, format!("--share:{:.0}%", change.abs() / most * 40.0), content)
    };
    let name = |class: usize| tag("bdi", "", shortened(&screen.localizer().class_name(matrix.name(class)), 20));
    let (title, side) = (screen.tr(pair.marked(message!(what_changed))), screen.state.settings.side);
    let shown = if pair.size() <= MAX_IN_GRID {
        let (classes, is_turned) = (0..pair.size(), side == Side::Predicted);
        let cells =
            |row| classes.clone().map(move |column| if is_turned { cell(column, row) } else { cell(row, column) });
        let rows = classes.clone().map(|row| group("tr", "", [heading("row", name(row)), list(cells(row).collect())]));
        let corner = tag("td", "corner", screen.tr(if is_turned { message!(corner_turned) } else { message!(corner) }));
        table(
            "changes",
            &title,
            [corner].into_iter().chain(classes.clone().map(|it| heading("col", name(it)))).collect(),
            rows.collect(),
        )
    } else {
        let row = |&(actual, predicted): &(usize, usize)| {
            group("tr", "", [heading("row", name(actual)), heading("row", name(predicted)), cell(actual, predicted)])
        };
        let top = [message!(Actual), message!(Predicted), message!(column_difference)]
            .map(|it| heading("col", screen.tr(it)));
        table("changes", &title, top.into(), largest.iter().map(row).collect())
    };
    let [first, second] = pair.short_names(localizer).map(|name| isolated(&name, 30));
    let key = if in_samples {
        message!(changes_in_samples, first, second = &second)
    } else {
        message!(changes_in_points, first, second = &second)
    };
    group(
        "div",
        "",
        [
            tag("h4", "", title),
            if largest.is_empty() {
                hint(tr!(screen, no_cell_changed))
            } else {
                list(vec![shown, hint(screen.tr(key))])
            },
            when(leads_to_rows && !largest.is_empty(), || hint(tr!(screen, choose_changed_cell, second))),
        ],
    )
}
