//! Named columns of equal length, as Parquet and NumPy have them, laid out as a sheet.

use crate::cells::{write_number, write_text};
use crate::decoded::{DecodedSheet, Fault, MAX_CELLS, MAX_SHEET_TEXT, Shape, SheetFacts};

/// Up to this many classes, each one's score gets a column. Of more, only the likeliest class and its score do.
const MAX_SCORE_COLUMNS: usize = 20;
/// A longer list is an embedding or a picture, unless its name says otherwise.
const MAX_UNNAMED_LIST: f64 = 100.0;
const SCORE_WORDS: [&str; 7] = ["prob", "score", "logit", "pred", "softmax", "output", "conf"];
const LABEL_WORDS: [&str; 7] = ["label", "true", "truth", "target", "actual", "tag", "token"];
const FEATURE_WORDS: [&str; 7] = ["embed", "_emb", "feature", "pixel", "vector", "input_ids", "attention_mask"];

#[derive(Default)]
pub(crate) struct FrameColumn {
    pub(crate) title: String,
    /// Each cell, followed by a line feed.
    pub(crate) cells: String,
}

/// What a column of lists of numbers comes to. It keeps no more of each list than one of its layouts needs.
#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is found out on its own")]
pub(crate) struct NumberLists {
    /// The length of the first list.
    width: usize,
    is_ragged: bool,
    has_fractions: bool,
    is_not_one_hot: bool,
    is_not_binary: bool,
    is_not_shares: bool,
    /// As they would be printed, while all are whole numbers.
    printed: String,
    likeliest: String,
    highest: String,
    by_class: Vec<String>,
}

fn has_any(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| name.to_lowercase().contains(word))
}

/// Whether an array of this name holds labels or scores even if it is square, as a segmentation mask does.
pub(crate) fn names_samples(name: &str) -> bool {
    has_any(name, &["true", "truth", "pred", "label", "target", "mask", "prob"])
        && !has_any(name, &["conf", "cm", "matrix"])
}

/// Whether a column of lists of this mean length may hold labels or scores.
pub(crate) fn may_hold_classes(name: &str, length: f64) -> bool {
    let is_called_so = has_any(name, &SCORE_WORDS) || has_any(name, &LABEL_WORDS) || name.starts_with(['y', 'Y']);
    let is_feature = has_any(&format!("_{name}"), &FEATURE_WORDS);
    !is_feature && (length <= MAX_UNNAMED_LIST || is_called_so)
}

/// The titles of a model's classes and of its scores, in the words that the reader knows.
pub(crate) fn model_titles(name: &str) -> [String; 2] {
    let words =
        name.split(['_', ' ', '-', '.']).filter(|word| !has_any(word, &SCORE_WORDS) && !matches!(*word, "y" | ""));
    let model: String = words.flat_map(|word| ["_", word]).collect();
    [format!("predicted{model}"), format!("score{model}")]
}

/// One-hot lists become classes only if those beside them do too. Else all of them hold several labels for each row.
pub(crate) fn match_one_hot_lists(lists: &mut [&mut NumberLists]) {
    let has_several_labels = |it: &&&mut NumberLists| it.is_not_one_hot && !it.is_not_binary && !it.is_ragged;
    let widths: Vec<usize> = lists.iter().filter(has_several_labels).map(|it| it.width).collect();
    lists.iter_mut().for_each(|it| it.is_not_one_hot |= widths.contains(&it.width));
}

