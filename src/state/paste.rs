//! Which feature a paste goes to.

use std::cell::Cell;

use super::State;
use super::action::Action;
use super::pages::Page;
use crate::editor::Field;
use crate::features::grid;
use crate::features::grid::paste::GridPaste;
use crate::i18n::Message;
use crate::parse::{self, LONG_TEXT};
use crate::util::lazy::Lazy;

static HOLDS_MATRIX: Lazy<fn(&str) -> bool> = lazy!(reader, fn(&str) -> bool, parse::holds_matrix);

/// What has the focus.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Grid,
    /// A box for one number outside the grid.
    Number(Field),
    /// Any other box for text.
    Field,
    Page,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each paste")]
pub(crate) enum Route {
    /// The browser inserts it, if it can.
    Browser,
    Action(Action),
    Reader,
    /// The reader, which takes it as a table of costs.
    Costs,
}

impl State {
    /// Whether a paste, a drop or a file may replace the matrix.
    pub(crate) fn takes_text(&self) -> bool {
        self.lesson.is_none() && self.takes_text_after_lesson()
    }

    /// The same for the user's own matrix, which a paste in Learn goes back to.
    pub(crate) fn takes_text_after_lesson(&self) -> bool {
        self.own.is_editable() && !matches!(self.page(), Page::Homework | Page::Marks)
    }

    /// None if it takes the reader to tell, and that has not come yet.
    pub(crate) fn route(&self, place: Place, text: &str) -> Option<Route> {
        let lacks_reader = Cell::new(false);
        let holds_matrix = |text: &str| {
            lacks_reader.set(!HOLDS_MATRIX.module.is_loaded());
            HOLDS_MATRIX.get().is_some_and(|holds_matrix| holds_matrix(text))
        };
        let route = self.route_with(place, text, &holds_matrix);
        (!lacks_reader.get()).then_some(route)
    }

    fn route_with(&self, place: Place, text: &str, holds_matrix: &dyn Fn(&str) -> bool) -> Route {
        let in_grid = (place == Place::Grid && self.is_editable())
            .then(|| grid::paste::route(text, &self.selection, self, self.takes_text(), holds_matrix))
            .flatten();
        let is_typed = matches!(place, Place::Field | Place::Number(_)) && (1..=LONG_TEXT).contains(&text.len());
        match (in_grid, place) {
            (Some(GridPaste::Browser), _) => Route::Browser,
            (Some(GridPaste::Action(action)), _) => Route::Action(Action::Grid(action)),
            (Some(GridPaste::Refused(cause)), _) => refusal(cause),
            (None, Place::Number(Field::Fact(_))) if self.takes_text() && has_names(text) => Route::Reader,
            (None, Place::Number(Field::Cost { .. }))
                if self.takes_text() && text.trim().contains(['\n', '\t', '[']) =>
            {
                Route::Costs
            }
            // A browser would join the lines with spaces, which part thousands.
            (None, Place::Number(field)) if is_typed && text.trim().contains(['\n', '\t']) => {
                self.numbers_from(field, text)
            }
            (None, _) if is_typed => Route::Browser,
            (None, _) if self.lesson.is_some() && !self.has_pages() => refusal(message!(paste_in_lesson).into()),
            (None, _) if !self.takes_text_after_lesson() && place != Place::Grid => Route::Browser,
            (None, _) => Route::Reader,
        }
    }

    fn numbers_from(&self, field: Field, text: &str) -> Route {
        let Field::Area(first) = field else { return refusal(message!(takes_one_number).into()) };
        self.pasted_areas(first, text).map_or_else(refusal, |edit| Route::Action(Action::Apply(edit)))
    }
}

fn refusal(cause: Message) -> Route {
    Route::Action(Action::Alert(Some(message!(unchanged, cause))))
}

fn has_names(text: &str) -> bool {
    text.replace(" in ", "").chars().filter(|letter| letter.is_alphabetic()).nth(1).is_some() || text.contains("n=")
}
