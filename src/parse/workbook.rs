//! The sheets of a workbook or a Parquet file, which `static/js/files/` has turned into CSV.

use std::rc::Rc;

use super::text::line_end;
use super::{Choices, MAX_TEXT, read_as};
use crate::Error;
use crate::model::error::ErrorKind;

/// In bytes. So much of a sheet shows whether it can be read.
const OPENING: usize = 100_000;
/// As `static/js/files/table.js` has them.
const BETWEEN: char = '\0';
const MAX_UNPACKED: usize = 128;
const MAX_CELLS: usize = 20_000_000;

#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) text: Rc<String>,
}

/// The part that reads a file of this name, if it is no text.
pub(crate) fn part_for(file_name: &str) -> Option<&'static str> {
    match file_name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
        "xlsx" | "xlsm" | "xls" => Some("xlsx"),
        "parquet" | "pq" => Some("parquet"),
        _ => None,
    }
}

/// The sheets, and the one to open. `answer` is the name of a fault, or each sheet's name and text.
pub(crate) fn sheets(answer: &str, part: &str) -> Result<(Vec<Sheet>, usize), Error> {
    let pieces: Vec<&str> = answer.split(BETWEEN).collect();
    let cause = match pieces[0] {
        "" if pieces.len() > 1 => {
            let sheet = |pair: &[&str]| Sheet { name: pair[0].into(), text: Rc::new(pair[1].into()) };
            let sheets: Vec<Sheet> = pieces[1..].chunks_exact(2).map(sheet).collect();
            let best = crate::util::order::ranked(sheets.len(), &|it| {
                if sheets.len() > 1 { -score(&sheets[it].text) } else { 0.0 }
            });
            return Ok((sheets, best[0]));
        }
        "" => message!(workbook_empty).into(),
        "missing" => message!(part_missing, file = format!("unconfuse.{part}.js")),
        "locked" if part == "xlsx" => message!(workbook_locked).into(),
        "locked" => message!(file_encrypted).into(),
        "codec" => message!(file_codec).into(),
        "large" => message!(file_too_large, unpacked = MAX_UNPACKED, cells = MAX_CELLS, text = MAX_TEXT >> 20),
        _ => message!(file_damaged).into(),
    };
    Err(Error::new(ErrorKind::UnreadableFile, cause))
}

/// A matrix that says what its axes are comes before one that does not, and that before a question. Then the larger.
fn score(text: &str) -> f64 {
    let outcome = read_as(&text[..line_end(text, text.floor_char_boundary(OPENING))], Choices::default());
    let rank = match &outcome.result {
        Ok(reading) if reading.orientation == super::Orientation::Stated => 3,
        Ok(_) => 2,
        Err(_) => u8::from(outcome.trace.is_question),
    };
    f64::from(rank) + text.len() as f64 / MAX_TEXT as f64
}
