//! The listeners, dialogs and panels for pastes and files.

pub(crate) mod encoding;
mod files;
pub(crate) mod intake;
pub(crate) mod paste_box;
pub(crate) mod picture;
pub(crate) mod reading;
pub(crate) mod review;
pub(crate) mod sheets;
pub(crate) mod sizes;
