//! The whole result, in the shape that programs receive.

use serde::Serialize;

use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::metrics::findings::findings;
use crate::metrics::{Analysis, Entry, Estimate, OneVsRest, SamplingDesign, Statistic};
use crate::model::costs::Costs;
use crate::model::error::ErrorKind;
use crate::model::matrix::{Caveat, Matrix};
use crate::model::settings::{Averaging, Conventions, Interval, UndefinedAs};
use crate::util::format;
use crate::{Error, Reading, parse};

/// Start from `Options::default()` and set what differs.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The name of the positive class. It is guessed from the names if not given.
    pub positive: Option<String>,
    pub undefined_as: UndefinedAs,
    /// The level of the intervals, between 0 and 1.
    pub confidence: f64,
    pub interval: Interval,
    /// How many times as much recall matters as precision, in F-beta.
    pub beta: f64,
    /// The mapped area of each predicted class, for [`Report::by_area`].
    pub areas: Option<Vec<f64>>,
    /// The cost of one sample in each cell, by the actual and then the predicted class, for [`Report::cost`]. A gain is negative.
    pub costs: Option<Vec<Vec<f64>>>,
}

/// A number, or the reason that there is none.
#[derive(Debug, Clone, PartialEq, Default, Serialize)]
#[non_exhaustive]
pub struct Value {
    pub value: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub low: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high: Option<f64>,
    /// What to know before quoting the number: how undefined values were averaged, a caveat, or why it has no interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    pub total: f64,
    pub positive: String,
    pub overall: Overall,
    pub r#macro: Average,
    pub weighted: Average,
    pub micro: Average,
    pub per_class: Vec<ClassReport>,
    /// Most important first.
    pub findings: Vec<Finding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_area: Option<AreaReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<CostReport>,
    /// What to know before quoting any of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    options: Used,
}

/// So that a saved report says how it was made.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Used {
    confidence: f64,
    interval: &'static str,
    beta: f64,
    undefined_as: &'static str,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Overall {
    pub accuracy: Value,
    pub error_rate: Value,
    /// The accuracy of always answering the commonest actual class.
    pub baseline: Value,
    pub balanced_accuracy: Value,
    pub kappa: Value,
    pub mcc: Value,
    /// These three take the order of the classes for a scale.
    pub kappa_linear: Value,
    pub kappa_quadratic: Value,
    pub within_one: Value,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Average {
    pub precision: Value,
    pub recall: Value,
    pub f1: Value,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ClassReport {
    pub name: String,
    pub tp: f64,
    pub fp: f64,
    pub r#fn: f64,
    pub tn: f64,
    pub support: f64,
    pub precision: Value,
    pub recall: Value,
    pub f1: Value,
    pub f_beta: Value,
    pub iou: Value,
    pub specificity: Value,
    pub false_positive_rate: Value,
    pub npv: Value,
    pub lr_positive: Value,
    pub lr_negative: Value,
    pub odds_ratio: Value,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub code: &'static str,
    pub message: String,
    pub classes: Vec<String>,
}

/// Each count times the cost of its cell.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CostReport {
    pub total: Value,
    pub per_sample: Value,
}

/// Estimates for a sample that is stratified by mapped class.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AreaReport {
    pub accuracy: Value,
    pub per_class: Vec<ClassAreaReport>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ClassAreaReport {
    pub name: String,
    pub precision: Value,
    pub recall: Value,
    pub area: Value,
}

impl Default for Options {
    fn default() -> Self {
        let Conventions { undefined_as, interval, confidence, beta } = Conventions::default();
        Self { positive: None, undefined_as, confidence, interval, beta, areas: None, costs: None }
    }
}

/// Computes every statistic and finding.
///
/// # Errors
/// If an option is out of range or does not fit the matrix.
pub fn analyze(matrix: &Matrix, options: &Options) -> Result<Report, Error> {
    analyze_as_read(matrix, None, &[], options)
}

impl Reading {
    /// As [`analyze`], with the positive class and the caveats of this reading. A positive class in `options` wins.
    ///
    /// ```
    /// let report = unconfuse::read("TP=12 FP=8 FN=3")?.analyze(&unconfuse::Options::default())?;
    /// assert_eq!(report.overall.accuracy.value, None);
    /// # Ok::<(), unconfuse::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an option is out of range or does not fit the matrix.
    pub fn analyze(&self, options: &Options) -> Result<Report, Error> {
        analyze_as_read(&self.matrix, self.matrix.class_named(&self.positive), &self.caveats, options)
    }
}

