//! What stands around the cells: the buttons, the axis titles and the line that explains a cell.

use yew::prelude::*;

use super::Grid;
use super::look::{Shading, error_word};
use crate::document::Edit;
use crate::editor::Field;
use crate::features::grid::spot::Spot;
use crate::metrics::explain;
use crate::model::matrix::MAX_CLASSES;
use crate::model::settings::{Cells, Part};
use crate::state::{Action, Page};
use crate::store::{Menu, Overlay, Screen};
use crate::util::format;
use crate::widgets::menus::opener;
use crate::widgets::{
    areas, basis, button, button_if, by_pointer, by_width, group, hint, link, list, styled, tag, when,
};

pub(super) fn around(screen: &Screen, grid: &Grid, sheet: Html) -> Html {
    let state = &screen.state;
    let (matrix, analysis, geometry) = (state.matrix(), state.analysis(), grid.geometry(state));
    let edits = !state.settings.readonly && state.lesson.is_none();
    let apply = |edit| screen.sends(Action::Apply(edit));
    let across = state.settings.side.other();
    let over_cells = format!(
        "padding-left:{}px;padding-right:{}px;max-width:{}px",
        geometry.names_width,
        geometry.totals_width,
        geometry.width()
    );
    let beyond = geometry.columns_beyond(grid.scrolled.0);
    let has_paste = screen.is_embedded || !state.settings.parts.has(Part::Header);

    group(
        "div",
        "panel matrix",
        [
            group(
                "div",
                "head",
                [
                    tag(
                        "h2",
                        "",
                        by_width(
                            if edits { tr!(screen, your_matrix) } else { tr!(screen, Confusion_matrix) },
                            tr!(screen, Matrix),
                        ),
                    ),
                    when(state.settings.cells != Cells::Counts, || basis(&analysis)),
                    when(state.lesson.is_none() && !state.settings.present, || {
                        opener(
                            screen,
                            Menu::Axes,
                            "drops",
                            tr!(screen, axes_button, axis = state.settings.side.word()),
                            None,
                        )
                    }),
                    when(edits && has_paste, || button("", &tr!(screen, paste), screen.opens(Overlay::Paste))),
                ],
            ),
            group(
                "div",
                "axes",
                [
                    styled("div", "axis across", over_cells, analysis.axis_title(across).into()),
                    tag("div", "beyond", when(beyond > 0, || tr!(screen, more_columns, columns = beyond).into())),
                    tag("div", "axis down", analysis.axis_title(state.settings.side)),
                    sheet,
                ],
            ),
            legend(screen),
            tag("div", "cell-note", note(screen, grid)),
            when(edits, || {
                group(
                    "div",
                    "buttons quiet",
                    [
                        when(state.has_pages(), || {
                            button("link", &tr!(screen, offer_backwards), screen.sends(Action::TurnTo(Page::Backwards)))
                        }),
                        // Where the line is too short, these move to the next one together.
                        group(
                            "div",
                            "buttons quiet",
                            [
                                button_if(
                                    matrix.size() < MAX_CLASSES,
                                    "add",
                                    &tr!(screen, add_class),
                                    apply(Edit::InsertClass(matrix.size())),
                                ),
                                button_if(state.can_undo(), "", &tr!(screen, undo), screen.sends(Action::Undo)),
                                when(state.can_redo(), || button("", &tr!(screen, redo), screen.sends(Action::Redo))),
                                opener(screen, Menu::Grid, "", "⋯", Some(tr!(screen, grid_menu))),
                            ],
                        ),
                    ],
                )
            }),
            areas::under_grid(screen),
        ],
    )
}

/// Why an entry was not taken, or else what the cell under the pointer or the cursor holds.
fn note(screen: &Screen, grid: &Grid) -> Html {
    let state = &screen.state;
    let target = |spot: Spot| spot.field(state.matrix().size(), state.settings.side);
    let looked_at =
        grid.pointed_at.or(grid.has_focus.then_some(state.selection.cursor)).or(grid.last_focused).and_then(target);
    let last = || state.refusals().iter().rfind(|refusal| refusal.field.is_in_grid());
    if let Some(refusal) = looked_at.and_then(|field| state.refusal(field)).or_else(last) {
        let merge =
            state.merge_for(refusal).map(|merge| link(&tr!(screen, merge_them), screen.sends(Action::Apply(merge))));
        let said = if merge.is_some() { refusal.reason.clone() } else { refusal.sentence() };
        return html! { <p class="hint alert" role="alert">{screen.tr(said)}{merge}</p> };
    }
    let said = match looked_at {
        _ if state.asks_for_cell() => tr!(screen, click_to_answer),
        Some(Field::Count { actual, predicted }) => explain::cell(
            &state.analysis(),
            state.settings.average.is_none().then(|| state.positive()),
            actual,
            predicted,
        ),
        Some(Field::Name(class)) if state.is_editable() => {
            let name = format::isolated(&state.localizer().class_name(state.matrix().name(class)), 90);
            return hint(by_pointer(tr!(screen, click_to_rename, name = &name), tr!(screen, tap_to_rename, name)));
        }
        Some(Field::Name(class)) => format::shortened(&state.localizer().class_name(state.matrix().name(class)), 120),
        _ if !state.is_editable() || state.lesson.is_some() => {
            return hint(by_pointer(tr!(screen, point_at_cell), tr!(screen, tap_a_cell)));
        }
        _ if screen.is_embedded => return hint(by_pointer(tr!(screen, type_or_point), tr!(screen, tap_to_type))),
        _ => return hint(by_pointer(tr!(screen, type_or_paste), tr!(screen, tap_to_type))),
    };
    hint(said)
}

/// Two classes need none, since each cell has its name.
fn legend(screen: &Screen) -> Html {
    let (state, shading) = (&screen.state, Shading::new(&screen.state));
    let entry = |class, text: String| group("span", "", [tag("i", class, ""), text.into(), " ".into()]);
    let errors = match shading {
        Shading::ByOutcome(_) if state.matrix().size() <= 2 => return Html::default(),
        Shading::ByOutcome(_) => state.with_positive(|target| {
            list(vec![
                entry("fp", tr!(target, legend_false_alarm)),
                entry("fn", tr!(target, legend_miss)),
                entry("wrong", tr!(target, legend_other_error)),
            ])
        }),
        Shading::AllErrorsAs(outcome) => {
            entry(["", "fp", "fn", "wrong"][outcome as usize], screen.tr(error_word(outcome)))
        }
    };
    group("p", "legend hint", [entry("tp", tr!(screen, cell_right)), errors])
}
