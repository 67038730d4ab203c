//! Reads a confusion matrix from pasted text, and reports what it says.
//!
//! ```
//! let reading = unconfuse::read("TP=12 FP=8 FN=0 TN=30")?;
//! let report = reading.analyze(&unconfuse::Options::default())?;
//! assert_eq!(report.overall.accuracy.value, Some(0.84));
//! # Ok::<(), unconfuse::Error>(())
//! ```

#[macro_use]
mod i18n;
#[macro_use]
mod util;

mod api;
mod app;
mod browser;
mod document;
mod editor;
mod export;
mod features;
mod keys;
mod link;
mod metrics;
mod model;
mod parse;
mod questions;
mod report;
mod solve;
mod state;
mod store;
mod widgets;

pub use model::error::Error;
pub use model::matrix::Matrix;
pub use model::settings::{Interval, UndefinedAs};
pub use parse::{Level, Note, Orientation, Reading, read, readings};
pub use report::{
    AreaReport, Average, ClassAreaReport, ClassReport, CostReport, Finding, Options, Overall, Report, Value, analyze,
};
