//! Finds the columns that tell stacked models, splits or epochs apart, and those that make groups.

use super::columns::{Categories, Partition, SampleList};
use crate::i18n::Message;
use crate::model::number::{is_fraction, is_number};
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::names::QuickMap;
use crate::parse::propose::Evidence;
use crate::parse::reading::{Note, Topic};
use crate::parse::roles::ColumnRole;
use crate::parse::words;
use crate::util::format::isolated;

/// A column with more values than this is no grouping.
pub(super) const MAX_GROUPS: usize = 50;
const RUN_TITLES: &str = "model models modelo modèle modell 模型 classifier algorithm algo estimator learner method \
    split subset partition phase epoch epochs step iteration iter checkpoint run seed trial repeat experiment config";
const SPLITS: &str = "train training test testing val valid validation dev holdout eval";

#[derive(PartialEq)]
enum Stacking {
    Sure,
    Perhaps,
    No,
}

/// Whether a word is one such as "epoch", "test" or "xgboost".
pub(super) fn names_run(word: &words::Word) -> bool {
    word.is_in(RUN_TITLES) || word.is_in(SPLITS) || words::is_model_name(&word.text)
}

/// Gives the roles of run and group to columns that have none yet.
pub(super) fn propose_roles(list: &mut SampleList, truths: &Categories, finds_groups: bool, evidence: &mut Evidence) {
    let (mut unsure, mut too_many) = (Vec::new(), None);
    for column in list.with_role(&ColumnRole::Ignore) {
        let title = words::words(&list.columns[column].title.text);
        let Some(values) = &list.columns[column].categories else { continue };
        if !(2..=list.len() / 2).contains(&values.len()) {
            continue;
        }
        // A column that says whether the row is right would part the rows into 0% and 100%.
        let is_result = words::is_score(&list.columns[column].title.text)
            || words::any_in(&title, "correct incorrect wrong match error errors hit");
        let has_groups = finds_groups
            && values.len() <= list.len() / 3
            && !is_result
            && !values.names.list.iter().all(|it| is_fraction(it));
        let stacking = stacking(list, column, values, truths);
        unsure.extend((stacking == Stacking::Perhaps).then_some(column));
        if stacking == Stacking::Sure {
            list.roles[column] = ColumnRole::Run;
        } else if has_groups && values.len() <= MAX_GROUPS {
            list.roles[column] = ColumnRole::Group;
        } else if has_groups
            && (!is_number(&values.names.list[0]) || words::any_in(&title, "group site region fold subject"))
        {
            too_many.get_or_insert(column);
        }
    }
    if let Some(&first) = unsure.first() {
        let column = Message::list_with_and(&unsure.iter().take(3).map(|&it| list.cite(it)).collect::<Vec<_>>())
            .unwrap_or_else(|| list.cite(first));
        let options = vec![message!(answer_runs, column = &column), message!(answer_one_run).into()];
        if evidence.ask(OpenDoubt::new(Doubt::Runs, message!(ask_runs, column), options)) == 0 {
            unsure.iter().for_each(|&column| list.roles[column] = ColumnRole::Run);
        }
    }
    evidence.notes.extend(
        too_many.filter(|column| list.roles[*column] == ColumnRole::Ignore).map(|column| too_many_groups(list, column)),
    );
}

pub(super) fn too_many_groups(list: &SampleList, column: usize) -> Note {
    let message = message!(too_many_groups, column = list.cite(column), most = MAX_GROUPS);
    Note::info("too-many-groups", message).about(Topic::Assumption)
}

fn stacking(list: &SampleList, column: usize, values: &Categories, truths: &Categories) -> Stacking {
    let title = words::words(&list.columns[column].title.text);
    let all = |test: &dyn Fn(&str) -> bool| values.names.list.iter().all(|value| value.is_empty() || test(value));
    let is_split = |value: &str| {
        let words = words::words(value);
        words::any_in(&words, SPLITS)
            && words.iter().all(|word| word.is_in(SPLITS) || word.is_in("set data split y") || is_number(&word.text))
    };
    let splits = values.names.list.iter().filter(|value| is_split(value)).count();
    if splits > 1 {
        return Stacking::Sure;
    }
    if words::is_fold(&list.columns[column].title.text) || all(&words::is_fold) {
        return Stacking::No;
    }
    // A car has a model too, so a title alone is not enough.
    let is_titled = words::any_in(&title, RUN_TITLES)
        || splits == 1
        || values.len() == 2 && words::any_in(&title, SPLITS) && words::any_in(&title, "is in");
    let signs = usize::from(is_titled)
        + usize::from(all(&words::is_model_name))
        + usize::from(have_same_samples(list, values, truths));
    match signs {
        0 => Stacking::No,
        1 => Stacking::Perhaps,
        _ => Stacking::Sure,
    }
}

