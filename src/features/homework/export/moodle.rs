//! Moodle XML: a category for each question, with a cloze question for each version.

use super::html::{self, paragraph, text};
use super::{XML, as_typed, distractors, identifier, name, variants, xml};
use crate::i18n::Phrase;
use crate::questions::assignment::Versions;
use crate::questions::{ExpectedAnswer, Part, Question};

pub(crate) fn moodle(versions: &Versions, count: usize) -> String {
    let (localizer, instructions) = (versions.localizer, paragraph(&versions.assignment.words.story));
    // Moodle adds to a category that it has already, and would draw from last week's questions too.
    let id = identifier(versions);
    let title = format!("{} ({})", versions.assignment.title(localizer), &id[id.len() - 4..]);
    let mut bank = format!("{XML}<quiz>\n");
    if !instructions.is_empty() {
        bank += &category(&[&title]);
        bank += &entry("description", &tr!(localizer, instructions), &instructions, "");
    }
    for place in 0..versions.len() {
        for (version, question) in variants(versions, place, count).iter().enumerate() {
            let name = name(question, place);
            if version == 0 {
                bank += &category(&[&title, &name]);
            }
            let asked = html::question(question, &|part| blank(question, &question.parts[part]));
            let asked = asked + &html::how_to_answer(question, &question.parts);
            let name = tr!(localizer, named_version, name, number = version + 1);
            bank += &entry("cloze", &name, &asked, &html::working(question, &question.parts));
        }
    }
    bank + "</quiz>\n"
}

/// Moodle strips tags from a name. A slash of the name's own is doubled, and at either end would join the one between names.
fn category(names: &[&str]) -> String {
    let part = |name: &&str| crate::export::html(name).trim_matches(['/', ' ']).replace('/', "//");
    let path = names.iter().map(part).collect::<Vec<_>>().join("/");
    format!("<question type=\"category\"><category><text>$course$/top/{}</text></category></question>\n", xml(&path))
}

fn entry(kind: &str, name: &str, asked: &str, working: &str) -> String {
    let [name, asked, working] = [name, asked, working].map(xml);
    format!(
        r#"<question type="{kind}"><name><text>{name}</text></name>
<questiontext format="html"><text>{asked}</text></questiontext>
<generalfeedback format="html"><text>{working}</text></generalfeedback></question>
"#
    )
}

fn blank(question: &Question, part: &Part) -> String {
    let localizer = question.localizer;
    match &part.wanted {
        ExpectedAnswer::Choice(options) => {
            let option = |(name, fault): &(Phrase, Option<_>)| match fault {
                None => format!("={}", inside(&localizer.tr(*name))),
                Some(fault) => format!("%0%{}#{}", inside(&localizer.tr(*name)), inside(&question.tr(part, fault))),
            };
            format!("{{1:MULTICHOICE:{}}}", options.iter().map(option).collect::<Vec<_>>().join("~"))
        }
        ExpectedAnswer::Rate(number) | ExpectedAnswer::Count(number) | ExpectedAnswer::Decimal(number) => {
            let (key, margin) = as_typed(part, number.value);
            let mut wrong: Vec<_> =
                distractors(question, part, number).into_iter().map(|(value, why)| (value, margin, why)).collect();
            let is_rate = matches!(part.wanted, ExpectedAnswer::Rate(_));
            if is_rate && wrong.iter().all(|(value, ..)| *value >= 2.0) && key >= 2.0 {
                wrong.push(((key * 10.0).round() / 1000.0, margin / 100.0, tr!(localizer, slip_not_percentage)));
            }
            let wrong = wrong.iter().map(|(value, margin, why)| format!("~%0%{value}:{margin}#{}", inside(why)));
            format!(
                "{{1:NUMERICAL:={key}:{margin}{}}}{}",
                wrong.collect::<String>(),
                if is_rate { "&nbsp;%" } else { "" }
            )
        }
        ExpectedAnswer::Cells(_) => String::new(),
    }
}

/// Moodle decodes the text in a blank once before it shows it as HTML, and a bare `#` would start the feedback.
fn inside(plain: &str) -> String {
    crate::export::html(&text(plain)).replace('#', "\\#")
}
