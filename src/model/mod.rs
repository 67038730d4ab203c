//! The data that all else is about: the matrix, the facts of Work backwards, settings, typed numbers and errors.

pub(crate) mod costs;
pub(crate) mod error;
pub(crate) mod facts;
pub(crate) mod matrix;
pub(crate) mod number;
pub(crate) mod settings;
pub(crate) mod typed;
