//! Where everything in the grid lies, in pixels.

use std::ops::Range;

use crate::features::grid::spot::Spot;
use crate::i18n::Localizer;
use crate::model::matrix::Matrix;
use crate::util::text_width;
use crate::widgets::visible_items::in_view;

/// Up to this many classes cells are large, with room for their role. Beyond it the grid is a heat map.
const MAX_CLASSES_WITH_ROLES: usize = 6;
const MAX_HEIGHT: f64 = 372.0;
const MAX_NAMES_HEIGHT: f64 = 136.0;
/// How much wider bold letters are.
pub(super) const BOLD: f64 = 1.1;
/// The button beside the name of each row.
pub(super) const MENU_WIDTH: f64 = 18.0;
pub(super) const TOTALS_HEIGHT: f64 = 28.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Geometry {
    pub(super) size: usize,
    pub(super) names_width: f64,
    pub(super) names_height: f64,
    pub(super) name_size: f64,
    pub(super) totals_width: f64,
    pub(super) cell_width: f64,
    pub(super) cell_height: f64,
    pub(super) is_heat_map: bool,
    /// Whether the names above the columns are turned on their side.
    pub(super) names_are_turned: bool,
    viewport_width: f64,
}

impl Geometry {
    pub(super) fn new(matrix: &Matrix, viewport_width: f64, shows_shares: bool, localizer: Localizer) -> Self {
        let size = matrix.size();
        let is_heat_map = size > MAX_CLASSES_WITH_ROLES;
        // The first names stand for all of a long list: measuring each would cost every keystroke.
        let names = matrix.classes().iter().take(40).chain(matrix.classes().last());
        let names: Vec<_> = names.map(|name| localizer.class_name(&name[..name.floor_char_boundary(200)])).collect();
        let names = names.iter().map(|name| &**name);
        let longest_name = names.clone().map(text_width::width_in_ems).fold(0.0, f64::max);
        let is_tight = viewport_width < 300.0;
        let name_size = match (is_heat_map, is_tight) {
            (false, true) => 11.0,
            (false, false) if viewport_width >= 400.0 && size <= 3 => 13.5,
            _ => 12.0,
        };
        // In a heat map only the positive class is bold, but any may become it.
        let per_em = name_size * BOLD;
        let name_width = longest_name * per_em;
        let digits = |count: f64| {
            Localizer::default().count(count.round()).len() as f64 + if matrix.has_fractions() { 4.0 } else { 0.0 }
        };
        let largest =
            (0..size).map(|class| matrix.row_total(class).max(matrix.column_total(class))).fold(0.0, f64::max);

        // Room for five digits from the start, so that typing does not move the columns.
        let totals_width = (digits(matrix.total()) * 7.5 + 8.0)
            .clamp(if is_tight { 42.0 } else { 48.0 }, (viewport_width * 0.25).max(48.0))
            .floor();
        let widest_names = (viewport_width * 0.28).max(if size == 2 && !is_tight { 96.0 } else { 86.0 });
        let names_width = (name_width + 10.0 + MENU_WIDTH).clamp(64.0, widest_names).floor();
        let (per_letter, least) = if is_heat_map { (6.5, 30.0) } else { (6.0, 36.0) };
        let narrowest = (digits(largest).max(if shows_shares { 6.0 } else { 0.0 }) * per_letter + 8.0).max(least);
        // A few large counts are worth more than the ends of their names.
        let spare = (viewport_width - totals_width - narrowest * size as f64).floor();
        let names_width = if size <= 3 { names_width.min(spare.max(62.0)) } else { names_width };
        let cell_width = ((viewport_width - names_width - totals_width) / size as f64).clamp(narrowest, 190.0).floor();
        // Upright, a name has two lines. It is turned if these hold next to nothing, or if it is then whole.
        let breaks_word = || {
            names
                .flat_map(|name| name.split(text_width::JOINTS))
                .any(|word| text_width::width_in_ems(word) * per_em > cell_width - 2.0)
        };
        let is_whole_turned = size > 2 && name_width + 10.0 <= MAX_NAMES_HEIGHT && breaks_word();
        let names_are_turned = name_width > cell_width - 2.0 && (is_heat_map || cell_width < 48.0 || is_whole_turned);
        let tallest_names = if is_heat_map { 96.0 } else { MAX_NAMES_HEIGHT };
        Self {
            size,
            names_width,
            name_size,
            names_height: if names_are_turned { (name_width + 10.0).min(tallest_names).floor() } else { 38.0 },
            totals_width,
            cell_width,
            cell_height: [150.0, 92.0, 64.0, 52.0, 46.0, 46.0].get(size - 1).copied().unwrap_or(28.0),
            is_heat_map,
            names_are_turned,
            viewport_width,
        }
    }

    pub(super) fn width(&self) -> f64 {
        self.names_width + self.cell_width * self.size as f64 + self.totals_width
    }

    fn height(&self) -> f64 {
        self.names_height + self.cell_height * self.size as f64 + TOTALS_HEIGHT
    }

    /// A grid that is only a little too tall is shown whole.
    pub(super) fn viewport_height(&self) -> f64 {
        if self.height() <= MAX_HEIGHT * 1.3 { self.height() } else { MAX_HEIGHT }
    }

    fn room(&self) -> (f64, f64) {
        (
            self.viewport_width - self.names_width - self.totals_width,
            self.viewport_height() - self.names_height - TOTALS_HEIGHT,
        )
    }

    /// Where a column begins, and how wide it is.
    pub(super) fn across(&self, column: usize) -> (f64, f64) {
        let Some(class) = column.checked_sub(1) else { return (0.0, self.names_width) };
        let width = if class < self.size { self.cell_width } else { self.totals_width };
        (self.names_width + class as f64 * self.cell_width, width)
    }

    /// The columns and the rows of classes that are in view.
    pub(super) fn in_view(&self, (left, top): (f64, f64)) -> (Range<usize>, Range<usize>) {
        let (width, height) = self.room();
        (in_view(left, width, self.cell_width, self.size), in_view(top, height, self.cell_height, self.size))
    }

    /// How many columns lie more than a sliver behind the totals.
    pub(super) fn columns_beyond(&self, left: f64) -> usize {
        self.size.saturating_sub(((left + self.room().0) / self.cell_width + 0.2) as usize)
    }

    /// The nearest scroll position at which the spot is clear of the sticky edges.
    pub(super) fn scroll_to(&self, spot: Spot, (left, top): (f64, f64)) -> (f64, f64) {
        let along = |line: usize, cell: f64, room: f64, now: f64| {
            if (1..=self.size).contains(&line) {
                now.max(line as f64 * cell - room).min((line - 1) as f64 * cell)
            } else {
                now
            }
        };
        let (width, height) = self.room();
        (along(spot.column, self.cell_width, width, left), along(spot.row, self.cell_height, height, top))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_that_is_scrolled_to_is_in_view() {
        let matrix = Matrix::new((0..500).map(Matrix::default_name).collect(), vec![vec![1.0; 500]; 500]).unwrap();
        let geometry = Geometry::new(&matrix, 500.0, false, Localizer::default());
        let (columns, rows) = geometry.in_view(geometry.scroll_to(Spot { row: 300, column: 500 }, (0.0, 0.0)));
        assert!(rows.contains(&299) && columns.contains(&499) && rows.len() * columns.len() < 250);
    }
}
