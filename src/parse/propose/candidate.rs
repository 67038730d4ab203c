//! What a proposer hands on to be weighed.

use super::samples::RoleProposal;
use crate::i18n::{Message, Phrase};
use crate::model::matrix::{Caption, Caveat, Tags};
use crate::parse::doubt::{Answers, Doubt, OpenDoubt};
use crate::parse::reading::{Fix, MarkKind, Note, TextMark, Topic};
use crate::parse::roles::ColumnPreview;
use crate::parse::split::RowSource;
use crate::parse::text::{Label, ParseError, Span};
use crate::parse::words::Axis;

/// More marks than this could not be looked at.
const MAX_MARKS: usize = 6_000;

pub(crate) struct Candidate {
    pub(crate) content: Result<Content, ParseError>,
    /// From its first title or name to its last figure.
    pub(crate) extent: Span,
    /// How much it explains: about one for each number, and more for names that agree. It decides between
    /// candidates for the same part of the text.
    pub(crate) score: f64,
    /// Decides between candidates in different parts of the text.
    pub(crate) confidence: Confidence,
    /// Whether it was found in the cleaned text.
    pub(crate) is_cleaned: bool,
}

/// How surely something is meant as a confusion matrix.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// Numbers of the wrong shape or kind.
    Low,
    /// A square of numbers, or columns that may be labels.
    Medium,
    /// Its names, titles or brackets say so.
    High,
}

#[allow(clippy::large_enum_variant, reason = "a text has few candidates")]
pub(crate) enum Content {
    Table(CountTable),
    Samples(Samples),
}

/// Counts as the text lays them out.
#[derive(Default)]
pub(crate) struct CountTable {
    /// Empty where the axis has no names.
    pub(crate) rows: Vec<Label>,
    pub(crate) columns: Vec<Label>,
    /// For each column, the row of the same class.
    pub(crate) partners: Vec<Option<usize>>,
    pub(crate) counts: Vec<Vec<f64>>,
    /// Whether the names alone show that both axes hold the same classes.
    pub(crate) has_twin_names: bool,
    pub(crate) layout: Layout,
    /// Its name, if it is one row under a header such as `model,TP,FP,FN,TN`.
    pub(crate) row_name: Option<String>,
    /// The titles over the columns, which the text may explain elsewhere.
    pub(crate) headings: Vec<Label>,
    /// The row of the positive class, if the text tells, and a sentence that says how.
    pub(crate) positive: Option<(usize, Phrase)>,
    /// The caveats, if the text lists them. Otherwise they are worked out from the counts.
    pub(crate) caveats: Option<Vec<Caveat>>,
    /// The mapped area of each class, which only our own JSON has.
    pub(crate) areas: Vec<Option<f64>>,
    /// The matrix before a merge, from our own JSON. `areas` are then those of its classes.
    pub(crate) unmerged: Option<crate::model::matrix::Unmerged>,
    /// From our own JSON.
    pub(crate) caption: Caption,
    /// From our own JSON.
    pub(crate) costs: Option<crate::model::costs::Costs>,
    pub(crate) is_in_percent: bool,
    /// The first and the last count.
    pub(crate) corners: (Span, Span),
    pub(crate) evidence: Evidence,
    pub(crate) stack: Option<Stack>,
}

/// The layers of a list of matrices, of which the table is the first.
pub(crate) struct Stack {
    pub(crate) layers: Vec<Vec<Vec<f64>>>,
    pub(crate) are_labels: bool,
    /// The error for a program, which can take only one matrix.
    pub(crate) refusal: ParseError,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    #[default]
    Rows,
    /// An object of objects, whose outer keys stand for the rows.
    Keys,
    /// TP, FN, FP and TN, each by its name.
    Outcomes,
    /// One of our own exports, which leaves nothing to be worked out.
    Export,
}

