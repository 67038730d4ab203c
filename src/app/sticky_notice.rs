//! Keeps the notice in view when it says something new, wherever the page is scrolled.

use crate::store::Store;

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each stands on its own")]
pub(super) struct StickyNotice {
    /// As last drawn: the count of notices; a long reading; a matrix too large for the address.
    seen: (u32, [bool; 2]),
    /// How many urgent lines it last showed: an alert, and a note of discarded work.
    urgent: u8,
    is_out_of_view: bool,
    /// Whether a link is about to scroll to its view, past a warning.
    would_be_passed: bool,
    /// Whether the notice keeps to the top of the window.
    pub(super) is_pinned: bool,
    pub(super) must_scroll: bool,
}

impl StickyNotice {
    pub(crate) fn new(store: &Store) -> Self {
        let (state, ui) = (store.state(), store.ui());
        let seen = (state.notice_count, [ui.busy.is_some(), ui.is_too_large_for_address]);
        Self {
            seen,
            would_be_passed: state.controls.is_tab_wanted && state.document().has_warnings(),
            ..Self::default()
        }
    }

    pub(crate) fn follow(&mut self, store: &Store) {
        let now = Self::new(store);
        let (count, states) = std::mem::replace(&mut self.seen, now.seen);
        self.would_be_passed |= now.would_be_passed;
        let is_new = self.seen.0 != count || self.seen.1.into_iter().zip(states).any(|(now, before)| now && !before);
        let urgent = u8::from(store.state().alert.is_some()) + u8::from(store.state().discarded.is_some());
        // Once that is dismissed or undone, nothing is left to see.
        self.is_pinned &= std::mem::replace(&mut self.urgent, urgent) == 0 || urgent > 0;
        self.is_pinned |= is_new && self.is_out_of_view;
        self.must_scroll |= is_new;
    }

    /// Says whether that pins or unpins it.
    pub(crate) fn scrolled(&mut self, is_out_of_view: bool) -> bool {
        self.is_out_of_view = is_out_of_view;
        let is_pinned = is_out_of_view && (std::mem::take(&mut self.would_be_passed) || self.is_pinned);
        std::mem::replace(&mut self.is_pinned, is_pinned) != is_pinned
    }
}
