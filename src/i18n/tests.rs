use std::fs;

use super::choice::Choice;
use super::marks;
use super::*;
use crate::link;
use crate::model::settings::Settings;
use crate::state::Action;

#[path = "../../build/compile.rs"]
pub(super) mod compile;

pub(super) const ENGLISH: &str = include_str!("../../locales/en.ftl");

fn compiled(source: &str) -> Result<Vec<String>, String> {
    compile::translation(source, &compile::english(ENGLISH)?.0)
}

/// Polish plurals and decimal commas stand in for a browser's. Each test has its own thread, and so its own language.
pub(crate) fn install(language: Language, source: &str) {
    let plural = |_: &str, digits: &str| {
        match digits.parse::<u64>() {
            Ok(1) => "one",
            Ok(count) if (2..5).contains(&(count % 10)) && count / 10 % 10 != 1 => "few",
            Ok(_) => "many",
            Err(_) => "other",
        }
        .to_owned()
    };
    let rules = LocaleRules { number: |_, english| english.replace(',', " ").replace('.', ","), plural };
    language.install(compiled(source).unwrap().join(&marks::BETWEEN_MESSAGES.to_string()), rules);
}

fn installed(source: &str) -> Language {
    let language = Language::from_tag("fr-XA");
    install(language, source);
    language
}

fn localizer(source: &str) -> Localizer {
    Localizer::new(installed(source), Vocabulary::default())
}

#[test]
fn words_follow_the_vocabulary_and_a_name_stays_text() {
    let said =
        |&vocabulary| Localizer::new(Language::default(), vocabulary).tr_for_class("{ $x }\u{1}a", message!(recall_of));
    let expected = ["Recall", "Producer’s accuracy", "Sensitivity"].map(|name| format!("{name} of {{ $x }}\u{1}a"));
    assert_eq!(Vocabulary::ALL.iter().map(said).collect::<Vec<_>>(), expected);
}

#[test]
fn a_name_that_is_a_number_is_called_a_class() {
    assert_eq!(["3", "cat", "inf"].map(|name| Localizer::default().mention(name)), ["class 3", "cat", "inf"]);
    assert_eq!(Localizer::default().tr_for_class("3", message!(mostly_missed)), "Class 3 is mostly missed.");
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let localizer = localizer(
        "classes = { $size ->\n [0] brak\n [one] jedna\n *[other] { $size } x\n [few] { $size } klasy\n [many] { $size } klas\n}",
    );
    let said = [0.0, 1.0, 22.0, 12.0, 1.5, 1234.0].map(|size| tr!(localizer, classes, size));
    assert_eq!(said, ["brak", "jedna", "22 klasy", "12 klas", "1,5 x", "1 234 klasy"]);
    assert_eq!(
        [1.0, 1.0001, 1.5].map(|size| message!(classes, size).to_string()),
        ["1 class", "1 class", "1.5 classes"]
    );
}

#[test]
fn a_translator_words_each_vocabulary_apart_and_may_decline_terms() {
    let source = "-test = { $case ->\n [dative] dem Test\n *[other] der Test\n}\n\
        beats-guessing = { $vocabulary ->\n [medical] Mit { -test(case: \"dative\") }\n *[ml] { -test }\n}";
    let said =
        [Vocabulary::Medical, Vocabulary::Map].map(|it| tr!(Localizer::new(installed(source), it), beats_guessing));
    assert_eq!(said, ["Mit dem Test", "der Test"]);
}

#[test]
fn a_missing_message_is_wholly_english_but_for_its_numbers() {
    let localizer = localizer("Accuracy = Genauigkeit\nshare = { Accuracy } { Recall }");
    assert_eq!(tr!(localizer, beats_guessing), "Accuracy beats guessing.");
    assert_eq!(tr!(localizer, classes, size = 2.5), "2,5 classes");
    assert_eq!(tr!(localizer, share), "Genauigkeit Recall");
}

#[test]
fn a_slip_in_a_translation_is_named() {
    for (source, cause) in [
        ("udno = Zurück", "udno: English has no such"),
        ("classes = { $count } Klassen", "given no $count"),
        ("undo = { $class }", "given no $class"),
        ("undo = { recall-of }", "given no $class"),
        ("undo = { classes }", "given no $size"),
        ("undo = { recal }", "no message recal"),
        ("undo = { redo }\nredo = { undo }", "circle"),
        ("undo = { $vocabulary ->\n [medicine] a\n *[ml] b\n}", "never [medicine]"),
        ("classes = { $size ->\n [uno] a\n *[other] b\n}", "never [uno]"),
        ("-a = { $case ->\n [gen] b\n *[nom] c\n}\nundo = { -a(case: \"gne\") }", "no [gne]"),
        ("udno = a\nredo = { $x }", "no such message; redo: it is given no $x"),
        ("undo = a\nundo = b", "twice"),
        ("undo = a\nredo = { b", "line 2"),
        ("undo = { NUMBER(1) }", "only values"),
    ] {
        let error = compiled(source).unwrap_err();
        assert!(error.contains(cause), "{source}: {error}");
    }
}

