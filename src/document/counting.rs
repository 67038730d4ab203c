//! The cell that each pasted row falls into, for any model, group or label.

use super::Document;
use super::merging::Original;
use super::source::Source;
use crate::model::matrix::{ClassId, Matrix, Rows};
use crate::util::order;

/// What of the rows is counted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Chosen {
    pub(crate) model: usize,
    /// A column, and one of its values.
    pub(crate) group: Option<(usize, u8)>,
    pub(crate) label: usize,
}

pub(crate) struct Counter<'a> {
    pub(crate) rows: &'a Rows,
    /// The matrix whose classes it counts in.
    classes: &'a Matrix,
    truths: &'a [ClassId],
    guesses: &'a [ClassId],
    /// The class of each code.
    places: Vec<Option<usize>>,
    group: Option<(&'a [u8], u8)>,
    cut: Option<ThresholdCut<'a>>,
}

/// A threshold that stands in for the predicted labels.
#[derive(Clone, Copy)]
struct ThresholdCut<'a> {
    scores: &'a [f64],
    at: f64,
    ends: [usize; 2],
    /// Where the scores are confidences: the class that they are made to stand for, and the most that one can be.
    confidence: Option<(usize, f64)>,
}

impl Document {
    pub(crate) fn rows(&self) -> Option<(&Rows, Chosen)> {
        if let Source::Rows { rows, chosen, .. } = &self.context.source { Some((rows, *chosen)) } else { None }
    }

    pub(crate) fn counter(&self, chosen: Chosen) -> Option<Counter<'_>> {
        let (context, classes) = (&self.context, &self.context.classes);
        let Source::Rows { rows, is_swapped, .. } = &context.source else { return None };
        let places = match &rows.tags {
            Some(tags) => {
                tags.sets.iter().map(|set| classes.place((!set.contains(&(chosen.label as u16))).into())).collect()
            }
            None => classes.places().iter().map(|place| place.map(usize::from)).collect(),
        };
        let (own, predicted) = (&rows.truths[..], rows.predictions_of(chosen.model));
        let [truths, guesses] = if *is_swapped { [predicted, own] } else { [own, predicted] };
        let group = chosen.group.and_then(|(column, value)| Some((rows.columns[column].groups()?.1, value)));
        let cut = context.scored_of(chosen.model).and_then(|scored| {
            let confidence = scored.confidence.and_then(|(class, most)| Some((classes.place(class)?, most)));
            let scores = &rows.scores_of(chosen.model)?.values;
            Some(ThresholdCut { scores, at: scored.threshold?, ends: scored.ends(classes)?, confidence })
        });
        Some(Counter { rows, classes: &self.matrix, truths, guesses, places, group, cut })
    }

    /// With the matrix, and the parts of its merged classes, counted anew for the model and group that are chosen.
    pub(super) fn recounted_from_rows(mut self) -> Option<Self> {
        let (rows, chosen) = self.rows()?;
        let (counter, size) = (self.counter(chosen)?, self.matrix.size());
        let matrix = counter.matrix();
        let mut parts = self.context.classes.by_place(size);
        if counter.cut.is_none() && parts.iter().any(|ids| ids.len() > 1) {
            parts.iter_mut().for_each(|ids| ids.retain(|&id| usize::from(id) < rows.spellings.len()));
            let ids = parts.concat();
            let places =
                (0..counter.places.len()).map(|code| ids.iter().position(|&id| usize::from(id) == code)).collect();
            let unmerged = Counter { classes: &Matrix::empty(ids.len()), places, ..counter }.matrix();
            self.context.count_from(&[&Original { matrix: unmerged.into(), ids }], size);
        }
        self.matrix = matrix.into();
        Some(self)
    }

    /// The shown rows with this actual and this predicted class, the surest first. Unless both are given, only errors.
    pub(crate) fn rows_in(&self, [actual, predicted]: [Option<usize>; 2]) -> Vec<usize> {
        let Some(counter) = self.rows().and_then(|(_, chosen)| self.counter(chosen)) else { return Vec::new() };
        let mut found = Vec::new();
        for row in 0..counter.len() {
            let Some((truth, guess)) = counter.cell(row) else { continue };
            let fits = actual.unwrap_or(truth) == truth && predicted.unwrap_or(guess) == guess;
            if fits && (truth != guess || actual.is_some() && predicted.is_some()) {
                found.push(row);
            }
        }
        match self.sureness() {
            Some(sureness) => {
                order::ascending(&found, &|row| Some(-sureness(row)).filter(|it| !it.is_nan()).unwrap_or(f64::MAX))
            }
            None => found,
        }
    }

    /// The shown rows that the first model gets right and the second wrong, in the order of the file.
    pub(crate) fn rows_where_models_differ(&self, models: [usize; 2]) -> Vec<usize> {
        let counter = |model| self.counter(Chosen { model, ..self.rows()?.1 });
        let [Some(first), Some(second)] = models.map(counter) else { return Vec::new() };
        let is_right = |counter: &Counter, row| counter.cell(row).map(|(truth, guess)| truth == guess);
        (0..first.len())
            .filter(|&row| is_right(&first, row) == Some(true) && is_right(&second, row) == Some(false))
            .collect()
    }

    /// How sure the shown model was of its prediction in a row, if its scores tell.
    pub(crate) fn sureness(&self) -> Option<Box<dyn Fn(usize) -> f64 + '_>> {
        let ((rows, chosen), scored) = (self.rows()?, self.context.scored.as_ref());
        let by_class: Vec<&[f64]> = rows.class_scores().map(|column| &column.values[..]).collect();
        Some(match (scored, rows.scores_of(chosen.model)) {
            (Some(scored), Some(own)) if scored.confidence.is_none() => {
                let at = scored.threshold.unwrap_or(scored.start);
                Box::new(move |row| (own.values[row] - at).abs())
            }
            _ if !by_class.is_empty() => {
                Box::new(move |row| by_class.iter().map(|it| it[row]).fold(f64::NAN, f64::max))
            }
            (_, Some(own)) if own.class.is_none() => Box::new(|row| own.values[row]),
            _ => return None,
        })
    }
}

