//! What stands under the pictures: other ways to set the threshold, and whose scores these are.

use yew::prelude::*;

use super::Shown;
use crate::editor::{Effect, Field};
use crate::features::threshold::state::ThresholdAction;
use crate::i18n::Value;
use crate::model::settings::MAX_SEPARATION;
use crate::state::Action;
use crate::store::Screen;
use crate::widgets::input_box::entry_box;
use crate::widgets::slider::{SliderProps, slider};
use crate::widgets::{button, field, group, hint, list, when};

const SEPARATION_STEPS: f64 = 10.0;

/// `best_f1` is a position in the sweep.
pub(super) fn controls(shown: &Shown, best_f1: usize) -> Html {
    let (screen, state, sweep) = (shown.screen, &shown.screen.state, shown.sweep);
    let [cheapest, best_f1] = [shown.cheapest, best_f1].map(|position| sweep.round_threshold(position));
    let place = |threshold: f64| {
        if sweep.is_of_ranks {
            message!(top_ranks, ranks = threshold.floor())
        } else {
            message!(at_threshold, threshold = Value::Exact(threshold))
        }
    };
    let offer = |label: String, threshold: f64| button("", &label, shown.moves().reform(move |_| threshold));
    let back =
        || button("", &tr!(screen, back_to_labels), screen.sends(Action::Threshold(ThresholdAction::CountLabels)));
    let exact =
        || field(&tr!(screen, exact_threshold), entry_box(screen, Field::Threshold, tr!(screen, exact_threshold)));
    let buttons = [
        offer(tr!(screen, go_to_cheapest, place = place(cheapest)), cheapest),
        offer(tr!(screen, go_to_best_f1, place = place(best_f1)), best_f1),
        when(state.effect() == Effect::Follows && state.document().has_labels(), back),
    ];
    let is_confidence = state.document().context.scored.as_ref().is_some_and(|scored| scored.confidence.is_some());
    let high = if shown.plotted.is_low_positive { 1 - shown.plotted.positive } else { shown.plotted.positive };
    list(vec![
        group(
            "div",
            "fields exact",
            [
                when(!sweep.is_of_ranks, exact),
                group("div", "buttons", buttons),
                state.separation().map(|it| separation(screen, it)).unwrap_or_default(),
            ],
        ),
        when(is_confidence, || hint(tr!(shown.target.analysis.of(high), scores_confidence))),
        when(state.separation().is_some(), || hint(tr!(screen, scores_made_up))),
    ])
}

fn separation(screen: &Screen, separation: f64) -> Html {
    let send = screen.dispatcher();
    let [stops, at] = [MAX_SEPARATION, separation].map(|value| (value * SEPARATION_STEPS).round() as usize);
    let words = [
        message!(separates_0),
        message!(separates_1),
        message!(separates_2),
        message!(separates_3),
        message!(separates_4),
    ];
    slider(SliderProps {
        localizer: screen.localizer(),
        label: tr!(screen, separation),
        shown: screen.tr(words[[0.05, 1.0, 2.0, 3.2].iter().filter(|&&step| separation >= step).count()]),
        stops: stops + 1,
        at,
        slide: send.reform(|step: usize| Action::Threshold(ThresholdAction::Separate(step as f64 / SEPARATION_STEPS))),
        release: send.reform(|()| Action::Commit),
    })
}
