//! The browser, as far as the app needs it. `platform` is put together in `static/js/runtime/engine.js`.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, File, HtmlElement, Window};

use crate::i18n::LocaleRules;
use crate::parse::picture::{Area, Findings};
use crate::util::lazy::Module;

pub(crate) const LOCALE_RULES: LocaleRules = LocaleRules { number: local_number, plural };

#[wasm_bindgen(js_namespace = platform)]
extern "C" {
    #[wasm_bindgen(js_name = watchInView)]
    fn watch_in_view(element: &Element, report: &JsValue) -> Function;
    #[wasm_bindgen(js_name = watchWidth)]
    fn watch_width(element: &Element, report: &JsValue) -> Function;
    #[wasm_bindgen(js_name = watchFit)]
    fn watch_fit(content: &Element, report: &JsValue) -> Function;
    #[wasm_bindgen(js_name = watchScrolledPast)]
    fn watch_scrolled_past(element: &Element, margin: f64, report: &JsValue) -> Function;
    #[wasm_bindgen(js_name = watchMedia)]
    fn watch_media(query: &str, report: &JsValue) -> Function;
    #[wasm_bindgen(js_name = watchLeaving)]
    fn watch_leaving(report: &JsValue) -> Function;
    /// Keeps a text for as long as the tab lives. An empty one is not kept.
    pub(crate) fn remember(key: &str, text: &str);
    /// Gives it back once, and only to a frame, or to a page that was reloaded or come back to.
    pub(crate) fn recall(key: &str) -> Option<String>;
    /// Keeps a text on this device, and says whether that was allowed. An empty one is removed.
    #[wasm_bindgen(js_name = saveOnDevice)]
    pub(crate) fn save_on_device(key: &str, text: &str) -> bool;
    /// Empty if nothing is kept, and None if the page may keep nothing.
    #[wasm_bindgen(js_name = savedOnDevice)]
    pub(crate) fn saved_on_device(key: &str) -> Option<String>;
    /// What `remember` was given, however the page was opened.
    pub(crate) fn remembered(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = print)]
    fn print_then(done: JsValue);
    #[wasm_bindgen(js_name = copy)]
    fn copy_then(text: &str, html: Option<String>, near: &Element, done: JsValue);
    #[wasm_bindgen(js_name = readFile)]
    fn read_file_then(file: &File, encoding: &str, take: JsValue, done: JsValue);
    #[wasm_bindgen(js_name = firstBytes)]
    fn first_bytes_then(file: &File, done: JsValue);
    #[wasm_bindgen(js_name = gunzip)]
    fn gunzip_then(file: &File, limit: usize, done: JsValue);
    #[wasm_bindgen(js_name = decodeFile)]
    fn decode_file_then(decoder: &str, file: &File, report: JsValue, done: JsValue);
    #[wasm_bindgen(js_name = pictureAddress)]
    pub(crate) fn picture_address(file: &File) -> String;
    #[wasm_bindgen(js_name = dropAddress)]
    pub(crate) fn drop_address(address: &str);
    #[wasm_bindgen(js_name = pictureFile)]
    pub(crate) fn picture_file(png: &[u8]) -> File;
    #[wasm_bindgen(js_name = findInPicture)]
    fn find_in_picture_then(file: &File, area: &[f32], report: JsValue, done: JsValue);
    #[wasm_bindgen(js_name = toPng)]
    fn to_png_then(svg: &str, done: JsValue);
    #[wasm_bindgen(js_name = fetchLanguage)]
    fn fetch_language_then(tag: &str, done: JsValue);
    /// `english` is a number or a percentage, with the digits that are to be shown.
    #[wasm_bindgen(js_name = localNumber)]
    fn local_number(tag: &str, english: &str) -> String;
    fn plural(tag: &str, digits: &str) -> String;
    /// Gives the whole page its language and its title.
    #[wasm_bindgen(js_name = labelPage)]
    pub(crate) fn label_page(tag: &str, title: &str);
    /// Those of the browser, the best liked first, parted by commas.
    pub(crate) fn languages() -> String;
    #[wasm_bindgen(js_name = canFetchLanguage)]
    pub(crate) fn can_fetch_language(tag: &str) -> bool;
    /// The text of the file of a language that has been fetched, and else nothing.
    #[wasm_bindgen(js_name = languageSource)]
    pub(crate) fn language_source(tag: &str) -> String;
    #[wasm_bindgen(js_name = textAddress)]
    pub(crate) fn text_address(text: &str, mime: &str) -> String;
    #[wasm_bindgen(js_name = zipAddress)]
    pub(crate) fn zip_address(names: Vec<String>, texts: Vec<String>) -> String;
    /// Finds the course site around a SCORM package, and starts a session with it.
    #[wasm_bindgen(js_name = joinCourse)]
    pub(crate) fn join_course() -> bool;
    #[wasm_bindgen(js_name = courseValue)]
    pub(crate) fn course_value(name: &str) -> String;
    #[wasm_bindgen(js_name = setCourseValue)]
    pub(crate) fn set_course_value(name: &str, value: &str) -> bool;
    #[wasm_bindgen(js_name = commitCourse)]
    pub(crate) fn commit_course() -> bool;
    pub(crate) fn download(name: &str, address: &str);
    #[wasm_bindgen(js_name = isFramed)]
    pub(crate) fn is_framed() -> bool;
    #[wasm_bindgen(js_name = ownSource)]
    fn own_source_then(done: JsValue);
    #[wasm_bindgen(js_name = hasModule)]
    pub(crate) fn has_module(name: &str, needs_all_words: bool) -> bool;
    #[wasm_bindgen(js_name = loadModule)]
    fn load_module_then(name: &str, needs_all_words: bool, done: JsValue);
    /// Where `unconfuse.js` is. It is empty for a script inside the page.
    #[wasm_bindgen(js_name = ownAddress)]
    pub(crate) fn own_address() -> String;
    /// Scrolls only as far as is needed.
    #[wasm_bindgen(js_name = bringIntoView)]
    pub(crate) fn bring_into_view(element: &Element);
    #[wasm_bindgen(js_name = bringToTop)]
    pub(crate) fn bring_to_top(element: &Element);
    /// Puts a menu under a point of the window, as far as it then stays in view, and lets the arrow keys move in it.
    #[wasm_bindgen(js_name = placeUnder)]
    pub(crate) fn place_under(menu: &Element, x: f64, y: f64);
    /// Whether the page was reloaded or come back to, so that the browser puts it where it was.
    #[wasm_bindgen(js_name = isRevisit)]
    pub(crate) fn is_revisit() -> bool;
    /// Scrolls `parent`, and nothing around it, to its first match.
    #[wasm_bindgen(js_name = scrollWithin)]
    pub(crate) fn scroll_within(parent: &Element, selector: &str);
    /// As if it were typed into the field that has the focus.
    #[wasm_bindgen(js_name = insertText)]
    pub(crate) fn insert_text(text: &str);
    #[wasm_bindgen(js_name = focusInPlace)]
    pub(crate) fn focus_in_place(element: &Element);
    #[wasm_bindgen(js_name = pinHeights)]
    pub(crate) fn pin_heights(root: &Element, selector: &str, is_pinned: bool);
    pub(crate) fn focused() -> Option<Element>;
    #[wasm_bindgen(js_name = reportCrash)]
    pub(crate) fn report_crash(cause: &str);
}

