//! Splits ruled, Markdown and LaTeX tables into cells of plain text.

use super::grid::{Grid, Separator};
use super::split::trimmed;

/// LaTeX's names for the letters that a backslash alone does not escape.
pub(crate) const LATEX_LETTERS: [(char, &str); 8] = [
    ('\\', "textbackslash"),
    ('~', "textasciitilde"),
    ('^', "textasciicircum"),
    ('<', "textless"),
    ('>', "textgreater"),
    ('|', "textbar"),
    ('\'', "textquotesingle"),
    ('`', "textasciigrave"),
];

/// Keeps a short text from making a huge grid.
const MOST_SPANNED: usize = 64;

pub(super) fn is_bar(letter: char) -> bool {
    matches!(letter, '|' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether a line only draws: `+---+`, `|:--|`, `╞══╡`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_box = |letter: char| ('\u{2500}'..='\u{257F}').contains(&letter);
    line.chars().all(|letter| is_box(letter) || "-=+|:_~ \t\r".contains(letter))
        && (["--", "==", "__", ":-", "-:", "|-|"].iter().any(|dashes| line.contains(dashes))
            || line.chars().any(|letter| is_box(letter) && !is_bar(letter)))
}

pub(super) fn ruled(text: &str) -> Grid {
    let mut grid = Grid::new(Separator::Bar);
    // A table without a frame starts its header with a bar only where the corner is empty.
    let mut barred = text.lines().filter(|line| line.contains(is_bar) && !is_rule(line));
    let framed = barred
        .all(|line| line.trim_start().starts_with(is_bar) || !line.contains(|c: char| c.is_ascii_digit()))
        && text.lines().any(|line| line.trim_start().starts_with(is_bar) && line.trim_end().ends_with(is_bar));
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !is_rule(line)) {
        let line = line.trim();
        let line = if framed { line.strip_prefix(is_bar).unwrap_or(line) } else { line };
        let (mut start, mut escaped) = (0, false);
        for (at, letter) in line.char_indices() {
            if is_bar(letter) && !escaped {
                push_markdown(&mut grid, &line[start..at]);
                start = at + letter.len_utf8();
            }
            escaped = letter == '\\' && !escaped;
        }
        if start < line.len() || !framed {
            push_markdown(&mut grid, &line[start..]);
        }
        grid.end_row(index + 1);
    }
    grid
}

fn push_markdown(grid: &mut Grid, cell: &str) {
    let mut rest = trimmed(cell);
    if !rest.contains(['*', '`', '\\', '&', '"']) {
        return grid.push(rest);
    }
    for mark in ["**", "*", "`", "\""] {
        let inner = rest.strip_prefix(mark).and_then(|inner| inner.strip_suffix(mark));
        rest = inner.filter(|inner| !inner.is_empty()).unwrap_or(rest);
    }
    let mut plain = String::new();
    while let Some(first) = rest.chars().next() {
        let (letter, length) = match rest.as_bytes() {
            [b'\\', next, ..] if next.is_ascii_punctuation() || *next > 127 && rest[1..].starts_with(is_bar) => {
                rest[1..].chars().next().map_or((first, 1), |next| (next, 1 + next.len_utf8()))
            }
            [b'&', ..] => entity(rest).unwrap_or((first, 1)),
            _ => (first, first.len_utf8()),
        };
        plain.push(letter);
        rest = &rest[length..];
    }
    grid.push(&plain);
}

/// The letter that an HTML entity at the start of `text` stands for, and the entity's length.
fn entity(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(10).position(|byte| byte == b';')?;
    let letter = match &text[1..end] {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        code => char::from_u32(code.strip_prefix('#')?.parse().ok()?)?,
    };
    Some((letter, end + 1))
}

pub(super) fn latex(text: &str) -> Grid {
    let mut grid = Grid::new(Separator::Ampersand);
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim_start().starts_with('%')) {
        let (mut start, mut escaped, mut cells) = (0, false, 0);
        for (at, letter) in line.char_indices() {
            let ends_row = letter == '\\' && escaped;
            if ends_row || (letter == '&' && !escaped) {
                push_latex(&mut grid, &line[start..at - usize::from(ends_row)]);
                (start, cells) = (at + 1, cells + 1);
            }
            if ends_row {
                grid.end_row(index + 1);
                cells = 0;
            }
            escaped = letter == '\\' && !escaped;
        }
        if cells > 0 {
            push_latex(&mut grid, &line[start..]);
            grid.end_row(index + 1);
        }
    }
    grid
}

/// Pushes the text of a cell, and an empty cell for each further column that it spans.
fn push_latex(grid: &mut Grid, cell: &str) {
    // Spaces that were asked for by a command are part of the name; others at its ends are padding.
    let (mut plain, mut kept, mut span) = (String::new(), 0, 1);
    let mut rest = cell;
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        match letter {
            '\\' => command(&mut rest, &mut plain, &mut span),
            '{' | '}' | '$' => continue,
            _ if letter == '~' || letter.is_whitespace() => {
                plain.extend((!plain.is_empty()).then_some(' '));
                continue;
            }
            _ => plain.push(letter),
        }
        kept = plain.len();
    }
    grid.push(&plain[..kept]);
    for _ in 1..span {
        grid.push("");
    }
}

/// Reads the command at the start of `rest`. The arguments that are not text are skipped.
fn command(rest: &mut &str, plain: &mut String, span: &mut usize) {
    let (name, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    *rest = after;
    match name {
        "" => {
            let mut letters = rest.chars();
            plain.extend(letters.next());
            *rest = letters.as_str();
        }
        "symbol" => plain.extend(argument(rest).parse().ok().and_then(char::from_u32)),
        "backslash" => plain.push('\\'),
        "multicolumn" => {
            *span = argument(rest).parse().unwrap_or(1).min(MOST_SPANNED);
            argument(rest);
        }
        "begin" => {
            if !argument(rest).ends_with("matrix") {
                argument(rest);
            }
        }
        "multirow" => {
            argument(rest);
            argument(rest);
        }
        "diagbox" | "backslashbox" => {
            plain.push_str(argument(rest));
            plain.push('\\');
        }
        "cline" | "cmidrule" | "cellcolor" | "rowcolor" | "color" | "textcolor" | "rotatebox" | "end" => {
            argument(rest);
        }
        _ => {
            plain.extend(LATEX_LETTERS.iter().find(|(_, known)| *known == name).map(|(letter, _)| *letter));
            *rest = rest.trim_start();
        }
    }
}

/// Takes the next `{…}`, past any options in brackets.
fn argument<'a>(rest: &mut &'a str) -> &'a str {
    let (open, mut depth) = (rest.find('{').unwrap_or(rest.len()), 0);
    for (at, byte) in rest.bytes().enumerate().skip(open) {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        if depth == 0 {
            let inner = &rest[open + 1..at];
            *rest = &rest[at + 1..];
            return inner;
        }
    }
    *rest = "";
    ""
}
