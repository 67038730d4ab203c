//! Rows that each hold the tags of a sentence's tokens: `['O', 'B-PER', 'O']`. Each token is then a sample.

use std::collections::VecDeque;

use super::pass::Pass;
use crate::model::error::ErrorKind;
use crate::parse::doubt::Doubt;
use crate::parse::propose::{Evidence, Samples};
use crate::parse::roles::ColumnRole;
use crate::parse::split::literal::Literal;
use crate::parse::text::{ParseError, RawCell};

/// So many rows tell whether their lists are of tokens.
const SAMPLE: usize = 200;

/// Whether the lists are to be counted token by token, and not as sets of labels.
pub(super) fn are_meant(samples: &Samples, roles: &[ColumnRole], text: &str, evidence: &mut Evidence) -> bool {
    let mut pass = Pass::new(samples, roles, text);
    let (mut lengths, mut has_repeats, mut has_scheme, mut is_binary) = (Vec::new(), false, false, true);
    let mut has_scores = false;
    while lengths.len() < SAMPLE && pass.advance().unwrap_or(false) {
        let lists = [pass.actual, pass.predicted].map(|column| items(&pass.row[column], text));
        for list in &lists {
            has_repeats |= (1..list.len().min(SAMPLE)).any(|at| list[..at].iter().any(|it| it.text == list[at].text));
            has_scheme |= list.len() > 1 && list.iter().any(|tag| is_in_scheme(&tag.text));
            let numbers = || list.iter().map(|tag| as_number(&tag.text));
            is_binary &= numbers().all(|number| number == Some(0.0) || number == Some(1.0));
            has_scores |= numbers().flatten().any(|number| number.fract() != 0.0);
        }
        lengths.push(lists.map(|list| list.len()));
    }
    // Rows of 0 and 1 that are all as long have one place for each label.
    let is_multi_hot = is_binary && lengths.iter().all(|pair| *pair == lengths[0]);
    let equal = lengths.iter().filter(|[actual, predicted]| actual == predicted).count();
    if roles[pass.predicted] != ColumnRole::Predicted
        || is_multi_hot
        || has_scores
        || !(has_repeats || has_scheme)
        || equal * 2 <= lengths.len()
    {
        return false;
    }
    let options = [
        (message!(read_as_tokens).into(), message!(count_as_sets)),
        (message!(lists_are_sets).into(), message!(count_tokens)),
    ];
    evidence.assume("tokens", Doubt::Tokens, options) == 0
}

fn as_number(item: &str) -> Option<f64> {
    let truth = ["false", "true"].iter().position(|word| item.eq_ignore_ascii_case(word));
    truth.map(|value| value as f64).or_else(|| item.parse().ok())
}

/// A tag such as `B-PER`, in the IOB scheme or one of its variants.
fn is_in_scheme(tag: &str) -> bool {
    matches!(tag.as_bytes(), [b'B' | b'I' | b'E' | b'S' | b'L' | b'U', b'-', _, ..])
}

/// A list in brackets, or tags between spaces. Any other cell is a list of one.
fn items<'a>(cell: &RawCell<'a>, text: &'a str) -> Vec<RawCell<'a>> {
    let written = cell.span.of(text);
    let own = |value: &str| RawCell { text: value.to_owned().into(), ..cell.clone() };
    // The cell's text may differ from what is written: a CSV doubles quotes, and `[0, 1, 0]` was taken for its place.
    match [&*cell.text, written].into_iter().find(|list| list.starts_with('[') && list.ends_with(']')) {
        Some(list) => Literal(list).items().map(|item| own(&item.value.plain())).collect(),
        None if !cell.text.is_empty() && cell.text.split_whitespace().all(|tag| tag == "O" || is_in_scheme(tag)) => {
            cell.text.split_whitespace().map(own).collect()
        }
        None => vec![cell.clone()],
    }
}

/// A row for each token. Another cell is parted too if it is a list of the same length, as the words are.
pub(super) fn rows<'a>(
    row: &[RawCell<'a>],
    [actual, predicted]: [usize; 2],
    text: &'a str,
) -> Result<VecDeque<Vec<RawCell<'a>>>, ParseError> {
    let lists: Vec<Vec<RawCell>> = row.iter().map(|cell| items(cell, text)).collect();
    let length = lists[actual].len();
    if lists[predicted].len() != length {
        let message = message!(unequal_tags, actual = length, predicted = lists[predicted].len());
        return Err(ParseError::new(ErrorKind::UnequalLists, message, row[predicted].span));
    }
    let cell =
        |token: usize, column: usize| if lists[column].len() == length { &lists[column][token] } else { &row[column] };
    Ok((0..length).map(|token| (0..row.len()).map(|column| cell(token, column).clone()).collect()).collect())
}