/// Rows that each hold one sample, or one cell of the matrix with its count.
pub(crate) struct Samples {
    /// The rows after the header.
    pub(crate) source: RowSource,
    pub(crate) titles: Vec<Label>,
    pub(crate) previews: Vec<ColumnPreview>,
    pub(crate) proposal: RoleProposal,
    /// Whether every row has a count, which a table's line of names would not.
    pub(crate) is_long_form: bool,
    /// Whether the titles show that this is a list, even if its numbers would also make a square.
    pub(crate) outranks_tables: bool,
    /// How many rows were looked at, and whether there are more.
    pub(crate) seen: usize,
    pub(crate) goes_on: bool,
    /// The sorted counts of a matrix that is printed beside them, and should be theirs.
    pub(crate) printed: Option<Vec<f64>>,
}

/// What has been learnt about a candidate.
#[derive(Default, Clone)]
pub(crate) struct Evidence {
    pub(crate) clues: Vec<Clue>,
    /// Why it is unsafe to assume the axes, for when no clue tells.
    pub(crate) axes_doubt: Option<(Message, Span)>,
    /// A second way to pair the columns with the rows, if the names leave it open.
    pub(crate) other_pairing: Option<(OpenDoubt, Vec<Option<usize>>)>,
    /// The row that is the yes, where the axes were paired as a yes and a no.
    pub(crate) yes: Option<usize>,
    pub(crate) notes: Vec<Note>,
    pub(crate) marks: Vec<TextMark>,
    /// What agrees with the counts, as a sentence would list it: "5 totals", "the printed accuracy".
    pub(crate) checks: Vec<Message>,
    pub(crate) answers: Answers,
    /// The doubts that have no answer yet.
    pub(crate) open: Vec<OpenDoubt>,
    /// Signs that the reading is wrong, though there is no other. The user must then confirm it.
    pub(crate) suspicions: Vec<Note>,
}

/// A sign of what the rows are.
#[derive(Debug, Clone)]
pub(crate) struct Clue {
    pub(crate) rows: Axis,
    pub(crate) rank: ClueRank,
    pub(crate) by: Label,
}

/// A clue of a lower rank never cancels one of a higher.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ClueRank {
    /// A word that usually means an axis.
    Hint,
    /// A call, a sentence or a loose title.
    Sentence,
    /// TP, FP, FN and TN in the cells, which people often put the wrong way round.
    CellTags,
    /// Rates in the margins. Their figures show which way they were worked out, but their names were typed too.
    Margins,
    /// A title over or beside an axis, or a corner.
    Title,
    /// A word in every name of an axis.
    Names,
    /// Rates or supports that fit one way round only.
    Arithmetic,
}

impl Candidate {
    pub(crate) fn new(content: Result<Content, ParseError>, extent: Span, confidence: Confidence, score: f64) -> Self {
        Self { content, extent, score, confidence, is_cleaned: false }
    }

    pub(crate) fn refused(fault: ParseError, confidence: Confidence, score: f64) -> Self {
        let extent = fault.span.unwrap_or_default();
        Self::new(Err(fault), extent, confidence, score)
    }

    pub(crate) fn table(&self) -> Option<&CountTable> {
        if let Ok(Content::Table(table)) = &self.content { Some(table) } else { None }
    }

    pub(crate) fn samples(&self) -> Option<&Samples> {
        if let Ok(Content::Samples(samples)) = &self.content { Some(samples) } else { None }
    }

    /// Whether it is so many rows of samples that nothing else need be looked for.
    pub(crate) fn is_whole_text(&self) -> bool {
        self.samples().is_some_and(|samples| samples.goes_on && samples.proposal.is_complete())
    }
}

impl CountTable {
    pub(crate) fn total(&self) -> f64 {
        self.counts.iter().map(|row| row.iter().sum::<f64>()).sum()
    }

