//! Finds figures that are named one by one: `sensitivity 99%, n = 200`, `100 positives`.

use crate::model::facts::Quantity;
use crate::model::matrix::Outcome;
use crate::model::number::is_digits;
use crate::parse::split::numbers_in;
use crate::parse::text::Span;
use crate::parse::words::sense::{
    ACCURACY, ACTUAL, AVERAGE, NEGATIVE, POSITIVE, PRECISION, PREDICTED, PREVALENCE, RECALL, SAMPLES, SPECIFICITY,
    TEST, TOTAL,
};
use crate::parse::words::{self, Word};

/// A name and its number are no further apart than this, in bytes, spaces aside.
const FURTHEST: usize = 30;
/// Each makes another figure of the name beside it.
const QUALIFIERS: &str = "balanced top detection class train training baseline null";
const LINKS: &str = "a the of is are was were has had have and with out among number count actual total there given np int float tensor 32 64";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Name {
    pub(crate) quantity: Quantity,
    /// Whether the figure is 100% less that rate, as a miss rate is.
    pub(crate) is_opposite: bool,
}

pub(crate) struct NamedFigure {
    pub(crate) name: Name,
    pub(crate) number: Span,
    /// As a box would take it: `5 per 1 000` is `5/1000`.
    pub(crate) value: String,
}

struct FigureToken {
    kind: TokenKind,
    span: Span,
}

#[derive(PartialEq)]
enum TokenKind {
    /// None is a figure that is no fact here, such as a macro average.
    Name(Option<Name>),
    Number(String),
}

/// The figures, and how many numbers are left over. One that other words might qualify is left over too.
pub(crate) fn figures(part: &str, text: &str) -> (Vec<NamedFigure>, usize) {
    let tokens = joined(tokens(part, text), text);
    let numbers = tokens.iter().filter(|token| matches!(token.kind, TokenKind::Number(_))).count();
    let are_percents = ["(%)", "[%]", ", %", "in %"].iter().any(|unit| part.contains(unit));
    let figure = |(name, number): (usize, usize)| {
        let (&TokenKind::Name(Some(own)), TokenKind::Number(value)) = (&tokens[name].kind, &tokens[number].kind) else {
            return None;
        };
        let (is_rate, is_bare) = (own.quantity.is_rate(), !value.contains(['%', '/']));
        let is_share = is_rate && (!is_bare || value.starts_with(['0', '.']));
        let (first, last) = (name.min(number), name.max(number));
        let is_clear = is_share && !text[tokens[number].span.end..].trim_start().starts_with("per")
            || (is_rate || is_bare) && stands_alone(&tokens, first, last, is_rate, text);
        let value = [value.as_str(), if is_rate && is_bare && are_percents { "%" } else { "" }].concat();
        is_clear.then(|| NamedFigure { name: own, number: tokens[number].span, value })
    };
    let figures: Vec<NamedFigure> = pairs(&tokens, text).into_iter().filter_map(figure).collect();
    let unused = numbers - figures.len();
    (figures, unused)
}

/// Whether only linking words touch a name and its number, unlike in “total time 12” or “total: 12 ms”.
fn stands_alone(tokens: &[FigureToken], first: usize, last: usize, is_rate: bool, text: &str) -> bool {
    let gap = |before: Option<&FigureToken>, after: Option<&FigureToken>| {
        &text[before.map_or(0, |it| it.span.end)..after.map_or(text.len(), |it| it.span.start)]
    };
    let are_links = |text: &str| words::all_words(text).iter().all(|word| word.is_in(LINKS));
    let is_mark = |letter: char| !letter.is_alphanumeric() && !" _".contains(letter);
    let before = gap(first.checked_sub(1).map(|at| &tokens[at]), tokens.get(first)).rsplit(is_mark).next();
    let after = gap(tokens.get(last), tokens.get(last + 1));
    let is_ratio = after == ":" && tokens.get(last + 1).is_some_and(|next| matches!(next.kind, TokenKind::Number(_)));
    let is_tied = last > first + 1 || are_links(gap(tokens.get(first), tokens.get(last)));
    after.split(is_mark).next().is_none_or(are_links)
        && !is_ratio
        && (is_rate || is_tied && before.is_none_or(are_links))
}

