//! The line above the cards: an example's story, what a paste was read as, or what went wrong.

use yew::prelude::*;

use crate::document::examples::Example;
use crate::document::{Edit, Origin, Source};
use crate::editor::{Discarded, DiscardedKind};
use crate::features::import::view::paste_box::busy;
use crate::features::import::view::{reading, review, sheets};
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::model::matrix::Caveat;
use crate::model::settings::{Part, View};
use crate::parse::{Fix, Level, Note, Topic};
use crate::state::{Action, Page};
use crate::store::{Overlay, Screen};
use crate::widgets::loading::lazily;
use crate::widgets::{button, group, link, list, status, tag, when};

/// `unpin` is given while it keeps to the top of the window, since it changed while it was out of view.
pub(crate) fn notice(screen: &Screen, unpin: Option<Callback<MouseEvent>>) -> Html {
    let (state, ui) = (&screen.state, &screen.ui);
    let tells_origin = state.lesson.is_none() && !state.hides_any_value();
    let has_header = state.settings.parts.has(Part::Header);
    let has_caption = !state.document().context.caption.is_empty();
    let is_asking = ui.refused.is_some() && review::is_open(screen);
    let discarded = state
        .discarded
        .filter(|_| state.is_editable() && state.lesson.is_none())
        .map(|discarded| what_was_lost(screen, discarded));
    let origin = match (&state.document().context.origin, discarded) {
        _ if ui.busy.is_some() => busy(screen),
        // Above a picture, a line on the matrix would seem to be about the picture.
        _ if state.alert.is_some() && !is_asking || ui.picture.is_some() => Html::default(),
        (Origin::Read { swapped, .. }, discarded) if tells_origin => what_was_read(screen, *swapped, discarded),
        (origin, discarded) => list(vec![
            match origin {
                _ if !tells_origin => Html::default(),
                Origin::Example { example, edited }
                    if has_header && !has_caption && !(*edited && discarded.is_some()) =>
                {
                    story(screen, example, *edited)
                }
                Origin::Unknown if has_header && !has_caption && !state.settings.present && discarded.is_none() => tag(
                    "p",
                    "",
                    screen.tr(match state.document().context.source {
                        Source::BuiltIn(_) => message!(counts_made_up),
                        _ if !state.is_editable() => message!(choose_a_card),
                        _ if state.matrix().total() == 0.0 => message!(type_counts),
                        _ => message!(choose_a_card_or_paste),
                    }),
                ),
                _ => Html::default(),
            },
            discarded.map(|discarded| tag("p", "", discarded)).unwrap_or_default(),
        ]),
    };
    let caveats = state.document().context.caveats.iter().map(|&caveat| {
        let dismiss = when(state.is_editable(), || {
            link(&tr!(screen, clear_caveat), screen.sends(Action::Apply(Edit::DropCaveat(caveat))))
        });
        group(
            "p",
            "warning",
            [
                screen.tr(caveat.label()).into(),
                when(caveat == Caveat::NoTrueNegatives && state.is_editable(), || {
                    format!(" {}", tr!(screen, type_true_negatives)).into()
                }),
                when(matches!(caveat, Caveat::RowShares | Caveat::ColumnShares), || sizes_link(screen)),
                dismiss,
            ],
        )
    });
    let too_large = &tr!(screen, too_large_for_address);
    group(
        "div",
        match (has_header && !has_caption && state.lesson.is_none(), unpin.is_some()) {
            (true, true) => "notice roomy pinned",
            (true, false) => "notice roomy",
            (false, true) => "notice pinned",
            (false, false) => "notice",
        },
        [
            alert(screen),
            when(!ui.workbooks.is_empty(), || lazily(screen, &sheets::VIEW)),
            status("", list([origin, when(tells_origin, || to_facts(screen))].into_iter().chain(caveats).collect())),
            when(ui.is_too_large_for_address, || tag("p", "warning", too_large)),
            unpin.map(|unpin| button("unpin", &tr!(screen, ok), unpin)).unwrap_or_default(),
        ],
    )
}

