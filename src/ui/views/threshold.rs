//! The Threshold tab. Until it is dragged it is a preview, and leaves the matrix alone.

use std::rc::Rc;

use yew::prelude::*;

use super::score_plot::{Curve, curve, score_plot};
use crate::format;
use crate::matrix::Scores;
use crate::metrics::{Analysis, Subject};
use crate::settings::{Choice, Metric, Part};
use crate::state::{Action, Edit, Source, Thresholded};
use crate::teach::threshold::{self, STARTING_SEPARATION, Sweep, WIDEST_SEPARATION};
use crate::ui::hooks::{use_local, use_width};
use crate::ui::store::Screen;
use crate::ui::widgets::{button, group, hint, list, slider, tag, when};

/// How many false alarms a miss may be worth.
const MISS_COSTS: [f64; 11] = [0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0];
const SEPARATION_STEPS: f64 = 10.0;

struct Controls {
    /// What is shown while the matrix does not come from scores.
    preview: Thresholded,
    miss_cost: usize,
    summary: Option<Rc<Summary>>,
}

/// What takes a pass over all scores, and so is not done again while the threshold moves.
struct Summary {
    scores: Rc<Scores>,
    miss_cost: f64,
    precision_recall: Curve,
    roc: Curve,
    best_f1: f64,
    cheapest: f64,
}

fn built_in(separation: f64, threshold: f64) -> Thresholded {
    Thresholded { scores: threshold::built_in(separation).into(), threshold, separation: Some(separation) }
}

impl Default for Controls {
    fn default() -> Self {
        Self { preview: built_in(STARTING_SEPARATION, 0.5), miss_cost: 7, summary: None }
    }
}

impl Summary {
    fn of(scores: &Rc<Scores>, miss_cost: f64) -> Self {
        let sweep = Sweep::of(scores);
        Self {
            scores: scores.clone(),
            miss_cost,
            precision_recall: Curve::new(&sweep.curve(threshold::precision_recall_point), sweep.average_precision()),
            roc: Curve::new(&sweep.curve(threshold::roc_point), sweep.roc_auc()),
            best_f1: sweep.best_f1(),
            cheapest: sweep.cheapest(miss_cost),
        }
    }
}

