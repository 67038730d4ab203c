//! A write-up as HTML, Markdown or LaTeX.

use super::paper::Paper;
use super::tables::{PaperCell, PaperTable};
use super::{Format, escape, table};
use crate::i18n::Localizer;
use crate::i18n::choice::choice;

choice! {
    /// The keys are the files' extensions.
    pub(crate) enum Markup {
        #[default] Rich = "html", format_rich;
        Markdown = "md", format_md;
        Latex = "tex", format_tex;
    }
}

impl Markup {
    pub(crate) fn mime(self) -> &'static str {
        ["text/html", Format::Markdown.mime(), Format::Latex.mime()][self as usize]
    }
}

impl Paper {
    pub(crate) fn written(&self, markup: Markup) -> String {
        match markup {
            Markup::Rich => {
                let caption = |table: &PaperTable| {
                    format!(
                        "<p style=\"margin-top:12pt;margin-bottom:4pt\"><b>{}</b></p>\n",
                        escape::html(&table.caption)
                    )
                };
                let parts = self
                    .parts(&|text| format!("<p>{}</p>\n", escape::html(text)), &|table| caption(table) + &rich(table));
                format!("<meta charset=\"utf-8\">\n{parts}")
            }
            Markup::Markdown => {
                let text = |text: &str| escape::text(text, Format::Markdown);
                let lines =
                    |it: &PaperTable| table(&cells(it, &text, &|figure| text(&in_line(figure))), Format::Markdown);
                let parts =
                    self.parts(&|it| text(it) + "\n", &|it| format!("**{}**\n\n{}", text(&it.caption), lines(it)));
                escape::for_reading(&parts, Format::Markdown)
            }
            Markup::Latex => {
                let text = |text: &str| escape::text(text, Format::Latex);
                let parts = self.parts(&|it| text(it) + "\n", &latex);
                // LaTeX gives up when some fifty floats wait for their place.
                let floats: Vec<&str> = parts.split_inclusive("\\end{table}\n").collect();
                let batches: Vec<String> = floats.chunks(12).map(<[&str]>::concat).collect();
                escape::with_latex_advice(
                    escape::for_reading(&batches.join("\\clearpage\n"), Format::Latex),
                    Localizer::default(),
                )
            }
        }
    }

    /// For a program that takes no rich text. A spreadsheet makes cells of it.
    pub(crate) fn plain(&self) -> String {
        let text = |text: &str| escape::text(text, Format::Spreadsheet);
        let lines = |it: &PaperTable| table(&cells(it, &text, &|figure| text(&in_line(figure))), Format::Spreadsheet);
        self.parts(&|it| format!("{it}\n"), &|it| format!("{}\n{}", it.caption, lines(it)))
    }

    fn parts(&self, paragraph: &dyn Fn(&str) -> String, table: &dyn Fn(&PaperTable) -> String) -> String {
        let [first, last] = [&self.sentence, &self.closing].map(|text| (!text.is_empty()).then(|| paragraph(text)));
        first.into_iter().chain(self.tables.iter().map(table)).chain(last).collect::<Vec<_>>().join("\n")
    }
}

fn in_line(PaperCell { text, range, .. }: &PaperCell) -> String {
    if range.is_empty() { text.clone() } else { format!("{text} ({range})") }
}

fn cells(
    table: &PaperTable,
    title: &dyn Fn(&str) -> String,
    figure: &dyn Fn(&PaperCell) -> String,
) -> Vec<Vec<String>> {
    let rows = table.rows.iter().map(|row| row.iter().map(figure).collect());
    [table.header.iter().map(|it| title(it)).collect()].into_iter().chain(rows).collect()
}

/// Word processors follow these old attributes better than a style sheet.
fn rich(table: &PaperTable) -> String {
    let figure = |PaperCell { text, range, .. }: &PaperCell| {
        let range = if range.is_empty() { String::new() } else { format!("<br>({})", escape::html(range)) };
        escape::html(text) + &range
    };
    let line = |(place, row): (usize, &Vec<String>)| {
        let name = if place == 0 { "th" } else { "td" };
        let cell = |(column, text)| {
            let keeps = if column > 0 && place > 0 { " nowrap" } else { "" };
            format!("<{name} align=\"{}\"{keeps}>{text}</{name}>", if column == 0 { "left" } else { "right" })
        };
        ["<tr>", &row.iter().enumerate().map(cell).collect::<String>(), "</tr>\n"].concat()
    };
    let lines: Vec<String> = cells(table, &escape::html, &figure).iter().enumerate().map(line).collect();
    format!(
        "<table border=\"1\" cellspacing=\"0\" cellpadding=\"4\" style=\"border-collapse:collapse\">\n<thead>{}</thead>\n<tbody>{}</tbody></table>\n",
        lines[0],
        lines[1..].concat()
    )
}

/// It needs no package. Intervals and long titles take further lines, so that the table fits the page.
fn latex(it: &PaperTable) -> String {
    /// A float cannot be taller than a page.
    const LINES_ON_A_PAGE: usize = 44;
    let stacked = |lines: &[String], side: char| match lines {
        [line] => line.clone(),
        _ => format!("\\begin{{tabular}}[c]{{@{{}}{side}@{{}}}}{}\\end{{tabular}}", lines.join("\\\\")),
    };
    let wrapped = |text: &str, ems: f64, side: char| {
        let lines =
            crate::util::text_width::in_lines(text, ems.max(crate::util::text_width::widest_word(text).min(13.0)));
        stacked(&lines.iter().map(|line| escape::text(line, Format::Latex)).collect::<Vec<_>>(), side)
    };
    let figure = |PaperCell { text, range, .. }: &PaperCell| match escape::text(range, Format::Latex) {
        range if range.is_empty() => wrapped(text, 11.0, 'l'),
        range => stacked(&[escape::text(text, Format::Latex), format!("\\scriptsize({range})")], 'r'),
    };
    let mut lines = cells(it, &|title| wrapped(title, 6.5, 'r'), &figure);
    lines[0][0] = wrapped(&it.header[0], 11.0, 'l');
    let height = |row: &[String]| 1 + row.iter().map(|cell| cell.matches("\\\\").count()).max().unwrap_or(0);
    let mut pages = vec![lines[..1].to_vec()];
    for row in &lines[1..] {
        match pages.last_mut() {
            Some(page) if page.iter().map(|it| height(it)).sum::<usize>() + height(row) <= LINES_ON_A_PAGE => {
                page.push(row.clone());
            }
            _ => pages.push(vec![lines[0].clone(), row.clone()]),
        }
    }
    let float = |(place, rows): (usize, &Vec<Vec<String>>)| {
        let caption = escape::text(&it.caption, Format::Latex);
        let caption = if pages.len() > 1 { format!("{caption} ({}/{})", place + 1, pages.len()) } else { caption };
        let size = super::latex::small_size(rows);
        let style = format!("\\centering\\{size}\\setlength{{\\tabcolsep}}{{3pt}}");
        format!(
            "\\begin{{table}}[htbp]\n{style}\n\\caption{{{caption}}}\n{}\\end{{table}}\n",
            // An interval is never larger than its value.
            table(rows, Format::Latex).replace("\\scriptsize(", if size == "tiny" { "(" } else { "\\scriptsize(" })
        )
    };
    pages.iter().enumerate().map(float).collect::<Vec<_>>().join("\n")
}
