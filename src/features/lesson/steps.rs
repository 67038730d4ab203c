//! What each step of a chapter puts on screen, and which reply is right. `words.rs` has what the steps say, apart from
//! this, so that it stays out of the first download.

use crate::model::settings::Metric::{self, Accuracy, Balanced, F1, Kappa, Precision, Recall};
use crate::model::settings::{Averaging, Chapter, View};

#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// The id of the example on screen.
    pub(crate) example: &'static str,
    pub(crate) cards: &'static [Metric],
    pub(crate) metric: Metric,
    pub(crate) average: Option<Averaging>,
    /// A tab that is shown in place of the matrix and its cards.
    pub(crate) view: Option<View>,
    pub(crate) task: Task,
    /// The place of the right option, cell or class.
    pub(crate) right: usize,
    /// The values that would give an answer away, before and after this step is answered.
    pub(crate) hidden: [&'static [Metric]; 2],
    /// What happens to the matrix once the step is answered.
    pub(crate) then: Then,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Task {
    Choose,
    /// Replies are the cells of a two-class grid, row by row.
    PickCell,
    /// Replies are the classes, to be made positive.
    PickClass,
    /// The room answers, and the teacher then shows the answer.
    Discuss,
}

#[derive(Clone, Copy)]
pub(crate) enum Then {
    Stay,
    Load(&'static str),
    SetTrueNegatives(f64),
}

const PLANTS: Step = Step {
    example: "plants",
    cards: &Metric::USUAL,
    metric: Recall,
    average: None,
    view: None,
    task: Task::Choose,
    right: 0,
    hidden: [&[], &[]],
    then: Then::Stay,
};

static BASICS: [Step; 8] = [
    Step { metric: Accuracy, task: Task::PickCell, right: 1, hidden: [&Metric::USUAL, &Metric::USUAL], ..PLANTS },
    Step { right: 1, hidden: [&Metric::USUAL, &[Precision, Accuracy]], ..PLANTS },
    Step { metric: Precision, right: 2, hidden: [&[Precision, Accuracy], &[Accuracy]], ..PLANTS },
    Step { metric: Accuracy, hidden: [&[Accuracy], &[]], ..PLANTS },
    Step { right: 2, then: Then::Load("everything"), ..PLANTS },
    Step { example: "cancer", right: 2, hidden: [&[Precision, Recall], &[]], ..PLANTS },
    Step { example: "passwords", metric: Precision, right: 1, then: Then::SetTrueNegatives(3000.0), ..PLANTS },
    Step { example: "colours", task: Task::PickClass, right: 2, ..PLANTS },
];

const CANCER: Step = Step { example: "cancer", cards: &[Recall, Accuracy], hidden: [&[Recall], &[]], ..PLANTS };
static AVERAGES: [Step; 3] = [
    Step {
        example: "everything",
        cards: &[Precision, Recall, F1],
        metric: F1,
        right: 1,
        hidden: [&[F1], &[]],
        ..PLANTS
    },
    Step { average: Some(Averaging::Macro), right: 1, ..CANCER },
    Step { average: Some(Averaging::Weighted), right: 2, ..CANCER },
];

const AGREEMENT: Step = Step { cards: &[Accuracy, Kappa], metric: Kappa, hidden: [&[Kappa], &[]], ..PLANTS };
static KAPPA: [Step; 3] = [
    Step { example: "screening", right: 2, ..AGREEMENT },
    Step { right: 1, ..AGREEMENT },
    Step { example: "everything", ..AGREEMENT },
];

const SCORES: Step = Step { view: Some(View::Threshold), ..PLANTS };
static ROC: [Step; 3] = [Step { right: 1, ..SCORES }, Step { right: 2, ..SCORES }, Step { right: 1, ..SCORES }];

const SCREENING: Step = Step { example: "screening", ..PLANTS };
const RARER: Step = Step { view: Some(View::WhatIf), ..SCREENING };
static RARE: [Step; 3] = [
    Step { metric: Precision, hidden: [&[Precision], &[]], ..SCREENING },
    RARER,
    Step { cards: &[Accuracy, Balanced], metric: Balanced, right: 1, hidden: [&[Balanced], &[]], ..SCREENING },
];

static CLASS: [Step; 5] = [
    Step { task: Task::Discuss, ..PLANTS },
    Step { task: Task::Discuss, view: Some(View::Maps), ..PLANTS },
    Step { task: Task::Discuss, ..CANCER },
    Step { task: Task::Discuss, ..SCORES },
    Step { task: Task::Discuss, ..RARER },
];

pub(crate) fn steps(chapter: Chapter) -> &'static [Step] {
    match chapter {
        Chapter::Basics => &BASICS,
        Chapter::Averages => &AVERAGES,
        Chapter::Kappa => &KAPPA,
        Chapter::Roc => &ROC,
        Chapter::Rare => &RARE,
        Chapter::Class => &CLASS,
    }
}
