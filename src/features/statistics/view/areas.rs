//! The estimates by area, beside what the bare sample gives.

use yew::prelude::*;

use crate::metrics::{Analysis, Statistic};
use crate::model::settings::Part;
use crate::store::Screen;
use crate::util::format;
use crate::widgets::{areas, group, hint, list, scroller, tag, when};

pub(super) fn areas(screen: &Screen) -> Html {
    let (state, has_grid) = (&screen.state, screen.state.settings.parts.has(Part::Grid));
    if !areas::are_asked_for(screen) {
        let open = if has_grid { screen.jumps(areas::opening(screen)) } else { screen.sends(areas::opening(screen)) };
        return when(state.is_editable(), || hint(areas::offer(screen, open)));
    }
    let analysis = state.displayed();
    group(
        "div",
        "areas",
        [
            tag("h3", "", tr!(screen, weighted_by_area)),
            hint(tr!(screen, areas_method, level = screen.localizer().level(analysis.conventions.confidence))),
            when(!has_grid, || areas::boxes(screen)),
            when(analysis.weighting().is_some(), || estimates(screen, &analysis)),
            when(has_grid, || areas::pager(screen, state.matrix().size())),
        ],
    )
}

fn estimates(screen: &Screen, analysis: &Analysis) -> Html {
    let sample = analysis.sample();
    let shown = |analysis: &Analysis, class, statistic| {
        let entry = analysis.of(class).entry(statistic);
        let range = entry.interval().map(|ends| format!(" {}", analysis.range(statistic, ends)));
        list(vec![entry.text(analysis).into(), tag("small", "", range.unwrap_or_default())])
    };
    let weighted = [Statistic::Support, Statistic::Precision, Statistic::Recall];
    let row = |class: usize| {
        let name = tag("th", "", tag("bdi", "", format::shortened(&analysis.class_name(class), 30)));
        let values = weighted.map(|statistic| tag("td", "", shown(analysis, class, statistic)));
        group("tr", "", [name, list(values.into()), tag("td", "", sample.of(class).text(Statistic::Recall))])
    };
    let unweighted = sample.marked(sample.title(Statistic::Recall));
    let titles = [tr!(screen, Class)].into_iter().chain(weighted.map(|it| analysis.title(it))).chain([unweighted]);
    let head = tag("thead", "", tag("tr", "", list(titles.map(|title| tag("th", "", title)).collect())));
    let table = group(
        "table",
        "",
        [head, tag("tbody", "", list(areas::page(screen, analysis.matrix.size()).map(row).collect()))],
    );
    list(vec![
        scroller("table-scroller", &tr!(screen, estimates_by_area), table),
        group(
            "p",
            "",
            [tr!(screen, area_weighted).into(), " ".into(), tag("b", "", shown(analysis, 0, Statistic::Accuracy))],
        ),
    ])
}
