//! The teacher's screen: the assignment, the ways to hand it out, and any student's version.

mod form;
pub(crate) mod marks;
mod outputs;
mod own;

use yew::prelude::*;

use crate::browser;
use crate::questions::assignment::{MAX_STUDENT_NAME_LENGTH, Versions};
use crate::questions::attempt::Reply;
use crate::questions::{Part, Question};
use crate::store::Screen;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::question::Asked;
use crate::widgets::{alert, checkbox, field, group, hint, list, tag, when};

pub(crate) static VIEW: LazyView = lazy_view!(homework, Assign).with_all_words();

#[component]
fn Assign(screen: &Screen) -> Html {
    let versions = screen.state.homework.versions(screen.state.own());
    let outputs = match &versions {
        Ok(_) => html! { <outputs::Outputs ..screen.clone() /> },
        Err(cause) => alert(screen.tr(cause)),
    };
    let outputs = group("div", "panel choices", [tag("h2", "", tr!(screen, hand_out)), outputs]);
    let preview = versions.map(|versions| preview(screen, &versions)).unwrap_or_default();
    group("div", "assign", [html! { <form::Form ..screen.clone() /> }, outputs, preview])
}

fn preview(screen: &Screen, versions: &Versions) -> Html {
    let handout = &screen.state.controls.handout;
    let oninput = screen.adjusts(|controls, event: InputEvent| controls.handout.previewed = browser::value_of(&event));
    let name = html! {
        <input type="text" dir="auto" autocomplete="off" placeholder="1" maxlength={MAX_STUDENT_NAME_LENGTH.to_string()} value={handout.previewed.clone()} {oninput} />
    };
    let toggle_key = screen.adjusts(|controls, _| controls.handout.shows_key ^= true);
    let item = |question: &Question| {
        let solved = |part: &Part| {
            group("p", "solved", [tag("b", "", question.key(part)), " ".into(), question.working(part).into()])
        };
        let body = Asked { screen, question, reply: &Reply::default(), send: None }.body();
        group("li", "", [body, when(handout.shows_key, || list(question.parts.iter().map(solved).collect()))])
    };
    let student = Some(handout.previewed.trim()).filter(|name| !name.is_empty()).unwrap_or("1");
    group(
        "div",
        "panel version",
        [
            tag("h2", "", tr!(screen, preview)),
            group(
                "div",
                "fields",
                [
                    field(&tr!(screen, previewed_student), name),
                    checkbox(&tr!(screen, show_key), handout.shows_key, toggle_key),
                    hint(tr!(screen, preview_help)),
                ],
            ),
            tag("ol", "", list(versions.of(student).iter().map(item).collect())),
        ],
    )
}
