//! Charts as SVG text, drawn with plotters. Each is complete in itself, so that it can be saved.

mod bars;
mod canvas;
mod curves;
mod heat;
mod plane;
mod png;
mod shades;

pub(crate) use bars::by_class;
pub(crate) use curves::{CURVE_COLOURS, CurveChart, MAX_CURVES, curves, dashes};
pub(crate) use heat::{Shading, heat_map};
pub(crate) use plane::plane;
pub(crate) use png::at_300_dpi;

use crate::metrics::{Analysis, Statistic};
use crate::util::order;

/// More classes than this cannot be told apart as bars or points.
const MAX_CHARTED: usize = 30;

#[derive(Clone, PartialEq)]
pub(crate) struct Figure {
    pub(crate) title: String,
    pub(crate) svg: String,
    /// The same facts in words.
    pub(crate) alternative: String,
}

/// What a chart is drawn for.
#[derive(Clone, Copy)]
pub(crate) struct Medium {
    pub(crate) width: i32,
    pub(crate) is_dark: bool,
    /// A file has no edge to keep within, so its names get the room that they need.
    pub(crate) is_file: bool,
}

impl Medium {
    fn width(self) -> i32 {
        self.width.max(canvas::NARROWEST)
    }

    /// The usual and the most, for names beside a drawing.
    fn name_room(self) -> [i32; 2] {
        [(self.width() / 4).min(170), if self.is_file { 600 } else { self.width() * 2 / 5 }]
    }
}

/// The classes to draw, and what the reader must know of them: which are left out, and any caveat.
fn classes_to_draw(analysis: &Analysis) -> (Vec<usize>, Vec<String>) {
    let size = analysis.matrix.size();
    let classes =
        order::lowest(size, MAX_CHARTED, &|class| analysis.of(class).value(Statistic::F1).unwrap_or(f64::INFINITY));
    let left_out = (size > MAX_CHARTED).then(|| tr!(analysis, chart_lowest, shown = MAX_CHARTED, classes = size));
    (classes, left_out.into_iter().chain(analysis.warnings()).chain(analysis.subject_note()).collect())
}

fn rates_in_words(analysis: &Analysis, classes: &[usize]) -> String {
    let said = classes.iter().map(|&class| {
        let target = analysis.of(class);
        tr!(target, chart_rates, precision = target.text(Statistic::Precision), recall = target.text(Statistic::Recall))
            + " "
    });
    said.collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::i18n::choice::Choice;
    use crate::model::matrix::Matrix;
    use crate::model::matrix::tests::{any_matrix, lettered, named, seeded};
    use crate::model::settings::Side;

    fn file(width: i32) -> Medium {
        Medium { width, is_dark: false, is_file: true }
    }

    fn all(analysis: &Analysis, width: i32) -> Vec<Figure> {
        let heat_maps = Shading::ALL.iter().map(|&shading| heat_map(analysis, shading, Side::Actual, file(width)));
        heat_maps.chain([by_class(analysis, file(width)), plane(analysis, file(width))]).collect()
    }

    /// In the order of drawing.
    fn texts(figure: &Figure) -> String {
        figure.svg.lines().filter(|line| !line.starts_with('<')).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_charts_carry_the_values_in_the_layout_that_is_asked_for() {
        let matrix = lettered([[20, 0, 0], [2, 7, 1], [5, 2, 3]]);
        let analysis = Analysis::plain(&matrix);
        let heat = |shading, side| texts(&heat_map(&analysis, shading, side, file(500)));
        assert!(
            ["74.1%", "30.0%", "Accuracy 75.0%"]
                .iter()
                .all(|text| texts(&by_class(&analysis, file(500))).contains(text))
        );
        assert!(heat(Shading::ByActual, Side::Actual).contains("100% 0% 0% 20.0% 70.0% 10.0% 50.0% 20.0% 30.0%"));
        assert!(heat(Shading::ByPredicted, Side::Actual).contains("74.1% 0% 0% 7.4% 77.8% 25.0%"));
        assert!(heat(Shading::Counts, Side::Predicted).contains("20 2 5 0 7 2 0 1 3"));
    }

    #[test]
    fn a_saved_chart_has_every_name_whole() {
        for size in [3, 12, 30] {
            let name =
                |class| format!("Evergreen needleleaf forest, type {class}, with a closed canopy above five metres");
            let matrix = named(vec![vec![54_321.0; size]; size]).named((0..size).map(name).collect());
            let figures = all(&Analysis::plain(&matrix), 900);
            assert!(
                texts(&figures[0]).matches("54,321").count() == size * size && texts(&figures[0]).contains("56,000")
            );
            for figure in figures {
                assert!((0..size).all(|class| texts(&figure).contains(&name(class))), "{size}: {}", figure.title);
            }
        }
    }

    #[test]
    fn weighted_charts_have_the_weighted_values_and_say_so() {
        let matrix = lettered([[16, 8], [2, 38]]);
        let plain = Analysis::plain(&matrix);
        let weighting =
            plain.strata(&crate::metrics::SamplingDesign::by_class(plain.matrix, &[10.0, 90.0])).weighting().unwrap();
        let figures = all(&plain.weighted(Some(&weighting)), 600);
        assert!(texts(&figures[0]).contains("16 8 2 38"));
        assert!(
            figures[1..]
                .iter()
                .all(|figure| texts(figure).contains("Weighted by area") && !figure.alternative.contains("66.7%"))
        );
    }

    #[test]
    fn what_a_caveat_spoils_is_not_drawn() {
        let matrix = lettered([[41, 7], [13, 0]]);
        let analysis =
            Analysis { caveats: &[crate::model::matrix::Caveat::NoTrueNegatives], ..Analysis::plain(&matrix) };
        let bars = texts(&by_class(&analysis, file(600)));
        assert!(bars.contains("75.9% 85.4% B not known not known") && !bars.contains("67.2%"), "{bars}");
    }

    #[test]
    fn names_stay_text() {
        let matrix = lettered([[1, 2], [3, 4]]).with_name(0, "<b a=\"\u{1}&").unwrap();
        for figure in all(&Analysis::plain(&matrix), 600) {
            assert!(figure.svg.contains("&lt;b a=&quot; &amp;") && !figure.svg.contains("<b "), "{}", figure.title);
        }
    }

    #[test]
    fn only_the_heat_map_has_all_of_many_classes() {
        let ones =
            |size| Matrix::new((0..size).map(Matrix::default_name).collect(), vec![vec![1.0; size]; size]).unwrap();
        let of_size = |size| all(&Analysis::plain(&ones(size)), 600);
        let (many, very_many) = (of_size(40), of_size(101));
        assert!(many[3..].iter().all(|figure| texts(figure).contains("The 30 of 40 classes")));
        assert!(many[0].svg.matches("<rect").count() > 1600 && !many[0].svg.contains("<image"));
        assert!(very_many[0].svg.matches("<rect").count() < 200 && very_many[0].svg.contains("<image"));
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn any_matrix_is_drawn_at_any_width(matrix in any_matrix(), width in 0..1400i32) {
            for figure in all(&Analysis::plain(&matrix), width) {
                prop_assert!(figure.svg.trim_end().ends_with("</svg>") && !figure.svg.contains("NaN"));
            }
        }
    }
}
