use serde_json::{Value, from_value};

use super::axis::ScoreAxis;
use super::rivals::Rivals;
use super::state::{Plotted, ThresholdAction};
use super::sweep::{CurveKind, Sweep};
use super::{steps, working};
use crate::document::built_in_scores::built_in;
use crate::document::{Edit, Set};
use crate::editor::Field;
use crate::features::compare::tests::opened;
use crate::link;
use crate::metrics::{Analysis, OneVsRest, Statistic};
use crate::model::matrix::{Outcomes, Scores};
use crate::model::settings::{MAX_SEPARATION, STARTING_SEPARATION};
use crate::state::{Action, CompareAction, State};

const COSTS: Outcomes = Outcomes { tp: 0.0, fp: 1.0, fn_: 5.0, tn: 0.0 };
const TEN: &str = "class,score\nIll,0.9\nIll,0.8\nHealthy,0.7\nIll,0.6\nHealthy,0.55\nHealthy,0.4\nHealthy,0.35\nIll,0.3\nHealthy,0.2\nHealthy,0.1";

fn scored(negatives: &[f64], positives: &[f64]) -> Scores {
    Scores::new(negatives.to_vec(), positives.to_vec())
}

fn oracle(kind: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../../../tests/oracle/scores.json")).unwrap();
    from_value::<Vec<Value>>(all[kind].clone()).ok().filter(|cases| cases.len() > 1).unwrap()
}

fn numbers(value: &Value) -> Vec<f64> {
    from_value(value.clone()).unwrap()
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64]) {
    let is_close = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(is_close, "{found:?} is not {expected:?}");
}

impl State {
    fn sweep(&self) -> Sweep {
        let plotted = Plotted::new(self, &Rivals::new(self)).unwrap();
        Sweep::new(&plotted.scores, plotted.is_low_positive)
    }

    fn aucs(&self) -> Vec<f64> {
        Rivals::new(self).list.iter().filter_map(|rival| rival.curve(CurveKind::Roc).area).collect()
    }

    fn said_of_rivals(&self) -> String {
        Rivals::new(self).sentences(self, CurveKind::Roc).iter().map(|it| self.tr(it) + " ").collect()
    }

    fn at_threshold(self, threshold: f64) -> Self {
        self.then([Action::Threshold(ThresholdAction::MoveTo(threshold)), Action::Commit])
    }

    fn showing(self, set: Set, member: usize) -> Self {
        self.then([Action::Compare(CompareAction::Select { set, member: Some(member) })])
    }
}

#[test]
fn areas_match_scikit_learn() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../tests/oracle/curves.json")).unwrap();
    assert!(cases.len() >= 3);
    for case in cases {
        let (labels, values) = (numbers(&case["labels"]), numbers(&case["scores"]));
        let of = |wanted| labels.iter().zip(&values).filter(|it| *it.0 == wanted).map(|it| *it.1).collect::<Vec<_>>();
        let scores = scored(&of(0.0), &of(1.0));
        let sweep = Sweep::new(&scores, false);
        let expected = ["rocAuc", "averagePrecision"].map(|key| case[key].as_f64().unwrap());
        assert_close(&[sweep.auc().unwrap(), sweep.average_precision().unwrap()], &expected);
        for (threshold, counts) in case["countsAt"].as_object().unwrap() {
            let threshold = threshold.parse().unwrap();
            assert_eq!(scores.counts_at(threshold), from_value::<Vec<Vec<f64>>>(counts.clone()).unwrap());
            assert_eq!(sweep.outcomes(sweep.position(threshold)), scores.outcomes_at(threshold));
        }
    }
}

fn two_models(case: &Value, header: &str, row: fn(f64, f64, f64) -> String) -> State {
    let (labels, [a, b]) = (numbers(&case["labels"]), [0, 1].map(|model| numbers(&case["scores"][model])));
    opened(&(0..labels.len()).fold(header.into(), |text: String, at| text + "\n" + &row(labels[at], a[at], b[at])))
}

