//! Counts a list of samples: settles the roles, loads the columns, matches their labels to classes, and counts.

mod classes;
mod columns;
mod labels;
mod load;
mod matching;
mod numbering;
mod pass;
mod predictions;
mod rows;
mod runs;
mod sections;
mod tags;
mod tally;
mod threshold;
mod tokens;
mod weights;

use super::Counted;
use crate::Error;
use crate::i18n::Message;
use crate::model::error::{ErrorKind, quoted};
use crate::model::matrix::Matrix;
use crate::parse::doubt::Doubt;
use crate::parse::progress::Progress;
use crate::parse::propose::{Evidence, RoleBasis, Samples};
use crate::parse::reading::{Fix, Note, Orientation, ParseTrace, Topic};
use crate::parse::roles::{ColumnRole, check_roles, columns_with};
use crate::parse::text::{ParseError, Span};
use columns::SampleList;

const MAX_LISTED: usize = 8;

pub(super) async fn count(
    mut samples: Samples,
    text: &str,
    trace: &mut ParseTrace,
    evidence: &mut Evidence,
    progress: &Progress,
) -> Result<Counted, ParseError> {
    trace.columns = std::mem::take(&mut samples.previews);
    let basis = settle_roles(&samples, trace, evidence)?;
    let mut list = load::columns(&samples, trace, text, evidence, progress).await?;
    let counted = tally::count(&mut list, &trace.choices, text, evidence, progress).await;
    trace.roles.clone_from(&list.roles);
    let mut counted = counted?;
    let mut own_counts: Vec<f64> =
        samples.printed.iter().flat_map(|_| counted.matrix.counts().concat()).filter(|&count| count > 0.0).collect();
    own_counts.sort_unstable_by(f64::total_cmp);
    if samples.printed.is_some_and(|printed| printed != own_counts) && trace.choices.roles.is_none() {
        evidence.suspect("several-matrices", message!(other_matrix), Span::default());
    }
    if basis != RoleBasis::Titles {
        look_for_suspicions(&counted, &list, evidence);
    }
    if basis != RoleBasis::Titles && samples.proposal.doubts.iter().any(|(open, _)| open.doubt == Doubt::TruthColumn) {
        counted.orientation = Orientation::Assumed;
    } else if basis == RoleBasis::Convention {
        let note = Note::info("orientation-assumed", message!(first_labels_assumed));
        (counted.orientation, counted.axes) = (Orientation::Assumed, note.about(Topic::Axes).with_fix(Fix::SwapAxes));
    }
    Ok(counted)
}

/// Puts into `trace` the user's roles, or else the proposed ones, and says what they rest on.
fn settle_roles(samples: &Samples, trace: &mut ParseTrace, evidence: &mut Evidence) -> Result<RoleBasis, Error> {
    let proposal = &samples.proposal;
    if let Some(roles) = trace.choices.roles.as_ref().filter(|roles| roles.len() == proposal.roles.len()) {
        trace.roles = roles.to_vec();
        return check_roles(roles).map(|()| RoleBasis::Titles);
    }
    trace.roles.clone_from(&proposal.roles);
    let [labels, scores] =
        [ColumnRole::Predicted, ColumnRole::Score].map(|role| columns_with(&trace.roles, &role).len());
    let has_rivals = labels > 1 || labels == 0 && scores > 1;
    match proposal.basis {
        RoleBasis::Refused(cause) => return Err(Error::new(ErrorKind::NotLabels, cause)),
        basis if basis == RoleBasis::Guess || has_rivals && trace.choices.is_for_program => {
            let mut titles = trace.columns.iter().take(MAX_LISTED).map(|column| message!(quoted, text = &column.title));
            let list = Message::list(&mut titles).unwrap_or_else(|| quoted(""));
            trace.is_question = true;
            let more = trace.columns.len().saturating_sub(MAX_LISTED);
            let columns = if more > 0 { message!(list_and_more, list, more) } else { list };
            return Err(Error::new(ErrorKind::ChooseColumns, message!(unclear_columns, columns)));
        }
        _ => {}
    }
    for (doubt, options) in &proposal.doubts {
        for (column, role) in &options[evidence.ask(doubt.clone())] {
            trace.roles[*column] = role.clone();
        }
    }
    if let Some(sign) = &proposal.suspicion {
        evidence.suspect("unclear-truth", sign.clone(), Span::default());
    }
    Ok(proposal.basis)
}

/// Where no titles vouch for the columns, the result must be believable.
fn look_for_suspicions(counted: &Counted, list: &SampleList, evidence: &mut Evidence) {
    let matrix: &Matrix = &counted.matrix;
    let is_extreme = matrix.correct() == 0.0 || matrix.correct() == matrix.total();
    let has_unused =
        list.roles.contains(&ColumnRole::Group) || list.roles.iter().filter(|role| !role.is_counted()).count() > 1;
    let sign = if matrix.size() > 4 && matrix.size() as f64 * 2.0 > matrix.total() {
        message!(suspect_many_classes)
    } else if is_extreme && !list.roles.contains(&ColumnRole::Predicted) && matrix.total() > 8.0 {
        message!(suspect_truth_from_scores)
    } else if matrix.correct() == 0.0 {
        message!(suspect_nothing_correct)
    } else if is_extreme && has_unused {
        message!(suspect_all_correct)
    } else {
        return;
    };
    evidence.suspect("unlikely-result", sign, Span::default());
}
