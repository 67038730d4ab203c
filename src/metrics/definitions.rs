//! Every statistic, defined once.

use super::formula::Formula::{self, Count, Named, Number, Of, Product, Sum};
use super::{Tone, overall};
use crate::i18n::{OfClass, Phrase};
use crate::model::matrix::Outcome;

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
    OddsRatio,
    Accuracy,
    Baseline,
    BalancedAccuracy,
    Kappa,
    Mcc,
    KappaLinear,
    KappaQuadratic,
    WithinOne,
    ErrorRate,
    TotalCost,
    CostPerSample,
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
    /// As it stands inside a sentence or a formula.
    pub(crate) name: Phrase,
    pub(crate) title: Phrase,
    pub(crate) other_names: Phrase,
    pub(crate) question: OfClass,
    /// How to read it, or when to favour it.
    pub(crate) advice: Option<OfClass>,
    pub(crate) scale: Scale,
    /// Why it has no value when the bottom of its fraction is zero.
    pub(super) undefined: OfClass,
    pub(super) top: Formula,
    pub(super) bottom: Option<Formula>,
    /// The top and bottom that are better known, where they hold for two classes only.
    pub(super) for_two_classes: Option<[Formula; 2]>,
}

pub(super) const TP: Formula = Count(Outcome::TruePositive);
pub(super) const FP: Formula = Count(Outcome::FalsePositive);
pub(super) const FN: Formula = Count(Outcome::FalseNegative);
pub(super) const TN: Formula = Count(Outcome::TrueNegative);
pub(super) const ONE: Formula = Number(1.0);
const BETA_SQUARED: Formula = Named(message!(formula_beta_squared), Tone::Plain, |of| {
    of.analysis.conventions.beta * of.analysis.conventions.beta
});

pub(super) const COUNT: Definition = Definition {
    name: message!(tp),
    title: message!(tp),
    other_names: message!(tp_names),
    question: message!(tp_question),
    advice: None,
    scale: Scale::Count,
    undefined: OfClass(message!(reason_empty)),
    top: TP,
    bottom: None,
    for_two_classes: None,
};
pub(super) const RATE: Definition = Definition { scale: Scale::Rate, ..COUNT };
pub(super) const PROPORTION: Definition = Definition { scale: Scale::Proportion, ..COUNT };
pub(super) const DECIMAL: Definition = Definition { scale: Scale::Decimal, ..COUNT };

