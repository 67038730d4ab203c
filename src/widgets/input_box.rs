//! The boxes for a number, a name or a story outside the grid, and the line that says why an entry was refused.

use yew::prelude::*;

use super::picking;
use crate::browser;
use crate::editor::Field;
use crate::i18n::choice::Choice;
use crate::model::facts::Quantity;
use crate::state::Action;
use crate::store::Screen;

pub(crate) fn entry_box(screen: &Screen, field: Field, label: String) -> Html {
    entry_box_with(screen, field, label, None, screen.state.refusal(field).is_some())
}

pub(crate) fn entry_box_with(
    screen: &Screen,
    field: Field,
    label: String,
    placeholder: Option<String>,
    is_invalid: bool,
) -> Html {
    let (state, send) = (&screen.state, screen.dispatcher());
    let onkeydown = picking(&send, move |key: KeyboardEvent| match key.key().as_str() {
        _ if key.is_composing() => None,
        "Enter" => Some(Action::Leave),
        "Escape" => Some(Action::Escape(field)),
        _ => None,
    });
    let store = screen.store.clone();
    let onblur = Callback::from(move |_| {
        if store.state().is_in(field) {
            store.dispatch(Action::Leave);
        }
    });
    let fact = if let Field::Fact(quantity) = field { Some(quantity) } else { None };
    // A phone's decimal keys have no minus and no percent sign.
    let inputmode = (!matches!(field, Field::Threshold | Field::Cost { .. } | Field::Prevalence | Field::KeptName(_))
        && !fact.is_some_and(Quantity::is_rate))
    .then_some("decimal");
    let readonly = match field {
        Field::Area(_) | Field::Fact(_) | Field::Cost { .. } => !state.is_editable(),
        Field::MissCost | Field::AlarmCost => state.are_error_costs_fixed(),
        _ => false,
    };
    let area = if let Field::Area(class) = field { Some(class.to_string()) } else { None };
    html! {
        <input type="text" class="entry" data-area={area} data-fact={fact.map(|it| it.index().to_string())} {placeholder} {inputmode} autocomplete="off" aria-label={label} value={state.text_of(field)}
            aria-invalid={is_invalid.then_some("true")} {readonly}
            oninput={send.reform(move |event: InputEvent| Action::Type(field, browser::value_of(&event)))} {onkeydown} {onblur} />
    }
}

pub(crate) fn story_box(screen: &Screen) -> Html {
    let (state, send) = (&screen.state, screen.dispatcher());
    html! {
        <textarea class="story" rows="2" dir="auto" readonly={!state.is_editable()} value={state.text_of(Field::Story)}
            oninput={send.reform(|event: InputEvent| Action::Type(Field::Story, browser::value_of(&event)))} onblur={send.reform(|_| Action::Leave)} />
    }
}

/// The last refusal among some fields. It keeps to the window's lower edge while its panel is in view.
pub(crate) fn refusal(screen: &Screen, is_ours: fn(Field) -> bool) -> Html {
    let last = screen.state.refusals().iter().rfind(|refusal| is_ours(refusal.field));
    last.map(|refusal| html! { <p class="refusal" role="alert">{screen.tr(refusal.sentence())}</p> })
        .unwrap_or_default()
}
