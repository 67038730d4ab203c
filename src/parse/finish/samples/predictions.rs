//! What the scores of a list add to its labels: the likeliest class, scores for a threshold, and how sure each model is.

use super::columns::{Categories, SampleList};
use crate::parse::propose::{Evidence, subject};
use crate::parse::reading::{Note, Topic};
use crate::parse::roles::ColumnRole;
use crate::parse::text::{RawCell, Span};

#[derive(Default)]
pub(super) struct RowScores {
    /// For a threshold, with NaN where a row has none. It is empty unless there is one model with such scores.
    pub(super) scores: Vec<f64>,
    /// What they are called, which may name their class.
    pub(super) title: String,
    /// For each model, the scores that only put its rows in order.
    pub(super) sureness: Vec<Vec<f32>>,
}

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

pub(super) fn scores(list: &SampleList, classes: &[String]) -> RowScores {
    let (models, plain, by_class) =
        (list.with_role(&ColumnRole::Predicted), list.with_role(&ColumnRole::Score), class_scores(list));
    let title = |column: usize| list.columns[column].title.text.as_str();
    let mut found = RowScores::default();
    if models.len() > 1 {
        let of_model = |(place, &model): (usize, &usize)| {
            let by_title = plain.iter().find(|&&column| subject(title(column)) == subject(title(model)));
            let column = by_title.or(plain.get(place).filter(|_| plain.len() == models.len()));
            column
                .map_or(Vec::new(), |&column| list.columns[column].numbers.iter().map(|&score| score as f32).collect())
        };
        found.sureness = models.iter().enumerate().map(of_model).collect();
        return found;
    }
    if by_class.len() > 1 {
        let highest = |row| highest(&by_class, row).map_or(f32::NAN, |best| by_class[best].1[row] as f32);
        found.sureness.push((0..list.len()).map(highest).collect());
    }
    // Of two classes, the second's score is all that a threshold needs. Of more, it serves once the others are left out.
    let of_class = by_class
        .last()
        .copied()
        .filter(|(class, _)| by_class.len() <= 2 || !models.is_empty() && classes.iter().any(|name| name == class));
    if let Some((title, scores)) =
        plain.last().map(|&column| (title(column), &list.columns[column].numbers[..])).or(of_class)
    {
        (found.title, found.scores) = (title.into(), scores.to_vec());
    }
    found
}
