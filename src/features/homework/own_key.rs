//! The teacher's own questions as the value of a key: `recall,kappa:0:8,2;1,9::cat;dog:A story|…`.
//!
//! Each has its cards, the number of its positive class, its counts, its costs, its classes and its words.

use std::rc::Rc;

use crate::i18n::choice::Choice;
use crate::keys::{Snapshot, filled};
use crate::model::costs::Costs;
use crate::model::matrix::Matrix;
use crate::model::settings::{Cards, Metric};
use crate::questions::assignment::MAX_OWN_QUESTIONS;
use crate::questions::own::OwnQuestion;

/// `%` comes first, since the others bring one.
const ESCAPES: [(&str, &str); 4] = [("%", "%25"), ("|", "%7C"), (":", "%3A"), (";", "%3B")];

fn escaped(text: &str) -> String {
    ESCAPES.iter().fold(text.into(), |text: String, (sign, escape)| text.replace(sign, escape))
}

fn unescaped(text: &str) -> String {
    ESCAPES.iter().rev().fold(text.into(), |text: String, (sign, escape)| text.replace(escape, sign))
}

fn joined(items: &mut dyn Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}

pub(super) fn write(snapshot: &Snapshot) -> Option<String> {
    let written = |OwnQuestion { matrix, positive, costs, cards, story }: &OwnQuestion| {
        let row = |class: usize| joined(&mut matrix.row(class).iter().map(f64::to_string), ",");
        [
            joined(&mut cards.all().iter().map(|card| card.key().into()), ","),
            positive.to_string(),
            joined(&mut (0..matrix.size()).map(row), ";"),
            costs.as_ref().map(|costs| costs.written_rows("").join(";")).unwrap_or_default(),
            joined(&mut matrix.classes().iter().map(|name| escaped(name)), ";"),
            escaped(story.trim()),
        ]
        .join(":")
    };
    filled(&joined(&mut snapshot.assignment.own.iter().map(written), "|"))
}

pub(super) fn set(value: Option<&str>, Snapshot { assignment, .. }: &mut Snapshot) -> Option<()> {
    let own: Vec<OwnQuestion> =
        value.into_iter().flat_map(|value| value.split('|')).map(read).collect::<Option<_>>()?;
    (own.len() <= MAX_OWN_QUESTIONS).then(|| Rc::make_mut(assignment).own = own)
}

fn read(text: &str) -> Option<OwnQuestion> {
    let [cards, positive, counts, costs, classes, story] = text.splitn(6, ':').collect::<Vec<_>>()[..] else {
        return None;
    };
    let numbers = |rows: &str| -> Vec<Vec<Option<f64>>> {
        rows.split(';').map(|row| row.split(',').map(|it| it.trim().parse().ok()).collect()).collect()
    };
    let counts = numbers(counts).into_iter().map(|row| row.into_iter().collect()).collect::<Option<_>>()?;
    let matrix = Matrix::new(classes.split(';').map(unescaped).collect(), counts).ok()?;
    let costs =
        if costs.is_empty() { None } else { Some(Costs::new(numbers(costs)).filter(|it| it.size() == matrix.size())?) };
    Some(OwnQuestion {
        positive: positive.parse().ok().filter(|&class| class < matrix.size())?,
        cards: Cards::new(&cards.split(',').map(Metric::from_key).collect::<Option<Vec<_>>>()?)?,
        story: unescaped(story),
        matrix,
        costs,
    })
}
