//! Proposes the columns that hold the labels of further models, and the scores that stand beside labels.

use super::column::SampleColumn;
use super::roles::{RoleBasis, RoleProposal, SampleTable};
use super::subject;
use crate::model::error::quoted;
use crate::model::number::{is_number, parse_score};
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::names::{Names, key};
use crate::parse::roles::{ColumnRole, columns_with};
use crate::parse::words::{self, Axis};

/// How far above chance two columns must agree to pass for a truth and its prediction, as Cohen's kappa.
const MIN_AGREEMENT: f64 = 0.2;

impl SampleColumn<'_> {
    /// Whether its labels are words that a feature would hardly have too, unlike 0 and 1 or yes and no.
    pub(crate) fn has_telling_labels(&self) -> bool {
        self.labels().list.iter().any(|label| !is_number(label) && words::polarity(label).is_none())
    }

    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        self.agreement(other) > MIN_AGREEMENT
    }

    /// Cohen's kappa, which is NaN where both hold one label.
    fn agreement(&self, other: &Self) -> f64 {
        let (mut sizes, mut same) = (vec![[0.0; 2]; self.labels().len()], 0.0);
        for (own, theirs) in self.cells.iter().zip(&other.cells) {
            let [own, theirs] = [own, theirs].map(|cell| self.labels().find(&key(cell)));
            own.inspect(|&label| sizes[label][0] += 1.0);
            theirs.inspect(|&label| sizes[label][1] += 1.0);
            same += f64::from(own.is_some() && own == theirs);
        }
        let rows = self.cells.len() as f64;
        let by_chance = sizes.iter().map(|[own, theirs]| own * theirs).sum::<f64>() / rows;
        (same - by_chance) / (rows - by_chance)
    }
}

