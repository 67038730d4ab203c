//! Numbers that each stand beside their name, such as `TP = 8` or `sensitivity 99%`.

mod arithmetic;
pub(crate) mod count_sets;
pub(crate) mod figures;
pub(crate) mod outcomes;
pub(crate) mod total;
