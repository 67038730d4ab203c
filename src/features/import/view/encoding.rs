//! Asks for the encoding of a file that is not in UTF-8. Nothing is guessed: the user judges by a preview.

use std::rc::Rc;

use yew::prelude::*;

use super::reading;
use crate::browser;
use crate::i18n::Phrase;
use crate::store::{Overlay, Screen};
use crate::util::format::{isolated, shortened};
use crate::widgets::dialog::Dialog;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{button_if, field, group, hint, menu, scroller, status, tag, when};

/// The labels of the Encoding Standard, and what people know them by.
const ENCODINGS: [(&str, Phrase); 21] = [
    ("utf-8", message!(choose)),
    ("windows-1252", message!(encoding_windows_1252)),
    ("windows-1250", message!(encoding_windows_1250)),
    ("windows-1251", message!(encoding_windows_1251)),
    ("koi8-r", message!(encoding_koi8_r)),
    ("ibm866", message!(encoding_ibm866)),
    ("gb18030", message!(encoding_gb18030)),
    ("big5", message!(encoding_big5)),
    ("shift_jis", message!(encoding_shift_jis)),
    ("euc-jp", message!(encoding_euc_jp)),
    ("euc-kr", message!(encoding_euc_kr)),
    ("windows-1253", message!(encoding_windows_1253)),
    ("windows-1254", message!(encoding_windows_1254)),
    ("windows-1255", message!(encoding_windows_1255)),
    ("windows-1256", message!(encoding_windows_1256)),
    ("windows-1257", message!(encoding_windows_1257)),
    ("windows-1258", message!(encoding_windows_1258)),
    ("windows-874", message!(encoding_windows_874)),
    ("macintosh", message!(encoding_macintosh)),
    ("utf-16le", message!(encoding_utf_16le)),
    ("utf-8", message!(encoding_damaged)),
];
const PREVIEW_LINES: usize = 8;

pub(crate) static VIEW: LazyView = lazy_view!(reader, EncodingChooser);

#[component]
fn EncodingChooser(screen: &Screen) -> Html {
    let chosen = use_state_eq(|| 0);
    let decoded = use_state(|| None::<(usize, Rc<String>)>);
    let file = if let Overlay::Encoding(file) = &screen.ui.overlay { Some(file.clone()) } else { None };
    let show = decoded.setter();
    use_effect_with((*chosen, file.clone()), move |&(chosen, ref file)| {
        let done = Box::new(move |text: Option<String>| show.set(text.map(|text| (chosen, text.into()))));
        file.as_ref().inspect(|file| browser::read_file(file, ENCODINGS[chosen].0, done));
    });
    let text = decoded.as_ref().filter(|(encoding, _)| *encoding == *chosen).map(|(_, text)| text.clone());
    let is_damaged = *chosen > 0 && text.as_ref().is_some_and(|text| text.contains('\u{FFFD}'));
    let (store, to_read) = (screen.store.clone(), text.clone());
    let submit =
        Callback::from(move |_| to_read.as_ref().map_or((), |text| reading::take_text(&store, text.to_string())));
    let (setter, names) = (chosen.setter(), ENCODINGS.iter().map(|&(_, name)| screen.tr(name)).collect());
    let name = isolated(&file.map(|file| file.name()).unwrap_or_default(), 60);
    html! {
        <Dialog store={screen.store.clone()} title={tr!(screen, choose_an_encoding)} class="">
            {hint(tr!(screen, encoding_help, name))}
            {field(&tr!(screen, encoding), menu(&tr!(screen, encoding), names, *chosen, Callback::from(move |place| setter.set(place))))}
            {scroller("pasted decoded", &tr!(screen, preview), text.as_ref().map(|text| preview(text)).unwrap_or_default().into())}
            {status("", outcome(screen, is_damaged))}
            {group("div", "buttons", [button_if(*chosen > 0 && text.is_some(), "main", &tr!(screen, read_it), submit)])}
        </Dialog>
    }
}

fn outcome(screen: &Screen, is_damaged: bool) -> Html {
    let damage = when(is_damaged, || tag("p", "warning", tr!(screen, still_lost)));
    crate::widgets::list(vec![damage, super::paste_box::busy(screen)])
}

/// The first line, and the first different ones with letters that depend on the encoding.
fn preview(text: &str) -> String {
    let mut shown: Vec<&str> = text.lines().take(1).collect();
    for line in text.lines().filter(|line| !line.is_ascii() || line.contains('\0')).take(1_000) {
        shown.extend((shown.len() < PREVIEW_LINES && !shown.contains(&line)).then_some(line));
    }
    shown.iter().map(|line| shortened(line, 200)).collect::<Vec<_>>().join("\n")
}
