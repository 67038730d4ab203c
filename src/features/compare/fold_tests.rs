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

#[test]
fn every_fold_is_added_up_once_whatever_its_counts() {
    for (text, sum) in [
        ("Fold 1\n[[9 1]\n [2 8]]\nFold 2\n[[9 1]\n [2 8]]\nFold 3\n[[7 3]\n [2 8]]", [25.0, 5.0, 6.0, 24.0]),
        ("Fold 1\n[[9 1]\n [2 8]]\nFold 2\n[[9 1]\n [2 8]]\nFold 3\n[[9 1]\n [2 8]]", [27.0, 3.0, 6.0, 24.0]),
        (
            "Fold 1: TP=9 FN=1 FP=2 TN=8\nFold 2: TP=9 FN=1 FP=2 TN=8\nFold 3: TP=7 FN=3 FP=2 TN=8",
            [25.0, 5.0, 6.0, 24.0],
        ),
        (
            "Fold 1: TP=9 FN=1 FP=2 TN=8\nFold 2: TP=9 FN=1 FP=2 TN=7\nFold 3: TP=9 FN=1 FP=2 TN=8",
            [27.0, 3.0, 6.0, 23.0],
        ),
        ("Fold 1: TP=9 FN=1 FP=2\nFold 2: TP=9 FN=1 FP=2\nFold 3: TP=7 FN=3 FP=2", [25.0, 5.0, 6.0, 0.0]),
        ("fold,tp,fn,fp,tn\n1,9,1,2,8\n2,9,1,2,8\n3,7,3,2,8", [25.0, 5.0, 6.0, 24.0]),
        (
            "| Fold | TP | FN | FP | TN |\n|---|---|---|---|---|\n| 1 | 9 | 1 | 2 | 8 |\n| 2 | 9 | 1 | 2 | 8 |\n| 3 | 7 | 3 | 2 | 8 |\n| Total | 25 | 5 | 6 | 24 |",
            [25.0, 5.0, 6.0, 24.0],
        ),
        ("fold,TP,FN,FP,TN\n1,9,1,2,8\n2,8,2,2,8\n3,7,3,2,8\n,24,6,6,24", [24.0, 6.0, 6.0, 24.0]),
        ("fold,TP,FN,FP,TN\n1,9,1,2,8\n2,8,2,2,8\n3,7,3,2,8\nMean,8,2,2,8\nStd,1,1,0,0", [24.0, 6.0, 6.0, 24.0]),
        // One fold is the sum of the others, or proportional to one of them.
        ("fold,TP,FN,FP,TN\n1,10,1,1,9\n2,10,1,0,9\n3,20,2,1,18", [40.0, 4.0, 2.0, 36.0]),
        ("Fold 1\n[[20 5]\n [2 23]]\nFold 2\n[[40 10]\n [4 46]]\nFold 3\n[[30 2]\n [6 31]]", [90.0, 17.0, 12.0, 100.0]),
        // The last fold is printed again.
        (
            "Fold 1\n[[9 1]\n [2 8]]\nFold 2\n[[8 2]\n [2 8]]\nFold 3\n[[7 3]\n [2 8]]\nFold 3\n[[7 3]\n [2 8]]",
            [24.0, 6.0, 6.0, 24.0],
        ),
        // Each fold is printed twice.
        (
            "Fold 1\n[[9 1]\n [2 8]]\nAgain\n[[9 1]\n [2 8]]\nFold 2\n[[8 2]\n [2 8]]\nAgain\n[[8 2]\n [2 8]]\nFold 3\n[[7 3]\n [2 8]]\nAgain\n[[7 3]\n [2 8]]",
            [24.0, 6.0, 6.0, 24.0],
        ),
        (
            "Fold 1\n[[9 1]\n [2 8]]\n[[9 1]\n [2 8]]\nFold 2\n[[9 1]\n [2 8]]\n[[9 1]\n [2 8]]\nFold 3\n[[7 3]\n [2 8]]\n[[7 3]\n [2 8]]",
            [25.0, 5.0, 6.0, 24.0],
        ),
    ] {
        let state = opened(text);
        assert_eq!(state.matrix().counts().concat(), sum, "{text}");
        assert_eq!(over_folds(&state)[1].values.len(), 3, "{text}");
    }
}

#[test]
fn models_with_the_same_counts_are_all_compared() {
    let usual = ["svm", "forest", "tree"];
    for (text, expected) in [
        ("svm\n[[9 1]\n [2 8]]\nforest\n[[9 1]\n [2 8]]\ntree\n[[7 3]\n [2 8]]", usual),
        ("svm: TP=9 FN=1 FP=2 TN=8\nforest: TP=9 FN=1 FP=2 TN=8\ntree: TP=7 FN=3 FP=2 TN=8", usual),
        ("svm: TP=9 FN=1 FP=2 TN=8\nSo TN=8.\nforest: TP=8 FN=2 FP=1 TN=9\ntree: TP=7 FN=3 FP=2 TN=8", usual),
        ("LR: TP=9 FN=1 FP=2 TN=8\nSVM: TP=9 FN=1 FP=2 TN=8\nRF: TP=7 FN=3 FP=2 TN=8", ["LR", "SVM", "RF"]),
        ("model,TP,FN,FP,TN\nsvm,9,1,2,8\nforest,9,1,2,8\ntree,7,3,2,8", usual),
    ] {
        let state = opened(text);
        let names: Vec<String> = state.document().names(Set::ExtraMatrices).iter().map(ToString::to_string).collect();
        assert_eq!(state.matrix().counts().concat(), [7.0, 3.0, 2.0, 8.0], "{text}");
        assert_eq!(names, expected, "{text}");
    }
}

#[test]
fn rows_of_outcomes_are_never_one_matrix_even_if_they_make_a_square() {
    for folds in 2..=40 {
        let rows = |row: fn(usize) -> String| (1..=folds).map(row).collect::<Vec<_>>().join("\n");
        for text in [
            format!("fold,TP,FN,FP,TN\n{}", rows(|fold| format!("{fold},{},1,2,8", fold % 2 + 5))),
            format!("Fold  TP  FN  FP  TN\n{}", rows(|fold| format!("{fold}  {}  1  2  8", fold % 2 + 5))),
            rows(|fold| format!("Fold {fold}: TP={} FN=1 FP=2 TN=8", fold % 2 + 5)),
            rows(|fold| format!("Fold {fold}: TP={}, FN=1, FP=2", fold % 2 + 5)),
        ] {
            let state = opened(&text);
            let has_limit_note = state.document().notes().iter().any(|note| note.code == "too-many-matrices");
            assert_eq!(
                (state.matrix().size(), state.cells()[1], has_limit_note),
                (2, folds.min(30) as f64, folds > 30),
                "{text}"
            );
        }
    }
}

#[test]
fn matrices_are_not_added_up_just_because_their_titles_mention_folds() {
    for titles in [
        ["Fold 1 Epoch 1", "Fold 1 Epoch 2", "Fold 2 Epoch 1"],
        ["Cumulative after fold 1", "Cumulative after fold 2", "Cumulative after fold 3"],
        ["Folds: 3", "Folds: 5", "Folds: 10"],
        ["Fold 1", "Fold 2", "Test set"],
    ] {
        let titled = titles.iter().zip(5..).map(|(title, first)| format!("{title}\n[[{first} 1]\n [2 8]]\n"));
        assert_eq!(opened(&titled.collect::<Vec<_>>().concat()).cells(), [7.0, 1.0, 2.0, 8.0], "{titles:?}");
    }
}
