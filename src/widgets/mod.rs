//! Small pieces that several parts of the screen share.

pub(crate) mod areas;
pub(crate) mod card;
pub(crate) mod debounce;
pub(crate) mod delivery;
pub(crate) mod dialog;
mod dot_layout;
pub(crate) mod dots;
pub(crate) mod explaining;
pub(crate) mod explanation;
pub(crate) mod formula;
pub(crate) mod gesture;
pub(crate) mod hooks;
pub(crate) mod input_box;
pub(crate) mod loading;
pub(crate) mod menus;
pub(crate) mod paper;
pub(crate) mod pointer;
pub(crate) mod question;
pub(crate) mod sharing;
pub(crate) mod slider;
pub(crate) mod small_table;
pub(crate) mod visible_items;

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use crate::browser;
use crate::i18n::choice::Choice;
use crate::i18n::{OfClass, Phrase};
use crate::metrics::{Analysis, Rating, Statistic, Tone, Verdict};
use crate::model::settings::{Metric, Settings};
use crate::store::{Screen, Store};
use crate::util::lazy::Module;

/// One element with a class and some text or markup. Calling this is far smaller, in the
/// download, than what `html!` expands to.
pub(crate) fn tag(name: &'static str, class: &'static str, content: impl Into<Html>) -> Html {
    #[inline(never)]
    fn build(name: &'static str, class: &'static str, content: Html) -> Html {
        element(name, &["class"], vec![(!class.is_empty()).then_some(class.into())], content).into()
    }
    build(name, class, content.into())
}

/// For what is drawn by the hundred. `html!` would put each class list through a hash set.
pub(crate) fn element(
    name: &'static str,
    keys: &'static [&'static str],
    values: Vec<Option<AttrValue>>,
    content: Html,
) -> VTag {
    let mut element = VTag::new(name);
    let values = values.into_iter().map(|value| value.map(AttributeOrProperty::Attribute)).collect();
    element.set_attributes(Attributes::Dynamic { keys, values });
    if let Some(children) = element.children_mut() {
        *children = content;
    }
    element
}

/// Like [`tag`], around several children.
pub(crate) fn group<const N: usize>(name: &'static str, class: &'static str, children: [Html; N]) -> Html {
    tag(name, class, list(children.into()))
}

#[inline(never)]
pub(crate) fn list(children: Vec<Html>) -> Html {
    yew::virtual_dom::VList::with_children(children, None).into()
}

pub(crate) fn when(is_shown: bool, draw: impl FnOnce() -> Html) -> Html {
    if is_shown { draw() } else { Html::default() }
}

/// Two wordings of one label, of which the style sheet shows the one that fits.
pub(crate) fn by_width(wide: String, narrow: String) -> Html {
    list(vec![tag("span", "wide-only", wide), tag("span", "narrow-only", narrow)])
}

/// Two wordings of one hint: for a mouse and a keyboard, and for a touch screen.
pub(crate) fn by_pointer(with_mouse: String, by_touch: String) -> Html {
    list(vec![tag("span", "mouse-only", with_mouse), tag("span", "touch-only", by_touch)])
}

pub(crate) fn alert(text: String) -> Html {
    html! { <p class="alert" role="alert">{text}</p> }
}

/// Waits for the printed page of `app/print.rs`.
pub(crate) fn prints(screen: &Screen) -> Callback<MouseEvent> {
    let (store, print) = (screen.store.clone(), std::rc::Rc::new(|_: &Store| drop(browser::window().print())));
    Callback::from(move |_| store.after_loading(Module::named("print"), print.clone()))
}

pub(crate) fn hint(text: impl Into<Html>) -> Html {
    tag("p", "hint", text)
}

pub(crate) fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    button_if(true, class, label, onclick)
}

/// It stays focusable when it has nothing to do, so that pressing it never loses the focus.
#[inline(never)]
pub(crate) fn button_if(is_enabled: bool, class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class={classes!(class)} aria-disabled={(!is_enabled).then_some("true")} onclick={is_enabled.then_some(onclick)}>
            {label}
        </button>
    }
}

#[inline(never)]
pub(crate) fn toggle(class: &'static str, content: Html, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class={classes!(class)} aria-pressed={flag(is_on)} {onclick}>{content}</button> }
}

pub(crate) fn on_enter(needs_control: bool, submit: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() && (!needs_control || key.ctrl_key() || key.meta_key()) {
            // Keeps this Enter from also pressing the button that gets the focus next.
            key.prevent_default();
            submit.emit(());
        }
    })
}

/// Ignores the second click of a double click, for a button that takes the place of the one that got the first.
pub(crate) fn once(onclick: Callback<MouseEvent>) -> Callback<MouseEvent> {
    picking(&onclick, |click: MouseEvent| (click.detail() < 2).then_some(click))
}

/// The same for a key that is held down, and would press each button as it gets the focus.
pub(crate) fn no_repeats() -> Callback<KeyboardEvent> {
    Callback::from(|key: KeyboardEvent| {
        if key.repeat() && key.key() == "Enter" {
            key.prevent_default();
        }
    })
}

