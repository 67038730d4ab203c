//! The Maps tab: paint what is there or what the model drew, and the matrix follows.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::matrix::Outcome;
use crate::metrics::Subject;
use crate::settings::{Choice, Metric};
use crate::state::{Action, Edit, Source, State};
use crate::teach::maps::{Layer, Layout, Maps};
use crate::ui::hooks::{Local, use_local};
use crate::ui::store::{Screen, Store};
use crate::ui::widgets::{button, group, hint, list, status, styled, tag, toggle, when};
use crate::{browser, format};

#[derive(Default)]
struct Painter {
    brush: usize,
    /// The pixel that the keyboard is on, and its map.
    cursor: usize,
    focused: Option<Layer>,
    /// The last pixel of the stroke under way, and the class that it paints.
    stroke: Rc<RefCell<Option<(usize, usize)>>>,
}

struct Scene<'a> {
    screen: &'a Screen,
    painter: &'a Local<Painter>,
    layout: Layout,
    marks: Vec<String>,
    can_paint: bool,
}

#[component]
pub(crate) fn MapsView(screen: &Screen) -> Html {
    let painter = use_local::<Painter>();
    let state = &screen.state;
    let layout = layout_of(state);
    if layout.maps.actual.is_empty() {
        return hint("The matrix is empty, so there is nothing to map. Type some counts, or choose an example.");
    }
    let can_paint = layout.is_exact && !state.hides_all() && state.is_editable() && layout.maps.classes.len() > 1;
    let scene = Scene { screen, painter: &painter, marks: layout.maps.marks(), layout, can_paint };
    state.with_subject(|subject| {
        let counted = match state.settings.metric {
            _ if state.hides_all() => "The two, laid on each other",
            Metric::Precision => "{Precision} counts only what was {predicted as} {0}",
            Metric::Recall => "{Recall} counts only what really is {0}",
            Metric::Accuracy => "{Accuracy} counts every pixel",
        };
        list(vec![
            when(!state.hides_all(), || tag("p", "lead", point_of_view(subject, state.settings.metric))),
            group(
                "div",
                "maps",
                [
                    group(
                        "div",
                        "",
                        [tag("h3", "", screen.word("{Actual}: what is on the ground")), scene.layer(Layer::Actual)],
                    ),
                    group(
                        "div",
                        "",
                        [tag("h3", "", screen.word("{Predicted}: what the model drew")), scene.layer(Layer::Predicted)],
                    ),
                    group("div", "", [tag("h3", "", subject.say(counted, &[])), scene.outcomes()]),
                ],
            ),
            scene.key(),
            when(!state.hides_all(), || scene.controls(subject)),
            status("unseen", painter.get().focused.map(|_| scene.pixel_in_words()).unwrap_or_default().into()),
        ])
    })
}

fn layout_of(state: &State) -> Layout {
    match &state.document.context.source {
        Source::Maps(maps) => Layout { maps: Maps::clone(maps), positive: state.positive(), is_exact: true },
        _ => Layout::of(state.matrix(), state.positive()),
    }
}

fn point_of_view(subject: &Subject, metric: Metric) -> String {
    let view = match metric {
        Metric::Precision => {
            "The map’s user starts from the map: of the pixels that it shows as {0}, {2} really are. The producer starts from the ground, and gets recall."
        }
        Metric::Recall => {
            "The map’s producer starts from the ground: of the pixels that really are {0}, {2} reached the map. The user starts from the map, and gets precision."
        }
        Metric::Accuracy => {
            "Lay one map on the other: {2} of the pixels agree. The producer asks only about the real {0} (recall), and the user only about the mapped {0} (precision)."
        }
    };
    match subject.value(metric.statistic()) {
        Ok(rate) => subject.say(view, &[&format::percent(rate)]),
        Err(cause) => subject.reason(cause) + ", so there are no pixels to count.",
    }
}

