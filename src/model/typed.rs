//! What a person types or pastes into a field: a number, a sum, or bare cells.

use super::error::{ErrorKind, quoted};
use super::matrix::{MAX_CLASSES, MAX_TOTAL};
use super::number::{self, Decimal, Number, Spelling, is_digits};
use crate::Error;
use crate::i18n::Localizer;
use crate::util::format;

/// It also bounds the depth of brackets. A float in full has up to 330 letters.
const MAX_SUM_LENGTH: usize = 400;
/// Where the digits of Arabic, Persian, Devanagari, Bengali and Thai begin.
const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];

pub(crate) const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];

/// Whether more typing could mend what was refused, as with `40+`.
pub(crate) fn is_unfinished(error: &Error) -> bool {
    matches!(error.kind, ErrorKind::Unfinished | ErrorKind::AmbiguousNumber)
}

/// With the digits and signs of any keyboard as those of ASCII.
pub(crate) fn plain(text: &str) -> String {
    let digit = |letter: char| {
        let value = ZEROS.iter().find_map(|&zero| u32::from(letter).checked_sub(zero.into()).filter(|&it| it < 10));
        char::from_digit(value?, 10)
    };
    let plain = |letter| match letter {
        '×' | '·' | '✕' => '*',
        '÷' | '・' => '/',
        '–' | 'ー' => '-',
        '。' | '٫' => '.',
        '、' => ',',
        '٪' => '%',
        _ => digit(letter).unwrap_or(letter),
    };
    number::narrowed(text.trim()).chars().map(plain).collect()
}

/// A number, or arithmetic such as `40+5`, `20*0.9` and `=16/(16+1)`.
pub(crate) fn sum(text: &str) -> Result<f64, Error> {
    if text.len() > MAX_SUM_LENGTH {
        return Err(not_a_number());
    }
    let text = plain(text);
    // "50%" of what? In "20*90%" that is said.
    if text.contains('%') && !text.contains(['*', 'x']) {
        return Err(not_a_number());
    }
    if is_date(&text) {
        return Err(Error::new(ErrorKind::NotANumber, message!(looks_like_a_date)));
    }
    let mut sum = SumParser { rest: text.strip_prefix('=').unwrap_or(&text), is_worked: false };
    let value = sum.terms()?;
    match sum.rest.trim() {
        "" if !value.is_finite() => Err(Error::new(ErrorKind::NotANumber, message!(divides_by_zero))),
        "" => Ok(if sum.is_worked { format::round_float_noise(value) } else { value } + 0.0),
        _ => Err(not_a_number()),
    }
}

pub(crate) fn count(text: &str) -> Result<f64, Error> {
    match sum(text)? {
        count if count < 0.0 => Err(Error::new(ErrorKind::NegativeCount, message!(negative_count))),
        count if count > MAX_TOTAL => Err(Error::new(ErrorKind::TotalTooLarge, message!(count_too_large))),
        count => Ok(count),
    }
}

/// One count on each line, or between tabs.
pub(crate) fn sizes(text: &str, localizer: Localizer) -> Result<Vec<f64>, Error> {
    let cells = text.split(['\n', '\t']).filter(|cell| !cell.trim().is_empty());
    cells.map(|cell| check_marks(cell, localizer).and_then(|()| count(cell))).collect()
}

pub(crate) fn area(text: &str) -> Result<f64, Error> {
    match sum(text)? {
        area if area < 0.0 => Err(Error::new(ErrorKind::NegativeArea, message!(negative_area))),
        area if area > MAX_TOTAL => Err(Error::new(ErrorKind::TotalTooLarge, message!(area_too_large))),
        area => Ok(area),
    }
}

/// A currency sign is ignored.
pub(crate) fn cost(text: &str) -> Result<f64, Error> {
    let refusal = || Error::new(ErrorKind::BadCost, message!(cost_too_large, most = super::costs::MAX_COST));
    Some(sum(&text.replace(CURRENCIES, ""))?).filter(|&cost| super::costs::is_cost(cost)).ok_or_else(refusal)
}