/// A callback that passes on what `pick` finds in an event, if anything.
pub(crate) fn picking<E: 'static, T: 'static>(
    then: &Callback<T>,
    pick: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let then = then.clone();
    Callback::from(move |event| pick(event).map_or((), |found| then.emit(found)))
}

pub(crate) fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

pub(crate) fn status(class: &'static str, content: Html) -> Html {
    html! { <div class={classes!(class)} role="status">{content}</div> }
}

#[inline(never)]
pub(crate) fn styled(name: &'static str, class: &'static str, style: String, content: Html) -> Html {
    element(name, &["class", "style"], vec![Some(class.into()), Some(style.into())], content).into()
}

/// A part that may scroll, and so must be reachable by keyboard.
pub(crate) fn scroller(class: &'static str, label: &str, content: Html) -> Html {
    html! { <div class={classes!(class)} role="group" aria-label={label.to_owned()} tabindex="0">{content}</div> }
}

#[inline(never)]
pub(crate) fn menu(label: &str, options: Vec<String>, chosen: usize, choose: Callback<usize>) -> Html {
    let onchange = Callback::from(move |event: Event| choose.emit(browser::value_of(&event).parse().unwrap_or(0)));
    let option = |(index, text): (usize, String)| {
        let mut option = VTag::new("option");
        option.add_attribute("value", index.to_string());
        // As a property: once someone has used a menu, it ignores the attribute.
        option.add_property("selected", index == chosen);
        option.add_child(text.into());
        option.into()
    };
    html! { <select aria-label={label.to_owned()} {onchange}>{list(options.into_iter().enumerate().map(option).collect())}</select> }
}

pub(crate) fn field(label: &str, control: Html) -> Html {
    group("label", "field", [tag("span", "", label), control])
}

/// A menu for one setting.
pub(crate) fn setting<C: Choice>(screen: &Screen, label: &str, place: fn(&mut Settings) -> &mut C) -> Html {
    let store = screen.store.clone();
    let choose = Callback::from(move |index: usize| store.configure(&|settings| *place(settings) = C::ALL[index]));
    choices(screen, label, C::LABELS, place(&mut { screen.state.settings }).index(), choose)
}

pub(crate) fn choices(screen: &Screen, label: &str, labels: &[Phrase], chosen: usize, choose: Callback<usize>) -> Html {
    field(label, menu(label, labels.iter().map(|&label| screen.tr(label)).collect(), chosen, choose))
}

pub(crate) fn checkbox(label: &str, checked: bool, onclick: Callback<MouseEvent>) -> Html {
    checkbox_if(true, label, checked, onclick)
}

#[inline(never)]
pub(crate) fn checkbox_if(is_enabled: bool, label: &str, checked: bool, onclick: Callback<MouseEvent>) -> Html {
    group(
        "label",
        "check",
        [html! { <input type="checkbox" disabled={!is_enabled} {checked} {onclick} /> }, label.into()],
    )
}

pub(crate) fn bar(rate: f64) -> Html {
    tag("span", "bar", styled("i", "", format!("width:{:.2}%", rate.max(0.0) * 100.0), Html::default()))
}

pub(crate) fn chip(screen: &Screen, verdict: Verdict) -> Html {
    let rated = |class, label: Phrase| (class, screen.tr(label), tr!(screen, ratings_help));
    let about = |class, words: OfClass| screen.state.analysis().of(class).tr(words);
    let (class, text, help) = match verdict {
        Verdict::Rated(Rating::Low) => rated("chip low", message!(rated_low)),
        Verdict::Rated(Rating::Fair) => rated("chip fair", message!(rated_fair)),
        Verdict::Rated(Rating::High) => rated("chip high", message!(rated_high)),
        Verdict::NoBetterThanAlways(class) => {
            ("chip low", about(class, message!(chip_guessing)), about(class, message!(chip_guessing_help)))
        }
        Verdict::Near => {
            let share = screen.state.analysis().of(0).text(Statistic::WithinOne);
            ("chip plain", tr!(screen, chip_near, share), tr!(screen, ordered_advice))
        }
        Verdict::Hides(class) => {
            ("chip fair", about(class, message!(chip_hides)), about(class, message!(chip_hides_help)))
        }
    };
    html! { <span {class} title={help}>{text}</span> }
}

/// Where there are areas, whether the values beside it are weighted by them.
pub(crate) fn basis(analysis: &Analysis) -> Html {
    analysis
        .basis_mark()
        .map(|[mark, title]| html! { <span class="chip plain basis" {title}>{mark}</span> })
        .unwrap_or_default()
}

/// The class that gives a statistic its hue, if it has one.
pub(crate) fn hue(statistic: Statistic) -> &'static str {
    Metric::USUAL.iter().find(|metric| metric.statistic() == statistic).map_or("", |metric| metric.key())
}

/// A link in running text.
pub(crate) fn link(label: &str, onclick: Callback<MouseEvent>) -> Html {
    list(vec![" ".into(), button("link inline", label, onclick)])
}

pub(crate) fn tone(tone: Tone) -> &'static str {
    ["", "tp", "fp", "fn", "wrong"][tone as usize]
}

/// One path for many shapes. `class` gives it its hue.
pub(crate) fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}
