//! Finds the titles of the matrices in a text.

use crate::i18n::Message;
use crate::parse::names::Names;
use crate::parse::propose::Candidate;
use crate::parse::words;

/// The lines above a matrix that may be its title, the nearest first. A matrix in one row of a table has the name of that row.
pub(super) fn above<'a>(candidate: &'a Candidate, earliest: usize, text: &'a str) -> Vec<&'a str> {
    if let Some(name) = candidate.table().and_then(|table| table.row_name.as_deref()) {
        return vec![name];
    }
    let above = text[earliest.min(candidate.extent.start)..candidate.extent.start].lines().rev().take(4);
    let is_title = |line: &&str| {
        (2..50).contains(&line.len()) && line.starts_with(char::is_alphabetic) && words::axis(line).is_none()
    };
    above
        .map(|line| line.trim_matches([' ', '\r', '#', '*', ':', '=', '-', ',', ';', '\t', '"']))
        .filter(is_title)
        .collect()
}

/// Titles that tell the matrices apart, or else numbers.
pub(super) fn names(matrices: &[Candidate], starts: &[usize], text: &str) -> Vec<Message> {
    let mut titles: Vec<Vec<&str>> = matrices.iter().zip(starts).map(|(it, &start)| above(it, start, text)).collect();
    // Another line, such as a fold's accuracy, may stand between its title and its matrix.
    for own in &mut titles {
        let fold = own.iter().position(|title| words::is_fold(title)).unwrap_or(0);
        own.drain(..fold);
    }
    // A row of totals may have no name, where the other rows have one.
    if matrices.iter().any(|it| it.table().is_some_and(|table| table.row_name.is_some()))
        && let Some(last) = titles.last_mut().filter(|last| last.is_empty())
    {
        last.push("Σ");
    }
    let distinct = |nearness: usize| {
        let mut seen = Names::default();
        let own = |titles: &Vec<&str>| {
            titles.get(nearness).filter(|it| seen.insert(it)).map(|&text| message!(verbatim, text))
        };
        titles.iter().map(own).collect::<Option<Vec<_>>>()
    };
    (0..4)
        .find_map(distinct)
        .unwrap_or_else(|| (1..=titles.len()).map(|number| message!(numbered_matrix, number)).collect())
}
