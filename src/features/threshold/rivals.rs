//! The curves that are drawn together: one for each class against the rest, or one for each scored model.

use super::delong::AucEstimate;
use super::sweep::{Curve, CurveKind, Sweep};
use crate::document::{Chosen, Classes, Document, Scored, Set, Source};
use crate::editor::Editor;
use crate::i18n::{Localizer, Message, Value};
use crate::metrics::comparison::{SetKind, Spread};
use crate::model::matrix::{Rows, Scores};
use crate::util::by_ptr::ByPtr;
use crate::util::format;

/// The curves that share the plot. The list is empty where there is only one curve.
#[derive(Default)]
pub(super) struct Rivals {
    /// The set that they are members of. None for classes.
    pub(super) set: Option<Set>,
    pub(super) list: Vec<Rival>,
    /// Folds and the rankings of several queries get a mean, and no tests.
    has_mean: bool,
}

pub(super) struct Rival {
    /// The class, or the member of the set.
    pub(super) place: usize,
    pub(super) scores: ByPtr<Scores>,
    curves: [Curve; 2],
    pub(super) auc: Option<AucEstimate>,
    /// Its AUC less that of the shown model, and whether the two have the same samples.
    pub(super) difference: Option<(AucEstimate, bool)>,
}

/// A model with its scores, wherever the document keeps them.
struct Model<'a> {
    place: usize,
    rows: &'a Rows,
    /// Among the models of `rows`.
    index: usize,
    scored: &'a Scored,
}

impl Rival {
    fn new(place: usize, scores: ByPtr<Scores>, is_low_positive: bool) -> Self {
        let sweep = Sweep::new(&scores, is_low_positive);
        let curves = [CurveKind::Roc, CurveKind::PrecisionRecall].map(|kind| sweep.curve(kind));
        Self { place, scores, curves, auc: AucEstimate::of(&sweep), difference: None }
    }

    pub(super) fn curve(&self, kind: CurveKind) -> &Curve {
        &self.curves[kind as usize]
    }
}

impl Rivals {
    /// All that they depend on. It stays the same while the threshold moves.
    pub(super) fn basis(editor: &Editor) -> impl PartialEq + use<> {
        let context = &editor.document().context;
        let rows = if let Source::Rows { rows, is_swapped, .. } = &context.source {
            Some((rows.clone(), *is_swapped))
        } else {
            None
        };
        let scores = context.scored.as_ref().map(|scored| scored.scores.clone());
        (rows, context.classes.clone(), context.others.clone(), scores, editor.scored_classes())
    }

    pub(super) fn new(editor: &Editor) -> Self {
        let found = match editor.scored_classes() {
            Some(classes) => of_models(editor.document(), classes),
            None => of_classes(editor.document()),
        };
        found.unwrap_or_default()
    }

    /// The one that the threshold is about.
    pub(super) fn shown(&self, document: &Document) -> Option<&Rival> {
        let place = self.set.map_or(Some(document.context.positive), |set| document.selected(set));
        self.list.iter().find(|rival| Some(rival.place) == place).or(self.list.first())
    }

    pub(super) fn names(&self, document: &Document, localizer: Localizer) -> Vec<String> {
        let members = self.set.map(|set| document.names(set));
        let name = |rival: &Rival| match &members {
            Some(members) => localizer.tr(&members[rival.place]),
            None => localizer.class_name(document.matrix.name(rival.place)).into(),
        };
        self.list.iter().map(name).collect()
    }

    /// Of the areas that are defined.
    pub(super) fn spread(&self, kind: CurveKind) -> Option<(Spread, usize)> {
        let areas: Vec<f64> = self.list.iter().filter_map(|rival| rival.curve(kind).area).collect();
        Spread::of(&areas).map(|spread| (spread, areas.len()))
    }

