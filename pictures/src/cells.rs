//! Reads the numbers in one cell of a heat map.

use crate::digits::{Model, value};
use crate::image::{Colour, Ink, Picture, Rect, X, Y, components};

/// Fainter ink is noise.
const MIN_CONTRAST: f32 = 22.0;
/// In pixels. Lower digits cannot be told apart.
pub(crate) const MIN_TEXT_HEIGHT: usize = 5;

pub(crate) struct Cell {
    /// Its text with some room around it, or all of an empty cell.
    pub(crate) rect: Rect,
    pub(crate) colour: Colour,
    /// As they are printed, from the top.
    pub(crate) numbers: Vec<String>,
    /// 0 in an empty cell.
    pub(crate) text_height: usize,
    pub(crate) is_clear: bool,
}

impl Cell {
    pub(crate) fn read(picture: &Picture, rect: Rect, digits: &Model) -> Self {
        let inner = rect.within(picture.rect).shrunk(0.025, 2);
        let colour = picture.background(inner);
        let ink = without_ticks(&without_lines(&picture.ink(inner, colour)));
        let lines = if ink.strongest() < MIN_CONTRAST { Vec::new() } else { ink.lines(ink.strongest() * 0.37) };
        let lines: Vec<Rect> =
            lines.into_iter().filter(|line| line.size(Y) > 2 && line.size(X) < 30 * line.size(Y)).collect();
        let text_height = lines.iter().map(|line| line.size(Y)).max().unwrap_or(0);
        let is_cut_off = |line: &Rect| {
            [X, Y].iter().any(|&axis| line.start[axis] == inner.start[axis] || line.end[axis] == inner.end[axis])
        };
        let mut is_clear = text_height > MIN_TEXT_HEIGHT && lines.len() <= 3 && !lines.iter().any(is_cut_off);
        let rect = lines.iter().copied().reduce(Rect::union).map_or(rect, |text| text.grown(text_height).within(rect));
        let mut numbers = Vec::new();
        let read = |line: Rect| match digits.read(&ink, line) {
            read if read.text == "?" && line.size(X) < line.size(Y) => digits.likeliest_digit(&ink, line),
            read => read,
        };
        for line in lines.into_iter().take(3).map(read) {
            // A label, as in `TP = 45`, is passed over.
            for piece in without_group_spaces(&line.text)
                .split(|sign| " =()[]/".contains(sign))
                .map(|it| it.trim_start_matches('?'))
                .filter(|it| !it.is_empty())
            {
                is_clear &= line.is_clear && value(piece).is_some();
                numbers.extend(value(piece).map(|_| piece.to_owned()));
            }
        }
        // A second count suggests that the cell is really several.
        is_clear &= numbers.iter().filter(|number| is_count(number)).count() <= 1;
        Self { rect, colour, numbers, text_height, is_clear }
    }

    /// Its count, also where a percentage stands beside that.
    pub(crate) fn number(&self) -> Option<&str> {
        self.numbers.iter().find(|number| is_count(number)).or(self.numbers.first()).map(String::as_str)
    }

    pub(crate) fn value(&self) -> Option<f64> {
        value(self.number()?)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text_height == 0
    }
}

/// `12 868` is one number.
fn without_group_spaces(text: &str) -> String {
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|sign| sign.is_ascii_digit());
    if text.split(' ').skip(1).all(is_group) && !text.contains('?') { text.replace(' ', "") } else { text.into() }
}

fn is_count(number: &str) -> bool {
    !number.contains(['%', '.'])
}

/// Takes out what runs along nearly a whole row or column: a border, or a grid line through the text.
fn without_lines(ink: &Ink) -> Ink {
    let floors = [X, Y].map(|axis| {
        let floor = |place: usize| {
            let mut values: Vec<f32> =
                ink.rect.with(axis, place..place + 1).points().map(|point| ink.at(point)).collect();
            let low = values.len() / 12;
            if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(low, f32::total_cmp).1 }
        };
        ink.rect.range(axis).map(floor).collect::<Vec<_>>()
    });
    let floor = |point: [usize; 2], axis: usize| floors[axis][point[axis] - ink.rect.start[axis]];
    Ink::from_fn(ink.rect, |point| (ink.at(point) - floor(point, X).max(floor(point, Y))).max(0.0))
}

/// Takes out thin marks that reach in from the cell's edge.
fn without_ticks(ink: &Ink) -> Ink {
    let (rect, threshold) = (ink.rect, (ink.strongest() * 0.2).max(MIN_CONTRAST / 2.0));
    let (shapes, labels) = components(rect, &rect.points().map(|point| ink.at(point) > threshold).collect::<Vec<_>>());
    let is_tick = |shape: Rect| {
        let reaches_in = |axis: usize| shape.start[axis] == rect.start[axis] || shape.end[axis] == rect.end[axis];
        [X, Y].into_iter().any(reaches_in) && shape.size(X).min(shape.size(Y)) <= 3 && shape.size(Y) < 9
    };
    let is_in_tick =
        |point| labels[rect.index(point)].checked_sub(1).is_some_and(|shape| is_tick(shapes[shape as usize]));
    Ink::from_fn(rect, |point| if is_in_tick(point) { 0.0 } else { ink.at(point) })
}
