//! Names: a set of them, and the spellings under which two are the same.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::model::number::{is_digits, is_number};
use crate::util::format::lowercase;

/// The standard hash takes longer than all else that is done with a row of labels.
pub(crate) type QuickMap<K, V> = HashMap<K, V, BuildHasherDefault<QuickHash>>;

#[derive(Default)]
pub(crate) struct QuickHash(u32);

impl Hasher for QuickHash {
    fn write(&mut self, mut bytes: &[u8]) {
        while let [byte, rest @ ..] = bytes {
            (self.0, bytes) = ((self.0.rotate_left(5) ^ u32::from(*byte)).wrapping_mul(0x9E37_79B1), rest);
        }
    }

    fn finish(&self) -> u64 {
        let mixed = u64::from(self.0 ^ (self.0 >> 15));
        mixed << 32 | mixed
    }
}

/// Distinct names, numbered as they come. Every label of a list is looked up here, so it calls nothing: in a
/// build for size, the standard map and even a comparison of two strings are calls.
#[derive(Default)]
pub(crate) struct Names {
    pub(crate) list: Vec<String>,
    /// A hash table with linear probing. A slot holds a name's number plus 1, or 0. At most half are filled.
    slots: Vec<u32>,
}

impl Names {
    /// The slot that holds the name, or else the empty one where it would go.
    fn slot(&self, name: &[u8]) -> usize {
        let (mut hash, mut at) = (0_u32, 0);
        while at < name.len() {
            hash = (hash.rotate_left(5) ^ u32::from(name[at])).wrapping_mul(0x9E37_79B1);
            at += 1;
        }
        let (slots, list) = (&*self.slots, &*self.list);
        let mut slot = (hash ^ (hash >> 15)) as usize & (slots.len() - 1);
        while slots[slot] != 0 {
            let known = list[slots[slot] as usize - 1].as_bytes();
            at = 0;
            while at < known.len() && at < name.len() && known[at] == name[at] {
                at += 1;
            }
            if at == known.len() && at == name.len() {
                break;
            }
            slot = (slot + 1) & (slots.len() - 1);
        }
        slot
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        if self.slots.is_empty() { None } else { (self.slots[self.slot(name.as_bytes())] as usize).checked_sub(1) }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub(crate) fn add(&mut self, name: &str) -> usize {
        if let Some(number) = self.find(name) {
            return number;
        }
        let number = self.list.len();
        self.list.push(name.into());
        let is_full = 2 * self.list.len() > self.slots.len();
        if is_full {
            self.slots = vec![0; (4 * self.list.len()).next_power_of_two()];
        }
        for known in if is_full { 0 } else { number }..=number {
            let slot = self.slot(self.list[known].as_bytes());
            self.slots[slot] = known as u32 + 1;
        }
        number
    }

    /// Adds a name, and says whether it is new.
    pub(crate) fn insert(&mut self, name: &str) -> bool {
        self.len() == self.add(name)
    }

    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }
}

/// `1.0` and `1.00e+00` as `1`. Codes such as `01` and `1.10` are left alone.
pub(crate) fn canonical(name: &str) -> String {
    if let Some((whole, zeros)) = name.split_once(['.', ','])
        && is_digits(whole.trim_start_matches('-'))
        && (zeros != "000" || name.contains('.'))
        && let Ok(value) = name.replace(',', ".").parse::<f64>()
        && value.fract() == 0.0
        && value.abs() < 1e15
    {
        return (value as i64).to_string();
    }
    name.into()
}

/// A name without what may differ between two mentions of it: case, spacing, quotes and stray punctuation.
pub(crate) fn folded(name: &str) -> String {
    if is_digits(name) {
        return name.into();
    }
    let name = unified(name);
    let name = name.trim_matches([' ', ':', '"', '\'', '*', '“', '”', '«', '»', '「', '」']);
    let name = name
        .strip_prefix(['(', '['])
        .and_then(|inner| inner.strip_suffix([')', ']']))
        .map_or(name, |inner| inner.trim_matches(['"', '\'']));
    // R puts an X before a name that starts with a digit, and dots for spaces.
    let name = name.strip_prefix('X').filter(|rest| is_digits(rest)).unwrap_or(name);
    let name = lowercase(&canonical(name)).replace(['−', '–'], "-");
    if !name.contains(char::is_alphabetic) {
        return name;
    }
    let sign = if name.ends_with('-') { "-" } else { "" };
    name.trim_end_matches([',', ';', '!']).replace([' ', '\n', '_', '.', '-'], "") + sign
}

/// What two spellings of one label share.
pub(crate) fn key(label: &str) -> String {
    if is_number(label) { canonical(label) } else { folded(label) }
}

/// One spelling for all the ways in which Unicode can write the same letters (NFKC).
pub(crate) fn unified(name: &str) -> String {
    if name.is_ascii() {
        return name.into();
    }
    // The browser has the tables already, and they are large.
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(name).normalize("NFKC").into();
    #[cfg(not(target_arch = "wasm32"))]
    return unicode_normalization::UnicodeNormalization::nfkc(name).collect();
}