impl NumberLists {
    /// An empty list is a missing one. `is_single` says that the numbers have 32 bits.
    pub(crate) fn push(&mut self, list: &[f64], is_single: bool) {
        let write = |out: &mut String, number: f64| {
            if is_single { write_number(out, number as f32) } else { write_number(out, number) }
        };
        if self.width == 0 && !list.is_empty() {
            self.width = list.len();
            self.by_class = vec![self.likeliest.clone(); if self.width > MAX_SCORE_COLUMNS { 0 } else { self.width }];
        }
        let best = (0..list.len()).reduce(|best, next| if list[next] > list[best] { next } else { best });
        if let Some(best) = best.filter(|_| !list.iter().any(|number| number.is_nan())) {
            let sum: f64 = list.iter().sum();
            self.is_ragged |= list.len() != self.width;
            self.has_fractions |= list.iter().any(|number| number.fract() != 0.0);
            self.is_not_shares |= (sum - 1.0).abs() > 0.02 || list.iter().any(|&number| number < 0.0);
            self.is_not_binary |= list.iter().any(|&number| number != 0.0 && number != 1.0);
            self.is_not_one_hot |= sum != 1.0 || self.is_not_binary;
            write_number(&mut self.likeliest, best as f64);
            write(&mut self.highest, list[best]);
            self.by_class.iter_mut().zip(list).for_each(|(cells, &score)| write(cells, score));
        }
        if !self.has_fractions && self.printed.len() <= MAX_SHEET_TEXT {
            self.printed.push('[');
            for (place, &number) in list.iter().enumerate() {
                self.printed.push_str(if place > 0 { ", " } else { "" });
                write(&mut self.printed, number);
            }
            self.printed.push_str("]\n");
        }
        self.by_class.iter_mut().chain([&mut self.likeliest, &mut self.highest]).for_each(|cells| cells.push('\n'));
    }

    pub(crate) fn are_scores(&self, name: &str) -> bool {
        self.has_fractions && !self.is_ragged && self.width > 1 && (!self.is_not_shares || has_any(name, &SCORE_WORDS))
    }

    /// None for lists that hold neither labels nor scores. `is_only_model` says that no other column has scores.
    pub(crate) fn into_columns(mut self, name: &str, is_only_model: bool) -> Option<Vec<FrameColumn>> {
        let column = |title: String, cells| FrameColumn { title, cells };
        Some(if self.width == 1 && !self.is_ragged {
            vec![column(name.into(), self.by_class.swap_remove(0))]
        } else if !self.is_not_one_hot && !self.is_ragged {
            vec![column(name.into(), self.likeliest)]
        } else if !self.has_fractions {
            vec![column(name.into(), self.printed)]
        } else if !self.are_scores(name) {
            return None;
        } else if is_only_model && !self.by_class.is_empty() {
            (0..).zip(self.by_class).map(|(class, cells)| column(format!("score_{class}"), cells)).collect()
        } else {
            let [predicted, score] = model_titles(name);
            vec![column(predicted, self.likeliest), column(score, self.highest)]
        })
    }
}

/// Without a title, the columns get no header.
pub(crate) fn sheet(name: String, columns: &[FrameColumn], left_out: Vec<String>) -> Result<DecodedSheet, Fault> {
    let rows = columns.first().map_or(0, |column| column.cells.lines().count());
    let length: usize = columns.iter().map(|column| column.title.len() + column.cells.len() + 1).sum();
    if rows == 0 {
        return Err(Fault::Empty);
    } else if length > MAX_SHEET_TEXT || rows.saturating_mul(columns.len()) > MAX_CELLS {
        return Err(Fault::TooLarge);
    }
    let mut text = String::with_capacity(length);
    let after = |column: usize| if column + 1 < columns.len() { '\t' } else { '\n' };
    if columns.iter().any(|column| !column.title.is_empty()) {
        for (place, column) in columns.iter().enumerate() {
            write_text(&mut text, &column.title);
            text.push(after(place));
        }
    }
    let mut cells: Vec<_> = columns.iter().map(|column| column.cells.lines()).collect();
    for _ in 0..rows {
        for (place, column) in cells.iter_mut().enumerate() {
            text.push_str(column.next().ok_or(Fault::Damaged)?);
            text.push(after(place));
        }
    }
    Ok(DecodedSheet { name, text, about: SheetFacts { shape: Shape::Columns, left_out, ..SheetFacts::default() } })
}
