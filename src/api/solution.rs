//! `Unconfuse.solve`: JavaScript's facts to the solver, and its solution back.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::values::{field, plain};
use crate::Error;
use crate::i18n::choice::Choice;
use crate::model::error::ErrorKind;
use crate::model::facts::Quantity;
use crate::solve::{self, EMPHASIS, Given, Status};
use crate::util::format;

#[derive(Serialize)]
struct PlainTable {
    tp: f64,
    fp: f64,
    r#fn: f64,
    tn: f64,
}

#[derive(Serialize)]
struct SolutionJson {
    status: &'static str,
    solutions: Vec<PlainTable>,
    count: Option<f64>,
    conflict: Vec<&'static str>,
    steps: Vec<String>,
}

pub(super) fn solve(facts: &JsValue, options: &JsValue) -> Result<JsValue, Error> {
    let is_rounded = match field(options, "rounded") {
        _ if !options.is_object() && !options.is_null_or_undefined() => Err(message!(bad_options)),
        rounded => rounded.map_or(Ok(false), |rounded| rounded.as_bool().ok_or(message!(bad_rounded))),
    };
    let is_rounded = is_rounded.map_err(|cause| Error::new(ErrorKind::BadOption, cause))?;
    let solution = solve::solve(&given(facts, is_rounded)?, is_rounded)?;
    let (status, count, conflict) = match &solution.status {
        Status::One => ("one", Some(1.0), &[][..]),
        Status::Several(count) => ("several", Some(*count), &[][..]),
        Status::Open(..) => ("open", None, &[][..]),
        Status::Impossible(clashing) => ("impossible", Some(0.0), &clashing[..]),
    };
    let object = plain(&SolutionJson {
        status,
        solutions: solution.tables.iter().map(|&[tp, fp, r#fn, tn]| PlainTable { tp, fp, r#fn, tn }).collect(),
        count,
        conflict: conflict.iter().map(|quantity| quantity.key()).collect(),
        steps: solution.steps.iter().map(|step| step.to_string().replace(EMPHASIS, "")).collect(),
    });
    let known = Object::new();
    for (key, value) in Quantity::KEYS.iter().zip(solution.known) {
        value.inspect(|&value| drop(Reflect::set(&known, &(*key).into(), &value.into())));
    }
    Reflect::set(&object, &"known".into(), &known).ok();
    Ok(object)
}

/// A misspelt name is refused, since an answer without that fact would look right.
fn given(facts: &JsValue, is_rounded: bool) -> Result<Vec<Given>, Error> {
    let object = facts.is_object().then(|| facts.unchecked_ref::<Object>()).filter(|_| !Array::is_array(facts));
    let keys = Object::keys(object.ok_or_else(|| Error::new(ErrorKind::BadFact, message!(bad_facts)))?);
    if let Some(name) = keys.iter().filter_map(|key| key.as_string()).find(|key| !Quantity::KEYS.contains(&&**key)) {
        return Err(Error::new(ErrorKind::BadFact, message!(unknown_fact, name = format::isolated(&name, 40))));
    }
    let read = |&quantity: &Quantity| {
        let value = field(facts, quantity.key())?;
        let text = value.as_string().or_else(|| Some((value.as_f64()? + 0.0).to_string())).unwrap_or_default();
        let in_fact = |error: Error| {
            Error::new(ErrorKind::BadFact, message!(in_fact, name = quantity.key(), cause = error.cause))
        };
        Some(Given::new(quantity, &text, is_rounded).map_err(in_fact))
    };
    Quantity::ALL.iter().filter_map(read).collect()
}
