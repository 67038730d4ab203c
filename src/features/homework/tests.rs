use super::state::HomeworkAction;
use super::{keys, saved_work, scorm};
use crate::i18n::Message;
use crate::keys::Snapshot;
use crate::link;
use crate::model::settings::Parts;
use crate::questions::assignment::MAX_ANSWER_LENGTH;
use crate::questions::attempt::{AnswerAction, Attempt, Stage};
use crate::state::tests::*;
use crate::state::{Action, Page, Place, State};

impl State {
    pub(super) fn made(self, moves: impl IntoIterator<Item = AnswerAction>) -> Self {
        self.then(moves.into_iter().map(|step| Action::Homework(HomeworkAction::Make(step))))
    }

    fn attempt(&self) -> &Attempt {
        self.homework.attempt.as_ref().unwrap()
    }

    pub(super) fn rightly_answered(self) -> Self {
        let question =
            self.homework.versions(self.own()).unwrap().question(&self.homework.student, self.attempt().place).unwrap();
        self.made(
            question.right_answers().into_iter().enumerate().map(|(part, answer)| AnswerAction::Answer(part, answer)),
        )
    }

    fn as_students_get_it(&self) -> String {
        link::write_whole(&keys::for_students(self.snapshot(), Parts::PAGE))
    }
}

fn begun(keys: &str) -> State {
    link::open(&format!("view=homework&{keys}"))
        .then([HomeworkAction::Name("Ada".into()), HomeworkAction::Begin(None)].map(Action::Homework))
}

#[test]
fn a_name_gives_one_version_however_it_is_typed() {
    let versions = link::open("").versions().unwrap();
    assert_eq!(versions.of("Zoë  Ng 7"), versions.of(" zoe\u{308} NG ７"));
    assert_ne!(versions.of("Zoë Ng 7"), versions.of("Zoë Ng 8"));
    assert_ne!(versions.of("1"), link::open("draw=1").versions().unwrap().of("1"));
}

#[test]
fn a_checked_answer_stands_and_the_last_one_ends_the_homework() {
    let state = begun("questions=recall,f1")
        .made([AnswerAction::Answer(0, "1%".into()), AnswerAction::Check])
        .rightly_answered();
    let state = state.made([AnswerAction::Check, AnswerAction::Next]).rightly_answered();
    assert_eq!((state.result(), state.homework.can_rename()), (None, false));
    assert_eq!(state.made([AnswerAction::Check]).result(), Some([3, 4]));
}

#[test]
fn with_feedback_at_the_end_nothing_is_marked_before_it_is_handed_in() {
    let state = begun("questions=recall,f1&feedback=end").made([
        AnswerAction::Answer(0, "lots".into()),
        AnswerAction::Check,
        AnswerAction::Close,
        AnswerAction::Next,
    ]);
    assert_eq!((state.attempt().place, state.attempt().reply(0).stage), (0, Stage::Queried));
    let state = state.rightly_answered().made([AnswerAction::Next, AnswerAction::Next]);
    assert!(scorm::standing(&state.homework, &state).iter().all(|(name, _)| !name.contains("score")));
    assert_eq!((state.result(), state.made([AnswerAction::HandIn]).result()), (None, Some([1, 4])));
}

#[test]
fn a_reload_resumes_and_another_assignment_does_not() {
    let state = begun("questions=recall,f1").rightly_answered().made([
        AnswerAction::Check,
        AnswerAction::Next,
        AnswerAction::Answer(1, "2/".into()),
    ]);
    assert_eq!(state.reloaded().homework, state.homework);
    let opened = |keys| {
        let other = link::open(&format!("view=homework&questions={keys}"));
        state.clone().then([Action::Open(other.snapshot())]).homework.attempt.is_some()
    };
    assert_eq!(["recall,f1&theme=dark", "recall,f1&heading=New", "npv"].map(opened), [true, false, false]);
}

