use super::*;
use crate::features::lesson::state::LessonAction;
use crate::features::practice::round::{ROUND, topics};
use crate::features::practice::state::{Mastery, PracticeAction};
use crate::features::quiz::state::QuizAction;
use crate::i18n::Localizer;
use crate::i18n::choice::Choice;
use crate::questions::Kind;
use crate::questions::answer::Mark;
use crate::questions::attempt::AnswerAction;
use crate::state::progress;

impl State {
    fn answered(self, metric: Metric, text: &str) -> Self {
        self.then([QuizAction::Type(text.into()), QuizAction::Check].map(|ask| Action::Quiz(metric, ask)))
    }

    pub(crate) fn reloaded(&self) -> Self {
        let mut opened = self.by_link();
        assert_eq!(progress::fingerprint(&opened), progress::fingerprint(self));
        progress::restore(&mut opened, &progress::write(self));
        opened
    }
}

/// On its second question, with a wrong answer to each.
fn practised() -> State {
    let wrong = |answer: &str| {
        [AnswerAction::Answer(0, answer.into()), AnswerAction::Check]
            .map(|it| Action::Practice(PracticeAction::Answer(it)))
    };
    link::open("view=practice&seed=1&topics=recall")
        .then(wrong("1%"))
        .then([Action::Practice(PracticeAction::Answer(AnswerAction::Next))])
        .then(wrong("0"))
}

#[test]
fn an_answer_may_be_a_sum() {
    let state = link::open("counts=16,8;1,38&positive=Class+0&quiz").answered(Metric::Precision, "16/(16+1)");
    assert_eq!(
        (state.quiz.mark_of(Metric::Precision, state.own()), state.hides(Metric::Precision)),
        (Some(Mark::Right), false)
    );
}

#[test]
fn a_verdict_goes_with_the_counts_that_it_was_about() {
    let state = link::open("quiz").answered(Metric::Precision, "16/18").answered(Metric::Recall, "1/2");
    let marks = |state: State| {
        [Metric::Precision, Metric::Recall].map(|metric| state.quiz.mark_of(metric, state.own()).is_some())
    };
    assert_eq!(marks(state.clone()), [true, true]);
    assert_eq!(marks(state.clone().edited([first_cell(1.0)])), [false, false]);
    assert_eq!(marks(state.then([Action::ChoosePositive(1)])), [true, true]);
}

#[test]
fn practice_keeps_its_place_and_counts_each_question_once() {
    let state = practised()
        .configured(|settings| settings.view = View::Maps)
        .then([Action::Practice(PracticeAction::Answer(AnswerAction::Check))]);
    let state = state.then([Action::Lesson(LessonAction::GoToStep(0)), Action::Lesson(LessonAction::Leave)]);
    assert_eq!((state.practice.attempt.place, state.practice.attempt.closed()), (1, 2));
}

#[test]
fn a_new_seed_starts_anew() {
    let state = practised().configured(|settings| settings.seed = Some(2));
    assert_eq!(state.practice, Practice::new(2, state.settings.topics));
}

#[test]
fn a_reload_keeps_the_answers_the_step_and_the_warnings() {
    assert_eq!(practised().reloaded().practice, practised().practice);
    let quiz = link::open("quiz").answered(Metric::Precision, "16/18").answered(Metric::Recall, "1/2");
    assert_eq!(quiz.reloaded().quiz.attempts, quiz.quiz.attempts);

    let lesson = own().then([Action::Lesson(LessonAction::GoToStep(4)), Action::Lesson(LessonAction::Reply(2))]);
    let again = lesson.reloaded();
    assert_eq!((again.lesson.as_ref().unwrap().position, again.document()), (4, lesson.document()));
    assert_eq!(again.then([Action::Lesson(LessonAction::Leave)]).document(), own().document());

    let warnings = |state: &State| {
        let notes = state.document().notes().into_iter().filter(|note| note.level == parse::Level::Warning);
        notes.filter(|note| !note.doubts_axes()).map(|note| note.message.clone()).collect::<Vec<_>>()
    };
    let warned = own().pasted(Place::Page, "actual,predicted\na,a\n,b\nb,b\na,b\nb,b");
    assert_eq!((warnings(&warned).len(), warnings(&warned.reloaded())), (1, warnings(&warned)));
}

