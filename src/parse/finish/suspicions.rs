//! Looks for signs that what was read is no confusion matrix, or was cut out of the text wrongly.

use crate::i18n::Phrase;
use crate::model::error::{ErrorKind, quoted};
use crate::model::number::{is_digits, is_number};
use crate::parse::propose::{ClueRank, Confidence, CountTable, Evidence, Layout, are_shares, pairing};
use crate::parse::text::{Label, ParseError, Span, line_start};
use crate::parse::words;

/// Refuses what is surely something else, and records what the user must confirm.
pub(super) fn of_table(
    table: &mut CountTable,
    confidence: Confidence,
    extent: Span,
    text: &str,
) -> Result<(), ParseError> {
    if table.layout == Layout::Export {
        return Ok(());
    }
    let square = table.squared();
    let correct: f64 = (0..square.len()).map(|class| square[class][class]).sum();
    if let Some(cause) = other_kind_of_table(&square, correct, with_line_above(extent, text)) {
        return Err(ParseError::new(ErrorKind::NotCounts, cause, extent));
    }
    let is_titled =
        table.evidence.clues.iter().any(|clue| clue.rank >= ClueRank::Title) || table.layout == Layout::Outcomes;
    if correct == 0.0 && !is_titled && table.total() > 0.0 && table.stack.is_none() {
        table.evidence.suspect("nothing-correct", message!(suspect_nothing_correct), Span::default());
    }
    // Without its first number, a bare matrix may pass for one whose classes are numbered.
    let is_crammed = || {
        !extent.of(text).contains("  ")
            && text[line_start(text, extent.start)..].starts_with(|letter: char| letter.is_ascii_digit())
    };
    if !is_titled
        && !table.columns.is_empty()
        && pairing::texts(&table.columns).all(is_number)
        && table.layout == Layout::Rows
        && is_crammed()
    {
        table.evidence.suspect("odd-name", message!(suspect_first_line), table.columns[0].span);
    }
    if let Some(line) = row_above(table, extent, text) {
        table.evidence.suspect("left-out", message!(suspect_row_above), line);
    }
    if confidence < Confidence::High && table.has_fractions() && !are_shares(&square) && correct * 2.0 < table.total() {
        table.evidence.suspect("not-counts", message!(suspect_fractions), Span::default());
    }
    if let Some(name) = odd_name(table).cloned() {
        table.evidence.suspect("odd-name", message!(suspect_name, name = quoted(&name.text)), name.span);
    }
    let is_half_empty = table.counts.len() * table.partners.len() * 2 <= square.len().pow(2);
    if is_half_empty && square.len() > if table.evidence.checks.is_empty() { 2 } else { 3 } {
        table.evidence.suspect("filled-with-zeros", message!(suspect_zeros), Span::default());
    }
    Ok(())
}

/// The line right above a table that has no header, if it ends in as many whole numbers as a row has.
fn row_above(table: &CountTable, extent: Span, text: &str) -> Option<Span> {
    let end = line_start(text, extent.start).checked_sub(1)?;
    let line = &text[line_start(text, end)..end];
    let counts = line
        .split([' ', '\t', '|', ',', ';', '\r'])
        .rev()
        .filter(|cell| !cell.is_empty())
        .take_while(|cell| is_digits(cell))
        .count();
    let is_bare = table.columns.is_empty() && table.layout == Layout::Rows && !text[end..extent.end].contains('[');
    (is_bare && counts >= table.partners.len().max(2)).then(|| Span::locate(line, text))
}

/// The line above a table, and its first line.
fn with_line_above(extent: Span, text: &str) -> &str {
    let start = line_start(text, text[..line_start(text, extent.start)].trim_end().len());
    &text[start..text.floor_char_boundary(crate::parse::text::line_end(text, extent.start).min(start + 400))]
}

fn other_kind_of_table(square: &[Vec<f64>], correct: f64, heading: &str) -> Option<Phrase> {
    let size = square.len();
    let total: f64 = square.iter().flatten().sum();
    let is_symmetric = || (0..size).all(|row| (0..row).all(|column| square[row][column] == square[column][row]));
    // torchmetrics gives tp, fp, tn, fn and the support of each class.
    let is_outcomes = |row: &Vec<f64>| {
        row[4] == row[0] + row[3] && row[..4].iter().sum::<f64>() == square[0][..4].iter().sum::<f64>()
    };
    if correct <= 0.0
        && words::any_in(&words::all_words(heading), "cost costs penalty penalties loss distance distances")
    {
        Some(message!(table_of_costs))
    } else if size == 5 && total > 0.0 && square.iter().all(is_outcomes) {
        Some(message!(table_of_outcomes))
    } else {
        let has_unit_diagonal = (0..size).all(|class| square[class][class] == 1.0);
        let has_fractions = || square.iter().flatten().any(|cell| cell.fract() != 0.0);
        (has_unit_diagonal && has_fractions() && is_symmetric()).then_some(message!(table_of_correlations))
    }
}

/// A name that is likelier a rule of dashes, the title of an axis, or a count.
fn odd_name(table: &CountTable) -> Option<&Label> {
    let is_odd = |Label { text, .. }: &&Label| {
        let is_rule = text.len() > 1 && text.chars().all(|letter| "-=_+|: ".contains(letter));
        is_rule
            || matches!(&words::words(text)[..], [only] if only.is_in("actual pred predicted prediction reference truth observed"))
    };
    // A name that both axes have is a class, whatever it is.
    let has_twin = |name: &&Label| {
        table.has_twin_names
            && [&table.rows, &table.columns].iter().all(|names| pairing::texts(names).any(|other| other == name.text))
    };
    let are_counts = |names: &&Vec<Label>| {
        let texts = pairing::texts(names);
        !table.has_twin_names
            && texts.clone().all(is_number)
            && !pairing::are_positions(texts.clone())
            && !texts.clone().all(|name| words::polarity(name).is_some())
    };
    let counted = [&table.rows, &table.columns].into_iter().find(are_counts).and_then(|names| names.first());
    counted.or_else(|| table.rows.iter().chain(&table.columns).filter(is_odd).find(|name| !has_twin(name)))
}

/// A log may begin its lines with `[train]` or `[test]`. Such a tag is no column, so the samples of both are counted together.
pub(super) fn of_tagged_lines(text: &str, extent: Span, evidence: &mut Evidence) {
    // The test set comes first or last, so the ends of a long list show both.
    const AT_EACH_END: usize = 200;
    let lines =
        || text[line_start(text, text.floor_char_boundary(extent.start))..text.floor_char_boundary(extent.end)].lines();
    let ends = lines().take(AT_EACH_END).chain(lines().rev().take(AT_EACH_END));
    let tags: Vec<String> = ends
        .filter_map(|line| {
            Some(line.strip_prefix('[')?.get(..12.min(line.len() - 1))?.split_once(']')?.0.to_lowercase())
        })
        .collect();
    let has = |names: &str| tags.iter().any(|tag| words::is_in(names, tag));
    if has("train training") && has("test val valid validation eval") {
        evidence.suspect("splits-together", message!(splits_together), Span::default());
    }
}
