//! Copies and downloads, with a way out for frames that block them.

use std::rc::Rc;

use yew::prelude::*;

use super::hooks::{Local, use_local};
use super::widgets::{hint, list, status};
use crate::browser;

#[derive(Default, Clone)]
enum Outcome {
    #[default]
    Nothing,
    Said(&'static str),
    Text(&'static str, String),
    Picture(String),
}

/// Makes the text only when it is asked for.
pub(super) type Maker = Rc<dyn Fn() -> String>;

pub(super) struct Handover(Local<Outcome>);

#[hook]
pub(super) fn use_handover() -> Handover {
    Handover(use_local())
}

/// A frame cannot tell whether its download was let through, so it always offers the way out.
const MAY_BE_BLOCKED: &str = "If nothing was saved, this page blocks downloads. Copy the text into a file instead:";

impl Handover {
    pub(super) fn copies(&self, make: Maker) -> Callback<MouseEvent> {
        let tell = self.teller();
        Callback::from(move |click: MouseEvent| {
            let (text, tell) = (make(), tell.clone());
            let Some(button) = browser::origin_of(&click) else { return };
            let blocked =
                Outcome::Text("This page blocks copying. Select the text and copy it yourself:", text.clone());
            browser::copy(
                &text,
                &button,
                Box::new(move |done| tell.emit(if done.is_some() { Outcome::Said("Copied.") } else { blocked })),
            );
        })
    }

    pub(super) fn saves(&self, name: String, mime: &'static str, make: Maker) -> Callback<MouseEvent> {
        self.teller().reform(move |_| {
            let text = make();
            browser::download(&name, &browser::text_address(&text, mime));
            if browser::is_framed() {
                Outcome::Text(MAY_BE_BLOCKED, text)
            } else {
                Outcome::Said("Sent to your downloads.")
            }
        })
    }

    pub(super) fn saves_png(&self, name: String, svg: Maker) -> Callback<MouseEvent> {
        let tell = self.teller();
        Callback::from(move |_| {
            let (name, tell) = (name.clone(), tell.clone());
            let save = move |picture: Option<String>| {
                tell.emit(match picture.inspect(|picture| browser::download(&name, picture)) {
                    Some(picture) if browser::is_framed() => Outcome::Picture(picture),
                    Some(_) => Outcome::Said("Sent to your downloads."),
                    None => Outcome::Said("The browser could not make a PNG. Save the SVG instead."),
                });
            };
            browser::to_png(&svg(), Box::new(save));
        })
    }

    /// Forgets what was said, once it is about something else.
    pub(super) fn resets(&self) -> Callback<()> {
        self.teller().reform(|()| Outcome::Nothing)
    }

    pub(super) fn outcome(&self) -> Html {
        let (said, shown) = match self.0.get().clone() {
            Outcome::Nothing => ("", Html::default()),
            Outcome::Said(said) => (said, Html::default()),
            Outcome::Text(said, text) => (said, text_box("Text to copy", text)),
            Outcome::Picture(src) => (
                "If nothing was saved, this page blocks downloads. Copy this picture instead:",
                html! { <img {src} alt="The chart, to copy" /> },
            ),
        };
        list(vec![status("outcome", hint(said)), shown])
    }

    fn teller(&self) -> Callback<Outcome> {
        self.0.on(|shown, outcome| *shown = outcome)
    }
}

pub(super) fn text_box(label: &'static str, value: String) -> Html {
    let onfocus =
        Callback::from(|event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlTextAreaElement>().select());
    html! { <textarea readonly=true rows="4" aria-label={label} {value} {onfocus} /> }
}
