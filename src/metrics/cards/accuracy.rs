//! Accuracy: the share of all samples that are right.

use super::{Asked, Card, HomeworkWords, SampleGroup};
use crate::i18n::OfClass;
use crate::metrics::Statistic;

pub(super) const CARD: Card = Card {
    statistic: Statistic::Accuracy,
    full_name: OfClass(message!(accuracy_of)),
    heading: message!(accuracy_heading),
    sentence: |target, SampleGroup { right, wrong, total }| {
        if wrong == 0.0 && right != 1.0 {
            tr!(target, says_accuracy_all, total)
        } else {
            tr!(target, says_accuracy, total, right)
        }
    },
    sentence_for_shares: |_, _| String::new(),
    captions: Some(|target, SampleGroup { right, wrong, total }| {
        [tr!(target, dots_right, right), tr!(target, dots_accuracy, total, right, wrong)]
    }),
};

pub(super) const ASKED: Asked = Asked {
    homework: Some(HomeworkWords {
        question: OfClass(message!(ask_accuracy)),
        working: |top, bottom, rate| OfClass(message!(worked_accuracy, bottom, top, rate)),
    }),
    mistakes: |target, common| {
        let one_class = (common.tp_over_all.0, message!(mistake_one_class));
        let mut likely = vec![common.precision, common.recall, one_class, common.complement];
        let matrix = target.analysis.matrix;
        if matrix.size() > 2 {
            let as_two_classes = (target.outcomes.tp + target.outcomes.tn) / matrix.total();
            likely.push((as_two_classes, OfClass(message!(mistake_true_negatives))));
        }
        likely
    },
};