impl Counter<'_> {
    pub(crate) fn len(&self) -> usize {
        self.truths.len()
    }

    /// Its actual and its predicted class. None if it is of another group, or has a class that is left out.
    #[allow(clippy::inline_always, reason = "a build for size would call it a million times")]
    #[inline(always)]
    pub(crate) fn cell(&self, row: usize) -> Option<(usize, usize)> {
        if let Some((codes, value)) = self.group
            && codes[row] != value
        {
            return None;
        }
        let truth = self.places[self.truths[row] as usize]?;
        let label = if self.guesses.is_empty() { 0 } else { self.places[self.guesses[row] as usize]? };
        let Some(ThresholdCut { scores, at, ends, confidence }) = self.cut else { return Some((truth, label)) };
        let score = match confidence {
            // `most - score` can fall just short of a threshold that it equals, so a tiny amount is added.
            Some((class, most)) if class != label => most - scores[row] + most * 1e-15,
            _ => scores[row],
        };
        (!score.is_nan()).then_some((truth, ends[usize::from(score >= at)]))
    }

    pub(crate) fn matrix(&self) -> Matrix {
        self.matrices(&[], 1).swap_remove(0)
    }

    /// Of all rows, or of those with each of these codes.
    pub(crate) fn matrices(&self, codes: &[u8], values: usize) -> Vec<Matrix> {
        let mut counts = vec![vec![vec![0.0; self.classes.size()]; self.classes.size()]; values];
        for row in 0..self.len() {
            if let Some((truth, guess)) = self.cell(row) {
                counts[if codes.is_empty() { 0 } else { codes[row] as usize }][truth][guess] += 1.0;
            }
        }
        counts.into_iter().map(|counts| self.classes.with_counts(counts)).collect()
    }

    /// How many rows are right and how many there are: of all rows, or for each code.
    pub(crate) fn tallies(&self, codes: &[u8], values: usize) -> Vec<[f64; 2]> {
        let mut tallies = vec![[0.0; 2]; values];
        for row in 0..self.len() {
            if let Some((truth, guess)) = self.cell(row) {
                let tally = &mut tallies[if codes.is_empty() { 0 } else { codes[row] as usize }];
                *tally = [tally[0] + if truth == guess { 1.0 } else { 0.0 }, tally[1] + 1.0];
            }
        }
        tallies
    }

    /// Both matrices on the rows that both count, and for each class the rows that only one of them has right.
    pub(crate) fn beside(&self, other: &Self) -> ([Matrix; 2], Vec<[f64; 2]>) {
        let size = self.classes.size();
        let (mut counts, mut only) = ([vec![vec![0.0; size]; size], vec![vec![0.0; size]; size]], vec![[0.0; 2]; size]);
        for row in 0..self.len() {
            let (Some(first), Some(second)) = (self.cell(row), other.cell(row)) else { continue };
            counts[0][first.0][first.1] += 1.0;
            counts[1][second.0][second.1] += 1.0;
            if (first.0 == first.1) != (second.0 == second.1) {
                only[first.0][usize::from(second.0 == second.1)] += 1.0;
            }
        }
        (counts.map(|counts| self.classes.with_counts(counts)), only)
    }

    /// For each label its TP, FP, FN and TN, and then the rows whose labels are all right.
    pub(super) fn by_label(&self) -> Option<(Vec<[f64; 4]>, f64)> {
        let tags = self.rows.tags.as_ref()?;
        let (mut tables, mut exact, mut total) = (vec![[0.0; 4]; tags.names.len()], 0.0, 0.0);
        for row in (0..self.len()).filter(|&row| self.group.is_none_or(|(codes, value)| codes[row] == value)) {
            let (truth, guess) = (&tags.sets[self.truths[row] as usize], &tags.sets[self.guesses[row] as usize]);
            for label in truth {
                tables[*label as usize][if guess.contains(label) { 0 } else { 2 }] += 1.0;
            }
            for label in guess.iter().filter(|label| !truth.contains(label)) {
                tables[*label as usize][1] += 1.0;
            }
            (exact, total) = (exact + if truth == guess { 1.0 } else { 0.0 }, total + 1.0);
        }
        tables.iter_mut().for_each(|table| table[3] = total - table.iter().sum::<f64>());
        Some((tables, exact))
    }
}
