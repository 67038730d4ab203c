//! A question as HTML that needs no style sheet, since a course site takes none.

use super::xml;
use crate::i18n::choice::Choice;
use crate::model::settings::Side;
use crate::questions::{Exhibit, ExpectedAnswer, ExpectedNumber, Part, Question};
use crate::util::text_width;

const CELL: &str = r#" style="border:1px solid #888;padding:2px 8px;text-align:center""#;

/// In multiples of the font size, on a worksheet.
const PAGE_WIDTH: f64 = 54.0;
pub(super) const COLUMN_WIDTH: f64 = 26.0;
const CELL_PADDING: f64 = 1.4;

/// Gives what stands where the part with this place is answered.
pub(super) type Blank<'a> = &'a dyn Fn(usize) -> String;

/// The signs that Moodle and Canvas make blanks, formulas and file paths of are written as numbers.
pub(super) fn text(plain: &str) -> String {
    let written = |letter: char| match letter {
        '{' | '}' | '[' | ']' | '~' | '\\' | '$' | '@' => format!("&#{};", u32::from(letter)),
        '\n' => "<br>".into(),
        _ => letter.into(),
    };
    xml(plain).chars().map(written).collect()
}

pub(super) fn paragraph(plain: &str) -> String {
    if plain.trim().is_empty() { String::new() } else { format!(r#"<p dir="auto">{}</p>"#, text(plain.trim())) }
}

pub(super) fn question(question: &Question, blank: Blank) -> String {
    let asked = |(place, part): (usize, &Part)| {
        part.cell.is_none().then(|| format!("<p>{} {}</p>", text(&question.prompt(part)), blank(place)))
    };
    stem(question, blank) + &question.parts.iter().enumerate().filter_map(asked).collect::<String>()
}

/// All but the parts that stand under the tables.
pub(super) fn stem(question: &Question, blank: Blank) -> String {
    let mut html = paragraph(&question.text());
    if let Some(rows) = question.sample_rows() {
        let row = |(title, cells): (String, Vec<String>)| {
            let cells = cells.iter().map(|cell| format!("<td{CELL}>{cell}</td>")).collect::<Vec<_>>().concat();
            format!(r#"<tr><th scope="row"{CELL}>{}</th>{cells}</tr>"#, text(&title))
        };

        html += &table("labels", &rows.map(row).concat());
    }
    if question.exhibit == Exhibit::Grid || question.has_blanks() {
        html += &grid(question, blank);
    }
    html
}

/// The way to each of these parts.
pub(super) fn working(question: &Question, parts: &[Part]) -> String {
    parts.iter().map(|part| paragraph(&question.working(part))).collect()
}

/// For a site that reads no fractions.
pub(super) fn how_to_answer(question: &Question, parts: &[Part]) -> String {
    let rates = || parts.iter().filter(|part| matches!(part.wanted, ExpectedAnswer::Rate(_))).filter_map(Part::number);
    let is_fine = rates().map(ExpectedNumber::margin).any(|margin| margin > 0.0 && margin < 0.001);
    let percentage =
        rates().next().map(|_| if is_fine { message!(as_fine_percentage) } else { message!(as_percentage) });
    let has_decimal = parts.iter().any(|part| matches!(part.wanted, ExpectedAnswer::Decimal(_)));
    let mut advice: Vec<_> = percentage.into_iter().chain(has_decimal.then_some(message!(as_decimal))).collect();
    // Moodle takes a comma by the site's language and not by the question's, and a point in any.
    advice.extend((!advice.is_empty()).then_some(message!(use_decimal_point)));
    let joined = |first, next| tr!(question.localizer, sentences, first, next);
    paragraph(&advice.into_iter().map(|it| question.localizer.tr(it)).reduce(joined).unwrap_or_default())
}

/// About how wide its matrix is, with no word and no count broken.
pub(super) fn width_in_ems(question: &Question) -> f64 {
    let (matrix, localizer) = (&question.matrix, question.localizer);
    let title =
        Side::ALL.iter().map(|side| 0.8 * text_width::widest_word(&localizer.tr(side.label()))).fold(0.0, f64::max);
    // Browsers break a name only at its spaces.
    let name = |class: usize| matrix.name(class).split(' ').map(text_width::width_in_ems).fold(title, f64::max);
    let count = |class: usize| {
        text_width::width_in_ems(&localizer.count(matrix.row_total(class).max(matrix.column_total(class))))
    };
    let classes = || 0..matrix.size();
    classes().map(|class| name(class).max(count(class)) + CELL_PADDING).sum::<f64>()
        + classes().map(name).fold(0.0, f64::max)
        + CELL_PADDING
}

pub(super) fn grid(question: &Question, blank: Blank) -> String {
    let (matrix, classes) = (&question.matrix, 0..question.matrix.size());
    let is_numbered = width_in_ems(question) > PAGE_WIDTH;
    let heading = |scope, axis: Side, class: usize| {
        let name = match (is_numbered, scope) {
            (true, "col") => format!("({})", class + 1),
            (true, _) => format!("({}) {}", class + 1, question.localizer.class_name(matrix.name(class))),
            (false, _) => question.localizer.class_name(matrix.name(class)).into(),
        };
        let [axis, name] = [&question.localizer.tr(axis.label()), &name].map(|it| text(it));
        format!(r#"<th scope="{scope}"{CELL}><small>{axis}</small><br>{name}</th>"#)
    };
    let cell = |row, column| {
        let cell @ [actual, predicted] = question.cell_at(row, column);
        let content =
            question.part_in(cell).map_or_else(|| question.localizer.count(matrix.count(actual, predicted)), blank);
        format!("<td{CELL}>{content}</td>")
    };
    let row = |row| {
        let cells: String = classes.clone().map(|column| cell(row, column)).collect();
        format!("<tr>{}{cells}</tr>", heading("row", question.side, row))
    };
    let names: String = classes.clone().map(|class| heading("col", question.side.other(), class)).collect();
    table("grid", &format!("<tr><td></td>{names}</tr>{}", classes.clone().map(row).collect::<String>()))
}

fn table(class: &str, rows: &str) -> String {
    format!(r#"<table class="{class}" style="border-collapse:collapse;margin:6px 0">{rows}</table>"#)
}
