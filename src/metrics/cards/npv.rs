//! Negative predictive value: the share of the predicted negatives that are right.

use super::{Asked, Card, HomeworkWords, SampleGroup, value_or_nan};
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::Npv,
    full_name: message!(npv_of),
    heading: message!(npv_heading),
    sentence: |target, SampleGroup { right, total, .. }| tr!(target, says_npv, total, right),
    sentence_for_shares: |target, share| tr!(target, says_npv_share, share),
    captions: Some(|target, SampleGroup { right, wrong, total }| {
        [tr!(target, dots_ruled_out, right), tr!(target, dots_npv, total, right, wrong)]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: Some(HomeworkWords {
        question: message!(ask_npv),
        working: |top, bottom, rate| message!(worked_npv, bottom, top, rate),
    }),
    mistakes: |target, common| {
        vec![
            (value_or_nan(target, Statistic::Specificity), message!(mistake_specificity)),
            (common.precision.0, message!(mistake_called)),
            common.complement,
            common.accuracy,
            common.tn_over_all,
        ]
    },
};
