//! Finds the class names and the axis title on one side of a grid. Going outwards there are tick marks, then the names,
//! and then the title.

use crate::digits::{Model, value};
use crate::grid::Grid;
use crate::image::{Ink, Picture, Rect, X, Y};
use crate::ocr::read_label;
use crate::{Name, Ocr};

const THRESHOLD: f32 = 50.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Under,
    Above,
}

pub(crate) struct Labels {
    ink: Ink,
    side: Side,
    /// For each row or column: its text, and whether that stands at its middle.
    names: Vec<Option<(Rect, bool)>>,
    title: Option<Rect>,
}

impl Labels {
    /// `text_height` is that of the numbers in the grid.
    pub(crate) fn find(picture: &Picture, grid: &Grid, side: Side, text_height: usize) -> Self {
        let (rect, (outwards, along)) =
            (grid.rect().within(picture.rect), if side == Side::Left { (X, Y) } else { (Y, X) });
        let band = |depth: usize| {
            let (before, after) = (rect.start[outwards].saturating_sub(1), rect.end[outwards] + 1);
            let range = if side == Side::Under { after..after + depth } else { before.saturating_sub(depth)..before };
            rect.with(outwards, range).within(picture.rect)
        };
        let ink = picture.ink(band(40 * text_height), picture.background(band(3 * text_height)));
        let mut slices = ink.slices(ink.rect, outwards, THRESHOLD, 0);
        if side != Side::Under {
            slices.reverse();
        }
        let pieces = |slice: Rect, gap: usize| ink.slices(slice, along, THRESHOLD, gap);
        let is_frame = |slice: Rect| pieces(slice, 0).iter().any(|piece| piece.size(along) * 10 > rect.size(along) * 9);
        let is_ticks = |slice: Rect| {
            let is_thin = pieces(slice, 0).iter().all(|piece| piece.size(along) <= (text_height / 3).max(3));
            is_thin && (slice.size(outwards) * 10 < text_height * 7 || slice.gap(rect, outwards) < 3.0)
        };
        let mut groups: Vec<Rect> = Vec::new();
        for slice in slices
            .into_iter()
            .skip_while(|&slice| is_frame(slice) || is_ticks(slice))
            .take_while(|&slice| !is_frame(slice))
        {
            match groups.last_mut() {
                Some(last) if last.gap(slice, outwards) < (text_height as f32 / 4.0).max(2.0) => {
                    *last = last.union(slice);
                }
                _ => groups.push(slice),
            }
        }
        let (mut names, mut title) = (None::<Rect>, None);
        for group in groups {
            let distance = names.unwrap_or(rect).gap(group, outwards) / text_height as f32;
            if let [text] = pieces(group, 2 * text_height)[..] {
                let (length, depth) = (text.size(along), text.size(outwards));
                let is_centred = (text.centre(along) - rect.centre(along)).abs() < 0.05 * rect.size(along) as f32;
                let is_word =
                    length * 10 >= text_height * 18 && length * 10 >= depth * 13 && depth * 10 >= text_height * 6;
                let is_after_names = names.is_some() && (is_centred || length > 4 * text_height);
                if is_word && (is_after_names || is_centred && length * 10 < rect.size(along) * 6) {
                    title = Some(text);
                    break;
                }
            }
            if distance > if names.is_some() { 1.2 } else { 4.0 } {
                break;
            }
            names = Some(names.map_or(group, |names| names.union(group)));
        }
        let name = |class: usize| {
            let cell = grid.cell([class, class]);
            let text = ink.bounds(names?.with(along, cell.range(along)), THRESHOLD)?;
            let is_one_piece = pieces(text, 2 * text_height).len() == 1;
            Some((
                text,
                is_one_piece && (text.centre(along) - cell.centre(along)).abs() < 0.2 * cell.size(along) as f32,
            ))
        };
        let names = (0..grid.size()).map(name).collect();
        Self { ink, side, names, title }
    }

    pub(crate) fn has_text(&self) -> bool {
        self.names.iter().any(Option::is_some)
    }

    pub(crate) fn has_one_name_each(&self, size: usize) -> bool {
        self.names[..size].iter().all(|name| name.is_some_and(|(_, is_centred)| is_centred))
    }

    fn level(&self, text: Rect, is_turned: bool) -> Ink {
        let ink = self.ink.cut(text.grown(1));
        if is_turned { ink.turned() } else { ink }
    }

    pub(crate) fn title(&self, ocr: Ocr) -> String {
        self.title.map(|title| read_label(&self.level(title, self.side == Side::Left), ocr).text).unwrap_or_default()
    }

    pub(crate) fn names(&self, size: usize, digits: &Model, ocr: Ocr) -> Vec<Name> {
        let texts: Vec<Rect> = self.names[..size].iter().flatten().map(|name| name.0).collect();
        let [width, height] = [X, Y].map(|axis| texts.iter().map(|text| text.size(axis)).sum::<usize>());
        // A word is wider than tall, and a single sign is taller than wide.
        let is_one_sign = width.max(height) * 10 < width.min(height) * 19;
        let is_turned = (height > width) != is_one_sign;
        let numbers = |is_turned: bool| {
            let number = |&text: &Rect| {
                let ink = self.level(text, is_turned);
                let line = digits.read(&ink, ink.bounds(ink.rect, ink.strongest() * 0.37)?);
                (line.is_clear && value(line.text.trim_start_matches('-')).is_some())
                    .then_some(Name { text: line.text, confidence: 1.0 })
            };
            let names: Vec<Name> = texts.iter().map(number).collect::<Option<_>>()?;
            (1..size).all(|class| !names[..class].contains(&names[class])).then_some(names)
        };
        let words = |is_turned: bool| {
            texts.iter().map(|&text| read_label(&self.level(text, is_turned), ocr)).collect::<Vec<_>>()
        };
        numbers(is_turned).or_else(|| numbers(!is_turned)).unwrap_or_else(|| {
            let confidence = |names: &[Name]| names.iter().map(|name| name.confidence).sum::<f32>() / size as f32;
            let first = words(is_turned);
            let other = (is_one_sign && confidence(&first) < 0.85).then(|| words(!is_turned));
            other.filter(|other| confidence(other) > confidence(&first)).unwrap_or(first)
        })
    }
}
