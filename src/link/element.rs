//! What a `<confusion-matrix>` shows, from its text, its `.matrix` and its attributes.

use super::table;
use crate::document::examples::EXAMPLES;
use crate::document::{Document, Paste};
use crate::editor::Editor;
use crate::features::backwards;
use crate::features::backwards::state::BackwardsAction;
use crate::i18n::choice::Choice;
use crate::keys::Snapshot;
use crate::model::settings::{Averaging, Metric, Parts, Settings};
use crate::parse::{self, Choices, Level, ParseOutcome};
use crate::state::{Action, State};
use crate::{Error, link};

/// What the host page has given.
#[derive(Default)]
pub(crate) struct HostInput {
    /// What `.matrix` was set to.
    pub(crate) document: Option<Document>,
    pub(crate) text: String,
    /// What the user has answered about that text.
    pub(crate) choices: Choices,
    attributes: Vec<(String, String)>,
    /// The document before any attribute, for when one is removed.
    bare: Option<Document>,
}

/// Why an element shows no calculator.
#[derive(Debug)]
pub(crate) struct Unopened {
    pub(crate) error: Error,
    /// Its text, if an answer from the user would open it.
    pub(crate) question: Option<Box<Paste>>,
}

impl HostInput {
    /// `.matrix` wins over the text, and that over `example`.
    pub(crate) fn open(&mut self) -> Result<State, Unopened> {
        self.bare = None;
        let mut document = match &self.document {
            Some(document) => document.clone(),
            None if self.shows_example() => {
                let example = link::example_with_id(self.attribute("example").unwrap_or("plants"));
                Document::from_example(example.map_err(|error| Unopened { error, question: None })?)
            }
            None => {
                let text = parse::with_line_feeds(&self.text).into_owned();
                match parse::read_as(&text, self.choices.clone()) {
                    ParseOutcome { result: Ok(reading), .. } => Document::from_reading(reading, None),
                    ParseOutcome { result: Err(error), mut trace }
                        if trace.is_question || self.choices.roles.is_some() =>
                    {
                        return Err(Unopened {
                            error,
                            question: Some(Paste { text: trace.text.take().unwrap_or(text.into()), trace }.into()),
                        });
                    }
                    ParseOutcome { result: Err(error), .. } => {
                        return self.open_facts().ok_or(Unopened { error, question: None });
                    }
                }
            }
        };
        // Students need to hear of a guess or a warning, but not that a teacher's text was read.
        let names_positive = self.attribute("positive").is_some();
        document.context.keep_notes(&|note| {
            let is_guess = note.code == "positive-guessed" && !names_positive;
            note.level == Level::Warning || note.fix.is_some() && note.code != "answer" || is_guess
        });
        Ok(self.with_attributes(Snapshot::bare(document, Parts::ELEMENT)))
    }

    fn with_attributes(&mut self, mut snapshot: Snapshot) -> State {
        self.bare = Some(snapshot.document.clone());
        let alert = table::apply(&self.attributes, &mut snapshot).err().map(|error| error.cause);
        table::complete(&self.attributes, &mut snapshot);
        State::new(snapshot, alert)
    }

    /// A text of named rates opens Work backwards.
    fn open_facts(&mut self) -> Option<State> {
        let settings = Settings { parts: Parts::ELEMENT, ..Settings::default() };
        let mut editor = Editor::new(Document::from_example(&EXAMPLES[0]), settings);
        let mut found = backwards::state::facts_in(&editor, &self.text, None)?;
        found.facts.note = None;
        backwards::state::update(BackwardsAction::TakeFacts(found.into()), &mut editor).ok()?;
        let mut state = self.with_attributes(Snapshot::new(editor.document().clone(), editor.settings));
        if self.attribute("view").is_none() {
            state = state.with_settings(Settings { view: editor.settings.view, ..state.settings });
        }
        Some(state)
    }

