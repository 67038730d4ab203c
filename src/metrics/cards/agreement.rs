//! Cohen's kappa and the Matthews correlation coefficient, which both measure the diagonal against chance.

use super::{Asked, Card, value_or_nan};
use crate::i18n::OfClass;
use crate::metrics::Statistic;
use crate::metrics::chance::Chance;

pub(super) const KAPPA: Card = Card {
    statistic: Statistic::Kappa,
    full_name: OfClass(message!(kappa)),
    heading: message!(kappa),
    sentence: |target, _| tr!(target, says_kappa),
    sentence_for_shares: |_, _| String::new(),
    captions: None,
};

pub(super) const KAPPA_ASKED: Asked = Asked {
    homework: None,
    mistakes: |target, common| {
        let (chance, accuracy) = (Chance::new(target), common.accuracy.0);
        let by_guessing = 1.0 / target.analysis.matrix.size() as f64;
        vec![
            (accuracy, OfClass(message!(mistake_observed_agreement))),
            (1.0 - chance.disagreement, OfClass(message!(mistake_chance_agreement))),
            (chance.excess_agreement, OfClass(message!(mistake_kappa_numerator))),
            ((accuracy - by_guessing) / (1.0 - by_guessing), OfClass(message!(mistake_equal_chances))),
        ]
    },
};

pub(super) const MCC: Card = Card {
    statistic: Statistic::Mcc,
    full_name: OfClass(message!(mcc)),
    heading: message!(mcc_heading),
    sentence: |target, _| tr!(target, mcc_advice),
    ..KAPPA
};

pub(super) const MCC_ASKED: Asked = Asked {
    homework: None,
    mistakes: |target, _| vec![(-value_or_nan(target, Statistic::Mcc), OfClass(message!(mistake_sign)))],
};
