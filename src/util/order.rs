//! One sort of indices for the whole crate: each other instance of it would add kilobytes to the download.

use crate::util::format::lowercase;

/// The items from the lowest key to the highest. Equal ones keep the order of their numbers.
pub(crate) fn ascending(items: &[usize], key: &dyn Fn(usize) -> f64) -> Vec<usize> {
    let mut keyed: Vec<(f64, usize)> = items.iter().map(|&item| (key(item), item)).collect();
    keyed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    keyed.into_iter().map(|(_, item)| item).collect()
}

/// The numbers below `count`, from the lowest key to the highest.
pub(crate) fn ranked(count: usize, key: &dyn Fn(usize) -> f64) -> Vec<usize> {
    ascending(&(0..count).collect::<Vec<_>>(), key)
}

/// The `most` numbers below `count` that have the lowest keys, in their own order.
pub(crate) fn lowest(count: usize, most: usize, key: &dyn Fn(usize) -> f64) -> Vec<usize> {
    ascending(&ranked(count, key)[..most.min(count)], &|item| item as f64)
}

/// The indices of the names in the order that people expect: numbers first, and "Class 2" before "class 10".
pub(crate) fn by_name(names: &[String]) -> Vec<usize> {
    let key = |name: &String| {
        let number = name.parse::<f64>().ok().filter(|number| number.is_finite()).unwrap_or(f64::MAX);
        // Each run of digits is padded, so that it sorts by its value.
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let padded = |run: &[u8]| {
            let text = lowercase(&String::from_utf8_lossy(run));
            if run[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
        };
        (number, runs.map(padded).collect::<String>(), name.clone())
    };
    let keys: Vec<_> = names.iter().map(key).collect();
    let mut sorted: Vec<usize> = Vec::new();
    for index in 0..names.len() {
        sorted.insert(sorted.partition_point(|&other| keys[other] <= keys[index]), index);
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_without_case_and_with_their_numbers() {
        assert_eq!(by_name(&["class 10", "Class 2", "apple", "10", "9"].map(String::from)), [4, 3, 2, 1, 0]);
        assert_eq!(by_name(&["f10_a", "f2_b", "0.5", "-1", "-100"].map(String::from)), [4, 3, 2, 1, 0]);
    }

    #[test]
    fn the_lowest_keep_their_own_order() {
        assert_eq!(lowest(5, 3, &|item| [9.0, 2.0, 7.0, 1.0, 2.0][item]), [1, 3, 4]);
    }
}