    /// Returns whether the change calls for [`Self::open`]. Else [`Self::follow`] is enough.
    pub(crate) fn set_attribute(&mut self, key: &str, value: Option<String>) -> bool {
        self.attributes.retain(|(known, _)| known != key);
        self.attributes.extend(value.map(|value| (key.to_owned(), value)));
        self.bare.is_none() || (key == "example" && self.shows_example())
    }

    /// The action that brings a state in line with one attribute, and keeps what its user has done.
    pub(crate) fn follow(&self, key: &str, state: &State) -> Option<Action> {
        let bare = Snapshot::bare(self.bare.clone()?, Parts::ELEMENT);
        let mut snapshot = Snapshot { settings: state.own().settings, ..state.snapshot() };
        let outcome = if let Some(value) = self.attribute(key) {
            table::apply(&[(key.into(), value.into())], &mut snapshot)
        } else {
            table::reset(key, &bare, &mut snapshot);
            Ok(())
        };
        if ["positive", "average", "quiz"].contains(&key) {
            let named = self.attribute("average").and_then(Averaging::from_key);
            snapshot.settings.average = named.or(snapshot.document.usual_average().filter(|_| !snapshot.settings.quiz));
        }
        if key == "costs"
            && snapshot.document.has_costs()
            && self.attribute("cards").is_none()
            && !snapshot.settings.quiz
        {
            snapshot.settings.show_card(Metric::Cost);
        }
        // `own` among the questions is about the element's matrix, under its other attributes as they now are.
        if key == "questions" || self.attribute("questions").is_some_and(|list| list.contains("own")) {
            let given: Vec<_> =
                self.attributes.iter().filter(|(key, _)| key == "questions" || key == "own").cloned().collect();
            std::rc::Rc::make_mut(&mut snapshot.assignment).own.clear();
            table::apply(&given, &mut snapshot).ok();
        }
        Some(Action::Adopt(snapshot, outcome.err().map(|error| error.cause)))
    }

    /// The language, the vocabulary and the theme, for a question or a failure.
    pub(crate) fn style(&self, settings: &mut Settings) {
        let given: Vec<_> = self
            .attributes
            .iter()
            .filter(|(key, _)| ["lang", "vocabulary", "theme"].contains(&key.as_str()))
            .cloned()
            .collect();
        let mut own = Snapshot::new(Document::from_example(&EXAMPLES[0]), Settings::default());
        table::apply(&given, &mut own).ok();
        *settings = Settings { usual_language: settings.usual_language, ..own.settings };
    }

    fn shows_example(&self) -> bool {
        self.document.is_none() && self.text.trim().is_empty()
    }

    fn attribute(&self, wanted: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::matrix::tests::lettered;

    #[test]
    fn the_matrix_wins_over_the_text_and_that_over_the_example() {
        let mut input = HostInput::default();
        input.set_attribute("example", Some("colours".into()));
        assert_eq!(input.open().unwrap().matrix().total(), 40.0);
        input.text = "1 2\n3 4".into();
        assert_eq!(input.open().unwrap().matrix().total(), 10.0);
        input.document = Some(Document::guessing(lettered([[7]])));
        assert_eq!(input.open().unwrap().matrix().total(), 7.0);
    }

    #[test]
    fn a_text_of_rates_opens_the_solver() {
        let mut input = HostInput { text: "sensitivity 99%, specificity 95%".into(), ..HostInput::default() };
        assert_eq!(input.open().unwrap().page(), crate::state::Page::Backwards);
    }

    #[test]
    fn removing_an_attribute_brings_back_the_examples_own_choice() {
        let mut input = HostInput::default();
        input.set_attribute("metric", Some("accuracy".into()));
        let mut state = input.open().unwrap();
        assert_eq!(state.settings.metric, Metric::Accuracy);
        assert!(!input.set_attribute("metric", None));
        state.reduce(input.follow("metric", &state).unwrap()).unwrap();
        assert_eq!(state.settings.metric, Metric::Recall);
    }
}
