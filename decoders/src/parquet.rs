//! Chooses the columns of a Parquet file that are worth decoding, and lays them out. `static/js/files/parquet.js` does
//! the decoding with hyparquet, and hands each piece of a column over as JSON.

use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::cells::{write_bool, write_number, write_text};
use crate::decoded::{self, DecodedSheet, Fault, MAX_CELLS, MAX_SHEET_TEXT, MAX_UNPACKED};
use crate::frame::{self, FrameColumn, NumberLists};

/// In bytes for each row. Longer bytes are a picture or the like, and shorter ones may be an old writer's labels.
const MAX_BYTES_AS_TEXT: f64 = 64.0;
/// Longer text is left out if the file would otherwise be too large.
const MAX_SHORT_TEXT: f64 = 100.0;
const UNKNOWN_TYPES: [&str; 7] = ["INTERVAL", "BSON", "VARIANT", "GEOMETRY", "GEOGRAPHY", "FILE", "UNKNOWN"];
const CODECS: [&str; 7] = ["UNCOMPRESSED", "SNAPPY", "GZIP", "ZSTD", "BROTLI", "LZ4", "LZ4_RAW"];

/// The columns of one file, as they come in.
#[wasm_bindgen]
pub struct ParquetTable {
    columns: Vec<ParquetColumn>,
    left_out: Vec<String>,
    /// What pandas wrote into the file's metadata, or null.
    pandas: Value,
    fault: Option<Fault>,
}

#[derive(Default)]
struct ParquetColumn {
    name: String,
    has_single_floats: bool,
    /// Plain values, the labels of `{label, score}`, and lists of anything but numbers.
    cells: String,
    /// The scores of `{label, score}`.
    scores: Option<String>,
    /// Set for a list of numbers.
    lists: Option<NumberLists>,
    has_bytes: bool,
}

#[wasm_bindgen]
impl ParquetTable {
    /// `schema` is JSON, as `describe` in `parquet.js` writes it.
    #[wasm_bindgen(constructor)]
    #[must_use]
    pub fn new(schema: &str) -> Self {
        let schema: Value = serde_json::from_str(schema).unwrap_or_default();
        let rows = schema["rows"].as_f64().unwrap_or(0.0).max(1.0);
        let sum = |column: &Value, key: &str| leaves(column).filter_map(|leaf| leaf[key].as_f64()).sum::<f64>();
        let all = schema["columns"].as_array().map_or(&[][..], Vec::as_slice);
        let useful: Vec<&Value> = all.iter().filter(|column| is_useful(column, rows)).collect();
        let is_crowded = useful.iter().map(|column| sum(column, "bytes")).sum::<f64>() > MAX_SHEET_TEXT as f64 / 2.0;
        let is_long_text = |column: &Value| column["isList"] != true && sum(column, "bytes") / rows > MAX_SHORT_TEXT;
        let (kept, left_out): (Vec<&Value>, Vec<&Value>) =
            all.iter().partition(|column| useful.contains(column) && !(is_crowded && is_long_text(column)));
        let is_known = |codec: &Value| CODECS.iter().any(|known| codec == known);
        let fault = if kept.iter().flat_map(|column| leaves(column)).any(|leaf| !is_known(&leaf["codec"])) {
            Some(Fault::Compression)
        } else {
            let size: f64 = kept.iter().map(|column| sum(column, "bytes")).sum();
            (size > MAX_UNPACKED as f64 || rows * kept.len() as f64 > MAX_CELLS as f64).then_some(Fault::TooLarge)
        };
        let name = |column: &Value| column["name"].as_str().unwrap_or("").to_owned();
        let is_number = |leaf: &Value| {
            ["BOOLEAN", "INT32", "INT64", "FLOAT", "DOUBLE", "FLOAT16"].iter().any(|it| leaf["type"] == *it)
        };
        let column = |column: &Value| ParquetColumn {
            name: name(column),
            has_single_floats: leaves(column).any(|leaf| leaf["type"] == "FLOAT" || leaf["type"] == "FLOAT16"),
            lists: (column["isList"] == true && leaves(column).count() == 1 && leaves(column).all(is_number))
                .then(NumberLists::default),
            ..ParquetColumn::default()
        };
        Self {
            columns: kept.into_iter().map(column).collect(),
            left_out: left_out.into_iter().map(name).collect(),
            pandas: schema["pandas"].as_str().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default(),
            fault,
        }
    }

    /// The names of the columns to decode.
    #[must_use]
    pub fn wanted(&self) -> Vec<String> {
        self.columns.iter().filter(|_| self.fault.is_none()).map(|column| column.name.clone()).collect()
    }

    /// Adds the next values of a wanted column, and says whether to go on. Bytes that are no text come as `{"bytes": true}`.
    pub fn push(&mut self, column: usize, values: &str) -> bool {
        match serde_json::from_str::<Vec<Value>>(values) {
            Ok(values) => values.iter().for_each(|value| self.columns[column].push(value)),
            Err(_) => self.fault = Some(Fault::Damaged),
        }
        if self.columns.iter().map(|column| column.cells.len()).sum::<usize>() > MAX_SHEET_TEXT {
            self.fault = Some(Fault::TooLarge);
        }
        self.fault.is_none()
    }

