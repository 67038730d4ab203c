//! Checks the numbers of a heat map against its colours and its printed totals. Each function gives the cells that do
//! not fit. A small error passes all of them.

use crate::cells::Cell;
use crate::digits::value;
use crate::image::brightness;

/// The cells of a square, row by row, with the sums that their shares may be of.
struct Sums<'a> {
    cells: &'a [Cell],
    size: usize,
}

impl<'a> Sums<'a> {
    fn new(cells: &'a [Cell]) -> Self {
        Self { cells, size: cells.len().isqrt() }
    }

    fn row(&self, row: usize) -> f64 {
        self.cells[row * self.size..][..self.size].iter().filter_map(Cell::value).sum()
    }

    fn column(&self, column: usize) -> f64 {
        self.cells.iter().skip(column).step_by(self.size).filter_map(Cell::value).sum()
    }

    /// The values as shares of all, of their rows, and of their columns.
    fn shares(&self) -> [Vec<Option<f64>>; 3] {
        let total: f64 = self.cells.iter().filter_map(Cell::value).sum();
        let wholes: [&dyn Fn(usize) -> f64; 3] =
            [&|_| total, &|cell| self.row(cell / self.size), &|cell| self.column(cell % self.size)];
        wholes.map(|whole| {
            self.cells.iter().enumerate().map(|(index, cell)| Some(cell.value()? / whole(index).max(1e-9))).collect()
        })
    }
}

/// Nearly all colour maps grow steadily lighter or darker. Where most cells do not follow that, nothing is checked.
pub(crate) fn against_colours(cells: &[Cell]) -> Vec<usize> {
    let with = |shares: Vec<Option<f64>>| {
        let point =
            |(index, share): (usize, Option<f64>)| Some((f64::from(brightness(cells[index].colour)), share?, index));
        let mut points: Vec<Point> = shares.into_iter().enumerate().filter_map(point).collect();
        points.sort_by(|one, other| one.0.total_cmp(&other.0));
        outliers(points)
    };
    Sums::new(cells).shares().into_iter().filter_map(with).min_by_key(Vec::len).unwrap_or_default()
}

/// A brightness, a value, and the index of their cell.
type Point = (f64, f64, usize);

/// The few points without which the others fit. Where it could be one point or another, both are given.
fn outliers(mut points: Vec<Point>) -> Option<Vec<usize>> {
    let mut found = Vec::new();
    for _ in 0..=(points.len() / 8).min(6) {
        if misfit(&points) == 0.0 {
            break;
        }
        let without = |place: usize| misfit(&[&points[..place], &points[place + 1..]].concat());
        let misfits: Vec<f64> = (0..points.len()).map(without).collect();
        let least = misfits.iter().copied().fold(f64::MAX, f64::min);
        let worst: Vec<usize> = (0..points.len()).filter(|&place| misfits[place] == least).collect();
        found.extend(worst.iter().map(|&place| points[place].2));
        points.remove(worst[0]);
    }
    (misfit(&points) == 0.0).then_some(found)
}

/// By how much the values miss what their neighbours in brightness suggest, beyond the curve of a usual colour map.
fn misfit(points: &[Point]) -> f64 {
    let [first, .., last] = points else { return 0.0 };
    let (range, mut sum) = ((last.1 - first.1).abs().max(1e-9), 0.0);
    // What one step of brightness is worth.
    let step = range / (last.0 - first.0).max(1.0);
    let slack = (3.0 * step).min(range) + 0.015 * range;
    for pair in points.windows(2).filter(|pair| pair[1].0 - pair[0].0 < 1.0) {
        sum += ((pair[1].1 - pair[0].1).abs() - slack).max(0.0);
    }
    for [before, own, after] in points.windows(3).map(|three| [three[0], three[1], three[2]]) {
        let expected = before.1 + (after.1 - before.1) * (own.0 - before.0) / (after.0 - before.0).max(1.0);
        let nearest = (own.0 - before.0).min(after.0 - own.0) * step;
        sum += ((own.1 - expected).abs() - slack - 0.75 * nearest).max(0.0);
    }
    sum
}

