use super::collecting::{Collection, MAX_CODES, Status};
use super::state::HomeworkAction;
use crate::i18n::Language;
use crate::link;
use crate::questions::Random;
use crate::questions::attempt::AnswerAction;
use crate::questions::code::HandedIn;
use crate::state::{Action, State};

const HOMEWORK: &str = "view=homework&questions=precision,f1,kappa&feedback=end";

/// The student gives `first` as the answer to the first question, or else the right one. All the rest is right.
fn handed_in(keys: &str, name: &str, first: Option<&str>) -> State {
    let begun =
        link::open(keys).then([HomeworkAction::Name(name.into()), HomeworkAction::Begin(None)].map(Action::Homework));
    let state = begun.rightly_answered().made(first.map(|answer| AnswerAction::Answer(0, answer.into())));
    let state = (0..2).fold(state, |state, _| state.made([AnswerAction::Next]).rightly_answered());
    state.made([AnswerAction::Next, AnswerAction::HandIn])
}

fn code(name: &str, first: Option<&str>) -> String {
    let state = handed_in(HOMEWORK, name, first);
    state.homework.code(&state).unwrap()
}

fn collected(keys: &str, text: &str) -> Collection {
    let teacher = link::open(keys);
    Collection::new(text, &teacher.versions().unwrap(), teacher.homework.id() as u32).unwrap()
}

fn statuses(text: &str) -> Vec<Status> {
    collected(HOMEWORK, text).entries.iter().map(|entry| entry.status).collect()
}

#[test]
fn any_name_and_any_answers_come_back_from_a_code() {
    let mut random = Random::from_text("codes");
    let signs: Vec<char> = "0123456789.%/,+( )é分😀".chars().collect();
    for _ in 0..300 {
        let mut text =
            |most: usize| (0..random.below(most)).map(|_| signs[random.below(signs.len())]).collect::<String>();
        let work = HandedIn { assignment: 77, name: text(101), answers: vec![vec![text(9), text(9)], vec![text(30)]] };
        assert_eq!(HandedIn::from_code(&work.code()[4..]), Some(work));
    }
    let longest = HandedIn { assignment: 1, name: "😀".repeat(100), answers: vec![vec!["1".into()]] };
    assert_eq!(HandedIn::from_code(&longest.code()[4..]), Some(longest));
}

#[test]
fn every_slip_of_one_letter_is_noticed() {
    let code = code("Ada", None);
    for place in 4..code.len() {
        let other = if code[place..].starts_with('X') { "Y" } else { "X" };
        for typed in [other, ""] {
            assert_eq!(statuses(&[&code[..place], typed, &code[place + 1..]].concat()), [Status::Damaged], "{place}");
        }
    }
}

#[test]
fn a_code_is_found_however_it_was_passed_on() {
    let code = code("Ada", None);
    let (start, end) = code.split_at(30);
    for text in [
        format!("Dear Dr Ng,\nmy code is {code}. Thanks"),
        format!("2026-01-05,\"{code}\",yes"),
        format!("> {start}\r\n> {end}\r\n> Ada"),
        format!("{start}=\n{end}"),
        code.to_lowercase(),
        code.replace('O', "0"),
        code.replace('-', "–"),
        code[4..].to_owned(),
    ] {
        let Collection { entries, .. } = collected(HOMEWORK, &text);
        assert_eq!(entries.iter().map(|it| it.marks.clone()).collect::<Vec<_>>(), [[1, 3, 3]], "{text}");
    }
}

#[test]
fn codes_that_do_not_count_are_listed_with_the_reason() {
    let (ada, other) = (code("Ada", Some("1%")), handed_in(&format!("{HOMEWORK}&draw=2"), "Bo", None));
    let lines = [&ada, &ada, &code(" ADA ", None), &other.homework.code(&other).unwrap(), &ada[..40], "UC2-ABCD"];
    assert_eq!(
        statuses(&lines.join("\n")),
        [
            Status::Counted,
            Status::Repeat { line: 1, is_same: true },
            Status::Repeat { line: 1, is_same: false },
            Status::OtherAssignment,
            Status::Damaged,
            Status::LaterVersion
        ]
    );
    let teacher = link::open(HOMEWORK);
    assert!(Collection::new(&"UC1-A, ".repeat(MAX_CODES + 1), &teacher.versions().unwrap(), 0).is_err());
}

#[test]
fn the_teacher_gets_the_marks_that_the_student_saw_in_any_language() {
    crate::i18n::tests::install(Language::from_tag("de"), include_str!("../../../locales/de.ftl"));
    let question = link::open(HOMEWORK).versions().unwrap().question("Zoë", 0).unwrap();
    let cells = question.matrix.outcomes(question.positive);
    let in_german = format!("{} von {}", cells.tp, cells.tp + cells.fp);
    for (answer, score) in [(in_german.as_str(), 7), ("1 %", 6)] {
        let student = handed_in(&format!("{HOMEWORK}&lang=de"), "Zoë", Some(answer));
        let Collection { entries, .. } = collected(HOMEWORK, &student.homework.code(&student).unwrap());
        assert_eq!((student.result(), entries[0].marks.iter().sum()), (Some([score, 7]), score));
    }
}

#[test]
fn one_mistake_on_different_numbers_is_counted_as_one() {
    let versions = link::open(HOMEWORK).versions().unwrap();
    let with_recall = |student: usize| {
        let question = versions.question(&student.to_string(), 0).unwrap();
        let cells = question.matrix.outcomes(question.positive);
        code(&student.to_string(), Some(&format!("{}/{}", cells.tp, cells.tp + cells.fn_)))
    };
    let codes: Vec<String> = (0..12).map(with_recall).chain([code("Ada", None), code("Bo", Some("1%"))]).collect();
    let [mistake] = &collected(HOMEWORK, &codes.join("\n")).mistakes[..] else { panic!() };
    assert!(mistake.students == 12 && mistake.diagnosis.starts_with("That is recall"), "{}", mistake.diagnosis);
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text_in_the_csv() {
    let text = format!("@form,{}\nUC1-AAAA", code("=SUM(A1), \"x\"", Some("1%")));
    let csv = collected(HOMEWORK, &text).csv(link::open("").localizer());
    let rows: Vec<&str> = csv.lines().collect();
    assert_eq!(rows[1], "\"'=SUM(A1), \"\"x\"\"\",6,7,0,3,3,1,'@form,");
    assert!(rows[2].starts_with(",,,,,,2,,This code is damaged"), "{csv}");
}

#[test]
fn stored_codes_get_the_same_marks() {
    let (link, samples) = include_str!("../../../tests/stored/codes-v1.txt").split_once('\n').unwrap();
    let Collection { entries, .. } = collected(link, samples);
    assert_eq!(entries.len(), samples.lines().count());
    for entry in entries {
        let marks: Vec<String> = entry.marks.iter().map(usize::to_string).collect();
        assert_eq!(format!("{}: {}", entry.work.unwrap().name, marks.join(" ")), entry.context);
    }
}
