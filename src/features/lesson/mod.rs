//! The lesson in Learn.

pub(crate) mod state;
pub(crate) mod steps;
#[cfg(test)]
mod tests;
pub(crate) mod view;
mod words;
