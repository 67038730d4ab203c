//! Pixels, rectangles, and ink: how far each pixel is from the colour behind it.

use std::ops::Range;

use crate::Area;

pub(crate) type Colour = [u8; 3];

/// The index of each direction in a [`Rect`].
pub(crate) const X: usize = 0;
pub(crate) const Y: usize = 1;

/// `end` lies just outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) start: [usize; 2],
    pub(crate) end: [usize; 2],
}

impl Rect {
    pub(crate) fn range(self, axis: usize) -> Range<usize> {
        self.start[axis]..self.end[axis]
    }

    pub(crate) fn size(self, axis: usize) -> usize {
        self.range(axis).len()
    }

    pub(crate) fn area(self) -> usize {
        self.size(X) * self.size(Y)
    }

    pub(crate) fn centre(self, axis: usize) -> f32 {
        (self.start[axis] + self.end[axis]) as f32 / 2.0
    }

    pub(crate) fn with(mut self, axis: usize, range: Range<usize>) -> Self {
        (self.start[axis], self.end[axis]) = (range.start, range.end.max(range.start));
        self
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            start: [X, Y].map(|axis| self.start[axis].min(other.start[axis])),
            end: [X, Y].map(|axis| self.end[axis].max(other.end[axis])),
        }
    }

    pub(crate) fn within(self, other: Self) -> Self {
        let clamped = |point: [usize; 2]| [X, Y].map(|axis| point[axis].clamp(other.start[axis], other.end[axis]));
        Self { start: clamped(self.start), end: clamped(self.end) }
    }

    /// The space between the two along an axis, which is negative where they overlap.
    pub(crate) fn gap(self, other: Self, axis: usize) -> f32 {
        self.start[axis].max(other.start[axis]) as f32 - self.end[axis].min(other.end[axis]) as f32
    }

    pub(crate) fn grown(self, by: usize) -> Self {
        Self { start: self.start.map(|it| it.saturating_sub(by)), end: self.end.map(|it| it + by) }
    }

    /// Less this share of its size, and at least `least` pixels, on every side.
    pub(crate) fn shrunk(self, share: f32, least: usize) -> Self {
        let by = [X, Y].map(|axis| ((self.size(axis) as f32 * share) as usize).max(least).min(self.size(axis) / 2));
        Self {
            start: [X, Y].map(|axis| self.start[axis] + by[axis]),
            end: [X, Y].map(|axis| self.end[axis] - by[axis]),
        }
    }

    pub(crate) fn points(self) -> impl Iterator<Item = [usize; 2]> {
        self.range(Y).flat_map(move |y| self.range(X).map(move |x| [x, y]))
    }

    /// The place of a point among its `points`.
    pub(crate) fn index(self, [x, y]: [usize; 2]) -> usize {
        (y - self.start[Y]) * self.size(X) + x - self.start[X]
    }
}

/// The largest difference in any channel.
pub(crate) fn difference(one: Colour, other: Colour) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

pub(crate) fn brightness([red, green, blue]: Colour) -> f32 {
    0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue)
}

/// Brightness counts most, since JPEG smears the hues.
pub(crate) fn contrast(one: Colour, other: Colour) -> f32 {
    0.75 * (brightness(one) - brightness(other)).abs() + 0.25 * f32::from(difference(one, other))
}

/// The middle one, or the default if there is none.
pub(crate) fn median<T: Ord + Default>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    let middle = values.len() / 2;
    values.into_iter().nth(middle).unwrap_or_default()
}

/// The groups of marked points that touch, also at a corner. Each point gets the place of its group, counted from 1.
pub(crate) fn components(rect: Rect, is_marked: &[bool]) -> (Vec<Rect>, Vec<u32>) {
    let (mut groups, mut labels, mut waiting) = (Vec::<Rect>::new(), vec![0; is_marked.len()], Vec::new());
    let pixel = |point: [usize; 2]| Rect { start: point, end: point.map(|it| it + 1) };
    for (index, seed) in rect.points().enumerate() {
        if !is_marked[index] || labels[index] != 0 {
            continue;
        }
        let mut bounds = pixel(seed);
        waiting.push(seed);
        while let Some(point) = waiting.pop() {
            bounds = bounds.union(pixel(point));
            for near in pixel(point).grown(1).within(rect).points() {
                if is_marked[rect.index(near)] && labels[rect.index(near)] == 0 {
                    labels[rect.index(near)] = groups.len() as u32 + 1;
                    waiting.push(near);
                }
            }
        }
        groups.push(bounds);
    }
    (groups, labels)
}

/// An opaque picture, with four bytes for each pixel.
pub struct Picture<'a> {
    rgba: &'a [u8],
    pub(crate) rect: Rect,
}

impl<'a> Picture<'a> {
    #[must_use]
    pub fn new(rgba: &'a [u8], width: usize) -> Self {
        Self { rgba, rect: Rect { start: [0, 0], end: [width, rgba.len() / 4 / width] } }
    }

    pub(crate) fn at(&self, [x, y]: [usize; 2]) -> Colour {
        let start = (y * self.rect.end[X] + x) * 4;
        [self.rgba[start], self.rgba[start + 1], self.rgba[start + 2]]
    }

    pub(crate) fn area_of(&self, rect: Rect) -> Area {
        let share = |point: [usize; 2], axis: usize| point[axis] as f32 / self.rect.end[axis] as f32;
        [share(rect.start, X), share(rect.start, Y), share(rect.end, X), share(rect.end, Y)]
    }

