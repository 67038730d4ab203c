//! Specificity: the share of the actual negatives that are ruled out.

use super::{Asked, Card, HomeworkWords, SampleGroup, value_or_nan};
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::Specificity,
    full_name: message!(specificity_of),
    heading: message!(specificity_heading),
    sentence: |target, SampleGroup { right, total, .. }| tr!(target, says_specificity, total, right),
    sentence_for_shares: |target, share| tr!(target, says_specificity_share, share),
    captions: Some(|target, SampleGroup { right, wrong, total }| {
        [tr!(target, dots_ruled_out, right), tr!(target, dots_specificity, total, right, wrong)]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: Some(HomeworkWords {
        question: message!(ask_specificity),
        working: |top, bottom, rate| message!(worked_specificity, bottom, top, rate),
    }),
    mistakes: |target, common| {
        vec![
            (value_or_nan(target, Statistic::Npv), message!(mistake_npv)),
            (common.recall.0, message!(mistake_positives)),
            common.complement,
            common.accuracy,
            common.tn_over_all,
        ]
    },
};
