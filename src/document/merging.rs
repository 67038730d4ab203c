//! A merge is a grouping laid over the counts. What the parts of a merged class counted is kept underneath it.

use std::rc::Rc;

use super::classes::Classes;
use super::{Context, Document};
use crate::Error;
use crate::i18n::Value::ClassName;
use crate::model::error::ErrorKind;
use crate::model::matrix::{ClassId, Matrix, Unmerged};

/// A matrix in the classes that it came with, none of them merged.
#[derive(Debug, Clone)]
pub(crate) struct Original {
    pub(crate) matrix: Rc<Matrix>,
    /// The identity of each of its classes, by which it follows a merge or a move.
    pub(crate) ids: Vec<ClassId>,
}

/// What the shown matrix no longer shows. Its other cells are not repeated here, so they can be edited freely.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Merged {
    /// Its own identities, at the places that have several. The others there belong to matrices that it is compared with.
    ids: Vec<ClassId>,
    /// The filled cells in the rows and columns of classes that have several parts.
    cells: Vec<(ClassId, ClassId, f64)>,
}

impl Original {
    fn filled_cells(&self) -> impl Iterator<Item = (ClassId, ClassId, f64)> {
        self.ids.iter().enumerate().flat_map(|(row, &actual)| {
            let cells = self.ids.iter().zip(self.matrix.row(row));
            cells.filter(|(_, count)| **count > 0.0).map(move |(&predicted, &count)| (actual, predicted, count))
        })
    }

    /// Without the classes that are left out, and with the index in `ids` of each that remains.
    pub(crate) fn under(&self, classes: &Classes) -> Option<(Unmerged, Vec<usize>)> {
        let (kept, merged_into): (Vec<usize>, _) =
            self.ids.iter().enumerate().filter_map(|(index, &id)| Some((index, classes.place(id)?))).unzip();
        let is_whole = kept.len() == self.ids.len();
        let matrix = if is_whole { Matrix::clone(&self.matrix) } else { self.matrix.rearranged(&kept).ok()? };
        Some((Unmerged { matrix, merged_into }, kept))
    }

    /// Their sum, in these classes with these names.
    pub(crate) fn sum(originals: &[&Self], classes: &Classes, names: Vec<String>) -> Matrix {
        let mut counts = vec![vec![0.0; names.len()]; names.len()];
        for (actual, predicted, count) in originals.iter().flat_map(|original| original.filled_cells()) {
            classes.place(actual).zip(classes.place(predicted)).inspect(|&(row, column)| counts[row][column] += count);
        }
        Matrix::from_parts(names, counts)
    }
}

impl Context {
    /// Says that the shown matrix, which has `size` classes, is the sum of these.
    pub(crate) fn count_from(&mut self, originals: &[&Original], size: usize) {
        let mut by_place = self.classes.by_place(size);
        by_place.retain(|ids| ids.len() > 1);
        for ids in &mut by_place {
            ids.retain(|id| originals.iter().any(|original| original.ids.contains(id)));
        }
        let mut is_part = vec![false; self.classes.names().len()];
        by_place.iter().filter(|ids| ids.len() > 1).flatten().for_each(|&id| is_part[usize::from(id)] = true);
        let cells = originals.iter().filter(|_| is_part.contains(&true)).flat_map(|original| original.filled_cells());
        let cells =
            cells.filter(|&(actual, predicted, _)| is_part[usize::from(actual)] || is_part[usize::from(predicted)]);
        self.merged = Rc::new(Merged { cells: cells.collect(), ids: by_place.concat() });
    }

    /// For each of `size` classes, the identities that the shown matrix has counts for.
    pub(crate) fn parts(&self, size: usize) -> Vec<Vec<ClassId>> {
        let mut parts = self.classes.by_place(size);
        for ids in parts.iter_mut().filter(|ids| ids.len() > 1) {
            let first = ids[0];
            ids.retain(|id| self.merged.ids.contains(id));
            ids.extend(ids.is_empty().then_some(first));
        }
        parts
    }

    /// After this each of these merged classes is one class, whose area is that of its parts together.
    pub(super) fn forget_parts(&mut self, size: usize, is_forgotten: &dyn Fn(usize) -> bool) {
        if self.merged.ids.is_empty() {
            return;
        }
        let (parts, mut areas) = (self.parts(size), self.areas.to_vec());
        let (mut into, mut is_part) =
            ((0..self.classes.names().len() as ClassId).collect::<Vec<_>>(), vec![false; self.classes.names().len()]);
        for (class, ids) in parts.iter().enumerate().filter(|(_, ids)| ids.len() > 1) {
            if !is_forgotten(class) {
                ids.iter().for_each(|&id| is_part[usize::from(id)] = true);
                continue;
            }
            for &id in ids {
                into[usize::from(id)] = ids[0];
                if let Some(area) = areas.get_mut(usize::from(id)) {
                    *area = if id == ids[0] { ids.iter().map(|&id| self.area(id)).sum() } else { None };
                }
            }
            self.earlier_areas = [].into();
        }
        let ids = self.merged.ids.iter().copied().filter(|&id| into[usize::from(id)] == id).collect();
        let cells =
            self.merged.cells.iter().filter(|cell| is_part[usize::from(cell.0)] || is_part[usize::from(cell.1)]);
        let cells = cells
            .map(|&(actual, predicted, count)| (into[usize::from(actual)], into[usize::from(predicted)], count))
            .collect();
        (self.areas, self.merged) = (areas.into(), Rc::new(Merged { ids, cells }));
    }

