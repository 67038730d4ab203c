//! A small table with the classes of a matrix on both axes. It is made of spans, since it may be inside a button.

use yew::prelude::*;

use super::{list, styled, tag};
use crate::model::matrix::Matrix;
use crate::store::Screen;
use crate::util::format::shortened;

/// Of a larger matrix, the corner is shown.
pub(crate) const MAX_CLASSES: usize = 5;

/// `cell` gives the text for an actual and a predicted class.
pub(crate) fn small_table(screen: &Screen, matrix: &Matrix, cell: &dyn Fn(usize, usize) -> String) -> Html {
    let shown = matrix.size().min(MAX_CLASSES);
    let name = |class: usize, letters| {
        tag("b", "", tag("bdi", "", shortened(&screen.localizer().class_name(matrix.name(class)), letters)))
    };
    let mut cells = vec![tag("i", "above", tr!(screen, Predicted)), tag("i", "side", tr!(screen, Actual))];
    cells.extend((0..shown).map(|class| name(class, 42 / shown.max(2))));
    for actual in 0..shown {
        cells.push(name(actual, 14));
        let hue = |predicted| if actual == predicted { "tp" } else { "tn" };
        cells.extend((0..shown).map(|predicted| tag("span", hue(predicted), cell(actual, predicted))));
    }
    styled("span", "small-matrix", format!("--classes:{shown}"), list(cells))
}
