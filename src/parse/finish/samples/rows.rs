//! Keeps the rows of each run, for the tabs Rows, Compare and Threshold.

use super::columns::SampleList;
use super::predictions::{self, RowScores};
use super::runs::{MAX_GROUPS, too_many_groups};
use super::tally::Classified;
use crate::model::error::quoted;
use crate::model::matrix::{Cells, Column, Rows};
use crate::parse::propose::Evidence;
use crate::parse::reading::{Note, Topic};
use crate::parse::roles::ColumnRole;

/// Takes the cells out of `list`.
pub(super) fn of_each_run(classified: Classified, list: &mut SampleList, evidence: &mut Evidence) -> Vec<Rows> {
    let Classified { names, columns, partition } = classified;
    let RowScores { scores, title, sureness } = predictions::scores(list, &names);
    let unscored =
        scores.iter().enumerate().filter(|(row, score)| score.is_nan() && partition.is_counted(*row)).count();
    if unscored > 0 {
        let message = message!(missing_scores, rows = unscored, column = quoted(&title));
        evidence.notes.push(Note::info("missing-scores", message).about(Topic::Assumption));
    }
    let mut runs = vec![Rows { spellings: names, score_title: title, ..Rows::default() }; partition.runs];
    for (place, column) in columns.into_iter().enumerate() {
        for (rows, codes) in runs.iter_mut().zip(partition.split(column)) {
            match place {
                0 => rows.truths = codes,
                1 => rows.predictions = codes,
                _ => rows.rivals.push(codes),
            }
        }
    }
    runs.iter_mut().zip(partition.split(scores)).for_each(|(rows, scores)| rows.scores = scores);
    runs.iter_mut().zip(partition.split(std::mem::take(&mut list.numbers))).for_each(|(rows, own)| rows.numbers = own);
    for of_model in sureness {
        runs.iter_mut().zip(partition.split(of_model)).for_each(|(rows, own)| rows.sureness.push(own));
    }
    let (mut models, most_models) = (0.., runs[0].rivals.len() + 1);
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
            rows.columns.push(Column { title: column.title.text.clone(), cells });
        }
    }
    runs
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
