//! Keeps the pointer and the focus where they were while the screen is drawn again.

use web_sys::Element;
use yew::NodeRef;

use crate::browser;

#[derive(Default)]
pub(super) struct ScreenAnchor {
    is_dragging: bool,
    /// What had the focus before this drawing, and the panel that it was in.
    focused: Option<(Element, Element)>,
}

impl ScreenAnchor {
    pub(super) fn before_drawing(&mut self, root: &NodeRef, is_dragging: bool) {
        let Some(root) = root.cast::<Element>() else { return };
        if std::mem::replace(&mut self.is_dragging, is_dragging) != is_dragging {
            // A sentence that grew above a map would move the map under the pointer.
            browser::pin_heights(&root, ".notice, .calculator, .pair, .lead", is_dragging);
        }
        let focused = browser::focused().filter(|focused| root.contains(Some(focused)));
        self.focused =
            focused.and_then(|focused| focused.closest("[role=tabpanel], .parts").ok()?.map(|panel| (focused, panel)));
    }

    /// A control that removes itself, such as Dismiss, hands the focus to a neighbour.
    pub(super) fn after_drawing(&mut self) {
        let is_lost = || browser::focused().is_none_or(|focused| browser::matches(&focused, "body"));
        if let Some((_, panel)) = self.focused.take().filter(|(focused, _)| !focused.is_connected() && is_lost()) {
            panel.query_selector("[tabindex='0'], button:not(.unpin)").ok().flatten().inspect(browser::focus_in_place);
        }
    }
}
