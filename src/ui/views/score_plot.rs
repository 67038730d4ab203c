//! The pictures of the Threshold tab: the samples on their axis, and the two curves.

use std::fmt::Write;

use yew::prelude::*;

use crate::metrics::Subject;
use crate::state::Thresholded;
use crate::teach::threshold::Axis;
use crate::ui::store::Screen;
use crate::ui::widgets::{group, hint, list, styled, tag};
use crate::{browser, format};

/// Half the width of the slider's thumb, whose centre never gets nearer to the edge.
const MARGIN: f64 = 16.0;
const BAND: f64 = 96.0;
const DOT: f64 = 11.0;

pub(super) struct Curve {
    /// In a square of 100, with the origin at the top left.
    points: String,
    area: Option<f64>,
}

impl Curve {
    pub(super) fn new(points: &[(f64, f64)], area: Option<f64>) -> Self {
        Self {
            points: points
                .iter()
                .fold(String::new(), |text, (x, y)| format!("{text}{:.1},{:.1} ", x * 100.0, 100.0 - y * 100.0)),
            area,
        }
    }
}

/// One path for many shapes. `class` gives it its hue.
pub(super) fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

/// The whole picture is a slider's track, so mouse, touch and keyboard all work as they do there.
pub(super) fn score_plot(
    subject: &Subject,
    shown: &Thresholded,
    width: f64,
    drag: Callback<f64>,
    release: Callback<Event>,
) -> Html {
    let (axis, track) = (Axis::of(&shown.scores), (width - 2.0 * MARGIN).max(DOT));
    let x = |score: f64| MARGIN + axis.position(score) * track;
    let (cut, bins) = (x(shown.threshold), ((track / DOT) as usize).min(48));
    let bands = [shown.scores.positives(), shown.scores.negatives()];
    let histograms = bands.map(|scores| axis.histogram(scores, bins));
    let tallest = histograms.iter().flatten().copied().max().unwrap_or(0).max(1) as f64;
    let stack = (BAND - 30.0) / tallest;
    let has_dots = stack >= 4.0;

    // Below and above the threshold, for the positives and then the negatives.
    let mut shapes = [const { String::new() }; 4];
    for (band, (scores, histogram)) in bands.iter().zip(&histograms).enumerate() {
        let (floor, mut rest) = (BAND * (band + 1) as f64 - 4.0, scores.iter());
        for (bin, &count) in histogram.iter().enumerate().filter(|(_, count)| **count > 0) {
            if has_dots {
                for (level, &score) in rest.by_ref().take(count).enumerate() {
                    let y = floor - 5.0 - level as f64 * stack.min(DOT);
                    let shape = &mut shapes[band * 2 + usize::from(score >= shown.threshold)];
                    let outline = if band == 1 && score >= shown.threshold {
                        "m-5 0l5-5 5 5-5 5z"
                    } else {
                        "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"
                    };
                    write!(shape, "M{:.1} {y:.1}{outline}", x(score)).ok();
                }
                continue;
            }
            let [left, right] = [bin as f64, bin as f64 + 0.9].map(|edge| MARGIN + edge * track / bins as f64);
            for (side, from, to) in
                [(0, left, right.min(cut)), (1, left.max(cut), right)].into_iter().filter(|(_, from, to)| from < to)
            {
                write!(
                    shapes[band * 2 + side],
                    "M{from:.1} {floor}v-{:.1}H{to:.1}V{floor}z",
                    (count as f64 * stack).max(1.0)
                )
                .ok();
            }
        }
    }

    let outcomes = subject.outcomes;
    let [tp, fp, fn_, tn] = [outcomes.tp, outcomes.fp, outcomes.fn_, outcomes.tn].map(format::count);
    let band = |title: String, below: (&'static str, String), above: (&'static str, String)| {
        group("div", "band", [tag("span", below.0, below.1), tag("b", "", title), tag("span", above.0, above.1)])
    };
    let spoken = subject
        .say("{2}: {3} found, {4} missed, {5} {false alarms}", &[&format::score(shown.threshold), &tp, &fn_, &fp]);
    let steps = ((axis.high - axis.low) / axis.step).round();
    let oninput = drag.reform(move |event: InputEvent| axis.at_step(browser::value_of(&event).parse().unwrap_or(0.0)));
    let shapes = shapes.into_iter().zip(["fn", "tp", "tn", "fp"]).map(|(shape, class)| path(class, shape));
    html! {
        <div class="score-plot">
            <svg width={width.to_string()} height={(BAND * 2.0).to_string()} aria-hidden="true">{list(shapes.collect())}</svg>
            {band(subject.say("Really {0}", &[]), ("fn", format!("{fn_} FN")), ("tp", format!("{tp} TP")))}
            {band(subject.analysis.of(0).say("Really {0}", &[]), ("tn", format!("{tn} TN")), ("fp", format!("{fp} FP")))}
            <input type="range" min="0" max={steps.to_string()} value={(axis.position(shown.threshold) * steps).round().to_string()}
                aria-label="Threshold" aria-valuetext={spoken} {oninput} onchange={release} />
            {styled("div", "cut", format!("left:{cut:.1}px;--along:{:.0}", 20.0 + axis.position(shown.threshold) * 60.0), tag("b", "", format!("◂ {} ▸", format::score(shown.threshold))))}
            {group("div", "ends", [
                tag("span", "", subject.analysis.of(0).say("{2} · called {0}", &[&format::score(axis.low)])),
                tag("span", "", subject.say("called {0} · {2}", &[&format::score(axis.high)])),
            ])}
        </div>
    }
}

pub(super) fn curve(screen: &Screen, curve: &Curve, is_precision_recall: bool, here: Option<(f64, f64)>) -> Html {
    let ([title, across, up, area, meaning], hues) = if is_precision_recall {
        (
            [
                "{Precision} against {recall}",
                "{Recall}",
                "{Precision}",
                "Average precision",
                "It sums up all thresholds, and is not the macro average.",
            ],
            ["recall across", "precision up"],
        )
    } else {
        (
            [
                "ROC curve",
                "False positive rate",
                "{Recall}",
                "ROC AUC",
                "The chance that a positive scores above a negative.",
            ],
            ["across", "recall up"],
        )
    };
    let [title, across, up] = [title, across, up].map(|text| screen.word(text));
    let now =
        here.map(|(x, y)| format!("{title}. Now at {across} {}, {up} {}.", format::percent(x), format::percent(y)));
    let picture = html! {
        <svg viewBox="0 0 100 100" role="img" aria-label={now.unwrap_or_else(|| title.clone())}>
            {path("rule", ["M0 0H100V100H0zM50 0V100M0 50H100", if is_precision_recall { "" } else { "M0 100L100 0" }].concat())}
            <polyline points={curve.points.clone()} />
            {here.map(|(x, y)| path("here", format!("M{:.1} {:.1}h0", x * 100.0, 100.0 - y * 100.0)))}
        </svg>
    };
    let axis =
        |class, name: String| group("span", class, [tag("small", "", "0"), name.into(), tag("small", "", "100%")]);
    let area = format!("{area} {}. ", curve.area.map_or_else(|| "is undefined with one class".into(), format::decimal));
    group(
        "div",
        "curve",
        [
            tag("h3", "", title),
            group("div", "", [axis(hues[1], up), picture, axis(hues[0], across)]),
            hint(list(vec![tag("b", "", area), meaning.into()])),
        ],
    )
}
