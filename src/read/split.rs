//! Chooses the separators worth trying on a text, and splits delimited text into cells.

use super::grid::{Grid, Separator};
use super::{aligned, markup};

/// How many lines at each end of a text are searched for separators.
const SAMPLE: usize = 200;

/// The separators that the text may use, the likeliest first.
pub(super) fn separators(text: &str) -> Vec<Separator> {
    use Separator::{Ampersand, Bar, Comma, Semicolon, Spaces, Tab};
    // Ties go to the earlier kind, since its cells often hold the later ones.
    let mut kinds = [(Ampersand, 0), (Bar, 0), (Tab, 0), (Semicolon, 0), (Comma, 0)];
    let (mut lines, mut in_quotes) = (0, false);
    let (head, tail) = (text.lines().take(SAMPLE), text.lines().rev().take(SAMPLE));
    for line in head.chain(tail).filter(|line| !line.trim().is_empty() && !markup::is_rule(line)) {
        let mut seen = [false; 5];
        for letter in line.trim_start_matches(' ').chars().take(10_000) {
            match letter {
                '"' => in_quotes = !in_quotes,
                '&' => seen[0] = text_is_latex(line),
                _ if markup::is_bar(letter) => seen[1] |= !in_quotes || line.starts_with(letter),
                '\t' => seen[2] |= !in_quotes || line.matches('"').count() == 1,
                ';' if !in_quotes => seen[3] = true,
                ',' if !in_quotes => seen[4] = true,
                _ => {}
            }
        }
        in_quotes = false;
        lines += 1;
        for (kind, seen) in kinds.iter_mut().zip(seen) {
            kind.1 += usize::from(seen);
        }
    }
    let mut order = Vec::new();
    while let Some(best) = kinds.iter_mut().rev().filter(|kind| kind.1 > 0).max_by_key(|kind| kind.1) {
        order.push(best.0);
        // A long file with one separator throughout is not worth splitting in other ways.
        if best.1 == lines && lines > SAMPLE && text.lines().nth(super::LONG_LIST).is_some() {
            return order;
        }
        best.1 = 0;
    }
    // With single tabs as the only white space, splitting at it would repeat what they gave.
    if order != [Tab] || text.contains(' ') || text.contains("\t\t") {
        order.push(Spaces);
    }
    order
}

fn text_is_latex(line: &str) -> bool {
    line.contains("\\\\")
}

pub(super) fn split(text: &str, separator: Separator) -> Grid {
    match separator {
        Separator::Tab => delimited(text, separator, b'\t'),
        Separator::Comma => delimited(text, separator, b','),
        Separator::Semicolon => delimited(text, separator, b';'),
        Separator::Bar => markup::ruled(text),
        Separator::Ampersand => markup::latex(text),
        Separator::Spaces | Separator::Brackets => aligned::split(text),
    }
}

/// CSV as people write it: spaces may pad a quoted cell, and a stray quote is only a letter.
fn delimited(text: &str, separator: Separator, delimiter: u8) -> Grid {
    let mut grid = Grid::new(separator);
    let bytes = text.as_bytes();
    let is_padding = |byte: u8| byte != delimiter && matches!(byte, b' ' | b'\t' | b'\r');
    let ends_cell = |at: usize| at == bytes.len() || bytes[at] == delimiter || bytes[at] == b'\n';
    let past_padding = |mut at: usize| {
        while at < bytes.len() && is_padding(bytes[at]) {
            at += 1;
        }
        at
    };
    let (mut at, mut line, mut row_line) = (0, 1, 1);
    while at <= bytes.len() {
        let start = past_padding(at);
        if let Some(close) = closing_quote(bytes, start).filter(|close| ends_cell(past_padding(close + 1))) {
            let cell = &text[start + 1..close];
            if cell.bytes().any(|byte| byte == b'"' || byte == b'\n') {
                line += cell.matches('\n').count();
                grid.push(unescaped(&cell.replace("\"\"", "\"")));
            } else {
                grid.push(unescaped(cell));
            }
            at = past_padding(close + 1);
        } else {
            at = start;
            while !ends_cell(at) {
                at += 1;
            }
            grid.push(unescaped(trimmed(&text[start..at])));
        }
        if bytes.get(at) != Some(&delimiter) {
            grid.end_row(row_line);
            line += 1;
            row_line = line;
        }
        at += 1;
    }
    grid
}

/// As `str::trim`, which is slow when built for size, and also without invisible marks.
pub(super) fn trimmed(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => cell.trim_matches(is_blank),
    }
}

pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}')
}

fn closing_quote(bytes: &[u8], open: usize) -> Option<usize> {
    if bytes.get(open) != Some(&b'"') {
        return None;
    }
    let mut at = open + 1;
    loop {
        match (*bytes.get(at)?, bytes.get(at + 1)) {
            (b'"', Some(b'"')) => at += 2,
            (b'"', _) => return Some(at),
            _ => at += 1,
        }
    }
}

/// Whether a spreadsheet would take this text for a formula, or swallow its first letter.
pub(crate) fn needs_apostrophe(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\'']) || text.starts_with(char::is_whitespace)
}

fn unescaped(cell: &str) -> &str {
    if cell.as_bytes().first() == Some(&b'\'') && needs_apostrophe(&cell[1..]) { &cell[1..] } else { cell }
}
