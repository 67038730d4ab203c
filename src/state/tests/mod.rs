//! The state, driven as a user drives it.

mod activities;
mod any_order;
mod areas;
mod costs;
mod history;
mod results_for;
mod screens;
mod sources;

use std::rc::Rc;

use super::*;
use crate::document::{Document, Edit};
use crate::editor::{DiscardedKind, Field};
use crate::features::grid::state::{GridAction, KeyPress};
use crate::features::import::state::Panel;
use crate::link;
use crate::model::matrix::tests::lettered;
use crate::parse::{self, Choices};
use crate::questions::assignment::Versions;

/// A matrix of the user's own.
pub(crate) fn own() -> State {
    state_of(Document::new(lettered([[50, 2], [3, 4]]), 0), Settings::default())
}

impl State {
    pub(crate) fn then(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        actions.into_iter().for_each(|action| self.reduce(action).unwrap());
        self
    }

    pub(crate) fn edited(self, edits: impl IntoIterator<Item = Edit>) -> Self {
        self.then(edits.into_iter().map(Action::Apply))
    }

    pub(crate) fn at(self, row: usize, column: usize) -> Self {
        self.then([Action::Grid(GridAction::Go(Spot { row, column }))])
    }

    /// Letter by letter, over what the field held.
    pub(crate) fn typing(self, field: Option<Field>, text: &str) -> Self {
        let so_far = text.char_indices().map(|(at, letter)| text[..at + letter.len_utf8()].to_owned());
        self.then(so_far.map(|text| match field {
            Some(field) => Action::Type(field, text),
            None => Action::Grid(GridAction::Type(text)),
        }))
    }

    pub(crate) fn typed(self, text: &str) -> Self {
        self.typing(None, text)
    }

    /// Keys such as `Tab` and `Shift+ArrowDown`, with spaces between them.
    pub(crate) fn pressed(self, keys: &str) -> Self {
        keys.split(' ').fold(self, |state, key| {
            let name = key.rsplit('+').next().unwrap();
            let action = state.selection.key(
                KeyPress { name, shift: key.contains("Shift+"), control: key.contains("Control+") },
                state.editor(),
            );
            state.then([action.map_or(Action::Leave, Action::Grid)])
        })
    }

    pub(crate) fn pasted(self, place: Place, text: &str) -> Self {
        let action = match self.route(place, text).unwrap() {
            Route::Action(action) => action,
            Route::Reader => {
                let import = self.import(Rc::new(text.into()), parse::read_as(text, Choices::default()), false);
                assert!(import.held.is_none(), "{text:?} is not read at once: {:?}", import.actions);
                return self.then(import.actions);
            }
            route => panic!("{text:?} goes to {route:?}"),
        };
        self.then([action])
    }

    /// Pastes a text that leads to a question, and presses one of its readings.
    pub(crate) fn chosen(self, text: &str, reading: usize) -> Self {
        let text = Rc::new(text.to_owned());
        let asked = self.import(text.clone(), parse::read_as(&text, Choices::default()), false);
        assert_eq!(asked.panel, Some(Panel::Question));
        let choices = asked.held.unwrap().trace.question.as_ref().unwrap().alternatives[reading].choices.clone();
        let waiting = self.clone().then(asked.actions);
        assert_eq!(waiting.document(), self.document());
        let import = waiting.import(text.clone(), parse::read_as(&text, choices), false);
        assert!(import.held.is_none());
        waiting.then(import.actions)
    }

    pub(crate) fn configured(self, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = self.settings;
        change(&mut settings);
        self.then([Action::Configure(settings)])
    }

    pub(crate) fn copied(&self) -> String {
        self.selection.copied(self)
    }

    pub(crate) fn versions(&self) -> Result<Versions, Message> {
        self.homework.versions(self)
    }

    pub(crate) fn thresholded(&self) -> Document {
        self.thresholded_at(self.separation(), self.threshold())
    }

    pub(crate) fn cells(&self) -> Vec<f64> {
        self.matrix().counts().concat()
    }

    pub(crate) fn lost(&self) -> Option<DiscardedKind> {
        self.discarded.map(|discarded| discarded.of)
    }

    /// What someone gets who opens its link.
    pub(crate) fn by_link(&self) -> Self {
        let opened = link::open(&link::write(&self.snapshot()).unwrap());
        assert_eq!(opened.alert, None);
        opened
    }
}

pub(crate) fn rename(class: usize, name: &str) -> Edit {
    Edit::Rename(vec![(class, name.into())])
}

pub(crate) fn first_cell(count: f64) -> Edit {
    Edit::Count { actual: 0, predicted: 0, count }
}

pub(crate) fn state_of(document: Document, settings: Settings) -> State {
    State::new(Snapshot::new(document, settings), None)
}
