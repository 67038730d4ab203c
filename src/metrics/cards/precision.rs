//! Precision: the share of the predicted positives that are right.

use super::{Asked, Card, HomeworkWords, SampleGroup};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::Precision,
    full_name: message!(precision_of),
    heading: message!(precision_heading),
    sentence: |target, SampleGroup { right, wrong, total }| {
        if wrong == 0.0 && right != 1.0 {
            tr!(target, says_precision_all, total)
        } else {
            tr!(target, says_precision, total, right)
        }
    },
    sentence_for_shares: |target, share| tr!(target, says_precision_share, share),
    captions: Some(|target, SampleGroup { right, wrong, total }| {
        [tr!(target, dots_right, right), tr!(target, dots_precision, total, right, wrong)]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: Some(HomeworkWords {
        question: message!(ask_precision),
        working: |top, bottom, rate| message!(worked_precision, bottom, top, rate),
    }),
    mistakes: |target, common| {
        let over_errors = (target.outcomes.tp / target.outcomes.fp, OfClass(message!(mistake_over_errors)));
        vec![common.recall, common.accuracy, common.tp_over_all, common.complement, over_errors]
    },
};
