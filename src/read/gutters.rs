//! Cuts a printed frame of labels into columns at the gutters that all of its lines leave blank.

use std::ops::Range;

use super::grid::Grid;
use super::markup::is_rule;
use super::number::is_digits;
use super::words::{self, Role};

/// Wider lines are no printed frame.
const WIDEST: usize = 2_000;

/// How many columns of a terminal a letter takes. Unless `wide`, each counts as one, as some tools have it.
pub(super) fn letter_width(letter: char, wide: bool) -> usize {
    match u32::from(letter) {
        _ if !wide => 1,
        0x300..=0x36F | 0x200B..=0x200F | 0xFE00..=0xFE0F => 0,
        0x1100..=0x115F | 0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF | 0xFF00..=0xFF60 | 0x1F300..=0x3FFFF => {
            2
        }
        _ => 1,
    }
}

/// Whether some of these texts name the truth and others a prediction or a score.
pub(super) fn name_both_axes(texts: &[&str]) -> bool {
    let role = |text: &str| {
        if words::is_score(text) { Some(Role::Predicted) } else { words::role(text).or(words::faint_role(text)) }
    };
    let roles: Vec<Role> = texts.iter().take(100).filter_map(|text| role(text)).collect();
    roles.contains(&Role::Actual) && roles.contains(&Role::Predicted)
}

/// Pushes the frame whose header is `lines[header]`, and returns how many lines it takes.
pub(super) fn push_frame(grid: &mut Grid, lines: &[&str], header: usize) -> Option<usize> {
    let is_inside = |line: &&&str| !line.trim().is_empty() && !line.contains("dtype:") && !line.starts_with("# ");
    let frame = &lines[header..header + lines[header..].iter().take_while(is_inside).count()];
    if frame.len() < 3 || frame.iter().any(|line| line.len() > WIDEST || line.contains('\t')) {
        return None;
    }
    let is_ascii = frame.iter().all(|line| line.is_ascii());
    let cuts = [false, true].into_iter().take(if is_ascii { 1 } else { 2 }).map(|wide| (columns(frame, wide), wide));
    // Measured wrongly, columns run together or break into pieces that have no name.
    let fit = |(columns, wide): &(Vec<Range<usize>>, bool)| {
        let named = cut(frame[0], columns, *wide).iter().filter(|name| !name.is_empty()).count();
        (named, usize::MAX - columns.len())
    };
    let (columns, wide) = cuts.max_by_key(fit)?;
    if !name_both_axes(&cut(frame[0], &columns, wide)) {
        return None;
    }
    for (offset, line) in frame.iter().enumerate().filter(|(_, line)| !is_rule(line)) {
        grid.push_row(&cut(line, &columns, wide), header + offset + 1);
    }
    Some(frame.len())
}

/// The stretches of the screen that some line fills, joined where a name has a space in it.
fn columns(frame: &[&str], wide: bool) -> Vec<Range<usize>> {
    let mut filled = vec![false; WIDEST + 2];
    for line in frame.iter().filter(|line| !is_rule(line)) {
        let mut at = 0;
        for letter in line.chars() {
            let width = letter_width(letter, wide);
            if !letter.is_whitespace() {
                filled[at..at + width].fill(true);
            }
            at += width;
        }
    }
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for at in (0..filled.len()).filter(|&at| filled[at]) {
        match stretches.last_mut() {
            Some(last) if last.end == at => last.end += 1,
            _ => stretches.push(at..at + 1),
        }
    }
    let (names, last_row) = (cut(frame[0], &stretches, wide), cut(frame[frame.len() - 1], &stretches, wide));
    let touches_next =
        |index: usize| stretches.get(index + 1).is_some_and(|next| next.start == stretches[index].end + 1);
    let (mut columns, mut goes_on) = (Vec::<Range<usize>>::new(), false);
    for (index, stretch) in stretches.iter().enumerate() {
        let is_loose = names[index].is_empty() && !(index == 0 && is_digits(last_row[0].trim_end_matches(':')));
        // A word with no name over it goes with the name before it where no other name follows closely.
        let reaches_name =
            (index..stretches.len()).take_while(|&next| touches_next(next)).any(|next| !names[next + 1].is_empty());
        match columns.last_mut() {
            Some(last) if goes_on || is_loose && !reaches_name && touches_next(index - 1) => last.end = stretch.end,
            _ => columns.push(stretch.clone()),
        }
        goes_on = is_loose && reaches_name;
    }
    columns
}

fn cut<'a>(line: &'a str, columns: &[Range<usize>], wide: bool) -> Vec<&'a str> {
    let (mut letters, mut at) = (line.chars(), 0);
    let cell = |column: &Range<usize>| {
        let rest = letters.as_str();
        while at <= column.end
            && let Some(letter) = letters.next()
        {
            at += letter_width(letter, wide);
        }
        rest[..rest.len() - letters.as_str().len()].trim()
    };
    columns.iter().map(cell).collect()
}
