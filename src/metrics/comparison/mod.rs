//! Matrices side by side: how far they differ, and whether chance would explain it.

mod folds;
mod labels;
mod verdict;

pub(crate) use folds::{Folds, OverFolds, Spread};
pub(crate) use labels::Labelled;
pub(crate) use verdict::{ComparisonVerdict, p_value};

use super::{Analysis, Estimate, Statistic, Weighting, distributions};
use crate::i18n::Message;
use crate::i18n::choice::choice;
use crate::model::costs::Costs;
use crate::model::matrix::{Caveat, Matrix};
use crate::model::settings::{Conventions, Interval};
use crate::util::order;

/// Under this, a group's rates say little.
pub(crate) const SMALL_GROUP: f64 = 30.0;

choice! {
    pub(crate) enum SetKind {
        #[default] Matrices = "matrices", kind_matrices;
        Models = "models", kind_models;
        Groups = "groups", kind_groups;
        Labels = "labels", kind_labels;
        Folds = "folds", kind_folds;
    }
}

impl SetKind {
    /// Whether the members can be shown added up.
    pub(crate) fn has_sum(self) -> bool {
        matches!(self, Self::Groups | Self::Folds)
    }
}

pub(crate) enum Comparison {
    Pair(Box<Pair>),
    Labels(Labelled),
    Folds(Folds),
}

pub(crate) struct Tally {
    pub(crate) name: Message,
    pub(crate) right: f64,
    pub(crate) total: f64,
    /// Why its accuracy is not known.
    pub(crate) caveat: Option<Caveat>,
    /// Its accuracy by area, in a comparison that is weighted.
    pub(crate) by_area: Option<Estimate>,
}

/// What a comparison does about mapped areas.
pub(crate) enum Weights {
    /// No matrix has any.
    None,
    /// Some have, but not the one with this name, so the counts are compared.
    Lacking(Message),
    ByArea(Box<[Weighting; 2]>),
}

/// Two of a set, with the accuracy of all. Both matrices have every class of the set.
pub(crate) struct Pair {
    pub(crate) kind: SetKind,
    pub(crate) tallies: Vec<Tally>,
    pub(crate) members: [usize; 2],
    pub(crate) matrices: [Matrix; 2],
    pub(crate) caveats: [Vec<Caveat>; 2],
    pub(crate) design: Design,
    pub(crate) weights: Weights,
    pub(crate) costs: Option<Costs>,
    /// A class that only one of the two has, and the side that has it.
    pub(crate) one_sided: Option<(usize, usize)>,
}

/// How the samples of the two are related.
#[derive(Debug, PartialEq)]
pub(crate) enum Design {
    /// The same rows. For each class, how many of them only the first has right, and only the second.
    Paired {
        only: Vec<[f64; 2]>,
        has_same_classes: bool,
    },
    Independent,
    /// Counts alone, which may or may not be of the same samples.
    Unknown,
    /// Shares, weights, or counts with a caveat.
    Uncounted,
}

/// Accuracy, or the recall of one class.
#[derive(Debug, Default)]
pub(crate) struct ComparedRate {
    pub(crate) class: Option<usize>,
    pub(crate) hits: [f64; 2],
    pub(crate) totals: [f64; 2],
    pub(crate) rates: [Option<f64>; 2],
    /// The caveat that keeps each rate from being known.
    pub(crate) unknown: [Option<Caveat>; 2],
    pub(crate) difference: Option<f64>,
    /// Of the second's rate less the first's.
    pub(crate) interval: Option<(f64, f64)>,
    /// The rows that only one has right, and the p of the exact test on those.
    pub(crate) test: Option<([f64; 2], f64)>,
    /// Whether it is more than chance. None where that cannot be told.
    pub(crate) stands_out: Option<bool>,
}

impl Tally {
    pub(crate) fn accuracy(&self) -> Option<f64> {
        let of_counts = (self.total > 0.0 && self.caveat.is_none()).then(|| self.right / self.total);
        self.by_area.map(|estimate| estimate.value).or(of_counts)
    }
}

/// From the least accurate on. Those without samples come last.
pub(crate) fn weakest_first(tallies: &[Tally]) -> Vec<usize> {
    order::ranked(tallies.len(), &|member| tallies[member].accuracy().unwrap_or(2.0))
}

impl Pair {
    /// Of one member's accuracy, if its samples were counted.
    pub(crate) fn interval_of(&self, tally: &Tally, conventions: Conventions) -> Option<(f64, f64)> {
        if let Some(estimate) = tally.by_area {
            return estimate.interval.filter(|(low, high)| low < high);
        }
        let is_counted = tally.accuracy().is_some()
            && self.design != Design::Uncounted
            && tally.right.fract() + tally.total.fract() == 0.0;
        is_counted
            .then(|| distributions::interval(conventions.interval, conventions.confidence, tally.right, tally.total))
    }

