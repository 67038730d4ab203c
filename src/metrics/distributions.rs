//! Confidence intervals for a proportion, and intervals and a test for the difference of two.

use special::Error;

use crate::model::settings::Interval;

/// With both shapes past this, a beta distribution is normal but for a small skew.
const NEARLY_NORMAL: f64 = 1e5;
/// Enough to find a rate of one in 2^53 to twelve digits.
const MAX_HALVINGS: u32 = 150;

/// How many standard errors a two-sided interval reaches: 1.95996… for 95%.
pub(crate) fn normal_quantile(confidence: f64) -> f64 {
    std::f64::consts::SQRT_2 * confidence.inv_error()
}

/// The two-sided p of a difference of so many standard errors.
pub(crate) fn normal_p(errors: f64) -> f64 {
    (errors.abs() / std::f64::consts::SQRT_2).compl_error()
}

/// The interval around `hits / trials`, for whole numbers and at least one trial.
pub(crate) fn interval(kind: Interval, confidence: f64, hits: f64, trials: f64) -> (f64, f64) {
    let (low, high) = match kind {
        Interval::Wilson => wilson(confidence, hits, trials),
        Interval::Exact => clopper_pearson(confidence, hits, trials),
    };
    (if hits == 0.0 { 0.0 } else { low.max(0.0) }, if hits == trials { 1.0 } else { high.min(1.0) })
}

/// Newcombe's hybrid score interval for the second proportion less the first, in independent samples.
pub(crate) fn difference(confidence: f64, hits: [f64; 2], trials: [f64; 2]) -> (f64, f64) {
    let [first, second] = [0, 1].map(|side| {
        let (rate, (low, high)) =
            (hits[side] / trials[side], interval(Interval::Wilson, confidence, hits[side], trials[side]));
        [rate, rate - low, high - rate]
    });
    let reach = |a: f64, b: f64| (a * a + b * b).sqrt();
    (second[0] - first[0] - reach(second[1], first[2]), second[0] - first[0] + reach(second[2], first[1]))
}

/// Bonett and Price's, on the same trials. `only` counts those that just the first has right, and just the second.
pub(crate) fn paired_difference(confidence: f64, only: [f64; 2], trials: f64) -> (f64, f64) {
    let [first, second] = only.map(|count| (count + 1.0) / (trials + 2.0));
    let reach = normal_quantile(confidence) * ((first + second - (second - first).powi(2)) / (trials + 2.0)).sqrt();
    ((second - first - reach).max(-1.0), (second - first + reach).min(1.0))
}

/// The two-sided p of the exact test on those. Under about 1e-100 it is 0.
pub(crate) fn mcnemar([first, second]: [f64; 2]) -> f64 {
    let (fewer, both) = (first.min(second), first + second);
    if both - 2.0 * fewer <= 1.0 {
        return 1.0;
    } else if both > NEARLY_NORMAL * NEARLY_NORMAL {
        return 1.0 - ((both - 2.0 * fewer - 1.0) / (2.0 * both).sqrt()).error();
    }
    let (tail, rest) = binomial_tails(fewer + 1.0, both, 0.5);
    if rest < 1e100 { 2.0 * tail / (tail + rest) } else { 0.0 }
}

fn wilson(confidence: f64, hits: f64, trials: f64) -> (f64, f64) {
    let z = normal_quantile(confidence);
    let centre = hits + z * z / 2.0;
    let reach = z * (hits * (trials - hits) / trials + z * z / 4.0).sqrt();
    ((centre - reach) / (trials + z * z), (centre + reach) / (trials + z * z))
}

fn clopper_pearson(confidence: f64, hits: f64, trials: f64) -> (f64, f64) {
    let tail = (1.0 - confidence) / 2.0;
    let failures = trials - hits;
    let low = if hits > 0.0 { beta_quantile(tail, hits, failures + 1.0) } else { 0.0 };
    let high = if failures > 0.0 { beta_quantile(1.0 - tail, hits + 1.0, failures) } else { 1.0 };
    (low, high)
}

/// For whole shapes.
fn beta_quantile(probability: f64, a: f64, b: f64) -> f64 {
    if a > b {
        1.0 - beta_quantile(1.0 - probability, b, a)
    } else if a > NEARLY_NORMAL {
        // The Cornish-Fisher expansion, to its first term.
        let (sum, z) = (a + b, normal_quantile(2.0 * probability - 1.0));
        let deviation = (a / sum * b / sum / (sum + 1.0)).sqrt();
        a / sum + deviation * z + (b - a) / (sum * (sum + 2.0)) * (z * z - 1.0) / 3.0
    } else {
        // Bisection always ends. `special`'s own inverse does not, for some large shapes.
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..MAX_HALVINGS {
            let middle = f64::midpoint(low, high);
            let (fewer, at_least) = binomial_tails(a, a + b - 1.0, middle);
            *(if at_least * (1.0 - probability) < fewer * probability { &mut low } else { &mut high }) = middle;
            if high - low < high * 1e-12 {
                break;
            }
        }
        f64::midpoint(low, high)
    }
}

/// The chances of fewer than `hits` hits and of at least that many, as multiples of the chance
/// of exactly that many. Ratios of neighbouring terms need no factorials, so no digits are lost.
fn binomial_tails(hits: f64, trials: f64, rate: f64) -> (f64, f64) {
    let odds = rate / (1.0 - rate);
    let beyond = |steps: f64, others: f64, odds: f64| {
        let (mut sum, mut term, mut step) = (0.0, 1.0, 0.0);
        while step < steps && term > sum * f64::EPSILON && sum < 1e100 {
            term *= odds * (steps - step) / (others + step + 1.0);
            sum += term;
            step += 1.0;
        }
        sum
    };
    (beyond(hits, trials - hits, 1.0 / odds), 1.0 + beyond(trials - hits, hits, odds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_normal_quantile_is_exact() {
        assert!((normal_quantile(0.95) - 1.959_963_984_540_054).abs() < 1e-12);
    }

    /// Each row is hits, trials, confidence, and the two ends from `scipy.stats.beta.ppf`.
    #[test]
    fn exact_intervals_keep_their_digits_at_any_size() {
        let cases: Vec<[f64; 5]> =
            serde_json::from_str(include_str!("../../tests/oracle/exact-intervals.json")).unwrap();
        assert!(cases.len() > 50);
        for [hits, trials, confidence, low, high] in cases {
            let found = interval(Interval::Exact, confidence, hits, trials);
            let allowed = (high - low) * 1e-4 + 4e-16;
            assert!(
                (found.0 - low).abs() < allowed && (found.1 - high).abs() < allowed,
                "{hits} of {trials} at {confidence}: {found:?}, not {low} to {high}"
            );
        }
    }
}
