//! Draws whichever menu is open. The New menu is here too.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::document::examples::EXAMPLES;
use crate::features::backwards::view::PROBLEM_MENU;
use crate::features::cards::view::card_menu;
use crate::features::grid::view::menus::{axes_menu, class_menu, class_title, grid_menu};
use crate::model::matrix::MAX_CLASSES;
use crate::state::{Action, Page};
use crate::store::{Menu, Overlay, Screen};
use crate::widgets::dialog::Dialog;
use crate::widgets::loading::{Draw, LazyView, lazily};
use crate::widgets::menus::item;
use crate::widgets::{button, group, list, on_enter, tag};

/// What an empty table gets until another size is typed.
const USUAL_SIZE: usize = 3;

pub(super) static VIEW: LazyView = lazy!(menus, Draw, open_menu);

fn open_menu(screen: &Screen) -> Html {
    let Overlay::Menu(menu, under) = screen.ui.overlay else { return Html::default() };
    let (title, content) = match menu {
        Menu::New => (tr!(screen, new), html! { <New ..screen.clone() /> }),
        Menu::Cards => (tr!(screen, choose_cards), card_menu(screen)),
        Menu::Problems => (tr!(screen, examples), lazily(screen, &PROBLEM_MENU)),
        Menu::Axes => (tr!(screen, axes_menu), axes_menu(screen)),
        Menu::Grid => (tr!(screen, grid_menu), grid_menu(screen)),
        Menu::Class(class) if class < screen.state.matrix().size() => {
            (class_title(screen, class), class_menu(screen, class))
        }
        Menu::Class(_) => return Html::default(),
    };
    html! { <Dialog store={screen.store.clone()} {title} class="menu" {under}>{content}</Dialog> }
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
            {tr!(screen, empty_table_of)}
            <input ref={size} type="number" inputmode="numeric" min="2" max={MAX_CLASSES.to_string()} placeholder={USUAL_SIZE.to_string()} onkeydown={on_enter(false, create.clone())} />
        </label>
    };
    let example = |example: &'static _| {
        let &crate::document::examples::Example { title, .. } = example;
        item(screen, true, &screen.tr(title), Action::LoadExample(example))
    };
    list(vec![
        button("item", &tr!(screen, empty_pair), screen.jumps(Action::New(2))),
        group("div", "any-size", [any_size, button("", &tr!(screen, create), create.reform(|_| ()))]),
        item(screen, true, &tr!(screen, new_backwards), Action::TurnTo(Page::Backwards)),
        tag("h2", "", tr!(screen, examples)),
        list(EXAMPLES.iter().map(example).collect()),
    ])
}
