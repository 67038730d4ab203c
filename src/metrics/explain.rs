//! The cards' metrics and the grid's cells, told in the user's class names.

use super::{Analysis, Notation, OneVsRest, Scope, Statistic, Token, Tone, Verdict};
use crate::model::matrix::Outcome;
use crate::model::settings::Metric;
use crate::util::order;

/// A fraction as samples.
pub(crate) struct Picture {
    /// Each group of samples has the hue of its cells. Those of the top come first in the bottom too.
    pub(crate) top: Vec<(f64, Tone)>,
    pub(crate) bottom: Vec<(f64, Tone)>,
    pub(crate) top_caption: String,
    pub(crate) bottom_caption: String,
}

/// The fraction in a sentence, or why there is none.
pub(crate) fn sentence(target: &OneVsRest, metric: Metric) -> String {
    if let Err(cause) = target.value(metric.statistic()) {
        return tr!(target, reason, reason = target.reason(cause));
    }

    if target.analysis.weighting().is_some() && metric != Metric::Cost {
        return by_area(target, metric.statistic());
    }
    if metric == Metric::Accuracy && target.verdict(Statistic::Accuracy) == Some(Verdict::Near) {
        return tr!(target, says_ordered, kappa = target.text(Statistic::KappaQuadratic));
    }
    if target.analysis.caveats.iter().any(|caveat| caveat.is_of_shares()) {
        return (metric.card().sentence_for_shares)(target, target.text(metric.statistic()));
    }
    (metric.card().sentence)(target, metric.samples(target))
}

fn by_area(target: &OneVsRest, statistic: Statistic) -> String {
    let (analysis, localizer) = (target.analysis, target.localizer());
    let level = localizer.level(analysis.conventions.confidence);
    let interval =
        target.interval(statistic).map(|ends| tr!(localizer, says_interval, level, range = localizer.range(ends)));
    let raw = Some(analysis.sample().of(target.class).text(statistic)).filter(|raw| *raw != target.text(statistic));
    interval.into_iter().chain(raw.map(|raw| tr!(localizer, says_unweighted, raw))).collect::<Vec<_>>().join(" ")
}

/// The cards' values, to be read out.
pub(crate) fn summary(scope: &Scope, cards: &[Metric]) -> String {
    let target = &scope.positive;
    let said = |&metric: &Metric| {
        tr!(target, spoken_value, name = card_title(scope, metric), value = scope.text(metric.statistic()))
    };
    cards.iter().map(said).chain(target.analysis.basis_note()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn card_title(scope: &Scope, metric: Metric) -> String {
    let (target, statistic) = (&scope.positive, metric.statistic());
    if scope.averaging(statistic).is_some() { scope.full_name(statistic) } else { target.tr(metric.card().full_name) }
}

/// Whether the statistic is samples over samples, or a plain count of them.
pub(crate) fn has_dots(statistic: Statistic) -> bool {
    statistic.is_by_class() && !Statistic::RATIOS.contains(&statistic)
        || matches!(statistic, Statistic::Accuracy | Statistic::ErrorRate)
}

pub(crate) fn picture(scope: &Scope, statistic: Statistic) -> Picture {
    let (target, matrix) = (&scope.positive, scope.positive.analysis.matrix);
    // Among more classes, a true negative may be a mix-up of two others. Only accuracy takes that as an error.
    let mix_ups = matrix.mixed_up_without(target.class);
    let (top, bottom): (Vec<_>, Vec<_>) = if statistic.is_by_class() {
        let tones =
            [Tone::Correct, Tone::FalseAlarm, Tone::Miss, if mix_ups > 0.0 { Tone::Plain } else { Tone::Correct }];
        let [top, bottom] = target.terms(statistic);
        let first_top = order::ranked(4, &|outcome| f64::from(top[outcome] == 0.0));
        let groups = |counts: [f64; 4]| first_top.iter().map(|&outcome| (counts[outcome], tones[outcome])).collect();
        (groups(top), groups(bottom))
    } else {
        let right = vec![(matrix.correct(), Tone::Correct)];
        let errors = match scope.average {
            Some(_) => vec![(matrix.wrong(), Tone::Wrong)],
            None => {
                vec![(target.outcomes.fp, Tone::FalseAlarm), (target.outcomes.fn_, Tone::Miss), (mix_ups, Tone::Wrong)]
            }
        };
        let (top, rest) = if statistic == Statistic::Accuracy { (right, errors) } else { (errors, right) };
        (top.clone(), [top, rest].concat())
    };
    let [top_caption, bottom_caption] = captions(target, statistic);
    Picture { top, bottom, top_caption, bottom_caption }
}

fn captions(target: &OneVsRest, statistic: Statistic) -> [String; 2] {
    let Some((metric, own)) = statistic.metric().and_then(|metric| Some((metric, metric.card().captions?))) else {
        return parts_in_symbols(target, statistic);
    };
    let samples = metric.samples(target);
    match metric {
        _ if target.analysis.weighting().is_none() => own(target, samples),
        Metric::Error | Metric::Fpr => parts_in_symbols(target, statistic),
        _ => {
            let [right, total, wrong] =
                [samples.right, samples.total, samples.wrong].map(|area| target.analysis.amount(area));
            [tr!(target, dots_area_top, right = &right), tr!(target, dots_area_bottom, total, right, wrong)]
        }
    }
}

/// Such as "FP = 2" and "TP + FP = 18". A count has no second part.
pub(crate) fn parts_in_symbols(target: &OneVsRest, statistic: Statistic) -> [String; 2] {
    let ((top, bottom), values) =
        (target.formula(statistic, Notation::Symbols), target.fraction(statistic).unwrap_or_default());
    let said = |tokens: Vec<Token>, value| {
        format!(
            "{} = {}",
            tokens.into_iter().map(|token| token.text).collect::<String>(),
            target.analysis.amount(value)
        )
    };
    [said(top, values.0), bottom.map(|bottom| said(bottom, values.1)).unwrap_or_default()]
}

/// What a cell holds, and what that is for the positive class. With none, it is told for the two classes of the cell.
pub(crate) fn cell(analysis: &Analysis, positive: Option<usize>, actual: usize, predicted: usize) -> String {
    let (matrix, is_for_both, positive) = (analysis.matrix, positive.is_none(), positive.unwrap_or(actual));
    let samples = matrix.count(actual, predicted);
    let outcome = Outcome::new(actual, predicted, positive);
    let (is_right, target) = (actual == predicted, analysis.of(positive));
    let [actual, predicted] = [actual, predicted].map(|class| analysis.localizer.mention(matrix.name(class)));
    let what = message!(cell_holds, samples, actual = &actual, predicted = &predicted);
    match outcome {
        Outcome::TruePositive => tr!(target, cell_tp, what),
        Outcome::FalsePositive => tr!(target, cell_fp, what),
        Outcome::FalseNegative if is_for_both => tr!(analysis, cell_error, what, actual, predicted),
        Outcome::FalseNegative => tr!(target, cell_fn, what),
        Outcome::TrueNegative if is_right => tr!(target, cell_tn, what),
        Outcome::TrueNegative => tr!(target, cell_tn_wrong, what),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::matrix::tests::lettered;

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
            cell(&Analysis::plain(&matrix), Some(0), 1, 2),
            "1 sample really is B and was predicted C: wrong. For A it is still a true negative (TN), because neither class is A."
        );
    }
}
