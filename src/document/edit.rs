//! What a user can do to a document, and what each edit does to its context.

use std::rc::Rc;

use super::extra_matrices::ExtraMatrices;
use super::source::Source;
use super::undo_step::{MatrixChange, Reach, UndoStep, all_but, places_in};
use super::{Context, Document, Origin};
use crate::Error;
use crate::model::costs::Costs;
use crate::model::error::ErrorKind;
use crate::model::facts::Facts;
use crate::model::matrix::{Caption, Caveat, Matrix};
use crate::parse::Topic;
use crate::util::by_ptr::ByPtr;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Edit {
    Count {
        actual: usize,
        predicted: usize,
        count: f64,
    },
    /// Several of those: actual, predicted and count.
    Fill(Vec<(usize, usize, f64)>),
    Rename(Vec<(usize, String)>),
    /// An empty class, at this place.
    InsertClass(usize),
    RemoveClass(usize),
    /// Every class, in its new order.
    Reorder(Vec<usize>),
    /// Each group of classes, by their names, becomes its first.
    Merge(Vec<Vec<String>>),
    SwapAxes,
    /// Says that the axes are as they were assumed.
    ConfirmAxes,
    Clear,
    DropCaveat(Caveat),
    /// The mapped areas of some strata in a row.
    Areas {
        first: usize,
        areas: Vec<Option<f64>>,
    },
    /// Says whether the areas of the matrix before this one hold for this one too.
    TakeEarlierAreas(bool),
    /// None takes them away.
    Costs(Option<Costs>),
    Caption(Caption),
    Facts(Rc<Facts>),
    ExtraMatrices(Option<ByPtr<ExtraMatrices>>),
    /// Turns shares into counts, given the size of each class.
    GiveSizes(Vec<f64>),
    /// Counted anew from maps, scores or rows, or another matrix of a comparison.
    Recount(Document),
    Load(Document),
}

