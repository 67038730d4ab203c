//! An assignment as files: a worksheet, a SCORM package, and question banks for Moodle and Canvas.

mod canvas;
mod html;
mod moodle;
mod worksheet;

pub(crate) use canvas::canvas;
pub(crate) use moodle::moodle;
pub(crate) use worksheet::worksheet;

use crate::export::Files;
use crate::i18n::choice::Choice;
use crate::questions::assignment::Versions;
use crate::questions::{ExpectedAnswer, ExpectedNumber, Part, Question, Random};

const XML: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// `page` is the app in one file.
pub(crate) fn scorm(versions: &Versions, page: String) -> Files {
    let (title, id) = (xml(&versions.assignment.title(versions.localizer)), identifier(versions));
    let manifest = format!(
        r#"{XML}<manifest identifier="{id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>{title}</title>
<item identifier="homework" identifierref="page"><title>{title}</title></item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>
"#
    );
    vec![("imsmanifest.xml".into(), manifest), ("index.html".into(), page)]
}

/// A site takes an import with a known identifier for an update, so it differs with the title and the questions.
fn identifier(versions: &Versions) -> String {
    let (assignment, localizer) = (&versions.assignment, versions.localizer);
    let questions: String =
        versions.of("1").iter().map(|question| html::question(question, &|_| String::new())).collect();
    format!(
        "unconfuse-{:x}",
        Random::from_text(&[assignment.title(localizer), assignment.draw.to_string(), questions].concat()).0
    )
}

/// Version `n` is that of a student who types `n`. The teacher's own questions have only one.
fn variants(versions: &Versions, place: usize, count: usize) -> Vec<Question> {
    let count = if place < versions.assignment.drawn() { count } else { 1 };
    (1..=count).filter_map(|version| versions.question(&version.to_string(), place)).collect()
}

/// A question's name in a bank, which sorts in the order of the assignment.
fn name(question: &Question, place: usize) -> String {
    format!("{:02} {}", place + 1, question.localizer.tr(question.kind.label()))
}

/// A course site reads no fractions, so it is asked for a percentage. Gives a value as it is typed there, and its margin.
fn as_typed(part: &Part, value: f64) -> (f64, f64) {
    let number = match &part.wanted {
        ExpectedAnswer::Rate(number) => number,
        // Two decimals are enough, whichever way the third was rounded.
        ExpectedAnswer::Decimal(_) => return ((value * 1e3).round() / 1e3 + 0.0, 0.006),
        _ => return (value, 0.0),
    };
    // A rate near 0% or 100% needs more decimals. Canvas rounds an answer to four, so the margin is no finer.
    let steps = if value.min(1.0 - value) < 0.01 { 1e6 } else { 1e3 };
    ((value * steps).round() / (steps / 100.0), (number.margin() * 1e6 - 1e-9).ceil().abs() / 1e4)
}

/// The wrong answers that a site can tell, with their diagnoses.
fn distractors(question: &Question, part: &Part, number: &ExpectedNumber) -> Vec<(f64, String)> {
    number
        .distractors
        .iter()
        .map(|(value, diagnosis)| (as_typed(part, *value).0, question.tr(part, diagnosis)))
        .collect()
}

/// Without the characters that XML cannot hold.
fn xml(text: &str) -> String {
    let is_allowed = |letter: &char| matches!(letter, '\t' | '\n' | ' '..='\u{FFFD}' | '\u{10000}'..);
    crate::export::html(&text.chars().filter(is_allowed).collect::<String>()).replace('"', "&quot;")
}
