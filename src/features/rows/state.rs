//! Which rows are listed: those of a cell, or those that only one of two models gets right.

use crate::editor::Editor;
use crate::model::matrix::ClassId;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct RowFilter {
    /// The actual and the predicted class. None is any.
    cell: [Option<ClassId>; 2],
    /// A model that is right in each listed row, and one that is wrong.
    only: Option<[usize; 2]>,
    /// The number of the document that they were chosen in, since another has other classes.
    document: u32,
}

impl RowFilter {
    pub(crate) fn new(places: [Option<usize>; 2], editor: &Editor) -> Self {
        let cell = places.map(|place| Some(editor.document().context.classes.id(place?)));
        Self { cell, only: None, document: editor.changes().document }
    }

    pub(crate) fn where_models_differ(right_and_wrong: [usize; 2], editor: &Editor) -> Self {
        Self { only: Some(right_and_wrong), ..Self::new([None; 2], editor) }
    }

    pub(crate) fn only(&self, editor: &Editor) -> Option<[usize; 2]> {
        let models = editor.document().rows()?.0.models();
        self.only.filter(|pair| self.document == editor.changes().document && pair.iter().all(|&model| model < models))
    }

    /// The places of the two classes in the matrix.
    pub(crate) fn cell(&self, editor: &Editor) -> [Option<usize>; 2] {
        let is_current = self.document == editor.changes().document;
        self.cell.map(|id| editor.document().context.classes.place(id.filter(|_| is_current)?))
    }
}
