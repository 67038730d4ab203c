//! The boxes for the mapped areas, which stand under the grid.

use yew::prelude::*;

use super::input_box::{entry_box, refusal};
use super::{button, button_if, field, group, hint, link, list, status, tag, when};
use crate::document::Edit;
use crate::editor::Field;
use crate::i18n::Vocabulary;
use crate::metrics::Basis;
use crate::state::{Action, Controls};
use crate::store::Screen;
use crate::util::format;

const PAGE: usize = 20;

pub(crate) fn are_asked_for(screen: &Screen) -> bool {
    screen.state.document().knows_of_areas() || screen.state.controls.wants_areas
}

pub(crate) fn opening(screen: &Screen) -> Action {
    Action::Adjust(Controls { wants_areas: true, ..screen.state.controls.clone() })
}

pub(crate) fn under_grid(screen: &Screen) -> Html {
    let state = &screen.state;
    if are_asked_for(screen) {
        return boxes(screen);
    }
    let offers = state.settings.vocabulary == Vocabulary::Map && state.is_editable() && state.lesson.is_none();
    when(offers && !state.settings.quiz, || tag("p", "area-boxes hint", offer(screen, screen.sends(opening(screen)))))
}

pub(crate) fn offer(screen: &Screen, onclick: Callback<MouseEvent>) -> Html {
    list(vec![tr!(screen, areas_offer).into(), " ".into(), button("link", &tr!(screen, weight_by_area), onclick)])
}

/// The classes on the current page of boxes.
pub(crate) fn page(screen: &Screen, size: usize) -> std::ops::Range<usize> {
    let first = screen.state.controls.area_page.min((size - 1) / PAGE) * PAGE;
    first..size.min(first + PAGE)
}

pub(crate) fn pager(screen: &Screen, size: usize) -> Html {
    let now = page(screen, size).start / PAGE;
    let turn = |label: String, page: usize| {
        button_if(page <= (size - 1) / PAGE, "", &label, screen.adjusts(move |controls, _| controls.area_page = page))
    };
    when(size > PAGE, || {
        group(
            "div",
            "buttons",
            [turn(tr!(screen, earlier_classes), now.wrapping_sub(1)), turn(tr!(screen, later_classes), now + 1)],
        )
    })
}

pub(crate) fn boxes(screen: &Screen) -> Html {
    let state = &screen.state;
    let strata = state.document().original_classes();
    let of_class = |class: usize| {
        let name = &screen.localizer().class_name(strata[class].1);
        let label = tr!(screen, mapped_area_of, name = format::shortened(name, 200));
        field(&format::isolated(name, 40), entry_box(screen, Field::Area(class), label))
    };
    let said = state.why_unweighted().map_or_else(
        || {
            hint(match state.displayed().basis {
                Basis::Counts => tr!(screen, areas_help),
                Basis::Unweighted if state.document().has_areas() => tr!(screen, unweighted_note),
                Basis::Unweighted => tr!(screen, areas_are_of_another),
                Basis::Area(_) => tr!(screen, grid_is_sample),
            })
        },
        |why| tag("p", "warning", why),
    );
    let answer = |label: String, are_same| link(&label, screen.sends(Action::Apply(Edit::TakeEarlierAreas(are_same))));
    let question = || {
        let answers = [answer(tr!(screen, use_earlier_areas), true), answer(tr!(screen, drop_earlier_areas), false)];
        group("p", "warning", [tr!(screen, ask_earlier_areas).into(), list(answers.into())])
    };
    let said = if state.document().has_earlier_areas() && state.is_editable() { question() } else { said };
    // Keeps the boxes on screen when the last area is emptied.
    let onfocusin = screen.adjusts(|controls, _| controls.wants_areas = true);
    html! {
        <div class="area-boxes" role="group" aria-label={tr!(screen, mapped_areas)}>
            {tag("h3", "", tr!(screen, mapped_areas))}
            <div class="boxes" {onfocusin}>{list(page(screen, strata.len()).map(of_class).collect())}</div>
            {pager(screen, strata.len())}
            {status("", said)}
            {state.displayed().left_out.map(|names| hint(tr!(screen, left_out_of_strata, names)))}
            {when(state.document().has_merged_classes(), || hint(tr!(screen, merged_strata)))}
            {refusal(screen, |field| matches!(field, Field::Area(_)))}
        </div>
    }
}
