//! Decides which labels are classes: not a missing value, a further header, a mark to ignore, or another's spelling.

use super::columns::{BLANK_ROW, SampleList};
use super::labels::{ACTUAL, Labels, PREDICTED};
use crate::model::error::quoted;
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::finish::ignore_marks;
use crate::parse::names::{Names, folded};
use crate::parse::propose::Evidence;
use crate::parse::reading::{MarkKind, Note, Topic};
use crate::parse::split::is_ellipsis;
use crate::parse::text::{ParseError, line_at, listed};
use crate::parse::words;
use crate::util::format::lowercase;

/// Like other names of classes it is data, and so in English.
const NO_PREDICTION: &str = "No prediction";
/// What a second header calls a column of labels.
const TYPES: &str =
    "string str text object category categorical factor discrete nominal int integer int64 bool boolean label class -";
const MAX_HEADER_ROWS: usize = 3;

pub(super) fn check_is_whole(labels: &Labels) -> Result<(), ParseError> {
    labels
        .list
        .iter()
        .find(|label| is_ellipsis(&label.text))
        .map_or(Ok(()), |label| Err(ParseError::truncated(label.span)))
}

/// Rows at either end whose labels occur nowhere else may be further headers, or totals.
pub(super) fn leave_out_odd_rows(labels: &mut Labels, list: &SampleList, text: &str, evidence: &mut Evidence) {
    let (sizes, rows) = (labels.sizes(), list.len());
    let in_row = |row: usize| (0..labels.columns.len()).map(|column| labels.at(column, row)).collect::<Vec<_>>();
    let unique_in = |row: usize| {
        let own = in_row(row);
        let is_unique =
            |label: &usize| sizes[*label].iter().sum::<f64>() == own.iter().filter(|it| *it == label).count() as f64;
        own.iter()
            .copied()
            .filter(is_unique)
            .filter(|&label| !words::is_missing(labels.name(label)))
            .collect::<Vec<_>>()
    };
    // A rare class that is predicted rightly is no such row.
    let is_no_class = |name: &str| {
        let is_list_of_classes =
            name.contains(' ') && name.split(' ').all(|part| labels.list.iter().any(|label| label.text == part));
        is_list_of_classes
            || words::is_in(TYPES, &lowercase(name))
            || name.parse().is_ok_and(|total: usize| total > 2 * sizes.len() && total <= rows)
    };
    let is_odd = |&row: &usize| {
        let own = unique_in(row);
        rows >= 3 * sizes.len()
            && own.len() == labels.columns.len()
            && (own.iter().any(|&label| label != own[0]) || is_no_class(labels.name(own[0])))
    };
    let Some(last) = rows.checked_sub(1) else { return };
    let mut left_out = Vec::new();
    let mut odd: Vec<usize> = (0..rows.min(MAX_HEADER_ROWS)).take_while(is_odd).collect();
    if list.ends_in_total && !unique_in(last).is_empty() {
        evidence.notes.push(Note::info("total-row", message!(total_row_left_out)).about(Topic::Assumption));
        left_out = unique_in(last);
    } else {
        odd.extend(
            Some(last)
                .filter(is_odd)
                .filter(|&row| in_row(row).iter().all(|&label| labels.name(label).parse::<f64>().is_ok())),
        );
    }
    if let Some(&first) = odd.first() {
        let place = list.place(first, text);
        let options = vec![message!(answer_not_samples, rows = odd.len()), message!(answer_all_samples).into()];
        let doubt = OpenDoubt::new(Doubt::OddRows, message!(ask_is_sample, line = line_at(text, place.start)), options);
        evidence.mark(place, MarkKind::Trouble);
        if evidence.ask(doubt.because(message!(labels_nowhere_else, line = line_at(text, place.start)))) == 0 {
            left_out.extend(odd.into_iter().flat_map(unique_in));
        }
    }
    labels.leave_out(&left_out);
}

/// Rows with counts may list their margins too, as R's `addmargins` does.
pub(super) fn leave_out_margins(labels: &mut Labels, list: &SampleList, evidence: &mut Evidence) {
    let Some(weights) = list.weights() else { return };
    let totals: Vec<usize> = (0..labels.list.len())
        .filter(|&label| words::margin(labels.name(label)) == Some(words::Margin::Total))
        .collect();
    for total in totals {
        let is_half_on = |column: usize| {
            let own: f64 = (0..list.len()).filter(|&row| labels.at(column, row) == total).map(|row| weights[row]).sum();
            (2.0 * own / weights.iter().sum::<f64>() - 1.0).abs() < 1e-6
        };
        let name = quoted(labels.name(total));
        if is_half_on(ACTUAL) || labels.columns.len() > PREDICTED && is_half_on(PREDICTED) {
            evidence.notes.push(Note::info("total-row", message!(total_rows_left_out, name)).about(Topic::Assumption));
            labels.leave_out(&[total]);
        } else if labels.class_at(ACTUAL, list.len() - 1).is_some() && !labels.name(total).eq_ignore_ascii_case("all") {
            evidence.suspect("total-as-class", message!(total_as_class, name), labels.list[total].span);
        }
    }
}

