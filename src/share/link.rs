//! The part of an address after the `#`. Format 1 must open for ever: see `tests/stored/links.json`.

use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::keys::{self, Pairs};
use crate::matrix::{Matrix, check_size};
use crate::settings::{Parts, Settings};
use crate::state::{Document, State};
use crate::teach::examples::{EXAMPLES, Example};
use crate::{Error, format, read};

/// Past this a link is compressed. Mail and chat programs start to cut links at about this length.
const LONGEST_READABLE: usize = 2_000;
/// Every current browser keeps an address of this length.
const LONGEST: usize = 60_000;
/// More filled cells than this could not fit, so the work of trying is saved.
const MOST_FILLED_CELLS: usize = 60_000;

/// The link to a state, or `None` if the matrix is too large for one.
pub(crate) fn write(document: &Document, settings: &Settings) -> Option<String> {
    (document.matrix.filled_errors() <= MOST_FILLED_CELLS)
        .then(|| write_whole(document, settings))
        .filter(|link| link.len() <= LONGEST)
}

/// The link at any length, for a saved file.
pub(crate) fn write_whole(document: &Document, settings: &Settings) -> String {
    let mut link = String::new();
    match document.example() {
        Some(example) => append(&mut link, "example", example.id),
        None => write_matrix(&mut link, &document.matrix),
    }
    append_all(&mut link, &keys::write(document, settings, &keys::base_settings(document, Parts::PAGE)));
    if link.len() > LONGEST_READABLE {
        format!("z={}", URL_SAFE_NO_PAD.encode(compress_to_vec(link.as_bytes(), 6)))
    } else {
        link
    }
}

/// What the address holds when the matrix does not fit: a reload must not bring back an older one.
pub(crate) fn without_matrix(settings: &Settings) -> String {
    let placeholder = Document::of_example(&EXAMPLES[0]);
    let mut link = String::from("omitted");
    append_all(&mut link, &keys::write(&placeholder, settings, &keys::base_settings(&placeholder, Parts::PAGE)));
    link
}

fn write_matrix(link: &mut String, matrix: &Matrix) {
    for name in matrix.classes() {
        append(link, "class", name);
    }
    link.push_str("&counts=");
    for actual in 0..matrix.size() {
        for &count in matrix.row(actual) {
            if count == 0.0 {
                link.push('0');
            } else {
                let _infallible = write!(link, "{count}");
            }
            link.push(',');
        }
        link.pop();
        link.push(';');
    }
    link.pop();
}

fn append_all(link: &mut String, pairs: &Pairs) {
    for (key, value) in pairs {
        append(link, key, value);
    }
}

fn append(link: &mut String, key: &str, value: &str) {
    link.extend([if link.is_empty() { "" } else { "&" }, key, if value.is_empty() { "" } else { "=" }]);
    link.extend(
        form_urlencoded::byte_serialize(value.as_bytes()).map(|piece| if piece == "%2C" { "," } else { piece }),
    );
}

/// The state that a link opens. A damaged link gives the default example and an alert.
pub(crate) fn open(link: &str) -> State {
    let link = link.trim_start_matches('#');
    let opened = pairs_of(link).and_then(|pairs| Ok((document_of(&pairs)?, pairs)));
    let (mut document, pairs, mut alert) = match opened {
        Ok((document, pairs)) => (document, pairs, None),
        Err(error) => {
            let alert = format!("This link is damaged, so an example is shown instead. {error}");
            (Document::of_example(&EXAMPLES[0]), Vec::new(), Some(alert))
        }
    };
    if value_of(&pairs, "omitted").is_some() && value_of(&pairs, "counts").is_none() {
        alert =
            Some("The matrix was too large for a link, so an example is shown instead. Paste the matrix again.".into());
    }
    let mut settings = keys::base_settings(&document, Parts::PAGE);
    for (key, value) in &pairs {
        if let Err(error) = keys::apply(key, value, &mut document, &mut settings) {
            alert.get_or_insert_with(|| format!("In this link, {error}"));
        }
    }
    let mut state = State::new(document, settings);
    state.alert = alert;
    state
}

fn damaged(cause: impl Into<String>) -> Error {
    Error::new("damaged-link", cause)
}

fn value_of<'a>(pairs: &'a [(String, String)], wanted: &str) -> Option<&'a str> {
    pairs.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
}

/// Keys that stand beside `z` come after those inside it, and so win.
fn pairs_of(link: &str) -> Result<Vec<(String, String)>, Error> {
    const MOST_KEYS: usize = 10_000;
    let parse = |text: &[u8]| form_urlencoded::parse(text).into_owned().take(MOST_KEYS).collect::<Vec<_>>();
    let mut pairs = parse(link.as_bytes());
    if let Some(packed) = value_of(&pairs, "z") {
        let cut_off = || damaged("Its compressed part was cut off or changed.");
        let deflated = URL_SAFE_NO_PAD.decode(packed.trim_end_matches('=')).map_err(|_| cut_off())?;
        let inflated =
            decompress_to_vec_with_limit(&deflated, read::LARGEST_TEXT).map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => damaged("It unpacks to more than 64 MB, which is the limit."),
                _ => cut_off(),
            })?;
        let mut inside = parse(&inflated);
        value_of(&inside, "counts").or(value_of(&inside, "example")).ok_or_else(cut_off)?;
        inside.append(&mut pairs);
        pairs = inside;
    }
    match value_of(&pairs, "v") {
        None | Some("1") => Ok(pairs),
        Some(version) => Err(damaged(format!(
            "Its format is “{}”, and this version reads format 1.",
            format::shortened(version, 12)
        ))),
    }
}

