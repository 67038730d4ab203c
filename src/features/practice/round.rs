//! Which questions a round of practice has.

use crate::i18n::choice::Choice;
use crate::i18n::{Localizer, Phrase};
use crate::model::settings::Side;
use crate::questions::{Kind, Question, Random};

pub(crate) const ROUND: usize = 10;

/// The first round, without precision and recall. Those are put in as its first and third question.
const FIRST_ROUND: [Kind; ROUND - 2] =
    [Kind::Cell, Kind::Bottom, Kind::Accuracy, Kind::Story, Kind::Cost, Kind::F1, Kind::Specificity, Kind::Labels];

/// What decides all of a round's questions.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) seed: u64,
    pub(crate) number: usize,
    /// None are all.
    pub(crate) topics: Vec<Kind>,
}

pub(crate) fn topics() -> Vec<Kind> {
    Kind::ALL.iter().copied().filter(|&kind| kind != Kind::Own).collect()
}

/// As the settings hold them.
pub(crate) fn as_bits(topics: &[Kind]) -> u32 {
    topics.iter().fold(0, |bits, kind| bits | 1 << kind.index())
}

pub(crate) fn from_bits(bits: u32) -> Vec<Kind> {
    topics().into_iter().filter(|kind| bits & 1 << kind.index() != 0).collect()
}

/// What to remember of a topic, in one line.
pub(crate) fn reminder(kind: Kind) -> Phrase {
    match kind {
        Kind::Cell => message!(remember_cell),
        Kind::Precision => message!(remember_precision),
        Kind::Recall => message!(remember_recall),
        Kind::Accuracy => message!(remember_accuracy),
        Kind::Specificity => message!(remember_specificity),
        Kind::Npv => message!(remember_npv),
        Kind::F1 => message!(remember_f1),
        Kind::Story => message!(remember_story),
        Kind::Rates => message!(remember_rates),
        Kind::Labels => message!(remember_labels),
        Kind::Macro => message!(remember_macro),
        Kind::Weighted => message!(remember_weighted),
        Kind::Micro => message!(remember_micro),
        Kind::Cost => message!(remember_cost),
        Kind::Error => message!(remember_error),
        Kind::Kappa => message!(remember_kappa),
        Kind::Roc => message!(remember_roc),
        Kind::Auc => message!(remember_auc),
        Kind::TotalCost => message!(remember_total_cost),
        Kind::Bottom | Kind::Own => message!(remember_bottom),
    }
}

impl Round {
    pub(crate) fn question(&self, place: usize, localizer: Localizer) -> Question {
        let number = self.number * ROUND + place;

        let mut random = Random::from_text(&format!("{} {number}", self.seed));
        // The first questions are the plainest.
        let side = if number < 4 { Side::Actual } else { random.among(Side::ALL) };
        Question::drawn(self.kind(place), random, Random(self.seed).below(9) + 4 * number, side, localizer)
    }

    fn kind(&self, place: usize) -> Kind {
        let mut random = Random(self.seed);
        if !self.topics.is_empty() {
            return self.topics[place % self.topics.len()];
        }
        if self.number == 0 {
            let mut kinds = FIRST_ROUND.to_vec();
            let mut pair = [Kind::Precision, Kind::Recall];
            random.shuffle(&mut pair);
            kinds.insert(0, pair[0]);
            kinds.insert(2, pair[1]);
            return kinds[place];
        }
        // From the second round on, the kinds go round.
        let mut kinds = topics();
        random.shuffle(&mut kinds);
        let is_met = |kind: &Kind| FIRST_ROUND.contains(kind) || matches!(kind, Kind::Precision | Kind::Recall);
        let (met, new): (Vec<Kind>, Vec<Kind>) = kinds.iter().copied().partition(is_met);
        // Old and new take turns.
        let in_turn = (0..kinds.len()).flat_map(|at| met.get(at).into_iter().chain(new.get(at)));
        in_turn.cycle().nth(((self.number - 1) * ROUND + place) % kinds.len()).copied().unwrap_or_default()
    }
}