/// Changes the maps that the store holds now, which may be newer than those on screen.
fn repaint(store: &Store, wrap: fn(Edit) -> Action, change: &dyn Fn(&mut Maps)) {
    let state = store.state();
    let Layout { mut maps, positive, .. } = layout_of(&state);
    change(&mut maps);
    if let Some(painted) = state.document.painted(maps, positive) {
        store.dispatch(wrap(Edit::Load(painted)));
    }
}

/// With two classes a pixel flips. With more, it takes the brush.
fn class_to_paint(store: &Store, layer: Layer, pixel: usize, brush: usize) -> Option<usize> {
    let maps = layout_of(&store.state()).maps;
    let class = *maps.layer(layer).get(pixel)?;
    Some(if maps.classes.len() == 2 { 1 - class } else { brush.min(maps.classes.len() - 1) })
}

fn pixel_under(event: &PointerEvent, columns: usize, pixels: usize) -> Option<usize> {
    let area = browser::origin_of(event)?.closest(".map").ok()??.get_bounding_client_rect();
    let cell = area.width() / columns as f64;
    let (x, y) =
        ((f64::from(event.client_x()) - area.left()) / cell, (f64::from(event.client_y()) - area.top()) / cell);
    Some(y as usize * columns + x as usize)
        .filter(|&pixel| x >= 0.0 && y >= 0.0 && (x as usize) < columns && pixel < pixels)
}

