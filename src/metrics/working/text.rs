//! The working of a value as plain text.

use super::{Expression, Step};
use crate::metrics::Token;

pub(crate) fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text.as_str()).collect()
}

pub(crate) fn without_isolates(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}'], "")
}

/// One line for each step.
pub(crate) fn as_text(steps: &[Step]) -> String {
    let in_brackets = |tokens: &[Token]| match joined(tokens) {
        text if text.starts_with('√') || !text.contains(['+', '−', '×']) => text,
        text => format!("({text})"),
    };
    let written = |Expression { top, bottom }: &Expression| {
        bottom.as_ref().map_or_else(|| joined(top), |bottom| format!("{} / {}", in_brackets(top), in_brackets(bottom)))
    };
    let line = |step: &Step| {
        [step.name.clone()].into_iter().chain(step.expressions.iter().map(written)).collect::<Vec<_>>().join(" = ")
    };
    steps.iter().map(|step| without_isolates(&line(step)) + "\n").collect()
}