/// Reports a measure now and whenever it changes, until it is dropped. A yes is 1, and a no is 0.
pub(crate) struct Watch {
    stop: Function,
    _report: Closure<dyn Fn(f64)>,
}

impl Watch {
    pub(crate) fn width(element: &Element, report: Box<dyn Fn(f64)>) -> Self {
        Self::start(report, &|report| watch_width(element, report))
    }

    /// Fits the content to its parent as to a frame, and reports the height that it would like.
    pub(crate) fn fit(content: &Element, report: Box<dyn Fn(f64)>) -> Self {
        Self::start(report, &|report| watch_fit(content, report))
    }

    /// Whether any of the element is in the window.
    pub(crate) fn in_view(element: &Element, report: Box<dyn Fn(f64)>) -> Self {
        Self::start(report, &|report| watch_in_view(element, report))
    }

    /// Whether the element lies above the top of the window, or less than `margin` below it.
    pub(crate) fn scrolled_past(element: &Element, margin: f64, report: Box<dyn Fn(f64)>) -> Self {
        Self::start(report, &|report| watch_scrolled_past(element, margin, report))
    }

    pub(crate) fn media(query: &str, report: Box<dyn Fn(f64)>) -> Self {
        Self::start(report, &|report| watch_media(query, report))
    }

    /// Reports a yes whenever the page is hidden or left, and a no when it comes back.
    pub(crate) fn leaving(report: Box<dyn Fn(f64)>) -> Self {
        Self::start(report, &watch_leaving)
    }

    fn start(report: Box<dyn Fn(f64)>, watch: &dyn Fn(&JsValue) -> Function) -> Self {
        let report = Closure::wrap(report);
        Self { stop: watch(report.as_ref()), _report: report }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.stop.call0(&JsValue::UNDEFINED).ok();
    }
}

/// Takes the outcome of something that the browser does later: usually a text, or `None` if it failed.
pub(crate) type Done<T = String> = Box<dyn FnOnce(Option<T>)>;

