use proptest::prelude::*;

use super::formula::Formula;
use super::*;
use crate::i18n::choice::Choice;
use crate::i18n::{Language, Vocabulary};
use crate::model::facts::Quantity;
use crate::model::matrix::Outcome;
use crate::model::matrix::tests::{any_matrix, lettered, named, seeded};
use crate::model::settings::Metric;

fn written(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text.as_str()).collect()
}

#[test]
fn formulas_are_written_in_symbols_and_in_numbers() {
    let matrix = lettered([[16, 8], [2, 38]]);
    let analysis = Analysis::plain(&matrix);
    let bottom = |statistic, notation| written(&analysis.of(0).formula(statistic, notation).1.unwrap());
    assert_eq!(bottom(Statistic::Recall, Notation::Symbols), "TP + FN");
    assert_eq!(bottom(Statistic::Recall, Notation::Numbers), "16 + 8");
    assert_eq!(bottom(Statistic::FBeta, Notation::Numbers), "(1 + 4) × 16 + 4 × 8 + 2");
}

#[test]
fn accuracy_uses_true_negatives_for_two_classes_only() {
    let top =
        |matrix: Matrix| written(&Analysis::plain(&matrix).of(0).formula(Statistic::Accuracy, Notation::Symbols).0);
    assert_eq!(top(lettered([[1, 2], [3, 4]])), "TP + TN");
    assert_eq!(top(lettered([[1; 3]; 3])), "diagonal");
}

#[test]
fn an_undefined_value_names_its_cause() {
    let matrix = lettered([[5, 0], [3, 0]]);
    let analysis = Analysis::plain(&matrix);
    let reason = |class, statistic| analysis.of(class).reason(analysis.of(class).value(statistic).unwrap_err());
    assert_eq!(reason(1, Statistic::Precision), "B was never predicted");
    assert!(reason(0, Statistic::LrNegative).starts_with("A has no true negatives"));
}

#[test]
fn kappa_and_mcc_keep_their_digits_beside_a_huge_class() {
    let matrix = named(vec![vec![4e15, 1.0], vec![1.0, 1.0]]);
    for statistic in [Statistic::Kappa, Statistic::Mcc] {
        assert!((Analysis::plain(&matrix).of(0).value(statistic).unwrap() - 0.5).abs() < 1e-14);
    }
}

#[test]
fn the_chip_of_accuracy_never_flatters() {
    let verdict = |matrix: Matrix| Analysis::plain(&matrix).of(0).verdict(Statistic::Accuracy);
    assert_eq!(verdict(lettered([[20, 10], [180, 1820]])), Some(Verdict::NoBetterThanAlways(1)));
    assert_eq!(verdict(lettered([[20, 0, 0], [2, 7, 1], [5, 2, 3]])), Some(Verdict::Hides(2)));
    assert_eq!(verdict(lettered([[16, 8], [2, 38]])), Some(Verdict::Rated(Rating::High)));
    assert_eq!(verdict(lettered([[0, 0], [0, 0]])), None);
    let moods = lettered([[5, 45, 0], [0, 900, 0], [0, 45, 5]])
        .named(["negative", "neutral", "positive"].map(String::from).into());
    assert_eq!(verdict(moods), Some(Verdict::Hides(0)));
}

#[test]
fn a_caveat_spoils_only_what_depends_on_it() {
    let matrix = lettered([[60, 40], [10, 0]]);
    let reliable = |caveat, class| {
        let caveats = [caveat];
        let analysis = Analysis { caveats: &caveats, ..Analysis::plain(&matrix) };
        [Statistic::Precision, Statistic::Recall, Statistic::Accuracy].map(|it| analysis.of(class).value(it).is_ok())
    };
    assert_eq!(reliable(Caveat::NoTrueNegatives, 0), [true, true, false]);
    assert_eq!(reliable(Caveat::NoTrueNegatives, 1), [false, false, false]);
    assert_eq!(reliable(Caveat::RowShares, 0), [false, true, false]);
    assert_eq!(reliable(Caveat::ColumnShares, 0), [true, false, false]);
}

