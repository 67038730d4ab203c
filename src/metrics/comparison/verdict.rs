//! What a comparison comes to, in words that claim no more than its data allow.

use super::{ComparedRate, Design, Pair, SMALL_GROUP, SetKind, Weights};
use crate::i18n::Value::ClassName;
use crate::i18n::{Localizer, Message, Phrase, Value};
use crate::metrics::{Analysis, Statistic};
use crate::util::format;

/// From so many differences on, one will soon stand out by chance.
const MANY: usize = 5;

pub(crate) struct ComparisonVerdict {
    pub(crate) headline: Message,
    pub(crate) grounds: Vec<Message>,
    pub(crate) cautions: Vec<Message>,
}

/// "p = 0.031", or "p < 0.001".
pub(crate) fn p_value(p: f64) -> Message {
    if p < 0.001 {
        message!(p_below, p = Value::Exact(0.001))
    } else {
        message!(p_is, p = Value::Exact((p * 1e3).round() / 1e3))
    }
}

impl Pair {
    pub(crate) fn short_names(&self, localizer: Localizer) -> [String; 2] {
        self.names().map(|name| format::isolated(&localizer.tr(name), 40))
    }

    pub(crate) fn verdict(&self, confidence: f64, localizer: Localizer) -> ComparisonVerdict {
        let (line, names) = (self.line(None, confidence), self.short_names(localizer));
        if let Some((name, caveat)) = names.iter().zip(line.unknown).find_map(|(name, caveat)| Some((name, caveat?))) {
            let grounds = vec![message!(reason, reason = caveat.what_is_needed())];
            return ComparisonVerdict { headline: message!(accuracy_not_known, name), grounds, cautions: Vec::new() };
        }
        let Some(difference) = line.difference else {
            let headline = message!(nothing_to_compare, name = &names[usize::from(line.totals[0] > 0.0)]);
            return ComparisonVerdict { headline, grounds: Vec::new(), cautions: Vec::new() };
        };
        let side = usize::from(difference >= 0.0);
        let (better, worse, is_groups) = (&names[side], &names[1 - side], self.kind == SetKind::Groups);
        // The weakest of many groups lies far from the rest by chance alone, so Bonferroni's correction applies.
        let pairs = self.tallies.len() * (self.tallies.len() - 1) / 2;
        let among_all = || self.line(None, 1.0 - (1.0 - confidence) / pairs as f64).stands_out == Some(true);
        let headline = match line.stands_out {
            _ if self.one_sided.is_some() => message!(classes_differ, first = &names[0], second = &names[1]),
            _ if difference == 0.0 && self.matrices[0] == self.matrices[1] && self.kind == SetKind::Matrices => {
                message!(same_so_far).into()
            }
            _ if difference == 0.0 && is_groups => message!(groups_equal, better, worse),
            _ if difference == 0.0 => message!(equally_accurate, better, worse),
            Some(true) if is_groups && !among_all() => {
                message!(group_among_many, better, worse, groups = self.tallies.len())
            }
            Some(true) if is_groups => message!(group_is_weaker, better, worse),
            Some(false) if is_groups => message!(group_may_be_weaker, better, worse),
            Some(true) => message!(more_accurate, better, worse),
            Some(false) => message!(maybe_more_accurate, better, worse),
            None => message!(cannot_tell, better, worse),
        };
        let mut grounds = self.grounds(&line, side, &names);
        if let Weights::Lacking(name) = &self.weights {
            grounds.insert(0, message!(compared_unweighted, name = format::isolated(&localizer.tr(name), 40)));
        }
        ComparisonVerdict { headline, grounds, cautions: self.cautions(confidence, localizer) }
    }

