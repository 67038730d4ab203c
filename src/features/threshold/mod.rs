//! The tab Threshold and ROC: scores, their threshold, their curves and the steps that make them.

mod axis;
mod delong;
pub(crate) mod keys;
mod rivals;
pub(crate) mod state;
mod steps;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod view;
mod working;
