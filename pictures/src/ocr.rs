//! Hands a line of words to the OCR library.

use crate::Name;
use crate::image::{Ink, Rect, Y};

/// Reads one line of dark text on white. It gets the pixels, with four bytes for each, and the width.
pub type Ocr<'a> = &'a dyn Fn(&[u8], usize) -> Name;

/// In pixels, with the margin.
const HEIGHT: usize = 56;

pub(crate) fn read_line(ink: &Ink, line: Rect, ocr: Ocr) -> Name {
    let height = line.size(Y) as f32;
    let (pixels, width) = ink.scaled(line, [height * 0.6, height * 0.4], HEIGHT);
    let grey = |ink: f32| (255.0 - 255.0 * ink) as u8;
    ocr(&pixels.into_iter().map(grey).flat_map(|grey| [grey, grey, grey, 255]).collect::<Vec<_>>(), width)
}

/// All the lines of a label, as one text.
pub(crate) fn read_label(ink: &Ink, ocr: Ocr) -> Name {
    let threshold = ink.strongest() * 0.35;
    let mut lines = ink.lines(threshold);
    if lines.len() == 1 {
        // With its dots and underscores.
        lines = ink.bounds(ink.rect, threshold).into_iter().collect();
    }
    let read: Vec<Name> = lines.into_iter().take(3).map(|line| read_line(ink, line, ocr)).collect();
    Name {
        text: read.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ").trim().into(),
        confidence: read.iter().map(|line| line.confidence).reduce(f32::min).unwrap_or(0.0),
    }
}