pub(crate) fn copy(text: &str, html: Option<String>, near: &Element, done: Done) {
    copy_then(text, html, near, once(done));
}

/// Fails in a frame that may not print.
pub(crate) fn print(done: Done) {
    print_then(once(done));
}

/// A byte-order mark wins over `encoding`. Bytes that are not valid in it become U+FFFD.
pub(crate) fn read_file(file: &File, encoding: &str, done: Done) {
    let text = Rc::new(RefCell::new(String::with_capacity(file.size() as usize)));
    let growing = text.clone();
    let take: Box<dyn Fn(String)> = Box::new(move |piece| growing.borrow_mut().push_str(&piece));
    let done = once(Box::new(move |outcome| done(outcome.map(|_| text.take()))));
    read_file_then(file, encoding, Closure::wrap(take).into_js_value(), done);
}

/// Gives up to eight.
pub(crate) fn first_bytes(file: &File, done: Done<Vec<u8>>) {
    first_bytes_then(file, once_with_bytes(done));
}

/// The error says whether the cause was the `limit`, which is in bytes.
pub(crate) fn gunzip(file: &File, limit: usize, done: Done<Result<File, bool>>) {
    let done = move |outcome: JsValue| done(Some(outcome.dyn_into().map_err(|it: JsValue| it.is_truthy())));
    gunzip_then(file, limit, Closure::once_into_js(done));
}

/// Gives what `parse::sheets` takes. `report` hears of the share that is done, and says whether to go on.
pub(crate) fn decode_file(decoder: &str, file: &File, report: Box<dyn Fn(f64) -> bool>, done: Done<Vec<u8>>) {
    decode_file_then(decoder, file, Closure::wrap(report).into_js_value(), once_with_bytes(done));
}

/// `report` is as for [`decode_file`].
pub(crate) fn find_in_picture(
    file: &File,
    area: Area,
    report: Box<dyn Fn(f64) -> bool>,
    done: Box<dyn FnOnce(Findings)>,
) {
    let done = Closure::once_into_js(move |found: JsValue| done(findings(found)));
    find_in_picture_then(file, &area, Closure::wrap(report).into_js_value(), done);
}

pub(crate) fn findings(found: JsValue) -> Findings {
    serde_wasm_bindgen::from_value(found).unwrap_or_default()
}

/// Gives the picture as a `data:` address.
pub(crate) fn to_png(svg: &str, done: Done) {
    to_png_then(svg, once(done));
}

/// Gives the language's table of messages.
pub(crate) fn fetch_language(tag: &str, done: Done) {
    fetch_language_then(tag, once(done));
}

/// Gives the text of `unconfuse.js`.
pub(crate) fn own_source(done: Done) {
    own_source_then(once(done));
}

/// `done` is called after a failure too.
pub(crate) fn load_module(module: Module, done: Done) {
    load_module_then(module.name, module.needs_all_words, once(done));
}

fn once(done: Done) -> JsValue {
    Closure::once_into_js(move |outcome: JsValue| done(outcome.as_string()))
}

fn once_with_bytes(done: Done<Vec<u8>>) -> JsValue {
    Closure::once_into_js(move |outcome: JsValue| done(outcome.dyn_ref().map(js_sys::Uint8Array::to_vec)))
}

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

/// A listener that may prevent the event's default.
pub(crate) fn listen(target: &EventTarget, event: &'static str, handle: Box<dyn Fn(&Event)>) -> EventListener {
    EventListener::new_with_options(target, event, EventListenerOptions::enable_prevent_default(), handle)
}

/// The same, but it hears the event before the element that it is for.
pub(crate) fn intercept(target: &EventTarget, event: &'static str, handle: Box<dyn Fn(&Event)>) -> EventListener {
    let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    EventListener::new_with_options(target, event, options, handle)
}

/// Where an event began, also inside a shadow root.
pub(crate) fn origin_of(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

/// The number in a `data-` attribute of the nearest element that has one.
pub(crate) fn data_near(event: &Event, attribute: &str) -> Option<usize> {
    origin_of(event)?.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

/// The value of the input, text area or menu that an event came from.
pub(crate) fn value_of(event: &Event) -> String {
    let value = origin_of(event).and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

pub(crate) fn clipboard_of(event: &Event) -> Option<web_sys::DataTransfer> {
    event.unchecked_ref::<web_sys::ClipboardEvent>().clipboard_data()
}

pub(crate) fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// Moves the focus to the first match inside `parent`.
pub(crate) fn focus_within(parent: Option<Element>, selector: &str) {
    if let Some(found) = parent.and_then(|parent| parent.query_selector(selector).ok()?) {
        found.unchecked_into::<HtmlElement>().focus().ok();
    }
}

pub(crate) type Point = (f64, f64);
