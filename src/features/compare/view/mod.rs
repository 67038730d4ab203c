//! The tab Compare.

mod changes;
pub(crate) mod chooser;
mod folds;
mod labels;
mod rates;

use yew::prelude::*;

use super::state::CompareAction;
use crate::document::{Edit, Set};
use crate::editor::Field;
use crate::export::Content;
use crate::i18n::choice::Choice;
use crate::metrics::comparison::{Comparison, ComparisonVerdict, Design, Pair, SetKind};
use crate::model::settings::{Compared, Part, Settings};
use crate::state::Action;
use crate::store::{Overlay, Screen};
use crate::util::format::{isolated, shortened};
use crate::widgets::input_box::{entry_box, refusal};
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::{button, group, hint, list, menu, status, tag, toggle, when};

pub(crate) static VIEW: LazyView = lazy_view!(compare, Compare).with_all_words();

#[component]
fn Compare(screen: &Screen) -> Html {
    let (state, compared) = (&screen.state, screen.state.settings.compared);
    let conventions = state.settings.conventions;
    let comparison = use_memo((state.document().basis_of(compared), conventions), |_| {
        state.document().comparison(compared, conventions)
    });
    let (Some(set), Some(comparison)) = (state.document().set(compared), &*comparison) else {
        let keep = || button("", &tr!(screen, keep_to_compare), screen.sends(Action::Compare(CompareAction::KeepCopy)));
        return list(vec![tag("p", "lead", tr!(screen, nothing_kept)), when(state.is_editable(), keep)]);
    };
    let (choosers, content) = match comparison {
        Comparison::Pair(pair) => {
            (list(vec![folds::offer(screen, set, false), choosers(screen, pair)]), of_pair(screen, set, pair))
        }
        Comparison::Folds(all) => {
            (folds::offer(screen, set, true), list(vec![folds::folds(screen, set, all), within(screen, set)]))
        }
        Comparison::Labels(labelled) => (Html::default(), labels::labels(screen, set, labelled)),
    };
    let (adjust, open) =
        (screen.adjusts(|controls, _| controls.export.content = Content::Comparison), screen.opens(Overlay::Export));
    let export =
        Callback::from(move |click: MouseEvent| [&adjust, &open].into_iter().for_each(|it| it.emit(click.clone())));
    let forget = || button("", &tr!(screen, forget_others), screen.sends(Action::Apply(Edit::ExtraMatrices(None))));
    let tools = [
        button("", &tr!(screen, export_comparison), export),
        when(set == Set::ExtraMatrices && state.is_editable(), forget),
    ];
    group(
        "div",
        "compare",
        [group("div", "buttons", [sets(screen, set), choosers]), content, group("div", "buttons quiet", tools)],
    )
}

fn compares(screen: &Screen, compared: Compared) -> Action {
    Action::Configure(Settings { compared, ..screen.state.settings })
}

/// A button for each kind of set, and a menu where several columns make groups.
fn sets(screen: &Screen, open: Set) -> Html {
    let (document, sets) = (screen.state.document(), screen.state.document().sets());
    let label = |set: Set| match document.kind(set) {
        (SetKind::Groups, title) => tr!(screen, groups_of, column = shortened(&screen.tr(title), 30)),
        (kind, _) => screen.tr(kind.label()),
    };
    if sets.len() == 1 {
        return tag("b", "", label(open));
    }
    let columns = sets.iter().filter(|set| matches!(set, Set::Groups(_))).count();
    let buttons = if columns > 2 { sets.len() - columns } else { sets.len() };
    let choice = |set: usize| {
        toggle(
            "",
            label(sets[set]).into(),
            sets[set] == open,
            screen.sends(compares(screen, Compared { set, pair: None })),
        )
    };
    let by_column = || {
        let (shown, is_open) = (screen.clone(), sets[buttons..].iter().position(|&set| set == open));
        let prompt = usize::from(is_open.is_none());
        let options = (prompt > 0)
            .then(|| screen.tr(SetKind::Groups.label()))
            .into_iter()
            .chain(sets[buttons..].iter().map(|&set| label(set)));
        let choose =
            move |place: usize| compares(&shown, Compared { set: buttons + place.saturating_sub(prompt), pair: None });
        menu(
            &screen.tr(SetKind::Groups.label()),
            options.collect(),
            is_open.unwrap_or(0),
            screen.dispatcher().reform(choose),
        )
    };
    list(vec![list((0..buttons).map(choice).collect()), when(buttons < sets.len(), by_column)])
}

