//! Places in the grid, and where the keys lead from them.

use std::ops::RangeInclusive;

use crate::editor::Field;
use crate::model::settings::Side;

/// A place as it is drawn. Line 0 holds the names, and the line after the last class the totals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Spot {
    pub(crate) const FIRST: Self = Self { row: 1, column: 1 };
    /// More than the columns of the largest grid. With it a spot is one number, for its `data-spot` attribute.
    const STRIDE: usize = 10_000;

    pub(crate) fn number(self) -> usize {
        self.row * Self::STRIDE + self.column
    }

    pub(super) fn from_number(number: usize) -> Self {
        Self { row: number / Self::STRIDE, column: number % Self::STRIDE }
    }

    pub(crate) fn from_cell(actual: usize, predicted: usize, side: Side) -> Self {
        let (row, column) = side.turned(actual, predicted);
        Self { row: row + 1, column: column + 1 }
    }

    pub(crate) fn field(self, size: usize, side: Side) -> Option<Field> {
        let (row, column) = side.turned(self.row, self.column);
        match (row.checked_sub(1), column.checked_sub(1)) {
            _ if row > size || column > size => None,
            (Some(actual), Some(predicted)) => Some(Field::Count { actual, predicted }),
            (one, other) => one.or(other).map(Field::Name),
        }
    }

    /// Where a key leads, if it is one that moves.
    pub(super) fn after_key(self, key: &str, jumps: bool, size: usize) -> Option<Self> {
        let Self { row, column } = self;
        let back = |line: usize| if jumps { line.min(1) } else { line.saturating_sub(1) };
        let on = |line: usize| if jumps { line.max(size) } else { (line + 1).min(size + 1) };
        let (row, column) = match key {
            "ArrowUp" => (back(row), column),
            "ArrowDown" => (on(row), column),
            "ArrowLeft" => (row, back(column)),
            "ArrowRight" => (row, on(column)),
            "Home" => (if jumps { 1 } else { row }, 1),
            "End" => (if jumps { size } else { row }, size),
            "PageUp" => (row.saturating_sub(10).max(1), column),
            "PageDown" => ((row + 10).min(size), column),
            _ => return None,
        };
        Some(if row == 0 && column == 0 { self } else { Self { row, column } })
    }

    /// The next cell down its column, and from the last one the top of the next column.
    pub(super) fn after_enter(self, is_backwards: bool, size: usize) -> Self {
        let turned = |Self { row, column }| Self { row: column, column: row };
        turned(self).after_tab(is_backwards, size).map_or(self, turned)
    }

    /// The next count in reading order, or the next name along its line.
    pub(super) fn after_tab(self, is_backwards: bool, size: usize) -> Option<Self> {
        let step = |place: usize, places: usize| {
            if is_backwards { place.checked_sub(1) } else { Some(place + 1).filter(|&next| next < places) }
        };
        match (self.row.checked_sub(1), self.column.checked_sub(1)) {
            (Some(row), Some(column)) => step(row * size + column, size * size)
                .map(|next| Self { row: next / size + 1, column: next % size + 1 }),
            (None, Some(column)) => step(column, size).map(|next| Self { row: 0, column: next + 1 }),
            (Some(row), None) => step(row, size).map(|next| Self { row: next + 1, column: 0 }),
            (None, None) => None,
        }
    }
}

/// The cursor, and the far corner of the range that begins at it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Selection {
    pub(crate) cursor: Spot,
    pub(crate) corner: Spot,
    /// The corner opposite that one. It is the cursor, unless all is selected.
    pub(super) anchor: Spot,
}

impl Selection {
    pub(crate) fn new(spot: Spot) -> Self {
        Self { cursor: spot, corner: spot, anchor: spot }
    }

    pub(super) fn is_range(self) -> bool {
        self.anchor != self.corner
    }

    /// What the grid scrolls to. Selecting all moves nothing.
    pub(crate) fn in_view(self) -> Spot {
        if self.anchor == self.cursor { self.corner } else { self.cursor }
    }

    /// Its rows and its columns.
    pub(crate) fn lines(self) -> [RangeInclusive<usize>; 2] {
        let Self { anchor, corner, .. } = self;
        [(anchor.row, corner.row), (anchor.column, corner.column)].map(|(one, other)| one.min(other)..=one.max(other))
    }

    pub(crate) fn has(self, spot: Spot) -> bool {
        let [rows, columns] = self.lines();
        rows.contains(&spot.row) && columns.contains(&spot.column)
    }

    /// The cursor alone, moved inside a grid of `size` classes.
    pub(crate) fn within(self, size: usize) -> Self {
        Self::new(Spot { row: self.cursor.row.min(size), column: self.cursor.column.min(size) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spot_means_the_same_cell_on_either_side() {
        for side in [Side::Actual, Side::Predicted] {
            assert_eq!(Spot::from_cell(0, 2, side).field(3, side), Some(Field::Count { actual: 0, predicted: 2 }));
            assert_eq!(Spot { row: 0, column: 2 }.field(3, side), Some(Field::Name(1)));
            assert_eq!(Spot { row: 4, column: 2 }.field(3, side), None);
        }
    }

    #[test]
    fn tab_wraps_and_then_leaves() {
        assert_eq!(Spot { row: 1, column: 2 }.after_tab(false, 2), Some(Spot { row: 2, column: 1 }));
        assert_eq!(Spot { row: 2, column: 2 }.after_tab(false, 2), None);
        assert_eq!(Spot::FIRST.after_tab(true, 2), None);
    }
}
