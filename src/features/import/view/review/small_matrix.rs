//! A reading as a small matrix, with a line that tells it from the others.

use yew::prelude::*;

use crate::metrics::{Analysis, Statistic};
use crate::parse::Reading;
use crate::store::Screen;
use crate::util::format::shortened;
use crate::widgets::{group, list, styled, tag, when};

/// Of a larger matrix, the corner is shown.
const MAX_CLASSES: usize = 5;

/// It is made of spans, since it may be inside a button.
pub(super) fn small_matrix(screen: &Screen, reading: &Reading) -> Html {
    let (matrix, shown) = (&reading.matrix, reading.matrix.size().min(MAX_CLASSES));
    let name = |class: usize, letters| tag("b", "", tag("bdi", "", shortened(matrix.name(class), letters)));
    let mut cells = vec![tag("i", "side", tr!(screen, Actual))];
    cells.extend((0..shown).map(|class| name(class, 42 / shown.max(2))));
    for actual in 0..shown {
        cells.push(name(actual, 14));
        let cell = |predicted| {
            tag(
                "span",
                if actual == predicted { "tp" } else { "tn" },
                screen.localizer().count(matrix.count(actual, predicted)),
            )
        };
        cells.extend((0..shown).map(cell));
    }
    cells.insert(0, tag("i", "top", tr!(screen, Predicted)));
    let analysis = Analysis { caveats: &reading.caveats, localizer: screen.localizer(), ..Analysis::plain(matrix) };
    let positive = analysis.of(matrix.class_named(&reading.positive).unwrap_or(0));
    let [accuracy, precision, recall] =
        [Statistic::Accuracy, Statistic::Precision, Statistic::Recall].map(|it| positive.text(it));
    let size = if analysis.holds_samples() {
        tr!(screen, preview_samples, samples = matrix.total(), accuracy)
    } else {
        tr!(screen, preview_accuracy, accuracy)
    };
    let rates =
        tr!(screen, preview_rates, name = crate::util::format::isolated(positive.name(), 20), precision, recall);
    list(vec![
        styled("span", "small-matrix", format!("--classes:{shown}"), list(cells)),
        group(
            "span",
            "hint",
            [
                when(shown < matrix.size(), || {
                    tag("span", "", tr!(screen, preview_corner, shown, classes = matrix.size()))
                }),
                tag("span", "", size),
                tag("span", "", rates),
            ],
        ),
    ])
}
