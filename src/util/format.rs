//! Names and exact numbers as text, in no language.

/// A score or a threshold with all of its digits, since the last may be the one that matters.
pub(crate) fn score(value: f64) -> String {
    if value == 0.0 || (1e-9..1e15).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

/// Without the last digits that arithmetic leaves, as in 0.30000000000000004.
pub(crate) fn round_float_noise(value: f64) -> f64 {
    if value.fract() == 0.0 { value } else { format!("{value:.13e}").parse().unwrap_or(value) }
}

/// A user's text, shortened, that cannot pull the words and numbers beside it out of order.
pub(crate) fn isolated(text: &str, most_letters: usize) -> String {
    let short = shortened(text, most_letters);
    if short.chars().any(is_right_to_left) { format!("\u{2068}{short}\u{2069}") } else { short }
}

/// Cuts the middle out, since long names often differ only at their end. The marks that turn the direction of
/// writing go too: they would last past the name's end.
pub(crate) fn shortened(name: &str, most_letters: usize) -> String {
    with_ends(name, most_letters, most_letters / 3)
}

pub(crate) fn with_ends(name: &str, most_letters: usize, tail: usize) -> String {
    let letters = || name.chars().filter(|letter| !matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'));
    let length = letters().count();
    if length <= most_letters {
        return letters().collect();
    }
    letters().take(most_letters.saturating_sub(tail + 1)).chain(['…']).chain(letters().skip(length - tail)).collect()
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{0590}'..='\u{08FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

/// One character at a time. `str::to_lowercase` also knows Greek's final sigma, whose tables would add to the first download.
pub(crate) fn lowercase(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.chars().flat_map(char::to_lowercase).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_turn_the_sentence_around_it() {
        assert_eq!(
            ["a\u{202E}b", "\u{2069}\u{202B}שלום"].map(|name| isolated(name, 40)),
            ["ab", "\u{2068}שלום\u{2069}"]
        );
    }

    #[test]
    fn a_score_keeps_every_digit() {
        assert_eq!([0.999_999_999_77, 0.002_43, 100.0, 3e-12].map(score), ["0.99999999977", "0.00243", "100", "3e-12"]);
    }

    #[test]
    fn long_names_keep_both_ends() {
        assert_eq!(shortened("Deciduous forest type 12", 12), "Deciduo…e 12");
    }
}
