//! Questions on one class: its cells, its rates, and which rate matters.

use super::drawing::{CLEAR_GAP, Draft};
use super::stories::STORIES;
use super::{Exhibit, ExpectedAnswer, ExpectedNumber, Part, Question, Rule, Said};
use crate::i18n::Value::Percent;
use crate::i18n::choice::Choice;
use crate::model::matrix::Outcomes;
use crate::model::settings::Metric;

impl Question {
    /// Asks for one metric of a class.
    pub(super) fn rate_part(&self, class: usize, metric: Metric) -> Part {
        let side = (self.exhibit != Exhibit::Nothing).then_some(self.side);
        let ((top, bottom), distractors) = self.with_class(class, |target| {
            (target.fraction(metric.statistic()).unwrap_or_default(), metric.mistakes(target, side))
        });
        let rate = Percent(top / bottom);
        let words = metric.asked().homework.as_ref().expect("only cards that have words for homework are asked for");
        let (prompt, working): (Said, Said) = (words.question.into(), (words.working)(top, bottom, rate).into());
        let distractors = distractors.into_iter().map(|(value, diagnosis)| (value, diagnosis.into()));
        Part::new(
            class,
            prompt,
            ExpectedAnswer::Rate(ExpectedNumber {
                metric: Some(metric),
                ..ExpectedNumber::new(top / bottom, distractors)
            }),
            working,
        )
    }

    /// Precision or recall as a step towards another value. Wrong answers that lie close to each other are dropped, since
    /// few tables keep them all apart. One close to the right answer or to the other metric is kept, so that
    /// `tells_slips_apart` rejects the draft.
    pub(super) fn step_part(&self, class: usize, metric: Metric) -> Part {
        self.rate_part(class, metric).changed(|number| {
            let (value, all) = (number.value, number.distractors.iter().map(|(slip, _)| *slip).collect::<Vec<_>>());
            number.distractors.retain(|&(slip, _)| {
                let is_near = |other: &&f64| (*other - slip).abs() < CLEAR_GAP;
                [value, all[0]].iter().any(|it| is_near(&it)) || all.iter().filter(is_near).count() == 1
            });
        })
    }

    pub(super) fn asking_for(self, metric: Metric) -> Self {
        Self { parts: vec![self.rate_part(self.positive, metric)], pictured: Some(metric), ..self }
    }

    pub(super) fn asking_for_bottom(self, metric: Metric) -> Self {
        let pick = if metric == Metric::Precision { message!(pick_precision) } else { message!(pick_recall) };
        let (prompt, wanted) = (pick.into(), ExpectedAnswer::Cells(metric));
        let part = Part { prompt, wanted, ..self.rate_part(self.positive, metric) };
        Self { parts: vec![part], pictured: Some(metric), ..self }
    }

    pub(super) fn asking_what_matters(self, right: Metric, prompt: Said, why: Said) -> Self {
        let faults = [message!(chose_precision), message!(chose_recall), message!(chose_accuracy)];
        let option = |(metric, fault): (Metric, _)| (metric.label(), (metric != right).then(|| Said::from(fault)));
        let options = Metric::USUAL.into_iter().zip(faults).map(option).collect();
        let parts = vec![Part::new(self.positive, prompt, ExpectedAnswer::Choice(options), why)];
        Self { parts, exhibit: Exhibit::Nothing, ..self }
    }

    pub(super) fn telling_story(self, story: usize) -> Self {
        let (metric, prompt, why) = STORIES[story % STORIES.len()];
        Self { text: Vec::new(), ..self }.asking_what_matters(metric, prompt.into(), why.into())
    }

    pub(super) fn told(mut self, sentence: impl Into<Said>) -> Self {
        self.text.push(sentence.into());
        self
    }
}

/// What each cell holds, in the order of a scenario's cases.
pub(super) fn cell_meanings() -> [Said; 4] {
    [message!(means_tp), message!(means_fp), message!(means_fn), message!(means_tn)].map(Said::from)
}

/// For a count that is the one of another cell.
pub(super) fn other_cells(Outcomes { tp, fp, fn_, tn }: Outcomes, own: usize) -> Vec<(f64, Said)> {
    let diagnoses = [message!(counted_tp), message!(counted_fp), message!(counted_fn), message!(counted_tn)];
    let mut distractors: Vec<_> = [tp, fp, fn_, tn].into_iter().zip(diagnoses.map(Said::from)).collect();
    distractors.remove(own);
    distractors
}

