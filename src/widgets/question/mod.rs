//! A question on screen, as practice, homework and the teacher's preview all draw it.

mod tables;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::dots::picture;
use super::formula::formula;
use super::{button, group, hint, list, once, status, tag, toggle, when};
use crate::browser;
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::metrics::Scope;
use crate::questions::answer::Mark;
use crate::questions::assignment::MAX_ANSWER_LENGTH;
use crate::questions::attempt::{AnswerAction, Reply, Stage};
use crate::questions::{ExpectedAnswer, Part, Question};
use crate::store::Screen;
use crate::util::format;

/// A short question with one box gives the focus straight to that.
const FIRST_TO_FOCUS: &str =
    ".question:not(:has(+ .part > input, + .scrolls + .part > input)), .question.long, input, .opening";

/// One question with what a student has given for it.
pub(crate) struct Asked<'a> {
    pub(crate) screen: &'a Screen,
    pub(crate) question: &'a Question,
    pub(crate) reply: &'a Reply,
    /// Takes the answers, and the move that Enter makes after the last. Without it the question is only shown.
    pub(crate) send: Option<(&'a Callback<AnswerAction>, AnswerAction)>,
}

impl Asked<'_> {
    /// The question and its `controls`, and beside them what is said of the answers.
    pub(crate) fn in_columns(&self, controls: Html, is_pictured: bool) -> Html {
        let Self { question, reply, .. } = self;
        let pictured = question.pictured.filter(|_| is_pictured && reply.is_closed());
        let picture = pictured.map(|metric| {
            question.with_class(question.positive, |it| {
                list(vec![
                    picture(&Scope { positive: *it, average: None }, metric.statistic()),
                    formula(it, metric.statistic()),
                ])
            })
        });
        html! {
            <div class={classes!("posed", question.pictured.map(Choice::key))}>
                {tag("div", "", self.body())}
                {group("div", "judged", [status("", self.verdicts()), picture.unwrap_or_default()])}
                {controls}
            </div>
        }
    }

    pub(crate) fn body(&self) -> Html {
        let (question, opening) = (self.question, self.question.opening());
        let is_listed = |(_, part): &(usize, &Part)| part.cell.is_none() && !self.reply.is_closed();
        let parts = question.parts.iter().enumerate().filter(is_listed).map(|(place, part)| self.part(place, part));
        let class = if question.parts.len() > 1 || opening.len() > 120 { "question long" } else { "question" };
        list(vec![
            html! { <p {class} tabindex="-1" dir="auto">{opening}</p> },
            tables::labels(self),
            tables::grid(self),
            list(parts.collect()),
        ])
    }

    fn part(&self, place: usize, part: &Part) -> Html {
        let (screen, question, prompt) = (self.screen, self.question, self.question.prompt(part));
        let control = match &part.wanted {
            ExpectedAnswer::Cells(_) => return Html::default(),
            ExpectedAnswer::Choice(options) => {
                let option = |(option, (name, _)): (usize, &(Phrase, _))| {
                    let (name, answer) = (screen.tr(*name), option.to_string());
                    let Some((send, _)) = self.send else { return tag("span", "chip plain", name) };
                    let is_chosen = self.reply.answer(place) == answer;
                    toggle(
                        "",
                        name.into(),
                        is_chosen,
                        once(send.reform(move |_| AnswerAction::Answer(place, answer.clone()))),
                    )
                };
                html! { <div class="buttons" role="group" aria-label={prompt.clone()}>{list(options.iter().enumerate().map(option).collect())}</div> }
            }
            _ if question.parts.len() == 1 => {
                self.answer_box(place, tr!(screen, your_answer, question = question.opening()))
            }
            _ => self.answer_box(place, prompt.clone()),
        };
        group("div", "part", [when(question.parts.len() > 1, || tag("p", "", prompt)), control])
    }

    fn answer_box(&self, place: usize, label: String) -> Html {
        let Some((send, last)) = self.send.clone() else { return Html::default() };
        let (wanted, enter) = (&self.question.parts[place].wanted, send.reform(move |()| last.clone()));
        let onkeydown = Callback::from(move |key: KeyboardEvent| {
            if key.key() == "Enter" && !key.is_composing() {
                // Keeps this Enter from also pressing the button that gets the focus next.
                key.prevent_default();
                next_empty_box(&key).map_or_else(|| enter.emit(()), |next| drop(next.focus()));
            }
        });
        let is_rate = matches!(wanted, ExpectedAnswer::Rate(_));
        let is_queried = self.reply.stage == Stage::Queried && self.reply.gaps(self.question).contains(&place);
        html! {
            <input type="text" class="answer" aria-label={label} autocomplete="off" value={self.reply.answer(place).to_owned()}
                placeholder={if is_rate { tr!(self.screen, answer_placeholder) } else { " ".into() }} inputmode={matches!(wanted, ExpectedAnswer::Count(_)).then_some("numeric")}
                 aria-invalid={is_queried.then_some("true")}
                oninput={send.reform(move |event: InputEvent| AnswerAction::Answer(place, browser::value_of(&event)))} {onkeydown} />
        }
    }

    /// The marks and the working once it is closed, and before that only what cannot be read.
    fn verdicts(&self) -> Html {
        let Self { screen, question, reply, .. } = *self;
        let mut marks = if reply.stage == Stage::Open { Vec::new() } else { question.marks(&reply.answers) };
        if !reply.is_closed() {
            marks.retain(|mark| matches!(mark, Mark::Unreadable(_)));
            marks.dedup();
            return list(marks.iter().map(|mark| feedback(screen, Some(mark))).collect());
        }
        let verdict = |(place, (part, mark)): (usize, (&Part, Mark))| {
            let answer = question.answer_in_words(place, &reply.answers);
            let mark = match mark {
                Mark::Unreadable(_) if answer.is_empty() => Mark::Wrong(tr!(screen, no_answer)),
                Mark::Unreadable(_) => Mark::Wrong(tr!(screen, not_readable)),
                mark => mark,
            };
            group(
                "div",
                "judgement",
                [
                    when(question.parts.len() > 1, || tag("p", "prompt", question.prompt(part))),
                    when(!answer.is_empty(), || {
                        hint(tr!(screen, you_answered, answer = format::isolated(&answer, MAX_ANSWER_LENGTH)))
                    }),
                    feedback(screen, Some(&mark)),
                    when(question.parts.len() == 1 || mark != Mark::Right, || tag("p", "", question.working(part))),
                ],
            )
        };
        // The result page has the score in its headings.
        let score = || {
            tag("p", "earned", tr!(screen, marks_earned, score = reply.score(question), out_of = question.parts.len()))
        };
        list(vec![
            when(question.parts.len() > 1 && self.send.is_some(), score),
            list(question.parts.iter().zip(marks).enumerate().map(verdict).collect()),
        ])
    }

    /// For a question that is marked at once and is still open.
    pub(crate) fn checks(&self, send: &Callback<AnswerAction>) -> Html {
        let screen = self.screen;
        let can_close = self.reply.stage == Stage::Queried && !self.reply.is_blank() && self.question.parts.len() > 1;
        list(vec![
            button("main", &tr!(screen, check), once(send.reform(|_| AnswerAction::Check))),
            when(can_close, || button("", &tr!(screen, check_anyway), once(send.reform(|_| AnswerAction::Close)))),
        ])
    }
}

