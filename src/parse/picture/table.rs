//! The draft of a table or a terminal. The reader of texts finds the matrix among its words.

use super::findings::Fault;
use super::{Draft, DraftCell, Findings, MAX_CLASSES, Reason};
use crate::Error;
use crate::model::matrix::Caveat;
use crate::model::number::Number;
use crate::parse::{Axis, Choices, Level, MarkKind, Orientation, ParseOutcome, Topic, read_as};
use crate::util::format;

pub(super) fn draft(findings: &Findings) -> Result<Draft, Error> {
    let mut outcome = read_as(&findings.text, Choices::default());
    // The user checks the draft anyway, so the likeliest reading is shown with what it assumes.
    let likeliest = outcome.trace.question.as_ref().map(|question| question.alternatives[0].clone());
    if let Some(likeliest) = &likeliest {
        outcome = read_as(&findings.text, likeliest.choices.clone());
    }
    let ParseOutcome { result, trace } = outcome;
    let reading = result.ok().filter(|reading| reading.rows.is_none() && reading.matrix.size() > 1);
    let reading = reading.ok_or_else(|| Fault::NoMatrix.refusal())?;
    let (matrix, size, rows) = (&reading.matrix, reading.matrix.size(), trace.rows.unwrap_or(Axis::Actual));
    if size > MAX_CLASSES {
        return Err(Fault::TooManyClasses.refusal());
    }

    let is_count = |offset: usize| {
        let is_other = trace
            .marks
            .iter()
            .any(|mark| mark.part != MarkKind::Count && (mark.span.start..mark.span.end).contains(&offset));
        !is_other && (trace.extent.start..trace.extent.end).contains(&offset)
    };
    let mut printed_numbers = Vec::new();
    for printed in &findings.printed {
        for piece in printed.text.split(|sign| " ()[]=:;|%".contains(sign)) {
            let offset = printed.offset + piece.as_ptr() as usize - printed.text.as_ptr() as usize;
            let number = Number::parse(piece.trim_end_matches([',', '.'])).filter(|_| is_count(offset));
            printed_numbers.extend(number.map(|number| (number.value, printed, piece.contains("e+"))));
        }
    }
    let percent =
        if reading.caveats.iter().any(|caveat| caveat.is_of_shares()) && !matrix.has_fractions() { "%" } else { "" };
    let mut caveats: Vec<Caveat> =
        reading.caveats.iter().copied().filter(|&it| it == Caveat::NoTrueNegatives).collect();
    caveats.extend(printed_numbers.iter().any(|number| number.2).then_some(Caveat::Rounded));
    // Equal numbers may be matched the wrong way round, so a doubt about one is about all.
    let doubtful: Vec<f64> =
        printed_numbers.iter().filter(|number| number.1.doubt.is_some()).map(|number| number.0).collect();
    let cell = |place: usize| {
        let (row, column) = (place / size, place % size);
        let value = if rows == Axis::Actual { matrix.count(row, column) } else { matrix.count(column, row) };
        let printed =
            printed_numbers.iter().position(|number| number.0 == value).map(|found| printed_numbers.remove(found).1);
        DraftCell {
            text: format::score(value) + percent,
            area: printed.map(|printed| printed.area),
            doubt: printed.map_or(Some(Reason::Missing), |_| doubtful.contains(&value).then_some(Reason::Unclear)),
            printed: Some(value),
        }
    };
    let cells: Vec<DraftCell> = (0..size * size).map(cell).collect();
    // The reader of texts finds a few numbers in any chart.
    if cells.iter().all(|cell| cell.doubt.is_some()) {
        return Err(Fault::NoMatrix.refusal());
    }
    let warnings = reading
        .notes
        .iter()
        .filter(|note| note.level == Level::Warning && ![Topic::Caveat, Topic::Axes].contains(&note.topic));
    Ok(Draft {
        classes: matrix.classes().to_vec(),
        cells,
        side: (reading.orientation == Orientation::Stated && likeliest.is_none()).then_some(rows),
        warnings: likeliest.map(|it| it.label).into_iter().chain(warnings.map(|note| note.said.clone())).collect(),
        caveats,
        ..Draft::empty(size)
    })
}
