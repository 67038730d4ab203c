//! The teacher's questions on matrices of their own.

use yew::prelude::*;

use super::form::changes;
use crate::browser;
use crate::export::{self, Extras, Format};
use crate::features::homework::keys::own_question;
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::model::matrix::Matrix;
use crate::model::settings::Metric;
use crate::questions::assignment::MAX_OWN_QUESTIONS;
use crate::questions::own::OwnQuestion;
use crate::store::Screen;
use crate::util::format::shortened;
use crate::widgets::hooks::use_local;
use crate::widgets::{alert, button, button_if, checkbox, field, group, hint, list, menu, once, tag, when};

pub(super) fn own_questions(screen: &Screen) -> Html {
    let (state, count) = (&screen.state, screen.state.homework.assignment.own.len());
    let offered = own_question(state.document(), state.settings.cards);
    let next = offered.clone().and_then(|own| own.asked(state.settings.side, state.localizer()).map(|_| own));
    // A matrix that cannot be asked about gives way to the first example, which can be typed over.
    let example = || own_question(crate::link::open("").document(), crate::model::settings::Cards::USUAL);
    let (added, why_not) = (next.clone().or_else(|_| example()), next.err());
    let add = changes(screen, move |assignment, _| assignment.own.extend(added.clone()));
    let about = match why_not {
        Some(next) => tr!(screen, sentences, first = message!(own_starts_with_example), next),
        None => tr!(screen, own_help, most = MAX_OWN_QUESTIONS),
    };
    list(vec![
        list(
            (0..count)
                .map(|place| html! { <Own key={format!("{place} of {count}")} screen={screen.clone()} {place} /> })
                .collect(),
        ),
        group("div", "buttons", [button_if(count < MAX_OWN_QUESTIONS, "", &tr!(screen, add_own), add), hint(about)]),
        when(offered.is_ok() && state.document().are_axes_assumed(), || tag("p", "warning", tr!(screen, own_axes))),
        when(offered.is_ok() && state.settings.average.is_some(), || {
            tag("p", "warning", tr!(screen, own_has_no_average))
        }),
        when(offered.is_ok() && state.document().has_areas(), || tag("p", "warning", tr!(screen, own_areas))),
    ])
}

/// The matrix that a text gives, if all of its values can be known.
fn read(text: &str) -> Result<Matrix, Message> {
    let reading = crate::read(text).map_err(|error| error.located())?;
    match reading.caveats.first() {
        Some(caveat) => Err(message!(own_caveat, caveat = caveat.label())),
        None => Ok(reading.matrix),
    }
}

#[derive(Properties, PartialEq)]
struct OwnProps {
    screen: Screen,
    place: usize,
}

#[component]
fn Own(&OwnProps { ref screen, place }: &OwnProps) -> Html {
    // What is typed for the matrix, while that is not yet the matrix written out.
    let typed = use_local::<Option<(String, Result<Matrix, Message>)>>();
    let Some(own) = screen.state.homework.assignment.own.get(place) else { return Html::default() };
    let is_current =
        |(_, read): &(String, Result<Matrix, Message>)| read.as_ref().ok().is_none_or(|it| *it == own.matrix);
    let (text, fault) = match typed.get().clone().filter(is_current) {
        Some((text, read)) => (text, read.err()),
        None => (export::matrix(&own.matrix, Extras::default(), Format::Csv), None),
    };
    let take = changes(screen, move |assignment, matrix| assignment.own[place].set_matrix(matrix));
    let keep = typed.on(|typed, now| *typed = Some(now));
    let oninput = Callback::from(move |event: InputEvent| {
        let text = browser::value_of(&event);
        let matrix = read(&text);
        keep.emit((text, matrix.clone()));
        matrix.into_iter().for_each(|matrix| take.emit(matrix));
    });
    let story =
        changes(screen, move |assignment, event: InputEvent| assignment.own[place].story = browser::value_of(&event));
    let names =
        own.matrix.classes().iter().take(50).map(|name| shortened(&screen.localizer().class_name(name), 30)).collect();
    let positive = changes(screen, move |assignment, class| assignment.own[place].positive = class);
    let remove = changes(screen, move |assignment, _| drop(assignment.own.remove(place)));
    let number = screen.state.homework.assignment.drawn() + place + 1;
    group(
        "div",
        "choices own-question",
        [
            group(
                "div",
                "head",
                [
                    tag("h3", "", tr!(screen, own_number, number)),
                    button("link", &tr!(screen, remove_own), once(remove)),
                ],
            ),
            field(
                &tr!(screen, own_story),
                html! { <textarea class="story" rows="2" dir="auto" value={own.story.clone()} oninput={story} /> },
            ),
            field(&tr!(screen, own_matrix), html! { <textarea rows="4" spellcheck="false" value={text} {oninput} /> }),
            fault
                .map(|cause| alert(tr!(screen, sentences, first = cause, next = message!(own_keeps_matrix))))
                .unwrap_or_default(),
            field(&tr!(screen, own_positive), menu(&tr!(screen, own_positive), names, own.positive, positive)),
            cards(screen, own, place),
        ],
    )
}

fn cards(screen: &Screen, own: &OwnQuestion, place: usize) -> Html {
    let card = |&metric: &Metric| {
        let toggle = changes(screen, move |assignment, _| {
            assignment.own[place].cards = assignment.own[place].cards.toggled(metric);
        });
        checkbox(&screen.tr(metric.label()), own.cards.has(metric), toggle)
    };
    let offered =
        Metric::ALL.iter().filter(|&&metric| metric != Metric::Cost || own.costs.is_some() || own.cards.has(metric));
    let left_out =
        Message::list(&mut own.cards.all().iter().filter(|&&it| !own.has_value(it)).map(|it| it.label().into()));
    list(vec![
        group("fieldset", "", [tag("legend", "", tr!(screen, own_asks)), list(offered.map(card).collect())]),
        left_out.map(|names| tag("p", "warning", tr!(screen, own_left_out, names))).unwrap_or_default(),
    ])
}
