//! The panel in which the numbers that were read from a picture are checked, before they replace the matrix.

mod image;
mod sheet;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::reading::{apply, begin, refuse, settle};
use crate::browser;
use crate::document::{Document, Edit};
use crate::i18n::{Message, Phrase};
use crate::parse::Axis;
use crate::parse::picture::{Area, Background, Draft, Findings, MAX_CLASSES};
use crate::state::{Action, Import};
use crate::store::{Busy, OpenPicture, Overlay, Screen, Store};
use crate::widgets::hooks::{Local, use_local};
use crate::widgets::loading::LazyView;
use crate::widgets::{
    alert, button, button_if, checkbox, choices, field, group, hint, link, list, menu, status, tag, when,
};

const WHOLE: Area = [0.0, 0.0, 1.0, 1.0];

pub(crate) static VIEW: LazyView = lazy!(pictures, crate::widgets::loading::Draw, |screen| {
    // Each reading starts with a form of its own.
    let key = screen.ui.picture.as_ref().map_or(0, |picture| picture.ticket);
    list(vec![html! { <Check {key} ..screen.clone() /> }])
});

pub(super) fn open(store: &Store, file: &File) {
    read_area(store, file, WHOLE, Vec::new());
}

/// `panels` are those of the whole picture, if it has been read before.
fn read_area(store: &Store, file: &File, area: Area, panels: Vec<Area>) {
    let (ticket, own) = (begin(store), store.clone());
    let report = move |done: f64| {
        let is_wanted = own.ui().ticket == ticket;
        if is_wanted {
            own.change_ui(&|ui| ui.busy = Some(Busy { progress: Some(done) }));
        }
        is_wanted
    };
    let (store, own) = (store.clone(), file.clone());
    let show = move |findings: Findings| match Draft::from_findings(&findings) {
        _ if store.ui().ticket != ticket => {}
        Err(error) if findings.is_unusable() => refuse(&store, &error),
        draft => {
            let (address, shown) = (browser::picture_address(&own), findings.panels.first().copied());
            let panels = if area == WHOLE { findings.panels } else { panels };
            let earlier = store
                .ui()
                .picture
                .clone()
                .and_then(|it| if it.edited.borrow().is_some() { Some(it.clone()) } else { it.earlier.clone() });
            let picture =
                Rc::new(OpenPicture { file: own, address, panels, shown, draft, edited: None.into(), earlier, ticket });
            store.dispatch(Action::Alert(None));
            settle(&store, &|ui| (ui.picture, ui.panel, ui.overlay) = (Some(picture.clone()), None, Overlay::None));
        }
    };
    browser::find_in_picture(file, area, Box::new(report), Box::new(show));
}

#[derive(Default)]
struct Form {
    /// None until the picture's own is copied, or a size is chosen for typing.
    draft: Option<Draft>,
    /// The cell whose place is shown.
    chosen: Option<usize>,
    refusal: Option<Message>,
    /// For typing beside a picture that was not read.
    size: usize,
    side: Option<Axis>,
}

#[component]
fn Check(screen: &Screen) -> Html {
    let (node, form) = (use_node_ref(), use_local::<Form>());
    use_effect_with(node.clone(), |node| {
        node.cast().inspect(browser::bring_into_view);
        browser::focus_within(node.cast(), "h2");
    });
    let Some(picture) = &screen.ui.picture else { return Html::default() };
    let is_new = form.get().draft.is_none();
    if is_new && let Some(draft) = picture.edited.borrow().as_ref().or(picture.draft.as_ref().ok()) {
        let first_doubt = draft.cells.iter().position(|cell| cell.doubt.is_some());
        form.quietly(|form| (form.draft, form.chosen) = (Some(draft.clone()), first_doubt));
    }
    let (values, store) = (form.get(), screen.store.clone());
    picture.edited.replace(values.draft.clone().filter(|draft| picture.draft.as_ref() != Ok(draft)));
    let shows = |picture: Option<Rc<OpenPicture>>| {
        let store = store.clone();
        Callback::from(move |_| settle(&store, &|ui| ui.picture.clone_from(&picture)))
    };
    let back = when(picture.earlier.is_some(), || {
        tag("p", "", link(&tr!(screen, picture_go_back), shows(picture.earlier.clone())))
    });
    let title = screen.tr(match (&picture.draft, &values.draft) {
        (Ok(_), _) => message!(check_picture),
        (Err(_), Some(_)) => message!(type_from_picture),
        (Err(_), None) => message!(picture_not_read),
    });
    let beside = match (&values.draft, &picture.draft) {
        (Some(draft), _) => checking(screen, &form, draft, &node),
        (None, Err(error)) => list(vec![alert(screen.tr(&error.cause)), before_typing(screen, &form)]),
        (None, Ok(_)) => Html::default(),
    };
    let marked = values.draft.as_ref().zip(values.chosen).and_then(|(draft, cell)| draft.cells[cell].area);
    html! {
        <section class="panel ask picture-check" aria-label={title.clone()} ref={node}>
            {group("div", "head", [html! { <h2 tabindex="-1">{title}</h2> }, button("", &tr!(screen, close), shows(None))])}
            <image::Shown screen={screen.clone()} {marked} />
            {group("div", "beside", [beside, back])}
        </section>
    }
}

