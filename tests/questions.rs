//! The reader shows a matrix only when it is sure, and else asks or refuses. Each file in `tests/inputs/` stands for a
//! kind of text that tempts it to guess, and the properties guard those kinds.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::Value;
use unconfuse::{Reading, read, readings};

type Counts = Vec<Vec<f64>>;

/// In the order of `classes`, if there are any.
fn counts_of(reading: &Reading, classes: &Value) -> Option<Counts> {
    let Some(names) = classes.as_array() else { return Some(reading.matrix.counts()) };
    let (own, counts) = (reading.matrix.classes(), reading.matrix.counts());
    let order: Vec<usize> =
        names.iter().map(|name| own.iter().position(|class| class == name)).collect::<Option<_>>()?;
    (order.len() == own.len())
        .then(|| order.iter().map(|&row| order.iter().map(|&column| counts[row][column]).collect()).collect())
}

/// `must` is `read` for at once, `ask` for at once or by a question, and `refuse`.
#[test]
fn every_input_is_read_asked_about_or_refused_as_it_must_be() {
    let file =
        |name: &str| fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs").join(name)).unwrap();
    let expected: serde_json::Map<String, Value> = serde_json::from_str(&file("expected.json")).unwrap();
    assert!(expected.len() > 30);
    let is_wrong = |(name, case): &(&String, &Value)| {
        let right = [&case["counts"]].into_iter().chain(case["also"].as_array().into_iter().flatten());
        let right: Vec<Counts> = right.filter_map(|counts| serde_json::from_value(counts.clone()).ok()).collect();
        let is_right =
            |reading: &Reading| counts_of(reading, &case["classes"]).is_some_and(|counts| right.contains(&counts));
        match (read(&file(name)), case["must"].as_str().unwrap()) {
            (Ok(reading), _) => !is_right(&reading),
            (Err(_), "ask") => !readings(&file(name)).iter().any(|(_, reading)| is_right(reading)),
            (Err(error), must) => {
                must != "refuse" || ["ambiguous", "choose-columns", "no-matrix"].contains(&error.code)
            }
        }
    };
    assert_eq!(expected.iter().filter(is_wrong).map(|(name, _)| name.as_str()).collect::<Vec<_>>(), [""; 0]);
}

fn offered(text: &str) -> Vec<Vec<f64>> {
    assert_eq!(read(text).unwrap_err().code, "ambiguous", "{text}");
    readings(text).iter().map(|(_, reading)| reading.matrix.counts().concat()).collect()
}

