//! The definitions of the statistics over all classes.

use super::agreement::Cost;
use super::chance::Chance;
use super::definitions::{COUNT, DECIMAL, Definition, FN, FP, ONE, PROPORTION, RATE, TN, TP};
use super::formula::Formula::{self, Difference, Named, Of, Product, Root, Stable, Sum};
use super::{Statistic, Tone, ordered};
use crate::i18n::OfClass;

/// With two classes every true negative is right, and takes that hue.
const RIGHT_TN: Formula = Named(message!(tn), Tone::Correct, |of| of.outcomes.tn);
const TOTAL: Formula = Named(message!(formula_total), Tone::Plain, |of| of.analysis.matrix.total());
const CHANCE: Formula = Named(message!(formula_chance), Tone::Plain, |of| 1.0 - Chance::new(of).disagreement);
const ABOVE_CHANCE: Formula =
    Stable(&Difference(&Of(Statistic::Accuracy), &CHANCE), |of| Chance::new(of).excess_agreement);
const ACTUAL_SQUARES: Formula =
    Named(message!(formula_actual_squares), Tone::Plain, |of| 1.0 - Chance::new(of).actual_spread);
const PREDICTED_SQUARES: Formula =
    Named(message!(formula_predicted_squares), Tone::Plain, |of| 1.0 - Chance::new(of).predicted_spread);
const LINEAR_BY_CHANCE: Formula =
    Named(message!(formula_chance_cost), Tone::Plain, |of| Cost::Linear.expected(of.analysis.matrix));
const QUADRATIC_BY_CHANCE: Formula =
    Named(message!(formula_chance_cost), Tone::Plain, |of| Cost::Quadratic.expected(of.analysis.matrix));
const DIAGONAL: Formula = Named(message!(formula_diagonal), Tone::Correct, |of| of.analysis.matrix.correct());

const COST: Formula = Named(message!(formula_costs), Tone::Plain, |of| of.analysis.total_cost().unwrap_or(f64::NAN));