fn to_facts(screen: &Screen) -> Html {
    let state = &screen.state;
    let said =
        screen.tr(if state.matrix().has_fractions() { message!(solved_expected) } else { message!(solved_from_facts) });
    let back = || link(&tr!(screen, back_to_facts), screen.sends(Action::TurnTo(Page::Backwards)));
    when(!state.facts().is_empty(), || {
        group("p", "", [when(state.document().context.origin == Origin::Solved, || said.into()), back()])
    })
}

/// The same line on Work backwards.
pub(super) fn about_facts(screen: &Screen, unpin: Option<Callback<MouseEvent>>) -> Html {
    let state = &screen.state;
    // It keeps its room, so that no box moves while it is typed in.
    let class = if state.facts().is_edited { "spacer" } else { "" };
    let note = state.facts().note.as_ref().map(|note| tag("span", class, spaced(screen.tr(note))));
    let discarded = state
        .discarded
        .filter(|discarded| discarded.of == DiscardedKind::Facts)
        .map(|discarded| what_was_lost(screen, discarded));
    let line: Vec<Html> = note.into_iter().chain(discarded).collect();
    let line = list(vec![busy(screen), when(!line.is_empty(), || tag("p", "", list(line)))]);
    let class = if unpin.is_some() { "notice pinned" } else { "notice" };
    let unpin = unpin.map(|unpin| button("unpin", &tr!(screen, ok), unpin)).unwrap_or_default();
    group("div", class, [alert(screen), status("", line), unpin])
}

fn what_was_lost(screen: &Screen, Discarded { of, steps }: Discarded) -> Html {
    let said = match of {
        DiscardedKind::Matrix => message!(lost_matrix),
        DiscardedKind::Rows => message!(lost_rows),
        DiscardedKind::Scores => message!(lost_scores),
        DiscardedKind::Maps => message!(lost_maps),
        DiscardedKind::Facts => message!(lost_facts),
        DiscardedKind::ExtraMatrices => message!(lost_others),
        DiscardedKind::Parts => message!(lost_parts),
        DiscardedKind::Placeholder => message!(lost_placeholder),
    };
    let way_back = link(
        &screen.tr(if steps == 1 { message!(undo) } else { message!(undo_steps) }),
        screen.sends(Action::UndoDiscard),
    );
    list(vec![tag("span", "loss", screen.tr(said)), way_back])
}

pub(crate) fn alert(screen: &Screen) -> Html {
    let refused = screen.ui.refused.as_ref();
    let is_elsewhere = matches!(screen.ui.overlay, Overlay::Paste) || refused.is_some() && review::is_open(screen);
    let Some(alert) = screen.state.alert.as_ref().filter(|_| !is_elsewhere) else { return Html::default() };
    html! {
        <p class="alert" role="alert">
            {screen.tr(alert)}
            {refused.filter(|paste| paste.can_be_explained()).map(|paste| review::opener(screen, Some(paste.clone())))}
            {when(refused.is_some_and(|paste| paste.is_editable()), || link(&tr!(screen, edit_the_pasted_text), screen.opens(Overlay::Paste)))}
            {link(&tr!(screen, dismiss), screen.sends(Action::Alert(None)))}
        </p>
    }
}

/// A story quotes its own counts, so an edit hides it. It keeps its room, so that nothing jumps.
fn story(screen: &Screen, example: &'static Example, is_edited: bool) -> Html {
    let to_try = example.to_try.map(|to_try| {
        list(vec![" ".into(), tag("b", "", tr!(screen, try_this)), " ".into(), screen.tr(to_try).into()])
    });
    let told = [screen.tr(example.story).into(), to_try.unwrap_or_default()];
    let edited = || {
        let restore = when(screen.state.is_editable(), || {
            link(&tr!(screen, restore_it), screen.sends(Action::LoadExample(example)))
        });
        group("p", "", [tr!(screen, example_changed, title = example.title).into(), restore])
    };
    group("div", "stack", [group("p", if is_edited { "spacer" } else { "" }, told), when(is_edited, edited)])
}

