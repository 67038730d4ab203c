//! The dialog that has the working as text and as LaTeX.

use std::rc::Rc;

use yew::prelude::*;

use crate::export::working_as_latex;
use crate::metrics::working::steps;
use crate::metrics::working::text::as_text;
use crate::store::Screen;
use crate::widgets::delivery::{text_box, use_delivery};
use crate::widgets::dialog::Dialog;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{button, hint, list, tag};

pub(crate) static VIEW: LazyView = lazy_view!(explanations, CopyWorking);

#[component]
fn CopyWorking(screen: &Screen) -> Html {
    let delivery = use_delivery();
    let steps = screen.state.with_exported_results(|scope| steps(scope, screen.state.explained()));
    let offer = |label: String, text: String| {
        let shown = text_box(&label, text.clone());
        list(vec![shown, tag("div", "buttons", button("", &label, delivery.copies(Rc::new(move || text.clone()))))])
    };
    html! {
        <Dialog store={screen.store.clone()} title={tr!(screen, copy_working)} class="">
            {offer(tr!(screen, copy_as_text), as_text(&steps))}
            {offer(tr!(screen, copy_as_latex), working_as_latex(&steps, screen.localizer()))}
            {hint(tr!(screen, latex_needs_amsmath))}
            {delivery.outcome(screen)}
        </Dialog>
    }
}
