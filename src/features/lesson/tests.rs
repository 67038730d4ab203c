use super::state::{Lesson, LessonAction};
use super::steps::{Task, steps};
use super::words::{outline, words};
use crate::document::{Document, Edit};
use crate::i18n::choice::Choice;
use crate::metrics::Statistic;
use crate::model::matrix::tests::lettered;
use crate::model::settings::{Chapter, Metric, Settings, Side};
use crate::state::tests::state_of;
use crate::state::{Action, State};

fn own_state() -> State {
    let mut state = state_of(Document::new(lettered([[1, 2], [3, 4]]), 1), Settings::default());
    state.reduce(Action::Apply(Edit::SwapAxes)).unwrap();
    state
}

#[test]
fn leaving_restores_the_matrix_and_its_undo_steps() {
    let mut state = own_state();
    for action in [
        Action::Lesson(LessonAction::GoToStep(4)),
        Action::Lesson(LessonAction::Reply(2)),
        Action::Apply(Edit::Clear),
        Action::Lesson(LessonAction::GoToStep(5)),
    ] {
        state.reduce(action).unwrap();
        assert_eq!(state.own().document(), own_state().document());
    }
    state.reduce(Action::Lesson(LessonAction::Leave)).unwrap();
    assert_eq!(state.document(), own_state().document());
    state.reduce(Action::Undo).unwrap();
    assert_eq!((state.matrix(), state.can_undo()), (&lettered([[1, 2], [3, 4]]), false));
}

#[test]
fn an_answer_speaks_of_an_outline_only_while_it_is_shown() {
    let mut state = own_state();
    let choose = |state: &mut State, metric| state.reduce(Action::Configure(Settings { metric, ..state.settings }));
    state.reduce(Action::Lesson(LessonAction::GoToStep(2))).unwrap();
    choose(&mut state, Metric::Recall).unwrap();
    state.reduce(Action::Lesson(LessonAction::Reply(2))).unwrap();
    assert_eq!(state.settings.metric, Metric::Precision);
    let said = |state: &State| {
        state
            .tr(outline(state.lesson.as_ref().and_then(Lesson::outline_of_answer).unwrap(), state.settings.side)
                .unwrap())
    };
    assert!(said(&state).contains("column that is now outlined in orange"));
    state.reduce(Action::Configure(Settings { side: Side::Predicted, ..state.settings })).unwrap();
    assert!(said(&state).contains("row that is now outlined in orange"));
    choose(&mut state, Metric::Recall).unwrap();
    assert_eq!(state.lesson.as_ref().and_then(Lesson::outline_of_answer), None);
}

#[test]
fn each_step_has_one_right_reply() {
    for &chapter in Chapter::ALL {
        assert_eq!(steps(chapter).len(), words(chapter).len());
        for (step, words) in steps(chapter).iter().zip(words(chapter)).filter(|(step, _)| step.task != Task::Discuss) {
            let right: Vec<usize> =
                (0..words.replies.len()).filter(|&reply| words.replies[reply].1.is_none()).collect();
            assert_eq!(right, [step.right], "{chapter:?}");
        }
    }
}

#[test]
fn the_later_chapters_hide_a_value_and_then_quote_it() {
    for chapter in [Chapter::Averages, Chapter::Kappa, Chapter::Rare] {
        let with_cards =
            steps(chapter).iter().zip(words(chapter)).enumerate().filter(|(_, (step, _))| step.view.is_none());
        for (position, (step, words)) in with_cards {
            let asked = own_state()
                .then([LessonAction::OpenChapter(chapter), LessonAction::GoToStep(position)].map(Action::Lesson));
            let answered = asked.clone().then([Action::Lesson(LessonAction::Reply(step.right))]);
            let shown = answered.with_results(|scope| scope.text(step.metric.statistic()));
            assert!(asked.hides(step.metric) && !answered.hides(step.metric));
            assert!(answered.tr(words.answer).contains(&shown), "{chapter:?} {position}: {shown}");
            assert_eq!(answered.by_link().settings.chapter, chapter);
        }
    }
}

#[test]
fn each_answer_of_the_first_chapter_quotes_the_screen() {
    let quoted = [
        None,
        Some(Statistic::Recall),
        Some(Statistic::Precision),
        Some(Statistic::Accuracy),
        Some(Statistic::Precision),
        Some(Statistic::Baseline),
        Some(Statistic::Accuracy),
        Some(Statistic::Accuracy),
    ];
    for (position, (step, statistic)) in steps(Chapter::Basics).iter().zip(quoted).enumerate() {
        let mut state = own_state();
        state.reduce(Action::Lesson(LessonAction::GoToStep(position))).unwrap();
        state.reduce(Action::Lesson(LessonAction::Reply((step.right + 1) % 3))).unwrap();
        assert_eq!((state.hides(step.metric), state.is_editable()), (!step.hidden[0].is_empty(), false));
        state.reduce(Action::Lesson(LessonAction::Reply(step.right))).unwrap();
        assert_eq!(state.hides(step.metric), statistic.is_none());
        let shown = statistic.map(|statistic| state.with_positive(|target| target.text(statistic)));
        assert!(
            shown.as_ref().is_none_or(|shown| state.tr(words(Chapter::Basics)[position].answer).contains(shown)),
            "{position}: {shown:?}"
        );
    }
}

#[test]
fn leaving_puts_the_cursor_back() {
    let state = own_state().at(2, 2);
    let visit = [LessonAction::GoToStep(0), LessonAction::GoToStep(1), LessonAction::Leave].map(Action::Lesson);
    assert_eq!(state.clone().then(visit).selection, state.selection);
}
