//! The lesson: its list in the tab, and the step that is docked above the cards.

mod summary;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::state::{Lesson, LessonAction};
use super::steps::Task;
use super::words::{Label, Words, outline, words};
use crate::browser;
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use summary::summary;

use crate::model::settings::Chapter;
use crate::questions::Kind;
use crate::questions::answer::Mark;
use crate::state::{Action, Page};
use crate::store::{Screen, Store};
use wasm_bindgen::JsCast;

use crate::widgets::loading::{Draw, LazyView, lazy_view};
use crate::widgets::question::feedback;
use crate::widgets::{button, button_if, group, list, menu, no_repeats, once, prints, status, tag, when};

fn titles(chapter: Chapter) -> impl Iterator<Item = Phrase> {
    words(chapter).iter().map(|step| step.title).chain([message!(lesson_summary)])
}

fn contents(screen: &Screen) -> Html {
    let chapter = screen.state.settings.chapter;
    let entry = |(position, title): (usize, Phrase)| {
        tag("li", "", button("link", &screen.tr(title), screen.sends(Action::Lesson(LessonAction::GoToStep(position)))))
    };
    list(vec![
        tag("p", "lead", screen.tr(if chapter == Chapter::Basics { message!(lesson_lead) } else { chapter.label() })),
        tag(
            "div",
            "buttons",
            button(
                "main start",
                &tr!(screen, start_the_lesson),
                screen.sends(Action::Lesson(LessonAction::GoToStep(0))),
            ),
        ),
        tag("ol", "steps", list(titles(chapter).enumerate().map(entry).collect())),
    ])
}

fn steps(screen: &Screen, position: usize) -> Html {
    let titles = titles(screen.state.settings.chapter).map(|title| screen.tr(title));
    menu(
        &tr!(screen, go_to_step),
        titles.collect(),
        position,
        screen.dispatcher().reform(|it| Action::Lesson(LessonAction::GoToStep(it))),
    )
}

/// The class is among them only while it is open, since a teacher starts it from Teach.
fn chapters(screen: &Screen) -> Html {
    let open = screen.state.settings.chapter;
    let offered = Chapter::ALL.iter().filter(|&&chapter| chapter != Chapter::Class || chapter == open);
    let choose =
        screen.dispatcher().reform(|place: usize| Action::Lesson(LessonAction::OpenChapter(Chapter::ALL[place])));
    menu(&tr!(screen, chapter), offered.map(|chapter| screen.tr(chapter.label())).collect(), open.index(), choose)
}

/// In the class, a clicker or the arrow keys show the answer and then go on.
fn follow_clicker(store: &Store, event: &Event) {
    let (state, Some(key)) = (store.state(), event.dyn_ref::<KeyboardEvent>()) else { return };
    let Some(lesson) = state.lesson.as_ref().filter(|_| !key.alt_key() && !key.ctrl_key() && !key.meta_key()) else {
        return;
    };
    let is_within =
        |selector| browser::origin_of(event).is_some_and(|it| it.closest(selector).ok().flatten().is_some());
    // A slider, the grid and a map have their own use for the arrows.
    let is_forward = match key.key().as_str() {
        _ if is_within("dialog") => return,
        "PageDown" => true,
        "PageUp" => false,
        _ if is_within("input, select, textarea, [role=application]") => return,
        "ArrowRight" => true,
        "ArrowLeft" => false,
        _ => return,
    };
    event.stop_propagation();
    event.prevent_default();
    store.dispatch(Action::Lesson(match is_forward {
        true if lesson.is_answered() => LessonAction::GoToStep(lesson.position + 1),
        true => LessonAction::Reply(0),
        false => LessonAction::GoToStep(lesson.position.saturating_sub(1)),
    }));
}

pub(crate) static DOCK: LazyView = lazy_view!(lesson, Dock);
pub(crate) static CONTENTS: LazyView = lazy!(lesson, Draw, contents);

