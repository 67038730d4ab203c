//! Every statistic, defined once. Texts are vocabulary templates in which `{0}` is the class.

use super::Tone;
use super::chance::Chance;
use super::formula::Formula::{self, Count, Difference, Named, Number, Of, Product, Root, Stable, Sum};
use crate::matrix::Outcome;
use crate::settings::Metric;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Statistic {
    Tp,
    Fp,
    Fn,
    Tn,
    Support,
    Precision,
    Recall,
    FalseDiscoveryRate,
    MissRate,
    Specificity,
    FalsePositiveRate,
    Npv,
    F1,
    FBeta,
    Iou,
    LrPositive,
    LrNegative,
    Accuracy,
    Baseline,
    BalancedAccuracy,
    Kappa,
    Mcc,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scale {
    Count,
    /// From 0 to 1, shown as a percentage.
    Rate,
    /// A rate that is a plain share of samples, and so has a confidence interval.
    Proportion,
    Decimal,
}

pub(crate) struct Definition {
    /// As it stands inside a sentence.
    pub(crate) name: &'static str,
    pub(crate) other_names: &'static str,
    pub(crate) question: &'static str,
    /// How to read it, or when to favour it.
    pub(crate) advice: &'static str,
    pub(crate) scale: Scale,
    /// Why it has no value when the bottom of its fraction is zero.
    pub(super) undefined: &'static str,
    pub(super) top: Formula,
    pub(super) bottom: Option<Formula>,
    /// The top and bottom that are better known, where they hold for two classes only.
    pub(super) for_two_classes: Option<[Formula; 2]>,
}

const TP: Formula = Count(Outcome::TruePositive);
const FP: Formula = Count(Outcome::FalsePositive);
const FN: Formula = Count(Outcome::FalseNegative);
const TN: Formula = Count(Outcome::TrueNegative);
/// With two classes every true negative is right, and takes that hue.
const RIGHT_TN: Formula = Named("TN", Tone::Correct, |of| of.outcomes.tn);
const ONE: Formula = Number(1.0);
const TOTAL: Formula = Named("total", Tone::Plain, |of| of.analysis.matrix.total());
const BETA_SQUARED: Formula =
    Named("β²", Tone::Plain, |of| of.analysis.conventions.beta * of.analysis.conventions.beta);
const CHANCE: Formula = Named("chance", Tone::Plain, |of| 1.0 - Chance::of(of).disagreement);
const ABOVE_CHANCE: Formula =
    Stable(&Difference(&Of(Statistic::Accuracy), &CHANCE), |of| Chance::of(of).excess_agreement);

const NEVER_PREDICTED: &str = "{1} was {never predicted}";
const NEVER_OCCURS: &str = "{1} never occurs";
const NOTHING_ELSE: &str = "No class but {0} occurs";
const ABSENT: &str = "{1} never occurs and was {never predicted}";
pub(super) const EMPTY: &str = "The matrix is empty";

const COUNT: Definition = Definition {
    name: "",
    other_names: "",
    question: "",
    advice: "",
    scale: Scale::Count,
    undefined: EMPTY,
    top: TP,
    bottom: None,
    for_two_classes: None,
};
const RATE: Definition = Definition { scale: Scale::Rate, ..COUNT };
const PROPORTION: Definition = Definition { scale: Scale::Proportion, ..COUNT };
const DECIMAL: Definition = Definition { scale: Scale::Decimal, ..COUNT };

/// In the order of [`Statistic`].
static DEFINITIONS: [Definition; 22] = [
    Definition { name: "TP", other_names: "true positives, hits", question: "How many {0} were found?", ..COUNT },
    Definition {
        name: "FP",
        other_names: "false positives, false alarms, type I errors, errors of commission",
        question: "How many were wrongly {predicted as} {0}?",
        top: FP,
        ..COUNT
    },
    Definition {
        name: "FN",
        other_names: "false negatives, misses, type II errors, errors of omission",
        question: "How many {0} were missed?",
        top: FN,
        ..COUNT
    },
    Definition {
        name: "TN",
        other_names: "true negatives, correct rejections",
        question: "How many are not {0}, and were not {predicted as} {0}?",
        advice: "A mix-up between two other classes is wrong, yet a true negative of {0}.",
        top: TN,
        ..COUNT
    },
    Definition {
        name: "{support}",
        other_names: "support, class size",
        question: "How many really are {0}?",
        top: Sum(&[TP, FN]),
        ..COUNT
    },
    Definition {
        name: "{precision}",
        other_names: "precision, user’s accuracy, PPV, positive predictive value",
        question: "When the {model} says {0}, how often is it right?",
        advice: "Favour {precision} when a {false alarm} costs more than {a miss}. It says nothing about what the {model} overlooked.",
        undefined: NEVER_PREDICTED,
        bottom: Some(Sum(&[TP, FP])),
        ..PROPORTION
    },
    Definition {
        name: "{recall}",
        other_names: "recall, producer’s accuracy, sensitivity, true positive rate, power",
        question: "Of everything that really is {0}, how much did the {model} find?",
        advice: "Favour {recall} when {a miss} costs more than a {false alarm}. Calling everything {0} would find them all, so read it beside {precision}.",
        undefined: NEVER_OCCURS,
        bottom: Some(Sum(&[TP, FN])),
        ..PROPORTION
    },
    Definition {
        name: "{false discovery rate}",
        other_names: "false discovery rate, commission error",
        question: "When the {model} says {0}, how often is it wrong?",
        advice: "It is 100% less {precision}.",
        undefined: NEVER_PREDICTED,
        top: FP,
        bottom: Some(Sum(&[TP, FP])),
        ..RATE
    },
    Definition {
        name: "{miss rate}",
        other_names: "miss rate, false negative rate, omission error, type II error rate",
        question: "Of everything that really is {0}, how much did the {model} miss?",
        advice: "It is 100% less {recall}.",
        undefined: NEVER_OCCURS,
        top: FN,
        bottom: Some(Sum(&[TP, FN])),
        ..RATE
    },
    Definition {
        name: "specificity",
        other_names: "true negative rate, selectivity",
        question: "Of everything that is not {0}, how much did the {model} rule out?",
        undefined: NOTHING_ELSE,
        top: TN,
        bottom: Some(Sum(&[TN, FP])),
        ..PROPORTION
    },
    Definition {
        name: "false positive rate",
        other_names: "fall-out, type I error rate",
        question: "Of everything that is not {0}, how much was {predicted as} {0}?",
        advice: "It is 100% less specificity.",
        undefined: NOTHING_ELSE,
        top: FP,
        bottom: Some(Sum(&[TN, FP])),
        ..RATE
    },
    Definition {
        name: "NPV",
        other_names: "negative predictive value",
        question: "When the {model} rules {0} out, how often is it right?",
        undefined: "Nothing but {0} was ever answered",
        top: TN,
        bottom: Some(Sum(&[TN, FN])),
        ..PROPORTION
    },
    Definition {
        name: "F1",
        other_names: "F-score, Dice coefficient",
        question: "How good are the {precision} and the {recall} of {0} together?",
        advice: "It is their harmonic mean, which stays close to the worse of the two.",
        undefined: ABSENT,
        top: Product(&[Number(2.0), TP]),
        bottom: Some(Sum(&[Product(&[Number(2.0), TP]), FP, FN])),
        ..RATE
    },
    Definition {
        name: "F-beta",
        other_names: "weighted F-score",
        question: "How well is {0} handled, if {recall} matters β times as much as {precision}?",
        undefined: ABSENT,
        top: Product(&[Sum(&[ONE, BETA_SQUARED]), TP]),
        bottom: Some(Sum(&[Product(&[Sum(&[ONE, BETA_SQUARED]), TP]), Product(&[BETA_SQUARED, FN]), FP])),
        ..RATE
    },
    Definition {
        name: "IoU",
        other_names: "intersection over union, Jaccard index, critical success index",
        question: "Of everything that is {0} or was {predicted as} {0}, how much is both?",
        undefined: ABSENT,
        bottom: Some(Sum(&[TP, FP, FN])),
        ..RATE
    },
    Definition {
        name: "LR+",
        other_names: "positive likelihood ratio",
        question: "When the {model} says {0}, by what factor do the odds of {0} change?",
        advice: "1 tells nothing, and higher is better.",
        undefined: "Nothing was wrongly {predicted as} {0}, so the ratio would divide by zero",
        top: Of(Statistic::Recall),
        bottom: Some(Of(Statistic::FalsePositiveRate)),
        ..DECIMAL
    },
    Definition {
        name: "LR−",
        other_names: "negative likelihood ratio",
        question: "When the {model} rules {0} out, by what factor do the odds of {0} change?",
        advice: "1 tells nothing, and lower is better.",
        undefined: "{1} has no true negatives, so the ratio would divide by zero",
        top: Of(Statistic::MissRate),
        bottom: Some(Of(Statistic::Specificity)),
        ..DECIMAL
    },
    Definition {
        name: "{accuracy}",
        other_names: "overall accuracy, proportion correct",
        question: "Of all {predictions}, how many are right?",
        advice: "Favour {accuracy} when the classes are about equally common and all errors cost the same. A large class can hide a small one.",
        top: Named("diagonal", Tone::Correct, |of| of.analysis.matrix.correct()),
        bottom: Some(TOTAL),
        for_two_classes: Some([Sum(&[TP, RIGHT_TN]), Sum(&[TP, RIGHT_TN, FP, FN])]),
        ..PROPORTION
    },
    Definition {
        name: "guessing baseline",
        other_names: "no-information rate, majority-class accuracy",
        question: "What would always answering the commonest class score?",
        advice: "{Accuracy} means little until it beats this.",
        top: Named("largest class", Tone::Plain, |of| of.analysis.matrix.row_total(of.analysis.commonest_class())),
        bottom: Some(TOTAL),
        ..RATE
    },
    Definition {
        name: "balanced accuracy",
        other_names: "mean per-class accuracy, unweighted average recall",
        question: "What would {accuracy} be if all classes were equally common?",
        top: Named("sum of each class’s {recall}", Tone::Plain, |of| of.analysis.defined(Statistic::Recall).sum()),
        bottom: Some(Named("classes that occur", Tone::Plain, |of| {
            of.analysis.defined(Statistic::Recall).count() as f64
        })),
        ..RATE
    },
    Definition {
        name: "Cohen’s kappa",
        other_names: "κ, KHAT, Heidke skill score",
        question: "How far is the {model} along the way from chance agreement to perfect?",
        advice: "0 is chance and 1 is perfect. Chance is the sum, over the classes, of the {actual} share times the {predicted} share.",
        undefined: "Only one class occurs and is answered, so chance agrees every time",
        top: ABOVE_CHANCE,
        bottom: Some(Stable(&Difference(&ONE, &CHANCE), |of| Chance::of(of).disagreement)),
        ..DECIMAL
    },
    Definition {
        name: "MCC",
        other_names: "Matthews correlation coefficient, phi coefficient",
        question: "How strongly do the {predictions} follow the truth?",
        advice: "0 is no relation, 1 is perfect, and below 0 is worse than chance.",
        undefined: "Only one class occurs, or only one is ever answered, so there is nothing to correlate",
        top: ABOVE_CHANCE,
        bottom: Some(Root(&Product(&[
            Stable(&Difference(&ONE, &ACTUAL_SQUARES), |of| Chance::of(of).actual_spread),
            Stable(&Difference(&ONE, &PREDICTED_SQUARES), |of| Chance::of(of).predicted_spread),
        ]))),
        for_two_classes: Some([
            Difference(&Product(&[TP, TN]), &Product(&[FP, FN])),
            Root(&Product(&[Sum(&[TP, FP]), Sum(&[TP, FN]), Sum(&[TN, FP]), Sum(&[TN, FN])])),
        ]),
        ..DECIMAL
    },
];

const ACTUAL_SQUARES: Formula = Named("Σ {actual} share²", Tone::Plain, |of| 1.0 - Chance::of(of).actual_spread);
const PREDICTED_SQUARES: Formula =
    Named("Σ {predicted} share²", Tone::Plain, |of| 1.0 - Chance::of(of).predicted_spread);

impl Statistic {
    pub(crate) const BY_CLASS: [Self; 17] = [
        Self::Precision,
        Self::Recall,
        Self::F1,
        Self::Support,
        Self::Tp,
        Self::Fp,
        Self::Fn,
        Self::Tn,
        Self::Specificity,
        Self::Npv,
        Self::FalsePositiveRate,
        Self::MissRate,
        Self::FalseDiscoveryRate,
        Self::FBeta,
        Self::Iou,
        Self::LrPositive,
        Self::LrNegative,
    ];
    pub(crate) const OVERALL: [Self; 5] =
        [Self::Accuracy, Self::Baseline, Self::BalancedAccuracy, Self::Kappa, Self::Mcc];
    pub(crate) const AVERAGED: [Self; 3] = [Self::Precision, Self::Recall, Self::F1];

    pub(crate) fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }
}

impl Metric {
    pub(crate) fn statistic(self) -> Statistic {
        match self {
            Self::Precision => Statistic::Precision,
            Self::Recall => Statistic::Recall,
            Self::Accuracy => Statistic::Accuracy,
        }
    }

    /// Whether samples with this outcome are in the bottom of the fraction.
    pub(crate) fn counts(self, outcome: Outcome) -> bool {
        match self {
            Self::Precision => matches!(outcome, Outcome::TruePositive | Outcome::FalsePositive),
            Self::Recall => matches!(outcome, Outcome::TruePositive | Outcome::FalseNegative),
            Self::Accuracy => true,
        }
    }
}