/// Read as a column of scores is, so `0,125` has decimals and `30%` is 0.3.
pub(crate) fn score(text: &str) -> Result<f64, Error> {
    number::parse_score(&plain(text)).map_or_else(|| sum(text), |score| Ok(score + 0.0))
}

/// A percentage, or one number in another: `1/500`, `1 in 500`, `500分之1`.
pub(crate) fn prevalence(text: &str) -> Result<f64, Error> {
    const RAREST: f64 = 1e-6;
    let text = plain(text);
    let numbers: Vec<&str> = text.split(char::is_alphabetic).map(str::trim).filter(|it| !it.is_empty()).collect();
    let share = match (number::parse_score(text.trim_end_matches(['%', ' '])), &numbers[..]) {
        // A bare 0.02 may mean 2% or 0.02%.
        (Some(number), _) if number <= 1.0 && !text.ends_with('%') => Err(not_a_number()),
        (Some(percentage), _) => Ok(percentage / 100.0),
        // "1 in 2 million" is not one in two.
        _ if text.ends_with(char::is_alphabetic) => Err(not_a_number()),
        (_, [whole, part]) if text.contains("分之") => Ok(sum(part)? / sum(whole)?),
        (_, [part, whole]) => Ok(sum(part)? / sum(whole)?),
        _ if text.contains('/') => sum(&text),
        _ => Err(not_a_number()),
    };
    // On the way to "0.01" and "1 in 500", the text is no prevalence yet.
    let refusal = || Error::new(ErrorKind::Unfinished, message!(bad_prevalence));
    share.ok().map(format::round_float_noise).filter(|share| (RAREST..1.0).contains(share)).ok_or_else(refusal)
}

/// Where the page writes a decimal comma, `1.250` and `1,250` may each be meant either way.
pub(crate) fn check_marks(text: &str, localizer: Localizer) -> Result<(), Error> {
    let text = plain(text);
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter));
    match numbers.find(|number| is_doubtful(number)).filter(|_| has_decimal_comma(localizer)) {
        Some(number) => {
            let (whole, fraction) = (number.replace(['.', ','], ""), number.replace('.', ",") + "0");
            Err(Error::new(ErrorKind::AmbiguousNumber, message!(ambiguous_marks, whole, fraction)))
        }
        None => Ok(()),
    }
}

/// The text with each number like `1,250` as a whole one, as one with decimals, and with either mark as the decimal one.
pub(crate) fn readings_of_marks(text: &str) -> [String; 4] {
    let is_in_number = |letter: char| letter.is_ascii_digit() || ".,".contains(letter);
    let letters: Vec<char> = text.chars().collect();
    let pieces: Vec<String> =
        letters.chunk_by(|&a, &b| is_in_number(a) == is_in_number(b)).map(|run| run.iter().collect()).collect();
    ["", ".", ",", ".,"].map(|decimal_marks| {
        let read = |piece: &String| match is_doubtful(piece) {
            true if piece.contains(|mark| decimal_marks.contains(mark)) => piece.replace(',', ".") + "0",
            true => piece.replace(['.', ','], ""),
            false => piece.clone(),
        };
        pieces.iter().map(read).collect()
    })
}

/// A number that a program wrote, as it stands in a box. Typed again, it is the same number.
pub(crate) fn as_typed(number: &str, localizer: Localizer) -> String {
    let zero = if is_doubtful(number) { "0" } else { "" };
    if has_decimal_comma(localizer) { number.replace('.', ",") + zero } else { number.into() }
}

fn is_doubtful(number: &str) -> bool {
    let is_group = |(whole, rest): (&str, &str)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3 && is_digits(rest)
    };
    number.split_once(['.', ',']).is_some_and(is_group)
}

pub(crate) fn has_decimal_comma(localizer: Localizer) -> bool {
    localizer.count(0.5).contains(',')
}

/// `1.000` is one in English, and a thousand in much of the world.
pub(crate) fn may_have_thousands(text: &str) -> bool {
    Number::parse(text.trim()).is_some_and(|number| number.spelling == Spelling::Doubtful(Decimal::Point))
}

