//! Rows that each have several labels: `news|sport`, `["news", "sport"]` or `[1, 0, 1]`.

use super::columns::{Partition, SampleList};
use super::labels::{ACTUAL, Labels, PREDICTED};
use super::tally::{self, Classified};
use super::{rows, runs};
use crate::Error;
use crate::model::error::{ErrorKind, quoted};
use crate::model::matrix::{ClassId, MAX_CLASSES, Rows, Tags};
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::finish::Counted;
use crate::parse::names::{Names, canonical, unified};
use crate::parse::propose::Evidence;
use crate::parse::reading::{Choices, Note, Orientation};
use crate::parse::roles::ColumnRole;
use crate::parse::text::{ParseError, Span, trimmed};
use crate::parse::words;

/// The combination of labels in each row, and the labels of each combination.
pub(super) struct Tagged {
    combinations: Classified,
    tags: Tags,
}

/// None unless the cells are sets that share labels, and are to be read so.
pub(super) fn read_as_sets(
    labels: &Labels,
    list: &SampleList,
    choices: &Choices,
    text: &str,
    evidence: &mut Evidence,
) -> Result<Option<Tagged>, ParseError> {
    if !list.roles.contains(&ColumnRole::Predicted) {
        return Ok(None);
    }
    let sizes = labels.sizes();
    let names: Vec<&str> =
        (0..sizes.len()).filter(|&label| sizes[label] != [0.0; 2]).map(|label| labels.name(label)).collect();
    let several = several_in_one(&names);
    let has_common_label = sizes.iter().any(|[actual, predicted]| actual * predicted > 0.0);
    if several.is_none() && has_common_label && names.len() <= MAX_CLASSES {
        return Ok(None);
    }
    let Some(tagged) = tagged(labels, text)? else { return Ok(None) };
    let name = quoted(several.unwrap_or(names[0]));
    let (as_sets, as_classes) =
        (message!(read_as_labels, labels = tagged.tags.names.len()), message!(combinations_are_classes, name = &name));
    // "Forest/Grass" and "A+B" may well be classes of their own.
    let option = if several.is_some_and(|name| !name.contains(['|', ';', ',', '[', '{'])) {
        evidence.ask(OpenDoubt::new(
            Doubt::Combinations,
            message!(ask_is_class, name = &name),
            vec![as_sets, as_classes],
        ))
    } else {
        let options = [(as_sets, message!(count_combinations)), (as_classes, message!(split_labels))];
        evidence.assume("multi-label", Doubt::Combinations, options)
    };
    if option == 0 && (choices.is_for_program || list.weights().is_some()) {
        return Err(Error::new(ErrorKind::MultiLabel, message!(multi_label, name)).into());
    }
    Ok((option == 0).then_some(tagged))
}

/// A name that looks like several labels in one cell.
fn several_in_one<'a>(names: &[&'a str]) -> Option<&'a str> {
    let is_class = |part: &str| !part.trim().is_empty() && names.contains(&part.trim());
    let is_several = |name: &&str| {
        let is_joined = |joint: char| name.contains(joint) && name.split(joint).all(is_class);
        name.trim_matches('|').contains('|')
            || name.starts_with(['[', '{'])
                && name.ends_with([']', '}'])
                && (name.contains([',', ' ']) || name.len() == 2)
            || [';', ',', '+', '/', ' '].into_iter().any(|joint| names.len() < 200 && is_joined(joint))
    };
    names.iter().copied().find(is_several)
}

fn tagged(labels: &Labels, text: &str) -> Result<Option<Tagged>, ParseError> {
    let (mut spellings, mut columns) = (Names::default(), Vec::new());
    for column in &labels.columns[..=PREDICTED] {
        let code = |(cell, span): (&String, &Span)| {
            // A list with a single 1 has been taken for that place.
            let is_list = span.of(text).starts_with('[') && !cell.starts_with('[');
            ClassId::try_from(spellings.add(if is_list { span.of(text) } else { trimmed(cell) }))
                .map_err(|_| too_many())
        };
        let codes: Vec<ClassId> = column.names.list.iter().zip(&column.spans).map(code).collect::<Result<_, _>>()?;
        columns.push(column.codes.iter().map(|&code| codes[usize::from(code)]).collect::<Vec<_>>());
    }
    let Some(tags) = sets(&spellings.list)? else { return Ok(None) };
    let occurring = |codes: &[ClassId]| {
        let mut occurs = vec![false; tags.names.len()];
        codes
            .iter()
            .flat_map(|&code| &tags.sets[usize::from(code)])
            .for_each(|&label| occurs[usize::from(label)] = true);
        occurs
    };
    // "Iris setosa" against "0" are other names for the classes, and no labels.
    let shares_labels = occurring(&columns[ACTUAL])
        .into_iter()
        .zip(occurring(&columns[PREDICTED]))
        .any(|(truth, guess)| truth && guess);
    let (mut partition, rows) = (Partition::whole(), columns[ACTUAL].len());
    (0..rows).filter(|&row| labels.class_at(ACTUAL, row).is_none()).for_each(|row| partition.leave_out(row, rows));
    Ok(shares_labels.then_some(Tagged { combinations: Classified { names: spellings.list, columns, partition }, tags }))
}

