//! A state as named values, which are the keys of a link and the attributes of the element.

use crate::Error;
use crate::read::CAVEAT_NAMES;
use crate::settings::{Choice, Conventions, Part, Parts, Settings, position_of_key};
use crate::state::Document;

pub(crate) type Pairs = Vec<(&'static str, String)>;

/// What an element watches: every key but those that hold the matrix.
pub(crate) const ATTRIBUTES: [&str; 19] = [
    "example",
    "positive",
    "caveats",
    "areas",
    "metric",
    "view",
    "show",
    "vocabulary",
    "theme",
    "side",
    "cells",
    "chips",
    "undefined",
    "interval",
    "confidence",
    "beta",
    "readonly",
    "quiz",
    "seed",
];

/// The values that differ from those of `base`, which is how the bare matrix would open.
pub(crate) fn write(document: &Document, settings: &Settings, base: &Settings) -> Pairs {
    let context = &document.context;
    let mut pairs = Pairs::new();
    if document.example().is_none_or(|example| example.positive != context.positive) {
        pairs.push(("positive", document.matrix.name(context.positive).to_owned()));
    }
    if !context.caveats.is_empty() {
        pairs.push((
            "caveats",
            listed(context.caveats.iter().map(|&caveat| CAVEAT_NAMES[caveat as usize].1.to_owned())),
        ));
    }
    if context.areas.iter().any(Option::is_some) {
        pairs.push((
            "areas",
            listed(context.areas.iter().map(|area| area.map(|area| area.to_string()).unwrap_or_default())),
        ));
    }
    let changed = of_settings(settings).into_iter().zip(of_settings(base)).filter(|(own, base)| own != base);
    pairs.extend(changed.filter_map(|((key, value), _)| Some((key, value?))));
    pairs
}

fn of_settings(settings: &Settings) -> [(&'static str, Option<String>); 15] {
    let key = |key: &str| Some(key.to_owned());
    let shown = Part::ALL.iter().filter(|part| settings.parts.has(**part));
    [
        ("metric", key(settings.metric.key())),
        ("view", key(settings.view.key())),
        ("show", Some(listed(shown.map(|part| part.key().to_owned())))),
        ("vocabulary", key(settings.vocabulary.key())),
        ("theme", key(settings.theme.key())),
        ("side", key(settings.side.key())),
        ("cells", key(settings.cells.key())),
        ("chips", key(settings.chips.key())),
        ("undefined", key(settings.conventions.undefined_as.key())),
        ("interval", key(settings.conventions.interval.key())),
        ("confidence", Some(settings.conventions.confidence.to_string())),
        ("beta", Some(settings.conventions.beta.to_string())),
        ("readonly", settings.readonly.then(String::new)),
        ("quiz", settings.quiz.then(String::new)),
        ("seed", settings.seed.map(|seed| seed.to_string())),
    ]
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

/// Applies one value. An unknown key is ignored, and a bad value changes nothing.
pub(crate) fn apply(key: &str, value: &str, document: &mut Document, settings: &mut Settings) -> Result<(), Error> {
    set(key, value, document, settings).ok_or_else(|| {
        Error::new(
            "bad-setting",
            format!("“{}” is no value for {key}, and was ignored.", crate::format::shortened(value, 40)),
        )
    })
}

fn set(key: &str, value: &str, document: &mut Document, settings: &mut Settings) -> Option<()> {
    let words = || value.split([',', ' ']).filter(|word| !word.trim().is_empty());
    let number = |text: &str| text.trim().parse::<f64>().ok();
    let (matrix, context, conventions) = (&document.matrix, &mut document.context, &mut settings.conventions);
    match key {
        "positive" => context.positive = matrix.class_named(value).or_else(|| matrix.class_named(value.trim()))?,
        "caveats" => {
            let named: Vec<usize> = words()
                .map(|word| position_of_key(&CAVEAT_NAMES.map(|(_, name)| name), word))
                .collect::<Option<_>>()?;
            context.caveats = CAVEAT_NAMES
                .into_iter()
                .map(|(caveat, _)| caveat)
                .filter(|&caveat| named.contains(&(caveat as usize)))
                .collect();
        }
        "areas" => {
            let area = |text: &str| match text.trim() {
                "" => Some(None),
                text => number(text).filter(|area| area.is_finite() && *area >= 0.0).map(Some),
            };
            let areas: Vec<_> = value.split(',').map(area).collect::<Option<_>>()?;
            context.areas = (areas.len() == matrix.size()).then(|| areas.into())?;
        }
        "metric" => settings.metric = Choice::from_key(value)?,
        "view" => settings.view = Choice::from_key(value)?,
        "show" => {
            let parts = words().try_fold(Parts::NONE, |parts, word| Some(parts.with(Part::from_key(word)?, true)));
            settings.parts = parts.filter(|&parts| parts != Parts::NONE)?;
        }
        "vocabulary" => settings.vocabulary = Choice::from_key(value)?,
        "theme" => settings.theme = Choice::from_key(value)?,
        "side" => settings.side = Choice::from_key(value)?,
        "cells" => settings.cells = Choice::from_key(value)?,
        "chips" => settings.chips = Choice::from_key(value)?,
        "undefined" => conventions.undefined_as = Choice::from_key(value)?,
        "interval" => conventions.interval = Choice::from_key(value)?,
        "confidence" => conventions.confidence = number(value).filter(|&level| Conventions::is_confidence(level))?,
        "beta" => conventions.beta = number(value).filter(|&beta| Conventions::is_beta(beta))?,
        "readonly" => settings.readonly = true,
        "quiz" => settings.quiz = true,
        "seed" => settings.seed = Some(number(value).filter(|seed| seed.is_finite())?.abs() as u64),
        _ => {}
    }
    Some(())
}

/// Puts one key back to how `base` has it, as when an attribute is removed.
pub(crate) fn reset(key: &str, base: (&Document, &Settings), document: &mut Document, settings: &mut Settings) {
    match key {
        "positive" => {
            document.context.positive =
                document.matrix.class_named(base.0.matrix.name(base.0.context.positive)).unwrap_or(0);
        }
        "caveats" => document.context.caveats.clone_from(&base.0.context.caveats),
        "areas" => document.context.areas = [].into(),
        "readonly" => settings.readonly = false,
        "quiz" => settings.quiz = false,
        "seed" => settings.seed = None,
        _ => {
            if let Some((_, Some(value))) = of_settings(base.1).iter().find(|(known, _)| *known == key) {
                set(key, value, document, settings);
            }
        }
    }
}

/// How a bare matrix or example opens, in a link or an element that draws `parts`.
pub(crate) fn base_settings(document: &Document, parts: Parts) -> Settings {
    Settings {
        parts,
        metric: document.example().map(|example| example.metric).unwrap_or_default(),
        ..Settings::default()
    }
}
