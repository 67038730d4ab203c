//! The tables of a question: its list of labels, and its matrix with any cells to pick or fill in.

use yew::prelude::*;

use super::Asked;
use crate::i18n::choice::Choice;
use crate::model::matrix::Outcome;
use crate::model::settings::Side;
use crate::questions::answer::Mark;
use crate::questions::attempt::AnswerAction;
use crate::questions::{Exhibit, ExpectedAnswer, Kind, Question, toggled_cell};
use crate::util::format;
use crate::widgets::{group, hint, list, scroller, tag, toggle, when};

pub(super) fn labels(&Asked { screen, question, .. }: &Asked) -> Html {
    let Some(rows) = question.sample_rows() else { return Html::default() };
    let row = |(title, cells): (String, Vec<String>)| {
        group(
            "tr",
            "",
            [html! { <th scope="row">{title}</th> }, list(cells.into_iter().map(|it| tag("td", "", it)).collect())],
        )
    };
    let class = if matches!(question.exhibit, Exhibit::Scores(_)) { "label-list scores" } else { "label-list" };
    html! { <table {class} aria-label={tr!(screen, the_labels)}>{tag("tbody", "", list(rows.map(row).into()))}</table> }
}

/// Plain until it is answered: roles, hues and totals would each give something away.
pub(super) fn grid(asked @ &Asked { screen, question, .. }: &Asked) -> Html {
    if question.exhibit != Exhibit::Grid && !question.has_blanks() {
        return Html::default();
    }
    let classes = 0..question.matrix.size();
    let heading = |scope: &'static str, axis: Side, class: usize| {
        let name = format::shortened(&question.localizer.class_name(question.matrix.name(class)), 40);
        html! { <th {scope}>{tag("small", "", screen.tr(axis.label()))}{" "}{tag("bdi", "", name)}</th> }
    };
    let names = list(classes.clone().map(|class| heading("col", question.side.other(), class)).collect());
    let row = |row: usize| {
        let cells = classes.clone().map(|column| cell(asked, question.cell_at(row, column)));
        group("tr", "", [heading("row", question.side, row), list(cells.collect())])
    };
    let head = tag("thead", "", group("tr", "", [tag("td", "corner", ""), names]));
    let table = group("table", "small-grid", [head, tag("tbody", "", list(classes.clone().map(row).collect()))]);
    // Only a teacher's own matrix can be wider than a phone.
    if question.kind == Kind::Own {
        let cue = || hint(tr!(screen, scroll_for_classes, classes = classes.len()));
        list(vec![scroller("scrolls given", &tr!(screen, Confusion_matrix), table), when(classes.len() > 2, cue)])
    } else {
        tag("div", "scrolls", table)
    }
}

fn cell(asked @ &Asked { screen, question, reply, .. }: &Asked, cell @ [actual, predicted]: [usize; 2]) -> Html {
    let (matrix, outcome) = (&question.matrix, Outcome::new(actual, predicted, question.positive));
    let count = screen.localizer().count(matrix.count(actual, predicted));
    let picks = matches!(question.parts[0].wanted, ExpectedAnswer::Cells(_));
    let is_picked = picks && Question::is_picked(&reply.answers, cell);
    let missed = question
        .part_in(cell)
        .filter(|&place| reply.is_closed() && question.marks(&reply.answers)[place] != Mark::Right);
    if let Some(place) = missed {
        let answer = Some(reply.answer(place).trim())
            .filter(|it| !it.is_empty())
            .map_or("–".into(), |it| format::isolated(it, 6));
        return group("td", "missed", [count.into(), tag("small", "", tr!(screen, you_wrote, answer))]);
    }
    if reply.is_closed() {
        let hue = match outcome {
            _ if !question.pictured.is_some_and(|metric| metric.has_in_denominator(outcome)) => "",
            _ if actual == predicted => "counted tp",
            Outcome::FalsePositive => "counted fp",
            Outcome::FalseNegative => "counted fn",
            _ => "counted",
        };
        return group("td", hue, [count.into(), when(is_picked, || tag("small", "", tr!(screen, your_pick)))]);
    }
    let content = match (question.part_in(cell), &asked.send) {
        (Some(place), _) => asked.answer_box(place, question.prompt(&question.parts[place])),
        (None, Some((send, _))) if picks => {
            let place = tr!(
                screen,
                cell_place,
                shown = &count,
                actual = &*question.localizer.class_name(matrix.name(actual)),
                predicted = &*question.localizer.class_name(matrix.name(predicted))
            );
            let picked = toggled_cell(reply.answer(0), cell);
            let shown = html! { <><span aria-hidden="true">{&count}</span>{tag("span", "unseen", place)}</> };
            toggle("", shown, is_picked, send.reform(move |_| AnswerAction::Answer(0, picked.clone())))
        }
        _ => count.into(),
    };
    tag("td", "", content)
}
