//! The Compare tab, and the choice of the model, group or label that the grid shows.

#[cfg(test)]
mod fold_tests;
pub(crate) mod keys;
pub(crate) mod state;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod view;
