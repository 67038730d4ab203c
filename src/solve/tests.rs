use Quantity::{Accuracy, Fp, Positives, Precision, Prevalence, Recall, Specificity, Tn, Total, Tp};
use proptest::prelude::*;
use serde_json::Value as Json;

use super::*;
use crate::i18n::Localizer;
use crate::metrics::{Analysis, Statistic};
use crate::model::matrix::Matrix;
use crate::model::matrix::tests::seeded;

/// `name=value`, parted by spaces.
fn facts(text: &str, is_rounded: bool) -> Vec<Given> {
    let fact = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap();
        Given::new(Quantity::from_key(name).unwrap(), value, is_rounded).unwrap()
    };
    let mut facts: Vec<Given> = text.split_whitespace().map(fact).collect();
    facts.sort_by_key(|fact| fact.quantity.index());
    facts
}

fn solved(text: &str, is_rounded: bool) -> Solution {
    solve(&facts(text, is_rounded), is_rounded).unwrap()
}

fn steps(text: &str, is_rounded: bool) -> Vec<String> {
    solved(text, is_rounded).steps.iter().map(|step| step.to_string().replace(EMPHASIS, "")).collect()
}

#[test]
fn the_reference_answers_are_met() {
    let cases: Vec<Json> = serde_json::from_str(include_str!("../../tests/oracle/solve.json")).unwrap();
    assert!(cases.len() > 30);
    for case in cases {
        let pairs = case["facts"].as_object().unwrap().iter().map(|(name, value)| format!("{name}={value} "));
        let (text, answer) = (pairs.collect::<String>().replace('"', ""), &case["answer"]);
        let solution = solved(&text, case["options"]["rounded"] == true);
        let status = match solution.status {
            Status::One => "one",
            Status::Several(count) if answer["count"] == count => "several",
            Status::Several(_) => "another count",
            Status::Open(..) => "open",
            Status::Impossible(_) => "impossible",
        };
        assert_eq!(answer["status"], status, "{text}");
        let table = |table: &Json| ["tp", "fp", "fn", "tn"].map(|cell| table[cell].as_f64().unwrap());
        assert_eq!(
            solution.tables,
            answer["solutions"].as_array().into_iter().flatten().map(table).collect::<Vec<_>>()
        );
        if let Some(known) = answer["known"].as_object() {
            assert_eq!(solution.known, for_each(&|it| known.get(it.key())?.as_f64()), "{text}");
        }
    }
}

#[test]
fn the_rates_are_those_of_the_calculator() {
    let matrix = Matrix::new(vec!["A".into(), "B".into()], vec![vec![31.0, 7.0], vec![13.0, 59.0]]).unwrap();
    let known = solved("tp=31 fn=7 fp=13 tn=59", false).known;
    for (quantity, statistic) in [
        (Recall, Statistic::Recall),
        (Specificity, Statistic::Specificity),
        (Quantity::FalsePositiveRate, Statistic::FalsePositiveRate),
        (Precision, Statistic::Precision),
        (Quantity::Npv, Statistic::Npv),
        (Accuracy, Statistic::Accuracy),
        (Quantity::F1, Statistic::F1),
    ] {
        assert_eq!(known[quantity.index()], Analysis::plain(&matrix).of(0).value(statistic).ok());
    }
}

#[test]
fn a_screening_problem_is_worked_down_the_tree() {
    assert_eq!(
        steps("total=1000 prevalence=2% recall=90% specificity=95%", false)[..4],
        [
            "2% of the 1,000 really are positive: 20. The rest are negative: 980.",
            "The model finds 90% of the 20 positives: TP = 18. The rest are misses: FN = 2.",
            "The model is right about 95% of the 980 negatives: TN = 931. The rest are false alarms: FP = 49.",
            "Precision = TP ÷ (TP + FP) = 18 ÷ (18 + 49) = 26.9%.",
        ]
    );
}

