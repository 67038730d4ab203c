//! Keeps the page's address and the app's state in step.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::History;

use super::reload;
use crate::Matrix;
use crate::browser::{self, Watch};
use crate::i18n::Language;
use crate::keys::Snapshot;
use crate::link::{self, display};
use crate::model::settings::Settings;
use crate::state::{Action, Controls, Page, State};
use crate::store::{Overlay, Store};

/// Browsers stop a page that rewrites its address more than about three times a second.
const PAUSE: u32 = 350;
/// Rewriting the address blocks the page for a moment, so the change is drawn first.
const NEXT_FRAME: u32 = 25;
/// A larger matrix takes long enough to write that it waits for the pause.
const MAX_CLASSES_AT_ONCE: usize = 30;

/// The key under which a tab remembers Present, the language and the theme.
const DISPLAY: &str = "display";

struct Address {
    store: Store,
    /// The link inside a saved file, and its matrix once that is needed.
    saved: String,
    saved_matrix: OnceCell<Rc<Matrix>>,
    /// Set while the address is the one that speaks, so that a damaged link stays to be mended.
    is_following: Cell<bool>,
    /// Set while the address lags behind the state.
    timer: Cell<Option<Timeout>>,
    /// The hash as it was last written or followed. Another one is the user's, and its event is on its way.
    known: RefCell<String>,
    written_at: Cell<f64>,
    /// Marks the entries of the browser's history that are screens of the present document.
    visit: Cell<f64>,
}

/// A store that follows the address for as long as the page lives. `saved` stands in for an empty one.
pub(crate) fn store(saved: &str) -> Store {
    let late = browser::recall(&hash());
    let mut state = opened(&late.clone().unwrap_or_else(hash), saved);
    state.controls.is_tab_wanted &= !browser::is_revisit();
    let store = Store::new(state);
    let address = Rc::new(Address {
        store: store.clone(),
        saved: saved.into(),
        saved_matrix: OnceCell::new(),
        is_following: Cell::default(),
        timer: Cell::default(),
        known: hash().into(),
        written_at: Cell::default(),
        visit: Cell::new(marked_visit().unwrap_or_else(js_sys::Math::random)),
    });
    late.inspect(|link| address.put(link, false));
    let first = hash();
    reload::resume(&store, &first);

    let own = address.clone();
    store.observe(Some(Rc::new(move |before, after| own.follow_state(before, after))));
    let own = address.clone();
    EventListener::new(&browser::window(), "hashchange", move |_| own.follow_address()).forget();
    // A browser has chosen what to reload before it tells the page, so a late link goes by way of its storage.
    let own = address.clone();
    let catch_up = Watch::leaving(Box::new(move |has_left| {
        browser::remember(&hash(), &own.late_link().filter(|_| has_left > 0.0).unwrap_or_default());
    }));
    // A frame may come back with the link that its host gave it.
    let places = move || vec![first.clone(), address.late_link().map_or_else(hash, |link| format!("#{link}"))];
    std::mem::forget((catch_up, reload::keep_progress(&store, Box::new(places))));
    store
}

/// A frame is in the language of the page around it, and homework in its teacher's. Only `lang` can tell those.
fn opened(link: &str, saved: &str) -> State {
    let mut state = link::open_over(link, saved);
    if let Some(chosen) = browser::remembered(DISPLAY).filter(|_| !browser::is_framed()) {
        state = state.with_settings(display::carried(&chosen, link, &state));
    }
    if !browser::is_framed() && state.page() != Page::Homework {
        let usual_language = Language::first_of(&browser::languages().split(',').collect::<Vec<_>>());
        state = state.with_settings(Settings { usual_language, ..state.settings });
    }
    state
}

fn hash() -> String {
    browser::window().location().hash().unwrap_or_default()
}

fn marked_visit() -> Option<f64> {
    browser::window().history().ok()?.state().ok()?.as_f64()
}

impl Address {
    fn put(&self, link: &str, is_new_entry: bool) {
        let Ok(history) = browser::window().history() else { return };
        let put = if is_new_entry { History::push_state_with_url } else { History::replace_state_with_url };
        // A frame made from `srcdoc` has no address to keep, and refuses.
        put(&history, &self.visit.get().into(), "", Some(&format!("#{link}"))).ok();
        self.known.replace(hash());
    }

