//! Holds one calculator's state outside Yew, so that an element keeps it while off the page.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{self, Point};
use crate::document::Paste;
use crate::features::import::state::Panel;
use crate::i18n::{Language, Localizer, Message, Words};
use crate::model::settings::Settings;
use crate::parse::picture::{Area, Draft};
use crate::parse::{Choices, Sheet};
use crate::state::{Action, Controls, State};
use crate::util::by_ptr::ByPtr;
use crate::util::lazy::{Lazy, Module};

/// Hears of every change, with the state before it and the state after it.
pub(crate) type Observer = Rc<dyn Fn(&Rc<State>, &Rc<State>)>;

type Work = Rc<dyn Fn(&Store)>;

pub(crate) type AnswerHandler = Rc<dyn Fn(&Store, Choices)>;

#[derive(Clone)]
pub(crate) struct Store(Rc<RefCell<Inner>>);

struct Inner {
    state: Rc<State>,
    ui: Rc<TransientUi>,
    /// The app, and its grid, which alone is drawn for a move of the cursor.
    redraw: [Callback<()>; 2],
    observer: Option<Observer>,
}

/// What is on screen for the moment, and belongs in no link and no undo step.
#[derive(Clone, Default)]
pub(crate) struct TransientUi {
    pub(crate) overlay: Overlay,
    /// What was last chosen in Share.
    pub(crate) share_plan: crate::features::share::plan::Plan,
    pub(crate) busy: Option<Busy>,
    /// Counts the readings that were begun or cancelled, so that only the latest goes on.
    pub(crate) ticket: u32,
    /// The last paste, if it could not be read or is waiting for an answer.
    pub(crate) refused: Option<ByPtr<Paste>>,
    /// The sheets of the workbook on screen and of the last one that was opened, if they have several.
    pub(crate) workbooks: Vec<Rc<[Sheet]>>,
    pub(crate) panel: Option<Panel>,
    /// The picture whose numbers wait to be checked.
    pub(crate) picture: Option<Rc<OpenPicture>>,
    /// Takes the user's answer while an element asks about its own text.
    pub(crate) answer_host: Option<AnswerHandler>,
    /// Shown in place of everything else.
    pub(crate) failure: Option<Message>,
    pub(crate) is_too_large_for_address: bool,
    /// Counts the times that the grid was asked to take the focus.
    pub(crate) jumps: u32,
    /// The last one chosen in Settings, while it is on its way. An earlier choice may take longer to come.
    pub(crate) awaited_language: Option<Language>,
    /// The modules whose last download failed.
    pub(crate) failed_modules: Vec<Module>,
    /// What the user last asked for, while its module is on its way.
    pub(crate) waiting: Option<(Module, Work)>,
}

pub(crate) struct OpenPicture {
    pub(crate) file: web_sys::File,
    pub(crate) address: String,
    /// Every heat map in it, and the one that was read.
    pub(crate) panels: Vec<Area>,
    pub(crate) shown: Option<Area>,
    pub(crate) draft: Result<Draft, crate::Error>,
    /// The draft with what the user has typed and answered.
    pub(crate) edited: RefCell<Option<Draft>>,
    /// The last picture or box with such work in it, which this one has replaced.
    pub(crate) earlier: Option<Rc<OpenPicture>>,
    /// Of the reading that gave it.
    pub(crate) ticket: u32,
}

impl Drop for OpenPicture {
    fn drop(&mut self) {
        browser::drop_address(&self.address);
    }
}

/// A reading that is under way.
#[derive(Clone, Copy, Default)]
pub(crate) struct Busy {
    /// From 0 to 1, once it has taken long enough to be worth showing.
    pub(crate) progress: Option<f64>,
}

#[derive(Clone, Default)]
pub(crate) enum Overlay {
    #[default]
    None,
    Paste,
    /// A file that is not in UTF-8.
    Encoding(web_sys::File),
    Share,
    QrCode,
    Settings,
    Export,
    Sizes,
    Working,
    /// With the middle of the lower edge of the button that opened it, in the window.
    Menu(Menu, Point),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Menu {
    New,
    Cards,
    Problems,
    Grid,
    Axes,
    Class(usize),
}

/// What every part of the screen is drawn from.
#[derive(Clone, Properties)]
pub(crate) struct Screen {
    pub(crate) store: Store,
    pub(crate) state: Rc<State>,
    pub(crate) ui: Rc<TransientUi>,
    pub(crate) is_embedded: bool,
    pub(crate) is_dark: bool,
    /// Draws a whole calculator, for the preview in Share.
    pub(crate) draw_embedded: fn(Store) -> Html,
}

impl Store {
    pub(crate) fn new(state: State) -> Self {
        let state = state.started((js_sys::Math::random() * 1e6) as u64, None);
        Self(Rc::new(RefCell::new(Inner {
            state: state.into(),
            ui: Rc::default(),
            redraw: [Callback::noop(), Callback::noop()],
            observer: None,
        })))
    }

    pub(crate) fn state(&self) -> Rc<State> {
        self.0.borrow().state.clone()
    }

    pub(crate) fn ui(&self) -> Rc<TransientUi> {
        self.0.borrow().ui.clone()
    }

    pub(crate) fn observe(&self, observer: Option<Observer>) {
        self.0.borrow_mut().observer = observer;
    }

    pub(crate) fn draw_with(&self, redraw: Callback<()>) {
        self.0.borrow_mut().redraw[0] = redraw;
    }