#[test]
fn steps_go_backwards_too_and_else_give_the_equations() {
    for (text, step) in [
        ("precision=0.8 recall=0.5 positives=100", "So Predicted positives = 50 ÷ 80% = 62.5."),
        ("fn=6 recall=34/37", "So Actual positives = 6 ÷ (100% − 34/37) = 74."),
        ("tp=30 fp=10 fn=20 total=100", "TN = Total − TP − FP − FN = 100 − 30 − 10 − 20 = 40."),
        ("tp=90 f1=60/71 fp=4", "So Errors = 2 × 90 × (1 − 60/71) ÷ (60/71) = 33."),
        ("precision=0.8 recall=0.6", "= 2 × 80% × 60% ÷ (80% + 60%) = 68.6%."),
        ("recall=100% fp=3", "With Recall = 100%, FN = 0."),
        ("specificity=95% recall=0.9", "False positive rate = 100% − Specificity = 100% − 95% = 5.0%."),
        (
            "total=100 recall=0.6 specificity=0.8 accuracy=0.7",
            "Accuracy as an equation: (TP + TN) = 70% × (TP + FP + FN + TN).",
        ),
    ] {
        assert!(steps(text, false).concat().contains(step), "{:?}", steps(text, false));
    }
}

#[test]
fn rates_alone_are_shown_for_a_round_number() {
    let table = |text| table_in(&solved(text, false).imagined.unwrap()).unwrap();
    assert_eq!(table("prevalence=1/1000 recall=99% specificity=95%"), [99.0, 4995.0, 1.0, 94905.0]);
    assert_eq!(table("prevalence=50% recall=0.9 fp=0"), [45.0, 0.0, 5.0, 50.0]);
    assert_eq!(table("prevalence=1/3 recall=0.9 specificity=0.9")[0], 300.0);
}

#[test]
fn what_is_open_says_what_would_settle_it() {
    assert_eq!(solved("total=100", false).status, Status::Open(3, Vec::new()));
    let settling = |text, is_rounded| match solved(text, is_rounded).status {
        Status::Open(1, settling) => settling.iter().map(|it| it.key()).collect::<Vec<_>>().join(" "),
        other => panic!("{other:?}"),
    };
    assert_eq!(settling("recall=99% specificity=95%", false), "prevalence precision npv accuracy f1");
    assert_eq!(settling("tp=30 fp=0 fn=20", false), "tn total negatives predictedNegatives prevalence npv accuracy");
    assert_eq!(settling("positives=100 recall=0.85", true), "total negatives prevalence");
    assert_eq!(solved("positives=100 recall=0.85", true).known[Tp.index()], Some(85.0));
}

#[test]
fn a_clash_names_its_facts_and_its_size() {
    for (text, is_rounded, clashing, said) in [
        (
            "tp=30 fp=10 precision=0.9 tn=4",
            false,
            &[Tp, Fp, Precision][..],
            "Precision must be 75%, given TP = 30 and FP = 10. Your 90% is off by 15 percentage points.",
        ),
        (
            "total=100 positives=60 recall=0.9 precision=0.5",
            false,
            &[Total, Positives, Recall, Precision],
            "at least 57.4%",
        ),
        ("total=10 tn=12", false, &[Tn, Total], "Total is at least 12, given TN = 12. Your 10 is too low by 2."),
        ("positives=0 recall=0.5", false, &[Positives, Recall], "Recall has no value"),
        (
            "positives=100 negatives=200 recall=0.8545",
            true,
            &[Positives, Recall],
            "nearest to your 85.45% is 85%. The difference is 0.45",
        ),
        ("tp=5 recall=0.9", true, &[Tp, Recall], "nearest to your 90% is 83.3%"),
        ("prevalence=0 precision=0.5", false, &[Prevalence, Precision], "must be 0%"),
    ] {
        assert_eq!(solved(text, is_rounded).status, Status::Impossible(clashing.to_vec()));
        assert!(steps(text, is_rounded)[0].contains(said), "{:?}", steps(text, is_rounded));
    }
}

#[test]
fn rounding_is_offered_only_where_it_helps() {
    let is_offered = |text| is_better_rounded(&facts(text, false), &solved(text, false));
    assert!(
        is_offered("total=110 accuracy=92.7% precision=96.9% recall=95%") && is_offered("tp=2 fp=1 precision=0.67")
    );
    assert!(!is_offered("tp=30 fp=10 precision=0.9") && !is_offered("tp=3 precision=0.75") && !is_offered("tp=0.5"));
}

