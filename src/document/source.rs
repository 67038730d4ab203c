//! What the counts are counted from, and the documents that follow when that changes.

use std::rc::Rc;

use super::areas::{Areas, MapOfRows};
use super::built_in_scores::{BUILT_IN_CLASSES, built_in};
use super::counting::Chosen;
use super::maps::{self, MapLayout, Maps};
use super::{Classes, Context, Document, Origin};
use crate::i18n::{Localizer, Message, Value};
use crate::model::error::quoted_class;
use crate::model::matrix::{ClassId, Matrix, Rows, Scores};
use crate::parse::{self, Scoring};
use crate::util::by_ptr::ByPtr;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Source {
    Counts,
    /// The class of each pixel, on the ground and as predicted. An example's maps are not painted.
    Maps {
        layers: Rc<[Vec<ClassId>; 2]>,
        is_painted: bool,
    },
    Rows {
        rows: ByPtr<Rows>,
        is_swapped: bool,
        chosen: Chosen,
        /// The areas that were given while the rows were counted in another way.
        waiting_areas: Rc<[(MapOfRows, Areas)]>,
        /// The scores of each model while it is not the chosen one, whose scores are in [`Context::scored`].
        waiting_scores: Rc<[Option<Scored>]>,
        /// The column whose groups are folds.
        fold_column: Option<usize>,
    },
    /// The made-up scores of Threshold, with how far apart their classes lie.
    BuiltIn(f64),
}

/// The source's scores, where it has them for two classes.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Scored {
    pub(crate) scores: ByPtr<Scores>,
    /// The classes that low and high scores stand for.
    ends: [ClassId; 2],
    pub(crate) start: f64,
    /// What the matrix is counted at. None while it counts the predicted labels.
    pub(crate) threshold: Option<f64>,
    /// As in [`Scoring`].
    pub(crate) confidence: Option<(ClassId, f64)>,
}

impl Scored {
    /// The places of the classes of the low and the high scores.
    pub(crate) fn ends(&self, classes: &Classes) -> Option<[usize; 2]> {
        let [low, high] = self.ends.map(|id| classes.place(id));
        Some([low?, high?]).filter(|[low, high]| low != high)
    }
}

impl Context {
    pub(crate) fn scored(&self, Scoring { scores, ends, start, confidence }: Scoring) -> Scored {
        let ends = ends.map(|place| self.classes.id(place));
        let confidence = confidence.map(|(place, most)| (self.classes.id(place), most));
        Scored { scores: ByPtr::new(scores), ends, start, threshold: None, confidence }
    }

    /// Scores with no labels beside them are counted at their first threshold.
    pub(super) fn source_as_read(
        &self,
        rows: Option<Rows>,
        scorings: Vec<Option<Scoring>>,
    ) -> (Source, Option<Scored>) {
        let Some(rows) = rows else { return (Source::Counts, None) };
        let threshold = |scoring: &Scoring| rows.predictions.is_empty().then_some(scoring.start);
        let scored = |scoring: Scoring| Scored { threshold: threshold(&scoring), ..self.scored(scoring) };
        let mut all: Vec<Option<Scored>> = scorings.into_iter().map(|scoring| scoring.map(scored)).collect();
        let shown = all.first_mut().and_then(Option::take);
        let source = Source::Rows {
            fold_column: rows.fold_column,
            rows: ByPtr::new(rows),
            is_swapped: false,
            chosen: Chosen::default(),
            waiting_areas: [].into(),
            waiting_scores: all.into(),
        };
        (source, shown)
    }

    pub(crate) fn scored_of(&self, model: usize) -> Option<&Scored> {
        match &self.source {
            Source::Rows { chosen, waiting_scores, .. } if chosen.model != model => waiting_scores.get(model)?.as_ref(),
            _ => self.scored.as_ref(),
        }
    }

