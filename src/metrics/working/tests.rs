use proptest::prelude::*;
use serde_json::{Value, from_value};

use super::*;
use crate::export::working_as_latex;
use crate::i18n::Localizer;
use crate::i18n::choice::Choice;
use crate::metrics::working::text::as_text;
use crate::model::costs::Costs;
use crate::model::matrix::Matrix;
use crate::model::matrix::tests::{lettered, seeded};
use crate::model::settings::{Averaging, Metric};
use crate::model::typed;

fn numbered(counts: Vec<Vec<f64>>) -> Matrix {
    Matrix::new((0..counts.len()).map(Matrix::default_name).collect(), counts).unwrap()
}

fn written(matrix: &Matrix, statistic: Statistic, average: Option<Averaging>) -> String {
    as_text(&steps(&Scope { positive: Analysis::plain(matrix).of(0), average }, statistic))
}

/// What a reader with a calculator gets. None for an expression in symbols.
fn calculated(tokens: &[Token]) -> Option<f64> {
    let mut text: String = tokens.iter().map(|token| token.text.replace(',', "")).collect();
    if let Some(end) = text.find(" more terms)") {
        text.truncate(text[..end].rfind('(')?);
    }
    let squared = |word: &str| {
        word.strip_suffix('²').map_or(word.into(), |it| format!("{it}*{}", it.trim_start_matches(['√', '('])))
    };
    let text = text.split(' ').map(squared).collect::<String>().replace('%', "/100");
    text.strip_prefix('√').map_or_else(|| typed::sum(&text).ok(), |inner| Some(typed::sum(inner).ok()?.sqrt()))
}

#[test]
fn every_card_matches_scikit_learn_under_every_average() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../../../tests/oracle/cards.json")).unwrap() {
        let matrix = numbered(from_value(case["counts"].clone()).unwrap());
        let costs = Costs::new(from_value(case["costs"].clone()).unwrap());
        let analysis = Analysis { costs: costs.as_ref(), ..Analysis::plain(&matrix) };
        assert_eq!(costs::cheapest_answer(&analysis).map(|(_, cost)| cost), case["cheapestAnswer"].as_f64());
        for (average, metric) in
            Averaging::ALL.iter().flat_map(|&average| Metric::ALL.iter().map(move |&metric| (average, metric)))
        {
            let found =
                Scope { positive: analysis.of(0), average: Some(average) }.entry(metric.statistic()).value.unwrap();
            let expected = case[average.key()][metric.key()].as_f64().unwrap();
            assert!((found - expected).abs() < 1e-9, "{metric:?} {average:?} of {}: {found}", case["counts"]);
        }
    }
}

#[test]
fn the_working_is_that_of_a_textbook() {
    let colours = lettered([[20, 0, 0], [2, 7, 1], [5, 2, 3]]);
    assert_eq!(
        written(&colours, Statistic::Precision, None),
        "FP = 2 + 5 = 7\nPrecision = TP / (TP + FP) = 20 / (20 + 7) = 74.1%\n"
    );
    assert!(
        written(&colours, Statistic::Recall, Some(Averaging::Macro))
            .ends_with("Recall, macro average = (100% + 70.0% + 30.0%) / 3 = 66.7%\n")
    );
    assert_eq!(
        written(&colours, Statistic::Kappa, None),
        "Observed agreement pₒ = 30 / 40 = 0.75\n\
         Chance agreement pₑ = (20 × 27 + 10 × 9 + 10 × 4) / (40 × 40) = 0.4188\n\
         Cohen’s kappa = (pₒ − pₑ) / (1 − pₑ) = (0.75 − 0.4188) / (1 − 0.4188) = 0.570\n"
    );
}

#[test]
fn a_name_stays_text_in_latex() {
    let matrix = lettered([[8, 2], [1, 9]]).with_name(0, "50%_$x").unwrap();
    let analysis = Analysis::plain(&matrix);
    let scope = Scope { positive: analysis.of(0), average: Some(Averaging::Macro) };
    let latex = working_as_latex(&steps(&scope, Statistic::Recall), Localizer::default());
    assert!(latex.contains(r"\text{Recall of 50\%\_\$x} &= \frac{\text{TP}}{\text{TP} + \text{FN}}"), "{latex}");
    assert!(latex.contains(r"\frac{80.0\% + 90.0\%}{2} = 85.0\%"), "{latex}");
}

#[test]
fn the_class_that_parts_the_averages_is_named() {
    let matrix = lettered([[90, 5, 5], [5, 90, 5], [4, 4, 2]]);
    let analysis = Analysis::plain(&matrix);
    let why = averages::why_they_differ(&Scope { positive: analysis.of(0), average: None }, Statistic::Recall).unwrap();
    assert!(why.contains("because of C (20.0%)") && why.contains("33.3%") && why.contains("4.8%"), "{why}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_line_of_the_working_adds_up_however_it_is_shortened(
        size in prop::sample::select(vec![2_usize, 3, 5, 9, 14]),
        cells in prop::collection::vec((0_u32..30, -8_i32..20), 14 * 14),
    ) {
        let cell = |row: usize, column: usize| cells[row * 14 + column];
        let count = |row, column| f64::from(cell(row, column).0.saturating_sub(9) + u32::from(row == column) * 20);
        let matrix = numbered((0..size).map(|row| (0..size).map(|column| count(row, column)).collect()).collect());
        let costs = Costs::from_fn(size, &|row, column| Some(f64::from(cell(row, column).1) / 4.0));
        let analysis = Analysis { costs: Some(&costs), ..Analysis::plain(&matrix) };
        for average in Averaging::ALL.iter().copied().map(Some).chain([None]) {
            for statistic in Metric::ALL.iter().map(|metric| metric.statistic()) {
                for step in steps(&Scope { positive: analysis.of(1), average }, statistic) {
                    let value = |it: &Expression| Some(calculated(&it.top)? / it.bottom.as_deref().map_or(Some(1.0), calculated)?);
                    let values: Vec<f64> = step.expressions.iter().filter_map(value).collect();
                    prop_assert!(values.len() >= step.expressions.len().min(2), "{}", as_text(&[step]));
                    prop_assert!(values.iter().all(|value| (value - values[0]).abs() < 0.0011), "{}", as_text(&[step]));
                }
            }
        }
    }
}
