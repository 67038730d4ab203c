//! Reads a student's answer, and tells which mistake led to it.

use crate::i18n::choice::Choice;
use crate::i18n::{Localizer, Phrase};
use crate::metrics::{OneVsRest, Scope};
use crate::model::settings::{Averaging, Metric, Side};
use crate::model::typed;
use crate::util::format::lowercase;

/// The unit of a count or a fraction.
pub(super) const EXACT: f64 = 1e-9;

/// A number as it was typed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Answer {
    /// `unit` is the worth of the last digit typed.
    Number {
        value: f64,
        unit: f64,
    },
    Undefined,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Mark {
    Right,
    /// Right on the student's own earlier answer, which was not.
    Follows,
    /// With what went wrong.
    Wrong(String),
    /// No answer at all, with how to write one.
    Unreadable(Phrase),
}

impl Mark {
    pub(crate) fn earns(&self) -> bool {
        matches!(self, Self::Right | Self::Follows)
    }
}

impl Answer {
    pub(crate) fn value(self) -> Option<f64> {
        if let Self::Number { value, .. } = self { Some(value) } else { None }
    }

    /// 0.75, 75%, 75 percent, 3/4, 3:4, 3 of 4, 4分之3 and 3/(3+1).
    /// `truth` settles whether `2,040` in a calculation has thousands.
    pub(crate) fn parse(text: &str, truth: Option<f64>, localizer: Localizer) -> Option<Self> {
        let text = in_any_language(text, localizer);
        let is_undefined = lowercase(text.trim()) == tr!(Localizer::default(), undefined);
        let text = with_slashes(&with_signs(&typed::plain(&text)), Localizer::default()).replace(':', "/");
        let text: String = text.trim_end_matches('.').split_whitespace().collect();
        if is_undefined || matches!(text.as_str(), "0/0" | "0/(0+0)") {
            return Some(Self::Undefined);
        }
        // The working may come before the result.
        let text = text.rsplit(['=', '≈']).find(|part| !part.is_empty())?;
        if text.contains(['/', '+', '*', '(']) || text.rfind('-') > Some(0) {
            // Inside brackets, 100 may be a count, as in `(30*25+70*75)/(100*100)`.
            let factors = text.replace('x', "*");
            let is_scaled = factors.ends_with("*100")
                || factors.ends_with("*(100)")
                || factors.starts_with("100*")
                || factors.starts_with("(100*") && factors.matches("100").count() == 1 && !factors.contains('+');
            let has_hundred = factors.contains("*100") || factors.contains("100*");
            let rate = |value: f64| if is_scaled || value > 1.0 && has_hundred { value / 100.0 } else { value };
            return nearest(text, truth, &|text| typed::count(text).ok().map(rate))
                .map(|value| Self::Number { value, unit: EXACT });
        }
        let digits = text.trim_end_matches('%').replace(',', ".");
        let number = digits.parse::<f64>().ok().filter(|number| (0.0..=100.0).contains(number))?;
        let scale = if text.ends_with('%') || number > 1.0 { 0.01 } else { 1.0 };
        let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(9));
        // "0.7" is no answer for 66.7%: the nearest whole percent is the least that is asked.
        Some(Self::Number { value: number * scale, unit: (scale / 10f64.powi(decimals as i32)).min(0.01) })
    }

    /// A mean of rates may be written out with percentages, which are rounded: `(80+55+98)/3` or `(80%+55%+98%)/3`.
    pub(super) fn parse_mean(text: &str, truth: Option<f64>, localizer: Localizer) -> Option<Self> {
        let plain = typed::plain(text);
        if !plain.contains('+') || plain.contains(['=', '≈']) {
            return Self::parse(text, truth, localizer);
        }
        let mean = |text: &str| {
            Self::parse(&format!("1*({text})"), None, localizer)?
                .value()
                .map(|it| if it > 1.0 { it / 100.0 } else { it })
        };
        nearest(&plain, truth, &mean).map(|value| Self::Number { value, unit: 0.01 })
    }

    /// A value from −1 to 1. A calculation with decimals is taken to be on rounded steps.
    pub(super) fn parse_signed(text: &str, truth: Option<f64>, localizer: Localizer) -> Option<Self> {
        let plain = typed::plain(text);
        let result = plain.rsplit(['=', '≈']).next()?.trim();
        match result.strip_prefix('-').and_then(|size| Self::parse(size, truth.map(f64::abs), localizer)) {
            Some(Self::Number { value, unit }) if unit > EXACT => Some(Self::Number { value: -value, unit }),
            _ => match Self::parse(text, truth, localizer)
                .or_else(|| Some(Self::Number { value: typed::sum(&format!("1*({result})")).ok()?, unit: EXACT }))?
            {
                Self::Number { value, unit: EXACT } if result.contains(['.', ',', '%']) => {
                    Some(Self::Number { value, unit: 0.01 })
                }
                answer => Some(answer),
            },
        }
    }

    /// Any number or calculation, to two decimals.
    pub(super) fn parse_amount(text: &str, truth: Option<f64>) -> Option<Self> {
        let result = typed::plain(&text.rsplit(['=', '≈']).next()?.replace(typed::CURRENCIES, ""));
        let distance = |value: &f64| truth.map_or(0.0, |truth| (value - truth).abs());
        let values = typed::readings_of_marks(&result).map(|text| typed::sum(&text).ok());
        values
            .into_iter()
            .flatten()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|value| Self::Number { value, unit: 0.01 })
    }

    /// `0.4` is 40%, unless the truth is 0.4%. `1` is always 100%.
    pub(super) fn parse_small_percentage(text: &str, truth: f64, localizer: Localizer) -> Option<Self> {
        Self::parse(&format!("{text}%"), Some(truth), localizer)
            .filter(|answer| truth < 0.01 && answer.matches(Some(truth)) && text.trim() != "1")
    }

    /// Whether it is 0% or 100% for a rate that is only close to that.
    pub(super) fn is_rounded_away(self, rate: f64) -> bool {
        matches!(self.value(), Some(0.0 | 1.0)) && self.value() != Some(rate)
    }

    /// Whether it is rounded, and no further than this from the rate.
    pub(super) fn is_within(self, margin: f64, rate: f64) -> bool {
        matches!(self, Self::Number { value, unit } if unit > EXACT && (value - rate).abs() <= margin + EXACT)
    }

    /// Whether it is the rate, rounded or cut off after its last digit.
    pub(crate) fn matches(self, rate: Option<f64>) -> bool {
        match (self, rate) {
            (Self::Number { value, unit }, Some(rate)) => {
                (-unit * 0.500_001..unit * 0.999_999).contains(&if rate < 0.0 { value - rate } else { rate - value })
            }
            (answer, rate) => answer == Self::Undefined && rate.is_none(),
        }
    }
}