#[test]
fn scored_models_match_proc_however_they_are_laid_out() {
    type Row = fn(f64, f64, f64) -> String;
    let layouts: [(&str, Row); 4] = [
        ("y_true,prob_model_0,prob_model_1", |y, a, b| format!("{y},{a:.3},{b:.3}")),
        ("actual;logreg;xgboost", |y, a, b| format!("{y};{a:.3};{b:.3}")),
        ("y_true,pred_a,score_a,pred_b,score_b", |y, a, b| {
            format!("{y},{},{a:.3},{},{b:.3}", u8::from(a >= 0.5), u8::from(b >= 0.5))
        }),
        ("model,y_true,score", |y, a, b| format!("svm,{y},{a:.3}\nknn,{y},{b:.3}")),
    ];
    for (case, (header, row)) in oracle("models").iter().flat_map(|case| layouts.map(|layout| (case, layout))) {
        let state = two_models(case, header, row);
        let state = state.clone().showing(state.document().sets()[0], 0);
        let Rivals { list, .. } = Rivals::new(&state);
        assert_close(&state.aucs(), &numbers(&case["auc"]));
        for (model, rival) in list.iter().enumerate() {
            let interval = rival.auc.unwrap().interval(0.95, 0.0).unwrap_or((1.0, 1.0));
            assert_close(&<[f64; 2]>::from(interval), &numbers(&case["intervals"][model]));
        }
        let (difference, is_paired) = list[1].difference.unwrap();
        assert!(is_paired, "{header}");
        assert_close(&[difference.p().unwrap()], &[case["p"].as_f64().unwrap()]);
        assert_close(
            &<[f64; 2]>::from(difference.interval(0.95, -1.0).unwrap()),
            &numbers(&case["differenceInterval"]),
        );
        let sweep = state.sweep();
        for (position, step) in (1..).zip(case["steps"].as_array().into_iter().flatten()) {
            let [tpr, fpr, _] = sweep.rates(position).map(Option::unwrap);
            assert_close(&[sweep.score(position), tpr, fpr], &numbers(step));
        }
    }
}

#[test]
fn each_model_keeps_its_own_threshold() {
    let state = opened("y_true,prob_a,prob_b\n1,0.9,0.6\n1,0.4,0.7\n0,0.3,0.8\n0,0.2,0.1\n1,0.7,0.2\n0,0.6,0.3")
        .at_threshold(0.35);
    let other = state.clone().showing(Set::Models, 1);
    assert_eq!((other.threshold(), other.cells()), (0.5, vec![2.0, 1.0, 1.0, 2.0]));
    assert_eq!(other.pair().matrices.map(|it| it.correct()), [5.0, 4.0]);
    assert_eq!(other.showing(Set::Models, 0).cells(), state.cells());
}

#[test]
fn splits_are_not_paired() {
    let rows = |split: &str, count: usize| {
        (0..count).map(|row| format!("\n{split},{},0.{}", row % 2, 2 + row % 2 + row % 5)).collect::<Vec<_>>().concat()
    };
    let state = opened(&format!("split,y_true,score{}{}", rows("train", 20), rows("test", 10)));
    assert!(state.said_of_rivals().contains("for independent samples"), "{}", state.said_of_rivals());
}

