//! The samples on the axis of their scores, with the threshold to drag.

use std::cell::Cell;
use std::fmt::Write;
use std::rc::Rc;

use yew::prelude::*;

use super::Shown;
use crate::browser;
use crate::features::threshold::axis::ScoreAxis;
use crate::features::threshold::state::ThresholdAction;
use crate::model::matrix::{Outcome, Outcomes};
use crate::state::Action;
use crate::widgets::gesture::{Gesture, Phase};
use crate::widgets::pointer::pointers;
use crate::widgets::{group, list, path, styled, tag, when};

/// Half the width of the slider's thumb, whose centre never gets nearer to the edge.
const MARGIN: f64 = 16.0;
/// The height for each class, and what of it is left beside its title.
const BAND: f64 = 58.0;
const STACK: f64 = 36.0;
const DOT: f64 = 11.0;
/// Up to so many samples get large dots.
const FEW: usize = 40;
/// The room that the threshold's label and the words "lowest cost" need between their centres.
const APART: f64 = 116.0;

/// Where a score lies across the picture, in pixels.
#[derive(Clone, Copy)]
struct Track {
    axis: ScoreAxis,
    length: f64,
}

impl Track {
    fn x(self, score: f64) -> f64 {
        MARGIN + self.axis.position(score) * self.length
    }
}

/// A dot for each sample, or bars where they are too many. There is one path for each of FN, TP, TN and FP.
fn samples(&Shown { screen, plotted, .. }: &Shown, track: Track) -> Html {
    let (threshold, is_low) = (screen.state.threshold(), plotted.is_low_positive);
    let (cut, bins) = (track.x(threshold), ((track.length / DOT) as usize).min(96));
    let mut bands = [plotted.scores.positives(), plotted.scores.negatives()];
    bands.rotate_left(usize::from(is_low));
    let histograms = bands.map(|scores| track.axis.histogram(scores, bins));
    let stack = STACK / histograms.iter().flatten().copied().max().unwrap_or(0).max(1) as f64;
    let radius = if bands[0].len() + bands[1].len() <= FEW && stack >= DOT { 7.0 } else { 4.0 };
    let circle = format!("m-{radius} 0a{radius} {radius} 0 1 0 {0} 0a{radius} {radius} 0 1 0-{0} 0", 2.0 * radius);
    let diamond = format!("m-{0} 0l{0}-{0} {0} {0}-{0} {0}z", radius + 1.0);
    let mut shapes = [const { String::new() }; 4];
    for (band, (scores, histogram)) in bands.iter().zip(&histograms).enumerate() {
        let (floor, mut rest) = (BAND * (band + 1) as f64 - 2.0, scores.iter());
        for (bin, &count) in histogram.iter().enumerate().filter(|(_, count)| **count > 0) {
            if stack >= 3.5 {
                for (level, &score) in rest.by_ref().take(count).enumerate() {
                    let y = floor - radius - 1.0 - level as f64 * stack.min(DOT);
                    let is_called = (score >= threshold) != is_low;
                    let outline = if band == 1 && is_called { &diamond } else { &circle };
                    write!(shapes[band * 2 + usize::from(is_called)], "M{:.1} {y:.1}{outline}", track.x(score)).ok();
                }
                continue;
            }
            let [left, right] = [bin as f64, bin as f64 + 0.8].map(|edge| MARGIN + edge * track.length / bins as f64);
            let halves = [(0, left, right.min(cut)), (1, left.max(cut), right)];
            for (side, from, to) in halves.into_iter().filter(|(_, from, to)| from < to) {
                let (shape, height) =
                    (&mut shapes[band * 2 + (side ^ usize::from(is_low))], (count as f64 * stack).max(1.0));
                write!(shape, "M{from:.1} {floor}v-{height:.1}H{to:.1}V{floor}z").ok();
            }
        }
    }
    list(shapes.into_iter().zip(["fn", "tp", "tn", "fp"]).map(|(shape, class)| path(class, shape)).collect())
}

