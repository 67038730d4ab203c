//! The table by class. Only the rows in view are drawn.

use web_sys::Element;
use yew::prelude::*;

use super::suited;
use crate::browser;
use crate::document::Edit;
use crate::features::statistics::state::Arrangement;
use crate::i18n::choice::Choice;
use crate::metrics::{Analysis, Line, OneVsRest, Rating, Statistic, Verdict};
use crate::model::settings::Averaging;
use crate::model::settings::{Chips, Part};
use crate::state::Action;
use crate::store::Screen;
use crate::util::format::lowercase;
use crate::util::{format, order, text_width};
use crate::widgets::explaining::explains;
use crate::widgets::hooks::{use_local, use_width};
use crate::widgets::visible_items::{in_view, spacer};
use crate::widgets::{bar, button, button_if, chip, flag, group, hint, hue, list, tag, when};

const ROW_HEIGHT: f64 = 42.0;
const ROWS_IN_VIEW: usize = 8;
/// The columns of the short table are the first of the full one.
const SHORT_COLUMNS: usize = 4;

#[derive(Properties, PartialEq)]
pub(crate) struct TableProps {
    pub(crate) screen: Screen,
    /// With every statistic, the intervals and all averages.
    pub(crate) is_full: bool,
}

#[component]
pub(crate) fn ClassTable(&TableProps { ref screen, is_full }: &TableProps) -> Html {
    let (scrolled, table) = (use_local::<f64>(), usize::from(is_full));
    let Arrangement { sorted_by, filter: typed } = &screen.state.controls.tables[table];
    let (analysis, size) = (screen.state.displayed(), screen.state.matrix().size());
    let columns =
        &if is_full { suited(screen, &Statistic::BY_CLASS) } else { Statistic::BY_CLASS[..SHORT_COLUMNS].to_vec() };
    let has_filter = is_full || size > ROWS_IN_VIEW;
    let filter = if has_filter { lowercase(typed.trim()) } else { String::new() };
    let sorted = sorted(&analysis, *sorted_by);
    let shown: Vec<usize> = sorted
        .iter()
        .copied()
        .filter(|&class| filter.is_empty() || lowercase(&analysis.class_name(class)).contains(&filter))
        .collect();
    let (scroller, arrangement) = (use_node_ref(), (*sorted_by, filter));
    use_memo(arrangement.clone(), |_| scrolled.quietly(|scrolled| *scrolled = 0.0));
    use_effect_with((arrangement, scroller.clone()), |(_, scroller)| {
        drop(scroller.cast::<Element>().inspect(|it| it.set_scroll_top(0)));
    });
    // What the numbers leave for the names, in ems.
    let name_room = ((use_width(scroller.clone()) - if is_full { 700.0 } else { 320.0 }) / 15.4).clamp(8.0, 16.0);
    let window = in_view(*scrolled.get(), ROWS_IN_VIEW as f64 * ROW_HEIGHT, ROW_HEIGHT, shown.len());
    let gap = |rows| spacer(rows, ROW_HEIGHT);

    // Of two classes one is the point, and the micro average is only accuracy again.
    let averagings = &Averaging::ALL[..usize::from(size > 2) + if is_full { 2 } else { 0 }];
    let mut notes = Vec::from_iter(analysis.basis_note());
    let averages = list(
        averagings.iter().map(|&averaging| average_row(screen, &analysis, averaging, columns, &mut notes)).collect(),
    );
    let place = |statistic| Statistic::BY_CLASS.iter().position(|&it| it == statistic).map_or(0, |place| place + 1);
    let titles = [(0, tr!(screen, Class))]
        .into_iter()
        .chain(columns.iter().map(|&statistic| (place(statistic), analysis.title(statistic))));
    let onscroll = scrolled.on(|scrolled, event: Event| {
        *scrolled = event.target_unchecked_into::<Element>().scroll_top().into();
    });
    let onfocusin = scrolled.on({
        let scroller = scroller.clone();
        move |scrolled, event: FocusEvent| {
            // The next row must be drawn before Tab looks for it.
            let (Some(place), Some(scroller)) = (browser::data_near(&event, "data-place"), scroller.cast::<Element>())
            else {
                return;
            };
            let top = place as f64 * ROW_HEIGHT;
            *scrolled = scrolled.clamp(top - (ROWS_IN_VIEW - 1) as f64 * ROW_HEIGHT, top);
            scroller.set_scroll_top(*scrolled as i32);
        }
    });
    let tallest = (ROWS_IN_VIEW as f64 * ROW_HEIGHT + 56.0 + 34.0 * averagings.len() as f64).to_string();
    html! {
        <>
            {when(has_filter, || group("div", "buttons", [
                html! {
                    <input type="text" aria-label={tr!(screen, filter_label)} placeholder={tr!(screen, filter_by_name)} value={typed.clone()}
                        oninput={screen.adjusts(move |controls, event: InputEvent| controls.tables[table].filter = browser::value_of(&event))} />
                },
                when(is_full && screen.state.is_editable(), || reordering(screen, &sorted)),
            ]))}
            <div class={classes!("table-scroller", is_full.then_some("full"))} style={format!("max-height:{tallest}px")} ref={scroller} {onscroll} {onfocusin}>
                <table aria-label={screen.tr(if is_full { message!(all_by_class) } else { message!(by_class) })} aria-rowcount={(shown.len() + averagings.len() + 1).to_string()}>
                    {tag("thead", "", tag("tr", "", list(titles.map(|(column, title)| heading(screen, table, column, &title)).collect())))}
                    <tbody>
                        {gap(window.start)}
                        {list(window.clone().map(|place| row(screen, &analysis.of(shown[place]), place, columns, is_full, name_room)).collect())}
                        {gap(shown.len() - window.end)}
                    </tbody>
                    {tag("tfoot", "", averages)}
                </table>
            </div>
            {when(shown.is_empty(), || hint(tr!(screen, filter_empty)))}
            {tag("p", "hint table-note", notes.join(" "))}
        </>
    }
}

