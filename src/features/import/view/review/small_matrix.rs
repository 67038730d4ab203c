//! A reading as a small matrix, with a line that tells it from the others.

use yew::prelude::*;

use crate::metrics::{Analysis, Statistic};
use crate::parse::Reading;
use crate::store::Screen;
use crate::widgets::small_table::{MAX_CLASSES, small_table};
use crate::widgets::{group, list, tag, when};

pub(super) fn small_matrix(screen: &Screen, reading: &Reading) -> Html {
    let (matrix, shown) = (&reading.matrix, reading.matrix.size().min(MAX_CLASSES));

    let analysis = Analysis { caveats: &reading.caveats, localizer: screen.localizer(), ..Analysis::plain(matrix) };
    let positive = analysis.of(matrix.class_named(&reading.positive).unwrap_or(0));
    let [accuracy, precision, recall] =
        [Statistic::Accuracy, Statistic::Precision, Statistic::Recall].map(|it| positive.text(it));
    let size = if analysis.holds_samples() {
        tr!(screen, preview_samples, samples = matrix.total(), accuracy)
    } else {
        tr!(screen, preview_accuracy, accuracy)
    };
    let rates = tr!(
        screen,
        preview_rates,
        name = crate::util::format::isolated(&screen.localizer().class_name(positive.name()), 20),
        precision,
        recall
    );
    list(vec![
        small_table(screen, matrix, &|actual, predicted| screen.localizer().count(matrix.count(actual, predicted))),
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
