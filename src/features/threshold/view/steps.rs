//! The table of steps. Only the rows in view are drawn.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::Shown;
use crate::export::Format;
use crate::features::threshold::steps::{self, HEADINGS, MAX_ROWS_IN_LATEX};
use crate::features::threshold::sweep::{CurveKind, Sweep};
use crate::i18n::Localizer;
use crate::widgets::hooks::use_local;
use crate::widgets::{button, element, group, hint, list, tag, toggle, when};

const ROW_HEIGHT: f64 = 25.0;
const ROWS_IN_VIEW: usize = 10;
/// Firefox lays out nothing that is taller than 17 million px, so a longer list scrolls by more than a row's height.
const MAX_SCROLL: f64 = 8e6;

#[derive(Properties, PartialEq)]
struct WindowProps {
    label: String,
    top: Html,
    /// Draws the row at a position.
    row: Callback<usize, Html>,
    rows: usize,
    position: usize,
}

pub(super) fn steps(shown: &Shown) -> Html {
    let &Shown { screen, sweep, plotted, position, .. } = shown;
    let (localizer, is_roc) = (screen.localizer(), shown.kind == CurveKind::Roc);
    let heading = |title: String| html! { <th scope="col">{title}</th> };
    let titles = [sweep.score_heading(), message!(Actual)]
        .into_iter()
        .chain(HEADINGS)
        .chain(is_roc.then_some(message!(step_heading)));
    let top = tag("tr", "", list(titles.map(|title| heading(screen.tr(title))).collect()));
    let (steps, scores, moves) = (sweep.clone(), plotted.clone(), shown.moves());
    let row = Callback::from(move |own: usize| {
        let (outcomes, threshold) = (steps.outcomes(own), steps.threshold(own));
        let score = toggle("link", localizer.exact(steps.score(own)).into(), own == position, Callback::noop());
        let rates = steps.rates(own).map(|rate| rate.map_or_else(|| "?".into(), |rate| localizer.decimal(rate)));
        let counts = [outcomes.tp, outcomes.fp].map(|count| localizer.count(count));
        let cells = counts.into_iter().chain(rates).chain(is_roc.then(|| steps.arrow(own).into()));
        html! {
            <tr aria-rowindex={(own + 1).to_string()} onclick={moves.reform(move |_| threshold)}>
                <th scope="row">{score}</th>
                {tag("td", "classes", scores.samples_at(&steps, own, localizer))}
                {list(cells.map(|cell| tag("td", "", cell)).collect())}
            </tr>
        }
    });
    let saves = |label: String,
                 name: &str,
                 format: Format,
                 write: fn(&Sweep, Localizer) -> String,
                 localizer: Localizer| {
        let sweep = sweep.clone();
        button("", &label, shown.delivery.saves(name.into(), format.mime(), Rc::new(move || write(&sweep, localizer))))
    };
    let latex = || saves(tr!(screen, save_latex), "threshold-steps.tex", Format::Latex, steps::latex, localizer);
    group(
        "div",
        "steps-table",
        [
            tag("h3", "", tr!(screen, step_by_step)),
            html! { <Window label={tr!(screen, step_by_step)} {top} {row} rows={sweep.len()} {position} /> },
            when(is_roc, || hint(screen.tr(plotted.why_it_moves(sweep, position, localizer)))),
            group(
                "div",
                "buttons quiet saving",
                [
                    saves(
                        tr!(screen, save_table),
                        "threshold-steps.csv",
                        Format::Csv,
                        steps::csv,
                        localizer.in_english(),
                    ),
                    when(sweep.len() <= MAX_ROWS_IN_LATEX, latex),
                ],
            ),
        ],
    )
}

#[derive(Default)]
struct Scrolled {
    /// How many rows lie above the window.
    skipped: usize,
    /// The position that the window last followed.
    followed: Option<usize>,
}

/// The table stays in place while a tall box behind it scrolls, and shows the rows that go with the scroll.
#[component]
fn Window(&WindowProps { ref label, ref top, ref row, rows, position }: &WindowProps) -> Html {
    let (node, scrolled, in_view) = (use_node_ref(), use_local::<Scrolled>(), rows.min(ROWS_IN_VIEW));
    let most = rows - in_view;
    let scroll = (most as f64 * ROW_HEIGHT).min(MAX_SCROLL);
    scrolled.quietly(|Scrolled { skipped, followed }| {
        if followed.replace(position) != Some(position) && !(*skipped + 1..=*skipped + in_view).contains(&position) {
            *skipped = position.saturating_sub(in_view / 2);
        }
        *skipped = most.min(*skipped);
    });
    let skipped = scrolled.get().skipped;
    let skipped_at = move |box_: &Element| (f64::from(box_.scroll_top()) / scroll * most as f64).round() as usize;
    use_effect_with((skipped, rows), {
        let node = node.clone();
        move |_| {
            if let Some(scroller) = node.cast::<Element>().filter(|it| skipped_at(it) != skipped) {
                scroller.set_scroll_top((skipped as f64 / most as f64 * scroll).round() as i32);
            }
        }
    });
    let store = scrolled.on(|scrolled, skipped| scrolled.skipped = skipped);
    let onscroll = crate::widgets::picking(&store, move |event: Event| {
        Some(skipped_at(&event.target_unchecked_into())).filter(|&now| now != skipped)
    });
    let body = tag("tbody", "", list((skipped + 1..=skipped + in_view).map(|own| row.emit(own)).collect()));
    let table = element(
        "table",
        &["aria-rowcount"],
        vec![Some((rows + 1).to_string().into())],
        list(vec![tag("thead", "", top.clone()), body]),
    );
    let height = (in_view + 1) as f64 * ROW_HEIGHT;
    html! {
        <div class="steps-scroller" role="group" aria-label={label.clone()} tabindex="0" ref={node} {onscroll}>
            <div style={format!("height:{height}px")}><div style={format!("height:{}px", height + scroll)}>{Html::from(table)}</div></div>
        </div>
    }
}
