//! The lesson: its list in the tab, the step that is docked above the cards, and the summary.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::state::{Lesson, LessonAction};
use super::steps::{STEPS, Step, Task, reminder};
use crate::browser;
use crate::document::examples::EXAMPLES;
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::metrics::{Analysis, Notation, OneVsRest};
use crate::model::matrix::Outcome;
use crate::model::settings::Metric;
use crate::questions::answer::Mark;
use crate::state::{Action, Page};
use crate::store::Screen;
use crate::widgets::formula::written;
use crate::widgets::loading::{Draw, LazyView, lazy_view};
use crate::widgets::question::feedback;
use crate::widgets::{button, button_if, group, hint, list, menu, no_repeats, once, prints, status, tag, when};

fn titles() -> impl Iterator<Item = Phrase> {
    STEPS.iter().map(|step| step.title).chain([message!(lesson_summary)])
}

fn contents(screen: &Screen) -> Html {
    let entry = |(position, title): (usize, Phrase)| {
        tag("li", "", button("link", &screen.tr(title), screen.sends(Action::Lesson(LessonAction::GoToStep(position)))))
    };
    list(vec![
        tag("p", "lead", tr!(screen, lesson_lead)),
        tag(
            "div",
            "buttons",
            button(
                "main start",
                &tr!(screen, start_the_lesson),
                screen.sends(Action::Lesson(LessonAction::GoToStep(0))),
            ),
        ),
        tag("ol", "steps", list(titles().enumerate().map(entry).collect())),
    ])
}

fn steps(screen: &Screen, position: usize) -> Html {
    let titles = titles().map(|title| screen.tr(title));
    menu(
        &tr!(screen, go_to_step),
        titles.collect(),
        position,
        screen.dispatcher().reform(|it| Action::Lesson(LessonAction::GoToStep(it))),
    )
}

pub(crate) static DOCK: LazyView = lazy_view!(lesson, Dock);
pub(crate) static CONTENTS: LazyView = lazy!(lesson, Draw, contents);

#[component]
fn Dock(screen: &Screen) -> Html {
    let node = use_node_ref();
    let progress = screen.state.lesson.as_ref().map(|lesson| (lesson.position, lesson.is_answered()));
    let (opened_on, has_pages) = (use_memo((), |()| progress), screen.state.has_pages());
    use_effect_with(progress, {
        let node = node.clone();
        move |progress| {
            // A screen that a link or the header has opened leaves the focus where it is.
            if has_pages
                && *progress == *opened_on
                && node.cast().is_some_and(|dock| !browser::matches(&dock, ":focus-within"))
            {
                return;
            }
            let is_answered = progress.is_some_and(|(position, is_answered)| is_answered && position < STEPS.len());
            browser::focus_within(node.cast(), if is_answered { ".next" } else { "h2" });
            node.cast().inspect(browser::bring_into_view);
        }
    });
    use_effect_with(node.clone(), move |node| {
        let parts = node.cast::<web_sys::Element>().and_then(|dock| dock.parent_element()).filter(|_| !has_pages);
        // The dock takes the focus with it, and the screen behind it is drawn a moment later.
        move || drop(Timeout::new(0, move || browser::focus_within(parts, "[aria-selected=true], .start")).forget())
    });
    let Some(lesson) = &screen.state.lesson else { return Html::default() };
    let (position, step) = (lesson.position, lesson.step());
    let title = step.map_or_else(
        || tr!(screen, summary_title),
        |step| tr!(screen, lesson_step, step = position + 1, steps = STEPS.len(), title = step.title),
    );
    let next = screen.sends(Action::Lesson(LessonAction::GoToStep(position + 1)));
    html! {
        <section class="panel dock" aria-label={tr!(screen, view_lesson)} ref={node} onkeydown={no_repeats()}>
            <div class="head">
                <h2 tabindex="-1">{title}</h2>
                {when(has_pages, || steps(screen, position))}
                {button_if(position > 0, "", &tr!(screen, back), screen.sends(Action::Lesson(LessonAction::GoToStep(position.saturating_sub(1)))))}
                {when(step.is_some() && !lesson.is_answered(), || button("", &tr!(screen, skip), next.clone()))}
                {when(step.is_none(), || button("main", &tr!(screen, print), prints(screen)))}
                {when(step.is_none() && has_pages, || button("", &tr!(screen, now_practise), screen.sends(Action::TurnTo(Page::Practise))))}
                {when(!has_pages, || button("", &tr!(screen, leave_the_lesson), screen.sends(Action::Lesson(LessonAction::Leave))))}
            </div>
            {step.map_or_else(|| summary(screen), |step| running(screen, lesson, step, next))}
        </section>
    }
}

