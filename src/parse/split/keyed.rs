//! Rows out of lines that name each of their values, as a loop prints them: `True: cat | Pred: dog`.

use super::{Lines, RowReader};
use crate::parse::text::{RawCell, trimmed};

pub(crate) struct Keyed<'a> {
    pub(crate) lines: Lines<'a>,
    /// Each with its colon or equals sign.
    pub(crate) keys: Vec<String>,
}

impl<'a> RowReader<'a> for Keyed<'a> {
    /// A line that lacks a key is other output, and gives a blank row.
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool {
        let Some(line) = self.lines.next() else { return false };
        let value = |key: &String| {
            // `target:` is also the end of `pred_target:`.
            let is_own = |&end: &usize| {
                !self.keys.iter().any(|other| other.len() > key.len() && line[..end].ends_with(other.as_str()))
            };
            let rest =
                line[line.match_indices(key.as_str()).map(|(at, _)| at + key.len()).find(is_own)?..].trim_start();
            let ends = self.keys.iter().map(String::as_str).chain([",", "|", ";", "\t", "  ", " (", " - ", " ->"]);
            let value = &rest[..ends.filter_map(|end| rest.find(end)).min().unwrap_or(rest.len())];
            // The last word before another sign is that one's key.
            let value = value
                .split_once([':', '='])
                .and_then(|(before, _)| before.trim_end().rsplit_once(' '))
                .map_or(value, |(own, _)| own);
            Some(RawCell::slice(trimmed(value).trim_matches(['"', '\'', '[', ']']), self.lines.text))
        };
        row.extend(self.keys.iter().map(value).collect::<Option<Vec<_>>>().unwrap_or_default());
        true
    }
}
