//! The picture itself, with the place of the chosen cell. One of several matrices is chosen here, or a box drawn.

use web_sys::Element;
use yew::prelude::*;

use super::read_area;
use crate::parse::picture::Area;
use crate::store::Screen;
use crate::widgets::hooks::use_local;
use crate::widgets::{group, hint, list, styled, tag, toggle, when};

/// As a share of the picture. A smaller box is a slip of the hand.
const SMALLEST_BOX: f32 = 0.03;
/// How far around a chosen matrix the picture is searched again.
const MARGIN: f32 = 0.008;

#[derive(Properties, PartialEq)]
pub(super) struct ShownProps {
    pub(super) screen: Screen,
    pub(super) marked: Option<Area>,
}

#[derive(Default)]
struct Drawing {
    is_on: bool,
    /// Where the drag began, and where it is now.
    corners: Option<[[f32; 2]; 2]>,
}

fn between([[x, y], [other_x, other_y]]: [[f32; 2]; 2]) -> Area {
    [x.min(other_x), y.min(other_y), x.max(other_x), y.max(other_y)]
}

fn outline(class: &'static str, area: Option<Area>) -> Html {
    let Some([left, top, right, bottom]) = area.map(|area| area.map(|share| f64::from(share) * 100.0)) else {
        return Html::default();
    };
    styled(
        "i",
        class,
        format!("inset:{top:.2}% {:.2}% {:.2}% {left:.2}%", 100.0 - right, 100.0 - bottom),
        Html::default(),
    )
}

#[component]
pub(super) fn Shown(ShownProps { screen, marked }: &ShownProps) -> Html {
    let (node, drawing) = (use_node_ref(), use_local::<Drawing>());
    let Some(picture) = &screen.ui.picture else { return Html::default() };
    let (store, own) = (screen.store.clone(), picture.clone());
    let read = Callback::from(move |area| read_area(&store, &own.file, area, own.panels.clone()));

    let frame = node.clone();
    let place = Callback::from(move |event: PointerEvent| {
        let Some(frame) = frame.cast::<Element>() else { return [0.0; 2] };
        // The drag goes on where the pointer leaves the picture.
        frame.set_pointer_capture(event.pointer_id()).ok();
        let rect = frame.get_bounding_client_rect();
        let shares = [
            (f64::from(event.client_x()) - rect.left()) / rect.width(),
            (f64::from(event.client_y()) - rect.top()) / rect.height(),
        ];
        shares.map(|share| share.clamp(0.0, 1.0) as f32)
    });
    let (at_start, is_on, corners) = (place.clone(), drawing.get().is_on, drawing.get().corners);
    let onpointerdown =
        is_on.then(|| drawing.on(move |drawing, event| drawing.corners = Some([at_start.emit(event); 2])));
    let onpointermove =
        corners.map(|[start, _]| drawing.on(move |drawing, event| drawing.corners = Some([start, place.emit(event)])));
    let onpointerup = corners.map(between).map(|area| {
        let (read, is_box) = (read.clone(), area[2] - area[0] > SMALLEST_BOX && area[3] - area[1] > SMALLEST_BOX);
        let end = drawing.on(move |drawing, ()| *drawing = Drawing { is_on: !is_box, corners: None });
        Callback::from(move |_| {
            end.emit(());
            is_box.then(|| read.emit(area));
        })
    });

    let panel = |(place, &[left, top, right, bottom]): (usize, &Area)| {
        let is_shown =
            picture.shown.is_some_and(|shown| (shown[0] - left).abs() + (shown[1] - top).abs() < SMALLEST_BOX);
        let area = [left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN];
        toggle(
            "",
            tr!(screen, picture_panel, number = place + 1).into(),
            is_shown,
            if is_shown { Callback::noop() } else { read.reform(move |_| area) },
        )
    };
    let has_several = picture.panels.len() > 1;
    let zoom = marked.map(|[left, top, right, bottom]| {
        let [across, down, width] = [left + right, top + bottom, right - left].map(f64::from);
        let style =
            format!("width:{:.0}px;translate:-{:.2}% -{:.2}%", 100.0 / width.max(0.005), across * 50.0, down * 50.0);
        tag("span", "zoom", html! { <img src={picture.address.clone()} alt="" {style} /> })
    });
    let switch =
        toggle("", tr!(screen, draw_box).into(), is_on, drawing.on(|drawing, _| drawing.is_on = !drawing.is_on));
    group(
        "div",
        "shown",
        [
            html! {
                <div class={classes!("frame", is_on.then_some("drawing"))} ref={node} {onpointerdown} {onpointermove} {onpointerup}>
                    <img src={picture.address.clone()} alt={tr!(screen, pasted_picture)} draggable="false" />
                    {outline("panel-outline", corners.map(between).or(picture.shown.filter(|_| has_several)))}
                    {outline("cell-outline", *marked)}
                </div>
            },
            group(
                "div",
                "under",
                [
                    group(
                        "div",
                        "",
                        [
                            when(is_on || has_several, || {
                                hint(if is_on {
                                    tr!(screen, draw_box_help)
                                } else {
                                    tr!(screen, picture_panels, panels = picture.panels.len())
                                })
                            }),
                            group(
                                "div",
                                "buttons",
                                [
                                    when(has_several, || list(picture.panels.iter().enumerate().map(panel).collect())),
                                    switch,
                                ],
                            ),
                        ],
                    ),
                    zoom.unwrap_or_default(),
                ],
            ),
        ],
    )
}
