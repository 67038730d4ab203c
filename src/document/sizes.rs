//! Shares of each class become counts, given how large the classes are.

use super::{Context, Document};
use crate::Error;
use crate::i18n::Value::ClassName;
use crate::model::error::ErrorKind;
use crate::model::matrix::{Caveat, Matrix};
use crate::model::settings::Side;
use crate::parse::{self, Note};
use crate::util::order;

/// No rounding of a share explains a count that is further from it than this.
const FURTHEST_FROM_SHARE: f64 = 0.050_001;

/// The axis whose classes were each scaled to a whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shares(pub(crate) Side);

impl Document {
    pub(crate) fn shares(&self) -> Option<Shares> {
        self.context.caveats.iter().find_map(|caveat| match caveat {
            Caveat::RowShares => Some(Shares(Side::Actual)),
            Caveat::ColumnShares => Some(Shares(Side::Predicted)),
            _ => None,
        })
    }
}

impl Context {
    /// Shares that are typed get the caveat that pasted ones do. One that the user has cleared stays cleared.
    pub(super) fn notice_shares(&mut self, before: &Matrix, after: &Matrix) {
        let shares = |matrix: &Matrix| {
            let is_full = (0..matrix.size()).all(|class| matrix.row_total(class) * matrix.column_total(class) > 0.0);
            (matrix.has_fractions() && is_full).then(|| parse::shares_in(matrix)).flatten()
        };
        if let Some(caveat) = shares(after).filter(|&caveat| shares(before) != Some(caveat)) {
            self.caveats.retain(|caveat| !matches!(caveat, Caveat::RowShares | Caveat::ColumnShares));
            self.caveats.push(caveat);
        }
    }

    pub(super) fn forget_shares(&mut self) {
        self.forget_source();
        self.caveats.retain(|caveat| !matches!(caveat, Caveat::RowShares | Caveat::ColumnShares));
        self.keep_notes(&|note| !["read", "perhaps-shares", "answer"].contains(&note.code));
        self.add_note(Note::warning("from-shares", message!(from_shares)));
    }
}

impl Shares {
    /// Whole counts that add up to each size: the cells with the largest remainders are rounded up.
    pub(crate) fn counted(self, matrix: &Matrix, sizes: &[f64]) -> Result<Matrix, Error> {
        if sizes.len() != matrix.size() || sizes.iter().any(|size| size.fract() != 0.0) {
            return Err(Error::new(ErrorKind::BadSizes, message!(sizes_needed, classes = matrix.size())));
        }
        let turned = |matrix: &Matrix| if self.0 == Side::Actual { matrix.clone() } else { matrix.transposed() };
        let (shares, mut counts) = (turned(matrix), Vec::new());
        for (class, &size) in sizes.iter().enumerate() {
            let whole = shares.row_total(class);
            if whole == 0.0 && size > 0.0 {
                return Err(Error::new(
                    ErrorKind::BadSizes,
                    message!(no_shares, name = ClassName(matrix.name(class).into())),
                ));
            }
            let exact: Vec<f64> =
                shares.row(class).iter().map(|share| if size > 0.0 { share / whole * size } else { 0.0 }).collect();
            let mut row: Vec<f64> = exact.iter().map(|count| count.floor()).collect();
            let short = size - row.iter().sum::<f64>();
            order::ranked(row.len(), &|cell| -exact[cell].fract())
                .into_iter()
                .take(short as usize)
                .for_each(|cell| row[cell] += 1.0);
            if row.iter().zip(&exact).any(|(count, exact)| (count - exact).abs() > size * FURTHEST_FROM_SHARE) {
                let name = ClassName(matrix.name(class).into());
                return Err(Error::new(ErrorKind::BadSizes, message!(size_too_small, name, size)));
            }
            counts.push(row);
        }
        Matrix::new(matrix.classes().to_vec(), counts).map(|counted| turned(&counted))
    }
}
