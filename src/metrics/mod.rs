//! The statistics of a matrix: their values, their formulas, and why one has no value.

mod agreement;
mod areas;
mod averages;
mod cards;
mod chance;
pub(crate) mod comparison;
mod definitions;
pub(crate) mod distributions;
pub(crate) mod explain;
pub(crate) mod findings;
mod formula;
mod interval;
mod ordered;
mod overall;
mod rating;
mod reliability;
mod scope;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod working;

pub(crate) use areas::{Basis, Estimate, SamplingDesign, Weighting};
pub(crate) use definitions::{Scale, Statistic};
pub(crate) use formula::{Notation, Token, Tone};
pub(crate) use rating::{Rating, Verdict};
pub(crate) use scope::{Outline, Scope};
pub(crate) use table::{Entry, Line};

use crate::i18n::choice::Choice;
use crate::i18n::{ClassWords, Localizer, Message, Words};
use crate::model::costs::Costs;
use crate::model::matrix::{Caveat, Matrix, Outcomes};
use crate::model::settings::{Conventions, Side};

/// A matrix with everything that decides how it is reported. Making one computes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Analysis<'a> {
    pub(crate) matrix: &'a Matrix,
    pub(crate) caveats: &'a [Caveat],
    pub(crate) costs: Option<&'a Costs>,
    pub(crate) conventions: Conventions,
    pub(crate) localizer: Localizer,
    pub(crate) basis: Basis<'a>,
    /// Which model, group or label the matrix is of, if it is one of several.
    pub(crate) subject: Option<&'a Message>,
    /// The classes that were taken out of a sample that has areas.
    pub(crate) left_out: Option<&'a Message>,
}

/// An analysis with one class as the positive.
#[derive(Clone, Copy)]
pub(crate) struct OneVsRest<'a> {
    pub(crate) analysis: &'a Analysis<'a>,
    pub(crate) class: usize,
    pub(crate) outcomes: Outcomes,
}

/// Why a statistic has no value. [`OneVsRest::reason`] puts it in words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Undefined {
    /// The fraction of this statistic has a zero at the bottom.
    ZeroBottom(Statistic),
    /// The cells lack what it needs.
    Unknown(Caveat),
    /// No costs were given, or none for a cell that has samples.
    NoCosts,
}

impl Undefined {
    /// What stands in place of the value.
    pub(crate) fn word(self) -> crate::i18n::Phrase {
        if matches!(self, Self::ZeroBottom(_)) { message!(undefined) } else { message!(not_known) }
    }
}

impl<'a> Analysis<'a> {
    /// With no caveats and the default conventions.
    pub(crate) fn plain(matrix: &'a Matrix) -> Self {
        Self {
            matrix,
            caveats: &[],
            costs: None,
            conventions: Conventions::default(),
            localizer: Localizer::default(),
            basis: Basis::Counts,
            subject: None,
            left_out: None,
        }
    }

    pub(crate) fn of(&self, class: usize) -> OneVsRest<'_> {
        OneVsRest { analysis: self, class, outcomes: self.matrix.outcomes(class) }
    }

    pub(crate) fn classes(&self) -> impl Iterator<Item = OneVsRest<'_>> {
        (0..self.matrix.size()).map(|class| self.of(class))
    }

    /// The class with the highest score, among those that have one; the first of equals.
    pub(crate) fn highest(&self, score: &dyn Fn(&OneVsRest) -> Option<f64>) -> Option<OneVsRest<'_>> {
        let scored = self.classes().filter_map(|target| Some((score(&target)?, target)));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, target)| target)
    }

    pub(crate) fn commonest_class(&self) -> usize {
        self.highest(&|target| Some(target.actual())).map_or(0, |target| target.class)
    }

    pub(crate) fn total_cost(&self) -> Option<f64> {
        self.costs?.total(self.matrix)
    }

    /// What must go with any table or chart of it.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let left_out =
            self.left_out.filter(|_| self.weighting().is_some()).map(|names| tr!(self, left_out_of_strata, names));
        self.basis_note()
            .into_iter()
            .chain(left_out)
            .chain(self.caveats.iter().map(|caveat| self.tr(caveat.label())))
            .collect()
    }

    /// The sentence that names its model, group or label.
    pub(crate) fn subject_note(&self) -> Option<String> {
        self.subject.map(|name| tr!(self, results_are_for, name))
    }

    /// Once weighted, the support is an area.
    pub(crate) fn is_area(&self, statistic: Statistic) -> bool {
        statistic == Statistic::Support && self.weighting().is_some()
    }

    /// As a heading or a column's title.
    pub(crate) fn title(&self, statistic: Statistic) -> String {
        self.tr(match statistic {
            Statistic::CostPerSample if self.weighting().is_some() => message!(Cost_per_area),
            _ if self.is_area(statistic) => message!(estimated_area),
            _ => statistic.definition().title,
        })
    }

    /// As it stands in a sentence.
    pub(crate) fn name(&self, statistic: Statistic) -> String {
        self.tr(if self.is_area(statistic) { message!(area_name) } else { statistic.definition().name })
    }

    /// A sum of cells. An estimated area is not as exact as all its digits would claim.
    pub(crate) fn amount(&self, amount: f64) -> String {
        let is_enough = |steps: &f64| self.matrix.total() * steps >= 1e4 && amount.abs() * steps >= 10.0;
        let steps = [1.0, 10.0, 100.0].into_iter().find(is_enough).filter(|_| self.weighting().is_some());
        self.localizer.count(steps.map_or(amount, |steps| (amount * steps).round() / steps))
    }

    pub(crate) fn number(&self, statistic: Statistic, value: f64) -> String {
        match statistic.definition().scale {
            _ if statistic == Statistic::CostPerSample => self.localizer.count(value),
            Scale::Count => self.amount(value),
            Scale::Rate | Scale::Proportion => self.localizer.percent(value),
            Scale::Decimal => self.localizer.three_digits(value),
        }
    }

    pub(crate) fn range(&self, statistic: Statistic, (low, high): (f64, f64)) -> String {
        tr!(self, range, low = self.number(statistic, low), high = self.number(statistic, high))
    }

    pub(crate) fn for_export(self) -> Self {
        Self { localizer: self.localizer.for_export(), ..self }
    }

    pub(crate) fn class_name(&self, class: usize) -> String {
        self.localizer.class_name(self.matrix.name(class)).into()
    }

    pub(crate) fn axis_title(&self, axis: Side) -> String {
        self.tr(axis.label())
    }

    pub(crate) fn tr(&self, words: impl Words) -> String {
        self.localizer.tr(words)
    }

    fn defined(&self, statistic: Statistic) -> impl Iterator<Item = f64> {
        self.classes().filter_map(move |target| target.value_of_cells(statistic).ok())
    }
}

