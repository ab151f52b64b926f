//! What the command line asks of the window. Whatever it leaves open stays as it was stored.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Attempt, Import, ImportedTour, Listing, Role, SavedState, ViewName, Work};
use crate::board::notation::Naming;
use crate::board::{Leap, Question};
use crate::draw::{Style, Timing};
use crate::files::Guess;
use crate::messages::Language;
use crate::solve::{Method, Solver, TieBreak};

#[derive(Clone, Debug, Default)]
pub struct LaunchOptions {
    pub puzzle: PuzzleOptions,
    pub timing: TimingOptions,
    pub style: Option<Style>,
    pub naming: Option<Naming>,
    pub view: Option<ViewName>,
    pub language: Option<Language>,
    /// A tour of that puzzle, from a file.
    pub tour: Option<Arc<ImportedTour>>,
    pub listing: Listing,
    /// A puzzle with given numbers, which takes the place of all the above.
    pub numbers: Option<Import>,
    /// The file that the board came from.
    pub file: Option<PathBuf>,
}

#[derive(Clone, Debug, Default)]
pub struct PuzzleOptions {
    pub question: Question,
    /// What the reading of the board's file had to guess.
    pub guesses: Vec<Guess>,
    /// Also true if a square is named, since a square means nothing without its board.
    pub names_board: bool,
    pub solver: Option<Solver>,
    pub seed: u64,
    pub search_anyway: bool,
    pub move_order: Option<Vec<Leap>>,
    pub tie_break: Option<TieBreak>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TimingOptions {
    pub delay_ms: Option<u32>,
    pub frequency: Option<u32>,
    pub speed: Option<f64>,
}

impl LaunchOptions {
    /// The window opens on a tour that is given or a game or a puzzle that was left, and else as it first did.
    pub(super) fn view(&self, saved: &SavedState) -> ViewName {
        let asks_anew =
            self.puzzle.names_board || self.puzzle.question.conditions.symmetry.is_some();
        let was_left = match saved.tab {
            ViewName::Play => saved.work.game.is_some(),
            ViewName::Puzzle => saved.work.attempt.as_ref().is_some_and(Attempt::is_work),
            _ => false,
        };
        match (&self.tour, self.view) {
            (Some(tour), Some(ViewName::Play)) if tour.is_unfinished() => ViewName::Play,
            (None, Some(view)) => view,
            (None, None) if was_left && !asks_anew => saved.tab,
            _ => ViewName::Tour,
        }
    }

    pub(super) fn set_up(self, work: &mut Work, view: ViewName) {
        let Self { puzzle, tour, listing, file, .. } = self;
        let setup = &mut work.setup;
        if puzzle.names_board {
            setup.question = puzzle.question;
            work.imported = tour;
            work.listing = listing;
        } else {
            let stored = &mut setup.question.conditions;
            *stored = stored.clone().and(&puzzle.question.conditions);
            work.imported.take_if(|_| puzzle.solver.is_some());
            setup.question.start.take_if(|_| work.imported.is_none());
        }

        let methods = &mut setup.methods;
        methods.set_seeds(puzzle.seed);
        methods.search_anyway = puzzle.search_anyway;
        methods.never_cross &= !puzzle.names_board;
        if let Some(solver) = puzzle.solver {
            methods
                .set_solver(if view.shows_searches() { Role::Search } else { Role::Tour }, solver);
        }
        // A launch that names its board gives the same run each time.
        if puzzle.names_board || puzzle.move_order.is_some() {
            methods.set_order(Role::Search, puzzle.move_order);
        }
        if puzzle.names_board || puzzle.tie_break.is_some() {
            methods.set_tie_break(Role::Search, puzzle.tie_break.unwrap_or_default());
        }
        work.note_file(file);
    }
}

impl PuzzleOptions {
    pub fn method(&self) -> Method {
        Method {
            solver: self.solver.unwrap_or_default(),
            seed: self.seed,
            search_anyway: self.search_anyway,
            move_order: self.move_order.clone(),
            tie_break: self.tie_break.unwrap_or_default(),
        }
    }
}

impl TimingOptions {
    pub fn or(self, usual: Timing) -> Timing {
        Timing {
            delay_ms: self.delay_ms.unwrap_or(usual.delay_ms),
            frequency: self.frequency.unwrap_or(usual.frequency),
            speed: self.speed.unwrap_or(usual.speed),
        }
    }
}
