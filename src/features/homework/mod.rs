//! Homework: setting it, doing it, keeping it, and its files for a course site.

mod collecting;
#[cfg(test)]
mod collecting_tests;
mod export;
pub(crate) mod keys;
mod own_key;
mod saved_work;
pub(crate) mod scorm;
pub(crate) mod state;
#[cfg(test)]
mod tests;
pub(crate) mod view;
