//! Finds figures that are named one by one: `sensitivity 99%, n = 200`, `100 positives`.

use crate::facts::Quantity;
use crate::matrix::Outcome;
use crate::read::split::numbers_in;
use crate::read::text::Span;
use crate::read::words::sense::{
    ACCURACY, ACTUAL, AVERAGE, NEGATIVE, POSITIVE, PRECISION, PREDICTED, PREVALENCE, RECALL, SAMPLES, SPECIFICITY,
    TEST, TOTAL,
};
use crate::read::words::{self, Word};

/// A name and its number are no further apart than this, in bytes, spaces aside.
const FURTHEST: usize = 30;
/// Each makes another figure of the name beside it.
const QUALIFIERS: &str = "balanced top detection class train training baseline null";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::read) struct Name {
    pub(in crate::read) quantity: Quantity,
    /// Whether the figure is 100% less that rate, as a miss rate is.
    pub(in crate::read) is_opposite: bool,
}

pub(in crate::read) struct Figure {
    pub(in crate::read) name: Name,
    pub(in crate::read) label: Span,
    /// With its percent sign, or its bottom.
    pub(in crate::read) number: Span,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// None is a figure that is no fact here, such as a macro average.
    Name(Option<Name>),
    Number,
}

/// The figures, and how many numbers are left over.
pub(in crate::read) fn figures(part: &str, text: &str) -> (Vec<Figure>, usize) {
    let tokens = tokens(part, text);
    let is_number = |at: usize| tokens[at].0 == Token::Number;
    let (names, numbers): (Vec<usize>, Vec<usize>) = (0..tokens.len()).partition(|&at| !is_number(at));
    let between = |at: usize| &text[tokens[at].1.end..tokens[at + 1].1.start];
    let mut pairs = Vec::new();
    if names.len() > 1 && names.len() == numbers.len() && names.last() < numbers.first() {
        pairs.extend(names.into_iter().zip(numbers.iter().copied()));
    } else {
        let mut start = 0;
        for end in 0..tokens.len() {
            let is_parted = || between(end).contains(['\n', ',', ';', '，']) || between(end).contains(" and ");
            if end + 1 < tokens.len() && !(is_parted() && (start..=end).any(is_number)) {
                continue;
            }
            let leads_with_numbers = is_number(start) && !is_number(end);
            for name in (start..=end).filter(|&at| !is_number(at)) {
                let sides = if leads_with_numbers {
                    [name.wrapping_sub(1), name + 1]
                } else {
                    [name + 1, name.wrapping_sub(1)]
                };
                let is_free = |&at: &usize| {
                    let gap = || between(at.min(name)).split_whitespace().map(str::len).sum::<usize>();
                    (start..=end).contains(&at)
                        && is_number(at)
                        && gap() <= FURTHEST
                        && pairs.iter().all(|it: &(_, _)| it.1 != at)
                };
                pairs.extend(sides.into_iter().find(is_free).map(|number| (name, number)));
            }
            start = end + 1;
        }
    }
    let figure = |&(name, number): &(usize, usize)| {
        let (Token::Name(Some(name)), label) = tokens[name] else { return None };
        let number = tokens[number].1;
        (name.quantity.is_rate() || !number.of(text).ends_with('%')).then_some(Figure { name, label, number })
    };
    let figures: Vec<Figure> = pairs.iter().filter_map(figure).collect();
    let unused = numbers.len() - figures.len();
    (figures, unused)
}

fn tokens(part: &str, text: &str) -> Vec<(Token, Span)> {
    let mut found = Vec::new();
    for line in part.lines() {
        let (words, offset, mut at) = (words::all_words(line), Span::locate(line, text).start, 0);
        let mut numbers = numbers_in(line, text).into_iter().peekable();
        while at < words.len() {
            let Some((name, length)) = name(&words[at..]) else {
                at += 1;
                continue;
            };
            let span = Span::new(offset + words[at].start, offset + words[at + length - 1].end);
            let qualifies = |word: &Word| word.is(AVERAGE) || word.is_in(QUALIFIERS);
            let is_other = at > 0 && qualifies(&words[at - 1]) && words[at - 1].end + 1 >= words[at].start
                || words.get(at + length).is_some_and(|next| next.is(AVERAGE) && offset + next.start <= span.end + 2)
                || text[span.end..].starts_with('@');
            found.extend(
                std::iter::from_fn(|| numbers.next_if(|it| it.start < span.start)).map(|it| (Token::Number, it)),
            );
            while numbers.next_if(|it| it.start < span.end).is_some() {}
            found.push((Token::Name(name.filter(|_| !is_other)), span));
            at += length;
        }
        found.extend(numbers.map(|number| (Token::Number, number)));
    }
    joined(found, text)
}