    pub(crate) fn rect_of(&self, [left, top, right, bottom]: Area) -> Rect {
        let point = |shares: [f32; 2]| [X, Y].map(|axis| (shares[axis] * self.rect.end[axis] as f32).round() as usize);
        Rect { start: point([left, top]), end: point([right, bottom]) }.within(self.rect)
    }

    /// The median of each channel, over a sample of the pixels.
    pub(crate) fn background(&self, rect: Rect) -> Colour {
        let steps = |axis: usize| rect.range(axis).step_by(rect.size(axis) / 30 + 1);
        let sample: Vec<Colour> = steps(Y).flat_map(|y| steps(X).map(move |x| self.at([x, y]))).collect();
        [0, 1, 2].map(|channel| median(sample.iter().map(|colour| colour[channel])))
    }

    pub(crate) fn ink(&self, rect: Rect, background: Colour) -> Ink {
        Ink::from_fn(rect, |point| contrast(self.at(point), background))
    }
}

/// The contrast of each pixel of a rectangle, from 0 to 255. So white on blue looks like black on white.
pub(crate) struct Ink {
    pub(crate) rect: Rect,
    values: Vec<f32>,
}

impl Ink {
    pub(crate) fn from_fn(rect: Rect, value: impl FnMut([usize; 2]) -> f32) -> Self {
        Self { rect, values: rect.points().map(value).collect() }
    }

    pub(crate) fn at(&self, point: [usize; 2]) -> f32 {
        self.values[self.rect.index(point)]
    }

    pub(crate) fn strongest(&self) -> f32 {
        self.values.iter().copied().fold(0.0, f32::max)
    }

    pub(crate) fn cut(&self, rect: Rect) -> Self {
        Self::from_fn(rect.within(self.rect), |point| self.at(point))
    }

    /// By a quarter to the right, so that text that ran upwards is level.
    pub(crate) fn turned(&self) -> Self {
        let Rect { start, end } = self.rect;
        let rect = Rect { start: [0, 0], end: [self.rect.size(Y), self.rect.size(X)] };
        Self::from_fn(rect, |[x, y]| self.at([start[X] + y, end[Y] - 1 - x]))
    }

    /// The slices of `rect` along an axis that hold ink above the threshold. Those within `gap` of each other are one.
    pub(crate) fn slices(&self, rect: Rect, axis: usize, threshold: f32, gap: usize) -> Vec<Rect> {
        let (rect, mut slices) = (rect.within(self.rect), Vec::<Rect>::new());
        for place in rect.range(axis) {
            let line = rect.with(axis, place..place + 1);
            if line.points().any(|point| self.at(point) > threshold) {
                match slices.last_mut() {
                    Some(last) if place - last.end[axis] <= gap => last.end[axis] = place + 1,
                    _ => slices.push(line),
                }
            }
        }
        slices
    }

    pub(crate) fn bounds(&self, rect: Rect, threshold: f32) -> Option<Rect> {
        let across = *self.slices(rect, X, threshold, usize::MAX).first()?;
        self.slices(across, Y, threshold, usize::MAX).first().copied()
    }

    /// Its lines of text, from the top. Specks and the dots of an `i` are no lines.
    pub(crate) fn lines(&self, threshold: f32) -> Vec<Rect> {
        let slices = self.slices(self.rect, Y, threshold, 0);
        let tallest = slices.iter().map(|slice| slice.size(Y)).max().unwrap_or(0);
        let lines = slices.into_iter().filter(|slice| slice.size(Y) * 5 >= tallest * 2);
        lines.filter_map(|line| self.bounds(line, threshold)).collect()
    }

    /// A part with a margin around it, scaled to a height and to a strongest ink of 1. Also gives the width.
    /// `margin` is across and down, in pixels of the picture.
    pub(crate) fn scaled(&self, part: Rect, margin: [f32; 2], height: usize) -> (Vec<f32>, usize) {
        let length = |axis: usize| part.size(axis) as f32 + 2.0 * margin[axis];
        let width = ((length(X) * height as f32 / length(Y)).round() as usize).max(1);
        // Only the part's own soft edge is taken from the margin, and not its neighbours.
        let source = self.cut(part.grown(1));
        // For each new pixel, the old ones under a triangle around it, and their weights.
        let weights = |axis: usize, count: usize| -> Vec<Vec<(usize, f32)>> {
            let step = length(axis) / count as f32;
            let (first, reach) = (part.start[axis] as f32 - margin[axis], step.max(1.0));
            let around = |new: usize| {
                let centre = first + (new as f32 + 0.5) * step;
                let weight = |old: usize| (1.0 - (old as f32 + 0.5 - centre).abs() / reach) / reach;
                source.rect.range(axis).map(|old| (old, weight(old))).filter(|it| it.1 > 0.0).collect()
            };
            (0..count).map(around).collect()
        };
        let (across, down, strongest) = (weights(X, width), weights(Y, height), source.strongest().max(1.0));
        let pixel = |rows: &[(usize, f32)], columns: &[(usize, f32)]| {
            let row = |y: usize| columns.iter().map(|&(x, weight)| weight * source.at([x, y])).sum::<f32>();
            (rows.iter().map(|&(y, weight)| weight * row(y)).sum::<f32>() / strongest).min(1.0)
        };
        (down.iter().flat_map(|rows| across.iter().map(|columns| pixel(rows, columns))).collect(), width)
    }
}
