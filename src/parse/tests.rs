//! What the public API does not show: caveats, scores, fixes, the trace of a reading, and the user's choices.

use super::*;
use crate::model::matrix::Caveat;
use crate::model::typed;

const CARET: &str = "## Test set\n##           Reference\n## Prediction  no yes Sum\n##        no  118  27 145\n\
    ##        yes  40  95 135\n##        Sum 158 122 280\n##\n##   Accuracy : 0.7607\n##      Kappa : 0.5192";

fn codes(text: &str) -> Vec<&'static str> {
    read(text).unwrap().notes.iter().filter(|note| note.level == Level::Warning).map(|note| note.code).collect()
}

/// The reading of the block from the first `first` in the text to the last `last`.
fn pointed(text: &str, first: &str, last: &str) -> Result<Reading, Error> {
    let excerpt = Excerpt::new(text, &ParseTrace::default());
    let numbers = || excerpt.numbers.iter().map(|number| number.0);
    let corners = numbers().find(|span| span.of(text) == first).zip(numbers().rfind(|span| span.of(text) == last));
    read_as(text, Choices { corners: Some(corners.unwrap()), ..Choices::default() }).result
}

#[test]
fn typed_counts_take_either_decimal_mark() {
    let counts = ["12", "12.", "12,", "1,234", "1 234", "1,5", "1e3", "1.234", " 1.234,5 "]
        .map(|text| typed::count(text).unwrap());
    assert_eq!(counts, [12.0, 12.0, 12.0, 1234.0, 1234.0, 1.5, 1000.0, 1.234, 1234.5]);
    let causes = ["-1", "x", "?", "inf", "1 2"].map(|text| typed::count(text).unwrap_err().code);
    assert_eq!(causes, ["negative-count", "not-a-number", "not-a-number", "not-a-number", "ambiguous-number"]);
}

#[test]
fn caveats_follow_the_actual_axis_and_each_has_its_note() {
    for (text, caveat) in [
        ("TP=8 FP=1 FN=2", Caveat::NoTrueNegatives),
        ("80%\t20%\n10%\t90%", Caveat::RowShares),
        ("pred\\true,a,b\na,0.8,0.2\nb,0.1,0.9", Caveat::ColumnShares),
        (",car,background\ncar,8,2\nbackground,1,0", Caveat::Background),
    ] {
        let reading = read(text).unwrap();
        assert_eq!(reading.caveats, [caveat]);
        assert!(reading.notes.iter().any(|note| note.code.starts_with("caveat-")));
    }
}

#[test]
fn assumptions_come_with_their_fixes() {
    let fixes = |text: &str| read(text).unwrap().notes.into_iter().filter_map(|note| note.fix).collect::<Vec<_>>();
    assert_eq!(fixes("8 2\n1 9"), [Fix::SwapAxes]);
    let reversed = |text: &str| {
        let [Fix::Answer { doubt, option, .. }] = fixes(text)[..] else { panic!("{text}") };
        let other = read_as(text, Choices::default().changing(doubt, option)).result.unwrap();
        [read(text).unwrap(), other].map(|reading| reading.matrix.classes().join(" "))
    };
    assert_eq!(reversed("actual,predicted\n0,0\n1,1\n255,0"), ["0 1", "0 1 255"]);
    assert_eq!(
        reversed("actual,predicted\ncat,Cat\ncat,cat\ncat,dog\ndog,dog\ndog,cat."),
        ["cat dog", "Cat cat cat. dog"]
    );
}

