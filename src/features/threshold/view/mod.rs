//! The tab Threshold and ROC. `editor/scores.rs` decides whether the matrix follows the threshold.

mod controls;
mod curve;
mod rates;
mod rivals;
mod score_plot;
mod steps;

use std::rc::Rc;

use yew::prelude::*;

use super::rivals::Rivals;
use super::state::{Plotted, ThresholdAction, offers_demonstration};
use super::sweep::{CurveKind, Sweep};
use crate::document::Source;
use crate::editor::{Effect, Field};
use crate::i18n::Message;
use crate::metrics::{Analysis, OneVsRest};
use crate::model::error::quoted_class;
use crate::model::matrix::Caveat;
use crate::model::settings::Part;
use crate::state::{Action, State};
use crate::store::Screen;
use crate::util::by_ptr::ByPtr;
use crate::widgets::delivery::{Delivery, use_delivery};
use crate::widgets::hooks::use_width;
use crate::widgets::input_box::refusal;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::pointer::use_gesture;
use crate::widgets::{button, group, link, list, tag, when};
use curve::DrawnCurves;

/// What all parts of the tab draw from.
struct Shown<'a> {
    screen: &'a Screen,
    plotted: &'a Plotted,
    sweep: &'a Rc<Sweep>,
    rivals: &'a Rc<Rivals>,
    kind: CurveKind,
    /// In the sweep: that of the threshold, and that with the lowest cost.
    position: usize,
    cheapest: usize,
    /// The positive class of the small matrix at this threshold.
    target: &'a OneVsRest<'a>,
    delivery: &'a Delivery,
}

impl Shown<'_> {
    /// Moves the threshold, as one undo step.
    fn moves(&self) -> Callback<f64> {
        let send = self.screen.dispatcher();
        Callback::from(move |threshold| {
            send.emit(Action::Threshold(ThresholdAction::MoveTo(threshold)));
            send.emit(Action::Commit);
        })
    }
}

pub(crate) static VIEW: LazyView = lazy_view!(threshold, Threshold).with_all_words();

#[component]
fn Threshold(screen: &Screen) -> Html {
    if !offers_demonstration(screen.state.editor()) {
        return html! { <Curves ..screen.clone() /> };
    }
    let store = screen.store.clone();
    let show = Callback::from(move |_| store.configure(&|settings| settings.sliders.shows_demonstration = true));
    list(vec![
        tag("p", "lead", screen.tr(why_no_curve(&screen.state))),
        tag("div", "buttons", button("", &tr!(screen, show_demonstration), show)),
    ])
}

fn why_no_curve(state: &State) -> Message {
    let matrix = state.matrix();
    match (0..matrix.size()).filter(|&class| matrix.row_total(class) > 0.0).collect::<Vec<_>>()[..] {
        _ if !state.document().has_own_scores() => message!(threshold_needs_scores).into(),
        [only] => message!(scores_of_one_class, name = quoted_class(matrix.name(only))),
        _ => message!(scores_need_two_classes).into(),
    }
}

