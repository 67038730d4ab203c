//! What must hold of any matrix's report.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unconfuse::{Matrix, Options, Report, analyze};

fn any_counts() -> impl Strategy<Value = Vec<Vec<f64>>> {
    let count = prop_oneof![Just(0u32), 0..50u32, any::<u32>()].prop_map(f64::from);
    (1..7usize).prop_flat_map(move |size| prop::collection::vec(prop::collection::vec(count.clone(), size), size))
}

fn report(order: &[usize], count: impl Fn(usize, usize) -> f64) -> Report {
    let classes = order.iter().map(|class| format!("c{class}")).collect();
    let counts = order.iter().map(|&row| order.iter().map(|&column| count(row, column)).collect()).collect();
    analyze(&Matrix::new(classes, counts).unwrap(), &Options::default()).unwrap()
}

fn summary(report: &Report) -> Vec<Option<f64>> {
    let overall = &report.overall;
    let averages = [&report.r#macro, &report.weighted, &report.micro].map(|it| [&it.precision, &it.recall, &it.f1]);
    let values = [&overall.accuracy, &overall.baseline, &overall.balanced_accuracy, &overall.kappa, &overall.mcc];
    values.iter().chain(averages.as_flattened()).map(|it| it.value).collect()
}

#[test]
fn a_bad_option_is_refused_by_name() {
    type Change = fn(&mut Options);
    let matrix = Matrix::new(vec!["a".into()], vec![vec![1.0]]).unwrap();
    let spoil: [(&str, Change); 4] = [
        ("confidence", |options| options.confidence = 95.0),
        ("beta", |options| options.beta = f64::NAN),
        ("areas", |options| options.areas = Some(vec![1.0, 2.0])),
        ("positive", |options| options.positive = Some("b".into())),
    ];
    for (name, change) in spoil {
        let mut options = Options::default();
        change(&mut options);
        assert!(analyze(&matrix, &options).unwrap_err().message.starts_with(name));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn swapping_axes_exchanges_precision_and_recall(counts in any_counts()) {
        let order: Vec<usize> = (0..counts.len()).collect();
        let (given, swapped) = (report(&order, |row, column| counts[row][column]), report(&order, |row, column| counts[column][row]));
        prop_assert_eq!(given.overall.accuracy, swapped.overall.accuracy);
        for (given, swapped) in given.per_class.iter().zip(&swapped.per_class) {
            prop_assert_eq!((given.precision.value, given.recall.value), (swapped.recall.value, swapped.precision.value));
        }
    }

    #[test]
    fn reordering_classes_changes_no_value(
        (counts, order) in any_counts().prop_flat_map(|counts| (Just(counts.clone()), Just((0..counts.len()).collect::<Vec<_>>()).prop_shuffle()))
    ) {
        let given = report(&(0..counts.len()).collect::<Vec<_>>(), |row, column| counts[row][column]);
        let reordered = report(&order, |row, column| counts[row][column]);
        for (class, moved) in order.iter().zip(&reordered.per_class) {
            prop_assert_eq!(&given.per_class[*class], moved);
        }
        for (given, moved) in summary(&given).into_iter().zip(summary(&reordered)) {
            prop_assert!(given.zip(moved).map_or(given == moved, |(given, moved)| (given - moved).abs() < 1e-12));
        }
    }
}
