//! Keeps the rows of each run, for the tabs Rows, Compare and Threshold.

use super::columns::SampleList;
use super::predictions;
use super::runs::{MAX_GROUPS, too_many_groups};
use super::tally::Classified;
use crate::model::matrix::{Cells, Column, Rows, ScoreColumn};
use crate::parse::propose::Evidence;
use crate::parse::roles::ColumnRole;
use crate::parse::words;

/// Takes the cells out of `list`.
pub(super) fn of_each_run(classified: Classified, list: &mut SampleList, evidence: &mut Evidence) -> Vec<Rows> {
    let Classified { names, columns, partition } = classified;
    let scores = predictions::scores(list, &names);
    let mut runs = vec![Rows { spellings: names, ..Rows::default() }; partition.runs];
    for (place, column) in columns.into_iter().enumerate() {
        for (rows, codes) in runs.iter_mut().zip(partition.split(column)) {
            match place {
                0 => rows.truths = codes,
                1 => rows.predictions = codes,
                _ => rows.rivals.push(codes),
            }
        }
    }
    for mut column in scores {
        for (rows, values) in runs.iter_mut().zip(partition.split(std::mem::take(&mut column.values))) {
            rows.rivals.resize(rows.rivals.len().max(column.model.unwrap_or(0)), Vec::new());
            rows.scores.push(ScoreColumn { values, ..column.clone() });
        }
    }
    runs.iter_mut().zip(partition.split(std::mem::take(&mut list.numbers))).for_each(|(rows, own)| rows.numbers = own);

    let (mut models, most_models) = (0.., runs[0].models());
    for index in (0..list.columns.len()).filter(|_| list.keeps_rows) {
        let has_too_many = list.columns[index].categories.as_ref().is_none_or(|values| values.len() > MAX_GROUPS);
        evidence
            .notes
            .extend((list.roles[index] == ColumnRole::Group && has_too_many).then(|| too_many_groups(list, index)));
        let (column, role) = (&mut list.columns[index], &list.roles[index]);
        let cells: Vec<Cells> = match (role, column.categories.take()) {
            (ColumnRole::Actual, _) => vec![Cells::Truths; partition.runs],
            (ColumnRole::Predicted, _) => models
                .next()
                .filter(|&model| model < most_models)
                .map_or(Vec::new(), |model| vec![Cells::Predictions(model); partition.runs]),
            (_, Some(values)) if column.title.text.is_empty() && values.names.list == [""] => Vec::new(),
            (_, Some(values)) if !has_too_many => {
                let few = |codes: Vec<u16>| few_values(&values.names.list, &codes, *role == ColumnRole::Group);
                partition.split(values.codes).into_iter().map(few).collect()
            }
            (_, values) => {
                let text = values.map_or_else(|| std::mem::take(&mut column.text), |values| values.to_text());
                partition.split_text(text).into_iter().map(Cells::Many).collect()
            }
        };
        for (rows, cells) in runs.iter_mut().zip(cells) {
            add_column(rows, Column { title: column.title.text.clone(), cells });
        }
    }
    if (2..=MAX_GROUPS).contains(&list.folds.len()) && list.keeps_rows {
        let headings: Vec<String> = list.folds.iter().map(|(_, heading)| heading.to_string()).collect();
        let fold = |row: usize| list.folds.partition_point(|(first, _)| *first <= row) as u16 - 1;
        for (rows, codes) in runs.iter_mut().zip(partition.split((0..list.len()).map(fold).collect())) {
            let column = Column { title: String::new(), cells: few_values(&headings, &codes, true) };
            rows.fold_column = column.groups().map(|_| rows.columns.len());
            rows.columns.push(column);
        }
    }
    runs
}

fn add_column(rows: &mut Rows, column: Column) {
    let are_folds =
        |(values, _): (&[String], _)| words::is_fold(&column.title) || values.iter().all(|it| words::is_fold(it));
    rows.fold_column = rows.fold_column.or(column.groups().is_some_and(are_folds).then_some(rows.columns.len()));
    rows.columns.push(column);
}

/// Of the values, only those that these rows have are kept, so that no group is empty.
fn few_values(all: &[String], codes: &[u16], is_group: bool) -> Cells {
    let (mut values, mut places, mut own) = (Vec::new(), [u8::MAX; MAX_GROUPS], Vec::with_capacity(codes.len()));
    for &code in codes {
        let place = &mut places[usize::from(code)];
        if *place == u8::MAX {
            *place = values.len() as u8;
            values.push(all[usize::from(code)].clone());
        }
        own.push(*place);
    }
    Cells::Few { is_grouping: is_group && values.len() > 1, values, codes: own }
}
