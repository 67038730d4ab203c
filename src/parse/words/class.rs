//! What a name says of its row: that it is a margin, a yes or a no, or one of the four outcomes.

use super::sense::{
    ACCURACY, ACTUAL, AVERAGE, COLUMNS, COUNT, EVERYDAY, FALSE, FILLER, FN, FP, NEGATIVE, NO, NOT, POSITIVE, PRECISION,
    PREDICTED, RATE, RECALL, ROWS, SPECIFICITY, SUPPORT, Sense, TN, TOTAL, TP, TRUE, YES,
};
use super::{Axis, Word, any, is_in, words};
use crate::model::matrix::Outcome;

const ANY_RATE: Sense = RECALL | SUPPORT | PRECISION | SPECIFICITY | ACCURACY | RATE | AVERAGE;

/// A row or column beside the counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Margin {
    Total,
    /// A figure that is worked out along this kind of class, as recall is along an actual one.
    Along(Axis),
    Other,
}

pub(crate) fn margin(name: &str) -> Option<Margin> {
    let words = words(name);
    let starts =
        |first: &str, second: &str| matches!(&words[..], [a, b, ..] if a.text == first && b.text.starts_with(second));
    let pads_total = |word: &Word| {
        word.is(TOTAL | ROWS | COLUMNS | COUNT | ACTUAL | PREDICTED | FILLER)
            || word.is_in("grand of de samples pixels points cases")
    };
    if any(&words, TOTAL) && words.iter().all(pads_total) {
        Some(Margin::Total)
    } else if any(&words, RECALL | SUPPORT) || starts("p", "acc") || starts("class", "err") {
        Some(Margin::Along(Axis::Actual))
    } else if any(&words, PRECISION) || starts("u", "acc") {
        Some(Margin::Along(Axis::Predicted))
    } else {
        let is_rate = |word: &Word| word.is(ANY_RATE) && !word.is_in("macro micro weighted");
        (words.iter().any(is_rate) || name.starts_with('%')).then_some(Margin::Other)
    }
}

/// Whether a class of this name could be taken for totals or a rate.
pub(crate) fn could_be_margin(name: &str) -> bool {
    margin(name).is_some()
}

/// Whether a margin's name is made of words that also name classes, as "No error" and "user" are.
pub(crate) fn is_everyday(name: &str) -> bool {
    let words = words(name);
    !words.is_empty() && words.iter().all(|word| word.is(EVERYDAY) || !word.is(ANY_RATE | TOTAL))
}

/// Whether a class name means "yes" or "no", if it means either.
pub(crate) fn polarity(name: &str) -> Option<bool> {
    let (name, words) = (name.trim(), words(name.trim()));
    let is_whole = |senses| matches!(&words[..], [only] if only.is(senses) && only.end - only.start == name.len());
    let is_negated =
        name.starts_with(['~', '!', '¬']) || matches!(&words[..], [first, _, ..] if first.is(NOT) && first.start == 0);
    if is_in("0 -1 - − –", name) || is_whole(NO | NEGATIVE | FALSE) || is_negated {
        return Some(false);
    }
    if is_in("1 +1 +", name) || is_whole(YES | POSITIVE | TRUE) {
        return Some(true);
    }
    let (yes, no) = (any(&words, POSITIVE), any(&words, NEGATIVE));
    (yes != no).then_some(yes)
}

/// As [`polarity`], but only for a name that says nothing else, such as "present" or "No", and unlike "spam".
pub(crate) fn bare_polarity(name: &str) -> Option<bool> {
    let is_bare = matches!(&words(name)[..], [only] if only.is(POSITIVE | NEGATIVE | TRUE | FALSE))
        || is_in("+ - − –", name.trim());
    polarity(name).filter(|_| is_bare)
}

/// As [`polarity`], and also by signs that are enough to pair two axes but not to choose the positive class.
pub(crate) fn leaning(name: &str) -> Option<bool> {
    let words = words(name);
    let signed = name.trim_end_matches([')', ']', ' ']);
    let is_sign = |signs: &[char], short: &str| signed.ends_with(signs) || signed.ends_with(short);
    let is_long = |word: &&Word| word.text.len() > 1;
    let says = |senses| words.iter().filter(is_long).any(|word| word.is(senses));
    polarity(name).or_else(|| {
        let no = is_sign(&['-', '−', '–', '⁻', '－'], "-ve") || says(NOT | NO);
        (no || is_sign(&['+', '⁺', '＋'], "+ve") || says(YES)).then_some(!no)
    })
}

/// The outcome that the first of these words name, and how many words it takes.
pub(crate) fn outcome(words: &[Word]) -> Option<(Outcome, usize)> {
    use Outcome::{FalseNegative, FalsePositive, TrueNegative, TruePositive};
    let first = words.first()?;
    let short = [(TP, TruePositive), (FP, FalsePositive), (FN, FalseNegative), (TN, TrueNegative)];
    if let Some((_, outcome)) = short.into_iter().find(|(sense, _)| first.is(*sense)) {
        return Some((outcome, 1));
    }
    let second = words.get(1).filter(|second| second.start <= first.end + 2)?;
    let is_yes = second.is(POSITIVE) && !second.is_in("yes present") || second.is_in("p");
    let is_no = second.is(NEGATIVE) && !second.is_in("no absent") || second.is_in("n");
    let (is_right, is_wrong) = (first.is(TRUE) || first.is_in("t"), first.is(FALSE) || first.is_in("f"));
    let outcome = match () {
        () if is_right && is_yes => TruePositive,
        () if is_right && is_no || first.is_in("correct") && second.text.starts_with("reject") => TrueNegative,
        () if is_wrong && (is_yes || second.text.starts_with("alarm")) => FalsePositive,
        () if is_wrong && is_no => FalseNegative,
        () => return None,
    };
    Some((outcome, 2))
}
