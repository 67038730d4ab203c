//! Settles which axis is the truth, from what the text says about them.

use super::reading::quoted;
use super::words::{self, Role};
use super::{Fix, Note, Orientation};

const ROWS: &str = "row,rows";
const COLUMNS: &str = "col,cols,column,columns";
pub(super) const ROWS_ASSUMED: &str = "Rows are assumed to be the actual classes.";

#[derive(Clone)]
pub(super) enum Axes {
    /// What the rows are, and the sentence that says what told.
    Stated(Role, String),
    /// The sentence that says what was assumed.
    Assumed(&'static str),
}

/// The titles around a table.
#[derive(Default, Clone)]
pub(super) struct Titles {
    /// Over the column names.
    pub(super) above: Vec<String>,
    /// Beside the row names, or heading them.
    pub(super) beside: Vec<String>,
    /// These may name both axes, as `actual\predicted` does.
    pub(super) either: Vec<String>,
}

impl Axes {
    pub(super) fn told(rows: Role, by: &str) -> Self {
        let role = if rows == Role::Actual { "actual" } else { "predicted" };
        Self::Stated(rows, format!("The text's rows are {role}, going by {}.", quoted(by)))
    }

    pub(super) fn rows(&self) -> Role {
        if let Self::Stated(rows, _) = self { *rows } else { Role::Actual }
    }

    pub(super) fn orientation(&self) -> Orientation {
        if let Self::Stated(..) = self { Orientation::Stated } else { Orientation::Assumed }
    }