/// Choosing the other's member exchanges the two.
fn choosers(screen: &Screen, pair: &Pair) -> Html {
    let chooser = |side: usize| {
        let (shown, members) = (screen.clone(), pair.members);
        let choose = move |member: usize| {
            let mut pair = if member == members[1 - side] { [members[1], members[0]] } else { members };
            pair[side] = member;
            compares(&shown, Compared { pair: Some(pair), ..shown.state.settings.compared })
        };
        let names = pair.tallies.iter().map(|tally| shortened(&screen.tr(&tally.name), 30)).collect();
        let label = screen.tr([message!(column_first), message!(column_second)][side]);
        group(
            "span",
            "side",
            [rates::mark(side), menu(&label, names, members[side], screen.dispatcher().reform(choose))],
        )
    };
    group("div", "buttons sides", [chooser(0), chooser(1)])
}

fn of_pair(screen: &Screen, set: Set, pair: &Pair) -> Html {
    let ComparisonVerdict { headline, grounds, cautions } =
        pair.verdict(screen.state.settings.conventions.confidence, screen.localizer());
    let said = |sentences: Vec<_>| sentences.iter().map(|sentence| screen.tr(sentence)).collect::<Vec<_>>().join(" ");
    let method = pair.method().map(|method| message!(intervals_are, method));
    list(vec![
        status(
            "",
            list(vec![
                tag("h3", "", screen.tr(headline)),
                tag("p", "grounds", said(grounds)),
                within(screen, set),
                pair.cheaper(screen.localizer()).map(|said| tag("p", "cheaper", screen.tr(said))).unwrap_or_default(),
            ]),
        ),
        kept_names(screen, set, pair),
        rows_that_differ(screen, set, pair),
        when(pair.kind == SetKind::Groups || pair.tallies.len() > 2, || rates::ranking(screen, set, pair)),
        group("div", "compared", [rates::differences(screen, set, pair), changes::changes(screen, set, pair)]),
        hint(said(method.into_iter().chain(cautions).collect())),
    ])
}

/// A box for the name of each of the two that the user has kept.
fn kept_names(screen: &Screen, set: Set, pair: &Pair) -> Html {
    let others = screen
        .state
        .document()
        .context
        .others
        .as_ref()
        .filter(|_| set == Set::ExtraMatrices && screen.state.is_editable());
    let name_box = |&member: &usize| {
        others?.members.get(member).filter(|it| it.is_kept)?;
        let label = tr!(screen, kept_name, number = member + 1);
        Some(group("label", "check", [label.clone().into(), entry_box(screen, Field::KeptName(member), label)]))
    };
    let boxes: Vec<Html> = pair.members.iter().filter_map(name_box).collect();
    when(!boxes.is_empty(), || {
        list(vec![
            tag("div", "buttons kept-names", list(boxes)),
            refusal(screen, |field| matches!(field, Field::KeptName(_))),
        ])
    })
}

/// Leads to the rows that the paired test rests on.
fn rows_that_differ(screen: &Screen, set: Set, pair: &Pair) -> Html {
    let Design::Paired { only, .. } = &pair.design else { return Html::default() };
    let names = pair.short_names(screen.localizer());
    let opener = |side: usize| {
        let rows: f64 = only.iter().map(|counts| counts[side]).sum();
        let action = Action::ShowRowsWhereModelsDiffer([pair.members[side], pair.members[1 - side]]);
        when(rows > 0.0, || {
            button("link", &tr!(screen, list_only_right, rows, name = isolated(&names[side], 30)), screen.sends(action))
        })
    };
    when(set == Set::Models && screen.state.settings.parts.has(Part::Tabs), || {
        group("div", "buttons spaced", [opener(0), opener(1)])
    })
}

/// What else is chosen, and so narrows this comparison.
fn within(screen: &Screen, open: Set) -> Html {
    let document = screen.state.document();
    let is_groups = |set| matches!(set, Set::Groups(_));
    let narrows =
        |&set: &Set| set != open && ![set, open].contains(&Set::ExtraMatrices) && !(is_groups(set) && is_groups(open));
    let said = |set: Set| {
        let name = shortened(&screen.tr(document.names(set).get(document.selected(set)?)?), 40);
        Some(tag(
            "p",
            "grounds",
            match document.kind(set) {
                (SetKind::Groups, column) => tr!(screen, within_group, column, name),
                (SetKind::Labels, _) => tr!(screen, within_label, name),
                _ => tr!(screen, within_model, name),
            },
        ))
    };
    list(document.sets().into_iter().filter(narrows).filter_map(said).collect())
}

/// A member's name, which selects it.
fn shows(screen: &Screen, set: Set, member: usize, name: &crate::i18n::Message) -> Html {
    let (document, name) = (screen.state.document(), screen.tr(name));
    let is_on_top = document.selected(set) == Some(member);
    let wanted = Some(member).filter(|_| !is_on_top || !document.kind(set).0.has_sum());
    toggle(
        "link",
        tag("bdi", "", shortened(&name, 28)),
        is_on_top,
        screen.sends(Action::Compare(CompareAction::Select { set, member: wanted })),
    )
}
