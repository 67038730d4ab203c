//! Reads the four counts of two classes where each is named: `TP=12 FP=8 FN=0 TN=30`.

use super::Attempt;
use super::axes::Axes;
use super::crosstab::Crosstab;
use super::grid::Separator;
use super::number::{self, Marks};
use super::words::{self, Role};
use crate::Error;
use crate::matrix::{Caveat, Outcome};

/// Longer texts are not someone's four counts.
const LONGEST: usize = 100_000;
/// In the order of the cells, the positive class first.
const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::TruePositive, "TP"),
    (Outcome::FalseNegative, "FN"),
    (Outcome::FalsePositive, "FP"),
    (Outcome::TrueNegative, "TN"),
];

#[derive(Clone, PartialEq)]
enum Token {
    /// An index into [`OUTCOMES`].
    Name(usize),
    Number(String),
    Word,
}

pub(super) fn read(text: &str) -> Attempt {
    if text.len() > LONGEST {
        return Ok(None);
    }
    let tokens = tokens(text);
    let names: Vec<usize> = (0..tokens.len()).filter(|&at| matches!(tokens[at].0, Token::Name(_))).collect();
    let (Some(&first), Some(&last)) = (names.first(), names.last()) else { return Ok(None) };
    let is_number = |at: usize| matches!(tokens.get(at), Some((Token::Number(_), _)));
    // Each number follows its name or comes before it, or all follow the row of names that they stand under.
    let fits = |offset: isize| names.iter().all(|at| at.checked_add_signed(offset).is_some_and(is_number));
    let starts_line = first < 2 || tokens[first - 2].1 < tokens[first].1;
    let comes_first = fits(-1)
        && (!fits(1) || starts_line && tokens[first - 1].1 == tokens[first].1 && tokens[last + 1].1 > tokens[last].1);
    let offset = if comes_first {
        -1
    } else if fits(1) {
        1
    } else if let Some(offset) = offset_to_row_below(&tokens, first, last).filter(|&offset| fits(offset)) {
        offset
    } else if names.len() > 2 && names.iter().any(|&at| is_number(at + 1)) {
        let at = names.iter().find(|&&at| !is_number(at + 1)).unwrap_or(&last);
        return Err(
            Error::new("missing-count", "TP, FP, FN and TN each need one number beside them.").on_line(tokens[*at].1)
        );
    } else {
        return Ok(None);
    };

    let mut given: [Option<(&str, usize)>; 4] = [None; 4];
    let mut marks = Marks::default();
    for &at in &names {
        let place = at.saturating_add_signed(offset);
        let ((Token::Name(outcome), _), (Token::Number(number), line)) = (&tokens[at], &tokens[place]) else {
            continue;
        };
        if given[*outcome].is_some_and(|(earlier, _)| earlier != number)
            || offset == 1
                && is_number(place + 1)
                && tokens[place + 1].1 == *line
                && !matches!(&tokens[place + 1].0, Token::Number(share) if share.ends_with('%'))
        {
            let message = format!("{} has more than one number. Give one set of counts.", OUTCOMES[*outcome].1);
            return Err(Error::new("repeated-count", message).on_line(*line));
        }
        given[*outcome] = Some((number, *line));
        marks.see(number, *line);
    }
    if offset > 1
        && is_number(last.saturating_add_signed(offset) + names.len())
        && tokens[last.saturating_add_signed(offset) + names.len()].1 > tokens[last.saturating_add_signed(offset)].1
    {
        return Err(Error::new(
            "repeated-count",
            "There are several rows of TP, FP, FN and TN. Give one set of counts.",
        ));
    }
    if let Some(missing) = given[..3].iter().position(Option::is_none) {
        let message = format!("{} is missing. Give TP, FP and FN, and TN if it is known.", OUTCOMES[missing].1);
        return Err(Error::new("missing-count", message));
    }
    let mut notes = Vec::new();
    let decimal = marks.settle(Separator::Spaces, &mut notes)?;
    let mut counts = vec![vec![0.0; 2]; 2];
    for (outcome, (number, line)) in given.iter().enumerate().filter_map(|(outcome, given)| Some((outcome, (*given)?)))
    {
        counts[outcome / 2][outcome % 2] = number::count(number, decimal, line, &|| OUTCOMES[outcome].1.into())?;
    }
    let classes = vec!["Positive".to_owned(), "Negative".to_owned()];
    let axes = Axes::Stated(Role::Actual, "Each count is placed by its name.".into());
    let (positive, caveats) = (Some(classes[0].clone()), given[3].is_none().then(|| vec![Caveat::NoTrueNegatives]));
    Crosstab { positive, caveats, notes, ..Crosstab::new(classes.clone(), classes, counts, axes) }.found()
}

