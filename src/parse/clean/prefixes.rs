//! Finds what a logger, a comment or a quotation puts before each line.

use crate::model::number::is_digits;
use crate::parse::text::Span;
use crate::parse::words::is_in;

const MARKS: [&str; 10] = ["#>", "###", "##", "#'", "#", "///", "//", ">", "%", "INFO"];
const LEVELS: &str = "INFO DEBUG WARN WARNING ERROR TRACE NOTICE info debug stdout stderr";
const MONTHS: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
const MAX_LENGTH: usize = 160;

/// How many bytes of each line are prefix.
pub(crate) fn lengths(lines: &[&str]) -> Vec<usize> {
    let mut lengths = indents(lines).or_else(|| line_numbers(lines)).unwrap_or_else(|| vec![0; lines.len()]);
    // One kind may stand inside another, as a logger's stamp does after a container's name.
    for _ in 0..3 {
        let rests: Vec<&str> = lines.iter().zip(&lengths).map(|(line, &length)| &line[length..]).collect();
        let of_names = marks_in_names(&rests);
        let found: Vec<usize> =
            (0..rests.len()).map(|index| stamp(rests[index]).max(shared(&rests, index, &of_names))).collect();
        if found.iter().all(|&length| length == 0) {
            break;
        }
        lengths.iter_mut().zip(found).for_each(|(length, more)| *length += more);
    }
    lengths
}

fn filled<'a>(lines: &'a [&str]) -> impl Iterator<Item = &'a str> {
    lines.iter().copied().filter(|line| !line.trim_start().is_empty())
}

/// The tabs that every line starts with, as in a page's source. They are no empty cells.
fn indents(lines: &[&str]) -> Option<Vec<usize>> {
    let tabs = |line: &str| line.bytes().take_while(|&byte| byte == b'\t').count();
    let least = filled(lines).map(tabs).min().filter(|&least| least > 0)?;
    Some(lines.iter().map(|line| tabs(line).min(least)).collect())
}

/// The numbers that an editor or `cat -n` puts before every line, the first with its words too.
fn line_numbers(lines: &[&str]) -> Option<Vec<usize>> {
    let numbered = |line: &str| {
        let rest = line.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number: usize = line[..line.len() - rest.len()].trim_start().parse().ok()?;
        (rest.is_empty() || rest.starts_with([' ', '\t', '\r']))
            .then(|| (number, line.len() - rest.len() + usize::from(rest.starts_with('\t'))))
    };
    let found: Vec<(usize, usize)> = filled(lines).map(numbered).collect::<Option<_>>()?;
    let has_more_than_rows = lines.iter().any(|line| line.contains('['))
        || filled(lines).next()?.split_whitespace().skip(1).all(|word| !is_digits(word));
    let are_in_order = found.len() > 2 && found.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
    (are_in_order && has_more_than_rows)
        .then(|| lines.iter().map(|line| numbered(line).map_or(0, |(_, length)| length)).collect())
}

/// The marks that also start a cell inside a line, as in `<= 50K,> 50K`.
fn marks_in_names(lines: &[&str]) -> Vec<&'static str> {
    let starts_cell = |line: &str, mark: &str| {
        let is_cell = |(at, _): (usize, &str)| {
            let (before, after) = (&line[..at], &line[at + mark.len()..]);
            let follows_cell = before.trim_end_matches(' ').ends_with([',', ';', '\t'])
                || before.contains(char::is_alphanumeric) && (before.ends_with("| ") || before.ends_with("  "));
            follows_cell
                && after.strip_prefix(' ').is_some_and(|name| name.starts_with(|letter: char| letter.is_ascii_digit()))
                && !before.contains(']')
        };
        line.len() < 2_000 && line.match_indices(mark).any(is_cell)
    };
    let are_levels_classes = filled(lines).take(50).any(|line| {
        line[..line.floor_char_boundary(MAX_LENGTH)]
            .split_whitespace()
            .take(2)
            .filter(|word| is_in(LEVELS, word))
            .count()
            == 2
    });
    let signs = [">", "#"].into_iter().filter(|mark| filled(lines).take(50).any(|line| starts_cell(line, mark)));
    signs.chain(are_levels_classes.then_some("INFO")).collect()
}

