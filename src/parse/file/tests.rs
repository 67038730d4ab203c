use std::fs;

use serde_json::Value;

use super::*;
use crate::parse::{Reading, progress, read_as};

/// None for the kinds that a browser decodes.
fn open(bytes: &[u8]) -> Option<Result<ParseOutcome, Error>> {
    Some(match FileKind::from_opening(&bytes[..bytes.len().min(8)]) {
        FileKind::Text => Ok(read_as(str::from_utf8(bytes).ok()?, Choices::default())),
        FileKind::Binary("xlsx") => sheets(&unconfuse_decoders::decode(bytes, &|_| {}), "xlsx")
            .map(|sheets| progress::complete(read_best(&sheets, &Progress::default()))),
        _ => return None,
    })
}

fn file(name: &str) -> Vec<u8> {
    fs::read(format!("tests/files/{name}")).unwrap()
}

fn numbers(reading: Result<Reading, Error>) -> Vec<u32> {
    reading.unwrap().rows.unwrap().numbers
}

#[test]
fn each_kind_of_file_gives_its_matrix_or_its_cause() {
    let mut faults = Vec::new();
    for (name, expected) in serde_json::from_slice::<serde_json::Map<String, Value>>(&file("expected.json")).unwrap() {
        let Some(outcome) = open(&file(&name)) else { continue };
        let found = outcome.and_then(|ParseOutcome { result, trace }| match trace.question {
            Some(question) if expected["asks"] == true => Ok(question.alternatives[0].reading.matrix.counts()),
            _ => result.map(|reading| reading.matrix.counts()),
        });
        let is_right = match (&found, expected["refused"].as_str()) {
            (Err(error), Some(cause)) => error.to_string().contains(cause),
            (found, _) => {
                found.as_ref().ok() == serde_json::from_value(expected["counts"].clone()).ok().as_ref() && found.is_ok()
            }
        };
        faults.extend((!is_right).then(|| format!("{name}: {found:?}")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_file_that_is_cut_off_anywhere_gives_no_other_matrix() {
    for name in ["merged-labels.xlsx", "crosstab.ods", "scores.npz", "records.npy", "two-matrices.ipynb"] {
        let bytes = file(name);
        let read = |length: usize| Some(open(&bytes[..length])?.ok()?.result.ok()?.matrix.counts());
        for length in (8..bytes.len()).step_by(bytes.len() / 40) {
            assert!(read(length).is_none_or(|counts| counts == [[8.0, 2.0], [1.0, 9.0]]), "{name} at {length}");
        }
    }
}

#[test]
fn hidden_rows_are_asked_about_and_keep_the_others_numbers() {
    let about = SheetFacts { hidden_rows: vec![2, 3], ..SheetFacts::default() };
    let choices = Choices { sheet: Some(about.into()), ..Choices::default() };
    let text = "y_true\ty_pred\na\ta\nb\ta\nb\ta\nb\tb\n\na\tb\n";
    let question = read_as(text, choices).trace.question.unwrap();
    let chosen = |place: usize| read_as(text, question.alternatives[place].choices.clone()).result;
    assert_eq!((numbers(chosen(0)), numbers(chosen(1))), (vec![2, 5, 7], vec![2, 3, 4, 5, 7]));
    let edited =
        |place: usize| crate::read(&for_editing(text, &question.alternatives[place].choices)).unwrap().matrix.total();
    assert_eq!([edited(0), edited(1)], [3.0, 5.0]);
}

#[test]
fn rows_are_numbered_by_their_lines_where_the_text_has_a_line_for_each() {
    for (text, expected) in [
        ("Trial 3\n\ny_true,y_pred\na,a\nb,a\n\nb,b\n", [4, 5, 7]),
        ("y_true = ['a', 'b', 'b']\ny_pred = ['a', 'a', 'b']", [1, 2, 3]),
        ("y_true = [['O'], ['B-PER', 'O']]\ny_pred = [['O'], ['O', 'O']]", [1, 2, 2]),
    ] {
        assert_eq!(numbers(read_as(text, Choices::default()).result), expected, "{text}");
    }
    assert_eq!(numbers(open(&file("records.npy")).unwrap().unwrap().result)[..2], [1, 2]);
}

#[test]
fn a_matrix_that_is_printed_again_after_another_is_the_last() {
    let reading = crate::read("[[8 2]\n [1 9]]\n\n[[5 5]\n [4 6]]\n\n[[8 2]\n [1 9]]\n").unwrap();
    assert_eq!(reading.matrix.counts(), [[8.0, 2.0], [1.0, 9.0]]);
}

#[test]
fn a_notebook_offers_its_matrices_and_not_the_head_of_a_frame() {
    let outcome = open(&file("two-matrices.ipynb")).unwrap().unwrap();
    assert_eq!(outcome.trace.matrices.len(), 2);
    assert_eq!(outcome.result.unwrap().matrix.classes(), ["cat", "dog"]);
}

#[test]
fn lists_of_tags_must_be_equally_long() {
    let text = "y_true,y_pred\nO B-PER O,O O O\nO O,O B-LOC\nO O B-LOC,O O\n";
    assert_eq!(crate::read(text).map_err(|error| (error.code, error.line)).err(), Some(("unequal-lists", Some(4))));
}

#[test]
fn a_rounded_report_in_json_gives_facts() {
    let text = r#"{"no": {"precision": 0.89, "recall": 0.8, "support": 10}, "yes": {"precision": 0.82, "recall": 0.9, "support": 10}}"#;
    assert_eq!(crate::read(text).unwrap_err().code, "report");
    assert_eq!(crate::parse::facts_in(text).unwrap().facts.text(crate::model::facts::Quantity::Precision), "0.82");
}

#[test]
fn lists_that_only_look_like_tags_are_one_sample_each() {
    for (text, counts) in [
        ("y_true = [[1,0],[0,1],[0,1]]\ny_pred = [[0.8,0.2],[0.3,0.7],[0.9,0.1]]", [[1.0, 0.0], [1.0, 1.0]]),
        ("y_true = [[1., 0., 0.], [0., 1., 0.]]\ny_pred = [[1., 0., 0.], [1., 0., 0.]]", [[1.0, 0.0], [1.0, 0.0]]),
        (
            "y_true,y_pred\nB-cell tumour,B-cell tumour\nB-cell tumour,T-cell tumour\nT-cell tumour,T-cell tumour",
            [[1.0, 1.0], [0.0, 1.0]],
        ),
    ] {
        assert_eq!(crate::read(text).unwrap().matrix.counts(), counts, "{text}");
    }
}

#[test]
fn a_matrix_beside_a_report_in_json_is_read() {
    let entries = r#""a": {"precision": 0.89, "recall": 0.8, "support": 10}, "b": {"precision": 0.82, "recall": 0.9, "support": 10}"#;
    let matrix = r#""confusion_matrix": [[8, 2], [1, 9]]"#;
    for text in [
        format!(r#"{{{matrix}, "report": {{{entries}}}}}"#),
        format!("{{{entries}, {matrix}}}"),
        format!("[[8 2]\n [1 9]]\n{{{entries}}}"),
    ] {
        assert_eq!(crate::read(&text).map(|it| it.matrix.counts()), Ok(vec![vec![8.0, 2.0], vec![1.0, 9.0]]), "{text}");
    }
}

#[test]
fn a_notebook_whose_last_matrix_is_cut_off_does_not_show_an_earlier_one_as_sure() {
    let cell = |printed: &str| serde_json::json!({"cell_type": "code", "source": "print(confusion_matrix(y, p))", "outputs": [{"text": printed}]});
    let cells = [
        cell("[[8 2]\n [1 9]]\n"),
        cell("[[50  1  0 ...  0  0  1]\n [ 2 48  0 ...  0  0  0]\n ...\n [ 0  0  1 ...  0  2 47]]\n"),
    ];
    let read = crate::read(&serde_json::json!({ "cells": cells }).to_string());
    assert_eq!(read.map(|it| it.matrix.counts()).map_err(|error| error.code), Err("truncated"));
}

#[test]
fn hidden_rows_are_asked_about_in_a_sheet_of_one_column_too() {
    let about = SheetFacts { hidden_rows: vec![2], shape: decoded::Shape::Text, ..SheetFacts::default() };
    let choices = Choices { sheet: Some(about.into()), ..Choices::default() };
    let question = read_as("y_true,y_pred\na,a\nb,a\nb,b\na,b\n", choices).trace.question.unwrap();
    assert_eq!(question.alternatives.iter().map(|it| it.reading.matrix.total()).collect::<Vec<_>>(), [3.0, 4.0]);
}
