//! The mapped areas of a document, and the strata that they make.

use std::rc::Rc;

use super::counting::Chosen;
use super::source::Source;
use super::{Context, Document};
use crate::i18n::Message;
use crate::metrics::SamplingDesign;
use crate::model::matrix::ClassId;
use crate::util::format;

/// The mapped area of each class, by its identity. It is empty until one is given.
pub(crate) type Areas = Rc<[Option<f64>]>;

/// Which map pasted rows are counted as: their model and group, and any threshold.
pub(super) type MapOfRows = (Chosen, Option<f64>);

impl Context {
    pub(crate) fn area(&self, id: ClassId) -> Option<f64> {
        self.areas.get(usize::from(id)).copied().flatten()
    }

    pub(crate) fn has_areas(&self) -> bool {
        (0..self.areas.len() as ClassId).any(|id| self.area(id).is_some() && self.classes.place(id).is_some())
    }

    fn map_of_rows(&self) -> Option<MapOfRows> {
        if let Source::Rows { chosen, .. } = self.source { Some((chosen, self.threshold())) } else { None }
    }

    /// After the same rows were counted for another model, group or threshold. The areas wait for their own to return.
    pub(super) fn change_areas_with_rows(&mut self, before: &Self) {
        let Some((old, new)) = before.map_of_rows().zip(self.map_of_rows()).filter(|(old, new)| old != new) else {
            return;
        };
        let Source::Rows { waiting_areas, .. } = &mut self.source else { return };
        let own = waiting_areas.iter().find(|(map, _)| *map == new).map(|(_, areas)| areas.clone());
        let others = waiting_areas.iter().filter(|(map, _)| *map != new).cloned();
        *waiting_areas = others.chain(before.has_areas().then(|| (old, before.areas.clone()))).collect();
        self.replace_areas(own.unwrap_or_default(), before, old.0.group == new.0.group);
    }

    /// Where the new matrix has none and may be of the same map, the old ones are offered.
    pub(super) fn replace_areas(&mut self, areas: Areas, before: &Self, may_be_same_map: bool) {
        self.areas = areas;
        let earlier = if before.has_areas() { &before.areas } else { &before.earlier_areas };
        self.earlier_areas = if may_be_same_map && !self.has_areas() { earlier.clone() } else { Areas::default() };
    }
}

impl Document {
    pub(crate) fn has_areas(&self) -> bool {
        self.context.has_areas()
    }

    /// Whether the user is asked if the areas of the matrix before this one still hold.
    pub(crate) fn has_earlier_areas(&self) -> bool {
        !self.context.earlier_areas.is_empty()
    }

    /// Whether this matrix or one beside it has areas, so that a value without weights must say so.
    pub(crate) fn knows_of_areas(&self) -> bool {
        self.has_areas()
            || self.has_earlier_areas()
            || self.has_waiting_areas()
            || self.context.others.as_ref().is_some_and(|others| others.have_areas())
    }

    /// The first few classes that were left out, if there are areas.
    pub(crate) fn left_out_of_strata(&self) -> Option<Message> {
        let names = self.has_areas().then(|| self.context.classes.left_out())?;
        Message::list(&mut names.into_iter().take(8).map(|name| message!(quoted, text = format::isolated(name, 40))))
    }

    /// Whether areas were given while the rows were counted in another way.
    pub(crate) fn has_waiting_areas(&self) -> bool {
        matches!(&self.context.source, Source::Rows { waiting_areas, .. } if !waiting_areas.is_empty())
    }

    /// Of each stratum.
    pub(crate) fn given_areas(&self) -> Vec<Option<f64>> {
        self.original_classes().into_iter().map(|(id, _)| self.context.area(id)).collect()
    }

    /// The areas with these for the strata from `first` on.
    pub(super) fn areas_with(&self, first: usize, given: &[Option<f64>]) -> Areas {
        let mut areas = self.context.areas.to_vec();
        areas.resize(self.context.classes.names().len(), None);
        self.original_classes()
            .iter()
            .skip(first)
            .zip(given)
            .for_each(|((id, _), &area)| areas[usize::from(*id)] = area);
        if areas.iter().any(Option::is_some) { areas.into() } else { Areas::default() }
    }

    /// One for each stratum, or none at all.
    pub(crate) fn set_areas(&mut self, given: &[Option<f64>]) {
        self.context.areas = Areas::default();
        self.context.areas = self.areas_with(0, given);
    }

    /// The strata, once each has an area.
    pub(crate) fn sampling_design(&self) -> Option<SamplingDesign> {
        let areas = self.has_areas().then(|| self.given_areas().into_iter().collect::<Option<_>>())??;
        Some(SamplingDesign::new(self.unmerged(), areas, self.matrix.size()))
    }
}
