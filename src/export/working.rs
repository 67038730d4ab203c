//! The working of a value as LaTeX.

use super::{Format, escape};
use crate::i18n::Localizer;
use crate::metrics::Token;
use crate::metrics::working::text::{joined, without_isolates};
use crate::metrics::working::{Expression, Step};

/// An `align*` of amsmath. A long step goes on in a new line, and where a name would not fit beside it, under its name.
pub(crate) fn working_as_latex(steps: &[Step], localizer: Localizer) -> String {
    /// In letters.
    const MAX_LINE: usize = 72;
    let letters = |tokens: &[Token]| joined(tokens).chars().count();
    let width = |it: &Expression| letters(&it.top).max(it.bottom.as_deref().map_or(0, letters)) + 3;
    let names = steps.iter().map(|step| step.name.chars().count()).max().unwrap_or(0);
    let are_names_above = steps.iter().flat_map(|step| &step.expressions).any(|it| names + width(it) > MAX_LINE);
    let room = if are_names_above { MAX_LINE } else { MAX_LINE.saturating_sub(names) };
    let step = |step: &Step| {
        let (name, mut length) = (without_isolates(&step.name), 0);
        let (words, symbol) = ["pₒ", "pₑ"]
            .iter()
            .find_map(|it| Some((name.strip_suffix(it)?, math(it))))
            .unwrap_or((&name, String::new()));
        let mut line = [if are_names_above { "&" } else { "" }, &text(words), &symbol].concat();
        for (place, expression) in step.expressions.iter().enumerate() {
            let (top, bottom) = (joined(&expression.top), expression.bottom.as_deref().map(joined));
            let breaks = if place == 0 { are_names_above } else { length + width(expression) > room };
            length = width(expression) + if breaks { 0 } else { length };
            line += if breaks {
                " \\\\\n  &= "
            } else if place == 0 {
                " &= "
            } else {
                " = "
            };
            line +=
                &bottom.map_or_else(|| math(&top), |bottom| format!("\\frac{{{}}}{{{}}}", math(&top), math(&bottom)));
        }
        line
    };
    let lines = steps.iter().map(step).collect::<Vec<_>>().join(" \\\\\n");
    escape::with_latex_advice(format!("\\begin{{align*}}\n{lines}\n\\end{{align*}}\n"), localizer)
}

fn text(words: &str) -> String {
    let inner = escape::for_reading(&escape::text(words.trim(), Format::Latex), Format::Latex);
    format!("\\text{{{inner}{}}}", if words.ends_with(' ') { " " } else { "" })
}

/// Words in brackets that end an expression, as after a shortened sum.
fn remark_at(rest: &str) -> Option<&str> {
    let inner = rest.strip_prefix(" (")?.strip_suffix(')')?;
    (inner.starts_with(char::is_alphabetic) && !inner.contains(['+', '−', '×', '('])).then_some(rest)
}

/// Numbers and signs are set as mathematics, and words as text. A root reaches to the end of its expression.
fn math(expression: &str) -> String {
    if let Some(inner) = expression.strip_prefix("√(").and_then(|rest| rest.strip_suffix(')')) {
        return format!("\\sqrt{{{}}}", math(inner));
    }
    let (mut latex, mut rest) = (String::new(), expression);
    while let Some(letter) = rest.chars().next() {
        let symbol =
            [("pₒ", "p_o"), ("pₑ", "p_e"), ("β", "\\beta")].into_iter().find(|(sign, _)| rest.starts_with(sign));
        let length = if let Some((sign, command)) = symbol {
            latex += command;
            sign.len()
        } else if let Some(remark) = remark_at(rest) {
            latex.extend(["\\ ", &text(remark)]);
            remark.len()
        } else if letter.is_alphabetic() {
            let words = rest
                [..rest.find(|it: char| it.is_ascii_digit() || "+−×()²".contains(it)).unwrap_or(rest.len())]
                .trim_end();
            latex.extend([
                if latex.ends_with(' ') && latex.trim_end().ends_with(|it: char| it.is_ascii_digit()) {
                    "\\ "
                } else {
                    ""
                },
                &text(words),
            ]);
            words.len()
        } else {
            match letter {
                '−' => latex.push('-'),
                '×' => latex += "\\times",
                '²' => latex += "^2",
                '%' => latex += "\\%",
                ',' => latex += "{,}",
                '\u{A0}' | '\u{202F}' => latex += "\\,",
                _ => latex.push(letter),
            }
            letter.len_utf8()
        };
        rest = &rest[length..];
    }
    latex
}
