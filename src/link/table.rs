//! All the keys of a link, which are also the attributes of the element.

use crate::Error;
use crate::document::Document;
use crate::document::examples::EXAMPLES;
use crate::editor::usual_view;
use crate::features::{backwards, compare, homework, practice, threshold, what_if};
use crate::i18n::Vocabulary;
use crate::keys::{self, Key, MAX_VALUE_LENGTH, Snapshot};
use crate::model::error::ErrorKind;
use crate::model::settings::{Cards, Metric, Settings, View};
use crate::util::format;

pub(crate) type KeyValues = Vec<(&'static str, String)>;

/// Every key but those that hold the matrix, in the order in which they are written and applied.
const KEYS: &[&[Key]] = &[
    keys::document::KEYS,
    compare::keys::KEYS,
    keys::document::CAPTION_KEYS,
    backwards::keys::KEYS,
    keys::settings::KEYS,
    practice::keys::KEYS,
    homework::keys::KEYS,
    threshold::keys::KEYS,
    what_if::keys::KEYS,
];

fn all() -> impl Iterator<Item = &'static Key> {
    KEYS.iter().copied().flatten()
}

/// What an element watches.
pub(crate) fn attributes() -> Vec<&'static str> {
    ["example"].into_iter().chain(all().map(|key| key.name)).collect()
}

/// The values that differ from those of `base`, which is how the bare matrix would open.
pub(crate) fn write(snapshot: &Snapshot, base: Settings) -> KeyValues {
    // An untouched example has no value for any key of a document.
    let bare = Snapshot::new(Document::from_example(&EXAMPLES[0]), base);
    // With the map vocabulary or with costs, `cards` is always written, or `complete` would add some.
    let Snapshot { document, settings, .. } = snapshot;
    let names_cards = !settings.quiz && (settings.vocabulary == Vocabulary::Map || document.has_costs());
    let differing = |key: &Key| {
        (key.get)(snapshot)
            .filter(|value| Some(value) != (key.get)(&bare).as_ref() || key.name == "cards" && names_cards)
    };
    all().filter_map(|key| Some((key.name, differing(key)?))).collect()
}

/// Applies the last value of each key. An unknown key is ignored, and a bad value does not stop the others.
pub(crate) fn apply(pairs: &[(String, String)], snapshot: &mut Snapshot) -> Result<(), Error> {
    let mut outcome = Ok(());
    for &Key { name, set, .. } in all() {
        let Some((_, value)) = pairs.iter().rfind(|(key, _)| key == name) else { continue };
        let message = if value.len() > MAX_VALUE_LENGTH {
            message!(value_too_long, most = MAX_VALUE_LENGTH, name)
        } else if set(Some(value), snapshot).is_none() {
            message!(bad_value, value = format::isolated(value, 40), name)
        } else {
            continue;
        };
        outcome = outcome.and(Err(Error::new(ErrorKind::BadSetting, message)));
    }
    outcome
}

/// Chooses what the keys leave open, once they have all been applied.
pub(crate) fn complete(pairs: &[(String, String)], Snapshot { document, settings, .. }: &mut Snapshot) {
    let names = |name: &str| pairs.iter().any(|(key, _)| key == name);
    if !names("view") {
        settings.view = usual_view(document, settings.parts);
    }
    // The questions of a quiz and of homework stay as they were set.
    if settings.quiz || matches!(settings.view, View::Assign | View::Marks | View::Homework) {
        return;
    }
    settings.average = settings.average.or(document.usual_average());
    if !names("cards") {
        let metric = settings.metric;
        if settings.vocabulary == Vocabulary::Map {
            settings.cards = Cards::MAP;
        }
        if document.has_costs() {
            settings.show_card(Metric::Cost);
            settings.metric = if names("metric") { metric } else { Metric::Cost };
        }
    }
}

/// Puts one key back to how `base` has it, as when an attribute is removed.
pub(crate) fn reset(name: &str, base: &Snapshot, snapshot: &mut Snapshot) {
    if name == "positive" {
        snapshot.document.context.positive = 0;
        keys::document::set_positive(Some(base.document.matrix.name(base.document.context.positive)), snapshot);
        snapshot.document.context.is_positive_named = base.document.context.is_positive_named;
    } else if let Some(key) = all().find(|key| key.name == name) {
        (key.set)((key.get)(base).as_deref(), snapshot);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_every_key() {
        let (_, table) = include_str!("../../docs/api.md").split_once("## Link keys").unwrap();
        let listed: String = table.lines().filter_map(|row| row.split('|').nth(1)).collect();
        let is_missing = |name: &&str| !listed.contains(&format!("`{name}`"));
        assert_eq!(super::attributes().into_iter().find(is_missing), None);
    }
}