#[test]
fn labels_are_one_class_only_if_unicode_or_spaces_part_them() {
    let labels =
        |one: &str, other: &str| format!("actual,predicted\n{one},{one}\n\"{other}\",\"{other}\"\ndog,dog\ndog,{one}");
    for (one, other) in [("rosé", "rose\u{301}"), ("cat", "ｃａｔ"), ("cat", " cat "), ("1", "1.0")] {
        assert_eq!(
            read(&labels(other, one))
                .unwrap()
                .matrix
                .classes()
                .iter()
                .filter(|name| *name != "dog")
                .collect::<Vec<_>>(),
            [one]
        );
        assert_eq!(codes(&labels(one, other)), [""; 0]);
    }
    for (one, other) in [("cat", "CAT"), ("cat", "cat."), ("sea lion", "sea_lion")] {
        let sizes: Vec<usize> =
            readings(&labels(one, other)).iter().map(|(_, reading)| reading.matrix.size()).collect();
        assert_eq!(sizes, [2, 3]);
    }
    assert_eq!([codes(&labels("B+", "B-")), codes(&labels("1.5", "15"))], [[""; 0]; 2]);
    let table = read(",rosé,rose\u{301}\nrosé,8,2\nrose\u{301},1,9").unwrap();
    assert_eq!(table.matrix.counts(), [[8.0, 2.0], [1.0, 9.0]]);
}

#[test]
fn labels_sort_by_their_numbers() {
    let reading = read("actual,predicted\nclass10,class2\nclass2,class10\nclass1,class1").unwrap();
    assert_eq!(reading.matrix.classes(), ["class1", "class2", "class10"]);
}

#[test]
fn labels_with_scores_keep_the_scores() {
    let scores = read("label,score\nyes,0.9\nno,0.2\nyes,0.4").unwrap().scorings.remove(0).unwrap().scores;
    assert_eq!((scores.negatives(), scores.positives()), (&[0.2][..], &[0.4, 0.9][..]));
}

#[test]
fn scores_beside_predictions_stand_for_the_class_that_the_text_shows() {
    let scored = |text: &str| {
        let reading = read(text).unwrap();
        let Scoring { scores, ends, start, .. } = reading.scorings[0].clone().expect(text);
        (reading.matrix.name(ends[1]).to_owned(), scores.positives().to_vec(), start)
    };
    assert_eq!(scored("y_true,y_pred,y_score\n1,1,0.9\n0,0,0.2\n1,0,0.4\n0,1,0.6"), ("1".into(), vec![0.4, 0.9], 0.5));
    assert_eq!(scored("y_true,y_pred,y_score\n1,1,0.1\n0,0,0.9\n1,0,0.3\n0,0,0.6"), ("0".into(), vec![0.6, 0.9], 0.3));
    assert_eq!(scored("y_true,y_pred,p_b,p_a\nb,b,0.9,0.1\na,a,0.2,0.8\nb,a,0.4,0.6"), ("a".into(), vec![0.8], 0.5));
    assert_eq!(scored("label,prediction,prob_cat,prob_dog\ncat,cat,0.9,0.1\ndog,dog,0.2,0.8").0, "dog");
    assert_eq!(scored("label\tscore\nyes\t90%\nno\t20%\nyes\t40%\nno\t60%"), ("yes".into(), vec![0.4, 0.9], 0.5));
    let confident = "y_true,y_pred,score\n1,1,0.9\n0,0,0.8\n1,0,0.7\n0,1,0.6";
    assert_eq!(scored(confident), ("1".into(), vec![0.3, 0.9], 0.5));
}

#[test]
fn the_trace_marks_what_was_used() {
    let trace = read_as(CARET, Choices::default()).trace;
    let marked =
        |part| trace.marks.iter().filter(|mark| mark.part == part).map(|mark| mark.span.of(CARET)).collect::<Vec<_>>();
    assert_eq!(marked(MarkKind::Count), ["118", "27", "40", "95"]);
    assert_eq!(marked(MarkKind::Name), ["no", "yes", "no", "yes"]);
    assert_eq!(marked(MarkKind::Axis), ["Reference", "Prediction"]);
    assert_eq!(marked(MarkKind::Check), ["145", "135", "158", "122", "280", "0.7607"]);
    assert_eq!(trace.rows, Some(Axis::Predicted));

    let excerpt = Excerpt::new(CARET, &trace);
    let lines: Vec<String> =
        excerpt.lines.iter().map(|line| line.iter().map(|segment| segment.span.of(CARET)).collect()).collect();
    assert_eq!(lines.join("\n"), CARET);
    assert_eq!(
        [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(across, down)| excerpt.neighbour(4, across, down)),
        [5, 3, 7, 1]
    );
}

