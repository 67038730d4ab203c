//! The grid: a spreadsheet with one cursor and one editor. This file is its behaviour.

mod geometry;
mod sheet;
mod toolbar;

use std::cell::RefCell;
use std::rc::Rc;

pub(super) use geometry::MOST_BY_ROLE;
use geometry::{Geometry, Spot, Target};
use gloo_events::{EventListener, EventListenerPhase};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::store::Screen;
use crate::browser::{self, Watch};
use crate::read;
use crate::settings::Cells;
use crate::state::{Action, Edit};

pub(super) struct Grid {
    scroller: NodeRef,
    editor: NodeRef,
    cursor: Spot,
    editing: Option<Editing>,
    /// Entries that could not be taken. Each stays in its cell until it is mended or dropped.
    drafts: Vec<Draft>,
    pointed_at: Option<Spot>,
    has_focus: bool,
    /// Whether the click that is under way opens the editor.
    click_edits: bool,
    wants_focus: bool,
    scrolled: (f64, f64),
    width: f64,
    attached: Option<(Watch, EventListener)>,
    /// The cells as last drawn. Anything but a scroll throws them away.
    drawn: RefCell<Vec<(usize, Html)>>,
}

struct Editing {
    text: String,
    /// Begun by typing over the cell, or by Tab. The arrow keys then move on, as in a spreadsheet.
    is_replacing: bool,
    /// Where the selection is to start, once the editor has been drawn. It runs to the end.
    select_from: Option<u32>,
}

struct Draft {
    target: Target,
    text: String,
    reason: String,
}

pub(super) enum Message {
    Press(Spot, bool),
    Click(Spot),
    Focus(Spot),
    Blur(Spot),
    Key { key: String, shift: bool, control: bool },
    Input(String),
    Paste(String),
    Point(Option<Spot>),
    Scroll,
    Resize(f64),
}

impl Component for Grid {
    type Message = Message;
    type Properties = Screen;