/// The compiler sees to those that Rust uses.
#[test]
fn the_scripts_and_pages_use_just_the_messages_that_are_meant_for_them() {
    let files = |folder| fs::read_dir(format!("static/js/{folder}")).unwrap().map(|entry| entry.unwrap().path());
    let scripts = files("entries").chain(files("runtime"));
    let scripts: String = scripts.map(|path| fs::read_to_string(path).unwrap()).collect();
    let mut used: Vec<&str> = scripts.split("word(\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    let gaps = include_str!("../../index.html").split('{').skip(1).filter_map(|rest| rest.split('}').next());
    used.extend(gaps.filter(|gap| !["build", "early", "first-screen", "styles"].contains(gap)));
    let signatures = compile::english(ENGLISH).unwrap().0;
    let meant = signatures.iter().filter_map(|signature| signature.id.strip_prefix("glue-"));
    assert_eq!(std::collections::BTreeSet::from_iter(used), meant.collect());
}

#[test]
fn a_link_and_a_report_do_not_change_with_the_language() {
    let language = installed("class-yellow = Gelb\nclass-blue = Blau\nreason-empty = Leer");
    let state = link::open("example=colours&positive=Yellow&lang=fr-xa");
    assert_eq!((state.settings.language(), state.matrix().name(state.positive())), (language, "Gelb"));
    assert_eq!(link::write(&state.snapshot()).unwrap(), "example=colours&positive=Yellow&lang=fr-XA");
    let mut english = state.clone();
    english.reduce(Action::Configure(Settings { lang: None, ..state.settings })).unwrap();
    assert_eq!(english.matrix().classes(), ["Red", "Blue", "Yellow"]);
    assert_eq!(state.report(), english.report());
    let edited = |mut state: crate::state::State| {
        state.reduce(Action::Apply(crate::document::Edit::Count { actual: 0, predicted: 0, count: 1.0 })).unwrap();
        link::write(&state.snapshot()).unwrap()
    };
    assert_eq!(edited(state), edited(english) + "&lang=fr-XA");
    assert_eq!(link::open("counts=1,2;3&lang=fr-XA").settings.language(), language);
    let report = link::open("counts=0&lang=fr-XA").report();
    assert_eq!(report.overall.accuracy.reason.unwrap(), "The matrix is empty");
}

#[test]
fn a_reason_follows_a_language_that_arrives_after_it_was_first_given() {
    let state = link::open("counts=9,2;1,8&areas=0,5&lang=fr-XA");
    assert!(state.why_unweighted().unwrap().contains("10 samples are mapped"));
    installed("reason-zero-area = Keine Fläche");
    assert!(state.why_unweighted().unwrap().contains("Keine Fläche"));
}

#[test]
fn a_language_without_a_file_is_english_without_a_word() {
    let state = link::open("lang=tlh-Latn");
    assert_eq!((state.settings.language(), state.alert.clone()), (Language::default(), None));
}

#[test]
fn one_of_anything_is_singular() {
    let refusal = |text| crate::read(text).unwrap_err().message;
    assert_eq!(message!(not_square, size = 1.0).to_string(), "One class needs one row with one count.");
    assert!(refusal("[[1, 2, 3]]").starts_with("The counts have 1 row and 3 columns"));
    assert_eq!(crate::model::typed::area("-1").unwrap_err().message, "An area cannot be negative.");
}

#[test]
fn the_readers_notes_and_the_stories_follow_the_vocabulary() {
    let medical = Localizer::new(Language::default(), Vocabulary::Medical);
    let notes = crate::read("0.9 0.1\n0.2 0.8").unwrap().notes;
    let said: Vec<String> = notes.iter().map(|note| medical.tr(&note.said)).collect();
    assert!(said[1].contains("the true condition") && said[3].contains("They give sensitivity"), "{said:?}");
    assert!(tr!(medical, example_everything_story).contains("its sensitivity is perfect"));
}

#[test]
fn a_count_that_the_language_could_read_two_ways_is_refused() {
    let is_taken = |localizer| {
        ["1.250", "3+1,250", "0,125", "1,5"].map(|text| crate::model::typed::check_marks(text, localizer).is_ok())
    };
    assert_eq!([localizer(""), Localizer::default()].map(is_taken), [[false, false, true, true], [true; 4]]);
}

#[test]
fn a_mark_does_not_change_with_the_language() {
    use crate::features::homework::state::HomeworkAction;
    use crate::features::quiz::state::QuizAction;
    use crate::questions::attempt::AnswerAction;
    let lang = Some(installed("answer-links = von"));
    let mut state = link::open("view=homework&questions=own&cards=precision,recall&quiz");
    let answers =
        [AnswerAction::Answer(0, "16 von 18".into()), AnswerAction::Answer(1, "2,000/3".into()), AnswerAction::Check];
    let work = [HomeworkAction::Name("Ada".into()), HomeworkAction::Begin(None)]
        .into_iter()
        .chain(answers.map(HomeworkAction::Make));
    let quiz = [QuizAction::Type("16 von 18".into()), QuizAction::Check]
        .map(|ask| Action::Quiz(crate::model::settings::Metric::Precision, ask));
    state.reduce(Action::Configure(Settings { lang, ..state.settings })).unwrap();
    work.map(Action::Homework).for_each(|action| state.reduce(action).unwrap());
    assert_eq!(state.result(), Some([2, 2]));
    let mut asked = state.clone();
    quiz.into_iter().for_each(|action| asked.reduce(action).unwrap());
    for state in [&mut state, &mut asked] {
        state.reduce(Action::Configure(Settings { lang: None, ..state.settings })).unwrap();
    }
    assert_eq!(
        (state.result(), asked.quiz.mark_of(crate::model::settings::Metric::Precision, asked.own())),
        (Some([2, 2]), Some(crate::questions::answer::Mark::Right))
    );
}

#[test]
fn no_language_puts_quotation_marks_around_a_class_that_has_its_own() {
    for file in fs::read_dir("locales").unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        let has_own_marks = !source.contains("\nnamed-class = { $name }\n");
        let is_quoted = |line: &&str| {
            let before = line.to_lowercase().split_once("{ $class }").map(|(before, _)| before.trim_end().to_owned());
            before.is_some_and(|before| before.ends_with(['«', '„', '“']))
        };
        assert_eq!(source.lines().filter(|_| has_own_marks).find(is_quoted), None);
    }
}