fn document_of(pairs: &[(String, String)]) -> Result<Document, Error> {
    let mut classes: Vec<String> =
        pairs.iter().filter(|(key, _)| key == "class").map(|(_, name)| name.clone()).collect();
    let Some(counts) = value_of(pairs, "counts") else {
        if !classes.is_empty() {
            return Err(damaged("It names classes but has no counts."));
        }
        return value_of(pairs, "example").map_or(Ok(&EXAMPLES[0]), example_with_id).map(Document::of_example);
    };
    let rows = || counts.trim_end_matches(';').split(';');
    let size = rows().count();
    check_size(size)?;
    if let Some(row) = rows().position(|row| row.split(',').count() != size) {
        return Err(damaged(format!(
            "It has {}, so row {} should have as many counts.",
            format::counted(size as f64, "row", "rows"),
            row + 1
        )));
    }
    let number = |text: &str| {
        text.trim().parse().map_err(|_| damaged(format!("“{}” is not a count.", format::shortened(text, 20))))
    };
    let counts = rows().map(|row| row.split(',').map(number).collect()).collect::<Result<_, _>>()?;
    if classes.is_empty() {
        classes = (0..size).map(Matrix::default_name).collect();
    }
    Matrix::new(classes, counts).map(Document::guessing)
}

pub(crate) fn example_with_id(id: &str) -> Result<&'static Example, Error> {
    Example::with_id(id).ok_or_else(|| {
        Error::new("unknown-example", format!("There is no example called “{}”.", format::shortened(id, 40)))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::matrix::tests::{any_matrix, named, seeded};

    #[test]
    fn a_small_state_is_readable() {
        let link = "class=Red&class=Dark+blue&counts=20,0;2,7.5&positive=Red&metric=recall&show=cards,grid&readonly";
        let state = open(link);
        assert_eq!(write(&state.document, &state.settings).unwrap(), link);
    }

    #[test]
    fn stored_links_still_open_whole() {
        let stored: Vec<serde_json::Value> =
            serde_json::from_str(include_str!("../../tests/stored/links.json")).unwrap();
        assert!(!stored.is_empty());
        for case in stored {
            let state = open(case["link"].as_str().unwrap());
            let counts: Vec<Vec<f64>> = serde_json::from_value(case["counts"].clone()).unwrap();
            let keys = keys::write(&state.document, &state.settings, &Settings::default());
            let keys: serde_json::Map<_, _> = keys.into_iter().map(|(key, value)| (key.into(), value.into())).collect();
            assert_eq!((state.alert.as_deref(), state.matrix().counts()), (None, counts));
            assert_eq!(
                serde_json::json!([state.matrix().classes(), keys]),
                serde_json::json!([case["classes"], case["keys"]])
            );
        }
    }

    #[test]
    fn a_damaged_link_says_why_and_opens_the_default_example() {
        for (link, cause) in [
            ("counts=1,2;3", "row 2"),
            ("counts=1,x;3,4", "“x” is not a count"),
            ("counts=1,-2;3,4", "negative"),
            ("class=a&class=a&counts=1,2;3,4", "already a class"),
            ("class=a&counts=1,2;3,4", "1 classes need"),
            ("class=a&class=b", "no counts"),
            ("example=zebra", "no example"),
            ("v=2&counts=1", "format"),
            ("z=!!", "cut off"),
            ("z=AAAA", "cut off"),
            ("omitted", "too large"),
        ] {
            let state = open(link);
            assert!(state.alert.as_ref().unwrap().contains(cause), "{link}: {:?}", state.alert);
            assert_eq!(state.document.example().unwrap().id, "plants");
        }
    }

    #[test]
    fn a_link_that_inflates_past_the_limit_is_refused() {
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec(&vec![b'0'; read::LARGEST_TEXT + 1], 1));
        assert!(open(&format!("z={packed}")).alert.unwrap().contains("64 MB"));
    }

    #[test]
    fn a_bad_setting_costs_only_itself() {
        let state = open("counts=1,2;3,4&metric=speed&unknown=1&view=charts");
        assert_eq!((state.matrix().total(), state.settings.view), (10.0, crate::settings::View::Charts));
        assert!(state.alert.unwrap().contains("“speed” is no value for metric"));
    }

    #[test]
    fn a_large_state_is_compressed_and_a_huge_one_refused() {
        let link = |size: u32| {
            let count = |cell: u32| f64::from(cell.wrapping_mul(cell).wrapping_mul(2_654_435_761) >> 20);
            let counts = (0..size).map(|row| (0..size).map(|column| count(row * size + column)).collect()).collect();
            let document =
                Document::new(Matrix::new((0..size as usize).map(Matrix::default_name).collect(), counts).unwrap(), 0);
            (write(&document, &Settings::default()), document)
        };
        let (compressed, document) = link(40);
        assert!(compressed.as_ref().unwrap().starts_with("z="));
        assert_eq!(open(&compressed.unwrap()).document, document);
        assert_eq!(link(200).0, None);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_names_and_counts_come_back(matrix in any_matrix(), name in "[ -~é猫\n]{0,12}[!-~]", weight in 0.0..1e9) {
            let matrix = named(matrix.counts()).with_count(0, 0, weight).unwrap();
            let document = Document::new(matrix.with_name(0, &name).unwrap_or(matrix), 0);
            prop_assert_eq!(open(&write(&document, &Settings::default()).unwrap()).document, document);
        }

        #[test]
        fn no_link_panics(link in "((class|counts|z|show|areas|seed|positive|v)=[0-9a,;%.e-]{0,9}&){0,5}") {
            let state = open(&link);
            prop_assert!(state.positive() < state.matrix().size());
        }
    }
}
