//! Reads a confusion matrix from pasted text, and reports what it says.

mod error;
mod format;
mod matrix;

pub use error::Error;
pub use matrix::Matrix;
