//! The panels about a pasted text: How it was read, and the questions that the reader asks.

mod choices;
mod column_roles;
mod costs;
mod number_roles;
mod overview;
mod question;
mod small_matrix;
mod text;

use std::rc::Rc;

use yew::prelude::*;

use crate::browser;
use crate::document::Paste;
use crate::features::import::state::Panel;
use crate::i18n::Phrase;
use crate::state::Page;
use crate::store::{Overlay, Screen};
use crate::util::by_ptr::ByPtr;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{alert, button, flag, group, link, picking, when};

pub(crate) fn is_open(screen: &Screen) -> bool {
    let fits_page = |panel| screen.state.page() != Page::Backwards || panel == Panel::NumberRoles;
    screen.ui.panel.is_some_and(fits_page)
        && screen.paste().is_some()
        && screen.state.lesson.is_none()
        && screen.state.is_editable()
}

/// The link that opens How it was read: on the matrix's own paste, or on one that was refused.
pub(crate) fn opener(screen: &Screen, refused: Option<ByPtr<Paste>>) -> Html {
    let is_open = is_open(screen) && screen.ui.refused.is_some() == refused.is_some();
    let (panel, label) = match &refused {
        Some(paste) if paste.trace.question.is_some() => (Panel::Question, message!(show_the_question)),
        Some(paste) if paste.trace.is_question => (Panel::ColumnRoles, message!(show_the_question)),
        _ if screen.state.page() == Page::Backwards => (Panel::NumberRoles, message!(say_each_number)),
        _ => (Panel::HowItWasRead, message!(how_it_was_read)),
    };
    let store = screen.store.clone();
    let onclick = Callback::from(move |_| {
        store.change_ui(&|ui| (ui.panel, ui.refused) = ((!is_open).then_some(panel), refused.clone()));
    });
    html! { <>{" "}<button type="button" class="link inline" aria-expanded={flag(is_open)} {onclick}>{screen.tr(label)}</button></> }
}

/// A link from one panel to another.
fn link_to(screen: &Screen, panel: Panel, label: Phrase) -> Html {
    let store = screen.store.clone();
    link(&screen.tr(label), Callback::from(move |_| store.change_ui(&|ui| ui.panel = Some(panel))))
}

pub(crate) static VIEW: LazyView = lazy_view!(reader, Review);

#[component]
fn Review(screen: &Screen) -> Html {
    let (node, panel) = (use_node_ref(), screen.ui.panel.unwrap_or(Panel::HowItWasRead));
    let refusal = screen.ui.refused.as_ref().map(|paste| Rc::as_ptr(&paste.0) as usize);
    // An element that asks about its own text must not pull the host's page towards it.
    let is_hosts = screen.ui.answer_host.is_some();
    let is_first = use_mut_ref(|| true);
    use_effect_with((node.clone(), refusal, panel), move |(node, ..)| {
        let keeps_still = is_hosts && (is_first.replace(false) || panel == Panel::Question);
        // The focus stays where it is while someone is choosing.
        if let Some(section) = node.cast().filter(|section| !keeps_still && !browser::matches(section, ":focus-within"))
        {
            browser::bring_into_view(&section);
            browser::focus_within(Some(section), "h2");
        }
    });
    let Some(paste) = screen.paste() else { return Html::default() };
    let store = screen.store.clone();
    let close = Callback::from(move |()| store.change_ui(&|ui| ui.panel = ui.panel.filter(|_| is_hosts)));
    let onkeydown =
        picking(&close, |key: KeyboardEvent| (key.key() == "Escape" && !key.default_prevented()).then_some(()));
    let key = Rc::as_ptr(&paste.0) as usize;
    let (title, class, content) = match (panel, &paste.trace.question) {
        (Panel::Question, Some(question)) => {
            (screen.tr(&question.title), "panel ask", question::question(screen, paste, question))
        }
        (Panel::Costs, _) => (tr!(screen, are_these_costs), "panel ask", costs::offer(screen, paste)),
        (Panel::ColumnRoles, _) => {
            (tr!(screen, what_each_column), "panel ask", html! { <column_roles::ColumnRoles {key} ..screen.clone() /> })
        }
        (Panel::NumberRoles, _) => {
            (tr!(screen, what_each_number), "panel ask", html! { <number_roles::NumberRoles {key} ..screen.clone() /> })
        }
        _ => (tr!(screen, how_it_was_read), "panel review", overview::overview(screen, paste)),
    };
    let shows_cause = refusal.is_some() && !paste.trace.is_question && !matches!(screen.ui.overlay, Overlay::Paste);
    let cause = screen.state.alert.as_ref().filter(|_| shows_cause).map(|cause| screen.tr(cause));
    // A worded problem is not at fault for having no matrix in it.
    let cause = cause.filter(|_| panel != Panel::NumberRoles || screen.state.page() == Page::Backwards).map(alert);
    let edit = when(paste.is_editable(), || button("", &tr!(screen, edit_the_text), screen.opens(Overlay::Paste)));
    let done = if refusal.is_none() && panel == Panel::HowItWasRead {
        button("main", &tr!(screen, done), close.reform(|_| ()))
    } else {
        button("", &tr!(screen, close), close.reform(|_| ()))
    };
    html! {
        <section {class} aria-label={title.clone()} ref={node} {onkeydown}>
            {group("div", "head", [html! { <h2 tabindex="-1">{title}</h2> }, when(!is_hosts, || group("div", "buttons", [edit, done]))])}
            {cause}
            {content}
        </section>
    }
}
