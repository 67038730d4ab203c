//! Draws a view whose code may still be on its way, and what stands in for it until then.

use yew::prelude::*;

use super::{link, when};
use crate::store::{Overlay, Screen};
use crate::util::lazy::{Lazy, Module};

pub(crate) type Draw = fn(&Screen) -> Html;
pub(crate) type LazyView = Lazy<Draw>;

/// `lazy_view!(module, Component)` declares a component, whose props are a `Screen`, as an entry of that module.
macro_rules! lazy_view {
    ($module:ident, $component:ty) => {
        lazy!($module, $crate::widgets::loading::Draw, |screen| yew::html! { <$component ..screen.clone() /> })
    };
}
pub(crate) use lazy_view;

pub(crate) fn lazily(screen: &Screen, view: &LazyView) -> Html {
    view.get().map_or_else(|| placeholder(screen, view.module, false), |draw| draw(screen))
}

/// For a dialog, which has no place on the page where it could wait.
pub(crate) fn lazy_dialog(screen: &Screen, view: &LazyView) -> Html {
    // Two of these would lie on top of each other.
    view.get().map_or_else(
        || when(screen.ui.waiting.is_none(), || placeholder(screen, view.module, true)),
        |draw| draw(screen),
    )
}

/// For what `Store::when_loaded` has put off.
pub(crate) fn waiting_work(screen: &Screen) -> Html {
    screen.ui.waiting.as_ref().map(|&(module, _)| placeholder(screen, module, true)).unwrap_or_default()
}

fn placeholder(screen: &Screen, module: Module, is_floating: bool) -> Html {
    html! { <Loading screen={screen.clone()} {module} {is_floating} /> }
}

#[derive(Properties, PartialEq)]
struct LoadingProps {
    screen: Screen,
    module: Module,
    is_floating: bool,
}

#[component]
fn Loading(&LoadingProps { ref screen, module, is_floating }: &LoadingProps) -> Html {
    let store = screen.store.clone();
    let load = Callback::from(move |()| store.load(module));
    let retry = load.reform(|_| ());
    use_effect_with(module, move |_| load.emit(()));
    let store = screen.store.clone();
    let cancel = Callback::from(move |_| {
        store.change_ui(&|ui| {
            if ui.waiting.take().is_none() {
                ui.overlay = Overlay::None;
            }
        });
    });
    let has_failed = screen.ui.failed_modules.contains(&module);
    let class = classes!("loading", is_floating.then_some("floating"), has_failed.then_some("alert"));
    html! {
        <p {class} role={if has_failed { "alert" } else { "status" }}>
            {screen.tr(if has_failed { message!(loading_failed) } else { message!(loading) })}
            {when(has_failed, || link(&tr!(screen, glue_try_again), retry))}
            {when(is_floating, || link(&tr!(screen, cancel), cancel))}
        </p>
    }
}
