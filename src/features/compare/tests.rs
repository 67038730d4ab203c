use serde_json::{Value as Json, json};

use super::state::CompareAction;
use crate::document::{Edit, Set};
use crate::editor::{DiscardedKind, Effect};
use crate::export::{self, Format};
use crate::features::rows::listing::Listing;
use crate::features::threshold::state::ThresholdAction;
use crate::link;
use crate::metrics::comparison::{ComparedRate, Comparison, Labelled, Pair};
use crate::model::matrix::Matrix;
use crate::model::settings::{Compared, UndefinedAs, View};
use crate::parse::{self, Choices};
use crate::state::tests::*;
use crate::state::{Action, Place, State};

pub(crate) const TICKETS: &str = include_str!("../../../tests/rows/tickets.csv");
const LANGUAGE: Set = Set::Groups(2);

fn expected() -> Json {
    serde_json::from_str(include_str!("../../../tests/rows/expected.json")).unwrap()
}

pub(crate) fn opened(text: &str) -> State {
    link::open("").pasted(Place::Page, text)
}

impl State {
    pub(crate) fn comparing(self, set: Set, pair: Option<[usize; 2]>) -> Self {
        let set = self.document().sets().iter().position(|&it| it == set).unwrap();
        self.configured(|it| (it.compared, it.view) = (Compared { set, pair }, View::Compare))
    }

    pub(crate) fn pair(&self) -> Pair {
        let Some(Comparison::Pair(pair)) =
            self.document().comparison(self.settings.compared, self.settings.conventions)
        else {
            panic!("no pair")
        };
        *pair
    }

    fn labelled(&self) -> Labelled {
        let Some(Comparison::Labels(labels)) =
            self.document().comparison(self.settings.compared, self.settings.conventions)
        else {
            panic!("no labels")
        };
        labels
    }

    pub(crate) fn verdict(&self) -> String {
        let verdict = self.pair().verdict(0.95, self.localizer());
        [verdict.headline].iter().chain(&verdict.grounds).chain(&verdict.cautions).map(|it| self.tr(it) + " ").collect()
    }

    fn names(&self, set: Set) -> String {
        self.document().names(set).iter().map(|name| self.tr(name)).collect::<Vec<_>>().join(" ")
    }

    fn saved_rows(&self) -> String {
        Listing::new(self.document()).unwrap().csv(&self.document().rows_in(self.row_filter.cell(self.editor())))
    }
}

fn assert_is(matrix: &Matrix, wanted: &Json) {
    let counts: Vec<Vec<f64>> = serde_json::from_value(wanted["counts"].clone()).unwrap();
    assert_eq!((json!(matrix.classes()), matrix.counts()), (wanted["classes"].clone(), counts));
}

fn assert_differs_by(line: &ComparedRate, wanted: &Json) {
    let (low, high) = line.interval.unwrap();
    for (found, key) in [(line.difference.unwrap(), "value"), (low, "low"), (high, "high")] {
        assert!((found - wanted[key].as_f64().unwrap()).abs() < 1e-9, "{key}: {found}");
    }
}

#[test]
fn two_models_get_the_reference_test_and_intervals() {
    let (state, wanted) = (opened(TICKETS), &expected()["tickets"]);
    assert_eq!((state.settings.view, parse::read(TICKETS).unwrap_err().code), (View::Compare, "choose-columns"));
    assert_is(state.matrix(), &wanted["models"]["pred_small"]);
    assert_eq!(opened(&format!("\"Test set, second run\",,,,,\n,,,,,\n{TICKETS}")).cells(), state.cells());
    for class in [None, Some(0), Some(1), Some(2), Some(3)] {
        let wanted = class.map_or(&wanted["accuracy"], |class| &wanted["recall"][state.matrix().name(class)]);
        let line = state.pair().line(class, 0.95);
        let (only, p) = line.test.unwrap();
        assert_eq!(only.map(Some), ["onlyFirst", "onlySecond"].map(|key| wanted[key].as_f64()));
        assert!((p / wanted["p"].as_f64().unwrap() - 1.0).abs() < 1e-9, "{p}");
        assert_differs_by(&line, &wanted["difference"]);
    }
    assert!(state.verdict().starts_with("pred_large is more accurate than pred_small, by more than chance"));
    assert_is(
        state.then([Action::Compare(CompareAction::Select { set: Set::Models, member: Some(1) })]).matrix(),
        &wanted["models"]["pred_large"],
    );
}