    pub(crate) fn has_fewer_parts_than(&self, before: &Self) -> bool {
        self.classes == before.classes && self.merged.ids.len() < before.merged.ids.len()
    }

    /// Before counts are typed in the rows or columns of these classes. Where one is merged, nobody knows which of its
    /// parts the new count belongs to.
    pub(super) fn allow_counts(
        &mut self,
        classes: &mut dyn Iterator<Item = usize>,
        matrix: &Matrix,
    ) -> Result<(), Error> {
        let parts = if self.merged.ids.is_empty() { return Ok(()) } else { self.parts(matrix.size()) };
        let merged: Vec<usize> = classes.filter(|&class| parts[class].len() > 1).collect();
        match merged.first() {
            Some(&class) if self.has_areas() => {
                let message = message!(count_of_merged_strata, name = ClassName(matrix.name(class).into()));
                return Err(Error::new(ErrorKind::MergedStrata, message));
            }
            Some(_) => self.forget_parts(matrix.size(), &|class| merged.contains(&class)),
            None => {}
        }
        Ok(())
    }

    pub(super) fn swap_parts(&mut self) {
        let cells = self.merged.cells.iter().map(|&(actual, predicted, count)| (predicted, actual, count)).collect();
        self.merged = Rc::new(Merged { ids: self.merged.ids.clone(), cells });
    }

    pub(super) fn merged_bytes(&self) -> usize {
        16 * self.merged.cells.len()
    }
}

impl Document {
    pub(crate) fn has_merged_classes(&self) -> bool {
        !self.context.merged.ids.is_empty() && self.context.parts(self.matrix.size()).iter().any(|ids| ids.len() > 1)
    }

    /// The identity and the name of each class as it came. These are the strata, where there are areas.
    pub(crate) fn original_classes(&self) -> Vec<(ClassId, &str)> {
        let mut classes = Vec::new();
        for (ids, name) in self.context.parts(self.matrix.size()).into_iter().zip(self.matrix.classes()) {
            let own = |id: ClassId| if ids.len() > 1 { &self.context.classes.names()[usize::from(id)] } else { name };
            classes.extend(ids.iter().map(|&id| (id, own(id).as_str())));
        }
        if classes.len() == self.matrix.size() {
            return classes;
        }
        // A merge must not change the order in which a column of areas is pasted.
        crate::util::order::ranked(classes.len(), &|index| classes[index].0.into())
            .into_iter()
            .map(|index| classes[index])
            .collect()
    }

    pub(crate) fn original(&self) -> Original {
        let (ids, names): (Vec<ClassId>, Vec<&str>) = self.original_classes().into_iter().unzip();
        if ids.len() == self.matrix.size() {
            return Original { matrix: self.matrix.clone(), ids };
        }
        let mut index = vec![None; self.context.classes.names().len()];
        ids.iter().enumerate().for_each(|(own, &id)| index[usize::from(id)] = Some(own));
        let (parts, mut counts) = (self.context.parts(self.matrix.size()), vec![vec![0.0; ids.len()]; ids.len()]);
        let mut add = |actual: ClassId, predicted: ClassId, count: f64| {
            index[usize::from(actual)]
                .zip(index[usize::from(predicted)])
                .inspect(|&(row, column)| counts[row][column] += count);
        };
        self.context.merged.cells.iter().for_each(|&(actual, predicted, count)| add(actual, predicted, count));
        let whole = || parts.iter().enumerate().filter(|(_, ids)| ids.len() == 1);
        for (row, actual) in whole() {
            whole().for_each(|(column, predicted)| add(actual[0], predicted[0], self.matrix.count(row, column)));
        }
        Original { matrix: Matrix::from_parts(names.into_iter().map(String::from).collect(), counts).into(), ids }
    }

    /// What lies under the shown matrix.
    pub(crate) fn unmerged(&self) -> Unmerged {
        self.original()
            .under(&self.context.classes)
            .map_or_else(|| Unmerged::new(&self.matrix), |(unmerged, _)| unmerged)
    }

    /// Takes over what a file says lies under its matrix. The document must be new.
    pub(super) fn lay_over(&mut self, Unmerged { matrix, merged_into }: Unmerged) {
        let moves: Vec<Option<usize>> = merged_into.into_iter().map(Some).collect();
        self.context.classes = Classes::new(&matrix).moved(&moves);
        let original = Original { ids: (0..matrix.size() as ClassId).collect(), matrix: matrix.into() };
        self.context.count_from(&[&original], self.matrix.size());
    }
}
