//! The table of statistics, as the screen, the printed page, the exports and the report all have it.

use super::ordered::MAX_STEPS;
use super::{Analysis, OneVsRest, Scale, Statistic, Undefined};
use crate::i18n::choice::Choice;
use crate::model::settings::Averaging;
use crate::util::format;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Class(usize),
    Average(Averaging),
    Overall,
}

/// One value, and all that must be known to quote it.
pub(crate) struct Entry<'a> {
    pub(crate) statistic: Statistic,
    /// The value, or why there is none.
    pub(crate) value: Result<f64, String>,
    /// Whether a caveat is the reason that there is none.
    pub(crate) is_unknown: bool,
    /// What an average did about classes that have no value.
    pub(crate) note: Option<String>,
    /// An exact interval is slow, so it waits to be asked for.
    pub(super) of: Option<OneVsRest<'a>>,
}

impl Analysis<'_> {
    /// Each class, and then the averages.
    pub(crate) fn lines(&self) -> Vec<Line> {
        (0..self.matrix.size()).map(Line::Class).chain(Averaging::ALL.iter().copied().map(Line::Average)).collect()
    }

    /// The statistics over all classes. Those of a scale lead where the classes look like one.
    pub(crate) fn overall(&self) -> Vec<Statistic> {
        let ordered = Statistic::ORDERED.into_iter().filter(|_| self.looks_ordered());
        ordered.chain(Statistic::OVERALL).chain(Statistic::COSTS.into_iter().filter(|_| self.costs.is_some())).collect()
    }

    /// Those of a scale, where the classes might be one for all that is known.
    pub(crate) fn if_ordered(&self) -> &'static [Statistic] {
        if (3..=MAX_STEPS).contains(&self.matrix.size()) && !self.looks_ordered() { &Statistic::ORDERED } else { &[] }
    }

    pub(crate) fn line_title(&self, line: Line) -> String {
        match line {
            Line::Class(class) => self.class_name(class),
            Line::Average(averaging) => self.tr(averaging.label()),
            Line::Overall => tr!(self, All_classes),
        }
    }

    /// None where the table is blank.
    pub(crate) fn entry(&self, line: Line, statistic: Statistic) -> Option<Entry<'_>> {
        match line {
            Line::Class(class) => Some(self.of(class).entry(statistic)),
            Line::Average(_) if self.is_area(statistic) => None,
            _ if statistic == Statistic::Support => Some(
                self.of(0)
                    .unknown(statistic, Statistic::Accuracy)
                    .unwrap_or_else(|| Entry::new(statistic, Ok(format::round_float_noise(self.matrix.total())))),
            ),
            Line::Average(averaging) => {
                Statistic::AVERAGED.contains(&statistic).then(|| self.average(statistic, averaging))
            }
            Line::Overall => (!statistic.is_by_class()).then(|| self.of(0).entry(statistic)),
        }
    }
}

impl<'a> OneVsRest<'a> {
    pub(crate) fn entry(&self, statistic: Statistic) -> Entry<'a> {
        let value = self.value(statistic);
        let is_unknown = matches!(value, Err(Undefined::Unknown(_) | Undefined::NoCosts));
        Entry { is_unknown, of: Some(*self), ..Entry::new(statistic, value.map_err(|cause| self.reason(cause))) }
    }

    /// The entry of `statistic`, if a caveat spoils the statistic that it `depends_on`.
    pub(super) fn unknown(&self, statistic: Statistic, depends_on: Statistic) -> Option<Entry<'static>> {
        let reason = self.localizer().tr(self.spoiling_caveat(depends_on)?.what_is_needed());
        Some(Entry { is_unknown: true, ..Entry::new(statistic, Err(reason)) })
    }
}

impl Entry<'_> {
    pub(super) fn new(statistic: Statistic, value: Result<f64, String>) -> Self {
        Self { statistic, value, is_unknown: false, note: None, of: None }
    }

    pub(crate) fn interval(&self) -> Option<(f64, f64)> {
        self.of?.interval(self.statistic)
    }

    /// Its interval, or else why it lacks one that it should have.
    pub(crate) fn interval_or_why(&self) -> (Option<(f64, f64)>, Option<String>) {
        match self.of.and_then(|target| Some((target.interval_or_why_not(self.statistic)?, target.localizer()))) {
            Some((Ok(ends), _)) => (Some(ends), None),
            Some((Err(why), localizer)) => (None, Some(localizer.tr(why))),
            None => (None, None),
        }
    }

    pub(crate) fn interval_method(&self) -> Option<String> {
        self.of.map(|target| target.localizer().tr(target.interval_method(self.statistic)))
    }

    /// The hits and the trials of a plain share of samples.
    pub(crate) fn hits_and_trials(&self) -> Option<(f64, f64)> {
        let is_share = self.statistic.definition().scale == Scale::Proportion && !self.is_unknown;
        self.of.filter(|target| is_share && target.analysis.holds_samples())?.fraction(self.statistic).ok()
    }

    /// With the mark of its note.
    pub(crate) fn text(&self, analysis: &Analysis) -> String {
        match self.value {
            Ok(value) => analysis.number(self.statistic, value) + if self.note.is_some() { "*" } else { "" },
            Err(_) if self.is_unknown => tr!(analysis, not_known),
            Err(_) => tr!(analysis, undefined),
        }
    }
}
