//! The costs of a document. They are held by the identities of the classes, and so follow a move, a merge or a paste.

use std::rc::Rc;

use super::classes::Classes;
use super::{Context, Document};
use crate::model::costs::{Costs, MAX_CLASSES_WITH_COSTS};
use crate::model::matrix::ClassId;

/// An actual class, a predicted class and their cost.
pub(super) type GivenCosts = Rc<[(ClassId, ClassId, f64)]>;

impl Context {
    /// None if no costs were given. A cell of a merged class has a cost only if its parts had the same one.
    pub(super) fn costs_for(&self, classes: &Classes, size: usize) -> Option<Costs> {
        let mut found = vec![Vec::new(); (!self.costs.is_empty()).then_some(size * size)?];
        for &(actual, predicted, cost) in self.costs.iter() {
            let Some((row, column)) = classes.place(actual).zip(classes.place(predicted)) else { continue };
            // An error between two parts of a merged class is now a right answer.
            if row != column || actual == predicted {
                found[row * size + column].push(cost);
            }
        }
        let shown = self.classes.places().iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        let merged_parts = self.parts(shown).into_iter().filter(|ids| ids.len() > 1).flatten();
        let unpriced: Vec<usize> = merged_parts
            .filter(|&id| self.costs.iter().all(|it| it.0 != id && it.1 != id))
            .filter_map(|id| classes.place(id))
            .collect();
        Some(Costs::from_fn(size, &|actual, predicted| {
            let (parts, is_priced) =
                (&found[actual * size + predicted], !unpriced.contains(&actual) && !unpriced.contains(&predicted));
            parts.first().copied().filter(|first| is_priced && parts.iter().all(|cost| cost == first))
        }))
    }

    /// The costs of classes that only other matrices of a comparison have are kept.
    pub(crate) fn set_costs(&mut self, costs: Option<&Costs>) {
        let Some(costs) = costs else { return self.costs = [].into() };
        let ids = self.classes.by_place(costs.size());
        let is_shown = |id| self.classes.place(id).is_some();
        let mut given: Vec<_> = self.costs.iter().copied().filter(|it| !is_shown(it.0) || !is_shown(it.1)).collect();
        for (actual, predicted) in (0..ids.len() * ids.len()).map(|cell| (cell / ids.len(), cell % ids.len())) {
            let Some(cost) = costs.get(actual, predicted) else { continue };
            given.extend(
                ids[actual].iter().flat_map(|&row| ids[predicted].iter().map(move |&column| (row, column, cost))),
            );
        }
        self.costs = given.into();
    }
}

impl Document {
    pub(crate) fn has_costs(&self) -> bool {
        !self.context.costs.is_empty()
    }

    pub(crate) fn can_have_costs(&self) -> bool {
        self.matrix.size() <= MAX_CLASSES_WITH_COSTS
    }

    pub(crate) fn costs(&self) -> Option<Costs> {
        self.context.costs_for(&self.context.classes, self.matrix.size())
    }

    /// For a new document without costs of its own. `matches` has, for each of its identities, the one in `before`.
    pub(super) fn take_costs(&mut self, before: &Self, matches: &[Option<ClassId>]) {
        let own = |id: ClassId| matches.iter().position(|&old| old == Some(id)).map(|own| own as ClassId);
        let carried =
            |&(actual, predicted, cost): &(ClassId, ClassId, f64)| Some((own(actual)?, own(predicted)?, cost));
        if !self.has_costs() && self.can_have_costs() && matches.iter().flatten().count() > 1 {
            self.context.costs = before.context.costs.iter().filter_map(carried).collect();
        }
    }
}
