//! Draws the numbers of a question, until every wrong method gives an answer of its own.

use super::stories::{SCENARIOS, Scenario};
use super::{Exhibit, ExpectedAnswer, Kind, Part, Question, Said};
use crate::i18n::{Localizer, Phrase};
use crate::model::matrix::{Matrix, Outcomes};
use crate::model::settings::{Metric, Side};

/// The likely answers lie at least this far apart, so that no two round to the same percent.
/// It is no round number, so that the last digit of a float never decides which draft is taken.
pub(super) const CLEAR_GAP: f64 = 0.024_999_9;

/// `SplitMix64`, which gives the same numbers on every platform.
pub(crate) struct Random(pub(crate) u64);

impl Random {
    /// By FNV-1a.
    pub(crate) fn from_text(text: &str) -> Self {
        Self(
            text.bytes()
                .fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)),
        )
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    pub(crate) fn among<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// With both ends.
    pub(super) fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high.saturating_sub(low) + 1)
    }
}

/// What a question is drawn from. Neither the localizer nor the side bears on a number.
pub(super) struct Draft {
    pub(super) kind: Kind,
    pub(super) random: Random,
    /// Which of the stories it is told in.
    pub(super) telling: usize,
    pub(super) side: Side,
    pub(super) localizer: Localizer,
    /// Drawn once, so that one outcome is not favoured for being easier to make clear.
    pub(super) metric: Metric,
}

impl Question {
    pub(crate) fn drawn(kind: Kind, mut random: Random, telling: usize, side: Side, localizer: Localizer) -> Self {
        let metric = random.among(&[Metric::Precision, Metric::Recall]);
        let mut draft = Draft { kind, random, telling, side, localizer, metric };
        loop {
            let question = match kind {
                Kind::Cell => draft.cell(),
                Kind::Precision | Kind::Own => draft.rate(Metric::Precision),
                Kind::Recall => draft.rate(Metric::Recall),
                Kind::Accuracy => draft.rate(Metric::Accuracy),
                Kind::Specificity => draft.rate(Metric::Specificity),
                Kind::Npv => draft.rate(Metric::Npv),
                Kind::F1 => draft.f1(),
                Kind::Story => draft.table_from_story(),
                Kind::Rates => draft.table_from_rates(),
                Kind::Labels => draft.table_from_labels(),
                Kind::Macro | Kind::Weighted => draft.mean(),
                Kind::Micro => draft.micro(),
                Kind::Cost => draft.cost(),
                Kind::Bottom => draft.bottom(),
                Kind::Error => draft.rate(Metric::Error),
                Kind::Kappa => draft.kappa(),
                Kind::Roc => draft.roc_point(),
                Kind::Auc => draft.auc(),
                Kind::TotalCost => draft.total_cost(),
            };
            if let Some(question) = question.filter(|question| question.parts.iter().all(Part::tells_slips_apart)) {
                return question;
            }
        }
    }
}

impl Part {
    fn tells_slips_apart(&self) -> bool {
        let Some(number) = self.number() else { return true };
        let gap = if matches!(self.wanted, ExpectedAnswer::Count(_)) { 1.0 } else { CLEAR_GAP };
        let values: Vec<f64> = number.distractors.iter().map(|(value, _)| *value).chain([number.value]).collect();
        values.iter().enumerate().all(|(at, value)| values[..at].iter().all(|other| (value - other).abs() >= gap))
    }
}

impl Draft {
    pub(super) fn scenario(&self) -> &'static Scenario {
        &SCENARIOS[Scenario::place(self.telling, self.localizer)]
    }

    /// A classifier that beats guessing, on a class that is the rarer one. The sums of rows and columns are round.
    pub(super) fn outcomes(&mut self) -> Option<Outcomes> {
        // Few tables keep the two means of precision and recall apart, so F1 draws from more.
        let (low, high) = if self.kind == Kind::F1 { (3, 22) } else { (4, 16) };
        let [actual, predicted] = [(); 2].map(|()| 5 * self.random.between(low, high));
        let tp = self.random.between(actual.max(predicted) * 9 / 20, actual.min(predicted) - 2);
        let total = self.random.among(&[80, 100, 120, 150, 160, 200, 250, 300]);
        let [tp, actual, predicted, total] = [tp, actual, predicted, total].map(|count| count as f64);
        let outcomes = Outcomes { tp, fp: predicted - tp, fn_: actual - tp, tn: total - actual - predicted + tp };
        (outcomes.fp.min(outcomes.fn_) >= 2.0 && outcomes.tn > actual.max(2.0 * outcomes.fp)).then_some(outcomes)
    }

    /// The positive class comes second in one of three, as in much software.
    pub(super) fn of_two(&mut self, outcomes: Outcomes) -> Option<Question> {
        let (positive, scenario) = (usize::from(self.random.below(3) == 0), self.scenario());
        let Outcomes { tp, fp, fn_, tn } = if positive == 0 { outcomes } else { outcomes.of_other() };
        let names = [scenario.classes[positive], scenario.classes[1 - positive]];
        let question = self.of(&names, vec![vec![tp, fn_], vec![fp, tn]], vec![scenario.setting.into()])?;
        Some(Question { positive, ..question })
    }

    /// It has no parts yet.
    pub(super) fn of(&self, names: &[Phrase], counts: Vec<Vec<f64>>, text: Vec<Said>) -> Option<Question> {
        let Self { kind, side, localizer, .. } = *self;
        let matrix = Matrix::new((0..names.len()).map(Matrix::default_name).collect(), counts).ok()?;
        let matrix = matrix.named(names.iter().map(|&name| localizer.tr(name)).collect());
        let (exhibit, parts) = (Exhibit::Grid, Vec::new());
        Some(Question { kind, text, exhibit, matrix, positive: 0, side, parts, pictured: None, localizer })
    }
}