impl SampleTable<'_> {
    /// The columns of labels that predict `actual`. Beside one that is titled as a prediction, the others must be too.
    pub(crate) fn models(&self, actual: usize, needs_title: bool) -> Vec<usize> {
        let truths = &self.columns[actual];
        let is_model = |&index: &usize| {
            let column = &self.columns[index];
            if index == actual || column.title.is_empty() || is_number(column.title) {
                return false;
            }
            let is_titled = match words::hinted_axis(column.title) {
                _ if words::is_model_name(column.title) => true,
                Some(axis) => axis == Axis::Predicted,
                None => !needs_title && truths.has_telling_labels(),
            };
            let missing = || column.cells.iter().filter(|cell| words::is_missing(cell)).count();
            is_titled
                && !words::is_count(column.title)
                && !column.is_titled("correct match error count time version name id type")
                && !self.are_scores(actual, index)
                && column.shared_labels(truths) * 2 >= column.labels().len().max(1)
                && (words::axis(column.title).is_some() || missing() * 4 <= self.height)
        };
        (0..self.columns.len()).filter(is_model).collect()
    }

    /// The columns that hold the scores of different models for two classes, as `prob_a` and `xgboost` do.
    pub(crate) fn scored_models(&self, actual: usize) -> Vec<usize> {
        let is_model = |&index: &usize| {
            let title = self.columns[index].title;
            let is_titled = words::is_score(title) || words::hinted_axis(title) == Some(Axis::Predicted);
            index != actual && (is_titled || words::is_model_name(title)) && self.columns[index].holds_decimals()
        };
        let columns: Vec<usize> = (0..self.columns.len()).filter(is_model).collect();
        let mut subjects = Names::default();
        let has_own_name = |&column: &usize| {
            Some(subject(self.columns[column].title)).is_some_and(|name| !name.is_empty() && subjects.insert(name))
        };
        // `age_score` beside `risk_score` may be a feature, so a mere title must be borne out by probabilities.
        let is_likely = |&column: &usize| {
            let is_probability = |cell: &&str| parse_score(cell).is_none_or(|score| (0.0..=1.0).contains(&score));
            words::is_model_name(self.columns[column].title) || self.columns[column].cells.iter().all(is_probability)
        };
        let truths = &self.columns[actual];
        // Columns that add up to 1 are the scores of one model for each class.
        let are_models = truths.labels().len() == 2
            && !truths.holds_decimals()
            && columns.iter().all(has_own_name)
            && columns.iter().all(is_likely)
            && !self.are_shares(&columns);
        if are_models { columns } else { Vec::new() }
    }

    /// In `target,label,score` and in `Purchase,Label,Score`, `label` is the prediction, as some popular tools write
    /// it. So where scores stand beside a second column of the same labels, this asks what that column is.
    pub(crate) fn ask_about_second_labels(&self, actual: usize, score: usize, proposal: &mut RoleProposal) {
        let (truths, models) = (&self.columns[actual], columns_with(&proposal.roles, &ColumnRole::Predicted));
        let has_same_labels = |&index: &usize| {
            let column = &self.columns[index];
            ![actual, score].contains(&index)
                && !column.title.is_empty()
                && !self.is_index(index)
                && column.labels().len() > 1
                && column.shared_labels(truths) == column.labels().len()
                && (truths.agrees_with(column) || models.contains(&index) || column.is_titled("label"))
        };
        let agreement = |index: &usize| truths.agreement(&self.columns[*index]);
        let second =
            (0..self.columns.len()).filter(has_same_labels).max_by(|a, b| agreement(a).total_cmp(&agreement(b)));
        let Some(second) = second.filter(|&second| models.iter().all(|&model| model == second)) else { return };
        let title = self.columns[second].title;
        let is_called_model = words::hinted_axis(title) == Some(Axis::Predicted) || words::is_model_name(title);
        let is_truth_unsure = proposal.basis != RoleBasis::Titles && !is_called_model;
        let mut pairs = vec![(actual, second)];
        if is_truth_unsure {
            pairs.insert(usize::from(!truths.is_titled("label")), (second, actual));
        }
        pairs.extend(models.is_empty().then_some((actual, score)));
        if pairs.len() < 2 {
            return;
        }
        let label = |&(actual, predicted): &(usize, usize)| {
            let [actual, predicted] = [actual, predicted].map(|column| quoted(self.columns[column].title));
            message!(answer_truth_column, actual, predicted)
        };
        let changes = |&(actual, predicted): &(usize, usize)| {
            let mut changes = vec![(second, ColumnRole::Ignore), (actual, ColumnRole::Actual)];
            changes.extend([(predicted, ColumnRole::Predicted), (score, ColumnRole::Score)]);
            changes
        };
        let question = if is_truth_unsure { message!(ask_truth_column) } else { message!(ask_predicted_column) };
        let doubt = OpenDoubt::new(Doubt::SecondLabels, question, pairs.iter().map(label).collect());
        proposal.doubts.push((doubt, pairs.iter().map(changes).collect()));
    }

    /// Adds the scores that stand beside predicted labels.
    pub(crate) fn find_scores(&self, roles: &mut [ColumnRole]) {
        let models = columns_with(roles, &ColumnRole::Predicted).len();
        if models == 0 || roles.iter().any(ColumnRole::is_score) {
            return;
        }
        let is_score = |&index: &usize| {
            let column = &self.columns[index];
            let is_prediction =
                words::axis(column.title) == Some(Axis::Predicted) || !self.has_header && roles.len() == 3;
            roles[index] == ColumnRole::Ignore
                && (words::is_score(column.title) && column.holds_numbers() || is_prediction && column.holds_decimals())
        };
        let found: Vec<usize> = (0..roles.len()).filter(is_score).collect();
        // Of `p_0` and `p_1` either would do, and the last is the usual one. Of more, none is the model's one score.
        let taken = match found.len() {
            _ if models > 1 => &found[..],
            1 | 2 => &found[found.len() - 1..],
            _ => &[],
        };
        taken.iter().for_each(|&column| roles[column] = ColumnRole::Score);
    }
}