    /// Unless the user has chosen: the weakest group that is not small and the largest, or the first and the shown one.
    pub(crate) fn choose(
        kind: SetKind,
        tallies: &[Tally],
        wanted: Option<[usize; 2]>,
        selected: Option<usize>,
    ) -> Option<[usize; 2]> {
        let wanted = wanted.filter(|&[first, second]| first != second && first.max(second) < tallies.len());
        (tallies.len() > 1).then_some(())?;
        wanted.or_else(|| {
            if kind != SetKind::Groups {
                return Some([0, selected.filter(|&top| top > 0 && kind == SetKind::Matrices).unwrap_or(1)]);
            }
            let ranked = weakest_first(tallies);
            let weakest = ranked.iter().copied().find(|&it| tallies[it].total >= SMALL_GROUP).unwrap_or(ranked[0]);
            // A small group comes first if even its interval lies below that one.
            let most = |it: &Tally| {
                distributions::interval(Interval::Wilson, 0.95, it.right.round(), it.total.round().max(1.0)).1
            };
            let is_below =
                |&it: &usize| tallies[it].total > 0.0 && Some(most(&tallies[it])) < tallies[weakest].accuracy();
            let weakest = ranked.iter().copied().find(is_below).unwrap_or(weakest);
            let by_size = order::ascending(&ranked, &|member| -tallies[member].total);
            Some([weakest, by_size.into_iter().find(|&other| other != weakest)?])
        })
    }

    pub(crate) fn names(&self) -> [&Message; 2] {
        self.members.map(|member| &self.tallies[member].name)
    }

    pub(crate) fn size(&self) -> usize {
        self.matrices[0].size()
    }

    pub(crate) fn has_same_sizes(&self) -> bool {
        (0..self.size()).all(|class| self.matrices[0].row_total(class) == self.matrices[1].row_total(class))
    }

