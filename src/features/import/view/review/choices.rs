//! What can be changed about a reading: the matrix, the columns, the axes and the positive class. And what was checked.

use yew::prelude::*;

use super::column_roles::{current_roles, label};
use super::link_to;
use crate::document::{Edit, Origin, Paste};
use crate::features::import::state::Panel;
use crate::features::import::view::reading;
use crate::parse::{self, Axis, ColumnRole, Level, Note, Topic};
use crate::state::Action;
use crate::store::Screen;
use crate::util::by_ptr::ByPtr;
use crate::util::format::shortened;
use crate::widgets::{group, hint, list, menu, picking, tag, toggle, when};

/// More options than this go into a menu.
const MAX_BUTTONS: usize = 5;
const MAX_LISTED_COLUMNS: usize = 8;

pub(super) fn choices(screen: &Screen, paste: &ByPtr<Paste>) -> Html {
    let (notes, is_swapped): (&[Note], _) = match &screen.state.document().context.origin {
        Origin::Read { notes, swapped, .. } if screen.ui.refused.is_none() => (notes, *swapped),
        _ => (&[], false),
    };
    let said = |topic: Topic, level: Level| {
        notes.iter().filter(move |note| note.topic == topic && note.level == level).map(|note| screen.tr(&note.said))
    };
    let why = |topic: Topic, is_users: bool| {
        hint(said(topic, Level::Info).next().filter(|_| !is_users).unwrap_or_else(|| tr!(screen, your_choice)))
    };
    let others: Vec<String> = said(Topic::Other, Level::Info)
        .chain(said(Topic::Classes, Level::Info).filter(|_| paste.trace.classes == screen.state.matrix().size()))
        .collect();
    let sections = vec![
        when(!paste.trace.matrices.is_empty(), || which_matrix(screen, paste)),
        when(!notes.is_empty() && !paste.trace.columns.is_empty(), || columns(screen, paste)),
        paste
            .trace
            .rows
            .filter(|_| !notes.is_empty())
            .map(|rows| axes(screen, if is_swapped { rows.other() } else { rows }, why(Topic::Axes, is_swapped)))
            .unwrap_or_default(),
        when(!notes.is_empty(), || positive(screen, why(Topic::Positive, false))),
        when(!notes.is_empty() && paste.trace.columns.is_empty(), || checks(screen, notes)),
        when(!others.is_empty(), || section(&tr!(screen, also), list(others.into_iter().map(hint).collect()))),
    ];
    tag("div", "verdicts", list(sections))
}

fn section(title: &str, content: Html) -> Html {
    html! { <div role="group" aria-label={title.to_owned()}>{tag("h3", "", title)}{content}</div> }
}

/// Buttons for a few options, and a menu for many.
fn one_of(label: &str, options: Vec<String>, chosen: Option<usize>, choose: Callback<usize>) -> Html {
    if options.len() > MAX_BUTTONS {
        return menu(label, options, chosen.unwrap_or(0), choose);
    }
    let option = |(index, text): (usize, String)| {
        let onclick = picking(&choose, move |_| Some(index).filter(|_| chosen != Some(index)));
        toggle("", text.into(), chosen == Some(index), onclick)
    };
    tag("div", "buttons", list(options.into_iter().enumerate().map(option).collect()))
}

fn which_matrix(screen: &Screen, paste: &ByPtr<Paste>) -> Html {
    let (store, text, trace) = (screen.store.clone(), paste.text.clone(), &paste.trace);
    let anew = trace.choices.anew();
    let choose = move |matrix| {
        reading::read_as(&store, text.clone(), parse::Choices { matrix: Some(matrix), ..anew.clone() });
    };
    let title = &screen.tr(message!(matrix_meant));
    section(
        title,
        one_of(title, trace.matrices.iter().map(|matrix| screen.tr(matrix)).collect(), trace.matrix, choose.into()),
    )
}

fn columns(screen: &Screen, paste: &Paste) -> Html {
    let roles = current_roles(screen, paste);
    let used =
        paste.trace.columns.iter().filter(|column| roles[column.index] != ColumnRole::Ignore).take(MAX_LISTED_COLUMNS);
    let lines =
        used.map(|column| hint(tr!(screen, about_statistic, title = &column.title, why = label(&roles[column.index]))));
    let change = tag("p", "", link_to(screen, Panel::ColumnRoles, message!(say_each_column)));
    section(&tr!(screen, the_columns), list(lines.chain([change]).collect()))
}

fn axes(screen: &Screen, rows: Axis, why: Html) -> Html {
    let (store, title) = (screen.store.clone(), &tr!(screen, rows_are));
    let swap = Callback::from(move |_| store.dispatch(Action::Apply(Edit::SwapAxes)));
    let options = vec![tr!(screen, Actual), tr!(screen, Predicted)];
    section(title, list(vec![one_of(title, options, Some(usize::from(rows == Axis::Predicted)), swap), why]))
}

fn positive(screen: &Screen, why: Html) -> Html {
    let (store, title) = (screen.store.clone(), &tr!(screen, positive_is));
    let names = screen
        .state
        .matrix()
        .classes()
        .iter()
        .map(|name| shortened(&screen.localizer().class_name(name), 30))
        .collect();
    let choose = Callback::from(move |class| store.dispatch(Action::ChoosePositive(class)));
    section(title, list(vec![one_of(title, names, Some(screen.state.positive()), choose), why]))
}

fn checks(screen: &Screen, notes: &[Note]) -> Html {
    let found: Vec<&Note> = notes.iter().filter(|note| note.topic == Topic::Checks).collect();
    let has_misfit = found.iter().any(|note| note.level == Level::Warning);
    let (class, title) = match (found.is_empty(), has_misfit) {
        (true, _) => ("", message!(nothing_to_check)),
        (_, true) => ("warning", message!(does_not_add_up)),
        _ => ("adds-up", message!(adds_up)),
    };
    let nothing = when(found.is_empty(), || hint(tr!(screen, no_checks)));
    group(
        "div",
        "",
        [
            tag("h3", class, screen.tr(title)),
            nothing,
            list(found.iter().map(|note| hint(screen.tr(&note.said))).collect()),
        ],
    )
}
