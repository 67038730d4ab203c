//! Collect marks: the students' codes go in, and their marks, their working and the class's mistakes come out.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser;
use crate::export::Format;
use crate::features::homework::collecting::{ClassMistake, Collection, Entry, MAX_TEXT_LENGTH, Status};
use crate::features::homework::keys::{link_in, link_in_file, reopened};
use crate::features::homework::state::Homework;
use crate::features::homework::view::student::marked_question;
use crate::i18n::choice::Choice;
use crate::i18n::{Localizer, Phrase};
use crate::questions::assignment::{MAX_STUDENT_NAME_LENGTH, Versions};
use crate::questions::attempt::{Reply, Stage};
use crate::questions::{Question, marks_in};
use crate::store::Screen;
use crate::util::format::{isolated, shortened};
use crate::widgets::delivery::use_delivery;
use crate::widgets::hooks::use_local;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{alert, button, field, group, hint, list, scroller, tag, toggle, when};

const MAX_MISTAKES: usize = 8;

pub(crate) static VIEW: LazyView = lazy_view!(homework, CollectMarks).with_all_words();

#[component]
fn CollectMarks(screen: &Screen) -> Html {
    let handout = &screen.state.controls.handout;
    let (text, delivery, file_fault) = (handout.collected.clone(), use_delivery(), use_local::<Option<Phrase>>());
    let linked = use_memo(handout.marked_link.clone(), |text| {
        let opened = (!text.trim().is_empty()).then(|| crate::link::open(&link_in(text)))?;
        Some(
            reopened(opened.snapshot(), opened.alert.clone(), screen.state.own())
                .map(|it| (Homework::new(it.assignment), it.settings)),
        )
    });
    // The teacher sees the questions with the axes and the vocabulary that the students had.
    let own = (screen.state.homework.clone(), screen.state.settings);
    let marked = linked.as_ref().clone().unwrap_or(Ok(own));
    let id = marked.as_ref().map_or(0, |(homework, _)| homework.id() as u32);
    let versions = marked.and_then(|(homework, settings)| {
        homework.versions_in(settings.side, Localizer::new(screen.localizer().language(), settings.vocabulary))
    });
    let take_link = screen.adjusts(|controls, link| controls.handout.marked_link = link);
    let type_link = take_link.reform(|event: InputEvent| browser::value_of(&event));
    let collection = use_memo((text.clone(), versions.clone()), |(text, versions)| {
        Collection::new(text, versions.as_ref().map_err(Clone::clone)?, id).map(Rc::new)
    });
    let take = screen
        .adjusts(|controls, text: String| (controls.handout.collected, controls.handout.opened) = (text.into(), None));
    let (report, earlier, add) = (file_fault.on(|fault, now| *fault = now), text.clone(), take.clone());
    let open = Callback::from(move |event: Event| {
        let input: web_sys::HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        if file.size() > MAX_TEXT_LENGTH as f64 {
            return report.emit(Some(message!(codes_file_too_large)));
        }
        let (report, earlier, add, take_link) = (report.clone(), earlier.clone(), add.clone(), take_link.clone());
        let done = move |text: Option<String>| {
            let text = text.filter(|text| crate::parse::check_is_text(text).is_ok());
            report.emit(text.is_none().then_some(message!(codes_file_not_text)));
            let Some(text) = text else { return };
            match link_in_file(&text) {
                Some(link) => take_link.emit(link),
                None => add.emit([earlier.trim_end(), &text].join("\n").trim_start().into()),
            }
        };
        browser::read_file(&file, "utf-8", Box::new(done));
    });
    let size = |versions: &Versions| {
        let title = isolated(&versions.assignment.title(screen.localizer()), 60);
        let first = message!(marking_assignment, title);
        tr!(
            screen,
            sentences,
            first,
            next = message!(homework_size, questions = versions.len(), marks = marks_in(&versions.of("")))
        )
    };
    let inputs = [
        tag("h2", "", tr!(screen, collect_marks)),
        versions.as_ref().map(|it| tag("p", "", size(it))).unwrap_or_default(),
        field(
            &tr!(screen, marked_link),
            html! { <input type="text" autocomplete="off" value={handout.marked_link.clone()} oninput={type_link} /> },
        ),
        field(
            &tr!(screen, paste_codes),
            html! { <textarea rows="5" spellcheck="false" value={AttrValue::from(text)} oninput={take.reform(|event: InputEvent| browser::value_of(&event))} /> },
        ),
        field(&tr!(screen, open_codes), html! { <input type="file" onchange={open} /> }),
        file_fault.get().map(|fault| alert(screen.tr(fault))).unwrap_or_default(),
        hint(tr!(screen, codes_can_be_cheated)),
    ];
    let results = match (&*collection, &versions) {
        (Ok(collection), Ok(versions)) if !collection.entries.is_empty() => {
            let (saved, localizer) = (collection.clone(), screen.localizer());
            let save = delivery.saves("marks.csv".into(), Format::Csv.mime(), Rc::new(move || saved.csv(localizer)));
            let students = collection.entries.iter().filter(|entry| entry.status == Status::Counted).count();
            let head =
                [tag("h2", "", tr!(screen, students_marked, students)), button("main", &tr!(screen, save_marks), save)];
            let parts = [
                group("div", "head", head),
                delivery.outcome(screen),
                not_counted(screen, collection),
                when(students > 0, || table(screen, collection)),
                mistakes(screen, collection, versions),
            ];
            list(vec![group("div", "panel choices", parts), working(screen, collection, versions)])
        }
        (Err(cause), _) => tag("div", "panel", alert(screen.tr(cause))),
        _ if screen.state.controls.handout.collected.trim().is_empty() => Html::default(),
        _ => tag("div", "panel", alert(tr!(screen, no_codes))),
    };
    group("div", "collect", [group("div", "panel choices", inputs), results])
}

