//! F1: the harmonic mean of precision and recall.

use super::{Asked, Card, HomeworkWords, SampleGroup, value_or_nan};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::F1,
    full_name: message!(f1_of),
    heading: message!(f1_heading),
    sentence: |target, SampleGroup { wrong, .. }| tr!(target, says_f1, found = target.outcomes.tp, errors = wrong),
    sentence_for_shares: |_, _| String::new(),
    captions: Some(|target, _| {
        let found = target.outcomes.tp;
        [
            tr!(target, dots_twice, found),
            tr!(target, dots_f1, found, alarms = target.outcomes.fp, missed = target.outcomes.fn_),
        ]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: Some(HomeworkWords {
        question: message!(ask_f1),
        working: |top, bottom, rate| OfClass(message!(worked_f1, bottom, top, rate)),
    }),
    mistakes: |target, common| {
        let plain_mean = (f64::midpoint(common.precision.0, common.recall.0), OfClass(message!(mistake_plain_mean)));
        let tp_once = (value_or_nan(target, Statistic::Iou), OfClass(message!(mistake_once)));
        vec![plain_mean, tp_once, common.precision, common.recall, common.accuracy, common.complement]
    },
};
