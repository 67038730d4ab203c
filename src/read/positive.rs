//! Chooses the positive class.

use super::names::{canonical, loose};
use super::reading::quoted;
use super::{Fix, Note, words};
use crate::matrix::Matrix;

/// The positive class from the names alone.
pub(crate) fn guess_positive(matrix: &Matrix) -> usize {
    guess(matrix.classes())
}

pub(super) fn guess(classes: &[String]) -> usize {
    if let [first, second] = classes {
        if *first == Matrix::default_name(0) && *second == Matrix::default_name(1) {
            return 1;
        }
        let leaning = |name: &str| words::polarity(&canonical(name)).map_or(0, |yes| if yes { 1 } else { -1 });
        if leaning(first) != leaning(second) && !is_background(first) && !is_background(second) {
            return usize::from(leaning(second) > leaning(first));
        }
    }
    classes.iter().position(|name| !is_background(name)).unwrap_or(0)
}

pub(super) fn is_background(name: &str) -> bool {
    words::is_in("background,bg,background fp,background fn", &words::words(name).join(" "))
}

pub(super) fn guessed_note(classes: &[String], positive: usize) -> Note {
    let fix = (classes.len() == 2).then(|| Fix::Positive(classes[1 - positive].clone()));
    Note { fix, ..Note::info("positive-guessed", format!("{} is taken as positive.", quoted(&classes[positive]))) }
}

/// The name on the last line such as `'Positive' Class : Yes` or `pos_label=1`.
pub(super) fn named_in(text: &str) -> Option<String> {
    text.lines().rev().take(500).find_map(|line| {
        let (key, name) = line.split_once([':', '='])?;
        let is_key = words::is_in("positive class,positive label,pos label,positive", &words::words(key).join(" "));
        is_key.then(|| name.trim_matches([' ', '\t', ',', ';', '"', '\'']).into())
    })
}

pub(super) fn find(classes: &[String], name: &str) -> Option<usize> {
    let alike = loose(name);
    classes.iter().position(|class| class == name).or_else(|| classes.iter().position(|class| loose(class) == alike))
}
