//! Keeps the page's address and the app's state in step.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::Store;
use crate::browser;
use crate::share::link;
use crate::state::{Action, State};

/// Browsers stop a page that rewrites its address more than about three times a second.
const PAUSE: u32 = 350;
/// Rewriting the address blocks the page for a moment, so the change is drawn first.
const NEXT_FRAME: u32 = 25;
/// A larger matrix takes long enough to write that it waits for the pause.
const MOST_CLASSES_AT_ONCE: usize = 30;

/// A store that follows the address for as long as the page lives. `start` stands in for an empty one.
pub(crate) fn store(start: &str) -> Store {
    let start = start.to_owned();
    let opened = move || {
        link::open(
            &browser::window().location().hash().ok().filter(|hash| hash.len() > 1).unwrap_or_else(|| start.clone()),
        )
    };
    let store = Store::new(opened());

    // Set while the address is the one that speaks, so that a damaged link stays to be mended.
    let is_following = Rc::new(Cell::new(false));
    let timer = Rc::new(Cell::new(None));
    let written_at = Cell::new(0.0);
    store.observe(Some(Rc::new({
        let (store, is_following, timer) = (store.clone(), is_following.clone(), timer.clone());
        move |before: &Rc<State>, after: &Rc<State>| {
            let (before, after) = (before.own(), after.own());
            let is_same = Rc::ptr_eq(&before.document.matrix, &after.document.matrix)
                && before.settings == after.settings
                && before.document.context == after.document.context;
            if is_same || is_following.get() {
                return;
            }
            let now = js_sys::Date::now();
            let is_single = !after.is_typing()
                && after.matrix().size() <= MOST_CLASSES_AT_ONCE
                && now - written_at.replace(now) > f64::from(PAUSE);
            let store = store.clone();
            timer.set(Some(Timeout::new(if is_single { NEXT_FRAME } else { PAUSE }, move || write(&store))));
        }
    })));

    let follower = store.clone();
    EventListener::new(&browser::window(), "hashchange", move |_| {
        let State { document, settings, alert, .. } = opened();
        timer.set(None);
        is_following.set(true);
        follower.dispatch(Action::Open(document, settings));
        follower.dispatch(Action::Alert(alert));
        is_following.set(false);
        follower.change_chrome(&|chrome| (chrome.is_too_large_for_address, chrome.refused) = (false, None));
    })
    .forget();
    store
}

fn write(store: &Store) {
    let state = store.state();
    let written = link::write(&state.own().document, &state.own().settings);
    let is_too_large = written.is_none();
    let hash = written.unwrap_or_else(|| link::without_matrix(&state.own().settings));
    if let Ok(history) = browser::window().history() {
        // A frame made from `srcdoc` has no address to keep, and refuses.
        history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{hash}"))).ok();
    }
    if store.chrome().is_too_large_for_address != is_too_large {
        store.change_chrome(&|chrome| chrome.is_too_large_for_address = is_too_large);
    }
}
