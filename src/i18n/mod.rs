//! All that a user reads or hears. Code names a message of `locales/en.ftl`, and a [`Localizer`] translates it.

/// A message by its id and its named values: `message!(classes, size = 3.0)`.
macro_rules! message {
    (@value $name:ident) => { $crate::i18n::Value::from($name) };
    (@value $name:ident $value:expr) => { $crate::i18n::Value::from($value) };
    ($id:ident) => { $crate::i18n::catalogue::$id };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::i18n::catalogue::$id { $($name: message!(@value $name $($value)?)),+ }.message()
    };
}

/// The same in the words of a localizer, or of anything that has one.
macro_rules! tr {
    ($speaker:expr, $($message:tt)+) => { $speaker.tr(message!($($message)+)) };
}

pub(crate) mod choice;
mod localizer;
#[allow(dead_code, reason = "build/compile.rs writes some marks that the localizer never names")]
mod marks;
mod message;
mod numbers;
#[cfg(test)]
pub(crate) mod tests;
mod translation;
#[cfg(test)]
mod translation_tests;

pub(crate) use localizer::{Localizer, Vocabulary};
pub(crate) use message::{ClassWords, Message, MessageId, OfClass, Phrase, Value, Words};
pub(crate) use translation::{Language, LocaleRules};

#[allow(non_camel_case_types, non_upper_case_globals, clippy::pedantic, reason = "`build/main.rs` writes it")]
pub(crate) mod catalogue {
    use crate::i18n::{Message, MessageId, OfClass, Phrase, Value};

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}
