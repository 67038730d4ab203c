//! What `static/js/` calls: the functions of the JS API, the app, and the element.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod element;
mod element_exports;
mod solution;
mod values;

use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::app::{App, AppProps, address, course};
use crate::document::Document;
use crate::i18n::Language;
use crate::parse::ParseOutcome;
use crate::report::analyze_as_read;
use crate::util::lazy::{IS_LOADED, Lazy};
use crate::{Error, browser};

#[wasm_bindgen(start)]
fn start() {
    IS_LOADED.get_or_init(|| |module| browser::has_module(module.name, module.needs_all_words));
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_crash(&panic.to_string())));
}

/// `table` is what `build/main.rs` wrote for the language.
#[wasm_bindgen(js_name = installLanguage)]
pub fn install_language(tag: &str, table: String) {
    Language::from_tag(tag).install(table, browser::LOCALE_RULES);
}

/// The hosted page needs none of these for itself, and fetches them when a program asks for `Unconfuse.ready`.
struct Api {
    read: fn(&JsValue) -> Result<JsValue, JsValue>,
    read_findings: fn(JsValue) -> Result<JsValue, Error>,
    analyze: fn(&JsValue, &JsValue) -> Result<JsValue, JsValue>,
    solve: fn(&JsValue, &JsValue) -> Result<JsValue, Error>,
    new_element: fn() -> Box<dyn element::Methods>,
}

static API: Lazy<Api> = lazy!(
    api,
    Api,
    Api {
        read: read_text,
        read_findings: values::picture_reading,
        analyze: analyze_matrix,
        solve: solution::solve,
        new_element: element::new
    }
);

fn api() -> &'static Api {
    API.get().expect("`start.js` lets no call through before the page is ready")
}

#[wasm_bindgen]
pub fn read(text: &JsValue) -> Result<JsValue, JsValue> {
    (api().read)(text)
}

/// The second half of `readPicture`.
#[wasm_bindgen(js_name = readFindings)]
pub fn read_findings(findings: JsValue) -> Result<JsValue, JsValue> {
    Ok((api().read_findings)(findings)?)
}

#[wasm_bindgen]
pub fn analyze(matrix: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    (api().analyze)(matrix, options)
}

fn read_text(text: &JsValue) -> Result<JsValue, JsValue> {
    let ParseOutcome { result, trace } = crate::parse::read_for_program(&values::text(text)?);
    result.map(|reading| values::reading_to_js(&reading)).map_err(|error| {
        let thrown = JsValue::from(error);
        if let Some(question) = trace.question {
            js_sys::Reflect::set(&thrown, &"readings".into(), &values::question_to_js(&question)).ok();
        }
        thrown
    })
}

fn analyze_matrix(matrix: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    let Document { matrix, context } = values::document(matrix)?;
    let report = analyze_as_read(&matrix, Some(context.positive), &context.caveats, &values::options(options)?)?;
    Ok(values::plain(&report))
}

#[wasm_bindgen]
pub fn solve(facts: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    Ok((api().solve)(facts, options)?)
}

/// Runs the whole page. `start` is the link to open when the address has none.
#[wasm_bindgen(js_name = runApp)]
pub fn run_app(root: Element, start: &str, is_course: bool) {
    let store = course::STORE.get().filter(|_| is_course).map_or_else(|| address::store(start), |open| open(start));
    yew::Renderer::<App>::with_root_and_props(root, AppProps { store, is_embedded: false }).render();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        for (key, value) in
            [("code", error.code.into()), ("line", error.line.map_or(Self::NULL, |line| (line as f64).into()))]
        {
            js_sys::Reflect::set(&thrown, &key.into(), &value).ok();
        }
        thrown.into()
    }
}
