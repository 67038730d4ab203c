//! The matrix and its statistics as text for other programs. Every export of a matrix reads back exactly.

mod comparison;
mod escape;
pub(crate) mod figure;
mod folds;
mod latex;
mod markup;
mod paper;
mod statistics;
mod tables;
mod working;

pub(crate) use comparison::{comparison, printed_comparison};
pub(crate) use escape::html;
pub(crate) use folds::with_folds;
pub(crate) use markup::Markup;
pub(crate) use paper::{Paper, all_statistics, printed, write_up};

use serde::Serialize;

use crate::i18n::choice::{Choice, choice};
use crate::i18n::{Localizer, Message};
use crate::model::costs::Costs;
use crate::model::matrix::{Caption, Caveat, Matrix, Unmerged};
use crate::parse::{CORNER, FORMAT_VERSION, could_be_margin};

pub(crate) use statistics::{statistics, summary};
pub(crate) use tables::{PaperCell, PaperTable};
pub(crate) use working::working_as_latex;

choice! {
    pub(crate) enum Content {
        #[default] Matrix = "matrix", export_matrix;
        Summary = "summary", export_summary;
        Statistics = "statistics", export_statistics;
        WriteUp = "write-up", export_write_up;
        Comparison = "comparison", export_comparison_content;
    }
}

choice! {
    /// The keys are the files' extensions.
    pub(crate) enum Format {
        /// Tab-separated, for the clipboard.
        #[default] Spreadsheet = "tsv", format_tsv;
        Csv = "csv", format_csv;
        Markdown = "md", format_md;
        Latex = "tex", format_tex;
        Json = "json", format_json;
    }
}

impl Format {
    /// Programs read the others, so those are the same in every language.
    pub(crate) fn is_for_reading(self) -> bool {
        matches!(self, Self::Markdown | Self::Latex)
    }

    pub(crate) fn mime(self) -> &'static str {
        ["text/tab-separated-values", "text/csv", "text/markdown", "application/x-tex", "application/json"]
            [self as usize]
    }
}

pub(crate) struct ExportSheet {
    pub(crate) header: Vec<String>,
    pub(crate) rows: Vec<Vec<ExportCell>>,
}

impl ExportSheet {
    /// With a last column that names the model, group or label, if there is one.
    pub(crate) fn with_subject(mut self, subject: Option<&Message>, localizer: Localizer) -> Self {
        if let Some(subject) = subject {
            self.header.push(tr!(localizer, column_subject));
            self.rows.iter_mut().for_each(|row| row.push(ExportCell::Text(localizer.tr(subject))));
        }
        self
    }
}

pub(crate) enum ExportCell {
    Text(String),
    Number(f64),
    Decimal(f64),
    /// Kappa, MCC, or a likelihood or odds ratio.
    Ratio(f64),
    /// From 0 to 1.
    Rate(f64),
    /// A p, which may be tiny.
    Chance(f64),
    Undefined,
}

/// What JSON keeps beside the counts. The other formats keep the caveats and the subject.
#[derive(Clone, Default)]
pub(crate) struct Extras<'a> {
    pub(crate) positive: usize,
    /// Nobody chose the positive class, so the file opens on the average of all classes.
    pub(crate) is_for_all_classes: bool,
    pub(crate) caveats: &'a [Caveat],
    /// Of each class before any merge.
    pub(crate) areas: Vec<Option<f64>>,
    pub(crate) unmerged: Option<Unmerged>,
    pub(crate) costs: Option<Costs>,
    /// The model, group or label.
    pub(crate) subject: Option<String>,
    pub(crate) caption: Option<&'a Caption>,
}

fn blank() -> ExportCell {
    ExportCell::Text(String::new())
}