    fn follow_state(self: &Rc<Self>, before: &State, after: &State) {
        if !self.is_following.get()
            && !browser::is_framed()
            && display::write(&before.settings) != display::write(&after.settings)
        {
            browser::remember(DISPLAY, &display::write(&after.settings));
        }
        if before.page() != after.page() && !self.is_following.get() && !browser::is_framed() {
            self.timer.set(None);
            self.put(&self.link(before).0, false);
            self.put(&self.link(after).0, true);
            return self.write();
        }
        let (old, new) = (before.own(), after.own());
        let is_same = old.document().identity() == new.document().identity()
            && old.settings == new.settings
            && before.homework.assignment == after.homework.assignment;
        if is_same || self.is_following.get() {
            return;
        }
        let now = js_sys::Date::now();
        let is_single = !new.is_typing()
            && new.matrix().size() <= MAX_CLASSES_AT_ONCE
            && now - self.written_at.replace(now) > f64::from(PAUSE);
        let own = self.clone();
        self.timer.set(Some(Timeout::new(if is_single { NEXT_FRAME } else { PAUSE }, move || own.write())));
    }

    fn follow_address(self: &Rc<Self>) {
        self.known.replace(hash());
        self.timer.set(None);
        if link::is_compressed(&hash()) && !link::LONG_LINKS.module.is_loaded() {
            let own = self.clone();
            return self.store.when_loaded(&link::LONG_LINKS, move |_, _| own.follow_address());
        }
        let (mut opened, before) = (opened(&hash(), &self.saved), self.store.state());
        if !browser::is_framed() && before.page() != Page::Homework {
            opened = opened.with_settings(display::carried(&display::write(&before.settings), &hash(), &opened));
        }
        self.is_following.set(true);
        // Back and Forward turn between screens. The matrix in such an entry may be older than the one on screen.
        if marked_visit() == Some(self.visit.get()) {
            self.store.open(&Overlay::None);
            self.store.dispatch(Action::TurnTo(opened.page()));
            self.is_following.set(false);
            return self.write();
        }
        self.visit.set(marked_visit().unwrap_or_else(js_sys::Math::random));
        let controls = &opened.controls;
        if !controls.is_tab_wanted && !browser::is_framed() {
            browser::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        // With the link's own settings, so that one without a seed leaves a round of practice as it is.
        self.store.dispatch(Action::Open(Snapshot { settings: opened.own().settings, ..opened.snapshot() }));
        self.store.dispatch(Action::Adjust(Controls {
            is_tab_wanted: controls.is_tab_wanted,
            ..self.store.state().controls.clone()
        }));
        self.store.dispatch(Action::Alert(opened.alert.clone()));
        self.is_following.set(false);
        self.store.change_ui(&|ui| (ui.is_too_large_for_address, ui.refused) = (false, None));
    }

    /// Also says whether the matrix had to be left out.
    fn link(&self, state: &State) -> (String, bool) {
        let snapshot = state.snapshot();
        let is_saved = || {
            *self.saved_matrix.get_or_init(|| link::open(&self.saved).document().matrix.clone())
                == snapshot.document.matrix
        };
        match link::write_readable(&snapshot).and_then(link::for_address) {
            Some(link) => (link, false),
            None if is_saved() => (link::write_for_saved_file(&snapshot), false),
            None => (link::without_matrix(&snapshot), true),
        }
    }

    /// The link, if the address lags behind it.
    fn late_link(&self) -> Option<String> {
        let timer = self.timer.take();
        let link = timer.is_some().then(|| self.link(&self.store.state()).0);
        self.timer.set(timer);
        link
    }

    fn write(self: &Rc<Self>) {
        self.write_now(true);
    }

    /// A long link stands uncompressed, or is left out, until the code that compresses it has come.
    fn write_now(self: &Rc<Self>, may_fetch: bool) {
        self.timer.set(None);
        if *self.known.borrow() != hash() {
            return;
        }
        let (link, is_too_large) = self.link(&self.store.state());
        self.put(&link, false);
        if may_fetch && (is_too_large || link::is_long(&link)) && !link::LONG_LINKS.module.is_loaded() {
            let own = self.clone();
            return browser::load_module(link::LONG_LINKS.module, Box::new(move |_| own.write_now(false)));
        }
        if self.store.ui().is_too_large_for_address != is_too_large {
            self.store.change_ui(&|ui| ui.is_too_large_for_address = is_too_large);
        }
    }
}
