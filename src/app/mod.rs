//! The whole calculator, and what it watches of the browser.

pub(crate) mod address;
mod anchor;
pub(crate) mod course;
mod header;
mod language;
mod layout;
mod menus;
mod notice;
mod print;
mod qr_code;
pub(crate) mod reload;
mod sticky_notice;
mod tabs;

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{self, Watch};
use crate::features::cards::view::explanation;
use crate::features::import::view::{intake, reading, review};
use crate::i18n::Language;
use crate::i18n::choice::Choice;
use crate::metrics::explain;
use crate::model::settings::Theme;
use crate::state::{Action, Page};
use crate::store::{Screen, Store};
use crate::widgets::loading::{lazily, waiting_work};
use crate::widgets::{status, when};
use anchor::ScreenAnchor;
use sticky_notice::StickyNotice;

/// Results are read out once typing has paused for this long.
const PAUSE_BEFORE_ANNOUNCING: u32 = 700;
/// Past this the page is drawn in English, until its language comes.
const WAIT_FOR_LANGUAGE: u32 = 3000;

#[derive(Properties, PartialEq)]
pub(crate) struct AppProps {
    pub(crate) store: Store,
    /// Whether it is a guest in someone else's page.
    pub(crate) is_embedded: bool,
}

#[derive(Default)]
pub(crate) struct App {
    root: NodeRef,
    above_notice: NodeRef,
    above_strip: NodeRef,
    prefers_dark: bool,
    is_printing: bool,
    are_cards_out_of_view: bool,
    sticky_notice: StickyNotice,
    anchor: ScreenAnchor,
    /// The language that was last asked for.
    wanted: Option<Language>,
    /// Set until the first language has come, or has failed to.
    awaited: Option<Language>,
    /// The language and the title of the whole page.
    label: (Language, String),
    announcement: String,
    pause: Option<Timeout>,
    watches: Vec<Watch>,
    listeners: Vec<gloo_events::EventListener>,
}

pub(crate) enum AppMessage {
    Changed,
    Paused,
    PrefersDark(bool),
    Printing(bool),
    CardsOutOfView(bool),
    NoticeOutOfView(bool),
    Unpin,
    Translated,
    /// The first language has failed to come, or is slow to.
    LanguageMissing,
}