#[test]
fn a_large_search_is_counted_and_a_larger_one_refused() {
    // Each of the ways to have so many right, times the ways to have the rest wrong.
    let count: f64 = (85_000..=95_000).map(|right| f64::from(right + 1) * f64::from(100_001 - right)).sum();
    assert_eq!(solved("total=100000 accuracy=0.9", true).status, Status::Several(count));
    assert_eq!(
        solved("total=284807 positives=492 recall=0.8130 precision=0.9412", true).tables,
        [[400.0, 25.0, 92.0, 284_290.0]]
    );
    for text in ["total=1e7 accuracy=0.9", "total=1e15 tp=1 fp=1 recall=0.5"] {
        assert_eq!(solve(&facts(text, true), true).unwrap_err().code, "search-too-large");
    }
}

#[test]
fn a_fact_is_read_as_people_write_it() {
    let typed = |quantity, text| {
        Given::typed(quantity, text, false, Localizer::default()).map(Given::text).map_err(|it| it.message)
    };
    for (text, kept) in [
        ("0,90", "0.90"),
        (".9", "0.9"),
        ("90 %", "90%"),
        ("90", "90%"),
        ("1 in 1,000", "1/1000"),
        ("1e-3", "0.001"),
        ("９５％", "95%"),
    ] {
        assert_eq!(typed(Recall, text).as_deref(), Ok(kept));
    }
    for (text, cause) in [
        ("120%", "at most"),
        ("1.2", "1.2%"),
        ("101", "at most"),
        ("3/2", "at most"),
        ("1/0", "zero"),
        ("-0.1", "negative"),
        ("high", "Write"),
        ("1e-99", "digits"),
    ] {
        assert!(typed(Recall, text).unwrap_err().contains(cause), "{text}");
    }
    assert!(
        typed(Tp, "-1").is_err() && Given::new(Recall, "90", false).is_err() && Given::new(Tp, "4.5", true).is_err()
    );
}

/// Written out apart from the solver's own table.
fn fraction_in([tp, fp, fn_, tn]: [i64; 4], quantity: Quantity) -> (i64, i64) {
    let total = tp + fp + fn_ + tn;
    let counts = [tp, fp, fn_, tn, total, tp + fn_, fp + tn, tp + fp, fn_ + tn].map(|count| (count, 1));
    let rates = [
        (tp + fn_, total),
        (tp, tp + fn_),
        (tn, fp + tn),
        (fp, fp + tn),
        (tp, tp + fp),
        (tn, fn_ + tn),
        (tp + tn, total),
        (2 * tp, 2 * tp + fp + fn_),
    ];
    [&counts[..], &rates].concat()[quantity.index()]
}

fn drawn(table: [i64; 4], chosen: &[Quantity], write: &dyn Fn(i64, i64) -> String) -> String {
    let fact = |&quantity: &Quantity| match fraction_in(table, quantity) {
        (_, 0) => String::new(),
        (top, bottom) if quantity.is_rate() => format!("{}={} ", quantity.key(), write(top, bottom)),
        (count, _) => format!("{}={count} ", quantity.key()),
    };
    chosen.iter().map(fact).collect()
}

fn any_table(most: i64) -> impl Strategy<Value = [i64; 4]> {
    prop::array::uniform4(prop_oneof![1 => Just(0), 6 => 0..most])
}