/// One line on what was read and assumed, and a line for each warning. The rest is in How it was read.
fn what_was_read(screen: &Screen, is_swapped: bool, discarded: Option<Html>) -> Html {
    let (document, matrix) = (screen.state.document(), screen.state.matrix());
    let (paste, notes) = (document.context.paste(), document.notes());
    let is_brief = |note: &&&Note| {
        let is_assumed = note.topic == Topic::Assumption || note.fix.is_some();
        let is_moot = note.topic == Topic::Positive && screen.state.settings.average.is_some();
        note.level == Level::Info && !is_moot && (paste.is_none() || note.topic == Topic::Summary || is_assumed)
    };
    let mut line: Vec<Html> = notes.iter().filter(is_brief).map(|note| said(screen, note, is_swapped)).collect();
    if paste.is_some_and(|paste| paste.trace.classes != matrix.size())
        || document.rows().is_some_and(|(_, chosen)| chosen.group.is_some())
    {
        line.insert(
            1.min(line.len()),
            spaced(tr!(screen, now_counts, classes = matrix.size(), samples = matrix.total())),
        );
    }
    if paste.is_some() && (document.context.scored.is_some() || document.class_threshold().is_some()) {
        line.extend(document.threshold_rule().map(|rule| spaced(screen.tr(rule))));
        line.extend((!screen.is_embedded).then(|| spaced(tr!(screen, scores_not_in_address))));
        let curves = || link(&tr!(screen, see_curves), screen.sends(Action::OpenTab(View::Threshold)));
        line.extend(screen.state.settings.parts.has(Part::Tabs).then(curves));
    }
    line.extend(discarded);
    line.extend(paste.map(|_| review::opener(screen, None)));
    let warnings = notes.iter().filter(|note| note.level == Level::Warning);
    let warnings = warnings.map(|note| tag("p", "", said(screen, note, is_swapped)));
    list((!line.is_empty()).then(|| tag("p", "", list(line))).into_iter().chain(warnings).collect())
}

fn sizes_link(screen: &Screen) -> Html {
    when(screen.state.is_editable() && screen.state.document().shares().is_some(), || {
        link(&tr!(screen, give_sizes), screen.opens(Overlay::Sizes))
    })
}

fn spaced(sentence: String) -> Html {
    (sentence + " ").into()
}

/// A note with the step that undoes it.
fn said(screen: &Screen, note: &Note, is_swapped: bool) -> Html {
    let (document, mut message) = (screen.state.document(), screen.tr(&note.said));
    let edits = |label: Phrase, edit: Edit| link(&screen.tr(label), screen.sends(Action::Apply(edit)));
    let fixes = match (note.fix.as_ref(), document.context.paste()) {
        (Some(Fix::SwapAxes), _) if is_swapped => {
            message = tr!(screen, axes_swapped);
            edits(message!(swap_back), Edit::SwapAxes)
        }
        (Some(Fix::SwapAxes), None) if !screen.is_embedded => {
            list(vec![edits(message!(swap_them), Edit::SwapAxes), edits(message!(they_are_right), Edit::ConfirmAxes)])
        }
        (Some(Fix::SwapAxes), _) => edits(message!(swap_them), Edit::SwapAxes),
        (Some(&Fix::Answer { doubt, option, label }), Some(paste)) => {
            let (store, text, choices) =
                (screen.store.clone(), paste.text.clone(), paste.trace.choices.changing(doubt, option));
            let read_again = move |_| {
                reading::READER.get().inspect(|reader| (reader.read_as)(&store, text.clone(), choices.clone()));
            };
            link(&screen.tr(label), Callback::from(read_again))
        }
        _ => Html::default(),
    };
    let class = if note.level == Level::Warning { "warning" } else { "" };
    list(vec![tag("span", class, message), when(screen.state.is_editable(), || fixes), " ".into()])
}
