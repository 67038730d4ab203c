//! Painting the maps.

use crate::Error;
use crate::document::maps::{Layer, MapLayout, Maps};
use crate::document::{Document, Edit};
use crate::editor::Editor;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Painter {
    pub(crate) brush: usize,
    /// The pixel that the keyboard is on.
    pub(crate) cursor: Option<usize>,
    /// The last pixel of the stroke under way, and the class that it paints.
    stroke: Option<(usize, usize)>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum PaintAction {
    Brush(usize),
    Cursor(usize),
    /// A stroke is a preview, until it is committed.
    Begin(Layer, usize),
    To(Layer, usize),
    /// Repaints all of it, given the positive class.
    All(fn(&Maps, usize) -> Maps),
}

/// `hides_values` says that a quiz or the lesson is asking about these counts.
pub(super) fn can_paint(editor: &Editor, layout: &MapLayout, hides_values: bool) -> bool {
    layout.is_exact && !hides_values && editor.is_editable() && layout.maps.classes.len() > 1
}

impl Painter {
    pub(crate) fn update(&mut self, paint: PaintAction, editor: &mut Editor, hides_values: bool) -> Result<(), Error> {
        let layout = editor.document().layout(editor.localizer());
        let (can_paint, MapLayout { mut maps, positive, is_exact }) =
            (can_paint(editor, &layout, hides_values), layout);
        let (layer, from, to, class) = match (paint, self.stroke) {
            (PaintAction::Brush(class), _) => {
                self.brush = class;
                return Ok(());
            }
            (PaintAction::Cursor(pixel), _) => {
                self.cursor = Some(pixel);
                return Ok(());
            }
            (PaintAction::All(change), _) => {
                let maps = change(&maps, positive);
                let own = maps.matrix().filter(|_| !is_exact).map(|matrix| Document::new(matrix, positive));
                let painted =
                    own.as_ref().unwrap_or(editor.document()).with_maps([&maps.actual, &maps.predicted], true);
                return editor.apply(if is_exact { Edit::Recount(painted) } else { Edit::Load(painted) });
            }
            (PaintAction::Begin(layer, pixel), _) if can_paint && pixel < maps.actual.len() => {
                editor.leave_entry();
                editor.commit();
                // With two classes a pixel flips. With more, it takes the brush.
                let last = maps.classes.len() - 1;
                (layer, pixel, pixel, if last == 1 { 1 - maps.layer(layer)[pixel] } else { self.brush.min(last) })
            }
            (PaintAction::To(layer, pixel), Some((last, class))) if can_paint && pixel != last => {
                (layer, last, pixel, class)
            }
            _ => return Ok(()),
        };
        self.stroke = Some((to, class));
        let unpainted = maps.clone();
        maps.paint(layer, from, to, class);
        if maps == unpainted {
            return Ok(());
        }
        editor.preview(Edit::Recount(editor.document().with_maps([&maps.actual, &maps.predicted], true)))
    }

    pub(crate) fn end_stroke(&mut self) {
        self.stroke = None;
    }
}