#[test]
fn whole_percentages_get_no_interval() {
    let matrix = lettered([[60, 40], [10, 90]]);
    let shares = Analysis { caveats: &[Caveat::RowShares], ..Analysis::plain(&matrix) };
    assert_eq!(shares.of(0).interval(Statistic::Recall), None);
}

#[test]
fn a_thin_stratum_gets_a_reason() {
    let matrix = lettered([[9, 0], [1, 1]]);
    let design = SamplingDesign::by_class(&matrix, &[80.0, 20.0]);
    let strata = Analysis::plain(&matrix).strata(&design);
    assert_eq!(strata.accuracy().unwrap_err(), "1 sample is mapped as B, and a stratum needs at least two");
    assert_eq!(strata.precision(0).unwrap().value, 0.9);
    assert!(
        [strata.precision(1), strata.recall(1), strata.area(1)].iter().all(Result::is_err)
            && strata.weighting().is_err()
    );
}

#[test]
fn an_area_stays_within_the_map() {
    let matrix = lettered([[9, 2], [1, 1]]);
    assert_eq!(
        Analysis::plain(&matrix)
            .strata(&SamplingDesign::by_class(&matrix, &[95.0, 5.0]))
            .area(0)
            .unwrap()
            .interval
            .unwrap()
            .1,
        100.0
    );
}

#[test]
fn a_missing_interval_is_explained() {
    let why = |matrix: Matrix, statistic| Analysis::plain(&matrix).of(0).entry(statistic).interval_or_why().1.unwrap();
    assert!(why(lettered([[10, 0], [2, 8]]), Statistic::LrNegative).contains("FN is 0"));
    assert!(why(lettered([[0, 4], [2, 8]]), Statistic::LrPositive).contains("TP is 0"));
    assert!(why(lettered([[3, 4], [2, 0]]), Statistic::OddsRatio).contains("TN is 0"));
    assert!(why(lettered([[7, 0], [0, 3]]), Statistic::Kappa).contains("variance is 0"));
}

#[test]
fn a_stratum_without_errors_gets_no_interval_of_no_width() {
    let matrix = lettered([[50, 3], [0, 47]]);
    let weighting =
        Analysis::plain(&matrix).strata(&SamplingDesign::by_class(&matrix, &[10.0, 90.0])).weighting().unwrap();
    let (ends, why) =
        Analysis::plain(&matrix).weighted(Some(&weighting)).of(0).entry(Statistic::Precision).interval_or_why();
    assert!(ends.is_none() && why.unwrap().contains("variance is 0"));
}

