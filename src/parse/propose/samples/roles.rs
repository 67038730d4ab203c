//! Proposes a role for each column of a list, from the titles or else from the values.

use super::column::SampleColumn;
use crate::i18n::{Message, Phrase};
use crate::model::error::quoted;
use crate::model::number::{is_digits, is_fraction, is_number, parse_score};
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::names::{Names, folded};
use crate::parse::roles::{ColumnRole, columns_with};
use crate::parse::words::{self, Axis, Margin};

/// With more columns of scores than this, a question cannot show them all, so the user sets the roles.
const MAX_OFFERED_SCORES: usize = 3;
/// Columns past this many are not compared with each other.
const MAX_COMPARED: usize = 60;

pub(crate) struct SampleTable<'a> {
    pub(crate) columns: Vec<SampleColumn<'a>>,
    pub(crate) height: usize,
    pub(crate) has_header: bool,
    /// Whether the cells are only words between spaces.
    pub(crate) may_be_prose: bool,
}

/// What the proposed roles rest on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RoleBasis {
    /// Titles name both the truth and the prediction.
    Titles,
    /// One title, a hint in the titles, or the types of the values.
    Hints,
    /// The first of two columns of labels is taken as the truth.
    Convention,
    /// The roles are only a starting point for the user.
    Guess,
    /// These are no labelled samples, for this reason.
    Refused(Phrase),
}

/// The roles that one answer gives to some columns.
type RoleChanges = Vec<(usize, ColumnRole)>;

pub(crate) struct RoleProposal {
    pub(crate) roles: Vec<ColumnRole>,
    pub(crate) basis: RoleBasis,
    /// Whether the titles have words for both axes.
    pub(crate) is_by_titles: bool,
    /// Each with the changes of its options.
    pub(crate) doubts: Vec<(OpenDoubt, Vec<RoleChanges>)>,
    pub(crate) suspicion: Option<Message>,
}

/// The column of the truth and that of the prediction, as far as one kind of sign tells.
enum LabelColumns {
    Pair { actual: usize, predicted: usize, is_stated: bool },
    Unclear,
}

impl RoleProposal {
    pub(crate) fn is_complete(&self) -> bool {
        matches!(self.basis, RoleBasis::Titles | RoleBasis::Hints | RoleBasis::Convention)
    }

    /// The column that weights the rows, or would under some answer.
    pub(crate) fn possible_weight(&self) -> Option<usize> {
        let mut offered = self.doubts.iter().flat_map(|(_, options)| options.iter().flatten());
        let in_doubt = offered.find(|(_, role)| *role == ColumnRole::Weight).map(|(column, _)| *column);
        columns_with(&self.roles, &ColumnRole::Weight).first().copied().or(in_doubt).filter(|_| self.is_complete())
    }
}

