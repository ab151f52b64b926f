//! How tours are shown, whatever the puzzle. Fields may be added; none may be renamed or removed.

use serde::{Deserialize, Serialize};

use super::ViewName;
use crate::draw::{Layers, Theme, Timing};
use crate::messages::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    pub(super) fn is_valid(&self) -> bool {
        self.timing.is_valid() && self.search_timing.is_valid()
    }

    pub(super) fn timing_of(&self, view: ViewName) -> Timing {
        if view.shows_searches() { self.search_timing } else { self.timing }
    }

    pub(super) fn timing_of_mut(&mut self, view: ViewName) -> &mut Timing {
        if view.shows_searches() { &mut self.search_timing } else { &mut self.timing }
    }
}
