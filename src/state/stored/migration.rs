//! The formats of earlier releases, which no other file knows. Each is turned into the JSON of the
//! next. What is not understood is left in place, so that it is noticed later.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::board::Size;
use crate::state::board::StoredTourText;

/// The file of release 0.1.0: eframe's map of texts, one of which is the settings.
pub const VERSION_1_FILE: &str = "app.ron";

type Fields = Map<String, Value>;

/// Brings `state.json` of any earlier version to the present one.
pub fn upgrade(mut stored: Value) -> Value {
    if stored["version"] == 2
        && let Some(fields) = stored.as_object_mut()
    {
        version_2_to_3(fields);
    }
    stored
}

/// Reads the file of version 1 as a `state.json` of version 2.
pub fn read_version_1(file: &str) -> Option<Value> {
    /// RON drops the names of enum values when it is read without a type, except for an untagged
    /// enum.
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Untyped {
        Value(Value),
    }
    let texts: HashMap<String, String> = ron::from_str(file).ok()?;
    let Untyped::Value(settings) = ron::from_str(texts.get("settings")?).ok()?;
    settings.is_object().then(|| version_1_to_2(&settings))
}

fn version_1_to_2(settings: &Value) -> Value {
    let side = |key: &str| u32::deserialize(&settings[key]).unwrap_or(0);
    let size = Size::new(side("rows"), side("cols")).unwrap_or_default();
    let conditions = json!({
        "rows": size.rows,
        "cols": size.cols,
        "holes": drawn(&squares_on(size, &settings["holes"]), size),
        "leaper": settings["leaper"],
        "end": settings["end"],
        "closed": settings["closed"],
    });

    let game = squares_on(size, &settings["game"]).split_first().map(|(start, moves)| {
        let index = |&[row, col]: &[u32; 2]| u64::from(row) * u64::from(size.cols) + u64::from(col);
        let moves: Vec<u64> = moves.iter().map(index).collect();
        json!({ "puzzle": { "conditions": conditions, "start": start }, "moves": moves })
    });

    let mut preferences = settings["preferences"].as_object().cloned().unwrap_or_default();
    if settings["preferences"]["layers"]["colour_by_step"] == true {
        preferences.insert("style".into(), "gradient".into());
    }
    json!({
        "version": 2,
        "tab": if settings["is_playing"] == true { "play" } else { "tour" },
        "preferences": preferences,
        "conditions": conditions,
        "solvers": [settings["solver"]],
        "orders": [settings["move_order"]],
        "game": game,
    })
}

/// The pairs of row and column in a list that are on a board of this size.
fn squares_on(size: Size, list: &Value) -> Vec<[u32; 2]> {
    let items = list.as_array().into_iter().flatten();
    let squares = items.filter_map(|item| <[u32; 2]>::deserialize(item).ok());
    squares.filter(|&[row, col]| row < size.rows && col < size.cols).collect()
}

/// The `holes` as a string of signs for each row. Version 1 listed the holes, and version 2 draws
/// them.
fn drawn(holes: &[[u32; 2]], size: Size) -> Vec<String> {
    if size.allow_custom().is_err() {
        return Vec::new();
    }
    let mut rows = vec![vec!['.'; size.cols as usize]; size.rows as usize];
    for &[row, col] in holes {
        rows[row as usize][col as usize] = '#';
    }
    rows.into_iter().map(String::from_iter).collect()
}

/// Version 2 had the keys of all documents side by side.
fn version_2_to_3(state: &mut Fields) {
    let mut methods = take(state, &["tour_seed", "search_seed", "search_anyway", "never_cross"]);
    for (list, names) in [
        ("solvers", &["tour_solver", "search_solver", "rival_solver"][..]),
        ("orders", &["order", "rival_order"]),
        ("tie_breaks", &["tie_break", "rival_tie_break"]),
    ] {
        if let Some(values) = state.get(list).and_then(Value::as_array) {
            methods.extend(names.iter().map(ToString::to_string).zip(values.iter().cloned()));
            state.remove(list);
        }
    }

    let mut board = take(state, &["conditions", "start"]);
    board.insert("methods".into(), methods.into());
    if let Some(text) = state.remove("tour").filter(|text| !text.is_null()) {
        let tour = tour_of_version_3(text);
        board.insert("is_poster".into(), tour.get("best").is_some().into());
        board.insert("tour".into(), tour);
    }
    state.insert("board".into(), board.into());

    let mut puzzle = take(state, &["best_times"]);
    if let Some(attempt) = state.remove("puzzle") {
        puzzle.insert("attempt".into(), attempt_of_version_3(attempt));
    }
    state.insert("puzzle".into(), puzzle.into());

    if let Some(Value::Array(entries)) = state.get_mut("recent") {
        for entry in entries.iter_mut().filter_map(Value::as_object_mut) {
            entry_to_version_3(entry);
        }
    }
    state.insert("version".into(), 3.into());
}

/// Version 2 stored a best path as the text of its saved file, like an opened tour.
fn tour_of_version_3(text: Value) -> Value {
    match StoredTourText::deserialize(&text).ok().and_then(|text| text.best_path()) {
        Some(best) => json!({ "best": best }),
        None => json!({ "tour": text }),
    }
}

/// Version 2 did not tell a typed puzzle from an opened one, so both count as a person's work.
fn attempt_of_version_3(mut attempt: Value) -> Value {
    if let Some(fields) = attempt.as_object_mut() {
        let old = Value::from(take(fields, &["grade", "date", "is_typing"]));
        let origin = if old["is_typing"] == true {
            json!("typing")
        } else if old["grade"].is_null() {
            json!("typed")
        } else {
            json!({ "set": { "grade": old["grade"], "date": old["date"] } })
        };
        fields.insert("origin".into(), origin);
    }
    attempt
}

/// Version 2 had the kind of an entry as one key among the others.
fn entry_to_version_3(entry: &mut Fields) {
    let item = if let Some(drawing) = entry.remove("drawing") {
        json!({ "board": { "drawing": drawing } })
    } else if let Some(order) = entry.remove("order") {
        json!({ "board": { "order": order } })
    } else if let Some(text) = entry.remove("tour") {
        json!({ "board": tour_of_version_3(text) })
    } else if let Some(game) = entry.remove("game") {
        json!({ "game": game })
    } else if let Some(attempt) = entry.remove("puzzle") {
        json!({ "puzzle": attempt_of_version_3(attempt) })
    } else {
        return;
    };
    entry.insert("item".into(), item);
    for (old, new) in [("when", "time"), ("where", "file")] {
        if let Some(value) = entry.remove(old) {
            entry.insert(new.into(), value);
        }
    }
}

/// Moves those of the keys that are there into an object of their own.
fn take(fields: &mut Fields, keys: &[&str]) -> Fields {
    keys.iter().filter_map(|&key| fields.remove_entry(key)).collect()
}
