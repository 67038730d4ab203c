//! ROC curves or precision-recall curves, as a square figure with a key.

use plotters::style::{Color, RGBColor};

use super::canvas::{Align, Frame, Palette, PixelPoint, TEXT};
use crate::util::text_width;

pub(crate) const MAX_CURVES: usize = 10;
/// They can be told apart on a light and on a dark ground.
pub(crate) const CURVE_COLOURS: [u32; MAX_CURVES] =
    [0x2f_7fd0, 0xe0_6c0a, 0x2c_a02c, 0xd9_3a3a, 0x94_67bd, 0xa9_745b, 0xe3_77c2, 0x8a_8a8a, 0xb0_a800, 0x17_becf];

const LEFT: i32 = 60;
const TOP: i32 = 10;
const SIDE: i32 = 440;
const KEY_LINE: i32 = 19;

pub(crate) struct CurveChart {
    pub(crate) title: String,
    /// The titles across and up.
    pub(crate) axes: [String; 2],
    /// The numbers from 0 to 1, in quarters.
    pub(crate) ticks: [String; 5],
    /// Each with its entry in the key.
    pub(crate) lines: Vec<(String, Vec<(f64, f64)>)>,
    pub(crate) has_diagonal: bool,
    pub(crate) notes: Vec<String>,
}

/// The lengths of a dash and a gap. A few curves differ in these too, so that they can be printed in grey.
pub(crate) fn dashes(index: usize, curves: usize) -> Option<[i32; 2]> {
    [None, Some([8, 4]), Some([2, 3]), Some([14, 4])].get(index).copied().flatten().filter(|_| curves <= 4)
}

/// As SVG.
pub(crate) fn curves(CurveChart { title, axes, ticks, lines, has_diagonal, notes }: CurveChart) -> String {
    let (palette, right, bottom) = (Palette::new(false), LEFT + SIDE, TOP + SIDE);
    let place = |&(x, y): &(f64, f64)| -> PixelPoint {
        (LEFT + (x * f64::from(SIDE)).round() as i32, bottom - (y * f64::from(SIDE)).round() as i32)
    };
    let size = (right + 20, bottom + 52 + lines.len() as i32 * KEY_LINE);
    let figure = Frame { title, notes, alternative: String::new(), size, bitmap: None }.draw(palette, &|canvas| {
        for (quarter, label) in (0..).zip(&ticks) {
            let (x, y) = place(&(f64::from(quarter) / 4.0, f64::from(quarter) / 4.0));
            canvas.line((x, TOP), (x, bottom), palette.line.stroke_width(1));
            canvas.line((LEFT, y), (right, y), palette.line.stroke_width(1));
            canvas.text(label, (x, bottom + 14), Align::Middle, TEXT, palette.soft);
            canvas.text(label, (LEFT - 7, y), Align::End, TEXT, palette.soft);
        }
        if has_diagonal {
            canvas.line((LEFT, bottom), (right, TOP), palette.soft.mix(0.5).stroke_width(1));
        }
        canvas.text(&axes[0], (LEFT + SIDE / 2, bottom + 34), Align::Middle, TEXT + 2, palette.ink);
        canvas.text(&axes[1], (10, TOP + SIDE / 2), Align::UpwardsMiddle, TEXT + 2, palette.ink);
        for (index, (name, line)) in lines.iter().enumerate() {
            let [_, red, green, blue] = CURVE_COLOURS[index].to_be_bytes();
            let colour = if lines.len() == 1 { palette.ink } else { RGBColor(red, green, blue) };
            let (style, dashes, y) =
                (colour.stroke_width(2), dashes(index, lines.len()), bottom + 60 + index as i32 * KEY_LINE);
            let mut points: Vec<PixelPoint> = line.iter().map(place).collect();
            points.dedup();
            canvas.polyline(points, style, dashes);
            canvas.polyline(vec![(LEFT, y), (LEFT + 30, y)], style, dashes);
            let name = text_width::fitted(name, f64::from(SIDE - 20) / f64::from(TEXT + 1));
            canvas.text(&name, (LEFT + 38, y), Align::Start, TEXT + 1, palette.ink);
        }
    });
    figure.svg
}
