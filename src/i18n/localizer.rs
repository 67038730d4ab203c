//! Puts a message into the words of one language and one field.

use std::borrow::Cow;

use super::choice::{Choice, choice};
use super::translation::{Translation, in_english};
use super::{ClassWords, Language, MessageId, Value, Words, marks, numbers};
use crate::util::format;

const MAX_MENTION_LENGTH: usize = 40;

choice! {
    pub(crate) enum Vocabulary {
        #[default] MachineLearning = "ml", vocabulary_ml;
        Map = "map", vocabulary_map;
        Medical = "medical", vocabulary_medical;
    }
}

/// The default is that of programs: English, in the words of machine learning.
#[derive(Clone, Copy, Default)]
pub(crate) struct Localizer {
    pub(super) translation: Option<&'static Translation>,
    vocabulary: Vocabulary,
    /// Whether [`Self::class_name`] leaves every name as it is.
    is_for_export: bool,
}

/// One message, as it is being translated.
struct Wording<'a> {
    localizer: Localizer,
    /// None once a message has fallen back, so that its words and its plurals are all English.
    translation: Option<&'static Translation>,
    class: &'a str,
    values: &'a [Value],
    rest: &'static str,
}

impl Localizer {
    /// English stands in until the language is installed.
    pub(crate) fn new(language: Language, vocabulary: Vocabulary) -> Self {
        Self { translation: language.translation(), vocabulary, is_for_export: false }
    }

    pub(crate) fn in_english(self) -> Self {
        Self { translation: None, ..self }
    }

    pub(crate) fn for_export(self) -> Self {
        Self { is_for_export: true, ..self }
    }

    pub(crate) fn vocabulary(self) -> Vocabulary {
        self.vocabulary
    }

    /// The one that it really speaks.
    pub(crate) fn language(self) -> Language {
        self.translation.map(|translation| translation.language).unwrap_or_default()
    }

    #[inline(never)]
    pub(crate) fn tr(self, words: impl Words) -> String {
        self.text(Words::parts(&words), "")
    }

    #[inline(never)]
    pub(crate) fn tr_for_class(self, class: &str, words: impl ClassWords) -> String {
        self.text(words.parts(), class)
    }

    /// A class name as the screen shows it. The names that the app itself gives, such as `Positive` and `Class 0`, are
    /// English in the document, and so in links, exports and the API.
    pub(crate) fn class_name(self, name: &str) -> Cow<'_, str> {
        match name {
            _ if self.translation.is_none() || self.is_for_export => name.into(),
            "Positive" => tr!(self, class_positive).into(),
            "Negative" => tr!(self, class_negative).into(),
            _ => name
                .strip_prefix("Class ")
                .filter(|number| number.parse::<u16>().is_ok())
                .map_or(name.into(), |number| tr!(self, default_class, number).into()),
        }
    }

    /// A class name as it stands inside a sentence.
    pub(crate) fn mention(self, name: &str) -> String {
        self.mention_at(false, name)
    }

    fn mention_at(self, is_at_start: bool, name: &str) -> String {
        match (name.parse::<f64>().is_ok_and(f64::is_finite), is_at_start) {
            (true, true) => tr!(self, Numbered_class, name),
            (true, false) => tr!(self, numbered_class, name),
            (false, _) => tr!(self, named_class, name = format::isolated(&self.class_name(name), MAX_MENTION_LENGTH)),
        }
    }

    fn text(self, (id, values): (&MessageId, &[Value]), class: &str) -> String {
        let mut text = String::new();
        Wording { localizer: self, translation: self.translation, class, values, rest: "" }
            .write(id.place(), &mut text);
        text
    }
}

impl std::fmt::Debug for Localizer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} {}", self.language().tag(), self.vocabulary.key())
    }
}

impl PartialEq for Localizer {
    fn eq(&self, other: &Self) -> bool {
        (self.language(), self.vocabulary) == (other.language(), other.vocabulary)
    }
}

impl Wording<'_> {
    fn write(&self, id: usize, text: &mut String) {
        let translated = self.translation.and_then(|translation| translation.messages.get(id));
        let translated = translated.filter(|message| !message.starts_with(marks::END));
        let (translation, rest) =
            (translated.and(self.translation), translated.copied().unwrap_or_else(|| in_english(id)));
        Wording { translation, rest, ..*self }.pattern(true, text);
    }

    fn next(&mut self) -> char {
        let mut letters = self.rest.chars();
        let letter = letters.next().unwrap_or(marks::END);
        self.rest = letters.as_str();
        letter
    }

    /// The text up to the next mark.
    fn plain(&mut self) -> &'static str {
        let (bytes, mut end) = (self.rest.as_bytes(), 0);
        while end < bytes.len() && bytes[end] > marks::END as u8 {
            end += 1;
        }
        let plain;
        (plain, self.rest) = self.rest.split_at(end);
        plain
    }

    /// Goes through a message or a variant, writes it if it is the chosen one, and gives the mark that ends it.
    fn pattern(&mut self, is_chosen: bool, text: &mut String) -> char {
        loop {
            let (plain, mark) = (self.plain(), self.next());
            text.push_str(if is_chosen { plain } else { "" });
            if matches!(mark, marks::VARIANT | marks::END) {
                return mark;
            }
            match (mark, self.next()) {
                (marks::CHOICE, name) => self.choose(name, is_chosen, text),
                _ if !is_chosen => {}
                (marks::REFERENCE, id) => self.write((u32::from(id) - marks::FIRST_MESSAGE) as usize, text),
                (_, name) => self.fill_in(name, text),
            }
        }
    }

    fn choose(&mut self, name: char, mut is_open: bool, text: &mut String) {
        let mut mark = self.next();
        while mark == marks::VARIANT {
            let (key, _) = (self.plain(), self.next());
            let is_chosen = is_open && (key.is_empty() || self.fits(name, key));
            is_open &= !is_chosen;
            mark = self.pattern(is_chosen, text);
        }
    }

    fn value(&self, name: char) -> Option<&Value> {
        self.values.get(usize::from((name as u8).checked_sub(marks::FIRST_VALUE)?))
    }

    /// A number's form follows the digits that are shown: 1.0001 reads "1 sample".
    fn fits(&self, name: char, key: &str) -> bool {
        let shown = match self.value(name) {
            Some(&Value::Count(count)) => numbers::count(count).replace(',', ""),
            Some(&Value::Exact(number)) => format::score(number),
            _ => return name == marks::VOCABULARY && key == self.localizer.vocabulary.key(),
        };
        key == shown
            || self.translation.map_or_else(
                || key == if shown == "1" { "one" } else { "other" },
                |translation| key == (translation.rules.plural)(translation.language.tag(), &shown),
            )
    }

    fn fill_in(&self, name: char, text: &mut String) {
        let localizer = self.localizer;
        text.push_str(&match self.value(name) {
            None => localizer.mention_at(name == marks::CLASS_AT_START, self.class),
            Some(Value::Text(given)) => return text.push_str(given),
            Some(Value::ClassName(name)) => format::isolated(&localizer.class_name(name), 30),
            Some(&Value::Count(count)) => localizer.count(count),
            Some(&Value::Exact(number)) => localizer.exact(number),
            Some(&Value::Percent(rate)) => localizer.percent(rate),
            Some(&Value::Level(rate)) => localizer.level(rate),
            Some(Value::Said(message)) => localizer.tr(message),
        });
    }
}
