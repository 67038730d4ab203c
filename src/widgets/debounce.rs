//! What lies below the first screen waits while a cell is being typed in, so that each key shows at once.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::hooks::use_local;
use crate::store::Screen;

/// How long it waits for the next key.
const PAUSE: u32 = 90;

/// A new matrix that is larger is drawn in two tasks, the first screen and then the rest.
const MAX_CLASSES_AT_ONCE: usize = 500;

#[derive(Properties)]
struct DebouncedProps {
    screen: Screen,
    draw: fn(&Screen) -> Html,
    is_in_view: bool,
}

#[derive(Default)]
struct Drawn {
    last: Option<(Screen, Html)>,
    _timer: Option<Timeout>,
}

impl PartialEq for DebouncedProps {
    fn eq(&self, other: &Self) -> bool {
        self.screen == other.screen && self.is_in_view == other.is_in_view
    }
}

/// What is out of view waits until it is scrolled to, or the entry is left.
pub(crate) fn debounced(screen: &Screen, draw: fn(&Screen) -> Html, is_in_view: bool) -> Html {
    html! { <Debounced screen={screen.clone()} {draw} {is_in_view} /> }
}

#[component]
fn Debounced(DebouncedProps { screen, draw, is_in_view }: &DebouncedProps) -> Html {
    let drawn = use_local::<Drawn>();
    let is_new_and_large = |last: &Screen| {
        last.state.changes().document != screen.state.changes().document
            && screen.state.matrix().size() > MAX_CLASSES_AT_ONCE
    };
    let kept = drawn
        .get()
        .last
        .clone()
        .filter(|(last, _)| last != screen && (screen.state.is_typing() || is_new_and_large(last)));
    let timer = (kept.is_some() && (*is_in_view || !screen.state.is_typing()))
        .then(|| Timeout::new(PAUSE, drawn.weak(|drawn| drawn.last = None)));
    let (screen, html) = kept.unwrap_or_else(|| (screen.clone(), draw(screen)));
    drawn.quietly(|drawn| *drawn = Drawn { last: Some((screen, html.clone())), _timer: timer });
    html
}