#[test]
fn each_class_against_the_rest_matches_scikit_learn_also_after_a_merge() {
    for case in oracle("classes") {
        let (labels, scores) = (numbers(&case["labels"]), from_value::<Vec<Vec<f64>>>(case["scores"].clone()).unwrap());
        let header = (0..scores[0].len()).fold("label".to_owned(), |header, class| format!("{header},prob_{class}"));
        let row = |(label, scores): (&f64, &Vec<f64>)| {
            scores.iter().fold(format!("\n{label}"), |row, score| format!("{row},{score:.2}"))
        };
        let state = opened(&(header + &labels.iter().zip(&scores).map(row).collect::<String>()));
        let rivals = Rivals::new(&state);
        assert_close(&state.aucs(), &numbers(&case["auc"]));
        assert_close(&[rivals.spread(CurveKind::Roc).unwrap().0.mean], &[case["macro"].as_f64().unwrap()]);
        let precisions: Vec<f64> =
            rivals.list.iter().filter_map(|it| it.curve(CurveKind::PrecisionRecall).area).collect();
        assert_close(&precisions, &numbers(&case["averagePrecision"]));
        let moved = state.clone().at_threshold(0.2);
        assert!(moved.cells() == state.cells() && moved.by_link().settings.sliders.threshold.is_none());
        let merged = state.edited([Edit::Merge(vec![vec!["0".into(), "1".into()]])]);
        assert_close(&merged.aucs()[..1], &[case["firstTwoMerged"].as_f64().unwrap()]);
    }
}

#[test]
fn the_areas_are_worked_as_pairs_and_as_a_sum() {
    let written = |state: &State, kind| {
        let step = working::working(&state.sweep(), kind, 0.0, state.localizer());
        format!("({}) / ({})", step.expressions[0].top[0].text, step.expressions[0].bottom.as_ref().unwrap()[0].text)
    };
    let (state, tied) = (opened(TEN), opened(&TEN.replace("0.55", "0.6")));
    assert_eq!(written(&state, CurveKind::Roc), "(19) / (4 × 6)");
    assert_eq!(written(&state, CurveKind::PrecisionRecall), "(1/1 + 2/2 + 3/4 + 4/8) / (4)");
    assert_eq!(written(&tied, CurveKind::Roc), "(18 + ½ × 1) / (4 × 6)");
    assert_eq!((1..6).map(|position| tied.sweep().arrow(position)).collect::<String>(), "↑↑→↗→");
    assert!(steps::csv(&tied.sweep(), tied.localizer()).contains("\n0.6,3,2,0.75,0.3333333333333333,0.6\n"));
}

#[test]
fn an_exercise_is_read_as_it_is_printed() {
    for text in [
        "Ten patients were scored. Draw the ROC curve.\n(0.9, +), (0.8, +), (0.7, −), (0.6, +), (0.55, −), (0.4, −), (0.35, −), (0.3, +), (0.2, −), (0.1, −).\nWhat is the recall at a threshold of 0.5?",
        "A test gave the scores 0.9 (ill), 0.8 (ill), 0.7 (not ill), 0.6 (ill), 0.55 (not ill), 0.4 (not ill), 0.35 (not ill), 0.3 (ill), 0.2 (not ill) and 0.1 (not ill). Find the AUC.",
        "The four ill patients scored 0.9, 0.8, 0.6 and 0.3, and the six healthy ones scored 0.7, 0.55, 0.4, 0.35, 0.2 and 0.1. Compute the AUC.",
        "The true labels are 1, 1, 0, 1, 0, 0, 0, 1, 0, 0 and the scores are 0.9, 0.8, 0.7, 0.6, 0.55, 0.4, 0.35, 0.3, 0.2, 0.1. Sketch the curve.",
        "Exercise 3. A classifier ranks ten samples.\n\nSample 1 2 3 4 5 6 7 8 9 10\nClass P P N P N N N P N N\nScore .9 .8 .7 .6 .55 .4 .35 .3 .2 .1\n\n(a) Draw the ROC curve.\n(b) Find its area.",
        "Zeichnen Sie die ROC-Kurve.\nPositiv: 0,9; 0,8; 0,6; 0,3\nNegativ: 0,7; 0,55; 0,4; 0,35; 0,2; 0,1",
        "Use this table to draw the ROC curve.\nTuple Class Probability\n1 P 0.9\n2 P 0.8\n3 N 0.7\n4 P 0.6\n5 N 0.55\n6 N 0.4\n7 N 0.35\n8 P 0.3\n9 N 0.2\n10 N 0.1\nThen compute the area under it.",
    ] {
        let state = opened(text);
        assert!(state.document().has_own_scores(), "{text}: {:?}", state.alert);
        assert_eq!(
            (state.sweep().pairs(), state.sweep().positives, state.matrix().total()),
            ([19.0, 0.0], 4.0, 10.0),
            "{text}"
        );
    }
}

