//! A change of a document that can be undone.

use std::rc::Rc;

use super::source::Source;
use super::{Context, Document};
use crate::Error;
use crate::model::matrix::Matrix;
use crate::model::settings::Side;

/// A change of the matrix, and the context that follows it. Applying one gives its inverse.
#[derive(Debug)]
pub(crate) struct UndoStep {
    pub(super) change: MatrixChange,
    pub(crate) context: Context,
    pub(crate) reach: Reach,
    /// The layout that goes with the document that it leads back to.
    pub(crate) side: Option<Side>,
}

/// How much of what the user was looking at is still there after a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// Every cell is where it was.
    Values,
    /// Every class is still there.
    Places,
    Classes,
    Document,
}

#[derive(Debug, PartialEq)]
pub(crate) enum MatrixChange {
    Nothing,
    Count { actual: usize, predicted: usize, count: f64 },
    Rename(Vec<(usize, String)>),
    Insert { class: usize, name: String, row: Vec<f64>, column: Vec<f64> },
    Remove(usize),
    Reorder(Vec<usize>),
    Transpose,
    Replace(Rc<Matrix>),
}

impl UndoStep {
    /// The changed document, and the step that leads back.
    pub(crate) fn apply(&self, document: &Document) -> Result<(Document, Self), Error> {
        let matrix = &document.matrix;
        let (changed, inverse) = match self.change {
            MatrixChange::Nothing => (matrix.clone(), MatrixChange::Nothing),
            MatrixChange::Count { actual, predicted, count } => (
                matrix.with_count(actual, predicted, count)?.into(),
                MatrixChange::Count { actual, predicted, count: matrix.count(actual, predicted) },
            ),
            MatrixChange::Rename(ref names) => {
                let old = names.iter().map(|&(class, _)| (class, matrix.name(class).to_owned()));
                (matrix.with_names(names)?.into(), MatrixChange::Rename(old.collect()))
            }
            MatrixChange::Insert { class, ref name, ref row, ref column } => {
                (matrix.with_class(class, name, row, column)?.into(), MatrixChange::Remove(class))
            }
            MatrixChange::Remove(class) => (
                matrix.rearranged(&all_but(class, matrix.size()))?.into(),
                MatrixChange::Insert {
                    class,
                    name: matrix.name(class).to_owned(),
                    row: matrix.row(class).to_vec(),
                    column: matrix.column(class),
                },
            ),
            MatrixChange::Reorder(ref order) => {
                let back = places_in(order, order.len()).into_iter().flatten().collect();
                (matrix.rearranged(order)?.into(), MatrixChange::Reorder(back))
            }
            MatrixChange::Transpose => (matrix.transposed().into(), MatrixChange::Transpose),
            MatrixChange::Replace(ref other) => (other.clone(), MatrixChange::Replace(matrix.clone())),
        };
        let (mut context, now) = (self.context.clone(), &document.context);
        if self.reach < Reach::Classes {
            // Choosing the positive class is no edit, so undoing an edit must not undo it.
            let positive = context.classes.place(now.classes.id(now.positive)).unwrap_or(context.positive);
            if positive != context.positive {
                context.keep_notes(&|note| note.topic != crate::parse::Topic::Positive);
            }
            (context.positive, context.is_positive_named) = (positive, now.is_positive_named);
        }
        let back = Self { change: inverse, context: now.clone(), reach: self.reach, side: None };
        Ok((Document { matrix: changed, context }, back))
    }

    pub(crate) fn swaps_axes(&self) -> bool {
        self.change == MatrixChange::Transpose
    }

    /// The other document that it leads to, if it is no mere edit.
    pub(crate) fn loaded(&self) -> Option<Document> {
        let (MatrixChange::Replace(matrix), Reach::Document) = (&self.change, self.reach) else { return None };
        Some(Document { matrix: matrix.clone(), context: self.context.clone() })
    }

    /// About how much memory it keeps alive, beside a document with this context.
    pub(crate) fn bytes(&self, beside: &Context) -> usize {
        let change = match &self.change {
            MatrixChange::Replace(matrix) => {
                8 * matrix.size() * matrix.size() + matrix.classes().iter().map(String::len).sum::<usize>()
            }
            MatrixChange::Insert { row, .. } => 16 * row.len(),
            MatrixChange::Reorder(order) => 8 * order.len(),
            _ => 0,
        };
        let own = &self.context;
        let is_kept = |text| beside.paste().is_some_and(|paste| Rc::ptr_eq(&paste.text, text));
        let text = own.paste().map(|paste| &paste.text).filter(|text| !is_kept(text)).map_or(0, |text| text.len());
        let scores = own.scored.as_ref().map(|scored| &scored.scores);
        let rows = match &own.source {
            Source::Rows { rows, .. }
                if !matches!(&beside.source, Source::Rows { rows: same, .. } if same == rows)
                    || scores != beside.scored.as_ref().map(|it| &it.scores) =>
            {
                rows.bytes()
            }
            _ => 0,
        };
        let others = own.others.as_ref().filter(|_| own.others != beside.others).map_or(0, |others| others.bytes());
        let merged = if Rc::ptr_eq(&own.merged, &beside.merged) { 0 } else { own.merged_bytes() };
        size_of::<Self>() + merged + others + change + text + rows + 16 * (own.areas.len() + own.costs.len())
    }
}

pub(crate) fn all_but(class: usize, size: usize) -> Vec<usize> {
    (0..size).filter(|&other| other != class).collect()
}

/// For each of `size` classes, its place in `order`.
pub(crate) fn places_in(order: &[usize], size: usize) -> Vec<Option<usize>> {
    let mut places = vec![None; size];
    order.iter().enumerate().for_each(|(place, &class)| places[class] = Some(place));
    places
}