/// Joins a fraction's parts and a name's aliases, and drops the intervals that follow a number.
fn joined(found: Vec<(Token, Span)>, text: &str) -> Vec<(Token, Span)> {
    let mut tokens: Vec<(Token, Span)> = Vec::new();
    for (token, mut span) in found {
        let after = text[span.end..].trim_start_matches([' ', '\\', '\u{A0}']);
        if let Some(rest) = after.strip_prefix(['%', '％']).filter(|_| token == Token::Number) {
            span.end = text.len() - rest.len();
        }
        let Some((last, before)) = tokens.last_mut().filter(|(last, _)| *last == token) else {
            tokens.push((token, span));
            continue;
        };
        let between = &text[before.end..span.start];
        let is_aside = between.matches(['(', '[']).count() > between.matches([')', ']']).count()
            || ["±", "+/-", "\\pm"].iter().any(|sign| between.contains(sign));
        match last {
            Token::Name(Some(_)) => before.end = span.end,
            Token::Number if matches!(between.trim(), "/" | "in") => before.end = span.end,
            Token::Number if is_aside && !between.contains('\n') => {}
            _ => tokens.push((token, span)),
        }
    }
    tokens
}

/// The figure whose name the first of these words begin, and how many words that takes.
fn name(words: &[Word]) -> Option<(Option<Name>, usize)> {
    use Quantity::{Accuracy, F1, FalsePositiveRate, Npv, Precision, Prevalence, Recall, Specificity};
    let word = &words[0];
    let next = |place: usize| words.get(place).filter(|next| next.start <= words[place - 1].end + 1);
    let is_next = |place: usize, list: &str| next(place).is_some_and(|next| next.is_in(list));
    let own = |quantity, length| Some((Some(Name { quantity, is_opposite: false }), length));
    let opposite = |quantity, length| Some((Some(Name { quantity, is_opposite: true }), length));
    if let Some((outcome, length)) = words::outcome(words) {
        return match (outcome, is_next(length, "rate ratio fraction")) {
            (Outcome::TruePositive, true) => own(Recall, length + 1),
            (Outcome::TrueNegative, true) => own(Specificity, length + 1),
            (Outcome::FalsePositive, true) => own(FalsePositiveRate, length + 1),
            (_, true) => opposite(Recall, length + 1),
            (Outcome::TruePositive, _) => own(Quantity::Tp, length),
            (Outcome::TrueNegative, _) => own(Quantity::Tn, length),
            (Outcome::FalsePositive, _) => own(Quantity::Fp, length),
            _ => own(Quantity::Fn, length),
        };
    }
    let side = |word: &Word| {
        (word.is(POSITIVE | NEGATIVE) && !word.is_in("yes no si present absent")).then(|| word.is(POSITIVE))
    };
    let with =
        |senses| 1 + usize::from(next(1).is_some_and(|next| next.is(senses) || next.is_in("error errors score")));
    let predicted = |is_positive| if is_positive { Quantity::PredictedPositives } else { Quantity::PredictedNegatives };
    let actual = |is_positive| if is_positive { Quantity::Positives } else { Quantity::Negatives };
    let predicts = next(1).is_some_and(|next| next.text.starts_with("pred"));
    match (side(word), next(1).and_then(side)) {
        (Some(is_positive), _) if predicts && is_next(2, "value val") => {
            own(if is_positive { Precision } else { Npv }, 3)
        }
        (Some(_), _) if is_next(1, "likelihood class label rate") => Some((None, 2)),
        (Some(is_positive), _) if predicts || is_next(1, "test tests results") => own(predicted(is_positive), 2),
        (Some(is_positive), _) => own(actual(is_positive), with(SAMPLES)),
        (_, Some(is_positive)) if word.is(PREDICTED | TEST) || word.is_in("tests tested") => {
            own(predicted(is_positive), 2)
        }
        (_, Some(_)) if word.is(ACTUAL | TOTAL) => None,
        _ if word.is_in("fnr omission") => opposite(Recall, with(0)),
        _ if word.is_in("fdr commission comission") => opposite(Precision, with(0)),
        _ if word.is_in("false") && is_next(1, "discovery") => opposite(Precision, 2),
        _ if word.is_in("error misclassification") && is_next(1, "rate") => opposite(Accuracy, 2),
        _ if word.is_in("fpr fallout") => own(FalsePositiveRate, 1),
        _ if word.is_in("npv vpn") => own(Npv, 1),
        _ if word.is_in("f1 fscore") || word.is_in("f") && is_next(1, "score measure") => own(F1, 1),
        _ if word.is(PREVALENCE) || word.is_in("base") && is_next(1, "rate") => own(Prevalence, 1),
        _ if word.is(PRECISION) => own(Precision, with(ACCURACY)),
        _ if word.is(RECALL) => own(Recall, with(ACCURACY)),
        _ if word.is(SPECIFICITY) => own(Specificity, 1),
        _ if word.is(ACCURACY) => own(Accuracy, 1),
        _ if word.is_in("sample") && is_next(1, "size") => own(Quantity::Total, 2),
        _ if word.is(SAMPLES) || word.is_in("n") || word.is(TOTAL) && !word.is_in("all overall") => {
            own(Quantity::Total, with(SAMPLES))
        }
        _ if word.is_in("auc roc kappa mcc iou loss threshold map ap epoch") => Some((None, 1)),
        _ => None,
    }
}
