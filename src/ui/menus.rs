//! The menus that drop from a button: New, the cards, the problems, the grid, and one class.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::areas;
use super::dialog::Dialog;
use super::hooks::use_local;
use super::store::{Menu, Overlay, Screen, Store};
use super::widgets::{self, button, button_if, checkbox, group, hint, list, on_enter, tag, when};
use crate::choice::Choice;
use crate::matrix::MOST_CLASSES;
use crate::settings::{Metric, Part, Settings};
use crate::state::{Action, Edit, Grid, Page, Point, Spot};
use crate::teach::examples::EXAMPLES;
use crate::teach::problems::{PROBLEMS, Problem};
use crate::{browser, format};

/// What an empty table gets until another size is typed.
const USUAL_SIZE: usize = 3;

pub(super) fn open_under(store: &Store, menu: Menu, opener: &web_sys::Element) {
    let bounds = opener.get_bounding_client_rect();
    store.open(&Overlay::Menu(menu, (bounds.left() + bounds.width() / 2.0, bounds.bottom())));
}

/// `label` names a button that shows only a sign.
pub(super) fn opener(screen: &Screen, menu: Menu, class: &'static str, text: String, label: Option<String>) -> Html {
    let store = screen.store.clone();
    let onclick = move |click: MouseEvent| {
        browser::origin_of(&click).inspect(|opener| open_under(&store, menu, opener));
    };
    html! { <button type="button" {class} aria-haspopup="dialog" aria-label={label.clone()} title={label} {onclick}>{text}</button> }
}

pub(super) fn menu(screen: &Screen, menu: Menu, under: Point) -> Html {
    let (title, content) = match menu {
        Menu::New => (say!(screen, new), html! { <New ..screen.clone() /> }),
        Menu::Cards => (say!(screen, choose_cards), cards(screen)),
        Menu::Problems => (say!(screen, examples), problems(screen)),
        Menu::Grid => (say!(screen, grid_menu), grid(screen)),
        Menu::Class(class) if class < screen.state.matrix().size() => {
            (class_title(screen, class), of_class(screen, class))
        }
        Menu::Class(_) => return Html::default(),
    };
    html! { <Dialog store={screen.store.clone()} {title} class="menu" {under}>{content}</Dialog> }
}

pub(super) fn class_title(screen: &Screen, class: usize) -> String {
    say!(screen, class_menu, name = format::isolated(screen.state.matrix().name(class), 60))
}

fn item(screen: &Screen, is_enabled: bool, label: &str, action: Action) -> Html {
    let store = screen.store.clone();
    let choose = move |_| {
        store.open(&Overlay::None);
        store.dispatch(action.clone());
    };
    button_if(is_enabled, "item", label, choose.into())
}

#[component]
fn New(screen: &Screen) -> Html {
    let (size, store) = (use_node_ref(), screen.store.clone());
    let create = Callback::from({
        let size = size.clone();
        move |()| {
            let input = size.cast::<HtmlInputElement>().filter(HtmlInputElement::report_validity);
            let size = input.map(|input| Some(input.value_as_number() as usize).filter(|&size| size > 0));
            size.inspect(|size| store.jump_to_grid(Action::New(size.unwrap_or(USUAL_SIZE))));
        }
    });
    let any_size = html! {
        <label>
            {say!(screen, empty_table_of)}
            <input ref={size} type="number" inputmode="numeric" min="2" max={MOST_CLASSES.to_string()} placeholder={USUAL_SIZE.to_string()} onkeydown={on_enter(false, create.clone())} />
        </label>
    };
    let example = |example: &'static _| {
        let &crate::teach::examples::Example { title, .. } = example;
        item(screen, true, &screen.say(title), Action::LoadExample(example))
    };
    list(vec![
        button("item", &say!(screen, empty_pair), screen.jumps(Action::New(2))),
        group("div", "any-size", [any_size, button("", &say!(screen, create), create.reform(|_| ()))]),
        item(screen, true, &say!(screen, new_backwards), Action::TurnTo(Page::Backwards)),
        tag("h2", "", say!(screen, examples)),
        list(EXAMPLES.iter().map(example).collect()),
    ])
}

