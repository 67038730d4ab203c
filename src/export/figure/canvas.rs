//! A page to draw on, in pixels. Text is placed by an estimate of its width: plotters would ask
//! the DOM to measure it, which is slow and differs between the browser and the tests.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::Figure;
use crate::util::{format, text_width};

pub(super) type PixelPoint = (i32, i32);

/// The colours of `static/styles/base.css`: an SVG that is saved cannot take them from the page.
pub(super) struct Palette {
    pub(super) panel: RGBColor,
    pub(super) line: RGBColor,
    pub(super) ink: RGBColor,
    pub(super) soft: RGBColor,
    pub(super) correct: RGBColor,
    pub(super) alarm: RGBColor,
    pub(super) miss: RGBColor,
    pub(super) miss_tint: RGBColor,
    pub(super) wrong: RGBColor,
}

const LIGHT: Palette =
    Palette::from([0xff_ffff, 0xdf_e3e8, 0x17_202a, 0x55_606e, 0x0b_7561, 0xa6_4500, 0x1c_5fc4, 0xd5_e5ff, 0x7a_3fa8]);
const DARK: Palette =
    Palette::from([0x1a_2028, 0x33_3c48, 0xee_f1f5, 0xa7_b1be, 0x5f_d6b9, 0xff_b072, 0x8d_b9ff, 0x1a_3560, 0xcf_a6f2]);

pub(super) const NAME_LINE: i32 = 14;
pub(super) const NARROWEST: i32 = 260;
pub(super) const TEXT: i32 = 12;
const LINE_HEIGHT: i32 = 17;