#[test]
fn the_assignment_outlasts_a_paste_and_an_undo() {
    let pasted = link::open("").pasted(Place::Page, "1 2\n3 4");
    let set = pasted
        .then([Action::Homework(HomeworkAction::Assign(link::open("questions=npv:3").homework.assignment.clone()))]);
    assert_eq!(set.then([Action::Undo, Action::New(3)]).by_link().homework.assignment.list(), "npv:3");
}

#[test]
fn students_get_the_teachers_matrix_only_with_a_question_on_it() {
    let teacher = |list: &str| {
        link::open(&format!(
            "class=a&class=b&counts=5,2;3,9&title=Secret&story=Why&view=assign&heading=W3&questions={list}"
        ))
    };
    assert_eq!(
        teacher("f1").as_students_get_it(),
        "example=plants&view=homework&lang=en&generator=2&questions=f1&heading=W3"
    );
    for teacher in ["f1", "f1,own"].map(teacher) {
        let link = teacher.as_students_get_it();
        assert!(!link.contains("Secret"));
        assert_eq!(link::open(&link).versions(), teacher.homework.versions(teacher.own()));
        let snapshot = reopened(&format!("https://example.org/#{link}"), &link::open("view=assign")).unwrap();
        assert_eq!(State::new(snapshot, None).versions(), teacher.homework.versions(teacher.own()));
    }
    assert!(reopened("https://example.org/#counts=1,2;3,4", &own()).is_err());
}

#[test]
fn an_assignment_that_cannot_be_set_whole_says_why() {
    let with_caveat = "questions=own&counts=1,2;3,0&caveats=background";
    let eleven = format!("own={}", ["recall:0:1,2;3,4::a;b:"; 11].join("|"));
    for keys in ["questions=recall:21", "questions=speed", "questions=bottom", "generator=3", with_caveat, &eleven] {
        let state = link::open(&format!("view=homework&{keys}"));
        assert!(state.alert.is_some() && state.homework.versions(state.own()).is_err(), "{keys}");
    }
    for keys in ["questions=", "questions=own&counts=7"] {
        assert!(link::open(keys).versions().is_err(), "{keys}");
    }
}

#[test]
fn the_longest_work_fits_what_scorm_keeps_and_comes_back() {
    for kind in ["macro", "labels"] {
        let keys = format!("questions={kind}:20,own&feedback=end&cards=precision,recall,accuracy,f1,specificity,npv");
        let versions = link::open(&keys).versions().unwrap();
        // Some are right and some wrong, and each is worked out at length.
        let long = |place: usize| {
            let question = versions.question("Ada", place).unwrap();
            let answer = |(part, asked): (usize, &crate::questions::Part)| {
                let value = asked.number().unwrap().value + (part % 2 * 77) as f64;
                AnswerAction::Answer(part, format!("{}{value}/1", "0+".repeat(MAX_ANSWER_LENGTH / 2 - 20)))
            };
            question.parts.iter().enumerate().map(answer).chain([AnswerAction::GoTo(place + 1)]).collect::<Vec<_>>()
        };
        let state = begun(&keys).made((0..21).flat_map(long)).made([AnswerAction::HandIn]);
        let (_, kept) =
            scorm::standing(&state.homework, &state).into_iter().find(|(name, _)| name == "cmi.suspend_data").unwrap();
        assert!(kept.chars().count() <= 4096 && state.result().unwrap()[0] > 40);
        let resumed = |keys: &str| {
            let mut state = link::open(&format!("view=homework&{keys}"));

            scorm::enrol(&mut state.homework, "Ada".into(), &kept);
            state.result()
        };
        assert_eq!((resumed(&keys), resumed(&keys.replace(",npv", ""))), (state.result(), None));
    }
}

#[test]
fn answers_go_with_the_numbers_that_they_were_given_for() {
    let after = |change: Action| begun("questions=own").then([change]).homework.attempt.is_some();
    let assigned = |keys: &str| Action::Homework(HomeworkAction::Assign(link::open(keys).homework.assignment.clone()));
    assert!(!after(assigned("questions=own&draw=5")) && !after(assigned("questions=own&counts=1,2;3,4")));
    // The question keeps its own copy of the matrix.
    assert!(after(Action::Apply(first_cell(1.0))));
}