/// A spreadsheet's cell may hold one, and `2024-01-05` would come to 2018.
fn is_date(text: &str) -> bool {
    ['-', '/'].into_iter().any(|mark| {
        let parts: Option<Vec<u32>> = text.split(mark).map(|part| part.parse().ok()).collect();
        matches!(parts.as_deref(), Some([1900..2100, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..2100]))
    })
}

fn not_a_number() -> Error {
    Error::new(ErrorKind::NotANumber, message!(not_a_number))
}

fn unfinished() -> Error {
    Error::new(ErrorKind::Unfinished, message!(unfinished))
}

struct SumParser<'a> {
    rest: &'a str,
    is_worked: bool,
}

impl SumParser<'_> {
    fn take(&mut self, signs: &[char]) -> Option<char> {
        let rest = self.rest.trim_start();
        let sign = rest.chars().next().filter(|sign| signs.contains(sign))?;
        self.rest = &rest[1..];
        Some(sign)
    }

    fn terms(&mut self) -> Result<f64, Error> {
        let mut value = self.factors()?;
        while let Some(sign) = self.take(&['+', '-']) {
            let term = self.factors()?;
            (value, self.is_worked) = (if sign == '+' { value + term } else { value - term }, true);
        }
        Ok(value)
    }

    fn factors(&mut self) -> Result<f64, Error> {
        let mut value = self.factor()?;
        while let Some(sign) = self.take(&['*', 'x', '/']) {
            let factor = self.factor()?;
            (value, self.is_worked) = (if sign == '/' { value / factor } else { value * factor }, true);
        }
        Ok(value)
    }

    fn factor(&mut self) -> Result<f64, Error> {
        let value = match self.take(&['(', '-', '+']) {
            Some('(') => {
                let inner = self.terms()?;
                let is_at_end = self.rest.trim().is_empty();
                self.take(&[')']).ok_or_else(if is_at_end { unfinished } else { not_a_number })?;
                inner
            }
            Some(sign) => self.factor()? * if sign == '-' { -1.0 } else { 1.0 },
            None => self.number()?,
        };
        Ok(if self.take(&['%']).is_some() { value / 100.0 } else { value })
    }

    fn number(&mut self) -> Result<f64, Error> {
        let rest = self.rest;
        let is_end = |&(at, letter): &(usize, char)| {
            "*x/()%".contains(letter) || "+-".contains(letter) && !rest[..at].ends_with(['e', 'E'])
        };
        let (text, after) = rest.split_at(rest.char_indices().find(is_end).map_or(rest.len(), |(at, _)| at));
        let text = text.trim();
        self.rest = after;
        // Half-way through "1,5" the mark has no digit after it yet.
        let number = Number::parse(text).or_else(|| Number::parse(text.strip_suffix(',')?));
        match number {
            Some(number) => Ok(number.value),
            None if after.is_empty() && Number::parse(&format!("{text}0")).is_some() => Err(unfinished()),
            None if text.split([',', '.', ' ']).all(is_digits) => {
                Err(Error::new(ErrorKind::AmbiguousNumber, message!(several_numbers)))
            }
            None => Err(not_a_number()),
        }
    }
}

