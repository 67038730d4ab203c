//! The one input that has the grid's focus. It lies over the cursor's cell, unseen until something is typed.
//!
//! Its text is set here as each key is handled, and not by a drawing, so no key is lost however late that comes.
//! An input method can begin in it too, which it could not in a cell.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::geometry::Geometry;
use crate::browser;
use crate::editor::Field;
use crate::features::grid::spot::Spot;
use crate::features::grid::state::{GridAction, KeyPress};
use crate::state::{Action, State};
use crate::store::{Menu, Store};
use crate::widgets::menus::open_under;
use crate::widgets::styled;

/// What browsers give as the code of a key that an input method has taken.
const COMPOSING: u32 = 229;

#[derive(Clone)]
pub(crate) struct CellInput(Rc<CellInputState>);

struct CellInputState {
    store: Store,
    input: NodeRef,
    /// The spot and the text that an untouched editor was opened on, so that a click in it can place the caret.
    opened_on: RefCell<Option<(Spot, String)>>,
    press: Cell<Press>,
}

#[derive(Clone, Copy, Default)]
struct Press {
    /// Whether the click that follows opens the input.
    opens: bool,
    /// Whether the mouse is held, and selects what it passes over.
    selects: bool,
}

pub(super) fn spot_of(event: &Event) -> Option<Spot> {
    browser::data_near(event, "data-spot").map(Spot::from_number)
}

impl CellInput {
    pub(super) fn new(store: &Store) -> Self {
        let input = NodeRef::default();
        Self(Rc::new(CellInputState {
            store: store.clone(),
            input,
            opened_on: RefCell::default(),
            press: Cell::default(),
        }))
    }

    fn input(&self) -> Option<HtmlInputElement> {
        self.0.input.cast()
    }

    fn has_focus(&self) -> bool {
        self.input().is_some_and(|input| browser::matches(&input, ":focus"))
    }

    pub(super) fn focus(&self) {
        self.input().inspect(|input| browser::focus_in_place(input));
    }

    fn send(&self, action: GridAction) {
        self.0.store.dispatch(Action::Grid(action));
        self.show_state();
    }

    /// Until something is typed the text is selected, so that typing replaces it.
    pub(super) fn show_state(&self) {
        let (state, Some(input)) = (self.0.store.state(), self.input()) else { return };
        let text = state.selection.field(state.editor()).map(|field| state.text_of(field)).unwrap_or_default();
        let has_typed = state.entry_in_grid().map(|entry| entry.typed.is_some());
        let opened_on = (has_typed == Some(false)).then(|| (state.selection.cursor, text.clone()));
        let was_open = opened_on.is_some() && self.0.opened_on.replace(opened_on.clone()) == opened_on;
        if opened_on.is_none() {
            self.0.opened_on.take();
        }
        if !was_open && input.value() != text {
            input.set_value(&text);
        }
        if !was_open && has_typed != Some(true) && self.has_focus() {
            input.set_selection_range(0, u32::MAX).ok();
        }
    }

