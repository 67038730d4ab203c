use std::collections::HashSet;
use std::fmt::Write;

use super::answer::Mark;
use super::*;
use crate::features::practice::round::topics;
use crate::i18n::choice::Choice;
use crate::i18n::{Language, Vocabulary};
use crate::link;
use crate::model::matrix::tests::lettered;

fn drawn(kind: Kind, seed: u64) -> Question {
    Question::drawn(kind, Random(seed), seed as usize, Side::ALL[seed as usize % 2], Localizer::default())
}

fn of_every_kind(count: u64) -> impl Iterator<Item = Question> {
    topics().into_iter().flat_map(move |kind| (0..count).map(move |seed| drawn(kind, seed)))
}

fn own(matrix: Matrix, metrics: &[Metric]) -> Result<Question, Message> {
    let cards = crate::model::settings::Cards::new(metrics).unwrap();
    own::OwnQuestion { matrix, positive: 0, costs: None, cards, story: String::new() }
        .asked(Side::Actual, Localizer::default())
}

impl Question {
    /// As a student would type a value of this part: a count, the nearest whole percent, or two decimals.
    fn typed(&self, place: usize, value: f64) -> String {
        match self.parts[place].wanted {
            ExpectedAnswer::Rate(_) => format!("{:.0}%", value * 100.0),
            ExpectedAnswer::Decimal(_) => format!("{value:.2}"),
            _ => value.to_string(),
        }
    }

    pub(crate) fn right_answers(&self) -> Vec<String> {
        let answer = |(place, part): (usize, &Part)| match &part.wanted {
            ExpectedAnswer::Rate(number) | ExpectedAnswer::Count(number) | ExpectedAnswer::Decimal(number) => {
                self.typed(place, number.value)
            }
            ExpectedAnswer::Choice(options) => {
                options.iter().position(|(_, fault)| fault.is_none()).unwrap().to_string()
            }
            ExpectedAnswer::Cells(metric) => (0..self.matrix.size().pow(2))
                .map(|cell| [cell / self.matrix.size(), cell % self.matrix.size()])
                .filter(|&[actual, predicted]| {
                    metric.has_in_denominator(crate::model::matrix::Outcome::new(actual, predicted, self.positive))
                })
                .fold(String::new(), |picked, cell| toggled_cell(&picked, cell)),
        };
        self.parts.iter().enumerate().map(answer).collect()
    }

    fn marked(&self, answers: &[&str]) -> Vec<Mark> {
        self.marks(&answers.iter().map(ToString::to_string).collect::<Vec<_>>())
    }
}

/// The line of a question in the stored samples, with each part's key.
fn line(question: &Question) -> String {
    let mut line = question.opening();
    if question.exhibit == Exhibit::Grid || question.has_blanks() {
        write!(line, " {:?} {:?} {}", question.matrix.classes(), question.matrix.counts(), question.side.key())
            .unwrap();
    }
    if let Exhibit::Labels(labels) = &question.exhibit {
        line.extend(labels.iter().map(|&[actual, predicted]| format!(" {}{}", u8::from(actual), u8::from(predicted))));
    }
    if let Exhibit::Scores(samples) = &question.exhibit {
        write!(line, " {samples:?}").unwrap();
    }
    line.extend(question.parts.iter().map(|part| format!(" | {}", question.key(part))));
    line
}

#[test]
fn stored_links_give_the_same_questions() {
    let stored = include_str!("../../tests/stored/questions.txt");
    assert!(stored.lines().count() > 40);
    for sample in stored.split("# ").skip(1) {
        let (head, lines) = sample.split_once('\n').unwrap();
        let (address, student) = head.split_once(" for ").unwrap();
        let state = link::open(address);
        assert_eq!(state.alert, None);

        for (number, stored) in lines.lines().enumerate() {
            assert_eq!(line(&state.versions().unwrap().question(student, number).unwrap()), stored, "{head}");
        }
    }
}