/// Where a percentage stands under each count, as in MATLAB.
pub(crate) fn against_percentages(cells: &[Cell]) -> Vec<usize> {
    let printed =
        |cell: &Cell| value(cell.numbers.iter().find(|it| it.ends_with('%') && Some(it.as_str()) != cell.number())?);
    let misfits = |shares: Vec<Option<f64>>| {
        let differs = |&cell: &usize| {
            printed(&cells[cell])
                .zip(shares[cell])
                .is_some_and(|(printed, share)| (printed - 100.0 * share).abs() > 0.51)
        };
        (0..cells.len()).filter(differs).collect::<Vec<_>>()
    };
    Sums::new(cells).shares().map(misfits).into_iter().min_by_key(Vec::len).unwrap_or_default()
}

/// `margins` has the last column, and then the last row with the corner at its end. None if they are no totals.
pub(crate) fn against_totals(cells: &[Cell], margins: [&[Cell]; 2]) -> Option<Vec<usize>> {
    let sums = Sums::new(cells);
    let differs =
        |printed: &Cell, sum: f64| printed.value().is_none_or(|printed| (printed - sum).abs() > 1e-6 || sum == 0.0);
    let rows: Vec<usize> = (0..sums.size).filter(|&row| differs(&margins[0][row], sums.row(row))).collect();
    let columns: Vec<usize> =
        (0..sums.size).filter(|&column| differs(&margins[1][column], sums.column(column))).collect();
    let is_among = |misfits: &[usize], line: usize| misfits.is_empty() || misfits.contains(&line);
    let misfits = rows.len() + columns.len();
    let is_suspect =
        |&cell: &usize| misfits > 0 && is_among(&rows, cell / sums.size) && is_among(&columns, cell % sums.size);
    // A few classes may add up by chance, but then the corner does not.
    let has_corner = margins
        .iter()
        .any(|margin| !differs(&margins[1][sums.size], margin[..sums.size].iter().filter_map(Cell::value).sum()));
    let are_totals = has_corner && misfits <= sums.size || misfits == 0 && margins[1][sums.size].is_empty();
    are_totals.then(|| (0..cells.len()).filter(is_suspect).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::image::Rect;

    fn cell(number: &str, grey: u8) -> Cell {
        let rect = Rect { start: [0, 0], end: [0, 0] };
        Cell {
            rect,
            colour: [grey; 3],
            numbers: number.split(' ').map(String::from).collect(),
            text_height: 10,
            is_clear: true,
        }
    }

    fn shaded(numbers: [&str; 9]) -> Vec<Cell> {
        numbers
            .into_iter()
            .zip([50, 230, 250, 210, 90, 240, 250, 190, 130])
            .map(|(number, grey)| cell(number, grey))
            .collect()
    }

    #[test]
    fn a_number_that_does_not_fit_its_colour_is_found() {
        assert_eq!(against_colours(&shaded(["100", "10", "0", "20", "80", "5", "0", "30", "60"])), [0; 0]);
        assert_eq!(against_colours(&shaded(["100", "10", "0", "20", "80", "5", "0", "80", "60"])), [7]);
    }

    #[test]
    fn a_number_that_does_not_fit_its_totals_or_its_percentage_is_found() {
        let cells = |numbers: &[&str]| numbers.iter().map(|number| cell(number, 0)).collect::<Vec<_>>();
        let (rows, columns) = (cells(&["10", "10"]), cells(&["9", "11", "20"]));
        assert_eq!(
            against_totals(&cells(&["5", "0", "0", "7"]), [&cells(&["5", "7"]), &cells(&["1", "2", "9"])]),
            None
        );
        assert_eq!(against_totals(&cells(&["8", "2", "1", "9"]), [&rows, &columns]), Some(vec![]));
        assert_eq!(against_totals(&cells(&["8", "7", "1", "9"]), [&rows, &columns]), Some(vec![1]));
        assert_eq!(against_totals(&cells(&["3", "4", "5", "2"]), [&rows, &columns]), None);
        assert_eq!(against_percentages(&cells(&["400 40.0%", "13 1.9%", "81 8.1%", "500 50.0%"])), [1]);
    }
}
