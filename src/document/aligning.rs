//! Matches the classes of matrices that came apart: the others of one text, and what was kept before a paste.

use super::classes::{Class, Classes};
use super::edit::Edit;
use super::extra_matrices::{ExtraMatrices, Member};
use super::merging::Original;
use super::{Document, Origin};
use crate::i18n::Localizer;
use crate::metrics::comparison::SetKind;
use crate::model::matrix::{ClassId, MAX_CLASSES, Matrix};
use crate::parse::{Note, ParsedMatrices, Topic};
use crate::util::by_ptr::ByPtr;

/// Classes, shown or absent, to which more can be added.
struct AllClasses {
    /// Of each identity.
    names: Vec<String>,
    list: Vec<Class>,
    /// The identities of the shown matrix.
    shown: Vec<ClassId>,
}

fn is_same_in_any_case(first: &str, second: &str) -> bool {
    first.chars().flat_map(char::to_lowercase).eq(second.chars().flat_map(char::to_lowercase))
}

/// Whether it is a name such as "Class 2", which a matrix without names is given.
fn is_numbered(name: &str) -> bool {
    name.rsplit(' ')
        .next()
        .and_then(|number| number.parse().ok())
        .is_some_and(|number| Matrix::default_name(number) == name)
}

impl AllClasses {
    fn new(document: &Document) -> Self {
        let classes = &document.context.classes;
        let shown = classes.by_place(document.matrix.size()).concat();
        Self { names: classes.names().to_vec(), list: classes.all(&document.matrix), shown }
    }

    /// A new identity in the class at `place`.
    fn add(&mut self, name: &str, place: usize) -> ClassId {
        self.list[place].ids.push(self.names.len() as ClassId);
        self.names.push(name.into());
        (self.names.len() - 1) as ClassId
    }

    /// The place of the class with this name, which is added as an absent one if there is none.
    fn place_for(&mut self, name: &str) -> usize {
        let in_any_case = || self.list.iter().position(|class| is_same_in_any_case(&class.name, name));
        self.list.iter().position(|class| class.name == name).or_else(in_any_case).unwrap_or_else(|| {
            self.list.push(Class { name: name.into(), ids: Vec::new() });
            self.list.len() - 1
        })
    }

    /// The identity that has or had this name. The name of a merged class stands for none of its parts.
    fn find(&self, name: &str) -> Option<ClassId> {
        let with = |is_same: &dyn Fn(&str) -> bool| {
            let alone = self.list.iter().find(|class| class.ids.len() == 1 && is_same(&class.name));
            alone
                .map(|class| class.ids[0])
                .or_else(|| self.names.iter().rposition(|own| is_same(own)).map(|id| id as ClassId))
        };
        with(&|own| own == name).or_else(|| with(&|own| is_same_in_any_case(own, name)))
    }

    fn place(&self, id: ClassId) -> Option<usize> {
        self.list.iter().position(|class| class.ids.contains(&id))
    }

    fn give_to(self, document: &mut Document) {
        let original = document.original();
        let is_shown = |class: &Class| class.ids.iter().any(|id| self.shown.contains(id));
        document.context.classes = Classes::from_list(self.names.clone(), &self.list, &is_shown);
        document.context.count_from(&[&original], document.matrix.size());
    }
}

impl Document {
    /// The document must be new.
    pub(super) fn take_extra_matrices(&mut self, ParsedMatrices { members, own, are_labels }: ParsedMatrices) {
        let (mut all, mut others) = (AllClasses::new(self), Vec::new());
        for extra in members {
            let has_same_classes = extra.matrix.classes() == self.matrix.classes();
            let id = |(index, name): (usize, &String)| {
                let place = if has_same_classes { index } else { all.place_for(name) };
                all.list[place].ids.first().copied().unwrap_or_else(|| all.add(name, place))
            };
            let ids = extra.matrix.classes().iter().enumerate().map(id).collect();
            let member =
                Member::new(extra.name, Original { matrix: extra.matrix.into(), ids }, extra.caveats, Vec::new());
            let source = self.context.source_as_read(extra.rows, extra.scorings);
            others.push(Member { source, has_stated_axes: extra.has_stated_axes, ..member });
        }
        all.give_to(self);
        let kind = if are_labels { SetKind::Labels } else { SetKind::Matrices };
        self.context.others = Some(ByPtr::new(ExtraMatrices::new(kind, others, Some(own))));
        self.recognise_folds();
    }