#[test]
fn own_questions_keep_their_words_and_their_cards_in_a_link() {
    let own =
        "kappa,error:0:8,2;1,9::a%253Bb;c%257Cd:50%2525%253A+why|cost:1:5,1,0;2,6,1;0,0,4:0,2,2;10,0,2;1,1,0:x;y;z:";
    let state = link::open(&link::open(&format!("view=assign&questions=&own={own}")).as_students_get_it());
    let [first, second] = &state.versions().unwrap().of("Ada")[..] else { panic!("{:?}", state.alert) };
    assert_eq!((first.text().as_str(), first.matrix.classes()), ("50%: why", &["a;b".to_owned(), "c|d".into()][..]));
    // 17 of 20 agree, and chance would give 10.
    assert_eq!(first.parts.iter().map(|part| first.key(part)).collect::<Vec<_>>(), ["0.700", "15.0%"]);
    assert_eq!(second.key(&second.parts[0]), (2 + 2 * 10 + 2).to_string());
}

#[test]
fn a_visit_to_the_teachers_screen_leaves_seeded_practice_as_it_was() {
    let state = link::open("view=practice&seed=1");
    assert_eq!(
        state.clone().then([Action::TurnTo(Page::Assign)]).by_link().practice.question(0, state.localizer()),
        state.practice.question(0, state.localizer())
    );
}

#[test]
fn an_answer_that_is_too_long_is_refused_and_not_marked_as_it_was_cut() {
    let state = begun("questions=recall")
        .made([AnswerAction::Answer(0, "0+".repeat(MAX_ANSWER_LENGTH) + "1/2"), AnswerAction::Check]);
    assert_eq!(state.attempt().reply(0).stage, Stage::Queried);
}

#[test]
fn a_device_keeps_the_work_of_each_name_and_two_tabs_lose_none() {
    let first_tab = begun("questions=recall,npv").rightly_answered().made([AnswerAction::Check]);
    let second_tab = begun("questions=recall,npv")
        .made([AnswerAction::Answer(0, "1%".into()), AnswerAction::Next])
        .rightly_answered()
        .made([AnswerAction::Check]);
    assert_eq!(with_work("", &begun("")), None);
    let saved = with_work(&with_work("Bo=1", &first_tab).unwrap(), &second_tab).unwrap();
    assert_eq!(
        (saved_work::names(&saved), saved_work::without(" ADA", &saved)),
        (vec!["Ada".into(), "Bo".into()], "Bo=1".into())
    );
    let again = link::open("view=homework&questions=recall,npv");
    let kept = saved_work::work_of(" ADA", &saved, &again.homework);
    assert_eq!(
        again.then([HomeworkAction::Name("ada".into()), HomeworkAction::Begin(kept)].map(Action::Homework)).result(),
        Some([2, 2])
    );
}

#[test]
fn stored_work_still_opens() {
    let stored: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/stored/saved-work-v1.json")).unwrap();
    let [link, key, saved] = ["link", "key", "saved"].map(|name| stored[name].as_str().unwrap());
    let state = link::open(link);
    assert_eq!(saved_work::key(&state.homework), key);
    let kept = saved_work::work_of("Zoë Ng", saved, &state.homework);
    assert_eq!(
        state.then([HomeworkAction::Name("Zoë Ng".into()), HomeworkAction::Begin(kept)].map(Action::Homework)).result(),
        Some([1, 2])
    );
}

fn reopened(text: &str, own: &State) -> Result<Snapshot, Message> {
    let opened = link::open(&keys::link_in(text));
    keys::reopened(opened.snapshot(), opened.alert.clone(), own)
}

fn with_work(saved: &str, state: &State) -> Option<String> {
    saved_work::with_work(saved, &state.homework, state)
}
