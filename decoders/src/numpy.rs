//! `.npy` and `.npz`: a matrix, or lists of labels and scores.

use npyz::{DType, Endianness, NpyHeader, TypeChar, TypeStr};

use crate::archive::Archive;
use crate::cells::{write_bool, write_number, write_text};
use crate::decoded::{DecodedSheet, Fault, Shape};
use crate::frame::{self, FrameColumn, NumberLists};

/// So many numbers fit the text of a sheet, however long each is.
const MAX_STACKED_CELLS: u64 = 2_000_000;

struct Array {
    name: String,
    header: NpyHeader,
    /// Without the axes of length 1 after the first.
    shape: Vec<usize>,
    strides: Vec<usize>,
    bytes: Vec<u8>,
}

/// One field of an array's elements. A plain array has one, without a name.
struct Field {
    name: String,
    kind: TypeStr,
    offset: usize,
    size: usize,
}

pub(crate) fn npy(file: &[u8]) -> Result<Vec<DecodedSheet>, Fault> {
    let array = Array::new("", file.to_vec())?;
    let fields = array.fields()?;
    let sheet = match array.shape[..] {
        [_] if fields.len() > 1 => frame::sheet(String::new(), &array.records(&fields), Vec::new()),
        [rows, columns] => {
            let is_whole = |row| array.number(&fields[0], &[row, 0]).is_none_or(|it| it.fract() == 0.0);
            let is_last_whole = |row| array.number(&fields[0], &[row, columns - 1]).is_none_or(|it| it.fract() == 0.0);
            let are_scores = rows > 2 * columns && !(0..rows).all(is_whole) && !(0..rows).all(is_last_whole);
            if are_scores { Err(Fault::OneList) } else { array.table(&fields[0], None) }
        }
        [_, _, _] => array.stack(&fields[0]),
        _ => Err(Fault::OneList),
    };
    Ok(vec![sheet?])
}

/// Each square array is a sheet, and so are the lists of each length together.
pub(crate) fn npz(archive: &mut Archive) -> Result<Vec<DecodedSheet>, Fault> {
    let mut arrays = Vec::new();
    for path in archive.names() {
        if let Some(name) = path.strip_suffix(".npy") {
            arrays.push(Array::new(name, archive.read(&path)?)?);
        }
    }
    if arrays.is_empty() {
        return Err(Fault::OtherZip);
    }
    let is_square = |array: &&Array| {
        matches!(array.shape[..], [rows, columns] | [_, rows, columns] if rows == columns)
            && !frame::names_samples(&array.name)
    };
    let (squares, lists): (Vec<&Array>, Vec<&Array>) = arrays.iter().partition(is_square);
    let mut sheets = Vec::new();
    for square in squares {
        let Ok(fields) = square.fields() else { continue };
        let is_names = |list: &&&Array| {
            list.shape == square.shape[..1] && ["class", "label", "name"].iter().any(|word| list.name.contains(word))
        };
        let names =
            lists.iter().find(is_names).and_then(|list| Some(list.records(&list.fields().ok()?).swap_remove(0)));
        if square.shape.len() == 2 {
            sheets.push(square.table(&fields[0], names)?);
        } else {
            // A stack that is too large is of pictures.
            sheets.extend(square.stack(&fields[0]).ok());
        }
    }
    let mut lengths = Vec::new();
    for length in lists.iter().filter_map(|list| list.shape.first()) {
        if !lengths.contains(&length) {
            lengths.push(length);
            let same: Vec<&Array> = lists.iter().copied().filter(|list| list.shape.first() == Some(length)).collect();
            match side_by_side(&same) {
                Ok(sheet) => sheets.push(sheet),
                Err(Fault::OneList) => {}
                Err(Fault::Pickled) if !sheets.is_empty() || same.len() == 1 => {}
                Err(fault) => return Err(fault),
            }
        }
    }
    match (sheets.is_empty(), arrays.iter().any(|array| array.header.uses_pickled_array())) {
        (false, _) => Ok(sheets),
        (true, true) => Err(Fault::Pickled),
        (true, false) => Err(Fault::OneList),
    }
}