    pub(super) fn note(&self) -> Note {
        match self {
            Self::Stated(_, sentence) => Note::info("orientation-stated", sentence.as_str()),
            Self::Assumed(sentence) => {
                Note { fix: Some(Fix::SwapAxes), ..Note::info("orientation-assumed", *sentence) }
            }
        }
    }
}

/// What all of these signs agree that the rows are.
pub(super) fn agreed(signs: &[(Role, &str)]) -> Option<Axes> {
    let (rows, by) = signs.first()?;
    signs.iter().all(|(role, _)| role == rows).then(|| Axes::told(*rows, by))
}

pub(super) fn from_titles(titles: &Titles) -> Option<Axes> {
    let title_role = |title: &str| {
        let words = words::words(title);
        let is_caption = words.len() > 4 || words::any_in("matrix,table,report,results,accuracy,summary", &words);
        words::role_of(&words).filter(|_| !is_caption)
    };
    let mut signs = Vec::new();
    for title in &titles.either {
        signs.extend(from_corner(title).map(|rows| (rows, title.as_str())));
    }
    if signs.is_empty() {
        for (titles, is_above) in [(&titles.beside, false), (&titles.above, true)] {
            for title in titles {
                let points_across = is_above || title.contains(['→', '►', '▶']) || title.ends_with("->");
                let rows = title_role(title).map(|role| if points_across { role.other() } else { role });
                signs.extend(rows.map(|rows| (rows, title.as_str())));
            }
        }
    }
    agreed(&signs)
}

/// Looks up a title that the text explains elsewhere, as in "MAP1: reference".
pub(super) fn from_key(titles: &Titles, text: &str) -> Option<Axes> {
    titles.above.iter().take(3).filter(|title| title.len() > 2).find_map(|title| {
        let (_, after) = text.split_once(&format!("{title}: "))?;
        let meaning = after.split([',', ';', ')', '\n']).next()?;
        Some(Axes::told(words::role(meaning)?.other(), &format!("{title}: {meaning}")))
    })
}

/// `actual\predicted` names the rows first, unless arrows or words say otherwise.
fn from_corner(corner: &str) -> Option<Role> {
    if let Some(rows) = statement(corner) {
        return Some(rows);
    }
    let down = corner.find(['↓', '▼', '⬇']);
    let across = corner.find(['→', '►', '▶', '➡']).or(corner.find("->"));
    let words = words::words(corner);
    let mut roles = words.chunks(1).filter_map(words::role_of);
    if down.is_some() || across.is_some() {
        let first = roles.next().filter(|first| roles.any(|second| second != *first))?;
        let early = |arrow: usize| words::role(&corner[arrow..]).is_some() || words::role(&corner[..arrow]).is_some();
        let rows_first = match (down, across) {
            (Some(down), Some(across)) => down < across,
            (Some(down), None) => down == 0 || early(down),
            (_, across) => !across.is_some_and(|across| across == 0 || early(across)),
        };
        return Some(if rows_first { first } else { first.other() });
    }
    let (rows, columns) = corner.split_once(['\\', '/', '╲', '|'])?;
    let rows = rows.rsplit('(').next().unwrap_or(rows);
    let columns = columns.split(')').next().unwrap_or(columns);
    let is_short = words::words(rows).len() <= 3 && words::words(columns).len() <= 3;
    let faint = |text| words::role(text).or(words::faint_role(text));
    match (words::role(rows), words::role(columns)) {
        (Some(rows), Some(columns)) if is_short && rows != columns => Some(rows),
        (Some(rows), None) if is_short && faint(columns) == Some(rows.other()) => Some(rows),
        (None, Some(columns)) if is_short && faint(rows) == Some(columns.other()) => Some(columns.other()),
        _ => None,
    }
}

/// Looks for a line such as "rows: actual, columns: predicted" near either end of the text.
pub(super) fn from_statement(text: &str) -> Option<Axes> {
    let near_an_end = text.lines().take(100).chain(text.lines().rev().take(100));
    let signs: Vec<(Role, &str)> = near_an_end
        .filter(|line| line.len() < 300)
        .filter_map(|line| {
            let in_brackets = || line.split(['(', ')']).nth(1).filter(|_| line.contains("atrix")).and_then(from_corner);
            Some((statement(line).or_else(in_brackets)?, line.trim_matches([' ', '\t', ',', ';', '#', '"'])))
        })
        .collect();
    agreed(&signs)
}

/// Pairs the axes that a sentence mentions with the roles that it mentions, in their order.
fn statement(line: &str) -> Option<Role> {
    let words = words::all_words(line);
    if !words::any_in(ROWS, &words) && !words::any_in(COLUMNS, &words) {
        return None;
    }
    if words::any_in("total,totals,sum,normalized,normalised,not", &words) {
        return None;
    }
    let (mut are_rows, mut roles) = (Vec::new(), Vec::new());
    for (index, word) in words.iter().enumerate() {
        if words::is_in(ROWS, word) || words::is_in(COLUMNS, word) {
            are_rows.push(words::is_in(ROWS, word));
        }
        let titles_text = words.get(index + 1).is_some_and(|next| words::is_in("matrix,results,report,table", next));
        roles.extend(words::role_of(&words[index..=index]).filter(|_| !titles_text));
    }
    are_rows.dedup();
    roles.dedup();
    let rows = |are_rows: bool, role: Role| if are_rows { role } else { role.other() };
    match (&are_rows[..], &roles[..]) {
        ([axis], [role]) | ([axis, _], [role, _]) => Some(rows(*axis, *role)),
        // Only one axis has a known word, so it is the one in the same clause.
        ([_, _], [_]) => line.split([',', ';']).filter(|clause| clause.len() < line.len()).find_map(statement),
        _ => None,
    }
}

/// Takes "Actual" or "Predicted" off the names, where all of an axis have it.
pub(super) fn from_names(rows: &mut [String], columns: &mut [String]) -> Option<Axes> {
    if rows == columns {
        return None;
    }
    let shared = |names: &[String]| {
        let role = words::without_axis_word(names.first()?).0?;
        names.iter().all(|name| words::without_axis_word(name).0 == Some(role)).then_some(role)
    };
    let (row_role, column_role) = (shared(rows), shared(columns));
    if row_role == column_role {
        return None;
    }
    let mut axes = None;
    for (names, role) in [(columns, column_role.map(Role::other)), (rows, row_role)] {
        let Some(role) = role else { continue };
        axes = Some(Axes::told(role, &names[0]));
        for name in names {
            *name = words::without_axis_word(name).1.to_owned();
        }
    }
    axes
}
