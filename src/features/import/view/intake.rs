//! How text gets in and out: pastes, copies, drops and files. The undo shortcuts are here too, as they have the
//! same reach: the whole page for the app, and only itself for an element.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, DragEvent, Element, Event, File, InputEvent, KeyboardEvent};

use super::reading::READER;
use crate::browser;
use crate::editor::Field;
use crate::i18n::choice::Choice;
use crate::model::facts::Quantity;
use crate::parse::{Choices, LONG_TEXT};
use crate::state::{Action, GridAction, Page, Place, Route};
use crate::store::{Overlay, Store};
use crate::util::lazy::Module;

/// What was pasted or dropped. The browser empties its own copy once the event is over.
#[derive(Clone)]
struct Copied {
    file: Option<File>,
    text: String,
    html: Option<String>,
}

/// `bounds` is the element to keep to, if the page is someone else's.
pub(crate) fn listen(store: &Store, bounds: Option<Element>) -> Vec<EventListener> {
    type Handler = (&'static str, fn(&Store, &Event));
    let handlers: [Handler; 7] = [
        ("paste", paste),
        ("copy", copy),
        ("cut", copy),
        ("beforeinput", before_input),
        ("dragover", drag_over),
        ("drop", drop),
        ("keydown", shortcut),
    ];
    let listener = |(name, handle): Handler| {
        // An element keeps its keys from the document.
        let target =
            bounds.clone().filter(|_| name == "keydown").map_or_else(|| browser::document().into(), Into::into);
        let (store, bounds) = (store.clone(), bounds.clone());
        let filter = move |event: &Event| {
            let is_ours = bounds.as_ref().is_none_or(|root| {
                event.composed_path().includes(root, 0) || (name == "paste" && browser::matches(root, ":focus-within"))
            });
            let is_sharing = matches!(store.ui().overlay, Overlay::Share) && Module::named("share").is_loaded();
            if is_ours && !event.default_prevented() && !is_sharing {
                handle(&store, event);
            }
        };
        browser::listen(&target, name, Box::new(filter))
    };
    handlers.into_iter().map(listener).collect()
}

fn is_in(event: &Event, selector: &str) -> bool {
    browser::origin_of(event).is_some_and(|origin| browser::matches(&origin, selector))
}

fn place_of(event: &Event) -> Place {
    let fact = || Some(Field::Fact(*Quantity::ALL.get(browser::data_near(event, "data-fact")?)?));
    match browser::data_near(event, "data-area").map(Field::Area).or_else(fact) {
        Some(field) => Place::Number(field),
        None if is_in(event, ".editor") => Place::Grid,
        // A paste of several costs is always a whole table, whichever box gets it.
        None if is_in(event, ".cost-table *") => Place::Number(Field::Cost { actual: 0, predicted: 0 }),
        None if is_in(event, ".entry") => Place::Number(Field::Threshold),
        None if is_in(event, "textarea, input[type=text], input[type=number]") => Place::Field,
        None => Place::Page,
    }
}

fn paste(store: &Store, event: &Event) {
    let Some(data) = browser::clipboard_of(event) else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    let html = html_in(&text, &data);
    let table_in_box = || (READER.get()?.table_in_copy)(&text, html.as_ref()?);
    if let Some(table) = is_in(event, ".paste-box").then(table_in_box).flatten() {
        event.prevent_default();
        return browser::insert_text(&table);
    }
    // A spreadsheet puts a picture of the cells beside their text, and a browser a picture's address.
    let file = first_file(&data).filter(|_| text.trim().is_empty() || is_address(&text));
    let (state, place, copied) = (store.state(), place_of(event), Copied { file, text, html });
    match state.route(place, &copied.text) {
        Some(Route::Browser) => return,
        Some(route) => follow(store, route, copied),
        None => store.when_loaded(&READER, move |store, _| match state.route(place, &copied.text) {
            Some(Route::Browser | Route::Action(Action::Grid(_))) if store.state().selection != state.selection => {
                store.dispatch(Action::Alert(Some(message!(unchanged, cause = message!(cursor_moved)))));
            }
            route => route.map_or((), |route| follow(store, route, copied.clone())),
        }),
    }
    event.prevent_default();
}

fn follow(store: &Store, route: Route, copied: Copied) {
    match route {
        Route::Browser => browser::insert_text(&copied.text),
        Route::Action(action) => store.dispatch(action),
        Route::Reader if takes_text(store) => take(store, copied),
        Route::Reader => {}
        Route::Costs => store.when_loaded(&READER, move |store, reader| {
            (reader.read_as)(
                store,
                Rc::new(copied.text.replace("\r\n", "\n")),
                Choices { is_for_costs: true, ..Choices::default() },
            );
        }),
    }
}

/// A matrix that is brought to the lesson or to practice leads back to Calculate.
fn takes_text(store: &Store) -> bool {
    if store.ui().failure.is_some() {
        return false;
    }
    if store.state().page().in_header() != Page::Calculate && store.state().takes_text_after_lesson() {
        store.dispatch(Action::TurnTo(Page::Calculate));
    }
    store.state().takes_text()
}

/// An open editor copies its own text.
fn copy(store: &Store, event: &Event) {
    let state = store.state();
    if let Some(data) =
        browser::clipboard_of(event).filter(|_| place_of(event) == Place::Grid && state.entry_in_grid().is_none())
    {
        event.prevent_default();
        data.set_data("text/plain", &state.selection.copied(state.editor())).ok();
        if event.type_() == "cut" {
            store.dispatch(Action::Grid(GridAction::Delete));
        }
    }
}

/// A browser has one undo list for all boxes, and would take back what was typed into these from any other.
fn before_input(_: &Store, event: &Event) {
    if is_in(event, ".editor, .entry") && event.unchecked_ref::<InputEvent>().input_type().starts_with("history") {
        event.prevent_default();
    }
}

fn is_address(text: &str) -> bool {
    ["http", "file:", "blob:", "data:"].iter().any(|start| text.starts_with(start)) && !text.trim().contains('\n')
}

fn drag_over(store: &Store, event: &Event) {
    if store.state().takes_text_after_lesson() {
        event.prevent_default();
    }
}

fn drop(store: &Store, event: &Event) {
    let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() else {
        return;
    };
    let file = first_file(&data);
    if (file.is_some() || !matches!(place_of(event), Place::Field | Place::Number(_))) && takes_text(store) {
        let text = data.get_data("text/plain").unwrap_or_default();
        take(store, Copied { file, html: html_in(&text, &data), text });
        event.prevent_default();
    }
}

fn take(store: &Store, copied: Copied) {
    let copied = Cell::new(Some(copied));
    store.when_loaded(&READER, move |store, reader| match copied.take() {
        Some(Copied { file: Some(file), .. }) => (reader.take_file)(store, &file),
        Some(Copied { text, html, .. }) => {
            (reader.take_text)(store, html.and_then(|html| (reader.table_in_copy)(&text, &html)).unwrap_or(text));
        }
        None => {}
    });
}

fn html_in(plain: &str, data: &DataTransfer) -> Option<String> {
    (plain.len() <= LONG_TEXT).then(|| data.get_data("text/html").ok())?
}

fn first_file(data: &DataTransfer) -> Option<File> {
    data.files()?.get(0)
}

fn shortcut(store: &Store, event: &Event) {
    let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
    if is_escape && matches!(store.ui().overlay, Overlay::Settings) {
        browser::focus_within(browser::origin_of(event).and_then(|origin| origin.closest(".top").ok()?), ".gear");
        return store.open(&Overlay::None);
    }
    let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| (key.ctrl_key() || key.meta_key()) && !key.alt_key())
    else {
        return;
    };
    let action = match (key.key().as_str(), key.shift_key()) {
        ("z" | "Z", false) => Action::Undo,
        ("z" | "Z", true) | ("y" | "Y", false) => Action::Redo,
        _ => return,
    };
    let is_hidden =
        !matches!(store.ui().overlay, Overlay::None | Overlay::Settings) || store.state().page().hides_calculator();
    if !is_hidden && place_of(event) != Place::Field {
        event.prevent_default();
        store.dispatch(action);
    }
}