#[test]
fn groups_are_independent_and_the_weakest_comes_first() {
    let (state, wanted) = (opened(TICKETS).comparing(LANGUAGE, None), &expected()["tickets"]);
    assert_differs_by(&state.pair().line(None, 0.95), &wanted["accuracy of pred_small, en less de"]);
    assert!(
        state.verdict().starts_with("The model is less accurate for de than for en")
            && state.verdict().contains("1 in 20")
    );
    for (group, name) in state.names(LANGUAGE).split(' ').enumerate() {
        let selected =
            state.clone().then([Action::Compare(CompareAction::Select { set: LANGUAGE, member: Some(group) })]);
        assert_is(selected.matrix(), &wanted["pred_small by language"][name]);
        let back =
            selected.by_link().then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: None })]);
        assert_eq!((back.cells(), back.verdict().replace(" (pred_small)", "")), (state.cells(), state.verdict()));
    }
}

#[test]
fn every_model_and_group_follows_a_merge_and_a_class_that_is_left_out() {
    let merge = Edit::Merge(vec![vec!["billing".into(), "refund".into()]]);
    for start in [opened(TICKETS), opened(TICKETS).by_link()] {
        let (merged, set) = (start.clone().edited([merge.clone()]), start.document().sets()[0]);
        assert_eq!(merged.pair().matrices[1].row(1), [5.0, 286.0, 10.0]);
        let without = merged
            .clone()
            .edited([Edit::RemoveClass(0)])
            .then([Action::Compare(CompareAction::Select { set, member: Some(1) })]);
        assert_eq!(without.cells(), [286.0, 10.0, 4.0, 116.0]);
        assert_eq!(merged.then([Action::Undo]).pair().matrices, start.pair().matrices);
    }
    let without = opened(TICKETS).edited([Edit::RemoveClass(0)]);
    let [first, second] = without.pair().matrices.map(|matrix| matrix.total());
    assert!(first == second && without.verdict().contains("left out for both"));
    assert!(without.by_link().verdict().contains("cannot tell"));
}

#[test]
fn a_name_that_is_taken_offers_the_merge() {
    let state = own().at(2, 0).typed("A").then([Action::Leave]);
    let merge = state.merge_for(&state.refusals()[0]).unwrap();
    assert_eq!(state.edited([merge]).cells(), [59.0]);
}

#[test]
fn counts_alone_claim_only_what_every_pairing_would() {
    let verdict = |second: &str| opened(&format!("Old:\n[[40 10]\n [10 40]]\n\nNew:\n{second}")).verdict();
    assert!(verdict("[[41 9]\n [9 41]]").starts_with("New scores higher than Old, but chance could explain"));
    assert!(verdict("[[44 6]\n [6 44]]").contains("cannot tell"));
    assert!(verdict("[[49 1]\n [1 49]]").contains("it would reach the same conclusion"));
    assert!(verdict("[[490 10]\n [10 490]]").contains("treated as independent"));
    assert!(verdict("[[49.5 1]\n [1 49]]").contains("no test"));
}

#[test]
fn a_kept_matrix_outlasts_an_edit_and_a_paste_of_its_classes() {
    let kept = own().then([Action::Compare(CompareAction::KeepCopy)]);
    assert!(kept.verdict().starts_with("The two are the same") && kept.settings.view == View::Compare);
    let sides = |state: &State| state.pair().matrices.map(|matrix| matrix.counts().concat());
    assert_eq!(sides(&kept.clone().edited([first_cell(9.0)]).by_link()), [own().cells(), vec![9.0, 2.0, 3.0, 4.0]]);
    let pasted = kept.by_link().pasted(Place::Page, "actual\\predicted,B,A\nB,1,2\nA,3,4");
    assert_eq!(sides(&pasted), [vec![4.0, 3.0, 2.0, 50.0], vec![1.0, 2.0, 3.0, 4.0]]);
    let there_and_back =
        pasted
            .clone()
            .then([0, 1].map(|member| {
                Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(member) })
            }));
    assert_eq!(there_and_back.cells(), pasted.cells());
    let other = kept.pasted(Place::Page, "[[[50,2],[8,10]],[[40,10],[5,15]]]");
    assert!(
        other.names(Set::ExtraMatrices) == "Label 0 Label 1"
            && other.document().notes().iter().any(|note| note.code == "kept-let-go")
    );
}

