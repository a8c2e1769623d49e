//! The difference between two JSON objects, in few bytes.
//!
//! A patch is an object of the fields that changed. A key that ends in a full stop holds a patch for that field, and any
//! other key holds the field's new value: `{"round.":{"phase":"reveal"},"board":null}`.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::Json;

#[derive(Default)]
pub struct Patch(String);

impl Patch {
    /// Adds a field, unless it is as it was. The key must need no escaping.
    pub fn field(mut self, key: &str, old: Option<&RawValue>, new: &RawValue) -> Self {
        if old.is_some_and(|old| old.get() == new.get()) {
            return self;
        }
        let inner = old.and_then(|old| Self::between(old, new)).filter(|inner| inner.0.len() + 2 < new.get().len());
        self.0.push(if self.0.is_empty() { '{' } else { ',' });
        match inner {
            Some(Self(inner)) if inner.is_empty() => self.0.extend(["\"", key, ".\":{}"]),
            Some(Self(inner)) => self.0.extend(["\"", key, ".\":", &inner, "}"]),
            None => self.0.extend(["\"", key, "\":", new.get()]),
        }
        self
    }

    /// `None` if nothing changed.
    pub fn finish(self) -> Option<Json> {
        (!self.0.is_empty()).then(|| RawValue::from_string(self.0 + "}").expect("a patch is JSON").into())
    }

    /// Only objects with the same keys are patched, so a patch never has to add or remove one.
    fn between(old: &RawValue, new: &RawValue) -> Option<Self> {
        let (old, new) = (fields(old)?, fields(new)?);
        let fits = old.keys().eq(new.keys()) && !new.keys().any(|key| key.ends_with('.'));
        let pairs = old.into_values().zip(new);
        fits.then(|| pairs.fold(Self::default(), |patch, (old, (key, new))| patch.field(key, Some(old), new)))
    }
}

/// `None` for anything but an object, and for one with an escaped key.
fn fields(value: &RawValue) -> Option<BTreeMap<&str, &RawValue>> {
    value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok())?
}

/// What a client does with a patch.
#[cfg(test)]
pub fn apply_patch(value: &mut serde_json::Value, patch: &serde_json::Value) {
    for (key, change) in patch.as_object().unwrap() {
        match key.strip_suffix('.') {
            Some(key) => apply_patch(value.get_mut(key).expect("a patch fits what it is applied to"), change),
            None => value[key] = change.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    use super::*;
    use crate::model;

    fn patch(old: &Value, new: &Value) -> Value {
        json!(Patch::default().field("part", Some(&model::json(old)), &model::json(new)).finish())
    }

    #[test]
    fn a_patch_holds_only_what_changed() {
        let round = |phase| json!({ "round": { "phase": phase, "points": [10, 9, 7] }, "title": "Economics" });
        assert_eq!(patch(&round("a"), &round("b")), json!({ "part.": { "round.": { "phase": "b" } } }));
        assert_eq!(patch(&round("a"), &round("a")), Value::Null);
        assert_eq!(patch(&round("a"), &json!({ "title": null })), json!({ "part": { "title": null } }));
    }

    fn any_value() -> impl Strategy<Value = Value> {
        let leaf = prop::sample::select(vec![json!(null), json!(1), json!("a text that is worth leaving out")]);
        leaf.prop_recursive(3, 24, 3, |inner| {
            let keys = prop::sample::select(vec![["a", "b"], ["a", "b"], ["a", "b"], ["a", "a."], ["a", "\""]]);
            (keys, inner.clone(), inner).prop_map(|([first, second], a, b)| json!({ first: a, second: b }))
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_old_value_and_its_patch_give_the_new_one(old in any_value(), new in any_value()) {
            let mut view = json!({ "part": old });
            if old != new {
                apply_patch(&mut view, &patch(&old, &new));
            }
            prop_assert_eq!(&view["part"], &new);
        }
    }
}
