//! Work backwards: how facts come in, and how their table goes on to Calculate.

use crate::Error;
use crate::document::{Document, Edit, Origin};
use crate::editor::Editor;
use crate::i18n::Vocabulary;
use crate::i18n::choice::Choice;
use crate::model::facts::{Quantity, TN};
use crate::model::matrix::{Caveat, Matrix};
use crate::model::settings::View;
use crate::parse::{self, ParsedFacts, Reading};
use crate::solve::Table;

#[derive(Debug, Clone)]
pub(crate) enum BackwardsAction {
    /// Facts that were found in a paste.
    TakeFacts(Box<ParsedFacts>),
    /// Takes a solved table to Calculate.
    UseTable { table: Table, is_total_imagined: bool },
}

pub(crate) fn update(action: BackwardsAction, editor: &mut Editor) -> Result<(), Error> {
    match action {
        BackwardsAction::TakeFacts(found) => take_facts(editor, *found),
        BackwardsAction::UseTable { table, is_total_imagined } => use_table(editor, table, is_total_imagined),
    }
}

/// The facts that a text is to be taken as, given the matrix that the reader found in it.
pub(crate) fn facts_in(editor: &Editor, text: &str, reading: Option<&Reading>) -> Option<ParsedFacts> {
    let is_here = editor.settings.view == View::Backwards;
    let lacks_tn = reading.is_some_and(|reading| reading.caveats.contains(&Caveat::NoTrueNegatives));
    (is_here || (reading.is_none() || lacks_tn) && editor.has_calculator()).then_some(())?;
    let found = parse::facts_in(text)?;
    let given = |wanted: &dyn Fn(Quantity) -> bool| {
        Quantity::ALL.iter().filter(|&&it| wanted(it) && !found.facts.text(it).is_empty()).count()
    };
    let cells = given(&|it| Quantity::CELLS.contains(&it));
    let is_meant = match reading {
        _ if is_here => reading.is_none() || cells > 1,
        // The reader's matrix lacks TN, so the text must have a fact that involves TN. The reader has tried the total.
        Some(_) => given(&|it| (it.groups().0 | it.groups().1) & TN != 0 && it != Quantity::Total) > 0,
        None => given(&|_| true) > cells.max(1),
    };
    is_meant.then_some(found)
}

fn take_facts(editor: &mut Editor, ParsedFacts { mut facts, is_medical, .. }: ParsedFacts) -> Result<(), Error> {
    // One figure is added to the others, and several are a new problem.
    if let [only] = Quantity::ALL.iter().filter(|it| !facts.text(**it).is_empty()).collect::<Vec<_>>()[..] {
        return editor.apply(editor.with_fact(*only, facts.text(*only)));
    }
    editor.open_solver();
    if is_medical && editor.settings.vocabulary == Vocabulary::default() {
        editor.settings.choose_vocabulary(Vocabulary::Medical);
    }
    facts.is_rounded |= editor.facts().is_empty() && editor.facts().is_rounded;
    editor.apply(Edit::Facts(facts.into()))
}

fn use_table(editor: &mut Editor, [tp, fp, fn_, tn]: Table, is_imagined: bool) -> Result<(), Error> {
    let (facts, localizer) = (editor.document().context.facts.clone(), editor.localizer());
    let names = match editor.settings.vocabulary {
        _ if facts.has_names() => facts.names.to_vec(),
        Vocabulary::Medical => vec![tr!(localizer, Positives), tr!(localizer, Negatives)],
        _ => Document::empty(2)?.matrix.classes().to_vec(),
    };
    let mut document = Document::new(Matrix::new(names, vec![vec![tp, fn_], vec![fp, tn]])?, 0);
    let context = &mut document.context;
    context.caveats.extend(is_imagined.then_some(Caveat::ImaginedTotal));
    (context.facts, context.origin) = (facts, Origin::Solved);
    // A teacher's title is about the facts, unless those came later, by a paste.
    if context.facts.note.is_none() {
        context.caption = editor.document().context.caption.clone();
    }
    editor.load(document)
}
