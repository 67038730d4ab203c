//! The facts of Work backwards as the values of keys: `total:1000,recall:90%`.

use std::rc::Rc;

use crate::document::Document;
use crate::i18n::choice::Choice;
use crate::keys::{Key, Snapshot, filled};
use crate::model::facts::{Facts, MAX_FACT_LENGTH, Quantity};
use crate::model::matrix::MAX_NAME_LENGTH;
use crate::model::settings::Settings;

pub(crate) const KEYS: &[Key] = &[
    Key { name: "facts", get: write, set },
    Key {
        name: "rounded",
        get: |it| it.document.context.facts.is_rounded.then(String::new),
        set: |value, it| change(&mut it.document, &|facts| facts.is_rounded = value.is_some()),
    },
    Key {
        name: "positive-name",
        get: |it| filled(&it.document.context.facts.names[0]),
        set: |name, it| set_name(0, name, &mut it.document),
    },
    Key {
        name: "negative-name",
        get: |it| filled(&it.document.context.facts.names[1]),
        set: |name, it| set_name(1, name, &mut it.document),
    },
];

fn write(Snapshot { document, settings, .. }: &Snapshot) -> Option<String> {
    (!document.context.facts.is_empty()).then(|| written(document, settings))?
}

/// Leaves out a fact that cannot be read. One that is refused only as a rounded value is kept, since rounding can be
/// switched off.
fn written(document: &Document, settings: &Settings) -> Option<String> {
    let facts = Facts { is_rounded: false, ..Facts::clone(&document.context.facts) };
    let fact = |&it: &Quantity| Some(format!("{}:{}", it.key(), facts.read(it, settings.localizer())?.ok()?.text()));
    Some(Quantity::ALL.iter().filter_map(fact).collect::<Vec<_>>().join(",")).filter(|list| !list.is_empty())
}

/// A comma parts two facts only before a name, so that a number may hold one.
fn set(list: Option<&str>, Snapshot { document, .. }: &mut Snapshot) -> Option<()> {
    let (mut typed, mut rest) = (Facts::default().typed, list.unwrap_or("").trim());
    while !rest.is_empty() {
        let (name, after) = rest.split_once([':', '='])?;
        let next_sign = after.find([':', '=']);
        let end = next_sign.map_or(Some(after.len()), |sign| after[..sign].trim_end().rfind([',', ';', ' ']))?;
        let text = after[..end].trim_matches([',', ';', ' ', '\n']);
        (text.chars().count() <= MAX_FACT_LENGTH).then_some(())?;
        let alias = crate::i18n::choice::position_of_key(&["sensitivity", "ppv"], name)
            .map(|it| [Quantity::Recall, Quantity::Precision][it]);
        typed[Quantity::from_key(name).or(alias)?.index()] = text.into();
        rest = after[end..].trim_start_matches([',', ';', ' ']);
    }
    change(document, &|facts| facts.typed.clone_from(&typed))
}

fn set_name(class: usize, name: Option<&str>, document: &mut Document) -> Option<()> {
    let name = Some(name.unwrap_or("").trim()).filter(|name| name.chars().count() <= MAX_NAME_LENGTH)?;
    change(document, &|facts| facts.names[class] = name.into())
}

#[allow(clippy::unnecessary_wraps, reason = "it is what a key's setter gives")]
fn change(document: &mut Document, change: &dyn Fn(&mut Facts)) -> Option<()> {
    change(Rc::make_mut(&mut document.context.facts));
    Some(())
}
