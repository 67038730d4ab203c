//! Small helpers that know nothing of confusion matrices.

pub(crate) mod by_ptr;
pub(crate) mod format;
#[macro_use]
pub(crate) mod lazy;
pub(crate) mod order;
pub(crate) mod text_width;
