//! Further matrices that have no rows: kept copies, the others of a paste, and those that came in a link.

use super::areas::Areas;
use super::classes::{Class, Classes};
use super::merging::Original;
use super::source::{Scored, Source};
use super::{Context, Document, Edit};
use crate::Error;
use crate::i18n::{Localizer, Message};
use crate::metrics::SamplingDesign;
use crate::metrics::comparison::SetKind;
use crate::model::error::ErrorKind;
use crate::model::matrix::{Caveat, ClassId, Matrix};
use crate::parse;
use crate::util::by_ptr::ByPtr;

pub(super) const MAX_KEPT: usize = 12;
/// Of a kept matrix, in characters.
const MAX_NAME_LENGTH: usize = 50;

#[derive(Debug, Clone)]
pub(crate) struct ExtraMatrices {
    pub(crate) kind: SetKind,
    /// The column that made the groups.
    pub(crate) title: String,
    pub(crate) members: Vec<Member>,
    /// The document's own matrix stands for this one. None is the sum of all groups or folds.
    pub(crate) selected: Option<usize>,
    /// The areas of all groups together.
    pub(super) areas_of_all: Areas,
    /// What a link has kept of the rows of some pairs of models.
    pub(crate) discordant: Vec<Discordant>,
}

#[derive(Debug, Clone)]
pub(crate) struct Member {
    pub(crate) name: Message,
    pub(crate) original: Original,
    pub(crate) caveats: Vec<Caveat>,
    pub(crate) areas: Areas,
    /// By the user, so that it outlasts the next paste.
    pub(crate) is_kept: bool,
    /// Whether its text said which axis is the truth.
    pub(super) has_stated_axes: bool,
    /// What it was counted from while it was shown.
    pub(crate) source: (Source, Option<Scored>),
}

/// The samples that only one of two models has right.
#[derive(Debug, Clone)]
pub(crate) struct Discordant {
    pub(crate) members: [usize; 2],
    /// For each actual class, how many only the first has right, and only the second.
    pub(crate) by_class: Vec<(ClassId, [f64; 2])>,
    /// With the axes swapped the two have other actual classes, and only the sums over all classes hold.
    pub(crate) is_swapped: bool,
}

impl ExtraMatrices {
    pub(crate) fn new(kind: SetKind, members: Vec<Member>, selected: Option<usize>) -> Self {
        Self { kind, title: String::new(), members, selected, areas_of_all: Areas::default(), discordant: Vec::new() }
    }

    pub(super) fn is_kept_on_top(&self) -> bool {
        self.selected.is_some_and(|top| self.members[top].is_kept)
    }

    /// Whether several matrices came together, so that the shown one has a name of its own.
    pub(super) fn has_rivals(&self) -> bool {
        self.members.iter().filter(|member| !member.is_kept).count() > 1
    }

    /// Whether any but the shown one has areas.
    pub(super) fn have_areas(&self) -> bool {
        let has_areas = |(place, member): (usize, &Member)| Some(place) != self.selected && !member.areas.is_empty();
        self.members.iter().enumerate().any(has_areas) || self.selected.is_some() && !self.areas_of_all.is_empty()
    }

    pub(crate) fn set_areas_of_all(&mut self, by_identity: Vec<Option<f64>>) {
        self.areas_of_all = by_identity.into();
    }

    pub(crate) fn bytes(&self) -> usize {
        self.members.iter().map(|member| 8 * member.original.ids.len().pow(2)).sum()
    }
}

impl Member {
    pub(crate) fn new(name: Message, original: Original, caveats: Vec<Caveat>, by_identity: Vec<Option<f64>>) -> Self {
        let (areas, source) = (by_identity.into(), (Source::Counts, None));
        Self { name, original, caveats, areas, is_kept: false, has_stated_axes: false, source }
    }

    pub(crate) fn area(&self, id: ClassId) -> Option<f64> {
        self.areas.get(usize::from(id)).copied().flatten()
    }

    pub(crate) fn has(&self, class: &Class) -> bool {
        class.ids.iter().any(|id| self.original.ids.contains(id))
    }

    /// Its strata among `size` classes, if each has an area.
    pub(crate) fn sampling_design(&self, classes: &Classes, size: usize) -> Option<SamplingDesign> {
        let (unmerged, kept) = (!self.areas.is_empty()).then(|| self.original.under(classes))??;
        let areas = kept.iter().map(|&index| self.area(self.original.ids[index])).collect::<Option<_>>()?;
        Some(SamplingDesign::new(unmerged, areas, size))
    }
}

impl Context {
    /// What came in one text with the shown matrix was laid out as that was, unless only one of them has axis titles.
    pub(super) fn swap_others(&mut self) {
        let Some(mut others) =
            self.others.as_deref().filter(|others| others.kind.has_sum() || !others.is_kept_on_top()).cloned()
        else {
            return;
        };
        others.discordant.iter_mut().for_each(|pair| pair.is_swapped = !pair.is_swapped);
        let is_stated = others.selected.is_some_and(|top| others.members[top].has_stated_axes);
        // The parts of a sum swap with it.
        let has_sum = others.kind.has_sum();
        let follows = |member: &&mut Member| has_sum || !member.is_kept && member.has_stated_axes == is_stated;
        for member in others.members.iter_mut().filter(follows) {
            member.caveats = member.caveats.iter().copied().map(Caveat::transposed).collect();
            member.original.matrix = member.original.matrix.transposed().into();
            match &mut member.source {
                (Source::Rows { rows, is_swapped, .. }, scored) if !rows.predictions.is_empty() => {
                    (*is_swapped, *scored) = (!*is_swapped, None);
                }
                source => *source = (Source::Counts, None),
            }
        }
        self.others = Some(ByPtr::new(others));
    }
}