#[test]
fn an_exercise_that_lacks_a_label_a_score_or_the_truth_is_not_read() {
    for text in [
        "Draw the ROC curve for (0.9, +), (0.8, +), (0.7), (0.6, +), (0.55, −), (0.4, −), (0.35, −), (0.3, +), (0.2, −).",
        "The predictions are 1, 1, 0, 1, 0 and their scores are 0.9, 0.8, 0.3, 0.6, 0.45.",
        "The labels are 1, 1, 0, 1, 0, 0 and the scores are 0.9, 0.8, 0.7, 0.6, 0.55. Draw the ROC curve.",
    ] {
        assert!(crate::read(text).is_err(), "{text}");
    }
}

#[test]
fn a_ranked_list_has_its_precision_at_each_rank() {
    for text in [
        "R N R R N N",
        "A search returns six results, relevant (R) or nonrelevant (N): RNR RNN. Find the average precision.",
        "1. relevant\n2. not relevant\n3. relevant\n4. relevant\n5. not relevant\n6. not relevant",
        "rank,doc,relevant\n1,d7,1\n2,d3,0\n3,d9,1\n4,d1,1\n5,d2,0\n6,d8,0",
        "Rank 1 2 3 4 5 6\nRelevant yes no yes yes no no",
    ] {
        let state = opened(text);
        assert!(state.document().has_own_scores(), "{text}: {:?}", state.alert);
        let sweep = state.sweep();
        let precisions: Vec<f64> = (1..=sweep.len()).filter_map(|rank| sweep.rates(rank)[2]).collect();
        assert_close(&precisions, &[1.0, 0.5, 2.0 / 3.0, 0.75, 0.6, 0.5]);
        assert_eq!(state.at_threshold(sweep.threshold(3)).with_positive(|it| it.text(Statistic::Recall)), "66.7%");
    }
}

#[test]
fn an_exercise_starts_at_its_own_threshold_and_its_questions_are_no_scores() {
    let state = opened(
        "Ill: 0.9, 0.8, 0.6\nHealthy: 0.7, 0.2\n1. Draw the ROC curve.\n2. Give the matrix at a threshold of 0.75.",
    );
    assert_eq!((state.threshold(), state.cells()), (0.75, vec![2.0, 0.0, 1.0, 2.0]));
}

#[test]
fn lists_of_labels_are_no_rankings_and_each_ranking_is_kept() {
    let labels = crate::read("# 1 = relevant\ny_true = [1, 0, 1, 1, 0]\ny_pred = [1, 0, 0, 1, 1]").unwrap();
    assert_eq!(labels.matrix.counts(), [[1.0, 1.0], [1.0, 2.0]]);
    let systems = opened("Top results, R = relevant\nSystem 1 R N R N N\nSystem 2 N R N N R");
    assert_close(&systems.aucs(), &[5.0 / 6.0, 1.0 / 3.0]);
}

#[test]
fn tables_between_spaces_may_have_titles_of_several_words() {
    let rows = "1 + 0.73 0.61\n2 + 0.69 0.03\n3 − 0.44 0.68\n4 − 0.55 0.31\n5 + 0.67 0.45\n6 − 0.35 0.04";
    assert_close(&opened(&format!("Instance True Class P(+|M1) P(+|M2)\n{rows}")).aucs(), &[1.0, 4.0 / 9.0]);
    let one = opened("Tuple # Class Prob.\n1 P 0.90\n2 P 0.80\n3 N 0.70\n4 P 0.60\n5 N 0.55\n6 N 0.4");
    assert_eq!(one.sweep().pairs(), [8.0, 0.0]);
    let strict =
        opened("Predict spam if the score is greater than 0.5.\n\nlabel,score\nspam,0.9\nspam,0.5\nham,0.6\nham,0.2");
    assert_eq!(strict.cells(), [1.0; 4]);
}

