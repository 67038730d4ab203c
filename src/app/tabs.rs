//! The tabs under the first screen. Only the open one does any work, and not before its code has come.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{self, Watch};
use crate::features::{cards, charts, compare, lesson, maps, practice, rows, statistics, threshold, what_if};
use crate::i18n::choice::Choice;
use crate::model::settings::{Part, Settings, View};
use crate::state::{Action, Controls};
use crate::store::Screen;
use crate::widgets::debounce::debounced;
use crate::widgets::hooks::use_local;
use crate::widgets::loading::{LazyView, lazily};
use crate::widgets::{flag, list, tag, when};

#[derive(Properties, PartialEq)]
pub(crate) struct TabsProps {
    pub(crate) screen: Screen,
    pub(crate) has_strip: bool,
}

/// None for what is no tab.
fn code_of(view: View) -> Option<&'static LazyView> {
    Some(match view {
        View::Maps => &maps::view::VIEW,
        View::Charts => &charts::view::VIEW,
        View::Compare => &compare::view::VIEW,
        View::Rows => &rows::view::VIEW,
        View::Threshold => &threshold::view::VIEW,
        View::WhatIf => &what_if::view::VIEW,
        View::Statistics => &statistics::view::VIEW,
        View::Practice => &practice::view::VIEW,
        View::Lesson => &lesson::view::CONTENTS,
        View::Backwards | View::Assign | View::Homework | View::Teach | View::Marks => return None,
    })
}

fn open_view(screen: &Screen) -> Html {
    code_of(screen.state.settings.view).map(|view| lazily(screen, view)).unwrap_or_default()
}

#[component]
pub(crate) fn Tabs(&TabsProps { ref screen, has_strip }: &TabsProps) -> Html {
    let (panel, tabs, settings) = (use_node_ref(), use_node_ref(), screen.state.settings);
    // An embedded calculator must not scroll its host.
    let (store, may_scroll) = (screen.store.clone(), !screen.is_embedded && !browser::is_framed());
    let is_loaded = code_of(settings.view).is_none_or(|view| view.module.is_loaded());
    use_effect_with(is_loaded && screen.state.controls.is_tab_wanted, {
        let panel = panel.clone();
        move |&is_wanted| {
            if is_wanted {
                store.dispatch(Action::Adjust(Controls { is_tab_wanted: false, ..store.state().controls.clone() }));
                // Once the tab has measured itself and drawn its pictures.
                let scroll = move || drop(panel.cast().inspect(browser::bring_to_top));
                may_scroll.then(|| Timeout::new(0, scroll).forget());
            }
        }
    });
    let (content, is_in_view) = (use_node_ref(), use_local::<bool>());
    use_effect_with((), {
        let (content, report) = (content.clone(), is_in_view.on(|is_in_view, answer: f64| *is_in_view = answer > 0.0));
        move |()| {
            let watch =
                content.cast().map(|content| Watch::in_view(&content, Box::new(move |answer| report.emit(answer))));
            move || drop(watch)
        }
    });
    let views = screen.state.tabs();
    let has_tabs = settings.parts.has(Part::Tabs);
    let tab = |&view: &View| {
        // Threshold and ROC fills a window, so it is brought to the top.
        let open = if view == View::Threshold {
            Action::OpenTab(view)
        } else {
            Action::Configure(Settings { view, ..settings })
        };
        html! {
            <button key={view.key()} data-view={view.key()} type="button" role="tab" aria-selected={flag(view == settings.view)} tabindex={if view == settings.view { "0" } else { "-1" }}
                onclick={screen.sends(open)}>{screen.tr(view.label())}</button>
        }
    };
    let onkeydown = {
        let (store, tabs) = (screen.store.clone(), tabs.clone());
        Callback::from(move |key: KeyboardEvent| {
            let (views, view) = (store.state().tabs(), store.state().settings.view);
            let (count, open) = (views.len(), views.iter().position(|&it| it == view).unwrap_or(0));
            let next = match key.key().as_str() {
                "ArrowRight" => (open + 1) % count,
                "ArrowLeft" => (open + count - 1) % count,
                "Home" => 0,
                "End" => count - 1,
                _ => return,
            };
            key.prevent_default();
            store.configure(&|settings| settings.view = views[next]);
            browser::focus_within(tabs.cast(), &format!("[data-view={}]", views[next].key()));
        })
    };
    // Only Maps needs the strip. Threshold and What if change the values too, but show them themselves.
    let moves_values = settings.view == View::Maps;
    let is_about_counts = matches!(settings.view, View::Maps | View::Threshold | View::WhatIf);
    html! {
        <div class="panel tabs" ref={panel}>
            {when(has_tabs, || html! { <div role="tablist" aria-label={tr!(screen, tabs)} ref={tabs} {onkeydown}>{list(views.iter().map(tab).collect())}</div> })}
            {when(has_strip && moves_values, || cards::view::strip(screen))}
            <div role={if has_tabs { "tabpanel" } else { "group" }} aria-label={screen.tr(settings.view.label())} ref={content}>
                {when(is_about_counts && screen.state.document().has_areas(), || tag("p", "warning", tr!(screen, tab_is_unweighted)))}
                {debounced(screen, open_view, *is_in_view.get())}
            </div>
        </div>
    }
}
