//! The picture of an average, with a line for each class, and the three averages side by side.

use yew::prelude::*;

use crate::i18n::Value::Percent;
use crate::i18n::choice::Choice;
use crate::metrics::working::averages::{Mean, why_they_differ};
use crate::metrics::{Line, OneVsRest, Scope, Statistic, explain};
use crate::model::settings::Averaging;
use crate::state::Action;
use crate::store::Screen;
use crate::util::format::shortened;
use crate::widgets::dots::line_of_dots;
use crate::widgets::{group, list, styled, tag, toggle, tone, when};

/// With more samples in a line, each class gets a bar.
const MAX_DOTS: f64 = 24.0;

pub(super) fn question(scope: &Scope, statistic: Statistic, averaging: Averaging) -> String {
    let (target, name) = (&scope.positive, statistic.definition().name);
    match (averaging, statistic) {
        (Averaging::Macro, Statistic::Recall) => tr!(target, macro_recall_question),
        (Averaging::Macro, Statistic::Precision) => tr!(target, macro_precision_question),
        (Averaging::Macro, _) => tr!(target, macro_question, name),
        (Averaging::Weighted, _) => tr!(target, weighted_question, name),
        (Averaging::Micro, _) => tr!(target, micro_question, name),
    }
}

pub(super) fn picture(scope: &Scope, statistic: Statistic) -> Html {
    let (mean, analysis) = (Mean::new(scope, statistic), scope.positive.analysis);
    let (shown, rest) = mean.classes.split_at(mean.shown);
    let fraction = |class: &OneVsRest| class.fraction(mean.statistic).unwrap_or_default();
    let longest = shown.iter().map(|class| fraction(class).1).fold(0.0, f64::max);
    let heaviest = shown.iter().map(|class| mean.weight(class)).fold(f64::MIN_POSITIVE, f64::max);
    let has_dots = longest <= MAX_DOTS && analysis.holds_samples() && mean.statistic != Statistic::FBeta;
    let line = |class: &OneVsRest| {
        let ((top, bottom), groups) =
            (fraction(class), explain::picture(&Scope { positive: *class, average: None }, mean.statistic).bottom);
        let part = |&(count, hue): &(f64, _)| {
            when(count > 0.0, || styled("i", tone(hue), format!("flex:{}", 100.0 * count / bottom), Html::default()))
        };
        let bar = || {
            styled(
                "span",
                "segments",
                format!("width:{:.2}%", 100.0 * mean.weight(class) / heaviest),
                list(groups.iter().map(part).collect()),
            )
        };
        let cells = [
            tag("b", "", tag("bdi", "", shortened(&class.analysis.class_name(class.class), 16))),
            tag("span", "dots", if has_dots { line_of_dots(&groups, longest as usize) } else { bar() }),
            tag(
                "span",
                "",
                format!(
                    " {} ",
                    tr!(class, part_of_whole, part = analysis.amount(top), whole = analysis.amount(bottom))
                ),
            ),
            tag("b", "rate", class.text(mean.statistic)),
        ];
        group("li", "", cells)
    };
    let others = rest.first().zip(rest.last()).map(|(low, high)| {
        tr!(
            analysis,
            remaining_classes,
            classes = rest.len(),
            low = Percent(mean.value(low)),
            high = Percent(mean.value(high))
        )
    });
    let lengths = (!has_dots && mean.averaging != Averaging::Macro).then(|| tr!(analysis, bar_is_weight));
    let legend = others.into_iter().chain(lengths).collect::<Vec<_>>().join(" ");
    group(
        "div",
        "picture",
        [tag("ul", "class-lines", list(shown.iter().map(line).collect())), tag("small", "scale", legend)],
    )
}

pub(super) fn side_by_side(screen: &Screen, scope: &Scope, statistic: Statistic) -> Html {
    let analysis = scope.positive.analysis;
    let choice = |&averaging: &Averaging| {
        let value = analysis.average(statistic, averaging).text(analysis);
        let content = list(vec![screen.tr(averaging.word()).into(), " ".into(), tag("b", "", value)]);
        toggle(
            "",
            content,
            scope.average == Some(averaging),
            screen.sends(Action::Explain(statistic, Line::Average(averaging))),
        )
    };
    let is_accuracy = Statistic::AVERAGED.contains(&statistic) && scope.average == Some(Averaging::Micro);
    let why = if is_accuracy { Some(tr!(screen, micro_help)) } else { why_they_differ(scope, statistic) };
    let said: Vec<String> =
        scope.entry(statistic).note.map(|note| format!("* {note}")).into_iter().chain(why).collect();
    // A quiz asks for one of them.
    let choices = when(!screen.state.settings.quiz, || {
        tag("div", "buttons quiet", list(Averaging::ALL.iter().map(choice).collect()))
    });
    list(vec![choices, tag("p", "", said.join(" "))])
}