/// A change that the samples happen to miss would still give some student other numbers.
#[test]
fn a_thousand_questions_of_each_kind_keep_their_numbers() {
    let numbers = |it: Question| format!("{:?}{}{:?}", it.matrix.counts(), it.positive, it.right_answers());
    let (before_own, after_own) = of_every_kind(1000).partition(|question| question.kind.index() < Kind::Own.index());
    let hash = |questions: Vec<Question>| Random::from_text(&questions.into_iter().map(numbers).collect::<String>()).0;
    assert_eq!([before_own, after_own].map(hash), [12_456_193_400_734_056_222, 569_114_186_151_924_749]);
}

#[test]
fn the_right_answers_earn_every_mark_and_every_slip_gets_its_own_diagnosis() {
    for question in of_every_kind(150) {
        let right = question.right_answers();
        assert!(question.marks(&right).iter().all(|mark| *mark == Mark::Right), "{question:?}");
        for (place, part) in question.parts.iter().enumerate() {
            let distractors = part.number().into_iter().flat_map(|number| &number.distractors);
            for (value, diagnosis) in
                distractors.filter(|(value, _)| *value <= 1.0 || matches!(part.wanted, ExpectedAnswer::Count(_)))
            {
                let mut answers = right.clone();
                answers[place] = question.typed(place, *value);
                assert_eq!(question.marks(&answers)[place], Mark::Wrong(question.tr(part, diagnosis)), "{question:?}");
            }
        }
    }
}

#[test]
fn the_accuracy_never_passes_for_a_step() {
    for question in of_every_kind(300) {
        let steps = question
            .parts
            .iter()
            .filter_map(Part::number)
            .filter(|it| it.metric.is_some_and(|it| it != Metric::Accuracy));
        let accuracy = question.matrix.correct() / question.matrix.total();
        assert!(steps.map(|step| (step.value - accuracy).abs()).all(|gap| gap > 0.024), "{question:?}");
    }
}

#[test]
fn the_numbers_suit_a_pencil_and_differ_between_students() {
    for kind in topics() {
        let questions: Vec<Question> = (0..200).map(|seed| drawn(kind, seed)).collect();
        for Question { matrix, .. } in questions.iter().filter(|it| !matches!(it.exhibit, Exhibit::Scores(_))) {
            assert!(
                !matrix.has_fractions() && matrix.total() <= 1000.0 && matrix.correct() > matrix.wrong(),
                "{matrix:?}"
            );
        }
        let distinct: HashSet<String> = questions.iter().map(line).collect();
        assert!(distinct.len() >= if kind == Kind::Cost { 36 } else { 170 }, "{kind:?}");
    }
}

#[test]
fn neither_the_vocabulary_nor_the_layout_changes_an_answer() {
    for kind in topics() {
        let answers = |side, vocabulary| {
            Question::drawn(kind, Random(5), 5, side, Localizer::new(Language::default(), vocabulary)).right_answers()
        };
        assert_eq!(answers(Side::Actual, Vocabulary::MachineLearning), answers(Side::Predicted, Vocabulary::Map));
    }
}

#[test]
fn a_later_part_is_marked_on_the_students_own_earlier_answer() {
    // The first answer is this one, and the others are right, as percentages or counts.
    let last = |kind, first: f64, then: &dyn Fn(&[f64]) -> String| {
        let question = drawn(kind, 1);
        let mut values: Vec<f64> =
            question.right_answers().iter().map(|it| it.trim_end_matches('%').parse().unwrap()).collect();
        values[0] = first;
        let mut answers: Vec<String> = values.iter().map(f64::to_string).collect();
        *answers.last_mut().unwrap() = then(&values);
        question.marks(&answers).pop().unwrap()
    };
    assert_eq!(last(Kind::F1, 5.0, &|it| format!("{:.1}", 10.0 * it[1] / (5.0 + it[1]))), Mark::Follows);
    assert_eq!(last(Kind::F1, 5.0, &|it| format!("2*5*{0}/(5+{0})", it[1])), Mark::Follows);
    assert!(!last(Kind::F1, 5.0, &|it| format!("(5+{})/2", it[1])).earns());
    assert_eq!(last(Kind::Macro, 5.0, &|it| format!("(5+{}+{})/3", it[1], it[2])), Mark::Follows);
    assert_eq!(last(Kind::Macro, 5.0, &|it| format!("(5% + {}% + {}%)/3", it[1], it[2])), Mark::Follows);
    assert_eq!(last(Kind::Micro, 5.0, &|it| format!("5/(5+{})", it[1])), Mark::Follows);
    for (kind, guess) in
        [(Kind::Micro, &["1", "1", "50"][..]), (Kind::Micro, &["5", "0", "100"]), (Kind::F1, &["10", "30", "15"])]
    {
        assert!(!drawn(kind, 1).marked(guess).iter().any(Mark::earns), "{guess:?}");
    }

    let story = drawn(Kind::Story, 1);
    let crate::model::matrix::Outcomes { tp, fp, fn_, tn } = story.matrix.outcomes(story.positive);
    let marks = story.marks(&[tp - 1.0, fp + 1.0, fn_ + 1.0, tn - 1.0].map(|count| count.to_string()));
    assert_eq!(marks.iter().map(Mark::earns).collect::<Vec<_>>(), [false, true, true, true]);

    let cell = drawn(Kind::Cell, 1);
    let other = if cell.right_answers()[0] == "3" {
        (0, cell.matrix.outcomes(cell.positive).tp)
    } else {
        (3, cell.matrix.outcomes(cell.positive).tn)
    };
    assert_eq!(cell.marks(&[other.0.to_string(), other.1.to_string()])[1], Mark::Follows);
}

