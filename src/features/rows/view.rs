//! The tab Rows: the samples of one cell, or all the errors. Only those in view are drawn.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::listing::Listing;
use crate::document::Set;
use crate::export::Format;
use crate::state::Action;
use crate::store::Screen;
use crate::util::format::{isolated, shortened};
use crate::util::text_width;
use crate::widgets::delivery::use_delivery;
use crate::widgets::hooks::use_local;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::visible_items::{in_view, spacer};
use crate::widgets::{button, button_if, field, group, hint, list, menu, status, styled, tag, toggle, when};

const ROW_HEIGHT: f64 = 30.0;
const HEIGHT: f64 = 420.0;
/// Firefox lays out nothing that is taller than 17 million px.
const MAX_LISTED: usize = 200_000;
const MAX_COLUMNS: usize = 60;

#[derive(Default)]
struct Looked {
    scrolled: f64,
    /// The row whose cells are shown whole.
    opened: Option<usize>,
}

pub(crate) static VIEW: LazyView = lazy_view!(rows, RowsView);

#[component]
fn RowsView(screen: &Screen) -> Html {
    let (state, cell) = (&screen.state, screen.state.row_filter.cell(screen.state.editor()));
    let (looked, scroller, delivery) = (use_local::<Looked>(), use_node_ref(), use_delivery());
    let only = state.row_filter.only(state.editor());
    let found = use_memo((state.document().identity(), cell, only), |_| {
        looked.quietly(|looked| *looked = Looked::default());
        only.map_or_else(|| state.document().rows_in(cell), |models| state.document().rows_where_models_differ(models))
    });
    use_effect_with((state.document().identity(), cell, only), {
        let (scroller, reset) = (scroller.clone(), delivery.resets());
        move |_| {
            scroller.cast::<Element>().inspect(|it| it.set_scroll_top(0));
            reset.emit(());
        }
    });
    let Some(listing) = Listing::new(state.document()) else { return tag("p", "lead", tr!(screen, no_rows)) };
    let (columns, listed) = (listing.leading_columns(only, MAX_COLUMNS), found.len().min(MAX_LISTED));
    let titles: Vec<String> = columns.iter().map(|&column| screen.tr(listing.title(column))).collect();
    let width = |(&column, title): (&Option<usize>, &String)| {
        let cells =
            found.iter().take(100).map(|&row| text_width::width_in_ems(&shortened(listing.cell(column, row), 80)));
        cells.fold(text_width::width_in_ems(title) * 1.1, f64::max).min(30.0) + 1.2
    };
    let number_width =
        text_width::width_in_ems(&screen.localizer().count(listing.number(listing.len().saturating_sub(1))))
            .max(text_width::width_in_ems(&tr!(screen, Row)) * 1.1)
            .max(2.5)
            + 1.2;
    let widths: Vec<f64> = [number_width].into_iter().chain(columns.iter().zip(&titles).map(width)).collect();
    let heads = [tr!(screen, Row)].into_iter().chain(titles.clone()).zip(&widths);
    let heads = heads
        .map(|(title, width)| styled("th", "", format!("width:{width:.1}em"), tag("bdi", "", shortened(&title, 80))));
    let Looked { scrolled, opened } = *looked.get();
    let row = |place: usize| {
        let row = found[place];
        let cells = columns.iter().map(|&column| {
            tag("td", "", tag("bdi", "", listing.cell(column, row).chars().take(150).collect::<String>()))
        });
        let opens = looked.on(move |looked, _| looked.opened = Some(row).filter(|_| looked.opened != Some(row)));
        let number =
            toggle("link", screen.localizer().count(listing.number(row)).into(), opened == Some(row), Callback::noop());
        html! { <tr key={row} aria-rowindex={(place + 2).to_string()} onclick={opens}>{tag("th", "", number)}{list(cells.collect())}</tr> }
    };
    let whole = opened.map(|row| {
        let entry = |(&column, title): (&Option<usize>, &String)| {
            list(vec![tag("dt", "", title), tag("dd", "", tag("bdi", "", shortened(listing.cell(column, row), 5_000)))])
        };
        tag("dl", "whole-row", list(columns.iter().zip(&titles).map(entry).collect()))
    });
    let window = in_view(scrolled, HEIGHT, ROW_HEIGHT, listed);
    let gap = |rows| spacer(rows, ROW_HEIGHT);
    let onscroll = looked
        .on(|looked, event: Event| looked.scrolled = event.target_unchecked_into::<Element>().scroll_top().into());
    let (document, saved) = (state.document().clone(), found.clone());
    let save = delivery.saves(
        "confusion-rows.csv".into(),
        Format::Csv.mime(),
        Rc::new(move || Listing::new(&document).map(|it| it.csv(&saved)).unwrap_or_default()),
    );
    let table = html! {
        <div class="rows-scroller" role="group" aria-label={tr!(screen, view_rows)} tabindex="0" hidden={found.is_empty()} ref={scroller} {onscroll}>
            <table aria-rowcount={(listed + 1).to_string()} style={format!("min-width:{:.1}em", widths.iter().sum::<f64>())}>
                {tag("thead", "", tag("tr", "", list(heads.collect())))}
                <tbody>{gap(window.start)}{list(window.clone().map(row).collect())}{gap(listed - window.end)}</tbody>
            </table>
        </div>
    };
    group(
        "div",
        "rows",
        [
            group(
                "div",
                "fields",
                [
                    model_chooser(screen),
                    when(only.is_none(), || list(vec![chooser(screen, 0), chooser(screen, 1)])),
                    all_errors(screen),
                    button_if(!found.is_empty(), "save", &tr!(screen, save_rows), save),
                ],
            ),
            status("", tag("p", "", summary(screen, found.len()))),
            table,
            whole.unwrap_or_else(|| when(!found.is_empty(), || hint(tr!(screen, rows_help)))),
            when(found.len() > listed || listing.width() > MAX_COLUMNS, || {
                hint(tr!(screen, rows_cut, rows = MAX_LISTED, columns = MAX_COLUMNS))
            }),
            delivery.outcome(screen),
        ],
    )
}

