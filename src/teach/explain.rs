//! The three headline metrics and the grid's cells, told in the user's class names.

use crate::format::{count, mention};
use crate::matrix::{Caveat, Outcome, Outcomes};
use crate::metrics::{Analysis, Subject, Tone};
use crate::settings::{Metric, Vocabulary};

/// A fraction as samples: the right ones over the right and the wrong ones.
pub(crate) struct Picture {
    /// The right ones come first. The errors have the hues of their cells.
    pub(crate) groups: [(f64, Tone); 4],
    pub(crate) top_caption: String,
    pub(crate) bottom_caption: String,
}

fn right_and_wrong(subject: &Subject, metric: Metric) -> (f64, f64) {
    match metric {
        Metric::Precision => (subject.outcomes.tp, subject.outcomes.fp),
        Metric::Recall => (subject.outcomes.tp, subject.outcomes.fn_),
        Metric::Accuracy => (subject.analysis.matrix.correct(), subject.analysis.matrix.wrong()),
    }
}

/// What the metric is of: "of Plant", or "over all classes".
pub(crate) fn scope(subject: &Subject, metric: Metric) -> String {
    subject.say(if metric == Metric::Accuracy { "over all classes" } else { "of {0}" }, &[])
}

/// The metric's name, with the other name that helps most to remember it.
pub(crate) fn heading(vocabulary: Vocabulary, metric: Metric) -> String {
    vocabulary.word(match (metric, vocabulary) {
        (Metric::Precision, Vocabulary::MachineLearning) => "Precision, the user’s accuracy",
        (Metric::Precision, Vocabulary::Map) => "{Precision}, for whoever starts from the map",
        (Metric::Precision, Vocabulary::Medical) => "{Precision}, the positive predictive value",
        (Metric::Recall, Vocabulary::MachineLearning) => "Recall, the producer’s accuracy",
        (Metric::Recall, Vocabulary::Map) => "{Recall}, for whoever starts from the ground",
        (Metric::Recall, Vocabulary::Medical) => "{Recall}, the true positive rate",
        (Metric::Accuracy, _) => "{Accuracy}, over the whole grid",
    })
}

/// The fraction in a sentence, or why there is none.
pub(crate) fn sentence(subject: &Subject, metric: Metric) -> String {
    if let Err(cause) = subject.value(metric.statistic()) {
        return subject.reason(cause) + ".";
    }
    if subject.doubt(metric.statistic()).is_some() {
        return "It needs counts that were not given.".into();
    }
    if subject.analysis.caveats.iter().any(|caveat| matches!(caveat, Caveat::RowShares | Caveat::ColumnShares)) {
        let share = if metric == Metric::Recall {
            "Of the {actually} {0}, {2} were found."
        } else {
            "Of those {predicted as} {0}, {2} really are."
        };
        return subject.say(share, &[&subject.text(metric.statistic())]);
    }
    let (right, wrong) = right_and_wrong(subject, metric);
    let (opening, one, several) = match metric {
        Metric::Precision => ("Of the {2} {predicted as} {0}, ", " really is.", " really are."),
        Metric::Recall => ("Of the {2} {actually} {0}, ", " was found.", " were found."),
        Metric::Accuracy if right + wrong == 1.0 => ("Of {2} {prediction}, ", " is right.", " are right."),
        Metric::Accuracy => ("Of all {2} {predictions}, ", " is right.", " are right."),
    };
    let (how_many, ending) = match right {
        0.0 => ("none", one),
        1.0 => ("{3}", one),
        _ if wrong == 0.0 => ("all {3}", several),
        _ => ("{3}", several),
    };
    subject.say(&[opening, how_many, ending].concat(), &[&count(right + wrong), &count(right)])
}

/// The three values, to be read out.
pub(crate) fn summary(subject: &Subject) -> String {
    let values = [Metric::Precision, Metric::Recall, Metric::Accuracy].map(|metric| subject.text(metric.statistic()));
    subject.say("{Precision} of {0} {2}, {recall} {3}, {accuracy} {4}.", &values.each_ref().map(String::as_str))
}

