use super::editor::Editor;
use super::opened::Opened;
use super::settings::Preferences;
use super::setup::Setup;
use crate::files::Document;
use crate::playback::{Game, ImpossibleStarts};

/// What all views share, and what stays when the view changes.
pub struct Desk {
    pub setup: Setup,
    pub preferences: Preferences,
    pub editor: Editor,
    pub impossible_starts: ImpossibleStarts,
    pub opened: Option<Opened>,
    /// What a view wants opened as if it came from a file.
    pub to_open: Option<Document>,
    pub game: Option<Game>,
}

impl Desk {
    /// The game, unless the board or its conditions have changed since.
    pub fn game_in_progress(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| {
            self.setup.puzzle_from(game.puzzle().start).as_ref() == Ok(game.puzzle())
        })
    }
}
