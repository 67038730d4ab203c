//! Intersection over union: the true positives, out of all samples that are or are predicted positive.

use super::{Asked, Card, SampleGroup, value_or_nan};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::Iou,
    full_name: message!(iou_of),
    heading: message!(iou_heading),
    sentence: |target, SampleGroup { right, wrong, .. }| tr!(target, says_f1, found = right, errors = wrong),
    sentence_for_shares: |_, _| String::new(),
    captions: Some(|target, SampleGroup { right, wrong, total }| {
        [tr!(target, dots_found, found = right), tr!(target, dots_iou, total, right, wrong)]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: None,
    mistakes: |target, common| {
        let f1 = (value_or_nan(target, Statistic::F1), OfClass(message!(mistake_f1_for_iou)));
        vec![f1, common.precision, common.recall, common.accuracy, common.complement]
    },
};
