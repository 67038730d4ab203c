use serde_json::{Value, from_value};

use super::state::CompareAction;
use super::tests::opened;
use crate::document::{Edit, Set};
use crate::metrics::comparison::{Comparison, OverFolds};
use crate::model::settings::{UndefinedAs, View};
use crate::state::{Action, Place, State};

const THREE: &str = "Fold 1\n[[8 2]\n [1 9]]\nAccuracy: 0.85\nFold 2\n[[9 1]\n [3 7]]\nAccuracy: 0.80\nFold 3\n[[10 0]\n [1 9]]\nAccuracy: 0.95\n";
const SUM: [f64; 4] = [27.0, 3.0, 5.0, 25.0];

fn over_folds(state: &State) -> Vec<OverFolds> {
    let Some(Comparison::Folds(folds)) =
        state.document().comparison(state.settings.compared, state.settings.conventions)
    else {
        panic!("no folds in {:?}", state.document().sets())
    };
    state.with_results(|scope| folds.statistics(scope, state.settings.cards))
}

fn accuracies(state: &State) -> Vec<f64> {
    over_folds(state).swap_remove(2).values.into_iter().flatten().collect()
}

#[test]
fn the_spread_over_folds_matches_scikit_learn_and_numpy() {
    let all: Value = serde_json::from_str(include_str!("../../../tests/oracle/scores.json")).unwrap();
    assert_eq!(all["folds"].as_array().unwrap().len(), 2);
    for case in all["folds"].as_array().unwrap() {
        let titled = (1..)
            .zip(case["matrices"].as_array().unwrap())
            .map(|(fold, matrix)| format!("--- Fold {fold} ---\n{matrix}\n"));
        let state = opened(&titled.collect::<Vec<_>>().concat());
        for state in [state.by_link(), state] {
            assert_eq!((state.matrix().total(), state.settings.view), (200.0, View::Compare));
            for (over, expected) in
                over_folds(&state).iter().zip(from_value::<[[f64; 4]; 4]>(case["spreads"].clone()).unwrap())
            {
                let found = over.spread.map(|it| [it.mean, it.deviation, it.range.0, it.range.1]).unwrap();
                assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9), "{}: {found:?}", over.name);
            }
        }
    }
}

#[test]
fn a_printed_sum_is_no_further_fold() {
    let state = opened(&format!(
        "{}Overall confusion matrix:\n[[27 3]\n [5 25]]",
        THREE.replace("\n[[", "\nConfusion matrix:\n[[")
    ));
    assert_eq!((state.cells(), accuracies(&state)), (SUM.into(), vec![0.85, 0.8, 0.95]));
}

#[test]
fn untitled_matrices_are_folds_by_the_users_word() {
    let says = |state: State, are_folds| {
        let document = state.document().with_folds(Set::ExtraMatrices, are_folds).unwrap();
        state.edited([Edit::Recount(document)])
    };
    let state = opened("[[8 2]\n [1 9]]\n[[9 1]\n [3 7]]\n[[10 0]\n [1 9]]");
    assert!(state.document().fold_set().is_none());
    let folds = says(state, true);
    assert_eq!((folds.cells(), accuracies(&folds), folds.lost()), (SUM.into(), vec![0.85, 0.8, 0.95], None));
    assert_eq!(says(folds, false).pair().tallies.iter().map(|it| it.right).collect::<Vec<_>>(), [17.0, 16.0, 19.0]);
}

#[test]
fn repeated_runs_are_not_added_up_unasked() {
    let state = opened(&THREE.replace("Fold", "Seed"));
    assert_eq!((state.cells(), accuracies(&state)), (vec![10.0, 0.0, 1.0, 9.0], vec![0.85, 0.8, 0.95]));
}

#[test]
fn rows_have_folds_by_a_column_or_by_headings() {
    let rows = ["a,a\na,b\nb,b\nb,b", "a,a\na,a\nb,b\nb,b"];
    let in_column =
        (1..).zip(rows).map(|(fold, rows)| rows.replace('\n', &format!(",{fold}\n")) + &format!(",{fold}\n"));
    let under_headings = (1..).zip(rows).map(|(fold, rows)| format!("Fold {fold}\ny_true,y_pred\n{rows}\n"));
    for text in [
        "y_true,y_pred,fold\n".to_owned() + &in_column.collect::<String>(),
        under_headings.collect::<Vec<_>>().concat(),
    ] {
        let state = opened(&text);
        assert_eq!(
            (state.cells(), accuracies(&state), accuracies(&state.by_link())),
            (vec![3.0, 1.0, 0.0, 4.0], vec![0.75, 1.0], vec![0.75, 1.0])
        );
    }
}

#[test]
fn an_undefined_value_counts_as_the_conventions_say() {
    let state = opened("Fold 1\n[[8 0]\n [2 0]]\nFold 2\n[[7 1]\n [1 1]]\nFold 3\n[[8 0]\n [1 1]]");
    let mean = |state: &State| over_folds(state)[0].spread.unwrap().mean;
    assert_eq!(
        (mean(&state), mean(&state.configured(|it| it.conventions.undefined_as = UndefinedAs::Skip))),
        (0.5, 0.75)
    );
}

#[test]
fn a_kept_sum_is_compared_with_the_sum_of_the_next_folds() {
    let kept = opened(THREE).then([Action::Compare(CompareAction::KeepCopy)]);
    let next = kept.pasted(Place::Page, &THREE.replace("[8 2]", "[6 4]").replace("0.85", "0.75"));
    assert_eq!(next.pair().tallies.iter().map(|it| it.right).collect::<Vec<_>>(), [52.0, 50.0]);
}
