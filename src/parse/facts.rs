//! A text that holds no matrix may hold facts to work back from: named figures, or a report on two classes.

use super::finish::guess;
use super::propose::{NamedFigure, figures, report_entries};
use super::split::literal::{Literal, Named};
use super::split::numbers_in;
use super::text::Span;
use super::weigh::{ReportHeader, ReportRow};
use super::words;
use super::words::sense::ACCURACY;
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::model::error::quoted;
use crate::model::facts::{Facts, Quantity};
use crate::model::number::{Number, parse_score, rounding};

/// In bytes. A longer text is a log, whose figures belong to many matrices.
const MAX_TEXT_LENGTH: usize = 20_000;

#[derive(Debug, Clone)]
pub(crate) struct ParsedFacts {
    pub(crate) facts: Facts,
    /// Whether it speaks of sensitivity.
    pub(crate) is_medical: bool,
    /// How many numbers in it are no facts.
    pub(crate) unused: usize,
}

pub(crate) fn facts_in(text: &str) -> Option<ParsedFacts> {
    (text.len() <= MAX_TEXT_LENGTH).then_some(())?;
    let (facts, unused) = in_report(text)
        .or_else(|| in_report(&printed_report(text)?))
        .map(|facts| (facts, 0))
        .or_else(|| named(text))?;
    Some(ParsedFacts { facts, is_medical: is_medical(text), unused })
}

pub(super) fn is_medical(text: &str) -> bool {
    words::all_words(text).iter().any(|word| word.text.starts_with("sensi") || word.is_in("sens se"))
}

fn named(text: &str) -> Option<(Facts, usize)> {
    let ((figures, unused), mut facts) = (figures(text, text), Facts::default());
    for NamedFigure { name, value, .. } in &figures {
        let typed = if name.is_opposite { opposite(value)? } else { value.clone() };
        let place = &mut facts.typed[name.quantity.index()];
        // Two values under one name are of two matrices.
        (place.is_empty() || *place == typed).then_some(())?;
        *place = typed;
    }
    facts.note = Some(message!(facts_read, facts = figures.len(), unused));
    (figures.len() >= unused.max(1)).then_some((facts, unused))
}

/// 100% less a rate, with as many digits.
pub(super) fn opposite(rate: &str) -> Option<String> {
    if let Some((top, bottom)) = rate.split_once('/') {
        let [top, bottom] = [top, bottom].map(|part| Number::parse(part.trim()).map(|number| number.value));
        return Some(format!("{}/{}", bottom? - top?, bottom?));
    }
    (!rate.contains(['e', 'E'])).then_some(())?;
    let (number, places) = (parse_score(rate.trim_end_matches('%'))?, (0.5 / rounding(rate)).log10().round() as usize);
    Some(if rate.ends_with('%') || number > 1.0 {
        format!("{:.places$}%", 100.0 - number)
    } else {
        format!("{:.places$}", 1.0 - number)
    })
}

/// A report that was saved as JSON, as scikit-learn would have printed it.
fn printed_report(text: &str) -> Option<String> {
    let members: Vec<Named> =
        Literal(text.trim()).items().filter_map(|item| Some(Named { name: item.key?.0, value: item.value })).collect();
    let lines =
        report_entries(&members, text)?.into_iter().map(|it| format!("{} {}\n", it.name.text, it.figures.join(" ")));
    Some(["precision recall support\n".to_owned()].into_iter().chain(lines).collect())
}

/// The other class's precision and recall are the NPV and the specificity.
fn in_report(text: &str) -> Option<Facts> {
    let lines: Vec<&str> = text.lines().filter(|line| line.contains(char::is_alphanumeric)).collect();
    let report = |(index, line): (usize, &&str)| {
        let header = ReportHeader::parse(line, text)?;
        let entries: Vec<ReportRow> = lines[index + 1..].iter().map_while(|line| header.entry(line, text)).collect();
        (!entries.is_empty()).then(|| (index + entries.len() + 1, entries))
    };
    let mut reports: Vec<(usize, Vec<ReportRow>)> = lines.iter().enumerate().filter_map(report).collect();
    let (end, entries) = reports.pop().filter(|(_, entries)| entries.len() == 2)?;
    // Without the sizes, these may as well be two models.
    entries.iter().all(|entry| entry.support.is_some()).then_some(())?;
    let names: Vec<String> = entries.iter().map(|entry| entry.name.text.clone()).collect();
    let positive = guess(&names);
    let mut facts =
        Facts { is_rounded: true, names: [positive, 1 - positive].map(|it| names[it].clone()), ..Facts::default() };
    let mut give = |quantity: Quantity, number: Span| {
        let sign = if text[number.end..].trim_start_matches([' ', '\\']).starts_with('%') { "%" } else { "" };
        facts.typed[quantity.index()] = [number.of(text), sign].concat();
    };
    let sides = [
        (&entries[positive], [Quantity::Precision, Quantity::Recall, Quantity::Positives]),
        (&entries[1 - positive], [Quantity::Npv, Quantity::Specificity, Quantity::Negatives]),
    ];
    for (entry, [precision, recall, size]) in sides {
        let (support, span) = entry.support?;
        give(size, span);
        // A tool prints 0 or 1 for a rate that has no value, so one that may have none is left out.
        (entry.recall.value > 0.0).then(|| give(precision, entry.precision.span));
        (support > 0.0).then(|| give(recall, entry.recall.span));
    }
    entries[positive]
        .f1
        .filter(|_| entries[positive].recall.value > 0.0)
        .into_iter()
        .for_each(|f1| give(Quantity::F1, f1));
    let is_accuracy = |line: &&&str| words::all_words(line).first().is_some_and(|word| word.is(ACCURACY));
    let accuracy = lines.get(end).filter(is_accuracy).and_then(|line| numbers_in(line, text).first().copied());
    accuracy.into_iter().for_each(|accuracy| give(Quantity::Accuracy, accuracy));
    let note: Message = message!(report_read, name = quoted(&names[positive]), others = reports.len());
    Some(Facts { note: Some(note), ..facts })
}