#[test]
fn what_follows_from_rightly_rounded_steps_is_right() {
    for question in (0..100).map(|seed| drawn(Kind::F1, seed)) {
        let mut answers = question.right_answers();
        let [precision, recall] = [0, 1].map(|place| answers[place].trim_end_matches('%').parse::<f64>().unwrap());
        answers[2] = format!("{:.2}%", 2.0 * precision * recall / (precision + recall));
        assert_eq!(question.marks(&answers)[2], Mark::Right);
    }
}

#[test]
fn half_a_point_is_near_enough_but_a_rare_rate_is_not_zero() {
    let earns = |matrix, text| own(lettered(matrix), &[Metric::Precision]).unwrap().marked(&[text])[0].earns();
    assert_eq!(
        ["45.8", "0.457.", "46.3", "23/50"].map(|text| earns([[16, 4], [19, 60]], text)),
        [true, true, false, false]
    );
    assert_eq!(
        ["0.4", "0.004", "0.4%", "0", "1%"].map(|text| earns([[4, 6], [996, 9000]], text)),
        [true, true, true, false, false]
    );
}

#[test]
fn picking_the_other_line_is_named() {
    let drawn = (0..).map(|seed| Question::drawn(Kind::Recall, Random(seed), 0, Side::Actual, Localizer::default()));
    let question =
        drawn.take(50).find(|it| it.positive == 0 && it.matrix.size() == 2).unwrap().asking_for_bottom(Metric::Recall);
    let said = |cells: &[[usize; 2]]| {
        format!(
            "{:?}",
            question.marks(&[cells.iter().fold(String::new(), |picked, &cell| toggled_cell(&picked, cell))])
        )
    };
    assert_eq!(said(&[[0, 1], [1, 1], [0, 0], [1, 1]]), "[Right]");
    assert!(said(&[[0, 0], [1, 0]]).contains("denominator of precision"));
    assert!(said(&[[0, 0]]).contains("is the numerator"));
    assert!(said(&[[0, 1]]).contains("in the denominator too"));
}

#[test]
fn an_own_matrix_gets_no_doubtful_diagnosis_and_no_question_without_an_answer() {
    // Its recall is also its accuracy.
    let question = own(lettered([[6, 2], [4, 12]]), &[Metric::Precision]).unwrap();
    assert!(matches!(&question.marked(&["75%"])[..], [Mark::Wrong(said)] if said.starts_with("That is not correct.")));
    assert_eq!(own(lettered([[0, 2], [0, 3]]), &Metric::USUAL).unwrap().parts.len(), 2);
    assert!(
        own(lettered([[0, 2], [0, 3]]), &[Metric::Precision]).is_err() && own(lettered([[1]]), &Metric::USUAL).is_err()
    );
}

