use proptest::prelude::*;

use super::*;
use crate::model::matrix::tests::{any_matrix, lettered, seeded};
use crate::{Orientation, read};

const NAMES: [&str; 44] = [
    "Total",
    "All",
    "Actual",
    "Predicted",
    "Precision",
    "Error",
    "1",
    "1.0",
    "0",
    "0.5",
    "a",
    "A",
    "=cmd",
    "'x",
    "-1",
    "a|b",
    "a_b",
    "&",
    "%",
    "\\",
    "a\\\\b",
    "\"q\"",
    "a, b",
    "a;b",
    "a\tb",
    "a\nb",
    " a",
    "a ",
    "<img src=x>",
    "שלום",
    "猫",
    "**b**",
    "[[1",
    "{x}",
    "TP=3",
    "NA",
    "-",
    "...",
    "---",
    "[1,]",
    "Actual a",
    "&amp;",
    "#",
    "rows: predicted",
];

fn awkward_matrix() -> impl Strategy<Value = Matrix> {
    let mut names = NAMES.map(String::from).to_vec();
    names.push("long ".repeat(40));
    (any_matrix(), Just(names).prop_shuffle(), prop::sample::select(vec![1.0, 1.0, 0.0, 0.1, 1e4])).prop_map(
        |(plain, names, scale)| {
            let counts = plain.counts().iter().map(|row| row.iter().map(|count| count * scale).collect()).collect();
            Matrix::new(names[..plain.size()].to_vec(), counts).unwrap()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(600) })]

    #[test]
    fn every_export_reads_back_as_the_same_matrix(original in awkward_matrix()) {
        for &format in Format::ALL {
            let text = matrix(&original, Extras::default(), format);
            let found = read(&text).map(|reading| (reading.matrix.classes().to_vec(), reading.matrix.counts(), reading.orientation));
            prop_assert_eq!(found, Ok((original.classes().to_vec(), original.counts(), Orientation::Stated)), "{}", text);
        }
    }
}

#[test]
fn json_keeps_the_positive_class_and_caveats_beside_a_report() {
    let original = lettered([[8, 2], [1, 0]]);
    let text = json(
        &original,
        Extras { positive: 1, caveats: &[Caveat::NoTrueNegatives], ..Extras::default() },
        Some(&serde_json::json!({"counts": [[1]]})),
    );
    assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap()["report"]["counts"][0][0], 1);
    let reading = read(&text).unwrap();
    assert_eq!((reading.matrix, &*reading.positive, reading.caveats), (original, "B", vec![Caveat::NoTrueNegatives]));
    assert_eq!(read(&text.replace("\"version\":1", "\"version\":2")).unwrap_err().code, "newer-version");
}

#[test]
fn caveats_come_back_from_every_format() {
    for caveats in Caveat::ALL.chunks(1).chain([&[Caveat::Background, Caveat::Rounded][..]]) {
        for &format in Format::ALL {
            let extras = Extras { caveats, subject: Some("svm [2]".into()), ..Extras::default() };
            let text = matrix(&lettered([[8, 2], [1, 5]]), extras, format);
            assert_eq!(read(&text).map(|reading| reading.caveats).as_deref(), Ok(caveats), "{text}");
        }
    }
}

#[test]
fn sheets_keep_names_as_text_and_round_only_for_readers() {
    let row = vec![
        ExportCell::Text("=a_<b>|".into()),
        ExportCell::Number(1234.0),
        ExportCell::Rate(0.12345),
        ExportCell::Undefined,
    ];
    let figures = ExportSheet { header: ["Class", "n", "Recall", "F1"].map(String::from).to_vec(), rows: vec![row] };
    let has = |format, row: &str| {
        assert!(
            sheet(&figures, format, Localizer::default()).contains(row),
            "{}",
            sheet(&figures, format, Localizer::default())
        );
    };
    has(Format::Csv, "\n\"'=a_<b>|\",1234,0.12345,undefined\n");
    has(Format::Markdown, r"| =a\_\<b\>\| | 1,234 | 12.3% | undefined |");
    has(Format::Latex, r"=a\_\textless{}b\textgreater{}\textbar{} & 1,234 & 12.3\% & undefined \\");
}