/// Undefined values come last either way.
fn sorted(analysis: &Analysis, sorted_by: Option<(usize, bool)>) -> Vec<usize> {
    let classes: Vec<usize> = (0..analysis.matrix.size()).collect();
    match sorted_by {
        None => classes,
        Some((0, is_down)) => {
            let by_name = order::by_name(analysis.matrix.classes());
            if is_down { by_name.into_iter().rev().collect() } else { by_name }
        }
        Some((column, is_down)) => {
            let value = |class| analysis.of(class).value(Statistic::BY_CLASS[column - 1]);
            order::ascending(&classes, &|class| {
                value(class).map_or(f64::INFINITY, |value| if is_down { -value } else { value })
            })
        }
    }
}

fn heading(screen: &Screen, table: usize, column: usize, title: &str) -> Html {
    let direction = screen.state.controls.tables[table]
        .sorted_by
        .filter(|(sorted, _)| *sorted == column)
        .map(|(_, is_down)| is_down);
    let next = if direction == Some(true) { None } else { Some((column, direction.is_some())) };
    html! {
        <th scope="col" class={classes!(column.checked_sub(1).map(|index| hue(Statistic::BY_CLASS[index])))}
            aria-sort={direction.map(|is_down| if is_down { "descending" } else { "ascending" })}>
            {button("sort", title, screen.adjusts(move |controls, _| controls.tables[table].sorted_by = next))}
        </th>
    }
}

fn row(
    screen: &Screen,
    target: &OneVsRest,
    place: usize,
    columns: &[Statistic],
    is_full: bool,
    name_room: f64,
) -> Html {
    let cell = |&statistic: &Statistic| {
        let (entry, hue) = (target.entry(statistic), hue(statistic));
        let verdict = target.verdict(statistic).filter(|&verdict| verdict == Verdict::Rated(Rating::Low));
        let (interval, why) = if is_full { entry.interval_or_why() } else { (None, None) };
        let is_headline = !hue.is_empty() && !is_full;
        html! {
            <td class={classes!(hue, entry.value.is_err().then_some("none"))} title={entry.value.clone().err().or_else(|| entry.note.clone()).or(why)}>
                {value(screen, entry.text(target.analysis), statistic, Line::Class(target.class))}
                {verdict.filter(|_| is_headline && screen.state.settings.chips == Chips::On).map(|verdict| chip(screen, verdict))}
                {when(is_headline, || bar(*entry.value.as_ref().unwrap_or(&0.0)))}
                {interval.map(|interval| tag("small", "", target.analysis.range(statistic, interval)))}
            </td>
        }
    };
    // The full table is far from the grid, and its reader is in the middle of it.
    let leads_to_grid = !is_full && screen.state.settings.parts.has(Part::Grid);
    let onclick = if leads_to_grid {
        screen.jumps(Action::ShowCell { actual: target.class, predicted: None, metric: None })
    } else {
        screen.sends(Action::ShowCell { actual: target.class, predicted: None, metric: None })
    };
    let is_positive = target.class == screen.state.positive() && screen.state.settings.average.is_none();
    html! {
        <tr key={target.class} class={classes!(is_positive.then_some("positive"))} aria-rowindex={(place + 2).to_string()} data-place={place.to_string()}>
            <th scope="row">
                <button type="button" aria-pressed={flag(is_positive)} {onclick} title={format::shortened(&target.analysis.class_name(target.class), 300)}>{tag("bdi", "", text_width::in_two_lines(&target.analysis.class_name(target.class), name_room))}</button>
            </th>
            {list(columns.iter().map(cell).collect())}
        </tr>
    }
}

fn value(screen: &Screen, text: String, statistic: Statistic, line: Line) -> Html {
    explains(screen, statistic, line).map_or_else(|| (&text).into(), |explain| button("value-link", &text, explain))
}

fn average_row(
    screen: &Screen,
    analysis: &Analysis,
    averaging: Averaging,
    columns: &[Statistic],
    notes: &mut Vec<String>,
) -> Html {
    let cell = |&statistic: &Statistic| {
        let entry = analysis.entry(Line::Average(averaging), statistic);
        let note = entry.as_ref().and_then(|entry| entry.note.as_ref()).filter(|_| averaging == Averaging::Macro);
        notes.extend(note.map(|note| format!("* {note}")));
        let text = entry.map(|entry| entry.text(analysis));
        // The support of an average is the plain total.
        let shown = |text: String| {
            if statistic == Statistic::Support {
                text.into()
            } else {
                value(screen, text, statistic, Line::Average(averaging))
            }
        };
        tag("td", "", text.map(shown).unwrap_or_default())
    };
    let cells = list(columns.iter().map(cell).collect());
    group("tr", "", [html! { <th scope="row">{analysis.tr(averaging.label())}</th> }, cells])
}

fn reordering(screen: &Screen, sorted: &[usize]) -> Html {
    button_if(
        !sorted.is_sorted(),
        "",
        &tr!(screen, order_like_table),
        screen.sends(Action::Apply(Edit::Reorder(sorted.to_vec()))),
    )
}
