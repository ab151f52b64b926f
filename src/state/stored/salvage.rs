//! Reads stored JSON so that a damaged or unknown value is dropped, and all the others are kept.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use serde_path_to_error::Segment;

use crate::state::Preferences;

/// Each damaged value costs another reading of the whole file. A file with more is not worth the
/// wait, and gives the defaults.
const MOST_DAMAGED_VALUES: usize = 200;

/// Takes out each value that cannot be read, until the rest can. If such a value has no default,
/// the object that needs it cannot be read either, and is taken out next.
pub fn salvage<T: DeserializeOwned + Default>(mut stored: Value) -> T {
    for _ in 0..MOST_DAMAGED_VALUES {
        let error = match serde_path_to_error::deserialize(&stored) {
            Ok(read) => return read,
            Err(error) => error,
        };
        let path: Vec<&Segment> = error.path().iter().collect();
        if remove(&mut stored, &path).is_none() {
            break;
        }
    }
    T::default()
}

/// Removes the value at the end of `path`, or the last on the way that is there.
fn remove(value: &mut Value, path: &[&Segment]) -> Option<Value> {
    let (first, rest) = path.split_first()?;
    match (value, first) {
        (Value::Object(fields), Segment::Map { key } | Segment::Enum { variant: key }) => {
            remove(fields.get_mut(key)?, rest).or_else(|| fields.remove(key))
        }
        (Value::Array(items), &&Segment::Seq { index }) => {
            remove(items.get_mut(index)?, rest).or_else(|| Some(items.remove(index)))
        }
        _ => None,
    }
}

/// The default preferences, with each stored value that is understood and in range.
pub fn valid_preferences<'de, D: Deserializer<'de>>(source: D) -> Result<Preferences, D::Error> {
    let stored = Value::deserialize(source)?;
    let mut kept = Preferences::default();
    for pointer in leaves(&json!(kept), "") {
        let mut tried = json!(kept);
        if let (Some(place), Some(value)) = (tried.pointer_mut(&pointer), stored.pointer(&pointer))
        {
            *place = value.clone();
        }
        if let Ok(preferences) = Preferences::deserialize(tried)
            && preferences.is_valid()
        {
            kept = preferences;
        }
    }
    Ok(kept)
}

/// The JSON pointers of the values within `value` that are not objects. `pointer` is that of
/// `value` itself.
fn leaves(value: &Value, pointer: &str) -> Vec<String> {
    let Some(fields) = value.as_object() else { return vec![pointer.into()] };
    fields.iter().flat_map(|(key, field)| leaves(field, &format!("{pointer}/{key}"))).collect()
}