#[test]
fn the_number_of_relevant_results_is_found_in_words_too() {
    for (text, total) in [
        ("The collection has ten relevant documents. The ranked list is: R N R N R", 10.0),
        ("Ranking: R N R N R. Two other relevant documents were not retrieved.", 5.0),
    ] {
        assert_eq!(link::open("").chosen(text, 0).sweep().positives, total, "{text}");
    }
    assert_eq!(opened("System 1: R N R N N N N N R R\nSystem 2: N R N N R R R N N N").aucs().len(), 2);
}

#[test]
fn a_model_that_is_worse_than_chance_is_not_turned_round() {
    let rows = "actual,logreg,xgboost\ncat,0.9,0.2\ncat,0.4,0.6\ncat,0.8,0.1\ndog,0.6,0.7\ndog,0.2,0.5\ndog,0.1,0.9";
    assert_close(&opened(rows).aucs(), &[8.0 / 9.0, 1.0 / 9.0]);
}

#[test]
fn relevant_results_that_were_not_retrieved_lower_the_recall() {
    let text = "The ranking is R N R R N N. Assume that there are 8 relevant documents in total.";
    let [with, without] = [0, 1].map(|answer| link::open("").chosen(text, answer));
    assert_eq!(
        with.with_positive(|it| [Statistic::Recall, Statistic::Accuracy].map(|of| it.text(of))),
        ["37.5%", "not known"]
    );
    let sum = 1.0 + 2.0 / 3.0 + 0.75;
    assert_close(&[&with, &without].map(|it| it.sweep().average_precision().unwrap()), &[sum / 8.0, sum / 3.0]);
    assert_eq!(with.sweep().auc(), None);
}

#[test]
fn scores_that_give_no_curve_get_their_cause_and_line() {
    for (text, cause, line) in [
        ("label,score\n1,0.2\n1,0.4\n1,0.9", "Every actual class is “1”", 2),
        ("label,score\n1,0.2\n0,inf\n1,0.9\n0,0.3\n0,0.1", "is infinite", 3),
    ] {
        let error = crate::read(text).unwrap_err();
        assert!(error.message.contains(cause) && error.line == Some(line), "{error:?}");
    }
    let notes = crate::read("y_true,y_pred,score\n1,1,0.9\n0,0,\n1,0,0.3\n0,0,-inf\n0,1,0.6").unwrap().notes;
    assert!(notes.iter().any(|note| {
        note.said.to_string().ends_with("2 rows with a missing or infinite score in “score”, from line 3.")
    }));
}

#[test]
fn the_cost_boxes_edit_the_costs_of_the_document() {
    let typed = |state: State, field, text| state.typing(Some(field), text).then([Action::Leave]);
    let state = typed(typed(opened(TEN), Field::MissCost, "20"), Field::AlarmCost, "3");
    assert_eq!(state.document().costs().unwrap().written_rows("?"), ["0,3", "20,0"]);
    assert_eq!(state.then([Action::Undo, Action::Undo]).document().costs(), None);
    assert_eq!(
        link::open("counts=1,2;3,4&positive=Class+1&costs=0,2;7,0&cost=9").outcome_costs(),
        Outcomes { fp: 2.0, fn_: 7.0, ..COSTS }
    );
    let example = typed(link::open("view=threshold&cost=9"), Field::AlarmCost, "2");
    assert!(!super::state::offers_demonstration(&example) && example.document().has_costs());
    assert_eq!(example.by_link().outcome_costs(), Outcomes { fp: 2.0, fn_: 9.0, ..COSTS });
    let readonly = typed(opened(TEN).configured(|it| it.readonly = true), Field::AlarmCost, "2");
    assert_eq!((readonly.outcome_costs().fp, readonly.document().has_costs()), (2.0, false));
}

