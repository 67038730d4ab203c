//! The built-in matrices. Their ids are part of links, and never change.

use super::maps::Maps;
use crate::i18n::{Localizer, Phrase};
use crate::model::matrix::Matrix;
use crate::model::settings::Metric;

#[derive(Debug, PartialEq)]
pub(crate) struct Example {
    pub(crate) id: &'static str,
    pub(crate) title: Phrase,
    pub(crate) story: Phrase,
    pub(crate) to_try: Option<Phrase>,
    /// The class and the metric that make its point.
    pub(crate) positive: usize,
    pub(crate) metric: Metric,
    /// Their English names are part of links too.
    pub(crate) classes: &'static [Phrase],
    counts: &'static [&'static [u16]],
    /// Its actual and predicted map, for [`Maps::from_bits`].
    pixels: Option<[u64; 2]>,
}

const PLANTS_ON_THE_GROUND: u64 = 0xF0F0_F8E0_C003_0303;

/// The first is the one that opens.
pub(crate) static EXAMPLES: [Example; 7] = [
    Example {
        id: "plants",
        title: message!(example_plants),
        story: message!(example_plants_story),
        to_try: None,
        positive: 0,
        metric: Metric::Recall,
        classes: &[message!(class_plant), message!(class_non_vegetated)],
        counts: &[&[16, 8], &[2, 38]],
        pixels: Some([PLANTS_ON_THE_GROUND, 0xE0F4_E0C0_8000_0903]),
    },
    Example {
        id: "colours",
        title: message!(example_colours),
        story: message!(example_colours_story),
        to_try: Some(message!(example_colours_try)),
        positive: 0,
        metric: Metric::Precision,
        classes: &[message!(class_red), message!(class_blue), message!(class_yellow)],
        counts: &[&[20, 0, 0], &[2, 7, 1], &[5, 2, 3]],
        pixels: None,
    },
    Example {
        id: "cancer",
        title: message!(example_cancer),
        story: message!(example_cancer_story),
        to_try: Some(message!(example_cancer_try)),
        positive: 2,
        metric: Metric::Recall,
        classes: &[message!(class_healthy), message!(class_lung), message!(class_pancreatic)],
        counts: &[&[880, 8, 2], &[7, 62, 1], &[30, 2, 8]],
        pixels: None,
    },
    Example {
        id: "passwords",
        title: message!(example_passwords),
        story: message!(example_passwords_story),
        to_try: Some(message!(example_passwords_try)),
        positive: 0,
        metric: Metric::Precision,
        classes: &[message!(class_reused), message!(class_unique)],
        counts: &[&[12, 0], &[8, 30]],
        pixels: None,
    },
    Example {
        id: "everything",
        title: message!(example_everything),
        story: message!(example_everything_story),
        to_try: Some(message!(example_everything_try)),
        positive: 0,
        metric: Metric::Recall,
        classes: &[message!(class_plant), message!(class_non_vegetated)],
        counts: &[&[24, 0], &[40, 0]],
        pixels: Some([PLANTS_ON_THE_GROUND, u64::MAX]),
    },
    Example {
        id: "screening",
        title: message!(example_screening),
        story: message!(example_screening_story),
        to_try: Some(message!(example_screening_try)),
        positive: 0,
        metric: Metric::Precision,
        classes: &[message!(class_ill), message!(class_well)],
        counts: &[&[20, 10], &[180, 1820]],
        pixels: None,
    },
    Example {
        id: "landcover",
        title: message!(example_landcover),
        story: message!(example_landcover_story),
        to_try: Some(message!(example_landcover_try)),
        positive: 0,
        metric: Metric::Recall,
        classes: &[message!(class_forest), message!(class_non_forest)],
        counts: &[&[307, 14], &[18, 661]],
        pixels: None,
    },
];

impl Example {
    pub(crate) fn with_id(id: &str) -> Option<&'static Self> {
        EXAMPLES.iter().find(|example| example.id.eq_ignore_ascii_case(id.trim()))
    }

    pub(crate) fn maps(&self) -> Option<Maps> {
        self.pixels.map(|bits| Maps::from_bits(self.matrix().classes().to_vec(), bits))
    }

    pub(crate) fn matrix_in(&self, localizer: Localizer) -> Matrix {
        self.matrix().named(self.classes.iter().map(|&name| localizer.tr(name)).collect())
    }

    /// In English.
    pub(crate) fn matrix(&self) -> Matrix {
        let classes = self.classes.iter().map(|&name| Localizer::default().tr(name)).collect();
        let counts = self.counts.iter().map(|row| row.iter().map(|&count| f64::from(count)).collect()).collect();
        Matrix::new(classes, counts).unwrap_or_else(|error| unreachable!("{error}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::metrics::Analysis;
    use crate::metrics::Statistic::{self, Accuracy, Baseline, Kappa, Precision, Recall};
    use crate::model::settings::Averaging;

    #[test]
    fn each_example_shows_its_figures() {
        let figures: [(&str, Statistic, &[&str]); 18] = [
            ("plants", Precision, &["88.9%"]),
            ("plants", Recall, &["66.7%"]),
            ("plants", Accuracy, &["84.4%"]),
            ("colours", Accuracy, &["75.0%"]),
            ("colours", Precision, &["74.1%", "77.8%", "75.0%"]),
            ("colours", Recall, &["100%", "70.0%", "30.0%"]),
            ("cancer", Accuracy, &["95.0%"]),
            ("cancer", Recall, &["98.9%", "88.6%", "20.0%"]),
            ("cancer", Baseline, &["89.0%"]),
            ("passwords", Recall, &["100%"]),
            ("passwords", Precision, &["60.0%"]),
            ("everything", Recall, &["100%"]),
            ("everything", Precision, &["37.5%", "undefined"]),
            ("screening", Precision, &["10.0%"]),
            ("landcover", Accuracy, &["96.8%"]),
            ("landcover", Recall, &["95.6%", "97.3%"]),
            ("landcover", Precision, &["94.5%", "97.9%"]),
            ("landcover", Kappa, &["0.927"]),
        ];
        for (id, statistic, expected) in figures {
            let matrix = Example::with_id(id).unwrap().matrix();
            let analysis = Analysis::plain(&matrix);
            let shown: Vec<_> = analysis.classes().take(expected.len()).map(|target| target.text(statistic)).collect();
            assert_eq!(shown, expected, "{id} {statistic:?}");
        }
    }

    #[test]
    fn three_colours_have_their_macro_averages() {
        let matrix = Example::with_id("colours").unwrap().matrix();
        let average = |statistic| Analysis::plain(&matrix).average(statistic, Averaging::Macro).value.unwrap();
        assert_eq!([Precision, Recall].map(average).map(|rate| Localizer::default().percent(rate)), ["75.6%", "66.7%"]);
    }
}
