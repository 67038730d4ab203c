//! A button that opens a menu, and an item of one.

use yew::prelude::*;

use super::button_if;
use crate::browser;
use crate::state::Action;
use crate::store::{Menu, Overlay, Screen, Store};

pub(crate) fn open_under(store: &Store, menu: Menu, opener: &web_sys::Element) {
    let bounds = opener.get_bounding_client_rect();
    store.open(&Overlay::Menu(menu, (bounds.left() + bounds.width() / 2.0, bounds.bottom())));
}

/// `label` names a button that shows only a sign.
pub(crate) fn opener(
    screen: &Screen,
    menu: Menu,
    class: &'static str,
    content: impl Into<Html>,
    label: Option<String>,
) -> Html {
    let store = screen.store.clone();
    let onclick = move |click: MouseEvent| {
        browser::origin_of(&click).inspect(|opener| open_under(&store, menu, opener));
    };
    html! { <button type="button" {class} aria-haspopup="dialog" aria-label={label.clone()} title={label} {onclick}>{content.into()}</button> }
}

pub(crate) fn item(screen: &Screen, is_enabled: bool, label: &str, action: Action) -> Html {
    let store = screen.store.clone();
    let choose = move |_| {
        store.open(&Overlay::None);
        store.dispatch(action.clone());
    };
    button_if(is_enabled, "item", label, choose.into())
}
