//! Reads a table or a terminal as text, with each word where it stands.

use crate::cells::MIN_TEXT_HEIGHT;
use crate::digits::{Model, value};
use crate::image::{Colour, Ink, Picture, Rect, X, Y, components, contrast, difference, median};
use crate::ocr::{read_label, read_line};
use crate::{Fault, Findings, Ocr, Printed, Reason};

const THRESHOLD: f32 = 64.0;
/// In pixels. Larger shapes are no letters of a table.
const MAX_TEXT_HEIGHT: usize = 150;
/// A picture with more is of something else.
const MAX_PHRASES: usize = 1500;
/// Each of these takes a call of the OCR library.
const MAX_PHRASES_OF_WORDS: usize = 150;

pub(crate) fn read(picture: &Picture, region: Rect, digits: &Model, ocr: Ocr) -> Findings {
    let refused = |fault| Findings { fault: Some(fault), ..Findings::default() };
    let shapes =
        |ink: &Ink| components(region, &region.points().map(|point| ink.at(point) > THRESHOLD).collect::<Vec<_>>()).0;
    let is_letter = |shape: &&Rect| shape.size(Y) > 2 && shape.size(X) < 4 * shape.size(Y);
    let mut heights: Vec<usize> = shapes(&picture.ink(region, picture.background(region)))
        .iter()
        .filter(is_letter)
        .map(|it| it.size(Y))
        .collect();
    heights.sort_unstable();
    // Digits and capitals are the taller letters.
    let Some(&height) = heights.get(heights.len() * 7 / 10).filter(|_| heights.len() >= 4) else {
        return refused(Fault::NoMatrix);
    };
    if height < MIN_TEXT_HEIGHT {
        return refused(Fault::TextTooSmall);
    } else if height > MAX_TEXT_HEIGHT {
        return refused(Fault::NoMatrix);
    }
    let ink = text_ink(picture, region, height * 5 / 2);
    let letters: Vec<Rect> = shapes(&ink).into_iter().filter(|shape| shape.size(Y) < 3 * height).collect();
    if letters.len() > 8 * MAX_PHRASES {
        return refused(Fault::NoMatrix);
    }
    let near = |share: f32| height as f32 * share;
    let mut phrases = joined(letters, &|one, other| {
        one.gap(other, X) < near(0.72)
            && (one.gap(other, Y) < 0.0 || one.gap(other, Y) < near(0.2) && one.size(Y).min(other.size(Y)) * 3 < height)
    });
    let side_title =
        take_side_title(&mut phrases, height).map(|title| read_label(&ink.cut(title.grown(1)).turned(), ocr).text);
    phrases.retain(|phrase| phrase.size(Y) * 10 >= height * 6 && phrase.size(Y) < 3 * height);
    if phrases.len() > MAX_PHRASES {
        return refused(Fault::NoMatrix);
    }
    let (mut findings, mut with_words) =
        (Findings { side_title: side_title.unwrap_or_default(), ..Findings::default() }, 0);
    for line in lines(phrases, height) {
        let line_start = findings.text.len();
        for phrase in line {
            let (text, is_clear) =
                numbers(&ink, phrase, digits).filter(|_| phrase.size(Y) * 4 >= height * 3).unwrap_or_else(|| {
                    with_words += 1;
                    (read_line(&ink, phrase, ocr).text, false)
                });
            if with_words > MAX_PHRASES_OF_WORDS {
                return refused(Fault::NoMatrix);
            }
            // Two spaces part columns, and one parts the words of a name.
            let column = ((phrase.centre(X) - region.start[X] as f32) / near(0.45)) as usize;
            let spaces = column.saturating_sub(text.len() / 2 + findings.text[line_start..].chars().count()).max(2);
            findings.text += &" ".repeat(spaces);
            let (offset, doubt) = (findings.text.len(), (!is_clear).then_some(Reason::Unclear));
            findings.text += &text;
            findings.printed.push(Printed {
                text,
                area: picture.area_of(phrase.grown(height / 3).within(region)),
                doubt,
                offset,
            });
        }
        findings.text.push('\n');
    }
    findings
}

