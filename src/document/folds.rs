//! Matrices that are the folds of one cross-validation, or repeated runs of one model.
//! They get a mean and a spread, and are not tested against each other.

use super::sets::Set;
use super::source::Source;
use super::{Document, ExtraMatrices, Member};
use crate::metrics::comparison::{Folds, SetKind};
use crate::parse::{self, Note, Topic};
use crate::util::by_ptr::ByPtr;

fn names(members: &[Member]) -> Vec<String> {
    members.iter().map(|member| member.name.to_string()).collect()
}

impl Document {
    pub(super) fn fold_column(&self) -> Option<usize> {
        if let Source::Rows { fold_column, .. } = self.context.source { fold_column } else { None }
    }

    pub(crate) fn fold_set(&self) -> Option<Set> {
        self.sets().into_iter().find(|&set| self.kind(set).0 == SetKind::Folds)
    }

    pub(crate) fn folds(&self, set: Set) -> Option<Folds> {
        let members = self.members(set)?;
        let matrices = members.chunks(1).map(|member| self.matrix_of(member)).collect();
        let (names, caveats) = members.into_iter().map(|member| (member.name, member.caveats)).unzip();
        Some(Folds { names, matrices, caveats, costs: self.costs(), knows_of_areas: self.knows_of_areas() })
    }

    /// Whether the user can say that the members of a set are folds. Counts and shares cannot be added up.
    pub(crate) fn could_be_folds(&self, set: Set) -> bool {
        match (self.context.others.as_deref(), set, self.kind(set).0) {
            (Some(others), Set::ExtraMatrices, SetKind::Matrices | SetKind::Groups) => {
                let is_alike = |member: &Member| member.caveats == others.members[0].caveats;
                others.members.iter().all(is_alike)
            }
            (_, _, kind) => kind == SetKind::Groups,
        }
    }

    /// With the members of a set as folds and their sum shown, or as rivals again.
    pub(crate) fn with_folds(&self, set: Set, are_folds: bool) -> Option<Self> {
        let mut document = self.clone();
        if let (Set::Groups(column), Source::Rows { fold_column, .. }) = (set, &mut document.context.source) {
            *fold_column = are_folds.then_some(column);
            return Some(document);
        }
        let selected = self.selected(set).unwrap_or(0);
        if !are_folds {
            document = document.with_member_selected(Some(selected))?;
        }
        let mut others = document.others()?;
        if are_folds {
            self.leave_out_sum(&mut others);
        }
        others.kind = if are_folds { SetKind::Folds } else { SetKind::Matrices };

        document.context.others = Some(ByPtr::new(others));
        document.context.keep_notes(&|note| note.code != "several-matrices" && note.code != "folds");
        document.with_member_selected((!are_folds).then_some(selected))
    }

    /// A text may print the sum of its folds before or after them.
    fn leave_out_sum(&self, others: &mut ExtraMatrices) {
        let (members, last) = (&others.members, others.members.len() - 1);
        let is_sum =
            |(place, rest): &(usize, &[Member])| self.matrix_of(&members[*place..=*place]) == self.matrix_of(rest);
        let ends = [(last, &members[..last]), (0, &members[1..])];
        let sum = ends.into_iter().find(is_sum).map(|(place, _)| place);
        let are_all_folds = parse::are_repeats(&names(members).iter().map(String::as_str).collect::<Vec<_>>());
        if let Some(place) = sum.filter(|_| last > 1 && !are_all_folds) {
            others.members.remove(place);
            others.selected = others.selected.filter(|&top| top != place).map(|top| top - usize::from(top > place));
        }
    }

    /// For a new document, by the titles of its matrices. Folds are added up. Repeated runs may share their samples,
    /// which a sum would count several times, so the run that was read stays.
    pub(super) fn recognise_folds(&mut self) -> Option<()> {
        let mut others = self.others().filter(|_| self.could_be_folds(Set::ExtraMatrices))?;
        self.leave_out_sum(&mut others);
        let names = names(&others.members);
        let titles: Vec<&str> = names.iter().map(String::as_str).collect();
        (parse::are_repeats(&titles) && parse::numbering(&titles).is_some()).then_some(())?;
        let selected = others.selected.filter(|_| !parse::are_consecutive_folds(&titles));
        self.context.others = Some(ByPtr::new(ExtraMatrices { kind: SetKind::Folds, selected, ..others }));
        if selected.is_none() || self.context.classes.has_absent() {
            *self = self.with_member_selected(selected)?;
        }
        if selected.is_none() {
            let is_of_one =
                |note: &Note| note.code == "several-matrices" || matches!(note.topic, Topic::Summary | Topic::Checks);
            self.context.keep_notes(&|note| !is_of_one(note));
            self.context
                .add_note(Note::info("folds", message!(folds_added_up, folds = titles.len())).about(Topic::Assumption));
        }
        Some(())
    }

    /// A document has one set of matrices, so beside kept ones there is room only for the sum of the folds.
    pub(super) fn keep_only_sum_of_folds(&mut self) {
        if self.context.others.take_if(|others| others.kind == SetKind::Folds && others.selected.is_none()).is_none()
            && let Some(others) = self.context.others.as_deref().filter(|others| others.kind == SetKind::Folds)
        {
            self.context.others = Some(ByPtr::new(ExtraMatrices { kind: SetKind::Matrices, ..others.clone() }));
        }
    }
}
