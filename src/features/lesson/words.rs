//! What the steps of `steps.rs` say. Each asks before it tells.

use self::Label::{Number, Percent, Picked, Said};
use crate::i18n::{Localizer, Phrase};
use crate::model::settings::{Chapter, Metric, Side};

pub(super) struct Words {
    pub(super) title: Phrase,
    pub(super) question: Phrase,
    /// Each has a hint, but for the right one.
    pub(super) replies: &'static [(Label, Option<Phrase>)],
    pub(super) answer: Phrase,
}

#[derive(Clone, Copy)]
pub(super) enum Label {
    Said(Phrase),
    Percent(f64),
    Number(f64),
    /// A cell or a class, which is picked in the grid and has no button.
    Picked,
}

impl Label {
    pub(super) fn text(self, localizer: Localizer) -> Option<String> {
        match self {
            Said(phrase) => Some(localizer.tr(phrase)),
            Percent(rate) => Some(localizer.level(rate)),
            Number(value) => Some(localizer.exact(value)),
            Picked => None,
        }
    }
}

static BASICS: [Words; 8] = [
    Words {
        title: message!(lesson_outcomes),
        question: message!(lesson_outcomes_question),
        replies: &[
            (Picked, Some(message!(lesson_outcomes_a_hint))),
            (Picked, None),
            (Picked, Some(message!(lesson_outcomes_c_hint))),
            (Picked, Some(message!(lesson_outcomes_d_hint))),
        ],
        answer: message!(lesson_outcomes_answer),
    },
    Words {
        title: message!(lesson_recall),
        question: message!(lesson_recall_question),
        replies: &[
            (Said(message!(lesson_recall_a)), Some(message!(lesson_recall_a_hint))),
            (Said(message!(lesson_recall_b)), None),
            (Said(message!(lesson_recall_c)), Some(message!(lesson_recall_c_hint))),
        ],
        answer: message!(lesson_recall_answer),
    },
    Words {
        title: message!(lesson_precision),
        question: message!(lesson_precision_question),
        replies: &[
            (Said(message!(lesson_precision_a)), Some(message!(lesson_precision_a_hint))),
            (Said(message!(lesson_precision_b)), Some(message!(lesson_precision_b_hint))),
            (Said(message!(lesson_precision_c)), None),
        ],
        answer: message!(lesson_precision_answer),
    },
    Words {
        title: message!(lesson_accuracy),
        question: message!(lesson_accuracy_question),
        replies: &[
            (Said(message!(lesson_accuracy_a)), None),
            (Said(message!(lesson_accuracy_b)), Some(message!(lesson_accuracy_b_hint))),
            (Said(message!(lesson_accuracy_c)), Some(message!(lesson_accuracy_c_hint))),
        ],
        answer: message!(lesson_accuracy_answer),
    },
    Words {
        title: message!(lesson_cheat),
        question: message!(lesson_cheat_question),
        replies: &[
            (Said(message!(lesson_cheat_a)), Some(message!(lesson_cheat_a_hint))),
            (Said(message!(lesson_cheat_b)), Some(message!(lesson_cheat_b_hint))),
            (Said(message!(lesson_cheat_c)), None),
        ],
        answer: message!(lesson_cheat_answer),
    },
    Words {
        title: message!(lesson_misleads),
        question: message!(lesson_misleads_question),
        replies: &[
            (Said(message!(lesson_misleads_a)), Some(message!(lesson_misleads_a_hint))),
            (Said(message!(lesson_misleads_b)), Some(message!(lesson_misleads_b_hint))),
            (Said(message!(lesson_misleads_c)), None),
        ],
        answer: message!(lesson_misleads_answer),
    },
    Words {
        title: message!(lesson_negatives),
        question: message!(lesson_negatives_question),
        replies: &[
            (Said(message!(lesson_negatives_a)), Some(message!(lesson_negatives_a_hint))),
            (Said(message!(lesson_negatives_b)), None),
            (Said(message!(lesson_negatives_c)), Some(message!(lesson_negatives_c_hint))),
        ],
        answer: message!(lesson_negatives_answer),
    },
    Words {
        title: message!(lesson_averages),
        question: message!(lesson_averages_question),
        replies: &[
            (Picked, Some(message!(lesson_averages_a_hint))),
            (Picked, Some(message!(lesson_averages_b_hint))),
            (Picked, None),
        ],
        answer: message!(lesson_averages_answer),
    },
];

static AVERAGES: [Words; 3] = [
    Words {
        title: message!(lesson_f1),
        question: message!(lesson_f1_question),
        replies: &[
            (Percent(0.375), Some(message!(lesson_f1_a_hint))),
            (Percent(0.545), None),
            (Percent(0.688), Some(message!(lesson_f1_c_hint))),
        ],
        answer: message!(lesson_f1_answer),
    },
    Words {
        title: message!(lesson_macro),
        question: message!(lesson_macro_question),
        replies: &[
            (Percent(0.2), Some(message!(lesson_macro_a_hint))),
            (Percent(0.691), None),
            (Percent(0.95), Some(message!(lesson_macro_c_hint))),
        ],
        answer: message!(lesson_macro_answer),
    },
    Words {
        title: message!(lesson_weighted),
        question: message!(lesson_weighted_question),
        replies: &[
            (Percent(0.2), Some(message!(lesson_weighted_a_hint))),
            (Percent(0.691), Some(message!(lesson_weighted_b_hint))),
            (Percent(0.95), None),
        ],
        answer: message!(lesson_weighted_answer),
    },
];