/// The places of each name and its number: a row of names over a row of numbers, or side by side in a clause.
fn pairs(tokens: &[FigureToken], text: &str) -> Vec<(usize, usize)> {
    let is_number = |at: usize| matches!(tokens[at].kind, TokenKind::Number(_));
    let (names, numbers): (Vec<usize>, Vec<usize>) = (0..tokens.len()).partition(|&at| !is_number(at));
    if names.len() > 1 && names.len() == numbers.len() && names.last() < numbers.first() {
        return names.into_iter().zip(numbers).collect();
    }
    let between = |at: usize| &text[tokens[at].span.end..tokens[at + 1].span.start];
    let (mut pairs, mut start) = (Vec::<(usize, usize)>::new(), 0);
    for end in 0..tokens.len() {
        let is_parted = || ["\n", ",", ";", "，", ". ", " and "].iter().any(|mark| between(end).contains(mark));
        if end + 1 < tokens.len() && !(is_parted() && (start..=end).any(is_number)) {
            continue;
        }
        let leads_with_numbers = is_number(start) && !is_number(end);
        for name in (start..=end).filter(|&at| !is_number(at)) {
            let is_free = |&at: &usize| {
                let gap = || between(at.min(name)).split_whitespace().map(str::len).sum::<usize>();
                (start..=end).contains(&at) && is_number(at) && gap() <= FURTHEST && pairs.iter().all(|it| it.1 != at)
            };
            let mut sides = [name + 1, name.wrapping_sub(1)];
            sides.rotate_left(leads_with_numbers.into());
            pairs.extend(sides.into_iter().find(is_free).map(|number| (name, number)));
        }
        start = end + 1;
    }
    pairs
}

fn tokens(part: &str, text: &str) -> Vec<FigureToken> {
    let (mut found, has_p) = (Vec::new(), part.contains("P=") || part.contains("P =") || part.contains("P:"));
    let has_p = has_p && words::any_in(&words::all_words(part), "p") && words::any_in(&words::all_words(part), "n");
    let number = |span: Span| FigureToken { kind: TokenKind::Number(span.of(text).into()), span };
    for line in part.lines() {
        let (words, offset, mut at) = (words::all_words(line), Span::locate(line, text).start, 0);
        let mut numbers = numbers_in(line, text).into_iter().peekable();
        while at < words.len() {
            // Beside a P, an N counts the negatives.
            let size = [("p", Quantity::Positives), ("n", Quantity::Negatives)]
                .into_iter()
                .find(|it| has_p && words[at].is_in(it.0));
            let size = size.map(|(_, quantity)| (Some(Name { quantity, is_opposite: false }), 1));
            let Some((name, length)) = size.or_else(|| name(&words[at..])) else {
                at += 1;
                continue;
            };
            let span = Span::new(offset + words[at].start, offset + words[at + length - 1].end);
            let qualifies = |word: &Word| word.is(AVERAGE) || word.is_in(QUALIFIERS);
            let is_other = at > 0 && qualifies(&words[at - 1]) && words[at - 1].end + 1 >= words[at].start
                || words.get(at + length).is_some_and(|next| next.is(AVERAGE) && offset + next.start <= span.end + 2)
                || text[span.end..].starts_with('@');
            found.extend(std::iter::from_fn(|| numbers.next_if(|it| it.start < span.start)).map(number));
            while numbers.next_if(|it| it.start < span.end).is_some() {}
            found.push(FigureToken { kind: TokenKind::Name(name.filter(|_| !is_other)), span });
            at += length;
        }
        found.extend(numbers.map(number));
    }
    found
}

