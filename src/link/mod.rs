//! The part of an address after the `#`. Format 1 must open for ever: see `tests/stored/links.json`.

pub(crate) mod display;
pub(crate) mod element;
pub(crate) mod snippet;
pub(crate) mod table;
mod unpack;

use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;

use crate::Error;
use crate::document::Document;
use crate::document::examples::{EXAMPLES, Example};
use crate::editor::usual_view;
use crate::features::compare;
use crate::i18n::Message;
use crate::keys::{self, Snapshot, base_settings};
use crate::model::error::ErrorKind;
use crate::model::matrix::{Matrix, check_size};
use crate::model::settings::{Parts, Settings, View};
use crate::questions::assignment::Assignment;
use crate::state::{Page, State};
use crate::util::format;
use crate::util::lazy::Lazy;
use table::KeyValues;
use unpack::{damaged, pairs_of, value_of};

/// Past this a link is compressed. Mail and chat programs start to cut links at about this length.
const MAX_READABLE_LENGTH: usize = 2_000;
/// Every current browser keeps an address of this length.
const MAX_LENGTH: usize = 60_000;
/// More filled cells than this could not fit, so the work of trying is saved.
const MAX_FILLED_CELLS: usize = 60_000;

/// Compression, which few visits need.
pub(crate) struct LongLinks {
    deflate: fn(&str) -> String,
    inflate: fn(&str) -> Result<Vec<u8>, Error>,
}

pub(crate) static LONG_LINKS: Lazy<LongLinks> =
    lazy!(long_links, LongLinks, LongLinks { deflate, inflate: unpack::inflate });

/// The link to a state, or `None` if the matrix is too large for one.
pub(crate) fn write(snapshot: &Snapshot) -> Option<String> {
    write_readable(snapshot).map(shortest).filter(|link| link.len() <= MAX_LENGTH)
}

/// The link at any length, for a saved file.
pub(crate) fn write_whole(snapshot: &Snapshot) -> String {
    shortest(readable(snapshot))
}

/// The link before it is compressed, or `None` if the matrix is sure to be too large for one.
pub(crate) fn write_readable(snapshot: &Snapshot) -> Option<String> {
    (snapshot.document.matrix.filled_errors() <= MAX_FILLED_CELLS).then(|| readable(snapshot))
}

/// What the address of a saved file holds while the counts and names are still the file's.
pub(crate) fn write_for_saved_file(snapshot: &Snapshot) -> String {
    with_keys("saved".into(), snapshot)
}

/// A readable link as an address can hold it, if it can. A long one is compressed once [`LONG_LINKS`] has come.
pub(crate) fn for_address(link: String) -> Option<String> {
    let long_links = LONG_LINKS.get().filter(|_| is_long(&link));
    Some(long_links.map(|it| (it.deflate)(&link)).unwrap_or(link)).filter(|link| link.len() <= MAX_LENGTH)
}

pub(crate) fn is_long(link: &str) -> bool {
    link.len() > MAX_READABLE_LENGTH
}

/// Whether it can be opened only with [`LONG_LINKS`].
pub(crate) fn is_compressed(link: &str) -> bool {
    link.trim_start_matches('#').split('&').any(|pair| pair.starts_with("z="))
}

fn readable(snapshot: &Snapshot) -> String {
    let (mut link, snapshot) = (String::new(), &snapshot.for_programs());
    let document = &snapshot.document;
    match document.example() {
        Some(example) => append(&mut link, "example", example.id),
        None => write_matrix(&mut link, &document.matrix),
    }
    with_keys(link, snapshot)
}

fn with_keys(mut link: String, snapshot: &Snapshot) -> String {
    let Snapshot { document, settings, .. } = snapshot;
    // Whoever opens the link may have less to compare than the sender.
    let usual = if settings.view == View::Compare { View::Maps } else { usual_view(document, settings.parts) };
    let base = Settings { view: usual, ..keys::base_settings(document, Parts::PAGE) };
    append_all(&mut link, &table::write(snapshot, base));
    link
}

fn shortest(link: String) -> String {
    if is_long(&link) { deflate(&link) } else { link }
}

fn deflate(link: &str) -> String {
    format!("z={}", URL_SAFE_NO_PAD.encode(compress_to_vec(link.as_bytes(), 6)))
}

