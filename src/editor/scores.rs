//! The threshold of scored samples, and what moving it does to the matrix.

use super::Editor;
use crate::Error;
use crate::document::{Document, Edit, Source};

/// What moving the threshold does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The matrix is counted at it.
    Follows,
    /// The matrix counts the predicted labels, until the threshold moves.
    Recounts,
    /// The made-up scores take the place of an untouched example.
    ReplacesExample,
    StaysInTab,
}

impl Editor {
    pub(crate) fn effect(&self) -> Effect {
        let is_of_all = self.document.rows().is_none_or(|(_, chosen)| chosen.group.is_none());
        match &self.document.context.scored {
            Some(scored) if scored.threshold == Some(self.threshold()) && is_of_all && self.is_editable() => {
                Effect::Follows
            }
            Some(_) if self.is_editable() => Effect::Recounts,
            None if self.is_editable() && self.document.is_made_up() => Effect::ReplacesExample,
            _ => Effect::StaysInTab,
        }
    }

    pub(crate) fn threshold(&self) -> f64 {
        let own = self.document.context.scored.as_ref().map(|scored| scored.threshold.unwrap_or(scored.start));
        self.settings.sliders.threshold.or(own).or_else(|| self.document.class_threshold()).unwrap_or(0.5)
    }

    /// The positive and the negative class of the document's scores. Of a ranked list, the first ranks are positive.
    pub(crate) fn scored_classes(&self) -> Option<[usize; 2]> {
        let ([low, high], scored) = (self.document.context.ends()?, self.document.context.scored.as_ref()?);
        Some(if self.positive() == low || scored.scores.last_rank.is_some() { [low, high] } else { [high, low] })
    }

    /// How far apart the classes of the scores lie, if they are the built-in ones.
    pub(crate) fn separation(&self) -> Option<f64> {
        let context = &self.document.context;
        (context.scored.is_none() && self.document.class_threshold().is_none()
            || matches!(context.source, Source::BuiltIn(_)))
        .then_some(self.settings.sliders.separation)
    }

    pub(crate) fn thresholded_at(&self, separation: Option<f64>, threshold: f64) -> Document {
        match (separation, self.document.context.ends()) {
            (Some(separation), Some(ends)) => self.document.with_built_in(separation, threshold, ends),
            (Some(separation), None) => Document::from_built_in(separation, threshold),
            (None, _) => self.document.at_threshold(threshold).unwrap_or_else(|| self.document.clone()),
        }
    }

    pub(crate) fn move_threshold(&mut self, threshold: f64) -> Result<(), Error> {
        if self.effect() == Effect::StaysInTab {
            self.settings.sliders.threshold = Some(threshold);
            return Ok(());
        }
        self.count_from(self.thresholded_at(self.separation(), threshold))
    }

    pub(crate) fn separate(&mut self, separation: f64) -> Result<(), Error> {
        self.settings.sliders.separation = separation;
        match self.document.context.source {
            Source::BuiltIn(_) if self.is_editable() => {
                self.count_from(self.thresholded_at(Some(separation), self.threshold()))
            }
            _ => Ok(()),
        }
    }

    fn count_from(&mut self, mut counted: Document) -> Result<(), Error> {
        counted.context.caption = self.document.context.caption.clone();
        // A drag is one step from where it began, which may have been an example.
        let began_with_scores = self.context_before().scored.is_some();
        self.preview(if began_with_scores { Edit::Recount(counted) } else { Edit::Load(counted) })?;
        self.settings.sliders.threshold = None;
        Ok(())
    }
}
