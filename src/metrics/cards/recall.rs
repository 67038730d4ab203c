//! Recall: the share of the actual positives that are found.

use super::{Asked, Card, HomeworkWords, SampleGroup};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::Recall,
    full_name: message!(recall_of),
    heading: message!(recall_heading),
    sentence: |target, SampleGroup { right, wrong, total }| {
        if wrong == 0.0 && right != 1.0 {
            tr!(target, says_recall_all, total)
        } else {
            tr!(target, says_recall, total, right)
        }
    },
    sentence_for_shares: |target, share| tr!(target, says_recall_share, share),
    captions: Some(|target, SampleGroup { right, wrong, total }| {
        [tr!(target, dots_found, found = right), tr!(target, dots_recall, total, right, wrong)]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: Some(HomeworkWords {
        question: message!(ask_recall),
        working: |top, bottom, rate| message!(worked_recall, bottom, top, rate),
    }),
    mistakes: |target, common| {
        let over_errors = (target.outcomes.tp / target.outcomes.fn_, OfClass(message!(mistake_over_errors)));
        vec![common.precision, common.accuracy, common.tp_over_all, common.complement, over_errors]
    },
};
