//! One question, as practice, homework, the worksheet and the banks all have it.
//!
//! The numbers of released homework never change: `tests/stored/questions.txt` holds samples.

mod averages;
mod drawing;
mod kappa;
mod scores;

pub(crate) mod answer;
pub(crate) mod assignment;
pub(crate) mod attempt;
pub(crate) mod code;
mod marking;
pub(crate) mod own;
mod stories;
mod tables;
#[cfg(test)]
mod tests;
mod two_classes;

pub(crate) use drawing::Random;
pub(crate) use marking::toggled_cell;

use crate::i18n::choice::{Choice, choice};
use crate::i18n::{Localizer, Message, OfClass, Phrase};
use crate::metrics::{Analysis, OneVsRest};
use crate::model::matrix::Matrix;
use crate::model::settings::{Averaging, Metric, Side};

choice! {
    /// The order is that of an assignment, and a kind's place is a part of its seed. So new ones go at the end.
    pub(crate) enum Kind {
        #[default] Cell = "cell", topic_cell;
        Precision = "precision", Precision;
        Recall = "recall", Recall;
        Accuracy = "accuracy", Accuracy;
        Specificity = "specificity", Specificity;
        Npv = "npv", npv;
        F1 = "f1", f1;
        Story = "story", topic_story;
        Rates = "rates", topic_rates;
        Labels = "labels", topic_labels;
        Macro = "macro", topic_macro;
        Weighted = "weighted", topic_weighted;
        Micro = "micro", topic_micro;
        Cost = "cost", topic_cost;
        Bottom = "bottom", topic_bottom;
        Own = "own", topic_own;
        Error = "error", Error_rate;
        Kappa = "kappa", kappa;
        Roc = "roc", topic_roc;
        Auc = "auc", topic_auc;
        TotalCost = "total-cost", Total_cost;
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Question {
    pub(crate) kind: Kind,
    /// The sentences before the parts.
    text: Vec<Said>,
    pub(crate) exhibit: Exhibit,
    pub(crate) matrix: Matrix,
    pub(crate) positive: usize,
    pub(crate) side: Side,
    /// Each is worth one mark.
    pub(crate) parts: Vec<Part>,
    /// The metric whose picture explains the answer.
    pub(crate) pictured: Option<Metric>,
    pub(crate) localizer: Localizer,
}

/// What is shown under the text.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Exhibit {
    Nothing,
    Grid,
    /// Whether each sample is positive, and whether it is predicted so.
    Labels(Vec<[bool; 2]>),
    /// Whether each sample is positive, and its score.
    Scores(Vec<(bool, f64)>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Part {
    /// The class that its sentences are about.
    class: usize,
    prompt: Said,
    pub(crate) wanted: ExpectedAnswer,
    working: Said,
    /// The actual and the predicted class of its place, if it is a blank in a table.
    pub(crate) cell: Option<[usize; 2]>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ExpectedAnswer {
    Rate(ExpectedNumber),
    Count(ExpectedNumber),
    /// Any other number, such as kappa, an AUC or a cost.
    Decimal(ExpectedNumber),
    /// Each option's name, and what is wrong with it unless it is the right one.
    Choice(Vec<(Phrase, Option<Said>)>),
    /// The cells in the bottom of this metric's fraction.
    Cells(Metric),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ExpectedNumber {
    pub(crate) value: f64,
    /// What each wrong method gives, with its diagnosis.
    pub(crate) distractors: Vec<(f64, Said)>,
    rule: Option<Rule>,
    /// What it is, if it is a metric of one class.
    metric: Option<Metric>,
}

/// How a part follows from earlier ones, which it names by their places.
#[derive(Debug, Clone, PartialEq)]
enum Rule {
    /// A constant, and a weight for each part.
    Sum(f64, Vec<(usize, f64)>),
    Harmonic([usize; 2]),
    /// The first over the sum of both.
    Share([usize; 2]),
    /// The first over the second.
    Ratio([usize; 2]),
    /// From the observed agreement and the chance agreement.
    Kappa([usize; 2]),
    /// A value for each option of a choice.
    Chosen(usize, Vec<f64>),
}

/// A sentence that is translated only when it is shown, since most drafts of a question are thrown away.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Said(Message);

impl<T: Into<Message>> From<OfClass<T>> for Said {
    fn from(OfClass(words): OfClass<T>) -> Self {
        Self(words.into())
    }
}

impl From<Message> for Said {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl From<Phrase> for Said {
    fn from(phrase: Phrase) -> Self {
        Self(phrase.into())
    }
}

pub(crate) fn marks_in(questions: &[Question]) -> usize {
    questions.iter().map(|question| question.parts.len()).sum()
}

impl Kind {
    /// The kind that practises a card, under this average.
    pub(crate) fn about(metric: Metric, averaging: Option<Averaging>) -> Option<Self> {
        match (metric, averaging) {
            (_, Some(averaging)) => Self::from_key(averaging.key()),
            (Metric::Cost, _) => Some(Self::TotalCost),
            (Metric::Fpr, _) => Some(Self::Roc),
            _ => Self::from_key(metric.key()),
        }
    }

    /// Those that the generator makes and that paper can hold.
    pub(crate) fn is_for_homework(self) -> bool {
        !matches!(self, Self::Bottom | Self::Own)
    }
}

impl Question {
    pub(crate) fn text(&self) -> String {
        self.joined(
            &mut self.text.iter().map(|said| self.localizer.tr_for_class(self.matrix.name(self.positive), &said.0)),
        )
    }

    /// The text, which a question of one part ends with that part's prompt.
    pub(crate) fn opening(&self) -> String {
        let only = self.parts.first().filter(|_| self.parts.len() == 1);
        self.joined(&mut [self.text()].into_iter().chain(only.map(|part| self.prompt(part))))
    }

    pub(crate) fn prompt(&self, part: &Part) -> String {
        self.tr(part, &part.prompt)
    }

    pub(crate) fn working(&self, part: &Part) -> String {
        self.tr(part, &part.working)
    }

    pub(crate) fn tr(&self, part: &Part, said: &Said) -> String {
        self.localizer.tr_for_class(self.matrix.name(part.class), &said.0)
    }

    /// The right answer, as it is shown. Picked cells have none but their working.
    pub(crate) fn key(&self, part: &Part) -> String {
        match &part.wanted {
            ExpectedAnswer::Rate(number) => self.localizer.percent(number.value),
            ExpectedAnswer::Count(number) => self.localizer.count(number.value),
            ExpectedAnswer::Decimal(number) if number.metric == Some(Metric::Cost) => {
                self.localizer.count(number.value)
            }
            ExpectedAnswer::Decimal(number) => self.localizer.decimal(number.value),
            ExpectedAnswer::Choice(options) => {
                options.iter().filter(|(_, fault)| fault.is_none()).map(|(name, _)| self.localizer.tr(*name)).collect()
            }
            ExpectedAnswer::Cells(_) => String::new(),
        }
    }

    /// The list of samples under the text, as two rows that each have a title.
    pub(crate) fn sample_rows(&self) -> Option<[(String, Vec<String>); 2]> {
        let digit = |is_positive: bool| u8::from(is_positive).to_string();
        let (title, [actual, second]): (_, [Vec<String>; 2]) = match &self.exhibit {
            Exhibit::Labels(labels) => {
                (Side::Predicted.label(), [0, 1].map(|axis| labels.iter().map(|it| digit(it[axis])).collect()))
            }
            Exhibit::Scores(samples) => {
                let (classes, scores) =
                    samples.iter().map(|&(it, score)| (digit(it), self.localizer.exact(score))).unzip();
                (message!(Score), [classes, scores])
            }
            Exhibit::Nothing | Exhibit::Grid => return None,
        };
        Some([(self.localizer.tr(Side::Actual.label()), actual), (self.localizer.tr(title), second)])
    }

    /// The actual and the predicted class of a place in the table as it is drawn.
    pub(crate) fn cell_at(&self, row: usize, column: usize) -> [usize; 2] {
        self.side.turned(row, column).into()
    }

    pub(crate) fn part_in(&self, cell: [usize; 2]) -> Option<usize> {
        self.parts.iter().position(|part| part.cell == Some(cell))
    }

    pub(crate) fn is_one_choice(&self) -> bool {
        matches!(self.parts[..], [Part { wanted: ExpectedAnswer::Choice(_), .. }])
    }

    pub(crate) fn has_blanks(&self) -> bool {
        self.parts.iter().any(|part| part.cell.is_some())
    }

    pub(crate) fn with_class<T>(&self, class: usize, look: impl FnOnce(&OneVsRest) -> T) -> T {
        look(&Analysis { localizer: self.localizer, ..Analysis::plain(&self.matrix) }.of(class))
    }

    fn joined(&self, sentences: &mut dyn Iterator<Item = String>) -> String {
        let joined =
            sentences.filter(|it| !it.is_empty()).reduce(|first, next| tr!(self.localizer, sentences, first, next));
        joined.unwrap_or_default()
    }
}

impl Part {
    fn new(class: usize, prompt: impl Into<Said>, wanted: ExpectedAnswer, working: impl Into<Said>) -> Self {
        Self { class, prompt: prompt.into(), wanted, working: working.into(), cell: None }
    }

    pub(crate) fn number(&self) -> Option<&ExpectedNumber> {
        if let ExpectedAnswer::Rate(number) | ExpectedAnswer::Count(number) | ExpectedAnswer::Decimal(number) =
            &self.wanted
        {
            Some(number)
        } else {
            None
        }
    }

    fn changed(mut self, change: impl FnOnce(&mut ExpectedNumber)) -> Self {
        if let ExpectedAnswer::Rate(number) | ExpectedAnswer::Count(number) | ExpectedAnswer::Decimal(number) =
            &mut self.wanted
        {
            change(number);
        }
        self
    }

    fn following(self, rule: Rule) -> Self {
        self.changed(|number| number.rule = Some(rule))
    }
}

impl ExpectedNumber {
    /// How far a rounded rate may be off: half a point, and less where that would take 0% or 100% for it.
    pub(crate) fn margin(&self) -> f64 {
        (self.value.min(1.0 - self.value) / 2.0).min(0.005)
    }

    fn new(value: f64, distractors: impl IntoIterator<Item = (f64, Said)>) -> Self {
        Self { value, distractors: distractors.into_iter().collect(), rule: None, metric: None }
    }
}
