//! Proposes the column that says how many samples each row stands for.

use super::roles::{RoleProposal, SampleTable};
use crate::i18n::Message;
use crate::model::error::quoted;
use crate::model::number::is_number;
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::names::{Names, folded};
use crate::parse::roles::ColumnRole;
use crate::parse::words;

/// Titles that a count often has, and a feature too.
const AMOUNTS: &str = "0 value values total size len n num number count counts pixels area cases samples";
/// A list of samples this long hardly has each pair of labels just once.
const MIN_UNLIKELY_ROWS: usize = 6;

enum WeightSign {
    Weight,
    Likely,
    Unlikely,
}

impl SampleTable<'_> {
    pub(crate) fn find_weight(&self, proposal: &mut RoleProposal) {
        let first_with = |role| proposal.roles.iter().position(|own| *own == role);
        let (Some(actual), Some(predicted)) = (first_with(ColumnRole::Actual), first_with(ColumnRole::Predicted))
        else {
            return self.suspect_counts_beside_scores(proposal);
        };
        let is_free = |&column: &usize| {
            proposal.roles[column] == ColumnRole::Ignore
                && self.columns[column].cells.iter().take(5).any(|cell| is_number(cell))
                && !words::is_score(self.columns[column].title)
        };
        let free: Vec<usize> = (0..self.columns.len()).filter(is_free).collect();
        let Some((column, sign)) = self.likeliest_weight(&free, actual, predicted) else { return };
        let title: Message = match self.columns[column].title {
            "" => message!(numbered_column, number = column + 1),
            title => quoted(title),
        };
        let mut options = [
            (message!(answer_weight, column = &title), ColumnRole::Weight),
            (message!(answer_no_weight).into(), ColumnRole::Ignore),
        ];
        match sign {
            WeightSign::Weight => return proposal.roles[column] = ColumnRole::Weight,
            WeightSign::Likely => proposal.roles[column] = ColumnRole::Weight,
            WeightSign::Unlikely => options.reverse(),
        }
        let (labels, roles) = options.into_iter().map(|(label, role)| (label, vec![(column, role)])).unzip();
        proposal.doubts.push((OpenDoubt::new(Doubt::Weight, message!(ask_weight, column = title), labels), roles));
    }

    /// Scores cannot be weighted, so the user must confirm that such a column is to be left out.
    fn suspect_counts_beside_scores(&self, proposal: &mut RoleProposal) {
        let is_count = |column: usize| {
            proposal.roles[column] == ColumnRole::Ignore
                && words::is_count(self.columns[column].title)
                && self.columns[column].counts_up_from().is_none()
                && self.columns[column].cells.iter().any(|cell| is_number(cell) && *cell != "1")
        };
        if proposal.roles.iter().any(ColumnRole::is_score) && (0..self.columns.len()).any(is_count) {
            proposal.suspicion.get_or_insert(message!(weighted_scores).into());
        }
    }

    /// `free` are the columns of numbers that have no role yet.
    fn likeliest_weight(&self, free: &[usize], actual: usize, predicted: usize) -> Option<(usize, WeightSign)> {
        let are_distinct = !free.is_empty() && self.are_pairs_distinct(actual, predicted);
        let pairs = self.columns[actual].labels().len() * self.columns[predicted].labels().len();
        let has_every_pair = are_distinct && self.height >= pairs.max(4);
        // `n` that goes 1, 2, 3 numbers the rows, unless these are just the cells of a matrix.
        let may_count = |&column: &usize| {
            let numbers_rows = match self.columns[column].counts_up_from() {
                Some(first) => first < 2 || self.height > 3,
                None => false,
            };
            if words::is_count(self.columns[column].title) {
                !numbers_rows || has_every_pair
            } else {
                !numbers_rows && !self.is_index(column)
            }
        };
        let free: Vec<usize> = free.iter().copied().filter(may_count).collect();
        let titled =
            |is_wanted: &dyn Fn(&str) -> bool| free.iter().copied().find(|&it| is_wanted(self.columns[it].title));
        let in_doubt = |is_likely| if is_likely { WeightSign::Likely } else { WeightSign::Unlikely };
        if let Some(column) = titled(&words::is_count) {
            // Row numbers may have gaps, or run backwards.
            let is_like_numbering = self.columns[column].has_close_distinct_numbers()
                && (!has_every_pair || self.columns[column].title.len() == 1);
            let is_plain = are_distinct && free.len() == 1 && !is_like_numbering;
            let is_sure = is_plain || self.columns[column].is_titled("sample");
            return Some((
                column,
                if is_sure { WeightSign::Weight } else { in_doubt(are_distinct || free.len() == 1) },
            ));
        }
        if let Some(column) = titled(&|title| words::is_in("weight weights w", &folded(title))) {
            return Some((column, in_doubt(free.len() == 1)));
        }
        let varies = |&column: &usize| self.columns[column].labels().len() > 1;
        let is_amount = |&column: &usize| self.columns[column].is_titled(AMOUNTS);
        let is_whole = |&column: &usize| self.columns[column].may_hold_whole_numbers();
        let varying: Vec<usize> = free.iter().copied().filter(varies).collect();
        let column = varying.iter().copied().find(is_amount).or_else(|| varying.iter().copied().rfind(is_whole))?;
        let is_unnamed = matches!(self.columns[column].title, "" | "0");
        match (are_distinct, varying.len() == 1) {
            (false, _) => None,
            (true, true) if is_unnamed || self.height >= MIN_UNLIKELY_ROWS && has_every_pair && is_amount(&column) => {
                Some((column, WeightSign::Weight))
            }
            _ if has_every_pair || self.height >= MIN_UNLIKELY_ROWS || is_amount(&column) => {
                Some((column, WeightSign::Likely))
            }
            _ => None,
        }
    }

    /// A label that is left blank repeats the one above it, as in a printed table of counts by group.
    pub(crate) fn are_pairs_distinct(&self, first: usize, second: usize) -> bool {
        let (mut seen, mut group) = (Names::default(), "");
        self.columns[first.min(second)].cells.iter().zip(&self.columns[first.max(second)].cells).all(|(a, b)| {
            group = if a.is_empty() { group } else { a };
            seen.insert(&[group, b].join("\n"))
        })
    }
}
