//! The keys that say what is known about a matrix.

use super::{Key, Snapshot, area_list, filled, listed, number, optional, unmerged, words};
use crate::document::examples::{EXAMPLES, Example};
use crate::document::{Source, maps};
use crate::i18n::Localizer;
use crate::i18n::choice::Choice;
use crate::keys::is_separation;
use crate::model::costs::Costs;
use crate::model::matrix::{Caption, Caveat};
use crate::parse::Note;
use crate::util::format;

/// Marks that a link leaves scores out.
const SCORES_OMITTED: &str = "scores-omitted";

pub(crate) const KEYS: &[Key] = &[
    Key { name: "positive", get: positive, set: set_positive },
    Key { name: "caveats", get: caveats, set: set_caveats },
    Key { name: "unmerged", get: unmerged::write, set: unmerged::set },
    Key { name: "areas", get: areas, set: set_areas },
    Key { name: "costs", get: |it| Some(it.document.costs()?.written_rows("").join(";")), set: set_costs },
    Key { name: "maps", get: painted, set: set_painted },
    Key { name: "scores", get: built_in, set: set_built_in },
    Key { name: "assumed", get: |it| it.document.are_axes_assumed().then(|| "axes".into()), set: set_assumed },
    Key { name: "without", get: without, set: set_without },
];

pub(crate) const CAPTION_KEYS: &[Key] = &[
    Key { name: "title", get: |it| filled(&it.document.context.caption.title), set: set_title },
    Key { name: "story", get: |it| filled(&it.document.context.caption.story), set: set_story },
];

fn positive(Snapshot { document, .. }: &Snapshot) -> Option<String> {
    let positive = document.context.positive;
    match document.example() {
        Some(example) => (example.positive != positive).then(|| example.matrix().name(positive).into()),
        None => Some(document.matrix.name(positive).into()),
    }
}

pub(crate) fn set_positive(name: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let (matrix, name) = (&document.matrix, name?);
    // An example's classes go by their English names, whatever language shows them.
    let in_english = || document.example()?.matrix().class_named(name.trim());
    let class = matrix.class_named(name).or_else(|| matrix.class_named(name.trim())).or_else(in_english)?;
    document.context.positive = class;
    document.context.is_positive_named = true;
    Some(())
}

fn caveats(Snapshot { document, .. }: &Snapshot) -> Option<String> {
    listed(&mut document.context.caveats.iter().map(|&caveat| caveat.key().into()))
}

fn set_caveats(list: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let named: Vec<Caveat> = words(list.unwrap_or("")).map(Caveat::from_key).collect::<Option<_>>()?;
    document.context.caveats = Caveat::ALL.iter().copied().filter(|caveat| named.contains(caveat)).collect();
    Some(())
}

fn areas(Snapshot { document, .. }: &Snapshot) -> Option<String> {
    let areas = (document.has_areas() && !unmerged::is_left_out(document)).then(|| document.given_areas())?;
    listed(&mut areas.iter().map(|area| area.map(format::score).unwrap_or_default()))
}

fn set_areas(list: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let areas = list.map_or(Some(Vec::new()), |list| area_list(list, ','))?;
    (list.is_none() || areas.len() == document.original_classes().len()).then(|| document.set_areas(&areas))
}

fn set_costs(rows: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let cost = |text: &str| optional(Some(text).filter(|text| !text.trim().is_empty()), |_| true);
    let read = |rows: &str| {
        let rows = rows.trim_end_matches(';').split(';').map(|row| row.split(',').map(cost).collect());
        Costs::new(rows.collect::<Option<_>>()?).filter(|costs| costs.size() == document.matrix.size())
    };
    let costs = rows.map_or(Some(None), |rows| read(rows).map(Some))?;
    document.context.set_costs(costs.as_ref());
    Some(())
}

/// Each pixel's class as one hexadecimal digit: the ground, a comma, and the predictions.
fn painted(Snapshot { document, .. }: &Snapshot) -> Option<String> {
    let has_own = matches!(document.context.source, Source::Maps { .. }) && document.example().is_none();
    let maps = has_own.then(|| document.layout(Localizer::default()).maps)?;
    let digits = |layer: Vec<usize>| layer.into_iter().filter_map(|class| char::from_digit(class as u32, 16)).collect();
    listed(&mut [maps.actual, maps.predicted].into_iter().map(digits))
}

fn set_painted(value: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let (size, (actual, predicted)) = (document.matrix.size(), value?.trim().split_once(',')?);
    let class = |digit: char| digit.to_digit(16).map(|class| class as usize).filter(|&class| class < size);
    let [actual, predicted] = [actual, predicted].map(|layer| layer.chars().map(class).collect::<Option<Vec<_>>>());
    let (actual, predicted) = (actual?, predicted?);
    let fits = size <= maps::MAX_MAPPED && actual.len() == predicted.len() && actual.len() <= maps::MAX_PIXELS as usize;
    let is_drawn = |maps: maps::Maps| maps.actual == actual && maps.predicted == predicted;
    let is_painted = !EXAMPLES.iter().filter_map(Example::maps).any(is_drawn);
    let painted = fits.then(|| document.with_maps([&actual, &predicted], is_painted))?;
    (painted.matrix == document.matrix).then(|| document.context.source = painted.context.source)
}

/// The separation and the threshold at which the built-in scores give the counts.
fn built_in(Snapshot { document, .. }: &Snapshot) -> Option<String> {
    let Source::BuiltIn(separation) = &document.context.source else { return None };
    Some(format!("{separation},{}", format::score(document.context.scored.as_ref()?.threshold?)))
}

fn set_built_in(value: Option<&str>, Snapshot { document, settings, .. }: &mut Snapshot) -> Option<()> {
    let (separation, threshold) = value?.split_once(',')?;
    let (separation, threshold) = (number(separation, is_separation)?, number(threshold, |_| true)?);
    let filled: Vec<usize> =
        (0..document.matrix.size()).filter(|&class| document.matrix.row_total(class) > 0.0).collect();
    let [first, second] = filled[..] else { return None };
    let counted = [[first, second], [second, first]].map(|ends| document.with_built_in(separation, threshold, ends));
    *document = counted.into_iter().find(|counted| counted.matrix == document.matrix)?;
    settings.sliders.separation = separation;
    Some(())
}

fn set_assumed(value: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    match value {
        None => document.context.keep_notes(&|note| !note.doubts_axes()),
        Some("axes") if document.are_axes_assumed() => {}
        Some("axes") => document.context.add_note(Note::for_assumed_axes()),
        Some(_) => return None,
    }
    Some(())
}

fn without(Snapshot { document, .. }: &Snapshot) -> Option<String> {
    let were_left_out = document.notes().iter().any(|note| note.code == SCORES_OMITTED);
    (document.has_own_scores() || were_left_out).then(|| "scores".into())
}

fn set_without(value: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    value.is_none_or(|value| value == "scores").then_some(())?;
    document.context.keep_notes(&|note| note.code != SCORES_OMITTED);
    if value.is_some() && !document.has_own_scores() {
        let message = message!(scores_omitted);
        document.context.add_note(Note::info(SCORES_OMITTED, message));
    }
    Some(())
}

fn set_title(title: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let caption = &mut document.context.caption;
    Caption::new(title.unwrap_or(""), &caption.story).ok().map(|changed| *caption = changed.into())
}

fn set_story(story: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let caption = &mut document.context.caption;
    Caption::new(&caption.title, story.unwrap_or("")).ok().map(|changed| *caption = changed.into())
}
