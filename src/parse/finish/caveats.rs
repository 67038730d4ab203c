//! Works out what is missing from counts that were scaled, or that come from a detector.

use super::positive::is_background;
use crate::i18n::choice::Choice;
use crate::model::matrix::{Caveat, Matrix};
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::propose::Evidence;
use crate::parse::reading::{Note, Topic};

pub(crate) fn note(caveat: Caveat) -> Note {
    let codes: [&str; Caveat::ALL.len()] = [
        "caveat-no-true-negatives",
        "caveat-row-shares",
        "caveat-column-shares",
        "caveat-background",
        "caveat-imagined-total",
        "shares",
        "caveat-rounded",
    ];
    Note::warning(codes[caveat.index()], caveat.label()).about(Topic::Caveat)
}

/// Whether each row, or else each column, was scaled to a whole.
pub(crate) fn shares_in(matrix: &Matrix) -> Option<Caveat> {
    let is_scaled = |total: ShareTotal| sums_to(matrix, total, 1.0) || sums_to(matrix, total, 100.0);
    let (rows, columns) = (is_scaled(Matrix::row_total), is_scaled(Matrix::column_total));
    // Where both fit within the rounding, the closer one is meant.
    let closer = spread(matrix, Matrix::row_total) <= spread(matrix, Matrix::column_total) + 1e-9;
    if rows && (closer || !columns) { Some(Caveat::RowShares) } else { columns.then_some(Caveat::ColumnShares) }
}

/// `nearby` is the text around a table, which may speak of percentages.
pub(crate) fn evident(
    matrix: &Matrix,
    is_in_percent: bool,
    nearby: Option<&str>,
    evidence: &mut Evidence,
) -> Vec<Caveat> {
    let (mut caveats, size) = (Vec::new(), matrix.size());
    if matrix.has_fractions() || is_in_percent {
        if let Some(shares) = shares_in(matrix) {
            caveats.push(shares);
        } else if is_in_percent || [1.0, 100.0].iter().any(|whole| (matrix.total() / whole - 1.0).abs() < 0.015) {
            caveats.push(Caveat::CellShares);
        }
    } else if let Some(nearby) = nearby {
        caveats.extend(whole_percentages(matrix, nearby, evidence));
    }
    if size > 1 && (0..size).any(|class| matrix.count(class, class) == 0.0 && is_background(matrix.name(class))) {
        caveats.push(Caveat::Background);
    }
    caveats
}

/// Many test sets have 100 samples of each class, so that alone is no reason to ask.
fn whole_percentages(matrix: &Matrix, nearby: &str, evidence: &mut Evidence) -> Option<Caveat> {
    let is_said = crate::parse::words::speaks_of_percentages(nearby);
    // Rounded percentages may be a little off.
    let slack = if is_said { (matrix.size() as f64 / 2.0).min(3.0) } else { 0.0 };
    let sums_to_100 = |total: ShareTotal| {
        matrix.size() > 1 && (0..matrix.size()).all(|class| (total(matrix, class) - 100.0).abs() <= slack)
    };
    let (caveat, as_percentages) = if sums_to_100(Matrix::row_total) {
        (Caveat::RowShares, message!(are_row_percentages))
    } else {
        sums_to_100(Matrix::column_total).then_some((Caveat::ColumnShares, message!(are_column_percentages)))?
    };
    let as_counts = message!(are_counts_of_100);
    let option = if is_said {
        evidence.ask(OpenDoubt::new(
            Doubt::Percentages,
            message!(ask_percentages),
            vec![as_counts.into(), as_percentages.into()],
        ))
    } else {
        let options =
            [(as_counts.into(), message!(read_as_percentages)), (as_percentages.into(), message!(read_as_counts))];
        evidence.assume("perhaps-shares", Doubt::Percentages, options)
    };
    (option == 1).then_some(caveat)
}

type ShareTotal = fn(&Matrix, usize) -> f64;

fn filled_totals(matrix: &Matrix, total: ShareTotal) -> Vec<f64> {
    (0..matrix.size()).map(|class| total(matrix, class)).filter(|&sum| sum > 0.0).collect()
}

/// Allows for shares that were printed with two digits.
fn sums_to(matrix: &Matrix, total: ShareTotal, whole: f64) -> bool {
    let slack = (0.005 * matrix.size() as f64).min(0.06) + 1e-9;
    let totals = filled_totals(matrix, total);
    totals.len() > 1 && totals.iter().all(|sum| (sum / whole - 1.0).abs() <= slack)
}

fn spread(matrix: &Matrix, total: ShareTotal) -> f64 {
    let totals = filled_totals(matrix, total);
    totals.iter().fold(0.0, |most: f64, &sum| most.max(sum))
        - totals.iter().fold(f64::MAX, |least, &sum| least.min(sum))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_of_all_samples_are_not_a_hundred_samples() {
        for text in [",a,b\na,45%,5%\nb,15%,35%", "0.45 0.05\n0.15 0.35"] {
            assert_eq!(crate::read(text).unwrap().caveats, [Caveat::CellShares], "{text}");
        }
        assert_eq!(crate::read("45 5\n15 35").unwrap().caveats, []);
    }
}
