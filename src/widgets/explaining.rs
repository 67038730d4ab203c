//! A value in a table, as a button that leads to its explanation.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser;
use crate::metrics::{Line, Statistic};
use crate::model::settings::Part;
use crate::state::Action;
use crate::store::Screen;

/// None where the screen has no explanation, and in a quiz, whose class cannot be changed.
pub(crate) fn explains(screen: &Screen, statistic: Statistic, line: Line) -> Option<Callback<MouseEvent>> {
    let settings = screen.state.settings;
    let store = (settings.parts.has(Part::Explanation) && (!settings.quiz || line == Line::Overall))
        .then(|| screen.store.clone())?;
    Some(Callback::from(move |click: MouseEvent| {
        let parts = browser::origin_of(&click).and_then(|origin| origin.closest(".parts").ok()?);
        store.dispatch(Action::Explain(statistic, line));
        let show = move || {
            let results = parts.and_then(|parts| parts.query_selector(".results > :last-child").ok()?);
            results.inspect(|results| {
                results.query_selector("h2").ok().flatten().inspect(browser::focus_in_place);
                browser::bring_into_view(results);
            });
        };
        // Once it has been drawn.
        Timeout::new(0, show).forget();
    }))
}
