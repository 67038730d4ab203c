//! The Threshold tab. `editor/scores.rs` decides which scores it shows, and whether the matrix follows.

mod score_plot;

use std::rc::Rc;

use yew::prelude::*;

use super::state::{ThresholdAction, offers_demonstration, thresholded};
use super::sweep::{self, Sweep};
use crate::document::Source;
use crate::editor::{Effect, Field};
use crate::i18n::choice::Choice;
use crate::i18n::{OfClass, Phrase, Value};
use crate::metrics::{Analysis, OneVsRest};
use crate::model::matrix::Scores;
use crate::model::settings::{MAX_SEPARATION, Metric, Part};
use crate::state::{Action, State};
use crate::store::Screen;
use crate::util::by_ptr::ByPtr;
use crate::widgets::hooks::use_width;
use crate::widgets::input_box::{number_box, refusal};
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::pointer::use_gesture;
use crate::widgets::slider::{SliderProps, slider};
use crate::widgets::{button, field, group, hint, link, list, tag, when};
use score_plot::{Curve, Shown, curve, score_plot};

/// The stops of the slider for how many false alarms a miss is worth.
const MISS_COSTS: [f64; 11] = [0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0];
const SEPARATION_STEPS: f64 = 10.0;

/// What takes a pass over all scores, and so is not done again while the threshold moves.
struct Summary {
    precision_recall: Curve,
    roc: Curve,
    best_f1: f64,
    cheapest: f64,
}

impl Summary {
    fn new((scores, is_low_positive, miss_cost): &(ByPtr<Scores>, bool, f64)) -> Self {
        let sweep = Sweep::new(scores, *is_low_positive);
        Self {
            precision_recall: Curve::new(&sweep.curve(sweep::precision_recall_point), sweep.average_precision()),
            roc: Curve::new(&sweep.curve(sweep::roc_point), sweep.roc_auc()),
            best_f1: sweep.best_f1(),
            cheapest: sweep.cheapest(*miss_cost),
        }
    }
}

pub(crate) static VIEW: LazyView = lazy_view!(threshold, Threshold);

#[component]
fn Threshold(screen: &Screen) -> Html {
    if !offers_demonstration(screen.state.editor()) {
        return html! { <Curves ..screen.clone() /> };
    }
    let why = if screen.state.document().has_own_scores() {
        message!(scores_need_two_classes)
    } else {
        message!(threshold_needs_scores)
    };
    let store = screen.store.clone();
    let show = Callback::from(move |_| store.configure(&|settings| settings.sliders.shows_demonstration = true));
    list(vec![
        tag("p", "lead", screen.tr(why)),
        tag("div", "buttons", button("", &tr!(screen, show_demonstration), show)),
    ])
}

#[component]
fn Curves(screen: &Screen) -> Html {
    let (node, gesture, state) = (use_node_ref(), use_gesture(), &screen.state);
    let width = use_width(node.clone());
    let (counted, ends, scores) = thresholded(state.editor());
    let analysis = Analysis { localizer: state.localizer(), ..Analysis::plain(&counted.matrix) };
    let target = analysis.of(Some(counted.context.positive).filter(|class| ends.contains(class)).unwrap_or(ends[1]));
    let shown = Shown { scores: &scores, threshold: state.threshold(), ends, positive: &target };
    let summary = use_memo((scores.clone(), shown.is_low_positive(), state.miss_cost()), Summary::new);
    let lead = if shown.is_low_positive() { message!(threshold_lead_low) } else { message!(threshold_lead) };
    html! {
        <div ref={node}>
            {tag("p", "lead", target.tr(lead))}
            {readout(screen, &target)}
            {doubt(state).map(|doubt| tag("p", "warning lead", screen.tr(doubt)))}
            {when(state.separation().is_none() && summary.roc.area.is_some_and(|area| area < 0.5), || worse_than_chance(screen, &shown))}
            {when(width > 0.0, || score_plot(&shown, width, gesture, screen.dispatcher()))}
            {group("div", "curves", [
                curve(screen, &summary.precision_recall, true, sweep::precision_recall_point(&target.outcomes)),
                curve(screen, &summary.roc, false, sweep::roc_point(&target.outcomes)),
                choices(screen, &shown, &summary),
            ])}
            {refusal(screen, |field| matches!(field, Field::Threshold | Field::MissCost))}
        </div>
    }
}

/// Why these may not be the scores that the user takes them for.
fn doubt(state: &State) -> Option<Phrase> {
    match state.document().context.source {
        _ if state.document().context.scored.is_none()
            && state.settings.sliders.shows_demonstration
            && !state.document().is_made_up(state.localizer())
            && !state.document().has_own_scores() =>
        {
            Some(message!(demonstration_is_made_up))
        }
        _ if !state.document().has_own_scores() => None,
        _ if state.separation().is_some() => Some(message!(scores_unusable)),
        Source::Rows { chosen, .. } if chosen.group.is_some() => Some(message!(threshold_is_of_all)),
        Source::Rows { is_swapped: true, .. } => Some(message!(scores_swapped)),
        _ => None,
    }
}

fn worse_than_chance(screen: &Screen, shown: &Shown) -> Html {
    let low = shown.positive.analysis.of(shown.ends[0]);
    let said = tr!(low, worse_than_chance);
    let turn = when(screen.state.is_editable(), || {
        link(&tr!(screen, turn_scores), screen.sends(Action::Threshold(ThresholdAction::TurnScores)))
    });
    group("p", "warning lead", [said.into(), turn])
}

