use proptest::prelude::*;

use super::*;
use crate::i18n::{Language, Vocabulary};
use crate::metrics::{Analysis, SamplingDesign};
use crate::model::matrix::tests::{any_matrix, lettered, named, seeded};
use crate::model::settings::{Conventions, Interval, Side};

fn in_markdown(analysis: Analysis, vocabulary: Vocabulary, side: Side) -> String {
    let analysis = Analysis { localizer: Localizer::new(Language::default(), vocabulary), ..analysis };
    write_up(&analysis.of(0), vocabulary, side).written(Markup::Markdown)
}

fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "{part} in\n{text}"));
}

#[test]
fn a_diagnostic_table_follows_the_layout_and_the_interval() {
    let matrix = lettered([[45, 15], [5, 135]]);
    let conventions = Conventions { interval: Interval::Exact, confidence: 0.9, ..Conventions::default() };
    let plain = Analysis::plain(&matrix);
    assert_has(
        &in_markdown(plain, Vocabulary::Medical, Side::Actual),
        &[
            "sensitivity for A was 75.0% (45/60; 95% CI 62.8% to 84.2%)",
            "| A | 45 | 15 | 60 |",
            "| PPV | 45/50 | 90.0% |",
            "Wilson",
        ],
    );
    let turned = in_markdown(Analysis { conventions, ..plain }, Vocabulary::Medical, Side::Predicted);
    assert_has(&turned, &["| A | 45 | 5 | 50 |", "| Total | 60 | 140 | 200 |", "90% CI", "Clopper-Pearson"]);
    assert!(!turned.contains("Wilson"));
}

/// The figures are those of tables 8 and 9 in Olofsson et al. 2014.
#[test]
fn a_map_is_written_up_in_counts_and_in_area() {
    let matrix = lettered([[66, 0, 1, 2], [0, 55, 0, 1], [5, 8, 153, 9], [4, 12, 11, 313]]);
    let plain = Analysis::plain(&matrix);
    let weighting = plain
        .strata(&SamplingDesign::by_class(plain.matrix, &[18_000.0, 13_500.0, 288_000.0, 580_500.0]))
        .weighting()
        .unwrap();
    assert_has(
        &in_markdown(plain.weighted(Some(&weighting)), Vocabulary::Map, Side::Predicted),
        &[
            "| A | 66 | 0 | 5 | 4 | 75 | 88.0% |",
            "| Producer’s accuracy, unweighted | 95.7% |",
            "| A | 0.0176 | 0.0000 | 0.0013 | 0.0011 | 0.0200 | 88.0% |",
            "| Producer’s accuracy | 74.9% | 84.7% | 93.5% | 96.2% |",
            "| A | 18,000 | 21,158 (15,000 to 27,315) |",
            "overall accuracy was 94.7% (95% CI 92.8% to 96.5%)",
            "Olofsson",
        ],
    );
}

#[test]
fn what_a_caveat_spoils_is_not_quoted() {
    let matrix = lettered([[90, 10], [30, 70]]);
    let shares = Analysis { caveats: &[Caveat::RowShares], ..Analysis::plain(&matrix) };
    for &vocabulary in Vocabulary::ALL {
        let text = in_markdown(shares, vocabulary, Side::Actual);
        assert!(
            text.contains("90.0%") && !["75.0%", "81.8%", "CI", "/100"].iter().any(|it| text.contains(it)),
            "{text}"
        );
    }
}

#[test]
fn a_wide_matrix_is_printed_whole_in_blocks() {
    let names = (1..=20).map(|class| format!("Deciduous broadleaf forest {class}")).collect();
    let matrix = named(vec![vec![8390.0; 20]; 20]).named(names);
    let paper = printed(&Analysis::plain(&matrix).of(0), Side::Actual);
    let blocks: Vec<_> = paper.tables.iter().filter(|table| table.caption.starts_with("Confusion matrix")).collect();
    let counts = blocks.iter().flat_map(|table| table.rows.concat()).filter(|figure| figure.text == "8,390");
    assert_eq!((counts.count(), blocks.len() > 1, &*blocks[0].header[1]), (400, true, "(1)"));
}

#[test]
fn latex_keeps_each_float_within_a_page_and_has_the_signs_of_a_clinic() {
    let names = (1..=30)
        .map(|class| format!("β ≥ {class}, in a name that is long enough to take five or six lines of its column"))
        .collect();
    let matrix = named(vec![vec![5.0; 30]; 30]).named(names);
    let text = write_up(&Analysis::plain(&matrix).of(0), Vocabulary::Map, Side::Actual).written(Markup::Latex);
    assert!(text.split(r"\begin{table}").all(|float| float.matches("geq").count() <= 11), "{text}");
    assert!(text.contains(r"\clearpage") && text.contains(r"$\beta$ $\geq$ 1") && !text.contains(['β', '≥']));
}

#[test]
fn names_stay_text_in_a_write_up() {
    let matrix = lettered([[1, 2], [3, 4]]).with_name(0, r"<i>&\x_|").unwrap();
    for &vocabulary in Vocabulary::ALL {
        let paper = write_up(&Analysis::plain(&matrix).of(0), vocabulary, Side::Actual);
        let [rich, markdown, latex] = [Markup::Rich, Markup::Markdown, Markup::Latex].map(|it| paper.written(it));
        assert!(rich.contains("&lt;i&gt;&amp;") && !rich.contains("<i>"));
        assert!(markdown.contains(r"\<i\>\&\\x\_\|") && !markdown.contains("<i>"));
        assert!(latex.contains(r"\&\textbackslash{}x\_") && !latex.contains(r"\x") && !latex.contains('−'));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_table_is_rectangular_and_every_number_is_one(matrix in any_matrix(), area in 0.0..1e6) {
        let (plain, areas) = (Analysis::plain(&matrix), vec![area; matrix.size()]);
        let weighting = plain.strata(&SamplingDesign::by_class(plain.matrix, &areas)).weighting().ok();
        for analysis in [plain, plain.weighted(weighting.as_ref())] {
            let papers = Vocabulary::ALL.iter().map(|&it| write_up(&analysis.of(0), it, Side::Predicted));
            for paper in papers.chain([printed(&analysis.of(0), Side::Actual)]) {
                prop_assert!(paper.tables.iter().all(|table| table.rows.iter().all(|row| row.len() == table.header.len())));
                let text = paper.written(Markup::Latex);
                prop_assert!(!text.contains("NaN") && !text.contains("inf"), "{}", text);
            }
        }
    }
}

#[test]
fn a_class_that_is_only_a_yes_or_a_no_is_not_named_as_if_it_were_a_thing() {
    let written = |names: [&str; 2], positive, vocabulary| {
        let matrix =
            crate::model::matrix::Matrix::new(names.map(String::from).into(), vec![vec![45.0, 15.0], vec![5.0, 135.0]])
                .unwrap();
        write_up(&Analysis::plain(&matrix).of(positive), vocabulary, Side::Actual).written(Markup::Markdown)
    };
    let medical = written(["present", "absent"], 0, Vocabulary::Medical);
    assert!(
        medical.contains("sensitivity was 75.0%")
            && !medical.contains("for present")
            && !medical.contains("with present")
    );
    assert!(written(["present", "absent"], 1, Vocabulary::Medical).contains("sensitivity for the class “absent” was"));
    assert!(written(["Positive", "Negative"], 0, Vocabulary::MachineLearning).contains("), precision 90.0%"));
    assert!(written(["spam", "ham"], 0, Vocabulary::MachineLearning).contains("for spam, precision was"));
}
