//! The working of a value: its formulas, in symbols and with the user's numbers.

use yew::prelude::*;

use super::{group, list, tag, tone};
use crate::i18n::Localizer;
use crate::metrics::working::{Expression, Step, from_formula};
use crate::metrics::{Notation, OneVsRest, Statistic, Token};

pub(crate) fn working(localizer: Localizer, steps: Vec<Step>) -> Html {
    let shown = steps.into_iter().filter(|step| !step.is_in_picture);
    tag("div", "working", list(shown.map(|it| step(localizer, it)).collect()))
}

pub(crate) fn formula(target: &OneVsRest, statistic: Statistic) -> Html {
    step(target.localizer(), from_formula(target, statistic))
}

fn step(localizer: Localizer, Step { name, expressions, .. }: Step) -> Html {
    let equal = |it: Expression| group("span", "equal", [tag("span", "", " = "), expression(localizer, it)]);
    group("div", "formula", [tag("span", "named", name), list(expressions.into_iter().map(equal).collect())])
}

pub(crate) fn written(target: &OneVsRest, statistic: Statistic, notation: Notation) -> Html {
    let (top, bottom) = target.formula(statistic, notation);
    expression(target.localizer(), Expression { top, bottom })
}

fn expression(localizer: Localizer, Expression { top, bottom }: Expression) -> Html {
    let line = |tokens: Vec<Token>| {
        tag("span", "", list(tokens.into_iter().map(|token| tag("span", tone(token.tone), token.text)).collect()))
    };
    match bottom {
        Some(bottom) => group(
            "span",
            "fraction",
            [line(top), tag("span", "unseen", format!(" {} ", tr!(localizer, divided_by))), line(bottom)],
        ),
        None => line(top),
    }
}