impl Edit {
    /// `None` if the edit would change nothing, or names a class that is not there.
    pub(crate) fn into_step(self, document: &Document) -> Result<Option<UndoStep>, Error> {
        let (matrix, mut context) = (&document.matrix, document.context.clone());
        let size = matrix.size();
        let differs = |&(actual, predicted, count): &(usize, usize, f64)| {
            actual.max(predicted) < size && matrix.count(actual, predicted) != count
        };
        let (change, reach) = match self {
            Self::Count { actual, predicted, count } if differs(&(actual, predicted, count)) => {
                context.allow_counts(&mut [actual, predicted].into_iter(), matrix)?;
                context.forget_source();
                if count.fract() != 0.0 || matrix.has_fractions() {
                    context.notice_shares(matrix, &matrix.with_count(actual, predicted, count)?);
                }
                context.take_count_as_tn(matrix, actual, predicted);
                (MatrixChange::Count { actual, predicted, count }, Reach::Values)
            }
            Self::Fill(cells) if cells.iter().any(differs) => {
                let changed = cells.iter().copied().filter(differs);
                context.allow_counts(&mut changed.flat_map(|(actual, predicted, _)| [actual, predicted]), matrix)?;
                let mut counts = matrix.counts();
                cells.into_iter().filter(differs).for_each(|(actual, predicted, count)| {
                    counts[actual][predicted] = count;
                    context.take_count_as_tn(matrix, actual, predicted);
                });
                let filled = Matrix::new(matrix.classes().to_vec(), counts)?;
                context.forget_source();
                context.notice_shares(matrix, &filled);
                (MatrixChange::Replace(filled.into()), Reach::Values)
            }
            Self::Rename(mut names) => {
                names.retain(|(class, name)| *class < size && matrix.name(*class) != name);
                if context.classes.has_absent() {
                    names.iter().for_each(|(class, name)| context.classes.join_absent(*class, name));
                }
                if context.classes != document.context.classes {
                    context.count_from(&[&document.original()], size);
                }
                (if names.is_empty() { MatrixChange::Nothing } else { MatrixChange::Rename(names) }, Reach::Values)
            }
            Self::Clear if matrix.total() > 0.0 => {
                context.caveats.clear();
                context.forget_parts(size, &|_| true);
                context.forget_source();
                context.origin = Origin::Unknown;
                (MatrixChange::Replace(matrix.cleared().into()), Reach::Places)
            }
            Self::GiveSizes(sizes) => {
                let Some(shares) = document.shares() else { return Ok(None) };
                let counted = shares.counted(matrix, &sizes)?;
                context.forget_shares();
                context.forget_parts(size, &|_| true);
                (MatrixChange::Replace(counted.into()), Reach::Values)
            }
            Self::SwapAxes => {
                context.caveats = context.caveats.into_iter().map(Caveat::transposed).collect();
                if let Origin::Read { swapped, .. } = &mut context.origin {
                    *swapped ^= context.others.as_ref().is_none_or(|others| !others.is_kept_on_top());
                }
                context.swap_parts();
                context.swap_source(matrix.classes());
                context.swap_others();
                (MatrixChange::Transpose, Reach::Places)
            }
            Self::Recount(counted) if counted != *document => {
                context = counted.context;
                if context.others == document.context.others && document.rows().is_some() {
                    context.change_areas_with_rows(&document.context);
                }
                let reach = if context.classes == document.context.classes { Reach::Values } else { Reach::Classes };
                (MatrixChange::Replace(counted.matrix), reach)
            }
            // The shares of two classes cannot be added up without their sizes.
            Self::Merge(_) if document.shares().is_some() => {
                return Err(Error::new(ErrorKind::MergedShares, message!(merge_needs_sizes)));
            }
            Self::Load(loaded) if loaded != *document => {
                let change = MatrixChange::Replace(loaded.matrix);
                return Ok(Some(UndoStep { change, context: loaded.context, reach: Reach::Document, side: None }));
            }
            other => other.change_classes(document, &mut context).unwrap_or_else(|| {
                other.change_context(document, &mut context);
                (MatrixChange::Nothing, Reach::Values)
            }),
        };
        context.drop_outdated_notes(&change, document);
        // Which axis is the truth is one of the choices of a reading.
        if change != MatrixChange::Nothing && (change != MatrixChange::Transpose || context.paste().is_none()) {
            context.mark_edited();
        }
        Ok((change != MatrixChange::Nothing || context != document.context).then_some(UndoStep {
            change,
            context,
            reach,
            side: None,
        }))
    }

    fn change_classes(&self, document: &Document, context: &mut Context) -> Option<(MatrixChange, Reach)> {
        let (matrix, size) = (&document.matrix, document.matrix.size());
        let names = |kept: &[usize]| kept.iter().map(|&class| matrix.name(class).to_owned()).collect::<Vec<_>>();
        match self {
            &Self::InsertClass(class) if class <= size => {
                let name =
                    (size..=size * 2).map(Matrix::default_name).find(|name| matrix.class_named(name).is_none())?;
                let moves: Vec<_> = (0..size).map(|old| Some(old + usize::from(old >= class))).collect();
                let classes = context.classes.with_new(class, &name, &moves)?;
                context.follow(&moves);
                context.classes = classes;
                if context.classes.has_absent() {
                    context.classes.join_absent(class, &name);
                }
                if matches!(context.source, Source::Maps { .. }) {
                    context.follow_classes(&[matrix.classes(), std::slice::from_ref(&name)].concat());
                }
                let zeros = vec![0.0; size + 1];
                Some((MatrixChange::Insert { class, name, row: zeros.clone(), column: zeros }, Reach::Classes))
            }
            &Self::RemoveClass(class) if class < size => {
                let kept = all_but(class, size);
                context.follow(&places_in(&kept, size));
                context.follow_classes(&names(&kept));
                Some((MatrixChange::Remove(class), Reach::Classes))
            }
            Self::Reorder(order)
                if order.len() == size && order.iter().all(|&class| class < size) && !order.is_sorted() =>
            {
                context.follow(&places_in(order, size));
                Some((MatrixChange::Reorder(order.clone()), Reach::Places))
            }
            Self::Merge(groups) => {
                let mut into: Vec<usize> = (0..size).collect();
                for group in groups {
                    let classes: Vec<usize> = group.iter().filter_map(|name| matrix.class_named(name)).collect();
                    classes.iter().for_each(|&class| into[class] = classes[0]);
                }
                let kept: Vec<usize> = (0..size).filter(|&class| into[class] == class).collect();
                let merged = matrix.merged(&into).ok().filter(|_| kept.len() < size)?;
                let places = places_in(&kept, size);
                context.classes.remember_names(matrix);
                context.follow(&into.iter().map(|&class| places[class]).collect::<Vec<_>>());
                context.count_from(&[&document.original()], kept.len());
                context.follow_classes(merged.classes());
                Some((MatrixChange::Replace(merged.into()), Reach::Classes))
            }
            _ => None,
        }
    }