impl Component for App {
    type Message = AppMessage;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        context.props().store.draw_with(context.link().callback(|()| AppMessage::Changed));
        let awaited = Some(context.props().store.state().settings.language()).filter(|it| it.needs_fetching());
        let link = context.link().clone();
        if awaited.is_some() {
            Timeout::new(WAIT_FOR_LANGUAGE, move || link.send_message(AppMessage::LanguageMissing)).forget();
        }
        let AppProps { store, is_embedded } = context.props();
        // The whole page takes a paste before it is drawn. An element needs its root for that.
        let listeners = if *is_embedded { Vec::new() } else { intake::listen(store, None) };
        Self { sticky_notice: StickyNotice::new(store), awaited, listeners, ..Self::default() }
    }

    fn update(&mut self, context: &Context<Self>, message: AppMessage) -> bool {
        match message {
            AppMessage::Changed => {
                self.anchor.before_drawing(&self.root, context.props().store.state().is_dragging());
                self.sticky_notice.follow(&context.props().store);
                let link = context.link().clone();
                self.pause = Some(Timeout::new(PAUSE_BEFORE_ANNOUNCING, move || link.send_message(AppMessage::Paused)));
            }
            AppMessage::Paused => {
                let state = context.props().store.state();
                let now = if state.hides_any_value() || !matches!(state.page(), Page::Calculate | Page::Learn) {
                    String::new()
                } else {
                    state.with_results(|scope| explain::summary(scope, state.settings.cards.all()))
                };
                return std::mem::replace(&mut self.announcement, now) != self.announcement;
            }
            AppMessage::PrefersDark(is_so) => self.prefers_dark = is_so,
            AppMessage::Printing(is_so) => self.is_printing = is_so,
            AppMessage::CardsOutOfView(is_so) => self.are_cards_out_of_view = is_so,
            AppMessage::NoticeOutOfView(is_so) => return self.sticky_notice.scrolled(is_so),
            AppMessage::Unpin => self.sticky_notice.is_pinned = false,
            AppMessage::Translated => {
                self.awaited = None;
                let (store, said) = (&context.props().store, message!(language_not_loaded).into());
                if store.state().alert == Some(said) && !store.state().settings.language().needs_fetching() {
                    store.dispatch_unobserved(Action::Alert(None));
                }
            }
            AppMessage::LanguageMissing if self.awaited.is_none() => return false,
            AppMessage::LanguageMissing => {
                let link = context.link().clone();
                let store = &context.props().store;
                let (language, is_asked_for) =
                    (store.state().settings.language(), store.state().settings.lang.is_some());
                // A saved file does not have the browser's language, and nobody asked it to.
                if language != Language::default() && (is_asked_for || browser::can_fetch_language(language.tag())) {
                    store.dispatch_unobserved(Action::Alert(Some(message!(language_not_loaded).into())));
                }
                let draw = move |is_there| {
                    if is_there {
                        link.send_message(AppMessage::Translated);
                    } else {
                        Timeout::new(WAIT_FOR_LANGUAGE, move || link.send_message(AppMessage::LanguageMissing))
                            .forget();
                    }
                };
                language::fetch(&context.props().store, Language::default(), Box::new(draw));
            }
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.anchor.after_drawing();
        self.ask_for_language(context);
        self.label_page(context.props());
        let Some(root) = self.root.cast::<Element>() else { return };
        // Nothing can keep to the top in a frame that is as tall as its content, or in an element that is out of view.
        if std::mem::take(&mut self.sticky_notice.must_scroll) && !context.props().store.state().is_dragging() {
            root.query_selector(".notice:has(p)").ok().flatten().inspect(browser::bring_into_view);
        }
        let (true, Some(above_notice), Some(marker)) =
            (self.watches.is_empty(), self.above_notice.cast(), self.above_strip.cast())
        else {
            return;
        };
        let report = |message: fn(bool) -> AppMessage| -> Box<dyn Fn(f64)> {
            let link = context.link().clone();
            Box::new(move |answer| link.send_message(message(answer > 0.0)))
        };
        // Fetch the reader first, since most visitors begin with a paste. Then the menus, the explanations of averages,
        // and the report, since the browser's own Print cannot wait for a download.
        if !print::REPORT.module.is_loaded() {
            let print = Box::new(|_| {
                [menus::VIEW.module, explanation::OTHER_KINDS.module, print::REPORT.module]
                    .into_iter()
                    .for_each(|it| browser::load_module(it, Box::new(drop)));
            });
            browser::load_module(reading::READER.module, print);
        }
        self.watches = vec![
            Watch::media("(prefers-color-scheme: dark)", report(AppMessage::PrefersDark)),
            Watch::media("print", report(AppMessage::Printing)),
            Watch::scrolled_past(&marker, 60.0, report(AppMessage::CardsOutOfView)),
            Watch::scrolled_past(&above_notice, 0.0, report(AppMessage::NoticeOutOfView)),
        ];
        if context.props().is_embedded {
            self.listeners = intake::listen(&context.props().store, Some(root));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let AppProps { store, is_embedded } = context.props();
        // Nothing is drawn until the language has come, so that the page does not flash in English.
        if self.awaited.is_some() {
            return Html::default();
        }
        let state = store.state();
        let is_dark = state.settings.theme == Theme::Dark || (state.settings.theme == Theme::Auto && self.prefers_dark);
        let draw_embedded = |store| html! { <App {store} is_embedded=true /> };
        let screen =
            Screen { store: store.clone(), state, ui: store.ui(), is_embedded: *is_embedded, is_dark, draw_embedded };
        let has_summary = screen.state.lesson.as_ref().is_some_and(|lesson| lesson.step().is_none());
        let report = print::REPORT.get();
        let is_report = self.is_printing
            && report.is_some()
            && !is_embedded
            && !has_summary
            && !screen.state.hides_any_value()
            && screen.state.page() == Page::Calculate;
        let class = classes!(
            "unconfuse",
            screen.state.settings.theme.key(),
            if *is_embedded { "embedded" } else { "page" },
            has_summary.then_some("has-summary"),
            is_report.then_some("has-report"),
            screen.state.settings.present.then_some("present"),
        );
        let is_failed = screen.ui.failure.is_some();
        let failure = screen.ui.failure.as_ref().map(|failure| match screen.ui.panel {
            Some(_) => lazily(&screen, &review::VIEW),
            None => html! { <p class="panel alert" role="alert">{screen.tr(failure)}</p> },
        });
        html! {
            <div {class} lang={screen.localizer().language().tag()} ref={self.root.clone()} tabindex={is_embedded.then_some("-1")}>
                {failure}
                {when(!is_failed && screen.state.has_header(), || header::header(&screen))}
                <@{if *is_embedded { "div" } else { "main" }} class="parts" hidden={is_failed}>
                    {when(!is_failed, || layout::above_notice(&screen))}
                    <div ref={self.above_notice.clone()} />
                    {when(!is_failed, || layout::top(&screen, self.sticky_notice.is_pinned.then(|| context.link().callback(|_| AppMessage::Unpin))))}
                    <div class="above-strip" ref={self.above_strip.clone()} />
                    {when(!is_failed, || layout::rest(&screen, self.are_cards_out_of_view && !self.sticky_notice.is_pinned))}
                    {report.filter(|_| is_report).map(|draw| draw(&screen))}
                    {status("unseen", self.announcement.as_str().into())}
                </@>
                {when(!is_embedded && screen.state.has_header(), || layout::footer(&screen))}
                {layout::dialog(&screen)}
                {waiting_work(&screen)}
            </div>
        }
    }
}

impl App {
    fn ask_for_language(&mut self, context: &Context<Self>) {
        let (store, link) = (&context.props().store, context.link().clone());
        let wanted = store.state().settings.language();
        if self.wanted.replace(wanted) != Some(wanted) && (wanted.needs_fetching() || self.awaited.is_some()) {
            let tell = move |is_there| {
                link.send_message(if is_there { AppMessage::Translated } else { AppMessage::LanguageMissing });
            };
            language::fetch(store, wanted, Box::new(tell));
        }
    }

    fn label_page(&mut self, AppProps { store, is_embedded }: &AppProps) {
        let state = store.state();
        let (localizer, is_homework) = (state.localizer(), state.page() == Page::Homework);
        let title = if is_homework { state.homework.assignment.title(localizer) } else { tr!(localizer, glue_title) };
        let label = (localizer.language(), title);
        if !is_embedded && label != self.label {
            browser::label_page(label.0.tag(), &label.1);
            self.label = label;
        }
    }
}