#[component]
pub(crate) fn Threshold(screen: &Screen) -> Html {
    let (controls, node) = (use_local::<Controls>(), use_node_ref());
    let width = use_width(node.clone());
    let state = &screen.state;
    let live = match &state.document.context.source {
        Source::Scores(source) if state.is_editable() => Some(source.clone()),
        _ => None,
    };
    let (is_live, shown) = (live.is_some(), live.unwrap_or_else(|| controls.get().preview.clone()));
    let miss_cost = MISS_COSTS[controls.get().miss_cost];
    let kept = controls
        .get()
        .summary
        .clone()
        .filter(|kept| Rc::ptr_eq(&kept.scores, &shown.scores) && kept.miss_cost == miss_cost);
    let summary = kept.unwrap_or_else(|| Summary::of(&shown.scores, miss_cost).into());
    controls.quietly(|controls| controls.summary = Some(summary.clone()));

    // A read-only page keeps its matrix, and the preview moves instead.
    let (store, to_preview) = (screen.store.clone(), controls.on(|controls, source| controls.preview = source));
    let show = Callback::from(move |(source, takes_over): (Thresholded, bool)| {
        let state = store.state();
        if takes_over && state.is_editable() {
            store.dispatch(Action::Preview(Edit::Load(state.document.thresholded(source))));
        } else {
            to_preview.emit(source);
        }
    });
    let store = screen.store.clone();
    let release = Callback::from(move |()| store.dispatch(Action::Commit));
    let drag = show.reform({
        let shown = shown.clone();
        move |threshold| (Thresholded { threshold, ..shown.clone() }, true)
    });
    let offer = |label: &str, threshold: f64| {
        let (drag, release) = (drag.clone(), release.clone());
        let go = move |_| {
            drag.emit(threshold);
            release.emit(());
        };
        button("", &format!("{label} (threshold {})", format::score(threshold)), go.into())
    };

    let matrix = shown.scores.matrix_at(shown.threshold);
    let analysis = Analysis { vocabulary: state.settings.vocabulary, ..Analysis::plain(&matrix) };
    let subject = analysis.of(Scores::POSITIVE);
    let threshold = shown.threshold;
    let separation = shown.separation.map(|separation| {
        let slide = show.reform(move |step: usize| (built_in(step as f64 / SEPARATION_STEPS, threshold), is_live));
        let (stops, at) =
            ((WIDEST_SEPARATION * SEPARATION_STEPS) as usize + 1, (separation * SEPARATION_STEPS).round() as usize);
        let word = ["not at all", "poorly", "fairly well", "well", "very well"]
            [[0.05, 1.0, 2.0, 3.2].iter().filter(|&&step| separation >= step).count()];
        slider(&screen.word("The {model} separates the classes"), word, stops, at, slide, release.reform(|_| ()))
    });
    let worth = match miss_cost {
        1.0.. => state.settings.vocabulary.counted(miss_cost, "{false alarm}", "{false alarms}"),
        _ => screen.word(&format!("1/{} of a {{false alarm}}", format::count(1.0 / miss_cost))),
    };
    let costs = [threshold, summary.cheapest]
        .map(|threshold| format::count(threshold::cost(&shown.scores.outcomes_at(threshold), miss_cost)));
    html! {
        <div ref={node}>
            {tag("p", "lead", subject.say("Each sample has a score, and those at or above the threshold are called {0}. Drag it left to find more, at the price of more {false alarms}.", &[]))}
            {readout(screen, &subject, is_live)}
            {when(width > 0.0, || score_plot(&subject, &shown, width, drag.clone(), release.reform(|_| ())))}
            {group("div", "curves", [
                curve(screen, &summary.precision_recall, true, threshold::precision_recall_point(&subject.outcomes)),
                curve(screen, &summary.roc, false, threshold::roc_point(&subject.outcomes)),
                group("div", "choices", [
                    separation.unwrap_or_default(),
                    slider(&screen.word("{A miss} costs as much as"), &worth, MISS_COSTS.len(), controls.get().miss_cost, controls.on(|controls, at| controls.miss_cost = at), Callback::noop()),
                    group("div", "buttons", [offer("Go to the lowest cost", summary.cheapest), offer("Go to the best F1", summary.best_f1)]),
                    hint(subject.say("Counted in {false alarms}, the errors now cost {2}, and the lowest possible is {3}. The dearer {a miss}, the more you should favour {recall}.", &[&costs[0], &costs[1]])),
                    hint(if shown.separation.is_some() { "These scores are made up. To use your own, paste a column of labels beside a column of scores." } else { "These are your own scores. A score equal to the threshold is called positive." }),
                ]),
            ])}
        </div>
    }
}

fn readout(screen: &Screen, subject: &Subject, is_live: bool) -> Html {
    let value = |&metric: &Metric| {
        group(
            "span",
            metric.key(),
            [screen.word(metric.label()).into(), " ".into(), tag("b", "", subject.text(metric.statistic()))],
        )
    };
    let shows_matrix = [Part::Cards, Part::Grid].into_iter().any(|part| screen.state.settings.parts.has(part));
    let (class, label) = match (is_live, screen.state.is_editable()) {
        (true, _) => ("chip plain", "The matrix follows this threshold"),
        (false, true) => ("chip fair", "Preview: dragging replaces the matrix"),
        (false, false) => ("chip fair", "Preview: the matrix stays as it is"),
    };
    group(
        "div",
        "readout",
        [list(Metric::ALL.iter().map(value).collect()), when(shows_matrix, || tag("span", class, label))],
    )
}