impl Draft {
    pub(super) fn usual(&mut self) -> Option<Question> {
        let outcomes = self.outcomes()?;
        self.of_two(outcomes)
    }

    pub(super) fn rate(&mut self, metric: Metric) -> Option<Question> {
        Some(self.usual()?.asking_for(metric))
    }

    pub(super) fn bottom(&mut self) -> Option<Question> {
        Some(self.usual()?.asking_for_bottom(self.metric))
    }

    pub(super) fn f1(&mut self) -> Option<Question> {
        let question = self.usual()?.asking_for(Metric::F1);
        let steps = [Metric::Precision, Metric::Recall].map(|metric| question.step_part(question.positive, metric));
        let last = question.parts[0].clone().following(Rule::Harmonic([0, 1]));
        Some(Question { parts: steps.into_iter().chain([last]).collect(), ..question })
    }

    pub(super) fn cell(&mut self) -> Option<Question> {
        // The errors are what students mix up.
        let (question, case) = (self.usual()?, self.random.among(&[0, 1, 1, 1, 2, 2, 2, 3]));
        let (class, outcomes) = (question.positive, question.matrix.outcomes(question.positive));
        let names =
            [message!(True_positive), message!(False_positive), message!(False_negative), message!(True_negative)];
        let meanings = cell_meanings();
        let options = (0..4).map(|option| (names[option], (option != case).then(|| meanings[option].clone())));
        let named =
            Part::new(class, message!(ask_cell), ExpectedAnswer::Choice(options.collect()), meanings[case].clone());

        let counts = vec![outcomes.tp, outcomes.fp, outcomes.fn_, outcomes.tn];
        let [actual, predicted] = cell_of(case, class).map(|class| question.matrix.name(class));
        let working = message!(worked_cell, actual, predicted, count = counts[case]);
        let number = ExpectedNumber::new(counts[case], other_cells(outcomes, case));
        let parts = vec![
            named,
            Part::new(class, message!(ask_cell_count), ExpectedAnswer::Count(number), working)
                .following(Rule::Chosen(0, counts)),
        ];
        Some(Question { parts, ..question }.told(message!(the_positive_class)).told(self.scenario().cases[case]))
    }

    pub(super) fn total_cost(&mut self) -> Option<Question> {
        let (question, miss, alarm) = (self.usual()?, 5 * self.random.between(1, 20), self.random.between(1, 4));
        let (Outcomes { fp, fn_, .. }, miss, alarm) =
            (question.matrix.outcomes(question.positive), miss as f64, alarm as f64);
        let total = fn_ * miss + fp * alarm;
        let distractors = [
            (fn_ * alarm + fp * miss, message!(slip_costs_swapped).into()),
            (fn_ * miss, message!(slip_one_cost).into()),
            (fp + fn_, message!(slip_errors_counted).into()),
        ];
        let wanted = ExpectedAnswer::Count(ExpectedNumber::new(total, distractors));
        let working = message!(worked_total_cost, missed = fn_, miss, alarms = fp, alarm, total);
        let parts = vec![Part::new(question.positive, message!(ask_total_cost), wanted, working)];
        Some(Question { parts, ..question }.told(message!(the_positive_class)).told(message!(
            costs_of_errors,
            miss,
            alarm
        )))
    }

    pub(super) fn cost(&mut self) -> Option<Question> {
        let (question, times) = (self.usual()?, self.random.among(&[10.0, 20.0, 50.0, 100.0]));
        // The stories are from all fields.
        if self.random.below(2) == 0 {
            return Some(question.telling_story(self.telling));
        }
        let (right, prompt, why) = if self.telling.is_multiple_of(3) {
            (Metric::Precision, message!(cost_of_alarm, times), message!(cost_of_alarm_why))
        } else {
            (Metric::Recall, message!(cost_of_miss, times), message!(cost_of_miss_why))
        };
        Some(question.told(message!(the_positive_class)).asking_what_matters(right, prompt.into(), why.into()))
    }
}

/// The actual and the predicted class of one of a scenario's cases.
pub(super) fn cell_of(case: usize, positive: usize) -> [usize; 2] {
    [[0, 0], [1, 0], [0, 1], [1, 1]][case].map(|place| place ^ positive)
}