    /// Those that are not zero, from the least to the greatest.
    pub(crate) fn sorted_counts(&self) -> Vec<f64> {
        let mut counts: Vec<f64> = self.counts.iter().flatten().copied().filter(|&count| count > 0.0).collect();
        counts.sort_unstable_by(f64::total_cmp);
        counts
    }

    pub(crate) fn has_fractions(&self) -> bool {
        self.counts.iter().any(|row| row.iter().any(|count| count.fract() != 0.0))
    }

    /// Each column's class. The rows are the first classes, and a column that has no row adds one.
    pub(crate) fn column_classes(&self) -> Vec<usize> {
        let mut added = self.counts.len()..;
        self.partners.iter().map(|partner| partner.or_else(|| added.next()).unwrap_or(0)).collect()
    }

    /// The counts with a row and a column for each class, in the order of [`Self::column_classes`].
    pub(crate) fn squared(&self) -> Vec<Vec<f64>> {
        let classes = self.column_classes();
        let size = classes.iter().map(|class| class + 1).fold(self.counts.len(), usize::max);
        let mut square = vec![vec![0.0; size]; size];
        for (cells, counts) in square.iter_mut().zip(&self.counts) {
            for (&class, &count) in classes.iter().zip(counts) {
                cells[class] = count;
            }
        }
        square
    }
}

impl Evidence {
    pub(crate) fn new(answers: Answers) -> Self {
        Self { answers, ..Self::default() }
    }

    /// The option that the user chose. Until they have, it is the first, and the doubt is left open.
    pub(crate) fn ask(&mut self, question: OpenDoubt) -> usize {
        let answer = self.answers.get(question.doubt).filter(|&option| option < question.options.len());
        match answer {
            Some(option) => self.notes.push(Note::for_answer(question.doubt, question.options[option].clone())),
            None => self.open.push(question),
        }
        answer.unwrap_or(0)
    }

    /// As [`Self::ask`], where the first of two options is safe to take without asking. Each option is a sentence for
    /// the notice, with the label of the link that leads to the other one.
    pub(crate) fn assume(&mut self, code: &'static str, doubt: Doubt, options: [(Message, Phrase); 2]) -> usize {
        let option = usize::from(self.answers.get(doubt) == Some(1));
        let (sentence, label) = options[option].clone();
        let fix = Fix::Answer { doubt, option: Some(1 - option), label };
        self.notes.push(Note::info(code, sentence).about(Topic::Assumption).with_fix(fix));
        option
    }

    /// Takes over the answers, the doubts and the notes that choosing this candidate gave.
    pub(crate) fn absorb(&mut self, mut other: Self) {
        self.answers = other.answers;
        self.open.splice(..0, other.open);
        self.notes.append(&mut other.notes);
    }

    pub(crate) fn suspect(&mut self, code: &'static str, sign: impl Into<Message>, about: Span) {
        self.suspicions.push(Note::warning(code, sign));
        self.mark(about, MarkKind::Trouble);
    }

    pub(crate) fn mark(&mut self, span: Span, part: MarkKind) {
        if span.len() > 0 && (self.marks.len() < MAX_MARKS || part != MarkKind::Count) {
            self.marks.push(TextMark { span, part });
        }
    }

    pub(crate) fn clue(&mut self, rows: Axis, rank: ClueRank, by: &Label) {
        self.clues.push(Clue { rows, rank, by: by.clone() });
    }

    pub(crate) fn warn(&mut self, code: &'static str, message: impl Into<Message>, about: Span) {
        self.notes.push(Note::warning(code, message));
        self.mark(about, MarkKind::Trouble);
    }
}

impl CountTable {
    /// The classes of one label's matrix, without counts.
    pub(crate) fn for_label(label: &str) -> Self {
        Self {
            rows: Tags::classes(label).into_iter().map(Label::made).collect(),
            partners: vec![Some(0), Some(1)],
            positive: Some((0, message!(why_label))),
            caveats: Some(Vec::new()),
            ..Self::default()
        }
    }
}