#[test]
fn a_round_ends_with_what_was_mastered_and_what_was_not() {
    let mut state = link::open("view=practice&seed=3");
    for place in 0..ROUND {
        let question = state.practice.question(place, state.localizer()).unwrap();
        let answers = match question.kind {
            Kind::Accuracy => vec![format!("1-{}", question.parts[0].number().unwrap().value)],
            Kind::F1 => Vec::new(),
            _ => question.right_answers(),
        };
        let answers = answers.into_iter().enumerate().map(|(part, answer)| AnswerAction::Answer(part, answer));
        state = state.then(
            answers
                .chain([AnswerAction::Check, AnswerAction::Next])
                .map(|it| Action::Practice(PracticeAction::Answer(it))),
        );
    }
    let weak: Vec<_> = state
        .practice
        .mastery(state.localizer())
        .into_iter()
        .filter(|(_, standing)| *standing != Mastery::Mastered)
        .collect();
    assert_eq!(weak, [(Kind::Accuracy, Mastery::Shaky), (Kind::F1, Mastery::Skipped)]);
    assert_eq!(state.practice.right_count(state.localizer()), 8);

    let kinds = |state: &State| {
        (0..ROUND).map(|place| state.practice.question(place, state.localizer()).unwrap().kind).collect::<Vec<_>>()
    };
    let in_round = |number| crate::features::practice::round::Round { number, ..state.practice.round.clone() };
    let met: Vec<Kind> =
        (0..3 * ROUND).map(|place| in_round(place / ROUND).question(place % ROUND, state.localizer()).kind).collect();
    assert!(topics().iter().all(|kind| met.contains(kind)));
    let focused = state.then([Action::Practice(PracticeAction::StartRound(vec![Kind::F1]))]);
    assert_eq!((kinds(&focused), focused.reloaded().practice), (vec![Kind::F1; ROUND], focused.practice.clone()));
}

#[test]
fn practice_without_a_seed_is_shared_with_one() {
    let state = link::open("view=practice");
    assert_eq!(
        state.by_link().practice.question(4, state.by_link().localizer()),
        state.practice.question(4, state.localizer())
    );
    let [old, new] = ["&generator=1", ""].map(|key| link::open(&format!("view=practice&seed=9{key}")));
    assert_eq!(
        (old.alert.clone(), old.practice.question(4, old.localizer())),
        (None, new.practice.question(4, new.localizer()))
    );
    assert_ne!(new.practice.question(4, new.localizer()), state.practice.question(4, state.localizer()));
}

#[test]
fn a_quiz_scores_what_was_worked_out() {
    let state = link::open("quiz").answered(Metric::Precision, "16/18").answered(Metric::Recall, "2/3");
    assert_eq!(state.result(), None);
    assert_eq!(state.then([Action::Quiz(Metric::Accuracy, QuizAction::Reveal)]).result(), Some([2, 3]));
}

#[test]
fn a_topic_is_mastered_only_if_none_of_it_was_skipped_and_it_goes_into_the_link() {
    let recall = crate::questions::Kind::Recall;
    let state = link::open("view=practice").then([Action::Practice(PracticeAction::StartRound(vec![recall]))]);
    assert_eq!(state.by_link().practice.round.topics, [recall]);
    let right =
        AnswerAction::Answer(0, state.practice.question(0, state.localizer()).unwrap().right_answers().remove(0));
    let moves = [right, AnswerAction::Check].into_iter().chain(std::iter::repeat_n(AnswerAction::Next, 10));
    assert_eq!(
        state.then(moves.map(|it| Action::Practice(PracticeAction::Answer(it)))).practice.mastery(Localizer::default()),
        [(recall, Mastery::PartlySkipped)]
    );
}

#[test]
fn a_quiz_does_not_ask_for_what_cannot_be_known() {
    let state = link::open("counts=12,3;8,0&positive=Class+0&caveats=no-true-negatives&quiz");
    assert_eq!(state.answered(Metric::Precision, "12/20").answered(Metric::Recall, "12/15").result(), Some([2, 2]));
}

#[test]
fn the_codes_that_are_being_marked_outlast_a_reload() {
    let mut state = link::open("view=marks");
    state.controls.handout.marked_link = "https://example.org/#view=homework&seed=4".into();
    state.controls.handout.collected = "Ana, UC1-AAAA\nBo & Co, UC1-BBBB".into();
    assert_eq!(state.reloaded().controls.handout, state.controls.handout);
}

#[test]
fn a_quiz_marks_small_rates_and_calculations_as_homework_does() {
    let is_right = |counts: &str, metric: Metric, answer: &str| {
        let link = format!("counts={counts}&positive=Class+0&quiz&cards={}", metric.key());
        let state = link::open(&link).answered(metric, answer);
        state.quiz.mark_of(metric, state.own()) == Some(Mark::Right)
    };
    let precision = |answer: &str| is_right("9,1;991,9000", Metric::Precision, answer);
    assert_eq!(["0.9", "0.9%", "9/1000*100", "0", "0%"].map(precision), [true, true, true, false, false]);
    assert_eq!(["100*9/1000", "(9/1000)*(100)", "1"].map(precision), [true, true, false]);
    assert!(is_right("40,10;5,45", Metric::Kappa, "(85%-50%)/(100%-50%)"));
    assert!(is_right("40,10;5,45", Metric::Accuracy, "(40*100+45*100)/(100*100)"));
}