fn side_by_side(arrays: &[&Array]) -> Result<DecodedSheet, Fault> {
    let (mut columns, mut lists, mut left_out, mut is_pickled) = (Vec::new(), Vec::new(), Vec::new(), false);
    for array in arrays {
        match (&array.shape[..], array.fields()) {
            ([_], Ok(fields)) => columns.extend(array.records(&fields)),
            (&[rows, width], Ok(fields)) if frame::may_hold_classes(&array.name, width as f64) => {
                let mut numbers = NumberLists::default();
                for row in 0..rows {
                    let list: Vec<f64> =
                        (0..width).filter_map(|column| array.number(&fields[0], &[row, column])).collect();
                    numbers.push(&list, fields[0].size < 8);
                }
                lists.push((&array.name, numbers));
            }
            _ => {
                // An array of objects can be left out if it holds file names or the like, but not if it holds the labels.
                is_pickled |= array.header.uses_pickled_array() && frame::may_hold_classes(&array.name, f64::MAX);
                left_out.push(array.name.clone());
            }
        }
    }
    frame::match_one_hot_lists(&mut lists.iter_mut().map(|(_, numbers)| numbers).collect::<Vec<_>>());
    let models = lists.iter().filter(|(name, numbers)| numbers.are_scores(name)).count();
    let mut sources = columns.len();
    for (name, numbers) in lists {
        let laid_out = numbers.into_columns(name, models == 1);
        sources += usize::from(laid_out.is_some());
        left_out.extend(laid_out.is_none().then(|| name.clone()));
        columns.extend(laid_out.into_iter().flatten());
    }
    let name: Vec<String> =
        arrays.iter().map(|array| array.name.clone()).filter(|name| !left_out.contains(name)).collect();
    match (is_pickled, sources) {
        (true, _) => Err(Fault::Pickled),
        (false, 0 | 1) => Err(Fault::OneList),
        (false, _) => frame::sheet(name.join(", "), &columns, left_out),
    }
}

impl Array {
    fn new(name: &str, mut bytes: Vec<u8>) -> Result<Self, Fault> {
        let mut data = &bytes[..];
        let header = NpyHeader::from_reader(&mut data).map_err(|_| Fault::Damaged)?;
        bytes.drain(..bytes.len() - data.len());
        let size = header.dtype().num_bytes().unwrap_or(0);
        if !header.uses_pickled_array() && header.len().saturating_mul(size.max(1) as u64) > bytes.len() as u64 {
            return Err(Fault::Damaged);
        }
        let axes = header
            .shape()
            .iter()
            .zip(header.strides())
            .enumerate()
            .filter(|(axis, (length, _))| *axis == 0 || **length != 1);
        let (shape, strides) = axes.map(|(_, (&length, &stride))| (length as usize, stride as usize * size)).unzip();
        Ok(Self { name: name.into(), header, shape, strides, bytes })
    }

    fn fields(&self) -> Result<Vec<Field>, Fault> {
        if self.header.uses_pickled_array() {
            return Err(Fault::Pickled);
        }
        let named = match self.header.dtype() {
            DType::Record(fields) => fields.into_iter().map(|field| (field.name, field.dtype)).collect(),
            plain => vec![(self.name.clone(), plain)],
        };
        let (mut fields, mut offset) = (Vec::new(), 0);
        for (name, kind) in named {
            let size = kind.num_bytes().unwrap_or(0);
            if let DType::Plain(kind) = kind {
                fields.push(Field { name, kind, offset, size });
            }
            offset += size;
        }
        if fields.is_empty() || self.bytes.is_empty() { Err(Fault::Empty) } else { Ok(fields) }
    }

    fn element(&self, field: &Field, place: &[usize]) -> &[u8] {
        &self.bytes
            [place.iter().zip(&self.strides).map(|(index, stride)| index * stride).sum::<usize>() + field.offset..]
            [..field.size]
    }

    fn number(&self, field: &Field, place: &[usize]) -> Option<f64> {
        let bits = whole(self.element(field, place), field.kind.endianness())?;
        let unused = 64 - 8 * field.size as u32;
        Some(match (field.kind.type_char(), field.size) {
            (TypeChar::Bool | TypeChar::Uint, _) => bits as f64,
            (TypeChar::Int, _) => ((bits as i64) << unused >> unused) as f64,
            (TypeChar::Float, 2) => half::f16::from_bits(bits as u16).into(),
            (TypeChar::Float, 4) => f32::from_bits(bits as u32).into(),
            (TypeChar::Float, 8) => f64::from_bits(bits),
            _ => return None,
        })
    }

