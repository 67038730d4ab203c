//! What is to be said, before any language is chosen.

use std::fmt;

use super::Localizer;

/// A message's place in the catalogue. Code refers to it by its address, so the linker keeps it beside that code, and
/// `static/js/pack/words.mjs` finds by the marker which module needs which messages.
#[derive(Debug, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct MessageId {
    marker: [u8; 2],
    place: u16,
}

impl MessageId {
    pub(super) const fn new(place: u16) -> Self {
        Self { marker: [0xF5, 0xC1], place }
    }

    pub(super) fn place(&self) -> usize {
        // Or the optimiser could put the number in place of the address.
        std::hint::black_box(self).place.into()
    }
}

/// A message that needs no values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Phrase(pub(super) &'static MessageId);

#[derive(Clone, PartialEq)]
pub(crate) struct Message {
    id: &'static MessageId,
    values: Box<[Value]>,
}

/// A message that names a class, and so can be said only about one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct OfClass<T = Phrase>(pub(crate) T);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    /// It is never read as part of the message.
    Text(String),
    /// As the screen shows it, and shortened.
    ClassName(String),
    Count(f64),
    /// With all its digits and no thousands marks, as a score or the number of a line.
    Exact(f64),
    /// From 0 to 1.
    Percent(f64),
    /// The same, with just the digits that it has.
    Level(f64),
    Said(Message),
}

/// A message that any localizer can translate.
pub(crate) trait Words {
    fn parts(&self) -> (&MessageId, &[Value]);
}

/// One that may name a class.
pub(crate) trait ClassWords {
    fn parts(&self) -> (&MessageId, &[Value]);
}

impl Message {
    #[inline(never)]
    pub(super) fn new<const N: usize>(id: &'static MessageId, values: [Value; N]) -> Self {
        Self { id, values: values.into() }
    }

    /// "a, b and c".
    pub(crate) fn list_with_and(items: &[Self]) -> Option<Self> {
        let (last, others) = items.split_last()?;
        Some(
            Self::list(&mut others.iter().cloned())
                .map_or_else(|| last.clone(), |list| message!(list_last, list, last)),
        )
    }

    /// "a, b, c".
    pub(crate) fn list(items: &mut dyn Iterator<Item = Self>) -> Option<Self> {
        items.reduce(|list, next| message!(list_next, list, next))
    }
}

impl Words for Phrase {
    fn parts(&self) -> (&MessageId, &[Value]) {
        (self.0, &[])
    }
}

impl Words for Message {
    fn parts(&self) -> (&MessageId, &[Value]) {
        (self.id, &self.values)
    }
}

impl Words for &Message {
    fn parts(&self) -> (&MessageId, &[Value]) {
        (self.id, &self.values)
    }
}

impl<T: Words> ClassWords for T {
    fn parts(&self) -> (&MessageId, &[Value]) {
        Words::parts(self)
    }
}

impl<T: Words> ClassWords for OfClass<T> {
    fn parts(&self) -> (&MessageId, &[Value]) {
        Words::parts(&self.0)
    }
}

/// No message is given a number that is not finite.
impl Eq for Message {}

/// In English, as programs get it.
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Localizer::default().tr(self))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string(), out)
    }
}

impl From<Phrase> for Message {
    fn from(Phrase(id): Phrase) -> Self {
        Self::new(id, [])
    }
}

macro_rules! values {
    ($($kind:ty => $make:expr,)+) => {
        $(impl From<$kind> for Value {
            #[inline(never)]
            fn from(value: $kind) -> Self {
                ($make)(value)
            }
        })+
    };
}

values! {
    String => Self::Text,
    &String => |text: &String| Self::Text(text.clone()),
    &str => |text: &str| Self::Text(text.into()),
    f64 => Self::Count,
    usize => |count| Self::Count(count as f64),
    Message => Self::Said,
    &Message => |message: &Message| Self::Said(message.clone()),
    Phrase => |phrase: Phrase| Self::Said(phrase.into()),
}
