//! Asks for the size of each class, so that shares can become counts.

use yew::prelude::*;

use crate::browser;
use crate::document::{Edit, Shares};
use crate::i18n::Message;
use crate::model::settings::Side;
use crate::model::typed;
use crate::state::Action;
use crate::store::{Overlay, Screen};
use crate::util::format;
use crate::widgets::dialog::Dialog;
use crate::widgets::hooks::use_local;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{alert, button, field, hint, list, on_enter, tag};

/// More classes than this get one box, for a pasted column.
const MAX_BOXES: usize = 12;

#[derive(Default)]
struct SizesForm {
    typed: [String; MAX_BOXES],
    refusal: Option<Message>,
}

pub(crate) static VIEW: LazyView = lazy_view!(reader, Sizes);

#[component]
fn Sizes(screen: &Screen) -> Html {
    let (form, matrix, localizer) =
        (use_local::<SizesForm>(), screen.state.document().matrix.clone(), screen.localizer());
    let Some(shares @ Shares(side)) = screen.state.document().shares() else { return Html::default() };
    let (store, has_boxes) = (screen.store.clone(), matrix.size() <= MAX_BOXES);
    let submit = form.on({
        let matrix = matrix.clone();
        move |form, ()| {
            let sizes = typed::sizes(&form.typed.join("\n"), localizer);
            match sizes.and_then(|sizes| shares.counted(&matrix, &sizes).and(Ok(sizes))) {
                Ok(sizes) => {
                    store.open(&Overlay::None);
                    store.dispatch(Action::Apply(Edit::GiveSizes(sizes)));
                }
                Err(error) => form.refusal = Some(error.cause),
            }
        }
    });
    let types = |place: usize| form.on(move |form, event: InputEvent| form.typed[place] = browser::value_of(&event));
    let of_class = |(class, name): (usize, &String)| {
        let input = html! { <input type="text" inputmode="numeric" autocomplete="off" oninput={types(class)} onkeydown={on_enter(false, submit.clone())} /> };
        field(&format::isolated(&screen.localizer().class_name(name), 40), input)
    };
    let boxes = if has_boxes {
        tag("div", "sizes", list(matrix.classes().iter().enumerate().map(of_class).collect()))
    } else {
        field(&tr!(screen, sizes_column), html! { <textarea rows="8" oninput={types(0)} /> })
    };
    let question = if side == Side::Actual { message!(sizes_actual) } else { message!(sizes_predicted) };
    html! {
        <Dialog store={screen.store.clone()} title={tr!(screen, give_sizes)} class="">
            {hint(screen.tr(question))}
            {boxes}
            {form.get().refusal.as_ref().map(|refusal| alert(screen.tr(refusal)))}
            {tag("div", "buttons", button("main", &tr!(screen, make_counts), submit.reform(|_| ())))}
        </Dialog>
    }
}
