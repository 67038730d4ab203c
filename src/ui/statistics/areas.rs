//! Area-weighted accuracy, for a map that was sampled class by class.

use yew::prelude::*;

use crate::metrics::{Estimate, Statistic};
use crate::settings::{Settings, Vocabulary};
use crate::state::{Action, Edit};
use crate::ui::hooks::{Local, use_local};
use crate::ui::store::Screen;
use crate::ui::widgets::{button, button_if, group, hint, list, scroller, status, tag, when};
use crate::{browser, format, read};

const PAGE: usize = 20;

#[derive(Default)]
struct Entry {
    page: usize,
    /// The class being typed in, its text, and why that is no area.
    typing: Option<(usize, String, Option<String>)>,
}

#[component]
pub(super) fn Areas(screen: &Screen) -> Html {
    let (entry, state) = (use_local::<Entry>(), &screen.state);
    if state.settings.vocabulary != Vocabulary::Map {
        let switch = screen.sends(Action::Configure(Settings { vocabulary: Vocabulary::Map, ..state.settings }));
        return group(
            "p",
            "hint",
            [
                "Assessing a map that was sampled class by class? ".into(),
                button("link", "Use the map vocabulary, and weight by area", switch),
            ],
        );
    }
    let (analysis, size) = (state.analysis(), state.matrix().size());
    let estimates = state.document.areas().map(|areas| analysis.by_area(&areas));
    let first = entry.get().page.min((size - 1) / PAGE) * PAGE;
    let mut reasons: Vec<String> = entry.get().typing.iter().filter_map(|typing| typing.2.clone()).collect();
    let mut shown = |estimate: &Result<Estimate, String>, text: fn(f64) -> String| match estimate {
        Ok(Estimate { value, interval }) => list(vec![
            text(*value).into(),
            interval
                .map(|(low, high)| tag("small", "", format!(" {} to {}", text(low), text(high))))
                .unwrap_or_default(),
        ]),
        Err(reason) => {
            let reason = format!("{reason}.");
            reasons.extend((!reasons.contains(&reason)).then_some(reason));
            "undefined".into()
        }
    };
    let overall = estimates.as_ref().map(|estimates| shown(&estimates.accuracy, format::percent));
    let mut row = |class: usize| {
        let texts: [fn(f64) -> String; 3] =
            [format::percent, format::percent, |area| format::count(if area < 1000.0 { area } else { area.round() })];
        let values = (0..3).map(|at| {
            tag("td", "", estimates.as_ref().map_or("–".into(), |all| shown(&all.by_class[class][at], texts[at])))
        });
        let name = tag("th", "", tag("bdi", "", format::shortened(state.matrix().name(class), 30)));
        group("tr", "", [name, tag("td", "", area_box(screen, &entry, class)), list(values.collect())])
    };
    let rows = list((first..size.min(first + PAGE)).map(&mut row).collect());
    let titles = [
        "Class".into(),
        "Mapped area".into(),
        analysis.title(Statistic::Precision),
        analysis.title(Statistic::Recall),
        "Estimated area".into(),
    ];
    let turn = |label, page: usize| {
        button_if(page <= (size - 1) / PAGE, "", label, entry.on(move |entry, _| entry.page = page))
    };
    let method = "If each mapped class was sampled apart, the raw matrix is biased. Give every class’s mapped area, in any one unit, for the stratified estimates of Olofsson et al. 2014, with {0} normal intervals.";
    group(
        "div",
        "areas",
        [
            tag("h3", "", "Weighted by area"),
            hint(analysis.vocabulary.say(method, &[&format::level(analysis.conventions.confidence)])),
            scroller(
                "table-scroller",
                "Estimates by area",
                group(
                    "table",
                    "",
                    [
                        tag("thead", "", tag("tr", "", list(titles.map(|title: String| tag("th", "", title)).into()))),
                        tag("tbody", "", rows),
                    ],
                ),
            ),
            when(size > PAGE, || {
                group(
                    "div",
                    "buttons",
                    [turn("Earlier classes", (first / PAGE).wrapping_sub(1)), turn("Later classes", first / PAGE + 1)],
                )
            }),
            overall
                .map(|overall| {
                    group("p", "", [screen.word("Area-weighted {accuracy}: ").into(), tag("b", "", overall)])
                })
                .unwrap_or_default(),
            status("warning", reasons.join(" ").into()),
        ],
    )
}

fn area_box(screen: &Screen, entry: &Local<Entry>, class: usize) -> Html {
    let state = &screen.state;
    let typing = entry.get().typing.clone().filter(|typing| typing.0 == class);
    let is_invalid = typing.as_ref().is_some_and(|typing| typing.2.is_some());
    let stored = state.document.context.areas.get(class).copied().flatten();
    let value = typing.map_or_else(|| stored.map(|area| area.to_string()).unwrap_or_default(), |typing| typing.1);
    let (typed_to, left_to) = (screen.store.clone(), screen.store.clone());
    let oninput = entry.on(move |entry, event: InputEvent| {
        let text = browser::value_of(&event);
        let area = Some(text.trim()).filter(|text| !text.is_empty()).map(read::typed_count).transpose();
        let refusal = area.and_then(|area| typed_to.attempt(Action::Preview(Edit::Area { class, area }))).err();
        entry.typing = Some((class, text, refusal.map(|error| error.message)));
    });
    let onchange = entry.on(move |entry, _| {
        entry.typing.take_if(|typing| typing.2.is_none());
        left_to.dispatch(Action::Commit);
    });
    html! {
        <input type="text" inputmode="decimal" aria-label={format!("Mapped area of {}", state.matrix().name(class))} {value}
            aria-invalid={is_invalid.then_some("true")} readonly={!state.is_editable()} {oninput} {onchange} />
    }
}