    fn create(_: &Context<Self>) -> Self {
        Self {
            scroller: NodeRef::default(),
            editor: NodeRef::default(),
            cursor: Spot::FIRST,
            editing: None,
            drafts: Vec::new(),
            pointed_at: None,
            has_focus: false,
            click_edits: false,
            wants_focus: false,
            scrolled: (0.0, 0.0),
            width: 480.0,
            attached: None,
            drawn: RefCell::default(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, before: &Screen) -> bool {
        self.drawn.take();
        let screen = context.props();
        if screen.state.layout != before.state.layout || !screen.state.is_editable() {
            let last = screen.state.matrix().size();
            if self.cursor.row.max(self.cursor.column) > last && last != before.state.matrix().size() {
                self.cursor = Spot { row: self.cursor.row.min(last), column: self.cursor.column.min(last) };
            }
            (self.editing, self.pointed_at) = (None, None);
            self.drafts.clear();
            self.wants_focus |= self.holds_focus();
        }
        if let Some(jump) = screen
            .chrome
            .jump
            .as_ref()
            .filter(|jump| !before.chrome.jump.as_ref().is_some_and(|old| Rc::ptr_eq(old, jump)))
        {
            self.go_to(screen, Spot::of_cell(jump.0, jump.1, screen.state.settings.side));
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let screen = context.props();
        if !matches!(message, Message::Scroll | Message::Point(_)) {
            self.drawn.take();
        }
        match message {
            Message::Press(spot, is_touch) => {
                let is_name = spot.row == 0 || spot.column == 0;
                self.click_edits = is_touch || is_name || (spot == self.cursor && self.has_focus);
                return false;
            }
            Message::Click(spot) if self.editing.is_none() || spot != self.cursor => {
                self.finish(screen);
                self.go_to(screen, spot);
                if !self.answer_lesson(screen) && self.click_edits {
                    self.begin(screen, None);
                }
            }

            Message::Focus(spot) => {
                if spot != self.cursor && !self.wants_focus {
                    self.finish(screen);
                    self.cursor = spot;
                }
                self.has_focus = true;
            }
            // An editor that is taken away also blurs, after the cursor has moved on.
            Message::Blur(spot) if spot == self.cursor && !self.wants_focus && !self.holds_focus() => {
                self.finish(screen);
                self.has_focus = false;
            }
            Message::Click(_) | Message::Blur(_) => return false,
            Message::Key { key, shift, control } => self.key(screen, &key, shift, control),
            Message::Input(text) => self.input(screen, text),
            Message::Paste(text) => self.paste(screen, text),
            Message::Point(spot) => return std::mem::replace(&mut self.pointed_at, spot) != spot,
            Message::Scroll => {
                let (geometry, Some(scroller)) = (self.geometry(screen), self.scroller.cast::<Element>()) else {
                    return false;
                };
                let before = std::mem::replace(
                    &mut self.scrolled,
                    (scroller.scroll_left().into(), scroller.scroll_top().into()),
                );
                return geometry.in_view(before) != geometry.in_view(self.scrolled);
            }
            Message::Resize(width) => self.width = width,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        toolbar::around(context.props(), self, sheet::sheet(context, self))
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(scroller) = self.scroller.cast::<Element>() else { return };
        if self.attached.is_none() {
            let link = context.link().clone();
            let width = Watch::width(&scroller, Box::new(move |width| link.send_message(Message::Resize(width))));
            self.attached = Some((width, take_pastes(&scroller, context.link().callback(Message::Paste))));
        }
        if !std::mem::take(&mut self.wants_focus) {
            return;
        }
        scroller.set_scroll_left(self.scrolled.0 as i32);
        scroller.set_scroll_top(self.scrolled.1 as i32);
        if let Ok(Some(focused)) =
            scroller.query_selector(if self.editing.is_some() { "input" } else { "[tabindex='0']" })
        {
            browser::focus_in_place(&focused);
            browser::bring_into_view(&focused);
        }
        if let (Some(editing), Some(input)) = (&mut self.editing, self.editor.cast::<HtmlInputElement>())
            && let Some(start) = editing.select_from.take()
        {
            input.set_selection_range(start, u32::MAX).ok();
        }
    }
}

/// One number pasted into a cell, or one line into a name, is an edit. All else is left to the page.
fn take_pastes(scroller: &Element, paste: Callback<String>) -> EventListener {
    let scroller = scroller.clone();
    let handle = move |event: &Event| {
        let Ok(Some(cell)) = scroller.query_selector("[data-spot]:focus-within:not([aria-readonly])") else { return };
        let text = browser::pasted_text(event).unwrap_or_default();
        let line = text.trim_matches(['\r', '\n']);
        let fits = if browser::matches(&cell, ".name") {
            !line.is_empty() && !line.contains('\t')
        } else {
            is_one_number(line)
        };
        if fits && !line.contains(['\r', '\n']) {
            event.prevent_default();
            paste.emit(line.to_owned());
        }
    };
    browser::listen("paste", EventListenerPhase::Capture, Box::new(handle))
}

/// A negative number is one too, so that its cell can say what is wrong with it.
fn is_one_number(line: &str) -> bool {
    line.len() < 64 && read::typed_count(line.trim().trim_start_matches('-')).is_ok()
}

impl Grid {
    fn geometry(&self, screen: &Screen) -> Geometry {
        Geometry::of(screen.state.matrix(), self.width, screen.state.settings.cells != Cells::Counts)
    }

    fn target(&self, screen: &Screen) -> Option<Target> {
        self.cursor.target(screen.state.matrix().size(), screen.state.settings.side)
    }

    fn draft(&self, target: Option<Target>) -> Option<&Draft> {
        self.drafts.iter().find(|draft| Some(draft.target) == target)
    }

    fn holds_focus(&self) -> bool {
        self.scroller.cast::<Element>().is_some_and(|scroller| browser::matches(&scroller, ":focus-within"))
    }

    fn go_to(&mut self, screen: &Screen, spot: Spot) {
        self.scrolled = self.geometry(screen).scroll_to(spot, self.scrolled);
        (self.cursor, self.pointed_at, self.wants_focus) = (spot, None, true);
    }

    fn answer_lesson(&self, screen: &Screen) -> bool {
        let (true, Some(Target::Count { actual, predicted })) = (screen.state.asks_for_cell(), self.target(screen))
        else {
            return false;
        };
        screen.store.dispatch(Action::Reply(actual * 2 + predicted));
        true
    }

    /// Opens the editor on what the cell holds, or on `typed` in its place.
    fn begin(&mut self, screen: &Screen, typed: Option<&str>) {
        let state = screen.store.state();
        let Some(target) = self.target(screen).filter(|_| state.is_editable()) else { return };
        let text = match (self.draft(Some(target)), target) {
            (Some(draft), _) => draft.text.clone(),
            (None, Target::Name(class)) => state.matrix().name(class).to_owned(),
            (None, Target::Count { actual, predicted }) => state.matrix().count(actual, predicted).to_string(),
        };
        self.editing = Some(Editing {
            text,
            is_replacing: typed.is_some(),
            select_from: Some(if typed.is_some() { u32::MAX } else { 0 }),
        });
        self.go_to(screen, self.cursor);
        if let Some(typed) = typed {
            self.input(screen, typed.to_owned());
        }
    }

    fn input(&mut self, screen: &Screen, text: String) {
        let (Some(target), Some(editing)) = (self.target(screen), &mut self.editing) else { return };
        editing.text.clone_from(&text);
        self.pointed_at = None;
        self.drafts.retain(|draft| draft.target != target);
        let edit = match target {
            Target::Name(class) => Ok(Edit::Rename { class, name: text.trim().to_owned() }),
            Target::Count { .. } if text.trim().is_empty() => return,
            Target::Count { actual, predicted } => {
                read::typed_count(&text).map(|count| Edit::Count { actual, predicted, count })
            }
        };
        if let Err(error) = edit.and_then(|edit| screen.store.attempt(Action::Preview(edit))) {
            if matches!(target, Target::Name(_)) {
                // On the way to a name that clashes, its first letters were no name that anyone wanted.
                screen.store.dispatch(Action::Cancel);
            }
            self.drafts.push(Draft { target, text, reason: error.message });
        }
    }

    fn paste(&mut self, screen: &Screen, text: String) {
        match (self.editor.cast::<HtmlInputElement>().filter(|_| self.editing.is_some()), self.target(screen)) {
            (Some(input), Some(Target::Name(_))) => {
                let [start, end] =
                    [input.selection_start(), input.selection_end()].map(|end| end.ok().flatten().unwrap_or(0));
                input.set_range_text_with_start_and_end(&text, start, end).ok();
                let caret = start + text.encode_utf16().count() as u32;
                input.set_selection_range(caret, caret).ok();
                self.input(screen, input.value());
            }
            (Some(_), _) => self.input(screen, text),
            (None, _) => {
                self.begin(screen, Some(&text));
                self.finish(screen);
            }
        }
    }

    /// Closes the editor. An emptied count is a zero, and a wrong entry stays as a draft.
    fn finish(&mut self, screen: &Screen) {
        if matches!(self.target(screen), Some(Target::Count { .. }))
            && self.editing.as_ref().is_some_and(|editing| editing.text.trim().is_empty())
        {
            self.input(screen, "0".into());
        }
        if self.editing.take().is_some() {
            screen.store.dispatch(Action::Commit);
        }
    }

    fn key(&mut self, screen: &Screen, key: &str, shift: bool, control: bool) {
        let (size, target) = (screen.state.matrix().size(), self.target(screen));
        match (key, &self.editing) {
            ("Escape", _) | ("z" | "Z", Some(_)) if key == "Escape" || control => {
                self.drafts.retain(|draft| Some(draft.target) != target);
                (self.editing, self.wants_focus) = (None, true);
                screen.store.dispatch(Action::Cancel);
            }
            ("Enter", Some(_)) if self.draft(target).is_some() => {}
            ("Enter", Some(_)) => {
                self.finish(screen);
                let row =
                    if shift { self.cursor.row.saturating_sub(1).max(1) } else { (self.cursor.row + 1).min(size) };
                self.go_to(screen, if self.cursor.row == 0 { self.cursor } else { Spot { row, ..self.cursor } });
            }
            ("Tab", Some(_)) => {
                self.finish(screen);
                if let Some(next) = self.cursor.after_tab(shift, size) {
                    self.cursor = next;
                    self.begin(screen, None);
                    self.editing.iter_mut().for_each(|editing| editing.is_replacing = true);
                }
            }
            ("Enter" | " ", None) if self.answer_lesson(screen) => {}
            ("Enter" | "F2" | " ", None) => self.begin(screen, None),
            ("Delete" | "Backspace", None) => {
                self.begin(screen, Some(""));
                if key == "Delete" && !matches!(target, Some(Target::Name(_))) {
                    self.finish(screen);
                }
            }

            (letter, None) if letter.chars().count() == 1 => self.begin(screen, Some(letter)),
            (_, _) => {
                if let Some(next) = self.cursor.after_key(key, control, size) {
                    self.finish(screen);
                    self.go_to(screen, next);
                }
            }
        }
    }

    /// Decides at once which keys are the grid's, since only then can their default be stopped.
    fn keys(&self, context: &Context<Self>) -> Callback<KeyboardEvent> {
        let (cursor, size) = (self.cursor, context.props().state.matrix().size());
        let is_replacing = self.editing.as_ref().is_some_and(|editing| editing.is_replacing);
        context.link().batch_callback(move |event: KeyboardEvent| {
            let (key, shift, control) =
                (event.key(), event.shift_key(), (event.ctrl_key() || event.meta_key()) && !event.alt_key());
            let is_in_editor = browser::origin_of(&event).is_some_and(|origin| browser::matches(&origin, "input"));
            let is_ours = match key.as_str() {
                _ if event.is_composing() || (event.alt_key() && key.len() > 4) => false,
                "Enter" | "Escape" | "ArrowUp" | "ArrowDown" => true,
                "Tab" => is_in_editor && cursor.after_tab(shift, size).is_some(),
                "ArrowLeft" | "ArrowRight" => !is_in_editor || (is_replacing && !shift),
                "z" | "Z" if control => is_in_editor,
                "Home" | "End" | "PageUp" | "PageDown" | "Delete" | "Backspace" | "F2" => !is_in_editor,
                letter => !is_in_editor && !control && letter.chars().count() == 1,
            };
            is_ours.then(|| {
                event.prevent_default();
                // Or a slide deck around the element would also turn its page.
                event.stop_propagation();
                Message::Key { key, shift, control }
            })
        })
    }
}