static KAPPA: [Words; 3] = [
    Words {
        title: message!(lesson_chance),
        question: message!(lesson_chance_question),
        replies: &[
            (Percent(0.1), Some(message!(lesson_chance_a_hint))),
            (Percent(0.5), Some(message!(lesson_chance_b_hint))),
            (Percent(0.89), None),
        ],
        answer: message!(lesson_chance_answer),
    },
    Words {
        title: message!(lesson_kappa),
        question: message!(lesson_kappa_question),
        replies: &[
            (Number(0.289), Some(message!(lesson_kappa_a_hint))),
            (Number(0.649), None),
            (Number(0.844), Some(message!(lesson_kappa_c_hint))),
        ],
        answer: message!(lesson_kappa_answer),
    },
    Words {
        title: message!(lesson_lazy),
        question: message!(lesson_lazy_question),
        replies: &[
            (Number(0.0), None),
            (Number(0.375), Some(message!(lesson_lazy_b_hint))),
            (Number(1.0), Some(message!(lesson_lazy_c_hint))),
        ],
        answer: message!(lesson_lazy_answer),
    },
];

static ROC: [Words; 3] = [
    Words {
        title: message!(lesson_lower),
        question: message!(lesson_lower_question),
        replies: &[
            (Said(message!(lesson_lower_a)), Some(message!(lesson_lower_a_hint))),
            (Said(message!(lesson_lower_b)), None),
            (Said(message!(lesson_lower_c)), Some(message!(lesson_lower_c_hint))),
        ],
        answer: message!(lesson_lower_answer),
    },
    Words {
        title: message!(lesson_corner),
        question: message!(lesson_corner_question),
        replies: &[
            (Said(message!(lesson_corner_a)), Some(message!(lesson_corner_a_hint))),
            (Said(message!(lesson_corner_b)), Some(message!(lesson_corner_b_hint))),
            (Said(message!(lesson_corner_c)), None),
        ],
        answer: message!(lesson_corner_answer),
    },
    Words {
        title: message!(lesson_auc),
        question: message!(lesson_auc_question),
        replies: &[
            (Number(0.0), Some(message!(lesson_auc_a_hint))),
            (Number(0.5), None),
            (Number(1.0), Some(message!(lesson_auc_c_hint))),
        ],
        answer: message!(lesson_auc_answer),
    },
];

static RARE: [Words; 3] = [
    Words {
        title: message!(lesson_positive_test),
        question: message!(lesson_positive_test_question),
        replies: &[
            (Percent(0.1), None),
            (Percent(0.67), Some(message!(lesson_positive_test_b_hint))),
            (Percent(0.91), Some(message!(lesson_positive_test_c_hint))),
        ],
        answer: message!(lesson_positive_test_answer),
    },
    Words {
        title: message!(lesson_rarer),
        question: message!(lesson_rarer_question),
        replies: &[
            (Said(message!(Precision)), None),
            (Said(message!(Recall)), Some(message!(lesson_rarer_b_hint))),
            (Said(message!(Specificity)), Some(message!(lesson_rarer_c_hint))),
        ],
        answer: message!(lesson_rarer_answer),
    },
    Words {
        title: message!(lesson_balanced),
        question: message!(lesson_balanced_question),
        replies: &[
            (Percent(0.0), Some(message!(lesson_balanced_a_hint))),
            (Percent(0.5), None),
            (Percent(0.985), Some(message!(lesson_balanced_c_hint))),
        ],
        answer: message!(lesson_balanced_answer),
    },
];

static CLASS: [Words; 5] = [
    Words {
        title: message!(lesson_class_fractions),
        question: message!(lesson_class_fractions_question),
        replies: &[],
        answer: message!(lesson_class_fractions_answer),
    },
    Words {
        title: message!(lesson_class_maps),
        question: message!(lesson_class_maps_question),
        replies: &[],
        answer: message!(lesson_class_maps_answer),
    },
    Words {
        title: message!(lesson_class_accuracy),
        question: message!(lesson_class_accuracy_question),
        replies: &[],
        answer: message!(lesson_class_accuracy_answer),
    },
    Words {
        title: message!(lesson_class_threshold),
        question: message!(lesson_class_threshold_question),
        replies: &[],
        answer: message!(lesson_class_threshold_answer),
    },
    Words {
        title: message!(lesson_class_rare),
        question: message!(lesson_class_rare_question),
        replies: &[],
        answer: message!(lesson_class_rare_answer),
    },
];

pub(super) fn words(chapter: Chapter) -> &'static [Words] {
    match chapter {
        Chapter::Basics => &BASICS,
        Chapter::Averages => &AVERAGES,
        Chapter::Kappa => &KAPPA,
        Chapter::Roc => &ROC,
        Chapter::Rare => &RARE,
        Chapter::Class => &CLASS,
    }
}

/// What the grid shows of an answer, for as long as its outline is that of `metric`.
pub(super) fn outline(metric: Metric, side: Side) -> Option<Phrase> {
    Some(match (metric, side) {
        (Metric::Recall, Side::Actual) => message!(outline_recall_row),
        (Metric::Recall, Side::Predicted) => message!(outline_recall_column),
        (Metric::Precision, Side::Actual) => message!(outline_precision_column),
        (Metric::Precision, Side::Predicted) => message!(outline_precision_row),
        _ => return None,
    })
}

/// For the last page: a way to remember each metric, and what pulls it down.
pub(super) fn reminder(metric: Metric) -> [Phrase; 2] {
    match metric {
        Metric::Precision => [message!(precision_reminder), message!(precision_pulled)],
        Metric::Recall => [message!(recall_reminder), message!(recall_pulled)],
        _ => [message!(accuracy_reminder), message!(accuracy_pulled)],
    }
}
