//! Gives each sample the number that its row has in the file.

use super::columns::BLANK_ROW;
use crate::parse::file::decoded::Shape;
use crate::parse::progress::Progress;
use crate::parse::reading::Choices;
use crate::parse::split::{Dialect, RowSource};

/// The number of its line, where the text has a line for each row, and else its place in the list. `starts` says where
/// in the text each row starts. The tokens of one sentence share their start, and so their number.
pub(super) async fn numbers(
    starts: &[u32],
    source: &RowSource,
    text: &str,
    choices: &Choices,
    progress: &Progress,
) -> Vec<u32> {
    let has_lines = match source {
        _ if choices.sheet.as_ref().is_some_and(|sheet| sheet.shape == Shape::Columns) => false,
        RowSource::Lines(dialect, _) => !matches!(dialect, Dialect::Html | Dialect::Latex),
        RowSource::Gutters(..) | RowSource::Keyed(..) => true,
        // JSON Lines, unlike a list of records.
        RowSource::Records(_, span) => !text[..span.start].trim_end().ends_with('['),
        _ => false,
    };
    let (bytes, mut numbers) = (text.as_bytes(), vec![0; starts.len()]);
    let (mut at, mut line, mut number) = (0, 1, 0);
    for rows in Progress::strides(starts.len()) {
        let (mut row, numbers) = (rows.start, numbers.as_mut_slice());
        while row < rows.end {
            if has_lines && starts[row] != BLANK_ROW {
                while at < starts[row] as usize {
                    line += u32::from(bytes[at] == b'\n');
                    at += 1;
                }
                number = line;
            } else if row == 0 || starts[row] != starts[row - 1] || starts[row] == BLANK_ROW {
                number += 1;
            }
            numbers[row] = number;
            row += 1;
        }
        progress.pause_here().await;
    }
    numbers
}
