//! Says which model, group or label the shown matrix is, and lets another be chosen.

use yew::prelude::*;

use crate::document::Set;
use crate::features::compare::state::CompareAction;
use crate::i18n::choice::Choice;
use crate::metrics::comparison::SetKind;
use crate::model::settings::{Part, View};
use crate::state::Action;
use crate::store::Screen;
use crate::util::format::shortened;
use crate::widgets::{button, group, list, menu, tag, when};

pub(crate) fn selected(screen: &Screen) -> Html {
    let (document, settings) = (screen.state.document(), screen.state.settings);
    let sets = document.sets();
    let is_told = |&set: &Set| document.kind(set).0 != SetKind::Groups || document.selected(set).is_some();
    let choosers: Vec<Html> = sets.iter().copied().filter(is_told).map(|set| chooser(screen, set)).collect();
    let compare = || button("link", &screen.tr(View::Compare.label()), screen.sends(Action::OpenTab(View::Compare)));
    when(!choosers.is_empty(), || {
        group("div", "buttons on-top", [list(choosers), when(settings.parts.has(Part::Tabs), compare)])
    })
}

fn chooser(screen: &Screen, set: Set) -> Html {
    let document = screen.state.document();
    let (kind, title) = document.kind(set);
    let label = match kind {
        SetKind::Matrices | SetKind::Folds => tr!(screen, showing_matrix),
        SetKind::Models => tr!(screen, showing_model),
        SetKind::Labels => tr!(screen, showing_label),
        SetKind::Groups => tr!(screen, showing_group, column = shortened(&screen.tr(title), 30)),
    };
    let all = usize::from(kind.has_sum());
    let together = if kind == SetKind::Folds { message!(sum_of_folds) } else { message!(all_groups) };
    let names = document.names(set).into_iter().map(|name| shortened(&screen.tr(name), 50));
    let options = (all > 0).then(|| screen.tr(together)).into_iter().chain(names).collect();
    let choose = screen
        .dispatcher()
        .reform(move |place: usize| Action::Compare(CompareAction::Select { set, member: place.checked_sub(all) }));
    let chosen = document.selected(set).map_or(0, |member| member + all);
    group("label", "", [tag("span", "", &label), menu(&label, options, chosen, choose)])
}
