//! The Charts tab. It is the only place where markup goes into the page unchecked: plotters has
//! escaped every name in it.

use std::rc::Rc;

use yew::prelude::*;

use crate::export::figure::{self, Figure, Medium, Shading};
use crate::i18n::choice::Choice;
use crate::metrics::Analysis;
use crate::model::settings::Part;
use crate::store::Screen;
use crate::widgets::delivery::{Delivery, Maker, use_delivery};
use crate::widgets::hooks::use_width;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{button, checkbox, group, list, tag, toggle, when};

/// Charts stand side by side as long as each gets this width.
const NARROWEST: f64 = 330.0;
/// With more classes than this, the heat map needs a row to itself.
const FEW_CLASSES: usize = 6;
const GAP: f64 = 28.0;
/// A saved chart has this width, whatever the screen's.
const SAVED_WIDTH: i32 = 900;

type DrawChart = Rc<dyn Fn(&Analysis, Medium) -> Figure>;

pub(crate) static VIEW: LazyView = lazy_view!(charts, Charts);

#[component]
fn Charts(screen: &Screen) -> Html {
    let node = use_node_ref();
    let (width, delivery) = (use_width(node.clone()), use_delivery());
    let (chosen, side) = (screen.state.controls.charts.shading, screen.state.settings.side);
    // A small grid is its own heat map, so the chart is folded away for those who want to save it.
    let is_small = screen.state.matrix().size() <= FEW_CLASSES;
    let (is_folded, wants_heat_map) =
        (is_small && screen.state.settings.parts.has(Part::Grid), screen.state.controls.charts.wants_heat_map);
    let abreast =
        ((width + GAP) / (NARROWEST + GAP)).floor().clamp(1.0, if is_small && !is_folded { 3.0 } else { 2.0 });
    let share = (width + GAP) / abreast - GAP;
    let heat = if is_small { share } else { width };
    let shadings = Shading::ALL.iter().map(|&option| {
        toggle(
            "",
            screen.tr(option.label_with(side)).into(),
            option == chosen,
            screen.adjusts(move |controls, _| controls.charts.shading = option),
        )
    });
    let shadings = list(shadings.collect());
    let chart = |name, width, draw: DrawChart, controls| chart(screen, &delivery, name, width, draw, controls);
    html! {
        <div ref={node}>
            {tag("p", "lead", tr!(screen, charts_lead))}
            {when(width > 0.0, || group("div", "charts", [
                chart("by-class", share, Rc::new(figure::by_class), Html::default()),
                chart("precision-recall-plane", share, Rc::new(figure::plane), Html::default()),
                when(!is_folded || wants_heat_map, || chart("heat-map", heat, Rc::new(move |analysis, medium| figure::heat_map(analysis, chosen, side, medium)), shadings)),
            ]))}
            {when(is_folded && !wants_heat_map, || tag("p", "", button("link", &tr!(screen, show_heat_map), screen.adjusts(|it, _| it.charts.wants_heat_map = true))))}
            {when(screen.is_dark, || checkbox(&tr!(screen, save_dark), screen.state.controls.charts.saves_dark, screen.adjusts(|it, _| it.charts.saves_dark = !it.charts.saves_dark)))}
            {delivery.outcome(screen)}
        </div>
    }
}

fn chart(screen: &Screen, delivery: &Delivery, name: &str, width: f64, draw: DrawChart, controls: Html) -> Html {
    let medium = Medium { width: width as i32, is_dark: screen.is_dark, is_file: false };
    let Figure { title, svg, alternative } = draw(&screen.state.displayed(), medium);
    let store = screen.store.clone();
    let saved: Maker = Rc::new(move || {
        let state = store.state();
        let is_dark = medium.is_dark && state.controls.charts.saves_dark;
        draw(&state.displayed().for_export(), Medium { width: SAVED_WIDTH, is_dark, is_file: true }).svg
    });
    html! {
        <figure style={format!("width:{}px", width.floor())} aria-label={title.clone()}>
            {tag("div", "buttons quiet", controls)}
            <div role="img" tabindex="0" aria-label={format!("{title}. {alternative}")}>{Html::from_html_unchecked(svg.into())}</div>
            {group("div", "buttons quiet", [
                button("", &tr!(screen, save_svg), delivery.saves(format!("{name}.svg"), "image/svg+xml", saved.clone())),
                button("", &tr!(screen, save_png), delivery.saves_png(format!("{name}.png"), saved)),
            ])}
        </figure>
    }
}