/// A student's name, which opens their working.
fn name(screen: &Screen, index: usize, name: &str) -> Html {
    let is_open = screen.state.controls.handout.opened == Some(index);
    let open = screen.adjusts(move |controls, _| controls.handout.opened = (!is_open).then_some(index));
    toggle("link", tag("bdi", "", shortened(name, 40)), is_open, open)
}

fn table(screen: &Screen, Collection { entries, worth, .. }: &Collection) -> Html {
    let count = |count: usize| screen.localizer().count(count as f64);
    let row = |(index, entry): (usize, &Entry)| {
        let work = entry.work.as_ref().filter(|_| entry.status == Status::Counted)?;
        let cells = entry
            .marks
            .iter()
            .zip(worth)
            .map(|(&marks, &most)| tag("td", if marks < most { "short" } else { "" }, count(marks)));
        let total = tag("td", "", tag("b", "", count(entry.marks.iter().sum())));
        Some(group(
            "tr",
            "",
            [html! { <th scope="row">{name(screen, index, &work.name)}</th> }, total, list(cells.collect())],
        ))
    };
    let heading = |title: String, most: usize| html! { <th scope="col">{title}{tag("small", "", format!(" / {}", count(most)))}</th> };
    let questions =
        worth.iter().enumerate().map(|(place, &most)| heading(tr!(screen, question_short, number = place + 1), most));
    let top = [
        html! { <th scope="col">{tr!(screen, column_name)}</th> },
        heading(tr!(screen, column_marks), worth.iter().sum()),
        list(questions.collect()),
    ];
    let body = tag("tbody", "", list(entries.iter().enumerate().filter_map(row).collect()));
    scroller("marks", &tr!(screen, column_marks), group("table", "", [tag("thead", "", group("tr", "", top)), body]))
}

fn not_counted(screen: &Screen, Collection { entries, .. }: &Collection) -> Html {
    let item = |(index, entry): (usize, &Entry)| {
        let reason = entry.status.reason()?;
        let who = match &entry.work {
            Some(work) if !entry.marks.is_empty() => name(screen, index, &work.name),
            work => tag("bdi", "", work.as_ref().map_or(&entry.context, |work| &work.name)),
        };
        Some(group(
            "li",
            "",
            [tr!(screen, code_on_line, line = entry.line.to_string(), reason).into(), " ".into(), who],
        ))
    };
    let items: Vec<Html> = entries.iter().enumerate().filter_map(item).collect();
    let title = tr!(screen, codes_not_counted, codes = items.len());
    when(!items.is_empty(), || {
        list(vec![tag("h3", "warning", &title), scroller("marks", &title, tag("ul", "", list(items)))])
    })
}

fn mistakes(screen: &Screen, Collection { mistakes, .. }: &Collection, versions: &Versions) -> Html {
    let questions = versions.of("");
    let item = |ClassMistake { question, diagnosis, students }: &ClassMistake| {
        let made = tr!(
            screen,
            mistake_made_by,
            students = *students,
            number = question + 1,
            topic = questions[*question].kind.label()
        );
        group("li", "", [tag("b", "", made), " ".into(), diagnosis.into()])
    };
    let items = || tag("ol", "", list(mistakes.iter().take(MAX_MISTAKES).map(item).collect()));
    when(!mistakes.is_empty(), || list(vec![tag("h3", "", tr!(screen, commonest_mistakes)), items()]))
}

fn working(screen: &Screen, collection: &Collection, versions: &Versions) -> Html {
    let opened = screen.state.controls.handout.opened.and_then(|index| collection.entries.get(index)?.work.as_ref());
    let Some(work) = opened else { return Html::default() };
    let item = |(place, question): (usize, &Question)| {
        let reply = &Reply { answers: work.answers.get(place).cloned().unwrap_or_default(), stage: Stage::Closed };
        marked_question(screen, place, question, reply)
    };
    let title = tr!(screen, student_is, name = isolated(&work.name, MAX_STUDENT_NAME_LENGTH));
    html! { <Opened key={title.clone()} title={title.clone()}>{list(versions.of(&work.name).iter().enumerate().map(item).collect())}</Opened> }
}

#[derive(Properties, PartialEq)]
struct OpenedProps {
    title: String,
    children: Html,
}

/// It lies below a long table, and so takes the focus.
#[component]
fn Opened(OpenedProps { title, children }: &OpenedProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), title.clone()), |(node, _)| browser::focus_within(node.cast(), "h2"));
    html! { <div class="panel homework" ref={node}><h2 tabindex="-1">{title}</h2>{children.clone()}</div> }
}
