//! Every text in `tests/pastes/` reads as `expected.json` says. `short.jsonl` holds texts beside their readings.

use std::fs;
use std::path::Path;

use serde_json::Value;
use unconfuse::{Level, Orientation, Reading, read};

/// The code of the refusal or warning for each paste that must have one.
const CAUSES: [(&str, &str); 10] = [
    ("numpy-truncated", "truncated"),
    ("refuse-empty", "empty"),
    ("refuse-negative", "negative-count"),
    ("refuse-nonsquare", "not-square"),
    ("refuse-prose", "no-matrix"),
    ("refuse-ragged", "ragged"),
    ("sklearn-multilabel", "several-matrices"),
    ("sklearn-report", "report"),
    ("sheet-wrong-totals", "wrong-total"),
    ("sklearn-normalized", "caveat-row-shares"),
];

fn fixture(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pastes").join(file)).unwrap()
}

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn check_matrix(reading: &Reading, expected: &Value) -> Result<(), String> {
    let counts: Vec<Vec<f64>> = serde_json::from_value(expected["counts"].clone()).unwrap();
    let names: Option<Vec<String>> = serde_json::from_value(expected["classes"].clone()).unwrap();
    let names = names.unwrap_or_else(|| (0..counts.len()).map(|class| format!("Class {class}")).collect());
    let (classes, found) = (reading.matrix.classes(), reading.matrix.counts());
    let order: Vec<usize> = names.iter().filter_map(|name| classes.iter().position(|class| class == name)).collect();
    ensure(order.len() == names.len() && classes.len() == names.len(), &format!("classes {classes:?}"))?;
    let in_order: Vec<Vec<f64>> =
        order.iter().map(|&row| order.iter().map(|&column| found[row][column]).collect()).collect();
    ensure(in_order == counts, &format!("counts {in_order:?}"))
}

/// `cause` is the code of the refusal or of the warning that is expected.
fn check(text: &str, expected: &Value, cause: Option<&str>) -> Result<(), String> {
    let reading = match read(text) {
        Ok(reading) => reading,
        Err(error) => return ensure(expected["refuse"].is_string() && Some(error.code) == cause, &error.to_string()),
    };
    ensure(expected["refuse"].is_null(), "not refused")?;
    check_matrix(&reading, expected)?;
    let orientation = if reading.orientation == Orientation::Stated { "stated" } else { "assumed" };
    ensure(expected["orientation"].is_null() || expected["orientation"] == orientation, "orientation")?;
    ensure(expected["positive"].is_null() || expected["positive"] == reading.positive, "positive class")?;
    let warns = reading.notes.iter().any(|note| note.level == Level::Warning && Some(note.code) == cause);
    ensure(warns == expected["warn"].is_string(), "warning")
}

#[test]
fn every_paste_reads_as_expected() {
    let expected: serde_json::Map<String, Value> = serde_json::from_str(&fixture("expected.json")).unwrap();
    let fault = |(name, entry): (&String, &Value)| {
        let cause = CAUSES.iter().find(|(paste, _)| paste == name).map(|(_, code)| *code);
        Some(format!("{name}: {}", check(&fixture(&format!("{name}.txt")), entry, cause).err()?))
    };
    assert_eq!(expected.len(), 101);
    assert_eq!(expected.iter().filter_map(fault).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_short_text_reads_as_expected() {
    let fault = |line: &str| {
        let entry: Value = serde_json::from_str(line).unwrap();
        Some(format!("{line}: {}", check(entry["text"].as_str().unwrap(), &entry, entry["refuse"].as_str()).err()?))
    };
    assert_eq!(fixture("short.jsonl").lines().filter_map(fault).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn labels_that_only_look_alike_are_counted_apart_with_a_warning() {
    let warns = |one: &str, other: &str| {
        let reading =
            unconfuse::read(&format!("actual,predicted\n{one},{one}\n{other},{other}\ndog,dog\ndog,{one}")).unwrap();
        assert_eq!(reading.matrix.classes().len(), 3);
        reading.notes.iter().any(|note| note.code == "similar-names")
    };
    for (one, other) in
        [("cat", "CAT"), ("cat", "cat."), ("cat", "ｃａｔ"), ("rosé", "rose\u{301}"), ("sea lion", "sea_lion")]
    {
        assert!(warns(one, other), "{one} and {other}");
    }
    assert!(!warns("B+", "B-") && !warns("1.5", "15"));
}
