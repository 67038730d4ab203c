//! What can be done in the tab Threshold and ROC, and which scores it draws.

use super::rivals::Rivals;
use crate::Error;
use crate::document::Edit;
use crate::editor::{Editor, Field};
use crate::model::matrix::{Matrix, Outcomes, Scores};
use crate::util::by_ptr::ByPtr;

#[derive(Debug, Clone, Copy)]
pub(crate) enum ThresholdAction {
    /// A preview, until the drag is committed.
    MoveTo(f64),
    /// Sets how far apart the classes of the made-up scores lie.
    Separate(f64),
    /// Says that the high scores belong to the other class.
    TurnScores,
    /// Counts the predicted labels again, in place of the scores.
    CountLabels,
}

pub(crate) fn update(action: ThresholdAction, editor: &mut Editor) -> Result<(), Error> {
    let recounted = match action {
        ThresholdAction::MoveTo(threshold) => {
            editor.leave_entry();
            editor.drop_entry(Field::Threshold);
            return editor.move_threshold(threshold);
        }
        ThresholdAction::Separate(separation) => return editor.separate(separation),
        ThresholdAction::TurnScores => editor.document().with_scores_turned(),
        ThresholdAction::CountLabels => editor.document().by_labels(),
    };
    recounted.map_or(Ok(()), |document| editor.apply(Edit::Recount(document)))
}

/// Whether the tab has no scores of the user's, and made-up ones would pass for results of the user's matrix.
pub(crate) fn offers_demonstration(editor: &Editor) -> bool {
    let sliders = editor.settings.sliders;
    let is_own = !editor.document().is_made_up() && !editor.document().is_blank();
    is_own
        && editor.document().context.scored.is_none()
        && editor.separation().is_some()
        && !sliders.shows_demonstration
        && sliders.threshold.is_none()
}

/// The scores that the threshold runs through: the user's, those of one class against the rest, or made-up ones.
#[derive(Clone)]
pub(super) struct Plotted {
    pub(super) scores: ByPtr<Scores>,
    pub(super) is_low_positive: bool,
    /// Of the positive and the negative class.
    pub(super) names: [String; 2],
    /// Where the positive class stands in the small matrix, which keeps the order of the large one.
    pub(super) positive: usize,
}

impl Plotted {
    /// None if no class has scores of its own any more.
    pub(super) fn new(editor: &Editor, rivals: &Rivals) -> Option<Self> {
        if editor.document().class_threshold().is_some() {
            let shown = rivals.shown(editor.document())?;
            let name = &*editor.localizer().class_name(editor.matrix().name(shown.place));
            let names = [name.into(), tr!(editor, all_but, name)];
            return Some(Self { scores: shown.scores.clone(), is_low_positive: false, names, positive: 0 });
        }
        let counted = editor.thresholded_at(editor.separation(), editor.threshold());
        let [low, high] = counted.context.ends()?;
        let [positive, negative] = editor.scored_classes().unwrap_or([high, low]);
        Some(Self {
            scores: counted.context.scored?.scores,
            is_low_positive: positive == low,
            names: [positive, negative].map(|class| editor.localizer().class_name(counted.matrix.name(class)).into()),
            positive: usize::from(positive > negative),
        })
    }

    pub(super) fn matrix(&self, Outcomes { tp, fp, fn_, tn }: Outcomes) -> Matrix {
        let order = [self.positive, 1 - self.positive];
        let counts = order.map(|row| order.map(|column| [[tp, fn_], [fp, tn]][row][column]).into());
        Matrix::empty(2).named(order.map(|side| self.names[side].clone()).into()).with_counts(counts.into())
    }
}
