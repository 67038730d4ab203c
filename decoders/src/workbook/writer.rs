//! Collects the cells of a sheet, row by row, into its text.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use calamine::Data;

use super::layout::SheetLayout;
use crate::cells::{write_bool, write_number, write_text};
use crate::decoded::{DecodedSheet, Fault, MAX_CELLS, MAX_SHEET_TEXT, Shape, SheetFacts};

/// In letters. The rest of a formula would only take up room.
const MAX_FORMULA_LENGTH: usize = 40;

/// A list of samples may have any number of merged labels, and the first few show which columns they are in.
const MAX_MERGED_NUMBERS: usize = 500;

pub(super) struct SheetWriter {
    text: String,
    /// Where each finished row ends in `text`, and how many cells it has.
    rows: Vec<(u32, u32)>,
    /// The cells of the row that is being read, as far as it goes.
    open: Vec<String>,
    width: usize,
    is_one_column: bool,
    /// The last row of each merged cell that spans several rows, by the place of its first.
    tall_cells: HashMap<(u32, u32), u32>,
    /// By column: the last row and the text of a merged cell that began in an earlier row.
    carried: BTreeMap<usize, (u32, String)>,
    about: SheetFacts,
}

pub(super) fn check_size((row, column): (u32, u32)) -> Result<(), Fault> {
    if (u64::from(row) + 1) * (u64::from(column) + 1) > MAX_CELLS as u64 { Err(Fault::TooLarge) } else { Ok(()) }
}

impl SheetWriter {
    pub(super) fn new(SheetLayout { hidden_rows, merged }: SheetLayout) -> Self {
        Self {
            text: String::new(),
            rows: Vec::new(),
            open: Vec::new(),
            width: 0,
            is_one_column: true,
            tall_cells: merged.iter().filter(|it| it.end.0 > it.start.0).map(|it| (it.start, it.end.0)).collect(),
            carried: BTreeMap::new(),
            about: SheetFacts { hidden_rows, ..SheetFacts::default() },
        }
    }

    pub(super) fn value(&mut self, place: (u32, u32), value: &Data) -> Result<(), Fault> {
        if *value == Data::Empty {
            return Ok(());
        }
        self.about.has_unknown_cells |= matches!(value, Data::Error(_));
        let cell = self.cell(place)?;
        match value {
            Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => write_text(cell, text),
            Data::Float(number) => write_number(cell, *number),
            Data::Bool(value) => write_bool(cell, *value),
            Data::DateTime(time) if time.is_datetime() => {
                let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
                let _infallible = write!(cell, "{year}-{month:02}-{day:02}");
                if (hour, minute, second) != (0, 0, 0) {
                    let _infallible = write!(cell, " {hour:02}:{minute:02}:{second:02}");
                }
            }
            other => write_text(cell, &other.to_string()),
        }
        // A label holds for all the rows of its merged cell. A rate that stands beside several rows belongs to none.
        if !self.tall_cells.is_empty()
            && let Some(last) = self.tall_cells.remove(&place)
            && !matches!(value, Data::Float(number) if number.fract() != 0.0)
        {
            self.carried.insert(place.1 as usize, (last, self.open[place.1 as usize].clone()));
        }
        Ok(())
    }

    /// One that has no result.
    pub(super) fn formula(&mut self, place: (u32, u32), formula: &str) -> Result<(), Fault> {
        self.about.has_unknown_cells = true;
        let letters = formula.trim_start_matches('=').chars().filter(|letter| !letter.is_whitespace());
        self.cell(place)?.extend(['='].into_iter().chain(letters.take(MAX_FORMULA_LENGTH)));
        Ok(())
    }

    fn cell(&mut self, (row, column): (u32, u32)) -> Result<&mut String, Fault> {
        self.width = self.width.max(column as usize + 1);
        check_size((row, self.width as u32 - 1))?;
        while self.rows.len() < row as usize {
            self.end_row()?;
        }
        if self.rows.len() > row as usize {
            return Err(Fault::Damaged);
        }
        self.open.resize(self.width, String::new());
        self.open[column as usize].clear();
        Ok(&mut self.open[column as usize])
    }

    fn end_row(&mut self) -> Result<(), Fault> {
        let (row, filled) = (self.rows.len() as u32, self.open.iter().filter(|cell| !cell.is_empty()).count());
        self.is_one_column &= filled < 2;
        self.carried.retain(|_, (last, _)| *last >= row);
        if filled > 0 {
            for (column, cell) in self.open.iter_mut().enumerate() {
                self.text.push_str(if column > 0 { "\t" } else { "" });
                let merged = self.carried.get(&column).map(|(_, merged)| merged).filter(|_| cell.is_empty());
                if merged.is_some_and(|merged| merged.parse::<f64>().is_ok_and(|number| number != 0.0))
                    && self.about.merged_numbers.len() < MAX_MERGED_NUMBERS
                {
                    self.about.merged_numbers.push([row, column as u32]);
                }
                self.text.push_str(merged.unwrap_or(cell));
                cell.clear();
            }
        }
        self.rows.push((self.text.len() as u32, if filled > 0 { self.open.len() } else { self.width } as u32));
        if self.text.len() > MAX_SHEET_TEXT { Err(Fault::TooLarge) } else { Ok(()) }
    }

    /// None for a sheet with no values.
    pub(super) fn finish(mut self, name: &str, is_hidden: bool) -> Result<Option<DecodedSheet>, Fault> {
        self.end_row()?;
        let (mut text, mut start) = (String::with_capacity(self.text.len() + self.rows.len()), 0);
        for &(end, cells) in &self.rows {
            let row = &self.text[start..end as usize];
            // A report or a CSV that was pasted into one column has no cells of its own.
            if self.is_one_column {
                let cell = row.trim_matches('\t');
                text.push_str(cell.strip_prefix('\'').unwrap_or(cell));
            } else if !row.is_empty() {
                text.push_str(row);
                text.extend(std::iter::repeat_n('\t', self.width - cells as usize));
            }
            text.push('\n');
            start = end as usize;
        }
        if text.len() > MAX_SHEET_TEXT {
            return Err(Fault::TooLarge);
        }
        let shape = if self.is_one_column { Shape::Text } else { Shape::Rows };
        let about = SheetFacts { shape, is_hidden, ..self.about };
        Ok((!text.trim().is_empty()).then(|| DecodedSheet { name: name.into(), text, about }))
    }
}
