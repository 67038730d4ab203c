//! Questions on the teacher's own matrices.

use super::drawing::CLEAR_GAP;
use super::{Exhibit, ExpectedAnswer, ExpectedNumber, Kind, Part, Question};
use crate::i18n::{Localizer, Message};
use crate::metrics::working::{self, text};
use crate::metrics::{Analysis, OneVsRest, Scope};
use crate::model::costs::Costs;
use crate::model::matrix::{Caption, Matrix};
use crate::model::settings::{Cards, Metric, Side};

/// A larger table fits neither a phone nor a column of the worksheet.
const MAX_CLASSES: usize = 6;

/// It is the same for all students.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct OwnQuestion {
    pub(crate) matrix: Matrix,
    pub(crate) positive: usize,
    pub(crate) costs: Option<Costs>,
    /// What it asks for.
    pub(crate) cards: Cards,
    /// The teacher's words above the matrix.
    pub(crate) story: String,
}

impl OwnQuestion {
    fn with_positive<T>(&self, localizer: Localizer, look: impl FnOnce(&OneVsRest) -> T) -> T {
        look(&Analysis { localizer, costs: self.costs.as_ref(), ..Analysis::plain(&self.matrix) }.of(self.positive))
    }

    /// The positive class and the costs stay with their classes, also if those are renamed or come in another order.
    pub(crate) fn set_matrix(&mut self, matrix: Matrix) {
        let is_same_size = matrix.size() == self.matrix.size();
        let is_new = |place: usize| self.matrix.class_named(matrix.name(place)).is_none();
        let place_of = |class: usize| {
            matrix.class_named(self.matrix.name(class)).or_else(|| (is_same_size && is_new(class)).then_some(class))
        };
        let earlier_places: Option<Vec<usize>> = (0..matrix.size())
            .map(|place| (0..self.matrix.size()).find(|&class| place_of(class) == Some(place)))
            .collect();
        let costs = self.costs.as_ref().zip(earlier_places).and_then(|(costs, places)| {
            Costs::new(
                places
                    .iter()
                    .map(|&actual| places.iter().map(|&predicted| costs.get(actual, predicted)).collect())
                    .collect(),
            )
        });
        (self.positive, self.costs) =
            (place_of(self.positive).unwrap_or_else(|| crate::parse::guess_positive(&matrix)), costs);
        self.matrix = matrix;
    }

    pub(crate) fn has_value(&self, metric: Metric) -> bool {
        self.with_positive(Localizer::default(), |target| target.value(metric.statistic()).is_ok())
    }

    /// Asks for each of the cards that has a value, or says why it cannot.
    pub(crate) fn asked(&self, side: Side, localizer: Localizer) -> Result<Question, Message> {
        if !(2..=MAX_CLASSES).contains(&self.matrix.size()) {
            return Err(message!(own_size, most = MAX_CLASSES));
        }
        Caption::new("", &self.story).map_err(|error| error.cause)?;
        let story = match self.story.trim() {
            "" => message!(own_opening).into(),
            text => message!(verbatim, text),
        };
        let mut text = vec![story.into()];
        text.extend(self.costs_in_words(localizer).into_iter().map(Into::into));
        let (kind, exhibit, matrix, positive) = (Kind::Own, Exhibit::Grid, self.matrix.clone(), self.positive);
        let question =
            Question { kind, text, exhibit, matrix, positive, side, parts: Vec::new(), pictured: None, localizer };
        let part = |&metric: &Metric| match metric.asked().homework {
            Some(_) => question.rate_part(positive, metric).with_sure_slips(),
            None => self.with_positive(localizer, |target| part_by_name(target, metric, side)).with_sure_slips(),
        };
        let parts: Vec<Part> = self.cards.all().iter().filter(|&&metric| self.has_value(metric)).map(part).collect();
        if parts.is_empty() { Err(message!(own_undefined).into()) } else { Ok(Question { parts, ..question }) }
    }

    /// A sentence for each cell that costs something, if the total cost is asked for.
    fn costs_in_words(&self, localizer: Localizer) -> Vec<Message> {
        let (size, costs) = (
            self.matrix.size(),
            self.costs.as_ref().filter(|_| self.cards.has(Metric::Cost) && self.has_value(Metric::Cost)),
        );
        let of_cell = |cell: usize| {
            let cost = costs?.get(cell / size, cell % size).filter(|&cost| cost != 0.0)?;
            let [actual, predicted] =
                [cell / size, cell % size].map(|class| localizer.mention(self.matrix.name(class)));
            Some(message!(given_cell_cost, actual, predicted, cost = localizer.grouped_exact(cost)))
        };
        (0..size * size).filter_map(of_cell).collect()
    }
}

/// For a card that has no words of its own for homework.
fn part_by_name(target: &OneVsRest, metric: Metric, side: Side) -> Part {
    let (scope, statistic) = (Scope { positive: *target, average: None }, metric.statistic());
    let distractors = metric.mistakes(target, Some(side)).into_iter().map(|(value, why)| (value, why.into()));
    let number = ExpectedNumber::new(target.value(statistic).unwrap_or(0.0), distractors);
    let wanted = match metric {
        Metric::Kappa | Metric::Mcc | Metric::Cost => {
            ExpectedAnswer::Decimal(ExpectedNumber { metric: Some(metric), ..number })
        }
        Metric::Balanced => ExpectedAnswer::Rate(ExpectedNumber { metric: Some(metric), ..number }),
        _ => ExpectedAnswer::Rate(number),
    };
    let steps = text::as_text(&working::steps(&scope, statistic));
    let working = message!(verbatim, text = steps.lines().collect::<Vec<_>>().join("; ") + ".");
    Part::new(target.class, message!(ask_by_name, name = scope.full_name(statistic)), wanted, working)
}

impl Part {
    /// These numbers cannot be drawn again, so a slip that looks like the answer or like another gets no diagnosis.
    fn with_sure_slips(self) -> Self {
        self.changed(|number| {
            let values: Vec<f64> = number.distractors.iter().map(|(value, _)| *value).chain([number.value]).collect();
            number
                .distractors
                .retain(|(slip, _)| values.iter().filter(|value| (*value - slip).abs() < CLEAR_GAP).count() == 1);
        })
    }
}
