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