    fn write(&self, out: &mut String, field: &Field, place: &[usize]) {
        let bytes = self.element(field, place);
        match (field.kind.type_char(), self.number(field, place)) {
            (TypeChar::Bool, number) => write_bool(out, number != Some(0.0)),
            (TypeChar::Float, Some(number)) if field.size < 8 => write_number(out, number as f32),
            (_, Some(number)) => write_number(out, number),
            (TypeChar::ByteStr, _) => write_text(out, String::from_utf8_lossy(bytes).trim_end_matches('\0')),
            (TypeChar::UnicodeStr, _) => {
                let letters =
                    bytes.chunks(4).filter_map(|unit| char::from_u32(whole(unit, field.kind.endianness())? as u32));
                write_text(out, letters.collect::<String>().trim_end_matches('\0'));
            }
            _ => {}
        }
    }

    fn column(&self, field: &Field, rows: usize, place: &dyn Fn(usize) -> [usize; 2]) -> String {
        let mut cells = String::new();
        for row in 0..rows {
            self.write(&mut cells, field, &place(row));
            cells.push('\n');
        }
        cells
    }

    /// A column for each field of a list.
    fn records(&self, fields: &[Field]) -> Vec<FrameColumn> {
        let cells = |field| self.column(field, self.shape[0], &|row| [row, 0]);
        fields.iter().map(|field| FrameColumn { title: field.name.clone(), cells: cells(field) }).collect()
    }

    /// Two long rows are two lists, and are stood upright.
    fn table(&self, field: &Field, names: Option<FrameColumn>) -> Result<DecodedSheet, Fault> {
        let is_lying = self.shape[0] == 2 && self.shape[1] > 3;
        let (rows, width) = if is_lying { (self.shape[1], 2) } else { (self.shape[0], self.shape[1]) };
        if rows * width > crate::decoded::MAX_CELLS {
            return Err(Fault::TooLarge);
        }
        let mut titles = names.iter().flat_map(|names| names.cells.lines());
        let column = |column: usize| FrameColumn {
            title: titles.next().unwrap_or("").trim_start_matches('\'').into(),
            cells: self.column(field, rows, &|row| if is_lying { [column, row] } else { [row, column] }),
        };
        let mut columns: Vec<FrameColumn> = (0..width).map(column).collect();
        columns.splice(..0, names.map(|names| FrameColumn { title: String::new(), ..names }));
        frame::sheet(self.name.clone(), &columns, Vec::new())
    }

    /// Several matrices, as NumPy prints them.
    fn stack(&self, field: &Field) -> Result<DecodedSheet, Fault> {
        if self.header.len() > MAX_STACKED_CELLS {
            return Err(Fault::TooLarge);
        }
        let listed = |length: usize, joint: &str, item: &dyn Fn(usize) -> String| {
            format!("[{}]", (0..length).map(item).collect::<Vec<_>>().join(joint))
        };
        let cell = |place: [usize; 3]| {
            let mut text = String::new();
            self.write(&mut text, field, &place);
            if text.is_empty() { "nan".into() } else { text }
        };
        let row = |layer: usize, row: usize| listed(self.shape[2], " ", &|column| cell([layer, row, column]));
        let text = listed(self.shape[0], "\n\n ", &|layer| listed(self.shape[1], "\n  ", &|it| row(layer, it)));
        let mut sheet = DecodedSheet { name: self.name.clone(), text, ..DecodedSheet::default() };
        sheet.about.shape = Shape::Text;
        Ok(sheet)
    }
}

/// None for more than eight bytes.
fn whole(bytes: &[u8], order: Endianness) -> Option<u64> {
    let add = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
    (1..=8)
        .contains(&bytes.len())
        .then(|| if order == Endianness::Big { bytes.iter().fold(0, add) } else { bytes.iter().rev().fold(0, add) })
}
