//! A link's text as its keys and values, within limits that are checked before the work is done.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::LONG_LINKS;
use crate::i18n::Message;
use crate::keys::MAX_VALUE_LENGTH;
use crate::model::error::ErrorKind;
use crate::model::matrix::{MAX_CLASSES, MAX_NAMES_LENGTH, check_size, names_too_long};
use crate::util::format;
use crate::{Error, parse};

const MAX_KEYS: usize = 10_000;
/// A float in full has up to 330 letters.
const MAX_COUNT_LENGTH: usize = 400;
/// A byte of a value may be written as three.
const ESCAPED: usize = 3;
/// How much is unpacked before the first check. Each later check comes at four times as much.
const FIRST_LOOK: usize = parse::MAX_TEXT / 64;

pub(super) type DecodedPairs = Vec<(String, String)>;

pub(super) fn damaged(cause: impl Into<Message>) -> Error {
    Error::new(ErrorKind::DamagedLink, cause)
}

pub(super) fn value_of<'a>(pairs: &'a [(String, String)], wanted: &str) -> Option<&'a str> {
    pairs.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
}

/// Keys that stand beside `z` come after those inside it, and so win.
pub(super) fn pairs_of(link: &str) -> Result<DecodedPairs, Error> {
    let mut pairs = parse(link.as_bytes(), false)?;
    if let Some(packed) = value_of(&pairs, "z") {
        let mut inside =
            parse(&(LONG_LINKS.get().ok_or_else(|| damaged(message!(loading_failed)))?.inflate)(packed)?, true)?;
        value_of(&inside, "counts")
            .or(value_of(&inside, "example"))
            .or(value_of(&inside, "saved"))
            .ok_or_else(cut_off)?;
        inside.append(&mut pairs);
        pairs = inside;
    }
    match value_of(&pairs, "v") {
        None | Some("1") => Ok(pairs),
        Some(version) => Err(damaged(message!(link_newer, version = format::isolated(version, 12)))),
    }
}

fn cut_off() -> Error {
    damaged(message!(link_cut_off))
}

fn parse(text: &[u8], is_unpacked: bool) -> Result<DecodedPairs, Error> {
    check_lengths(text, is_unpacked)?;
    Ok(form_urlencoded::parse(text).into_owned().collect())
}

pub(super) fn inflate(packed: &str) -> Result<Vec<u8>, Error> {
    let deflated = URL_SAFE_NO_PAD.decode(packed.trim_end_matches('=')).map_err(|_| cut_off())?;
    for limit in [1, 4, 16, 64].map(|times| times * FIRST_LOOK) {
        match decompress_to_vec_with_limit(&deflated, limit) {
            Ok(text) => return Ok(text),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => check_lengths(&error.output, true)?,
            Err(_) => return Err(cut_off()),
        }
    }
    Err(damaged(message!(link_too_large)))
}

/// Whatever fails here fails in any longer text too, so it may be given only the beginning.
fn check_lengths(text: &[u8], is_unpacked: bool) -> Result<(), Error> {
    let (mut others, mut has_counts) = (0, false);
    for (index, pair) in text.split(|&byte| byte == b'&').enumerate() {
        if index >= MAX_KEYS {
            return Err(damaged(message!(link_too_many_keys)));
        }
        if let Some(counts) = pair.strip_prefix(b"counts=").filter(|_| !has_counts) {
            has_counts = true;
            check_counts(counts)?;
        } else if !pair.starts_with(b"z=") || is_unpacked {
            others += pair.len();
            if pair.len() > ESCAPED * MAX_VALUE_LENGTH || others > 4 * ESCAPED * MAX_NAMES_LENGTH + MAX_VALUE_LENGTH {
                let is_name = pair.starts_with(b"class=");
                return Err(if is_name { names_too_long() } else { damaged(message!(link_long_value)) });
            }
        }
    }
    Ok(())
}

fn check_counts(mut counts: &[u8]) -> Result<(), Error> {
    let (mut rows, mut cells, mut letters) = (1, 1, 0);
    // By patterns, since a build for size leaves an iterator as calls. Some programs escape the separators.
    loop {
        (counts, rows, cells, letters) = match counts {
            [] => return Ok(()),
            [b';', rest @ ..] | [b'%', b'3', b'B' | b'b', rest @ ..] => (rest, rows + 1, 1, 0),
            [b',', rest @ ..] | [b'%', b'2', b'C' | b'c', rest @ ..] => (rest, rows, cells + 1, 0),
            [_, rest @ ..] => (rest, rows, cells, letters + 1),
        };
        // A last semicolon begins no row.
        if rows > MAX_CLASSES + 1 || cells > MAX_CLASSES {
            return check_size(MAX_CLASSES + 1);
        }
        if letters > MAX_COUNT_LENGTH {
            return Err(damaged(message!(link_long_count)));
        }
    }
}
