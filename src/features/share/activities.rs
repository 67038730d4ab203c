//! The ready activities that a teacher can put in a page.

use crate::document::examples::EXAMPLES;
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::model::settings::{Chapter, View};

/// Each group has a title, and its activities, each with its name and its link.
pub(super) fn activities() -> [(Phrase, Vec<(Phrase, String)>); 3] {
    let examples =
        EXAMPLES.iter().map(|example| (example.title, format!("example={}&show=cards,grid,explanation", example.id)));
    let to_try = [
        (message!(preset_quiz), "example=plants&show=cards,grid,explanation&quiz&readonly"),
        (View::Maps.label(), "example=plants&view=maps&show=view"),
        (View::Threshold.label(), "view=threshold&show=view"),
        (View::WhatIf.label(), "example=screening&view=whatif&show=view"),
    ];
    let chapters = Chapter::ALL.iter().filter(|&&chapter| chapter != Chapter::Class);
    [
        (message!(gallery_examples), examples.collect()),
        (message!(gallery_activities), to_try.map(|(name, link)| (name, link.into())).into()),
        (
            message!(gallery_chapters),
            chapters.map(|it| (it.label(), format!("view=lesson&chapter={}&show=view", it.key()))).collect(),
        ),
    ]
}