    /// Each model keeps its own threshold.
    pub(super) fn choose(&mut self, wanted: Chosen) {
        let Source::Rows { chosen, waiting_scores, .. } = &mut self.source else { return };
        if wanted.model != chosen.model {
            let waiting = Rc::make_mut(waiting_scores);
            waiting[chosen.model] = std::mem::replace(&mut self.scored, waiting[wanted.model].take());
        }
        *chosen = wanted;
    }

    pub(super) fn forget_source(&mut self) {
        (self.source, self.scored) = (Source::Counts, None);
    }

    /// The places of the classes of the low and the high scores.
    pub(crate) fn ends(&self) -> Option<[usize; 2]> {
        self.scored.as_ref()?.ends(&self.classes)
    }

    pub(crate) fn threshold(&self) -> Option<f64> {
        self.scored.as_ref()?.threshold
    }

    /// After classes have come, gone or been merged. A source that no longer gives the matrix is let go.
    pub(super) fn follow_classes(&mut self, names: &[String]) {
        let fits = match &self.source {
            Source::Rows { .. } if self.threshold().is_none() => return self.score_again(names),
            Source::Counts => true,
            Source::Maps { layers, .. } => {
                names.len() <= maps::MAX_MAPPED && layers.iter().flatten().all(|&id| self.classes.place(id).is_some())
            }
            Source::Rows { .. } | Source::BuiltIn(_) => self.ends().is_some(),
        };
        if !fits {
            self.forget_source();
        }
    }

    pub(super) fn swap_source(&mut self, names: &[String]) {
        let is_of_labels = self.threshold().is_none();
        match &mut self.source {
            Source::Maps { layers, .. } => Rc::make_mut(layers).reverse(),
            Source::Rows { is_swapped, .. } if is_of_labels => {
                *is_swapped = !*is_swapped;
                self.score_again(names);
            }
            _ => self.forget_source(),
        }
    }

    fn score_again(&mut self, names: &[String]) {
        let Source::Rows { rows, is_swapped, .. } = &self.source else { return };
        let scored = |(model, scoring): (usize, Option<Scoring>)| {
            let mut scoring = scoring?;
            // The user may have turned them.
            if self.scored_of(model).and_then(|old| old.ends(&self.classes)) == Some([scoring.ends[1], scoring.ends[0]])
            {
                scoring.scores = scoring.scores.turned();
                scoring.ends.reverse();
            }
            Some(self.scored(scoring))
        };
        let scorings = parse::scorings(rows, *is_swapped, self.classes.places(), names);
        let mut all: Vec<Option<Scored>> = scorings.into_iter().enumerate().map(scored).collect();
        if let Source::Rows { chosen, waiting_scores, .. } = &mut self.source {
            self.scored = all[chosen.model].take();
            *waiting_scores = all.into();
        }
    }
}

impl Document {
    pub(crate) fn from_built_in(separation: f64, threshold: f64) -> Self {
        let matrix = Matrix::empty(2).named(BUILT_IN_CLASSES.map(String::from).into());
        Self::new(matrix, 1).with_built_in(separation, threshold, [0, 1])
    }

    /// These classes, counted from made-up scores. `ends` are the places of the low and the high ones.
    pub(crate) fn with_built_in(&self, separation: f64, threshold: f64, ends: [usize; 2]) -> Self {
        let scoring = Scoring { scores: built_in(separation), ends, start: 0.5, confidence: None };
        let mut document = self.clone();
        (document.context.source, document.context.scored) =
            (Source::BuiltIn(separation), Some(self.context.scored(scoring)));
        document.context.origin = Origin::Unknown;
        document.at_threshold(threshold).unwrap_or(document)
    }

    pub(crate) fn at_threshold(&self, threshold: f64) -> Option<Self> {
        let (ends, scored) = (self.context.ends()?, self.context.scored.as_ref()?);
        let counts = scored.scores.counts_at(threshold);
        let mut cells = (0..4).map(|cell| (ends[cell / 2], ends[cell % 2], counts[cell / 2][cell % 2]));
        let mut context =
            Context { scored: Some(Scored { threshold: Some(threshold), ..scored.clone() }), ..self.context.clone() };
        if let Source::Rows { chosen, .. } = &mut context.source {
            chosen.group = None;
        }
        context.forget_parts(self.matrix.size(), &|_| true);
        Some(Self { matrix: self.matrix.recounted(&mut cells).into(), context })
    }