fn chooser(screen: &Screen, side: usize) -> Html {
    let (cell, label) =
        (screen.state.row_filter.cell(screen.state.editor()), screen.tr([message!(Actual), message!(Predicted)][side]));
    let names = screen.state.matrix().classes().iter().map(|name| shortened(&screen.localizer().class_name(name), 30));
    let choose = screen.dispatcher().reform(move |place: usize| {
        let mut cell = cell;
        cell[side] = place.checked_sub(1);
        Action::ShowRows { member: None, cell }
    });
    field(
        &label,
        menu(
            &label,
            [tr!(screen, any_class)].into_iter().chain(names).collect(),
            cell[side].map_or(0, |it| it + 1),
            choose,
        ),
    )
}

/// With two models: the errors of the shown one, or the rows that only one of the compared two gets right.
fn model_chooser(screen: &Screen) -> Html {
    let (state, names) = (&screen.state, model_names(screen));
    let only = state.row_filter.only(state.editor());
    let compared =
        state.settings.compared.pair.filter(|_| state.document().set(state.settings.compared) == Some(Set::Models));
    let [first, second] = only.map(|[a, b]| [a.min(b), a.max(b)]).or(compared).unwrap_or([0, 1]);
    if first.max(second) >= names.len() {
        return Html::default();
    }
    let pairs = [None, Some([first, second]), Some([second, first])];
    let label = |pair: &Option<[usize; 2]>| match *pair {
        Some([right, wrong]) => tr!(screen, right_and_wrong, right = &names[right], wrong = &names[wrong]),
        None => tr!(screen, rows_of_shown_model),
    };
    let errors = || Action::ShowRows { member: None, cell: [None; 2] };
    let choose = screen
        .dispatcher()
        .reform(move |place: usize| pairs[place].map_or_else(errors, Action::ShowRowsWhereModelsDiffer));
    let (title, chosen) = (tr!(screen, which_rows), pairs.iter().position(|&pair| pair == only).unwrap_or(0));
    field(&title, menu(&title, pairs.iter().map(label).collect(), chosen, choose))
}

fn model_names(screen: &Screen) -> Vec<String> {
    let document = screen.state.document();
    let names = if document.sets().contains(&Set::Models) { document.names(Set::Models) } else { Vec::new() };
    names.iter().map(|name| isolated(&screen.tr(name), 30)).collect()
}

fn all_errors(screen: &Screen) -> Html {
    when(screen.state.row_filter.cell(screen.state.editor()) != [None; 2], || {
        button("", &tr!(screen, all_errors), screen.sends(Action::ShowRows { member: None, cell: [None; 2] }))
    })
}

fn summary(screen: &Screen, rows: usize) -> String {
    if let Some([right, wrong]) = screen.state.row_filter.only(screen.state.editor()) {
        let names = model_names(screen);
        return tr!(screen, rows_only_one_right, rows, right = &names[right], wrong = &names[wrong]);
    }
    let name = |class: usize| screen.localizer().mention(screen.state.matrix().name(class));
    let first = match screen.state.row_filter.cell(screen.state.editor()) {
        [Some(actual), Some(predicted)] => {
            message!(rows_in_cell, rows, actual = name(actual), predicted = name(predicted))
        }
        [None, None] => message!(rows_wrong, rows),
        _ => message!(rows_wrong_of_class, rows),
    };
    let is_ordered = rows > 1 && screen.state.document().sureness().is_some();
    screen.tr(if is_ordered { message!(sentences, first, next = message!(surest_first)) } else { first })
}
