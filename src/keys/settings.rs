//! The keys that say how a matrix is looked at.

use super::{Key, Snapshot, listed, number, words};
use crate::i18n::Language;
use crate::i18n::choice::Choice;
use crate::model::settings::{Averaging, Cards, Conventions, Metric, Part, Parts};

macro_rules! choice_key {
    ($name:literal, $($field:ident).+) => {
        Key {
            name: $name,
            get: |Snapshot { settings, .. }| Some(settings.$($field).+.key().into()),
            set: |value, Snapshot { settings, .. }| Choice::from_key(value?).map(|choice| settings.$($field).+ = choice),
        }
    };
}

macro_rules! number_key {
    ($name:literal, $($field:ident).+, $is_valid:expr) => {
        Key {
            name: $name,
            get: |Snapshot { settings, .. }| Some(settings.$($field).+.to_string()),
            set: |value, Snapshot { settings, .. }| number(value?, $is_valid).map(|number| settings.$($field).+ = number),
        }
    };
}

macro_rules! flag_key {
    ($name:literal, $field:ident) => {
        Key {
            name: $name,
            get: |Snapshot { settings, .. }| settings.$field.then(String::new),
            set: |value, Snapshot { settings, .. }| {
                settings.$field = value.is_some();
                Some(())
            },
        }
    };
}

pub(crate) const KEYS: &[Key] = &[
    Key {
        name: "cards",
        get: |it| listed(&mut it.settings.cards.all().iter().map(|card| card.key().into())),
        set: set_cards,
    },
    choice_key!("metric", metric),
    Key { name: "average", get: |it| it.settings.average.map(|average| average.key().into()), set: set_average },
    choice_key!("view", view),
    choice_key!("chapter", chapter),
    Key { name: "show", get: parts, set: set_parts },
    choice_key!("vocabulary", vocabulary),
    Key { name: "lang", get: |it| it.settings.lang.map(|language| language.tag().into()), set: set_language },
    choice_key!("theme", theme),
    choice_key!("side", side),
    choice_key!("cells", cells),
    choice_key!("chips", chips),
    choice_key!("undefined", conventions.undefined_as),
    choice_key!("interval", conventions.interval),
    number_key!("confidence", conventions.confidence, Conventions::is_confidence),
    number_key!("beta", conventions.beta, Conventions::is_beta),
    flag_key!("readonly", readonly),
    flag_key!("quiz", quiz),
    flag_key!("present", present),
];

fn parts(Snapshot { settings, .. }: &Snapshot) -> Option<String> {
    listed(&mut Part::ALL.iter().filter(|part| settings.parts.has(**part)).map(|part| part.key().into()))
}

fn set_parts(list: Option<&str>, Snapshot { settings, .. }: &mut Snapshot) -> Option<()> {
    let parts = words(list?).try_fold(Parts::NONE, |parts, word| Some(parts.with(Part::from_key(word)?, true)));
    parts.filter(|&parts| parts != Parts::NONE).map(|parts| settings.parts = parts)
}

fn set_cards(list: Option<&str>, Snapshot { settings, .. }: &mut Snapshot) -> Option<()> {
    let metrics: Vec<Metric> = words(list?).map(Metric::from_key).collect::<Option<_>>()?;
    Cards::new(&metrics).map(|cards| settings.set_cards(cards))
}

fn set_average(key: Option<&str>, Snapshot { settings, .. }: &mut Snapshot) -> Option<()> {
    key.map_or(Some(None), |key| Averaging::from_key(key).map(Some)).map(|average| settings.average = average)
}

#[allow(clippy::unnecessary_wraps, reason = "it is what a key's setter gives")]
fn set_language(tag: Option<&str>, Snapshot { settings, .. }: &mut Snapshot) -> Option<()> {
    settings.lang = tag.map(Language::from_tag);
    Some(())
}