/// How far each number is from its name where the names make a header, as in `tn, fp, fn, tp = 5, 1, 2, 7`.
fn offset_to_row_below(tokens: &[(Token, usize)], first: usize, last: usize) -> Option<isize> {
    let is_number = |at: &usize| matches!(tokens[*at].0, Token::Number(_));
    let below = (last..tokens.len()).find(is_number).filter(|_| !(first..last).any(|at| is_number(&at)))?;
    let on_line = |line: usize| tokens.iter().filter(move |token| token.1 == line).count();
    let (header, row) = (tokens[last].1, tokens[below].1);
    if header == row {
        return isize::try_from(below - first).ok().filter(|_| below == last + 1);
    }
    // The ends of the two lines are aligned, since a row number has no name over it.
    let end_of = |line: usize| tokens.iter().rposition(|token| token.1 == line);
    let offset = end_of(row)? - end_of(header)?;
    let is_plain = (below..=end_of(row)?).count() == last - first + 1 && on_line(row) == last - first + 1;
    if is_plain {
        return isize::try_from(below - first).ok();
    }
    isize::try_from(offset).ok().filter(|_| {
        on_line(row) == on_line(header) || on_line(row) == on_line(header) + 1 && end_of(header) == Some(last)
    })
}

/// The names, numbers and other words of the text, each with its line.
fn tokens(text: &str) -> Vec<(Token, usize)> {
    let mut tokens: Vec<(Token, usize)> = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let pieces = pieces(line);
        let pieces: Vec<&str> = pieces.iter().map(String::as_str).collect();
        let mut at = 0;
        while at < pieces.len() {
            let named = words::outcome(&pieces[at..]);
            let length = named.map_or(1, |(_, length)| length);
            let is_rate = pieces.get(at + length).is_some_and(|next| words::is_in("rate,ratio,fraction", next));
            let token = match named.filter(|_| !is_rate) {
                Some((outcome, _)) => {
                    Some(Token::Name(OUTCOMES.iter().position(|known| known.0 == outcome).unwrap_or(0)))
                }
                None if pieces[at].ends_with(|letter: char| letter.is_ascii_digit() || letter == '%')
                    && !pieces[at].starts_with(char::is_alphabetic) =>
                {
                    Some(Token::Number(pieces[at].into()))
                }
                None => {
                    (!words::is_in("is,are,was,were,of,count,equals,and,np,int64,int32,float64,tensor", pieces[at]))
                        .then_some(Token::Word)
                }
            };
            // "True positives (TP)" names one count.
            let is_echo = matches!(token, Some(Token::Name(_))) && tokens.last().map(|last| &last.0) == token.as_ref();
            tokens.extend(token.filter(|_| !is_echo).map(|token| (token, index + 1)));
            at += length;
        }
    }
    tokens
}

/// The words and numbers of a line. Commas are inside a number unless they part the cells of a row.
fn pieces(line: &str) -> Vec<String> {
    let letters: Vec<char> = line.chars().collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let has_names = line.contains(char::is_alphabetic);
    let is_csv = !line.contains([' ', '\t', ';', '|', '=', ':'])
        || line.split([' ', '\t', ';']).any(|run| run.matches(',').count() > 2 && !run.contains(char::is_alphabetic));
    let (mut pieces, mut at) = (Vec::new(), 0);
    while at < letters.len() {
        let start = at;
        let is_sign = matches!(letters[at], '-' | '−') && (at == 0 || !letters[at - 1].is_alphanumeric())
            || letters[at] == '.' && (at == 0 || !letters[at - 1].is_alphanumeric());
        at += 1;
        if is_digit(start) || is_sign && is_digit(at) {
            let groups = |at: usize| (1..4).all(|step| is_digit(at + step)) && !is_digit(at + 4);
            while let Some(&letter) = letters.get(at) {
                let goes_on = match letter {
                    '.' | 'e' | 'E' => {
                        is_digit(at + 1) || letter != '.' && is_digit(at + 2) && matches!(letters[at + 1], '+' | '-')
                    }
                    '+' | '-' => matches!(letters[at - 1], 'e' | 'E'),
                    ',' => is_digit(at + 1) && !is_csv,
                    ' ' => {
                        groups(at)
                            && has_names
                            && letters[..start]
                                .iter()
                                .rev()
                                .find(|letter| letter.is_alphanumeric())
                                .is_none_or(|letter| letter.is_alphabetic())
                    }
                    '\u{A0}' | '\u{202F}' | '\'' | '_' => groups(at),
                    _ => letter.is_ascii_digit() || letter == '%',
                };
                if !goes_on {
                    break;
                }
                at += 1;
            }
            pieces.push(letters[start..at].iter().collect());
        } else if letters[start].is_alphabetic() {
            at += letters[at..].iter().take_while(|letter| letter.is_alphanumeric()).count();
            let word = words::lowercase(&letters[start..at].iter().collect::<String>());
            let name = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
            if name.len() < word.len() && words::outcome(&[name]).is_some() {
                at -= word.len() - name.len();
                pieces.push(name.into());
            } else {
                pieces.push(word);
            }
        }
    }
    pieces
}
