//! The Practice tab. Its questions have their own matrices, which nothing else on screen shows.

use yew::prelude::*;

use crate::matrix::Outcome;
use crate::metrics::Subject;
use crate::settings::{Choice, Metric, Side};
use crate::teach::answer::Mark;
use crate::teach::practice::{Kind, Question};
use crate::ui::explanation::{formula, picture};
use crate::ui::hooks::{Local, use_local};
use crate::ui::quiz::{answer_box, feedback};
use crate::ui::store::Screen;
use crate::ui::widgets::{button, group, hint, list, status, tag, toggle, when};
use crate::{browser, format};

#[derive(Clone)]
struct Session {
    /// For when the link gives no seed.
    own_seed: u64,
    number: usize,
    answered: usize,
    right: usize,
    typed: String,
    picked: Vec<(usize, usize)>,
    mark: Option<Mark>,
}

impl Default for Session {
    fn default() -> Self {
        let own_seed = (js_sys::Math::random() * 1e6) as u64;
        Self { own_seed, number: 0, answered: 0, right: 0, typed: String::new(), picked: Vec::new(), mark: None }
    }
}

impl Session {
    fn is_closed(&self) -> bool {
        matches!(self.mark, Some(Mark::Right | Mark::Wrong(_)))
    }

    fn record(&mut self, mark: Mark) {
        if !self.is_closed() {
            self.right += usize::from(mark == Mark::Right);
            self.mark = Some(mark);
            self.answered += usize::from(self.is_closed());
        }
    }
}

#[component]
pub(crate) fn Practice(screen: &Screen) -> Html {
    let (local, node) = (use_local::<Session>(), use_node_ref());
    let session = local.get().clone();
    let (vocabulary, is_closed) = (screen.state.settings.vocabulary, session.is_closed());
    let question = Question::new(screen.state.settings.seed.unwrap_or(session.own_seed), session.number);
    // The control that was just used is gone, so the focus moves to the one that comes next.
    use_effect_with((session.number, is_closed), {
        let node = node.clone();
        move |&(number, is_closed)| {
            if number > 0 || is_closed {
                browser::focus_within(
                    node.cast(),
                    if is_closed { ".next" } else { "input, .question:not(:has(~ * input))" },
                );
            }
        }
    });
    let marks = |how: fn(&Question, &Subject, &Session, Metric) -> Mark, metric: Metric| {
        let question = question.clone();
        local.on(move |session, ()| {
            session.record(question.with_subject(vocabulary, |subject| how(&question, subject, session, metric)));
        })
    };
    let check = marks(
        |question, subject, session, _| match question.kind {
            Kind::PickCells => question.mark_cells(subject, &session.picked),
            _ => question.mark_text(subject, &session.typed),
        },
        question.metric,
    );
    let next = local.on(|session, _| {
        (session.number, session.mark) = (session.number + 1, None);
        session.typed.clear();
        session.picked.clear();
    });
    let controls = match question.kind {
        _ if is_closed => button("main next", "Next question", next.clone()),
        Kind::Compute | Kind::FromSentence => answer_box(
            &question.with_subject(vocabulary, |subject| format!("Your answer. {}", question.prompt(subject))),
            &session.typed,
            local.on(|session, typed| session.typed = typed),
            check,
        ),
        Kind::PickCells => button("main", "Check", check.reform(|_| ())),
        Kind::ChooseMetric => list(
            (Metric::ALL.iter())
                .map(|&metric| {
                    let choose = marks(|question, subject, _, metric| question.mark_metric(subject, metric), metric);
                    button("", &screen.word(metric.label()), choose.reform(|_| ()))
                })
                .collect(),
        ),
    };
    let score = if session.answered > 0 {
        format!(" · {} of {} right so far", session.right, session.answered)
    } else {
        String::new()
    };
    question.with_subject(vocabulary, |subject| {
        let worked = || list(vec![picture(subject, question.metric), formula(subject, question.metric.statistic())]);
        html! {
            <div class={classes!("practice", question.metric.key())} ref={node}>
                <div>
                    {hint(format!("Question {}{score}", session.number + 1))}
                    <p class="question" tabindex="-1">{question.prompt(subject)}</p>
                    {when(question.has_grid(), || small_grid(&question, subject, &local))}
                    {group("div", "buttons", [controls, when(!is_closed, || button("link", "Skip", next))])}
                </div>
                <div>
                    {status("", list(vec![
                        when(is_closed && !session.typed.is_empty(), || hint(format!("You answered {}.", format::shortened(session.typed.trim(), 20)))),
                        feedback(session.mark.as_ref()),
                        when(is_closed, || tag("p", "", question.solution(subject))),
                    ]))}
                    {when(is_closed && question.kind != Kind::ChooseMetric, worked)}
                </div>
            </div>
        }
    })
}

/// Plain until it is answered: roles, hues and totals would each give something away.
fn small_grid(question: &Question, subject: &Subject, local: &Local<Session>) -> Html {
    let (matrix, analysis, session) = (&question.matrix, subject.analysis, local.get());
    let (classes, is_turned) = (0..matrix.size(), question.side == Side::Predicted);
    let cell = |row: usize, column: usize| {
        let (actual, predicted) = if is_turned { (column, row) } else { (row, column) };
        let (count, outcome) =
            (format::count(matrix.count(actual, predicted)), Outcome::of(actual, predicted, question.positive));
        let is_picked = session.picked.contains(&(actual, predicted));
        if session.is_closed() {
            let hue = match outcome {
                _ if !question.metric.counts(outcome) => "",
                _ if actual == predicted => "counted tp",
                Outcome::FalsePositive => "counted fp",
                Outcome::FalseNegative => "counted fn",
                _ => "counted",
            };
            return group("td", hue, [count.into(), when(is_picked, || tag("small", "", "your pick"))]);
        }
        let pick = local.on(move |session, _| {
            session.picked.retain(|&cell| cell != (actual, predicted));
            session.picked.extend((!is_picked).then_some((actual, predicted)));
        });
        let place =
            analysis.vocabulary.say(": {actual} {0}, {predicted} {1}", &[matrix.name(actual), matrix.name(predicted)]);
        let pickable = || toggle("", list(vec![count.as_str().into(), tag("span", "unseen", place)]), is_picked, pick);
        tag("td", "", if question.kind == Kind::PickCells { pickable() } else { count.as_str().into() })
    };
    let heading = |scope: &'static str, axis: Side, class: usize| {
        html! {
            <th {scope}>{tag("small", "", analysis.axis_title(axis))}{" "}{matrix.name(class)}</th>
        }
    };
    let across = if is_turned { Side::Actual } else { Side::Predicted };
    let names = list(classes.clone().map(|class| heading("col", across, class)).collect());
    let row = |row: usize| {
        group(
            "tr",
            "",
            [heading("row", question.side, row), list(classes.clone().map(|column| cell(row, column)).collect())],
        )
    };
    group(
        "table",
        "small-grid",
        [
            tag("thead", "", group("tr", "", [tag("td", "corner", ""), names])),
            tag("tbody", "", list(classes.clone().map(row).collect())),
        ],
    )
}
