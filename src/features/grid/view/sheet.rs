//! Draws the cells that are in view, and the one that holds the cursor.

use std::ops::Range;

use yew::html::Scope;
use yew::prelude::*;

use super::cell_input::spot_of;
use super::geometry::{Geometry, TOTALS_HEIGHT};
use super::look::Shading;
use super::menus::class_title;
use super::{Grid, GridMessage};
use crate::editor::Field;
use crate::features::grid::spot::Spot;
use crate::i18n::Localizer;
use crate::i18n::choice::Choice;
use crate::metrics::{Outline, Statistic};
use crate::model::matrix::Outcome::{self, FalseNegative, FalsePositive, TrueNegative, TruePositive};
use crate::state::State;
use crate::store::Screen;
use crate::util::format;
use crate::widgets::{element, list, styled, tag};

type Block = (Range<usize>, Range<usize>);

const CELL_ATTRIBUTES: &[&str] = &[
    "class",
    "style",
    "role",
    "aria-colindex",
    "aria-label",
    "aria-readonly",
    "aria-invalid",
    "aria-selected",
    "data-spot",
    "id",
];

pub(super) struct VisibleCells<'a> {
    /// The cells of the last drawing, in order, that are still true.
    reusable: Vec<(Spot, Html)>,
    screen: &'a Screen,
    pub(super) localizer: Localizer,
    grid: &'a Grid,
    pub(super) state: &'a State,
    pub(super) geometry: Geometry,
    pub(super) shading: Shading,
    /// The statistic whose cells are outlined.
    pub(super) outlined: Option<(Statistic, Outline)>,
}

pub(super) fn sheet(screen: &Screen, link: &Scope<Grid>, grid: &Grid) -> Html {
    let (state, geometry) = (&*screen.state, grid.geometry(&screen.state));
    let cursor = state.selection.cursor;
    let statistic = Some(state.explained()).filter(|_| !state.hides(state.settings.metric));
    let outlined = statistic.map(|statistic| (statistic, state.with_results(|scope| scope.outline(statistic))));

    let sheet = VisibleCells {
        reusable: grid.drawn.take(),
        screen,
        localizer: screen.localizer(),
        grid,
        state,
        geometry,
        outlined,
        shading: Shading::new(state),
    };
    let (columns, rows) = geometry.in_view(grid.scrolled);
    let (columns, rows) = (sheet.lines(columns, cursor.column), sheet.lines(rows, cursor.row));

    let style = format!(
        "--name-size:{}px;--names-width:{}px;--names-height:{}px;--totals-width:{}px;--totals-height:{TOTALS_HEIGHT}px;--cell-width:{}px;--own-height:{}px;--classes:{};width:{}px",
        geometry.name_size,
        geometry.names_width,
        geometry.names_height,
        geometry.totals_width,
        geometry.cell_width,
        geometry.cell_height,
        geometry.size,
        geometry.width(),
    );
    let class = classes!(
        "sheet",
        geometry.is_heat_map.then_some("heat"),
        sheet.is_shaded().then_some("shaded"),
        geometry.names_are_turned.then_some("turned"),
        state.selection.is_range().then_some("has-range"),
        statistic.map(|statistic| statistic.metric().map_or("uncoloured", Choice::key))
    );
    let lines = (geometry.size + 2).to_string();
    let editor = grid.editor.clone();
    let onmouseover = link.batch_callback(move |event: MouseEvent| {
        let spot = spot_of(&event);
        (!spot.is_some_and(|spot| editor.drags_to(spot, &event))).then_some(GridMessage::Point(spot))
    });
    let label = if state.entry_in_grid().is_some() { sheet.look(cursor).label } else { tr!(screen, grid_cursor) };
    html! {
        <div class="sheet-scroller" ref={grid.scroller.clone()} tabindex="-1" onscroll={link.callback(|_| GridMessage::Scroll)}
            style={format!("max-height:{}px", geometry.viewport_height() + 18.0)}>
            <div {class} {style}>
                // A press must not take the focus from the input.
                <div role="grid" id={grid.id.clone()} aria-label={tr!(screen, Confusion_matrix)} aria-rowcount={lines.clone()} aria-colcount={lines}
                    aria-readonly={(!state.is_editable()).then_some("true")} aria-multiselectable="true"
                    onpointerdown={grid.editor.presses()} onmousedown={|event: MouseEvent| event.prevent_default()}
                    onclick={grid.editor.clicks()} {onmouseover} onmouseout={link.callback(|_| GridMessage::Point(None))}>
                    {list(rows.into_iter().map(|row| sheet.row(row, &columns)).collect())}
                </div>
                {sheet.outlines(geometry.in_view(grid.scrolled))}
                {grid.editor.view(state, &geometry, &grid.id, label, link.callback(GridMessage::Focus))}
            </div>
        </div>
    }
}

