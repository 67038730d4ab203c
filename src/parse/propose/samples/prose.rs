//! Cuts the text of an exercise into its words and numbers.

use std::ops::Range;

use crate::model::number::{is_digits, parse_score};
use crate::parse::text::{Label, Span};
use crate::parse::words;

/// A word or a number. "not spam" is one.
#[derive(Clone)]
pub(super) struct Token {
    pub(super) label: Label,
    /// In lower case, and with one sign for every kind of minus.
    pub(super) key: String,
    /// Whether a colon, a bracket or the end of a sentence stands before it, or it numbers a line.
    pub(super) follows_break: bool,
}

impl Token {
    pub(super) fn is_number(&self) -> bool {
        parse_score(&self.key).is_some()
    }

    /// Whether it is a number with decimals or a percent sign.
    pub(super) fn is_score(&self) -> bool {
        self.key.contains(['.', ',', '%']) && self.is_number()
    }

    pub(super) fn is_in(&self, list: &str) -> bool {
        words::is_in(list, &self.key)
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let pieces =
        || text.split(|letter: char| letter.is_whitespace() || ";:()[]{}|=&\"“”$\\，：；、（）。".contains(letter));
    let is_decimal = |piece: &str, mark: char| {
        let digits = piece.trim_end_matches([',', '.']).trim_start_matches(['-', '−']).split_once(mark);
        digits.is_some_and(|(whole, decimals)| is_digits(whole) && is_digits(decimals))
    };
    let has_points = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.').any(|it| is_decimal(it, '.'));
    let mut tokens: Vec<Token> = Vec::new();
    for piece in pieces() {
        let parts = if !has_points && is_decimal(piece, ',') { vec![piece] } else { piece.split(',').collect() };
        for part in parts.into_iter().map(|part| part.trim_end_matches([',', '.', '?', '!']).trim_matches('\'')) {
            let key = part.to_lowercase().replace(['−', '–'], "-");
            if key.is_empty()
                || words::is_in("and und et → ->", &key)
                || key.len() > 1 && key.trim_matches('-').is_empty()
            {
                continue;
            }
            let span = Span::locate(part, text);
            let gap = &text[tokens.last().map_or(0, |last| last.label.span.end)..span.start];
            match tokens.last_mut() {
                Some(last) if last.is_in("not non nicht não") && gap == " " => {
                    last.label = Label::slice(last.label.span.join(span).of(text), text);
                    last.key = format!("{} {key}", last.key);
                }
                _ => {
                    let starts_item = gap.contains('\n')
                        && is_digits(part)
                        && [". ", ") "].iter().any(|it| text[span.end..].starts_with(it));
                    let follows_break = starts_item || gap.contains([':', '：', '(', ')', '.', '。', '?']);
                    tokens.push(Token { label: Label::slice(part, text), key, follows_break });
                }
            }
        }
    }
    tokens
}

/// The longest stretches of tokens that all fit, with no break inside them.
pub(super) fn stretches(tokens: &[Token], fits: &dyn Fn(&Token) -> bool) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (place, token) in tokens.iter().enumerate().filter(|(_, token)| fits(token)) {
        match found.last_mut() {
            Some(last) if last.end == place && !token.follows_break => last.end += 1,
            _ => found.push(place..place + 1),
        }
    }
    found
}

/// Whether the tokens have exactly two spellings.
pub(super) fn are_of_two_kinds<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let mut kinds: Vec<&str> = Vec::new();
    for token in tokens {
        if !kinds.contains(&token.key.as_str()) {
            kinds.push(&token.key);
        }
    }
    kinds.len() == 2
}

/// What stands before a token on its line, if that is short enough to be a title.
pub(super) fn title_before(token: &Token, text: &str) -> Label {
    let start = token.label.span.start;
    let title = text[crate::parse::text::line_start(text, start)..start]
        .trim_matches(|letter: char| letter.is_whitespace() || ":=|,;&[(".contains(letter));
    if (1..=24).contains(&title.len()) { Label::slice(title, text) } else { Label::default() }
}
