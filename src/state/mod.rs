//! What the user has made and asked. Only [`State::apply`] changes it, and so that one function
//! owns undo, the Recent list, and the decision that there is something new to store.

mod apply;
mod command;
mod editing;
pub mod examples;
mod game;
mod history;
mod import;
mod imported;
mod launch;
pub mod lessons;
mod listing;
mod measure;
mod methods;
mod preferences;
mod recent;
mod setup;
pub mod stored;
mod view;
mod work;

pub use command::{Command, Request};
use editing::Editor;
pub use editing::{Stroke, Tool};
pub use game::{Game, Tally};
use history::History;
pub use import::Import;
pub use imported::ImportedTour;
pub use launch::{LaunchOptions, PuzzleOptions, TimingOptions};
use lessons::Lesson;
pub use listing::{Listed, Listing};
pub use measure::Measure;
pub use methods::{Methods, Role};
pub use preferences::{INTERFACE_SCALES, Preferences};
pub use recent::{Recent, RecentItem};
pub use setup::{NoTask, Setup};
use view::Browsing;
pub use view::{Review, Selection, ViewName};
pub use work::Work;

use crate::board::{BadInput, Board, Conditions, Question, Square};
use crate::draw::Timing;
use crate::messages::Language;

/// 11 million events a second at the usual delay and frequency.
const MAX_SEARCH_SPEED: f64 = 2.2e6;

/// The part of the state that survives a restart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedState {
    pub work: Work,
    pub recent: Recent,
    pub preferences: Preferences,
    pub tab: ViewName,
}

#[derive(Default)]
pub struct State {
    saved: SavedState,
    /// Counts the changes to `saved`.
    revision: u64,
    history: History,
    editor: Editor,
    /// Counts the starts picked, so that picking the same square again begins anew.
    round: u64,
    review: Review,
    browsing: Option<Browsing>,
    /// Whether the board fills the screen.
    is_presenting: bool,
    /// What the latest step of the history put into Recent.
    replaced: Option<RecentItem>,
    /// The lesson whose sentences are on screen.
    lesson: Option<&'static Lesson>,
    /// Stands in for the user's own timing from a lesson until the next change of view.
    lesson_timing: Option<Timing>,
    /// From `--lang`, for this run alone.
    launch_language: Option<Language>,
}

impl State {
    pub fn new(saved: SavedState) -> Self {
        Self { saved, ..Self::default() }
    }

    pub fn saved(&self) -> &SavedState {
        &self.saved
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn work(&self) -> &Work {
        &self.saved.work
    }

    pub fn setup(&self) -> &Setup {
        &self.saved.work.setup
    }

    pub fn question(&self) -> &Question {
        &self.setup().question
    }

    pub fn conditions(&self) -> &Conditions {
        &self.question().conditions
    }

    pub fn preferences(&self) -> Preferences {
        self.saved.preferences
    }

    pub fn tab(&self) -> ViewName {
        self.saved.tab
    }

    /// The view on screen. Editing always happens in Tour, which answers as one draws.
    pub fn view(&self) -> ViewName {
        if self.tool().is_some() { ViewName::Tour } else { self.tab() }
    }

    /// The game, while it is on screen.
    fn shown_game(&self) -> Option<&Game> {
        self.work().game.as_ref().filter(|_| self.view() == ViewName::Play)
    }

    /// The board on screen.
    pub fn board(&self) -> &Board {
        self.shown_game().map_or(&self.conditions().board, |game| game.puzzle().board())
    }

    /// The start that the Board section names.
    pub fn start(&self) -> Option<Square> {
        let puzzle = self.shown_game().map(Game::puzzle);
        let on_this_board = puzzle.filter(|puzzle| puzzle.conditions == *self.conditions());
        on_this_board.map(|puzzle| puzzle.start).or(self.question().start)
    }

    /// The timing of the view on screen.
    pub fn timing(&self) -> Timing {
        let timing = self.lesson_timing.unwrap_or(self.saved.preferences.timing_of(self.view()));
        Timing { speed: timing.speed.min(self.max_speed()), ..timing }
    }

    pub fn max_speed(&self) -> f64 {
        if self.view().shows_searches() {
            MAX_SEARCH_SPEED
        } else {
            Timing::max_speed(self.board().square_count())
        }
    }

    /// `None` follows the system.
    pub fn language(&self) -> Option<Language> {
        self.launch_language.or(self.saved.preferences.language)
    }

    pub fn round(&self) -> u64 {
        self.round
    }

    pub fn review(&self) -> Review {
        self.review
    }

    pub fn selection(&self) -> Option<&Selection> {
        self.browsing.as_ref().map(|browsing| &browsing.selection)
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub fn replaced(&self) -> Option<&RecentItem> {
        self.replaced.as_ref()
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.lesson
    }

    /// With no tool in hand, a click starts a tour.
    pub fn tool(&self) -> Option<Tool> {
        self.editor.tool
    }

    /// Why the last stroke was refused.
    pub fn complaint(&self) -> Option<&BadInput> {
        self.editor.complaint.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo(self.work(), self.view())
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() || self.shown_game().and_then(Game::next_in_line).is_some()
    }

    /// Whether the last change was to a size too large to keep the drawing.
    pub fn dropped_drawing(&self) -> bool {
        self.conditions().board.size().allow_custom().is_err()
            && self.history.latest().is_some_and(|work| {
                !work.setup.question.conditions.clone().with_symmetry(None).is_plain()
            })
    }
}