fn next_empty_box(key: &KeyboardEvent) -> Option<HtmlElement> {
    let question = browser::origin_of(key)?.closest(".posed").ok()??;
    question.query_selector("input:placeholder-shown:not(:focus)").ok()?.map(Element::unchecked_into)
}

/// The control that was just used is gone, so the focus moves to the one that comes next.
#[hook]
pub(crate) fn use_focus_on(stand: (Option<usize>, Stage)) -> NodeRef {
    let (node, shown) = (use_node_ref(), use_mut_ref(|| stand));
    use_effect_with(stand, {
        let node = node.clone();
        move |&(place, stage)| {
            let before = shown.replace((place, stage));
            let find = |selector| node.cast::<Element>()?.query_selector(selector).ok()?;
            match stage {
                _ if before == (place, stage) => {}
                // On a phone the button lies far below the first mark.
                Stage::Closed => {
                    find(".next").inspect(browser::focus_in_place);
                    find(".judged p").inspect(browser::bring_into_view);
                }
                Stage::Queried if before.0 == place => browser::focus_within(node.cast(), "[aria-invalid]"),
                _ if before.0 == place => {}
                _ => browser::focus_within(node.cast(), FIRST_TO_FOCUS),
            }
        }
    });
    node
}

pub(crate) fn feedback(screen: &Screen, mark: Option<&Mark>) -> Html {
    match mark {
        None => Html::default(),
        Some(Mark::Right) => tag("p", "mark right", tr!(screen, right)),
        Some(Mark::Follows) => tag("p", "mark right", tr!(screen, follows)),
        Some(Mark::Wrong(diagnosis)) => tag("p", "mark mistaken", format!("✕ {diagnosis}")),
        Some(Mark::Unreadable(how)) => tag("p", "mark", screen.tr(*how)),
    }
}
