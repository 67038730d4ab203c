//! Uses a table of scores by class, such as scikit-learn's report, to name a matrix's classes and its axes.

use super::Around;
use super::rates::{Printed, Totals};
use crate::read::names::Names;
use crate::read::number::Number;
use crate::read::propose::{Rank, Table};
use crate::read::reading::{Note, Part, Topic};
use crate::read::split::numbers_in;
use crate::read::text::{Label, Span};
use crate::read::words::sense::{ACCURACY, AVERAGE, PRECISION, RATE, RECALL, SPECIFICITY, SUPPORT, TOTAL};
use crate::read::words::{self, Role};

/// One class's line.
pub(in crate::read) struct Entry {
    pub(in crate::read) name: Label,
    pub(in crate::read) precision: Printed,
    pub(in crate::read) recall: Printed,
    pub(in crate::read) f1: Option<Span>,
    pub(in crate::read) support: Option<(f64, Span)>,
}

/// Where the figures stand in a report's lines, counted from their end.
pub(in crate::read) struct Header {
    title: Label,
    figures: usize,
    precision: usize,
    recall: usize,
    f1: Option<usize>,
    support: Option<usize>,
}

pub(super) fn weigh(table: &mut Table, around: &Around) {
    let size = table.counts.len();
    let lines: Vec<&str> = around.lines().filter(|line| line.contains(char::is_alphanumeric)).collect();
    let mut misfit = None;
    for (index, line) in lines.iter().enumerate() {
        let Some(header) = Header::of(line, around.text) else { continue };
        let entries: Vec<Entry> = lines[index + 1..].iter().map_while(|line| header.entry(line, around.text)).collect();
        if entries.len() != size || table.partners.iter().any(Option::is_none) {
            continue;
        }
        let totals = Totals::of(table);
        let (rows, order, is_either) =
            match (order(&entries, &totals, Role::Actual), order(&entries, &totals, Role::Predicted)) {
                (Some(order), other) => (Role::Actual, order, other.is_some()),
                (None, Some(order)) => (Role::Predicted, order, false),
                (None, None) => {
                    misfit = misfit.or(Some(header.title.span).filter(|title| around.is_close(*title)));
                    continue;
                }
            };
        table.findings.clue(rows, if is_either { Rank::Hint } else { Rank::Arithmetic }, &header.title);
        table.findings.checks.push(message!(check_report).into());
        for entry in &entries {
            let figures = [entry.precision.span, entry.recall.span, entry.support.unwrap_or_default().1];
            figures.into_iter().for_each(|span| table.findings.mark(span, Part::Check));
        }
        let mut seen = Names::default();
        if table.rows.is_empty()
            && table.columns.is_empty()
            && entries.iter().all(|entry| !entry.name.text.is_empty() && seen.insert(&entry.name.text))
        {
            table.rows = order.iter().map(|&entry| entries[entry].name.clone()).collect();
            entries.iter().for_each(|entry| table.findings.mark(entry.name.span, Part::Name));
        }
        return;
    }
    if let Some(title) = misfit.filter(|_| !table.has_fractions() && !table.is_in_percent) {
        let note = Note::warning("other-report", message!(other_report));
        table.findings.notes.push(note.about(Topic::Checks));
        table.findings.mark(title, Part::Trouble);
    }
}

/// For each class of the matrix, the line whose figures are its own. Lines in the same order are tried first.
fn order(entries: &[Entry], totals: &Totals, rows: Role) -> Option<Vec<usize>> {
    let (actual, predicted) = totals.by_role(rows);
    let mut order: Vec<usize> = Vec::new();
    for class in 0..entries.len() {
        let rate = |total: f64| if total == 0.0 { 0.0 } else { totals.right[class] / total };
        let fits = |entry: &Entry| {
            entry.precision.fits(rate(predicted[class]))
                && entry.recall.fits(rate(actual[class]))
                && entry.support.is_none_or(|(support, _)| support == actual[class])
        };
        order.push((class..entries.len()).chain(0..class).find(|line| !order.contains(line) && fits(&entries[*line]))?);
    }
    Some(order)
}

impl Header {
    pub(in crate::read) fn of(line: &str, text: &str) -> Option<Self> {
        let words = words::words(line);
        let metrics: Vec<_> = words
            .iter()
            .filter(|word| word.is(PRECISION | RECALL | SUPPORT | SPECIFICITY | ACCURACY | RATE))
            .rev()
            .collect();
        let place = |sense| metrics.iter().position(|word| word.is(sense));
        let (precision, recall, support) = (place(PRECISION)?, place(RECALL)?, place(SUPPORT));
        if words::any_in(&words, "omission commission comission") {
            return None;
        }
        let title = metrics[support.unwrap_or(recall)];
        Some(Self {
            title: Label::slice(&line[title.start..title.end], text),
            figures: metrics.len(),
            precision,
            recall,
            f1: metrics.iter().position(|word| word.is_in("f1 fscore")),
            support,
        })
    }

    pub(in crate::read) fn entry(&self, line: &str, text: &str) -> Option<Entry> {
        let numbers: Vec<Span> = numbers_in(line, text).into_iter().rev().take(self.figures).collect();
        let before = &text[Span::locate(line, text).start..numbers.get(self.figures - 1)?.start];
        let name = before.trim_matches(|letter: char| letter.is_whitespace() || "|*&,;:".contains(letter));
        if words::words(name).iter().any(|word| word.is(AVERAGE | ACCURACY | TOTAL)) {
            return None;
        }
        let support = |place: usize| Some((Number::of(numbers[place].of(text))?.value, numbers[place]));
        Some(Entry {
            name: Label::slice(name, text),
            precision: Printed::at(numbers[self.precision], text)?,
            recall: Printed::at(numbers[self.recall], text)?,
            f1: self.f1.map(|place| numbers[place]),
            support: self.support.and_then(support),
        })
    }
}
