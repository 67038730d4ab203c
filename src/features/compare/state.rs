//! Keeping a matrix to compare, and choosing which matrix of a set the grid shows.

use crate::Error;
use crate::document::{Edit, Set};
use crate::editor::{Discarded, DiscardedKind, Editor};
use crate::model::error::ErrorKind;
use crate::model::settings::{Compared, View};
use crate::util::by_ptr::ByPtr;

#[derive(Debug, Clone, Copy)]
pub(crate) enum CompareAction {
    KeepCopy,
    /// None is all the groups or folds together.
    Select {
        set: Set,
        member: Option<usize>,
    },
}

pub(crate) fn update(action: CompareAction, editor: &mut Editor) -> Result<(), Error> {
    editor.leave_entry();
    match action {
        CompareAction::KeepCopy => keep_copy(editor),
        CompareAction::Select { set, member } => select_matrix(editor, set, member),
    }
}

fn keep_copy(editor: &mut Editor) -> Result<(), Error> {
    let too_many = || Error::new(ErrorKind::TooManyKept, message!(too_many_kept));
    let kept = editor.document().others_with_copy().ok_or_else(too_many)?;
    editor.apply(Edit::ExtraMatrices(Some(ByPtr::new(kept))))?;
    editor.settings.view = View::Compare;
    editor.settings.compared = Compared::default();
    Ok(())
}

fn select_matrix(editor: &mut Editor, set: Set, member: Option<usize>) -> Result<(), Error> {
    let document = editor.document();
    if !document.sets().contains(&set) || member.is_some() && member == document.selected(set) {
        return Ok(());
    }
    // All groups together are shown as their sum. An edit of that sum belongs to no group, and is discarded.
    let all = document.others().filter(|others| set == Set::ExtraMatrices && others.selected.is_none());
    let was_edited = all.is_some_and(|all| document.matrix_of(&all.members) != *editor.matrix());
    if let Some(selected) = document.with_selected(set, member) {
        editor.apply_even_if_read_only(Edit::Recount(selected))?;
    }
    if was_edited {
        editor.discarded = Some(Discarded { of: DiscardedKind::Matrix, steps: 1 });
    }
    Ok(())
}