#[test]
fn exports_of_version_1_still_read_and_are_still_written() {
    let counts = vec![vec![8.0, 2.0, 0.0], vec![1.0, 9.0, 1.125], vec![0.0, 3.0, 7.0]];
    let original = Matrix::new(["a, b", "=x", "Total"].map(String::from).to_vec(), counts).unwrap();
    for (format, caveats, stored) in [
        (Format::Csv, &[][..], include_str!("../../tests/stored/matrix-v1.csv")),
        (Format::Csv, &[Caveat::RowShares], include_str!("../../tests/stored/caveats-v1.csv")),
        (Format::Json, &[Caveat::RowShares], include_str!("../../tests/stored/matrix-v1.json")),
    ] {
        assert_eq!(
            read(stored).map(|reading| (reading.matrix, reading.caveats)),
            Ok((original.clone(), caveats.to_vec()))
        );
        assert_eq!(matrix(&original, Extras { positive: 1, caveats, ..Extras::default() }, format), stored);
    }
}

#[test]
fn json_names_no_positive_class_that_nobody_chose() {
    let is_named = |is_for_all_classes| {
        let extras = Extras { is_for_all_classes, ..Extras::default() };
        let text = matrix(&lettered([[8, 2, 0], [1, 5, 0], [0, 1, 4]]), extras, Format::Json);
        read(&text).unwrap().notes.iter().any(|note| note.code == "positive-stated")
    };
    assert_eq!([true, false].map(is_named), [false, true]);
}

#[test]
fn json_keeps_the_mapped_areas() {
    let areas = [Some(18_000.5), None];
    let text = matrix(
        &crate::model::matrix::tests::lettered([[1, 2], [3, 4]]),
        Extras { areas: areas.into(), ..Extras::default() },
        Format::Json,
    );
    assert_eq!(text, include_str!("../../tests/stored/areas-v1.json"));
    assert_eq!(crate::read(&text).unwrap().areas, areas);
    assert!(crate::read(&text.replace("null", "-1")).unwrap().notes.iter().any(|note| note.code == "bad-areas"));
}

#[test]
fn stored_json_keeps_the_strata_under_a_merge() {
    let reading = read(include_str!("../../tests/stored/unmerged-v1.json")).unwrap();
    assert_eq!(
        (reading.areas, reading.unmerged.unwrap().merged_into),
        (vec![Some(59_000.0), Some(1_000.0), Some(40_000.0)], vec![0, 0, 1])
    );
    let other_counts = include_str!("../../tests/stored/unmerged-v1.json").replace("[78,2]", "[79,2]");
    assert!(
        read(&other_counts).is_ok_and(|it| it.areas.is_empty() && it.notes.iter().any(|note| note.code == "bad-areas"))
    );
}

#[test]
fn latex_has_commands_for_the_signs_that_pdflatex_lacks_and_wraps_long_names() {
    let names = [
        "Lesions of ≥5 mm with a ragged edge",
        "„Gutartig“, also ohne Befund oder Verdacht",
        "Sąd « α » and a few more words to it",
    ];
    let original = Matrix::new(names.map(String::from).into(), vec![vec![1.0; 3]; 3]).unwrap();
    let text = matrix(&original, Extras::default(), Format::Latex);
    assert!(!text.contains(['≥', '„', 'ą', '«', 'α', '%']) && text.matches("p{").count() == 4, "{text}");
    assert_eq!(read(&text).unwrap().matrix, original);
    assert!(
        matrix(&original.with_name(0, "猫").unwrap(), Extras::default(), Format::Latex).starts_with("% Some letters")
    );
}
