//! Workbooks, through calamine. `layout.rs` finds what that does not tell.

mod layout;
mod writer;

use std::io::{Cursor, Read, Seek};

use calamine::{Data, Ods, OdsError, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, Xlsb, Xlsx, XlsxError};

use crate::archive::Archive;
use crate::decoded::{DecodedSheet, Fault};
use layout::SheetLayout;
use writer::SheetWriter;

/// How many cells are read between two reports of progress.
const STRIDE: usize = 20_000;

pub(crate) fn xlsx(file: &[u8], archive: &mut Archive, progress: &dyn Fn(f64)) -> Result<Vec<DecodedSheet>, Fault> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(|_| Fault::Damaged)?;
    let (paths, is_uncalculated) = layout::xlsx_workbook(archive)?;
    let (all, mut sheets) = (worksheets(&workbook), Vec::new());
    for (place, sheet) in all.iter().enumerate() {
        let path = paths.iter().find(|(name, _)| *name == sheet.name).ok_or(Fault::Damaged)?;
        let mut writer = SheetWriter::new(layout::xlsx_sheet(&archive.read(&path.1)?)?);
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(|_| Fault::Damaged)?;
        let (rows, mut count) = (f64::from(cells.dimensions().end.0) + 1.0, 0);
        while let Some(cell) = cells.next_cell_with_formula().map_err(|_| Fault::Damaged)? {
            // XlsxWriter, which pandas uses, stores 0 for each formula, and asks for all of them to be calculated.
            let is_placeholder = is_uncalculated && cell.value == calamine::DataRef::Float(0.0);
            match cell.formula {
                Some(formula) if is_placeholder || cell.value == calamine::DataRef::Empty => {
                    writer.formula(cell.pos, &formula)?;
                }
                _ => writer.value(cell.pos, &cell.value.into())?,
            }
            count += 1;
            if count % STRIDE == 0 {
                progress((place as f64 + (f64::from(cell.pos.0) / rows).min(1.0)) / all.len() as f64);
            }
        }
        sheets.extend(writer.finish(&sheet.name, sheet.visible != SheetVisible::Visible)?);
    }
    Ok(sheets)
}

pub(crate) fn ods(file: &[u8], archive: &mut Archive) -> Result<Vec<DecodedSheet>, Fault> {
    let mut workbook = Ods::new(Cursor::new(file)).map_err(|error| match error {
        OdsError::Password => Fault::Encrypted,
        OdsError::InvalidMime(_) => Fault::OtherZip,
        _ => Fault::Damaged,
    })?;
    let mut layouts = layout::ods_sheets(&archive.read("content.xml")?)?.into_iter();
    whole_sheets(&mut workbook, &mut |_, _| layouts.next().unwrap_or_default())
}

/// An encrypted `.xlsx` is wrapped in the same container as this old format.
pub(crate) fn xls(file: &[u8]) -> Result<Vec<DecodedSheet>, Fault> {
    let mut workbook = Xls::new(Cursor::new(file)).map_err(|error| {
        let is_wrapped = matches!(Xlsx::new(Cursor::new(file)), Err(XlsxError::Password));
        if is_wrapped || matches!(error, XlsError::Password) { Fault::Encrypted } else { Fault::Damaged }
    })?;
    whole_sheets(&mut workbook, &mut |workbook, name| SheetLayout {
        merged: workbook.merge_cells_by_sheet_name(name).unwrap_or_default(),
        hidden_rows: Vec::new(),
    })
}

pub(crate) fn xlsb(file: &[u8]) -> Result<Vec<DecodedSheet>, Fault> {
    whole_sheets(&mut Xlsb::new(Cursor::new(file)).map_err(|_| Fault::Damaged)?, &mut |_, _| SheetLayout::default())
}

/// Without the sheets that hold only a chart or a macro.
fn worksheets<S: Read + Seek>(workbook: &impl Reader<S>) -> Vec<Sheet> {
    workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).cloned().collect()
}

/// For the formats that calamine reads a sheet at a time.
fn whole_sheets<S: Read + Seek, W: Reader<S>>(
    workbook: &mut W,
    layout: &mut dyn FnMut(&W, &str) -> SheetLayout,
) -> Result<Vec<DecodedSheet>, Fault> {
    let mut sheets = Vec::new();
    for sheet in worksheets(workbook) {
        let values = workbook.worksheet_range(&sheet.name).map_err(|_| Fault::Damaged)?;
        let formulas = workbook.worksheet_formula(&sheet.name).unwrap_or_default();
        let mut writer = SheetWriter::new(layout(workbook, &sheet.name));
        let ends = [values.end(), formulas.end()].map(Option::unwrap_or_default);
        let (last_row, last_column) = (ends[0].0.max(ends[1].0), ends[0].1.max(ends[1].1));
        writer::check_size((last_row, last_column))?;
        for place in (0..=last_row).flat_map(|row| (0..=last_column).map(move |column| (row, column))) {
            let value = values.get_value(place).unwrap_or(&Data::Empty);
            match formulas
                .get_value(place)
                .filter(|formula| !formula.is_empty() && (*value == Data::Empty || *value == ""))
            {
                // OpenDocument writes `of:=SUM([.B2:.C2])`.
                Some(formula) => {
                    writer.formula(place, &formula.trim_start_matches("of:").replace(['[', ']', '.'], ""))?;
                }
                None => writer.value(place, value)?,
            }
        }
        sheets.extend(writer.finish(&sheet.name, sheet.visible != SheetVisible::Visible)?);
    }
    Ok(sheets)
}
