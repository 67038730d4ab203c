//! The Maps tab: paint what is there or what the model drew, and the matrix follows.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::state::{PaintAction, can_paint};
use crate::browser::Point;
use crate::document::Source;
use crate::document::maps::{Layer, MapLayout, Maps, named_colours};
use crate::i18n::Value;
use crate::i18n::choice::Choice;
use crate::metrics::OneVsRest;
use crate::metrics::Undefined;
use crate::model::matrix::Outcome;
use crate::model::settings::Metric;
use crate::state::Action;
use crate::store::Screen;
use crate::util::format;
use crate::widgets::gesture::{Gesture, Phase};
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::pointer::{pointers, use_gesture};
use crate::widgets::{button, group, hint, list, status, styled, tag, toggle, when};

struct Scene<'a> {
    screen: &'a Screen,
    gesture: Rc<Cell<Gesture>>,
    layout: MapLayout,
    marks: Vec<String>,
    colours: Vec<Option<usize>>,
    can_paint: bool,
}

pub(crate) static VIEW: LazyView = lazy_view!(maps, MapsView);

#[component]
fn MapsView(screen: &Screen) -> Html {
    let (gesture, state) = (use_gesture(), &screen.state);
    let layout = state.document().layout(screen.localizer());
    if layout.maps.actual.is_empty() {
        return hint(tr!(screen, maps_empty));
    }
    let scene = Scene {
        screen,
        gesture,
        marks: layout.maps.marks(),
        colours: named_colours(&layout.maps.classes, screen.localizer()),
        can_paint: can_paint(state.editor(), &layout, state.hides_any_value()),
        layout,
    };
    state.with_positive(|target| {
        let counted = match state.settings.metric {
            _ if state.hides_any_value() => tr!(target, maps_overlaid),
            Metric::Precision => tr!(target, maps_precision),
            Metric::Recall => tr!(target, maps_recall),
            Metric::Accuracy => tr!(target, maps_accuracy),
            metric => tr!(target, maps_counted, name = metric.label()),
        };
        list(vec![
            when(!state.hides_any_value(), || tag("p", "lead", point_of_view(target, state.settings.metric))),
            group(
                "div",
                "maps",
                [
                    group("div", "", [tag("h3", "", tr!(screen, ground_title)), scene.layer(Layer::Actual)]),
                    group("div", "", [tag("h3", "", tr!(screen, drawn_title)), scene.layer(Layer::Predicted)]),
                    group("div", "", [tag("h3", "", counted), scene.outcomes()]),
                ],
            ),
            scene.key(),
            when(!state.hides_any_value(), || scene.controls(target)),
            status("unseen", state.painter.cursor.map(|pixel| scene.pixel_in_words(pixel)).unwrap_or_default().into()),
        ])
    })
}

fn point_of_view(target: &OneVsRest, metric: Metric) -> String {
    match (target.value(metric.statistic()).map(Value::Percent), metric) {
        (Ok(rate), Metric::Precision) => tr!(target, view_of_user, rate),
        (Ok(rate), Metric::Recall) => tr!(target, view_of_producer, rate),
        (Ok(rate), Metric::Accuracy) => tr!(target, view_of_both, rate),
        (Ok(_), _) => crate::metrics::explain::sentence(target, metric),
        (Err(cause @ (Undefined::Unknown(_) | Undefined::NoCosts)), _) => {
            tr!(target, reason, reason = target.reason(cause))
        }
        (Err(cause), _) => tr!(target, no_pixels, reason = target.reason(cause)),
    }
}

fn pixel_at((x, y): Point, width: f64, columns: usize, pixels: usize) -> Option<usize> {
    let [column, row] = [x, y].map(|along| (along / width * columns as f64) as usize);
    Some(row * columns + column).filter(|&pixel| x >= 0.0 && y >= 0.0 && column < columns && pixel < pixels)
}

