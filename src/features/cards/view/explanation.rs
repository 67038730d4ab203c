//! Why the chosen value is what it is. A fraction of samples is drawn here, and the other kinds by their own files.

use yew::prelude::*;

use super::{agreement, averages};
use crate::metrics::working::{steps, with_counts};
use crate::metrics::{Scope, Statistic, explain};
use crate::store::Screen;
use crate::widgets::dots::picture;
use crate::widgets::explanation::{Explanation, advice, panel};
use crate::widgets::loading::{Draw, LazyView, lazily};
use crate::widgets::{bar, group, hint, list, tag, when};

pub(crate) static OTHER_KINDS: LazyView = lazy!(explanations, Draw, other_kind);

pub(crate) fn explanation(screen: &Screen) -> Html {
    if screen.state.hides(screen.state.settings.metric) {
        return tag("div", "panel explanation waiting", hint(tr!(screen, answer_first)));
    }
    let statistic = screen.state.explained();
    screen.state.with_results(|scope| {
        let target = &scope.positive;
        if scope.averaging(statistic).is_some() || !explain::has_dots(statistic) {
            return lazily(screen, &OTHER_KINDS);
        }
        let explanation = Explanation {
            question: target.tr(statistic.definition().question),
            picture: when(target.spoiling_caveat(statistic).is_none(), || picture(scope, statistic)),
            steps: with_counts(target, statistic),
            remark: advice(scope, statistic).into(),
        };
        panel(screen, scope, explanation)
    })
}

fn other_kind(screen: &Screen) -> Html {
    // Kappa shows the accuracy, for example, and balanced accuracy each recall.
    if screen.state.hides_any_value() {
        return tag("div", "panel explanation waiting", hint(tr!(screen, answer_others_first)));
    }
    let statistic = screen.state.explained();
    screen.state.with_results(|scope| {
        let (entry, averaging) = (scope.entry(statistic), scope.averaging(statistic));
        let has_picture = !entry.is_unknown && scope.positive.analysis.matrix.total() > 0.0;
        let picture = when(has_picture, || match statistic {
            Statistic::Kappa | Statistic::Mcc => agreement::picture(screen, &scope.positive, statistic),
            _ if averaging.is_some() || statistic == Statistic::BalancedAccuracy => averages::picture(scope, statistic),
            _ => two_bars(scope, statistic),
        });
        let question = averaging.map_or_else(
            || scope.positive.tr(statistic.definition().question),
            |it| averages::question(scope, statistic, it),
        );
        let remark = list(vec![
            when(averaging.is_some() && entry.value.is_ok(), || averages::side_by_side(screen, scope, statistic)),
            advice(scope, statistic).into(),
        ]);
        let steps = if has_picture { steps(scope, statistic) } else { Vec::new() };
        panel(screen, scope, Explanation { question, picture, steps, remark })
    })
}

/// The numerator and the denominator, for a fraction that is no share of samples.
fn two_bars(scope: &Scope, statistic: Statistic) -> Html {
    let Ok((top, bottom)) = scope.positive.fraction(statistic) else { return Html::default() };
    let [top_caption, bottom_caption] = explain::parts_in_symbols(&scope.positive, statistic);
    let length = |part: f64| bar(if part == 0.0 { 0.0 } else { part.abs() / top.abs().max(bottom) });
    group(
        "div",
        "picture two-bars",
        [tag("small", "", top_caption), length(top), length(bottom), tag("small", "", bottom_caption)],
    )
}
