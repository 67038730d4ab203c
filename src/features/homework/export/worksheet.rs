//! Versions to print, each on a page of its own, and then their keys.

use std::fmt::Write;

use super::html::{self, paragraph, text};
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::questions::assignment::Versions;
use crate::questions::{Exhibit, ExpectedAnswer, Kind, Part, Question, marks_in};

pub(crate) fn worksheet(versions: &Versions, count: usize) -> String {
    let localizer = versions.localizer;
    let title = text(&versions.assignment.title(localizer));
    let (mut sheets, mut keys) = (String::new(), String::new());
    for number in 1..=count {
        let questions = versions.of(&number.to_string());
        let version = text(&tr!(localizer, version, number));
        let marks = marks_in(&questions);
        let items = |item: fn(&Question) -> String| {
            let is_wide = |it: &Question| {
                matches!(it.exhibit, Exhibit::Scores(_))
                    || it.kind == Kind::Own && html::width_in_ems(it) > html::COLUMN_WIDTH
            };
            let start = |it| if is_wide(it) { r#"<li class="wide">"# } else { "<li>" };
            questions.iter().map(|it| [start(it), &item(it), "</li>"].concat()).collect::<String>()
        };
        sheets.extend(
            [
                &format!(r#"<section class="sheet"><header><h1 dir="auto">{title}</h1><b>{version}</b></header>"#),
                &format!(
                    r#"<p class="student">{} <i></i> {}</p>"#,
                    text(&tr!(localizer, your_name)),
                    text(&tr!(localizer, marks, marks))
                ),
                &paragraph(&versions.assignment.words.story),
                &paragraph(&tr!(localizer, how_to_write)),
                &format!("<ol>{}</ol><footer>{version}</footer></section>\n", items(asked)),
            ]
            .map(String::as_str),
        );
        writeln!(
            keys,
            "<section class=\"key\"><h2>{}</h2><ol>{}</ol></section>",
            text(&tr!(localizer, key_to_version, number)),
            items(solved)
        )
        .ok();
    }
    format!(
        r#"<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{}</style>
<p class="advice">{}</p>
{sheets}{keys}"#,
        localizer.language().tag(),
        include_str!("../../../../static/worksheet.css"),
        text(&tr!(localizer, worksheet_advice, count)),
    )
}

fn asked(question: &Question) -> String {
    let blank = |place: usize| match &question.parts[place] {
        Part { cell: Some(_), .. } => String::new(),
        Part { wanted: ExpectedAnswer::Choice(options), .. } => {
            let option =
                |(name, _): &(Phrase, _)| format!("<span><u></u>{}</span> ", text(&question.localizer.tr(*name)));
            format!(r#"<span class="options">{}</span>"#, options.iter().map(option).collect::<String>())
        }
        _ => "<i></i>".into(),
    };
    html::question(question, &blank)
}

fn solved(question: &Question) -> String {
    let key = |part: &Part| format!("<b>{}</b>", text(&question.key(part)));
    let line = |part: &Part| {
        format!(
            "<p>{} {}</p>",
            if part.cell.is_none() { key(part) } else { String::new() },
            text(&question.working(part))
        )
    };
    let table = question.has_blanks().then(|| html::grid(question, &|place| key(&question.parts[place])));
    let lines: String = question.parts.iter().map(line).collect();
    format!("<h3>{}</h3>{}{lines}", text(&question.localizer.tr(question.kind.label())), table.unwrap_or_default())
}