#[test]
fn only_a_scale_looks_ordered() {
    let looks = |names: &str, far: f64| {
        let names: Vec<String> = names.split(',').map(String::from).collect();
        let count = |a: usize, b: usize| [20.0, 6.0].get(a.abs_diff(b)).copied().unwrap_or(far);
        let counts = (0..names.len()).map(|a| (0..names.len()).map(|b| count(a, b)).collect()).collect();
        Analysis::plain(&Matrix::new(names, counts).unwrap()).looks_ordered()
    };
    for names in ["1,2,3,4,5", "5,4,3,2,1", "0,1,2,3,4", "1,2,3"] {
        assert!(looks(names, 0.0) && !looks(names, 5.0), "{names}");
    }
    for names in
        ["Low,Medium,High", "1 star,2 stars,3 stars", "Grade I,Grade II,Grade III", "none,mild,moderate,severe"]
    {
        assert!(looks(names, 5.0), "{names}");
    }
    for names in ["high,low,medium", "0,1,2", "Class 1,Class 2,Class 3,Class 4", "cat,dog,fox", "1,2", "1,10,2,3"] {
        assert!(!looks(names, 0.0), "{names}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_formula_that_is_shown_gives_the_value(counts in prop::array::uniform4(1..500u32)) {
        let matrix = lettered([[counts[0], counts[1]], [counts[2], counts[3]]]);
        let analysis = Analysis::plain(&matrix);
        let target = analysis.of(1);
        let value = |formula: &Formula| formula.value(&target).unwrap();
        for statistic in Statistic::OVERALL {
            let definition = statistic.definition();
            if let Some([top, bottom]) = definition.for_two_classes {
                prop_assert!((value(&top) / value(&bottom) - target.value(statistic).unwrap()).abs() < 1e-12);
            }
            for formula in definition.bottom.iter().chain([&definition.top]) {
                if let Formula::Stable(shown, _) = formula {
                    prop_assert!((value(shown) - value(formula)).abs() < 1e-12);
                }
            }
        }
    }

    #[test]
    fn the_weighted_matrix_gives_the_stratified_estimates(matrix in any_matrix(), areas in prop::collection::vec(1.0..1e6, 12)) {
        let (plain, areas) = (Analysis::plain(&matrix), areas.into_iter().cycle().take(matrix.size()).collect::<Vec<_>>());
        let weighting = plain.strata(&SamplingDesign::by_class(plain.matrix, &areas)).weighting().ok();
        let weighted = plain.weighted(weighting.as_ref());
        for target in weighted.classes().filter(|_| weighting.is_some()) {
            for statistic in [Statistic::Precision, Statistic::Recall, Statistic::Support, Statistic::Accuracy] {
                let expected = plain.strata(&SamplingDesign::by_class(plain.matrix, &areas)).estimate(target.class, statistic).unwrap().map_or(-1.0, |it| it.value);
                prop_assert!((target.value(statistic).unwrap_or(-1.0) - expected).abs() <= 1e-9 * expected.abs());
            }
        }
    }

    #[test]
    fn every_text_is_filled_in_every_vocabulary(matrix in any_matrix(), vocabulary in prop::sample::select(Vocabulary::ALL)) {
        let analysis = Analysis { localizer: Localizer::new(Language::default(), vocabulary), ..Analysis::plain(&matrix) };
        let target = analysis.of(0);
        for statistic in Statistic::BY_CLASS.into_iter().chain(Statistic::OVERALL).chain(Statistic::ORDERED) {
            let definition = statistic.definition();
            let mut texts = [definition.question, definition.undefined].into_iter().chain(definition.advice).map(|it| target.tr(it)).collect::<Vec<_>>();
            for notation in [Notation::Symbols, Notation::Numbers] {
                let (top, bottom) = target.formula(statistic, notation);
                texts.extend([written(&top), written(&bottom.unwrap_or_default()), target.text(statistic)]);
            }
            let all = texts.join(" ");
            prop_assert!(!all.contains(char::is_control) && !all.contains("NaN") && !all.contains("inf"), "{}", all);
        }
    }
}

#[test]
fn a_class_that_was_never_found_keeps_its_zero_beside_a_missing_cell() {
    for (text, class) in [("TP=0 FP=5 FN=3", 0), (",car,bus,background\ncar,8,1,2\nbus,3,0,4\nbackground,2,1,0", 1)] {
        let report = crate::read(text).unwrap().analyze(&crate::Options::default()).unwrap();
        assert_eq!((report.per_class[class].recall.value, report.overall.accuracy.value), (Some(0.0), None));
    }
}

#[test]
fn a_card_and_the_solver_take_the_same_cells_for_a_rate() {
    let outcomes = [Outcome::TruePositive, Outcome::FalsePositive, Outcome::FalseNegative, Outcome::TrueNegative];
    for metric in Metric::ALL {
        let Some(quantity) = Quantity::from_key(metric.key()) else { continue };
        let in_solver = crate::model::facts::CELLS.map(|cell| quantity.groups().1 & cell != 0);
        assert_eq!(outcomes.map(|outcome| metric.has_in_denominator(outcome)), in_solver, "{metric:?}");
    }
}

#[test]
fn a_weighted_kappa_at_the_level_of_chance_is_exactly_zero() {
    for matrix in [lettered([[0, 10, 0], [0, 70, 0], [0, 20, 0]]), lettered([[10; 3]; 3])] {
        let kappas = [Statistic::KappaLinear, Statistic::KappaQuadratic];
        assert_eq!(kappas.map(|kappa| Analysis::plain(&matrix).of(0).value(kappa).ok()), [Some(0.0); 2]);
    }
}
