//! The costs that are in force, and changes to them.

use std::rc::Rc;

use super::{Cache, Editor, Effect};
use crate::Error;
use crate::document::Edit;
use crate::model::costs::Costs;
use crate::model::error::ErrorKind;
use crate::model::matrix::Outcomes;
use crate::model::settings::{Metric, STARTING_ERROR_COSTS, Sliders};

impl Editor {
    /// Those of the document. Without any, the cost card of two classes takes those that a link gave Threshold and ROC.
    pub(super) fn costs(&self) -> Option<&Costs> {
        let from_link = || {
            let has_card = self.matrix().size() == 2 && self.settings.cards.has(Metric::Cost);
            self.settings.sliders.error_costs.filter(|_| has_card)?;
            Some(self.costs_or_starting([self.positive(), 1 - self.positive()]))
        };
        self.cache.costs.get_or_init(|| self.document.costs().or_else(from_link).map(Rc::new)).as_deref()
    }

    /// The document's costs, with the starting ones for these two classes where it has none.
    fn costs_or_starting(&self, [positive, negative]: [usize; 2]) -> Costs {
        let (given, [miss, alarm]) = (self.document.costs(), self.starting_error_costs());
        let starting = |cell: [usize; 2]| match cell {
            _ if cell == [positive, negative] => miss,
            _ if cell == [negative, positive] => alarm,
            [actual, predicted] => f64::from(actual != predicted),
        };
        Costs::from_fn(self.matrix().size(), &|actual, predicted| {
            let own = given.as_ref().and_then(|costs| costs.get(actual, predicted));
            Some(own.unwrap_or(starting([actual, predicted])))
        })
    }

    fn starting_error_costs(&self) -> [f64; 2] {
        self.settings.sliders.error_costs.unwrap_or(STARTING_ERROR_COSTS)
    }

    /// The positive and the negative class of Threshold and ROC, if they are two classes of the document.
    fn classes_with_costs(&self) -> Option<[usize; 2]> {
        let both = || (self.matrix().size() == 2).then(|| [self.positive(), 1 - self.positive()]);
        self.scored_classes().or_else(both).filter(|_| self.document.can_have_costs())
    }

    /// What one sample of each outcome costs in Threshold and ROC.
    pub(crate) fn outcome_costs(&self) -> Outcomes {
        let [fn_, fp] = self.starting_error_costs();
        let Some([yes, no]) = self.classes_with_costs() else { return Outcomes { tp: 0.0, fp, fn_, tn: 0.0 } };
        let costs = self.costs_or_starting([yes, no]);
        let cost = |actual, predicted| costs.get(actual, predicted).unwrap_or(0.0);
        Outcomes { tp: cost(yes, yes), fp: cost(no, yes), fn_: cost(yes, no), tn: cost(no, no) }
    }

    /// A page that is read-only lets the reader try other costs, unless it has given some.
    pub(crate) fn are_error_costs_fixed(&self) -> bool {
        !self.is_editable() && self.document.has_costs() && self.classes_with_costs().is_some()
    }

    /// As a preview. It changes the document's costs where it can, and else only those of the tab.
    pub(super) fn set_error_cost(&mut self, is_miss: bool, cost: f64) -> Result<(), Error> {
        if self.effect() == Effect::ReplacesExample {
            // An example with costs would be the user's own matrix, beside which made-up scores are not shown.
            self.move_threshold(self.threshold())?;
            self.commit();
        }
        if let Some([yes, no]) = self.classes_with_costs().filter(|_| self.is_editable()) {
            let (costs, cell) = (self.costs_or_starting([yes, no]), if is_miss { [yes, no] } else { [no, yes] });
            let cost =
                |actual, predicted| if [actual, predicted] == cell { Some(cost) } else { costs.get(actual, predicted) };
            return self.preview(Edit::Costs(Some(Costs::from_fn(costs.size(), &cost))));
        }
        // Zero is on the way to 0.2.
        let kind = if cost == 0.0 { ErrorKind::Unfinished } else { ErrorKind::BadCost };
        let mut costs = self.starting_error_costs();
        costs[usize::from(!is_miss)] = cost;
        if !Sliders::is_cost(cost) {
            return Err(Error::new(kind, message!(bad_cost)));
        }
        (self.settings.sliders.error_costs, self.cache) = (Some(costs), Cache::default());
        Ok(())
    }

    /// With the first cost that is typed, every other error costs 1 and every other right answer nothing.
    pub(super) fn with_cost(&self, cell: [usize; 2], cost: f64) -> Edit {
        let other = |actual, predicted| {
            self.costs().map_or(Some(f64::from(actual != predicted)), |it| it.get(actual, predicted))
        };
        let cost = |actual, predicted| if [actual, predicted] == cell { Some(cost) } else { other(actual, predicted) };
        Edit::Costs(Some(Costs::from_fn(self.matrix().size(), &cost)))
    }
}
