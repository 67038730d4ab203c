//! A box to paste into, or to mend a text in.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::reading;
use crate::store::Screen;
use crate::widgets::dialog::Dialog;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{alert, button, group, hint, link, list, on_enter, status};

const SAMPLES: [&str; 2] = ["[[20  0  0]\n [ 2  7  1]\n [ 5  2  3]]", "TP=12 FP=8 FN=0 TN=30"];

pub(crate) static VIEW: LazyView = lazy_view!(reader, PasteBox);

#[component]
fn PasteBox(screen: &Screen) -> Html {
    let (text, file) = (use_node_ref(), use_node_ref());
    let submit = {
        let (store, text) = (screen.store.clone(), text.clone());
        Callback::from(move |()| {
            let typed = text.cast::<HtmlTextAreaElement>().map(|text| text.value()).unwrap_or_default();
            reading::take_text(&store, typed);
        })
    };
    let onkeydown = on_enter(true, submit.clone());
    let onchange = {
        let (store, file) = (screen.store.clone(), file.clone());
        Callback::from(move |_| {
            let Some(input) = file.cast::<HtmlInputElement>() else { return };
            input.files().and_then(|files| files.get(0)).inspect(|file| super::files::take_file(&store, file));
            // So that the same file, once mended, can be chosen again.
            input.set_value("");
        })
    };
    let browse = {
        let file = file.clone();
        Callback::from(move |_| drop(file.cast::<HtmlInputElement>().inspect(|input| input.click())))
    };
    let to_mend = if screen.ui.panel.is_some() { screen.paste() } else { screen.ui.refused.as_ref() };
    let to_mend = to_mend
        .filter(|paste| paste.is_editable())
        .map(|paste| crate::parse::for_editing(&paste.text, &paste.trace.choices))
        .unwrap_or_default();
    html! {
        <Dialog store={screen.store.clone()} title={tr!(screen, paste_or_open)} class="">
            {hint(tr!(screen, paste_help))}
            <textarea ref={text} class="paste-box" aria-label={tr!(screen, text_to_read)} rows="9" wrap="off" spellcheck="false" placeholder={[SAMPLES[0], &tr!(screen, paste_or), SAMPLES[1]].join("\n\n")} defaultvalue={to_mend} {onkeydown} />
            {screen.state.alert.as_ref().map(|cause| alert(screen.tr(cause)))}
            {status("", busy(screen))}
            <input ref={file} type="file" hidden=true {onchange} />
            {group("div", "buttons", [button("main", &tr!(screen, read_it), submit.reform(|_| ())), button("", &tr!(screen, open_a_file), browse)])}
        </Dialog>
    }
}

pub(crate) fn busy(screen: &Screen) -> Html {
    let Some(busy) = screen.ui.busy else { return Html::default() };
    let store = screen.store.clone();
    let progress = busy.progress.map(|done| {
        let bar = html! { <progress aria-label={tr!(screen, progress)} value={format!("{done:.2}")} /> };
        list(vec![bar, link(&tr!(screen, cancel), Callback::from(move |_| reading::cancel(&store)))])
    });
    group("p", "busy", [tr!(screen, busy).into(), progress.unwrap_or_default()])
}
