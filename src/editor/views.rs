//! Which tab or page is open, and which one suits a document.

use super::Editor;
use crate::document::{Document, Origin, Source};
use crate::i18n::Vocabulary;
use crate::metrics::comparison::SetKind;
use crate::model::settings::{Part, Parts, View};

/// Tabs open on Maps only if the document has maps. The whole page opens on Threshold and ROC for a list of scores, and
/// on Compare if it has something to compare.
/// A view that is shown alone is Maps unless it is named.
pub(crate) fn usual_view(document: &Document, parts: Parts) -> View {
    match document.context.source {
        _ if !parts.has(Part::Tabs) => View::Maps,
        _ if parts == Parts::PAGE && is_mainly_scores(document) => View::Threshold,
        _ if parts == Parts::PAGE && document.sets().into_iter().any(|set| document.kind(set).0 != SetKind::Groups) => {
            View::Compare
        }
        Source::Maps { .. } => View::Maps,
        _ => View::Charts,
    }
}

/// The curves of a longer list take a moment, so they wait until their tab is opened.
fn is_mainly_scores(document: &Document) -> bool {
    const MAX_ROWS: usize = 100_000;
    let is_short = document.rows().is_some_and(|(rows, _)| rows.truths.len() <= MAX_ROWS);
    is_short && document.context.scored.is_some() && !document.has_labels() && document.fold_set().is_none()
}

impl Editor {
    /// Whether the tab is offered while another is open.
    pub(crate) fn offers(&self, view: View) -> bool {
        let context = &self.document.context;
        match view {
            View::Maps => {
                matches!(context.source, Source::Maps { .. })
                    || matches!(context.origin, Origin::Example { example, .. } if example.maps().is_some())
                    || self.settings.vocabulary == Vocabulary::Map
                    || self.has_shown_maps
            }
            // It says how to keep a matrix to compare with.
            View::Compare if self.is_editable() && self.settings.parts.has(Part::Grid) => true,
            _ => self.has_data_for(view),
        }
    }

    pub(super) fn has_data_for(&self, view: View) -> bool {
        match view {
            View::Compare => !self.document.sets().is_empty(),
            View::Rows => self.document.rows().is_some_and(|(rows, _)| !rows.columns.is_empty()),
            _ => true,
        }
    }

    /// Opens the page that `view` stands for, or Calculate for None. `is_on_calculate` is about the page that is left.
    pub(crate) fn open_page(&mut self, view: Option<View>, is_on_calculate: bool) {
        self.leave_entry();
        let usual = usual_view(&self.document, self.settings.parts);
        if is_on_calculate {
            self.last_tab = Some(self.settings.view).filter(|&tab| tab != usual);
        }
        self.alert = None;
        self.settings.view = view.or(self.last_tab).unwrap_or(usual);
    }

    pub(crate) fn open_solver(&mut self) {
        let view = self.settings.view;
        if view != View::Backwards {
            self.open_page(Some(View::Backwards), !view.is_screen() && !matches!(view, View::Lesson | View::Practice));
        }
    }

    pub(super) fn leave_solver(&mut self) {
        if self.settings.view == View::Backwards && self.has_calculator() {
            self.open_page(None, false);
        }
    }
}
