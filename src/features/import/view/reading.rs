//! Takes a text, a file or a picture to the reader, and its outcome to the store. A long text is read in slices.

use std::borrow::Cow;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::File;

use crate::document::{Document, Edit};
use crate::features::import::state::Panel;
use crate::model::error::ErrorKind;
use crate::model::settings::Part;
use crate::parse::{self, Choices, LONG_TEXT, ParseOutcome, ReadTask, Sheet};
use crate::state::{Action, Import};
use crate::store::{Busy, Overlay, Store, TransientUi};
use crate::util::lazy::Lazy;
use crate::{Error, browser};

/// Merely finding where a list of this length ends may take half a second, so progress shows from the start.
const HUGE_TEXT: usize = 5_000_000;
/// In milliseconds. A browser waits four between two slices.
const SLICE: f64 = 60.0;
/// Progress and Cancel come a little before half a second has passed, so that they are painted by then.
const PATIENCE: f64 = 350.0;

/// The ways into the reader from the first download.
pub(crate) struct Reader {
    pub(super) take_text: fn(&Store, String),
    pub(super) take_file: fn(&Store, &File),
    pub(super) table_in_copy: fn(&str, &str) -> Option<String>,
    pub(crate) read_as: fn(&Store, Rc<String>, Choices),
}

pub(crate) static READER: Lazy<Reader> =
    lazy!(reader, Reader, Reader { take_text, take_file, table_in_copy: parse::table_in_copy, read_as });

pub(super) fn take_text(store: &Store, text: String) {
    let mended = if let Cow::Owned(mended) = parse::with_line_feeds(&text) { Some(mended) } else { None };
    read_as(store, Rc::new(mended.unwrap_or(text)), Choices::default());
}

pub(super) fn take_file(store: &Store, file: &File) {
    if let Err(error) = parse::check_text_size(file.size() as usize) {
        return refuse(store, &error);
    }
    if let Some(part) = parse::part_for(&file.name()) {
        return take_workbook(store, file, part);
    }
    let is_picture = file.type_().starts_with("image/") && store.state().settings.parts.has(Part::Grid);
    let (ticket, store, opened) = (begin(store), store.clone(), file.clone());
    let done = Box::new(move |content: Option<String>| match content {
        _ if store.ui().ticket != ticket => {}
        None => refuse(&store, &Error::new(ErrorKind::UnreadableFile, message!(unreadable_file))),
        Some(address) if is_picture => {
            let actions = vec![Action::Apply(Edit::Load(Document::from_picture(address.into(), 2)))];
            apply(&store, Import { actions, ..Import::default() });
        }
        Some(text) if parse::needs_encoding(&text) => {
            settle(&store, &|ui| ui.overlay = Overlay::Encoding(opened.clone()));
        }
        Some(text) => take_text(&store, text),
    });
    if is_picture { browser::picture_address(file, done) } else { browser::read_file(file, "utf-8", done) }
}

fn take_workbook(store: &Store, file: &File, part: &'static str) {
    let (ticket, store) = (begin(store), store.clone());
    let done = move |answer: Option<String>| match parse::sheets(&answer.unwrap_or_default(), part) {
        _ if store.ui().ticket != ticket => {}
        Ok((sheets, best)) => {
            let sheets: Rc<[Sheet]> = sheets.into();
            store.change_ui(&|ui| ui.sheets = (sheets.len() > 1).then(|| sheets.clone()));
            read_as(&store, sheets[best].text.clone(), Choices::default());
        }
        Err(error) => refuse(&store, &error),
    };
    browser::read_with_part(part, file, Box::new(done));
}

pub(super) fn read_as(store: &Store, text: Rc<String>, choices: Choices) {
    if text.len() <= LONG_TEXT {
        return finish(store, parse::read_as(&text, choices), text);
    }
    let is_huge = text.len() > HUGE_TEXT;
    let slices =
        Slices { task: ReadTask::new(text.clone(), choices), text, ticket: begin(store), start: js_sys::Date::now() };
    store.change_ui(&|ui| ui.busy = Some(Busy { progress: is_huge.then_some(0.0) }));
    slices.go_on(store.clone());
}

/// Reads a text again with what the user has said of it.
pub(super) fn answer(store: &Store, text: Rc<String>, choices: Choices) {
    match &store.ui().answer_host {
        Some(answer) => answer(store, choices),
        None => read_as(store, text, choices),
    }
}

pub(crate) fn cancel(store: &Store) {
    settle(store, &|_| {});
}

struct Slices {
    task: ReadTask,
    text: Rc<String>,
    ticket: u32,
    start: f64,
}

impl Slices {
    fn go_on(mut self, store: Store) {
        let work = move || {
            if store.ui().ticket != self.ticket {
                return;
            }
            let pause = js_sys::Date::now() + SLICE;
            while js_sys::Date::now() < pause {
                if let Some(outcome) = self.task.advance() {
                    return finish(&store, outcome, self.text);
                }
            }
            if js_sys::Date::now() - self.start > PATIENCE || self.text.len() > HUGE_TEXT {
                let progress = Some(self.task.progress());
                store.change_ui(&|ui| ui.busy = Some(Busy { progress }));
            }
            self.go_on(store);
        };
        Timeout::new(0, work).forget();
    }
}

/// Ends any reading that is under way, and gives the ticket of a new one.
fn begin(store: &Store) -> u32 {
    store.change_ui(&|ui| (ui.busy, ui.ticket) = (Some(Busy::default()), ui.ticket + 1));
    store.ui().ticket
}

fn settle(store: &Store, change: &dyn Fn(&mut TransientUi)) {
    store.change_ui(&|ui| {
        (ui.busy, ui.ticket) = (None, ui.ticket + 1);
        change(ui);
    });
}

fn finish(store: &Store, outcome: ParseOutcome, text: Rc<String>) {
    let (state, ui) = (store.state(), store.ui());
    // The lesson may have been opened while a long text was read.
    if !state.takes_text() {
        return cancel(store);
    }
    let is_mended = ui.panel.is_some() && matches!(ui.overlay, Overlay::Paste);
    // How it was read stays open while its own choices are tried.
    let stays_open =
        ui.panel.filter(|&panel| panel == Panel::HowItWasRead && outcome.trace.choices != Choices::default());
    let import = state.import(text, outcome, is_mended);
    apply(store, Import { panel: import.panel.or(stays_open), ..import });
}

fn refuse(store: &Store, error: &Error) {
    apply(store, Import::refusal(error.located()));
}

fn apply(store: &Store, Import { actions, held, panel }: Import) {
    // The paste box stays open over a refusal that no panel explains.
    let is_refused = matches!(actions[..], [Action::Alert(_)]) && panel.is_none();
    actions.into_iter().for_each(|action| store.dispatch(action));
    settle(store, &|ui| {
        (ui.refused, ui.panel) = (held.clone(), panel);
        if !is_refused || !matches!(ui.overlay, Overlay::Paste) {
            ui.overlay = Overlay::None;
        }
    });
}
