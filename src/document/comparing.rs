//! Gathers the matrices of a set into a comparison.

use super::classes::{Class, Classes};
use super::extra_matrices::Member;
use super::merging::Original;
use super::sets::Set;
use super::source::Source;
use super::{Document, Origin};
use crate::i18n::Message;
use crate::metrics::comparison::{Comparison, Design, Labelled, Pair, SetKind, Tally, Weights};
use crate::metrics::{Analysis, Statistic, Weighting};
use crate::model::matrix::{Caveat, Matrix};
use crate::model::settings::{Compared, Conventions};
use crate::util::by_ptr::ByPtr;

/// Every class that a member of a set has, whether or not the shown matrix does.
struct SetClasses {
    all: Vec<Class>,
    classes: Classes,
}

impl SetClasses {
    fn matrix(&self, member: &Member) -> Matrix {
        Original::sum(&[&member.original], &self.classes, self.all.iter().map(|class| class.name.clone()).collect())
    }

    fn weighting(&self, member: &Member) -> Option<Weighting> {
        let (design, matrix) = (member.sampling_design(&self.classes, self.all.len())?, self.matrix(member));
        Analysis { caveats: &member.caveats, ..Analysis::plain(&matrix) }.strata(&design).weighting().ok()
    }
}

fn accuracy_caveat(matrix: &Matrix, caveats: &[Caveat]) -> Option<Caveat> {
    Analysis { caveats, ..Analysis::plain(matrix) }.of(0).spoiling_caveat(Statistic::Accuracy)
}

impl Document {
    /// All that a comparison depends on. Which of a set of rows is shown is no part of it.
    pub(crate) fn basis_of(&self, compared: Compared) -> impl PartialEq + use<> {
        let (set, (matrix, mut context)) = (self.set(compared), self.identity());
        context.origin = Origin::Unknown;
        if let (Source::Rows { chosen, .. }, Some(other)) =
            (&mut context.source, set.and_then(|set| self.chosen_with(set, Some(0))))
            && !self.knows_of_areas()
        {
            *chosen = other;
        }
        (compared, context, ByPtr(self.matrix.shared_classes()), (set == Some(Set::ExtraMatrices)).then_some(matrix))
    }

    fn frame(&self, set: Set) -> SetClasses {
        let mut all = self.context.classes.all(&self.matrix);
        all.retain(|class| set == Set::ExtraMatrices || self.context.classes.place(class.ids[0]).is_some());
        SetClasses { classes: Classes::from_list(self.context.classes.names().to_vec(), &all, &|_| true), all }
    }

    /// As it would be shown, with its own areas and the parts of its merged classes. None is all groups together.
    pub(crate) fn member(&self, set: Set, member: Option<usize>, name: Message) -> Option<Member> {
        let mut document = self.with_selected(set, member)?;
        if set != Set::ExtraMatrices {
            document.context.change_areas_with_rows(&self.context);
        }
        Some(document.as_member(name, false))
    }

    /// All labels are counted in one pass over the rows. So are all groups, unless there are areas or merged classes.
    pub(crate) fn members(&self, set: Set) -> Option<Vec<Member>> {
        let names = self.names(set).into_iter();
        let matrices = match set {
            Set::ExtraMatrices => return Some(self.others()?.members),
            Set::Groups(column) if !self.knows_of_areas() && !self.has_merged_classes() => {
                let counter = self.counter(self.chosen_with(set, None)?)?;
                let (values, codes) = counter.rows.columns[column].groups()?;
                counter.matrices(codes, values.len())
            }
            Set::Labels => {
                let order = [self.label_class()?, 1 - self.label_class()?];
                let matrix = |[tp, fp, fn_, tn]: [f64; 4]| {
                    self.matrix.with_counts(
                        order.map(|row| order.map(|column| [[tp, fn_], [fp, tn]][row][column]).into()).into(),
                    )
                };
                self.labelled(set)?.tables.into_iter().map(matrix).collect()
            }
            _ => return names.enumerate().map(|(member, name)| self.member(set, Some(member), name)).collect(),
        };
        let ids = self.original().ids;
        let member = |(name, matrix): (Message, Matrix)| {
            Member::new(
                name,
                Original { matrix: matrix.into(), ids: ids.clone() },
                self.context.caveats.clone(),
                Vec::new(),
            )
        };
        Some(names.zip(matrices).map(member).collect())
    }

    /// Of rows, without a matrix for each member.
    fn tallies_of_rows(&self, set: Set) -> Option<Vec<Tally>> {
        let names = self.names(set);
        let counts: Vec<[f64; 2]> = if let Set::Groups(column) = set {
            let counter = self.counter(self.chosen_with(set, None)?)?;
            counter.tallies(counter.rows.columns[column].groups()?.1, names.len())
        } else {
            let tally = |member| self.counter(self.chosen_with(set, Some(member))?)?.tallies(&[], 1).pop();
            (0..names.len()).map(tally).collect::<Option<_>>()?
        };
        let caveat = accuracy_caveat(&self.matrix, &self.context.caveats);
        let tally = |(name, [right, total]): (Message, [f64; 2])| Tally { name, right, total, caveat, by_area: None };
        Some(names.into_iter().zip(counts).map(tally).collect())
    }

    fn labelled(&self, set: Set) -> Option<Labelled> {
        let names = self.names(set);
        if let Some(chosen) = self.chosen_with(set, Some(0)) {
            let (tables, exact) = self.counter(chosen)?.by_label()?;
            return Some(Labelled { names, tables, exact: Some(exact) });
        }
        let (has, members) = (self.label_class()?, self.others()?.members);
        let outcomes = members.chunks(1).map(|member| self.matrix_of(member).outcomes(has));
        Some(Labelled { tables: outcomes.map(|it| [it.tp, it.fp, it.fn_, it.tn]).collect(), names, exact: None })
    }

