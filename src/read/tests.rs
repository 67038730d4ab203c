//! What the public API does not show: caveats, scores, fixes and the choice of columns.

use super::*;
use crate::matrix::Caveat;

#[test]
fn typed_counts_take_either_decimal_mark() {
    let counts =
        ["12", "12.", "1,234", "1 234", "1,5", "1e3", "1.234", " 1.234,5 "].map(|text| typed_count(text).unwrap());
    assert_eq!(counts, [12.0, 12.0, 1234.0, 1234.0, 1.5, 1000.0, 1.234, 1234.5]);
    let causes = ["-1", "x", "", "inf", "1 2"].map(|text| typed_count(text).unwrap_err().code);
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
    let fixes: Vec<_> = read("8 2\n1 9").unwrap().notes.into_iter().map(|note| note.fix).collect();
    assert_eq!(fixes, [None, Some(Fix::SwapAxes), Some(Fix::Positive("Class 0".into()))]);
}

#[test]
fn labels_with_scores_keep_the_scores() {
    let scores = read("label,score\nyes,0.9\nno,0.2\nyes,0.4").unwrap().scores.unwrap();
    assert_eq!((scores.negatives(), scores.positives()), (&[0.2][..], &[0.4, 0.9][..]));
}

#[test]
fn unclear_columns_are_offered_and_then_read_as_chosen() {
    let text = "truth,pred_a,pred_b\nx,y,x\ny,y,y\nx,x,y\nx,x,x";
    let Ok(Found::Columns(columns)) = read_or_ask(text, None) else { panic!("no columns were offered") };
    assert_eq!(columns[1], Column { name: "pred_a".into(), preview: "y, y, x, x".into() });
    let choice = ColumnChoice { actual: 0, predicted: 2, count: None };
    let Ok(Found::Matrix(reading)) = read_or_ask(text, Some(choice)) else { panic!("the choice was not read") };
    assert_eq!(reading.matrix.counts(), [[2.0, 1.0], [0.0, 1.0]]);
}

#[test]
fn limits_are_named() {
    let ids: Vec<String> = (0..2_001).map(|id| format!("{id},{id}\n")).collect();
    assert_eq!(read(&format!("actual,predicted\n{}", ids.concat())).unwrap_err().code, "too-many-classes");
    assert_eq!(check_text_size(LARGEST_TEXT + 1).unwrap_err().code, "too-large");
}
