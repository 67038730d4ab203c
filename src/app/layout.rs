//! Which parts are drawn, and in what order.

use yew::prelude::*;

use super::tabs::Tabs;
use super::{menus, notice};
use crate::browser;
use crate::document::Source;
use crate::features::cards::view::explanation;
use crate::features::cards::view::findings::standing_out;
use crate::features::compare::view::chooser::selected;
use crate::features::grid::view::Grid;
use crate::features::import::view::{encoding, paste_box, picture, review, sizes};
use crate::features::statistics::view::class_table::ClassTable;
use crate::features::{backwards, cards, costs, homework, lesson, maps, practice, quiz, share, statistics};
use crate::metrics::Statistic;
use crate::model::settings::{Chips, Metric, Part, View};
use crate::state::Page;
use crate::store::{Overlay, Screen};
use crate::widgets::debounce::debounced;
use crate::widgets::loading::{lazily, lazy_dialog};
use crate::widgets::{group, list, tag, when};

/// A grid with more classes gets more than half of the width.
const MAX_CLASSES_IN_HALF: usize = 11;

pub(super) fn above_notice(screen: &Screen) -> Html {
    let state = &screen.state;
    list(vec![
        when(!screen.is_embedded && !state.has_header(), || tag("h1", "unseen", "Unconfuse")),
        when(
            !matches!(state.page().in_header(), Page::Teach | Page::Homework)
                && !state.own().document().context.caption.is_empty(),
            || caption(screen),
        ),
        when(state.lesson.is_some(), || lazily(screen, &lesson::view::DOCK)),
    ])
}

fn caption(screen: &Screen) -> Html {
    let (state, caption) = (&screen.state, &screen.state.own().document().context.caption);
    // The story is about the matrix, which the lesson and practice do not show.
    let has_story = state.page().in_header() == Page::Calculate && state.lesson.is_none()
        || state.own().document().example().is_some();
    let part = |name, text: &String| when(!text.is_empty(), || tag(name, "", tag("bdi", "", text)));
    group("div", "caption", [part("h2", &caption.title), when(has_story, || part("p", &caption.story))])
}

pub(crate) fn top(screen: &Screen, unpin: Option<Callback<MouseEvent>>) -> Html {
    let state = &screen.state;
    let has_picture = screen.ui.picture.is_some() && state.takes_text();
    let panel = || {
        list(vec![
            when(review::is_open(screen), || lazily(screen, &review::VIEW)),
            when(has_picture, || lazily(screen, &picture::VIEW)),
        ])
    };
    if state.page().hides_calculator() {
        return tag("div", "notice", notice::alert(screen));
    } else if state.page() == Page::Backwards {
        return list(vec![notice::about_facts(screen, unpin), panel()]);
    }
    list(vec![
        notice::notice(screen, unpin),
        panel(),
        when(state.lesson.is_none() && !state.settings.quiz, || selected(screen)),
        calculator(screen),
    ])
}

/// The matrix, and beside it the cards and their explanation.
fn calculator(screen: &Screen) -> Html {
    let (state, parts) = (&screen.state, screen.state.settings.parts);
    let is_quiz = state.settings.quiz && state.lesson.is_none();
    let has_results = parts.has(Part::Cards) || parts.has(Part::Explanation) || is_quiz;
    let asks_for_cost = is_quiz && state.settings.cards.has(Metric::Cost) && state.hides(Metric::Cost);
    // An average of many classes takes long enough to draw that it waits for a pause in typing.
    let explanation = || {
        if state.matrix().size() > MAX_CLASSES_IN_HALF {
            debounced(screen, under_cards, true)
        } else {
            under_cards(screen)
        }
    };
    let results = [
        cards::view::choosers(screen),
        when(parts.has(Part::Cards) && !is_quiz, || cards::view::cards(screen)),
        when(is_quiz, || lazily(screen, &quiz::view::VIEW)),
        when(asks_for_cost, || lazily(screen, &costs::view::GIVEN)),
        when(parts.has(Part::Explanation), explanation),
    ];
    let class = match state.matrix().size() {
        _ if !has_results || !parts.has(Part::Grid) => "calculator single",
        ..=MAX_CLASSES_IN_HALF => "calculator",
        _ => "calculator uneven",
    };
    let grid = when(parts.has(Part::Grid), || html! { <Grid ..screen.clone() /> });
    when(has_results || parts.has(Part::Grid), || group("div", class, [grid, group("div", "results", results)]))
}

