//! The menus of the grid and of one class.

use yew::prelude::*;

use crate::document::Edit;
use crate::features::grid::spot::Spot;
use crate::features::grid::state::GridAction;
use crate::model::matrix::MAX_CLASSES;
use crate::model::settings::{Metric, Part, Settings};
use crate::state::{Action, CompareAction};
use crate::store::{Overlay, Screen};
use crate::util::format;
use crate::widgets::hooks::use_local;
use crate::widgets::menus::item;
use crate::widgets::{self, areas, button, button_if, group, hint, list, when};

pub(crate) fn class_title(screen: &Screen, class: usize) -> String {
    tr!(screen, class_menu, name = format::isolated(&screen.state.analysis().class_name(class), 60))
}

pub(crate) fn axes_menu(screen: &Screen) -> Html {
    let settings = screen.state.settings;
    let side = settings.side.other();
    let swap = || {
        let label = tr!(screen, rows_are_really, axis = side.word());
        list(vec![item(screen, true, &label, Action::Apply(Edit::SwapAxes)), hint(tr!(screen, swap_axes_help))])
    };
    list(vec![
        item(
            screen,
            true,
            &tr!(screen, show_in_rows, axis = side.word()),
            Action::Configure(Settings { side, ..settings }),
        ),
        hint(tr!(screen, show_in_rows_help)),
        when(screen.state.is_editable(), swap),
    ])
}

pub(crate) fn grid_menu(screen: &Screen) -> Html {
    let state = &screen.state;
    list(vec![
        when(state.document().shares().is_some(), || {
            button("item", &tr!(screen, give_sizes), screen.opens(Overlay::Sizes))
        }),
        when(!areas::are_asked_for(screen), || {
            item(screen, true, &tr!(screen, weight_by_area), areas::opening(screen))
        }),
        when(state.settings.parts.has(Part::Explanation) && !state.settings.quiz, || {
            let mut settings = state.settings;
            settings.show_card(Metric::Cost);
            item(screen, true, &tr!(screen, give_costs), Action::Configure(settings))
        }),
        when(state.settings.parts.has(Part::Tabs), || {
            item(
                screen,
                state.matrix().total() > 0.0,
                &tr!(screen, keep_to_compare),
                Action::Compare(CompareAction::KeepCopy),
            )
        }),
        item(screen, state.matrix().total() > 0.0, &tr!(screen, clear), Action::Apply(Edit::Clear)),
    ])
}

pub(crate) fn class_menu(screen: &Screen, class: usize) -> Html {
    let size = screen.state.matrix().size();
    let is_of_label = screen.state.document().is_of_label();
    // The cursor goes to the class's name, so that it can be typed at once.
    let leads_to = |place: usize, is_enabled: bool, label: String, edit: Edit| {
        let store = screen.store.clone();
        let choose = move |_| {
            store.dispatch(Action::Apply(edit.clone()));
            store.jump_to_grid(Action::Grid(GridAction::Go(Spot { row: place + 1, column: 0 })));
        };
        button_if(is_enabled, "item", &label, choose.into())
    };
    let inserts = |label, place| leads_to(place, size < MAX_CLASSES && !is_of_label, label, Edit::InsertClass(place));
    let moves = |label, place: usize| {
        let mut order: Vec<usize> = (0..size).collect();
        order.swap(class, place.min(size - 1));
        leads_to(place, place < size, label, Edit::Reorder(order))
    };
    let name = format::isolated(&screen.state.analysis().class_name(class), 24);
    let has_rows = screen.state.document().rows().is_some();
    let removal = if has_rows { tr!(screen, leave_out_class, name) } else { tr!(screen, remove_class, name) };
    list(vec![
        inserts(tr!(screen, insert_before), class),
        inserts(tr!(screen, insert_after), class + 1),
        moves(tr!(screen, move_up), class.wrapping_sub(1)),
        moves(tr!(screen, move_down), class + 1),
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
    let names = others.map(|(_, name)| format::shortened(&screen.localizer().class_name(name), 24)).collect();
    let (label, place) = (tr!(screen, merge_into), (*into.get()).min(matrix.size() - 2));
    let edit = Edit::Merge(vec![[place + usize::from(place >= class), class].map(|it| matrix.name(it).into()).into()]);
    let chooser = widgets::menu(&label, names, place, into.on(|into, place| *into = place));
    group("div", "merge", [item(screen, true, &label, Action::Apply(edit)), chooser])
}
