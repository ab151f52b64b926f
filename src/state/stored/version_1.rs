//! `app.ron`, as the first release stored it: eframe's map of texts, one of which is the settings.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::fields::{self, items, read, square};
use crate::draw::Style;
use crate::state::{Game, Methods, Preferences, Role, SavedState, Setup, ViewName, Work};

/// RON drops the names of enum values when it is read without a type, except for an untagged enum.
#[derive(Deserialize)]
#[serde(untagged)]
enum Untyped {
    Value(Value),
}

pub fn decode(file: &str) -> Option<SavedState> {
    let texts: HashMap<String, String> = ron::from_str(file).ok()?;
    let Untyped::Value(value) = ron::from_str(texts.get("settings")?).ok()?;

    let conditions = fields::conditions(&value, items(&value["holes"]).filter_map(square));
    let mut methods = Methods::default();
    methods.set_solver(Role::Tour, read(&value["solver"]).unwrap_or_default());
    methods.set_order(Role::Tour, fields::order(&value["move_order"]));

    let mut moves = items(&value["game"]).map_while(square);
    let puzzle = moves.next().and_then(|start| conditions.starting_at(start).ok());
    let game = puzzle.and_then(|puzzle| Game::new(puzzle, moves));
    let is_by_step = value["preferences"]["layers"]["colour_by_step"] == true;
    let style = if is_by_step { Style::Gradient } else { Style::Classic };
    Some(SavedState {
        work: Work {
            setup: Setup { question: conditions.into(), methods },
            game,
            ..Work::default()
        },
        preferences: Preferences { style, ..fields::preferences(&value["preferences"]) },
        tab: if value["is_playing"] == true { ViewName::Play } else { ViewName::Tour },
        ..SavedState::default()
    })
}
