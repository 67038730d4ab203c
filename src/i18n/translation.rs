//! The languages that there are, and those that have been fetched.

use std::cell::RefCell;
use std::sync::LazyLock;

use super::{catalogue, marks};

/// English is the default.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Language(u8);

/// What a platform knows of a language, given its tag and a number as English writes it.
#[derive(Clone, Copy)]
pub(crate) struct LocaleRules {
    pub(crate) number: fn(&str, &str) -> String,
    /// The plural category, such as `one` or `few`.
    pub(crate) plural: fn(&str, &str) -> String,
}

pub(super) struct Translation {
    pub(super) language: Language,
    pub(super) messages: Vec<&'static str>,
    pub(super) rules: LocaleRules,
}

/// All of English outside a browser, and in one only what `build/main.rs` says is always needed.
static BUILT_IN: LazyLock<Vec<&str>> = LazyLock::new(|| messages_in(catalogue::ENGLISH));

thread_local! {
    static ENGLISH: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    static INSTALLED: RefCell<Vec<&'static Translation>> = const { RefCell::new(Vec::new()) };
}

impl Language {
    /// `de-AT` is German unless there is a file for it, and a language without a file is English.
    pub(crate) fn from_tag(tag: &str) -> Self {
        Self::first_of(&[tag])
    }

    /// The first of a reader's languages that there is.
    pub(crate) fn first_of(tags: &[&str]) -> Self {
        let place = |tag| super::choice::position_of_key(catalogue::TAGS, tag);
        Self(tags.iter().find_map(|tag| place(tag).or_else(|| place(tag.split(['-', '_']).next()?))).unwrap_or(0) as u8)
    }

    /// Each real one, with its own name for itself.
    pub(crate) fn named() -> impl Iterator<Item = (Self, &'static str)> {
        (0..).map(Self).zip(catalogue::NAMES.iter().copied())
    }

    /// The file that must lie beside `unconfuse.js`, which has English inside.
    pub(crate) fn file(self) -> Option<String> {
        (self != Self::default()).then(|| format!("unconfuse.{}.js", self.tag()))
    }

    pub(crate) fn tag(self) -> &'static str {
        catalogue::TAGS[usize::from(self.0)]
    }

    pub(crate) fn needs_fetching(self) -> bool {
        if self == Self::default() {
            cfg!(target_arch = "wasm32") && ENGLISH.with_borrow(Vec::is_empty)
        } else {
            self.translation().is_none()
        }
    }

    /// `table` is what `build/main.rs` wrote for it, or as much of that as the hosted page has fetched. It replaces the
    /// one before, and is kept for as long as the program runs.
    pub(crate) fn install(self, table: String, rules: LocaleRules) {
        let messages = messages_in(table.leak());
        if self == Self::default() {
            return ENGLISH.set(messages);
        }
        let translation = Box::leak(Box::new(Translation { language: self, messages, rules }));
        INSTALLED.with_borrow_mut(|installed| installed.insert(0, translation));
    }

    pub(super) fn translation(self) -> Option<&'static Translation> {
        INSTALLED.with_borrow(|installed| installed.iter().copied().find(|it| it.language == self))
    }
}

/// A page in another language fetches English only for its exports. Until then its own language stands in.
pub(super) fn in_english(id: usize) -> &'static str {
    let fetched = ENGLISH.with_borrow(|messages| messages.get(id).copied());
    let message = fetched.filter(|message| !message.starts_with(marks::END)).unwrap_or(BUILT_IN[id]);
    if !message.starts_with(marks::END) {
        return message;
    }
    INSTALLED.with_borrow(|installed| installed.first().map_or(message, |translation| translation.messages[id]))
}

fn messages_in(table: &'static str) -> Vec<&'static str> {
    table.split(marks::BETWEEN_MESSAGES).collect()
}
