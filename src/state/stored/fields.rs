//! Reads stored values one by one, so that a damaged or unknown one costs only itself.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::board::{Board, Conditions, Leap, Leaper, Size, Square};
use crate::state::Preferences;

pub fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Row and column from 0.
pub fn square(value: &Value) -> Option<Square> {
    read(value).map(|[row, col]: [u32; 2]| Square::new(row, col))
}

/// `None` unless it is an order of some piece's moves.
pub fn order(value: &Value) -> Option<Vec<Leap>> {
    let changes: Vec<[i32; 2]> = read(value)?;
    let order = Vec::from_iter(changes.into_iter().map(|[down, right]| Leap { down, right }));
    order.first()?.leaper().ok()?.check_order(&order).ok().map(|()| order)
}

/// Versions differ only in how they list the holes.
pub fn conditions(value: &Value, holes: impl Iterator<Item = Square>) -> Conditions {
    let side = |key: &str| read(&value[key]).unwrap_or(0);
    let size = Size::new(side("rows"), side("cols")).unwrap_or_default();
    let leaper = read(&value["leaper"]).and_then(|[a, b]: [u32; 2]| Leaper::new(a, b).ok());

    let board = Board::new(size);
    let board =
        board.clone().with_holes(holes.filter(|&hole| size.contains(hole))).unwrap_or(board);
    let board = board.clone().with_leaper(leaper.unwrap_or_default()).unwrap_or(board);
    let closed = read(&value["closed"]).unwrap_or(false);
    let free = Conditions::from(board).with_closed(closed).with_symmetry(read(&value["symmetry"]));
    Conditions {
        end: square(&value["end"]).filter(|&end| free.allow_end(end, None).is_ok()),
        ..free
    }
}

/// The defaults, with each stored value that is understood and in range.
pub fn preferences(stored: &Value) -> Preferences {
    let mut kept = serde_json::json!(Preferences::default());
    for pointer in leaves(&kept, String::new()) {
        let mut tried = kept.clone();
        if let Some((place, value)) = tried.pointer_mut(&pointer).zip(stored.pointer(&pointer)) {
            *place = value.clone();
        }
        if read(&tried).is_some_and(|preferences: Preferences| preferences.is_valid()) {
            kept = tried;
        }
    }
    read(&kept).unwrap_or_default()
}

/// The JSON pointers of all that is no object.
fn leaves(value: &Value, pointer: String) -> Vec<String> {
    let Some(fields) = value.as_object() else { return vec![pointer] };
    fields.iter().flat_map(|(key, field)| leaves(field, format!("{pointer}/{key}"))).collect()
}
