//! The code that a student hands in. Version 1 must be read for ever: see `tests/stored/codes-v1.txt`.
//!
//! After `UC1-` come these bytes in base 32: four of the assignment's id, the length of the name, the name in UTF-8,
//! the answers, and a CRC-32 of all that. The answers take half a byte for each sign of [`SIGNS`], and [`ESCAPE`]
//! stands before each byte of any other letter.

use data_encoding::BASE32_NOPAD;

pub(crate) const PREFIX: &str = "UC1-";
const CHECK: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
/// The last two part the answers of one question, and the questions.
const SIGNS: &[u8] = b"0123456789.%/\x1F\x1E";
const BETWEEN_PARTS: &str = "\x1F";
const BETWEEN_QUESTIONS: &str = "\x1E";
const ESCAPE: u8 = 15;

/// It holds no marks, so whoever collects it works them out anew.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct HandedIn {
    pub(crate) assignment: u32,
    pub(crate) name: String,
    /// For each question, the answer to each part.
    pub(crate) answers: Vec<Vec<String>>,
}

impl HandedIn {
    pub(crate) fn code(&self) -> String {
        let clean = |answer: &String| answer.replace(char::is_control, " ");
        let question = |answers: &Vec<String>| answers.iter().map(clean).collect::<Vec<_>>().join(BETWEEN_PARTS);
        let mut halves = Vec::new();
        for byte in self.answers.iter().map(question).collect::<Vec<_>>().join(BETWEEN_QUESTIONS).bytes() {
            match SIGNS.iter().position(|&sign| sign == byte) {
                Some(half) => halves.push(half as u8),
                None => halves.extend([ESCAPE, byte >> 4, byte & 15]),
            }
        }
        let mut bytes = Vec::from(self.assignment.to_be_bytes());
        // A length above 254 takes a second byte.
        let length = self.name.len();
        bytes.extend(if length < 255 { vec![length as u8] } else { vec![255, (length - 255) as u8] });
        bytes.extend(self.name.bytes());
        bytes.extend(halves.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&ESCAPE)));
        bytes.extend(CHECK.checksum(&bytes).to_be_bytes());
        [PREFIX, &BASE32_NOPAD.encode(&bytes)].concat()
    }

    /// From what follows the prefix, in either case. None if it is damaged.
    pub(crate) fn from_code(letters: &str) -> Option<Self> {
        // Base 32 has no 0, 1 or 8, so these were meant as the letters that look like them.
        let letters = letters.to_ascii_uppercase().replace('0', "O").replace('1', "I").replace('8', "B");
        let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
        let (bytes, check) = bytes.split_last_chunk()?;
        (CHECK.checksum(bytes) == u32::from_be_bytes(*check)).then_some(())?;
        let (assignment, rest) = bytes.split_first_chunk()?;
        let (name, rest) = match rest {
            [255, more, rest @ ..] => rest.split_at_checked(255 + usize::from(*more))?,
            [length, rest @ ..] => rest.split_at_checked(usize::from(*length))?,
            [] => return None,
        };
        let (mut halves, mut text) = (rest.iter().flat_map(|byte| [byte >> 4, byte & 15]), Vec::new());
        while let Some(half) = halves.next() {
            let escaped = || Some(halves.next()? << 4 | halves.next()?);
            text.extend(SIGNS.get(usize::from(half)).copied().or_else(escaped));
        }
        let question = |answers: &str| answers.split(BETWEEN_PARTS).map(String::from).collect();
        Some(Self {
            assignment: u32::from_be_bytes(*assignment),
            name: String::from_utf8(name.into()).ok()?,
            answers: String::from_utf8(text).ok()?.split(BETWEEN_QUESTIONS).map(question).collect(),
        })
    }
}