fn choices(screen: &Screen, shown: &Shown, summary: &Rc<Summary>) -> Html {
    let (state, send, miss_cost) = (&screen.state, screen.dispatcher(), screen.state.miss_cost());
    let offer = |label: String, threshold: f64| {
        let send = send.clone();
        let go = move |_| {
            [Action::Threshold(ThresholdAction::MoveTo(threshold)), Action::Commit]
                .into_iter()
                .for_each(|action| send.emit(action));
        };
        button("", &label, go.into())
    };
    let separation = state.separation().map(|separation| {
        let slide =
            send.reform(|step: usize| Action::Threshold(ThresholdAction::Separate(step as f64 / SEPARATION_STEPS)));
        let [stops, at] = [MAX_SEPARATION, separation].map(|value| (value * SEPARATION_STEPS).round() as usize);
        let word = [
            message!(separates_0),
            message!(separates_1),
            message!(separates_2),
            message!(separates_3),
            message!(separates_4),
        ][[0.05, 1.0, 2.0, 3.2].iter().filter(|&&step| separation >= step).count()];
        slider(SliderProps {
            localizer: screen.localizer(),
            label: tr!(screen, separation),
            shown: screen.tr(word),
            stops: stops + 1,
            at,
            slide,
            release: send.reform(|()| Action::Commit),
        })
    });
    let worth = match 1.0 / miss_cost {
        part if miss_cost < 1.0 && part.fract() == 0.0 => {
            tr!(screen, cost_part, part)
        }
        _ => tr!(screen, cost_alarms, alarms = miss_cost),
    };
    let store = screen.store.clone();
    let set_cost = move |stop: usize| store.configure(&|settings| settings.sliders.miss_cost = Some(MISS_COSTS[stop]));
    let nearest = MISS_COSTS.partition_point(|&stop| stop < miss_cost).min(MISS_COSTS.len() - 1);
    let [now, lowest] = [shown.threshold, summary.cheapest].map(|threshold| {
        let outcomes = shown.scores.outcomes_at(threshold);
        sweep::cost(&if shown.is_low_positive() { outcomes.of_other() } else { outcomes }, miss_cost)
    });
    let typed = |label: Phrase, which| field(&screen.tr(label), number_box(screen, which, screen.tr(label)));
    let has_costs = state.miss_cost_of_document().is_some();
    let has_left_labels = state.effect() == Effect::Follows && state.document().has_labels();
    group(
        "div",
        "choices",
        [
            separation.unwrap_or_default(),
            if has_costs {
                hint(tr!(screen, miss_cost_from_costs, alarms = miss_cost))
            } else {
                slider(SliderProps {
                    localizer: screen.localizer(),
                    label: tr!(screen, miss_cost),
                    shown: worth,
                    stops: MISS_COSTS.len(),
                    at: nearest,
                    slide: set_cost.into(),
                    release: Callback::noop(),
                })
            },
            group(
                "div",
                "fields exact",
                [
                    typed(message!(exact_threshold), Field::Threshold),
                    when(!has_costs, || typed(message!(exact_cost), Field::MissCost)),
                ],
            ),
            group(
                "div",
                "buttons",
                [
                    offer(tr!(screen, go_to_cheapest, threshold = Value::Exact(summary.cheapest)), summary.cheapest),
                    offer(tr!(screen, go_to_best_f1, threshold = Value::Exact(summary.best_f1)), summary.best_f1),
                    when(has_left_labels, || {
                        button(
                            "",
                            &tr!(screen, back_to_labels),
                            screen.sends(Action::Threshold(ThresholdAction::CountLabels)),
                        )
                    }),
                ],
            ),
            hint(tr!(screen, cost_help, now, lowest)),
            when(!has_costs && state.document().has_costs(), || tag("p", "warning", tr!(screen, costs_give_no_ratio))),
            when(doubt(state).is_none(), || hint(shown.positive.analysis.of(shown.ends[1]).tr(whose_scores(state)))),
        ],
    )
}

fn whose_scores(state: &State) -> OfClass {
    match &state.document().context.scored {
        Some(scored) if scored.confidence.is_some() => {
            message!(scores_confidence)
        }
        _ if state.separation().is_some() => OfClass(message!(scores_made_up)),
        _ => message!(scores_own),
    }
}

fn readout(screen: &Screen, target: &OneVsRest) -> Html {
    let value = |&metric: &Metric| {
        group(
            "span",
            metric.key(),
            [screen.tr(metric.label()).into(), " ".into(), tag("b", "", target.text(metric.statistic()))],
        )
    };
    let state = &screen.state;
    let shows_matrix = [Part::Cards, Part::Grid].into_iter().any(|part| state.settings.parts.has(part));
    let (class, label) = match state.effect() {
        Effect::Follows => ("chip plain", message!(effect_follows)),
        Effect::Recounts => ("chip fair", message!(effect_recounts)),
        Effect::ReplacesExample => ("chip fair", message!(effect_replaces)),
        Effect::StaysInTab if state.separation().is_some() => ("chip fair", message!(effect_made_up)),
        Effect::StaysInTab => ("chip fair", message!(effect_preview)),
    };
    group(
        "div",
        "readout",
        [
            list(state.settings.cards.all().iter().filter(|&&metric| metric != Metric::Cost).map(value).collect()),
            when(shows_matrix, || tag("span", class, screen.tr(label))),
        ],
    )
}