    fn analysis(&self, side: usize) -> Analysis<'_> {
        let (counts, weighting) = (
            Analysis {
                caveats: &self.caveats[side],
                costs: self.costs.as_ref(),
                ..Analysis::plain(&self.matrices[side])
            },
            self.weighting(side),
        );
        counts.weighted(weighting)
    }

    fn weighting(&self, side: usize) -> Option<&Weighting> {
        if let Weights::ByArea(weightings) = &self.weights { Some(&weightings[side]) } else { None }
    }

    /// A title that says whether its values are weighted by area, where that is in question.
    pub(crate) fn marked(&self, title: impl Into<Message>) -> Message {
        match (&self.weights, title.into()) {
            (Weights::None, title) => title,
            (Weights::Lacking(_), title) => message!(heading_unweighted, title),
            (Weights::ByArea(_), title) => message!(heading_by_area, title),
        }
    }

    /// Whether the changes of the cells are told in samples, and not as shares of each actual class.
    pub(crate) fn is_in_samples(&self) -> bool {
        self.has_same_sizes() && self.caveats.iter().all(Vec::is_empty) && self.weighting(0).is_none()
    }

    /// The samples may be the same ones, but then the interval is only wider than it need be.
    fn line_by_area(&self, mut line: ComparedRate, statistic: Statistic, confidence: f64) -> ComparedRate {
        let estimate =
            |side: usize| self.analysis(side).own_strata()?.estimate(line.class.unwrap_or(0), statistic)?.ok();
        let [first, second] = [0, 1].map(estimate);
        line.rates = [first, second].map(|estimate| Some(estimate?.value));
        let Some((first, second)) = first.zip(second) else { return line };
        let difference =
            crate::util::format::round_float_noise(second.value) - crate::util::format::round_float_noise(first.value);
        let reach = distributions::normal_quantile(confidence) * (first.variance + second.variance).sqrt();
        line.difference = Some(difference);
        if first.interval.and(second.interval).is_some() && reach > 0.0 {
            line.interval = Some(((difference - reach).max(-1.0), (difference + reach).min(1.0)));
            line.stands_out =
                Some(difference.abs() > reach).filter(|&is_real| is_real || self.design == Design::Independent);
        }
        line
    }

    /// Accuracies over different classes measure different tasks, so their difference is not judged.
    pub(crate) fn line(&self, class: Option<usize>, confidence: f64) -> ComparedRate {
        let line = self.line_of_any_classes(class, confidence);
        if class.is_none() && self.one_sided.is_some() {
            ComparedRate { interval: None, stands_out: None, ..line }
        } else {
            line
        }
    }

    fn line_of_any_classes(&self, class: Option<usize>, confidence: f64) -> ComparedRate {
        let each = |value: &dyn Fn(&Matrix) -> f64| self.matrices.each_ref().map(value);
        let hits = each(&|matrix| class.map_or(matrix.correct(), |class| matrix.count(class, class)));
        let totals = each(&|matrix| class.map_or(matrix.total(), |class| matrix.row_total(class)));
        let statistic = class.map_or(Statistic::Accuracy, |_| Statistic::Recall);
        let unknown = [0, 1].map(|side| self.analysis(side).of(class.unwrap_or(0)).spoiling_caveat(statistic));
        let mut line = ComparedRate { class, hits, totals, unknown, ..ComparedRate::default() };
        if self.weighting(0).is_some() {
            return self.line_by_area(line, statistic, confidence);
        }
        line.rates =
            [0, 1].map(|side| (totals[side] > 0.0 && unknown[side].is_none()).then(|| hits[side] / totals[side]));
        line.difference = line.rates[0]
            .and(line.rates[1])
            .map(|_| (hits[1] * totals[0] - hits[0] * totals[1]) / (totals[0] * totals[1]));
        let is_rare = |only: [f64; 2]| distributions::mcnemar(only) < 1.0 - confidence;
        match &self.design {
            _ if line.difference.is_none() => {}
            Design::Uncounted => {}
            Design::Paired { has_same_classes: false, .. } if class.is_some() => {}
            Design::Paired { only, .. } => {
                let only =
                    [0, 1].map(|side| class.map_or_else(|| only.iter().map(|it| it[side]).sum(), |it| only[it][side]));
                line.interval = Some(distributions::paired_difference(confidence, only, totals[0]));
                (line.test, line.stands_out) = (Some((only, distributions::mcnemar(only))), Some(is_rare(only)));
            }
            design => {
                let (low, high) = distributions::difference(confidence, hits, totals);
                (line.interval, line.stands_out) = (Some((low, high)), Some(low > 0.0 || high < 0.0));
                // Models share their rows, so they are never independent.
                line.stands_out = line.stands_out.filter(|_| self.kind != SetKind::Models || self.has_same_sizes());
                // If they are the same samples, the test lies between its values for the fewest and the most disagreements.
                if *design == Design::Unknown && self.has_same_sizes() {
                    let gap = (hits[1] - hits[0]).abs();
                    let classes = class.map_or(0..self.size(), |class| class..class + 1);
                    let most: f64 = classes.map(|class| self.most_disagreements(class)).sum();
                    let [at_best, at_worst] =
                        [gap, most].map(|both| is_rare([(both - gap) / 2.0, f64::midpoint(both, gap)]));
                    line.stands_out = line.stands_out.filter(|&it| it == at_best && it == at_worst);
                }
            }
        }
        line
    }

    fn most_disagreements(&self, class: usize) -> f64 {
        let right: f64 = self.matrices.iter().map(|matrix| matrix.count(class, class)).sum();
        right.min(2.0 * self.matrices[0].row_total(class) - right)
    }

    /// The classes whose recall differs most, in their own order.
    pub(crate) fn most_changed(&self, most: usize) -> Vec<usize> {
        order::lowest(self.size(), most, &|class| -self.share_change(class, class).unwrap_or(0.0).abs())
    }

    fn share_change(&self, actual: usize, predicted: usize) -> Option<f64> {
        let share = |side: usize| {
            let analysis = self.analysis(side);
            let (matrix, is_known) = (
                analysis.matrix,
                analysis.caveats.is_empty() || analysis.of(actual).spoiling_caveat(Statistic::Recall).is_none(),
            );
            (is_known && matrix.row_total(actual) > 0.0)
                .then(|| matrix.count(actual, predicted) / matrix.row_total(actual))
        };
        Some(share(1)? - share(0)?)
    }

    /// The second's cell less the first's: in samples, or as a share of the actual class.
    pub(crate) fn change(&self, actual: usize, predicted: usize, in_samples: bool) -> Option<f64> {
        let [first, second] = &self.matrices;
        if in_samples {
            Some(second.count(actual, predicted) - first.count(actual, predicted))
        } else {
            self.share_change(actual, predicted)
        }
    }

    /// The cells that changed most, as their actual and predicted class.
    pub(crate) fn largest_changes(&self, most: usize) -> Vec<(usize, usize)> {
        let (size, in_samples) = (self.size(), self.is_in_samples());
        let amount = |cell: usize| self.change(cell / size, cell % size, in_samples).unwrap_or(0.0).abs();
        let changed: Vec<usize> = (0..size * size).filter(|&cell| amount(cell) > 0.0).collect();
        order::ascending(&changed, &|cell| -amount(cell))
            .into_iter()
            .take(most)
            .map(|cell| (cell / size, cell % size))
            .collect()
    }
}
