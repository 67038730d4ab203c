//! The ROC curve or the precision-recall curve, with a point to drag and the working of its area.

use std::cell::Cell;
use std::fmt::Write;
use std::rc::Rc;

use yew::prelude::*;

use super::Shown;
use crate::export::figure::{self, CurveChart, MAX_CURVES};
use crate::features::threshold::rivals::Rivals;
use crate::features::threshold::state::ThresholdAction;
use crate::features::threshold::sweep::{Curve, CurveKind, Sweep};
use crate::features::threshold::working::working;
use crate::i18n::{Message, Value};
use crate::state::{Action, State};
use crate::util::format::isolated;
use crate::widgets::delivery::Maker;
use crate::widgets::formula;
use crate::widgets::gesture::{Gesture, Phase};
use crate::widgets::pointer::pointers;
use crate::widgets::{button, element, group, hint, list, styled, tag, toggle, when};

/// With up to so many samples in each class, every pair is drawn as a box.
const MAX_BOXES: f64 = 25.0;
const TICKS: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// What of the picture stays while the threshold moves.
pub(super) struct DrawnCurves {
    own: Curve,
    pub(super) auc: Option<f64>,
    pairs: [f64; 2],
    has_boxes: bool,
    shapes: Html,
    working: Html,
}

/// In a square of 100, with the origin at the top left.
fn outline(line: &[(f64, f64)]) -> String {
    let mut outline = String::new();
    for (index, (x, y)) in line.iter().enumerate() {
        write!(outline, "{}{:.2} {:.2}", if index == 0 { 'M' } else { 'L' }, x * 100.0, 100.0 - y * 100.0).ok();
    }
    outline
}

fn shape(class: &'static str, style: String, outline: String) -> Html {
    element(
        "path",
        &["class", "style", "d"],
        vec![Some(class.into()), Some(style.into()), Some(outline.into())],
        Html::default(),
    )
    .into()
}

/// The first few, and the shown one wherever it is. Each has its place in the list.
pub(super) fn drawn_rivals(rivals: &Rivals, state: &State) -> Vec<usize> {
    let shown = rivals.shown(state.document()).map(|shown| shown.place);
    let shown = rivals.list.iter().position(|rival| Some(rival.place) == shown).unwrap_or(0);
    (0..rivals.list.len().min(MAX_CURVES - 1))
        .chain((rivals.list.len() >= MAX_CURVES).then(|| shown.max(MAX_CURVES - 1)))
        .collect()
}

/// The colour and the dashes of one of several curves.
pub(super) fn stroke(index: usize, curves: usize) -> String {
    let dashes = figure::dashes(index, curves).map(|[dash, gap]| format!(";stroke-dasharray:{dash} {gap}"));
    format!("stroke:#{:06x}{}", figure::CURVE_COLOURS[index], dashes.unwrap_or_default())
}

impl DrawnCurves {
    pub(super) fn new(sweep: &Sweep, rivals: &Rivals, kind: CurveKind, state: &State) -> Self {
        let (own, sizes) = (sweep.curve(kind), [sweep.negatives, sweep.positives]);
        let has_boxes = kind == CurveKind::Roc && sizes.iter().all(|size| (1.0..=MAX_BOXES).contains(size));
        let [across, up] = if has_boxes { sizes } else { [4.0; 2] };
        let mut rules = String::from(if kind == CurveKind::Roc && !has_boxes { "M0 100L100 0" } else { "" });
        (0..=across as usize).for_each(|it| _ = write!(rules, "M{:.2} 0V100", it as f64 / across * 100.0));
        (0..=up as usize).for_each(|it| _ = write!(rules, "M0 {:.2}H100", it as f64 / up * 100.0));
        let line = outline(&own.line());
        let area = if line.is_empty() { String::new() } else { format!("{line}V100H0z") };
        let mut shapes = vec![shape("area", String::new(), area), shape("rule", String::new(), rules)];
        let (drawn, shown) = (drawn_rivals(rivals, state), rivals.shown(state.document()).map(|shown| shown.place));
        let mut own_stroke = String::new();
        for (index, rival) in drawn.iter().map(|&place| &rivals.list[place]).enumerate() {
            if Some(rival.place) == shown {
                own_stroke = stroke(index, drawn.len());
            } else {
                shapes.push(shape("rival", stroke(index, drawn.len()), outline(&rival.curve(kind).line())));
            }
        }
        shapes.push(shape("own", own_stroke, line));
        let localizer = state.localizer();
        let working = own.area.map(|area| formula::working(localizer, vec![working(sweep, kind, area, localizer)]));
        Self {
            own,
            auc: sweep.auc(),
            pairs: sweep.pairs(),
            has_boxes,
            shapes: list(shapes),
            working: working.unwrap_or_default(),
        }
    }
}

