//! The menu of languages, and the fetching of one when it is first wanted.

use yew::prelude::*;

use crate::browser;
use crate::i18n::Language;
use crate::state::Action;
use crate::store::{Screen, Store};
use crate::widgets::{field, list, menu, status, when};

/// `then` hears whether the language is there. Until it is, the page speaks one that it has.
pub(crate) fn fetch(store: &Store, language: Language, then: Box<dyn FnOnce(bool)>) {
    if !language.needs_fetching() {
        return then(true);
    }
    let store = store.clone();
    let install = move |table: Option<String>| {
        if let Some(table) = table {
            language.install(table, browser::LOCALE_RULES);
            // An example's classes get their names in the language that has come.
            store.dispatch_unobserved(Action::Configure(store.state().settings));
        }

        then(!language.needs_fetching());
    };
    browser::fetch_language(language.tag(), Box::new(install));
}

/// A saved file has only English and the language that it carries.
pub(super) fn language_menu(screen: &Screen) -> Html {
    let is_offered =
        |(language, _): &(Language, _)| !language.needs_fetching() || browser::can_fetch_language(language.tag());
    let (languages, names): (Vec<Language>, Vec<String>) =
        Language::named().filter(is_offered).map(|(language, name)| (language, name.to_owned())).unzip();
    let spoken = languages.iter().position(|&language| language == screen.localizer().language()).unwrap_or(0);
    let (label, store) = (tr!(screen, setting_language), screen.store.clone());
    let choose = Callback::from(move |place: usize| {
        let (language, own) = (languages[place], store.clone());
        store.change_ui(&|ui| ui.awaited_language = Some(language));
        let speak = move |is_there| {
            if own.ui().awaited_language != Some(language) {
                return;
            }
            own.change_ui(&|ui| ui.awaited_language = None);
            if is_there {
                own.configure(&|settings| settings.lang = Some(language));
            } else {
                own.dispatch(Action::Alert(Some(message!(language_not_loaded).into())));
            }
        };
        fetch(&store, language, Box::new(speak));
    });
    // A choice that failed leaves the menu on it, so each new notice draws the menu anew.
    when(names.len() > 1, || {
        list(vec![
            html! { <div key={screen.state.notice_count}>{field(&label, menu(&label, names, spoken, choose))}</div> },
            when(screen.ui.awaited_language.is_some(), || status("hint", tr!(screen, loading).into())),
        ])
    })
}
