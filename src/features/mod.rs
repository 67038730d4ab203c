//! One folder for each thing that a user can do. No feature imports another.
//!
//! In a feature, `state.rs` has its fields, its actions and its `update`; `keys.rs` its link keys; and `view` its Yew
//! components. Only `view` may use the browser, the widgets and the root state.

pub(crate) mod backwards;
pub(crate) mod cards;
pub(crate) mod charts;
pub(crate) mod compare;
pub(crate) mod costs;
pub(crate) mod grid;
pub(crate) mod homework;
pub(crate) mod import;
pub(crate) mod lesson;
pub(crate) mod maps;
pub(crate) mod practice;
pub(crate) mod quiz;
pub(crate) mod rows;
pub(crate) mod share;
pub(crate) mod statistics;
pub(crate) mod threshold;
pub(crate) mod what_if;