pub(super) fn curve(shown: &Shown, drawn: &Rc<DrawnCurves>, gesture: Rc<Cell<Gesture>>) -> Html {
    let &Shown { screen, kind, sweep, .. } = shown;
    let choice = |option: CurveKind| {
        let choose =
            screen.adjusts(move |controls, _| controls.shows_precision_recall = Some(option != CurveKind::Roc));
        toggle("", screen.tr(option.title()).into(), option == kind, choose)
    };
    let ([across, up], here) = (kind.axes().map(|title| screen.tr(title)), kind.point(shown.target.outcomes));
    let spoken = match here {
        Some((x, y)) => tr!(
            screen,
            curve_spoken,
            title = kind.title(),
            across = &across,
            x = Value::Percent(x),
            up = &up,
            y = Value::Percent(y)
        ),
        None => screen.tr(kind.title()),
    };
    let (send, (curves, steps)) = (screen.dispatcher(), (drawn.clone(), sweep.clone()));
    let drag = move |phase, bounds: &web_sys::DomRect| match phase {
        Phase::Begin((x, y)) | Phase::Move((x, y)) => {
            if let Some(position) = curves.own.nearest((x / bounds.width(), 1.0 - y / bounds.height())) {
                send.emit(Action::Threshold(ThresholdAction::MoveTo(steps.round_threshold(position))));
            }
        }
        Phase::End => send.emit(Action::Commit),
        Phase::Abandon => send.emit(Action::Cancel),
    };
    let pointer = pointers(gesture, ".curve-plot", Box::new(drag));
    let grip = |(x, y): (f64, f64)| {
        styled("i", "grip", format!("left:{:.2}%;bottom:{:.2}%", x * 100.0, y * 100.0), Html::default())
    };
    let plot = html! {
        <div class="curve-plot" onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer} onpointercancel={&pointer}>
            <svg viewBox="0 0 100 100" role="img" aria-label={spoken}>{drawn.shapes.clone()}</svg>
            {here.map(grip)}
        </div>
    };
    let ticks = |class| group("div", class, TICKS.map(|tick| tag("span", "", screen.localizer().exact(tick))));
    let hues = if kind == CurveKind::Roc { ["across", "recall up"] } else { ["recall across", "precision up"] };
    let name = if kind == CurveKind::Roc { "roc-curve" } else { "precision-recall-curve" };
    let chart = chart(shown, drawn);
    group(
        "div",
        "curve",
        [
            group(
                "div",
                "buttons quiet",
                [when(sweep.is_whole(), || choice(CurveKind::Roc)), choice(CurveKind::PrecisionRecall)],
            ),
            group(
                "div",
                "curve-axes",
                [
                    tag("span", hues[1], up),
                    ticks("ticks-up"),
                    plot,
                    ticks("ticks-across"),
                    tag("span", hues[0], across),
                ],
            ),
            drawn.working.clone(),
            hint(screen.tr(meaning(shown, drawn))),
            group(
                "div",
                "buttons quiet saving",
                [
                    button(
                        "",
                        &tr!(screen, save_svg),
                        shown.delivery.saves(format!("{name}.svg"), "image/svg+xml", chart.clone()),
                    ),
                    button("", &tr!(screen, save_png), shown.delivery.saves_png(format!("{name}.png"), chart)),
                ],
            ),
        ],
    )
}

/// What the working means.
fn meaning(&Shown { screen, plotted, kind, sweep, .. }: &Shown, drawn: &DrawnCurves) -> Message {
    let ([positive, negative], [ordered, tied]) =
        (plotted.names.each_ref().map(|name| screen.localizer().mention(name)), drawn.pairs);
    let said = match kind {
        _ if drawn.own.area.is_none() => return message!(curve_no_area, name = kind.area_name()),
        CurveKind::PrecisionRecall if sweep.is_whole() => return message!(average_precision_help, positive),
        CurveKind::PrecisionRecall => {
            let next = message!(unranked_add_nothing, missed = sweep.outcomes(sweep.len()).fn_);
            return message!(sentences, first = message!(average_precision_help, positive), next);
        }
        CurveKind::Roc if drawn.has_boxes => message!(auc_boxes, positive, negative, ordered),
        CurveKind::Roc => message!(auc_pairs, positive, negative, ordered),
    };
    if tied > 0.0 { message!(sentences, first = said, next = message!(auc_ties, tied)) } else { said }
}

/// The curves as a figure for a paper.
fn chart(shown: &Shown, drawn: &Rc<DrawnCurves>) -> Maker {
    let (store, rivals, drawn, kind) = (shown.screen.store.clone(), shown.rivals.clone(), drawn.clone(), shown.kind);
    let (positive, sizes) = (shown.plotted.names[0].clone(), [shown.sweep.positives, shown.sweep.negatives]);
    Rc::new(move || {
        let state = store.state();
        let localizer = state.localizer().for_export();
        let names = rivals.names(state.document(), localizer);
        let line = |name: &str, curve: &Curve| {
            let value = curve.area.map_or_else(|| tr!(localizer, undefined), |area| localizer.decimal(area));
            (tr!(localizer, curve_key, name = isolated(name, 60), area = kind.area_name(), value), curve.line())
        };
        let of_rival = |place: usize| line(&names[place], rivals.list[place].curve(kind));
        let mut lines: Vec<_> = drawn_rivals(&rivals, &state).into_iter().map(of_rival).collect();
        let is_of_classes = rivals.set.is_none() && !lines.is_empty();
        let mut notes = Vec::new();
        if lines.is_empty() {
            lines.push(line(&positive, &drawn.own));
            notes.push(message!(curve_sizes, positives = sizes[0], negatives = sizes[1]));
            notes.extend(state.analysis().subject.map(|name| message!(results_are_for, name)));
        } else if is_of_classes {
            notes.extend(rivals.sentences(state.editor(), kind));
        } else {
            notes.push(message!(curve_positive, name = isolated(&positive, 60)));
        }
        notes.extend(state.separation().map(|_| message!(curve_is_made_up).into()));
        figure::curves(CurveChart {
            title: localizer.tr(kind.title()),
            axes: kind.axes().map(|title| localizer.tr(title)),
            ticks: TICKS.map(|tick| localizer.exact(tick)),
            lines,
            has_diagonal: kind == CurveKind::Roc,
            notes: notes.iter().map(|note| localizer.tr(note)).collect(),
        })
    })
}
