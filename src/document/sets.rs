//! The sets of matrices that a document has, and which of each is the shown matrix.

use super::Document;
use super::counting::Chosen;
use crate::i18n::Message;
use crate::metrics::comparison::SetKind;
use crate::model::matrix::{Matrix, Tags};
use crate::model::settings::{Compared, Settings, View};
use crate::util::order;

/// Matrices that can be compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Set {
    ExtraMatrices,
    Models,
    Labels,
    /// By this column.
    Groups(usize),
}

fn own_name(text: &str) -> Message {
    if text.is_empty() { message!(empty_value).into() } else { message!(verbatim, text) }
}

impl Document {
    /// Folds come before other groups, and then columns with fewer groups, since those are likelier to be meant.
    pub(crate) fn sets(&self) -> Vec<Set> {
        let mut sets = Vec::from_iter(self.context.others.is_some().then_some(Set::ExtraMatrices));
        if let Some((rows, _)) = self.rows() {
            sets.extend((!rows.rivals.is_empty()).then_some(Set::Models));
            sets.extend(rows.tags.is_some().then_some(Set::Labels));
            let rank = |column, values: usize| if self.fold_column() == Some(column) { 0.0 } else { values as f64 };
            let values = |column: usize| rows.columns[column].groups().map(|(values, _)| rank(column, values.len()));
            let columns: Vec<usize> = (0..rows.columns.len()).filter(|&column| values(column).is_some()).collect();
            sets.extend(
                order::ascending(&columns, &|column| values(column).unwrap_or(0.0)).into_iter().map(Set::Groups),
            );
        }
        sets
    }

    pub(crate) fn set(&self, compared: Compared) -> Option<Set> {
        let sets = self.sets();
        sets.get(compared.set).or(sets.first()).copied()
    }

    /// The set that goes into a link and into print. Groups do only once the user has looked at them.
    pub(crate) fn set_in_use(&self, settings: &Settings) -> Option<Set> {
        let is_meant = |&set: &Set| self.kind(set).0 != SetKind::Groups || self.selected(set).is_some();
        let chosen = self.set(settings.compared).filter(|set| settings.view == View::Compare || is_meant(set));
        chosen.or_else(|| self.sets().into_iter().find(is_meant))
    }

    /// With the title of the column that makes groups.
    pub(crate) fn kind(&self, set: Set) -> (SetKind, Message) {
        match (set, self.context.others.as_deref(), self.rows()) {
            (Set::ExtraMatrices, Some(others), _) => (others.kind, own_name(&others.title)),
            (Set::Groups(column), _, Some((rows, _))) if self.fold_column() == Some(column) => {
                (SetKind::Folds, rows.title(column))
            }
            (Set::Groups(column), _, Some((rows, _))) => (SetKind::Groups, rows.title(column)),
            _ => (if set == Set::Labels { SetKind::Labels } else { SetKind::Models }, own_name("")),
        }
    }

    pub(crate) fn names(&self, set: Set) -> Vec<Message> {
        let Some((rows, _)) = self.rows().filter(|_| set != Set::ExtraMatrices) else {
            return self.context.others.iter().flat_map(|others| &others.members).map(|it| it.name.clone()).collect();
        };
        let named = |names: &[String]| names.iter().map(|name| own_name(name)).collect();
        match set {
            Set::Groups(column) => {
                // “Lower for 1 than for 0” would say little.
                let name = |it: &String| {
                    if it.parse::<f64>().is_ok() {
                        message!(equals, left = rows.title(column), right = it)
                    } else {
                        own_name(it)
                    }
                };
                rows.columns[column].groups().map(|(values, _)| values.iter().map(name).collect())
            }
            Set::Labels => rows.tags.as_ref().map(|tags| named(&tags.names)),
            _ => (0..rows.models()).map(|model| rows.model_name(model)).collect(),
        }
        .unwrap_or_default()
    }

    /// None is all groups, or all folds, together.
    pub(crate) fn selected(&self, set: Set) -> Option<usize> {
        let chosen = self.rows().map(|(_, chosen)| chosen);
        match set {
            Set::ExtraMatrices => self.context.others.as_ref()?.selected,
            Set::Models => Some(chosen?.model),
            Set::Labels => Some(chosen?.label),
            Set::Groups(column) => chosen?.group.filter(|group| group.0 == column).map(|group| group.1.into()),
        }
    }

    pub(super) fn chosen_with(&self, set: Set, member: Option<usize>) -> Option<Chosen> {
        let (_, chosen) = self.rows()?;
        Some(match set {
            Set::ExtraMatrices => return None,
            Set::Models => Chosen { model: member?, ..chosen },
            Set::Labels => Chosen { label: member?, ..chosen },
            Set::Groups(column) => Chosen { group: member.map(|value| (column, value as u8)), ..chosen },
        })
    }

    /// Names the shown matrix by what is chosen of each set but `except`: `pred_large, language = de`.
    pub(crate) fn subject(&self, except: Option<Set>) -> Option<Message> {
        (self.context.others.is_some() || self.rows().is_some()).then(|| self.selected_name(except))?
    }

    fn selected_name(&self, except: Option<Set>) -> Option<Message> {
        // Groups by one column are counted over all rows, whatever is chosen of another.
        let narrows = |&set: &Set| match (set, except) {
            (Set::Groups(_), Some(Set::Groups(_))) => false,
            _ => Some(set) != except,
        };
        let name = |set: Set| {
            let (name, (kind, title)) = (self.names(set).swap_remove(self.selected(set)?), self.kind(set));
            let has_title = name.to_string().starts_with(&format!("{title} = "));
            Some(if kind == SetKind::Groups && !has_title {
                message!(equals, left = title, right = name)
            } else {
                name
            })
        };
        let is_named = |set: &Set| {
            *set != Set::ExtraMatrices
                || self.context.others.as_ref().is_some_and(|it| it.has_rivals() || it.is_kept_on_top())
        };
        Message::list(&mut self.sets().into_iter().filter(narrows).filter(is_named).filter_map(name))
    }

    pub(crate) fn with_selected(&self, set: Set, member: Option<usize>) -> Option<Self> {
        let names = self.names(set);
        member.is_none_or(|member| member < names.len()).then_some(())?;
        let mut document = if let Some(wanted) = self.chosen_with(set, member) {
            let mut document = self.clone();
            document.context.choose(wanted);
            document.recounted_from_rows()?
        } else {
            self.with_member_selected(member)?
        };
        if let (SetKind::Labels, Some(label), Some(has)) = (self.kind(set).0, member, self.label_class()) {
            let mut classes = Tags::classes(&names[label].to_string());
            classes.rotate_left(has);
            document.matrix = Matrix::clone(&document.matrix).named(classes).into();
        }
        Some(document)
    }

    /// Whether the classes are a label and its absence, which cannot be merged or left out.
    pub(crate) fn is_of_label(&self) -> bool {
        self.sets().into_iter().any(|set| self.kind(set).0 == SetKind::Labels)
    }

    /// Of a label's two classes, the one that has it. A link knows no identities, so the names tell first.
    pub(super) fn label_class(&self) -> Option<usize> {
        let classes = Some(self.matrix.classes()).filter(|classes| classes.len() == 2)?;
        (0..2).find(|&has| Tags::classes(&classes[has])[1] == classes[1 - has]).or(self.context.classes.place(0))
    }
}
