//! The line above the cards: an example's story, what a paste was read as, or what went wrong.

use yew::prelude::*;

use super::store::{Overlay, Screen};
use super::widgets::{group, link, list, status, tag, when};
use crate::format;
use crate::read::{Fix, Level, Note};
use crate::settings::Part;
use crate::state::{Action, Edit, Origin, Source};
use crate::teach::examples::{EXAMPLES, Example};

const SCORES_ARE_LEFT_OUT: &str = "The address keeps the matrix, but not the scores.";

pub(super) fn notice(screen: &Screen) -> Html {
    let (state, chrome) = (&screen.state, &screen.chrome);
    let tells_origin = state.lesson.is_none() && !state.hides_all();
    let has_header = state.settings.parts.has(Part::Header);
    let origin = match &state.document.context.origin {
        _ if chrome.is_busy => tag("p", "busy", "Reading…"),
        _ if !tells_origin || state.alert.is_some() => Html::default(),
        Origin::Example { example, edited } if has_header => story(screen, example, *edited),
        Origin::Read { notes, swapped } => reading(screen, notes, *swapped),
        Origin::Threshold if has_header => tag(
            "p",
            "",
            ["The matrix counts the samples on each side of the threshold. ", SCORES_ARE_LEFT_OUT].concat(),
        ),
        Origin::Given if has_header => tag(
            "p",
            "",
            screen.word("Choose a card to see which cells it counts. Paste anywhere to replace the matrix."),
        ),
        _ => Html::default(),
    };
    let caveats = state.document.context.caveats.iter().map(|&caveat| {
        let dismiss = when(state.is_editable(), || {
            link("Clear this caveat", screen.sends(Action::Apply(Edit::DropCaveat(caveat))))
        });
        group("p", "warning", [screen.word(caveat.explanation()).into(), dismiss])
    });
    let too_large = "This matrix is too large for the address, so a reload or a bookmark will not bring it back. Share can save it as a file.";
    group(
        "div",
        if has_header && state.lesson.is_none() { "notice roomy" } else { "notice" },
        [
            alert(screen),
            status("", list([origin].into_iter().chain(caveats).collect())),
            when(chrome.is_too_large_for_address, || tag("p", "warning", too_large)),
        ],
    )
}

fn alert(screen: &Screen) -> Html {
    let is_in_dialog = matches!(screen.chrome.overlay, Overlay::Paste | Overlay::Columns(..));
    let Some(alert) = screen.state.alert.as_ref().filter(|_| !is_in_dialog) else { return Html::default() };
    html! {
        <p class="alert" role="alert">
            {alert}
            {when(screen.chrome.refused.is_some(), || link("Edit the pasted text", screen.opens(Overlay::Paste)))}
            {link("Dismiss", screen.sends(Action::Alert(None)))}
        </p>
    }
}

/// A story quotes its own counts, so an edit hides it. It keeps its room, so that nothing jumps.
fn story(screen: &Screen, example: &'static Example, is_edited: bool) -> Html {
    let told = [
        screen.word(example.story).into(),
        " ".into(),
        tag("b", "", "Try: "),
        screen.word(example.to_try).into(),
        when(example.id == EXAMPLES[0].id, || {
            link("Or take the ten-minute lesson.", screen.sends(Action::GoToStep(0)))
        }),
    ];
    let edited = || {
        let restore =
            when(screen.state.is_editable(), || link("Restore it", screen.sends(Action::LoadExample(example))));
        group("p", "", [format!("You have changed the example “{}”.", example.title).into(), restore])
    };
    group("div", "stack", [group("p", if is_edited { "spacer" } else { "" }, told), when(is_edited, edited)])
}

fn reading(screen: &Screen, notes: &[Note], is_swapped: bool) -> Html {
    let state = &screen.state;
    let said = |note: &Note| {
        let (mut message, mut class) =
            (note.message.clone(), if note.level == Level::Warning { "warning" } else { "" });
        let fix = match &note.fix {
            Some(Fix::SwapAxes) if state.is_editable() => {
                link(if is_swapped { "Swap back" } else { "Swap them" }, screen.sends(Action::Apply(Edit::SwapAxes)))
            }
            Some(Fix::Positive(name)) => match state.matrix().class_named(name) {
                Some(other) if other != state.positive() => {
                    link(&format!("Use {}", format::mention(name)), screen.sends(Action::ChoosePositive(other)))
                }
                _ => Html::default(),
            },
            _ => Html::default(),
        };
        if is_swapped && note.code.starts_with("orientation-") {
            (message, class) = ("The axes were then swapped.".into(), "");
        }
        list(vec![tag("span", class, message), fix, " ".into()])
    };
    let holds = |note: &&Note| {
        !note.code.starts_with("caveat-")
            && (!is_swapped || note.fix != Some(Fix::SwapAxes) || note.code.starts_with("orientation-"))
    };
    let scores_note = matches!(state.document.context.source, Source::Scores(_)) && !screen.is_embedded;
    let notes: Vec<Html> = notes.iter().filter(holds).map(said).collect();
    when(!notes.is_empty(), || group("p", "", [list(notes), when(scores_note, || SCORES_ARE_LEFT_OUT.into())]))
}
