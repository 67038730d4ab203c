//! The inside of one `<confusion-matrix>`. `static/js/runtime/element.js` is its outside.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;

use super::values;
use crate::app::{App, AppProps, reload};
use crate::browser::Watch;
use crate::features::import::state::Panel;
use crate::i18n::Message;
use crate::link;
use crate::link::element::{HostInput, Unopened};
use crate::parse::Choices;
use crate::state::State;
use crate::store::{AnswerHandler, Store};
use crate::util::by_ptr::ByPtr;

/// Every method takes `&self`, since the host's code may run in the middle of one and call another.
pub(super) trait Methods {
    /// `changed` hears of the user's edits, and `finished` of a result. `place` tells this element from the others on its page.
    fn mount(&self, root: Element, place: String, changed: Function, finished: Function);
    /// Lets go of everything in the page, so that the element can be collected.
    fn unmount(&self);
    fn set_text(&self, text: String);
    fn set_attribute(&self, key: &str, value: Option<String>);
    fn set_matrix(&self, matrix: &JsValue) -> Result<(), JsValue>;
    fn matrix(&self) -> JsValue;
    fn report(&self) -> JsValue;
    /// Shows a message in place of the calculator.
    fn fail(&self, cause: &str);
}

struct ElementState {
    input: Rc<RefCell<HostInput>>,
    store: Store,
    drawing: Cell<Option<(AppHandle<App>, Watch)>>,
    /// Which element of the page this is, once it is known.
    place: Rc<RefCell<Option<String>>>,
}

pub(super) fn new() -> Box<dyn Methods> {
    let store = Store::new(link::open(""));
    let calculator = ElementState { input: Rc::default(), store, drawing: Cell::default(), place: Rc::default() };
    calculator.open();
    Box::new(calculator)
}

impl Methods for ElementState {
    fn mount(&self, root: Element, place: String, changed: Function, finished: Function) {
        self.store.observe(Some(Rc::new(move |before, after| {
            if !Rc::ptr_eq(&before.own().document().matrix, &after.own().document().matrix) {
                changed.call0(&JsValue::UNDEFINED).ok();
            }
            if let Some([score, out_of]) = after.result().filter(|_| before.result().is_none()) {
                let code = after.homework.code(after.own()).filter(|_| after.page() == crate::state::Page::Homework);
                finished.call3(&JsValue::UNDEFINED, &(score as f64).into(), &(out_of as f64).into(), &code.into()).ok();
            }
        })));
        if self.place.replace(Some(place.clone())).is_none() {
            reload::resume(&self.store, &place);
        }
        let props = AppProps { store: self.store.clone(), is_embedded: true };
        let drawing = yew::Renderer::with_root_and_props(root, props).render();
        self.drawing.set(Some((drawing, reload::keep_progress(&self.store, Box::new(move || vec![place.clone()])))));
    }

    fn unmount(&self) {
        self.store.observe(None);
        if let Some((drawing, _)) = self.drawing.take() {
            drawing.destroy();
        }
    }

    fn set_text(&self, text: String) {
        let mut input = self.input.borrow_mut();
        if input.text == text {
            return;
        }
        (input.text, input.choices) = (text, Choices::default());
        if input.document.is_none() {
            drop(input);
            self.open();
        }
    }

    fn set_attribute(&self, key: &str, value: Option<String>) {
        if self.input.borrow_mut().set_attribute(key, value) {
            return self.open();
        }
        let action = self.input.borrow().follow(key, &self.store.state());
        action.into_iter().for_each(|action| self.store.dispatch_unobserved(action));
    }

    fn set_matrix(&self, matrix: &JsValue) -> Result<(), JsValue> {
        let document = (!matrix.is_null_or_undefined()).then(|| values::document(matrix)).transpose()?;
        self.input.borrow_mut().document = document;
        self.open();
        Ok(())
    }

    fn matrix(&self) -> JsValue {
        self.shown().map_or(JsValue::NULL, |state| values::matrix_to_js(&state.own().for_programs().matrix))
    }

    fn report(&self) -> JsValue {
        self.shown().map_or(JsValue::NULL, |state| values::plain(&state.own().report()))
    }

    fn fail(&self, cause: &str) {
        show_failure(&self.store, &self.input.borrow(), &message!(verbatim, text = cause));
    }
}

impl ElementState {
    fn open(&self) {
        open(&self.store, &self.input, &self.place);
    }

    fn shown(&self) -> Option<Rc<State>> {
        self.store.ui().failure.is_none().then(|| self.store.state())
    }
}

fn open(store: &Store, input: &Rc<RefCell<HostInput>>, place: &Rc<RefCell<Option<String>>>) {
    let opened = input.borrow_mut().open();
    match opened {
        Ok(state) => {
            store.restart(state);
            store.change_ui(&|ui| {
                (ui.failure, ui.refused, ui.panel, ui.answer_host) = (None, None, None, None);
                (ui.busy, ui.ticket) = (None, ui.ticket + 1);
            });
            // A host may give the matrix only after the element is on the page.
            if let Some(place) = place.borrow().as_ref() {
                reload::resume(store, place);
            }
        }
        Err(Unopened { error, question }) => {
            show_failure(store, &input.borrow(), &error.located());
            let Some(paste) = question.map(|paste| ByPtr::new(*paste)) else { return };
            let (input, place) = (input.clone(), place.clone());
            let answer: AnswerHandler = Rc::new(move |store, choices| {
                let before = store.state();
                input.borrow_mut().choices = choices;
                open(store, &input, &place);
                store.announce(&before);
            });
            let panel = Panel::asking(&error).or(Some(Panel::ColumnRoles));
            store.change_ui(&|ui| {
                (ui.refused, ui.panel, ui.answer_host) = (Some(paste.clone()), panel, Some(answer.clone()));
            });
        }
    }
}

fn show_failure(store: &Store, input: &HostInput, cause: &Message) {
    store.configure(&|settings| input.style(settings));
    store.change_ui(&|ui| {
        (ui.failure, ui.panel, ui.answer_host) = (Some(message!(element_unreadable, cause)), None, None);
    });
}