/// `2,040` is two thousand and forty in some countries, and a little over two in others. Whatever language the page is
/// in, the student is taken to mean the one that comes nearer to the truth, or without one the thousands.
pub(super) fn nearest(text: &str, truth: Option<f64>, value: &dyn Fn(&str) -> Option<f64>) -> Option<f64> {
    let distance = |value: &f64| truth.map_or(0.0, |truth| ((value + EXACT) / (truth + EXACT)).ln().abs());
    typed::readings_of_marks(text)
        .iter()
        .filter_map(|text| value(text))
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// With a word for "percent", in any of the page's languages, as its sign, and a Chinese fraction the usual way round.
fn with_signs(text: &str) -> String {
    let words = ["per cent", "percent", "prozent", "por ciento", "por cento", "porcento", "pour cent", "pourcent"];
    let text = words.iter().fold(lowercase(text), |text, word| text.replace(word, "%"));
    let result = text.rfind(['=', '≈']).map_or("", |sign| &text[sign..]).trim_start_matches(['=', '≈']);
    match if result.is_empty() { &text } else { result }.split_once("分之") {
        Some((whole, part)) if whole.trim() == "百" => format!("{part}%"),
        Some((whole, part)) => format!("{part}/{whole}"),
        None => text,
    }
}

/// With the language's words for "out of" as a slash.
fn with_slashes(text: &str, localizer: Localizer) -> String {
    // Chinese puts no spaces around its words.
    let spaced =
        |link: &str| if link.starts_with(|letter| letter >= '\u{3040}') { link.into() } else { format!(" {link} ") };
    tr!(localizer, answer_links)
        .split(',')
        .map(str::trim)
        .map(spaced)
        .fold(text.into(), |text: String, link: String| text.replace(&link, "/"))
}

/// An answer without the words of this language, so that it has the same mark in every other.
pub(crate) fn in_any_language(text: &str, localizer: Localizer) -> String {
    match localizer == localizer.in_english() {
        true => text.into(),
        false if lowercase(text.trim()) == lowercase(&tr!(localizer, undefined)) => {
            tr!(localizer.in_english(), undefined)
        }
        false => with_slashes(text, localizer),
    }
}

pub(crate) fn mark(text: &str, scope: &Scope, metric: Metric, side: Option<Side>) -> Mark {
    let (target, statistic) = (&scope.positive, metric.statistic());
    let (truth, averaging) = (scope.entry(statistic).value.ok(), scope.averaging(statistic));
    let answer = match metric {
        Metric::Cost => Answer::parse_amount(text, truth),
        Metric::Kappa | Metric::Mcc => Answer::parse_signed(text, truth, target.localizer()),
        _ if averaging.is_some() || metric == Metric::Balanced => Answer::parse_mean(text, truth, target.localizer()),
        _ => Answer::parse(text, truth, target.localizer()),
    };
    let rate = truth.filter(|_| !matches!(metric, Metric::Cost | Metric::Kappa | Metric::Mcc));
    let answer = rate.and_then(|rate| Answer::parse_small_percentage(text, rate, target.localizer())).or(answer);
    let Some(answer) = answer else {
        return Mark::Unreadable(if metric == Metric::Cost {
            message!(amount_unreadable)
        } else {
            message!(answer_unreadable)
        });
    };
    if answer.matches(truth) && !rate.is_some_and(|rate| answer.is_rounded_away(rate)) {
        return Mark::Right;
    }
    let Some(truth) = truth else { return Mark::Wrong(tr!(target, mistake_undefined)) };
    if averaging.is_some() {
        let is_given = |other: &&Averaging| answer.matches(target.analysis.average(statistic, **other).value.ok());
        let other = Averaging::ALL
            .iter()
            .find(is_given)
            .map(|other| tr!(target, mistake_other_average, average = other.name()));
        return Mark::Wrong(other.unwrap_or_else(|| unknown_mistake(answer, truth, target, None)));
    }
    let diagnosed = metric.mistakes(target, side).into_iter().find(|(value, _)| answer.matches(Some(*value)));
    Mark::Wrong(match diagnosed {
        Some((_, diagnosis)) => target.tr(diagnosis),
        None if metric == Metric::Cost => tr!(target, mistake_other),
        None => unknown_mistake(answer, truth, target, Some(metric).filter(|it| it.card().captions.is_some())),
    })
}

/// What can be said of a wrong rate that no known method gives.
pub(super) fn unknown_mistake(answer: Answer, truth: f64, target: &OneVsRest, metric: Option<Metric>) -> String {
    match (answer.value(), metric) {
        _ if answer.is_rounded_away(truth) && answer.matches(Some(truth)) => tr!(target, mistake_rounded_away),
        (Some(value), _) if value > 1.0 => tr!(target, mistake_upside_down),
        (Some(value), _) if (value - truth).abs() < (truth.abs() / 10.0).min(0.02) => tr!(target, mistake_close),
        (_, None) => tr!(target, mistake_other),
        (_, Some(metric)) => {
            tr!(target, mistake_unknown, question = target.tr(metric.statistic().definition().question))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::metrics::Analysis;
    use crate::model::matrix::tests::lettered;

    fn marked(text: &str, metric: Metric, side: Side) -> Mark {
        let matrix = lettered([[16, 5, 3], [2, 20, 7], [0, 4, 23]]);
        mark(text, &Scope { positive: Analysis::plain(&matrix).of(0), average: None }, metric, Some(side))
    }

    #[test]
    fn a_right_answer_may_be_written_in_many_ways() {
        for text in ["2/3", "16 / 24", "16 of 24", "0.67", ".667", "0,67", "66.7%", "66,7 %", "67", "66%", "66.66"] {
            assert_eq!(marked(text, Metric::Recall, Side::Actual), Mark::Right, "{text}");
        }
        for text in [
            "16/(16+8)",
            "16/(16+5+3)*100",
            "1-8/24",
            "16*100/24",
            "100x16/24",
            "(16/24*100)",
            "16/24 = 0.67",
            "１６／２４",
            "６７％",
            "2/3*100%",
            "2,000/3",
            "16 : 24",
            "16:24",
            "24分之16",
            "百分之67",
            "67 percent",
            "66.7 per cent",
            "66,7 Prozent",
            "1.600/2.400",
            "(1*0,800)/1,200",
        ] {
            assert_eq!(marked(text, Metric::Recall, Side::Actual), Mark::Right, "{text}");
        }
        for text in ["16/16+8", "0.7", "68%", "66.9%", "17/25", "0.67%"] {
            assert!(matches!(marked(text, Metric::Recall, Side::Actual), Mark::Wrong(_)), "{text}");
        }
        for text in ["", "high", "1/0", "-3", "250"] {
            assert!(matches!(marked(text, Metric::Recall, Side::Actual), Mark::Unreadable(_)), "{text}");
        }
    }

    #[test]
    fn each_diagnosis_fires_on_its_mistake() {
        for (text, metric, side, diagnosis) in [
            ("16/24", Metric::Precision, Side::Actual, "That is recall: you divided by the row"),
            ("16/24", Metric::Precision, Side::Predicted, "That is recall: you divided by the column"),
            ("89%", Metric::Recall, Side::Actual, "That is precision: you divided by the column"),
            ("59/80", Metric::Recall, Side::Actual, "That is accuracy"),
            ("0.2", Metric::Recall, Side::Actual, "by all samples"),
            ("8/24", Metric::Recall, Side::Actual, "share that is wrong"),
            ("16/8", Metric::Recall, Side::Actual, "errors alone"),
            ("24/16", Metric::Recall, Side::Actual, "more than 100%"),
            ("16/80", Metric::Accuracy, Side::Actual, "whole diagonal"),
            ("70/80", Metric::Accuracy, Side::Actual, "(TP + TN) / total"),
        ] {
            let mark = marked(text, metric, side);
            assert!(matches!(&mark, Mark::Wrong(said) if said.contains(diagnosis)), "{text}: {mark:?}");
        }
    }

    #[test]
    fn an_undefined_value_is_not_zero() {
        let matrix = lettered([[0, 5], [0, 5]]);
        let marked = |text| {
            mark(text, &Scope { positive: Analysis::plain(&matrix).of(0), average: None }, Metric::Precision, None)
        };
        assert_eq!(marked("Undefined"), Mark::Right);
        assert!(matches!(marked("0"), Mark::Wrong(_)));
    }
}