pub(crate) fn picture(subject: &Subject, metric: Metric) -> Picture {
    let (right, wrong) = right_and_wrong(subject, metric);
    let Outcomes { fp, fn_, .. } = subject.outcomes;
    let elsewhere = subject.analysis.matrix.mixed_up_without(subject.class);
    let (errors, top, bottom) = match metric {
        Metric::Precision => ([fp, 0.0, 0.0], "{2} right", "{3} {predicted as} {0}: {2} right, {5}"),
        Metric::Recall => ([0.0, fn_, 0.0], "{2} found", "{3} {actually} {0}: {2} found, {4} missed"),
        Metric::Accuracy => ([fp, fn_, elsewhere], "{2} right", "{3} in all: {2} right, {4} wrong"),
    };
    let groups =
        [(right, Tone::Correct), (errors[0], Tone::FalseAlarm), (errors[1], Tone::Miss), (errors[2], Tone::Wrong)];
    let alarms = subject.analysis.vocabulary.counted(wrong, "{false alarm}", "{false alarms}");
    let values = [count(right), count(right + wrong), count(wrong), alarms];
    let [top_caption, bottom_caption] =
        [top, bottom].map(|caption| subject.say(caption, &values.each_ref().map(String::as_str)));
    Picture { groups, top_caption, bottom_caption }
}

/// What a cell holds, and what that is for the positive class.
pub(crate) fn cell(analysis: &Analysis, positive: usize, actual: usize, predicted: usize) -> String {
    let matrix = analysis.matrix;
    let samples = matrix.count(actual, predicted);
    let what = if samples == 1.0 {
        "{2} sample really is {3} and was {predicted as} {4}"
    } else {
        "{2} samples really are {3} and were {predicted as} {4}"
    };
    let role = match Outcome::of(actual, predicted, positive) {
        Outcome::TruePositive => ": right, a true positive (TP).",
        Outcome::FalsePositive => ": wrong, a {false alarm} for {0} (FP).",
        Outcome::FalseNegative => ": wrong, {a miss} of {0} (FN).",
        Outcome::TrueNegative if actual == predicted => ": right, and a true negative (TN) of {0}.",
        Outcome::TrueNegative => ": wrong, yet a true negative (TN) of {0}, which is not involved.",
    };
    analysis.of(positive).say(
        &[what, role].concat(),
        &[&count(samples), &mention(matrix.name(actual)), &mention(matrix.name(predicted))],
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::matrix::tests::lettered;

    #[test]
    fn sentences_agree_with_their_numbers() {
        let matrix = lettered([[20, 0, 0], [2, 1, 0], [5, 2, 0]]);
        let analysis = Analysis::plain(&matrix);
        let said = |class, metric| sentence(&analysis.of(class), metric);
        assert_eq!(said(0, Metric::Precision), "Of the 27 predicted A, 20 really are.");
        assert_eq!(said(0, Metric::Recall), "Of the 20 actual A, all 20 were found.");
        assert_eq!(said(1, Metric::Precision), "Of the 3 predicted B, 1 really is.");
        assert_eq!(said(2, Metric::Recall), "Of the 7 actual C, none was found.");
        assert_eq!(said(2, Metric::Precision), "C was never predicted.");
        assert_eq!(said(2, Metric::Accuracy), "Of all 30 predictions, 21 are right.");
    }

    #[test]
    fn a_mix_up_of_two_other_classes_is_wrong_yet_a_true_negative() {
        let matrix = lettered([[20, 0, 0], [2, 7, 1], [5, 2, 3]]);
        assert_eq!(
            cell(&Analysis::plain(&matrix), 0, 1, 2),
            "1 sample really is B and was predicted C: wrong, yet a true negative (TN) of A, which is not involved."
        );
    }
}