impl SampleTable<'_> {
    /// None if this does not look like a list of samples, unless `is_list` says that it is one.
    pub(crate) fn propose_roles(&self, is_list: bool) -> Option<RoleProposal> {
        let by_titles = self.by_titles();
        let mut proposal = RoleProposal {
            roles: vec![ColumnRole::Ignore; self.columns.len()],
            basis: RoleBasis::Guess,
            is_by_titles: by_titles.is_some(),
            doubts: Vec::new(),
            suspicion: None,
        };
        let (actual, predicted) = match (&by_titles, &self.titled_as(Axis::Actual)[..]) {
            (Some(LabelColumns::Pair { actual, predicted, .. }), _) => (Some(*actual), Some(*predicted)),
            (_, [actual]) if self.columns[*actual].labels().len() < self.height => (Some(*actual), None),
            _ => (None, None),
        };
        let are_predictions_found =
            actual.is_some_and(|actual| self.find_predictions(actual, predicted, &mut proposal));
        if are_predictions_found {
            proposal.is_by_titles = true;
        } else {
            match by_titles.or_else(|| self.by_values()).or(is_list.then_some(LabelColumns::Unclear))? {
                LabelColumns::Pair { actual, predicted, is_stated } => {
                    self.take_pair(actual, predicted, is_stated, &mut proposal);
                }
                LabelColumns::Unclear => self.guess(&mut proposal),
            }
        }
        if proposal.is_complete() {
            self.find_weight(&mut proposal);
            self.find_scores(&mut proposal.roles);
        }
        if proposal.basis != RoleBasis::Titles {
            proposal.basis = self.reason_to_refuse(&proposal).map_or(proposal.basis, RoleBasis::Refused);
        }
        Some(proposal)
    }

    /// Gives roles to the truth and to all that predicts it, and says whether that settles them. `predicted` is the
    /// column that the titles most surely call a prediction.
    fn find_predictions(&self, actual: usize, predicted: Option<usize>, proposal: &mut RoleProposal) -> bool {
        let labels = predicted.filter(|&column| !self.are_scores(actual, column));
        let (mut models, class_scores) = (self.models(actual, labels.is_some()), self.class_scores(actual));
        models.extend(labels.filter(|column| !models.contains(column)));
        let is_class_score = |column: usize| class_scores.iter().any(|(own, _)| *own == column);
        let score = predicted.filter(|&column| labels.is_none() && !is_class_score(column));
        let scored_models = self.scored_models(actual);
        let roles = &mut proposal.roles;
        match score {
            _ if models.is_empty() && class_scores.is_empty() && scored_models.len() > 1 => {
                scored_models.iter().for_each(|&column| roles[column] = ColumnRole::Score);
            }
            Some(score) if models.is_empty() => roles[score] = ColumnRole::Score,
            _ if models.is_empty() && class_scores.is_empty() => return self.offer_scores(actual, proposal),
            _ => {
                models.iter().for_each(|&model| roles[model] = ColumnRole::Predicted);
                class_scores.into_iter().for_each(|(column, class)| roles[column] = ColumnRole::ClassScore(class));
            }
        }
        roles[actual] = ColumnRole::Actual;
        let truths = &self.columns[actual];
        proposal.basis =
            if words::axis(truths.title) == Some(Axis::Actual) { RoleBasis::Titles } else { RoleBasis::Hints };
        // Any feature may hold 0 and 1, so a truth that only its values vouch for must agree with the predictions.
        if let Some(labels) = labels.map(|column| &self.columns[column])
            && words::hinted_axis(truths.title).is_none()
            && !is_twin(truths, labels)
            && !truths.has_telling_labels()
            && !truths.agrees_with(labels)
        {
            proposal.suspicion = Some(message!(suspect_truth_column, column = quoted(truths.title)));
        }
        score.inspect(|&score| self.ask_about_second_labels(actual, score, proposal));
        true
    }

    /// Where the titles call a few columns scores, asks which one is meant. Says whether it does.
    fn offer_scores(&self, actual: usize, proposal: &mut RoleProposal) -> bool {
        let scores = self.titled_as(Axis::Predicted);
        if !(2..=MAX_OFFERED_SCORES).contains(&scores.len())
            || self.columns[actual].labels().len() > 2
            || !scores.iter().all(|&column| self.are_scores(actual, column))
        {
            return false;
        }
        let label = |&column: &usize| message!(answer_score_column, column = quoted(self.columns[column].title));
        let only = |&chosen: &usize| vec![(scores[0], ColumnRole::Ignore), (chosen, ColumnRole::Score)];
        let doubt = OpenDoubt::new(Doubt::ScoreColumn, message!(ask_score_column), scores.iter().map(label).collect());
        proposal.doubts.push((doubt, scores.iter().map(only).collect()));
        proposal.roles[actual] = ColumnRole::Actual;
        proposal.roles[scores[0]] = ColumnRole::Score;
        proposal.basis = RoleBasis::Hints;
        true
    }

    fn take_pair(&self, actual: usize, predicted: usize, is_stated: bool, proposal: &mut RoleProposal) {
        proposal.roles[actual] = ColumnRole::Actual;
        proposal.roles[predicted] =
            if self.are_scores(actual, predicted) { ColumnRole::Score } else { ColumnRole::Predicted };
        proposal.basis = if is_stated { RoleBasis::Hints } else { RoleBasis::Convention };
        let titles = [actual, predicted].map(|column| self.columns[column].title);
        // Titles that we do not know may well say which is the truth, so the convention does not hold.
        if !is_stated && titles.iter().all(|title| !title.is_empty() && !is_digits(title)) {
            let label = |actual, predicted| {
                message!(answer_truth_column, actual = quoted(actual), predicted = quoted(predicted))
            };
            let options = vec![label(titles[0], titles[1]), label(titles[1], titles[0])];
            let swapped = vec![(actual, ColumnRole::Predicted), (predicted, ColumnRole::Actual)];
            let doubt = OpenDoubt::new(Doubt::TruthColumn, message!(ask_truth_column), options);
            proposal.doubts.push((doubt, vec![Vec::new(), swapped]));
            proposal.basis = RoleBasis::Hints;
        }
    }

    /// Fills in the roles that the user most likely wants.
    fn guess(&self, proposal: &mut RoleProposal) {
        let predicted = self.titled_as(Axis::Predicted);
        for &column in &predicted {
            let is_score = self.columns[column].holds_decimals();
            proposal.roles[column] = if is_score { ColumnRole::Score } else { ColumnRole::Predicted };
        }
        let Some(&actual) = self.titled_as(Axis::Actual).iter().find(|column| !predicted.contains(column)) else {
            return;
        };
        for (column, other) in self.columns.iter().enumerate().take(MAX_COMPARED) {
            if words::hinted_axis(other.title) != Some(Axis::Actual) && self.columns[actual].agrees_with(other) {
                proposal.roles[column] = ColumnRole::Predicted;
            }
        }
        proposal.roles[actual] = ColumnRole::Actual;
    }

    fn reason_to_refuse(&self, proposal: &RoleProposal) -> Option<Phrase> {
        let is_rate = |column: &&SampleColumn| {
            words::margin(column.title).is_some_and(|margin| margin != Margin::Total) && column.holds_decimals()
        };
        let has_models = proposal.is_complete() && proposal.roles.contains(&ColumnRole::Predicted);
        if !has_models && self.columns.iter().take(MAX_COMPARED).filter(is_rate).count() > 1 {
            return Some(message!(table_of_rates));
        }
        let is_prediction = |column: &SampleColumn| words::axis(column.title) == Some(Axis::Predicted);
        let could_be_truth = |(index, column): (usize, &SampleColumn)| {
            !is_prediction(column)
                && !column.holds_decimals()
                && !self.is_index(index)
                && column.labels().len() < self.height
        };
        let lacks_truth = match columns_with(&proposal.roles, &ColumnRole::Actual)[..] {
            [actual] => is_prediction(&self.columns[actual]),
            _ => self.columns.iter().any(is_prediction) && !self.columns.iter().enumerate().any(could_be_truth),
        };
        lacks_truth.then_some(message!(no_truth_column))
    }

    pub(crate) fn are_scores(&self, actual: usize, predicted: usize) -> bool {
        let column = &self.columns[predicted];
        column.holds_decimals()
            && !self.columns[actual].holds_decimals()
            && !column.labels().list.iter().any(|label| is_fraction(label) && self.columns[actual].labels().has(label))
            || column.holds_numbers() && words::is_score(column.title)
    }

    /// Whether the predictions are scores, or some are labels of the truth, or both are a yes and a no.
    pub(crate) fn are_related(&self, roles: &[ColumnRole]) -> bool {
        let Some(truths) = roles.iter().position(|role| *role == ColumnRole::Actual) else { return false };
        let truths = &self.columns[truths];
        self.columns.iter().zip(roles).any(|(column, role)| match role {
            ColumnRole::ClassScore(_) => true,
            ColumnRole::Score => truths.labels().len() <= 2 || truths.labels().len() * 3 <= self.height,
            ColumnRole::Predicted => column.shared_labels(truths) > 0 || truths.labels().len() <= 2 && self.height > 2,
            _ => false,
        })
    }

    fn by_titles(&self) -> Option<LabelColumns> {
        let (mut actual, predicted) = (self.titled_as(Axis::Actual), self.titled_as(Axis::Predicted));
        let title = |column: usize| self.columns[column].title;
        if predicted.len() < 20 && !actual.iter().any(|&column| words::axis(title(column)).is_some()) {
            let has_twin = |&column: &usize| {
                predicted.iter().any(|&other| other != column && is_twin(&self.columns[column], &self.columns[other]))
            };
            let twins: Vec<usize> = (0..self.columns.len()).filter(has_twin).collect();
            actual = if twins.is_empty() { actual } else { twins };
        }
        if let ([], &[predicted]) = (&actual[..], &predicted[..]) {
            actual = self.with_same_labels(predicted);
        }
        let is_firm = |&column: &usize| words::axis(title(column)).is_some() || words::is_score(title(column));
        match (&actual[..], &predicted[..]) {
            ([], _) | (_, []) => None,
            _ if !actual.iter().chain(&predicted).any(is_firm) => None,
            (&[actual], &[predicted]) => Some(LabelColumns::Pair { actual, predicted, is_stated: true }),
            _ => Some(LabelColumns::Unclear),
        }
    }

    /// The columns that have few labels, among them those of this one.
    fn with_same_labels(&self, predicted: usize) -> Vec<usize> {
        let guesses = &self.columns[predicted];
        let is_like = |&index: &usize| {
            let column = &self.columns[index];
            index != predicted
                && !column.title.is_empty()
                && !words::is_count(column.title)
                && words::axis(column.title).is_none()
                && !self.is_index(index)
                && column.labels().len() <= 2 * guesses.labels().len() + 1
                && guesses.shared_labels(column) * 2 > guesses.labels().len()
        };
        let compared = if guesses.holds_decimals() { 0 } else { MAX_COMPARED };
        (0..self.columns.len()).take(compared).filter(is_like).collect()
    }

    /// The columns whose titles most surely name this axis.
    pub(crate) fn titled_as(&self, axis: Axis) -> Vec<usize> {
        let strength = |column: &SampleColumn| {
            let title = column.title;
            // The first row of a large matrix has a thousand of these, and none is a word.
            if title.is_empty() || is_digits(title) {
                return 0;
            }
            let is_flag = column.is_titled("correct is match error count time date path file")
                && !title.to_ascii_lowercase().starts_with("is");
            let has_number = || column.cells.iter().take(5).any(|cell| parse_score(cell).is_some());
            match words::axis(title) {
                _ if axis == Axis::Predicted && words::is_score(title) && has_number() => 2,
                _ if words::is_score(title) || is_flag || words::is_count(title) => 0,
                Some(own) if own == axis => 4 - u8::from(column.holds_decimals()),
                None if words::hinted_axis(title) == Some(axis) => 1,
                _ => 0,
            }
        };
        let strengths: Vec<u8> = self.columns.iter().map(strength).collect();
        let best = strengths.iter().copied().max().unwrap_or(0).max(1);
        (0..strengths.len()).filter(|&column| strengths[column] == best).collect()
    }

    /// Two columns are labels if they share their few values, and a label and a score if one has two.
    fn by_values(&self) -> Option<LabelColumns> {
        let rows = self.height;
        let columns: Vec<usize> = (0..self.columns.len()).filter(|&it| !self.is_index(it)).take(MAX_COMPARED).collect();
        let values: Vec<&Names> = columns.iter().map(|&column| self.columns[column].labels()).collect();
        let is_numeric = |names: &Names| names.list.iter().all(|name| is_number(name));
        let has_fractions = |names: &Names| is_numeric(names) && names.list.iter().any(|name| is_fraction(name));
        let repeats = |names: &Names| {
            if is_numeric(names) { names.len() * 2 <= rows && !has_fractions(names) } else { names.len() < rows }
        };
        let shares = |a: &Names, b: &Names| {
            a.list.iter().filter(|name| b.has(name)).count() * 2 >= a.len().max(b.len()).min(2 * a.len().min(b.len()))
        };
        let are_labels =
            |a: &Names, b: &Names| shares(a, b) && (repeats(a) && repeats(b) || !is_numeric(a) && !self.may_be_prose);
        let are_scored = |a: &Names, b: &Names| a.len() == 2 && rows > 3 && has_fractions(b);
        let stated = |actual, predicted| LabelColumns::Pair { actual, predicted, is_stated: true };
        let by_one_title = |first: usize, second: usize| {
            let [a, b] = [first, second].map(|column| words::axis(self.columns[column].title));
            match a.or(b.map(Axis::other)).filter(|_| a != b) {
                Some(Axis::Predicted) => stated(second, first),
                axis => LabelColumns::Pair { actual: first, predicted: second, is_stated: axis.is_some() },
            }
        };
        match (&columns[..], &values[..]) {
            _ if rows < 3 => None,
            (&[first, second], [a, b]) if are_labels(a, b) => Some(by_one_title(first, second)),
            (&[first, second], [a, b]) if are_scored(a, b) => Some(stated(first, second)),
            (&[first, second], [a, b]) if are_scored(b, a) => Some(stated(second, first)),
            (&[first, second, _], [a, b, c])
                if are_labels(a, b)
                    && is_numeric(c)
                    && (has_fractions(c)
                        || !(repeats(c) && shares(a, c)) && self.are_pairs_distinct(first, second)) =>
            {
                Some(by_one_title(first, second))
            }
            _ => {
                let is_pair = |(index, a): (usize, &&Names)| {
                    values[..index].iter().any(|b| are_labels(a, b) || are_scored(a, b) || are_scored(b, a))
                };
                let agree = |&(first, second): &(usize, usize)| {
                    self.columns[columns[first]].agrees_with(&self.columns[columns[second]])
                };
                let pairs = (0..columns.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
                let alike: Vec<(usize, usize)> =
                    pairs.filter(|&(first, second)| are_labels(values[first], values[second])).take(2).collect();
                if let [only] = alike[..]
                    && self.has_header
                    && !self.may_be_prose
                    && agree(&only)
                {
                    return Some(by_one_title(columns[only.0], columns[only.1]));
                }
                let is_counts =
                    !self.has_header && values.iter().all(|it| is_numeric(it)) && rows < 4 * self.columns.len();
                let is_data = self.has_header
                    && !self.may_be_prose
                    && (rows > 2 * columns.len() && values.iter().any(|it| repeats(it))
                        || values.iter().filter(|names| names.len() <= 2).count() > 1);
                let is_prose = self.may_be_prose && !self.has_header;
                (columns.len() > 1 && !is_counts && !is_prose && (is_data || values.iter().enumerate().any(is_pair)))
                    .then_some(LabelColumns::Unclear)
            }
        }
    }

    /// Whether a column is empty, or only numbers or names the rows.
    pub(crate) fn is_index(&self, index: usize) -> bool {
        let column = &self.columns[index];
        // `Cover_Id` holds the code of a class, and repeats it.
        let is_id = || column.is_titled("id index idx unnamed") && column.labels().len() * 4 > self.height;
        let is_unnamed = || index == 0 && self.has_header && column.title.is_empty() && column.is_all_digits();
        column.is_empty()
            || self.columns.len() > 2 && (matches!(column.counts_up_from(), Some(0 | 1)) || is_id() || is_unnamed())
    }
}

/// `predicted_lapsed` names `lapsed` as the truth.
fn is_twin(truths: &SampleColumn, predictions: &SampleColumn) -> bool {
    folded(words::without_axis_word(predictions.title).1) == folded(truths.title)
}