/// The rows of a spreadsheet's copy that holds only numbers, and blanks or dashes for zeros. None for any other text.
pub(crate) fn cells(text: &str, localizer: Localizer) -> Option<Result<Vec<Vec<f64>>, Error>> {
    let (mut rows, mut spellings) = (Vec::<Vec<Number>>::new(), Vec::new());
    for line in text.trim_end_matches(['\r', '\n']).lines() {
        let cell = |cell: &str| {
            let number = Number::parse(
                Some(cell.trim()).filter(|cell| !matches!(*cell, "" | "-" | "–" | "—" | "−" | ".")).unwrap_or("0"),
            )?;
            if !spellings.iter().any(|(known, _)| *known == number.spelling) {
                spellings.push((number.spelling, quoted(cell.trim())));
            }
            Some(number)
        };
        rows.push(line.split('\t').take(MAX_CLASSES + 1).map(cell).collect::<Option<_>>()?);
        if rows.len() > MAX_CLASSES || rows[rows.len() - 1].len() != rows[0].len() {
            return None;
        }
    }
    // Under an empty corner, the same numbers along the top and down the side are the classes.
    let values = |numbers: &mut dyn Iterator<Item = &Number>| numbers.skip(1).map(|it| it.value).collect::<Vec<_>>();
    let (top, side) = (values(&mut rows.first()?.iter()), values(&mut rows.iter().map(|row| &row[0])));
    if text.starts_with('\t')
        && top.len() > 1
        && top[0] != top[1]
        && side.len() > 1
        && side.iter().all(|name| top.contains(name))
    {
        return None;
    }
    let example = |spelling| spellings.iter().find(|(known, _)| *known == spelling).map(|(_, cell)| cell);
    let [point, comma] = [Decimal::Point, Decimal::Comma].map(|mark| example(Spelling::Only(mark)));
    let local = || example(Spelling::Doubtful(Decimal::Comma)).filter(|_| has_decimal_comma(localizer));
    let doubtful = example(Spelling::Doubtful(Decimal::Point)).or_else(local).filter(|_| point.or(comma).is_none());
    if let Some(cell) = doubtful.or(comma.filter(|_| point.is_some())) {
        let message = message!(thousands_or_decimals, cell);
        return Some(Err(Error::new(ErrorKind::AmbiguousNumber, message)));
    }
    let decimal = if comma.is_some() { Decimal::Comma } else { Decimal::Point };
    let values = |row: Vec<Number>| row.into_iter().map(|number| number.under(decimal)).collect::<Option<Vec<_>>>();
    rows.into_iter().map(values).collect::<Option<Vec<_>>>().filter(|_| !text.trim().is_empty()).map(Ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_and_any_keyboards_digits_are_taken() {
        for (text, value) in [
            ("40+5", 45.0),
            ("20*0.9", 18.0),
            ("100 × 0.07", 7.0),
            ("= 2 + 3*(4 - 1)", 11.0),
            ("200*9%", 18.0),
            ("1,200/4", 300.0),
            ("1e3+1", 1001.0),
            ("2e-1", 0.2),
            ("４０＋５", 45.0),
            ("１２。５", 12.5),
            ("٤٢", 42.0),
            ("9007199254740990+1", 9_007_199_254_740_991.0),
        ] {
            assert_eq!(count(text), Ok(value), "{text}");
        }
    }

    #[test]
    fn a_prevalence_is_a_percentage_or_one_in_so_many() {
        for text in ["0.0001%", "0,0001 %", "1 in 1,000,000", "1/1000000", "1 de cada 1000000", "1000000分之1", "1e-4%"]
        {
            assert_eq!(prevalence(text).ok(), Some(1e-6), "{text}");
        }
        assert!(
            ["0", "0.02", "100", "1 in", "1 in 0", "1 in 2000000", "1 in 2 million", "-3", "rare"]
                .iter()
                .all(|it| prevalence(it).is_err())
        );
    }

    #[test]
    fn what_is_no_count_is_refused_and_what_may_become_one_waits() {
        for text in ["4o", "18k", "50%", "1/0", "3-5", "2)", "4**2", "(2 z", &"(".repeat(5000)] {
            assert!(count(text).is_err_and(|error| !is_unfinished(&error)), "{text}");
        }
        for text in ["40+", "(2+3", "=", ".", "1e", "1,038,4"] {
            assert!(count(text).is_err_and(|error| is_unfinished(&error)), "{text}");
        }
    }

    #[test]
    fn bare_cells_share_one_decimal_mark() {
        assert_eq!(
            cells("1,200\t\r\n3\t4\r\n", Localizer::default()),
            Some(Ok(vec![vec![1200.0, 0.0], vec![3.0, 4.0]]))
        );
        assert_eq!(cells("1.200\t0,5", Localizer::default()), Some(Ok(vec![vec![1200.0, 0.5]])));
        assert_eq!(cells("1.200\t5", Localizer::default()).unwrap().unwrap_err().code, "ambiguous-number");
        assert_eq!(
            [
                cells("a\t1", Localizer::default()),
                cells("1\t2\n3", Localizer::default()),
                cells("\t\n", Localizer::default()),
                cells("", Localizer::default())
            ],
            [None, None, None, None]
        );
    }
}