    /// Gives what `decoded::from_bytes` takes.
    #[must_use]
    pub fn finish(self) -> Vec<u8> {
        decoded::to_bytes(self.into_sheet().map(|sheet| vec![sheet]))
    }
}

/// The columns of plain values that a column is stored as. A struct has several.
fn leaves(column: &Value) -> impl Iterator<Item = &Value> {
    column["leaves"].as_array().into_iter().flatten()
}

fn is_useful(column: &Value, rows: f64) -> bool {
    leaves(column).all(|leaf| {
        let per_row = |key: &str| leaf[key].as_f64().unwrap_or(0.0) / rows;
        let is_bytes = leaf["type"].as_str().is_some_and(|kind| kind.ends_with("BYTE_ARRAY"));
        let is_long_bytes = is_bytes && per_row("bytes") > MAX_BYTES_AS_TEXT;
        !is_long_bytes
            && !UNKNOWN_TYPES.iter().any(|unknown| leaf["type"] == *unknown)
            && (column["isList"] != true
                || frame::may_hold_classes(column["name"].as_str().unwrap_or(""), per_row("values")))
    })
}

impl ParquetColumn {
    fn push(&mut self, value: &Value) {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        if let Some(lists) = &mut self.lists {
            let number = |item: &Value| item.as_f64().or(item.as_bool().map(f64::from)).unwrap_or(f64::NAN);
            let numbers: Vec<f64> = items.iter().map(number).collect();
            return lists.push(&numbers, self.has_single_floats);
        }
        // Hugging Face's pipelines give one `{label, score}`, or a list with one for each class.
        let score = |item: &Value| item.get("label").and(item["score"].as_f64());
        let scored = items.iter().chain([value]).filter_map(|item| Some((&item["label"], score(item)?)));
        let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
        if best.is_some() && self.scores.is_none() {
            self.scores = Some("\n".repeat(self.cells.lines().count()));
        }
        if let Some(scores) = &mut self.scores {
            best.inspect(|best| write_value(scores, &best.1.into(), self.has_single_floats));
            scores.push('\n');
        }
        self.has_bytes |= value["bytes"] == true;
        write_value(&mut self.cells, best.map_or(value, |best| best.0), self.has_single_floats);
        self.cells.push('\n');
    }
}

fn write_value(out: &mut String, value: &Value, is_single: bool) {
    match (value, value.as_f64()) {
        (Value::Null, _) => {}
        (Value::String(text), _) => write_text(out, text),
        (Value::Bool(value), _) => write_bool(out, *value),
        (_, Some(number)) if is_single && value.is_f64() => write_number(out, number as f32),
        (_, Some(number)) => write_number(out, number),
        _ => write_text(out, &value.to_string()),
    }
}

impl ParquetTable {
    fn into_sheet(mut self) -> Result<DecodedSheet, Fault> {
        self.fault.map_or(Ok(()), Err)?;
        frame::match_one_hot_lists(&mut self.columns.iter_mut().filter_map(|it| it.lists.as_mut()).collect::<Vec<_>>());
        let has_scores = |it: &&ParquetColumn| {
            it.scores.is_some() || it.lists.as_ref().is_some_and(|lists| lists.are_scores(&it.name))
        };
        let (models, mut columns) = (self.columns.iter().filter(has_scores).count(), Vec::new());
        for ParquetColumn { name, cells, scores, lists, has_bytes, .. } in self.columns {
            let laid_out = match (lists, scores) {
                (Some(lists), _) => lists.into_columns(&name, models == 1),
                (_, Some(scores)) => {
                    let titled = frame::model_titles(&name).into_iter().zip([cells, scores]);
                    Some(titled.map(|(title, cells)| FrameColumn { title, cells }).collect())
                }
                _ => (!has_bytes).then(|| vec![FrameColumn { title: name.clone(), cells }]),
            };
            self.left_out.extend(laid_out.is_none().then_some(name));
            columns.extend(laid_out.into_iter().flatten());
        }
        put_index_first(&mut columns, &self.pandas);
        frame::sheet(String::new(), &columns, self.left_out)
    }
}

/// pandas stores its index last, or not at all if it only counts. In a crosstab it holds the names of the rows.
fn put_index_first(columns: &mut Vec<FrameColumn>, pandas: &Value) {
    let (mut index, rows) = (Vec::new(), columns.first().map_or(0, |column| column.cells.lines().count()));
    for level in pandas["index_columns"].as_array().into_iter().flatten() {
        if let Some(place) = columns.iter().position(|column| *level == *column.title) {
            let mut column = columns.remove(place);
            column.title.retain(|_| !level.as_str().is_some_and(|name| name.starts_with("__index_level_")));
            index.push(column);
        } else if let (Some(start), Some(step)) = (level["start"].as_i64(), level["step"].as_i64())
            && (level["name"].is_string() || rows == columns.len())
        {
            let cells = (0..rows as i64).map(|row| (start + row * step).to_string() + "\n").collect();
            index.push(FrameColumn { title: level["name"].as_str().unwrap_or("").into(), cells });
        }
    }
    if let ([rows], Some(across)) = (&mut index[..], pandas["column_indexes"][0]["name"].as_str()) {
        rows.title = format!("{} \\ {across}", rows.title);
    }
    columns.splice(..0, index);
}