impl Scene<'_> {
    fn swatch(&self, class: usize) -> &'static str {
        const OTHERS: [&str; 6] = ["c0", "c1", "c2", "c3", "c4", "c5"];
        if class == self.layout.positive {
            "own"
        } else {
            OTHERS[(class - usize::from(class > self.layout.positive)) % OTHERS.len()]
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
        let name = if layer == Layer::Actual { "Actual map" } else { "Predicted map" };
        if !self.can_paint {
            return html! { <div class="map" style={self.columns()} role="img" aria-label={name}>{pixels}</div> };
        }
        let (brush, cursor) = (self.painter.get().brush, self.painter.get().cursor.min(count - 1));
        let (store, stroke) = (self.screen.store.clone(), self.painter.get().stroke.clone());
        let pointer = Callback::from(move |event: PointerEvent| {
            let (pixel, under_way) = (pixel_under(&event, columns, count), *stroke.borrow());
            let next = match (event.type_().as_str(), pixel, under_way) {
                ("pointerdown", Some(pixel), _) if event.button() == 0 => {
                    browser::origin_of(&event)
                        .and_then(|origin| origin.closest(".map").ok()?)
                        .map(|map: Element| map.set_pointer_capture(event.pointer_id()));
                    store.dispatch(Action::Commit);
                    class_to_paint(&store, layer, pixel, brush).map(|class| (pixel, pixel, class))
                }
                ("pointermove", Some(pixel), Some((last, class))) if pixel != last => Some((last, pixel, class)),
                ("pointerup" | "pointercancel", _, Some(_)) => {
                    stroke.take();
                    return store.dispatch(Action::Commit);
                }
                _ => None,
            };
            if let Some((from, to, class)) = next {
                stroke.replace(Some((to, class)));
                repaint(&store, Action::Preview, &|maps| maps.paint(layer, from, to, class));
            }
        });
        let store = self.screen.store.clone();
        let onkeydown = self.painter.on(move |painter, key: KeyboardEvent| {
            let at = painter.cursor.min(count - 1);
            let next = match key.key().as_str() {
                "ArrowLeft" => at.wrapping_sub(1),
                "ArrowRight" => at + 1,
                "ArrowUp" => at.wrapping_sub(columns),
                "ArrowDown" => at + columns,
                " " | "Enter" => {
                    if let Some(class) = class_to_paint(&store, layer, at, painter.brush) {
                        repaint(&store, Action::Apply, &|maps| maps.paint(layer, at, at, class));
                    }
                    at
                }
                _ => return,
            };
            key.prevent_default();
            (painter.cursor, painter.focused) = (if next < count { next } else { at }, Some(layer));
        });
        html! {
            <div class="map paintable" style={self.columns()} role="application" tabindex="0" {onkeydown}
                aria-label={[name, ". Arrow keys move, and Space paints."].concat()}
                onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer} onpointercancel={&pointer}>
                {pixels}
                {styled("span", "map-cursor", format!("grid-area:{}/{}/span 1/span 1", cursor / columns + 1, cursor % columns + 1), Html::default())}
            </div>
        }
    }

    fn outcomes(&self) -> Html {
        let (Layout { maps, positive, .. }, state) = (&self.layout, &self.screen.state);
        let metric = if state.hides_all() { Metric::Accuracy } else { state.settings.metric };
        let pixel = |(&actual, &predicted): (&usize, &usize)| {
            let outcome = Outcome::of(actual, predicted, *positive);
            let class = match (outcome, metric) {
                (Outcome::TrueNegative, Metric::Accuracy) if actual == predicted => "right",
                (Outcome::TrueNegative, Metric::Accuracy) => return tag("i", "wrong", "✕"),
                _ if metric.counts(outcome) => ["tp", "fp", "fn", "tn"][outcome as usize],
                _ => ["tp faded", "fp faded", "fn faded", "tn faded"][outcome as usize],
            };
            tag("i", class, outcome.symbol())
        };
        let sentence = || state.with_subject(|subject| crate::teach::explain::sentence(subject, metric));
        let label = if state.hides_all() { "Each pixel’s outcome".into() } else { sentence() };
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
                tag("bdi", "", format::shortened(name, 24)),
            ]);
            let is_brush = self.painter.get().brush.min(classes.len() - 1) == class;
            if has_brush {
                toggle("", content, is_brush, self.painter.on(move |painter, _| painter.brush = class))
            } else {
                tag("span", "", content)
            }
        };
        group(
            "div",
            "buttons map-key",
            [when(has_brush, || tag("span", "", "Paint with")), list(classes.iter().enumerate().map(entry).collect())],
        )
    }

    fn controls(&self, subject: &Subject) -> Html {
        let (Layout { maps, positive, is_exact }, state) = (&self.layout, &self.screen.state);
        let replaces = |label: &str, change: fn(&Maps, usize) -> Maps| {
            let (store, positive) = (self.screen.store.clone(), *positive);
            button(
                "",
                &subject.say(label, &[]),
                Callback::from(move |_| repaint(&store, Action::Apply, &|maps| *maps = change(maps, positive))),
            )
        };
        let pixels = maps.actual.len() as f64;
        let scaled = format!(
            "This is a scaled picture: {} pixels stand for {} in {}. The values above come from your counts.",
            format::count(pixels),
            format::counted(state.matrix().total(), "sample", "samples"),
            format::counted(state.matrix().size() as f64, "class", "classes"),
        );
        let is_laid_out = !matches!(state.document.context.source, Source::Maps(_));
        let origin = if is_laid_out { "These maps are laid out from your counts. " } else { "" };
        let how = if self.can_paint {
            "Click or drag on the first two maps to repaint them, and every number follows."
        } else {
            ""
        };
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
                            replaces("Call everything {0}", Maps::calling_everything),
                            replaces("Call nothing {0}", Maps::calling_nothing),
                            replaces("Perfect map", |maps, _| maps.perfect()),
                        ]),
                        (_, true) => {
                            replaces("Replace my counts with this picture’s, to paint it", |maps, _| maps.clone())
                        }
                        _ => Html::default(),
                    },
                ),
            ],
        )
    }

    fn pixel_in_words(&self) -> String {
        let maps = &self.layout.maps;
        let pixel = self.painter.get().cursor.min(maps.actual.len() - 1);
        let [row, column] = [pixel / maps.columns() + 1, pixel % maps.columns() + 1].map(|line| line.to_string());
        let values = [&row, &column, &maps.classes[maps.actual[pixel]], &maps.classes[maps.predicted[pixel]]];
        self.screen
            .state
            .settings
            .vocabulary
            .say("Row {0}, column {1}: {actual} {2}, {predicted} {3}", &values.map(String::as_str))
    }
}
