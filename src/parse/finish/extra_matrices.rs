//! The other matrices of a text that can be compared with the one that was read.

use super::{caveats, table};
use crate::i18n::Message;
use crate::model::matrix::{Matrix, Tags};
use crate::parse::propose::{CountTable, Evidence, Stack};
use crate::parse::reading::{ExtraMatrix, Note, Orientation, ParsedMatrices, Topic};
use crate::parse::weigh;
use crate::parse::words::Axis;

/// `rows` is what the rows of the one that was read were taken for. It holds for any other that does not tell.
pub(crate) fn from_tables(
    tables: Vec<(Message, Option<CountTable>)>,
    reading: &super::Counted,
    rows: Option<Axis>,
) -> ParsedMatrices {
    let (own, mut extra_matrices) = (&reading.matrix, ParsedMatrices::default());
    let member = |mut table: CountTable| {
        let (its_rows, orientation, _) = weigh::settle(&mut table);
        let rows = rows.filter(|_| orientation == Orientation::Assumed).unwrap_or(its_rows);
        let (mut matrix, _) = table::matrix(&mut table, rows).ok()?;
        let shared = matrix.classes().iter().filter(|name| own.class_named(name).is_some()).count();
        // Without names, nothing tells which class the smaller one lacks.
        if own.is_unnamed() || matrix.is_unnamed() {
            (own.size() == matrix.size()).then_some(())?;
            matrix = matrix.named(own.classes().to_vec());
        } else if shared * 2 <= own.size().min(matrix.size()) {
            return None;
        }
        let caveats =
            table.caveats.unwrap_or_else(|| caveats::evident(&matrix, table.is_in_percent, None, &mut table.evidence));
        Some((matrix, caveats, orientation))
    };
    for (name, table) in tables {
        if table.is_none() {
            extra_matrices.own = extra_matrices.members.len();
        }
        let found = table.map_or_else(|| Some((own.clone(), reading.caveats.clone(), reading.orientation)), member);
        extra_matrices.members.extend(found.map(|(matrix, caveats, orientation)| ExtraMatrix {
            has_stated_axes: orientation == Orientation::Stated,
            ..ExtraMatrix::new(name, matrix, caveats)
        }));
    }
    extra_matrices
}

pub(crate) fn from_stack(
    Stack { layers, are_labels, .. }: Stack,
    classes: &[String],
    evidence: &mut Evidence,
) -> ParsedMatrices {
    let member = |(place, counts)| {
        let matrix = Matrix::new(classes.to_vec(), counts).ok()?;
        let name = if are_labels {
            message!(verbatim, text = Tags::numbered(place))
        } else {
            message!(numbered_matrix, number = place + 1)
        };
        let caveats = if are_labels { Vec::new() } else { super::evident_caveats(&matrix, false) };
        Some(ExtraMatrix::new(name, matrix, caveats))
    };
    let members: Vec<_> = layers.into_iter().enumerate().filter_map(member).collect();
    if are_labels {
        evidence
            .notes
            .push(Note::info("multi-label", message!(read_as_stack, labels = members.len())).about(Topic::Assumption));
    }
    ParsedMatrices { members, own: 0, are_labels }
}
