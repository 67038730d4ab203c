//! The names and the numbers of a draft, laid out as in its picture.

use yew::prelude::*;

use super::{Form, edits};
use crate::browser;
use crate::parse::picture::Draft;
use crate::store::Screen;
use crate::util::format::shortened;
use crate::widgets::hooks::Local;
use crate::widgets::{group, list, scroller, tag};

pub(super) fn sheet(screen: &Screen, form: &Local<Form>, draft: &Draft) -> Html {
    let (size, chosen) = (draft.classes.len(), form.get().chosen);
    let types = edits(form, |draft, event: InputEvent| {
        if let Some(cell) = browser::data_near(&event, "data-cell") {
            draft.cells[cell].overwrite(browser::value_of(&event));
        } else if let Some(class) = browser::data_near(&event, "data-class") {
            draft.classes[class] = browser::value_of(&event);
        }
    });
    let chooses = form.on(|form, event: FocusEvent| form.chosen = browser::data_near(&event, "data-cell"));
    let longest =
        draft.cells.iter().map(|cell| cell.text.len()).max().unwrap_or(0).clamp(if size > 5 { 3 } else { 6 }, 12);
    let letters = draft.classes.iter().map(|name| name.chars().count()).max().unwrap_or(0).max(3);
    let cell = |place: usize| {
        let (cell, (actual, predicted)) = (&draft.cells[place], draft.classes_of(place));
        let [actual, predicted] = [actual, predicted].map(|class| shortened(&draft.classes[class], 60));
        let label = tr!(screen, picture_cell, actual, predicted);
        let label = cell.doubt.map_or(label.clone(), |reason| format!("{label}. {}", screen.tr(reason.sentence())));
        let class = classes!(cell.doubt.map(|_| "doubtful"), (chosen == Some(place)).then_some("chosen"));
        html! { <td {class}><input type="text" inputmode="decimal" autocomplete="off" aria-label={label} data-cell={place.to_string()} value={cell.text.clone()} /></td> }
    };
    let row = |(row, &class): (usize, &usize)| {
        let label = tr!(screen, picture_row_name, row = row + 1);
        let name = html! { <th scope="row"><input type="text" autocomplete="off" aria-label={label} data-class={class.to_string()} value={draft.classes[class].clone()} /></th> };
        group("tr", "", [name, list((row * size..(row + 1) * size).map(cell).collect())])
    };
    let column = |name: &String| html! { <th scope="col" title={name.clone()}>{tag("bdi", "", name)}</th> };
    let head = group("tr", "", [tag("td", "", ""), list(draft.classes.iter().map(column).collect())]);
    let table = html! {
        <table style={format!("--digits:{longest};--letters:{letters}")} oninput={types} onfocusin={chooses}>
            {tag("thead", "", head)}
            {tag("tbody", "", list(draft.row_classes.iter().enumerate().map(row).collect()))}
        </table>
    };
    scroller("draft-sheet", &tr!(screen, Matrix), table)
}
