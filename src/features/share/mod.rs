//! The Share dialog (a link, a frame, an element or a file), and the Teach page.

mod activities;
pub(crate) mod plan;
pub(crate) mod view;