/// Whether each value of a column seems to have the same samples: the same truths in order, or the same ids.
fn have_same_samples(list: &SampleList, values: &Categories, truths: &Categories) -> bool {
    /// Fewer truths than this agree by chance.
    const MIN_ROWS: usize = 8;
    let (runs, length) = (values.len(), values.sizes[0]);
    if let Some(weights) = list.weights() {
        let mut totals = vec![vec![0.0; truths.len()]; runs];
        (0..list.len())
            .for_each(|row| totals[usize::from(values.codes[row])][usize::from(truths.codes[row])] += weights[row]);
        return totals.iter().all(|own| *own == totals[0]);
    }
    if values.sizes.iter().any(|&size| size != length) || length < MIN_ROWS.min(runs + 2) {
        return false;
    }
    let by_run = Partition { of_row: values.codes.clone(), runs };
    let is_id = |other: &Categories| {
        let is_each_once = |ids: &Vec<u16>| {
            let mut is_seen = vec![false; length];
            ids.iter().all(|&id| !std::mem::replace(&mut is_seen[usize::from(id)], true))
        };
        // An id has one truth, which a subject or a day that is crossed with the groups has not.
        let mut truth_of = vec![None; length];
        other.len() == length
            && length > runs
            && (0..list.len()).all(|row| {
                *truth_of[usize::from(other.codes[row])].get_or_insert(truths.codes[row]) == truths.codes[row]
            })
            && by_run.split(other.codes.clone()).iter().all(is_each_once)
    };
    let sequences = by_run.split(truths.codes.clone());
    length >= MIN_ROWS
        && sequences.iter().all(|own| *own == sequences[0])
        && sequences[0].windows(2).filter(|pair| pair[0] != pair[1]).count() >= truths.len()
        || list.columns.iter().filter_map(|column| column.categories.as_ref()).any(is_id)
}

/// Sorts the counted rows into runs, and gives the name of each. There is no name where the rows are one run.
pub(super) fn split(list: &SampleList, partition: &mut Partition) -> Vec<Message> {
    let with_values = |column: usize| Some((column, list.columns[column].categories.as_ref()?));
    let columns: Vec<(usize, &Categories)> =
        list.with_role(&ColumnRole::Run).into_iter().filter_map(with_values).collect();
    if columns.is_empty() && list.sections.is_empty() {
        return Vec::new();
    }
    let section = |row: usize| list.sections.partition_point(|(first, _)| *first <= row).saturating_sub(1);
    let name = |row: usize| {
        let parts = columns.iter().map(|&(column, values)| {
            let (title, value) = (&list.columns[column].title.text, &values.names.list[usize::from(values.codes[row])]);
            match value.as_str() {
                "" => message!(empty_value).into(),
                _ if is_number(value) && !title.is_empty() => {
                    message!(equals, left = isolated(title, 30), right = value)
                }
                _ => message!(verbatim, text = value),
            }
        });
        Message::list(&mut list.sections.get(section(row)).map(|(_, name)| name.clone()).into_iter().chain(parts))
    };
    let (mut runs, mut names) = (QuickMap::<usize, usize>::default(), Vec::new());
    partition.of_row.resize(list.len(), 0);
    for row in (0..list.len()).filter(|&row| partition.is_counted(row)).collect::<Vec<_>>() {
        let key = columns.iter().fold(section(row), |key: usize, (_, values)| {
            key.wrapping_mul(values.len()).wrapping_add(values.codes[row].into())
        });
        let run = *runs.entry(key).or_insert(names.len());
        if run == names.len() {
            names.extend(name(row));
        }
        partition.of_row[row] = run.min(usize::from(Partition::LEFT_OUT) - 1) as u16;
    }
    partition.runs = names.len();
    names
}

/// The run to show first: the last that is of the test set, or else the last.
pub(super) fn first_shown(names: &[Message]) -> usize {
    let is_test = |name: &Message| words::any_in(&words::words(&name.to_string()), "test testing holdout");
    names.iter().rposition(is_test).unwrap_or(names.len().saturating_sub(1))
}
