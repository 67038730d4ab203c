//! The axis along which the scores are drawn and the threshold is dragged.

use crate::model::matrix::Scores;
use crate::util::format;

/// The stretch of scores that is drawn, and the step by which the threshold moves along it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ScoreAxis {
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) step: f64,
}

impl ScoreAxis {
    pub(crate) fn new(scores: &Scores) -> Self {
        if let Some(last) = scores.last_rank {
            // The threshold stands between two ranks.
            return Self { low: 0.5, high: last + 0.5, step: 1.0 };
        } else if scores.are_probabilities() {
            return Self { low: 0.0, high: 1.0, step: 0.005 };
        }
        let (lowest, highest) = scores.range();
        let span = (highest / 2.0 - lowest / 2.0).max(highest.abs() * 1e-9);
        let step = 10f64.powi((span / 50.0).log10().floor() as i32);
        let [low, high] = [(lowest / step).floor(), (highest / step).floor() + 1.0];
        Self { low: format::round_float_noise(low * step), high: format::round_float_noise(high * step), step }
    }

    /// The threshold so many steps from the low end. It is the number that is shown for it, so that
    /// a score of 0.35 is not missed by a threshold of 0.35000000000000003.
    pub(super) fn at_step(&self, steps: f64) -> f64 {
        format::round_float_noise(((2.0 * self.low / self.step).round() / 2.0 + steps) * self.step)
    }

    pub(crate) fn steps(&self) -> f64 {
        ((self.high - self.low) / self.step).round()
    }

    /// From 0 at the low end to 1 at the high end.
    pub(crate) fn position(&self, score: f64) -> f64 {
        ((score / 2.0 - self.low / 2.0) / (self.high / 2.0 - self.low / 2.0)).clamp(0.0, 1.0)
    }

    /// Round numbers along it, about `most` at the most.
    pub(super) fn ticks(&self, most: usize) -> Vec<f64> {
        let least = ((self.high / 2.0 - self.low / 2.0) / most.max(2) as f64 * 2.0).max(self.step);
        let power = 10f64.powi(least.log10().floor() as i32);
        let gap = [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&gap| gap >= least).unwrap_or(10.0 * power);
        let tick = |place: usize| format::round_float_noise(((self.low / gap).ceil() + place as f64) * gap) + 0.0;
        (0..=most + 1).map(tick).take_while(|&tick| tick <= self.high).collect()
    }

    /// How many of the sorted scores fall into each of `bins` equal stretches.
    pub(super) fn histogram(&self, scores: &[f64], bins: usize) -> Vec<usize> {
        let before = |bin: usize| {
            if bin == bins {
                scores.len()
            } else {
                scores.partition_point(|&score| self.position(score) * (bins as f64) < bin as f64)
            }
        };
        (0..bins).map(|bin| before(bin + 1) - before(bin)).collect()
    }
}