    /// Two models on the rows that both count, and for each class the rows that only one of them has right.
    pub(crate) fn paired(&self, set: Set, members: [usize; 2]) -> Option<([Matrix; 2], Design)> {
        if let (Set::Models, Source::Rows { is_swapped, .. }) = (set, &self.context.source) {
            let [first, second] = members.map(|model| self.counter(self.chosen_with(set, Some(model))?));
            let (matrices, only) = first?.beside(&second?);
            return Some((matrices, Design::Paired { only, has_same_classes: !is_swapped }));
        }
        let others = self.others().filter(|others| set == Set::ExtraMatrices && !others.discordant.is_empty())?;
        let known =
            others.discordant.iter().find(|it| it.members == members || it.members == [members[1], members[0]])?;
        let matrices = members.map(|member| self.matrix_of(&others.members[member..=member]));
        let mut only = vec![None; self.matrix.size()];
        for &(id, mut counts) in &known.by_class {
            counts.rotate_left(usize::from(known.members != members));
            // Merging two classes makes some errors right, and only the rows could tell which.
            only[self.context.classes.place(id)?].replace(counts).is_none().then_some(())?;
        }
        let only: Vec<[f64; 2]> = only.into_iter().collect::<Option<_>>()?;
        let holds = |right: [f64; 2], sizes: [f64; 2], only: [f64; 2]| {
            let both = right[0] - only[0];
            sizes[0] == sizes[1] && both == right[1] - only[1] && both >= 0.0 && both + only[0] + only[1] <= sizes[0]
        };
        let each = |value: &dyn Fn(&Matrix) -> f64| matrices.each_ref().map(value);
        let holds_for =
            |class: usize| holds(each(&|it| it.count(class, class)), each(&|it| it.row_total(class)), only[class]);
        let sums = [0, 1].map(|side| only.iter().map(|counts| counts[side]).sum());
        let still_holds = if known.is_swapped {
            holds(each(&Matrix::correct), each(&Matrix::total), sums)
        } else {
            (0..only.len()).all(holds_for)
        };
        still_holds.then_some((matrices, Design::Paired { only, has_same_classes: !known.is_swapped }))
    }

    pub(crate) fn comparison(&self, compared: Compared, conventions: Conventions) -> Option<Comparison> {
        let set = self.set(compared)?;
        let kind = self.kind(set).0;
        if kind == SetKind::Labels {
            return self.labelled(set).map(Comparison::Labels);
        } else if kind == SetKind::Folds {
            return self.folds(set).map(Comparison::Folds);
        }
        let (frame, has_areas) = (self.frame(set), self.knows_of_areas());
        let all = if set == Set::ExtraMatrices || has_areas { self.members(set)? } else { Vec::new() };
        let weightings: Result<Vec<Weighting>, &Member> =
            all.iter().filter(|_| has_areas).map(|member| frame.weighting(member).ok_or(member)).collect();
        let tally = |(place, member): (usize, &Member)| {
            let matrix = frame.matrix(member);
            let analysis = Analysis { conventions, ..Analysis::plain(&matrix) }
                .weighted(weightings.as_ref().ok().and_then(|all| all.get(place)));
            let (caveat, by_area) = (
                accuracy_caveat(&matrix, &member.caveats),
                analysis.own_strata().and_then(|strata| strata.accuracy().ok()),
            );
            Tally { name: member.name.clone(), right: matrix.correct(), total: matrix.total(), caveat, by_area }
        };
        let tallies =
            if all.is_empty() { self.tallies_of_rows(set)? } else { all.iter().enumerate().map(tally).collect() };
        let members = Pair::choose(kind, &tallies, compared.pair, self.selected(set))?;
        let weights = match weightings {
            Ok(all) if has_areas => Weights::ByArea(Box::new(members.map(|member| all[member].clone()))),
            Ok(_) => Weights::None,
            Err(member) => Weights::Lacking(member.name.clone()),
        };
        if let Some((matrices, design)) = self.paired(set, members) {
            let caveats = members.map(|member| all.get(member).map_or(&self.context.caveats, |it| &it.caveats).clone());
            return Some(Comparison::Pair(Box::new(Pair {
                kind,
                tallies,
                members,
                matrices,
                caveats,
                design,
                weights,
                one_sided: None,
                costs: self.costs(),
            })));
        }
        let [first, second] = members.map(|member| {
            all.get(member).cloned().or_else(|| self.member(set, Some(member), tallies[member].name.clone()))
        });
        let both = [first?, second?];
        let (matrices, caveats) =
            (both.each_ref().map(|member| frame.matrix(member)), both.each_ref().map(|member| member.caveats.clone()));
        let design = match kind {
            _ if matrices.iter().any(Matrix::has_fractions) || caveats.iter().any(|it| !it.is_empty()) => {
                Design::Uncounted
            }
            SetKind::Groups => Design::Independent,
            _ => Design::Unknown,
        };
        let has_alone = |&(class, side): &(usize, usize)| {
            matrices[side].row_total(class) > 0.0 && !both[1 - side].has(&frame.all[class])
        };
        let costs = self.context.costs_for(&frame.classes, frame.all.len());
        let one_sided = (0..frame.all.len()).flat_map(|class| [(class, 0), (class, 1)]).find(has_alone);
        Some(Comparison::Pair(Box::new(Pair {
            kind,
            tallies,
            members,
            matrices,
            caveats,
            design,
            weights,
            costs,
            one_sided,
        })))
    }
}