/// Joins the parts of a number and the aliases of a name, and drops confidence intervals.
fn joined(found: Vec<FigureToken>, text: &str) -> Vec<FigureToken> {
    let mut tokens: Vec<FigureToken> = Vec::new();
    for FigureToken { mut kind, mut span } in found {
        let after = text[span.end..].trim_start_matches([' ', '\\', '\u{A0}']);
        let sign = ["%", "％", "percent", "per cent"].iter().find_map(|sign| after.strip_prefix(sign));
        if let (TokenKind::Number(value), Some(rest)) = (&mut kind, sign) {
            span.end = text.len() - rest.len();
            value.push('%');
            if ["CI", "C.I", "IC", "KI", "onfidence"]
                .iter()
                .any(|it| rest.trim_start_matches([' ', '-', 'c']).starts_with(it))
            {
                continue;
            }
        }
        let Some(last) = tokens.last_mut() else {
            tokens.push(FigureToken { kind, span });
            continue;
        };
        let between = &text[last.span.end..span.start];
        let is_aside = between.matches(['(', '[']).count() > between.matches([')', ']']).count()
            || ["±", "+/-", "\\pm"].iter().any(|sign| between.contains(sign));
        match (&mut last.kind, kind) {
            (TokenKind::Name(Some(known)), TokenKind::Name(Some(alias))) if *known == alias => {}
            (TokenKind::Number(value), TokenKind::Number(more))
                if matches!(between.trim(), "/" | "in" | "of" | "out of" | "per") =>
            {
                value.extend(["/", &more]);
            }
            (TokenKind::Number(value), TokenKind::Number(more))
                if matches!(between, " " | "\u{A0}")
                    && more.len() == 3
                    && is_digits(&more)
                    && !value.contains(['.', ',', '%']) =>
            {
                value.push_str(&more);
            }
            (TokenKind::Number(_), TokenKind::Number(_)) if is_aside && !between.contains('\n') => continue,
            (_, kind) => {
                tokens.push(FigureToken { kind, span });
                continue;
            }
        }
        last.span.end = span.end;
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
    if let Some((quantity, length)) = words::named_figure(words) {
        return own(quantity, length);
    }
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
    let with = |senses| 1 + usize::from(next(1).is_some_and(|next| next.is(senses)));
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
        _ if word.is_in("fnr omission") => opposite(Recall, 1 + usize::from(is_next(1, "error"))),
        _ if word.is_in("fdr commission comission") => opposite(Precision, 1 + usize::from(is_next(1, "error"))),
        _ if word.is_in("false") && is_next(1, "discovery") => opposite(Precision, 2),
        _ if word.is_in("error misclassification") && is_next(1, "rate") => opposite(Accuracy, 2),
        _ if word.is_in("fpr fallout") => own(FalsePositiveRate, 1),
        _ if word.is_in("npv vpn") => own(Npv, 1),
        _ if word.is_in("f1 fscore") || word.is_in("f") && is_next(1, "score measure") => own(F1, 1),
        _ if word.is(PREVALENCE) || word.is_in("prev") || word.is_in("base") && is_next(1, "rate") => {
            own(Prevalence, 1)
        }
        _ if word.is(PRECISION) => own(Precision, with(ACCURACY)),
        _ if word.is(RECALL) || word.is_in("se sensitive") => own(Recall, with(ACCURACY)),
        _ if word.is(SPECIFICITY) || word.is_in("sp specific") => own(Specificity, 1),
        _ if word.is(ACCURACY) => own(Accuracy, 1),
        _ if word.is_in("sample") && is_next(1, "size") => own(Quantity::Total, 2),
        _ if word.is(SAMPLES) || word.is_in("n") || word.is(TOTAL) && !word.is_in("all overall") => {
            own(Quantity::Total, with(SAMPLES))
        }
        _ if word.is_in("auc roc kappa mcc iou loss threshold map ap epoch") => Some((None, 1)),
        _ => None,
    }
}
