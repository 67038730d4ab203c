//! Takes a text to the reader, and its outcome to the store. A long text is read in slices.

use std::borrow::Cow;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::File;

use super::files::take_file;
use crate::features::import::state::Panel;
use crate::model::error::ErrorKind;
use crate::parse::{self, Choices, LONG_TEXT, ParseOutcome, ReadTask};
use crate::state::{Action, Import};
use crate::store::{Busy, Overlay, Store, TransientUi};
use crate::util::lazy::Lazy;
use crate::{Error, browser};

/// Merely finding where a list of this length ends may take half a second, so progress shows from the start.
const HUGE_TEXT: usize = 5_000_000;
/// In milliseconds. A browser waits four between two slices.
const SLICE: f64 = 40.0;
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

pub(super) fn read_as(store: &Store, text: Rc<String>, choices: Choices) {
    if text.len() <= LONG_TEXT {
        return finish(store, parse::read_as(&text, choices), text);
    }
    run(store, ReadTask::new(text.clone(), choices), text);
}

/// `text` is the one that is read, or the longest that may be.
pub(super) fn run(store: &Store, task: ReadTask, text: Rc<String>) {
    let (is_huge, shown) = (text.len() > HUGE_TEXT, store.ui().busy.and_then(|busy| busy.progress));
    let slices = Slices { task, text, ticket: begin(store), start: js_sys::Date::now(), before: shown.unwrap_or(0.0) };
    store.change_ui(&|ui| ui.busy = Some(Busy { progress: shown.or(is_huge.then_some(0.0)) }));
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
    /// The progress that the decoding of a file has shown already.
    before: f64,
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
                    // Drawing a large matrix takes long enough for a task of its own.
                    let show = move || {
                        if store.ui().ticket == self.ticket {
                            finish(&store, outcome, self.text);
                        }
                    };
                    Timeout::new(0, show).forget();
                    return;
                }
            }
            if js_sys::Date::now() - self.start > PATIENCE || self.text.len() > HUGE_TEXT {
                let progress = Some(self.before + (1.0 - self.before) * self.task.progress());
                store.change_ui(&|ui| ui.busy = Some(Busy { progress }));
            }
            self.go_on(store);
        };
        Timeout::new(0, work).forget();
    }
}

/// Ends any reading that is under way, and gives the ticket of a new one.
pub(super) fn begin(store: &Store) -> u32 {
    store.change_ui(&|ui| (ui.busy, ui.ticket) = (Some(Busy::default()), ui.ticket + 1));
    store.ui().ticket
}

pub(super) fn settle(store: &Store, change: &dyn Fn(&mut TransientUi)) {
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
    let has_only_picture = outcome.result.as_ref().is_err_and(|error| error.kind == ErrorKind::OnlyPicture);
    if let Some(png) = has_only_picture.then(|| parse::notebook_picture(&text)).flatten() {
        return super::picture::open(store, &browser::picture_file(&png));
    }
    let is_mended = ui.panel.is_some() && matches!(ui.overlay, Overlay::Paste);
    // How it was read stays open while its own choices are tried.
    let stays_open =
        ui.panel.filter(|&panel| panel == Panel::HowItWasRead && !outcome.trace.choices.is_first_reading());
    let import = state.import(text, outcome, is_mended);
    apply(store, Import { panel: import.panel.or(stays_open), ..import });
}

pub(super) fn refuse(store: &Store, error: &Error) {
    apply(store, Import::refusal(error.located()));
}

pub(super) fn apply(store: &Store, Import { actions, held, panel }: Import) {
    // The paste box stays open over a refusal that no panel explains.
    let is_alert = matches!(actions[..], [Action::Alert(_)]);
    let is_refused = is_alert && panel.is_none();
    actions.into_iter().for_each(|action| store.dispatch(action));
    settle(store, &|ui| {
        (ui.refused, ui.panel) = (held.clone(), panel);
        // A picture stays open over a refused paste, and wherever the user has worked on its numbers.
        if let Some(closed) = ui.picture.take_if(|picture| !is_alert && picture.edited.borrow().is_none()) {
            ui.picture.clone_from(&closed.earlier);
        }
        if !is_refused || !matches!(ui.overlay, Overlay::Paste) {
            ui.overlay = Overlay::None;
        }
    });
}
