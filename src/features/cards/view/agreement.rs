//! The picture of kappa and MCC: the real counts beside those that chance would give, and the value on its scale.

use yew::prelude::*;

use crate::i18n::Value::Percent;
use crate::metrics::working::agreement::{by_chance, chance_agreement};
use crate::metrics::{OneVsRest, Statistic};
use crate::store::Screen;
use crate::widgets::small_table::{MAX_CLASSES, small_table};
use crate::widgets::{group, list, scroller, styled, tag, when};

pub(super) fn picture(screen: &Screen, target: &OneVsRest, statistic: Statistic) -> Html {
    let (analysis, matrix) = (target.analysis, target.analysis.matrix);
    let (observed, chance) = (matrix.correct() / matrix.total(), chance_agreement(target));
    let table = |title: String, cell: &dyn Fn(usize, usize) -> String| {
        group("div", "", [tag("small", "", &title), scroller("", &title, small_table(screen, matrix, cell))])
    };
    // One decimal is enough to compare with a count.
    let rounded = |count: f64| analysis.amount(if count < 1.0 { count } else { (count * 10.0).round() / 10.0 });
    let tables = [
        table(tr!(target, table_observed, rate = Percent(observed)), &|actual, predicted| {
            analysis.amount(matrix.count(actual, predicted))
        }),
        table(tr!(target, table_by_chance, rate = Percent(chance)), &|actual, predicted| {
            rounded(by_chance(matrix, actual, predicted))
        }),
    ];
    let corner = || tag("small", "scale", tr!(screen, preview_corner, shown = MAX_CLASSES, classes = matrix.size()));
    let scale = match target.value(statistic) {
        Ok(_) if statistic == Statistic::Kappa => {
            let ticks = [0.0, 0.5, 1.0].map(|tick| analysis.localizer.level(tick));
            list(vec![
                scale(chance, observed, true, ticks),
                tag(
                    "small",
                    "",
                    target.tr(if observed < chance { message!(kappa_scale_below) } else { message!(kappa_scale) }),
                ),
            ])
        }
        Ok(value) => scale(0.5, f64::midpoint(value, 1.0), false, ["−1", "0", "1"].map(String::from)),
        Err(_) => Html::default(),
    };
    group("div", "picture", [group("div", "two-tables", tables), when(matrix.size() > MAX_CLASSES, corner), scale])
}

/// A bar from where chance lies to where the value does, each from 0 to 1 along the scale.
fn scale(chance: f64, value: f64, fills_up_to_chance: bool, ticks: [String; 3]) -> Html {
    let part = |class, from: f64, to: f64| {
        styled("i", class, format!("left:{:.2}%;width:{:.2}%", from * 100.0, (to - from) * 100.0), Html::default())
    };
    let (low, high) = (chance.min(value), chance.max(value));
    let parts = [
        when(fills_up_to_chance, || part("tn", 0.0, low)),
        part(if value < chance { "wrong" } else { "tp" }, low, high),
    ];
    list(vec![group("span", "gauge", parts), group("span", "ticks", ticks.map(|tick| tag("small", "", tick)))])
}