#[test]
fn unclear_columns_are_offered_and_then_read_as_chosen() {
    let text = "truth,pred_a,pred_b\nx,y,x\ny,y,y\nx,x,y\nx,x,x";
    let ParseOutcome { result, trace } = read_as(text, Choices { is_for_program: true, ..Choices::default() });
    assert_eq!((result.unwrap_err().code, trace.is_question), ("choose-columns", true));
    assert_eq!((&*trace.columns[1].title.to_string(), &*trace.columns[1].first_cells.join(" ")), ("pred_a", "y y x x"));
    let mut roles = trace.roles;
    set_role(&mut roles, 1, ColumnRole::Ignore);
    let counts = |roles: &[ColumnRole]| {
        read_as(text, Choices { roles: Some(roles.into()), ..Choices::default() })
            .result
            .map(|it| it.matrix.counts().concat())
    };
    assert_eq!(counts(&roles).unwrap(), [2.0, 1.0, 0.0, 1.0]);
    set_role(&mut roles, 2, ColumnRole::Actual);
    assert_eq!(counts(&roles).unwrap(), [2.0, 0.0, 1.0, 1.0]);
    set_role(&mut roles, 0, ColumnRole::Group);
    assert_eq!(counts(&roles).unwrap_err().code, "bad-columns");
}

#[test]
fn any_of_several_matrices_can_be_chosen() {
    let text = "train\n[[90 1]\n [2 80]]\ntest\n[[8 2]\n [1 9]]";
    let trace = read_as(text, Choices::default()).trace;
    assert_eq!(
        trace.matrices.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["Line 2, “train”: 2 classes, total 173", "Line 5, “test”: 2 classes, total 20"]
    );
    let first = read_as(text, Choices { matrix: Some(0), ..Choices::default() }).result.unwrap();
    assert_eq!((first.matrix.total(), first.notes.iter().any(|note| note.level == Level::Warning)), (173.0, false));
}

#[test]
fn pointing_at_two_corners_gives_the_counts_between() {
    let named =
        pointed("id  name  n   a   b  rate\n7   oak  10   8   2  80%\n9   elm  11   1  10  91%", "8", "10").unwrap();
    assert_eq!(named.matrix.counts(), [[8.0, 2.0], [1.0, 10.0]]);
    let prose = pointed("Of 30 pots, 8 grew and 2 did not; 1 weed got in, 19 did not.", "8", "19").unwrap();
    assert_eq!(prose.matrix.counts(), [[8.0, 2.0], [1.0, 19.0]]);
    let unmatched = pointed(",a,b\nx,8,2\ny,1,9", "9", "8").unwrap();
    assert_eq!(
        (unmatched.matrix.classes(), unmatched.matrix.count(0, 1)),
        (&["x".to_owned(), "y".to_owned()][..], 2.0)
    );
    assert_eq!(pointed(CARET, "118", "95").unwrap().matrix, read(CARET).unwrap().matrix);
    let message = pointed("1 2 3\n4 5 6", "1", "6").unwrap_err().message;
    assert!(message.starts_with("These are 2 rows of 3 numbers."), "{message}");
}