    /// What they come to: the macro average of classes, the spread of folds, or the tests between models.
    pub(super) fn sentences(&self, editor: &Editor, kind: CurveKind) -> Vec<Message> {
        let (localizer, confidence) = (editor.localizer(), editor.settings.conventions.confidence);
        let decimal = |value: f64| localizer.decimal(value);
        if self.set.is_none() || self.has_mean {
            let said = |(Spread { mean, deviation, range }, classes)| {
                let (name, mean) = (kind.area_name(), decimal(mean));
                let range = message!(range, low = decimal(range.0), high = decimal(range.1));
                if self.has_mean {
                    message!(over_folds, name, mean, deviation = decimal(deviation), range)
                } else {
                    message!(macro_area, name, mean, classes)
                }
            };
            return self.spread(kind).map(said).into_iter().collect();
        } else if kind != CurveKind::Roc {
            return Vec::new();
        }
        let names: Vec<String> =
            self.names(editor.document(), localizer).iter().map(|it| format::isolated(it, 30)).collect();
        let shown = self.shown(editor.document()).map(|shown| shown.place);
        let Some(shown) = self.list.iter().position(|rival| Some(rival.place) == shown) else { return Vec::new() };
        let test = |(rival, name): (&Rival, &String)| {
            let (difference, _) = rival.difference?;
            let is_higher = difference.value > 0.0;
            let (better, worse) = if is_higher { (name, &names[shown]) } else { (&names[shown], name) };
            let gap = AucEstimate { value: difference.value.abs(), ..difference };
            let (Some(p), Some((low, high))) = (gap.p(), gap.interval(confidence, -1.0)) else {
                return Some(message!(aucs_not_tested, better, worse, gap = decimal(gap.value)));
            };
            let range = message!(range, low = decimal(low), high = decimal(high));
            let verdict = if p < 1.0 - confidence { message!(more_than_chance) } else { message!(may_be_chance) };
            let (level, p) = (Value::Level(confidence), crate::metrics::comparison::p_value(p));
            Some(message!(aucs_differ, better, worse, gap = decimal(gap.value), level, range, p, verdict))
        };
        let mut sentences: Vec<Message> = self.list.iter().zip(&names).filter_map(test).collect();
        let (tests, are_paired) = (sentences.len(), self.list.iter().filter_map(|it| it.difference).all(|it| it.1));
        let method = if are_paired { message!(delong_paired) } else { message!(delong_independent) };
        sentences.extend((tests > 0).then(|| method.into()));
        sentences.extend((tests > 1).then(|| message!(tests_not_corrected).into()));
        sentences
    }
}

fn of_classes(document: &Document) -> Option<Rivals> {
    let (rows, chosen) = document.rows()?;
    let counter = document.counter(Chosen { group: None, ..chosen })?;
    let truths: Vec<Option<usize>> = (0..counter.len()).map(|row| Some(counter.cell(row)?.0)).collect();
    let mut columns = vec![Vec::new(); document.matrix.size()];
    for column in rows.class_scores() {
        if let Some(place) = column.class.and_then(|id| document.context.classes.place(id)) {
            columns[place].push(&column.values[..]);
        }
    }
    let rival = |(class, parts): (usize, &Vec<&[f64]>)| {
        let sum: Vec<f64>;
        let values = if let [only] = parts[..] {
            only
        } else {
            // The probability of a merged class is the sum of its parts'. Logits cannot be added up.
            (!parts.is_empty() && !parts.iter().copied().flatten().any(|&score| score < 0.0)).then_some(())?;
            let add = |row: usize| (parts.iter().map(|part| part[row]).sum::<f64>() * 1e12).round() / 1e12;
            sum = (0..truths.len()).map(add).collect();
            &sum
        };
        let mut by_class = [Vec::new(), Vec::new()];
        for (row, &score) in values.iter().enumerate() {
            if let Some(truth) = truths[row].filter(|_| !score.is_nan()) {
                by_class[usize::from(truth == class)].push(score);
            }
        }
        let [negatives, positives] = by_class;
        Some(Rival::new(class, ByPtr::new(Scores::new(negatives, positives)), false))
    };
    Some(Rivals { list: columns.iter().enumerate().filter_map(rival).collect(), ..Rivals::default() })
}