#[component]
fn Curves(screen: &Screen) -> Html {
    let (node, gestures, delivery, state) =
        (use_node_ref(), [use_gesture(), use_gesture()], use_delivery(), &screen.state);
    let width = use_width(node.clone());
    let rivals = use_memo(Rivals::basis(state.editor()), |_| Rivals::new(state.editor()));
    let plotted = Plotted::new(state.editor(), &rivals);
    // All that takes a pass over the scores is kept while the threshold moves.
    let sweep = use_memo(plotted.as_ref().map(|it| (it.scores.clone(), it.is_low_positive)), |scores| {
        scores.as_ref().map(|(scores, is_low_positive)| Rc::new(Sweep::new(scores, *is_low_positive)))
    });
    let (basis, costs) = (sweep.as_ref().clone().map(ByPtr), state.outcome_costs());
    let cheapest = use_memo((basis.clone(), costs), |(sweep, _)| sweep.as_ref().map_or(0, |it| it.cheapest(costs)));
    let best_f1 = use_memo(basis.clone(), |sweep| sweep.as_ref().map_or(0, |it| it.best_f1()));
    let (is_of_ranks, is_whole) = basis.as_ref().map_or((false, true), |it| (it.is_of_ranks, it.is_whole()));
    let is_roc = is_whole && !state.controls.shows_precision_recall.unwrap_or(is_of_ranks);
    let kind = if is_roc { CurveKind::Roc } else { CurveKind::PrecisionRecall };
    let drawn = use_memo((basis, ByPtr(rivals.clone()), kind, state.localizer()), |(sweep, ..)| {
        sweep.as_ref().map(|sweep| Rc::new(DrawnCurves::new(sweep, &rivals, kind, state)))
    });
    let (Some(plotted), Some(sweep), Some(drawn)) = (&plotted, &*sweep, &*drawn) else {
        return html! { <div ref={node}>{tag("p", "lead", screen.tr(why_no_curve(state)))}</div> };
    };
    let position = sweep.position(state.threshold());
    let (matrix, caveats) = (plotted.matrix(sweep.outcomes(position)), [Caveat::NoTrueNegatives]);
    let caveats = &caveats[..usize::from(!is_whole)];
    let analysis = Analysis { localizer: state.localizer(), caveats, ..Analysis::plain(&matrix) };
    let (target, rivals, delivery) = (&analysis.of(plotted.positive), &rivals, &delivery);
    let shown = Shown { screen, plotted, sweep, rivals, kind, position, cheapest: *cheapest, target, delivery };
    let [on_scores, on_curve] = gestures;
    let can_be_turned = state.document().has_own_scores() && state.document().context.scored.is_some() && !is_of_ranks;
    html! {
        <div class="threshold" ref={node}>
            {heading(&shown)}
            {doubt(state).map(|doubt| tag("p", "warning lead", screen.tr(doubt)))}
            {when(can_be_turned && drawn.auc.is_some_and(|auc| auc < 0.5), || worse_than_chance(&shown))}
            {when(width > 0.0, || score_plot::score_plot(&shown, width, on_scores))}
            {group("div", "threshold-parts", [
                rates::rates(&shown),
                curve::curve(&shown, drawn, on_curve),
                group("div", "beside-curve", [rivals::rivals(&shown), steps::steps(&shown)]),
            ])}
            {controls::controls(&shown, *best_f1)}
            {delivery.outcome(screen)}
            {refusal(screen, |field| matches!(field, Field::Threshold | Field::MissCost | Field::AlarmCost))}
        </div>
    }
}

/// The rule, and what moving the threshold does to the matrix.
fn heading(&Shown { screen, sweep, target, .. }: &Shown) -> Html {
    let state = &screen.state;
    let rule = match (sweep.is_of_ranks, sweep.is_low_positive) {
        (true, _) => message!(threshold_lead_ranks),
        (_, true) => message!(threshold_lead_low),
        _ => message!(threshold_lead),
    };
    let (class, effect) = match state.effect() {
        Effect::Follows => ("chip plain", message!(effect_follows)),
        Effect::Recounts => ("chip fair", message!(effect_recounts)),
        Effect::ReplacesExample => ("chip fair", message!(effect_replaces)),
        Effect::StaysInTab if state.separation().is_some() => ("chip fair", message!(effect_made_up)),
        Effect::StaysInTab => ("chip fair", message!(effect_preview)),
    };
    let shows_matrix = [Part::Cards, Part::Grid].into_iter().any(|part| state.settings.parts.has(part));
    group(
        "div",
        "threshold-rule",
        [tag("p", "", target.tr(rule)), when(shows_matrix, || tag("span", class, screen.tr(effect)))],
    )
}

/// Why these may not be the scores that the user takes them for.
fn doubt(state: &State) -> Option<Message> {
    let document = state.document();
    if !document.has_own_scores() {
        let is_beside_own = document.context.scored.is_none() && !document.is_made_up();
        return (is_beside_own && state.settings.sliders.shows_demonstration)
            .then(|| message!(demonstration_is_made_up).into());
    }
    let missing = document.notes().into_iter().find(|note| note.code == "missing-scores");
    match document.context.source {
        _ if state.separation().is_some() => Some(message!(scores_unusable).into()),
        Source::Rows { chosen, .. } if chosen.group.is_some() => Some(message!(threshold_is_of_all).into()),
        Source::Rows { is_swapped: true, .. } => Some(message!(scores_swapped).into()),
        _ => missing.map(|note| note.said.clone()),
    }
}

fn worse_than_chance(&Shown { screen, plotted, target, .. }: &Shown) -> Html {
    let low = if plotted.is_low_positive { plotted.positive } else { 1 - plotted.positive };
    let turn = when(screen.state.is_editable(), || {
        link(&tr!(screen, turn_scores), screen.sends(Action::Threshold(ThresholdAction::TurnScores)))
    });
    group("p", "warning lead", [tr!(target.analysis.of(low), worse_than_chance).into(), turn])
}