pub(crate) fn rest(screen: &Screen, wants_strip: bool) -> Html {
    let (state, parts) = (&screen.state, screen.state.settings.parts);
    match state.page() {
        Page::Practise => return tag("div", "panel practise", lazily(screen, &practice::view::VIEW)),
        Page::Homework => return tag("div", "panel practise", lazily(screen, &homework::view::student::VIEW)),
        Page::Assign => return lazily(screen, &homework::view::teacher::VIEW),
        Page::Teach => return lazily(screen, &share::view::teach::VIEW),
        Page::Marks => return lazily(screen, &homework::view::teacher::marks::VIEW),
        Page::Backwards => return lazily(screen, &backwards::view::VIEW),
        Page::Calculate | Page::Learn => {}
    }
    let tells = |part| parts.has(part) && !state.hides_any_value();
    // A frame is as tall as its content, so nothing in it can stick to the top of the window.
    let strip_is_in_tabs = !parts.has(Part::Cards) || browser::is_framed();
    // These tabs have values of their own.
    let has_other_values = matches!(state.settings.view, View::Practice | View::WhatIf | View::Threshold);
    let would_confuse = has_other_values && (parts.has(Part::Tabs) || parts.has(Part::View));
    let floats = wants_strip && !strip_is_in_tabs && !state.hides_any_value() && !would_confuse;
    list(vec![
        tag("div", "strip-holder", when(floats, || cards::view::strip(screen))),
        debounced(screen, summaries, true),
        when(
            tells(Part::Tabs) || tells(Part::View),
            || html! { <Tabs screen={screen.clone()} has_strip={strip_is_in_tabs} /> },
        ),
    ])
}

/// While the lesson asks for a value, the maps that it is counted from stand in place of its explanation.
fn under_cards(screen: &Screen) -> Html {
    let state = &screen.state;
    let has_maps = matches!(state.document().context.source, Source::Maps { .. });
    if has_maps && state.lesson.is_some() && state.hides(state.settings.metric) {
        return tag("div", "panel explanation waiting", lazily(screen, &maps::view::VIEW));
    }
    if state.explained() == Statistic::TotalCost && !state.hides(Metric::Cost) {
        return lazily(screen, &costs::view::VIEW);
    }
    explanation::explanation(screen)
}

fn summaries(screen: &Screen) -> Html {
    let tells = |part| screen.state.settings.parts.has(part) && !screen.state.hides_any_value();
    let table = || tag("div", "panel by-class", html! { <ClassTable screen={screen.clone()} is_full=false /> });
    group("div", "pair", [when(tells(Part::Findings), || standing_out(screen)), when(tells(Part::Table), table)])
}

pub(crate) fn dialog(screen: &Screen) -> Html {
    match &screen.ui.overlay {
        Overlay::None | Overlay::Settings => Html::default(),
        Overlay::Menu(..) => lazy_dialog(screen, &menus::VIEW),
        Overlay::Paste => lazy_dialog(screen, &paste_box::VIEW),
        Overlay::Encoding(_) => lazy_dialog(screen, &encoding::VIEW),
        Overlay::Share => lazy_dialog(&screen.own(), &share::view::VIEW),
        Overlay::QrCode => lazy_dialog(&screen.own(), &super::qr_code::VIEW),
        Overlay::Sizes => lazy_dialog(screen, &sizes::VIEW),
        Overlay::Working => lazy_dialog(screen, &cards::view::copying::VIEW),
        Overlay::Export => lazy_dialog(screen, &statistics::view::EXPORT_DIALOG),
    }
}

pub(super) fn footer(screen: &Screen) -> Html {
    let has_ratings =
        screen.state.settings.chips == Chips::On && matches!(screen.state.page(), Page::Calculate | Page::Learn);
    group(
        "footer",
        "hint",
        [tr!(screen, privacy).into(), " ".into(), when(has_ratings, || tr!(screen, ratings_help).into())],
    )
}