impl VisibleCells<'_> {
    /// The names, the classes in view, the cursor's class and the totals, in order.
    fn lines(&self, in_view: Range<usize>, cursor: usize) -> Vec<usize> {
        let mut lines: Vec<usize> =
            [0].into_iter().chain(in_view.map(|class| class + 1)).chain([self.geometry.size + 1]).collect();
        if let Err(place) = lines.binary_search(&cursor.min(self.geometry.size + 1)) {
            lines.insert(place, cursor);
        }
        lines
    }

    fn row(&self, row: usize, columns: &[usize]) -> Html {
        let (class, style) = match row {
            0 => ("names", None),
            _ if row > self.geometry.size => ("totals", None),
            _ => ("counts", Some(format!("--above:{}", row - 1))),
        };
        // Cells flow, with spacers for those out of view: placing each one would make it a paint layer.
        let (mut cells, mut next, mut gaps) = (Vec::new(), 0, 0);
        for &column in columns {
            if column > next && column <= self.geometry.size {
                let style = format!("width:{}px", (column - next) * self.geometry.cell_width as usize);
                let mut gap = element(
                    "div",
                    &["style", "aria-hidden"],
                    vec![Some(style.into()), Some("true".into())],
                    Html::default(),
                );
                gap.key = Some(format!("gap {gaps}").into());
                cells.push(gap.into());
                gaps += 1;
            }
            cells.push(self.kept_cell(Spot { row, column }));
            next = column + 1;
        }
        html! {
            <div key={row} {class} {style} role="row" aria-rowindex={(row + 1).to_string()}>
                {list(cells)}
            </div>
        }
    }

    fn kept_cell(&self, spot: Spot) -> Html {
        let found = self.reusable.binary_search_by_key(&spot.number(), |(spot, _)| spot.number());
        let cell = found.map_or_else(|_| self.cell(spot), |place| self.reusable[place].1.clone());
        self.grid.drawn.borrow_mut().push((spot, cell.clone()));
        cell
    }

    fn cell(&self, spot: Spot) -> Html {
        let (size, selection) = (self.geometry.size, self.state.selection);
        let (field, mut look) = (spot.field(size, self.state.settings.side), self.look(spot));
        let is_selected = selection.is_range() && selection.has(spot);
        let marks = [
            (spot.column == 0, " first"),
            (spot.column > size, " last"),
            ((1..=size).contains(&spot.column), " inner"),
            (spot == selection.cursor && self.grid.has_focus, " cursor"),
            (spot == selection.corner, " reached"),
        ];
        look.class.extend(marks.into_iter().filter(|(is_so, _)| *is_so).map(|(_, mark)| mark));
        let draft = field.and_then(|field| self.state.refusal(field));
        if let Some(draft) = draft {
            look.class.push_str(" draft");
            look.text = format::shortened(&draft.text, 60);
            look.label = tr!(self.localizer, cell_refused, text = &look.text, cause = &draft.reason, cell = look.label);
            look.caption.clear();
        }
        let role = match (spot.row, spot.column) {
            (0, _) => "columnheader",
            (_, 0) => "rowheader",
            _ => "gridcell",
        };
        let (is_cursor, is_corner) = (spot == selection.cursor, spot.number() == 0);
        let text = tag("bdi", if is_corner { "unseen" } else { "" }, look.text);
        let content = match field {
            Some(Field::Name(class)) if spot.column == 0 && self.state.takes_text() => {
                list(vec![text, self.class_menu(class)])
            }
            _ if look.caption.is_empty() => text,
            _ => list(vec![text, " ".into(), tag("small", "", look.caption)]),
        };
        let values = vec![
            Some(look.class.into()),
            Some(look.style.into()),
            Some(role.into()),
            Some((spot.column + 1).to_string().into()),
            Some(look.label.into()),
            field.is_none().then_some("true".into()),
            draft.map(|_| "true".into()),
            (is_selected || is_cursor && self.grid.has_focus).then_some("true".into()),
            (!is_corner).then(|| spot.number().to_string().into()),
            is_cursor.then(|| format!("{}-{}", self.grid.id, spot.number()).into()),
        ];
        let mut cell = element("div", CELL_ATTRIBUTES, values, content);
        cell.key = Some(spot.column.into());
        cell.into()
    }

    /// Lines around the bottom of the fraction. For accuracy and the error rate, the style sheet marks the top too.
    fn outlines(&self, (columns, rows): (Range<usize>, Range<usize>)) -> Html {
        let Geometry { size, names_width, cell_width, .. } = self.geometry;
        let (actual, predicted) = self.axis_of(true).turned(rows, columns);
        // The actual and the predicted classes of each block.
        let blocks: Vec<Block> = match self.outlined {
            None => Vec::new(),
            Some((_, Outline::Whole)) => vec![(0..size, 0..size)],
            Some((_, Outline::EachActual)) => actual.map(|class| (class..class + 1, 0..size)).collect(),
            Some((_, Outline::EachPredicted)) => predicted.map(|class| (0..size, class..class + 1)).collect(),
            Some((statistic, Outline::OfClass)) => blocks_of_class(statistic, self.state.positive(), size),
        };
        let outline = |(actual, predicted): Block| {
            let (rows, columns) = self.axis_of(true).turned(actual, predicted);
            let (left, width) = (names_width + columns.start as f64 * cell_width, columns.len() as f64 * cell_width);
            let style = format!("left:{left}px;width:{width}px;--above:{};--rows:{}", rows.start, rows.len());
            styled("div", "outline", style, Html::default())
        };
        list(blocks.into_iter().filter(|(actual, predicted)| actual.len() * predicted.len() > 0).map(outline).collect())
    }

    /// It is a stop for Tab only while the cursor is on its class's name.
    fn class_menu(&self, class: usize) -> Html {
        let label = class_title(self.screen, class);
        let is_stop = self.state.selection.field(self.state.editor()) == Some(Field::Name(class));
        let values = [
            label.clone(),
            label,
            class.to_string(),
            if is_stop { "0" } else { "-1" }.into(),
            "button".into(),
            "dialog".into(),
        ];
        let keys = &["aria-label", "title", "data-menu", "tabindex", "type", "aria-haspopup"];
        element("button", keys, values.map(|value| Some(value.into())).into(), Html::default()).into()
    }
}

