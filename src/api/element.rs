//! The inside of one `<confusion-matrix>`. `static/js/element.js` is its outside.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only JavaScript calls it"))]

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;

use super::values;
use crate::share::element::Given;
use crate::share::{keys, link};
use crate::state::State;
use crate::ui::{App, AppProps, Store};

#[wasm_bindgen]
struct Calculator {
    given: Given,
    store: Store,
    drawing: Option<AppHandle<App>>,
}

#[wasm_bindgen]
impl Calculator {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let mut calculator = Self { given: Given::default(), store: Store::new(link::open("")), drawing: None };
        calculator.open();
        calculator
    }

    pub fn attributes() -> JsValue {
        values::plain(&keys::ATTRIBUTES.as_slice())
    }

    /// `changed` hears of the user's edits.
    pub fn mount(&mut self, root: Element, changed: Function) {
        self.store.observe(Some(Rc::new(move |before, after| {
            let (before, after) = (&before.own().document.matrix, &after.own().document.matrix);
            if !Rc::ptr_eq(before, after) {
                changed.call0(&JsValue::UNDEFINED).ok();
            }
        })));
        let props = AppProps { store: self.store.clone(), is_embedded: true };
        self.drawing = Some(yew::Renderer::with_root_and_props(root, props).render());
    }

    /// Lets go of everything in the page, so that the element can be collected.
    pub fn unmount(&mut self) {
        self.store.observe(None);
        self.store.draw_with(yew::Callback::noop());
        if let Some(drawing) = self.drawing.take() {
            drawing.destroy();
        }
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, text: String) {
        if std::mem::replace(&mut self.given.text, text) != self.given.text && self.given.matrix.is_none() {
            self.open();
        }
    }

    #[wasm_bindgen(js_name = setAttribute)]
    pub fn set_attribute(&mut self, key: &str, value: Option<String>) {
        if self.given.set_attribute(key, value) {
            return self.open();
        }
        let mut state = State::clone(&self.store.state());
        self.given.follow(key, &mut state);
        self.store.replace(state);
    }

    #[wasm_bindgen(js_name = setMatrix)]
    pub fn set_matrix(&mut self, matrix: &JsValue) -> Result<(), JsValue> {
        self.given.matrix = if matrix.is_null_or_undefined() { None } else { Some(values::matrix(matrix)?) };
        self.open();
        Ok(())
    }

    pub fn matrix(&self) -> JsValue {
        self.shown().map_or(JsValue::NULL, |state| values::of_matrix(state.own().matrix()))
    }

    pub fn report(&self) -> JsValue {
        self.shown().map_or(JsValue::NULL, |state| values::plain(&state.own().report()))
    }

    /// Shows a message in place of the calculator.
    pub fn fail(&self, cause: &str) {
        self.store.change_chrome(&|chrome| {
            chrome.failure = Some(format!("This confusion matrix could not be read. {cause}"));
        });
    }
}

impl Calculator {
    fn open(&mut self) {
        match self.given.open() {
            Ok(mut state) => {
                state.layout = self.store.state().layout + 1;
                self.store.replace(state);
                self.store.change_chrome(&|chrome| (chrome.failure, chrome.refused) = (None, None));
            }
            Err(error) => self.fail(&error.to_string()),
        }
    }

    fn shown(&self) -> Option<Rc<State>> {
        self.store.chrome().failure.is_none().then(|| self.store.state())
    }
}