/// The matrix of the first label. The labels are compared with each other, so only one model and one run are counted.
pub(super) fn count(
    tagged: Tagged,
    list: &mut SampleList,
    axes: Note,
    evidence: &mut Evidence,
) -> Result<Counted, ParseError> {
    let Tagged { mut combinations, tags } = tagged;
    if let [first, _, ..] = list.with_role(&ColumnRole::Predicted)[..] {
        evidence.notes.push(Note::warning("one-model", message!(labels_of_one_model, column = list.cite(first))));
    }
    let names = runs::split(list, &mut combinations.partition);
    let run = runs::first_shown(&names);
    if names.len() > 1 {
        let message = message!(one_of_runs, runs = names.len(), name = message!(quoted, text = &names[run]));
        evidence.notes.push(Note::warning("several-matrices", message));
        combinations.partition.keep_only(run);
    }
    let rows = rows::of_each_run(combinations, list, evidence).swap_remove(0);
    let lacks_label = |codes: &[ClassId]| -> Vec<ClassId> {
        codes.iter().map(|&code| (tags.sets[usize::from(code)].first() != Some(&0)).into()).collect()
    };
    let matrix = tally::matrix(
        &Tags::classes(&tags.names[0]),
        &lacks_label(&rows.truths),
        &lacks_label(&rows.predictions),
        &[],
    )?;
    let rows = Some(Rows { tags: Some(tags), scores: Vec::new(), ..rows });
    Ok(Counted { positive: Some((0, message!(why_label))), rows, ..Counted::new(matrix, Orientation::Stated, axes) })
}

fn too_many() -> ParseError {
    Error::new(ErrorKind::TooManyClasses, message!(too_many_tags, most = MAX_CLASSES, sets = f64::from(ClassId::MAX)))
        .into()
}

fn sets(cells: &[String]) -> Result<Option<Tags>, ParseError> {
    let inside = |cell: &'_ String| {
        let inside = cell.strip_prefix(['[', '{', '(']).and_then(|rest| rest.strip_suffix([']', '}', ')']));
        let is_none = cell == "set()" || words::is_missing(cell);
        (if is_none { "" } else { inside.unwrap_or(cell) }.replace("' '", "','"), inside.is_some())
    };
    let cells: Vec<(String, bool)> = cells.iter().map(inside).collect();
    let is_used = |joint: &char| cells.iter().any(|(cell, _)| cell.contains(*joint));
    let Some(joint) = ['|', ';', ',', '+', '/', ' '].into_iter().find(is_used) else { return Ok(None) };
    let name = |part: &str| canonical(&unified(trimmed(part).trim_matches(['"', '\'']).trim_end_matches('.')));
    let mut parts: Vec<Vec<String>> =
        cells.iter().map(|(cell, _)| cell.split(joint).map(name).filter(|name| !name.is_empty()).collect()).collect();
    // Spaces part labels only in a list, or where each also stands alone. "Very good" is one class.
    let stands_alone = |name: &String| parts.iter().any(|set| set[..] == [name.clone()]);
    if joint == ' ' && !cells.iter().any(|it| it.1) && !parts.iter().flatten().take(200).all(stands_alone) {
        return Ok(None);
    }
    let width = parts[0].len();
    if parts.iter().all(|set| set.len() == width && set.iter().all(|part| part == "0" || part == "1")) {
        let places = |set: &Vec<String>| (0..width).filter(|&place| set[place] == "1").map(Tags::numbered).collect();
        parts = parts.iter().map(places).collect();
    }
    let mut seen = Names::default();
    let mentions = parts.iter().flatten().map(|name| seen.add(name)).count();
    if seen.len() > MAX_CLASSES {
        return Err(too_many());
    }
    let (order, mut sorted) = (crate::util::order::by_name(&seen.list), Names::default());
    order.into_iter().for_each(|label| _ = sorted.add(&seen.list[label]));
    let set = |names: &Vec<String>| {
        let labels: Vec<usize> = names.iter().filter_map(|name| sorted.find(name)).collect();
        let mut set: Vec<u16> =
            crate::util::order::ascending(&labels, &|label| label as f64).into_iter().map(|it| it as u16).collect();
        set.dedup();
        set
    };
    let sets: Vec<Vec<u16>> = parts.iter().map(set).collect();
    // "[0, 10)" and "[10, 20)" are two bins, though they share a number.
    let are_bins = cells.iter().all(|it| it.1) && sets.iter().all(|set| set.len() == 2) && seen.len() == sets.len() + 1;
    Ok((mentions > seen.len() && seen.len() > 1 && !are_bins).then_some(Tags { names: sorted.list, sets }))
}