/// The cells that a statistic counts for one class, in as few blocks as they make.
fn blocks_of_class(statistic: Statistic, class: usize, size: usize) -> Vec<Block> {
    let (all, own, others) = (0..size, class..class + 1, [0..class, class + 1..size]);
    let takes = |cells: &[Outcome]| cells.iter().all(|&cell| statistic.has_in_denominator(cell));
    if takes(&[TruePositive, FalsePositive, FalseNegative, TrueNegative]) {
        return vec![(all.clone(), all)];
    }
    let mut blocks = Vec::new();
    blocks.extend(takes(&[TruePositive, FalseNegative]).then(|| (own.clone(), all.clone())));
    blocks.extend(takes(&[TruePositive, FalsePositive]).then(|| (all.clone(), own.clone())));
    for negatives in others.clone() {
        blocks.extend(takes(&[TrueNegative, FalsePositive]).then(|| (negatives.clone(), all.clone())));
        blocks.extend(takes(&[TrueNegative, FalseNegative]).then(|| (all.clone(), negatives)));
    }
    if blocks.is_empty() {
        let parts = [own, others[0].clone(), others[1].clone()];
        let pairs =
            parts.iter().flat_map(|actual| parts.iter().map(move |predicted| (actual.clone(), predicted.clone())));
        blocks.extend(pairs.filter(|(actual, predicted)| {
            statistic.has_in_denominator(Outcome::new(actual.start, predicted.start, class))
        }));
    }
    blocks
}