#[component]
fn Dock(screen: &Screen) -> Html {
    let (node, chapter, store) = (use_node_ref(), screen.state.settings.chapter, screen.store.clone());
    let all = words(chapter);
    use_effect_with(chapter == Chapter::Class && !screen.is_embedded, move |&has_clicker| {
        let follow = Box::new(move |event: &Event| follow_clicker(&store, event));
        let listener = has_clicker.then(|| browser::intercept(&browser::window(), "keydown", follow));
        || drop(listener)
    });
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
            let is_answered = progress.is_some_and(|(position, is_answered)| is_answered && position < all.len());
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
    let (position, step) = (lesson.position, all.get(lesson.position));
    let title = step.map_or_else(
        || screen.tr(if chapter == Chapter::Basics { message!(summary_title) } else { message!(lesson_summary) }),
        |step| tr!(screen, lesson_step, step = position + 1, steps = all.len(), title = step.title),
    );
    let next = screen.sends(Action::Lesson(LessonAction::GoToStep(position + 1)));
    html! {
        <section class="panel dock" aria-label={tr!(screen, view_lesson)} ref={node} onkeydown={no_repeats()}>
            <div class="head">
                <h2 tabindex="-1">{title}</h2>
                {when(has_pages, || list(vec![chapters(screen), steps(screen, position)]))}
                {button_if(position > 0, "", &tr!(screen, back), screen.sends(Action::Lesson(LessonAction::GoToStep(position.saturating_sub(1)))))}
                {when(step.is_some() && !lesson.is_answered(), || button("", &tr!(screen, skip), next.clone()))}
                {when(step.is_none() && chapter == Chapter::Basics, || button("main", &tr!(screen, print), prints(screen)))}
                {when(step.is_none() && has_pages, || onwards(screen, chapter))}
                {when(!has_pages, || button("", &tr!(screen, leave_the_lesson), screen.sends(Action::Lesson(LessonAction::Leave))))}
            </div>
            {step.map_or_else(|| summary(screen, chapter), |step| running(screen, lesson, step, next))}
        </section>
    }
}

/// After a chapter: practice on what it taught, and the next chapter.
fn onwards(screen: &Screen, chapter: Chapter) -> Html {
    let topics: &[Kind] = match chapter {
        Chapter::Basics | Chapter::Class => &[],
        Chapter::Averages => &[Kind::F1, Kind::Macro, Kind::Weighted],
        Chapter::Kappa => &[Kind::Kappa],
        Chapter::Roc => &[Kind::Roc, Kind::Auc],
        Chapter::Rare => &[Kind::Rates, Kind::Precision, Kind::Specificity],
    };
    let (store, topics) = (screen.store.clone(), topics.iter().fold(0, |bits, kind| bits | 1 << kind.index()));
    let practise = move |_| {
        store.dispatch(Action::TurnTo(Page::Practise));
        if topics != 0 {
            store.configure(&|settings| settings.topics = topics);
        }
    };
    let next = Chapter::ALL.get(chapter.index() + 1).filter(|&&next| next != Chapter::Class);
    let open = |&next: &Chapter| {
        button("", &tr!(screen, next_chapter), screen.sends(Action::Lesson(LessonAction::OpenChapter(next))))
    };
    list(vec![button("", &tr!(screen, now_practise), practise.into()), next.map(open).unwrap_or_default()])
}

fn running(screen: &Screen, lesson: &Lesson, step: &Words, next: Callback<MouseEvent>) -> Html {
    let (is_answered, is_discussed) = (lesson.is_answered(), lesson.step().is_some_and(|it| it.task == Task::Discuss));
    let replies = |reply: usize| once(screen.sends(Action::Lesson(LessonAction::Reply(reply))));
    let option =
        |(reply, (label, _)): (usize, &(Label, _))| Some(button("", &label.text(screen.localizer())?, replies(reply)));
    let controls = match (is_answered, is_discussed) {
        (true, _) => button("main next", &tr!(screen, next), once(next)),
        (_, true) => button("main", &tr!(screen, reveal), replies(0)),
        _ => list(step.replies.iter().enumerate().filter_map(option).collect()),
    };
    let hint = lesson.reply.and_then(|reply| step.replies.get(reply).map_or(Some(message!(try_another)), |it| it.1));
    let hint = hint.map(|hint| Mark::Wrong(screen.tr(hint)));
    let answer = || {
        group(
            "p",
            "",
            [
                when(!is_discussed, || tag("b", "right", tr!(screen, right))),
                " ".into(),
                screen.tr(step.answer).into(),
                " ".into(),
                lesson
                    .outline_of_answer()
                    .and_then(|metric| outline(metric, screen.state.settings.side))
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