impl Document {
    pub(super) fn as_member(&self, name: Message, is_kept: bool) -> Member {
        let Context { caveats, areas, source, scored, .. } = self.context.clone();
        // A copy is of the counts alone, so that no choice of a model changes it.
        let source = if is_kept { (Source::Counts, None) } else { (source, scored) };
        Member { name, original: self.original(), caveats, areas, is_kept, has_stated_axes: false, source }
    }

    /// With the shown one as it now stands.
    pub(crate) fn others(&self) -> Option<ExtraMatrices> {
        let mut others = self.context.others.as_deref()?.clone();
        match others.selected.map(|top| &mut others.members[top]) {
            Some(top) => {
                *top = Member { has_stated_axes: top.has_stated_axes, ..self.as_member(top.name.clone(), top.is_kept) };
            }
            None => others.areas_of_all = self.context.areas.clone(),
        }
        Some(others)
    }

    /// Whether each of its matrices is kept, or has a kept copy.
    pub(crate) fn is_as_kept(&self) -> bool {
        let Some(ExtraMatrices { members, .. }) = self.others() else { return false };
        let is_copy = |kept: &Member, other: &Member| {
            kept.is_kept && kept.original.matrix == other.original.matrix && kept.areas == other.areas
        };
        members.iter().all(|member| member.is_kept || members.iter().any(|kept| is_copy(kept, member)))
    }

    /// The sum of these members, in the classes that the document now has.
    pub(crate) fn matrix_of(&self, members: &[Member]) -> Matrix {
        let originals: Vec<&Original> = members.iter().map(|member| &member.original).collect();
        Original::sum(&originals, &self.context.classes, self.matrix.classes().to_vec())
    }

    /// It shows its own classes alone, since an empty one would change its averages.
    pub(super) fn with_member_selected(&self, selected: Option<usize>) -> Option<Self> {
        let (others, mut context) = (self.others()?, self.context.clone());
        let members = selected.map_or(Some(&others.members[..]), |top| others.members.get(top..=top))?;
        let all = context.classes.all(&self.matrix);
        let is_own = |class: &Class| members.iter().any(|member| member.has(class));
        let has_none = !all.iter().any(is_own);
        let is_shown = |class: &Class| has_none || others.kind != SetKind::Matrices || is_own(class);
        context.classes = Classes::from_list(context.classes.names().to_vec(), &all, &is_shown);
        let originals: Vec<&Original> = members.iter().map(|member| &member.original).collect();
        let names = all.iter().filter(|class| is_shown(class)).map(|class| class.name.clone()).collect();
        let matrix = Original::sum(&originals, &context.classes, names);
        let positive = context.classes.place(self.context.classes.id(context.positive));
        context.positive = positive.unwrap_or_else(|| parse::guess_positive(&matrix));
        context.count_from(&originals, matrix.size());
        context.caveats.clone_from(&members[0].caveats);
        let areas = selected.map_or(&others.areas_of_all, |_| &members[0].areas).clone();
        context.replace_areas(areas, &self.context, !others.kind.has_sum());
        (context.source, context.scored) = selected.map_or((Source::Counts, None), |_| members[0].source.clone());
        context.follow_classes(matrix.classes());
        context.others = Some(ByPtr::new(ExtraMatrices { selected, ..others }));
        Some(Self { matrix: matrix.into(), context })
    }

    pub(crate) fn alone(&self) -> ExtraMatrices {
        ExtraMatrices::new(SetKind::Matrices, vec![self.as_member(message!(current_matrix).into(), false)], Some(0))
    }

    pub(crate) fn renaming_kept(&self, member: usize, name: &str, localizer: Localizer) -> Result<Edit, Error> {
        let mut others = self.others();
        let is_taken = |(place, other): (usize, &Member)| {
            place != member && [localizer, localizer.in_english()].iter().any(|it| it.tr(&other.name) == name)
        };
        if name.is_empty()
            || name.chars().count() > MAX_NAME_LENGTH
            || others.iter().any(|it| it.members.iter().enumerate().any(is_taken))
        {
            return Err(Error::new(ErrorKind::EmptyName, message!(bad_kept_name, most = MAX_NAME_LENGTH)));
        }
        if let Some(kept) = others.as_mut().and_then(|others| others.members.get_mut(member)) {
            kept.name = message!(verbatim, text = name);
        }
        Ok(Edit::ExtraMatrices(others.map(ByPtr::new)))
    }

    /// The others with a copy of the matrix among them. None if there is no room for it.
    pub(crate) fn others_with_copy(&self) -> Option<ExtraMatrices> {
        let earlier = self.others().filter(|others| others.kind == SetKind::Matrices);
        let name = |number: usize| {
            let kept = message!(kept_matrix, number);
            self.subject(Some(super::sets::Set::ExtraMatrices))
                .map_or(kept.clone(), |subject| message!(kept_matrix_of, kept, subject))
        };
        let mut others = earlier.unwrap_or_else(|| self.alone());
        let kept = others.members.iter().filter(|member| member.is_kept).count();
        let is_free = |name: &Message| others.members.iter().all(|member| member.name.to_string() != name.to_string());
        let name = (kept + 1..=kept + 1 + others.members.len()).map(name).find(is_free)?;
        others.members.insert(kept, self.as_member(name, true));
        others.selected = others.selected.map(|top| top + usize::from(top >= kept));
        (kept < MAX_KEPT).then_some(others)
    }
}