/// The text of a phrase that has only numbers, and whether it is clear.
fn numbers(ink: &Ink, phrase: Rect, digits: &Model) -> Option<(String, bool)> {
    let own = ink.cut(phrase.grown(1));
    let line = digits.read(&own, own.bounds(phrase, own.strongest() * 0.37)?);
    let mut pieces = line
        .text
        .split(|sign| " ()[]".contains(sign))
        .map(|it| it.trim_matches([',', '-']))
        .filter(|it| !it.is_empty())
        .peekable();
    let is_numbers = pieces.peek().is_some() && pieces.all(|piece| value(piece).is_some());
    is_numbers.then(|| (line.text.clone(), line.is_clear && phrase.size(Y) > MIN_TEXT_HEIGHT))
}

/// A long run of one colour is a background or a rule. Any other pixel is compared with the nearest background.
fn text_ink(picture: &Picture, region: Rect, long: usize) -> Ink {
    let mut is_flat = vec![false; region.area()];
    for axis in [X, Y] {
        for place in region.range(1 - axis) {
            let line: Vec<[usize; 2]> = region.with(1 - axis, place..place + 1).points().collect();
            let mut rest = &line[..];
            while let Some(&first) = rest.first() {
                let length =
                    rest.iter().take_while(|&&point| difference(picture.at(point), picture.at(first)) <= 24).count();
                rest[..length].iter().for_each(|&point| is_flat[region.index(point)] |= length >= long);
                rest = &rest[length..];
            }
        }
    }
    let page = picture.background(region);
    let behind = |point: [usize; 2]| -> Colour {
        let around = Rect { start: point, end: point.map(|it| it + 1) }.grown(long / 3).within(region);
        let cross = [X, Y]
            .into_iter()
            .flat_map(|axis| around.with(axis, point[axis]..point[axis] + 1).points().step_by(long / 24 + 1));
        let colours: Vec<Colour> =
            cross.filter(|&near| is_flat[region.index(near)]).map(|near| picture.at(near)).collect();
        if colours.is_empty() {
            page
        } else {
            [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel])))
        }
    };
    Ink::from_fn(
        region,
        |point| if is_flat[region.index(point)] { 0.0 } else { contrast(picture.at(point), behind(point)) },
    )
}

/// Joins rectangles until no two belong together.
fn joined(rects: Vec<Rect>, belong_together: &dyn Fn(Rect, Rect) -> bool) -> Vec<Rect> {
    let mut done: Vec<Rect> = Vec::new();
    for mut rect in rects {
        while let Some(place) = done.iter().rposition(|&other| belong_together(rect, other)) {
            rect = rect.union(done.remove(place));
        }
        done.push(rect);
    }
    done
}

/// A title that runs upwards shows as a stack of single letters, with nothing on its left.
fn take_side_title(phrases: &mut Vec<Rect>, height: usize) -> Option<Rect> {
    let is_first =
        |phrase: &Rect| !phrases.iter().any(|other| other.end[X] <= phrase.start[X] && other.gap(*phrase, Y) < 0.0);
    let narrow: Vec<Rect> =
        phrases.iter().copied().filter(|phrase| phrase.size(X) < 2 * height && is_first(phrase)).collect();
    let stacked = |rects, share: f32| {
        joined(rects, &|one, other| one.gap(other, X) < 0.0 && one.gap(other, Y) < height as f32 * share)
    };
    let words: Vec<Rect> = stacked(narrow.clone(), 0.3).into_iter().filter(|word| word.size(Y) > 3 * height).collect();
    let title = stacked(narrow, 0.9).into_iter().find(|title| words.iter().any(|word| word.within(*title) == *word))?;
    phrases.retain(|phrase| phrase.within(title) != *phrase);
    Some(title)
}

fn lines(mut phrases: Vec<Rect>, height: usize) -> Vec<Vec<Rect>> {
    phrases.sort_by_key(|phrase| phrase.start[Y] + phrase.end[Y]);
    let line = |phrases: &[Rect]| {
        let mut line = phrases.to_vec();
        line.sort_by_key(|phrase| phrase.start[X]);
        line
    };
    phrases.chunk_by(|one, next| next.centre(Y) - one.centre(Y) < height as f32 * 0.5).map(line).collect()
}