#[test]
fn a_doubt_is_asked_about_only_if_it_changes_the_figures() {
    assert_eq!(offered(",a,b\na,1.234,5\nb,6,70"), [[1234.0, 5.0, 6.0, 70.0], [1.234, 5.0, 6.0, 70.0]]);
    assert_eq!(offered(r#"{"a":{"a":8,"b":1},"b":{"a":2,"b":9}}"#), [[8.0, 1.0, 2.0, 9.0], [8.0, 2.0, 1.0, 9.0]]);
    assert_eq!(
        read(r#"{"a":{"a":8,"b":2},"b":{"a":2,"b":9}}"#).unwrap().matrix.counts().concat().iter().sum::<f64>(),
        21.0
    );
    let shifted = "y_true,y_pred\n1,0\n2,1\n3,2\n3,1";
    assert_eq!(offered(shifted)[0], [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0]);
}

#[test]
fn stacked_splits_are_never_pooled_but_folds_are() {
    let rows = |first: &str, second: &str| {
        format!(
            "set,actual,predicted\n{}{}",
            format!("{first},a,a\n{first},b,a\n").repeat(2),
            format!("{second},a,a\n{second},b,b\n").repeat(3)
        )
    };
    assert_eq!(read(&rows("test", "train")).unwrap().matrix.counts(), [[2.0, 0.0], [2.0, 0.0]]);
    assert_eq!(read(&rows("Fold1", "Fold2")).unwrap().matrix.counts().concat().iter().sum::<f64>(), 10.0);
}

#[test]
fn a_refusal_names_its_cause_and_its_line() {
    let scores = |line: &str| format!("label,score\n{line}\n1,0.9\n0,0.2\n1,0.4\n0,0.6\n1,0.7\n0,0.1");
    for (line, cause) in [
        ("1,inf", "“inf” in “score” is infinite"),
        ("class,prob", "“prob” in “score”"),
        ("2,0.5", "“2” is a third label"),
    ] {
        let error = read(&scores(line)).unwrap_err();
        assert!(error.message.contains(cause) && error.line == Some(2), "{error}");
    }
}

/// Titles that a column which says nothing of the counts may have.
const TITLES: [&str; 26] = [
    "id", "n", "N", "no", "#", "index", "count", "weight", "freq", "size", "value", "total", "age", "length", "model",
    "run", "fold", "site", "time", "x0", "col1", "0", "class_id", "sex", "flag", "",
];
const HEADERS: [[&str; 2]; 5] = [
    ["actual", "predicted"],
    ["y_true", "y_pred"],
    ["label", "prediction"],
    ["Reference", "Prediction"],
    ["truth", "pred"],
];
const CLASSES: [[&str; 3]; 4] = [["0", "1", "2"], ["cat", "dog", "fox"], ["no", "yes", "maybe"], ["1", "2", "3"]];

/// A titled list as its columns, each with its title first. It repeats a pair, which a table of counts would not.
fn list() -> impl Strategy<Value = Vec<Vec<String>>> {
    let pairs = prop::collection::vec((0..3usize, prop::option::weighted(0.3, 0..3usize)), 10..40);
    (select(&HEADERS[..]), select(&CLASSES[..]), 2..4usize, pairs).prop_map(|(titles, classes, size, pairs)| {
        let column = |axis: usize| {
            let label = |(row, &(truth, guess)): (usize, &(usize, Option<usize>))| {
                // Every class occurs, and is predicted.
                classes[if row < size { row } else { [truth, guess.unwrap_or(truth)][axis] % size }]
            };
            [titles[axis]].into_iter().chain(pairs.iter().enumerate().map(label)).map(String::from).collect()
        };
        vec![column(0), column(1)]
    })
}

/// An id, a constant or a feature, long enough for any list.
fn other_column() -> impl Strategy<Value = Vec<String>> {
    (select(&TITLES[..]), 0..8usize, prop::collection::vec(0..1000usize, 40)).prop_map(|(title, kind, numbers)| {
        let cell = |(row, number): (usize, usize)| match kind {
            0 => row.to_string(),
            1 => (row + 1).to_string(),
            2 => format!("P{}", 700 + row),
            3 => "7".into(),
            4 => (number % 90 + 1).to_string(),
            5 => format!("{}.{}", number / 100, number % 100),
            6 => (number % 2).to_string(),
            _ => ["north", "south", "east"][number % 3].into(),
        };
        [title.to_owned()].into_iter().chain(numbers.into_iter().enumerate().map(cell)).collect()
    })
}

/// The header and `rows` rows.
fn written(columns: &[Vec<String>], rows: usize, separator: &str) -> String {
    let line =
        |row: usize| columns.iter().map(|column| column[row].as_str()).collect::<Vec<_>>().join(separator) + "\n";
    (0..=rows).map(line).collect()
}

/// Counted here, with no help from the reader.
fn check_counts(text: &str, list: &[Vec<String>], rows: usize, may_ask: bool) -> Result<(), TestCaseError> {
    let is_right = |reading: &Reading| {
        let (classes, counts) = (reading.matrix.classes(), reading.matrix.counts());
        let count = |actual: &String, predicted: &String| {
            (1..=rows).filter(|&row| list[0][row] == *actual && list[1][row] == *predicted).count() as f64
        };
        let expected: Counts =
            classes.iter().map(|actual| classes.iter().map(|predicted| count(actual, predicted)).collect()).collect();
        counts == expected && reading.matrix.counts().concat().iter().sum::<f64>() == rows as f64
    };
    match read(text) {
        Ok(reading) => prop_assert!(is_right(&reading), "{text}{:?}", reading.matrix.counts()),
        Err(error) => {
            let leads_to_it =
                error.code == "choose-columns" || readings(text).iter().any(|(_, reading)| is_right(reading));
            prop_assert!(may_ask && leads_to_it, "{text}{error}");
        }
    }
    Ok(())
}

fn matrix() -> impl Strategy<Value = Vec<Vec<u32>>> {
    (2..6usize, prop::collection::vec(prop_oneof![0..3u32, 0..400u32], 25)).prop_map(|(size, numbers)| {
        let cell = |row: usize, column: usize| numbers[row * size + column] + if row == column { 5 } else { 0 };
        (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect()
    })
}

/// What opens a bare matrix, parts its cells, parts its rows and closes it.
const LAYOUTS: [[&str; 4]; 8] = [
    ["[[", " ", "]\n [", "]]"],
    ["[[", ", ", "],\n [", "]]"],
    ["[[", ",", "],[", "]]"],
    ["array([[", ", ", "],\n       [", "]])"],
    ["", " ", "\n", ""],
    ["", ",", "\n", ""],
    ["", "\t", "\n", ""],
    ["[", " ", "; ", "]"],
];

fn printed(counts: &[Vec<u32>], [open, between_cells, between_rows, close]: [&str; 4]) -> String {
    let rows: Vec<String> =
        counts.iter().map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(between_cells)).collect();
    [open, &rows.join(between_rows), close].concat()
}

fn check_matrix(text: &str, counts: &[Vec<u32>]) -> Result<(), TestCaseError> {
    let counts: Counts = counts.iter().map(|row| row.iter().copied().map(f64::from).collect()).collect();
    let found = read(text)
        .map_or_else(|_| readings(text).into_iter().map(|(_, reading)| reading).collect(), |reading| vec![reading]);
    let found: Vec<Counts> = found.iter().map(|reading| reading.matrix.counts()).collect();
    prop_assert!(found.contains(&counts), "{text}\n{found:?} {:?}", read(text).err());
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(400, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 60,
        ..ProptestConfig::default()
    })]

    #[test]
    fn other_columns_leave_the_matrix_or_lead_to_a_question(
        list in list(),
        others in prop::collection::vec((other_column(), any::<Index>()), 1..3),
        separator in select(&[",", "\t", ";"][..]),
    ) {
        let (mut columns, rows) = (list.clone(), list[0].len() - 1);
        for (column, place) in others {
            columns.insert(place.index(columns.len() + 1), column);
        }
        check_counts(&written(&columns, rows, separator), &list, rows, true)?;
    }

    #[test]
    fn titled_columns_keep_their_roles_in_any_order_and_at_any_length(
        list in list(),
        order in Just(vec![0, 1, 2]).prop_shuffle(),
        length in any::<Index>(),
    ) {
        let ids = ["id".to_owned()].into_iter().chain((1..=40).map(|row| row.to_string())).collect();
        let all = [list[0].clone(), list[1].clone(), ids];
        let columns: Vec<Vec<String>> = order.iter().map(|&column: &usize| all[column].clone()).collect();
        let rows = 1 + length.index(list[0].len() - 1);
        check_counts(&written(&columns, rows, ","), &list, rows, false)?;
    }

    #[test]
    fn a_matrix_that_is_printed_many_times_stays_itself(counts in matrix(), layout in select(&LAYOUTS[..4]), times in 1..12usize, gap in select(&["\n", "\n\n"][..])) {
        check_matrix(&vec![printed(&counts, layout); times].join(gap), &counts)?;
    }

    #[test]
    fn a_total_before_the_counts_is_no_count(
        counts in prop::collection::vec(1..500u32, 4),
        lead in select(&["We tested # people: ", "n = #; ", "Of # samples, ", "Total #\n", "A model was run on # images. ", "In # cases there were "][..]),
        form in select(&["# were found (TP), # were missed (FN), # were false alarms (FP) and # were cleared (TN).", "TP=# FN=# FP=# TN=#", "# true positives, # false negatives, # false positives, # true negatives"][..]),
    ) {
        let lead = lead.replace('#', &counts.iter().sum::<u32>().to_string());
        let text = counts.iter().fold(lead + form, |text, count| text.replacen('#', &count.to_string(), 1));
        check_matrix(&text, &[counts[..2].to_vec(), counts[2..].to_vec()])?;
    }

    #[test]
    fn a_bare_matrix_that_lacks_a_number_is_no_matrix(mut counts in matrix(), layout in select(&LAYOUTS[..]), row in any::<Index>(), column in any::<Index>()) {
        let size = counts.len();
        counts[row.index(size)].remove(column.index(size));
        let text = printed(&counts, layout);
        prop_assert!(read(&text).is_err(), "{text}\n{:?}", read(&text).map(|reading| reading.matrix.counts()));
    }
}

#[test]
fn the_same_truths_again_with_other_predictions_are_not_pooled_unasked() {
    let truths = ["cat", "dog", "dog", "cat", "cat", "cat", "dog", "cat", "dog", "dog"];
    let rows = |wrong: usize| {
        let predicted = |row: usize| if row < wrong { "dog" } else { truths[row] };
        (0..10).map(|row| [truths[row], ",", predicted(row), "\n"].concat()).collect::<String>()
    };
    let stacked = format!("y_true,y_pred\n{}{}", rows(1), rows(5));
    let counts: Vec<_> = unconfuse::readings(&stacked).into_iter().map(|(_, it)| it.matrix.counts()).collect();
    assert_eq!(counts, [[[2.0, 3.0], [0.0, 5.0]], [[6.0, 4.0], [0.0, 10.0]]]);
    let printed = |wrong: usize| {
        rows(wrong).lines().map(|row| format!("True: {}\n", row.replace(',', " | Pred: "))).collect::<Vec<_>>().concat()
    };
    assert_eq!(unconfuse::read(&format!("{}Accuracy: 0.9\n{}", printed(1), printed(5))).unwrap_err().code, "ambiguous");
    let alternating = (0..40).map(|row| format!("{},{}\n", row % 2, row % 3 % 2)).collect::<Vec<_>>().concat();
    assert_eq!(
        unconfuse::read(&format!("y_true,y_pred\n{alternating}")).unwrap().matrix.counts().concat().iter().sum::<f64>(),
        40.0
    );
}
