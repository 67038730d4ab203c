//! Finds the hidden rows and the merged cells of a sheet, in the file's own XML.

use calamine::Dimensions;
use memchr::memmem;
use quick_xml::events::{BytesStart, Event};

use crate::archive::Archive;
use crate::decoded::Fault;

/// As many as a sheet can have.
const MAX_ROWS: u32 = 1 << 20;

/// Rows and columns are counted from 0.
#[derive(Default)]
pub(super) struct SheetLayout {
    pub(super) hidden_rows: Vec<u32>,
    pub(super) merged: Vec<Dimensions>,
}

/// Calls `visit` with each opening tag, and its name without the namespace.
fn each_tag(xml: &[u8], visit: &mut dyn FnMut(&str, &BytesStart)) -> Result<(), Fault> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    loop {
        match reader.read_event().map_err(|_| Fault::Damaged)? {
            Event::Start(tag) | Event::Empty(tag) => visit(tag.local_name().as_ref(), &tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

fn number(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}

fn is_set(tag: &BytesStart, name: &str) -> bool {
    attribute(tag, name).is_some_and(|value| value == "1" || value == "true")
}

/// The name and the path of each sheet, and whether the workbook asks for all its formulas to be calculated.
pub(super) fn xlsx_workbook(archive: &mut Archive) -> Result<(Vec<(String, String)>, bool), Fault> {
    let (mut targets, mut paths, mut is_uncalculated) = (Vec::new(), Vec::new(), false);
    each_tag(&archive.read("xl/_rels/workbook.xml.rels")?, &mut |_, tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    })?;
    each_tag(&archive.read("xl/workbook.xml")?, &mut |name, tag| match name {
        "sheet" => {
            let target = targets.iter().find(|(id, _)| Some(id) == attribute(tag, "id").as_ref());
            let path = target.map(|(_, it)| format!("xl/{}", it.trim_start_matches('/').trim_start_matches("xl/")));
            paths.extend(attribute(tag, "name").zip(path));
        }
        "calcPr" => is_uncalculated = is_set(tag, "fullCalcOnLoad"),
        _ => {}
    })?;
    Ok((paths, is_uncalculated))
}

pub(super) fn xlsx_sheet(xml: &[u8]) -> Result<SheetLayout, Fault> {
    // Parsing a long sheet takes seconds, so its rows are passed over unless one of them may be hidden.
    let rows = memmem::find(xml, b"sheetData").unwrap_or(0)..memmem::rfind(xml, b"sheetData").unwrap_or(0);
    let is_true = |at: usize| matches!(xml.get(rows.start + at + b"hidden='".len()), Some(b'1' | b't'));
    let may_hide = memmem::find_iter(&xml[rows.clone()], b"hidden=").any(is_true);
    let (mut layout, mut row) = (SheetLayout::default(), 0);
    each_tag(if may_hide { xml } else { &xml[rows.end..] }, &mut |name, tag| match name {
        "row" => {
            row = number(tag, "r").unwrap_or(row + 1).max(1);
            layout.hidden_rows.extend(is_set(tag, "hidden").then_some(row - 1));
        }
        "mergeCell" => layout.merged.extend(attribute(tag, "ref").and_then(|range| {
            let (start, end) = range.split_once(':')?;
            Some(Dimensions::new(place(start)?, place(end)?))
        })),
        _ => {}
    })?;
    Ok(layout)
}

/// `B3` is row 2 and column 1.
fn place(address: &str) -> Option<(u32, u32)> {
    let (letters, digits) =
        address.split_at(address.find(|letter: char| letter.is_ascii_digit()).filter(|&at| at < 4)?);
    let column = letters.chars().try_fold(0, |column, letter| Some(column * 26 + letter.to_digit(36)? - 9))?;
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

/// In the order of the sheets.
pub(super) fn ods_sheets(xml: &[u8]) -> Result<Vec<SheetLayout>, Fault> {
    let (mut sheets, mut row, mut next_row, mut column) = (Vec::<SheetLayout>::new(), 0_u32, 0_u32, 0_u32);
    each_tag(xml, &mut |name, tag| match (name, sheets.last_mut()) {
        ("table", _) => {
            sheets.push(SheetLayout::default());
            next_row = 0;
        }
        ("table-row", Some(sheet)) => {
            (row, column) = (next_row, 0);
            next_row = row.saturating_add(number(tag, "number-rows-repeated").unwrap_or(1)).min(MAX_ROWS);
            if attribute(tag, "visibility").is_some_and(|visibility| visibility != "visible") {
                sheet.hidden_rows.extend(row..next_row);
            }
        }
        ("table-cell" | "covered-table-cell", Some(sheet)) => {
            if let Some(rows) = number(tag, "number-rows-spanned").filter(|&rows| rows > 1) {
                sheet.merged.push(Dimensions::new((row, column), (row.saturating_add(rows - 1), column)));
            }
            column = column.saturating_add(number(tag, "number-columns-repeated").unwrap_or(1));
        }
        _ => {}
    })?;
    Ok(sheets)
}
