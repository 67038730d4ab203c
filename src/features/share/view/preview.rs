//! A second calculator, which shows what the other side will get.

use yew::prelude::*;

use crate::browser::Watch;
use crate::keys::Snapshot;
use crate::link;
use crate::state::State;
use crate::store::{Screen, Store};

#[derive(Properties, PartialEq)]
pub(super) struct PreviewProps {
    pub(super) screen: Screen,
    pub(super) snapshot: Snapshot,
    pub(super) label: String,
    /// That of a frame.
    pub(super) height: Option<u32>,
    pub(super) is_phone: bool,
    /// Whether it can be tried, and not only looked at.
    pub(super) is_live: bool,
    /// Hears the height that a frame's content would like.
    pub(super) measured: Callback<f64>,
}

#[component]
pub(super) fn Preview(props: &PreviewProps) -> Html {
    let (node, snapshot) = (use_node_ref(), props.snapshot.clone());
    let settings = snapshot.settings;
    let store = Store::clone(&use_memo((), |()| Store::new(State::new(snapshot.clone(), None))));
    use_effect_with((settings, snapshot.document.context.clone()), {
        let store = store.clone();
        move |_| {
            // What was pasted stays behind, and the preview must not have it either.
            let named = Snapshot { settings: settings.naming_language(), ..snapshot.clone() };
            let sent = snapshot.document.context.paste().and_then(|_| link::write(&named));
            store.restart(sent.map_or_else(|| State::new(snapshot, None), |link| link::open(&link)));
        }
    });
    use_effect_with((props.height.is_some(), settings, props.is_phone), {
        let (node, measured) = (node.clone(), props.measured.clone());
        move |&(is_frame, ..)| {
            let content = node.cast().filter(|_| is_frame);
            let watch = content.map(|content| Watch::fit(&content, Box::new(move |height| measured.emit(height))));
            || drop(watch)
        }
    });
    let style = props.height.map(|height| format!("height:{height}px;max-height:none"));
    html! {
        <div class={if props.is_phone { "preview phone" } else { "preview" }} {style} role="group" aria-label={props.label.clone()} tabindex="0">
            <div inert={!props.is_live} aria-hidden={(!props.is_live).then_some("true")} ref={node}>{(props.screen.draw_embedded)(store)}</div>
        </div>
    }
}