fn some(among: &[Quantity], most: usize) -> impl Strategy<Value = Vec<Quantity>> + use<> {
    prop::sample::subsequence(among.to_vec(), 0..=most)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn facts_drawn_from_a_matrix_admit_it(table in any_table(5000), chosen in some(Quantity::ALL, 7), way in 0..4usize) {
        let write = |top: i64, bottom: i64| match way {
            0 => format!("{top}/{bottom}"),
            1 => (top as f64 / bottom as f64).to_string(),
            _ => format!("{:.way$}", top as f64 / bottom as f64),
        };
        let (text, is_rounded) = (drawn(table, &chosen, &write), way > 1);
        let outcome = solve(&facts(&text, is_rounded), is_rounded);
        // Only a rate that is rounded to near 0 can leave the total room to pass the limit.
        prop_assume!(outcome.is_ok() || !is_rounded);
        let solution = outcome.unwrap();
        prop_assert!(!matches!(solution.status, Status::Impossible(_)), "{}", text);
        let is_listed = solution.tables.contains(&table.map(|count| count as f64));
        prop_assert!(is_listed || solution.tables.is_empty() || solution.tables.len() == MAX_LISTED, "{}", text);
        for (&quantity, known) in Quantity::ALL.iter().zip(solution.known) {
            let (top, bottom) = fraction_in(table, quantity);
            let is_true = |known: f64| bottom == 0 || chosen.contains(&quantity) || known == top as f64 / bottom as f64;
            prop_assert!(known.is_none_or(is_true), "{}: {:?} = {:?}", text, quantity, known);
        }
        let pinned = drawn(table, &[Quantity::CELLS, &chosen].concat(), &write);
        prop_assert_eq!(solved(&pinned, is_rounded).tables, [table.map(|count| count as f64)], "{}", pinned);
    }

    #[test]
    fn the_search_finds_what_trying_every_table_finds(
        table in any_table(9), other in any_table(9), counts in some(Quantity::CELLS, 1), rates in some(Quantity::RATES, 4), by_class: bool, is_mixed: bool,
    ) {
        let tenths = |top: i64, bottom: i64| (20 * top + bottom) / (2 * bottom);
        let sizes = if by_class { &[Positives, Quantity::Negatives][..] } else { &[Total] };
        let source = |place: usize| if is_mixed && place == 0 { other } else { table };
        let rates: Vec<(Quantity, i64)> = rates.iter().enumerate()
            .map(|(place, &rate)| (rate, fraction_in(source(place), rate)))
            .filter(|(_, (_, bottom))| *bottom > 0)
            .map(|(rate, (top, bottom))| (rate, tenths(top, bottom)))
            .collect();
        let counts = [sizes, &counts].concat();
        let text = rates.iter().fold(drawn(table, &counts, &|_, _| String::new()), |text, (rate, tenths)| format!("{text} {}={:.1}", rate.key(), *tenths as f64 / 10.0));
        let total: i64 = table.iter().sum();
        let every = (0..=total).flat_map(|tp| (0..=total - tp).flat_map(move |fp| (0..=total - tp - fp).map(move |fn_| [tp, fp, fn_, total - tp - fp - fn_])));
        let fitting: Vec<[i64; 4]> = every.filter(|&tried| {
            let is_near = |&(rate, tenths): &(Quantity, i64)| {
                let (top, bottom) = fraction_in(tried, rate);
                bottom > 0 && (20 * top - 2 * tenths * bottom).abs() <= bottom
            };
            counts.iter().all(|&count| fraction_in(tried, count) == fraction_in(table, count)) && rates.iter().all(is_near)
        }).collect();

        let solution = solved(&text, true);
        let listed: Vec<Table> = fitting.iter().take(20).map(|table| table.map(|count| count as f64)).collect();
        prop_assert_eq!(&solution.tables, &listed, "{}", text);
        match &solution.status {
            Status::Several(count) => prop_assert_eq!(*count, fitting.len() as f64),
            Status::Impossible(clashing) => {
                let is_impossible = |left_out: Option<&Quantity>| {
                    let mut facts = facts(&text, true);
                    facts.retain(|fact| clashing.contains(&fact.quantity) && Some(&fact.quantity) != left_out);
                    matches!(solve(&facts, true).unwrap().status, Status::Impossible(_))
                };
                prop_assert!(is_impossible(None) && !clashing.iter().any(|fact| is_impossible(Some(fact))), "{}", text);
            }
            status => prop_assert_eq!((status, fitting.len()), (&Status::One, 1)),
        }
        for &quantity in Quantity::ALL.iter().filter(|it| !fitting.is_empty() && rates.iter().all(|(rate, _)| rate != *it)) {
            let mut values = fitting.iter().map(|&table| fraction_in(table, quantity)).map(|(top, bottom)| top as f64 / bottom as f64);
            let shared = values.next().filter(|first| !first.is_nan() && values.all(|value| value == *first));
            prop_assert_eq!(solution.known[quantity.index()], shared, "{}: {:?}", text, quantity);
        }
    }
}