/// In the order of [`Statistic`]. Those over all classes follow in `overall.rs`.
static DEFINITIONS: [Definition; 18] = [
    COUNT,
    Definition {
        name: message!(fp),
        title: message!(fp),
        other_names: message!(fp_names),
        question: message!(fp_question),
        top: FP,
        ..COUNT
    },
    Definition {
        name: message!(fn_symbol),
        title: message!(fn_symbol),
        other_names: message!(fn_names),
        question: message!(fn_question),
        top: FN,
        ..COUNT
    },
    Definition {
        name: message!(tn),
        title: message!(tn),
        other_names: message!(tn_names),
        question: message!(tn_question),
        advice: Some(message!(tn_advice)),
        top: TN,
        ..COUNT
    },
    Definition {
        name: message!(support),
        title: message!(Support),
        other_names: message!(support_names),
        question: message!(support_question),
        top: Sum(&[TP, FN]),
        ..COUNT
    },
    Definition {
        name: message!(precision),
        title: message!(Precision),
        other_names: message!(precision_names),
        question: message!(precision_question),
        advice: Some(OfClass(message!(precision_advice))),
        undefined: message!(reason_never_predicted),
        bottom: Some(Sum(&[TP, FP])),
        ..PROPORTION
    },
    Definition {
        name: message!(recall),
        title: message!(Recall),
        other_names: message!(recall_names),
        question: message!(recall_question),
        advice: Some(message!(recall_advice)),
        undefined: message!(reason_never_occurs),
        bottom: Some(Sum(&[TP, FN])),
        ..PROPORTION
    },
    Definition {
        name: message!(false_discovery_rate),
        title: message!(False_discovery_rate),
        other_names: message!(false_discovery_rate_names),
        question: message!(false_discovery_rate_question),
        advice: Some(OfClass(message!(false_discovery_rate_advice))),
        undefined: message!(reason_never_predicted),
        top: FP,
        bottom: Some(Sum(&[TP, FP])),
        ..RATE
    },
    Definition {
        name: message!(miss_rate),
        title: message!(Miss_rate),
        other_names: message!(miss_rate_names),
        question: message!(miss_rate_question),
        advice: Some(OfClass(message!(miss_rate_advice))),
        undefined: message!(reason_never_occurs),
        top: FN,
        bottom: Some(Sum(&[TP, FN])),
        ..RATE
    },
    Definition {
        name: message!(specificity),
        title: message!(Specificity),
        other_names: message!(specificity_names),
        question: message!(specificity_question),
        advice: Some(message!(specificity_advice)),
        undefined: message!(reason_nothing_else),
        top: TN,
        bottom: Some(Sum(&[TN, FP])),
        ..PROPORTION
    },
    Definition {
        name: message!(false_positive_rate),
        title: message!(False_positive_rate),
        other_names: message!(false_positive_rate_names),
        question: message!(false_positive_rate_question),
        advice: Some(OfClass(message!(false_positive_rate_advice))),
        undefined: message!(reason_nothing_else),
        top: FP,
        bottom: Some(Sum(&[TN, FP])),
        ..RATE
    },
    Definition {
        name: message!(npv),
        title: message!(npv),
        other_names: message!(npv_names),
        question: message!(npv_question),
        advice: Some(message!(npv_advice)),
        undefined: message!(reason_npv),
        top: TN,
        bottom: Some(Sum(&[TN, FN])),
        ..PROPORTION
    },
    Definition {
        name: message!(f1),
        title: message!(f1),
        other_names: message!(f1_names),
        question: message!(f1_question),
        advice: Some(OfClass(message!(f1_advice))),
        undefined: message!(reason_absent),
        top: Product(&[Number(2.0), TP]),
        bottom: Some(Sum(&[Product(&[Number(2.0), TP]), FP, FN])),
        ..RATE
    },
    Definition {
        name: message!(f_beta),
        title: message!(f_beta),
        other_names: message!(f_beta_names),
        question: message!(f_beta_question),
        undefined: message!(reason_absent),
        top: Product(&[Sum(&[ONE, BETA_SQUARED]), TP]),
        bottom: Some(Sum(&[Product(&[Sum(&[ONE, BETA_SQUARED]), TP]), Product(&[BETA_SQUARED, FN]), FP])),
        ..RATE
    },
    Definition {
        name: message!(iou),
        title: message!(iou),
        other_names: message!(iou_names),
        question: message!(iou_question),
        advice: Some(OfClass(message!(iou_advice))),
        undefined: message!(reason_absent),
        bottom: Some(Sum(&[TP, FP, FN])),
        ..RATE
    },
    Definition {
        name: message!(lr_positive),
        title: message!(lr_positive),
        other_names: message!(lr_positive_names),
        question: message!(lr_positive_question),
        advice: Some(OfClass(message!(lr_positive_advice))),
        undefined: message!(reason_lr_positive),
        top: Of(Statistic::Recall),
        bottom: Some(Of(Statistic::FalsePositiveRate)),
        ..DECIMAL
    },
    Definition {
        name: message!(lr_negative),
        title: message!(lr_negative),
        other_names: message!(lr_negative_names),
        question: message!(lr_negative_question),
        advice: Some(OfClass(message!(lr_negative_advice))),
        undefined: message!(reason_lr_negative),
        top: Of(Statistic::MissRate),
        bottom: Some(Of(Statistic::Specificity)),
        ..DECIMAL
    },
    Definition {
        name: message!(odds_ratio),
        title: message!(Odds_ratio),
        other_names: message!(odds_ratio_names),
        question: message!(odds_ratio_question),
        undefined: message!(reason_odds_ratio),
        top: Product(&[TP, TN]),
        bottom: Some(Product(&[FP, FN])),
        ..DECIMAL
    },
];

impl Statistic {
    pub(crate) const BY_CLASS: [Self; 18] = [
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
        Self::OddsRatio,
    ];
    pub(crate) const OVERALL: [Self; 6] =
        [Self::Accuracy, Self::ErrorRate, Self::Baseline, Self::BalancedAccuracy, Self::Kappa, Self::Mcc];
    /// Those that take the order of the classes for a scale.
    pub(crate) const ORDERED: [Self; 3] = [Self::KappaQuadratic, Self::KappaLinear, Self::WithinOne];
    pub(crate) const COSTS: [Self; 2] = [Self::TotalCost, Self::CostPerSample];
    pub(crate) const RATIOS: [Self; 3] = [Self::LrPositive, Self::LrNegative, Self::OddsRatio];
    pub(crate) const AVERAGED: [Self; 3] = [Self::Precision, Self::Recall, Self::F1];

    /// Whether each class has a value of its own.
    pub(crate) fn is_by_class(self) -> bool {
        (self as usize) < DEFINITIONS.len()
    }

    /// Whether samples with this outcome are in its denominator, or in itself if it is a count.
    pub(crate) fn has_in_denominator(self, outcome: Outcome) -> bool {
        // β² is named like a quantity of the whole matrix, but counts no samples.
        let definition = if self == Self::FBeta { Self::F1 } else { self }.definition();
        definition.bottom.unwrap_or(definition.top).includes(outcome)
    }

    pub(crate) fn definition(self) -> &'static Definition {
        DEFINITIONS.get(self as usize).unwrap_or_else(|| &overall::DEFINITIONS[self as usize - DEFINITIONS.len()])
    }
}