/// A mark that counts only where a neighbouring line has it too, since a class may be called `#`.
fn shared(lines: &[&str], index: usize, of_names: &[&str]) -> usize {
    let Some((own, length)) = mark(lines[index]).filter(|(own, _)| !of_names.contains(own)) else { return 0 };
    // A time may differ from line to line.
    let is_same = |mark: &str| {
        mark == own
            || own.contains(':')
                && mark
                    .chars()
                    .filter(|letter| !letter.is_ascii_digit())
                    .eq(own.chars().filter(|letter| !letter.is_ascii_digit()))
    };
    let has_it = |other: usize| lines.get(other).and_then(|line| mark(line)).is_some_and(|(mark, _)| is_same(mark));
    // In `cat | dog` the word before the bar is a label, and no prefix, even if the next line begins with it too.
    let is_label = || {
        lines[index][..length].ends_with('|')
            && !is_service(own)
            && lines
                .iter()
                .take(200)
                .any(|line| line.contains('|') && mark(line).is_none_or(|(mark, _)| !is_service(mark)))
    };
    if (has_it(index.wrapping_sub(1)) || has_it(index + 1)) && !is_label() { length } else { 0 }
}

/// `web-1`, as containers are named.
fn is_service(name: &str) -> bool {
    name.rsplit_once(['-', '_']).is_some_and(|(_, number)| is_digits(number))
}

/// A comment's or a quotation's mark, a tag in brackets, or a name before a bar, and where it ends.
fn mark(line: &str) -> Option<(&str, usize)> {
    let rest = line.trim_start_matches([' ', '\t', '\u{FEFF}']);
    let indent = line.len() - rest.len();
    let ends_here = |after: &str| after.is_empty() || after.starts_with([' ', '\r', '\u{A0}']);
    let is_mark = |mark: &str| {
        rest.strip_prefix(mark).is_some_and(|after| {
            ends_here(after)
                || mark != "%" && after.starts_with(['[', '|'])
                || mark == "#" && !after.contains(['#', ','])
        })
    };
    if let Some(mark) = MARKS.into_iter().find(|mark| is_mark(mark)) {
        return Some((mark, indent + mark.len()));
    }
    // `(train pid=4312)`, or a chat's `[01/03/31, 12:01] Ana:`.
    let is_tag = |tag: &&str| {
        tag.len() < 60
            && (tag.contains(char::is_alphabetic) || tag.contains(':'))
            && !tag.contains(['"', '\''])
            && (!tag.contains(',') || tag.contains(':'))
    };
    if let Some((tag, after)) = rest
        .strip_prefix(['(', '['])
        .and_then(|inner| inner.split_once([')', ']']))
        .filter(|(tag, after)| is_tag(tag) && ends_here(after))
    {
        let speaker = after.trim_start().split_once(": ").filter(|(name, _)| {
            tag.contains(':') && name.len() < 30 && name.chars().all(|letter| letter.is_alphabetic() || letter == ' ')
        });
        let length = line.len() - speaker.filter(|_| !is_time(tag)).map_or(after.len(), |(_, said)| said.len() + 1);
        return Some((&line[indent..length], length));
    }
    let (name, after) = rest.split_at(rest.bytes().take(40).position(|byte| byte == b' ')?);
    let after = after.trim_start_matches(' ').strip_prefix('|').filter(|after| ends_here(after))?;
    name.starts_with(char::is_alphabetic).then_some((name, line.len() - after.len()))
}

