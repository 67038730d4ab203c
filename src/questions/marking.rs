//! Marks what a student has given for each part. A choice is given as its place, and picked cells as a digit each.

use super::answer::{self, Answer, Mark};
use super::assignment::MAX_ANSWER_LENGTH;
use super::{ExpectedAnswer, ExpectedNumber, Part, Question, Rule};
use crate::i18n::OfClass;
use crate::model::matrix::Outcome;
use crate::model::settings::Metric;
use crate::model::typed;

/// In letters. Twenty questions with answers of this length, and half of it for a count, fit what SCORM keeps.
const SHORT_ANSWER: usize = 40;

/// The picked cells, with this one added or taken away.
pub(crate) fn toggled_cell(picked: &str, cell: [usize; 2]) -> String {
    let digit = digit_of(cell);
    if picked.contains(digit) { picked.replace(digit, "") } else { format!("{picked}{digit}") }
}

/// A question of this kind has three classes at most.
fn digit_of([actual, predicted]: [usize; 2]) -> char {
    char::from(b'0' + (3 * actual + predicted) as u8)
}

/// An answer that a later part builds on.
struct Earlier {
    typed: f64,
    /// The right value or the slip that it stands for.
    known: Option<f64>,
    mark: Mark,
}

fn given(answers: &[String], part: usize) -> &str {
    answers.get(part).map_or("", |answer| answer.trim())
}

impl Question {
    pub(crate) fn marks(&self, answers: &[String]) -> Vec<Mark> {
        (0..self.parts.len()).map(|part| self.mark(part, answers)).collect()
    }

    pub(crate) fn is_picked(answers: &[String], cell: [usize; 2]) -> bool {
        given(answers, 0).contains(digit_of(cell))
    }

    /// An answer as the student would know it again.
    pub(crate) fn answer_in_words(&self, place: usize, answers: &[String]) -> String {
        let text = given(answers, place);
        match &self.parts[place].wanted {
            ExpectedAnswer::Choice(options) => {
                chosen(options, text).map(|(name, _)| self.localizer.tr(*name)).unwrap_or_default()
            }
            ExpectedAnswer::Cells(_) => String::new(),
            _ => text.into(),
        }
    }

    /// A long calculation as its result, which has the same mark. A course site has little room.
    pub(crate) fn in_short(&self, place: usize, answer: &str) -> String {
        let part = &self.parts[place];
        let (is_rate, last) =
            (matches!(part.wanted, ExpectedAnswer::Rate(_)), answer.rsplit(['=', '≈']).next().unwrap_or(answer).trim());
        let is_short = |text: &str| text.chars().count() <= SHORT_ANSWER / if is_rate { 1 } else { 2 };
        match self.read(part, answer.trim()).filter(|_| answer.chars().count() <= MAX_ANSWER_LENGTH) {
            _ if is_short(answer) => answer.into(),
            read if is_short(last) && read.is_some() && read == self.read(part, last) => last.into(),
            Some(Answer::Number { value, .. }) if !is_rate => format!("{value:.3}").trim_end_matches(".000").into(),
            Some(Answer::Number { value, unit }) => {
                format!("{value:.12}{}", if unit > answer::EXACT { "+0" } else { "/1" })
            }
            _ => "?".into(),
        }
    }

    /// Whether a diagnosis names a known mistake in this part, and does not just say that the answer is wrong.
    pub(crate) fn names_mistake(&self, place: usize, diagnosis: &str) -> bool {
        let part = &self.parts[place];
        part.number().is_none_or(|number| number.distractors.iter().any(|(_, said)| self.tr(part, said) == diagnosis))
    }

