//! All that can change a state.

use super::controls::Controls;
use super::pages::Page;
use crate::document::examples::Example;
use crate::document::{Edit, Set};
use crate::editor::Field;
use crate::features::backwards::state::BackwardsAction;
use crate::features::compare::state::CompareAction;
use crate::features::grid::state::GridAction;
use crate::features::homework::state::HomeworkAction;
use crate::features::lesson::state::LessonAction;
use crate::features::maps::state::PaintAction;
use crate::features::practice::state::PracticeAction;
use crate::features::quiz::state::QuizAction;
use crate::features::threshold::state::ThresholdAction;
use crate::i18n::Message;
use crate::keys::Snapshot;
use crate::metrics::{Line, Statistic};
use crate::model::costs::Costs;
use crate::model::settings::{Metric, Settings, View};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    /// One undo step.
    Apply(Edit),
    /// Ends a stroke or a drag, as one undo step.
    Commit,
    /// Ends it, and takes it back.
    Cancel,
    Undo,
    Redo,
    /// Undoes all steps back to the one that discarded some of the user's work.
    UndoDiscard,
    LoadExample(&'static Example),
    /// An empty table of so many classes.
    New(usize),
    /// What a box outside the grid now holds.
    Type(Field, String),
    /// Leaves the box that is being typed in.
    Leave,
    /// Puts back what a box held.
    Escape(Field),
    ChoosePositive(usize),
    /// Explains a statistic. A line of a table also says for which class or average.
    Explain(Statistic, Line),
    /// Gives the document these costs, and shows their card. None takes them away.
    TakeCosts(Option<Costs>),
    Configure(Settings),
    Adjust(Controls),
    Alert(Option<Message>),
    TurnTo(Page),
    /// Opens a tab, and brings it into view.
    OpenTab(View),
    /// Puts the cursor on a cell. Without `predicted`, or with `metric`, it also makes `actual` the positive class.
    ShowCell {
        actual: usize,
        predicted: Option<usize>,
        metric: Option<Metric>,
    },
    /// Lists the rows of an actual and a predicted class, after selecting a matrix of a set.
    ShowRows {
        member: Option<(Set, usize)>,
        cell: [Option<usize>; 2],
    },
    /// Lists the rows that the first of two models gets right, and the second wrong.
    ShowRowsWhereModelsDiffer([usize; 2]),
    Backwards(BackwardsAction),
    Compare(CompareAction),
    Grid(GridAction),
    Homework(HomeworkAction),
    Lesson(LessonAction),
    Paint(PaintAction),
    Practice(PracticeAction),
    Quiz(Metric, QuizAction),
    Threshold(ThresholdAction),
    /// What a changed address opens, as one undo step. `readonly` does not stop it.
    Open(Snapshot),
    /// What an element's changed attribute comes to, with what was wrong with it. It is no undo step.
    Adopt(Snapshot, Option<Message>),
    /// Brings back what `progress::write` recorded before a reload.
    Restore(String),
}
