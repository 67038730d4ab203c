//! The words of each field, and the templates that put them into sentences.

use crate::format;
use crate::settings::{Choice, Vocabulary};

/// A term's key, which is also its word in machine learning; then map accuracy; then medicine.
const TERMS: &[[&str; 3]] = &[
    ["precision", "user’s accuracy", "PPV"],
    ["recall", "producer’s accuracy", "sensitivity"],
    ["accuracy", "overall accuracy", "accuracy"],
    ["false discovery rate", "commission error", "false discovery rate"],
    ["miss rate", "omission error", "false negative rate"],
    ["support", "reference total", "cases"],
    ["actual", "reference", "condition"],
    ["predicted", "map", "result"],
    ["model", "map", "test"],
    ["prediction", "mapped sample", "result"],
    ["predictions", "mapped samples", "results"],
    ["false alarm", "commission error", "false positive"],
    ["false alarms", "commission errors", "false positives"],
    ["miss", "omission error", "false negative"],
    ["misses", "omission errors", "false negatives"],
    ["a miss", "an omission error", "a false negative"],
    ["never predicted", "never mapped", "never reported"],
    ["over-predicted", "over-mapped", "over-reported"],
    ["under-predicted", "under-mapped", "under-reported"],
    ["predicted as", "mapped as", "reported as"],
    ["actually", "reference", "truly"],
];

/// The terms that stand before a class name read better shorter than their keys.
const SHORT_IN_MACHINE_LEARNING: [(&str, &str); 2] = [("predicted as", "predicted"), ("actually", "actual")];

impl Vocabulary {
    /// Fills a template: `{0}` to `{9}` take the values, `{recall}` and the other [`TERMS`] take
    /// this vocabulary's word, and `{Recall}` takes it with a capital. Values are never re-read
    /// as template, so a class name may hold braces.
    pub(crate) fn say(self, template: &str, values: &[&str]) -> String {
        let mut text = String::new();
        let mut rest = template;
        while let Some((before, opened)) = rest.split_once('{')
            && let Some((key, after)) = opened.split_once('}')
        {
            text.push_str(before);
            match key.as_bytes() {
                [digit @ b'0'..=b'9'] => text.push_str(values.get(usize::from(digit - b'0')).unwrap_or(&"")),
                [b'A'..=b'Z', ..] => text.push_str(&format::capitalised(self.term(key))),
                _ => text.push_str(self.term(key)),
            }
            rest = after;
        }
        text + rest
    }

    /// A template with no values.
    pub(crate) fn word(self, template: &str) -> String {
        self.say(template, &[])
    }

    /// "1 miss", "2 misses", from two templates.
    pub(crate) fn counted(self, count: f64, one: &str, several: &str) -> String {
        self.word(&format::counted(count, one, several))
    }

    fn term(self, key: &str) -> &str {
        let words = TERMS.iter().find(|words| words[0].eq_ignore_ascii_case(key));
        debug_assert!(words.is_some(), "no term {key}");
        let word = words.map_or(key, |words| words[self.index()]);
        SHORT_IN_MACHINE_LEARNING.iter().find(|(long, _)| *long == word).map_or(word, |(_, short)| short)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_follow_the_vocabulary_and_values_stay_text() {
        let said = |vocabulary: Vocabulary| vocabulary.say("{Recall}: {1} {predicted as} {0}", &["{recall}", "3"]);
        assert_eq!(said(Vocabulary::MachineLearning), "Recall: 3 predicted {recall}");
        assert_eq!(said(Vocabulary::Map), "Producer’s accuracy: 3 mapped as {recall}");
        assert_eq!(said(Vocabulary::Medical), "Sensitivity: 3 reported as {recall}");
    }
}
