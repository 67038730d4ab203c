//! The frame of every explanation: a heading, a question, a picture, the working and a remark.

use yew::prelude::*;

use super::formula::working;
use super::{basis, button, group, link, tag, when};
use crate::i18n::choice::Choice;
use crate::metrics::working::Step;
use crate::metrics::{Scope, Statistic};
use crate::questions::Kind;
use crate::state::{Action, Page};
use crate::store::{Overlay, Screen};

pub(crate) struct Explanation {
    pub(crate) question: String,
    pub(crate) picture: Html,
    pub(crate) steps: Vec<Step>,
    pub(crate) remark: Html,
}

/// Why the value is missing, or else how to read it.
pub(crate) fn advice(scope: &Scope, statistic: Statistic) -> String {
    let (target, entry) = (&scope.positive, scope.entry(statistic));
    match entry.value {
        Ok(_) if target.analysis.weighting().is_some() => tr!(target, areas_in_formula),
        Ok(_) if scope.averaging(statistic).is_some() => String::new(),
        Ok(_) => statistic.definition().advice.map(|advice| target.tr(advice)).unwrap_or_default(),
        Err(reason) if entry.is_unknown => tr!(target, reason, reason),
        Err(reason) => tr!(target, no_value, reason),
    }
}

/// Leads to questions of this kind, where the page has practice.
fn practise_this(screen: &Screen, scope: &Scope, statistic: Statistic) -> Html {
    let is_offered = screen.state.has_pages() && screen.state.lesson.is_none() && !screen.state.settings.present;
    let kind =
        statistic.metric().filter(|_| is_offered).and_then(|metric| Kind::about(metric, scope.averaging(statistic)));
    let (Some(kind), store) = (kind, screen.store.clone()) else { return Html::default() };
    let practise = move |_| {
        store.configure(&|settings| settings.topics = 1 << kind.index());
        store.dispatch(Action::TurnTo(Page::Practise));
    };
    link(&tr!(screen, practise_this), practise.into())
}

pub(crate) fn panel(
    screen: &Screen,
    scope: &Scope,
    Explanation { question, picture, steps, remark }: Explanation,
) -> Html {
    let (statistic, analysis) = (screen.state.explained(), scope.positive.analysis);
    let heading = match statistic.metric() {
        Some(metric) if scope.averaging(statistic).is_none() => screen.tr(metric.card().heading),
        _ => scope.full_name(statistic),
    };
    let can_copy = !steps.is_empty() && screen.state.lesson.is_none();
    let head = [
        html! { <h2 tabindex="-1">{heading}{basis(analysis)}</h2> },
        when(can_copy, || button("link", &tr!(screen, copy_working), screen.opens(Overlay::Working))),
    ];
    let class = format!("panel explanation {}", statistic.metric().map_or("uncoloured", Choice::key));
    html! {
        <div {class}>
            {group("div", "head", head)}
            {tag("p", "question", question)}
            {picture}
            {working(screen.localizer(), steps)}
            {group("div", "hint advice", [remark, practise_this(screen, scope, statistic)])}
        </div>
    }
}