pub(crate) fn matrix(matrix: &Matrix, extras: Extras, format: Format) -> String {
    if format == Format::Json {
        return json(matrix, extras, None::<&()>);
    }
    // With true totals after it, a class called "Total" or "Error" cannot be taken for a margin.
    let has_totals = matrix.classes().iter().any(|name| could_be_margin(name));
    let names = || matrix.classes().iter().map(String::as_str).chain(has_totals.then_some("Total"));
    let column_totals: Vec<f64> = (0..matrix.size()).map(|class| matrix.column_total(class)).collect();
    let caveats: Vec<&str> = extras.caveats.iter().map(|caveat| caveat.key()).collect();
    let caveats = if caveats.is_empty() { String::new() } else { format!(" [{}]", caveats.join(" ")) };
    let subject = extras.subject.map(|subject| format!(" ({subject})")).unwrap_or_default();
    let corner = [CORNER, &caveats, &subject].concat();
    let mut rows =
        vec![std::iter::once(corner.as_str()).chain(names()).map(|name| escape::text(name, format)).collect()];
    for (class, name) in names().enumerate() {
        let (counts, total) = if class < matrix.size() {
            (matrix.row(class), matrix.row_total(class))
        } else {
            (&column_totals[..], matrix.total())
        };
        let counts = counts.iter().copied().chain(has_totals.then_some(total)).map(exact);
        rows.push(std::iter::once(escape::text(name, format)).chain(counts).collect());
    }
    if format == Format::Latex {
        return escape::with_latex_advice(latex::fitted(&rows), Localizer::default());
    }
    table(&rows, format)
}

