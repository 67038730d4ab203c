//! An assignment in a link: its keys, and what of the teacher's state a student gets.

use std::rc::Rc;

use super::own_key;
use crate::document::Document;
use crate::document::examples::EXAMPLES;
use crate::editor::Editor;
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::keys::{Key, Snapshot, filled};
use crate::model::matrix::{Caption, Matrix};
use crate::model::settings::{Cards, Parts, Settings, View};
use crate::questions::Kind;
use crate::questions::assignment::{Assignment, Feedback};
use crate::questions::own::OwnQuestion;

pub(crate) const KEYS: &[Key] = &[
    Key { name: "generator", get: generator, set: set_generator },
    Key { name: "questions", get: questions, set: set_questions },
    Key { name: "own", get: own_key::write, set: own_key::set },
    Key { name: "feedback", get: |it| Some(it.assignment.feedback.key().into()), set: set_feedback },
    Key { name: "draw", get: |it| (it.assignment.draw > 0).then(|| it.assignment.draw.to_string()), set: set_draw },
    Key { name: "heading", get: |it| filled(it.assignment.words.title.trim()), set: set_heading },
    Key { name: "instructions", get: |it| filled(it.assignment.words.story.trim()), set: set_instructions },
];

/// Nothing of the matrix in Calculate goes along.
pub(crate) fn for_students(Snapshot { settings: chosen, assignment, .. }: Snapshot, parts: Parts) -> Snapshot {
    let Settings { vocabulary, side, .. } = chosen;
    // The terms are those of the course, whatever a student's browser speaks.
    let lang = Some(chosen.localizer().language());
    let Snapshot { document, settings, .. } = Snapshot::bare(Document::from_example(&EXAMPLES[0]), parts);
    Snapshot { document, settings: Settings { view: View::Homework, vocabulary, lang, side, ..settings }, assignment }
}

/// A question on the matrix of a document, unless some of its values cannot be known.
pub(super) fn own_question(document: &Document, cards: Cards) -> Result<OwnQuestion, Message> {
    let context = &document.context;
    if let Some(caveat) = context.caveats.first() {
        return Err(message!(own_caveat, caveat = caveat.label()));
    }
    let (matrix, story) = (Matrix::clone(&document.matrix), context.caption.story.clone());
    Ok(OwnQuestion { matrix, positive: context.positive, costs: document.costs(), cards, story })
}

/// The part after the `#` of a student's link, or of a frame's snippet with one in it.
pub(super) fn link_in(text: &str) -> String {
    let fragment = text.split_once('#').and_then(|(_, rest)| rest.split(['"', ' ', '\n']).next()).unwrap_or_default();
    fragment.replace("&amp;", "&")
}

/// The link that homework was saved with, if the text is that of such a file.
pub(super) fn link_in_file(text: &str) -> Option<String> {
    let (link, _) = text.split_once("<script data-app=\"")?.1.split_once('"')?;
    Some(format!("#{link}"))
}

/// What the teacher's screen is to hold for a student's link. `alert` is what was wrong with that link.
pub(super) fn reopened(link: Snapshot, alert: Option<Message>, own: &Editor) -> Result<Snapshot, Message> {
    if !is_about_homework(&link.settings) || alert.is_some() {
        return Err(alert.unwrap_or_else(|| message!(not_homework).into()));
    }
    let Settings { vocabulary, lang, side, .. } = link.settings;
    let settings = Settings { vocabulary, lang: lang.or(own.settings.lang), side, ..own.settings };
    Ok(Snapshot { document: own.document().clone(), settings, ..link })
}

fn is_about_homework(settings: &Settings) -> bool {
    matches!(settings.view, View::Assign | View::Marks | View::Homework)
}

/// Homework names the version of its questions, so that another version can come beside it.
fn generator(snapshot: &Snapshot) -> Option<String> {
    is_about_homework(&snapshot.settings).then(|| "2".into())
}

/// `1` is accepted because stored practice links have it. Practice ignores the key.
fn set_generator(value: Option<&str>, _: &mut Snapshot) -> Option<()> {
    matches!(value.map(str::trim), None | Some("1" | "2")).then_some(())
}

fn questions(Snapshot { settings, assignment, .. }: &Snapshot) -> Option<String> {
    Some(assignment.list()).filter(|list| is_about_homework(settings) || *list != Assignment::default().list())
}

/// `own` in the list is a question on the link's own matrix, which asks for its cards.
fn set_questions(list: Option<&str>, Snapshot { document, settings, assignment }: &mut Snapshot) -> Option<()> {
    let mut listed = assignment.with_list(list.unwrap_or(&Assignment::default().list()))?;
    let is_own = |item: &str| item.split(':').next().and_then(Kind::from_key) == Some(Kind::Own);
    let own = list.filter(|list| list.split(',').any(is_own)).map(|_| own_question(document, settings.cards));
    if let Some(Ok(own)) = &own {
        listed.own = vec![own.clone()];
    }
    // The other questions are kept even where that one cannot be asked.
    *assignment = listed.into();
    own.is_none_or(|own| own.is_ok()).then_some(())
}

fn set_feedback(key: Option<&str>, Snapshot { assignment, .. }: &mut Snapshot) -> Option<()> {
    Feedback::from_key(key?).map(|feedback| Rc::make_mut(assignment).feedback = feedback)
}

fn set_draw(draw: Option<&str>, Snapshot { assignment, .. }: &mut Snapshot) -> Option<()> {
    draw.unwrap_or("0").trim().parse().ok().map(|draw| Rc::make_mut(assignment).draw = draw)
}

fn set_heading(title: Option<&str>, Snapshot { assignment, .. }: &mut Snapshot) -> Option<()> {
    let words = &mut Rc::make_mut(assignment).words;
    Caption::new(title.unwrap_or(""), &words.story).ok().map(|new| *words = new)
}

fn set_instructions(text: Option<&str>, Snapshot { assignment, .. }: &mut Snapshot) -> Option<()> {
    let words = &mut Rc::make_mut(assignment).words;
    Caption::new(&words.title, text.unwrap_or("")).ok().map(|new| *words = new)
}
