//! Reads a table of costs. It has the layouts of a table of counts, but may hold negative numbers and currency signs.

use super::progress::{self, Progress};
use super::text::{Span, line_end, line_start};
use super::{Choices, LONG_TEXT, Orientation, ParseOutcome, attempt, words};
use crate::model::costs::Costs;
use crate::model::error::ErrorKind;
use crate::model::matrix::Matrix;
use crate::model::number::Number;
use crate::model::typed::CURRENCIES;

/// The reader takes no negative number. So each stands in the text as this plus its place among them, and is put back after.
const FIRST_STAND_IN: f64 = 7_000_000_000_000.0;
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];
const COST_WORDS: &str =
    "cost costs penalty penalties kosten kostenmatrix coste costes costo costos coût coûts cout couts custo custos";

pub(crate) struct PastedCosts {
    pub(crate) classes: Vec<String>,
    pub(crate) costs: Costs,
    /// Whether the text says which axis is the truth. If not, its rows were taken as that.
    pub(crate) has_stated_axes: bool,
}

pub(crate) fn read_costs(text: &str) -> Option<PastedCosts> {
    (text.len() <= LONG_TEXT).then_some(())?;
    let (text, negatives) = with_stand_ins(&text.replace(CURRENCIES, ""));
    let choices = Choices { is_for_costs: true, ..Choices::default() };
    let reading = progress::complete(attempt(&text, &choices, &Progress::default())).outcome.result.ok()?;
    let cost = |number: f64| {
        let place = number - FIRST_STAND_IN;
        if place < 0.0 { Some(number) } else { negatives.get(place as usize).copied().filter(|_| place.fract() == 0.0) }
    };
    let costs =
        Costs::new(reading.matrix.counts().into_iter().map(|row| row.into_iter().map(cost).collect()).collect())?;
    let has_stated_axes = reading.orientation == Orientation::Stated;
    (reading.rows.is_none() && costs.size() > 1).then(|| PastedCosts {
        classes: reading.matrix.classes().to_vec(),
        costs,
        has_stated_axes,
    })
}

/// Whether a text is likelier costs than counts: its title says so, or it was refused for a negative number.
pub(crate) fn looks_like_costs(text: &str, outcome: &ParseOutcome) -> bool {
    let is_negative = outcome.result.as_ref().is_err_and(|error| error.kind == ErrorKind::NegativeCount);
    text.len() <= LONG_TEXT && (is_negative || is_titled(text, outcome.trace.extent)) && read_costs(text).is_some()
}

/// A line of a log, such as `cost: 0.34`, is no title, and nor is the name of a cost-sensitive model.
fn is_titled(text: &str, extent: Span) -> bool {
    let start = line_start(text, extent.start.min(text.len()));
    let above = text[..start].trim_end().lines().next_back().filter(|line| !line.contains(char::is_numeric));
    let first = text[start..line_end(text, start)].split(['\t', ',', ';', '[', '=']).next();
    above.into_iter().chain(first).any(|title| {
        let words = words::all_words(title);
        (words::any_in(&words, COST_WORDS) || ["成本", "代价"].iter().any(|word| title.contains(word)))
            && !words::any_in(&words, "confusion sensitive")
    })
}