fn problems(screen: &Screen) -> Html {
    let entry = |it: &Problem| item(screen, true, &screen.say(it.title), Action::Apply(Edit::Facts(it.facts().into())));
    list(PROBLEMS.iter().map(entry).collect())
}

fn cards(screen: &Screen) -> Html {
    let settings = screen.state.settings;
    let choice = |&metric: &Metric| {
        let mut toggled =
            Settings { metric: if settings.cards.has(metric) { settings.metric } else { metric }, ..settings };
        toggled.set_cards(settings.cards.toggled(metric));
        checkbox(&screen.say(metric.label()), settings.cards.has(metric), screen.sends(Action::Configure(toggled)))
    };
    list(Metric::ALL.iter().map(choice).collect())
}

fn grid(screen: &Screen) -> Html {
    let state = &screen.state;
    list(vec![
        item(screen, true, &say!(screen, swap_axes), Action::Apply(Edit::SwapAxes)),
        hint(say!(screen, swap_axes_help)),
        when(state.document.shares().is_some(), || {
            button("item", &say!(screen, give_sizes), screen.opens(Overlay::Sizes))
        }),
        when(!areas::are_asked_for(screen), || {
            item(screen, true, &say!(screen, weight_by_area), areas::opening(screen))
        }),
        when(state.settings.parts.has(Part::Tabs), || {
            item(screen, state.matrix().total() > 0.0, &say!(screen, keep_to_compare), Action::KeepCopy)
        }),
        item(screen, state.matrix().total() > 0.0, &say!(screen, clear), Action::Apply(Edit::Clear)),
    ])
}

fn of_class(screen: &Screen, class: usize) -> Html {
    let size = screen.state.matrix().size();
    let is_of_label = screen.state.document.is_of_label();
    // The cursor goes to the class's name, so that it can be typed at once.
    let leads_to = |place: usize, is_enabled: bool, label: String, edit: Edit| {
        let store = screen.store.clone();
        let choose = move |_| {
            store.dispatch(Action::Apply(edit.clone()));
            store.jump_to_grid(Action::Grid(Grid::Go(Spot { row: place + 1, column: 0 })));
        };
        button_if(is_enabled, "item", &label, choose.into())
    };
    let inserts = |label, place| leads_to(place, size < MOST_CLASSES && !is_of_label, label, Edit::InsertClass(place));
    let moves = |label, place: usize| {
        let mut order: Vec<usize> = (0..size).collect();
        order.swap(class, place.min(size - 1));
        leads_to(place, place < size, label, Edit::Reorder(order))
    };
    let name = format::isolated(screen.state.matrix().name(class), 24);
    let has_rows = screen.state.document.rows().is_some();
    let removal = if has_rows { say!(screen, leave_out_class, name) } else { say!(screen, remove_class, name) };
    list(vec![
        inserts(say!(screen, insert_before), class),
        inserts(say!(screen, insert_after), class + 1),
        moves(say!(screen, move_up), class.wrapping_sub(1)),
        moves(say!(screen, move_down), class + 1),
        when(size > 1 && !is_of_label, || html! { <Merge screen={screen.clone()} {class} /> }),
        item(screen, size > 1 && !is_of_label, &removal, Action::Apply(Edit::RemoveClass(class))),
    ])
}

#[derive(Properties, PartialEq)]
struct MergeProps {
    screen: Screen,
    class: usize,
}

#[component]
fn Merge(&MergeProps { ref screen, class }: &MergeProps) -> Html {
    let (into, matrix) = (use_local::<usize>(), screen.state.matrix());
    let others = matrix.classes().iter().enumerate().filter(|(other, _)| *other != class);
    let names = others.map(|(_, name)| format::shortened(name, 24)).collect();
    let (label, place) = (say!(screen, merge_into), *into.get());
    let edit = Edit::Merge(vec![[place + usize::from(place >= class), class].map(|it| matrix.name(it).into()).into()]);
    let chooser = widgets::menu(&label, names, place, into.on(|into, place| *into = place));
    group("div", "merge", [item(screen, true, &label, Action::Apply(edit)), chooser])
}
