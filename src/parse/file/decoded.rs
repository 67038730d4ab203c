//! What the decoders in `decoders/` make of a file. Both crates compile this file, and pass its types as bytes.

/// In bytes.
pub(crate) const MAX_UNPACKED: usize = 256 << 20;
pub(crate) const MAX_SHEET_TEXT: usize = 64 << 20;
pub(crate) const MAX_CELLS: usize = 20_000_000;

/// Why a file cannot be decoded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    Damaged,
    Encrypted,
    TooLarge,
    /// A Parquet file that is compressed in another way than those that can be read.
    Compression,
    Empty,
    /// A zip file that is no workbook and no `.npz`.
    OtherZip,
    /// A NumPy array of Python objects.
    Pickled,
    /// One NumPy array, of labels or of scores.
    OneList,
    /// The decoder's own script could not be loaded.
    NoDecoder,
}

/// The names under which JavaScript reports a fault too.
const FAULTS: [(Fault, &str); 9] = [
    (Fault::Damaged, "damaged"),
    (Fault::Encrypted, "encrypted"),
    (Fault::TooLarge, "too-large"),
    (Fault::Compression, "compression"),
    (Fault::Empty, "empty"),
    (Fault::OtherZip, "other-zip"),
    (Fault::Pickled, "pickled"),
    (Fault::OneList, "one-list"),
    (Fault::NoDecoder, "no-decoder"),
];

/// A sheet of a workbook, or an array or a table of another file.
///
/// Its text has a line for each row, and a tab between two cells. A number has a decimal point and no thousands marks.
/// An error is written as the spreadsheet shows it, and a formula that has no result as itself, after `=`. As in a
/// spreadsheet, an apostrophe begins a text that could be taken for one of these.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct DecodedSheet {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) about: SheetFacts,
}

/// What a file says of its cells, besides their values.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SheetFacts {
    pub(crate) shape: Shape,
    pub(crate) is_hidden: bool,
    /// Whether some cell is an error, or a formula with no result.
    pub(crate) has_unknown_cells: bool,
    /// Counted from 0, in ascending order.
    pub(crate) hidden_rows: Vec<u32>,
    /// The row and the column of cells that repeat a number from above, since it is merged over several rows.
    pub(crate) merged_numbers: Vec<[u32; 2]>,
    /// The columns of pictures, embeddings and the like, which are not in the text.
    pub(crate) left_out: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The number of a line is that of its row.
    #[default]
    Rows,
    /// The titles are no row, so the samples are numbered from 1.
    Columns,
    /// It has no cells, and is read as any pasted text.
    Text,
}

/// A fault's name, or for each sheet a line about it and then its text.
#[allow(dead_code, reason = "only the decoders write")]
pub(crate) fn to_bytes(decoded: Result<Vec<DecodedSheet>, Fault>) -> Vec<u8> {
    let sheets = match decoded.and_then(|sheets| if sheets.is_empty() { Err(Fault::Empty) } else { Ok(sheets) }) {
        Ok(sheets) => sheets,
        Err(fault) => {
            return FAULTS.iter().filter(|known| known.0 == fault).flat_map(|known| known.1.bytes()).collect();
        }
    };
    let mut bytes = Vec::new();
    for DecodedSheet { name, text, about } in sheets {
        let flags =
            [about.shape as u8, about.is_hidden.into(), about.has_unknown_cells.into()].map(|it| it.to_string());
        let list = |numbers: &[u32]| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let (hidden, merged) = (list(&about.hidden_rows), list(about.merged_numbers.as_flattened()));
        let fields = [text.len().to_string(), flags.concat(), hidden, merged, name].into_iter().chain(about.left_out);
        bytes.extend(fields.map(|field| field.replace(['\t', '\n'], " ")).collect::<Vec<_>>().join("\t").bytes());
        bytes.push(b'\n');
        bytes.extend_from_slice(text.as_bytes());
    }
    bytes
}

#[allow(dead_code, reason = "only the app reads")]
pub(crate) fn from_bytes(mut bytes: &[u8]) -> Result<Vec<DecodedSheet>, Fault> {
    if let Some(&(fault, _)) = FAULTS.iter().find(|known| known.1.as_bytes() == bytes) {
        return Err(fault);
    }
    let mut sheets = Vec::new();
    let mut next = || {
        let end = bytes.iter().position(|&byte| byte == b'\n')?;
        let mut fields = str::from_utf8(&bytes[..end]).ok()?.split('\t');
        let (text, rest) = bytes[end + 1..].split_at_checked(fields.next()?.parse().ok()?)?;
        let &[shape, hidden, unknown] = fields.next()?.as_bytes() else { return None };
        let mut list =
            || Some(fields.next()?.split(',').filter_map(|number| number.parse().ok()).collect::<Vec<u32>>());
        let (hidden_rows, merged_numbers) = (list()?, list()?.as_chunks().0.to_vec());
        let name = fields.next()?.into();
        let about = SheetFacts {
            shape: *[Shape::Rows, Shape::Columns, Shape::Text].get(usize::from(shape - b'0'))?,
            is_hidden: hidden == b'1',
            has_unknown_cells: unknown == b'1',
            hidden_rows,
            merged_numbers,
            left_out: fields.map(String::from).collect(),
        };
        bytes = rest;
        Some(DecodedSheet { name, text: str::from_utf8(text).ok()?.into(), about })
    };
    while let Some(sheet) = next() {
        sheets.push(sheet);
    }
    if sheets.is_empty() { Err(Fault::Damaged) } else { Ok(sheets) }
}