#[test]
fn low_scores_as_positive_are_the_mirror_of_negated_scores() {
    let (low, high) = ([0.1, 0.4, 0.4, 0.6, 0.2], [0.4, 0.5, 0.9]);
    let (scores, mirrored) = (scored(&low, &high), scored(&high.map(|score| -score), &low.map(|score| -score)));
    let [sweep, mirror] = [Sweep::new(&scores, true), Sweep::new(&mirrored, false)];
    assert_eq!((sweep.average_precision(), sweep.auc()), (mirror.average_precision(), mirror.auc()));
    for position in 0..=sweep.len() {
        assert_eq!(scores.outcomes_at(sweep.round_threshold(position)).of_other(), mirror.outcomes(position));
        assert_eq!(mirrored.outcomes_at(mirror.round_threshold(position)), mirror.outcomes(position));
    }
}

#[test]
fn the_cheapest_threshold_beats_every_other() {
    let scores = built_in(STARTING_SEPARATION);
    let sweep = Sweep::new(&scores, false);
    let cost = |threshold| scores.outcomes_at(threshold).fp + 5.0 * scores.outcomes_at(threshold).fn_;
    assert!(
        (0..=1000).all(|step| cost(sweep.round_threshold(sweep.cheapest(COSTS))) <= cost(f64::from(step) / 1000.0))
    );
    assert!(sweep.cheapest(COSTS) > sweep.cheapest(Outcomes { fn_: 0.1, ..COSTS }));
}

#[test]
fn calling_nothing_positive_is_on_offer_when_a_score_is_one() {
    let scores = scored(&[1.0, 1.0], &[0.2]);
    assert_eq!(scores.outcomes_at(Sweep::new(&scores, false).round_threshold(0)).fp, 0.0);
}

#[test]
fn a_dragged_threshold_is_the_number_shown() {
    let axis = ScoreAxis::new(&scored(&[0.1], &[0.35]));
    assert!((0..=200).all(|step| axis.at_step(f64::from(step)) == f64::from(step) / 200.0));
    assert_eq!(axis.ticks(5), [0.0, 0.2, 0.4, 0.6, 0.8, 1.0]);
}

#[test]
fn one_class_alone_has_no_areas() {
    let sweep = Sweep::new(&scored(&[0.1, 0.4], &[]), false);
    assert_eq!((sweep.auc(), sweep.average_precision()), (None, None));
}

#[test]
fn the_axis_holds_every_score() {
    for scores in [built_in(0.0), built_in(MAX_SEPARATION), scored(&[-3.2, 0.0], &[7.7]), scored(&[5.0], &[5.0])] {
        let (axis, (lowest, highest)) = (ScoreAxis::new(&scores), scores.range());
        assert!(axis.low <= lowest && highest < axis.high, "{axis:?}");
        assert_eq!(axis.histogram(scores.positives(), 40).iter().sum::<usize>(), scores.positives().len());
    }
    assert!(built_in(MAX_SEPARATION).are_probabilities());
}

/// A sweep visits a million thresholds, and so does its own arithmetic.
#[test]
fn the_curves_and_the_best_f1_follow_the_definitions() {
    let matrix = crate::Matrix::empty(2);
    let (analysis, sweep) = (Analysis::plain(&matrix), Sweep::new(&built_in(1.0), false));
    let value = |outcomes, statistic| OneVsRest { outcomes, ..analysis.of(0) }.value(statistic).ok();
    let best = value(sweep.outcomes(sweep.best_f1()), Statistic::F1);
    for outcomes in (0..=sweep.len()).map(|position| sweep.outcomes(position)) {
        let recall = value(outcomes, Statistic::Recall);
        assert_eq!(CurveKind::Roc.point(outcomes), value(outcomes, Statistic::FalsePositiveRate).zip(recall));
        assert_eq!(CurveKind::PrecisionRecall.point(outcomes), recall.zip(value(outcomes, Statistic::Precision)));
        assert!(value(outcomes, Statistic::F1) <= best);
    }
}
