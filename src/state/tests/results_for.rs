//! Which class or average the cards are for.

use super::*;
use crate::features::quiz::state::QuizAction;
use crate::i18n::choice::Choice;
use crate::link::element::HostInput;
use crate::metrics::{Line, Statistic};
use crate::model::settings::{Averaging, Cards, Metric, View};
use crate::questions::answer::Mark;

const THREE: &str = "class=a&class=b&class=c&counts=20,0,0;2,7,1;5,2,3";

fn recall(state: &State) -> String {
    state.with_results(|scope| scope.text(Statistic::Recall))
}

#[test]
fn three_classes_open_on_macro_unless_one_is_named() {
    for (keys, expected) in
        [("", "66.7%"), ("&positive=b", "70.0%"), ("&quiz", "100%"), ("&positive=b&average=weighted", "75.0%")]
    {
        let state = link::open(&format!("{THREE}{keys}"));
        assert_eq!([recall(&state), recall(&state.by_link())], [expected; 2], "{keys}");
    }
    assert_eq!(link::open("example=colours").settings.average, None);
    let pasted = link::open("").pasted(Place::Page, "20 0 0\n2 7 1\n5 2 3");
    assert_eq!(recall(&pasted), "66.7%");
    assert_eq!(recall(&pasted.clone().then([Action::ChoosePositive(0)]).by_link()), "100%");
    assert_eq!(pasted.pasted(Place::Page, "8 2\n1 9").settings.average, None);
}

#[test]
fn an_element_follows_its_attributes_in_any_order() {
    let mut input = HostInput::default();
    input.text = "20 0 0\n2 7 1\n5 2 3".into();
    let mut state = input.open().unwrap();
    for (key, value, expected) in [
        ("positive", Some("Class 1"), "70.0%"),
        ("average", Some("micro"), "75.0%"),
        ("positive", Some("Class 2"), "75.0%"),
        ("average", None, "30.0%"),
        ("positive", None, "66.7%"),
    ] {
        input.set_attribute(key, value.map(String::from));
        state.reduce(input.follow(key, &state).unwrap()).unwrap();
        assert_eq!(recall(&state), expected, "{key} {value:?}");
    }
}

#[test]
fn a_value_in_a_table_is_explained_until_a_card_is_chosen() {
    let state = link::open(THREE).then([Action::Explain(Statistic::LrPositive, Line::Class(2))]);
    assert_eq!((state.explained(), state.positive(), state.settings.average), (Statistic::LrPositive, 2, None));
    let state = state.then([Action::Explain(Statistic::Precision, Line::Average(Averaging::Micro))]);
    assert_eq!((state.explained(), state.settings.average), (Statistic::Precision, Some(Averaging::Micro)));
}

#[test]
fn a_quiz_marks_every_card() {
    let worse_than_chance = "counts=2,8;6,4&positive=Class+0&costs=-1,5;2,0";
    for (link, metric, right, wrong, diagnosis) in [
        (format!("{THREE}&average=macro"), Metric::Recall, "(100+70+30)/3", "75%", "weighted average"),
        (THREE.into(), Metric::Error, "10/40", "75%", "share that is right"),
        (THREE.into(), Metric::Fpr, "35%", "7/27", "FP + TN"),
        (THREE.into(), Metric::Iou, "20/27", "85.1%", "That is F1"),
        (THREE.into(), Metric::Balanced, "0.667", "0.75", "plain accuracy"),
        (THREE.into(), Metric::Kappa, "0.57", "0.419", "chance agreement"),
        (worse_than_chance.into(), Metric::Kappa, "(0.3-0.5)/(1-0.5)", "-0.2", "only the numerator"),
        (worse_than_chance.into(), Metric::Mcc, "−0.41", "0.408", "sign"),
        (worse_than_chance.into(), Metric::Cost, "$50", "44", "swapped"),
    ] {
        let mark = |answer: &str| {
            let actions = [QuizAction::Type(answer.into()), QuizAction::Check].map(|it| Action::Quiz(metric, it));
            let state = link::open(&format!("{link}&quiz&cards={}", metric.key())).then(actions);
            state.quiz.mark_of(metric, state.own()).unwrap()
        };
        assert_eq!(mark(right), Mark::Right, "{metric:?}");
        assert!(matches!(mark(wrong), Mark::Wrong(said) if said.contains(diagnosis)), "{metric:?}: {:?}", mark(wrong));
    }
}

#[test]
fn maps_is_a_tab_only_where_it_is_called_for() {
    let has_maps =
        |state: State| state.configured(|settings| settings.view = View::Charts).tabs().contains(&View::Maps);
    let links = ["", &format!("{THREE}&vocabulary=map"), &format!("{THREE}&view=maps"), THREE];
    assert_eq!(links.map(|link| has_maps(link::open(link))), [true, true, true, false]);
    assert!(!has_maps(link::open("").pasted(Place::Page, "8 2\n1 9")));
}

#[test]
fn the_map_vocabulary_brings_its_cards_but_not_into_a_quiz() {
    let cards = |keys: &str| link::open(&format!("{THREE}&vocabulary=map{keys}")).by_link().settings.cards;
    assert_eq!(["", "&quiz", "&cards=precision,recall,accuracy"].map(cards), [Cards::MAP, Cards::USUAL, Cards::USUAL]);
}
