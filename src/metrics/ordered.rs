//! Whether the classes look like the steps of a scale.

use super::Analysis;
use crate::model::matrix::Matrix;
use crate::util::format::lowercase;

/// A longer scale is a measurement, and nobody reports its kappa.
pub(super) const MAX_STEPS: usize = 100;

/// Each from its low end. Synonyms share a step.
const SCALES: [&str; 7] = [
    "none|absent|no,very low,low,medium|moderate|mid|middle|intermediate,high,very high,critical|extreme",
    "none|absent|normal|no|healthy,minimal|very mild,mild,moderate,severe,very severe|critical|proliferative",
    "terrible|very poor|very bad,poor|bad,fair|average|ok,good,very good,excellent",
    "strongly disagree,disagree,neutral|undecided,agree,strongly agree",
    "very negative,negative,neutral,positive,very positive",
    "never,rarely|seldom,sometimes,often,always",
    "0,i,ii,iii,iv,v,vi",
];

/// Beside a number, these make it a step.
const STEP_WORDS: [&str; 7] = ["star", "grade", "stage", "level", "score", "rating", "rads"];

/// The samples that are one step off.
pub(super) fn near_misses(matrix: &Matrix) -> f64 {
    (1..matrix.size()).map(|class| matrix.count(class, class - 1) + matrix.count(class - 1, class)).sum()
}

impl Analysis<'_> {
    pub(crate) fn looks_ordered(&self) -> bool {
        let matrix = self.matrix;
        if !(3..=MAX_STEPS).contains(&matrix.size()) || !self.caveats.is_empty() || self.weighting().is_some() {
            return false;
        }
        let names: Vec<String> = matrix.classes().iter().map(|name| lowercase(name).replace('_', " ")).collect();
        let follow = |step: &dyn Fn(&str) -> Option<f64>| {
            let steps: Option<Vec<f64>> = names.iter().map(|name| step(name)).collect();
            steps.is_some_and(|steps| steps.is_sorted_by(|a, b| a < b) || steps.is_sorted_by(|a, b| a > b))
        };
        let place_on = |scale: &str, name: &str| {
            let name = STEP_WORDS.iter().find_map(|word| name.strip_prefix(word)).unwrap_or(name).trim();
            scale.split(',').position(|step| step.split('|').any(|word| word == name)).map(|place| place as f64)
        };
        let worded_number = |name: &str| {
            let number = name.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().ok();
            number.filter(|_| STEP_WORDS.iter().any(|word| name.contains(word)))
        };
        SCALES.iter().any(|scale| follow(&|name| place_on(scale, name)))
            || follow(&worded_number)
            || follow(&|name| name.parse().ok()) && errors_lie_near(matrix)
    }
}

/// Bare numbers are as often mere codes, so the errors must show an order.
fn errors_lie_near(matrix: &Matrix) -> bool {
    let (size, errors) = (matrix.size() as f64, matrix.wrong());
    // Of three classes, two thirds of all errors are neighbours anyway.
    let can_tell = if size == 3.0 { errors >= 10.0 && matrix.name(0) != "0" } else { errors >= 3.0 };
    can_tell && near_misses(matrix) / errors >= f64::midpoint(2.0 / size, 1.0)
}