    fn mark(&self, place: usize, answers: &[String]) -> Mark {
        let (part, text) = (&self.parts[place], given(answers, place));
        match &part.wanted {
            ExpectedAnswer::Choice(options) => match chosen(options, text) {
                None => Mark::Unreadable(message!(choose_one)),
                Some((_, fault)) => fault.as_ref().map_or(Mark::Right, |fault| Mark::Wrong(self.tr(part, fault))),
            },
            &ExpectedAnswer::Cells(metric) => self.mark_cells(part, metric, answers),
            _ if text.chars().count() > MAX_ANSWER_LENGTH => Mark::Unreadable(message!(answer_too_long)),
            ExpectedAnswer::Rate(number) | ExpectedAnswer::Count(number) | ExpectedAnswer::Decimal(number) => {
                match self.read(part, text) {
                    Some(answer) => self.mark_number(part, number, answer, answers),
                    None if text.is_empty() && self.parts.len() > 1 => Mark::Unreadable(message!(fill_every_box)),
                    None if matches!(part.wanted, ExpectedAnswer::Rate(_)) => {
                        Mark::Unreadable(message!(answer_unreadable))
                    }
                    None if matches!(part.wanted, ExpectedAnswer::Decimal(_)) => {
                        Mark::Unreadable(message!(amount_unreadable))
                    }
                    None => Mark::Unreadable(message!(count_unreadable)),
                }
            }
        }
    }

    fn read(&self, part: &Part, text: &str) -> Option<Answer> {
        let exact = |value| Answer::Number { value, unit: answer::EXACT };
        if let ExpectedAnswer::Rate(ExpectedNumber { rule, value, metric, .. }) = &part.wanted {
            if let Some(answer) = Answer::parse_small_percentage(text, *value, self.localizer) {
                return Some(answer);
            }
            let is_mean = matches!(rule, Some(Rule::Sum(..) | Rule::Harmonic(_))) || *metric == Some(Metric::Balanced);
            // Chance agreement may be worked from rounded shares too.
            let is_mean = is_mean || self.kind == super::Kind::Kappa && text.contains(['.', ',', '%']);
            return if is_mean { Answer::parse_mean } else { Answer::parse }(text, Some(*value), self.localizer);
        }
        if let ExpectedAnswer::Decimal(ExpectedNumber { value, metric, .. }) = part.wanted {
            let is_cost = metric == Some(Metric::Cost);
            return if is_cost {
                Answer::parse_amount(text, Some(value))
            } else {
                Answer::parse_signed(text, Some(value), self.localizer)
            };
        }
        // The working may come before the result.
        let result = text.rsplit('=').next()?;
        // A count is whole, so `5,000` alone has thousands.
        let result = typed::plain(&result.replace(typed::CURRENCIES, ""));
        let truth = part.number().map(|number| number.value).filter(|_| result.contains(['*', 'x', '/']));
        answer::nearest(&result, truth, &|text| typed::count(text).ok()).map(exact)
    }

    fn mark_number(&self, part: &Part, number: &ExpectedNumber, answer: Answer, answers: &[String]) -> Mark {
        let is_rate = matches!(part.wanted, ExpectedAnswer::Rate(_));
        if answer.matches(Some(number.value)) && !(is_rate && answer.is_rounded_away(number.value))
            || answer.is_within(number.margin(), number.value)
        {
            return Mark::Right;
        }
        if let Some(mark) = number.rule.as_ref().and_then(|rule| self.follow(rule, answer, answers)) {
            return mark;
        }
        Mark::Wrong(match number.distractors.iter().find(|(value, _)| answer.matches(Some(*value))) {
            Some((_, diagnosis)) => self.tr(part, diagnosis),
            None if !is_rate => tr!(self.localizer, mistake_other),
            None => self
                .with_class(part.class, |target| answer::unknown_mistake(answer, number.value, target, number.metric)),
        })
    }

