//! Takes a file to its decoder, and what comes of that to the reader.

use std::rc::Rc;

use web_sys::File;

use super::reading::{begin, refuse, run, settle, take_text};
use crate::model::error::ErrorKind;
use crate::parse::{self, Fault, FileKind, MAX_UNPACKED, ReadTask, Sheet};
use crate::store::{Busy, Overlay, Store};
use crate::{Error, browser};

/// In bytes. A larger file shows its progress, and Cancel, from the start.
const LARGE_FILE: f64 = 200_000.0;
/// The part of the progress bar that decoding takes.
const DECODING: f64 = 0.7;

/// One file on its way. Cancel, or another paste, ends it.
#[derive(Clone)]
struct Opening {
    store: Store,
    ticket: u32,
}

pub(super) fn take_file(store: &Store, file: &File) {
    if file.type_().starts_with("image/") {
        return super::picture::open(store, file);
    }
    let opening = Opening { store: store.clone(), ticket: begin(store) };
    if file.size() > LARGE_FILE {
        opening.show(0.0);
    }

    opening.look_into(file.clone(), true);
}

impl Opening {
    fn is_wanted(&self) -> bool {
        self.store.ui().ticket == self.ticket
    }

    fn show(&self, progress: f64) {
        self.store.change_ui(&|ui| ui.busy = Some(Busy { progress: Some(progress) }));
    }

    /// The next step, for when the browser has done its own.
    fn then<T: 'static>(&self, step: impl FnOnce(Self, T) + 'static) -> Box<dyn FnOnce(Option<T>)> {
        let opening = self.clone();
        Box::new(move |outcome| match outcome {
            _ if !opening.is_wanted() => {}
            Some(outcome) => step(opening, outcome),
            None => refuse(&opening.store, &Error::new(ErrorKind::UnreadableFile, message!(unreadable_file))),
        })
    }

    /// A gzipped file may hold any other kind, but not a gzipped one again.
    fn look_into(&self, file: File, may_be_gzipped: bool) {
        let own = file.clone();
        let open = move |opening: Self, bytes: Vec<u8>| {
            let kind = FileKind::from_opening(&bytes);
            match kind.check_size(file.size()).map(|()| kind) {
                Err(error) => refuse(&opening.store, &error),
                Ok(FileKind::Gzip) if may_be_gzipped => opening.unzip(&file),
                Ok(FileKind::Binary(decoder)) => opening.decode(&file, decoder),
                Ok(_) => browser::read_file(&file.clone(), "utf-8", opening.then(|it, text| it.take_text(file, text))),
            }
        };
        browser::first_bytes(&own, self.then(open));
    }

    fn unzip(&self, file: &File) {
        let go_on = |opening: Self, unzipped: Result<File, bool>| match unzipped {
            Ok(file) => opening.look_into(file, false),
            Err(is_too_large) => {
                let fault = if is_too_large { Fault::TooLarge } else { Fault::Damaged };
                refuse(&opening.store, &parse::file_refusal(fault, ""));
            }
        };
        browser::gunzip(file, MAX_UNPACKED, self.then(go_on));
    }

    fn take_text(self, file: File, text: String) {
        if parse::needs_encoding(&text) {
            settle(&self.store, &|ui| ui.overlay = Overlay::Encoding(file.clone()));
        } else {
            take_text(&self.store, text);
        }
    }

    fn decode(&self, file: &File, decoder: &'static str) {
        let opening = self.clone();
        let report = move |done: f64| opening.is_wanted().then(|| opening.show(DECODING * done)).is_some();
        let read = move |opening: Self, answer: Vec<u8>| match parse::sheets(&answer, decoder) {
            Ok(sheets) => {
                let sheets: Rc<[Sheet]> = sheets.into();
                // Those on screen stay on offer if this file is cancelled.
                let shown = opening.store.state().document().context.paste().map(|paste| paste.text.clone());
                let is_shown = |earlier: &Rc<[Sheet]>| {
                    earlier.iter().any(|sheet| shown.as_ref().is_some_and(|text| Rc::ptr_eq(text, &sheet.text)))
                };
                opening.store.change_ui(&|ui| {
                    ui.workbooks.retain(is_shown);
                    ui.workbooks.extend((sheets.len() > 1).then(|| sheets.clone()));
                });
                let longest = sheets.iter().map(|sheet| sheet.text.clone()).max_by_key(|text| text.len());
                run(&opening.store, ReadTask::for_sheets(sheets), longest.unwrap_or_default());
            }
            Err(error) => refuse(&opening.store, &error),
        };
        browser::decode_file(decoder, file, Box::new(report), self.then(read));
    }
}
