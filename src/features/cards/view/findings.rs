//! The "What stands out" panel.

use yew::prelude::*;

use crate::metrics::findings::{Observation, worth_showing};
use crate::model::settings::Part;
use crate::state::Action;
use crate::store::Screen;
use crate::widgets::{basis, button, group, hint, list, tag};

pub(crate) fn standing_out(screen: &Screen) -> Html {
    let found = worth_showing(&screen.state.displayed());
    let item = |finding: &Observation| {
        let headline = match finding.classes[..] {
            [class, ref other @ ..] if screen.state.settings.parts.has(Part::Grid) => button(
                "link leads",
                &finding.headline,
                screen.jumps(Action::ShowCell {
                    actual: class,
                    predicted: other.first().copied(),
                    metric: Some(finding.metric),
                }),
            ),
            _ => tag("b", "", &finding.headline),
        };
        group("li", "", [headline, " ".into(), (&finding.detail).into()])
    };
    group(
        "div",
        "panel findings",
        [
            group("h2", "", [tr!(screen, part_findings).into(), basis(&screen.state.displayed())]),
            if found.is_empty() {
                hint(tr!(screen, nothing_stands_out))
            } else {
                tag("ul", "", list(found.iter().map(item).collect()))
            },
        ],
    )
}