#[test]
fn a_clipboard_table_keeps_its_merged_cells_unless_only_the_plain_text_reads() {
    let html = "<style>td{}</style><table><tr><td colspan=2 rowspan=2><th colspan=\"2\">Actual<tr><th>cat<th>dog\
        <tr><th rowspan='2'>Predicted<th>cat<td><b>8</b><td>1<tr><th>dog<td>2<td>9</table><p>Accuracy&nbsp;0.85</p>";
    let text = table_in_copy("Actual cat dog Predicted cat 8 1 dog 2 9", html).unwrap();
    assert_eq!(text, "\t\tActual\t\n\t\tcat\tdog\nPredicted\tcat\t8\t1\n\tdog\t2\t9\n\nAccuracy 0.85");
    assert_eq!(read(&text).unwrap().matrix.counts(), [[8.0, 2.0], [1.0, 9.0]]);
    assert_eq!(table_in_copy("8 2\n1 9", "<table><tr><td>one<td>two</table>"), None);
    assert_eq!(table_in_copy("8 2\n1 9", "<pre>8 2\n1 9</pre>"), None);
}

#[test]
fn only_text_with_lost_letters_needs_an_encoding() {
    assert_eq!(
        ["a,\u{FFFD}", "a\0,\0b\0", "a,é", "PK\x03\x04\u{FFFD}"].map(needs_encoding),
        [true, true, false, false]
    );
}

#[test]
fn a_long_text_is_read_in_slices_with_the_same_result() {
    let pairs: Vec<(usize, usize)> =
        (0..40_000).map(|row| (row % 3, (row % 3 + usize::from(row % 10 == 0)) % 3)).collect();
    let rows = |row: &dyn Fn(&(usize, usize)) -> String| pairs.iter().map(row).collect::<String>();
    let log = rows(&|(a, b)| format!("12:00:0{a} INFO step {b}: loss=0.5\n"));
    let counts = [[12_000.0, 1_334.0, 0.0], [0.0, 12_000.0, 1_333.0], [1_333.0, 0.0, 12_000.0]];
    for text in [
        format!("Run 7\nactual,predicted\n{}done\n", rows(&|(a, b)| format!("cat{a},cat{b}\n"))),
        rows(&|(a, b)| format!("{a}\t{b}\r\n")),
        format!("  actual  predicted\n{}", rows(&|(a, b)| format!("    cat{a}       cat{b}\n"))),
        rows(&|(a, b)| format!("{{\"pred\": {b}, \"label\": {a}}}\n")),
        format!("[{}]", rows(&|(a, b)| format!("{{\"pred\":{b},\"label\":{a}}},"))),
        format!(
            "y_true = [\n{}]\ny_pred = [\n{}]",
            rows(&|(a, _)| format!("    {a},\n")),
            rows(&|(_, b)| format!("    {b},\n"))
        ),
        format!("{}actual,predicted\n{}", "# note\n".repeat(150), rows(&|(a, b)| format!("cat{a},cat{b}\n"))),
        format!("12:00:00 INFO actual,predicted\n{}", rows(&|(a, b)| format!("12:00:00 INFO cat{a},cat{b}\n"))),
        format!("results\n{}", rows(&|(a, b)| format!("{{\"pred\": {b}, \"label\": {a}}}\n"))),
        format!("actual predicted\n{}", rows(&|(a, b)| format!("cat{a} cat{b}\n{}", if a == b { "" } else { "\n" }))),
        format!("{log}cm = {counts:?} done\n{log}"),
        format!("{log}[[12000 1334 0]\n [0 12000 1333]\n [1333 0 12000]]\n{log}"),
    ] {
        let (mut task, mut progress) = (ReadTask::new(Rc::new(text.clone()), Choices::default()), Vec::new());
        let outcome =
            std::iter::repeat_with(|| (progress.push(task.progress()), task.advance()).1).flatten().next().unwrap();
        assert_eq!(outcome.result.unwrap().matrix.counts(), counts, "{}", &text[..60]);
        assert!(progress.len() > 1 && progress.is_sorted(), "{progress:?}");
    }
}

