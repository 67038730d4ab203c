//! The matrix as a heat map for a slide or a paper.

use plotters::style::Color;

use super::canvas::{Align, AxisLabels, Bitmap, Canvas, Frame, NAME_LINE, Palette, PixelPoint, TEXT, text_width};
use super::shades::{BAR_HEIGHT, Shades, ink_on};
use super::{Figure, Medium, png};
use crate::i18n::choice::{Choice, choice};
use crate::i18n::{Localizer, Message, Phrase};
use crate::metrics::{Analysis, Basis};
use crate::model::settings::Side;
use crate::util::text_width;

choice! {
    pub(crate) enum Shading {
        #[default] Counts = "counts", shading_counts;
        ByActual = "actual", shading_actual;
        ByPredicted = "predicted", shading_predicted;
    }
}

impl Shading {
    pub(crate) fn label_with(self, side: Side) -> Phrase {
        match (self, side) {
            (Self::ByActual, Side::Predicted) => message!(shading_actual_turned),
            (Self::ByPredicted, Side::Predicted) => message!(shading_predicted_turned),
            _ => self.label(),
        }
    }
}

/// Up to this many classes the cells have numbers, and up to the next they are shapes with a name each.
const MAX_NUMBERED: usize = 30;
const MAX_DRAWN: usize = 100;
const SMALLEST_NUMBER: i32 = 9;
const MAX_CELL: i32 = 96;
const AXIS_TITLE: i32 = 22;

/// The matrix as it is laid out and shaded.
struct Heat<'a> {
    analysis: &'a Analysis<'a>,
    shading: Shading,
    side: Side,
    /// The count that has the full colour.
    top_count: f64,
}

impl<'a> Heat<'a> {
    fn new(analysis: &'a Analysis<'a>, shading: Shading, side: Side) -> Self {
        let rows = (0..analysis.matrix.size()).map(|actual| analysis.matrix.row(actual));
        let largest = rows.map(|row| row.iter().copied().fold(0.0, f64::max)).fold(0.0, f64::max);
        // Round, and with quarters that are round too.
        let unit =
            10f64.powf((largest.log10() - 1.0).floor()).max(if analysis.matrix.has_fractions() { 1e-9 } else { 1.0 });
        Self { analysis, shading, side, top_count: ((largest / unit / 4.0).ceil() * 4.0).max(4.0) * unit }
    }

    /// The count, and what it is a part of.
    fn cell(&self, row: usize, column: usize) -> (f64, f64) {
        let (actual, predicted) = self.side.turned(row, column);
        let matrix = self.analysis.matrix;
        let whole = match self.shading {
            Shading::Counts => self.top_count,
            Shading::ByActual => matrix.row_total(actual),
            Shading::ByPredicted => matrix.column_total(predicted),
        };
        (matrix.count(actual, predicted), whole)
    }

    fn strength(&self, row: usize, column: usize) -> f64 {
        let (count, whole) = self.cell(row, column);
        if count > 0.0 { (count / whole).min(1.0) } else { 0.0 }
    }

    fn text(&self, row: usize, column: usize, is_short: bool) -> String {
        match (self.cell(row, column), self.analysis.localizer) {
            ((count, _), localizer) if self.shading == Shading::Counts => localizer.count(count),
            ((_, 0.0), _) => "–".into(),
            ((count, whole), localizer) if is_short => whole_percent(count / whole, localizer),
            ((count, whole), localizer) => localizer.percent(count / whole),
        }
    }

    fn in_words(&self) -> String {
        let (heat, analysis) = (Heat { side: Side::Actual, ..*self }, self.analysis);
        let row = |actual: usize| {
            let filled = (0..analysis.matrix.size()).filter(|&predicted| heat.strength(actual, predicted) > 0.0);
            let mut said = filled.map(|predicted| {
                let other = analysis.localizer.mention(analysis.matrix.name(predicted));
                message!(heat_cell, other, share = heat.text(actual, predicted, false))
            });
            let target = analysis.of(actual);
            Message::list(&mut said).map_or_else(|| tr!(target, heat_row_empty), |cells| tr!(target, heat_row, cells))
                + " "
        };
        (0..analysis.matrix.size()).filter(|_| analysis.matrix.size() <= MAX_NUMBERED).map(row).collect()
    }

    fn draw_cells(&self, canvas: &Canvas, (left, top): PixelPoint, cell: i32, texts: &[String], shades: &Shades) {
        let size = self.analysis.matrix.size();
        let text_size = largest_type(texts, cell).min(cell / 3 + 3).min(20);
        for (index, (row, column)) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))).enumerate() {
            let (x, y, strength) = (left + column as i32 * cell, top + row as i32 * cell, self.strength(row, column));
            let (fill, corners) = (shades.colour(strength, row == column), [(x, y), (x + cell - 1, y + cell - 1)]);
            if strength > 0.0 {
                canvas.rectangle(corners[0], corners[1], fill.filled());
            }
            if row == column {
                canvas.rectangle(corners[0], corners[1], shades.colour(1.0, true).stroke_width(1));
            }
            if let Some(text) = texts.get(index).filter(|_| strength > 0.0 || size <= 12) {
                canvas.text(text, (x + cell / 2, y + cell / 2), Align::Middle, text_size, ink_on(fill));
            }
        }
    }
}

fn largest_type(texts: &[String], cell: i32) -> i32 {
    (cell - 3) * 20 / texts.iter().map(|text| text_width(text, 20)).max().unwrap_or(1).max(1)
}

