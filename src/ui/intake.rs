//! How text gets in: pastes, drops and files. The undo shortcuts are here too, as they have the
//! same reach: the whole page for the app, and only itself for an element.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerPhase};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, File, KeyboardEvent};

use super::store::{Overlay, Store};
use crate::read::{self, ColumnChoice, Found};
use crate::state::{Action, Document, Edit};
use crate::{Error, browser};

/// A text this long takes a noticeable time to read, and is too long to edit in a box.
pub(super) const LONG_TEXT: usize = 200_000;

/// `bounds` is the element to keep to, if the page is someone else's.
pub(super) fn listen(store: &Store, bounds: Option<Element>) -> Vec<EventListener> {
    type Handler = (&'static str, fn(&Store, &Event));
    let handlers: [Handler; 4] = [("paste", paste), ("dragover", drag_over), ("drop", drop), ("keydown", shortcut)];
    let listener = |(name, handle): Handler| {
        let (store, bounds) = (store.clone(), bounds.clone());
        let filter = move |event: &Event| {
            let is_ours = bounds.as_ref().is_none_or(|root| {
                event.composed_path().includes(root, 0) || (name == "paste" && browser::matches(root, ":focus-within"))
            });
            if is_ours && !event.default_prevented() && !matches!(store.chrome().overlay, Overlay::Share) {
                handle(&store, event);
            }
        };
        browser::listen(name, EventListenerPhase::Bubble, Box::new(filter))
    };
    handlers.into_iter().map(listener).collect()
}

fn is_in_text_field(event: &Event) -> bool {
    browser::origin_of(event).is_some_and(|origin| browser::matches(&origin, "textarea, input[type=text]:not(.editor)"))
}

fn takes_text(store: &Store) -> bool {
    store.state().is_editable() && store.state().lesson.is_none()
}

fn paste(store: &Store, event: &Event) {
    let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data().filter(|_| takes_text(store)) else {
        return;
    };
    let text = browser::pasted_text(event).unwrap_or_default();
    if !is_in_text_field(event) || text.is_empty() || text.len() > LONG_TEXT {
        event.prevent_default();
        // A spreadsheet puts a picture of the cells on the clipboard, beside their text.
        match first_file(&data).filter(|_| text.is_empty()) {
            Some(file) => take_file(store, &file),
            None => take_text(store, text.into(), None),
        }
    }
}

fn drag_over(store: &Store, event: &Event) {
    if takes_text(store) {
        event.prevent_default();
    }
}

fn drop(store: &Store, event: &Event) {
    let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer().filter(|_| takes_text(store)) else { return };
    match first_file(&data) {
        Some(file) => take_file(store, &file),
        None if is_in_text_field(event) => return,
        None => take_text(store, data.get_data("text/plain").unwrap_or_default().into(), None),
    }
    event.prevent_default();
}

fn first_file(data: &DataTransfer) -> Option<File> {
    data.files()?.get(0)
}

fn shortcut(store: &Store, event: &Event) {
    let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| (key.ctrl_key() || key.meta_key()) && !key.alt_key())
    else {
        return;
    };
    let action = match (key.key().as_str(), key.shift_key()) {
        ("z" | "Z", false) => Action::Undo,
        ("z" | "Z", true) | ("y" | "Y", false) => Action::Redo,
        _ => return,
    };
    if !is_in_text_field(event) {
        event.prevent_default();
        store.dispatch(action);
    }
}

pub(super) fn take_file(store: &Store, file: &File) {
    if let Err(error) = read::check_text_size(file.size() as usize) {
        return refuse(store, &error, None);
    }
    store.change_chrome(&|chrome| chrome.is_busy = true);
    let store = store.clone();
    browser::read_file(
        file,
        Box::new(move |text| match text {
            Some(text) => take_text(&store, text.into(), None),
            None => refuse(&store, &Error::new("unreadable-file", "The browser could not open this file."), None),
        }),
    );
}

pub(super) fn take_text(store: &Store, text: Rc<str>, choice: Option<ColumnChoice>) {
    if text.len() <= LONG_TEXT || text.len() > read::LARGEST_TEXT {
        return read_now(store, &text, choice);
    }
    // Reading blocks the page, so the page first gets a frame in which to say so.
    store.change_chrome(&|chrome| chrome.is_busy = true);
    let store = store.clone();
    Timeout::new(40, move || read_now(&store, &text, choice)).forget();
}

fn read_now(store: &Store, text: &Rc<str>, choice: Option<ColumnChoice>) {
    let overlay = match read::read_or_ask(text, choice) {
        Ok(Found::Matrix(reading)) => {
            store.dispatch(Action::Apply(Edit::Load(Document::of_reading(reading))));
            Overlay::None
        }
        Ok(Found::Columns(columns)) => {
            store.dispatch(Action::Alert(None));
            Overlay::Columns(text.clone(), columns.into())
        }
        Err(error) => return refuse(store, &error, Some(text).filter(|text| (1..=LONG_TEXT).contains(&text.len()))),
    };
    store.change_chrome(&|chrome| (chrome.overlay, chrome.is_busy, chrome.refused) = (overlay.clone(), false, None));
}

fn refuse(store: &Store, error: &Error, text: Option<&Rc<str>>) {
    store.dispatch(Action::Alert(Some(format!("{error} Your matrix is unchanged."))));
    store.change_chrome(&|chrome| (chrome.is_busy, chrome.refused) = (false, text.cloned()));
}
