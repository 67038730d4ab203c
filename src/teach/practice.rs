//! Endless questions. A seed and a question's number decide all of it.

use super::answer::{self, Mark};
use crate::format::count;
use crate::matrix::{Matrix, Outcome};
use crate::metrics::{Analysis, Subject};
use crate::settings::{Choice, Metric, Side, Vocabulary};

/// The likely answers lie at least this far apart, so that no two round to the same percent.
const CLEAR_GAP: f64 = 0.025;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Compute,
    PickCells,
    FromSentence,
    ChooseMetric,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Question {
    pub(crate) kind: Kind,
    pub(crate) metric: Metric,
    pub(crate) matrix: Matrix,
    pub(crate) positive: usize,
    pub(crate) side: Side,
    /// Which of the settings or stories it is told in.
    telling: usize,
}

/// The positive class, the other class, who judges, and what is judged.
const SETTINGS: [[&str; 4]; 5] = [
    ["Spam", "Wanted", "A filter", "emails"],
    ["Fraud", "Honest", "A bank’s model", "payments"],
    ["Sick", "Well", "A test", "patients"],
    ["Faulty", "Sound", "An inspection", "parts"],
    ["Flooded", "Dry", "A satellite map", "fields"],
];
const THREE_CLASSES: [[&str; 3]; 3] = [["Cat", "Dog", "Fox"], ["Forest", "Water", "Town"], ["Bus", "Car", "Van"]];

/// The metric that matters, the story, and why.
const STORIES: [(Metric, &str, &str); 9] = [
    (
        Metric::Recall,
        "A cheap first test screens for a cancer. Anyone it flags gets a harmless second test; anyone it clears goes home.",
        "A missed cancer is far worse than a needless second test.",
    ),
    (
        Metric::Precision,
        "A filter deletes what it takes for spam, unseen. A little spam in the inbox bothers nobody.",
        "A wanted email that is deleted is far worse than some spam that gets through.",
    ),
    (
        Metric::Accuracy,
        "A scanner reads the ten digits on postcodes. All digits are about equally common, and any wrong digit misroutes a letter.",
        "The classes are balanced, and all errors cost the same.",
    ),
    (
        Metric::Recall,
        "A drone looks for people lost at sea. An operator can dismiss a wrong sighting in a second.",
        "Nobody may be overlooked, and a wrong sighting costs almost nothing.",
    ),
    (
        Metric::Precision,
        "An app tells foragers which mushrooms are edible (the positive class). Passing over a good one costs nothing.",
        "Whatever it calls edible must really be.",
    ),
    (
        Metric::Accuracy,
        "A camera sorts left shoes from right shoes. They come in pairs, and either mistake means repacking one box.",
        "The classes are balanced, and both errors cost the same.",
    ),
    (
        Metric::Recall,
        "A carmaker looks for every car that got a faulty brake. Inspecting a sound car is cheap.",
        "Every faulty brake must be found.",
    ),
    (
        Metric::Precision,
        "A company drills wherever the map shows water. There are plenty of sites, and each dry well costs a fortune.",
        "Where the map says water, there must be water.",
    ),
    (
        Metric::Precision,
        "A shop shows three products that it thinks you will like, out of thousands that you might.",
        "The three must be good, and it need not find all the others.",
    ),
];

/// `SplitMix64`, which gives the same numbers on every platform.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }
}

