//! The first stage: turns away what is not text, and takes off what is not data.
//!
//! What is taken off becomes spaces, so every piece keeps its place in the text.

mod passages;
mod prefixes;
mod remarks;

use std::borrow::Cow;

use super::progress::Progress;
use super::text::Span;
use crate::Error;
use crate::model::error::ErrorKind;

pub(crate) use passages::{SHORT_TEXT, passages};

pub(crate) const MAX_TEXT: usize = 64 * 1024 * 1024;
/// How much of a text is looked at to tell what kind of file it was.
const OPENING: usize = 1024;
const EXPORT_OPENINGS: [&str; 4] = [
    "actual \\ predicted",
    "| actual \\\\ predicted",
    "actual \\textbackslash{} predicted",
    "{\"format\":\"unconfuse\"",
];

pub(crate) fn check_text_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_TEXT {
        return Err(Error::new(ErrorKind::TooLarge, message!(text_too_large)));
    }
    Ok(())
}

pub(crate) fn check_is_text(text: &str) -> Result<(), Error> {
    check_text_size(text.len())?;
    let opening: Vec<char> = text.chars().take(OPENING).collect();
    let nuls = opening.iter().filter(|&&letter| letter == '\0').count();
    let is_signed =
        ["PK\x03\x04", "%PDF-", "\u{FFFD}PNG", "GIF87a", "GIF89a", "{\\rtf"].iter().any(|s| text.starts_with(s));
    if !is_signed && nuls * 4 > opening.len() && !opening.windows(2).any(|pair| pair == ['\0', '\0']) {
        return Err(Error::new(ErrorKind::NotUtf8, message!(utf_16)));
    }
    if is_signed || nuls > 0 {
        return Err(Error::new(ErrorKind::NotText, message!(not_text)));
    }
    if text.trim_start_matches(super::text::is_blank).is_empty() {
        return Err(Error::new(ErrorKind::Empty, message!(text_empty)));
    }
    Ok(())
}

/// Whether a file that was decoded as UTF-8 is text in another encoding.
pub(crate) fn needs_encoding(decoded: &str) -> bool {
    check_is_text(decoded)
        .map_or_else(|error| error.kind == ErrorKind::NotUtf8, |()| !decoded.is_ascii() && decoded.contains('\u{FFFD}'))
}

/// The text with line feeds, where its lines end in carriage returns alone.
pub(crate) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if !text.contains('\n') && text.contains('\r') { text.replace('\r', "\n").into() } else { text.into() }
}

/// The text without its line prefixes, remarks and stray markup, if it has any in these passages.
pub(crate) async fn cleaned(text: &str, passages: &[Span], progress: &Progress) -> Option<String> {
    // In our own exports, whatever looks like markup is part of a name.
    if text.lines().take(3).any(|line| EXPORT_OPENINGS.iter().any(|opening| line.starts_with(opening))) {
        return None;
    }
    let mut eraser = Eraser { text, bytes: None };
    for passage in passages {
        for line in lines(text, *passage) {
            remarks::erase_markup(line, &mut eraser);
            progress.rest(Span::locate(line, text).end).await;
        }
    }
    let plain = eraser.finish();
    let text = plain.as_deref().unwrap_or(text);
    let mut eraser = Eraser { text, bytes: None };
    for passage in passages {
        let lines: Vec<&str> = lines(text, *passage).collect();
        for (line, prefix) in lines.iter().zip(prefixes::lengths(&lines)) {
            eraser.erase(&line[..prefix]);
            remarks::erase_remark(&line[prefix..], &mut eraser);
            progress.rest(Span::locate(line, text).end).await;
        }
    }
    eraser.finish().or(plain)
}

fn lines(text: &str, passage: Span) -> impl Iterator<Item = &str> {
    passage.of(text).split('\n')
}

/// Overwrites slices of a text in a copy, which it makes when first needed.
struct Eraser<'a> {
    text: &'a str,
    bytes: Option<Vec<u8>>,
}

impl Eraser<'_> {
    fn finish(self) -> Option<String> {
        String::from_utf8(self.bytes?).ok()
    }

    fn erase(&mut self, part: &str) {
        self.fill(part, b' ');
    }

    /// Puts one letter in the place of a wider one.
    fn replace(&mut self, part: &str, byte: u8) {
        self.erase(part);
        let start = Span::locate(part, self.text).start;
        self.bytes.iter_mut().for_each(|bytes| bytes[start] = byte);
    }

    fn fill(&mut self, part: &str, byte: u8) {
        if !part.is_empty() {
            let Span { start, end } = Span::locate(part, self.text);
            self.bytes.get_or_insert_with(|| self.text.into())[start..end].fill(byte);
        }
    }
}
