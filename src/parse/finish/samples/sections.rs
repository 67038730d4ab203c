//! Finds the parts of a list that has the rows of one model or epoch after those of another, with no column to say so.

use super::columns::{BLANK_ROW, Categories, SampleList};
use super::runs::names_run;
use crate::i18n::Message;
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::propose::{Evidence, Samples};
use crate::parse::roles::ColumnRole;
use crate::parse::split::RowSource;
use crate::parse::text::{line_end, line_start};
use crate::parse::words;
use crate::util::format::isolated;

/// The first row and the name of each part. At most one of the two lists is filled.
#[derive(Default)]
pub(super) struct Parts {
    /// The user has said that these are counted apart.
    pub(super) sections: Vec<(usize, Message)>,
    pub(super) folds: Vec<(usize, Message)>,
}

/// `breaks` are the rows that follow a repeated header or other output, and `starts` says where in the text each row
/// starts. None if nothing between the rows marks any parts.
pub(super) fn find(
    breaks: &[usize],
    starts: &[u32],
    samples: &Samples,
    text: &str,
    evidence: &mut Evidence,
) -> Option<Parts> {
    if breaks.is_empty() {
        return None;
    }
    let is_printed = matches!(samples.source, RowSource::Keyed(..));
    let heading = |row: usize| {
        let previous = starts[..row].iter().rfind(|&&start| start != BLANK_ROW);
        let gap = previous.map_or(0, |&start| line_end(text, start as usize))..line_start(text, starts[row] as usize);
        let mut lines = text.get(gap)?.lines().rev().map(str::trim).filter(|line| !line.is_empty());
        if is_printed { lines.take(10).find_map(run_in) } else { lines.nth(1) }
    };
    let mut parts: Vec<(usize, Option<&str>)> = [0].iter().chain(breaks).map(|&row| (row, heading(row))).collect();
    if is_printed {
        parts.retain(|(row, heading)| *row == 0 || heading.is_some());
        parts.dedup_by_key(|(_, heading)| *heading);
    }
    if parts.len() < 2 {
        return None;
    }
    let are_folds = parts[1..].iter().all(|(_, heading)| heading.is_some_and(words::is_fold));
    let options = vec![message!(answer_sections).into(), message!(answer_one_run).into()];
    if !are_folds
        && evidence.ask(OpenDoubt::new(Doubt::Sections, message!(ask_sections, parts = parts.len()), options)) == 1
    {
        return Some(Parts::default());
    }
    // Without a heading above the first part, the others' may be the last lines of the part before.
    let are_named = parts.iter().all(|(_, heading)| heading.is_some());
    let name = |(index, (row, heading)): (usize, (usize, Option<&str>))| match heading.filter(|_| are_named) {
        Some(heading) => {
            (row, message!(verbatim, text = isolated(heading.trim_matches(['#', '=', '-', ':', ',', ' ']), 40)))
        }
        None => (row, message!(numbered_section, number = index + 1)),
    };
    let parts = parts.into_iter().enumerate().map(name).collect();
    Some(if are_folds {
        Parts { folds: parts, ..Parts::default() }
    } else {
        Parts { sections: parts, ..Parts::default() }
    })
}

/// The same for a list with no line between its parts, in which the same true classes come again in the same order.
pub(super) fn find_repeats(
    list: &mut SampleList,
    truths: &Categories,
    model: Option<&Categories>,
    evidence: &mut Evidence,
) {
    /// Fewer truths than this agree by chance.
    const MIN_ROWS: usize = 8;
    /// More parts than this are a pattern in the data, unless each is long.
    const MAX_SHORT_PARTS: usize = 6;
    const MIN_LONG_PART: usize = 200;
    let (codes, rows) = (&truths.codes, truths.codes.len());

    let divisors = || (1..=rows.isqrt()).filter(|&divisor| rows.is_multiple_of(divisor));
    let mut lengths = divisors().chain(divisors().rev().map(|divisor| rows / divisor));
    let Some(length) = lengths.find(|&length| length < rows && codes[length..] == codes[..rows - length]) else {
        return;
    };
    let parts = rows / length;
    let is_pattern = length < MIN_ROWS || length <= truths.len() || parts > MAX_SHORT_PARTS && length < MIN_LONG_PART;
    // A heading or a column that tells the parts apart has been judged already. Folds, for one, are added up.
    let marks_parts = |values: &Categories| {
        values.len() == parts && (0..rows).all(|row| usize::from(values.codes[row]) == row / length)
    };
    let is_judged = list.has_headings
        || list.roles.iter().any(|role| matches!(role, ColumnRole::Run | ColumnRole::Weight))
        || evidence.answers.get(Doubt::Runs).is_some()
        || list.columns.iter().filter_map(|column| column.categories.as_ref()).any(marks_parts);
    let is_copy = |scores: &[f64]| scores.is_empty() || scores[length..] == scores[..rows - length];
    let differs = model.map_or_else(
        || !list.columns.iter().all(|column| is_copy(&column.numbers)),
        |model| model.codes[length..] != model.codes[..rows - length],
    );
    if is_pattern || is_judged || !differs {
        return;
    }
    let options = vec![message!(answer_sections).into(), message!(answer_one_run).into()];
    let doubt = OpenDoubt::new(Doubt::Sections, message!(ask_sections, parts), options);
    if evidence.ask(doubt.because(message!(truths_repeat, rows = length))) == 0 {
        list.sections = (0..parts).map(|part| (part * length, message!(numbered_section, number = part + 1))).collect();
    }
}

/// `Epoch 2`, out of `Epoch 2/10, batch 7`.
fn run_in(line: &str) -> Option<&str> {
    let words = words::words(line);
    let first = words.iter().position(|word| names_run(word) && !word.is_in("step iteration iter"))?;
    Some(&line[words[first].start..words.get(first + 1).unwrap_or(&words[first]).end])
}
