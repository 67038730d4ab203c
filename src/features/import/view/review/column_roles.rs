//! The first rows of a list, with a menu over each column that says what it is.

use yew::prelude::*;

use super::small_matrix::small_matrix;
use crate::document::{Origin, Paste};
use crate::features::import::view::reading;
use crate::i18n::Message;
use crate::parse::{self, Choices, ColumnPreview, ColumnRole};
use crate::store::Screen;
use crate::util::format::isolated;
use crate::widgets::hooks::use_local;
use crate::widgets::{button_if, group, hint, list, menu, scroller, status, tag, when};

/// Of a wider list, only the columns that have a role and the first others are shown.
const MAX_COLUMNS: usize = 100;

pub(super) fn label(role: &ColumnRole) -> Message {
    match role {
        ColumnRole::Actual => message!(Actual).into(),
        ColumnRole::Predicted => message!(Predicted).into(),
        ColumnRole::Score => message!(role_score).into(),
        ColumnRole::ClassScore(class) => message!(role_class_score, name = isolated(class, 20)),
        ColumnRole::Weight => message!(role_weight).into(),
        ColumnRole::Group => message!(role_group).into(),
        ColumnRole::Run => message!(role_run).into(),
        ColumnRole::Ignore => message!(role_ignore).into(),
    }
}

/// The roles that the matrix is now counted by, which a swap of its axes has changed.
pub(super) fn current_roles(screen: &Screen, paste: &Paste) -> Vec<ColumnRole> {
    let mut roles = paste.trace.roles.clone();
    let is_swapped = matches!(screen.state.document().context.origin, Origin::Read { swapped: true, .. })
        && screen.ui.refused.is_none();
    if let Some(&predicted) = parse::columns_with(&roles, &ColumnRole::Predicted).first().filter(|_| is_swapped) {
        parse::set_role(&mut roles, predicted, ColumnRole::Actual);
    }
    roles
}

#[component]
pub(super) fn ColumnRoles(screen: &Screen) -> Html {
    let draft = use_local::<Option<Vec<ColumnRole>>>();
    let Some(paste) = screen.paste() else { return Html::default() };
    let roles = draft.get().clone().unwrap_or_else(|| current_roles(screen, paste));
    let choices = Choices {
        roles: Some(roles.clone().into()),
        matrix: paste.trace.matrix,
        ..paste.trace.choices.with_same_rows()
    };
    let columns = &paste.trace.columns;
    let shown = crate::util::order::lowest(columns.len(), MAX_COLUMNS, &|it| {
        f64::from(paste.trace.roles[columns[it].index] == ColumnRole::Ignore)
    });
    let row = |cell: &dyn Fn(&ColumnPreview) -> Html| {
        tag("tr", "", list(shown.iter().map(|&it| cell(&columns[it])).collect()))
    };
    let role_menu = |column: &ColumnPreview| {
        let (index, offered, before) = (column.index, parse::offered_roles(column, columns, &roles), roles.clone());
        let labels = offered.iter().map(|role| screen.tr(label(role))).collect();
        let chosen = offered.iter().position(|role| *role == roles[index]).unwrap_or(0);
        let choose = draft.on(move |draft, option: usize| {
            parse::set_role(draft.get_or_insert_with(|| before.clone()), index, offered[option].clone());
        });
        tag("td", "", menu(&screen.tr(&column.title), labels, chosen, choose))
    };
    let cells = |line: usize| {
        row(&|column| {
            tag(
                "td",
                if roles[column.index] == ColumnRole::Ignore { "ignored" } else { "" },
                tag("bdi", "", column.first_cells.get(line).cloned().unwrap_or_default()),
            )
        })
    };
    let height = columns.first().map_or(0, |column| column.first_cells.len());
    let body = [
        row(&|column| tag("th", "", screen.tr(&column.title))),
        row(&role_menu),
        list((0..height).map(cells).collect()),
    ];
    let (is_usable, outcome) = match parse::check_roles(&roles) {
        Err(lacking) => (false, hint(screen.tr(&lacking.cause))),
        // A long text is read only once the roles are settled.
        Ok(()) if !paste.is_editable() => (true, Html::default()),
        Ok(()) => preview(screen, paste, choices.clone()),
    };
    let (store, text) = (screen.store.clone(), paste.text.clone());
    let use_these = Callback::from(move |_| reading::answer(&store, text.clone(), choices.clone()));
    let is_waiting = screen.ui.refused.is_some() && screen.ui.answer_host.is_none();
    list(vec![
        hint(
            [tr!(screen, roles_help), if is_waiting { tr!(screen, stays_until_chosen) } else { String::new() }]
                .join(" "),
        ),
        scroller("column-roles", &tr!(screen, the_columns), tag("table", "", group("tbody", "", body))),
        when(shown.len() < columns.len(), || {
            hint(tr!(screen, columns_shown, shown = shown.len(), columns = columns.len()))
        }),
        group(
            "div",
            "preview-row",
            [status("", outcome), button_if(is_usable, "main", &tr!(screen, use_these), use_these)],
        ),
    ])
}

/// Whether these choices give a matrix, with that matrix or else the cause.
fn preview(screen: &Screen, paste: &Paste, choices: Choices) -> (bool, Html) {
    let outcome = parse::read_as(&paste.text, choices);
    match (&outcome.result, &outcome.trace.question) {
        (Ok(reading), _) => {
            let models = reading.rows.as_ref().map_or(0, crate::model::matrix::Rows::models);
            let compared = models.max(1) * reading.extra_matrices.members.len().max(1);
            let others = when(compared > 1, || tag("span", "hint", tr!(screen, preview_compared, matrices = compared)));
            (true, group("div", "reading", [small_matrix(screen, reading), others]))
        }
        (_, Some(_)) => (true, hint(tr!(screen, question_follows))),
        (Err(error), None) => (false, tag("p", "alert", screen.tr(error.located()))),
    }
}