    pub(crate) fn draw_grid_with(&self, redraw: Callback<()>) {
        self.0.borrow_mut().redraw[1] = redraw;
    }

    pub(crate) fn dispatch(&self, action: Action) {
        let before = self.state();
        self.dispatch_unobserved(action);
        self.announce(&before);
    }

    /// For what the host page or the browser does, of which the observer must not hear.
    pub(crate) fn dispatch_unobserved(&self, action: Action) {
        match self.state().reduced(action) {
            Ok(state) => self.replace(state),
            Err(error) => self.dispatch_unobserved(Action::Alert(Some(error.cause))),
        }
    }

    /// Tells the observer that the user has changed the state.
    pub(crate) fn announce(&self, before: &Rc<State>) {
        let observer = self.0.borrow().observer.clone();
        if let Some(observer) = observer {
            observer(before, &self.state());
        }
    }

    fn replace(&self, state: State) {
        let is_grid_alone = state.revision() == self.state().revision();
        self.0.borrow_mut().state = state.into();
        let redraw = self.0.borrow().redraw[usize::from(is_grid_alone)].clone();
        redraw.emit(());
    }

    /// Goes on with a state that knows nothing of the one before.
    pub(crate) fn restart(&self, state: State) {
        let previous = self.state();
        self.replace(state.started(previous.practice.round.seed, Some(&previous)));
    }

    pub(crate) fn configure(&self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.state().settings;
        change(&mut settings);
        self.dispatch(Action::Configure(settings));
    }

    pub(crate) fn change_ui(&self, change: &dyn Fn(&mut TransientUi)) {
        change(Rc::make_mut(&mut self.0.borrow_mut().ui));
        self.redraw();
    }

    pub(crate) fn open(&self, overlay: &Overlay) {
        self.change_ui(&|ui| ui.overlay = overlay.clone());
    }

    /// Does this, and then brings the grid into view with the focus on its cursor.
    pub(crate) fn jump_to_grid(&self, action: Action) {
        self.dispatch(action);
        self.change_ui(&|ui| (ui.overlay, ui.jumps) = (Overlay::None, ui.jumps + 1));
    }

    /// Does the work as soon as its code has come. Meanwhile the page says that it waits, and offers to cancel.
    pub(crate) fn when_loaded<T>(&self, code: &'static Lazy<T>, work: impl Fn(&Store, &T) + 'static) {
        self.after_loading(code.module, Rc::new(move |store| code.get().map_or((), |code| work(store, code))));
    }

    pub(crate) fn after_loading(&self, module: Module, work: Work) {
        if module.is_loaded() {
            return work(self);
        }
        self.change_ui(&|ui| ui.waiting = Some((module, work.clone())));
        self.load(module);
    }

    /// Fetches a module, and then draws everything anew.
    pub(crate) fn load(&self, module: Module) {
        if self.ui().failed_modules.contains(&module) {
            self.change_ui(&|ui| ui.failed_modules.retain(|&failed| failed != module));
        }
        let store = self.clone();
        let done = move |_| {
            let ready = store.ui().waiting.clone().filter(|(module, _)| module.is_loaded());
            store.change_ui(&|ui| {
                ui.failed_modules.extend((!module.is_loaded()).then_some(module));
                ui.waiting.take_if(|_| ready.is_some());
            });
            ready.inspect(|(_, work)| work(&store));
        };
        browser::load_module(module, Box::new(done));
    }

    fn redraw(&self) {
        let redraw = self.0.borrow().redraw[0].clone();
        redraw.emit(());
    }
}

impl Screen {
    /// A click that sends an action.
    pub(crate) fn sends(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatcher().reform(move |_| action.clone())
    }

    /// A choice inside a tab.
    pub(crate) fn adjusts<E: 'static>(&self, change: impl Fn(&mut Controls, E) + 'static) -> Callback<E> {
        let store = self.store.clone();
        Callback::from(move |event| {
            let mut controls = store.state().controls.clone();
            change(&mut controls, event);
            store.dispatch(Action::Adjust(controls));
        })
    }

    pub(crate) fn dispatcher(&self) -> Callback<Action> {
        let store = self.store.clone();
        Callback::from(move |action| store.dispatch(action))
    }

    pub(crate) fn opens(&self, overlay: Overlay) -> Callback<MouseEvent> {
        let store = self.store.clone();
        Callback::from(move |_| store.open(&overlay))
    }

    pub(crate) fn jumps(&self, action: Action) -> Callback<MouseEvent> {
        let store = self.store.clone();
        Callback::from(move |_| store.jump_to_grid(action.clone()))
    }

    /// The user's own, also while the lesson is shown.
    pub(crate) fn own(&self) -> Self {
        let mut state = State::clone(&self.state);
        state.leave_lesson();
        Self { state: state.into(), ..self.clone() }
    }

    /// The paste that How it was read is about.
    pub(crate) fn paste(&self) -> Option<&ByPtr<Paste>> {
        self.ui.refused.as_ref().or(self.state.document().context.paste())
    }

    #[inline(never)]
    pub(crate) fn localizer(&self) -> Localizer {
        self.state.localizer()
    }

    #[inline(never)]
    pub(crate) fn tr(&self, words: impl Words) -> String {
        self.localizer().tr(words)
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// By revision: comparing two states would visit every cell.
impl PartialEq for Screen {
    fn eq(&self, other: &Self) -> bool {
        self.state.revision() == other.state.revision()
            && Rc::ptr_eq(&self.ui, &other.ui)
            && self.is_dark == other.is_dark
    }
}