/// `classes` are the positive and the negative one.
fn of_models(document: &Document, classes: [usize; 2]) -> Option<Rivals> {
    let (context, (rows, chosen)) = (&document.context, document.rows()?);
    let of_column = |model| Some(Model { place: model, rows, index: model, scored: context.scored_of(model)? });
    let (mut set, mut models): (_, Vec<Model>) = (Set::Models, (0..rows.models()).filter_map(of_column).collect());
    if let Some(others) = context.others.as_deref().filter(|_| models.len() < 2) {
        let of_member = |place: usize| match &others.members[place].source {
            _ if others.selected == Some(place) => Some(Model { place, ..of_column(chosen.model)? }),
            (Source::Rows { rows, chosen, .. }, Some(scored)) => {
                Some(Model { place, rows, index: chosen.model, scored })
            }
            _ => None,
        };
        (set, models) = (Set::ExtraMatrices, (0..others.members.len()).filter_map(of_member).collect());
    }
    let ends = |model: &Model| model.scored.ends(&context.classes);
    models.retain(|model| ends(model).is_some_and(|ends| classes.iter().all(|class| ends.contains(class))));
    let is_low_positive = |model: &Model| ends(model).is_some_and(|[low, _]| low == classes[0]);
    let rival = |model: &Model| Rival::new(model.place, model.scored.scores.clone(), is_low_positive(model));
    let shown =
        models.iter().position(|model| Some(model.place) == document.selected(set)).filter(|_| models.len() > 1)?;
    let mut list: Vec<Rival> = models.iter().map(rival).collect();
    let has_mean = document.kind(set).0 == SetKind::Folds || list[0].scores.last_rank.is_some();
    // With the axes swapped, each model has a truth of its own.
    if !has_mean && matches!(context.source, Source::Rows { is_swapped: false, .. }) {
        let by_row = |model: &Model| model.by_row(&context.classes, classes[0], is_low_positive(model));
        let (own, own_auc) = (by_row(&models[shown]), list[shown].auc);
        for (_, (rival, model)) in list.iter_mut().zip(&models).enumerate().filter(|(index, _)| *index != shown) {
            rival.difference = if set == Set::Models || have_same_samples(rows, model.rows) {
                AucEstimate::paired_difference([&own, &by_row(model)]).map(|it| (it, true))
            } else {
                rival.auc.zip(own_auc).map(|(theirs, own)| (theirs.independent_difference(own), false))
            };
        }
    }
    Some(Rivals { set: Some(set), list, has_mean })
}

/// Two lists with the same actual classes in the same order, unless that is only because both are sorted by class.
fn have_same_samples(first: &Rows, second: &Rows) -> bool {
    const MIN_CHANGES: usize = 4;
    first.truths == second.truths && first.truths.windows(2).filter(|pair| pair[0] != pair[1]).count() >= MIN_CHANGES
}

impl Model<'_> {
    /// As [`AucEstimate::paired_difference`] takes them.
    fn by_row(&self, classes: &Classes, positive: usize, is_low_positive: bool) -> Vec<(bool, f64)> {
        let (guesses, scores) = (self.rows.predictions_of(self.index), self.rows.scores_of(self.index));
        let sample = |row: usize| {
            let (truth, mut score) = (classes.place(self.rows.truths[row])?, scores?.values[row]);
            if let Some(&guess) = guesses.get(row) {
                let guess = classes.place(guess)?;
                if let Some((_, most)) =
                    self.scored.confidence.filter(|(class, _)| classes.place(*class) != Some(guess))
                {
                    score = format::round_float_noise(most - score);
                }
            }
            Some((truth == positive, if is_low_positive { -score } else { score }))
        };
        (0..self.rows.truths.len()).map(|row| sample(row).unwrap_or((false, f64::NAN))).collect()
    }
}