impl OneVsRest<'_> {
    pub(crate) fn name(&self) -> &str {
        self.analysis.matrix.name(self.class)
    }

    pub(crate) fn actual(&self) -> f64 {
        self.outcomes.tp + self.outcomes.fn_
    }

    pub(crate) fn predicted(&self) -> f64 {
        self.outcomes.tp + self.outcomes.fp
    }

    /// The top and the bottom of the statistic's fraction. A count's bottom is 1.
    pub(crate) fn fraction(&self, statistic: Statistic) -> Result<(f64, f64), Undefined> {
        let definition = statistic.definition();
        let bottom = definition.bottom.as_ref().map_or(Ok(1.0), |bottom| bottom.value(self));
        Ok((definition.top.value(self)?, bottom?))
    }

    pub(crate) fn value(&self, statistic: Statistic) -> Result<f64, Undefined> {
        self.spoiling_caveat(statistic)
            .map_or_else(|| self.value_of_cells(statistic), |caveat| Err(Undefined::Unknown(caveat)))
    }

    /// As the cells stand, whatever they lack. One formula may use another in this way.
    fn value_of_cells(&self, statistic: Statistic) -> Result<f64, Undefined> {
        let (top, bottom) = self.fraction(statistic)?;
        if top.is_nan() && Statistic::COSTS.contains(&statistic) {
            return Err(Undefined::NoCosts);
        }
        Some(top / bottom).filter(|value| value.is_finite()).ok_or(Undefined::ZeroBottom(statistic))
    }

    /// The value as it is written on screen.
    pub(crate) fn text(&self, statistic: Statistic) -> String {
        self.value(statistic)
            .map_or_else(|cause| self.localizer().tr(cause.word()), |value| self.analysis.number(statistic, value))
    }

    pub(crate) fn reason(&self, cause: Undefined) -> String {
        match cause {
            Undefined::Unknown(caveat) => self.localizer().tr(caveat.what_is_needed()),
            Undefined::NoCosts if self.analysis.costs.is_none() => tr!(self, reason_no_costs),
            Undefined::NoCosts => tr!(self, reason_cost_missing),
            _ if self.analysis.matrix.total() == 0.0 => tr!(self, reason_empty),
            Undefined::ZeroBottom(statistic) => self.tr(statistic.definition().undefined),
        }
    }

    /// What TP, FP, FN and TN each add to the top and to the bottom of a statistic that is made of sums of them.
    pub(crate) fn terms(&self, statistic: Statistic) -> [[f64; 4]; 2] {
        let (definition, Outcomes { tp, fp, fn_, tn }) = (statistic.definition(), self.outcomes);
        let none = Outcomes { tp: 0.0, fp: 0.0, fn_: 0.0, tn: 0.0 };
        let alone =
            [Outcomes { tp, ..none }, Outcomes { fp, ..none }, Outcomes { fn_, ..none }, Outcomes { tn, ..none }];
        [Some(definition.top), definition.bottom].map(|formula| {
            alone.map(|outcomes| formula.and_then(|it| it.value(&Self { outcomes, ..*self }).ok()).unwrap_or(0.0))
        })
    }

    /// The top and, unless the statistic is a count, the bottom of its formula.
    pub(crate) fn formula(&self, statistic: Statistic, notation: Notation) -> (Vec<Token>, Option<Vec<Token>>) {
        let definition = statistic.definition();
        let (top, bottom) = match definition.for_two_classes {
            Some([top, bottom]) if self.analysis.matrix.size() == 2 => (top, Some(bottom)),
            _ => (definition.top, definition.bottom),
        };
        let written = |formula: formula::Formula| {
            let mut tokens = Vec::new();
            formula.write(self, notation, &mut tokens);
            tokens
        };
        (written(top), bottom.map(written))
    }

    pub(crate) fn localizer(&self) -> Localizer {
        self.analysis.localizer
    }

    /// The message's `$class` is this one.
    pub(crate) fn tr(&self, words: impl ClassWords) -> String {
        self.localizer().tr_for_class(self.name(), words)
    }
}
