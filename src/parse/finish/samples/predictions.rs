//! What the scores of a list add to its labels: the likeliest class, and scores for a threshold.

use super::columns::{Categories, SampleList};
use crate::model::matrix::{ClassId, ScoreColumn};
use crate::parse::finish::scoring::named_in;
use crate::parse::names::key;
use crate::parse::propose::{Evidence, subject};
use crate::parse::reading::{Note, Topic};
use crate::parse::roles::ColumnRole;
use crate::parse::text::{RawCell, Span};
use crate::parse::words;

fn class_scores(list: &SampleList) -> Vec<(&str, &[f64])> {
    let scores = list.roles.iter().zip(&list.columns).filter_map(|(role, column)| match role {
        ColumnRole::ClassScore(class) => Some((class.as_str(), &column.numbers[..])),
        _ => None,
    });
    scores.collect()
}

/// The place of the highest score in a row, unless one is missing.
fn highest(columns: &[(&str, &[f64])], row: usize) -> Option<usize> {
    let mut best = 0;
    for (place, (_, scores)) in columns.iter().enumerate() {
        if scores[row].is_nan() {
            return None;
        }
        best = if scores[row] > columns[best].1[row] { place } else { best };
    }
    Some(best)
}

/// Predicts each row as the class with the highest score, if the list has scores for several.
pub(super) fn likeliest_classes(list: &SampleList, evidence: &mut Evidence) -> Option<Categories> {
    let columns = Some(class_scores(list)).filter(|columns| columns.len() > 1)?;
    let (mut classes, mut ties) = (Categories::default(), 0_usize);
    for row in 0..list.len() {
        let best = highest(&columns, row);
        ties += usize::from(
            best.is_some_and(|best| columns[best + 1..].iter().any(|other| other.1[row] == columns[best].1[row])),
        );
        let cell = RawCell {
            text: best.map_or("", |best| columns[best].0).into(),
            span: Span::default(),
            is_apart: true,
            has_decimal_point: false,
        };
        classes.push(&cell, usize::MAX);
    }
    let message = message!(took_likeliest, columns = columns.len(), ties);
    evidence.notes.push(Note::info("likeliest-class", message).about(Topic::Assumption));
    Some(classes)
}

/// The scores of each model that has any, and those for each of three or more classes.
pub(super) fn scores(list: &SampleList, classes: &[String]) -> Vec<ScoreColumn> {
    let (models, plain, by_class) =
        (list.with_role(&ColumnRole::Predicted), list.with_role(&ColumnRole::Score), class_scores(list));
    let title = |column: usize| list.columns[column].title.text.as_str();
    let new = |title: &str, model, class: Option<usize>, values: &[f64]| ScoreColumn {
        title: title.into(),
        model,
        class: class.map(|class| class as ClassId),
        values: values.to_vec(),
        last_rank: None,
    };
    let columns: Vec<Option<usize>> = match models.len() {
        0 => plain.iter().copied().map(Some).collect(),
        1 => vec![plain.last().copied()],
        count => {
            let by_title = |model| plain.iter().find(|&&column| subject(title(column)) == subject(title(model)));
            let by_place = |place| plain.get(place).filter(|_| plain.len() == count);
            models.iter().enumerate().map(|(place, &model)| by_title(model).or(by_place(place)).copied()).collect()
        }
    };
    // In `model_0` and `model_1` the numbers are no classes, so all titles must name the same one.
    let named: Vec<_> = columns.iter().flatten().map(|&column| named_in(title(column), classes)).collect();
    let class = named.first().copied().flatten().filter(|&first| named.iter().all(|&it| it == Some(first)));
    let of_model = |(model, column): (usize, &Option<usize>)| {
        let scores = new(title((*column)?), Some(model), class, &list.columns[(*column)?].numbers);
        Some(if words::is_rank(&scores.title) { as_ranks(scores) } else { scores })
    };
    let mut found: Vec<ScoreColumn> = columns.iter().enumerate().filter_map(of_model).collect();
    if by_class.len() > 2 && models.len() < 2 {
        let keys: Vec<String> = classes.iter().map(|name| key(name)).collect();
        let of_class = |&(name, values): &(&str, &[f64])| {
            Some(new(name, None, Some(keys.iter().position(|own| *own == key(name))?), values))
        };
        found.extend(by_class.iter().filter_map(of_class));
    } else if let Some((name, values)) = by_class.last().filter(|_| found.is_empty() && models.len() < 2) {
        // Of two classes, the second's score is all that a threshold needs.
        found.push(new(name, Some(0), named_in(name, classes), values));
    }
    found
}

/// A row with no rank was not retrieved, and so comes after all others.
fn as_ranks(mut column: ScoreColumn) -> ScoreColumn {
    let last = column.values.iter().copied().fold(0.0, f64::max);
    column.values.iter_mut().filter(|rank| rank.is_nan()).for_each(|rank| *rank = last + 1.0);
    ScoreColumn { last_rank: Some(last), ..column }
}
