//! Turns away what is not text, and names the cause when a text holds no matrix.

use std::borrow::Cow;

use super::Note;
use crate::Error;

pub(crate) const LARGEST_TEXT: usize = 64 * 1024 * 1024;
/// How much of a text is looked at to tell what kind of file it was.
const OPENING: usize = 1024;

pub(crate) fn check_text_size(bytes: usize) -> Result<(), Error> {
    if bytes > LARGEST_TEXT {
        return Err(Error::new("too-large", "The text is larger than 64 MB, which is the limit."));
    }
    Ok(())
}

/// The text without a byte-order mark, and with lines that end in a line feed.
pub(super) fn plain_text(text: &str) -> Result<Cow<'_, str>, Error> {
    check_text_size(text.len())?;
    let text = text.trim_start_matches('\u{FEFF}');
    check_is_text(text)?;
    if text.trim().is_empty() {
        return Err(Error::new("empty", "There is nothing to read: the text is empty."));
    }
    if text.contains("\x1B[") {
        return Ok(without_colours(text).into());
    }
    Ok(if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() })
}

/// A log file keeps the codes that colour a terminal's text.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1B[");
    let first = pieces.next();
    first
        .into_iter()
        .chain(pieces.map(|piece| piece.split_once(char::is_alphabetic).map_or("", |(_, rest)| rest)))
        .collect()
}

fn check_is_text(text: &str) -> Result<(), Error> {
    let opening: Vec<char> = text.chars().take(OPENING).collect();
    let nuls = opening.iter().filter(|&&letter| letter == '\0').count();
    let signed =
        ["PK\x03\x04", "%PDF-", "\u{FFFD}PNG", "GIF87a", "GIF89a", "{\\rtf"].iter().any(|s| text.starts_with(s));
    if !signed && nuls * 4 > opening.len() && !opening.windows(2).any(|pair| pair == ['\0', '\0']) {
        return Err(Error::new("not-utf-8", "This text was saved as UTF-16. Save it as UTF-8, or copy and paste it."));
    }
    if signed || nuls > 0 {
        return Err(Error::new(
            "not-text",
            "This is a workbook, a document or an image, not text. Copy the cells and paste them instead.",
        ));
    }
    Ok(())
}

pub(super) fn encoding_note(text: &str) -> Option<Note> {
    text.contains('\u{FFFD}')
        .then(|| Note::warning("not-utf-8", "Some letters were lost (\u{FFFD}). Save the file as UTF-8 to keep them."))
}

pub(super) fn no_matrix(text: &str) -> Error {
    let opening = text.chars().take(OPENING).collect::<String>().to_ascii_lowercase();
    if opening.contains("precision") && opening.contains("recall") {
        return scores_only();
    }
    Error::new(
        "no-matrix",
        "No matrix or list of labels was found. Paste a table of counts, two columns of labels, or TP, FP, FN and TN.",
    )
}

pub(super) fn scores_only() -> Error {
    Error::new(
        "report",
        "This is a report of scores, which does not hold the counts. Paste the confusion matrix itself.",
    )
}

/// Whether a cell stands for others that the printer left out.
pub(super) fn is_ellipsis(cell: &str) -> bool {
    matches!(cell, "..." | ".." | "…" | "⋮" | "⋯")
}

pub(super) fn truncated(line: usize) -> Error {
    let message =
        "Part of the data was left out (…) when it was printed. Print it in full, with .tolist() or .to_csv().";
    Error::new("truncated", message).on_line(line)
}