/// A menu that begins with no answer.
fn question<T: Copy + PartialEq + 'static>(
    screen: &Screen,
    label: Phrase,
    options: &'static [(T, Phrase)],
    given: Option<T>,
    answer: Callback<Option<T>>,
) -> Html {
    let labels: Vec<Phrase> = [message!(choose)].into_iter().chain(options.iter().map(|option| option.1)).collect();
    let chosen = options.iter().position(|option| Some(option.0) == given).map_or(0, |place| place + 1);
    let choose = answer.reform(move |place: usize| Some(options[place.checked_sub(1)?].0));
    tag(
        "div",
        if given.is_some() { "" } else { "unanswered" },
        choices(screen, &screen.tr(label), &labels, chosen, choose),
    )
}

fn side_question(screen: &Screen, given: Option<Axis>, answer: Callback<Option<Axis>>) -> Html {
    const OPTIONS: [(Axis, Phrase); 2] = [(Axis::Actual, message!(Actual)), (Axis::Predicted, message!(Predicted))];
    question(screen, message!(down_the_side), &OPTIONS, given, answer)
}

fn before_typing(screen: &Screen, form: &Local<Form>) -> Html {
    let (label, size, side) = (tr!(screen, number_of_classes), form.get().size.max(2), form.get().side);
    let sizes = (2..=MAX_CLASSES).map(|size| tr!(screen, classes, size)).collect();
    let start = form.on(move |form, _| form.draft = Some(Draft { side, ..Draft::empty(size) }));
    list(vec![
        hint(tr!(screen, type_it_instead)),
        field(&label, menu(&label, sizes, size - 2, form.on(|form, place| form.size = place + 2))),
        side_question(screen, side, form.on(|form, side| form.side = side)),
        tag("div", "buttons", button_if(side.is_some(), "main", &tr!(screen, type_the_numbers), start)),
    ])
}

/// Changes the draft, and takes back the last refusal.
fn edits<E: 'static>(form: &Local<Form>, change: impl Fn(&mut Draft, E) + 'static) -> Callback<E> {
    form.on(move |form, event| {
        form.refusal = None;
        if let Some(draft) = &mut form.draft {
            change(draft, event);
        }
    })
}

fn checking(screen: &Screen, form: &Local<Form>, draft: &Draft, panel: &NodeRef) -> Html {
    const BACKGROUNDS: [(Background, Phrase); 3] = [
        (Background::OfDetector, message!(background_of_detector)),
        (Background::LeftOut, message!(background_left_out)),
        (Background::OrdinaryClass, message!(background_is_class)),
    ];
    let (values, has_background) = (form.get(), draft.background_class().is_some());
    let doubts = draft.cells.iter().filter(|cell| cell.doubt.is_some()).count();
    let said = match values.chosen.and_then(|cell| draft.cells[cell].doubt) {
        Some(reason) => {
            tr!(screen, sentences, first = tr!(screen, picture_doubts, doubts), next = screen.tr(reason.sentence()))
        }
        None if doubts > 0 => tr!(screen, picture_doubts, doubts),
        None => tr!(screen, picture_compare),
    };
    let (store, localizer, panel) = (screen.store.clone(), screen.localizer(), panel.clone());
    let refuse = form.on(|form, cause| form.refusal = Some(cause));
    let reading = draft.clone();
    let take = Callback::from(move |_| match reading.reading(localizer) {
        Ok(reading) => {
            apply(
                &store,
                Import {
                    actions: vec![Action::Apply(Edit::Load(Document::from_reading(reading, None)))],
                    ..Import::default()
                },
            );
            store.change_ui(&|ui| (ui.picture, ui.jumps) = (None, ui.jumps + 1));
        }
        Err((error, cell)) => {
            refuse.emit(error.cause);
            cell.inspect(|cell| browser::focus_within(panel.cast(), &format!("[data-cell='{cell}']")));
        }
    });
    let is_answered = draft.side.is_some() && (!has_background || draft.background.is_some());
    list(vec![
        sheet::sheet(screen, form, draft),
        status("", hint(said)),
        list(draft.warnings.iter().map(|warning| tag("p", "warning", screen.tr(warning))).collect()),
        checkbox(
            &tr!(screen, rows_run_backwards),
            draft.row_classes.iter().rev().is_sorted(),
            edits(form, |draft, _| draft.reverse_an_axis()),
        ),
        side_question(screen, draft.side, edits(form, |draft, side| draft.side = side)),
        when(has_background, || {
            let answer = edits(form, |draft, answer| draft.background = answer);
            question(screen, message!(background_question), &BACKGROUNDS, draft.background, answer)
        }),
        values.refusal.as_ref().map(|cause| alert(screen.tr(cause))).unwrap_or_default(),
        tag("div", "buttons", button_if(is_answered, "main", &tr!(screen, use_this_matrix), take)),
    ])
}
