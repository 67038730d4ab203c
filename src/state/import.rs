//! What becomes of a text once it is read: a matrix, facts to work back from, a question, or a refusal.

use std::rc::Rc;

use super::State;
use super::action::Action;
use super::pages::Page;
use crate::Error;
use crate::document::{Document, Edit, Paste};
use crate::features::backwards;
use crate::features::backwards::state::BackwardsAction;
use crate::features::import::state::Panel;
use crate::i18n::Message;
use crate::model::error::ErrorKind;
use crate::model::matrix::Caveat;
use crate::parse::{self, ParseOutcome};
use crate::util::by_ptr::ByPtr;

#[derive(Debug, Default)]
pub(crate) struct Import {
    pub(crate) actions: Vec<Action>,
    /// The text, if it was refused or waits for an answer.
    pub(crate) held: Option<ByPtr<Paste>>,
    pub(crate) panel: Option<Panel>,
}

impl Import {
    /// Leaves the matrix as it is, and says why.
    pub(crate) fn refusal(cause: Message) -> Self {
        Self { actions: vec![Action::Alert(Some(message!(unchanged, cause)))], ..Self::default() }
    }
}

impl State {
    /// `is_mended` says that the text is the matrix's own, as the user has edited it.
    pub(crate) fn import(&self, text: Rc<String>, mut outcome: ParseOutcome, is_mended: bool) -> Import {
        let (text, is_first_reading) =
            (outcome.trace.text.take().unwrap_or(text), outcome.trace.choices.is_first_reading());
        // A negative number alone makes no costs of a table that does not fit this matrix.
        let fits = |text: &str| parse::read_costs(text).is_some_and(|it| it.for_matrix(self.matrix(), 0).is_some());
        let are_costs = self.page() == Page::Calculate
            && (outcome.trace.choices.is_for_costs
                || is_first_reading
                    && parse::looks_like_costs(&text, &outcome)
                    && (!outcome.result.as_ref().is_err_and(|error| error.kind == ErrorKind::NegativeCount)
                        || fits(&text)));
        let ParseOutcome { result, trace } = outcome;
        let question = result.as_ref().err().and_then(Panel::asking);
        let likeliest =
            result.as_ref().ok().or(trace.question.as_ref().map(|question| &question.alternatives[0].reading));
        // Only our own export is a table without TN. Its `[no-true-negatives]` must not be read as a fact about TN.
        let is_export = trace.rows.is_some()
            && result.as_ref().is_ok_and(|reading| reading.caveats.contains(&Caveat::NoTrueNegatives));
        let facts =
            (is_first_reading && !is_export).then(|| backwards::state::facts_in(self, &text, likeliest)).flatten();
        let paste = ByPtr::new(Paste { text, trace });
        let asks = |actions, panel| Import { actions, held: Some(paste.clone()), panel: Some(panel) };
        match (facts, result) {
            _ if are_costs => asks(vec![Action::Alert(None)], Panel::Costs),
            // In a worded problem, the numbers that were not understood are likely to matter.
            (Some(found), _) if found.unused > 0 && parse::is_worded(&paste.text) => {
                asks(vec![Action::Alert(None)], Panel::NumberRoles)
            }
            (Some(found), _) => Import {
                actions: vec![Action::Backwards(BackwardsAction::TakeFacts(found.into()))],
                ..Import::default()
            },
            (_, result)
                if self.page() == Page::Backwards
                    && (result.is_err() && question.is_none() || !self.has_calculator()) =>
            {
                let cause = result.err().filter(|error| error.kind != ErrorKind::NoMatrix && question.is_none());
                let first = message!(no_facts_in_text);
                let actions = vec![Action::Alert(Some(
                    cause.map_or(first.into(), |cause| message!(sentences, first, next = cause.located())),
                ))];
                if paste.has_numbers() {
                    asks(actions, Panel::NumberRoles)
                } else {
                    Import { actions, ..Import::default() }
                }
            }
            (_, Ok(reading)) => {
                let mut document = Document::from_reading(reading, Some(paste));
                let is_same_text = self
                    .document()
                    .context
                    .paste()
                    .zip(document.context.paste())
                    .is_some_and(|(old, new)| Rc::ptr_eq(&old.text, &new.text));
                if (is_mended || is_same_text) && document.context.caption.is_empty() {
                    document.context.caption = self.document().context.caption.clone();
                }
                Import { actions: vec![Action::Apply(Edit::Load(document))], ..Import::default() }
            }
            (_, Err(error)) => match question {
                Some(panel) => {
                    let turn = (self.page() == Page::Backwards).then_some(Action::TurnTo(Page::Calculate));
                    let waiting = Action::Alert(Some(message!(unchanged, cause = message!(unclear_text))));
                    asks(turn.into_iter().chain([waiting]).collect(), panel)
                }
                None => refused(&error, paste),
            },
        }
    }
}

fn refused(error: &Error, paste: ByPtr<Paste>) -> Import {
    // What is not text can be neither shown nor mended.
    let held = Some(paste).filter(|paste| parse::check_is_text(&paste.text).is_ok());
    let panel = held.as_ref().and_then(|paste| match error.kind {
        ErrorKind::NoMatrix | ErrorKind::MissingCount | ErrorKind::Report if parse::is_worded(&paste.text) => {
            Some(Panel::NumberRoles)
        }
        _ => paste.can_be_explained().then_some(Panel::HowItWasRead),
    });
    Import { held, panel, ..Import::refusal(error.located()) }
}