fn running(screen: &Screen, lesson: &Lesson, step: &Step, next: Callback<MouseEvent>) -> Html {
    let is_answered = lesson.is_answered();
    let controls = match step.task {
        _ if is_answered => button("main next", &tr!(screen, next), once(next)),
        Task::Choose(options) => list(
            options
                .iter()
                .enumerate()
                .map(|(reply, &(label, _))| {
                    button("", &screen.tr(label), once(screen.sends(Action::Lesson(LessonAction::Reply(reply)))))
                })
                .collect(),
        ),
        Task::PickCell(_) | Task::PickClass(_) => Html::default(),
    };
    let hint = lesson.reply.and_then(|reply| step.task.hint(reply)).map(|hint| Mark::Wrong(screen.tr(hint)));
    let answer = || {
        group(
            "p",
            "",
            [
                tag("b", "right", tr!(screen, right)),
                " ".into(),
                screen.tr(step.answer).into(),
                " ".into(),
                screen
                    .state
                    .lesson
                    .as_ref()
                    .and_then(Lesson::outline_of_answer)
                    .map(|outline| screen.tr(outline))
                    .unwrap_or_default()
                    .into(),
            ],
        )
    };
    group(
        "div",
        "step",
        [
            group(
                "div",
                "",
                [
                    tag("p", if is_answered { "asked" } else { "" }, screen.tr(step.question)),
                    tag("div", "buttons", controls),
                ],
            ),
            status("", if is_answered { answer() } else { feedback(screen, hint.as_ref()) }),
        ],
    )
}

fn summary(screen: &Screen) -> Html {
    let matrix = EXAMPLES[0].matrix_in(screen.localizer());
    let analysis = Analysis { localizer: screen.localizer(), ..Analysis::plain(&matrix) };
    let target = analysis.of(0);
    let column = |&metric: &Metric| {
        let (statistic, [way, pulled_down]) = (metric.statistic(), reminder(metric));
        group(
            "div",
            metric.key(),
            [
                tag("h3", "", screen.tr(metric.label())),
                tag("p", "question", screen.tr(way)),
                sketch(&target, metric),
                group(
                    "div",
                    "formula",
                    [
                        written(&target, statistic, Notation::Symbols),
                        tag("span", "", format!("= {}", target.text(statistic))),
                    ],
                ),
                tag("p", "", screen.tr(pulled_down)),
                tag("p", "", statistic.definition().advice.map(|advice| target.tr(advice)).unwrap_or_default()),
                hint(screen.tr(statistic.definition().other_names)),
            ],
        )
    };
    tag("div", "summary", list(Metric::USUAL.iter().map(column).collect()))
}

/// The plant map's grid, with the bottom of the fraction picked out.
fn sketch(target: &OneVsRest, metric: Metric) -> Html {
    let cell = |(actual, predicted): (usize, usize)| {
        let outcome = Outcome::new(actual, predicted, 0);
        let class = if metric.has_in_denominator(outcome) {
            ["counted tp", "counted fp", "counted fn", "counted"][outcome as usize]
        } else {
            ""
        };
        tag(
            "td",
            class,
            format!(
                "{} {}",
                target.tr(outcome.symbol()),
                target.localizer().count(target.analysis.matrix.count(actual, predicted))
            ),
        )
    };
    let heading = |text: String| tag("th", "", text);
    tag(
        "table",
        "small-grid",
        group(
            "tbody",
            "",
            [
                group(
                    "tr",
                    "",
                    [
                        tag("td", "corner", ""),
                        heading(tr!(target, sketch_called)),
                        heading(tr!(target, sketch_not_called)),
                    ],
                ),
                group("tr", "", [heading(tr!(target, sketch_really)), cell((0, 0)), cell((0, 1))]),
                group("tr", "", [heading(tr!(target, sketch_really_not)), cell((1, 0)), cell((1, 1))]),
            ],
        ),
    )
}
