//! The costs of the cells. They are part of the document, so this feature has only a view.

pub(crate) mod view;
