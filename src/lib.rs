//! Reads a confusion matrix from pasted text, and reports what it says.

mod error;
mod format;
mod matrix;
mod read;

pub use error::Error;
pub use matrix::Matrix;
pub use read::{Level, Note, Orientation, Reading, read};
