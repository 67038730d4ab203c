//! Costs through edits, pastes, links and comparisons.

use super::*;
use crate::export::{self, Format};
use crate::metrics::Statistic;
use crate::metrics::comparison::Comparison;
use crate::model::settings::Metric;
use crate::state::CompareAction;

const PRICED: &str = "class=a&class=b&class=c&counts=20,0,0;2,7,1;5,2,3&costs=-1,4,4;10,0,2;10,3,0";

fn total(state: &State) -> String {
    state.with_results(|scope| scope.text(Statistic::TotalCost))
}

fn cost(actual: usize, predicted: usize) -> Field {
    Field::Cost { actual, predicted }
}

#[test]
fn costs_follow_their_classes() {
    let state = link::open(PRICED);
    assert_eq!((total(&state), state.settings.metric), ("58".into(), Metric::Cost));
    for (edit, expected) in [
        (Edit::Reorder(vec![2, 0, 1]), "58"),
        (rename(0, "z"), "58"),
        (Edit::InsertClass(0), "58"),
        (Edit::RemoveClass(0), "8"),
        // The parts agree in every cell: an error between them is now a right answer.
        (Edit::Merge(vec![vec!["b".into(), "c".into()]]), "50"),
        (Edit::Merge(vec![vec!["a".into(), "b".into()]]), "not known"),
        (Edit::SwapAxes, "15"),
    ] {
        let edited = state.clone().then([Action::Apply(edit.clone())]);
        assert_eq!([total(&edited), total(&edited.by_link())], [expected; 2], "{edit:?}");
        assert_eq!(total(&edited.then([Action::Undo])), "58");
    }
}

#[test]
fn a_class_without_costs_does_not_get_those_of_the_one_it_is_merged_into() {
    let edits = [
        Edit::InsertClass(3),
        Edit::Count { actual: 3, predicted: 1, count: 5.0 },
        Edit::Merge(vec![vec!["a".into(), "Class 3".into()]]),
    ];
    assert_eq!(total(&link::open(PRICED).then(edits.map(Action::Apply))), "not known");
}

#[test]
fn a_paste_keeps_the_costs_only_if_it_names_the_same_classes() {
    let reordered = link::open(PRICED).pasted(Place::Page, "actual\\predicted,C,b,a\nC,1,0,1\nb,0,1,0\na,0,0,1");
    assert_eq!(total(&reordered), "9");
    let unnamed = link::open(PRICED).pasted(Place::Page, "1 0 1\n0 1 0\n0 0 1");
    assert_eq!((total(&unnamed), unnamed.lost()), ("not known".into(), Some(DiscardedKind::Matrix)));
}

#[test]
fn a_bad_cost_changes_nothing() {
    let typed = link::open("counts=8,2;1,9").typing(Some(cost(0, 1)), "$5").then([Action::Leave]);
    assert_eq!(total(&typed), "11");
    for text in ["5o", "1e13", "-"] {
        let refused = typed.clone().typing(Some(cost(1, 0)), text).then([Action::Leave]);
        assert!(total(&refused) == "11" && refused.refusal(cost(1, 0)).is_some(), "{text}");
    }
}

#[test]
fn costs_travel_in_json_and_a_damaged_list_costs_only_itself() {
    let merged = link::open(PRICED).then([Action::Apply(Edit::Merge(vec![vec!["b".into(), "c".into()]]))]);
    let json = export::matrix(merged.matrix(), merged.document().extras(), Format::Json);
    assert_eq!(json, include_str!("../../../tests/stored/costs-v1.json"));
    assert_eq!(total(&link::open("").pasted(Place::Page, &json)), "50");
    let damaged = link::open("counts=1,2;3,4&costs=1,2,3");
    assert!(damaged.alert.is_some() && damaged.matrix().total() == 10.0);
}

#[test]
fn a_caveat_withholds_the_costs_that_it_spoils() {
    let shown = |keys: &str| {
        let state = link::open(&format!("class=Positive&class=Negative&counts=8,2;1,0&{keys}"));
        state.with_results(|scope| Statistic::COSTS.map(|it| scope.text(it)))
    };
    assert_eq!(shown("costs=0,5;1,0&caveats=no-true-negatives"), ["11", "not known"]);
    assert_eq!(shown("costs=0,5;1,-1&caveats=no-true-negatives"), ["not known", "not known"]);
    assert_eq!(shown("costs=0,5;1,0&caveats=imagined-total"), ["not known", "1"]);
    assert_eq!(shown("costs=0,5;1,0&caveats=cell-shares"), ["not known", "1"]);
    assert_eq!(shown("cost=3&cards=cost"), ["7", "0.636"]);
    assert_eq!(shown("cost=3&costs=0,5;1,0"), ["11", "1"]);
}

#[test]
fn compare_says_which_is_cheaper_even_if_it_is_less_accurate() {
    let kept = link::open("class=ill&class=well&counts=5,5;0,90&costs=0,20;1,0")
        .then([Action::Compare(CompareAction::KeepCopy)]);
    let state = kept.pasted(Place::Page, "actual\\predicted,well,ill\nwell,80,10\nill,1,9");
    let Some(Comparison::Pair(pair)) = state.document().comparison(state.settings.compared, state.settings.conventions)
    else {
        panic!()
    };
    let said = pair.cheaper(state.localizer()).unwrap().to_string();
    assert_eq!(said, "Current is cheaper than Kept 1. Total cost: 30 against 100. Cost per sample: 0.3 against 1.");
}

#[test]
fn a_square_with_a_negative_number_is_offered_as_costs() {
    let (state, text) = (link::open("counts=8,2;1,9"), "-1\t5\n2\t0");
    assert!(matches!(state.route(Place::Grid, text), Some(Route::Reader)));
    let import = state.import(Rc::new(text.into()), parse::read_as(text, Choices::default()), false);
    assert_eq!((import.panel, state.then(import.actions).cells()), (Some(Panel::Costs), vec![8.0, 2.0, 1.0, 9.0]));
}

#[test]
fn a_class_that_was_just_added_leaves_the_cheapest_answer_standing() {
    let matrix = crate::model::matrix::tests::lettered([[8, 2, 0], [1, 9, 0], [0, 0, 0]]);
    let costs = crate::model::costs::Costs::from_fn(3, &|actual, predicted| {
        [[0.0, 5.0], [1.0, 0.0]].get(actual)?.get(predicted).copied()
    });
    assert_eq!(costs.cheapest_answer(&matrix), Some((0, 10.0)));
}