#[test]
fn several_labels_give_a_table_each_however_they_are_written() {
    let (text, wanted) = (include_str!("../../../tests/rows/tags.csv"), &expected()["tags"]);
    let sets = |side: usize, write: &dyn Fn(Vec<&str>) -> String| -> Vec<String> {
        let cells = text.lines().skip(1).map(|line| line.split(',').nth(side).unwrap());
        cells.map(|cell| write(cell.split('|').filter(|it| !it.is_empty()).collect())).collect()
    };
    let lists = |write: &dyn Fn(Vec<&str>) -> String| {
        format!("y_true = [{}]\ny_pred = [{}]", sets(0, write).join(", "), sets(1, write).join(", "))
    };
    let flags =
        |set: Vec<&str>| format!("{:?}", ["news", "sport", "travel"].map(|label| u8::from(set.contains(&label))));
    let records = sets(0, &|set| format!("{set:?}")).into_iter().zip(sets(1, &|set| format!("{set:?}")));
    let records = records
        .map(|(truth, guess)| format!(r#"{{"label": {truth}, "prediction": {guess}}}"#))
        .collect::<Vec<_>>()
        .join("\n");
    for text in [
        text.into(),
        text.replace(',', "\t").replace('|', ", "),
        lists(&|set| format!("{set:?}")),
        lists(&flags),
        records,
    ] {
        let state = opened(&text);
        let labels = state.labelled();
        let table = |label: &str| ["tp", "fp", "fn", "tn"].map(|cell| wanted["labels"][label][cell].as_f64().unwrap());
        assert_eq!(labels.tables, ["news", "sport", "travel"].map(table), "{text}");
        let found = [labels.micro()[2], labels.macro_average(UndefinedAs::Zero)[2], labels.exact.map(|it| it / 60.0)];
        for (found, key) in found.into_iter().zip(["microF1", "macroF1", "exactMatch"]) {
            assert!((found.unwrap() - wanted[key].as_f64().unwrap()).abs() < 1e-12, "{key}");
        }
        let sport = state.then([Action::Compare(CompareAction::Select { set: Set::Labels, member: Some(1) })]);
        assert_eq!((sport.cells(), sport.by_link().labelled().tables), (vec![25.0, 6.0, 9.0, 20.0], labels.tables));
    }
    let with_none = opened("actual,predicted\na|b,a\n,\nb,\n,a\n,\n");
    assert_eq!((with_none.labelled().tables[0], with_none.labelled().exact), ([1.0, 1.0, 0.0, 2.0], Some(1.0)));
}

#[test]
fn a_stack_is_a_table_for_each_label() {
    let state = opened("[[[64  1]\n  [22 57]]\n\n [[92 21]\n  [ 0 31]]]");
    assert_eq!(state.labelled().tables, [[57.0, 1.0, 22.0, 64.0], [31.0, 21.0, 0.0, 92.0]]);
    assert_eq!(
        state
            .then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(1) })])
            .matrix()
            .classes(),
        ["Label 1", "not Label 1"]
    );
}

#[test]
fn probabilities_give_the_likeliest_class_and_the_order_of_the_errors() {
    let text = include_str!("../../../tests/rows/probabilities.csv");
    for text in [
        text.into(),
        text.replace("prob_", ""),
        text.replace("prob_", "P(")
            .replacen("t,P", "t),P", 1)
            .replacen("g,P", "g),P", 1)
            .replacen("y,P", "y),P", 1)
            .replacen("P(refund", "P(refund)", 1),
    ] {
        assert_is(&parse::read(&text).unwrap().matrix, &expected()["probabilities"]);
    }
    let saved = opened(text).saved_rows();
    let highest = |line: &str| line.split(',').skip(1).filter_map(|cell| cell.parse().ok()).fold(0.0, f64::max);
    let sureness: Vec<f64> = saved.lines().skip(1).map(highest).collect();
    assert!(sureness.len() == 16 && sureness.is_sorted_by(|a, b| a >= b), "{saved}");
}