pub(super) fn settle_missing_values(labels: &mut Labels, list: &SampleList, text: &str, evidence: &mut Evidence) {
    let sizes = labels.sizes();
    let mut missing: Vec<usize> = (0..sizes.len()).filter(|&label| words::is_missing(labels.name(label))).collect();
    // "NA" may be North America. No class is called "nan" or "#N/A".
    let may_be_class = |&label: &usize| {
        let name = labels.name(label);
        sizes[label].iter().all(|&size| size > 0.0)
            && name.starts_with(char::is_alphabetic)
            && !lowercase(name).contains("nan")
    };
    let unsure: Vec<usize> = missing.iter().copied().filter(may_be_class).collect();
    if !unsure.is_empty() {
        let name = listed(&unsure.iter().map(|&word| labels.name(word)).collect::<Vec<_>>(), 3);
        let options = vec![message!(counted_as_class, name = &name), message!(answer_missing_value, name = &name)];
        if evidence.ask(OpenDoubt::new(Doubt::MissingWord, message!(ask_is_class, name), options)) == 0 {
            missing.retain(|label| !unsure.contains(label));
        }
    }
    if missing.is_empty() {
        return;
    }
    let (mut without_truth, mut without_prediction) = (Vec::new(), Vec::new());
    for row in (0..list.len()).filter(|&row| list.starts[row] != BLANK_ROW) {
        if missing.contains(&labels.at(ACTUAL, row)) {
            without_truth.push(row);
        } else if labels.class_at(ACTUAL, row).is_some()
            && (1..labels.columns.len()).any(|model| missing.contains(&labels.at(model, row)))
        {
            without_prediction.push(row);
        }
    }
    if let Some(&first) = without_truth.first() {
        let place = list.place(first, text);
        evidence.warn(
            "missing-labels",
            message!(missing_labels, line = line_at(text, place.start), rows = without_truth.len()),
            place,
        );
    }
    let mut class = None;
    if let Some(&first) = without_prediction.first() {
        let (place, rows) = (list.place(first, text), without_prediction.len());
        let options = vec![message!(answer_leave_out_unpredicted, rows), message!(answer_count_unpredicted, rows)];
        let doubt = OpenDoubt::new(Doubt::NoPrediction, message!(ask_no_prediction), options);
        evidence.mark(place, MarkKind::Trouble);
        if evidence.ask(doubt.because(message!(first_on_line, line = line_at(text, place.start)))) == 1 {
            class = Some(labels.add(NO_PREDICTION));
        }
    }
    labels.recount(&[PREDICTED], &missing.iter().map(|&label| (label, class)).collect::<Vec<_>>());
    labels.leave_out(&missing);
}

/// Joins labels that differ only in case, spacing or stray punctuation, under the truth's commonest spelling.
pub(super) fn join_spellings(labels: &mut Labels, evidence: &mut Evidence) {
    let sizes = labels.sizes();
    let (mut keys, mut groups) = (Names::default(), Vec::<Vec<usize>>::new());
    let commonest =
        crate::util::order::ranked(sizes.len(), &|label| -(sizes[label][ACTUAL] * 1e7 + sizes[label][PREDICTED]));
    for label in commonest.into_iter().filter(|&label| sizes[label] != [0.0; 2]) {
        let group = keys.add(&folded(labels.name(label)));
        groups.resize(keys.len(), Vec::new());
        groups[group].push(label);
    }
    groups.retain(|group| group.len() > 1);
    let spellings_on = |group: &[usize], axes: &[usize]| {
        group.iter().filter(|&&label| axes.iter().all(|&axis| sizes[label][axis] > 0.0)).count()
    };
    // Where each axis keeps to one spelling, they can only be one class.
    let (mut plain, mixed): (Vec<_>, Vec<_>) = groups
        .into_iter()
        .partition(|group| spellings_on(group, &[ACTUAL]) < 2 && spellings_on(group, &[PREDICTED]) < 2);
    // "a" and "A" are two letters, and "v1.1" and "v11" two versions.
    let may_differ = |group: &&Vec<usize>| {
        let has = |test: &dyn Fn(&str) -> bool| group.iter().any(|&label| test(labels.name(label)));
        spellings_on(group, &[ACTUAL, PREDICTED]) > 1
            || spellings_on(group, &[ACTUAL]) > 1
                && has(&|name| name.chars().count() == 1 || name.contains(char::is_numeric))
    };
    let unsure = mixed.iter().find(may_differ);
    if let Some(group) = unsure.or(mixed.first()) {
        let (first, second) = (quoted(labels.name(group[0])), quoted(labels.name(group[1])));
        let others = mixed.iter().map(|group| group.len() - 1).sum::<usize>() - 1;
        let joined = message!(spellings_joined, first = &first, second = &second, others);
        let apart = message!(spellings_apart, first = &first, second = &second);
        let option = if unsure.is_some() {
            evidence.ask(OpenDoubt::new(Doubt::Spellings, message!(ask_one_class, first, second), vec![joined, apart]))
        } else {
            evidence.assume(
                "similar-names",
                Doubt::Spellings,
                [(joined, message!(keep_apart)), (apart, message!(merge_them))],
            )
        };
        if option == 0 {
            plain.extend(mixed);
        }
    }
    let changes: Vec<_> = plain.iter().flat_map(|group| group.iter().map(|&label| (label, Some(group[0])))).collect();
    labels.recount(&[ACTUAL, PREDICTED], &changes);
}

pub(super) fn leave_out_marks(labels: &mut Labels, evidence: &mut Evidence) {
    let names: Vec<&str> = (0..labels.list.len()).map(|label| labels.name(label)).collect();
    let marks = ignore_marks::to_leave_out(&names, &labels.sizes(), evidence);
    labels.leave_out(&marks);
}
