//! False positive rate: the share of the actual negatives that are predicted positive.

use super::{Asked, Card, SampleGroup, value_or_nan};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::FalsePositiveRate,
    full_name: message!(fpr_of),
    heading: message!(fpr_heading),
    sentence: |target, SampleGroup { wrong, total, .. }| tr!(target, says_fpr, wrong, total),
    sentence_for_shares: |_, _| String::new(),
    captions: Some(|target, SampleGroup { right, wrong, total }| {
        [tr!(target, dots_false_alarms, wrong), tr!(target, dots_specificity, total, right, wrong)]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: None,
    mistakes: |target, common| {
        let other_denominator = message!(mistake_fpr_denominator);
        vec![
            (common.complement.0, OfClass(message!(mistake_right_for_wrong))),
            (value_or_nan(target, Statistic::FalseDiscoveryRate), other_denominator),
            (target.outcomes.fp / target.analysis.matrix.total(), other_denominator),
        ]
    },
};