#[test]
fn a_fault_far_down_a_long_list_is_found() {
    let rows = "cat,cat\ndog,cat\ndog,dog\n".repeat(10_000);
    let error = read(&format!("actual,predicted\n{rows}cat,dog,fox\n{rows}")).unwrap_err();
    assert_eq!((error.code, error.line), ("ragged", Some(30_002)));
    assert!(read(&format!("y_true,pred\n{}1,0.7\n", "0,0\n1,1\n".repeat(20_000))).unwrap().scorings[0].is_some());
}

#[test]
fn part_of_a_list_is_never_counted_for_the_whole() {
    let log = "12:00:01 INFO step: loss=0.5\n".repeat(5_000);
    for rows in ["cat,cat\ndog,cat\ndog,dog\n", "{\"label\": 1, \"pred\": 0}\n{\"label\": 0, \"pred\": 0}\n"] {
        assert_eq!(read(&(log.clone() + &rows.repeat(10_000))).unwrap_err().code, "rows-among-text");
    }
}

#[test]
fn limits_are_named() {
    let ids: Vec<String> = (0..2_001).map(|id| format!("{id},{id}\n")).collect();
    assert_eq!(read(&format!("actual,predicted\n{}", ids.concat())).unwrap_err().code, "too-many-classes");
    assert_eq!(check_text_size(MAX_TEXT + 1).unwrap_err().code, "too-large");
}

#[test]
fn odd_texts_cause_no_panic() {
    let escaped = r#"{"precision":1,"recall":1,"supp\u006frt":2}"#;
    assert_eq!(
        crate::read(&format!(r#"{{"ééé":{escaped},"b":{escaped}}}"#)).unwrap().matrix.counts(),
        [[2.0, 0.0], [0.0, 2.0]]
    );
    let late_score = format!("actual,predicted,count\n{}ALL,0.4,3", "ALL,1,5\nAML,0,7\n".repeat(4_000));
    assert!(crate::read(&late_score).is_err());
}

#[test]
fn a_model_is_known_in_its_usual_spelling() {
    let read = |titles: &str| read_as(&format!("{titles}\n0,0,1\n1,1,1\n0,1,0\n1,0,0\n1,1,0"), Choices::default());
    let models = |titles: &str| read(titles).result.map(|reading| reading.rows.unwrap().models()).ok();
    assert_eq!([models("y_true,ResNet,BERT"), models("y_true,LogReg,SVM")], [Some(2); 2]);
}

#[test]
fn two_matrices_in_blocks_are_both_found() {
    let wrapped = |first: u8| format!(" Columns 1 through 2\n\n {first} 1\n 2 8\n 0 1\n\n Column 3\n\n 0\n 1\n 7\n");
    let outcome = read_as(&format!("A =\n\n{}\nB =\n\n{}", wrapped(9), wrapped(5)), Choices::default());
    assert_eq!((outcome.trace.matrices.len(), outcome.result.unwrap().matrix.count(0, 0)), (2, 5.0));
}

#[test]
fn a_year_is_not_the_thousands_of_the_number_after_it() {
    let text = "In 2020 100 patients of 12 500 were tested.";
    let numbers = WordedProblem::new(text).numbers;
    assert_eq!(numbers.iter().map(|number| number.span.of(text)).collect::<Vec<_>>(), ["2020", "100", "12 500"]);
}

#[test]
fn a_summary_of_outcomes_is_no_matrix() {
    let rows = [
        "count 3.0 3.0 3.0 3.0",
        "mean 8.0 2.0 2.5 7.5",
        "min 7.0 1.0 2.0 7.0",
        "25% 7.5 1.5 2.0 7.0",
        "50% 8.0 2.0 2.0 8.0",
        "75% 8.5 2.5 3.0 8.0",
        "max 9.0 3.0 4.0 8.0",
    ];
    let read = crate::read(&format!("      TP  FN  FP  TN\n{}", rows.join("\n")));
    assert!(read.is_err(), "{read:?}");
}
