//! A question on the teacher's own matrix.

use super::drawing::CLEAR_GAP;
use super::{Exhibit, Kind, Part, Question};
use crate::i18n::{Localizer, Message};
use crate::model::matrix::Matrix;
use crate::model::settings::{Metric, Side};

/// A larger table fits neither a phone nor a column of the worksheet.
const MAX_CLASSES: usize = 6;

impl Question {
    /// Asks for each of the metrics that has a value, or says why it cannot.
    pub(crate) fn own(
        (matrix, positive): (&Matrix, usize),
        story: &str,
        metrics: &[Metric],
        side: Side,
        localizer: Localizer,
    ) -> Result<Self, Message> {
        if !(2..=MAX_CLASSES).contains(&matrix.size()) {
            return Err(message!(own_size, most = MAX_CLASSES));
        }
        let story = if story.is_empty() { message!(own_opening).into() } else { message!(verbatim, text = story) };
        let (text, matrix) = (vec![story.into()], matrix.clone());
        let (kind, exhibit, parts) = (Kind::Own, Exhibit::Grid, Vec::new());
        let question = Self { kind, text, exhibit, matrix, positive, side, parts, pictured: None, localizer };
        let has_value = |metric: &&Metric| {
            metric.asked().homework.is_some()
                && question.with_class(positive, |it| it.value(metric.statistic()).is_ok())
        };
        let parts: Vec<Part> = metrics
            .iter()
            .filter(has_value)
            .map(|&metric| question.rate_part(positive, metric).with_sure_slips())
            .collect();
        if parts.is_empty() { Err(message!(own_undefined).into()) } else { Ok(Self { parts, ..question }) }
    }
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
