//! What is said about each statistic that can have a card. Its value and its formula are in `definitions.rs`.

mod accuracy;
mod agreement;
mod balanced;
mod cost;
mod error;
mod f1;
mod fpr;
mod iou;
mod npv;
mod precision;
mod recall;
mod specificity;

use super::{OneVsRest, Statistic};
use crate::i18n::choice::Choice;
use crate::i18n::{Message, OfClass, Phrase, Value};
use crate::model::matrix::Outcome;
use crate::model::settings::{Metric, Side};

/// A value that a wrong method gives, and what to tell a student who answers with it.
pub(crate) type Mistake = (f64, OfClass);

pub(crate) struct Card {
    pub(crate) statistic: Statistic,
    /// Such as "Precision of Plant".
    pub(crate) full_name: OfClass,
    /// The heading of its explanation: its name, with the other name that helps most to remember it.
    pub(crate) heading: Phrase,
    /// The sentence under the value.
    pub(crate) sentence: fn(&OneVsRest, SampleGroup) -> String,
    /// The same for a matrix of shares, which has no samples to count. It is given the value as text.
    /// It is empty for a card that needs no sentence there.
    pub(crate) sentence_for_shares: fn(&OneVsRest, String) -> String,
    /// The captions over and under the line of its dots. None for a card that has another kind of picture.
    pub(crate) captions: Option<Captions>,
}

/// What quizzes and homework need of a card. It is apart from [`Card`], and so is not in the first download.
pub(crate) struct Asked {
    /// None for a card that is asked for by its name, and worked as its explanation is.
    pub(crate) homework: Option<HomeworkWords>,
    /// The likeliest first. Homework draws numbers until these differ, so a change here would change released questions.
    pub(crate) mistakes: fn(&OneVsRest, CommonMistakes) -> Vec<Mistake>,
}

type Captions = fn(&OneVsRest, SampleGroup) -> [String; 2];

pub(crate) struct HomeworkWords {
    pub(crate) question: OfClass,
    /// The worked answer, given the numerator, the denominator and the value.
    pub(crate) working: fn(f64, f64, Value) -> OfClass<Message>,
}

/// The samples in the denominator of a card's fraction.
#[derive(Clone, Copy)]
pub(crate) struct SampleGroup {
    pub(crate) right: f64,
    pub(crate) wrong: f64,
    pub(crate) total: f64,
}

/// The mistakes that several cards share.
#[derive(Clone, Copy)]
pub(crate) struct CommonMistakes {
    precision: Mistake,
    recall: Mistake,
    accuracy: Mistake,
    tp_over_all: Mistake,
    tn_over_all: Mistake,
    /// One minus the right value.
    complement: Mistake,
}

impl Statistic {
    /// The card that shows it, if it can have one.
    pub(crate) fn metric(self) -> Option<Metric> {
        Metric::ALL.iter().copied().find(|metric| metric.statistic() == self)
    }
}

impl Metric {
    pub(crate) fn card(self) -> &'static Card {
        match self {
            Self::Precision => &precision::CARD,
            Self::Recall => &recall::CARD,
            Self::Accuracy => &accuracy::CARD,
            Self::F1 => &f1::CARD,
            Self::Specificity => &specificity::CARD,
            Self::Npv => &npv::CARD,
            Self::Fpr => &fpr::CARD,
            Self::Iou => &iou::CARD,
            Self::Error => &error::CARD,
            Self::Balanced => &balanced::CARD,
            Self::Kappa => &agreement::KAPPA,
            Self::Mcc => &agreement::MCC,
            Self::Cost => &cost::CARD,
        }
    }

    pub(crate) fn asked(self) -> &'static Asked {
        match self {
            Self::Precision => &precision::ASKED,
            Self::Recall => &recall::ASKED,
            Self::Accuracy => &accuracy::ASKED,
            Self::F1 => &f1::ASKED,
            Self::Specificity => &specificity::ASKED,
            Self::Npv => &npv::ASKED,
            Self::Fpr => &fpr::ASKED,
            Self::Iou => &iou::ASKED,
            Self::Error => &error::ASKED,
            Self::Balanced => &balanced::ASKED,
            Self::Kappa => &agreement::KAPPA_ASKED,
            Self::Mcc => &agreement::MCC_ASKED,
            Self::Cost => &cost::ASKED,
        }
    }

    pub(crate) fn statistic(self) -> Statistic {
        self.card().statistic
    }

    /// Whether samples with this outcome are in the bottom of the fraction.
    pub(crate) fn has_in_denominator(self, outcome: Outcome) -> bool {
        self.statistic().has_in_denominator(outcome)
    }

    pub(crate) fn samples(self, target: &OneVsRest) -> SampleGroup {
        let (matrix, statistic) = (target.analysis.matrix, self.statistic());
        let (right, wrong) = if statistic.is_by_class() {
            let [tp, fp, fn_, tn] = target.terms(statistic)[1];
            (tp + tn, fp + fn_)
        } else {
            (matrix.correct(), matrix.wrong())
        };
        SampleGroup { right, wrong, total: right + wrong }
    }

    /// `side` is the axis that was drawn down the side, if the question had a grid.
    pub(crate) fn mistakes(self, target: &OneVsRest, side: Option<Side>) -> Vec<Mistake> {
        let (by_predicted, by_actual) = match side {
            Some(Side::Actual) => (message!(mistake_precision_column), message!(mistake_recall_row)),
            Some(Side::Predicted) => (message!(mistake_precision_row), message!(mistake_recall_column)),
            None => (message!(mistake_precision), message!(mistake_recall)),
        };
        let total = target.analysis.matrix.total();
        let common = CommonMistakes {
            precision: (value_or_nan(target, Statistic::Precision), by_predicted),
            recall: (value_or_nan(target, Statistic::Recall), by_actual),
            accuracy: (value_or_nan(target, Statistic::Accuracy), message!(mistake_accuracy)),
            tp_over_all: (target.outcomes.tp / total, message!(mistake_over_all)),
            tn_over_all: (target.outcomes.tn / total, OfClass(message!(mistake_negatives_over_all))),
            complement: (1.0 - value_or_nan(target, self.statistic()), OfClass(message!(mistake_complement))),
        };
        let mut likely = (self.asked().mistakes)(target, common);
        likely.retain(|(value, _)| value.is_finite());
        likely
    }
}

fn value_or_nan(target: &OneVsRest, statistic: Statistic) -> f64 {
    target.value(statistic).unwrap_or(f64::NAN)
}
