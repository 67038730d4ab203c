//! JavaScript values to the crate's types, and back.

use js_sys::{Array, JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::document::Document;
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::model::error::ErrorKind;
use crate::model::matrix::{Caveat, MAX_NAMES_LENGTH, Matrix, check_size, names_too_long};
use crate::parse::{Level, Orientation, Reading, ReadingQuestion, check_text_size};
use crate::{Error, Options};

#[derive(Serialize)]
struct PlainMatrix<'a> {
    classes: &'a [String],
    counts: Vec<&'a [f64]>,
}

#[derive(Serialize)]
struct PlainNote<'a> {
    level: &'a str,
    code: &'a str,
    message: &'a str,
}

/// Plain objects and `null`, so that results survive `JSON.stringify`.
pub(super) fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

pub(super) fn matrix_to_js(matrix: &Matrix) -> JsValue {
    plain(&PlainMatrix {
        classes: matrix.classes(),
        counts: (0..matrix.size()).map(|actual| matrix.row(actual)).collect(),
    })
}

pub(super) fn reading_to_js(reading: &Reading) -> JsValue {
    let notes = reading.notes.iter().map(|note| PlainNote {
        level: if note.level == Level::Warning { "warning" } else { "info" },
        code: note.code,
        message: &note.message,
    });
    let orientation = if reading.orientation == Orientation::Stated { "stated" } else { "assumed" };
    let object = matrix_to_js(&reading.matrix);
    for (key, value) in [
        ("orientation", orientation.into()),
        ("positive", (&reading.positive).into()),
        ("caveats", plain(&reading.caveats.iter().map(|&caveat| caveat.key()).collect::<Vec<_>>())),
        ("notes", plain(&notes.collect::<Vec<_>>())),
    ] {
        Reflect::set(&object, &key.into(), &value).ok();
    }
    object
}

#[derive(Serialize)]
struct PlainDoubt {
    actual: usize,
    predicted: usize,
    reason: String,
}

pub(super) fn picture_reading(findings: JsValue) -> Result<JsValue, Error> {
    let (reading, draft) = crate::parse::picture::read_for_program(&crate::browser::findings(findings))?;
    let doubts = draft.cells.iter().enumerate().filter_map(|(place, cell)| {
        let (actual, predicted) = draft.classes_of(place);
        Some(PlainDoubt { actual, predicted, reason: crate::i18n::Message::from(cell.doubt?.sentence()).to_string() })
    });
    let object = reading_to_js(&reading);
    Reflect::set(&object, &"doubts".into(), &plain(&doubts.collect::<Vec<_>>())).ok();
    Ok(object)
}

/// Its readings, each with its label.
pub(super) fn question_to_js(question: &ReadingQuestion) -> JsValue {
    let list = Array::new();
    for alternative in &question.alternatives {
        let reading = reading_to_js(&alternative.reading);
        Reflect::set(&reading, &"label".into(), &alternative.label.to_string().into()).ok();
        list.push(&reading);
    }
    list.into()
}

/// Its length is checked before it is copied in.
pub(super) fn text(value: &JsValue) -> Result<String, Error> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| Error::new(ErrorKind::NotText, message!(not_a_string)))?;
    check_text_size(text.length() as usize)?;
    Ok(text.into())
}

/// A matrix, with the `positive` and `caveats` of a reading. Values there that name no class or caveat are ignored.
pub(super) fn document(value: &JsValue) -> Result<Document, Error> {
    let mut document = Document::guessing(matrix(value)?);
    let positive = field(value, "positive").and_then(|name| document.matrix.class_named(&name.as_string()?));
    document.context.positive = positive.unwrap_or(document.context.positive);
    let is_guess = |note: JsValue| field(&note, "code").is_some_and(|code| code == "positive-guessed");
    let notes = field(value, "notes").and_then(|notes| notes.dyn_into::<Array>().ok());
    document.context.is_positive_named =
        positive.is_some() && !notes.is_some_and(|notes| notes.iter().take(10).any(is_guess));
    if let Some(listed) = field(value, "caveats").and_then(|list| list.dyn_into::<Array>().ok()) {
        let caveats = Caveat::ALL.iter().filter(|caveat| listed.includes(&caveat.key().into(), 0));
        document.context.caveats = caveats.copied().collect();
    }
    Ok(document)
}

fn matrix(value: &JsValue) -> Result<Matrix, Error> {
    let bad = |need: Phrase| Error::new(ErrorKind::BadMatrix, need);
    let array = |key| field(value, key).and_then(|field| field.dyn_into::<Array>().ok());
    let (classes, counts) = array("classes").zip(array("counts")).ok_or_else(|| bad(message!(needs_arrays)))?;
    check_size(classes.length().max(counts.length()) as usize)?;
    // A letter is one or two units long.
    let length = |name: JsValue| name.dyn_ref::<JsString>().map_or(0, JsString::length) as usize;
    if classes.iter().map(length).fold(0, usize::saturating_add) > 2 * MAX_NAMES_LENGTH {
        return Err(names_too_long());
    }
    let classes = classes
        .iter()
        .map(|name| name.as_string())
        .collect::<Option<_>>()
        .ok_or_else(|| bad(message!(needs_strings)))?;
    let counts =
        counts.iter().map(|row| numbers(&row)).collect::<Option<_>>().ok_or_else(|| bad(message!(needs_numbers)))?;
    Matrix::new(classes, counts)
}

pub(super) fn options(value: &JsValue) -> Result<Options, Error> {
    fn choice<C: Choice>(value: &JsValue) -> Option<C> {
        C::from_key(&value.as_string()?)
    }
    type Setter = fn(&mut Options, &JsValue) -> Option<()>;
    let keys: [(&str, Phrase, Setter); 7] = [
        ("positive", message!(bad_positive_type), |options, value| {
            value.as_string().map(|name| options.positive = Some(name))
        }),
        ("undefinedAs", message!(bad_undefined_as), |options, value| {
            choice(value).map(|choice| options.undefined_as = choice)
        }),
        ("interval", message!(bad_interval), |options, value| choice(value).map(|choice| options.interval = choice)),
        ("confidence", message!(bad_confidence_type), |options, value| {
            value.as_f64().map(|level| options.confidence = level)
        }),
        ("beta", message!(bad_beta_type), |options, value| value.as_f64().map(|beta| options.beta = beta)),
        ("costs", message!(bad_costs), |options, value| {
            let rows = value.dyn_ref::<Array>()?.iter().take(crate::model::matrix::MAX_CLASSES + 1);
            rows.map(|row| numbers(&row)).collect::<Option<_>>().map(|costs| options.costs = Some(costs))
        }),
        ("areas", message!(bad_areas_type), |options, value| numbers(value).map(|areas| options.areas = Some(areas))),
    ];
    if !value.is_object() && !value.is_null_or_undefined() {
        return Err(Error::new(ErrorKind::BadOption, message!(bad_options)));
    }
    let mut options = Options::default();
    for (key, expected, set) in keys {
        if let Some(given) = field(value, key) {
            set(&mut options, &given).ok_or_else(|| Error::new(ErrorKind::BadOption, expected))?;
        }
    }
    Ok(options)
}

pub(super) fn field(object: &JsValue, key: &str) -> Option<JsValue> {
    Reflect::get(object, &key.into()).ok().filter(|value| !value.is_null_or_undefined())
}

/// It stops just past the most classes, which is enough for the length to be refused.
fn numbers(value: &JsValue) -> Option<Vec<f64>> {
    value.dyn_ref::<Array>()?.iter().take(crate::model::matrix::MAX_CLASSES + 1).map(|number| number.as_f64()).collect()
}
