//! The made-up scores that Threshold demonstrates with.

use crate::metrics::distributions;
use crate::model::matrix::Scores;

pub(super) const BUILT_IN_CLASSES: [&str; 2] = ["Negative", "Positive"];

/// 40 positives and 60 negatives, on two bell curves that lie `separation` deviations apart.
pub(crate) fn built_in(separation: f64) -> Scores {
    let bell = |samples: u32, centre: f64| {
        let score = |rank: u32| {
            centre + distributions::normal_quantile((2.0 * f64::from(rank) + 1.0) / f64::from(samples) - 1.0)
        };
        (0..samples).map(|rank| (500.0 + score(rank) * 1000.0 / (separation + 5.6)).round() / 1000.0).collect()
    };
    Scores::new(bell(60, -separation / 2.0), bell(40, separation / 2.0))
}
