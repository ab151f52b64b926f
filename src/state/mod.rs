//! What the user has made and asked. Only [`State::apply`] changes it, and so that one function
//! owns undo, the Recent list, and the decision that there is something new to store.

mod apply;
mod attempt;
mod best_times;
mod command;
mod editing;
pub mod examples;
mod export_choices;
mod game;
mod history;
mod import;
mod imported;
mod launch;
pub mod lessons;
mod listing;
mod measure;
mod methods;
mod order;
mod preferences;
mod puzzling;
mod recent;
mod saved;
mod seeking;
mod setup;
mod steps;
pub mod stored;
mod view;
mod work;

pub use attempt::{Attempt, Effort};
pub use best_times::BestTimes;
pub use command::{Command, PuzzleCommand, Request};
use editing::Editor;
pub use editing::{Stroke, Tool};
pub use export_choices::{ExportChoices, PUZZLE_COUNTS};
pub use game::{Game, Tally};
use history::History;
pub use import::Import;
pub use imported::ImportedTour;
pub use launch::{LaunchOptions, PuzzleOptions, TimingOptions};
use lessons::{Lesson, Staging};
pub use listing::{Listed, Listing};
pub use measure::Measure;
pub use methods::{Methods, Role};
pub use order::{PUZZLE_SIDES, PuzzleOrder, PuzzlePreferences};
pub use preferences::{INTERFACE_SCALES, Preferences};

pub use recent::{Recent, RecentEntry, RecentItem};
pub use saved::SavedState;
pub use setup::{NoTask, Setup};
use view::{BestSearch, Browsing, Puzzling};
pub use view::{Review, Selection, ViewName};
pub use work::Work;

use crate::board::{BadInput, Board, Conditions, Question, Square};
use crate::draw::{Layers, Style, Timing};
use crate::messages::Language;
use crate::solve::Solver;

/// 11 million events a second at the usual delay and frequency.
const MAX_SEARCH_SPEED: f64 = 2.2e6;

#[derive(Default)]
pub struct State {
    saved: SavedState,
    /// Counts the changes to `saved`.
    revision: u64,
    history: History,
    /// A whole drag is one step of the history, and so is a run of seeds.
    is_step_recorded: bool,
    editor: Editor,
    /// Counts the starts picked, so that picking the same square again begins anew.
    round: u64,
    /// Counts the resets, examples and lessons. Each finds the window folded and its camera at rest.
    fresh_starts: u64,
    /// Whether the last command asked for a tour other than the one on screen.
    wants_another: bool,
    review: Review,
    browsing: Option<Browsing>,
    puzzling: Puzzling,
    search: BestSearch,
    /// Whether the board fills the screen.
    is_presenting: bool,
    /// What the latest step of the history put into Recent, unless a file has it too.
    replaced: Option<RecentItem>,
    /// The lesson whose sentences are on screen.
    lesson: Option<&'static Lesson>,
    staging: Option<Staging>,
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

    /// The user's own, except where a poster or a lesson has a say.
    pub fn preferences(&self) -> Preferences {
        let own = self.saved.preferences;
        let is_poster =
            (self.work().is_poster && self.view() == ViewName::Tour) || self.seeking().is_some();
        Preferences {
            style: if is_poster { Style::Line } else { own.style },
            heat_map: self.staging.map_or(own.heat_map, |staging| staging.heat_map),
            ..own
        }
    }

    /// Whether Reset has nothing to do.
    pub fn is_reset(&self) -> bool {
        let Preferences { style, layers, .. } = self.preferences();
        let Setup { question, methods } = self.setup();
        *question == Question::default()
            && (methods.solver(Role::Tour), methods.search_anyway, methods.never_cross)
                == (Solver::Auto, false, false)
            && (style, layers) == (Style::Classic, Layers::default())
            && (self.tab(), self.tool(), methods.tour_seed) == (ViewName::Tour, None, 0)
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
        let attempt = self.attempt().filter(|_| self.view() == ViewName::Puzzle);
        let own = attempt
            .map(|it| &it.conditions.board)
            .or(self.shown_game().map(|it| it.puzzle().board()));
        own.unwrap_or(&self.conditions().board)
    }

    /// The start that the Board section names.
    pub fn start(&self) -> Option<Square> {
        let puzzle = self.shown_game().map(Game::puzzle);
        let on_this_board = puzzle.filter(|puzzle| puzzle.conditions == *self.conditions());
        on_this_board.map(|puzzle| puzzle.start).or(self.question().start)
    }

    /// The timing of the view on screen.
    pub fn timing(&self) -> Timing {
        let own = self.saved.preferences.timing_of(self.view());
        let timing = self.staging.map_or(own, |staging| staging.timing);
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

    pub fn fresh_starts(&self) -> u64 {
        self.fresh_starts
    }

    pub fn wants_another(&self) -> bool {
        self.wants_another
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