/// Where its cells would be too small for their numbers, it is wider than the medium.
pub(crate) fn heat_map(analysis: &Analysis, shading: Shading, side: Side, medium: Medium) -> Figure {
    // Counts are not weighted, and are no estimate of anything.
    let counted = Analysis { basis: Basis::Counts, ..analysis.sample() };
    let analysis = if shading == Shading::Counts { &counted } else { analysis };
    let (heat, palette, size) =
        (Heat::new(analysis, shading, side), Palette::new(medium.is_dark), analysis.matrix.size());
    let (is_numbered, is_bitmap, mut notes) = (size <= MAX_NUMBERED, size > MAX_DRAWN, analysis.warnings());
    notes.extend(analysis.subject_note());

    let room = (medium.width() - AXIS_TITLE - medium.name_room()[0] - 10).min(840);
    let numbers = |is_short| -> Vec<String> {
        (0..size * size * usize::from(is_numbered))
            .map(|index| heat.text(index / size, index % size, is_short))
            .collect()
    };
    let mut texts = numbers(false);
    if shading != Shading::Counts && is_numbered && largest_type(&texts, room / size as i32) < SMALLEST_NUMBER {
        texts = numbers(true);
        notes.insert(0, tr!(analysis, heat_percentages));
    }
    let widest_number = texts.iter().map(|text| text_width(text, SMALLEST_NUMBER) + 4).max();
    let cell = (room / size as i32).min(MAX_CELL).max(widest_number.map_or(11, |widest| widest.max(20)));
    let length = if is_bitmap { room } else { cell * size as i32 };

    let every = if is_bitmap { size.div_ceil((length / NAME_LINE) as usize).next_multiple_of(5) } else { 1 };
    notes.extend(is_bitmap.then(|| tr!(analysis, heat_some_names, classes = size, every)));
    let named: Vec<String> = (0..size).step_by(every).map(|class| analysis.class_name(class)).collect();
    let named: Vec<&str> = named.iter().map(String::as_str).collect();
    let name_size = if is_numbered { TEXT } else { 10 };
    let beside = AxisLabels::new(&named, name_size, if is_numbered { cell / NAME_LINE } else { 1 }, medium.name_room());
    let is_upright = is_numbered && named.iter().all(|name| stands_upright(name, cell - 6));
    let upright = is_upright.then(|| AxisLabels::new(&named, TEXT, i32::MAX, [cell - 6; 2]));
    let left = AXIS_TITLE + beside.width + 8;
    let top = AXIS_TITLE + upright.as_ref().map_or(beside.width, |names| names.height() * NAME_LINE) + 8;

    let (title, diagonal) = match shading {
        Shading::Counts => (message!(heat_counts), palette.correct),
        Shading::ByActual => (message!(heat_by_actual), palette.miss),
        Shading::ByPredicted => (message!(heat_by_predicted), palette.alarm),
    };
    let shades = Shades::new(palette, diagonal);
    let bitmap = is_bitmap.then(|| {
        let address = png::square(size, shades.colours(), &|row, column| {
            Shades::place(heat.strength(row, column), row == column)
        });
        Bitmap { corner: (left, top), side: length, address, is_enlarged: length >= size as i32 }
    });
    let width = (left + length + 8).max(medium.width().min(420));
    let frame = Frame {
        title: analysis.tr(title),
        notes,
        alternative: heat.in_words(),
        size: (width, top + length + 14 + BAR_HEIGHT),
        bitmap,
    };
    frame.draw(palette, &|canvas| {
        let [down, across] = [side, side.other()].map(|axis| analysis.axis_title(axis));
        canvas.text(&across, (left + length / 2, 9), Align::Middle, TEXT + 1, palette.soft);
        canvas.text(&down, (9, top + length / 2), Align::UpwardsMiddle, TEXT + 1, palette.soft);
        for (place, lines) in beside.lines.iter().enumerate() {
            let centre = (2 * place * every + 1) as i32 * length / (2 * size as i32);
            canvas.lines(lines, (left - 6, top + centre), Align::End, name_size, palette.ink);
            match upright.as_ref().map(|names| &names.lines[place]) {
                Some(lines) => canvas.lines(
                    lines,
                    (left + centre, top - 4 - lines.len() as i32 * NAME_LINE / 2),
                    Align::Middle,
                    TEXT,
                    palette.ink,
                ),
                None => canvas.lines(lines, (left + centre, top - 6), Align::Upwards, name_size, palette.ink),
            }
        }
        canvas.rectangle((left, top), (left + length - 1, top + length - 1), shades.colour(0.0, false).filled());
        if !is_bitmap {
            heat.draw_cells(canvas, (left, top), cell, &texts, &shades);
        }
        let tick = |part: f64| {
            if shading == Shading::Counts {
                analysis.localizer.count(part * heat.top_count)
            } else {
                analysis.localizer.level(part)
            }
        };
        let (titles, room) = ([tr!(analysis, heat_right), tr!(analysis, heat_wrong)], width.min(medium.width()));
        shades.draw_bar(canvas, (2, top + length + 14), room - 4, &titles, &tick, palette);
    })
}

fn stands_upright(name: &str, room: i32) -> bool {
    let ems = f64::from(room) / f64::from(TEXT);
    name.len() < 200 && text_width::widest_word(name) <= ems && text_width::in_lines(name, ems).len() <= 4
}

fn whole_percent(share: f64, localizer: Localizer) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "<1".into(),
        100.0 if share < 1.0 => ">99".into(),
        whole => localizer.count(whole),
    }
}
