//! The key to several curves, with the area of each. A name makes its curve the shown one.

use yew::prelude::*;

use super::Shown;
use super::curve::{drawn_rivals, stroke};
use crate::export::figure::MAX_CURVES;
use crate::features::threshold::rivals::Rival;
use crate::features::threshold::sweep::CurveKind;
use crate::state::{Action, CompareAction};
use crate::util::format::shortened;
use crate::widgets::{group, hint, list, scroller, tag, toggle, when};

pub(super) fn rivals(&Shown { screen, rivals, kind, .. }: &Shown) -> Html {
    let (state, localizer) = (&screen.state, screen.localizer());
    let Some(shown) = rivals.shown(state.document()) else { return Html::default() };
    let (confidence, drawn) = (state.settings.conventions.confidence, drawn_rivals(rivals, state));
    let row = |(index, (rival, name)): (usize, (&Rival, String))| {
        let choose = match rivals.set {
            Some(set) => Action::Compare(CompareAction::Select { set, member: Some(rival.place) }),
            None => Action::ChoosePositive(rival.place),
        };
        let style = drawn.iter().position(|&it| it == index).map(|place| stroke(place, drawn.len()));
        let sample = html! { <svg width="24" height="8" aria-hidden="true"><path d="M0 4h24" {style} /></svg> };
        let name =
            toggle("link", tag("bdi", "", shortened(&name, 24)), rival.place == shown.place, screen.sends(choose));
        let area = rival.curve(kind).area.map_or_else(|| tr!(screen, undefined), |area| localizer.decimal(area));
        let interval = rival.auc.filter(|_| kind == CurveKind::Roc).and_then(|auc| auc.interval(confidence, 0.0));
        let range = interval
            .map(|(low, high)| tr!(screen, range, low = localizer.decimal(low), high = localizer.decimal(high)));
        group(
            "tr",
            "",
            [
                html! { <th scope="row">{sample}{name}</th> },
                tag("td", "", tag("b", "", area)),
                tag("td", "range", range.unwrap_or_default()),
            ],
        )
    };
    let label = if rivals.set.is_some() { tr!(screen, curves_of_models) } else { tr!(screen, curves_of_classes) };
    let interval = if kind == CurveKind::Roc {
        tr!(screen, interval_at, level = localizer.level(confidence))
    } else {
        String::new()
    };
    let heading = |title: String| {
        if title.is_empty() {
            tag("td", "", "")
        } else {
            html! { <th scope="col">{title}</th> }
        }
    };
    let top = group("tr", "", [label.clone(), screen.tr(kind.area_name()), interval].map(heading));
    let rows = rivals.list.iter().zip(rivals.names(state.document(), localizer)).enumerate().map(row).collect();
    let sentences: Vec<String> = rivals.sentences(state.editor(), kind).iter().map(|it| screen.tr(it)).collect();
    group(
        "div",
        "rivals",
        [
            scroller("", &label, group("table", "", [tag("thead", "", top), tag("tbody", "", list(rows))])),
            tag("p", "", sentences.join(" ")),
            when(rivals.list.len() > MAX_CURVES, || hint(tr!(screen, some_curves_drawn, most = MAX_CURVES))),
        ],
    )
}
