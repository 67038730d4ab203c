//! Precision and recall by class, against the accuracy line.

use plotters::style::Color;

use super::canvas::{Align, AxisLabels, Canvas, Frame, NAME_LINE, Palette, PixelPoint, TEXT, text_width};
use super::{Figure, Medium, classes_to_draw, rates_in_words};
use crate::metrics::{Analysis, Statistic};

const STATISTICS: [Statistic; 2] = [Statistic::Precision, Statistic::Recall];
const VALUE_WIDTH: i32 = 68;

pub(crate) fn by_class(analysis: &Analysis, medium: Medium) -> Figure {
    let (width, palette) = (medium.width(), Palette::new(medium.is_dark));
    let (classes, mut notes) = classes_to_draw(analysis);
    let bar = if classes.len() > 6 { 12 } else { (96 / classes.len() as i32).clamp(16, 36) };
    let key_width = |statistic| text_width(&analysis.title(statistic), TEXT) + 26;
    // The two keys stand one above the other where they do not fit abreast.
    let second_line = if STATISTICS.into_iter().map(key_width).sum::<i32>() - 7 > width { 17 } else { 0 };
    let names: Vec<String> = classes.iter().map(|&class| analysis.class_name(class)).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let [usual, most] = medium.name_room();
    let names = AxisLabels::new(&names, TEXT, 4, [usual, most.min(width / 2)]);
    let (top, group) = (48 + second_line, (bar * 2 + bar / 2 + 5).max(names.height() * NAME_LINE + 8));
    let bottom = top + group * classes.len() as i32 + 4;
    let (left, right) = (names.width.max(16) + 10, width - VALUE_WIDTH);
    let x = |rate: f64| left + (rate * f64::from(right - left)).round() as i32;

    let overall = analysis.of(0);
    let accuracy = tr!(analysis, chart_accuracy, value = overall.text(Statistic::Accuracy));
    let mut entries = classes.iter().flat_map(|&class| STATISTICS.map(|statistic| analysis.of(class).entry(statistic)));
    if let Some(method) = entries.find_map(|entry| entry.interval().and(entry.interval_method())) {
        notes.push(tr!(
            analysis,
            chart_whiskers,
            level = analysis.localizer.level(analysis.conventions.confidence),
            method
        ));
    }
    let title = tr!(analysis, chart_by_class);
    let frame = Frame {
        title,
        notes,
        alternative: format!("{}{accuracy}. ", rates_in_words(analysis, &classes)),
        size: (width, bottom + 24),
        bitmap: None,
    };
    frame.draw(palette, &|canvas| {
        let second = if second_line > 0 { (2, second_line) } else { (2 + key_width(STATISTICS[0]), 0) };
        for (statistic, (x, y)) in STATISTICS.into_iter().zip([(2, 0), second]) {
            draw_bar(canvas, statistic, (x, y + 3), (x + 12, y + 15), palette);
            canvas.text(&analysis.title(statistic), (x + 17, y + 9), Align::Start, TEXT, palette.ink);
        }
        for &tick in if right - left > 220 { &[0, 25, 50, 75, 100][..] } else { &[0, 50, 100] } {
            let at = x(f64::from(tick) / 100.0);
            canvas.line((at, top - 6), (at, bottom), palette.line.stroke_width(1));
            canvas.text(
                &analysis.localizer.level(f64::from(tick) / 100.0),
                (at, bottom + 11),
                Align::Middle,
                TEXT,
                palette.soft,
            );
        }
        for ((place, &class), name) in (0..).zip(&classes).zip(&names.lines) {
            let (target, y) = (analysis.of(class), top + place * group + (group - bar * 2 - 2) / 2);
            canvas.lines(name, (left - 8, y + bar + 1), Align::End, TEXT, palette.ink);
            for (statistic, y, colour) in
                [(STATISTICS[0], y, palette.alarm), (STATISTICS[1], y + bar + 2, palette.miss)]
            {
                let middle = y + bar / 2;
                if let Ok(rate) = target.value(statistic) {
                    draw_bar(canvas, statistic, (left, y), (x(rate).max(left + 1), y + bar), palette);
                }
                if let Some((low, high)) = target.interval(statistic) {
                    let style = palette.ink.stroke_width(1);
                    canvas.line((x(low), middle), (x(high), middle), style);
                    for end in [x(low), x(high)] {
                        canvas.line((end, middle - 3), (end, middle + 3), style);
                    }
                }
                canvas.text(&target.text(statistic), (width - 1, middle), Align::End, TEXT - 1, colour);
            }
        }
        if let Ok(rate) = overall.value(Statistic::Accuracy) {
            let half = text_width(&accuracy, TEXT) / 2 + 2;
            canvas.line((x(rate), top - 9), (x(rate), bottom), palette.correct.stroke_width(2));
            canvas.text(
                &accuracy,
                (x(rate).min(width - half).max(half), top - 18),
                Align::Middle,
                TEXT,
                palette.correct,
            );
        }
    })
}

/// Precision is solid and recall hollow, like their dots.
fn draw_bar(canvas: &Canvas, statistic: Statistic, from: PixelPoint, to: PixelPoint, palette: &Palette) {
    if statistic == Statistic::Precision {
        canvas.rectangle(from, to, palette.alarm.mix(0.65).filled());
    } else {
        canvas.rectangle(from, to, palette.miss_tint.filled());
        canvas.rectangle((from.0, from.1 + 1), (to.0, to.1 - 1), palette.miss.stroke_width(2));
    }
}
