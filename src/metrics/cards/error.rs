//! Error rate: the share of all samples that are wrong.

use super::{Asked, Card, HomeworkWords, SampleGroup};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::ErrorRate,
    full_name: OfClass(message!(Error_rate)),
    heading: message!(Error_rate),
    sentence: |target, SampleGroup { wrong, total, .. }| tr!(target, says_error_rate, wrong, total),
    sentence_for_shares: |_, _| String::new(),
    captions: Some(|target, SampleGroup { right, wrong, total }| {
        [tr!(target, dots_errors, wrong), tr!(target, dots_accuracy, total, right, wrong)]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: Some(HomeworkWords {
        question: OfClass(message!(ask_error)),
        working: |top, bottom, rate| OfClass(message!(worked_error, top, bottom, rate)),
    }),
    mistakes: |target, common| {
        let (matrix, one_kind) = (target.analysis.matrix, OfClass(message!(mistake_one_kind_of_error)));
        vec![
            (common.accuracy.0, OfClass(message!(mistake_right_for_wrong))),
            (target.outcomes.fp / matrix.total(), one_kind),
            (target.outcomes.fn_ / matrix.total(), one_kind),
        ]
    },
};
