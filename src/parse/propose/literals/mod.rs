//! Lists and objects, as JSON and programming languages write them.

pub(crate) mod arrays;
mod label_lists;
pub(crate) mod objects;
pub(crate) mod report;
