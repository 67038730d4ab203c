//! The numbers of a worded problem, each with the role that the user gives it. Only named figures get one unasked.

use super::facts::{ParsedFacts, is_medical, opposite};
use super::propose::{figures, named_counts};
use super::split::numbers_in;
use super::text::Span;
use super::words;
use crate::i18n::choice::Choice;
use crate::model::facts::{Facts, Quantity};
use crate::model::number::is_digits;

/// In bytes.
const MAX_SHOWN: usize = 3_000;
const MAX_NUMBERS: usize = 80;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct WordedProblem {
    /// The part of the text that is shown.
    pub(crate) text: String,
    pub(crate) is_cut: bool,
    pub(crate) numbers: Vec<WordedNumber>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct WordedNumber {
    pub(crate) span: Span,
    /// As a box of Work backwards takes it: `1 in 1,000` is `1/1,000`.
    value: String,
    pub(crate) role: Option<Quantity>,
    /// The role that it was given, with 100% less its value, where the text names the opposite rate.
    opposite: Option<(Quantity, String)>,
}

/// Whether a text is a few sentences with some numbers in them, and no table or log.
pub(crate) fn is_worded(text: &str) -> bool {
    let is_sentence = |line: &str| words::all_words(line).len() >= 6 + 2 * numbers_in(line, text).len();
    text.len() <= MAX_SHOWN && text.lines().any(is_sentence) && (2..=20).contains(&numbers(text).len())
}

/// With their percent signs, their groups of thousands, and what they are "in" or "per".
fn numbers(text: &str) -> Vec<WordedNumber> {
    let mut found: Vec<WordedNumber> = Vec::new();
    for span in text.lines().flat_map(|line| numbers_in(line, text)) {
        let digits = span.of(text);
        let after = text[span.end..].trim_start_matches([' ', '\u{A0}']);
        let percent = ["%", "％", "percent", "per cent"].iter().find_map(|sign| after.strip_prefix(sign));
        let (end, sign) = percent.map_or((span.end, ""), |rest| (text.len() - rest.len(), "%"));
        let joint =
            found.last().filter(|last| !last.value.ends_with('%') && last.span.end <= span.start).and_then(|last| {
                let between = &text[last.span.end..span.start];
                let is_group = matches!(between, " " | "\u{A0}")
                    && digits.len() == 3
                    && is_digits(digits)
                    && last
                        .span
                        .of(text)
                        .rsplit([' ', '\u{A0}', '/'])
                        .next()
                        .is_some_and(|group| group.len() <= 3 && is_digits(group));
                is_group.then_some("").or(matches!(between.trim(), "/" | "in" | "per").then_some("/"))
            });
        match joint.zip(found.last_mut()) {
            Some((joint, last)) => {
                last.value.extend([joint, digits, sign]);
                last.span.end = end;
            }
            None => found.push(WordedNumber {
                span: Span::new(span.start, end),
                value: [digits, sign].concat(),
                role: None,
                opposite: None,
            }),
        }
    }
    found
}

impl WordedProblem {
    pub(crate) fn new(whole: &str) -> Self {
        let mut text = whole.trim();
        text = &text[..text.floor_char_boundary(MAX_SHOWN)];
        let mut numbers = numbers(text);
        if let Some(first_left_out) = numbers.get(MAX_NUMBERS) {
            text = &text[..first_left_out.span.start];
            numbers.truncate(MAX_NUMBERS);
        }
        let mut problem = Self { text: text.into(), is_cut: text.len() < whole.trim().len(), numbers };
        let counts = named_counts(text).into_iter().map(|(quantity, span)| (quantity, span, false));
        let named = figures(text, text)
            .0
            .into_iter()
            .map(|figure| (figure.name.quantity, figure.number, figure.name.is_opposite));
        for (quantity, span, is_opposite) in named.chain(counts) {
            // "8 of 10" is one figure, but two numbers here.
            let inside: Vec<usize> =
                (0..problem.numbers.len()).filter(|&it| problem.numbers[it].span.overlaps(span)).collect();
            let [number] = inside[..] else { continue };
            let own = &mut problem.numbers[number];
            own.opposite = opposite(&own.value).filter(|_| is_opposite).map(|value| (quantity, value));
            if own.opposite.is_some() == is_opposite {
                problem.set_role(number, Some(quantity));
            }
        }
        problem
    }

    /// The number that had this role gives it up.
    pub(crate) fn set_role(&mut self, number: usize, role: Option<Quantity>) {
        self.numbers.iter_mut().filter(|other| other.role == role).for_each(|other| other.role = None);
        self.numbers[number].role = role;
    }

    pub(crate) fn facts(&self) -> ParsedFacts {
        let mut facts = Facts::default();
        for number in &self.numbers {
            let Some(role) = number.role else { continue };
            facts.typed[role.index()].clone_from(number.opposite_value().unwrap_or(&number.value));
        }
        ParsedFacts { facts, is_medical: is_medical(&self.text), unused: 0 }
    }
}

impl WordedNumber {
    /// What it is taken as, if that is 100% less what the text says.
    pub(crate) fn opposite_value(&self) -> Option<&String> {
        self.opposite.as_ref().filter(|(quantity, _)| self.role == Some(*quantity)).map(|(_, value)| value)
    }
}
