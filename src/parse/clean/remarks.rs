//! Finds the remarks after rows of counts, and the markup that came along with a copy.

use super::Eraser;
use crate::parse::text::Span;
use crate::parse::words;
use crate::parse::words::sense::PREDICTED;

const REMARK_MARKS: [&str; 9] = ["<-", "←", "->", "→", "=>", "⬅", "# ", "// ", "% "];
/// Longer lines are rows of a large matrix, which nobody remarks on.
const MAX_LENGTH: usize = 2_000;

pub(crate) fn erase_markup(line: &str, eraser: &mut Eraser) {
    if line.len() > MAX_LENGTH
        || !line.bytes().any(|byte| matches!(byte, 0x1B | 0xEF | b'"' | b'`' | b'\\' | b'&' | b'<'))
    {
        return;
    }
    for (at, _) in line.match_indices("\x1B[") {
        let length = line[at..].bytes().position(|byte| byte.is_ascii_alphabetic()).map_or(0, |last| last + 1);
        eraser.erase(&line[at..at + length]);
    }
    for markup in ["`", "&nbsp;", "<pre>", "</pre>", "<code>", "</code>"] {
        line.matches(markup).for_each(|found| eraser.erase(found));
    }
    if line.contains('［') || line.contains('］') {
        for (wide, narrow) in [("［", b'['), ("］", b']'), ("，", b',')] {
            for found in line.matches(wide) {
                eraser.replace(found, narrow);
            }
        }
    }
    // R prints a string after its index, and in quotes.
    if let Some((before, string)) = line.split_once("[1] \"")
        && let Some(inner) = string.trim_end().strip_suffix('"').filter(|inner| !inner.contains('"'))
    {
        eraser.erase(&line[before.len()..line.len() - string.len()]);
        eraser.erase(&string[inner.len()..]);
    }
    let content = line.trim();
    if content.starts_with("```") && !content.contains([' ', '[']) {
        eraser.erase(content);
    }
    if content.ends_with("<br>") {
        eraser.erase(&content[content.len() - 4..]);
    }
    // A notebook's file, or a string's repr, spells its line ends out.
    if (line.contains("\\n ") || line.contains("\\n\"")) && !line.contains(['&', '{']) {
        for found in line.matches("\\n") {
            eraser.erase(&found[..1]);
            eraser.fill(
                &found[1..],
                if content.trim_end_matches(',').ends_with("\\n\"") && line.matches("\\n").count() == 1 {
                    b' '
                } else {
                    b'\n'
                },
            );
        }
        if let Some(inner) = content.trim_end_matches(',').strip_prefix('"').and_then(|inner| inner.strip_suffix('"')) {
            eraser.erase(&content[..1]);
            eraser.erase(&content[1 + inner.len()..]);
        }
    }
}

/// Erases what follows a row: after its closing bracket or bar, or after a mark such as `<-`.
pub(crate) fn erase_remark(line: &str, eraser: &mut Eraser) {
    if line.len() > MAX_LENGTH {
        return;
    }
    // pandas ends a header that goes on in a later block with a backslash.
    if let Some(header) = line.trim_end().strip_suffix(" \\") {
        eraser.erase(&line[header.len()..]);
    }
    // An arrow after a header of numbers points out its title.
    let is_title = |&start: &usize| matches!(&words::words(&line[start..])[..], [word] | [word, _] if word.is(PREDICTED) || word.is_in("actual truth"));
    if let Some(start) =
        after_bracket(line).or_else(|| after_bar(line)).or_else(|| after_mark(line).filter(|start| !is_title(start)))
    {
        eraser.erase(&line[start..]);
    }
}

fn after_bracket(line: &str) -> Option<usize> {
    let row = line.trim_start().trim_start_matches("array(").trim_start_matches("tensor(");
    let is_of_row = |byte: &u8| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b',' | b'.' | b'[' | b']');
    let row = &row[..row.bytes().take_while(is_of_row).count()];
    let end = row
        .rfind(']')
        .filter(|_| row.starts_with('[') && row.trim_matches(['[', ']', ' ', ',']).contains([' ', ',']))?
        + 1;
    let start = Span::locate(row, line).start + end;
    let rest = line[start..].trim_start_matches(',');
    let is_code = rest.trim_start().starts_with(['[', ')', ']', '"', '\'', '{', '}', '|'])
        || rest.contains("dtype")
        || rest.contains("shape");
    (rest.starts_with([' ', '\t']) && rest.contains(char::is_alphabetic) && !is_code).then(|| line.len() - rest.len())
}

fn after_bar(line: &str) -> Option<usize> {
    let (row, rest) = line.rsplit_once('|').filter(|_| line.trim_start().starts_with('|'))?;
    let is_remark = rest.trim_start().starts_with(['(', '<', '←', '#', '-']) && rest.contains(char::is_alphabetic);
    is_remark.then_some(row.len() + 1)
}

fn after_mark(line: &str) -> Option<usize> {
    let follows_count = |&at: &usize| {
        let before = &line[..at];
        let is_percent = line[at..].starts_with('%') && !before.contains(['[', ';', '&']);
        let is_in_cell = before.contains(',') && !before.contains(", ");
        before.ends_with([' ', '\t'])
            && !is_in_cell
            && !is_percent
            && !line[at..].contains('|')
            && before.trim_end().ends_with(|letter: char| letter.is_ascii_digit() || "]),;|│".contains(letter))
            && line[at..].contains(char::is_alphabetic)
    };
    // A remark has a letter after the first count, which a line of counts has not.
    let first_gap = line.find(|letter: char| letter.is_ascii_digit() || "]),;|│".contains(letter))?;
    line.as_bytes()[first_gap..].iter().find(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())?;
    REMARK_MARKS.iter().filter_map(|mark| line.match_indices(mark).map(|(at, _)| at).find(follows_count)).min()
}
