//! The statistics of a matrix: their values, their formulas, and why one has no value.

mod areas;
mod averages;
mod chance;
mod definitions;
mod formula;
mod rating;
mod reliability;
#[cfg(test)]
mod tests;

pub(crate) use areas::Estimate;
pub(crate) use averages::Averaging;
pub(crate) use definitions::{Scale, Statistic};
pub(crate) use formula::{Notation, Token, Tone};
pub(crate) use rating::{Rating, Verdict};

use crate::matrix::{Caveat, Matrix, Outcomes};
use crate::settings::{Choice, Conventions, Side, Vocabulary};
use crate::{format, stats};

/// A matrix with everything that decides how it is reported. Making one computes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Analysis<'a> {
    pub(crate) matrix: &'a Matrix,
    pub(crate) caveats: &'a [Caveat],
    pub(crate) conventions: Conventions,
    pub(crate) vocabulary: Vocabulary,
}

/// An analysis with one class as the positive.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) analysis: &'a Analysis<'a>,
    pub(crate) class: usize,
    pub(crate) outcomes: Outcomes,
}

/// The statistic whose fraction has a zero at the bottom. [`Subject::reason`] puts it in words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Undefined(Statistic);

impl<'a> Analysis<'a> {
    /// With no caveats and the default conventions.
    pub(crate) fn plain(matrix: &'a Matrix) -> Self {
        Self { matrix, caveats: &[], conventions: Conventions::default(), vocabulary: Vocabulary::default() }
    }

    pub(crate) fn of(&self, class: usize) -> Subject<'_> {
        Subject { analysis: self, class, outcomes: self.matrix.outcomes(class) }
    }

    pub(crate) fn classes(&self) -> impl Iterator<Item = Subject<'_>> {
        (0..self.matrix.size()).map(|class| self.of(class))
    }

    /// The class with the highest score, among those that have one; the first of equals.
    pub(crate) fn highest(&self, score: &dyn Fn(&Subject) -> Option<f64>) -> Option<Subject<'_>> {
        let scored = self.classes().filter_map(|subject| Some((score(&subject)?, subject)));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, subject)| subject)
    }

    pub(crate) fn commonest_class(&self) -> usize {
        self.highest(&|subject| Some(subject.actual())).map_or(0, |subject| subject.class)
    }

    /// As a heading or a column's title.
    pub(crate) fn title(&self, statistic: Statistic) -> String {
        format::capitalised(&self.vocabulary.word(statistic.definition().name))
    }

    pub(crate) fn axis_title(&self, axis: Side) -> String {
        self.vocabulary.word(axis.label())
    }

    /// The statistic's names but for the one in use.
    pub(crate) fn other_names(&self, statistic: Statistic) -> Vec<&'static str> {
        let own = self.vocabulary.word(statistic.definition().name);
        statistic.definition().other_names.split(", ").filter(|name| *name != own).collect()
    }

    fn defined(&self, statistic: Statistic) -> impl Iterator<Item = f64> {
        self.classes().filter_map(move |subject| subject.value(statistic).ok())
    }
}

impl Subject<'_> {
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
        let (top, bottom) = self.fraction(statistic)?;
        Some(top / bottom).filter(|value| value.is_finite()).ok_or(Undefined(statistic))
    }

    /// The value as it is written on screen.
    pub(crate) fn text(&self, statistic: Statistic) -> String {
        self.value(statistic).map_or_else(|_| "undefined".into(), |value| statistic.definition().scale.text(value))
    }

    pub(crate) fn reason(&self, Undefined(statistic): Undefined) -> String {
        let is_empty = self.analysis.matrix.total() == 0.0;
        self.say(if is_empty { definitions::EMPTY } else { statistic.definition().undefined }, &[])
    }

    /// Only a share of whole, counted samples has one.
    pub(crate) fn interval(&self, statistic: Statistic) -> Option<(f64, f64)> {
        let Conventions { interval, confidence, .. } = self.analysis.conventions;
        let (hits, trials) = self.fraction(statistic).ok()?;
        let has_one = statistic.definition().scale == Scale::Proportion
            && trials > 0.0
            && self.doubt(statistic).is_none()
            && self.analysis.holds_samples();
        has_one.then(|| stats::interval(interval, confidence, hits, trials))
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

    /// Fills a template in which `{0}` is this class, `{1}` is this class at the start of a
    /// sentence, and the values are `{2}` onwards.
    pub(crate) fn say(&self, template: &str, values: &[&str]) -> String {
        let (within, first) = (format::mention(self.name()), format::mention_first(self.name()));
        self.analysis.vocabulary.say(template, &[&[within.as_str(), first.as_str()], values].concat())
    }
}

impl Scale {
    pub(crate) fn text(self, value: f64) -> String {
        match self {
            Self::Count => format::count(value),
            Self::Rate | Self::Proportion => format::percent(value),
            Self::Decimal => format::decimal(value),
        }
    }
}