/// Also gives the negative numbers that were taken out.
fn with_stand_ins(text: &str) -> (String, Vec<f64>) {
    let (mut written, mut negatives, mut rest) = (String::new(), Vec::new(), text);
    // Where commas separate the cells, `-1,5` is two of them.
    let is_number = |word: &&str| Number::parse(word.trim_start_matches(MINUS_SIGNS)).is_some();
    let has_spaces_between_numbers =
        |line: &str| line.contains(MINUS_SIGNS) && line.split(' ').filter(is_number).count() > 1;
    let has_commas_in_numbers =
        (text.contains([';', '\t', '|']) || text.lines().any(has_spaces_between_numbers)) && !text.contains('[');
    while let Some((before, after)) = rest.split_once(MINUS_SIGNS) {
        written += before;
        let is_in_number = |letter: char| {
            letter.is_ascii_digit() || letter == '.' || letter == 'e' || letter == ',' && has_commas_in_numbers
        };
        let digits =
            after[..after.find(|letter| !is_in_number(letter)).unwrap_or(after.len())].trim_end_matches([',', 'e']);
        let is_sign = !written.ends_with(char::is_alphanumeric);
        rest = if let Some(number) = Number::parse(digits).filter(|_| is_sign) {
            let place = negatives.iter().position(|&known| known == -number.value).unwrap_or(negatives.len());
            negatives.extend((place == negatives.len()).then_some(-number.value + 0.0));
            written += &(FIRST_STAND_IN + place as f64).to_string();
            &after[digits.len()..]
        } else {
            written.push('-');
            after
        };
    }
    (written + rest, negatives)
}

impl PastedCosts {
    /// In the order of the matrix's classes: by their names if it has them all, and else as they stand. None if they do not fit.
    pub(crate) fn for_matrix(&self, matrix: &Matrix, positive: usize) -> Option<Costs> {
        let place = |name: &String| self.classes.iter().position(|own| own.to_lowercase() == name.to_lowercase());
        let size = matrix.size();
        let places: Vec<usize> = match matrix.classes().iter().map(place).collect() {
            Some(places) => places,
            None if self.classes.len() != size => return None,
            None if self.classes == ["Positive", "Negative"] => vec![positive, 1 - positive],
            None if self.classes == ["Negative", "Positive"] => vec![1 - positive, positive],
            None => (0..size).collect(),
        };
        Some(Costs::from_fn(size, &|actual, predicted| self.costs.get(places[actual], places[predicted])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::matrix::tests::lettered;

    fn offered(text: &str) -> Option<Vec<String>> {
        let is_offered = looks_like_costs(text, &crate::parse::read_as(text, Choices::default()));
        Some(read_costs(text).filter(|_| is_offered)?.for_matrix(&lettered([[1, 2], [3, 4]]), 0)?.written_rows(""))
    }

    #[test]
    fn costs_are_read_as_people_write_them() {
        for text in [
            "-1 100\n1.5 0",
            "[[-1, 100], [1.5, 0]]",
            "−1\t100\n1,5\t0",
            "Cost matrix\n\tA\tB\nA\t-$1\t$100\nB\t$1.50\t$0",
            "actual\\predicted,b,a\nb,0,1.5\na,100,-1",
            "| Actual \\ Predicted | A | B |\n|---|---|---|\n| A | -1 | 100 |\n| B | 1.5 | 0 |",
            "predicted\\actual;A;B\nA;-1,0;1,5\nB;100;0",
            "-1,0 100\n1,5 0",
            "-1,100\n1.5,0",
            "2 x 2 cost matrix\n-1,100\n1.5,0",
            "TP = -1, FN = 100, FP = 1.5, TN = 0",
        ] {
            assert_eq!(offered(text), Some(vec!["-1,100".into(), "1.5,0".into()]), "{text}");
        }
        assert_eq!(offered("Costs\n1 5\n2 1"), Some(vec!["1,5".into(), "2,1".into()]));
        for text in ["| | A | B |\n|---|---|---|\n| A | -1,000 | 5,000 |\n| B | 200 | 0 |", "-1,000 5,000\n200 0"] {
            assert_eq!(offered(text), Some(vec!["-1000,5000".into(), "200,0".into()]), "{text}");
        }
        assert_eq!(offered("cost_matrix = [[0, 5], [1, 0]]"), Some(vec!["0,5".into(), "1,0".into()]));
    }

    #[test]
    fn counts_beside_the_word_are_not_offered_as_costs() {
        for text in ["cost: 0.34\n[[8 2]\n [1 9]]", "Cost-sensitive SVM\n8 2\n1 9", "8 2\n1 9"] {
            assert_eq!(offered(text), None, "{text}");
        }
    }
}
