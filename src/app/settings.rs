//! What survives a restart. Fields may be added, with defaults; none may be renamed or removed.

use eframe::Storage;
use egui::Theme;
use serde::{Deserialize, Serialize};

use super::setup::{MAX_WINDOW_SIDE, Setup};
use crate::board::{Board, Size};
use crate::look::Timing;
use crate::solve::{Method, Solver};

const KEY: &str = "settings";
const VERSION: u32 = 1;

/// How tours are shown, whatever the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub timing: Timing,
    pub looping: bool,
    pub reduce_flashing: bool,
    pub layers: Layers,
    /// `None` follows the system.
    pub theme: Option<Theme>,
}

/// What is drawn on top of the classic look.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layers {
    pub knight: bool,
    pub path: bool,
    pub star: bool,
    pub closing_move: bool,
    pub labels: bool,
    pub chequer: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self {
            knight: true,
            path: true,
            star: true,
            closing_move: true,
            labels: true,
            chequer: true,
        }
    }
}

#[derive(Default)]
pub struct Settings {
    pub setup: Setup,
    pub preferences: Preferences,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    rows: u32,
    cols: u32,
    closed: bool,
    solver: Solver,
    preferences: Preferences,
}

impl Settings {
    /// Whatever is damaged or out of range falls back to its default.
    pub fn load(storage: &dyn Storage) -> Self {
        let Stored { rows, cols, closed, solver, mut preferences, .. } =
            eframe::get_value(storage, KEY).unwrap_or_default();
        if !preferences.timing.is_valid() {
            preferences.timing = Timing::default();
        }
        let size = Size::new(rows, cols).ok().filter(|_| rows.max(cols) <= MAX_WINDOW_SIDE);
        let board = Board::new(size.unwrap_or_default());
        let method = Method { solver, ..Method::default() };
        Self { setup: Setup { board, closed, method, ..Setup::default() }, preferences }
    }

    pub fn save(self, storage: &mut dyn Storage) {
        let Self { setup, preferences } = self;
        let Size { rows, cols } = setup.board.size();
        let stored = Stored {
            version: VERSION,
            rows,
            cols,
            closed: setup.closed,
            solver: setup.method.solver,
            preferences,
        };
        eframe::set_value(storage, KEY, &stored);
    }
}
