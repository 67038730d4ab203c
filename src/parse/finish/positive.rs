//! Chooses the positive class.

use crate::i18n::Phrase;
use crate::model::error::quoted_class;
use crate::model::matrix::Matrix;
use crate::parse::names::canonical;
use crate::parse::reading::{Note, Topic};
use crate::parse::words;

/// The positive class from the names alone.
pub(crate) fn guess_positive(matrix: &Matrix) -> usize {
    guess(matrix.classes())
}

pub(crate) fn guess(classes: &[String]) -> usize {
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

pub(crate) fn is_background(name: &str) -> bool {
    let words = words::words(name);
    matches!(&words[..], [first, rest @ ..] if first.is_in("background bg") && rest.iter().all(|word| word.is_in("fp fn")))
}

/// The class, and the note that says why. `named` is the text's own choice.
pub(crate) fn choose(matrix: &Matrix, named: Option<(usize, Phrase)>, ignored: &[usize]) -> (usize, Note) {
    if let Some((class, why)) = named {
        return (
            class,
            Note::info("positive-stated", message!(positive_stated, name = quoted_class(matrix.name(class)), why))
                .about(Topic::Positive),
        );
    }
    let others: Vec<usize> = (0..matrix.size()).filter(|class| !ignored.contains(class)).collect();
    let class = others[guess(&others.iter().map(|&class| matrix.name(class).to_owned()).collect::<Vec<_>>())];
    (
        class,
        Note::info("positive-guessed", message!(positive_guessed, name = quoted_class(matrix.name(class))))
            .about(Topic::Positive),
    )
}
