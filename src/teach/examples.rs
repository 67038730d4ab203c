//! The built-in matrices. Their ids are part of links, and never change.

use super::maps::Maps;
use crate::matrix::Matrix;
use crate::settings::Metric;

#[derive(Debug, PartialEq)]
pub(crate) struct Example {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    /// A vocabulary template, as is `to_try`.
    pub(crate) story: &'static str,
    pub(crate) to_try: &'static str,
    /// The class and the metric that make its point.
    pub(crate) positive: usize,
    pub(crate) metric: Metric,
    classes: &'static [&'static str],
    counts: &'static [&'static [u16]],
    /// Its actual and predicted map, for [`Maps::from_bits`].
    pixels: Option<[u64; 2]>,
}

const PLANTS_ON_THE_GROUND: u64 = 0xF0F0_F8E0_C003_0303;

/// The first is the one that opens.
pub(crate) static EXAMPLES: [Example; 7] = [
    Example {
        id: "plants",
        title: "Plant map",
        story: "A model maps 64 patches of ground. Its producer asks how many real plants reached the map (recall); its user asks whether a mapped plant is really there (precision).",
        to_try: "Choose each card, and watch which cells it counts.",
        positive: 0,
        metric: Metric::Recall,
        classes: &["Plant", "Non-vegetated"],
        counts: &[&[16, 8], &[2, 38]],
        pixels: Some([PLANTS_ON_THE_GROUND, 0xE0F4_E0C0_8000_0903]),
    },
    Example {
        id: "colours",
        title: "Three colours",
        story: "A model sorts 40 things by colour, and says Red when in doubt. Blue has the best {precision}, and Yellow needs more training.",
        to_try: "Make Yellow the positive class, and compare its {precision} with its {recall}.",
        positive: 0,
        metric: Metric::Precision,
        classes: &["Red", "Blue", "Yellow"],
        counts: &[&[20, 0, 0], &[2, 7, 1], &[5, 2, 3]],
        pixels: None,
    },
    Example {
        id: "cancer",
        title: "The 95% cancer model",
        story: "In these invented figures a model is right about 95.0% of patients, yet finds only 20.0% of pancreatic cancers. Always answering Healthy would score 89.0%.",
        to_try: "Change the 8 pancreatic cancers found to 0, and see how little {accuracy} moves.",
        positive: 2,
        metric: Metric::Recall,
        classes: &["Healthy", "Lung", "Pancreatic"],
        counts: &[&[880, 8, 2], &[7, 62, 1], &[30, 2, 8]],
        pixels: None,
    },
    Example {
        id: "passwords",
        title: "Password list",
        story: "Someone lists 20 accounts as reusing a password. Only 12 of them do, but those are all the accounts that do.",
        to_try: "The 30 is arbitrary: change it, and of the three cards only {accuracy} moves.",
        positive: 0,
        metric: Metric::Precision,
        classes: &["Reused", "Unique"],
        counts: &[&[12, 0], &[8, 30]],
        pixels: None,
    },
    Example {
        id: "everything",
        title: "Call everything Plant",
        story: "A lazy model calls all 64 patches Plant. It misses no plant, so its {recall} is perfect, and yet its map tells you nothing.",
        to_try: "Choose the {Precision} card to see what that cost.",
        positive: 0,
        metric: Metric::Recall,
        classes: &["Plant", "Non-vegetated"],
        counts: &[&[24, 0], &[40, 0]],
        pixels: Some([PLANTS_ON_THE_GROUND, u64::MAX]),
    },
    Example {
        id: "screening",
        title: "Rare illness",
        story: "One in ten who test positive is ill, about seven times the rate among everyone, so the test is useful. Yet always answering Well would be more accurate.",
        to_try: "Change the 180 {false alarms} to 18, and watch {precision}.",
        positive: 0,
        metric: Metric::Precision,
        classes: &["Ill", "Well"],
        counts: &[&[20, 10], &[180, 1820]],
        pixels: None,
    },
    Example {
        id: "landcover",
        title: "Forest map",
        story: "A forest map is checked at 1,000 points. The counts are from Nicolau, Dyson, Saah and Clinton 2023, “Accuracy Assessment”, in Cloud-Based Remote Sensing with Google Earth Engine.",
        to_try: "Compare the producer’s accuracy (recall) with the user’s (precision).",
        positive: 0,
        metric: Metric::Recall,
        classes: &["Forest", "Non-forest"],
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

    pub(crate) fn matrix(&self) -> Matrix {
        let classes = self.classes.iter().map(|&name| name.to_owned()).collect();
        let counts = self.counts.iter().map(|row| row.iter().map(|&count| f64::from(count)).collect()).collect();
        Matrix::new(classes, counts).unwrap_or_else(|error| unreachable!("{error}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::metrics::Statistic::{self, Accuracy, Baseline, Kappa, Precision, Recall};
    use crate::metrics::{Analysis, Averaging};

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
            let shown: Vec<_> =
                analysis.classes().take(expected.len()).map(|subject| subject.text(statistic)).collect();
            assert_eq!(shown, expected, "{id} {statistic:?}");
        }
    }

    #[test]
    fn three_colours_have_their_macro_averages() {
        let matrix = Example::with_id("colours").unwrap().matrix();
        let average = |statistic| Analysis::plain(&matrix).average(statistic, Averaging::Macro).value.unwrap();
        assert_eq!([Precision, Recall].map(average).map(crate::format::percent), ["75.6%", "66.7%"]);
    }
}
