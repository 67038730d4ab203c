//! The dialogs of the reader: a box to paste into, and a choice of columns.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::dialog::Dialog;
use super::hooks::use_local;
use super::intake;
use super::store::{Overlay, Screen};
use super::widgets::{button, button_if, field, group, hint, menu, on_enter, status, when};
use crate::read::ColumnChoice;

const SAMPLES: &str = "[[20  0  0]\n [ 2  7  1]\n [ 5  2  3]]\n\nor\n\nTP=12 FP=8 FN=0 TN=30";

#[component]
pub(super) fn PasteBox(screen: &Screen) -> Html {
    let (text, file) = (use_node_ref(), use_node_ref());
    let submit = {
        let (store, text) = (screen.store.clone(), text.clone());
        Callback::from(move |()| {
            let typed = text.cast::<HtmlTextAreaElement>().map(|text| text.value()).unwrap_or_default();
            intake::take_text(&store, typed.into(), None);
        })
    };
    let onkeydown = on_enter(true, submit.clone());
    let onchange = {
        let (store, file) = (screen.store.clone(), file.clone());
        Callback::from(move |_| {
            let Some(input) = file.cast::<HtmlInputElement>() else { return };
            input.files().and_then(|files| files.get(0)).inspect(|file| intake::take_file(&store, file));
            // So that the same file, once mended, can be chosen again.
            input.set_value("");
        })
    };
    let browse = {
        let file = file.clone();
        Callback::from(move |_| drop(file.cast::<HtmlInputElement>().inspect(|input| input.click())))
    };
    let refused = screen.chrome.refused.as_deref().unwrap_or_default().to_owned();
    html! {
        <Dialog store={screen.store.clone()} title="Paste a matrix" class="">
            {hint("Cells from a spreadsheet, what Python, R or another tool printed, two columns of labels, labels with scores, or four counts.")}
            <textarea ref={text} aria-label="Text to read" rows="9" wrap="off" spellcheck="false" placeholder={SAMPLES} defaultvalue={refused} {onkeydown} />
            {outcome(screen)}
            <input ref={file} type="file" hidden=true {onchange} />
            {group("div", "buttons", [button("main", "Read it", submit.reform(|_| ())), button("", "Open a file…", browse)])}
        </Dialog>
    }
}

#[component]
pub(super) fn ColumnChooser(screen: &Screen) -> Html {
    // Each is a place in its menu, whose first entry is no column.
    let chosen = use_local::<[usize; 3]>();
    let Overlay::Columns(text, columns) = &screen.chrome.overlay else { return Html::default() };
    let picks = *chosen.get();
    let picker = |role: usize, label: &str, none: &str| {
        let names =
            columns.iter().map(|column| crate::format::shortened(&format!("{} ({})", column.name, column.preview), 60));
        let label = screen.word(label);
        field(
            &label,
            menu(
                &label,
                [none.to_owned()].into_iter().chain(names).collect(),
                picks[role],
                chosen.on(move |picks, place| picks[role] = place),
            ),
        )
    };
    let is_complete = picks[0] > 0 && picks[1] > 0;
    let (store, text) = (screen.store.clone(), text.clone());
    let submit = Callback::from(move |_| {
        let choice = ColumnChoice { actual: picks[0] - 1, predicted: picks[1] - 1, count: picks[2].checked_sub(1) };
        intake::take_text(&store, text.clone(), Some(choice));
    });
    html! {
        <Dialog store={screen.store.clone()} title="Which columns are meant?" class="">
            {hint("The header does not tell which column holds the truth, and which the answers.")}
            {group("div", "fields stacked", [
                picker(0, "{Actual} labels", "Choose…"),
                picker(1, "{Predicted} labels, or scores", "Choose…"),
                picker(2, "Counts", "None: each row is one sample"),
            ])}
            {outcome(screen)}
            {group("div", "buttons", [button_if(is_complete, "main", "Count them", submit)])}
        </Dialog>
    }
}

fn outcome(screen: &Screen) -> Html {
    html! {
        <>
            {screen.state.alert.as_ref().map(|alert| html! { <p class="alert" role="alert">{alert}</p> })}
            {status("", when(screen.chrome.is_busy, || "Reading…".into()))}
        </>
    }
}
