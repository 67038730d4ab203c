//! Formulas as data, so that the value and what is shown of it cannot drift apart.

use super::{Statistic, Subject, Undefined};
use crate::format;
use crate::matrix::Outcome;

#[derive(Clone, Copy)]
pub(super) enum Formula {
    Count(Outcome),
    Number(f64),
    /// A quantity of the whole matrix: its name, its colour and how to get it.
    Named(&'static str, Tone, fn(&Subject) -> f64),
    Of(Statistic),
    Sum(&'static [Formula]),
    Product(&'static [Formula]),
    Difference(&'static Formula, &'static Formula),
    Root(&'static Formula),
    /// Shown as the textbook formula, but computed by an equal one that loses no digits.
    Stable(&'static Formula, fn(&Subject) -> f64),
}

/// The hue that a piece of a formula, a dot or a cell takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Correct,
    FalseAlarm,
    Miss,
    /// An error of any kind.
    Wrong,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Token {
    pub(crate) text: String,
    pub(crate) tone: Tone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    Symbols,
    Numbers,
}

impl Outcome {
    pub(crate) fn symbol(self) -> &'static str {
        ["TP", "FP", "FN", "TN"][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["true positive", "false positive", "false negative", "true negative"][self as usize]
    }
}

impl Formula {
    pub(super) fn value(&self, subject: &Subject) -> Result<f64, Undefined> {
        Ok(match *self {
            Self::Count(outcome) => {
                let outcomes = subject.outcomes;
                [outcomes.tp, outcomes.fp, outcomes.fn_, outcomes.tn][outcome as usize]
            }
            Self::Number(number) => number,
            Self::Named(_, _, get) | Self::Stable(_, get) => get(subject),
            Self::Of(statistic) => subject.value(statistic)?,
            Self::Sum(terms) => terms.iter().try_fold(0.0, |sum, term| Ok(sum + term.value(subject)?))?,
            Self::Product(factors) => {
                factors.iter().try_fold(1.0, |product, factor| Ok(product * factor.value(subject)?))?
            }
            Self::Difference(left, right) => left.value(subject)? - right.value(subject)?,
            Self::Root(inner) => inner.value(subject)?.sqrt(),
        })
    }

    pub(super) fn write(&self, subject: &Subject, notation: Notation, tokens: &mut Vec<Token>) {
        let leaf = |symbol: &str, tone| {
            let text = match (notation, self.value(subject)) {
                (Notation::Symbols, _) => subject.analysis.vocabulary.word(symbol),
                (Notation::Numbers, Ok(number)) if number.is_finite() => format::count(number),
                (Notation::Numbers, _) => "?".into(),
            };
            Token { text, tone }
        };
        match *self {
            Self::Count(outcome) => {
                let tone = [Tone::Correct, Tone::FalseAlarm, Tone::Miss, Tone::Plain][outcome as usize];
                tokens.push(leaf(outcome.symbol(), tone));
            }
            Self::Number(number) => tokens.push(plain(&format::count(number))),
            Self::Named(name, tone, _) => tokens.push(leaf(name, tone)),
            Self::Of(statistic) => tokens.push(leaf(statistic.definition().name, Tone::Plain)),
            Self::Sum(terms) => join(terms, " + ", subject, notation, tokens),
            Self::Product(factors) => join(factors, " × ", subject, notation, tokens),
            Self::Difference(left, right) => join(&[*left, *right], " − ", subject, notation, tokens),
            Self::Root(inner) => {
                tokens.push(plain("√("));
                inner.write(subject, notation, tokens);
                tokens.push(plain(")"));
            }
            Self::Stable(shown, _) => shown.write(subject, notation, tokens),
        }
    }

    fn is_additive(&self) -> bool {
        match self {
            Self::Stable(shown, _) => shown.is_additive(),
            other => matches!(other, Self::Sum(_) | Self::Difference(..)),
        }
    }
}

fn join(parts: &[Formula], operator: &str, subject: &Subject, notation: Notation, tokens: &mut Vec<Token>) {
    for (index, part) in parts.iter().enumerate() {
        if index > 0 {
            tokens.push(plain(operator));
        }
        tokens.extend(part.is_additive().then(|| plain("(")));
        part.write(subject, notation, tokens);
        tokens.extend(part.is_additive().then(|| plain(")")));
    }
}

fn plain(text: &str) -> Token {
    Token { text: text.into(), tone: Tone::Plain }
}