impl Scene<'_> {
    fn swatch(&self, class: usize) -> &'static str {
        const OTHERS: [&str; 6] = ["c0", "c1", "c2", "c3", "c4", "c5"];
        const NAMED: [&str; 11] =
            ["red", "own", "blue", "yellow", "orange", "purple", "pink", "c2", "black", "white", "c5"];
        // Beside classes in their own colours, the others get tints that have no name.
        const NAMELESS: [&str; 3] = ["c0", "c1", "c4"];
        match self.colours[class].and_then(|colour| NAMED.get(colour)) {
            Some(colour) => colour,
            None if self.colours.iter().any(Option::is_some) => {
                NAMELESS[self.colours[..class].iter().filter(|colour| colour.is_none()).count() % NAMELESS.len()]
            }
            None if class == self.layout.positive => "own",
            None => OTHERS[(class - usize::from(class > self.layout.positive)) % OTHERS.len()],
        }
    }

    fn columns(&self) -> String {
        format!("--columns:{}", self.layout.maps.columns())
    }

    fn layer(&self, layer: Layer) -> Html {
        let maps = &self.layout.maps;
        let (columns, count) = (maps.columns(), maps.actual.len());
        let pixels =
            list(maps.layer(layer).iter().map(|&class| tag("i", self.swatch(class), &self.marks[class])).collect());
        let name = self.screen.tr(if layer == Layer::Actual { message!(actual_map) } else { message!(predicted_map) });
        if !self.can_paint {
            return html! { <div class="map" style={self.columns()} role="img" aria-label={name}>{pixels}</div> };
        }
        let cursor = self.screen.state.painter.cursor.map_or(0, |pixel| pixel.min(count - 1));
        let store = self.screen.store.clone();
        let stroke = move |phase, bounds: &web_sys::DomRect| {
            let paints = |paint: fn(Layer, usize) -> PaintAction, at| {
                pixel_at(at, bounds.width(), columns, count).map(|pixel| Action::Paint(paint(layer, pixel)))
            };
            let action = match phase {
                Phase::Begin(at) => paints(PaintAction::Begin, at),
                Phase::Move(at) => paints(PaintAction::To, at),
                Phase::End => Some(Action::Commit),
                Phase::Abandon => Some(Action::Cancel),
            };
            action.into_iter().for_each(|action| store.dispatch(action));
        };
        let pointer = pointers(self.gesture.clone(), ".map", Box::new(stroke));
        let store = self.screen.store.clone();
        let onkeydown = Callback::from(move |key: KeyboardEvent| {
            let at = store.state().painter.cursor.map_or(0, |pixel| pixel.min(count - 1));
            let next = match key.key().as_str() {
                "ArrowLeft" => at.wrapping_sub(1),
                "ArrowRight" => at + 1,
                "ArrowUp" => at.wrapping_sub(columns),
                "ArrowDown" => at + columns,
                " " | "Enter" => {
                    store.dispatch(Action::Paint(PaintAction::Begin(layer, at)));
                    store.dispatch(Action::Commit);
                    at
                }
                _ => return,
            };
            key.prevent_default();
            store.dispatch(Action::Paint(PaintAction::Cursor(if next < count { next } else { at })));
        });
        html! {
            <div class="map paintable" style={self.columns()} role="application" tabindex="0" {onkeydown}
                aria-label={tr!(self.screen, map_keys, name)}
                onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer} onpointercancel={&pointer}>
                {pixels}
                {styled("span", "map-cursor", format!("grid-area:{}/{}/span 1/span 1", cursor / columns + 1, cursor % columns + 1), Html::default())}
            </div>
        }
    }

    fn outcomes(&self) -> Html {
        let (MapLayout { maps, positive, .. }, state) = (&self.layout, &self.screen.state);
        let metric = if state.hides_any_value() { Metric::Accuracy } else { state.settings.metric };
        let symbols = [Outcome::TruePositive, Outcome::FalsePositive, Outcome::FalseNegative, Outcome::TrueNegative]
            .map(|outcome| state.tr(outcome.symbol()));
        let pixel = |(&actual, &predicted): (&usize, &usize)| {
            let outcome = Outcome::new(actual, predicted, *positive);
            let class = match (outcome, metric) {
                (Outcome::TrueNegative, _) if !metric.statistic().is_by_class() && actual == predicted => "right",
                (Outcome::TrueNegative, _) if !metric.statistic().is_by_class() => return tag("i", "wrong", "✕"),
                _ if metric.has_in_denominator(outcome) => ["tp", "fp", "fn", "tn"][outcome as usize],
                _ => ["tp faded", "fp faded", "fn faded", "tn faded"][outcome as usize],
            };
            tag("i", class, &symbols[outcome as usize])
        };
        let sentence = || state.with_positive(|target| crate::metrics::explain::sentence(target, metric));
        let label = if state.hides_any_value() { tr!(self.screen, map_outcomes) } else { sentence() };
        let pixels = list(maps.actual.iter().zip(&maps.predicted).map(pixel).collect());
        html! { <div class={classes!("map", metric.key())} style={self.columns()} role="img" aria-label={label}>{pixels}</div> }
    }

    /// With more than two classes, the key is also where the brush is chosen.
    fn key(&self) -> Html {
        let classes = &self.layout.maps.classes;
        let has_brush = self.can_paint && classes.len() > 2;
        let entry = |(class, name): (usize, &String)| {
            let content = list(vec![
                tag("i", self.swatch(class), &self.marks[class]),
                tag("bdi", "", format::shortened(&self.screen.localizer().class_name(name), 24)),
            ]);
            let is_brush = self.screen.state.painter.brush.min(classes.len() - 1) == class;
            if has_brush {
                toggle("", content, is_brush, self.screen.sends(Action::Paint(PaintAction::Brush(class))))
            } else {
                tag("span", "", content)
            }
        };
        group(
            "div",
            "buttons map-key",
            [
                when(has_brush, || tag("span", "", tr!(self.screen, paint_with))),
                list(classes.iter().enumerate().map(entry).collect()),
            ],
        )
    }

    fn controls(&self, target: &OneVsRest) -> Html {
        let (MapLayout { maps, is_exact, .. }, state) = (&self.layout, &self.screen.state);
        let replaces = |label: String, change: fn(&Maps, usize) -> Maps| {
            button("", &label, self.screen.sends(Action::Paint(PaintAction::All(change))))
        };
        let scaled = tr!(
            state,
            maps_scaled,
            pixels = maps.actual.len(),
            samples = state.matrix().total(),
            classes = state.matrix().size()
        );
        let is_laid_out = !matches!(state.document().context.source, Source::Maps { .. });
        let origin = if is_laid_out { tr!(state, maps_laid_out) + " " } else { String::new() };
        let how = if self.can_paint { tr!(state, maps_how) } else { String::new() };
        group(
            "div",
            "below",
            [
                hint(if *is_exact { [origin, how].concat() } else { scaled }),
                tag(
                    "div",
                    "buttons",
                    match (self.can_paint, !is_exact && state.is_editable()) {
                        (true, _) => list(vec![
                            replaces(tr!(target, call_everything), Maps::calling_everything),
                            replaces(tr!(target, call_nothing), Maps::calling_nothing),
                            replaces(tr!(target, perfect_map), |maps, _| maps.perfect()),
                        ]),
                        (_, true) => replaces(tr!(target, paint_picture), |maps, _| maps.clone()),
                        _ => Html::default(),
                    },
                ),
            ],
        )
    }

    fn pixel_in_words(&self, pixel: usize) -> String {
        let maps = &self.layout.maps;
        let pixel = pixel.min(maps.actual.len() - 1);
        let [row, column] = [pixel / maps.columns() + 1, pixel % maps.columns() + 1];
        let [actual, predicted] = [&maps.actual, &maps.predicted]
            .map(|layer| format::isolated(&self.screen.localizer().class_name(&maps.classes[layer[pixel]]), 60));
        tr!(self.screen, pixel_place, row, column, actual, predicted)
    }
}