#[test]
fn rows_keep_their_cells_as_they_came() {
    let text = "note,y_true,y_pred,score\n\"<b>a, \"\"b\"\"</b>\",1,0,0.4\n=1+1,1,0,0.1\n**x** # y,0,1,0.7\n-2.5,1,1,0.9\nz,0,0,0.2\n";
    let state = opened(text);
    assert_eq!(
        state.saved_rows(),
        "row,note,y_true,y_pred,score\n3,'=1+1,1,0,0.1\n4,**x** # y,0,1,0.7\n2,\"<b>a, \"\"b\"\"</b>\",1,0,0.4\n"
    );
    assert_eq!(state.at(2, 2).saved_rows(), "row,note,y_true,y_pred,score\n5,-2.5,1,1,0.9\n");
    let errors = opened(TICKETS).saved_rows();
    assert!(
        errors.lines().count() == 135 && errors.lines().all(|line| TICKETS.contains(line.split_once(',').unwrap().1))
    );
}

#[test]
fn groups_are_counted_at_the_threshold() {
    let rows = (0..40).map(|row| format!("{},{},0.{:02}\n", ["f", "m"][row % 2], u8::from(row % 3 == 0), row * 2 + 10));
    let state = opened(&rows.fold("sex,label,score\n".into(), |text: String, row| text + &row))
        .then([Action::Threshold(ThresholdAction::MoveTo(0.3)), Action::Commit]);
    let women = state.clone().then([Action::Compare(CompareAction::Select { set: Set::Groups(0), member: Some(0) })]);
    assert_eq!((women.cells(), women.effect()), (vec![3.0, 10.0, 2.0, 5.0], Effect::Recounts));
    assert_eq!(women.then([Action::Threshold(ThresholdAction::MoveTo(0.3)), Action::Commit]).cells(), state.cells());
}

#[test]
fn a_link_holds_the_models_and_no_cell_of_another_column() {
    let state = opened(TICKETS);
    let link = link::write(&state.snapshot()).unwrap();
    assert!(link.contains("pred_large") && !link.contains("card") && !link.contains("language"), "{link}");
    assert_eq!(state.by_link().pair().matrices, state.pair().matrices);
    assert!(link::open("counts=1,2;3,4&others=models:|1::a|::b").alert.is_some());
}

#[test]
fn the_export_has_the_numbers_in_full() {
    let state = opened(TICKETS);
    let sheet = state
        .with_results(|scope| export::comparison(&Comparison::Pair(state.pair().into()), scope, state.settings.cards));
    let csv = export::sheet(&sheet, Format::Csv, state.localizer());
    let accuracy = csv.lines().nth(1).unwrap();
    assert!(
        accuracy.starts_with("Accuracy,,pred_small,600,0.77666")
            && accuracy.contains(",0.09,0.05695578")
            && accuracy.contains(",25,79,0.00000010540"),
        "{csv}"
    );
}

fn file(header: &str, row: impl Fn(usize) -> String) -> String {
    (0..40).fold(header.into(), |text: String, place| text + "\n" + &row(place))
}

#[test]
fn numbered_features_are_no_class_scores_and_other_labels_no_models() {
    let scored =
        file("x_0,x_1,y_true,y_score", |row| format!("{}.5,{}.25,{},0.{}", row % 7, row % 9, row % 2, 2 + row % 2 * 6));
    assert_eq!(opened(&scored).cells(), [20.0, 0.0, 0.0, 20.0]);
    let folds = file("y_true,prob_fold_0,prob_fold_1", |row| format!("{0},0.{1},0.{1}1", row % 2, 2 + row % 2 * 6));
    assert_eq!(parse::read(&folds).unwrap_err().code, "choose-columns");
    let shifted = "label,prob_0,prob_1,prob_2\n1,0.8,0.1,0.1\n2,0.1,0.7,0.2\n3,0.2,0.2,0.6\n1,0.6,0.3,0.1\n2,0.3,0.6,0.1\n3,0.1,0.1,0.8";
    assert_eq!(parse::read_as(shifted, Choices::default()).result.unwrap_err().code, "choose-columns");
    let corrected = file("actual,predicted,corrected_to", |row| {
        ["cat,dog,cat", "dog,dog,", "cat,cat,", "dog,dog,"][row % 4].into()
    });
    assert_eq!(opened(&corrected).cells(), [10.0, 10.0, 0.0, 20.0]);
    let coded =
        file("actual,predicted", |row| ["Iris setosa,0", "Iris virginica,1", "Iris versicolor,2"][row % 3].into());
    assert_eq!(parse::read_as(&coded, Choices::default()).result.unwrap_err().code, "no-common-names");
}

