//! A fraction as dots that fill columns. Each hue is one path, so that a keystroke has little to paint.

use std::fmt::Write;

use yew::prelude::*;

use super::dot_layout::{block, dots, samples_per_dot};
use super::{element, group, list, tag, when};
use crate::metrics::{Scope, Statistic, Tone, explain};

/// The room of one dot, in pixels and in the units of the shapes.
const PITCH: usize = 18;
/// By tone: its class, and its whole and its small dot around their centre.
const SHAPES: [(&str, [&str; 2]); 5] = [
    ("tn", DISCS),
    ("tp", DISCS),
    ("fp", ["m-8 0l8-8 8 8-8 8z", "m-5 0l5-5 5 5-5 5z"]),
    ("fn", ["m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0", "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"]),
    ("wrong", ["m-5-5l10 10m0-10l-10 10", "m-3-3l6 6m0-6l-6 6"]),
];
const DISCS: [&str; 2] = ["m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"];

pub(crate) fn picture(scope: &Scope, statistic: Statistic) -> Html {
    let (picture, target) = (explain::picture(scope, statistic), &scope.positive);
    let is_count = picture.bottom_caption.is_empty();
    let all = if is_count { &picture.top } else { &picture.bottom };
    let unit = samples_per_dot(&all.iter().map(|&(count, _)| count).collect::<Vec<_>>());
    let [top, all] = [&picture.top, all]
        .map(|groups| groups.iter().map(|&(count, tone)| (dots(count, unit), tone)).collect::<Vec<_>>());
    let scale = match (unit == 1.0, all.iter().any(|((_, has_part), _)| *has_part)) {
        (true, false) => None,
        (_, false) => Some(tr!(target, dot_scale, unit)),
        (_, true) => Some(tr!(target, dot_scale_with_part, unit)),
    };
    let has_mix_ups =
        scope.average.is_none() && all.iter().any(|&(dots, tone)| tone == Tone::Wrong && dots != (0, false));
    let legend: Vec<String> = scale.into_iter().chain(has_mix_ups.then(|| tr!(target, dots_mix_up))).collect();
    let (columns, rows) = block(all.iter().map(|&((whole, has_part), _)| whole + usize::from(has_part)).sum());
    let fraction = group("div", "dots", [drawn(&top, columns, rows), when(!is_count, || drawn(&all, columns, rows))]);
    group(
        "div",
        "picture",
        [
            tag("small", "", picture.top_caption),
            fraction,
            tag("small", "", picture.bottom_caption),
            tag("small", "scale", legend.join(" ")),
        ],
    )
}

/// One line of whole dots, with room for `columns` of them.
pub(crate) fn line_of_dots(groups: &[(f64, Tone)], columns: usize) -> Html {
    drawn(&groups.iter().map(|&(count, tone)| (dots(count, 1.0), tone)).collect::<Vec<_>>(), columns, 1)
}

fn drawn(groups: &[((usize, bool), Tone)], columns: usize, rows: usize) -> Html {
    let mut next = 0;
    let path = |&((whole, has_part), tone): &((usize, bool), Tone)| {
        let ((class, shapes), mut outline) = (SHAPES[tone as usize], String::new());
        for dot in 0..whole + usize::from(has_part) {
            let [x, y] = [next / rows, next % rows].map(|place| place * PITCH + PITCH / 2);
            write!(outline, "M{x} {y}{}", shapes[usize::from(dot == whole)]).ok();
            next += 1;
        }
        super::path(class, outline)
    };
    let (width, paths) = (columns * PITCH, list(groups.iter().map(path).collect()));
    let values = [format!("0 0 {width} {}", rows * PITCH), width.to_string(), "true".into()];
    element("svg", &["viewBox", "width", "aria-hidden"], values.map(|value| Some(value.into())).into(), paths).into()
}
