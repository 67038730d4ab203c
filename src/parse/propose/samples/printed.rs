//! Finds samples that a loop printed, one to a line: `img1.jpg | True: cat | Pred: dog`.

use super::rows;
use crate::parse::propose::Candidate;
use crate::parse::split::{CellGrid, Dialect, RowSource};
use crate::parse::text::{Label, Span};
use crate::parse::words::sense::{COUNT, FILLER};
use crate::parse::words::{self, Axis};

/// How many lines of a passage are searched for the first sample.
const MAX_LINES: usize = 200;
/// For each row. Cutting the same lines into cells finds more of those, though they mean less.
const SCORE: f64 = 12.0;

pub(crate) fn propose(text: &str, passage: Span) -> Option<Candidate> {
    let keys = passage.of(text).lines().take(MAX_LINES).find_map(|line| keys_in(line, text))?;
    // Other lines are skipped, so the whole text can be gone through, wherever its passages end.
    let source = RowSource::Keyed(keys.iter().map(|key| key.text.clone()).collect(), Span::new(0, text.len()));
    let mut grid = CellGrid::new(text, Dialect::Brackets);
    let is_all = grid.sample(&mut *source.open(text), rows::SAMPLE, rows::SAMPLE_CELLS);
    let names = keys.into_iter().map(|key| Label { text: key.text.trim_end_matches([':', '=', ' ']).into(), ..key });
    let candidate = rows::in_source(&grid, Some(names.collect()), 0, source, !is_all).filter(|_| grid.height() > 2)?;
    let extent =
        Span::new(grid.row(0).line().start, if is_all { grid.row(grid.height() - 1).line().end } else { text.len() });
    Some(Candidate { extent, score: candidate.score + SCORE * grid.height() as f64, ..candidate })
}

/// The keys of the truth, the prediction, any count and any run, if a line has the first two.
fn keys_in(line: &str, text: &str) -> Option<Vec<Label>> {
    if line.len() > 300 || line.contains('{') || line.matches([':', '=']).count() < 2 {
        return None;
    }
    let words = words::all_words(line);
    let key = |is_wanted: &dyn Fn(&[words::Word]) -> bool| {
        line.match_indices([':', '=']).find_map(|(sign, _)| {
            let end = words.iter().position(|word| word.end == line[..sign].trim_end().len())? + 1;
            let is_pair = end > 1 && {
                let gap = &line[words[end - 2].end..words[end - 1].start];
                let is_titled = words[end - 1].is(FILLER) && words::axis_of_words(&words[end - 2..end]).is_some();
                gap.starts_with('_') || is_titled && matches!(gap.trim(), "" | "-" | ".")
            };
            let name = &words[end - 1 - usize::from(is_pair)..end];
            let is_list = line[sign + 1..]
                .split(']')
                .next()
                .is_some_and(|value| value.trim_start().starts_with('[') && value.trim().contains([',', ' ']));
            (is_wanted(name) && !is_list).then(|| Label::slice(&line[name[0].start..=sign], text))
        })
    };
    let has_role = |role: Axis| key(&|name| words::axis_of_words(name) == Some(role));
    let actual = has_role(Axis::Actual).or_else(|| key(&|name| matches!(name, [only] if only.is_in("label"))))?;
    Some(
        [actual, has_role(Axis::Predicted)?]
            .into_iter()
            .chain(key(&|name| matches!(name, [only] if only.is(COUNT))))
            .chain(key(&|name| matches!(name, [only] if only.is_in("split phase model fold epoch"))))
            .collect(),
    )
}