    /// The mark of an answer that follows from the student's own earlier ones, as they were typed or before they were rounded.
    fn follow(&self, rule: &Rule, answer: Answer, answers: &[String]) -> Option<Mark> {
        let earlier: Vec<Earlier> =
            rule.places().into_iter().map(|place| self.earlier(place, answers)).collect::<Option<_>>()?;
        let follows =
            |value: fn(&Earlier) -> f64| answer.matches(rule.value(&earlier.iter().map(value).collect::<Vec<_>>()));
        // Any mean of equal values is that value, and a guess such as 0, 0, 0 shows no method either.
        let is_one_value = earlier.len() > 1 && earlier.iter().all(|it| it.typed == earlier[0].typed);
        let is_copied =
            is_one_value && (answer.matches(Some(earlier[0].typed)) || !earlier.iter().any(|it| it.mark.earns()));
        let guesses: Vec<&Earlier> = earlier.iter().filter(|it| it.known.is_none() && !it.mark.earns()).collect();
        let has_method = !is_copied && guesses.len() <= 1 && guesses.iter().all(|it| it.typed > 0.0);
        let mark = if earlier.iter().all(|it| it.mark == Mark::Right) { Mark::Right } else { Mark::Follows };
        (has_method && (follows(|it| it.typed) || follows(|it| it.known.unwrap_or(it.typed)))).then_some(mark)
    }

    fn earlier(&self, place: usize, answers: &[String]) -> Option<Earlier> {
        let part = &self.parts[place];
        let answer = self.read(part, given(answers, place))?;
        let known = part.number().map_or(answer.value(), |number| {
            let mut values = [number.value].into_iter().chain(number.distractors.iter().map(|(slip, _)| *slip));
            values.find(|&value| answer.matches(Some(value)))
        });
        Some(Earlier { typed: answer.value()?, known, mark: self.mark(place, answers) })
    }

    fn mark_cells(&self, part: &Part, wanted: Metric, answers: &[String]) -> Mark {
        let size = self.matrix.size();
        let is_just = |is_wanted: &dyn Fn(Outcome) -> bool| {
            let mut cells = (0..size * size).map(|cell| [cell / size, cell % size]);
            cells.all(|cell| Self::is_picked(answers, cell) == is_wanted(Outcome::new(cell[0], cell[1], self.positive)))
        };
        let diagnosis =
            match Metric::USUAL.into_iter().find(|metric| is_just(&|outcome| metric.has_in_denominator(outcome))) {
                Some(metric) if metric == wanted => return Mark::Right,
                None if is_just(&|_| false) => return Mark::Unreadable(message!(pick_nothing)),
                Some(Metric::Precision) => message!(picked_precision),
                Some(Metric::Recall) => message!(picked_recall),
                Some(_) => OfClass(message!(picked_accuracy)),
                None if is_just(&|outcome| outcome == Outcome::TruePositive) => OfClass(message!(picked_top)),
                None if !Self::is_picked(answers, [self.positive; 2]) => message!(picked_errors),
                None => OfClass(message!(picked_other)),
            };
        Mark::Wrong(self.tr(part, &diagnosis.into()))
    }
}

fn chosen<'a, T>(options: &'a [T], text: &str) -> Option<&'a T> {
    options.get(text.parse::<usize>().ok()?)
}

impl Rule {
    fn places(&self) -> Vec<usize> {
        match self {
            Self::Sum(_, terms) => terms.iter().map(|&(place, _)| place).collect(),
            Self::Harmonic(places) | Self::Share(places) | Self::Ratio(places) | Self::Kappa(places) => places.into(),
            Self::Chosen(place, _) => vec![*place],
        }
    }

    /// From the value of each of its places.
    fn value(&self, earlier: &[f64]) -> Option<f64> {
        match (self, earlier) {
            (Self::Sum(constant, terms), _) => {
                Some(constant + terms.iter().zip(earlier).map(|((_, weight), value)| weight * value).sum::<f64>())
            }
            (Self::Harmonic(_), [first, second]) => Some(2.0 * first * second / (first + second)),
            (Self::Share(_), [top, rest]) => Some(top / (top + rest)),
            (Self::Ratio(_), [top, bottom]) => Some(top / bottom),
            (Self::Kappa(_), [observed, chance]) => Some((observed - chance) / (1.0 - chance)),
            (Self::Chosen(_, values), [option]) => values.get(*option as usize).copied(),
            _ => None,
        }
    }
}
