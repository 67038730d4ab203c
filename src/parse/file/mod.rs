//! Files that are no plain text: which kind one is, and which of its sheets to read.

pub(crate) mod decoded;
pub(super) mod notebook;
#[cfg(test)]
mod tests;
pub(super) mod unknown_cells;

pub(crate) use notebook::picture as notebook_picture;

use std::rc::Rc;

use super::doubt::{Doubt, OpenDoubt};
use super::progress::Progress;
use super::text::{Span, line_end};
use super::{Choices, Orientation, ParseOutcome, question, words};
use crate::Error;
use crate::model::error::ErrorKind;
use decoded::{Fault, MAX_CELLS, MAX_SHEET_TEXT, MAX_UNPACKED, SheetFacts};

/// In bytes. So much of a sheet shows whether it can be read.
const OPENING: usize = 60_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    Text,
    Gzip,
    /// It is decoded by `unconfuse.<name>.js`.
    Binary(&'static str),
}

#[derive(Debug, Clone)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) text: Rc<String>,
    pub(crate) about: Rc<SheetFacts>,
}

impl FileKind {
    /// From its first eight bytes, whatever its name says.
    pub(crate) fn from_opening(bytes: &[u8]) -> Self {
        match bytes {
            [0x1F, 0x8B, ..] => Self::Gzip,
            [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] | [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => {
                Self::Binary("xlsx")
            }
            // A text may begin with the same four letters.
            [b'P', b'A', b'R', b'1' | b'E', rest @ ..]
                if rest.iter().any(|byte| *byte < b'\t' || (14..32).contains(byte) || *byte > 127) =>
            {
                Self::Binary("parquet")
            }
            _ => Self::Text,
        }
    }

    /// Of a Parquet file only some columns are read, so its decoder checks their size.
    pub(crate) fn check_size(self, bytes: f64) -> Result<(), Error> {
        match self {
            Self::Text => super::check_text_size(bytes as usize),
            Self::Binary("parquet") => Ok(()),
            _ => {
                if bytes > MAX_UNPACKED as f64 {
                    Err(refusal(Fault::TooLarge, ""))
                } else {
                    Ok(())
                }
            }
        }
    }
}

impl Sheet {
    /// How it is first read.
    pub(crate) fn choices(&self) -> Choices {
        Choices { sheet: Some(self.about.clone()), ..Choices::default() }
    }
}

/// `answer` is what the decoder of this name gave.
pub(crate) fn sheets(answer: &[u8], decoder: &str) -> Result<Vec<Sheet>, Error> {
    let sheets = decoded::from_bytes(answer).map_err(|fault| refusal(fault, decoder))?;
    Ok(sheets.into_iter().map(|it| Sheet { name: it.name, text: it.text.into(), about: it.about.into() }).collect())
}

pub(crate) fn refusal(fault: Fault, decoder: &str) -> Error {
    let cause = match fault {
        Fault::Damaged => message!(file_damaged).into(),
        Fault::Encrypted => message!(file_encrypted).into(),
        Fault::TooLarge => {
            message!(file_too_large, unpacked = MAX_UNPACKED >> 20, cells = MAX_CELLS, text = MAX_SHEET_TEXT >> 20)
        }
        Fault::Compression => message!(file_codec).into(),
        Fault::Empty => message!(file_empty).into(),
        Fault::OtherZip => message!(file_other_zip).into(),
        Fault::Pickled => message!(file_pickled).into(),
        Fault::OneList => message!(file_one_list).into(),
        Fault::NoDecoder => message!(part_missing, file = format!("unconfuse.{decoder}.js")),
    };
    Error::new(ErrorKind::UnreadableFile, cause)
}

/// Reads the sheet that most likely holds the matrix. A hidden one is read only if all are hidden.
pub(super) async fn read_best(sheets: &[Sheet], progress: &Progress) -> ParseOutcome {
    let has_visible = sheets.iter().any(|sheet| !sheet.about.is_hidden);
    let offered: Vec<&Sheet> = sheets.iter().filter(|sheet| !sheet.about.is_hidden || !has_visible).collect();
    let mut best = (0.0, offered[0]);
    for &sheet in offered.iter().filter(|_| offered.len() > 1) {
        let score = score(sheet).await;
        best = if score > best.0 { (score, sheet) } else { best };
        progress.pause_here().await;
    }
    let mut outcome = Box::pin(question::read_or_ask(&best.1.text, best.1.choices(), progress)).await;
    outcome.trace.text.get_or_insert_with(|| best.1.text.clone());
    outcome
}

/// A matrix that says what its axes are comes before one that does not, and that before a question. Among equals,
/// the sheet of the training set comes last, and otherwise the larger comes first.
async fn score(sheet: &Sheet) -> f64 {
    let opening = &sheet.text[..line_end(&sheet.text, sheet.text.floor_char_boundary(OPENING))];
    let attempt = super::attempt(opening, &sheet.choices(), &Progress::default()).await;
    let is_sure = attempt.open.iter().all(|open| open.doubt == Doubt::HiddenRows) && attempt.suspicions.is_empty();
    let rank = match &attempt.outcome.result {
        Ok(reading) if reading.orientation == Orientation::Stated && is_sure => 4,
        // A matrix of uncalculated formulas must be refused, even if another sheet has a square of numbers.
        Err(error) if error.kind == ErrorKind::UnknownCell && attempt.outcome.trace.extent.len() > 0 => 3,
        Ok(_) if is_sure => 2,
        Ok(_) => 1,
        Err(_) => u8::from(attempt.outcome.trace.is_question || opening.len() + 1 < sheet.text.len()),
    };
    let is_training = words::any_in(&words::words(&sheet.name), "train training");
    f64::from(rank) + if is_training { 0.0 } else { 0.5 } + sheet.text.len() as f64 / (4 * MAX_SHEET_TEXT) as f64
}

/// The sheet with spaces in place of what is not to be read, if there is any such thing.
pub(super) fn cleaned(text: &str, about: &SheetFacts, choices: &Choices) -> Option<String> {
    let mut erased = if about.has_unknown_cells { unknown_cells::in_margins(text) } else { Vec::new() };
    if choices.answers.get(Doubt::HiddenRows) != Some(1) {
        erased.extend(hidden_lines(text, about));
    }
    let mut bytes = (!erased.is_empty()).then(|| text.as_bytes().to_vec())?;
    erased.iter().for_each(|span| bytes[span.start..span.end].fill(b' '));
    String::from_utf8(bytes).ok()
}

/// The text for the edit box, without the hidden rows that the user left out. An edited text is read as a plain
/// paste, which would count them.
pub(crate) fn for_editing(text: &str, choices: &Choices) -> String {
    let sheet = choices.sheet.as_ref().filter(|_| choices.answers.get(Doubt::HiddenRows) == Some(0));
    let hidden = sheet.map(|about| hidden_lines(text, about)).unwrap_or_default();
    text.split_inclusive('\n')
        .filter(|line| hidden.binary_search_by_key(&Span::locate(line, text).start, |span| span.start).is_err())
        .collect()
}

/// The hidden rows that are not empty.
fn hidden_lines(text: &str, about: &SheetFacts) -> Vec<Span> {
    let (mut lines, mut row, mut start) = (Vec::new(), 0, 0);
    for &hidden in &about.hidden_rows {
        while row < hidden && start < text.len() {
            (row, start) = (row + 1, line_end(text, start) + 1);
        }
        if start < text.len() {
            lines.extend(Some(Span::new(start, line_end(text, start))).filter(|line| line.len() > 0));
        }
    }
    lines
}

/// Whether the rows that a filter hides are to be counted.
pub(super) fn doubt_about_hidden_rows(text: &str, about: &SheetFacts) -> Option<OpenDoubt> {
    let rows = Some(hidden_lines(text, about).len()).filter(|&rows| rows > 0)?;
    let options = vec![message!(answer_visible_rows, rows), message!(answer_all_rows).into()];
    Some(OpenDoubt::new(Doubt::HiddenRows, message!(ask_hidden_rows), options))
}