/// What the address holds when the matrix does not fit: a reload must not bring back an older one.
pub(crate) fn without_matrix(snapshot: &Snapshot) -> String {
    let placeholder = Snapshot { document: Document::from_example(&EXAMPLES[0]), ..snapshot.clone() };
    let mut link = String::from("omitted");
    append_all(&mut link, &table::write(&placeholder, base_settings(&placeholder.document, Parts::PAGE)));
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

fn append_all(link: &mut String, pairs: &KeyValues) {
    for (key, value) in pairs {
        append(link, key, value);
    }
}

fn append(link: &mut String, key: &str, value: &str) {
    link.extend([if link.is_empty() { "" } else { "&" }, key, if value.is_empty() { "" } else { "=" }]);
    link.extend(form_urlencoded::byte_serialize(value.as_bytes()).map(|piece| match piece {
        "%2C" => ",",
        "%3A" => ":",
        "%3B" => ";",
        _ => piece,
    }));
}

/// The state that a link opens. A damaged link gives the default example and an alert.
pub(crate) fn open(link: &str) -> State {
    open_over(link, "")
}

/// `saved` is the link inside a saved file. It gives the matrix to an address that has none.
pub(crate) fn open_over(link: &str, saved: &str) -> State {
    let opened = pairs_over(link.trim_start_matches('#'), saved).and_then(|pairs| Ok((document_of(&pairs.0)?, pairs)));
    let (document, (pairs, is_omitted), mut alert) = match opened {
        Ok((document, pairs)) => (document, pairs, None),
        Err(error) => {
            let alert = message!(link_damaged, cause = error.cause);
            let language = form_urlencoded::parse(link.trim_start_matches('#').as_bytes())
                .take(100)
                .find(|(key, _)| key == "lang");
            let pairs = language.map(|(key, tag)| (key.into(), tag.into())).into_iter().collect();
            (Document::from_example(&EXAMPLES[0]), (pairs, false), Some(alert))
        }
    };
    if is_omitted {
        alert =
            Some(Message::from(if saved.is_empty() { message!(link_omitted) } else { message!(link_omitted_in_file) }));
    }
    let mut snapshot = Snapshot::bare(document, Parts::PAGE);
    if let Err(error) = table::apply(&pairs, &mut snapshot) {
        alert.get_or_insert_with(|| message!(in_this_link, cause = error.cause));
    }
    if alert.is_some() && snapshot.settings.view == View::Homework {
        // What is left of the link would be other homework than was set.
        snapshot.assignment = Assignment::default().with_list("").unwrap_or_default().into();
    }
    let names_view = value_of(&pairs, "view").is_some();
    table::complete(&pairs, &mut snapshot);
    let mut state = State::new(snapshot, alert);
    state.controls.is_tab_wanted = names_view
        && state.alert.is_none()
        && state.page() == Page::Calculate
        && state.document().context.caption.is_empty();

    state
}

/// Whether a link has no room for the matrices that are being compared.
pub(crate) fn leaves_out_comparison(snapshot: &Snapshot) -> bool {
    compare::keys::are_left_out(snapshot)
}

/// Whether a link has a value for this key.
pub(crate) fn names(link: &str, key: &str) -> bool {
    pairs_of(link.trim_start_matches('#')).is_ok_and(|pairs| value_of(&pairs, key).is_some())
}

/// Also says whether the link's own matrix was left out of it.
fn pairs_over(link: &str, saved: &str) -> Result<(unpack::DecodedPairs, bool), Error> {
    let holds_matrix = |(key, _): &(String, String)| matches!(key.as_str(), "class" | "counts" | "example");
    let mut own = pairs_of(link)?;
    let is_omitted = value_of(&own, "counts").is_none() && value_of(&own, "omitted").is_some();
    let is_saved = value_of(&own, "saved").is_some();
    if own.iter().any(holds_matrix) {
        return Ok((own, is_omitted));
    }
    if is_saved && saved.is_empty() {
        return Err(damaged(message!(link_in_file)));
    }
    let mut pairs = pairs_of(saved)?;
    pairs.retain(|pair| !is_saved || holds_matrix(pair));
    pairs.append(&mut own);
    Ok((pairs, is_omitted))
}

fn document_of(pairs: &[(String, String)]) -> Result<Document, Error> {
    let mut classes: Vec<String> =
        pairs.iter().filter(|(key, _)| key == "class").map(|(_, name)| name.clone()).collect();
    let Some(counts) = value_of(pairs, "counts") else {
        if !classes.is_empty() {
            return Err(damaged(message!(link_no_counts)));
        }
        return value_of(pairs, "example").map_or(Ok(&EXAMPLES[0]), example_with_id).map(Document::from_example);
    };
    let rows = || counts.trim_end_matches(';').split(';');
    let size = rows().count();
    check_size(size)?;
    if let Some(row) = rows().position(|row| row.split(',').count() != size) {
        return Err(damaged(message!(link_ragged, rows = size, row = row + 1)));
    }
    let number = |text: &str| {
        text.trim().parse().map_err(|_| damaged(message!(link_bad_count, text = format::isolated(text, 20))))
    };
    let counts = rows().map(|row| row.split(',').map(number).collect()).collect::<Result<_, _>>()?;
    if classes.is_empty() {
        classes = (0..size).map(Matrix::default_name).collect();
    }
    Matrix::new(classes, counts).map(Document::guessing)
}

pub(crate) fn example_with_id(id: &str) -> Result<&'static Example, Error> {
    Example::with_id(id)
        .ok_or_else(|| Error::new(ErrorKind::UnknownExample, message!(unknown_example, id = format::isolated(id, 40))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::matrix::tests::{any_matrix, named, seeded};

    #[test]
    fn a_small_state_is_readable() {
        let link = "class=Red&class=Dark+blue&counts=20,0;2,7.5&positive=Red&metric=recall&show=cards,grid&readonly";
        let state = open(link);
        assert_eq!(write(&state.snapshot()).unwrap(), link);
    }

    #[test]
    fn stored_links_still_open_whole() {
        let stored: Vec<serde_json::Value> =
            serde_json::from_str(include_str!("../../tests/stored/links.json")).unwrap();
        assert!(!stored.is_empty());
        for case in stored {
            let state = open(case["link"].as_str().unwrap());
            let counts: Vec<Vec<f64>> = serde_json::from_value(case["counts"].clone()).unwrap();
            let view = if case["keys"]["view"].is_null() { state.settings.view } else { View::Maps };
            let keys = table::write(&state.snapshot(), Settings { view, ..Settings::default() });
            let keys: serde_json::Map<_, _> = keys.into_iter().map(|(key, value)| (key.into(), value.into())).collect();
            assert_eq!((state.alert.clone(), state.matrix().counts()), (None, counts));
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
            ("class=a&counts=1,2;3,4", "One class needs one row"),
            ("class=a&class=b", "no counts"),
            ("example=zebra", "no example"),
            ("v=2&counts=1", "format"),
            ("z=!!", "cut off"),
            ("z=AAAA", "cut off"),
            ("omitted", "too large"),
        ] {
            let state = open(link);
            assert!(state.alert.as_ref().unwrap().to_string().contains(cause), "{link}: {:?}", state.alert);
            assert_eq!(state.document().example().unwrap().id, "plants");
        }
    }

    #[test]
    fn a_link_past_a_limit_is_refused_by_the_first_that_it_passes() {
        let row = "0000000000000000,".repeat(1999) + "0;";
        for (start, filler, times, cause) in [
            ("counts=1&class=", "x", 10_000_000, "10,000 characters"),
            ("counts=1&class=", "x", 10_001, "10,000 characters"),
            ("counts=1&areas=", ",", 5_000_000, "100,000 characters"),
            ("counts=1", "&", 5_000_000, "10,000 keys"),
            ("counts=", "0,", 5_000_000, "2,000 classes"),
            ("counts=", "0", 5_000_000, "400 digits"),
            ("counts=", &row, 2_000, "64 MB"),
        ] {
            let packed = URL_SAFE_NO_PAD.encode(compress_to_vec([start, &filler.repeat(times)].concat().as_bytes(), 1));
            let alert = open(&format!("z={packed}")).alert.as_ref().unwrap().to_string();
            assert!(alert.contains(cause), "{start}: {alert}");
        }
        assert_eq!(open(&format!("counts=1&class={}", "%E7%8C%AB".repeat(10_000))).alert, None);
    }

    #[test]
    fn a_saved_file_gives_its_matrix_to_an_address_without_one() {
        let saved = "class=a&class=b&counts=1,2;3,4&positive=a&view=charts&caveats=background";
        let state = open_over("", saved);
        let mut document = state.document().clone();
        document.context.caveats.clear();
        let again = open_over(&write_for_saved_file(&Snapshot::new(document.clone(), Settings::default())), saved);
        assert_eq!((again.document(), again.settings), (&document, Settings::default()));
        assert_eq!(open_over("metric=recall", saved).settings.view, View::Charts);
        let after_edit = open_over("omitted", saved);
        assert!(
            after_edit.matrix().total() == 10.0
                && after_edit.alert.as_ref().unwrap().to_string().contains("file’s original")
        );
    }

    #[test]
    fn a_bad_setting_costs_only_itself() {
        let state = open("counts=1,2;3,4&metric=speed&unknown=1&view=charts");
        assert_eq!((state.matrix().total(), state.settings.view), (10.0, View::Charts));
        assert!(state.alert.as_ref().unwrap().to_string().contains("“speed” is not a valid value for metric"));
    }

    #[test]
    fn a_large_state_is_compressed_and_a_huge_one_refused() {
        let link = |size: u32| {
            let count = |cell: u32| f64::from(cell.wrapping_mul(cell).wrapping_mul(2_654_435_761) >> 20);
            let counts = (0..size).map(|row| (0..size).map(|column| count(row * size + column)).collect()).collect();
            let document =
                Document::new(Matrix::new((0..size as usize).map(Matrix::default_name).collect(), counts).unwrap(), 0);
            (write(&Snapshot::new(document.clone(), Settings::default())), document)
        };
        let (compressed, document) = link(40);
        assert!(compressed.as_ref().unwrap().starts_with("z="));
        assert_eq!(open(&compressed.unwrap()).document().clone(), document);
        assert_eq!(link(200).0, None);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_names_and_counts_come_back(matrix in any_matrix(), name in "[ -~é猫\n]{0,12}[!-~]", weight in 0.0..1e9) {
            let matrix = named(matrix.counts()).with_count(0, 0, weight).unwrap();
            let document = Document::new(matrix.with_name(0, &name).unwrap_or(matrix), 0);
            prop_assert_eq!(open(&write(&Snapshot::new(document.clone(), Settings::default())).unwrap()).document().clone(), document);
        }

        #[test]
        fn no_link_panics(link in "((class|counts|z|show|areas|seed|positive|v)=[0-9a,;%.e-]{0,9}&){0,5}") {
            let state = open(&link);
            prop_assert!(state.positive() < state.matrix().size());
        }
    }
}
