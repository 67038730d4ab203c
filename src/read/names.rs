//! Decides which row and which column are the same class.

use std::collections::HashMap;

use super::number::is_digits;
use super::reading::{listed, quoted};
use super::{Note, words};
use crate::Error;
use crate::matrix::{Matrix, check_size};

/// Distinct names, numbered as they come.
#[derive(Default)]
pub(super) struct Names {
    pub(super) list: Vec<String>,
    places: HashMap<String, usize>,
}

impl Names {
    pub(super) fn of(names: &[String], spelling: fn(&str) -> String) -> Self {
        let mut all = Self::default();
        for name in names {
            all.add(&spelling(name));
        }
        all
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        // Hashing costs more than comparing with a few names.
        if self.list.len() <= 4 {
            self.list.iter().position(|known| known == name)
        } else {
            self.places.get(name).copied()
        }
    }

    pub(super) fn add(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            self.places.insert(name.into(), self.list.len());
            self.list.push(name.into());
            self.list.len() - 1
        })
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }
}

/// `1.0` and `1.00e+00` as `1`. Codes such as `01` and `1.10` are left alone.
pub(super) fn canonical(name: &str) -> String {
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

/// A name without what may differ between its row and its column: case, spacing and an axis word.
pub(super) fn loose(name: &str) -> String {
    if is_digits(name) {
        return name.into();
    }
    let name = r_index(name).unwrap_or(words::without_axis_word(name).1);
    // R puts an X before a name that starts with a digit, and dots for spaces.
    let name = name.strip_prefix('X').filter(|rest| is_digits(rest)).unwrap_or(name);
    let name = words::lowercase(&canonical(name));
    if name.contains(char::is_alphabetic) { name.replace([' ', '\u{A0}', '\n', '_', '.'], "") } else { name }
}

/// The number in R's `[2,]` or `[,2]`.
fn r_index(name: &str) -> Option<&str> {
    let inner = name.strip_prefix('[')?.strip_suffix(']')?;
    inner.strip_prefix(',').or(inner.strip_suffix(',')).map(str::trim).filter(|index| is_digits(index))
}

/// Whether the names only count the rows or columns, from 0 or from 1.
fn are_positions(names: &[String]) -> bool {
    let position = |name: &String| r_index(name).unwrap_or(name.trim_start_matches(['V', 'X'])).parse::<usize>().ok();
    (0..2).any(|first| names.iter().enumerate().all(|(index, name)| position(name) == Some(first + index)))
}

/// The classes, and the class of each row and of each column.
pub(super) struct Matched {
    pub(super) classes: Vec<String>,
    pub(super) rows: Vec<usize>,
    pub(super) columns: Vec<usize>,
}

impl Matched {
    fn in_order(classes: Vec<String>) -> Self {
        let order: Vec<usize> = (0..classes.len()).collect();
        Self { classes, rows: order.clone(), columns: order }
    }
}

/// Matches the predicted names to the actual ones. An axis without names has an empty list.
pub(super) fn match_up(
    actual: &[String],
    predicted: &[String],
    (height, width): (usize, usize),
    notes: &mut Vec<Note>,
) -> Result<Matched, Error> {
    let unnamed = |names: &[String]| names.iter().all(|name| r_index(name).is_some());
    if !unnamed(actual) && !unnamed(predicted) || !actual.is_empty() && actual == predicted {
        return by_name(actual, predicted, notes);
    }
    if height != width {
        let message = format!("The counts have {height} rows and {width} columns, and no names to match them by.");
        return Err(Error::new("not-square", message));
    }
    let named = [actual, predicted].into_iter().find(|names| !unnamed(names));
    Ok(Matched::in_order(named.map_or_else(|| (0..height).map(Matrix::default_name).collect(), <[String]>::to_vec)))
}

fn by_name(actual: &[String], predicted: &[String], notes: &mut Vec<Note>) -> Result<Matched, Error> {
    check_distinct(actual)?;
    check_distinct(predicted)?;
    let mut columns: Vec<Option<usize>> = vec![None; predicted.len()];
    let mut taken = vec![false; actual.len()];
    for spelling in [str::to_owned, canonical, words::lowercase, loose] {
        let (mut free, mut owners) = (Names::default(), Vec::new());
        for (row, name) in actual.iter().enumerate().filter(|(row, _)| !taken[*row]) {
            match owners.get_mut(free.add(&spelling(name))) {
                Some(shared) => *shared = None,
                None => owners.push(Some(row)),
            }
        }
        for (name, class) in predicted.iter().zip(&mut columns).filter(|(_, class)| class.is_none()) {
            *class = free.find(&spelling(name)).and_then(|place| owners[place].take());
            if let Some(row) = *class {
                taken[row] = true;
            }
        }
    }
    if !taken.contains(&true) {
        return by_meaning(actual, predicted, notes);
    }

    let mut classes = actual.to_vec();
    let mut place = |name: &String, class: Option<usize>| {
        let Some(row) = class else {
            classes.push(name.clone());
            return classes.len() - 1;
        };
        if *name == canonical(&actual[row]) {
            classes[row].clone_from(name);
        }
        row
    };
    let columns = predicted.iter().zip(columns).map(|(name, class)| place(name, class)).collect();
    check_size(classes.len())?;
    let unpredicted: Vec<String> =
        (0..actual.len()).filter(|&row| !taken[row]).map(|row| actual[row].clone()).collect();
    notes.extend(one_sided_note(&unpredicted, &classes[actual.len()..]));
    Ok(Matched { classes, rows: (0..actual.len()).collect(), columns })
}

fn one_sided_note(only_actual: &[String], only_predicted: &[String]) -> Option<Note> {
    let (actual, predicted) = (listed(only_actual, 2), listed(only_predicted, 2));
    match (only_actual.is_empty(), only_predicted.is_empty()) {
        (true, true) => None,
        (false, true) => Some(Note::info("filled-with-zeros", format!("Never predicted: {actual}."))),
        (true, false) => Some(Note::info("filled-with-zeros", format!("Only predicted, never actual: {predicted}."))),
        (false, false) => Some(Note::warning(
            "unmatched-names",
            format!("Check the spelling. Only actual: {actual}. Only predicted: {predicted}."),
        )),
    }
}

/// Matches axes that share no name but are both a yes and a no.
fn by_meaning(actual: &[String], predicted: &[String], notes: &mut Vec<Note>) -> Result<Matched, Error> {
    let signs = |names: &[String]| -> Option<Vec<bool>> {
        let signs: Vec<bool> = names.iter().map(|name| words::polarity(name)).collect::<Option<_>>()?;
        matches!(signs[..], [_] | [true, false] | [false, true]).then_some(signs)
    };
    if let (Some(rows @ [..]), Some(columns)) = (signs(actual).as_deref(), signs(predicted))
        && rows.len() == 2
    {
        let columns: Vec<usize> = columns.iter().map(|&sign| usize::from(sign != rows[0])).collect();
        let message = format!("Predicted {} is taken as {}.", quoted(&predicted[0]), quoted(&actual[columns[0]]));
        notes.push(Note::info("matched-by-meaning", message));
        return Ok(Matched { columns, ..Matched::in_order(actual.to_vec()) });
    }
    let message = format!(
        "The actual classes ({}) and the predicted ones ({}) have no name in common. Name them alike.",
        listed(actual, 3),
        listed(predicted, 3)
    );
    Err(Error::new("no-common-names", message))
}

/// Gives both axes of a square table the same names where one only numbers or abbreviates the other.
pub(super) fn fill_in_by_position(rows: &mut Vec<String>, columns: &mut Vec<String>) -> Option<Note> {
    let abbreviates = |short: &[String], long: &[String]| {
        let known = Names::of(long, loose);
        let cut = |name: &str| loose(name.trim_end_matches(['.', '…']));
        short.iter().any(|name| known.find(&loose(name)).is_none())
            && short.iter().zip(long).all(|(short, long)| {
                let (short, long) = (cut(short), loose(long));
                short == long
                    || !is_digits(&long) && (long.starts_with(&short) || short.len() == 1 && long.ends_with(&short))
            })
    };
    let numbers = |counted: &[String], named: &[String]| {
        are_positions(counted)
            && !named.iter().any(|name| is_digits(&loose(name)))
            && !(named.len() == 2 && named.iter().all(|name| words::polarity(name).is_some()))
    };
    if rows.len() != columns.len() || rows.is_empty() || rows == columns {
        return None;
    }
    if numbers(columns, rows) || abbreviates(columns, rows) {
        columns.clone_from(rows);
    } else if numbers(rows, columns) || abbreviates(rows, columns) {
        rows.clone_from(columns);
    } else {
        return None;
    }
    Some(Note::info("matched-by-position", "Columns are matched to rows by position."))
}

fn check_distinct(names: &[String]) -> Result<(), Error> {
    let mut seen = Names::default();
    match names.iter().enumerate().find(|(index, name)| seen.add(name) != *index) {
        Some((_, name)) => {
            Err(Error::new("duplicate-name", format!("{} names two rows or two columns.", quoted(name))))
        }
        None => Ok(()),
    }
}
