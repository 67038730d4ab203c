//! Pointer events as the phases of a stroke or a drag.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::DomRect;
use yew::prelude::*;

use super::gesture::{Gesture, Phase, Pointer};
use crate::browser;

type Act = Box<dyn Fn(Phase, &DomRect)>;

/// One listener for all four pointer events of the element that matches `selector`. Points are relative to it.
pub(crate) fn pointers(gesture: Rc<Cell<Gesture>>, selector: &'static str, act: Act) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        let Some(area) = browser::origin_of(&event).and_then(|origin| origin.closest(selector).ok()?) else { return };
        let pointer = match event.type_().as_str() {
            // A second finger makes it a pinch.
            _ if !event.is_primary() => Pointer::Cancel,
            "pointerdown" if event.button() == 0 => {
                area.set_pointer_capture(event.pointer_id()).ok();
                // A finger on a grip cannot scroll, so it drags at once and in any direction.
                let is_on_grip = browser::origin_of(&event).is_some_and(|origin| browser::matches(&origin, ".grip"));
                Pointer::Down { is_touch: event.pointer_type() != "mouse" && !is_on_grip }
            }
            "pointermove" if !matches!(gesture.get(), Gesture::Idle) => Pointer::Move,
            "pointerup" => Pointer::Up,
            "pointercancel" => Pointer::Cancel,
            _ => return,
        };
        let (bounds, mut next) = (area.get_bounding_client_rect(), gesture.get());
        let at = (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
        let phases = next.step(pointer, at);
        gesture.set(next);
        phases.into_iter().for_each(|phase| act(phase, &bounds));
    })
}

#[hook]
pub(crate) fn use_gesture() -> Rc<Cell<Gesture>> {
    use_memo((), |()| Cell::default())
}
