//! A Jupyter notebook is read by what its cells printed, and never by their code.

use crate::Error;
use crate::model::error::ErrorKind;
use crate::parse::progress::Progress;
use crate::parse::split::literal::{Items, Literal};
use crate::parse::text::{Span, is_blank};
use crate::parse::{Choices, attempt};

/// In bytes. A notebook shows what it is this early.
const OPENING: usize = 4_000;
/// A shorter list of samples is taken for the first rows of a frame, as `head()` prints them.
const MIN_SAMPLES: f64 = 30.0;

/// What a cell's output is good for, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    /// It holds no counts, but may name the classes of a matrix or give facts to work back from.
    Report,
    CutOff,
    Samples,
    Doubtful,
    Matrix,
}

/// The outputs that hold a matrix, as one text. None for a text that is no notebook.
pub(crate) async fn outputs(text: &str, progress: &Progress) -> Option<Result<String, Error>> {
    let (mut cells, mut found, mut drawn) = (cells(text)?, Vec::new(), None);
    while cells.0.trim_start_matches(|letter: char| letter == ',' || letter.is_whitespace()).starts_with('{')
        && let Some(cell) = cells.next().map(|item| item.value)
    {
        let mut printed = String::new();
        for output in member(cell, "outputs").into_iter().flat_map(Literal::items).map(|item| item.value) {
            let data = member(output, "data");
            printed += &member(output, "text").map(joined).or_else(|| shown(data?)).unwrap_or_default();
        }
        drawn = drawn.max(picture_in(cell).map(|(is_named, _)| is_named));
        let is_meant = names_matrix(&printed) || member(cell, "source").is_some_and(|code| names_matrix(code.0));
        if let Some(content) = content(&printed, is_meant).await {
            let number =
                member(cell, "execution_count").map(|count| count.0).filter(|count| count.parse::<u32>().is_ok());
            found.push((content, number.map(|number| format!("Out[{number}]:\n")).unwrap_or_default() + &printed));
        }
        progress.pause(Span::locate(cell.0, text).end).await;
    }
    // The last matrix may be the one that is missing.
    if !cells.0.trim_start().starts_with(']') {
        return Some(Err(super::refusal(super::Fault::Damaged, "")));
    }
    let best = found.iter().map(|(content, _)| *content).max();
    if drawn.is_some_and(|is_named| best.is_none() || is_named && best == Some(Content::Report)) {
        return Some(Err(Error::new(ErrorKind::OnlyPicture, message!(notebook_only_pictures))));
    }
    let Some(best) = best else { return Some(Err(Error::new(ErrorKind::NoMatrix, message!(notebook_no_matrix)))) };
    let last = found.iter().map(|(content, _)| *content).rfind(|it| [Content::CutOff, Content::Matrix].contains(it));
    let best = if last == Some(Content::CutOff) && best == Content::Matrix { Content::CutOff } else { best };
    found.retain(|(content, _)| [best, Content::Report].contains(content));
    Some(Ok(found.iter().map(|(_, printed)| printed.trim_end()).collect::<Vec<_>>().join("\n\n\n")))
}

/// None for a text that is no notebook.
fn cells(text: &str) -> Option<Items<'_>> {
    let opening = text[..text.floor_char_boundary(OPENING)].trim_start_matches(is_blank);
    let keys = ["\"cell_type\"", "\"nbformat\"", "\"nbformat_minor\"", "\"kernelspec\""];
    (opening.starts_with('{') && keys.iter().any(|key| opening.contains(key))).then_some(())?;
    let list = |(at, key): (usize, &str)| {
        text[at + key.len()..].trim_start().strip_prefix(':')?.trim_start().strip_prefix('[')
    };
    text.match_indices("\"cells\"").find_map(list).map(Items)
}

fn names_matrix(text: &str) -> bool {
    let text = text.to_lowercase();
    ["confusion", "crosstab", "heatmap(cm", "heatmap(conf"].iter().any(|word| text.contains(word))
}

/// Whether a cell's code speaks of a confusion matrix, and its last picture, in base64.
fn picture_in(cell: Literal<'_>) -> Option<(bool, Literal<'_>)> {
    let pictures =
        member(cell, "outputs")?.items().filter_map(|output| member(member(output.value, "data")?, "image/png"));
    let is_about_matrix = |code| joined(code).lines().any(|line| names_matrix(line) && !line.contains("import "));
    pictures.last().map(|picture| (member(cell, "source").is_some_and(is_about_matrix), picture))
}

/// The PNG of the last cell that speaks of a confusion matrix, or else the notebook's last one.
pub(crate) fn picture(text: &str) -> Option<Vec<u8>> {
    let (_, picture) = cells(text)?.filter_map(|cell| picture_in(cell.value)).max_by_key(|(is_named, _)| *is_named)?;
    // A PNG ends with the chunk IEND and its checksum.
    let is_whole = |png: &[u8]| png.ends_with(b"IEND\xAE\x42\x60\x82");
    let mut encoded = joined(picture);
    encoded.retain(|letter| !letter.is_whitespace());
    base64::Engine::decode(&base64::engine::general_purpose::STANDARD, encoded).ok().filter(|png| is_whole(png))
}

fn member<'a>(object: Literal<'a>, key: &str) -> Option<Literal<'a>> {
    object.items().find(|item| item.key.is_some_and(|own| own.plain() == key)).map(|item| item.value)
}

/// A text is stored as one string, or as a list of its lines.
fn joined(text: Literal) -> String {
    if text.is_plain() { text.plain().into() } else { text.items().map(|line| line.value.plain()).collect() }
}

/// The plain text of a result, unless that only names an object, as for a styled frame.
fn shown(data: Literal) -> Option<String> {
    let plain = member(data, "text/plain").map(joined).filter(|text| !text.starts_with('<') || text.contains('\n'));
    let table = || crate::parse::split::tables_as_text(&joined(member(data, "text/html")?));
    let text = plain.or_else(|| member(data, "text/markdown").map(joined)).or_else(table)?;
    Some(format!("\n{text}\n\n"))
}

/// `is_meant` says that the cell speaks of a confusion matrix. An earlier one must not be shown in its place.
async fn content(printed: &str, is_meant: bool) -> Option<Content> {
    printed.matches(char::is_numeric).nth(3)?;
    let attempt = attempt(printed, &Choices::default(), &Progress::default()).await;
    let is_list = !attempt.outcome.trace.columns.is_empty();
    match attempt.outcome.result {
        Ok(reading) if is_list && reading.rows.is_some() => {
            (reading.matrix.total() >= MIN_SAMPLES).then_some(Content::Samples)
        }
        Ok(_) if is_meant || attempt.open.is_empty() && attempt.suspicions.is_empty() => Some(Content::Matrix),
        Ok(_) => Some(Content::Doubtful),
        Err(error) if error.kind == ErrorKind::Truncated && is_meant => Some(Content::CutOff),
        Err(error) => (error.kind == ErrorKind::Report).then_some(Content::Report),
    }
}