    fn on<E: 'static>(&self, handle: fn(&Self, E)) -> Callback<E> {
        let editor = self.clone();
        Callback::from(move |event| handle(&editor, event))
    }

    fn key(&self, event: KeyboardEvent) {
        let name = event.key();
        let key = KeyPress { name: &name, shift: event.shift_key(), control: event.ctrl_key() || event.meta_key() };
        let asks_for_menu = event.alt_key() && name == "ArrowDown";
        let state = self.0.store.state();
        if let Some((Field::Name(class), input)) =
            state.selection.field(&state).zip(self.input()).filter(|_| asks_for_menu && state.takes_text())
        {
            event.prevent_default();
            return open_under(&self.0.store, Menu::Class(class), &input);
        }
        if event.is_composing() || event.key_code() == COMPOSING || event.alt_key() {
            return;
        }
        let action = state.selection.key(key, state.editor());
        // Keeps the key from a slide deck around the element, which would turn its page.
        if action.is_some() || !key.control && name.chars().count() == 1 {
            event.stop_propagation();
        }
        match action {
            Some(action) => {
                event.prevent_default();
                self.send(action);
            }
            // An undo that came before may not be drawn yet.
            None => self.show_state(),
        }
    }

    fn blur(&self, _: FocusEvent) {
        // The window may have lost the focus, to fetch the rest of the entry from another.
        let is_still_active =
            self.input().is_some_and(|input| browser::focused().is_some_and(|focused| focused == **input));
        if self.0.store.state().entry_in_grid().is_some() && !is_still_active {
            self.0.store.dispatch(Action::Leave);
        }
    }

    pub(super) fn presses(&self) -> Callback<PointerEvent> {
        self.on(|editor, event: PointerEvent| {
            let is_on_menu = browser::data_near(&event, "data-menu").is_some();
            let (state, Some(spot), false) = (editor.0.store.state(), spot_of(&event), is_on_menu) else { return };
            let (is_mouse, is_name) = (event.pointer_type() == "mouse", spot.row.min(spot.column) == 0);
            let is_again = spot == state.selection.cursor && editor.has_focus();
            let selects = is_mouse && event.button() == 0;
            editor.0.press.set(Press { opens: !event.shift_key() && (!is_mouse || is_name || is_again), selects });
            if selects {
                editor.send(if event.shift_key() { GridAction::Reach(spot) } else { GridAction::Go(spot) });
                editor.focus();
            }
        })
    }

    /// Whether the mouse that has come over this spot is selecting.
    pub(super) fn drags_to(&self, spot: Spot, event: &MouseEvent) -> bool {
        let press = self.0.press.get();
        let selects = press.selects && event.buttons() == 1;
        if selects && spot != self.0.store.state().selection.corner {
            self.0.press.set(Press { opens: false, selects });
            self.send(GridAction::Reach(spot));
        } else {
            self.0.press.set(Press { selects, ..press });
        }
        selects
    }

    pub(super) fn clicks(&self) -> Callback<MouseEvent> {
        self.on(|editor, event: MouseEvent| {
            let (state, press) = (editor.0.store.state(), editor.0.press.take());
            if let Some((class, opener)) = browser::data_near(&event, "data-menu").zip(browser::origin_of(&event)) {
                // So that the focus comes back to it.
                browser::focus_in_place(&opener);
                return open_under(&editor.0.store, Menu::Class(class), &opener);
            }
            // The second click of an answer is not meant for the input.
            let Some(spot) = spot_of(&event).filter(|_| state.lesson.is_none() || event.detail() < 2) else { return };
            if !press.selects {
                editor.send(GridAction::Go(spot));
                editor.focus();
            }
            if press.opens || state.asks_for_cell() {
                editor.send(GridAction::Open);
            }
        })
    }

    /// A holder spans the cursor's column or row where that is sticky, so that the input can stick as its cell does.
    pub(super) fn view(
        &self,
        state: &State,
        geometry: &Geometry,
        id: &str,
        label: String,
        focus: Callback<bool>,
    ) -> Html {
        let (cursor, field) = (state.selection.cursor, state.selection.field(state.editor()));
        let ((left, width), above) = (geometry.across(cursor.column), cursor.row.saturating_sub(1));
        let height = if cursor.row > geometry.size { ";height:var(--totals-height)" } else { "" };
        let (class, style) = match (cursor.row, cursor.column) {
            (0, _) => ("holder along-top", format!("left:{left}px;width:{width}px")),
            (_, 0) => ("holder along-side", format!("--above:{above}{height}")),
            _ => ("holder", format!("left:{left}px;width:{width}px;--above:{above}{height}")),
        };
        let (editor, blur) = (self.clone(), self.on(Self::blur));
        let onblur = focus.reform(move |event| {
            blur.emit(event);
            false
        });
        let onfocus = focus.reform(move |_| {
            editor.show_state();
            true
        });
        let input = html! {
            <input ref={self.0.input.clone()} class={if state.entry_in_grid().is_some() { "editor open" } else { "editor" }} type="text"
                aria-label={label} aria-controls={id.to_owned()} aria-activedescendant={state.entry_in_grid().is_none().then(|| format!("{id}-{}", cursor.number()))}
                inputmode={if matches!(field, Some(Field::Name(_))) { "text" } else { "decimal" }} readonly={!state.is_editable()}
                autocomplete="off" spellcheck="false" dir="auto" aria-invalid={field.and_then(|field| state.refusal(field)).map(|_| "true")}
                oninput={self.on(|editor, event: InputEvent| editor.send(GridAction::Type(browser::value_of(&event))))}
                onkeydown={self.on(Self::key)} {onfocus} {onblur} />
        };
        styled("div", class, style, input)
    }
}