    /// Says which samples count as predicted positive, while the matrix is counted at a threshold.
    pub(crate) fn threshold_rule(&self) -> Option<Message> {
        let (scored, [low, high]) = (self.context.scored.as_ref()?, self.context.ends()?);
        let name = |class| quoted_class(self.matrix.name(class));
        scored.threshold.map(|threshold| match scored.scores.last_rank {
            Some(_) => message!(ranks_count_as, ranks = threshold.floor(), name = name(low)),
            None => message!(score_counts_as, threshold = Value::Exact(threshold), name = name(high)),
        })
    }

    /// With high scores standing for the other class.
    pub(crate) fn with_scores_turned(&self) -> Option<Self> {
        let mut turned = self.clone();
        let scored = turned.context.scored.as_mut().filter(|_| self.has_own_scores())?;
        scored.scores = ByPtr::new(scored.scores.turned());
        scored.ends.reverse();
        scored.threshold.map_or(Some(turned.clone()), |threshold| turned.at_threshold(threshold))
    }

    /// Whether the pasted rows hold predicted labels.
    pub(crate) fn has_labels(&self) -> bool {
        self.rows().is_some_and(|(rows, _)| !rows.predictions.is_empty())
    }

    /// Counted from the predicted labels again, after a threshold.
    pub(crate) fn by_labels(&self) -> Option<Self> {
        let mut document = self.has_labels().then(|| self.clone())?;
        document.context.scored.as_mut()?.threshold = None;
        document.recounted_from_rows()
    }

    fn counted(&self, [truths, predictions]: [&[ClassId]; 2]) -> Rc<Matrix> {
        let place = |&id: &ClassId| self.context.classes.place(id);
        let mut cells =
            truths.iter().zip(predictions).filter_map(|(truth, guess)| Some((place(truth)?, place(guess)?, 1.0)));
        self.matrix.recounted(&mut cells).into()
    }

    /// Whether the pasted rows have scores, be they of use or not.
    pub(crate) fn has_own_scores(&self) -> bool {
        matches!(&self.context.source, Source::Rows { rows, .. } if !rows.scores.is_empty())
    }

    /// The usual threshold for its scores, if it has a column of them for each of three or more classes.
    pub(crate) fn class_threshold(&self) -> Option<f64> {
        let first = self.rows().filter(|_| self.context.scored.is_none())?.0.class_scores().next()?;
        let sample = first.values.iter().take(200).copied().filter(|score| !score.is_nan());
        Some(Scores::new(sample.collect(), Vec::new()).starting_threshold())
    }

    /// Its own maps, or else some that are laid out from its counts.
    pub(crate) fn layout(&self, localizer: Localizer) -> MapLayout {
        let Source::Maps { layers, .. } = &self.context.source else {
            return MapLayout::new(&self.matrix, self.context.positive, localizer);
        };
        let [actual, predicted] =
            layers.each_ref().map(|layer| layer.iter().filter_map(|&id| self.context.classes.place(id)).collect());
        let maps = Maps { classes: self.matrix.classes().to_vec(), actual, predicted };
        MapLayout { maps, positive: self.context.positive, is_exact: true }
    }

    /// These classes, counted from two maps that give each pixel's place.
    pub(crate) fn with_maps(&self, layers: [&[usize]; 2], is_painted: bool) -> Self {
        let layers = layers.map(|layer| layer.iter().map(|&place| self.context.classes.id(place)).collect::<Vec<_>>());
        let matrix = self.counted([&layers[0], &layers[1]]);
        let source = Source::Maps { layers: layers.into(), is_painted };
        let mut context = Context { source, scored: None, ..self.context.clone() };
        context.forget_parts(matrix.size(), &|_| true);
        Self { matrix, context }
    }
}
