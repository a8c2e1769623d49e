//! Where a client's JSON becomes typed values, or a refusal that names the field.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Filling, Points, Refusal, say};

/// JSON that is serialised once, however many people it goes to.
pub type Json = Arc<RawValue>;

/// A game's settings by key, for the layers that do not know its type.
pub type Settings = serde_json::Map<String, Value>;

pub fn json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("our types have string keys").into()
}

pub fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(explain)
}

pub fn parse_settings<T: DeserializeOwned>(settings: &Settings) -> Result<T, Refusal> {
    // Spreadsheets and Python write 20 as 20.0.
    let whole = |value: &Value| {
        value
            .as_f64()
            .filter(|number| value.is_f64() && number.fract() == 0.0 && number.abs() < 1e15)
            .map(|number| Value::from(number as i64))
    };
    let tidied: Settings =
        settings.iter().map(|(key, value)| (key.clone(), whole(value).unwrap_or_else(|| value.clone()))).collect();
    serde_path_to_error::deserialize(tidied).map_err(|error| {
        let key = error.path().to_string();
        match settings.get(&key).and_then(Value::as_f64).filter(|&number| number > f64::from(u32::MAX)) {
            Some(_) => Refusal::invalid(say!("{key} is far too large.", key)),
            None => explain(error),
        }
    })
}

pub fn to_settings(value: &impl Serialize) -> Settings {
    serde_json::from_str(json(value).get()).expect("settings are a struct")
}

/// For an argument that only some uses of a command need. The refusal reads as it does for any other missing field.
pub fn required<T>(key: &'static str, value: Option<T>) -> Result<T, Refusal> {
    let cause = || <serde_json::Error as serde::de::Error>::missing_field(key).to_string();
    value.ok_or_else(|| Refusal::invalid(say!("{cause}.", cause = cause())))
}

/// Refuses a `value` outside `range`, naming its `key`.
pub fn within<T: PartialOrd + Into<Filling>>(
    key: impl Into<Filling>,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Refusal> {
    if range.contains(&value) {
        return Ok(());
    }
    let (min, max) = range.into_inner();
    Err(Refusal::invalid(say!("{key} must be from {min} to {max}, not {value}.", key, min, max, value)))
}

/// Turns serde's error into a refusal, without its Rust type names or its line and column.
fn explain(error: serde_path_to_error::Error<serde_json::Error>) -> Refusal {
    let full = error.inner().to_string();
    let cause = full.rsplit_once(" at line ").map_or(full.as_str(), |(cause, _)| cause);
    let cause = match cause.rsplit_once(", expected ") {
        Some((found, "u32" | "usize")) => say!("{found}, expected a whole number that is not negative", found).into(),
        Some((found, "i64")) => say!("{found}, expected a whole number", found).into(),
        Some((found, "f64")) => say!("{found}, expected a number", found).into(),
        _ => Points::complaints()
            .into_iter()
            .find(|known| known.to_string() == cause)
            .map_or(cause.into(), Filling::from),
    };
    match error.path().iter().next() {
        Some(_) => Refusal::invalid(say!("{field}: {cause}.", field = error.path().to_string(), cause)),
        None => Refusal::invalid(say!("{cause}.", cause)),
    }
}