/// Each class's title, with how many of its samples lie on each side.
fn bands(&Shown { screen, plotted, target, .. }: &Shown) -> Html {
    let band = |class: usize, mut sides: [(&'static str, Outcome); 2]| {
        sides.rotate_left(usize::from(plotted.is_low_positive));
        let [below, above] = sides.map(|(hue, outcome)| {
            tag(
                "span",
                hue,
                format!("{} {}", screen.localizer().count(target.outcomes.of(outcome)), screen.tr(outcome.symbol())),
            )
        });
        group("div", "band", [below, tag("b", "", tr!(target.analysis.of(class), band_title)), above])
    };
    list(vec![
        band(target.class, [("fn", Outcome::FalseNegative), ("tp", Outcome::TruePositive)]),
        band(1 - target.class, [("tn", Outcome::TrueNegative), ("fp", Outcome::FalsePositive)]),
    ])
}

/// Its words give way to the threshold's label, and are left out where neither side has room.
fn cheapest(shown: &Shown, track: Track, width: f64) -> Html {
    let (x, cut) = (track.x(shown.sweep.round_threshold(shown.cheapest)), track.x(shown.screen.state.threshold()));
    let within = |centre: f64| centre.clamp(APART / 2.0, (width - APART / 2.0).max(APART));
    let (left, right) = (cut - APART, cut + APART);
    let centre = match within(x) {
        centre if (centre - cut).abs() >= APART => centre,
        _ if x < cut && within(left) == left || within(right) != right => left,
        _ => right,
    };
    let words = styled("span", "", format!("left:{:.1}px", centre - x), tr!(shown.screen, lowest_cost).into());
    styled("div", "cheapest", format!("left:{x:.1}px"), when(within(centre) == centre, || words))
}

/// The whole picture is a slider's track, for the mouse and the keys. A finger, which may only be scrolling, is
/// followed apart from it.
pub(super) fn score_plot(shown: &Shown, width: f64, gesture: Rc<Cell<Gesture>>) -> Html {
    let (screen, axis) = (shown.screen, ScoreAxis::new(&shown.plotted.scores));
    let (track, steps) = (Track { axis, length: (width - 2.0 * MARGIN).max(DOT) }, axis.steps());
    let (threshold, send, Outcomes { tp, fp, fn_, .. }) =
        (screen.state.threshold(), screen.dispatcher(), shown.target.outcomes);
    let label = if shown.sweep.is_of_ranks {
        tr!(screen, top_ranks, ranks = threshold.floor())
    } else {
        screen.localizer().exact(threshold)
    };
    let spoken = tr!(screen, threshold_spoken, threshold = &label, found = tp, missed = fn_, alarms = fp);
    let moves = move |step: f64| Action::Threshold(ThresholdAction::MoveTo(axis.at_step(step)));
    let oninput = send.reform(move |event: InputEvent| moves(browser::value_of(&event).parse().unwrap_or(0.0)));
    let release = send.reform(|_| Action::Commit);
    let drag = move |phase, bounds: &web_sys::DomRect| {
        // Present draws everything larger than it is laid out.
        let scale = width / bounds.width();
        send.emit(match phase {
            Phase::Begin((x, _)) | Phase::Move((x, _)) => {
                moves((((x * scale - MARGIN) / track.length).clamp(0.0, 1.0) * steps).round())
            }
            Phase::End => Action::Commit,
            Phase::Abandon => Action::Cancel,
        });
    };
    let pointer = pointers(gesture, ".for-fingers", Box::new(drag));
    let tick = |score: f64| {
        styled("span", "", format!("left:{:.1}px", track.x(score)), screen.localizer().exact(score).into())
    };
    let ticks = axis.ticks(((track.length / 56.0) as usize).min(if shown.sweep.is_of_ranks { 20 } else { 10 }));
    let place = format!("left:{:.1}px;--along:{:.0}", track.x(threshold), 20.0 + axis.position(threshold) * 60.0);
    html! {
        <div class="score-plot">
            <svg width={width.to_string()} height={(BAND * 2.0).to_string()} aria-hidden="true">{samples(shown, track)}</svg>
            {bands(shown)}
            {cheapest(shown, track, width)}
            <input type="range" min="0" max={steps.to_string()} value={(axis.position(threshold) * steps).round().to_string()}
                aria-label={tr!(screen, threshold_name)} aria-valuetext={spoken} {oninput} onchange={release} />
            {styled("div", "cut", place, tag("b", "", format!("◂ {label} ▸")))}
            <div class="for-fingers" onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer} onpointercancel={&pointer} />
            {tag("div", "score-ticks", list(ticks.into_iter().map(tick).collect()))}
        </div>
    }
}