/// In the order of [`Statistic`].
pub(super) static DEFINITIONS: [Definition; 11] = [
    Definition {
        name: message!(accuracy),
        title: message!(Accuracy),
        other_names: message!(accuracy_names),
        question: OfClass(message!(accuracy_question)),
        advice: Some(OfClass(message!(accuracy_advice))),
        top: DIAGONAL,
        bottom: Some(TOTAL),
        for_two_classes: Some([Sum(&[TP, RIGHT_TN]), Sum(&[TP, RIGHT_TN, FP, FN])]),
        ..PROPORTION
    },
    Definition {
        name: message!(baseline),
        title: message!(Baseline),
        other_names: message!(baseline_names),
        question: OfClass(message!(baseline_question)),
        advice: Some(OfClass(message!(baseline_advice))),
        top: Named(message!(formula_largest_class), Tone::Plain, |of| {
            of.analysis.matrix.row_total(of.analysis.commonest_class())
        }),
        bottom: Some(TOTAL),
        ..RATE
    },
    Definition {
        name: message!(balanced_accuracy),
        title: message!(Balanced_accuracy),
        other_names: message!(balanced_accuracy_names),
        question: OfClass(message!(balanced_accuracy_question)),
        advice: Some(OfClass(message!(balanced_accuracy_advice))),
        top: Named(message!(formula_recalls), Tone::Plain, |of| of.analysis.defined(Statistic::Recall).sum()),
        bottom: Some(Named(message!(formula_classes), Tone::Plain, |of| {
            of.analysis.defined(Statistic::Recall).count() as f64
        })),
        ..RATE
    },
    Definition {
        name: message!(kappa),
        title: message!(kappa),
        other_names: message!(kappa_names),
        question: OfClass(message!(kappa_question)),
        advice: Some(OfClass(message!(kappa_advice))),
        undefined: OfClass(message!(reason_kappa)),
        top: ABOVE_CHANCE,
        bottom: Some(Stable(&Difference(&ONE, &CHANCE), |of| Chance::new(of).disagreement)),
        ..DECIMAL
    },
    Definition {
        name: message!(mcc),
        title: message!(mcc),
        other_names: message!(mcc_names),
        question: OfClass(message!(mcc_question)),
        advice: Some(OfClass(message!(mcc_advice))),
        undefined: OfClass(message!(reason_mcc)),
        top: ABOVE_CHANCE,
        bottom: Some(Root(&Product(&[
            Stable(&Difference(&ONE, &ACTUAL_SQUARES), |of| Chance::new(of).actual_spread),
            Stable(&Difference(&ONE, &PREDICTED_SQUARES), |of| Chance::new(of).predicted_spread),
        ]))),
        for_two_classes: Some([
            Difference(&Product(&[TP, TN]), &Product(&[FP, FN])),
            Root(&Product(&[Sum(&[TP, FP]), Sum(&[TP, FN]), Sum(&[TN, FP]), Sum(&[TN, FN])])),
        ]),
        ..DECIMAL
    },
    Definition {
        name: message!(kappa_linear),
        title: message!(Kappa_linear),
        other_names: message!(weighted_kappa_names),
        question: OfClass(message!(kappa_linear_question)),
        advice: Some(OfClass(message!(ordered_advice))),
        undefined: OfClass(message!(reason_kappa)),
        top: Stable(
            &Difference(
                &LINEAR_BY_CHANCE,
                &Named(message!(formula_cost), Tone::Plain, |of| Cost::Linear.observed(of.analysis.matrix)),
            ),
            |of| Cost::Linear.saved(of.analysis.matrix),
        ),
        bottom: Some(LINEAR_BY_CHANCE),
        ..DECIMAL
    },
    Definition {
        name: message!(kappa_quadratic),
        title: message!(Kappa_quadratic),
        other_names: message!(weighted_kappa_names),
        question: OfClass(message!(kappa_quadratic_question)),
        advice: Some(OfClass(message!(ordered_advice))),
        undefined: OfClass(message!(reason_kappa)),
        top: Stable(
            &Difference(
                &QUADRATIC_BY_CHANCE,
                &Named(message!(formula_cost), Tone::Plain, |of| Cost::Quadratic.observed(of.analysis.matrix)),
            ),
            |of| Cost::Quadratic.saved(of.analysis.matrix),
        ),
        bottom: Some(QUADRATIC_BY_CHANCE),
        ..DECIMAL
    },
    Definition {
        name: message!(within_one),
        title: message!(Within_one),
        other_names: message!(within_one_names),
        question: OfClass(message!(within_one_question)),
        advice: Some(OfClass(message!(ordered_advice))),
        top: Sum(&[
            DIAGONAL,
            Named(message!(formula_near), Tone::Plain, |of| ordered::near_misses(of.analysis.matrix)),
        ]),
        bottom: Some(TOTAL),
        ..PROPORTION
    },
    Definition {
        name: message!(error_rate),
        title: message!(Error_rate),
        other_names: message!(error_rate_names),
        question: OfClass(message!(error_rate_question)),
        advice: Some(OfClass(message!(error_rate_advice))),
        top: Named(message!(formula_errors), Tone::Wrong, |of| of.analysis.matrix.wrong()),
        bottom: Some(TOTAL),
        for_two_classes: Some([Sum(&[FP, FN]), Sum(&[TP, RIGHT_TN, FP, FN])]),
        ..PROPORTION
    },
    Definition {
        name: message!(total_cost),
        title: message!(Total_cost),
        other_names: message!(total_cost_names),
        question: OfClass(message!(total_cost_question)),
        top: COST,
        ..COUNT
    },
    Definition {
        name: message!(cost_per_sample),
        title: message!(Cost_per_sample),
        other_names: message!(cost_per_sample_names),
        question: OfClass(message!(total_cost_question)),
        top: COST,
        bottom: Some(TOTAL),
        ..COUNT
    },
];
