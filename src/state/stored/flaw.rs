//! A stored state that cannot be read whole, and so must be kept before it is replaced.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::Value;

use super::{format, migration};
use crate::files::Destination;
use crate::state::SavedState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    /// A later release wrote it.
    Later,
}

/// The flaw of a file, and the path at which that file is kept unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub flaw: Flaw,
    pub path: PathBuf,
}

/// Returns all that can be read, and the flaw if storing that would lose anything.
pub fn examine(bytes: &[u8]) -> (SavedState, Option<Flaw>) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let Ok(stored) = serde_json::from_str::<Value>(&text) else {
        return (SavedState::default(), Some(Flaw::Damaged));
    };
    let stored = migration::upgrade(stored);
    let saved = format::decode(stored.clone());
    let flaw = match stored["version"].as_u64() {
        Some(format::VERSION) if !is_malformed => first_loss(&stored, &format::encode(&saved)),
        Some(version) if version > format::VERSION => Some(Flaw::Later),
        _ => Some(Flaw::Damaged),
    };
    (saved, flaw)
}

/// Compares the JSON that was `stored` with the JSON of what was `understood` of it, and returns
/// the flaw if anything is missing or changed. A release may add keys without a new version, so an
/// unknown key shows a later release, and no damage.
fn first_loss(stored: &Value, understood: &Value) -> Option<Flaw> {
    match (stored, understood) {
        (Value::Object(stored), Value::Object(understood)) => {
            stored.iter().find_map(|(key, value)| {
                understood.get(key).map_or(Some(Flaw::Later), |other| first_loss(value, other))
            })
        }
        (Value::Array(stored), Value::Array(understood)) if stored.len() == understood.len() => {
            stored.iter().zip(understood).find_map(|(value, other)| first_loss(value, other))
        }
        (Value::Number(a), Value::Number(b)) if a.as_f64() == b.as_f64() => None,
        _ => (stored != understood).then_some(Flaw::Damaged),
    }
}

impl Flaw {
    /// Copies a file into the folder, under a name that no other copy has.
    pub(super) fn set_aside(self, bytes: &[u8], folder: &Path) -> io::Result<SetAside> {
        let kind = match self {
            Self::Damaged => "damaged",
            Self::Later => "later",
        };
        let mut path = folder.join(format!("state.{kind}.json"));
        for number in 2_u64.. {
            if !path.exists() || fs::read(&path).is_ok_and(|copy| copy == bytes) {
                break;
            }
            path = folder.join(format!("state.{kind}-{number}.json"));
        }
        Destination::write_file(&path, bytes)?;
        Ok(SetAside { flaw: self, path })
    }
}