    /// A new document, with what outlasts the one before it: the kept copies, the costs, and the areas as a question.
    pub(crate) fn following(mut self, before: &Self) -> Self {
        let kept: Vec<Member> = before.others().into_iter().flat_map(|it| it.members).filter(|it| it.is_kept).collect();
        if kept.is_empty() && !before.has_areas() && !before.has_earlier_areas() && !before.has_costs() {
            return self;
        }
        let (old, new) = (AllClasses::new(before), AllClasses::new(&self));
        let (matches, is_by_order) = self.matches(&new, before, &old);
        self.ask_about_areas(before, &matches, !kept.is_empty());
        // Classes that are matched only by their order may be the other way round, and would then get each other's costs.
        if !is_by_order {
            self.take_costs(before, &matches);
        }
        if !kept.is_empty() {
            self.keep_only_sum_of_folds();
        }
        let can_keep =
            self.context.others.as_ref().is_none_or(|own| own.kind == SetKind::Matrices) && !self.is_of_label();
        let added = old.list.len().saturating_sub(matches.iter().flatten().count());
        if kept.is_empty() {
            return self;
        } else if !can_keep
            || new.list.len() + added > MAX_CLASSES
            || new.names.len() + old.names.len() > ClassId::MAX.into()
        {
            self.context.add_note(Note::warning("kept-let-go", message!(kept_let_go)));
            return self;
        }
        if is_by_order {
            self.context.add_note(Note::info("kept-by-place", message!(kept_by_place)).about(Topic::Assumption));
        }
        self.group_as(&old, &matches);
        self.take_kept(kept, &old, &matches);
        // Classes that took the kept names by their order also take the choice of the positive one.
        if is_by_order
            && !self.context.is_positive_named
            && let Some(positive) = self.matrix.class_named(before.matrix.name(before.context.positive))
        {
            self.context.positive = positive;
        }
        self
    }

    /// A paste may have the translated names that the screen shows, such as "Positiv" for "Positive". Where `before` has
    /// matrices to compare, those classes get its names, so that they match.
    pub(crate) fn with_names_as_in(mut self, before: &Self, localizer: Localizer) -> Self {
        if before.context.others.is_none() {
            return self;
        }
        let renamed = |name: &String| Some((self.matrix.class_named(&localizer.class_name(name))?, name.clone()));
        let (names, origin) = (
            before
                .matrix
                .classes()
                .iter()
                .filter(|name| localizer.class_name(name) != **name)
                .filter_map(renamed)
                .collect(),
            self.context.origin.clone(),
        );
        if self.try_edit(Edit::Rename(names)) {
            self.context.origin = origin;
        }
        self
    }

    /// For each of its identities the old one, and whether they were matched by their order for want of names.
    fn matches(&self, new: &AllClasses, before: &Self, old: &AllClasses) -> (Vec<Option<ClassId>>, bool) {
        let (size, earlier) = (self.matrix.size(), before.original());
        let is_unnamed = self.matrix.is_unnamed() || before.matrix.is_unnamed() && !before.has_merged_classes();
        let mut matches: Vec<Option<ClassId>> = Vec::new();
        for name in &new.names {
            matches.push(old.find(name).filter(|&id| !matches.contains(&Some(id))));
        }
        // Numbered classes are the old ones of those numbers only if none is missing.
        let is_among = |ids: &[ClassId]| ids.len() == size && ids.iter().all(|&id| matches.contains(&Some(id)));
        if !is_unnamed || is_among(&earlier.ids) || is_among(&(0..old.names.len() as ClassId).collect::<Vec<_>>()) {
            return (
                matches,
                self.matrix.is_unnamed() && !before.matrix.classes().iter().all(|name| is_numbered(name)),
            );
        }
        let parts: Vec<ClassId> = (0..old.names.len() as ClassId).filter(|id| earlier.ids.contains(id)).collect();
        let places: Vec<ClassId> = before.context.parts(before.matrix.size()).iter().map(|ids| ids[0]).collect();
        if let Some(ids) = [parts, places].into_iter().find(|ids| ids.len() == size) {
            matches = (0..new.names.len()).map(|id| ids.get(id).copied()).collect();
        }
        let is_by_order = matches.iter().any(Option::is_some);
        (matches, is_by_order)
    }

    /// The same counts are of the same map. Other counts may be of another, whose classes have other areas.
    fn ask_about_areas(&mut self, before: &Self, matches: &[Option<ClassId>], is_grouped_alike: bool) {
        let earlier = if before.has_areas() { &before.context.areas } else { &before.context.earlier_areas };
        let (own, old) = (self.original(), before.original());
        // A paste may have "Forest" for the whole of a merged class. The area of the part called "Forest" is then not its area.
        let has_every_part = old.ids.iter().all(|&id| matches.contains(&Some(id))) || !before.has_merged_classes();
        let areas: Vec<Option<f64>> =
            matches.iter().map(|&id| earlier.get(usize::from(id?)).copied().flatten()).collect();
        if self.has_areas() || !has_every_part || areas.iter().all(Option::is_none) {
            return;
        }
        let index = |id: &ClassId| old.ids.iter().position(|&own| Some(own) == matches[usize::from(*id)]);
        let order: Vec<(usize, usize)> =
            own.ids.iter().enumerate().filter_map(|(new, id)| Some((new, index(id)?))).collect();
        let is_same_row = |&(row, old_row): &(usize, usize)| {
            order
                .iter()
                .all(|&(column, old_column)| own.matrix.count(row, column) == old.matrix.count(old_row, old_column))
        };
        let has_same_classes = order.len() == old.ids.len() && (order.len() == own.ids.len() || is_grouped_alike);
        if before.has_areas() && has_same_classes && order.iter().all(is_same_row) {
            self.context.areas = areas.into();
        } else {
            self.context.earlier_areas = areas.into();
        }
    }