impl Question {
    /// The kinds take turns, and the first questions are the plainest.
    pub(crate) fn new(seed: u64, number: usize) -> Self {
        const TURNS: [Kind; 5] =
            [Kind::Compute, Kind::PickCells, Kind::FromSentence, Kind::ChooseMetric, Kind::Compute];
        let kind = TURNS[number % TURNS.len()];
        let mut random = Random(seed.wrapping_mul(1_000_003).wrapping_add(number as u64));
        // Four steps at a time visit all nine stories before one comes again.
        let story = (Random(seed).below(STORIES.len()) + number / TURNS.len() * 4) % STORIES.len();
        let metric = match kind {
            Kind::ChooseMetric => STORIES[story].0,
            Kind::Compute => Metric::ALL[random.below(5) % 3],
            Kind::PickCells | Kind::FromSentence => Metric::ALL[(number + Random(seed).below(2) + number / 10) % 2],
        };
        let varies = number >= 4 && kind != Kind::FromSentence;
        let size = if varies { 2 + random.below(2) } else { 2 };
        let side = if varies { Side::ALL[random.below(2)] } else { Side::Actual };
        let telling = if kind == Kind::ChooseMetric { story } else { random.below(SETTINGS.len()) };
        let names = if size == 2 {
            &SETTINGS[telling % SETTINGS.len()][..2]
        } else {
            &THREE_CLASSES[telling % THREE_CLASSES.len()]
        };
        let positive = if size == 2 { 0 } else { random.below(size) };
        let step = if kind == Kind::FromSentence { 5.0 } else { 1.0 };
        loop {
            let mut cell =
                |is_diagonal| step * (if is_diagonal { 4 + random.below(17) } else { 1 + random.below(9) }) as f64;
            let counts = (0..size).map(|row| (0..size).map(|column| cell(row == column)).collect()).collect();
            if let Ok(matrix) = Matrix::new(names.iter().map(|&name| name.to_owned()).collect(), counts) {
                let question = Self { kind, metric, matrix, positive, side, telling };
                if question.tells_mistakes_apart() {
                    return question;
                }
            }
        }
    }

    pub(crate) fn has_grid(&self) -> bool {
        matches!(self.kind, Kind::Compute | Kind::PickCells)
    }

    pub(crate) fn with_subject<T>(&self, vocabulary: Vocabulary, look: impl FnOnce(&Subject) -> T) -> T {
        look(&Analysis { vocabulary, ..Analysis::plain(&self.matrix) }.of(self.positive))
    }

    fn tells_mistakes_apart(&self) -> bool {
        self.with_subject(Vocabulary::default(), |subject| {
            let mistakes = answer::mistakes(subject, self.metric, None).into_iter().map(|(value, _)| value);
            let values: Vec<f64> = mistakes.chain(subject.value(self.metric.statistic())).collect();
            values
                .iter()
                .enumerate()
                .all(|(at, value)| values[..at].iter().all(|other| (value - other).abs() >= CLEAR_GAP))
        })
    }

    pub(crate) fn prompt(&self, subject: &Subject) -> String {
        let asked =
            [self.metric.statistic().definition().name, if self.metric == Metric::Accuracy { "" } else { " of {0}" }]
                .concat();
        match self.kind {
            Kind::Compute => subject.say(&["What is the ", &asked, "?"].concat(), &[]),
            Kind::PickCells => subject.say(
                &["The ", &asked, " is a fraction. Pick every cell in its bottom: the total that you divide by."]
                    .concat(),
                &[],
            ),
            Kind::FromSentence => {
                let [_, _, judge, things] = SETTINGS[self.telling];
                let counts =
                    [self.matrix.total(), subject.actual(), subject.predicted(), subject.outcomes.tp].map(count);
                let story = "Of {4} {3}, {5} really are {0}. {2} flags {6} as {0}, {7} of them rightly. What is the ";
                subject.say(
                    &[story, &asked, "?"].concat(),
                    &[judge, things, &counts[0], &counts[1], &counts[2], &counts[3]],
                )
            }
            Kind::ChooseMetric => [STORIES[self.telling].1, " Which matters most?"].concat(),
        }
    }

    pub(crate) fn mark_text(&self, subject: &Subject, text: &str) -> Mark {
        answer::mark(text, subject, self.metric, self.has_grid().then_some(self.side))
    }