    /// Which of the two is cheaper for each sample, if there are costs. The two may have different numbers of samples.
    pub(crate) fn cheaper(&self, localizer: Localizer) -> Option<Message> {
        self.costs.as_ref()?;
        let (analyses, names) =
            ([0, 1].map(|side| Analysis { localizer, ..self.analysis(side) }), self.short_names(localizer));
        let costs =
            analyses.each_ref().map(|it| it.of(0).entry(Statistic::CostPerSample).value.map(format::round_float_noise));
        let [Ok(first), Ok(second)] = costs else {
            return Some(message!(costs_not_compared, reason = costs.into_iter().find_map(Result::err)?));
        };
        let side = usize::from(second < first);
        let [better, worse] = [side, 1 - side].map(|side| &names[side]);
        let verdict =
            if first == second { message!(equally_cheap, better, worse) } else { message!(cheaper, better, worse) };
        let figures = |statistic| {
            let [low, high] = [side, 1 - side].map(|side| analyses[side].of(0).text(statistic));
            message!(cost_against, name = analyses[0].title(statistic), low, high)
        };
        let has_same_total = format::round_float_noise(analyses[0].matrix.total())
            == format::round_float_noise(analyses[1].matrix.total());
        let has_totals = has_same_total && analyses.iter().all(|it| it.of(0).value(Statistic::TotalCost).is_ok());
        let figures =
            has_totals.then_some(Statistic::TotalCost).into_iter().chain([Statistic::CostPerSample]).map(figures);
        Some(figures.fold(verdict, |first, next| message!(sentences, first, next)))
    }

    fn grounds(&self, line: &ComparedRate, side: usize, names: &[String; 2]) -> Vec<Message> {
        let (better, worse) = (&names[side], &names[1 - side]);
        if let Some((class, side)) = self.one_sided {
            return vec![message!(
                only_one_has_class,
                name = &names[side],
                class_name = ClassName(self.matrices[0].name(class).into())
            )];
        }
        if let (Weights::ByArea(_), Some(rate), Some(other_rate)) =
            (&self.weights, line.rates[side], line.rates[1 - side])
        {
            return vec![message!(
                compared_by_area,
                better,
                rate = Value::Percent(rate),
                worse,
                other_rate = Value::Percent(other_rate)
            )];
        }
        if let Some((only, p)) = line.test {
            let p = p_value(p);
            let counted = message!(
                only_one_right,
                rows = line.totals[0],
                better,
                ahead = only[side],
                worse,
                behind = only[1 - side],
                p
            );
            let are_fewer = self.members.iter().any(|&member| self.tallies[member].total > line.totals[0]);
            return [counted].into_iter().chain(are_fewer.then(|| message!(rows_of_both).into())).collect();
        }
        let [right, total, other_right, other_total] =
            [line.hits[side], line.totals[side], line.hits[1 - side], line.totals[1 - side]];
        let counted = message!(right_of_each, better, right, total, worse, other_right, other_total);
        match (&self.design, self.has_same_sizes(), line.stands_out) {
            (Design::Uncounted, ..) => vec![message!(not_counts).into()],
            (Design::Independent, ..) => vec![counted],
            (_, true, Some(true)) => vec![counted, message!(unpaired_but_sure).into()],
            (_, true, _) => vec![counted, message!(unpaired).into()],
            (_, false, _) if self.kind == SetKind::Models => vec![counted, message!(unpaired_other_rows).into()],
            (_, false, _) => vec![counted, message!(unpaired_other_sizes).into()],
        }
    }

    fn cautions(&self, confidence: f64, localizer: Localizer) -> Vec<Message> {
        let (members, mut cautions) = (self.tallies.len(), Vec::new());
        let is_small = |&side: &usize| self.kind == SetKind::Groups && self.matrices[side].total() < SMALL_GROUP;
        let small = |side: usize| message!(small_group, name = &self.short_names(localizer)[side], least = SMALL_GROUP);
        cautions.extend((0..2).filter(is_small).map(small));
        let differences = (self.size() + 1) * members * (members - 1) / 2;
        if differences >= MANY && self.design != Design::Uncounted {
            cautions.push(message!(many_comparisons, differences, one_in = (1.0 / (1.0 - confidence)).round()));
        }
        cautions
    }

    /// What the intervals are, for a note and for exports.
    pub(crate) fn method(&self) -> Option<Phrase> {
        match self.design {
            Design::Uncounted => None,
            _ if matches!(self.weights, Weights::ByArea(_)) => Some(message!(method_by_area)),
            Design::Paired { .. } => Some(message!(method_paired)),
            Design::Independent => Some(message!(method_independent)),
            Design::Unknown => Some(message!(method_as_if_independent)),
        }
    }
}
