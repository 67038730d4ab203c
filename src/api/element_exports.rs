//! The class that `static/js/runtime/element.js` calls. It only hands each call on to `element.rs`, which can then be in
//! a module of its own.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only JavaScript calls it"))]

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::element::Methods;
use crate::link::table;

#[wasm_bindgen]
struct Calculator(Box<dyn Methods>);

#[wasm_bindgen]
impl Calculator {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self((super::api().new_element)())
    }

    pub fn attributes() -> Vec<String> {
        table::attributes().into_iter().map(String::from).collect()
    }

    pub fn mount(&self, root: Element, place: String, changed: Function, finished: Function) {
        self.0.mount(root, place, changed, finished);
    }

    pub fn unmount(&self) {
        self.0.unmount();
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&self, text: String) {
        self.0.set_text(text);
    }

    #[wasm_bindgen(js_name = setAttribute)]
    pub fn set_attribute(&self, key: &str, value: Option<String>) {
        self.0.set_attribute(key, value);
    }

    #[wasm_bindgen(js_name = setMatrix)]
    pub fn set_matrix(&self, matrix: &JsValue) -> Result<(), JsValue> {
        self.0.set_matrix(matrix)
    }

    pub fn matrix(&self) -> JsValue {
        self.0.matrix()
    }

    pub fn report(&self) -> JsValue {
        self.0.report()
    }

    pub fn fail(&self, cause: &str) {
        self.0.fail(cause);
    }
}
