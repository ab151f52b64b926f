//! What the views ask of the state.

use super::{
    Attempt, Class, Game, Lesson, Preferences, Recent, RecentItem, Role, Setup, State, Tool,
    ViewName,
};
use crate::board::{Board, Conditions, Question, Square};
use crate::draw::{Layers, Style, Timing};
use crate::messages::Language;
use crate::solve::Solver;

/// The highest speed at which a search is played. At the usual delay and frequency, it gives 11
/// million events a second.
const MAX_SEARCH_SPEED: f64 = 2.2e6;

impl State {
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn setup(&self) -> &Setup {
        self.board.present().setup()
    }

    pub fn question(&self) -> &Question {
        &self.setup().question
    }

    pub fn conditions(&self) -> &Conditions {
        &self.question().conditions
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.present().game()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.puzzle.present().attempt()
    }

    pub fn class(&self) -> Option<&Class> {
        self.marks.present().class()
    }

    /// The event at which a search that begins now is to pause: where its lesson or its file left it.
    pub fn event_to_resume_at(&self) -> Option<u64> {
        self.lesson.and_then(|lesson| lesson.event).or(self.board.present().saved_event())
    }

    /// Whether a lesson is open, even if its sentences have been put away.
    pub fn is_giving_lesson(&self) -> bool {
        self.lesson.is_some()
    }

    /// The views that have a tab now. Marks has one only while a class is open.
    pub fn tabs(&self) -> Vec<ViewName> {
        let has_tab = |&view: &ViewName| view != ViewName::Marks || self.class().is_some();
        ViewName::ALL.into_iter().filter(has_tab).collect()
    }

    /// The open lesson, if its sentences are shown and still describe the search on screen.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let lesson = self.lesson?.being_read()?;
        let method = self.setup().method(Role::Search);
        lesson.is_about(self.question(), &method).then_some(lesson)
    }

    pub fn tab(&self) -> ViewName {
        self.tab
    }

    /// The view on screen. Editing always happens in Tour, which answers as one draws.
    pub fn view(&self) -> ViewName {
        if self.tool.is_some() { ViewName::Tour } else { self.tab }
    }

    pub fn tool(&self) -> Option<Tool> {
        self.tool
    }

    /// The board on screen.
    pub fn board(&self) -> &Board {
        if self.view() == ViewName::Puzzle
            && let Some(attempt) = self.attempt()
        {
            &attempt.conditions.board
        } else if self.view() == ViewName::Play
            && let Some(game) = self.game()
        {
            game.puzzle().board()
        } else {
            &self.conditions().board
        }
    }

    /// The start that the Board section names: in Play the game's, if that is on the same board.
    pub fn start(&self) -> Option<Square> {
        if self.view() == ViewName::Play
            && let Some(game) = self.game()
            && game.puzzle().conditions == *self.conditions()
        {
            Some(game.puzzle().start)
        } else {
            self.question().start
        }
    }

    /// The preferences in force: the user's own, except for the style of a poster or of a search
    /// for the best path, and for what a lesson sets.
    pub fn preferences(&self) -> Preferences {
        let mut preferences = self.preferences;
        let is_poster = self.view() == ViewName::Tour && self.board.present().source().is_poster();
        if is_poster || self.is_seeking() {
            preferences.style = Style::Line;
        }
        if let Some(lesson) = self.lesson {
            preferences.heat_map = lesson.heat_map;
            preferences.presents_code = lesson.presents_code;
        }
        preferences
    }

    /// Whether a search for the best path is on screen.
    pub fn is_seeking(&self) -> bool {
        self.tab == ViewName::Tour && self.tool.is_none() && self.board.present().search().is_some()
    }

    /// The timing of the view on screen.
    pub fn timing(&self) -> Timing {
        let timing = self.chosen_timing();
        Timing { speed: timing.speed.min(self.max_speed()), ..timing }
    }

    /// The timing of a lesson, of a shape or of the user, which may be too fast for the board.
    pub(super) fn chosen_timing(&self) -> Timing {
        match self.lesson {
            Some(lesson) => lesson.timing,
            None => self.pace().unwrap_or(self.preferences.timing_of(self.view())),
        }
    }

    /// The pace of the shape on screen, if one is.
    pub(super) fn pace(&self) -> Option<Timing> {
        if self.view() == ViewName::Tour { self.board.present().pace() } else { None }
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
        self.launch_language.or(self.preferences.language)
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub fn fresh_starts(&self) -> u64 {
        self.fresh_starts
    }

    pub fn recent(&self) -> &Recent {
        &self.recent
    }

    pub fn replaced(&self) -> Option<&RecentItem> {
        self.replaced.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        self.in_front().can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.in_front().can_redo()
    }

    /// Whether Reset has nothing to do.
    pub fn is_reset(&self) -> bool {
        let methods = &self.setup().methods;
        *self.question() == Question::default()
            && methods.solver(Role::Tour) == Solver::Auto
            && methods.tour_seed() == 0
            && !methods.search_anyway
            && !methods.never_cross
            && self.board.present().source().is_solved()
            && self.preferences().look() == (Style::Classic, Layers::default())
            && self.view() == ViewName::Tour
            && self.tool.is_none()
    }

    /// Whether the last change was to a size too large to keep the drawing.
    pub fn dropped_drawing(&self) -> bool {
        let Some(earlier) = self.board.earlier() else { return false };
        let conditions = &earlier.setup().question.conditions;
        self.conditions().board.size().allow_custom().is_err()
            && !conditions.clone().with_symmetry(None).is_plain()
    }
}
