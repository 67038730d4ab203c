//! A button for each way to hand the assignment out.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser;
use crate::features::homework::export;
use crate::features::homework::keys::for_students;
use crate::features::homework::state::Handout;
use crate::i18n::Phrase;
use crate::link::{self, snippet};
use crate::model::settings::Parts;
use crate::questions::assignment::Versions;
use crate::state::State;
use crate::store::Screen;
use crate::widgets::delivery::{Delivery, use_delivery, with_language};
use crate::widgets::sharing::{address_of, element_tags, is_private, put_beside};
use crate::widgets::{alert, button, button_if, field, group, hint, list, tag, when};

/// Room for the tallest question with its feedback, on a wide screen.
const FRAME_HEIGHT: u32 = 760;

/// A heading, and what stands under it.
type OutputSection = (Phrase, fn(&Screen, &Delivery) -> Html);

#[component]
pub(super) fn Outputs(screen: &Screen) -> Html {
    let deliveries = [use_delivery(), use_delivery(), use_delivery(), use_delivery()];
    let resets = [0, 1, 2, 3].map(|way| deliveries[way].resets());
    use_effect_with(
        (screen.state.homework.versions(screen.state.own()).ok(), screen.state.controls.handout.clone()),
        move |_| {
            resets.iter().for_each(|reset| reset.emit(()));
        },
    );
    let ways: [OutputSection; 4] = [
        (message!(way_online), online),
        (message!(way_paper), on_paper),
        (message!(way_gradebook), in_gradebook),
        (message!(way_bank), as_bank),
    ];
    let way = |((title, draw), delivery): (OutputSection, &Delivery)| {
        group("section", "way", [tag("h3", "", screen.tr(title)), draw(screen, delivery), delivery.outcome(screen)])
    };
    list(vec![
        list(ways.into_iter().zip(&deliveries).map(way).collect()),
        tag("p", "warning", tr!(screen, can_be_forged)),
    ])
}

fn online(screen: &Screen, delivery: &Delivery) -> Html {
    let homework = for_students(screen.state.snapshot(), Parts::PAGE);
    let address = address_of(&link::write_whole(&homework));
    let copies = |class, label: Phrase, text: String| {
        button(class, &screen.tr(label), delivery.copies(Rc::new(move || text.clone())))
    };
    let (element, needs_script) = element_tags(&for_students(screen.state.snapshot(), Parts::ELEMENT));
    let frame = snippet::iframe(&address, FRAME_HEIGHT, &screen.state.homework.assignment.title(screen.localizer()));
    let file =
        Callback::from(move |script: String| snippet::page(&homework, &with_language(&script, &homework.settings)));
    let script = || {
        list(vec![
            hint(put_beside(screen, message!(script_beside))),
            tag("div", "buttons", delivery.script_buttons(screen)),
        ])
    };
    let embeds = [copies("", message!(copy_frame), frame), copies("", message!(copy_element), element)];
    list(vec![
        hint(tr!(screen, online_help)),
        when(is_private(), || tag("p", "warning", tr!(screen, app_is_private))),
        group(
            "div",
            "buttons",
            [
                copies("main", message!(copy_link), address.clone()),
                button(
                    "",
                    &tr!(screen, download_file),
                    delivery.saves_with_script(("homework.html", "text/html"), file),
                ),
                button("", &tr!(screen, qr_code), screen.opens(crate::store::Overlay::QrCode)),
                html! { <a href={address} target="_blank">{tr!(screen, try_it)}</a> },
            ],
        ),
        group(
            "details",
            "",
            [
                tag("summary", "", tr!(screen, embed_it)),
                group("div", "choices", [group("div", "buttons", embeds), when(needs_script, script)]),
            ],
        ),
    ])
}

fn on_paper(screen: &Screen, delivery: &Delivery) -> Html {
    let (count, input) = how_many(screen, |handout| &mut handout.sheets, [30, 500]);
    let make = made(&screen.state, move |versions| export::worksheet(versions, count.unwrap_or(0)));
    let save = button_if(
        count.is_some(),
        "",
        &tr!(screen, worksheet),
        delivery.saves("worksheet.html".into(), "text/html", make),
    );
    list(vec![hint(tr!(screen, paper_help)), group("div", "fields", [save, input])])
}

fn in_gradebook(screen: &Screen, delivery: &Delivery) -> Html {
    let state = screen.state.clone();
    let make = Callback::from(move |script: String| {
        let homework = for_students(state.snapshot(), Parts::PAGE);
        let page = snippet::course_page(&homework, &with_language(&script, &homework.settings));
        state.homework.versions(state.own()).map(|versions| export::scorm(&versions, page)).unwrap_or_default()
    });
    let save = button("", &tr!(screen, scorm_package), delivery.saves_zip_with_script("homework-scorm.zip", make));
    list(vec![hint(tr!(screen, gradebook_help)), tag("div", "fields", save)])
}

fn as_bank(screen: &Screen, delivery: &Delivery) -> Html {
    let (count, input) = how_many(screen, |handout| &mut handout.banked, [20, 100]);
    let moodle = made(&screen.state, move |versions| export::moodle(versions, count.unwrap_or(0)));
    let canvas = made(&screen.state, move |versions| export::canvas(versions, count.unwrap_or(0)));
    let saves = [
        (message!(moodle_questions), delivery.saves("homework-moodle.xml".into(), "application/xml", moodle)),
        (message!(canvas_questions), delivery.saves_zip("homework-canvas.zip", canvas)),
    ];
    let [moodle, canvas] = saves.map(|(label, save)| button_if(count.is_some(), "", &screen.tr(label), save));
    list(vec![hint(tr!(screen, bank_help)), group("div", "fields", [moodle, canvas, input])])
}

fn made<T: Default>(state: &Rc<State>, make: impl Fn(&Versions) -> T + 'static) -> Rc<dyn Fn() -> T> {
    let state = state.clone();
    Rc::new(move || state.homework.versions(state.own()).map(|versions| make(&versions)).unwrap_or_default())
}

/// The number of versions, if what is typed is one, and its box.
fn how_many(
    screen: &Screen,
    place: fn(&mut Handout) -> &mut Option<String>,
    [usual, most]: [usize; 2],
) -> (Option<usize>, Html) {
    let typed = place(&mut screen.state.controls.handout.clone()).take().unwrap_or_else(|| usual.to_string());
    let count = typed.trim().parse().ok().filter(|count| (1..=most).contains(count));
    let oninput = screen
        .adjusts(move |controls, event: InputEvent| *place(&mut controls.handout) = Some(browser::value_of(&event)));
    let input = html! { <input type="number" min="1" max={most.to_string()} value={typed} aria-invalid={count.is_none().then_some("true")} {oninput} /> };
    let refusal = || alert(tr!(screen, versions_limit, most));
    (count, list(vec![field(&tr!(screen, versions), input), when(count.is_none(), refusal)]))
}
