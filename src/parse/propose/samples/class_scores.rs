//! Proposes the columns that each hold the score of one class.

use super::roles::SampleTable;
use crate::model::number::parse_score;
use crate::parse::names::key;
use crate::parse::words;
use crate::parse::words::sense::{FILLER, PREDICTED, SCORE};

/// `prob_cat`, `P(cat)` and `cat score` are about "cat", and `pred_small` about "small".
pub(crate) fn subject(title: &str) -> &str {
    let words = words::words(title);
    let is_affix = |word: &&words::Word| word.is(SCORE | PREDICTED | FILLER) || word.is_in("of");
    let (leading, trailing) = (words.iter().take_while(is_affix), words.iter().rev().take_while(is_affix));
    let (start, end) =
        (leading.last().map_or(0, |word| word.end), trailing.last().map_or(title.len(), |word| word.start));
    title.get(start..end).unwrap_or("").trim_matches([' ', '_', '.', ':', '=', '(', ')', '[', ']'])
}

impl SampleTable<'_> {
    /// Each column with its class. Every class that occurs must have its column, or the likeliest would be chosen among too few.
    pub(crate) fn class_scores(&self, actual: usize) -> Vec<(usize, String)> {
        let truths = self.columns[actual].labels();
        let is_score = |&index: &usize| {
            let column = &self.columns[index];
            index != actual
                && !column.title.is_empty()
                && (column.holds_decimals() || column.holds_numbers() && words::is_score(column.title))
        };
        let scores: Vec<usize> = (0..self.columns.len()).filter(is_score).collect();
        let class = |&column: &usize| {
            let name = self.columns[column].title;
            // A class may itself be called "high risk".
            let endings = words::words(name).into_iter().map(|word| name[word.start..].trim_end_matches([')', ']']));
            let own = [name, subject(name)].into_iter().chain(endings.skip(1)).find(|it| truths.has(&key(it)));
            (column, own.unwrap_or(subject(name)), own.is_some())
        };
        let named: Vec<(usize, &str, bool)> = scores.iter().map(class).collect();
        let affixes = |&(column, class, _): &(usize, &str, bool)| self.columns[column].title.rsplit_once(class);
        let Some(usual) = named.iter().rfind(|it| it.2).map(affixes) else { return Vec::new() };
        // A class that the first rows lack is known by a title of the same form, or else by standing among the others.
        let known = || named.iter().filter(|it| it.2).map(|it| it.0);
        let is_among = |column| known().any(|it| it < column) && known().any(|it| it > column);
        let adds_up = self.are_shares(&named.iter().map(|it| it.0).collect::<Vec<_>>());
        let is_class = |it: &&(usize, &str, bool)| {
            affixes(it) == usual && !it.1.is_empty() && (it.2 || usual != Some(("", "")) || is_among(it.0) || adds_up)
        };
        let found: Vec<(usize, String)> = named.iter().filter(is_class).map(|it| (it.0, it.1.into())).collect();
        let covers =
            truths.list.iter().all(|truth| words::is_missing(truth) || found.iter().any(|it| key(&it.1) == *truth));
        // Features and folds are numbered as classes are, so a title must say it, or else the sum.
        let is_said = |(column, class): &(usize, String)| {
            words::is_score(self.columns[*column].title) && subject(self.columns[*column].title) == class
        };
        let is_sure = || found.iter().all(is_said) || self.are_shares(&found.iter().map(|it| it.0).collect::<Vec<_>>());
        if covers && found.len() > 1 && is_sure() { found } else { Vec::new() }
    }

    pub(super) fn are_shares(&self, columns: &[usize]) -> bool {
        let mut sums = [0.0; 20];
        for &column in columns {
            sums.iter_mut()
                .zip(&self.columns[column].cells)
                .for_each(|(sum, cell)| *sum += parse_score(cell).unwrap_or(f64::NAN));
        }
        let sums = || sums.iter().filter(|sum| **sum > 0.0);
        [1.0, 100.0].iter().any(|whole| sums().count() > 0 && sums().all(|sum| (sum / whole - 1.0).abs() < 0.05))
    }
}
