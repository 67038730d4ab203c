//! The pasted text, with its parts marked and its numbers to point at.

use yew::prelude::*;

use crate::browser;
use crate::document::Paste;
use crate::features::import::pointing::Pointing;
use crate::features::import::view::reading;
use crate::i18n::{Localizer, Phrase, Value};
use crate::parse::{Choices, Excerpt, MarkKind, Segment};
use crate::store::Store;
use crate::util::by_ptr::ByPtr;
use crate::widgets::hooks::use_local;
use crate::widgets::{element, group, hint, list, picking, status, tag, when};

/// Each part's class, and its name in the key.
const PARTS: [(MarkKind, &str, Phrase); 5] = [
    (MarkKind::Count, "as-count", message!(mark_count)),
    (MarkKind::Name, "as-name", message!(mark_name)),
    (MarkKind::Axis, "as-axis", message!(mark_axis)),
    (MarkKind::Check, "as-check", message!(mark_check)),
    (MarkKind::Trouble, "as-trouble", message!(mark_trouble)),
];

#[derive(Properties, PartialEq)]
pub(super) struct TextProps {
    pub(super) store: Store,
    pub(super) paste: ByPtr<Paste>,
    pub(super) is_refused: bool,
    pub(super) localizer: Localizer,
}

#[component]
pub(super) fn Text(props: &TextProps) -> Html {
    let (node, pointing, paste) = (use_node_ref(), use_local::<Pointing>(), props.paste.0.clone());
    let excerpt = use_memo(props.paste.clone(), |ByPtr(paste)| {
        pointing.quietly(Pointing::cancel);
        Excerpt::new(&paste.text, &paste.trace)
    });
    use_effect_with((node.clone(), props.paste.clone()), |(node, _)| {
        node.cast().inspect(|text| browser::scroll_within(text, ".as-count, .as-trouble"));
    });
    let finish = {
        let (store, text, excerpt) = (props.store.clone(), paste.text.clone(), excerpt.clone());
        let choices = paste.trace.choices.with_same_rows();
        Callback::from(move |corners: Option<(usize, usize)>| {
            let Some((first, last)) = corners else { return };
            let corners = Some((excerpt.numbers[first].0, excerpt.numbers[last].0));
            reading::answer(&store, text.clone(), Choices { corners, ..choices.clone() });
        })
    };
    let number = |event: &Event| browser::data_near(event, "data-number");
    let choose = {
        let finish = finish.clone();
        pointing.on(move |pointing, number| finish.emit(pointing.choose(number)))
    };
    let onclick = picking(&choose, move |event: MouseEvent| number(&event));
    let onmousedown =
        picking(&pointing.on(Pointing::press), move |event: MouseEvent| number(&event).filter(|_| event.button() == 0));
    let onmouseup = pointing.on(move |pointing, _: MouseEvent| finish.emit(pointing.release()));
    let move_to = pointing.on(|pointing, number| pointing.cursor = number);
    let now = *pointing.get();
    let onmouseover = now
        .so_far()
        .map(|_| pointing.on(move |pointing, event: MouseEvent| pointing.hover(number(&event), event.buttons() != 0)));
    let onkeydown = {
        let (node, excerpt, cancel) = (node.clone(), excerpt.clone(), pointing.on(|pointing, ()| pointing.cancel()));
        Callback::from(move |key: KeyboardEvent| {
            let Some(from) = number(&key) else { return };
            let step = |across, down| {
                let next = excerpt.neighbour(from, across, down);
                move_to.emit(next);
                browser::focus_within(node.cast(), &format!("[data-number='{next}']"));
            };
            match key.key().as_str() {
                "ArrowLeft" => step(-1, 0),
                "ArrowRight" => step(1, 0),
                "ArrowUp" => step(0, -1),
                "ArrowDown" => step(0, 1),
                "Enter" | " " => choose.emit(from),
                "Escape" if now.first.is_some() => cancel.emit(()),
                _ => return,
            }
            key.prevent_default();
        })
    };
    let line = |segments: &Vec<Segment>| {
        list(
            segments
                .iter()
                .map(|segment| piece(*segment, &paste.text, &excerpt, now, props.localizer))
                .chain(["\n".into()])
                .collect(),
        )
    };
    let is_shown = |part: MarkKind| excerpt.lines.iter().flatten().any(|segment| segment.part == Some(part));
    let key = PARTS
        .iter()
        .filter(|(part, ..)| is_shown(*part))
        .map(|&(_, class, name)| tag("span", class, props.localizer.tr(name)));
    let advice = match (now.first, props.is_refused) {
        (Some(_), _) => tr!(props.localizer, point_last),
        _ if excerpt.numbers.len() < 4 => String::new(),
        _ if !paste.trace.columns.is_empty() => tr!(props.localizer, point_at_table),
        (None, true) => tr!(props.localizer, point_at_counts),
        (None, false) => tr!(props.localizer, point_elsewhere),
    };
    let text = html! {
        <div class="pasted" role="group" aria-label={tr!(props.localizer, the_pasted_text)} tabindex={excerpt.numbers.is_empty().then_some("0")} ref={node}
            {onclick} {onmousedown} {onmouseup} {onmouseover} {onkeydown}>
            {list(excerpt.lines.iter().map(line).collect())}
        </div>
    };
    let cut = when(excerpt.is_cut, || {
        hint(tr!(props.localizer, text_is_cut, line = Value::Exact(excerpt.first_line as f64)))
    });
    group(
        "div",
        "marked",
        [
            text,
            tag("p", "key", list(key.collect())),
            cut,
            status(if now.first.is_some() { "hint next" } else { "hint" }, advice.into()),
        ],
    )
}

fn piece(segment: Segment, text: &str, excerpt: &Excerpt, pointing: Pointing, localizer: Localizer) -> Html {
    let content: Html = segment.span.of(text).into();
    let part = PARTS.iter().find(|(part, ..)| Some(*part) == segment.part);
    let (class, title) = (part.map(|(_, class, _)| *class), part.map(|&(.., name)| localizer.tr(name).into()));
    let Some(number) = segment.number else {
        return if class.is_some() {
            element("span", &["class", "title"], vec![class.map(Into::into), title], content).into()
        } else {
            content
        };
    };
    let is_pointed = pointing.so_far().is_some_and(|(first, last)| excerpt.is_between(number, first, last));
    let is_stop = number == pointing.cursor.min(excerpt.numbers.len() - 1);
    let values = vec![
        if is_pointed { Some("pointed".into()) } else { class.map(Into::into) },
        title,
        Some("button".into()),
        Some(if is_stop { "0" } else { "-1" }.into()),
        Some(number.to_string().into()),
    ];
    element("span", &["class", "title", "role", "tabindex", "data-number"], values, content).into()
}
