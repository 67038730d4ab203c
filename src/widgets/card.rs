//! One card, as the row of cards and the quiz both draw it.

use yew::prelude::*;

use super::{bar, basis, chip, flag, group, styled, tag, when};
use crate::features::lesson::state::Lesson;
use crate::i18n::choice::Choice;
use crate::metrics::{Line, Scope, Verdict, explain};
use crate::model::settings::{Chips, Metric, Part};
use crate::state::Action;
use crate::store::Screen;
use crate::util::{format, text_width};

const SOFT_HYPHEN: &str = "\u{AD}";

/// In letters.
const NAME_IN_TITLE: usize = 20;

pub(crate) fn row_class(screen: &Screen) -> &'static str {
    let classes = ["cards one", "cards two", "cards", "cards four"];
    classes.get(screen.state.settings.cards.all().len() - 1).unwrap_or(&"cards many")
}

pub(crate) fn title(screen: &Screen, scope: &Scope, metric: Metric) -> Html {
    let (class, averaging) = (
        format::shortened(&screen.localizer().class_name(scope.positive.name()), NAME_IN_TITLE),
        scope.averaging(metric.statistic()),
    );
    let title = screen.localizer().tr_for_class(&class, metric.card().full_name);
    let name = screen.tr(metric.label());
    // A language may put soft hyphens into a long name here.
    let start = title.replace(SOFT_HYPHEN, "").find(&name);
    let length = name.len() + title.matches(SOFT_HYPHEN).count() * SOFT_HYPHEN.len();
    let parted = start
        .and_then(|start| Some((title.get(..start)?, title.get(start..start + length)?, title.get(start + length..)?)));
    let (before, name, after) = parted.unwrap_or(("", &title, ""));
    let after = averaging
        .map_or_else(|| after.trim_start_matches(',').into(), |averaging| format!(" {}", screen.tr(averaging.word())));
    let before = if averaging.is_some() { "" } else { before };
    let ems = name.split(SOFT_HYPHEN).map(text_width::widest_word).fold(0.0, f64::max) * 1.15;
    group(
        "span",
        "title",
        [before.into(), styled("b", "", format!("--ems:{ems:.1}"), name.into()), tag("span", "", after)],
    )
}

pub(crate) fn class_of(metric: Metric) -> String {
    format!("panel card {}", metric.key())
}

pub(crate) fn card(screen: &Screen, scope: &Scope, metric: Metric) -> Html {
    let (state, analysis, class) = (&screen.state, scope.positive.analysis, class_of(metric));
    if state.hides(metric) {
        return html! { <div {class}>{title(screen, scope, metric)}{tag("span", "value", tag("b", "", "?"))}{bar(0.0)}</div> };
    }
    let entry = scope.entry(metric.statistic());
    // The chip of accuracy would give away what a quiz or the lesson still asks for.
    let has_chip = state.settings.chips == Chips::On
        && !state.hides_any_value()
        && state.lesson.as_ref().is_none_or(Lesson::is_answered);
    let (text, verdict) = (entry.text(analysis), scope.verdict(&entry).filter(|_| has_chip));
    // This chip is too long to stand beside the value.
    let (above, beside) =
        if matches!(verdict, Some(Verdict::NoBetterThanAlways(_))) { (verdict, None) } else { (None, verdict) };
    let chip = |verdict: Option<Verdict>| verdict.map(|verdict| chip(screen, verdict)).unwrap_or_default();
    let letters = format!("--letters:{}", text.chars().count().max(5));
    let value = [
        styled("b", if entry.value.is_ok() { "" } else { "none" }, letters, text.into()),
        " ".into(),
        chip(beside),
        basis(analysis),
    ];
    let sentence = match (&entry.value, scope.averaging(entry.statistic)) {
        (_, None) => explain::sentence(&scope.positive, metric),
        (Err(reason), _) => tr!(screen, reason, reason),
        _ => entry.note.as_ref().map(|note| format!("* {note}")).unwrap_or_default(),
    };
    // The explanation says as much, unless the sentence has a reason, a note or an interval.
    let is_repeat = state.settings.parts.has(Part::Explanation)
        && entry.value.is_ok()
        && entry.note.is_none()
        && analysis.weighting().is_none()
        && metric != Metric::Cost;
    html! {
        <button type="button" {class} aria-pressed={flag(state.explained() == entry.statistic)} onclick={choose(screen, metric)}>
            {title(screen, scope, metric)}
            {chip(above)}
            {group("span", "value", value)}
            {when(metric != Metric::Cost, || bar(*entry.value.as_ref().unwrap_or(&0.0)))}
            {tag("span", if is_repeat { "unseen" } else { "says" }, sentence)}
        </button>
    }
}

pub(crate) fn choose(screen: &Screen, metric: Metric) -> Callback<MouseEvent> {
    screen.sends(Action::Explain(metric.statistic(), Line::Overall))
}