    fn change_context(self, document: &Document, context: &mut Context) {
        match self {
            Self::ConfirmAxes => context.keep_notes(&|note| !note.doubts_axes()),
            Self::Costs(costs) => context.set_costs(costs.as_ref()),
            Self::Caption(caption) => context.caption = caption.into(),
            Self::Facts(facts) => {
                if facts != context.facts && context.origin == Origin::Solved {
                    context.origin = Origin::Unknown;
                }
                context.facts = facts;
            }
            Self::ExtraMatrices(others) => {
                if others
                    .as_ref()
                    .is_none_or(|others| context.others.as_ref().is_none_or(|old| old.kind != others.kind))
                {
                    context.classes.forget_absent();
                }
                context.others = others;
            }
            Self::TakeEarlierAreas(are_same) => {
                let earlier = std::mem::take(&mut context.earlier_areas);
                context.areas = if are_same { earlier } else { context.areas.clone() };
            }
            Self::DropCaveat(caveat) => context.caveats.retain(|kept| *kept != caveat),
            Self::Areas { first, areas } => {
                context.areas = document.areas_with(first, &areas);
                if context.has_areas() {
                    context.earlier_areas = [].into();
                }
            }
            _ => {}
        }
    }
}

impl Context {
    /// A count that is typed where TN was missing is that TN. Of two empty cells on the diagonal, it is the second class's.
    fn take_count_as_tn(&mut self, before: &Matrix, actual: usize, predicted: usize) {
        if actual == predicted
            && before.count(actual, actual) == 0.0
            && (before.correct() > 0.0 || self.classes.id(actual) == 1)
            && before.size() == 2
        {
            self.caveats.retain(|caveat| *caveat != Caveat::NoTrueNegatives);
        }
    }

    /// A note of the reader goes with what it describes.
    fn drop_outdated_notes(&mut self, change: &MatrixChange, before: &Document) {
        let positive = before.context.positive;
        let (has_other_counts, has_other_names, has_other_positive) = match change {
            MatrixChange::Nothing | MatrixChange::Reorder(_) => return,
            MatrixChange::Transpose => return self.keep_notes(&|note| !note.is_about_sums()),
            MatrixChange::Count { .. } => (true, false, false),
            MatrixChange::Rename(names) => (false, true, names.iter().any(|(class, _)| *class == positive)),
            MatrixChange::Insert { .. } => return self.keep_notes(&|note| note.code != "one-class"),
            MatrixChange::Remove(class) => (true, true, *class == positive),
            // Another model or matrix of the same text is shown, and the first may come back.
            MatrixChange::Replace(_)
                if self.others != before.context.others
                    || self.source != Source::Counts && self.classes == before.context.classes =>
            {
                return;
            }
            MatrixChange::Replace(matrix) => (
                true,
                matrix.size() != before.matrix.size(),
                matrix.name(self.positive) != before.matrix.name(positive),
            ),
        };
        self.keep_notes(&|note| {
            !(has_other_counts && note.is_about_counts()
                || has_other_names && note.is_about_names()
                || has_other_positive && note.topic == Topic::Positive)
        });
    }

    /// `moves` gives the new place for each old one.
    fn follow(&mut self, moves: &[Option<usize>]) {
        self.classes = self.classes.moved(moves);
        self.positive = moves[self.positive].unwrap_or(0);
    }
}
