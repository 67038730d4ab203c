//! The printed page: plain tables, with every row, in place of the grid and the tabs.

use yew::prelude::*;

use crate::export;
use crate::features::cards::view::findings::standing_out;
use crate::model::settings::Compared;
use crate::store::Screen;
use crate::widgets::loading::{Draw, LazyView};
use crate::widgets::paper::paper;
use crate::widgets::{group, tag};

pub(super) static REPORT: LazyView = lazy!(print, Draw, report);

fn report(screen: &Screen) -> Html {
    let printed = screen.state.with_displayed(|target| export::printed(target, screen.state.settings.side));
    let (document, settings) = (screen.state.document(), screen.state.settings);
    let compared = document.set_in_use(&settings).and_then(|set| {
        let is_chosen = Some(set) == document.set(settings.compared);
        let other = Compared { set: document.sets().iter().position(|&it| it == set)?, pair: None };
        document.comparison(if is_chosen { settings.compared } else { other }, settings.conventions)
    });
    let compared = compared.map(|it| {
        paper(&screen.state.with_results(|scope| export::printed_comparison(&it, scope, settings.cards)), usize::MAX)
    });
    group(
        "div",
        "report paper",
        [
            standing_out(screen),
            paper(&printed, usize::MAX),
            compared.map(|it| tag("section", "", it)).unwrap_or_default(),
        ],
    )
}