/// The matrix as JSON, with a report that the reader ignores.
pub(crate) fn json(matrix: &Matrix, extras: Extras, report: Option<&impl Serialize>) -> String {
    let Extras { positive, is_for_all_classes, caveats, areas, unmerged, costs, caption, subject } = extras;
    let list = |items: Vec<String>| format!("[{}]", items.join(","));
    let cells = |matrix: &Matrix| {
        let classes = list(matrix.classes().iter().map(|name| escape::json(name)).collect());
        let counts =
            list((0..matrix.size()).map(|row| list(matrix.row(row).iter().map(f64::to_string).collect())).collect());
        format!(r#""classes":{classes},"counts":{counts}"#)
    };
    let name = |caveat: &Caveat| escape::json(caveat.key());
    let (positive, caveats) = (escape::json(matrix.name(positive)), list(caveats.iter().map(name).collect()));
    let all_classes = if is_for_all_classes { r#","allClasses":true"# } else { "" };
    let area = |area: &Option<f64>| area.map_or_else(|| "null".into(), |area| area.to_string());
    let has_areas = areas.iter().any(Option::is_some);
    let areas =
        if has_areas { format!(r#","areas":{}"#, list(areas.iter().map(area).collect())) } else { String::new() };
    let areas = unmerged.map_or(areas.clone(), |Unmerged { matrix, merged_into }| {
        let into = list(merged_into.iter().map(usize::to_string).collect());
        format!(r#","unmerged":{{{},"mergedInto":{into}{areas}}}"#, cells(&matrix))
    });
    let costs =
        costs.map(|costs| format!(r#","costs":[[{}]]"#, costs.written_rows("null").join("],["))).unwrap_or_default();
    let words = caption.into_iter().flat_map(|caption| [("title", &caption.title), ("story", &caption.story)]);
    let words = words.chain(subject.iter().map(|subject| ("subject", subject)));
    let member = |(key, text): (&str, &String)| {
        if text.is_empty() { String::new() } else { format!(r#","{key}":{}"#, escape::json(text)) }
    };
    let caption: String = words.map(member).collect();
    let cells = cells(matrix);
    let report = report.and_then(|report| serde_json::to_string(report).ok());
    let report = report.map_or_else(String::new, |report| format!(r#","report":{report}"#));
    format!(
        "{{\"format\":\"unconfuse\",\"version\":{FORMAT_VERSION},\"rows\":\"actual\",\"columns\":\"predicted\",\
         {cells},\"positive\":{positive}{all_classes},\"caveats\":{caveats}{areas}{costs}{caption}{report}}}\n"
    )
}

/// A name as a spreadsheet's cell.
pub(crate) fn name_cell(name: &str) -> String {
    escape::delimited(name)
}

/// A number keeps its sign, where other text that starts with one is kept from being a formula.
pub(crate) fn add_csv_line(csv: &mut String, cells: &mut dyn Iterator<Item = &str>) {
    for cell in cells {
        let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
        csv.extend([&if is_number { cell.into() } else { escape::text(cell, Format::Csv) }, ","]);
    }
    csv.pop();
    csv.push('\n');
}

/// Numbers are in full for a program, and rounded for a reader. As JSON, a sheet is a list of rows.
pub(crate) fn sheet(sheet: &ExportSheet, format: Format, localizer: Localizer) -> String {
    let is_for_reading = format.is_for_reading();
    let cell = |cell: &ExportCell| match *cell {
        ExportCell::Text(ref text) => escape::text(text, format),
        ExportCell::Number(value) if is_for_reading => escape::text(&localizer.count(value), format),
        ExportCell::Rate(rate) if is_for_reading => escape::text(&localizer.percent(rate), format),
        ExportCell::Decimal(value) if is_for_reading => escape::text(&localizer.decimal(value), format),
        ExportCell::Ratio(value) if is_for_reading => escape::text(&localizer.three_digits(value), format),
        ExportCell::Chance(p) if is_for_reading && p < 0.001 => {
            escape::text(&format!("< {}", localizer.exact(0.001)), format)
        }
        ExportCell::Chance(p) if is_for_reading => escape::text(&localizer.decimal(p), format),
        ExportCell::Chance(p) => crate::util::format::score(p),
        ExportCell::Number(value) | ExportCell::Decimal(value) | ExportCell::Ratio(value) | ExportCell::Rate(value) => {
            value.to_string()
        }
        ExportCell::Undefined if format == Format::Json => "null".into(),
        ExportCell::Undefined => escape::text(&tr!(localizer, undefined), format),
    };
    let mut rows = vec![sheet.header.iter().map(|name| escape::text(name, format)).collect()];
    rows.extend(sheet.rows.iter().map(|row| row.iter().map(cell).collect()));
    if format == Format::Latex {
        return escape::with_latex_advice(escape::for_reading(&latex::fitted(&rows), format), localizer);
    }
    escape::for_reading(&table(&rows, format), format)
}

/// A count in full. Three decimals get a fourth, since `1.125` is a thousand and more in much of the world.
pub(crate) fn exact(count: f64) -> String {
    let digits = count.to_string();
    if digits.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) { digits + "0" } else { digits }
}

/// Lays out escaped cells. The first row is the header.
fn table(rows: &[Vec<String>], format: Format) -> String {
    let others = rows[0].len().saturating_sub(1);
    let lines = |rows: &[Vec<String>], start: &str, between: &str, end: &str| {
        rows.iter().map(|row| [start, &row.join(between), end].concat()).collect::<String>()
    };
    match format {
        Format::Spreadsheet => lines(rows, "", "\t", "\n"),
        Format::Csv => lines(rows, "", ",", "\n"),
        Format::Markdown => {
            let [header, body] = [&rows[..1], &rows[1..]].map(|rows| lines(rows, "| ", " | ", " |\n"));
            format!("{header}|:--|{}\n{body}", "--:|".repeat(others))
        }
        Format::Latex => {
            let [header, body] = [&rows[..1], &rows[1..]].map(|rows| lines(rows, "", " & ", " \\\\\n"));
            latex::tabular(&format!("l{}", "r".repeat(others)), &header, &body)
        }
        Format::Json => format!("[{}]\n", lines(rows, "[", ",", "],").trim_end_matches(',')),
    }
}

#[cfg(test)]
mod paper_tests;
#[cfg(test)]
mod tests;

/// Each with its path in a zip.
pub(crate) type Files = Vec<(String, String)>;
