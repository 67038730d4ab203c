//! The grid's place in the page: its scrolling, its pointer and its focus. `grid/state.rs` is its behaviour.

mod cell_input;
mod geometry;
mod look;
pub(crate) mod menus;
mod sheet;
mod toolbar;

use std::cell::RefCell;
use std::sync::atomic::{AtomicU32, Ordering};

use web_sys::Element;
use yew::prelude::*;

use super::spot::{Selection, Spot};
use crate::browser::{self, Watch};
use crate::editor::Field;
use crate::model::settings::{Cells, Settings};
use crate::state::State;
use crate::store::Screen;
use cell_input::CellInput;
use geometry::Geometry;

/// Share's preview puts a second grid on the page, and each needs ids of its own.
static GRIDS: AtomicU32 = AtomicU32::new(0);

pub(crate) struct Grid {
    id: String,
    scroller: NodeRef,
    editor: CellInput,
    pointed_at: Option<Spot>,
    has_focus: bool,
    /// Where the focus last was. The note stays on it: if that shrank, a button below would move from under a press.
    last_focused: Option<Spot>,
    /// The selection that was last scrolled to.
    followed: Selection,
    wants_focus: bool,
    wants_scroll: bool,
    scrolled: (f64, f64),
    width: f64,
    watch: Option<Watch>,
    /// The cells as last drawn, as far as they are still true.
    drawn: RefCell<Vec<(Spot, Html)>>,
    /// While a count is being typed, all else that the cells were drawn from.
    typed_under: Option<(Geometry, Settings, usize)>,
}

pub(crate) enum GridMessage {
    /// The cursor or the entry has changed, and nothing outside the grid.
    Changed,
    Focus(bool),
    Point(Option<Spot>),
    Scroll,
    Resize(f64),
}

impl Component for Grid {
    type Message = GridMessage;
    type Properties = Screen;

    fn create(context: &Context<Self>) -> Self {
        let store = &context.props().store;
        store.draw_grid_with(context.link().callback(|()| GridMessage::Changed));
        Self {
            id: format!("unconfuse-grid-{}", GRIDS.fetch_add(1, Ordering::Relaxed)),
            scroller: NodeRef::default(),
            editor: CellInput::new(store),
            pointed_at: None,
            has_focus: false,
            last_focused: None,
            followed: store.state().selection,
            wants_focus: false,
            wants_scroll: false,
            scrolled: (0.0, 0.0),
            width: 480.0,
            watch: None,
            drawn: RefCell::default(),
            typed_under: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, before: &Screen) -> bool {
        self.wants_focus |= context.props().ui.jumps != before.ui.jumps;
        self.follow(&context.props().store.state());
        true
    }

    fn update(&mut self, context: &Context<Self>, message: GridMessage) -> bool {
        let state = context.props().store.state();
        match message {
            GridMessage::Changed => self.follow(&state),
            GridMessage::Focus(has_focus) => {
                self.drawn.take();
                self.has_focus = has_focus;
            }
            GridMessage::Point(spot) => return std::mem::replace(&mut self.pointed_at, spot) != spot,
            GridMessage::Scroll => {
                let (geometry, Some(scroller)) = (self.geometry(&state), self.scroller.cast::<Element>()) else {
                    return false;
                };
                let now = (scroller.scroll_left().into(), scroller.scroll_top().into());
                let before = std::mem::replace(&mut self.scrolled, now);
                let seen = |at: (f64, f64)| (geometry.in_view(at), geometry.columns_beyond(at.0));
                return seen(before) != seen(now);
            }
            GridMessage::Resize(width) => {
                self.drawn.take();
                self.width = width;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        // The store may be ahead of the props by a move of the cursor.
        let screen = Screen { state: context.props().store.state(), ..context.props().clone() };
        toolbar::around(&screen, self, sheet::sheet(&screen, context.link(), self))
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(scroller) = self.scroller.cast::<Element>() else { return };
        if self.watch.is_none() {
            let link = context.link().clone();
            self.watch =
                Some(Watch::width(&scroller, Box::new(move |width| link.send_message(GridMessage::Resize(width)))));
        }
        if std::mem::take(&mut self.wants_focus) {
            self.editor.focus();
            self.has_focus = true;
            // With the names of its columns.
            scroller.closest(".axes").ok().flatten().inspect(browser::bring_into_view);
        }
        if self.has_focus {
            self.last_focused = Some(context.props().store.state().selection.cursor);
        }
        self.editor.show_state();
        if std::mem::take(&mut self.wants_scroll) {
            scroller.set_scroll_left(self.scrolled.0 as i32);
            scroller.set_scroll_top(self.scrolled.1 as i32);
            scroller
                .query_selector(".reached")
                .ok()
                .flatten()
                .filter(|_| self.has_focus)
                .inspect(browser::bring_into_view);
        }
    }
}

impl Grid {
    fn geometry(&self, state: &State) -> Geometry {
        Geometry::new(state.matrix(), self.width, state.settings.cells != Cells::Counts, state.localizer())
    }

    fn follow(&mut self, state: &State) {
        let has_moved = std::mem::replace(&mut self.followed, state.selection) != state.selection;
        let is_count = matches!(state.selection.field(state.editor()), Some(Field::Count { .. }))
            && state.settings.cells != Cells::OfTotal;
        let now = (is_count && state.is_typing()).then(|| (self.geometry(state), state.settings, state.positive()));
        let is_next_key = std::mem::replace(&mut self.typed_under, now) == now && now.is_some() && !has_moved;
        // A count bears on its own row and column, and on the totals.
        let (cursor, totals) = (state.selection.cursor, state.matrix().size() + 1);
        let is_touched = |spot: &Spot| [cursor.row, totals].contains(&spot.row) || spot.column == cursor.column;
        self.drawn.get_mut().retain(|(spot, _)| is_next_key && !is_touched(spot));
        if has_moved || self.wants_focus {
            self.scrolled = self.geometry(state).scroll_to(state.selection.in_view(), self.scrolled);
            self.wants_scroll = true;
        }
        if has_moved || state.entry_in_grid().is_some() {
            self.pointed_at = None;
        }
    }
}