#[test]
fn labels_travel_whichever_class_comes_first() {
    for text in ["[[[50,2],[8,10]],[[40,10],[5,15]]]", include_str!("../../../tests/rows/tags.csv")] {
        let moved = opened(text).edited([Edit::Reorder(vec![1, 0])]);
        assert_eq!(moved.by_link().labelled().tables, opened(text).labelled().tables);
    }
}

#[test]
fn the_weakest_of_many_groups_needs_a_wider_gap() {
    let verdict = |others: usize| {
        let more = "|40,10;10,40::c".repeat(others);
        link::open(&format!("counts=1,1;1,1&others=groups:g|35,15;15,35::a|400,100;100,400::b{more}")).verdict()
    };
    let with_small = link::open("counts=1,1;1,1&others=groups:g|45,5;5,45::a|22,3;3,22::b|2,11;11,1::c");
    assert!(with_small.verdict().starts_with("The model is less accurate for c than for a"));
    assert!(verdict(0).contains("by more than chance") && verdict(8).contains("among 10 groups chance could"));
}

#[test]
fn what_a_comparison_lets_go_or_narrows_is_said() {
    assert_eq!(
        opened(TICKETS).by_link().then([Action::Compare(CompareAction::KeepCopy)]).lost(),
        Some(DiscardedKind::ExtraMatrices)
    );
    let german =
        opened(TICKETS).then([Action::Compare(CompareAction::Select { set: LANGUAGE, member: Some(2) })]).by_link();
    assert!(german.names(Set::ExtraMatrices).starts_with("pred_small (language = "));
    let all = opened(TICKETS).comparing(LANGUAGE, None).by_link().edited([first_cell(1.0)]);
    assert_eq!(
        (
            all.settings.view,
            all.then([Action::Compare(CompareAction::Select { set: Set::ExtraMatrices, member: Some(0) })]).lost()
        ),
        (View::Compare, Some(DiscardedKind::Matrix))
    );
}

#[test]
fn a_paste_without_names_keeps_the_positive_class_of_what_was_kept() {
    let kept = link::open("class=spam&class=ham&counts=45,15;5,135&positive=spam")
        .then([Action::Compare(CompareAction::KeepCopy)]);
    let state = kept.pasted(Place::Page, "[[50 10]\n [8 132]]");
    assert_eq!(state.with_positive(|it| (it.name().to_owned(), it.outcomes.tp)), ("spam".into(), 50.0));
}

#[test]
fn a_pasted_or_typed_name_is_the_class_that_is_shown_with_it() {
    crate::i18n::tests::install(crate::i18n::Language::from_tag("de"), include_str!("../../../locales/de.ftl"));
    let kept = link::open("class=Positive&class=Negative&counts=45,15;5,135&lang=de")
        .then([Action::Compare(CompareAction::KeepCopy)]);
    let state = kept.pasted(Place::Page, "actual\\predicted,Negativ,Positiv\nNegativ,132,8\nPositiv,10,50");
    assert_eq!(state.matrix().classes(), ["Negative", "Positive"]);
    let state = state.then([Action::Type(crate::editor::Field::Name(0), "Positiv".into()), Action::Leave]);
    assert_eq!((state.matrix().name(0), state.refusals().len()), ("Negative", 1));
}

#[test]
fn a_new_copy_gets_a_name_that_is_free() {
    let keep = || Action::Compare(CompareAction::KeepCopy);
    let state = link::open("").then([
        keep(),
        Action::Type(crate::editor::Field::KeptName(0), "Kept 2".into()),
        Action::Leave,
        keep(),
    ]);
    let names: Vec<String> =
        state.by_link().document().names(Set::ExtraMatrices).iter().map(ToString::to_string).collect();
    assert_eq!(names, ["Kept 2", "Kept 3", "Current"]);
}