/// From what the student sees, and not from the generator's own sums.
#[test]
fn the_keys_of_error_rate_kappa_roc_auc_and_cost_agree_with_the_textbook() {
    let numbers_in = |text: String| -> Vec<f64> {
        text.split_whitespace().filter_map(|word| word.trim_matches(['.', ',']).parse().ok()).collect()
    };
    for kind in [Kind::Error, Kind::Kappa, Kind::Roc, Kind::Auc, Kind::TotalCost] {
        for question in (0..300).map(|seed| drawn(kind, seed)) {
            let (cells, yes, no) = (question.matrix.counts(), question.positive, 1 - question.positive.min(1));
            let total: f64 = cells.concat().iter().sum();
            let right: f64 = (0..cells.len()).map(|class| cells[class][class]).sum();
            let scores = |wanted: bool| match &question.exhibit {
                Exhibit::Scores(samples) => samples.iter().filter(|it| it.0 == wanted).map(|it| it.1).collect(),
                _ => Vec::new(),
            };
            let given = numbers_in(question.text());
            let expected = match kind {
                Kind::Error => vec![(total - right) / total],
                Kind::Kappa => {
                    let [a, b, c, d] = cells.concat()[..] else { panic!() };
                    let chance = ((a + b) * (a + c) + (c + d) * (b + d)) / (total * total);
                    vec![right / total, chance, 2.0 * (a * d - b * c) / ((a + b) * (b + d) + (a + c) * (c + d))]
                }
                Kind::Roc => {
                    let share = |scores: Vec<f64>| {
                        scores.iter().filter(|it| *it >= given.last().unwrap()).count() as f64 / scores.len() as f64
                    };
                    vec![share(scores(true)), share(scores(false))]
                }
                Kind::Auc => {
                    let pairs: Vec<bool> = scores(true)
                        .iter()
                        .flat_map(|high| scores(false).into_iter().map(move |low| *high > low))
                        .collect();
                    let [all, ordered] = [pairs.len(), pairs.iter().filter(|it| **it).count()].map(|it| it as f64);
                    vec![all, ordered, ordered / all]
                }
                _ => vec![cells[yes][no] * given[given.len() - 2] + cells[no][yes] * given[given.len() - 1]],
            };
            let keys: Vec<f64> = question.parts.iter().map(|part| part.number().unwrap().value).collect();
            assert_eq!(keys.len(), expected.len());
            assert!(keys.iter().zip(&expected).all(|(key, it)| (key - it).abs() < 1e-12), "{expected:?} {question:?}");
        }
    }
}

#[test]
fn few_of_two_hundred_students_share_a_version_of_error_rate_kappa_roc_auc_or_cost() {
    let versions = link::open("questions=error,kappa,roc,auc,total-cost").versions().unwrap();
    for place in 0..5 {
        let numbers = |student: usize| {
            let question = versions.question(&student.to_string(), place).unwrap();
            format!("{:?} {:?} {:?}", question.matrix.counts(), question.exhibit, question.right_answers())
        };
        let distinct: HashSet<String> = (0..200).map(numbers).collect();
        assert!(distinct.len() >= 195, "{place}: {}", distinct.len());
    }
}

#[test]
fn a_calculation_on_rounded_steps_earns_the_mark() {
    let earns = |metric, text| own(lettered([[16, 8], [2, 38]]), &[metric]).unwrap().marked(&[text])[0].earns();
    assert!(earns(Metric::Kappa, "(0.844-0.555)/(1-0.555)") && !earns(Metric::Kappa, "(0.844-0.5)/(1-0.5)"));
    assert!(earns(Metric::Balanced, "(67+95)/2") && earns(Metric::Balanced, "(0.67+0.95)/2"));
    assert!(!earns(Metric::Balanced, "(89+83)/2"));
}

#[test]
fn an_own_question_keeps_its_costs_and_its_class_when_the_matrix_is_typed_over() {
    let state = link::open("questions=&own=cost:1:5,1;2,6:0,7;3,0:ill;well:");
    for (text, positive, costs) in
        [("a,ill,fit\nill,5,1\nfit,2,6", 1, [7.0, 3.0]), ("a,well,ill\nwell,6,2\nill,1,5", 0, [3.0, 7.0])]
    {
        let mut own = state.homework.assignment.own[0].clone();
        own.set_matrix(crate::read(text).unwrap().matrix);
        let kept = own.costs.unwrap();
        assert_eq!((own.positive, [kept.get(0, 1), kept.get(1, 0)]), (positive, costs.map(Some)));
    }
}