impl Palette {
    pub(super) fn new(is_dark: bool) -> &'static Self {
        if is_dark { &DARK } else { &LIGHT }
    }

    const fn from([panel, line, ink, soft, correct, alarm, miss, miss_tint, wrong]: [u32; 9]) -> Self {
        const fn rgb(hex: u32) -> RGBColor {
            RGBColor((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
        }
        Self {
            panel: rgb(panel),
            line: rgb(line),
            ink: rgb(ink),
            soft: rgb(soft),
            correct: rgb(correct),
            alarm: rgb(alarm),
            miss: rgb(miss),
            miss_tint: rgb(miss_tint),
            wrong: rgb(wrong),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Start,
    Middle,
    End,
    /// Turned to read upwards, starting at the point.
    Upwards,
    UpwardsMiddle,
}

pub(super) struct Canvas<'a>(DrawingArea<SVGBackend<'a>, Shift>);

/// What stands above and below a drawing.
pub(super) struct Frame {
    pub(super) title: String,
    pub(super) notes: Vec<String>,
    pub(super) alternative: String,
    pub(super) size: PixelPoint,
    pub(super) bitmap: Option<Bitmap>,
}

/// A square picture, which plotters cannot place without an image library.
pub(super) struct Bitmap {
    pub(super) corner: PixelPoint,
    pub(super) side: i32,
    pub(super) address: String,
    /// Whether each of its pixels gets at least one of the drawing's.
    pub(super) is_enlarged: bool,
}

impl Frame {
    pub(super) fn draw(self, palette: &Palette, drawing: &dyn Fn(&Canvas)) -> Figure {
        let (width, height) = self.size;
        // Bold letters are as wide as plain ones of 17 px.
        let title = wrapped(&self.title, 17, width - 8);
        let notes: Vec<String> = self.notes.iter().flat_map(|note| wrapped(note, TEXT, width - 8)).collect();
        let top = title.len() as i32 * 20 + 8;
        let mut svg = String::new();
        {
            let size = (width as u32, (top + height + notes.len() as i32 * LINE_HEIGHT + 4) as u32);
            let page = Canvas(SVGBackend::with_string(&mut svg, size).into_drawing_area());
            page.rectangle((0, 0), (width, size.1 as i32), palette.panel.filled());
            for (line, text) in (0..).zip(&title) {
                page.write(text, (2, 12 + line * 20), Align::Start, &font(15).style(FontStyle::Bold), palette.ink);
            }
            for (line, text) in (0..).zip(&notes) {
                page.text(text, (2, top + height + 10 + line * LINE_HEIGHT), Align::Start, TEXT, palette.soft);
            }
            drawing(&Canvas(page.0.margin(top, 0, 0, 0)));
        }
        if let (Some(Bitmap { corner: (x, y), side, address, is_enlarged }), Some(end)) =
            (self.bitmap, svg.rfind("</svg>"))
        {
            let rendering =
                if is_enlarged { r#" image-rendering="optimizeSpeed" style="image-rendering:pixelated""# } else { "" };
            let place = format!(r#"x="{x}" y="{}" width="{side}" height="{side}""#, y + top);
            let image = format!(
                r#"<image xmlns:xlink="http://www.w3.org/1999/xlink" {place}{rendering} xlink:href="{address}"/>"#
            );
            svg.insert_str(end, &image);
        }
        Figure { title: self.title, svg, alternative: self.alternative + &self.notes.join(" ") }
    }
}

// Drawing into a string cannot fail, so its results are dropped.
impl Canvas<'_> {
    pub(super) fn rectangle(&self, from: PixelPoint, to: PixelPoint, style: ShapeStyle) {
        self.0.draw(&Rectangle::new([from, to], style)).ok();
    }

    pub(super) fn line(&self, from: PixelPoint, to: PixelPoint, style: ShapeStyle) {
        self.0.draw(&PathElement::new([from, to], style)).ok();
    }

    /// `dashes` are the lengths of a dash and a gap.
    pub(super) fn polyline(&self, points: Vec<PixelPoint>, style: ShapeStyle, dashes: Option<[i32; 2]>) {
        match dashes {
            Some([dash, gap]) => self.0.draw(&plotters::element::DashedPathElement::new(points, dash, gap, style)).ok(),
            None => self.0.draw(&PathElement::new(points, style)).ok(),
        };
    }

    pub(super) fn circle(&self, centre: PixelPoint, radius: i32, style: ShapeStyle) {
        self.0.draw(&Circle::new(centre, radius, style)).ok();
    }

    pub(super) fn text(&self, text: &str, at: PixelPoint, align: Align, size: i32, colour: RGBColor) {
        self.write(text, at, align, &font(size), colour);
    }

    /// Lines of text around a point.
    pub(super) fn lines(&self, lines: &[String], (x, y): PixelPoint, align: Align, size: i32, colour: RGBColor) {
        for (place, line) in (0..).zip(lines) {
            let shift = (2 * place + 1 - lines.len() as i32) * NAME_LINE / 2;
            let at = if matches!(align, Align::Upwards) { (x + shift, y) } else { (x, y + shift) };
            self.text(line, at, align, size, colour);
        }
    }

    fn write(&self, text: &str, at: PixelPoint, align: Align, font: &FontDesc, colour: RGBColor) {
        let (anchor, turn) = match align {
            Align::Start => (HPos::Left, FontTransform::None),
            Align::Middle => (HPos::Center, FontTransform::None),
            Align::End => (HPos::Right, FontTransform::None),
            Align::Upwards => (HPos::Left, FontTransform::Rotate270),
            Align::UpwardsMiddle => (HPos::Center, FontTransform::Rotate270),
        };
        // XML has no way to write these characters.
        let text = text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}'), " ");
        self.0.draw_text(&text, &font.transform(turn).color(&colour).pos(Pos::new(anchor, VPos::Center)), at).ok();
    }
}

fn font(size: i32) -> FontDesc<'static> {
    // plotters divides a size by 1.24 on its way into SVG.
    FontDesc::new(FontFamily::Name("Inter, system-ui, Arial, sans-serif"), f64::from(size) * 1.24, FontStyle::Normal)
}

pub(super) fn text_width(text: &str, size: i32) -> i32 {
    (text_width::width_in_ems(text) * f64::from(size)).ceil() as i32
}

fn wrapped(text: &str, size: i32, room: i32) -> Vec<String> {
    text_width::in_lines(text, f64::from(room) / f64::from(size))
}

/// Class names in lines, and the width that they take.
pub(super) struct AxisLabels {
    pub(super) lines: Vec<Vec<String>>,
    pub(super) width: i32,
}

impl AxisLabels {
    /// From the usual room, they widen until they fit in so many lines. Only at the most room is one cut.
    pub(super) fn new(names: &[&str], size: i32, most_lines: i32, [usual, most]: [i32; 2]) -> Self {
        let (names, most_lines): (Vec<_>, _) =
            (names.iter().map(|name| format::shortened(name, 300)).collect(), most_lines.max(1) as usize);
        let fits = |&room: &i32| {
            let is_unbroken =
                |name| text_width::widest_word(name) * f64::from(size) <= f64::from(room) || room >= 2 * usual;
            names.iter().all(|name| is_unbroken(name) && wrapped(name, size, room).len() <= most_lines)
        };
        let room = (usual..most).step_by(16).find(fits).unwrap_or(most);
        let of_name = |name: &String| {
            let mut lines = wrapped(name, size, room);
            if lines.len() > most_lines {
                let rest = lines.split_off(most_lines - 1).join(" ");
                lines.push(text_width::fitted(&rest, f64::from(room) / f64::from(size)));
            }
            lines
        };
        let lines: Vec<Vec<String>> = names.iter().map(of_name).collect();
        Self { width: lines.iter().flatten().map(|line| text_width(line, size)).max().unwrap_or(0), lines }
    }

    /// In lines.
    pub(super) fn height(&self) -> i32 {
        self.lines.iter().map(Vec::len).max().unwrap_or(1) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palette_is_that_of_the_style_sheet() {
        let colours =
            |it: &Palette| [it.panel, it.line, it.ink, it.soft, it.correct, it.alarm, it.miss, it.miss_tint, it.wrong];
        let hex = |RGBColor(red, green, blue)| format!("#{red:02x}{green:02x}{blue:02x}");
        for (light, dark) in colours(&LIGHT).into_iter().zip(colours(&DARK)) {
            let pair = format!("light-dark({}, {})", hex(light), hex(dark));
            assert!(include_str!("../../../static/styles/base.css").contains(&pair), "{pair}");
        }
    }
}