    /// Merges, names and leaves out its classes as the old ones were, so that like is compared with like.
    fn group_as(&mut self, old: &AllClasses, matches: &[Option<ClassId>]) {
        let (size, was_edited) = (self.matrix.size(), matches!(self.context.origin, Origin::Read { edited: true, .. }));
        let places = |document: &Self, is_wanted: &dyn Fn(Option<usize>) -> bool| -> Vec<usize> {
            let ids = (0..matches.len()).filter(|&id| matches[id].is_some_and(|id| is_wanted(old.place(id))));
            ids.filter_map(|id| document.context.classes.place(id as ClassId)).collect()
        };
        for (place, class) in old.list.iter().enumerate().filter(|(_, class)| class.ids.len() > 1) {
            let parts = places(self, &|own| own == Some(place));
            if parts.len() < self.matrix.size()
                && self.try_edit(Edit::Merge(vec![parts.iter().map(|&part| self.matrix.name(part).into()).collect()]))
            {
                let merged = places(self, &|own| own == Some(place))[0];
                self.try_edit(Edit::Rename(vec![(merged, class.name.clone())]));
            }
        }
        // Each class goes on under the name that the user knows it by.
        let known_name = |(id, old_id): (usize, &Option<ClassId>)| {
            let (class, place) = (&old.list[old.place((*old_id)?)?], self.context.classes.place(id as ClassId)?);
            (class.ids.len() == 1 && !is_numbered(&class.name)).then(|| (place, class.name.clone()))
        };
        self.try_edit(Edit::Rename(matches.iter().enumerate().filter_map(known_name).collect()));
        while let Some(&class) = places(self, &|own| own.is_none()).first()
            && self.matrix.size() > 2
            && self.try_edit(Edit::RemoveClass(class))
        {}
        if let Origin::Read { edited, .. } = &mut self.context.origin {
            *edited = was_edited;
        }
        if self.matrix.size() < size {
            self.context.add_note(Note::info("grouped-as-kept", message!(grouped_as_kept)).about(Topic::Assumption));
        }
    }

    /// Says whether the edit was made.
    fn try_edit(&mut self, edit: Edit) -> bool {
        let edited = edit.into_step(self).ok().flatten().and_then(|step| step.apply(self).ok());
        edited.map(|(document, _)| *self = document).is_some()
    }

    fn take_kept(&mut self, kept: Vec<Member>, old: &AllClasses, matches: &[Option<ClassId>]) {
        let (mut all, mut new_ids) = (AllClasses::new(self), vec![None; old.names.len()]);
        for (id, old_id) in matches.iter().enumerate() {
            old_id.inspect(|&old_id| new_ids[usize::from(old_id)] = Some(id as ClassId));
        }
        for class in &old.list {
            let beside = class.ids.iter().find_map(|&id| all.place(new_ids[usize::from(id)]?));
            for &id in class.ids.iter().filter(|id| kept.iter().any(|member| member.original.ids.contains(id))) {
                if new_ids[usize::from(id)].is_none() {
                    let place = beside.unwrap_or_else(|| all.place_for(&class.name));
                    new_ids[usize::from(id)] = Some(all.add(&old.names[usize::from(id)], place));
                }
            }
        }
        // What is left out stays so, under an identity that has no place.
        for (id, name) in old.names.iter().enumerate().filter(|&(id, _)| old.place(id as ClassId).is_none()) {
            if new_ids[id].is_none() {
                new_ids[id] = Some(all.names.len() as ClassId);
                all.names.push(name.clone());
            }
        }
        let carried = |mut member: Member| {
            let mut areas = vec![None; if member.areas.is_empty() { 0 } else { all.names.len() }];
            for id in &mut member.original.ids {
                let (area, new_id) = (member.areas.get(usize::from(*id)), new_ids[usize::from(*id)].unwrap_or(0));
                area.inspect(|&&area| areas[usize::from(new_id)] = area);
                *id = new_id;
            }
            Member { areas: areas.into(), ..member }
        };
        let (kept, mut others): (Vec<Member>, _) =
            (kept.into_iter().map(carried).collect(), self.others().unwrap_or_else(|| self.alone()));
        others.selected = others.selected.map(|top| top + kept.len());
        others.members.splice(..0, kept);
        all.give_to(self);
        self.context.others = Some(ByPtr::new(others));
    }
}
