//! Writes one cell, as `DecodedSheet` describes.

use std::fmt::Write;

pub(crate) fn write_text(out: &mut String, text: &str) {
    let is_like_number = text.contains('.') && text.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if is_like_number || text.trim_start().starts_with(['\'', '=']) {
        out.push('\'');
    }
    if text.bytes().any(|byte| byte < b' ') {
        out.extend(text.chars().map(|letter| if letter < ' ' { ' ' } else { letter }));
    } else {
        out.push_str(text);
    }
}

/// NaN is a missing value, and so an empty cell.
pub(crate) fn write_number<T: Copy + Into<f64> + std::fmt::Display + std::fmt::LowerExp>(out: &mut String, number: T) {
    let size = number.into().abs();
    let _infallible = match size {
        _ if size.is_nan() => Ok(()),
        0.0 => out.write_char('0'),
        1e-9..1e21 => write!(out, "{number}"),
        _ => write!(out, "{number:e}"),
    };
}

pub(crate) fn write_bool(out: &mut String, value: bool) {
    out.push_str(if value { "True" } else { "False" });
}
