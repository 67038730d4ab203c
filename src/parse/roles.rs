//! The role that each column has in a list of samples.

use crate::Error;
use crate::i18n::Message;
use crate::model::error::ErrorKind;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ColumnRole {
    Actual,
    /// The labels that one model gave.
    Predicted,
    /// One model's scores, or its confidence in its labels.
    Score,
    /// The scores for the class of this name.
    ClassScore(String),
    /// How many samples a row stands for.
    Weight,
    /// Its values are compared, and the matrix is their sum.
    Group,
    /// Its values are stacked models, splits or epochs. They are compared, and never added up.
    Run,
    Ignore,
}

/// A column as the user sees it when choosing its role.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ColumnPreview {
    /// Its place in a row. Columns with no title and no values are not listed.
    pub(crate) index: usize,
    pub(crate) title: Message,
    pub(crate) first_cells: Vec<String>,
    /// Its different values, if they are few enough to list as classes.
    pub(crate) labels: Vec<String>,
    pub(crate) holds_numbers: bool,
    pub(crate) holds_decimals: bool,
}

impl ColumnRole {
    pub(crate) fn is_score(&self) -> bool {
        matches!(self, Self::Score | Self::ClassScore(_))
    }

    /// Whether the counts depend on the column.
    pub(crate) fn is_counted(&self) -> bool {
        !matches!(self, Self::Group | Self::Ignore)
    }
}

pub(crate) fn columns_with(roles: &[ColumnRole], wanted: &ColumnRole) -> Vec<usize> {
    (0..roles.len()).filter(|&column| roles[column] == *wanted).collect()
}

/// The roles that a column may be given. A column of numbers may be the score of any actual class.
pub(crate) fn offered_roles(column: &ColumnPreview, all: &[ColumnPreview], roles: &[ColumnRole]) -> Vec<ColumnRole> {
    use ColumnRole::{Actual, ClassScore, Group, Ignore, Predicted, Run, Score, Weight};
    let mut offered = vec![Ignore, Actual, Predicted, Group, Run];
    if column.holds_numbers {
        let truths = all.iter().filter(|other| roles[other.index] == Actual).flat_map(|other| &other.labels);
        offered.extend([Weight, Score].into_iter().chain(truths.cloned().map(ClassScore)));
    }
    offered.extend(Some(&roles[column.index]).filter(|own| !offered.contains(own)).cloned());
    offered
}

/// Gives a column a role. Where only one column can have that role, the column that had it gives it up.
pub(crate) fn set_role(roles: &mut [ColumnRole], column: usize, role: ColumnRole) {
    if matches!(role, ColumnRole::Actual | ColumnRole::Weight | ColumnRole::ClassScore(_)) {
        // So the truth and the prediction change places in one step.
        let is_swap = role == ColumnRole::Actual && roles[column] == ColumnRole::Predicted;
        for other in columns_with(roles, &role) {
            roles[other] = if is_swap { ColumnRole::Predicted } else { ColumnRole::Ignore };
        }
    }
    roles[column] = role;
}

/// Says what is lacking, unless these roles give a matrix.
pub(crate) fn check_roles(roles: &[ColumnRole]) -> Result<(), Error> {
    let count = |role| columns_with(roles, &role).len();
    let (models, scores) = (count(ColumnRole::Predicted), roles.iter().filter(|role| role.is_score()).count());
    let cause = if count(ColumnRole::Actual) != 1 {
        message!(roles_need_actual)
    } else if models + scores == 0 {
        message!(roles_need_predicted)
    } else if models == 0 && (1..scores).contains(&count(ColumnRole::Score)) {
        message!(roles_need_one_score)
    } else {
        return Ok(());
    };
    Err(Error::new(ErrorKind::BadColumns, cause))
}
