//! The link to what is on screen, as a QR code for a room.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::editor::usual_view;
use crate::features::homework::keys::for_students;
use crate::link;
use crate::model::settings::Parts;
use crate::state::{Page, State};
use crate::store::Screen;
use crate::widgets::dialog::Dialog;
use crate::widgets::loading::{Draw, LazyView};
use crate::widgets::sharing::{address_of, is_private};
use crate::widgets::{hint, tag, when};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;
/// With more modules on a side than this, each is too small to scan from the back of a room.
const MAX_FOR_BACK_ROW: i32 = 61;

pub(super) static VIEW: LazyView = lazy!(share, Draw, dialog).with_all_words();

/// For a phone, and so without Present. The teacher's own screens give what students should see.
fn link_for_room(state: &State) -> Option<String> {
    let mut snapshot = state.snapshot();
    snapshot.settings.present = false;
    match state.page() {
        Page::Assign | Page::Marks => snapshot = for_students(snapshot, Parts::PAGE),
        page => {
            if page == Page::Teach {
                snapshot.settings.view = usual_view(&snapshot.document, snapshot.settings.parts);
            }
            // Homework that is being set stays with the teacher.
            snapshot.assignment = std::rc::Rc::default();
        }
    }
    link::write(&snapshot)
}

fn dialog(screen: &Screen) -> Html {
    let address = link_for_room(&screen.state).map(|link| address_of(&link));
    let code = address.as_ref().and_then(|address| QrCode::encode_text(address, QrCodeEcc::Low).ok());
    let warning = |phrase| tag("p", "warning", screen.tr(phrase));
    html! {
        <Dialog store={screen.store.clone()} title={tr!(screen, qr_code)} class="qr-code">
            {when(is_private(), || warning(message!(qr_is_private)))}
            {when(screen.state.document().rows().is_some(), || warning(message!(rows_stay)))}
            {when(code.is_none(), || warning(message!(qr_too_long)))}
            {when(code.as_ref().is_some_and(|code| code.size() > MAX_FOR_BACK_ROW), || warning(message!(qr_too_fine)))}
            {code.as_ref().map(|code| picture(screen, code))}
            {code.and(address).map(hint)}
        </Dialog>
    }
}

/// Black on white in either theme, since not every scanner reads the reverse.
fn picture(screen: &Screen, code: &QrCode) -> Html {
    let (size, mut shape) = (code.size(), String::new());
    for (x, y) in (0..size * size).map(|module| (module % size, module / size)).filter(|&(x, y)| code.get_module(x, y))
    {
        write!(shape, "M{x} {y}h1v1h-1z").ok();
    }
    let view_box = format!("{0} {0} {1} {1}", -QUIET_ZONE, size + 2 * QUIET_ZONE);
    html! { <svg viewBox={view_box} role="img" aria-label={tr!(screen, qr_code)} shape-rendering="crispEdges"><path d={shape} /></svg> }
}
