//! What the command line asks of the board.

use std::path::PathBuf;

use super::{Methods, OpenedTour, Role, Writing};
use crate::board::{Leap, Question};
use crate::files::Guess;
use crate::solve::{Method, Solver, TieBreak};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleOptions {
    pub question: Question,
    /// What the reading of the board's file had to guess.
    pub guesses: Vec<Guess>,
    /// Whether the command line names a board. Naming a square counts too, since a square means
    /// nothing without its board.
    pub names_board: bool,
    pub solver: Option<Solver>,
    pub seed: u64,
    pub search_anyway: bool,
    pub move_order: Option<Vec<Leap>>,
    pub tie_break: Option<TieBreak>,
}

#[derive(Clone, Debug)]
pub struct BoardLaunch {
    pub options: PuzzleOptions,
    /// A tour of the options' question, from a file.
    pub tour: Option<OpenedTour>,
    /// How the board is written, if it is a shape.
    pub writing: Option<Writing>,
    /// The file that the board came from.
    pub file: Option<PathBuf>,
    /// What the options' solver is chosen for.
    pub role: Role,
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

    /// Whether none of them was given.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl BoardLaunch {
    pub fn new(options: PuzzleOptions, tour: Option<OpenedTour>, file: Option<PathBuf>) -> Self {
        Self { options, tour, writing: None, file, role: Role::Tour }
    }

    /// Sets in `methods` what the options ask. A launch that names its board also resets the stored
    /// move order, tie-break and *Never cross*, so that it gives the same run each time.
    pub(super) fn choose_methods(&self, methods: &mut Methods) {
        let options = &self.options;
        methods.set_seeds(options.seed);
        methods.search_anyway = options.search_anyway;
        if options.names_board {
            methods.never_cross = false;
        }
        if let Some(solver) = options.solver {
            methods.set_solver(self.role, solver);
        }
        if options.names_board || options.move_order.is_some() {
            methods.set_order(Role::Search, options.move_order.clone());
        }
        if options.names_board || options.tie_break.is_some() {
            methods.set_tie_break(Role::Search, options.tie_break.unwrap_or_default());
        }
    }
}
