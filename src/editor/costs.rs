//! The costs that are in force, and changes to them.

use std::rc::Rc;

use super::Editor;
use crate::document::Edit;
use crate::model::costs::Costs;
use crate::model::settings::{Metric, STARTING_MISS_COST};

impl Editor {
    /// Those of the document. Without any, the cost card of two classes takes the cost of a miss that was set for Threshold.
    pub(super) fn costs(&self) -> Option<&Costs> {
        let from_miss_cost = || {
            let miss = self
                .settings
                .sliders
                .miss_cost
                .filter(|_| self.matrix().size() == 2 && self.settings.cards.has(Metric::Cost))?;
            let error = |actual| if actual == self.positive() { miss } else { 1.0 };
            Some(Costs::from_fn(2, &|actual, predicted| Some(if actual == predicted { 0.0 } else { error(actual) })))
        };
        self.cache.costs.get_or_init(|| self.document.costs().or_else(from_miss_cost).map(Rc::new)).as_deref()
    }

    /// How many false alarms a miss is worth, if the document's costs tell.
    pub(crate) fn miss_cost_of_document(&self) -> Option<f64> {
        self.document.costs()?.miss_in_false_alarms(self.positive())
    }

    pub(crate) fn miss_cost(&self) -> f64 {
        self.miss_cost_of_document().or(self.settings.sliders.miss_cost).unwrap_or(STARTING_MISS_COST)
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
