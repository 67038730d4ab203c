//! Lists with one row for each sample, and the roles of their columns.

mod class_scores;
mod column;
mod columns;
mod exercise;
mod models;
pub(crate) mod pairs;
pub(crate) mod printed;
mod prose;
mod ranking;
mod roles;
pub(crate) mod rows;
mod weights;

pub(crate) use class_scores::subject;
pub(crate) use exercise::{exercise, stated_threshold};
pub(crate) use roles::{RoleBasis, RoleProposal};
