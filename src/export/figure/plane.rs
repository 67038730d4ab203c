//! Each class as a point on the precision-recall plane.

use plotters::style::Color;

use super::canvas::{Align, AxisLabels, Frame, NAME_LINE, Palette, PixelPoint, TEXT, text_width};
use super::{Figure, Medium, classes_to_draw, rates_in_words};
use crate::metrics::{Analysis, Statistic};

/// With more points than this, or with long names, each is marked and named in a key.
const MAX_NAMED: usize = 6;
const LEFT: i32 = 56;
const TOP: i32 = 18;

/// A box by its centre and half its size.
#[derive(Clone, Copy)]
struct Patch {
    centre: PixelPoint,
    reach: PixelPoint,
}

impl Patch {
    fn overlaps(self, other: Self) -> bool {
        (self.centre.0 - other.centre.0).abs() < self.reach.0 + other.reach.0
            && (self.centre.1 - other.centre.1).abs() < self.reach.1 + other.reach.1
    }
}

pub(crate) fn plane(analysis: &Analysis, medium: Medium) -> Figure {
    let (width, palette) = (medium.width(), Palette::new(medium.is_dark));
    let (classes, mut notes) = classes_to_draw(analysis);
    let right = width - 22;
    let bottom = TOP + (right - LEFT).min(if classes.len() > MAX_NAMED { 420 } else { 240 });
    let place = |recall: f64, precision: f64| {
        (LEFT + (recall * f64::from(right - LEFT)) as i32, bottom - (precision * f64::from(bottom - TOP)) as i32)
    };
    let names: Vec<String> = classes.iter().map(|&class| analysis.class_name(class)).collect();
    let point_of = |(&class, name): (&usize, _)| {
        let target = analysis.of(class);
        Some((name, place(target.value(Statistic::Recall).ok()?, target.value(Statistic::Precision).ok()?)))
    };
    let points: Vec<(&str, PixelPoint)> =
        classes.iter().zip(names.iter().map(String::as_str)).filter_map(point_of).collect();
    notes.insert(0, tr!(analysis, plane_note));
    if points.len() < classes.len() {
        notes.push(tr!(analysis, plane_undefined, classes = classes.len() - points.len()));
    }
    let names: Vec<&str> = points.iter().map(|&(name, _)| name).collect();
    let longest = names.iter().map(|name| text_width(name, TEXT)).max().unwrap_or(0);
    let are_short = names.iter().all(|name| name.chars().count() <= 3);
    let has_key = points.len() > MAX_NAMED && !are_short || longest > (width / 3).min(200);
    // A point marked 1 would be taken for the class that has a 1 in its name.
    let has_digits = names.iter().any(|name| name.contains(char::is_numeric));
    let mark = |number: i32| if has_digits { letters(number) } else { (number + 1).to_string() };
    let key_columns = (width / (longest + 30).clamp(130, 400)).max(1);
    let key = AxisLabels::new(&names, TEXT - 1, 6, [width / key_columns - 26; 2]);
    let key_line = key.height() * NAME_LINE + 3;
    let key_rows = if has_key { (points.len() as i32 + key_columns - 1) / key_columns } else { 0 };

    let title = tr!(analysis, precision_against_recall);
    let frame = Frame {
        title,
        notes,
        alternative: rates_in_words(analysis, &classes),
        size: (width, bottom + 46 + key_rows * key_line),
        bitmap: None,
    };
    frame.draw(palette, &|canvas| {
        for tick in [0, 25, 50, 75, 100] {
            let ((x, y), label) = (
                place(f64::from(tick) / 100.0, f64::from(tick) / 100.0),
                analysis.localizer.level(f64::from(tick) / 100.0),
            );
            canvas.line((x, TOP), (x, bottom), palette.line.stroke_width(1));
            canvas.line((LEFT, y), (right, y), palette.line.stroke_width(1));
            canvas.text(&label, (x, bottom + 14), Align::Middle, TEXT, palette.soft);
            canvas.text(&label, (LEFT - 7, y), Align::End, TEXT, palette.soft);
        }
        canvas.line((LEFT, bottom), (right, TOP), palette.soft.mix(0.5).stroke_width(1));
        canvas.text(
            &analysis.title(Statistic::Recall),
            (i32::midpoint(LEFT, right), bottom + 32),
            Align::Middle,
            TEXT + 1,
            palette.miss,
        );
        canvas.text(
            &analysis.title(Statistic::Precision),
            (8, i32::midpoint(TOP, bottom)),
            Align::UpwardsMiddle,
            TEXT + 1,
            palette.alarm,
        );

        let mut taken: Vec<Patch> = points.iter().map(|&(_, centre)| Patch { centre, reach: (5, 5) }).collect();
        let mut labels = Vec::new();
        for (number, &(name, point)) in (0..).zip(&points) {
            let label = if has_key { mark(number) } else { crate::util::format::shortened(name, 100) };
            let patch = free_patch(point, (text_width(&label, TEXT) / 2 + 2, 7), &taken, (width, bottom));
            let nearest = |at: i32, centre: i32, reach: i32| at.clamp(centre - reach, centre + reach);
            let edge =
                (nearest(point.0, patch.centre.0, patch.reach.0), nearest(point.1, patch.centre.1, patch.reach.1));
            canvas.line(point, edge, palette.soft.mix(0.45).stroke_width(1));
            if has_key {
                let (x, y) = (
                    number / key_rows * (width / key_columns),
                    bottom + 44 + number % key_rows * key_line + key_line / 2,
                );
                canvas.text(&label, (x + 17, y), Align::End, TEXT - 1, palette.soft);
                canvas.lines(&key.lines[number as usize], (x + 22, y), Align::Start, TEXT - 1, palette.ink);
            }
            taken.push(patch);
            labels.push((point, label, patch.centre));
        }
        for (point, label, centre) in labels {
            canvas.circle(point, 4, palette.ink.filled());
            canvas.text(&label, centre, Align::Middle, TEXT, palette.ink);
        }
    })
}

/// A to Z, and then AA and so on.
fn letters(number: i32) -> String {
    let last = char::from(b'A' + (number % 26) as u8);
    if number < 26 { last.into() } else { format!("{}{last}", letters(number / 26 - 1)) }
}

/// The nearest place for a label that covers no point and no other label.
fn free_patch(point: PixelPoint, reach: PixelPoint, taken: &[Patch], (right, bottom): PixelPoint) -> Patch {
    const DIRECTIONS: [PixelPoint; 12] =
        [(2, 0), (-2, 0), (0, 2), (0, -2), (2, 1), (-2, 1), (2, -1), (-2, -1), (1, 2), (-1, 2), (1, -2), (-1, -2)];
    let at = |gap: i32, (x, y): PixelPoint| Patch {
        centre: (point.0 + x * (reach.0 + gap) / 2, point.1 + y * (reach.1 + gap) / 2),
        reach,
    };
    let is_free = |patch: &Patch| {
        let (x, y) = patch.centre;
        x - reach.0 > LEFT
            && x + reach.0 < right
            && y > reach.1
            && y + reach.1 < bottom
            && !taken.iter().any(|other| other.overlaps(*patch))
    };
    (1..24)
        .flat_map(|ring| DIRECTIONS.map(|direction| at(ring * 8, direction)))
        .find(is_free)
        .unwrap_or_else(|| at(8, DIRECTIONS[1]))
}