pub(crate) fn analyze_as_read(
    matrix: &Matrix,
    stated: Option<usize>,
    caveats: &[Caveat],
    options: &Options,
) -> Result<Report, Error> {
    let &Options { undefined_as, confidence, interval, beta, .. } = options;
    let require =
        |holds: bool, message: Phrase| if holds { Ok(()) } else { Err(Error::new(ErrorKind::BadOption, message)) };
    require(Conventions::is_confidence(confidence), message!(bad_confidence))?;
    require(Conventions::is_beta(beta), message!(bad_beta))?;
    let areas = options.areas.as_deref();
    let fit = |areas: &[f64]| areas.len() == matrix.size() && areas.iter().all(|area| area.is_finite() && *area >= 0.0);
    require(areas.is_none_or(fit), message!(bad_areas))?;
    let costs = options
        .costs
        .as_ref()
        .map(|rows| {
            let costs = Costs::new(rows.iter().map(|row| row.iter().copied().map(Some).collect()).collect());
            costs
                .filter(|costs| costs.size() == matrix.size())
                .ok_or_else(|| Error::new(ErrorKind::BadOption, message!(bad_costs)))
        })
        .transpose()?;
    let positive = match &options.positive {
        Some(name) => matrix.class_named(name).ok_or_else(|| {
            Error::new(ErrorKind::BadOption, message!(bad_positive, name = format::isolated(name, 60)))
        })?,
        None => stated.unwrap_or_else(|| parse::guess_positive(matrix)),
    };
    let conventions = Conventions { undefined_as, interval, confidence, beta };
    let design = areas.map(|areas| SamplingDesign::by_class(matrix, areas));
    Ok(Report::new(
        &Analysis { caveats, costs: costs.as_ref(), conventions, ..Analysis::plain(matrix) }.of(positive),
        design.as_ref(),
    ))
}

impl Report {
    pub(crate) fn new(positive: &OneVsRest, design: Option<&SamplingDesign>) -> Self {
        let analysis = positive.analysis;
        let name = |class: usize| analysis.matrix.name(class).to_owned();
        let [accuracy, error_rate, baseline, balanced_accuracy, kappa, mcc] =
            Statistic::OVERALL.map(|it| Value::new(positive, it));
        let average = |averaging| {
            let [precision, recall, f1] = Statistic::AVERAGED.map(|it| Value::entered(analysis.average(it, averaging)));
            Average { precision, recall, f1 }
        };
        let findings = findings(analysis).into_iter().map(|finding| Finding {
            code: finding.code,
            message: format!("{} {}", finding.headline, finding.detail),
            classes: finding.classes.into_iter().map(name).collect(),
        });
        let [kappa_quadratic, kappa_linear, within_one] = Statistic::ORDERED.map(|it| Value::new(positive, it));
        let by_area = design.map(|design| analysis.strata(design)).map(|strata| AreaReport {
            accuracy: Value::estimated(strata.accuracy()),
            per_class: (0..analysis.matrix.size())
                .map(|class| {
                    let estimates = [strata.precision(class), strata.recall(class), strata.area(class)];
                    let [precision, recall, area] = estimates.map(Value::estimated);
                    ClassAreaReport { name: name(class), precision, recall, area }
                })
                .collect(),
        });
        let cost = analysis.costs.map(|_| {
            let [total, per_sample] = Statistic::COSTS.map(|it| Value::new(positive, it));
            CostReport { total, per_sample }
        });
        let Conventions { undefined_as, interval, confidence, beta } = analysis.conventions;
        Self {
            total: analysis.matrix.total(),
            positive: name(positive.class),
            overall: Overall {
                accuracy,
                error_rate,
                baseline,
                balanced_accuracy,
                kappa,
                mcc,
                kappa_linear,
                kappa_quadratic,
                within_one,
            },
            r#macro: average(Averaging::Macro),
            weighted: average(Averaging::Weighted),
            micro: average(Averaging::Micro),
            per_class: analysis.classes().map(|target| ClassReport::new(&target)).collect(),
            findings: findings.collect(),
            note: by_area.as_ref().map(|_| tr!(analysis, only_by_area_is_weighted)),
            cost,
            by_area,
            options: Used { confidence, interval: interval.key(), beta, undefined_as: undefined_as.key() },
        }
    }
}

impl ClassReport {
    fn new(target: &OneVsRest) -> Self {
        let value = |statistic| Value::new(target, statistic);
        Self {
            name: target.name().to_owned(),
            tp: target.outcomes.tp,
            fp: target.outcomes.fp,
            r#fn: target.outcomes.fn_,
            tn: target.outcomes.tn,
            support: target.actual(),
            precision: value(Statistic::Precision),
            recall: value(Statistic::Recall),
            f1: value(Statistic::F1),
            f_beta: value(Statistic::FBeta),
            iou: value(Statistic::Iou),
            specificity: value(Statistic::Specificity),
            false_positive_rate: value(Statistic::FalsePositiveRate),
            npv: value(Statistic::Npv),
            lr_positive: value(Statistic::LrPositive),
            lr_negative: value(Statistic::LrNegative),
            odds_ratio: value(Statistic::OddsRatio),
        }
    }
}

impl Value {
    fn new(target: &OneVsRest, statistic: Statistic) -> Self {
        Self::entered(target.entry(statistic))
    }

    fn entered(entry: Entry) -> Self {
        let (interval, why) = entry.interval_or_why();
        let note = entry.note.clone().or(why);
        Self { note, ..Self::estimated(entry.value.map(|value| Estimate { value, interval, variance: 0.0 })) }
    }

    fn estimated(estimate: Result<Estimate, String>) -> Self {
        match estimate {
            Ok(Estimate { value, interval, .. }) => {
                // As on screen, an estimated variance of 0 gives no interval.
                let (low, high) = interval.filter(|(low, high)| low < high).unzip();
                Self { value: Some(value), low, high, ..Self::default() }
            }
            Err(reason) => Self { reason: Some(reason), ..Self::default() },
        }
    }
}
