//! What survives a restart. Fields may be added, with defaults; none may be renamed or removed.

use eframe::Storage;
use egui::Theme;
use serde::{Deserialize, Serialize};

use super::setup::Setup;
use crate::board::{Board, Leap, Leaper, Size, Square};
use crate::cli::ViewName;
use crate::draw::{Layers, Timing};
use crate::messages::Language;
use crate::playback::Game;
use crate::solve::{Method, Solver};

const KEY: &str = "settings";
const VERSION: u32 = 1;

/// How tours are shown, whatever the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub timing: Timing,
    /// Searches are watched at speeds that would make a tour a blur.
    pub search_timing: Timing,
    pub heat_map: bool,
    pub looping: bool,
    pub reduce_flashing: bool,
    pub layers: Layers,
    /// Ask for paths in the window, not with the system's dialog.
    pub type_paths: bool,
    /// For these two, `None` follows the system.
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub play: PlayPreferences,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayPreferences {
    pub coach: bool,
    /// Show each legal move's onward moves.
    pub counts: bool,
}

impl Default for PlayPreferences {
    fn default() -> Self {
        Self { coach: true, counts: false }
    }
}

impl Preferences {
    pub fn timing_of(&mut self, view: ViewName) -> &mut Timing {
        if view.shows_searches() { &mut self.search_timing } else { &mut self.timing }
    }
}

#[derive(Default)]
pub struct Settings {
    pub setup: Setup,
    pub preferences: Preferences,
    pub game: Option<Game>,
    /// Whether the Play view was open.
    pub is_playing: bool,
}

/// Squares are row and column from 0.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    rows: u32,
    cols: u32,
    holes: Vec<[u32; 2]>,
    leaper: [u32; 2],
    end: Option<[u32; 2]>,
    closed: bool,
    solver: Solver,
    move_order: Option<Vec<[i32; 2]>>,
    preferences: Preferences,
    game: Vec<[u32; 2]>,
    is_playing: bool,
}

impl Settings {
    /// Whatever is damaged or out of range falls back to its default.
    pub fn load(storage: &dyn Storage) -> Self {
        let Stored {
            rows,
            cols,
            holes,
            leaper: [a, b],
            end,
            closed,
            solver,
            move_order,
            mut preferences,
            game,
            is_playing,
            ..
        } = eframe::get_value(storage, KEY).unwrap_or_default();
        for timing in [&mut preferences.timing, &mut preferences.search_timing] {
            *timing = if timing.is_valid() { *timing } else { Timing::default() };
        }
        let square = |[row, col]: [u32; 2]| Square::new(row, col);
        let board = Size::new(rows, cols)
            .and_then(|size| Board::new(size).with_holes(holes.into_iter().map(square)))
            .and_then(|board| board.with_leaper(Leaper::new(a, b).unwrap_or_default()))
            .unwrap_or_default();
        let end = end.map(square).filter(|&end| board.contains(end));
        let move_order = move_order
            .map(|order| order.into_iter().map(|[down, right]| Leap { down, right }).collect());
        let method = Method { solver, move_order, ..Method::default() };
        let setup = Setup { board, end, closed, method, ..Setup::default() };
        let mut moves = game.into_iter().map(square);
        let puzzle = moves.next().and_then(|start| setup.puzzle_from(start).ok());
        let game = puzzle.and_then(|puzzle| Game::resume(puzzle, moves));
        Self { setup, preferences, game, is_playing }
    }

    pub fn save(self, storage: &mut dyn Storage) {
        let Self { setup: Setup { board, end, closed, method, .. }, preferences, game, is_playing } =
            self;
        let place = |square: Square| [square.row, square.col];
        let stored = Stored {
            version: VERSION,
            rows: board.size().rows,
            cols: board.size().cols,
            holes: board.holes().map(place).collect(),
            leaper: [board.leaper().short, board.leaper().long],
            end: end.map(place),
            closed,
            solver: method.solver,
            move_order: method
                .move_order
                .map(|order| order.iter().map(|leap| [leap.down, leap.right]).collect()),
            preferences,
            game: game.iter().flat_map(|game| game.walk().squares()).map(place).collect(),
            is_playing,
        };
        eframe::set_value(storage, KEY, &stored);
    }
}
