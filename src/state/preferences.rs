//! How tours are shown, whatever the puzzle. Fields may be added; none may be renamed or removed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{ExportChoices, Measure, PUZZLE_SIDES, PuzzlePreferences, ViewName};
use crate::board::notation::Naming;
use crate::draw::{Layers, Style, Theme, Timing};
use crate::messages::Language;

/// In percent.
pub const INTERFACE_SCALES: RangeInclusive<u16> = 60..=300;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub timing: Timing,
    /// Searches are watched at speeds that would make a tour a blur.
    pub search_timing: Timing,
    pub heat_map: bool,
    /// Whether Present shows a search's code and call stack.
    pub presents_code: bool,
    pub measure: Measure,
    pub looping: bool,
    pub reduce_flashing: bool,
    pub style: Style,
    pub layers: Layers,
    pub naming: Naming,
    pub scale_percent: u16,
    /// Ask for paths in the window, not with the system's dialog.
    pub type_paths: bool,
    /// For these two, `None` follows the system.
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub play: PlayPreferences,
    pub puzzle: PuzzlePreferences,
    pub export: ExportChoices,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayPreferences {
    pub coach: bool,
    /// Show each legal move's onward moves.
    pub counts: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            timing: Timing::default(),
            search_timing: Timing::default(),
            heat_map: false,
            presents_code: false,
            measure: Measure::default(),
            looping: false,
            reduce_flashing: false,
            style: Style::default(),
            layers: Layers::default(),
            naming: Naming::default(),
            scale_percent: 100,
            type_paths: false,
            theme: None,
            language: None,
            play: PlayPreferences { coach: true, counts: false },
            puzzle: PuzzlePreferences::default(),
            export: ExportChoices::default(),
        }
    }
}

impl Preferences {
    pub fn scale(&self) -> f32 {
        f32::from(self.scale_percent) / 100.0
    }

    /// The part that Reset takes away.
    pub fn look(&self) -> (Style, Layers) {
        (self.style, self.layers)
    }

    pub(super) fn set_look(&mut self, look: (Style, Layers)) {
        (self.style, self.layers) = look;
    }

    pub(super) fn is_valid(&self) -> bool {
        self.timing.is_valid()
            && self.search_timing.is_valid()
            && self.puzzle.side.is_none_or(|side| PUZZLE_SIDES.contains(&side))
            && self.export.is_valid()
            && INTERFACE_SCALES.contains(&self.scale_percent)
    }

    pub(super) fn timing_of(&self, view: ViewName) -> Timing {
        if view.shows_searches() { self.search_timing } else { self.timing }
    }

    pub(super) fn timing_of_mut(&mut self, view: ViewName) -> &mut Timing {
        if view.shows_searches() { &mut self.search_timing } else { &mut self.timing }
    }
}