/// A logger's stamp: a time, a level or both, with the names of the logger and the file.
fn stamp(line: &str) -> usize {
    let head = &line[..line.floor_char_boundary(MAX_LENGTH)];
    let tokens = head.split([' ', '\r']).filter(|token| !token.is_empty());
    // A stamp has a time or a level, and so a colon, a bracket or a bar.
    if !head.as_bytes().iter().any(|byte| matches!(byte, b':' | b'[' | b']' | b'(' | b')' | b'|')) {
        return 0;
    }
    let tokens: Vec<&str> = tokens.take(16).collect();
    let bare = |token: &'_ str| token.trim_matches(['[', ']', '(', ')', ':', '|']).to_owned();
    let level = tokens.iter().position(|token| is_in(LEVELS, &bare(token)));
    // The bar in "12:00:01 | INFO | text" is the stamp's, and the one in "12:00:01 INFO | cat | dog |" a table's.
    let has_bars = level.is_some_and(|level| tokens[..level].contains(&"|"));
    let (mut end, mut is_stamp, mut last_end) = (0, false, 0);
    for (index, &token) in tokens.iter().enumerate() {
        let Span { start, end: token_end } = Span::locate(token, head);
        if let Some(length) = joined_level(token) {
            return start + length;
        }
        let (inner, next) = (bare(token), tokens.get(index + 1).copied().unwrap_or(""));
        let is_joint = |token: &str| matches!(token, "-" | "::" | ":" | "]") || token == "|" && has_bars;
        let follows_joint = index > 0 && is_joint(tokens[index - 1]);
        let is_sure = is_time(&inner) || level == Some(index) && (is_stamp || index == 0 && inner != token);
        let is_close = start == last_end + 1 || has_bars;
        let is_logger = level.is_some_and(|level| index < level)
            || follows_joint && next == "-" && token.contains(char::is_alphabetic);
        let is_process = is_digits(token) && is_source(next) || is_syslog_tag(token) || is_syslog_tag(next);
        let goes_on = is_stamp
            && (is_process || is_close && (is_joint(token) && !follows_joint || is_source(token) || is_logger));
        if !(is_sure
            || goes_on
            || !is_stamp && (is_date(&inner) || is_in(MONTHS, token) || is_digits(token) && index == 1))
        {
            break;
        }
        is_stamp |= is_sure;
        (end, last_end) = (if is_stamp { token_end } else { 0 }, token_end);
    }
    end
}

/// Python's own `INFO:root:`, which no space parts from the message.
fn joined_level(token: &str) -> Option<usize> {
    let mut parts = token.splitn(3, ':');
    let (level, name) = (parts.next()?, parts.next()?);
    (is_in(LEVELS, level) && parts.next().is_some()).then_some(level.len() + name.len() + 2)
}

fn is_time(token: &str) -> bool {
    let has_clock =
        token.as_bytes().windows(5).any(|part| matches!(part, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9', b':']));
    let (_, seconds) = token.rsplit_once(':').unwrap_or_default();
    has_clock
        && token.bytes().all(|byte| byte.is_ascii_digit() || b":.,-+/TZ".contains(&byte))
        && seconds.matches([',', '.']).count() < 2
}

/// `2024-03-02`, `03/02`, or glog's `I0302`.
fn is_date(token: &str) -> bool {
    let is_glog = token.len() == 5 && token.strip_prefix(['I', 'W', 'E']).is_some_and(is_digits);
    is_glog || token.len() > 4 && token.contains(['-', '/']) && token.split(['-', '/']).all(is_digits)
}

/// `app[311]:`.
fn is_syslog_tag(token: &str) -> bool {
    token
        .strip_suffix("]:")
        .and_then(|rest| rest.split_once('['))
        .is_some_and(|(name, id)| !name.is_empty() && is_digits(id))
}

/// `[main]`, `train.py:42]`, `__main__:`.
fn is_source(token: &str) -> bool {
    let is_bracketed =
        token.starts_with('[') && token.trim_end_matches(':').ends_with(']') && token.contains(char::is_alphabetic);
    let names_code = token.contains("__") || token.contains(".py") || token.ends_with(':') && token.contains('.');
    is_bracketed && !token.contains(',') || names_code && token.contains(char::is_alphabetic) && !token.contains('[')
}