    /// `picked` holds `(actual, predicted)` cells.
    pub(crate) fn mark_cells(&self, subject: &Subject, picked: &[(usize, usize)]) -> Mark {
        let size = self.matrix.size();
        let is_just = |wanted: &dyn Fn(Outcome) -> bool| {
            (0..size * size)
                .map(|cell| (cell / size, cell % size))
                .all(|cell| picked.contains(&cell) == wanted(Outcome::of(cell.0, cell.1, self.positive)))
        };
        let bottom_of = Metric::ALL.iter().copied().find(|metric| is_just(&|outcome| metric.counts(outcome)));
        let diagnosis = match bottom_of {
            Some(metric) if metric == self.metric => return Mark::Right,
            None if picked.is_empty() => return Mark::Unreadable("Pick at least one cell."),
            Some(Metric::Precision) => "Those are the bottom of {precision}: everything {predicted as} {0}.",
            Some(Metric::Recall) => "Those are the bottom of {recall}: everything that really is {0}.",
            Some(Metric::Accuracy) => "All the cells are the bottom of {accuracy}.",
            None if is_just(&|outcome| outcome == Outcome::TruePositive) => {
                "That cell is the top. The bottom holds it, and some errors too."
            }
            None if !picked.contains(&(self.positive, self.positive)) => {
                "The right {0} are in the bottom too, as well as on top."
            }
            None => "The bottom is one whole row or one whole column.",
        };
        Mark::Wrong(subject.say(diagnosis, &[]))
    }

    pub(crate) fn mark_metric(&self, subject: &Subject, chosen: Metric) -> Mark {
        let diagnosis = match chosen {
            _ if chosen == self.metric => return Mark::Right,
            Metric::Precision => "{Precision} sees only {false alarms}, and here {misses} matter.",
            Metric::Recall => "{Recall} sees only {misses}, and here {false alarms} matter.",
            Metric::Accuracy => "{Accuracy} counts all errors alike, and here one kind costs far more.",
        };
        Mark::Wrong(subject.say(diagnosis, &[]))
    }

    pub(crate) fn solution(&self, subject: &Subject) -> String {
        match self.kind {
            Kind::ChooseMetric => subject.say(
                "{2} So watch {3}.",
                &[STORIES[self.telling].2, &subject.say(self.metric.statistic().definition().name, &[])],
            ),
            _ => answer::worked(subject, self.metric),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::percent;

    fn first(count: usize) -> Vec<Question> {
        (0..count).map(|number| Question::new(7, number)).collect()
    }

    #[test]
    fn a_seed_gives_the_same_varied_questions() {
        let questions = first(60);
        assert_eq!(questions, first(60));
        assert_ne!(questions[0], Question::new(8, 0));
        for (size, side) in [(2, Side::Actual), (2, Side::Predicted), (3, Side::Actual), (3, Side::Predicted)] {
            assert!(questions.iter().any(|it| it.kind == Kind::Compute && it.matrix.size() == size && it.side == side));
        }
    }

    #[test]
    fn every_likely_mistake_gets_its_own_diagnosis() {
        for question in first(300).into_iter().filter(|it| matches!(it.kind, Kind::Compute | Kind::FromSentence)) {
            question.with_subject(Vocabulary::default(), |subject| {
                assert_eq!(question.mark_text(subject, &subject.text(question.metric.statistic())), Mark::Right);
                let mistakes = answer::mistakes(subject, question.metric, question.has_grid().then_some(question.side));
                for (value, diagnosis) in mistakes.into_iter().filter(|(value, _)| *value <= 1.0) {
                    assert_eq!(question.mark_text(subject, &percent(value)), Mark::Wrong(diagnosis));
                }
            });
        }
    }

    #[test]
    fn picking_the_other_line_is_named() {
        let question = Question { metric: Metric::Recall, ..Question::new(1, 1) };
        question.with_subject(Vocabulary::default(), |subject| {
            let said = |cells: &[(usize, usize)]| format!("{:?}", question.mark_cells(subject, cells));
            assert_eq!(said(&[(0, 1), (0, 0)]), "Right");
            assert!(said(&[(0, 0), (1, 0)]).contains("bottom of precision"));
            assert!(said(&[(0, 0)]).contains("is the top"));
            assert!(said(&[(0, 1)]).contains("in the bottom too"));
        });
    }
}
