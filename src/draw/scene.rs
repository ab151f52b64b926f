//! What a board shows at one moment.

use std::sync::Arc;

use super::{Figures, Filling, Flash, Layout, Look, Numerals, Pose, Recursion, Style, Towards};
use crate::board::{Board, Conditions, Square, Symmetry};
use crate::solve::{Impossible, ImpossibleStarts, Solution};
use crate::tour::{Strands, Tour};

/// On squares of fewer points, numbers leave little room for the line.
const CROWDED_BELOW: f64 = 40.0;

/// From this many squares on, the numbers are sized for the steps so far and not for the last, so
/// that the first steps need not be set as small as the last.
const HUGE_BOARD_SQUARES: u64 = 100_000;

/// On a huge board the numbers have room for at least this one, so that they do not shrink at once.
const LEAST_NUMBER_TO_FIT: u64 = 999;

/// All that is drawn on one board. A scene is cheap to clone, so that a worker can draw it too.
#[derive(Clone)]
pub struct Scene {
    pub board: Board,
    pub look: Look,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub symmetry: Option<Symmetry>,

    pub walk: Option<Tour>,
    /// Changes whenever the walk does, other than by growing.
    pub revision: u64,
    /// How many steps of the walk are on the board.
    pub shown: u64,
    /// Whether the first step is numbered 0, as in the grid that it came from.
    pub counts_from_zero: bool,
    /// The colour of the newest step, until it comes to rest.
    pub flash: Option<Flash>,
    pub hop: Option<Hop>,
    /// Whether the walk is a whole answer: a tour that meets its conditions, or a longest path.
    pub is_tour: bool,
    /// In a game that is won: how far the gleam has run along the walk, from 0 to 1.
    pub celebration: Option<f32>,

    pub proof: Option<Impossible>,
    pub impossible_starts: Option<ImpossibleStarts>,
    pub heat: Option<Heat>,
    pub figures: Option<Figures>,
    pub filling: Option<Filling>,
    pub notes: Vec<Note>,
    pub is_editing: bool,
    /// Tells this board from another in the same picture.
    pub caption: Option<String>,
    /// In an animation: the headline and the sentence that are true of this frame.
    pub narration: Option<[String; 2]>,
    /// In the picture of a search: what a slide shows beside the board.
    pub recursion: Option<Arc<Recursion>>,
}

/// The knight in the air, on its way between the newest square and another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hop {
    pub other: Square,
    /// How far the knight is from the newest square: 0 on it, and 1 on the other.
    pub away: f32,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub square: Square,
    pub kind: NoteKind,
}

#[derive(Clone, Copy)]
pub enum NoteKind {
    /// A possible next square: a dot, or a ring around its figure, and a disc if it is chosen.
    Candidate { figure: Option<usize>, is_chosen: bool },
    /// Out of reach: a warning triangle.
    Stranded,
    /// Cut out by a repair: a cross.
    Cut,
    /// Added by a repair: a frame.
    Added,
    /// Just taken back: this step's number, struck out.
    Vacated(u64),
    /// A number that a tour has after its fault: dimmed.
    Unchecked(u64),
    /// Pointed at beside the board: a frame, and a line from the square that the move begins on.
    Pointed { from: Option<Square> },
    /// Where a tour goes wrong: a heavy frame, with a cross and a line from the square before.
    Fault { from: Option<Square> },
}

/// How often a search has tried each square, row by row.
#[derive(Clone)]
pub struct Heat {
    pub tries: Arc<Vec<u64>>,
    pub most: u64,
}

impl Heat {
    pub fn new(tries: &Arc<Vec<u64>>) -> Self {
        Self { tries: Arc::clone(tries), most: tries.iter().copied().max().unwrap_or(0) }
    }
}

impl Scene {
    /// Makes a scene with nothing on the board but its given numbers.
    pub fn blank(conditions: &Conditions, start: Option<Square>, look: Look) -> Self {
        let filling = if conditions.givens.is_empty() {
            None
        } else {
            Some(Filling { givens: conditions.givens.clone(), ..Filling::default() })
        };
        Self {
            board: conditions.board.clone(),
            look,
            start,
            end: conditions.end,
            symmetry: conditions.symmetry,
            walk: None,
            revision: 0,
            shown: 0,
            counts_from_zero: false,
            flash: None,
            hop: None,
            is_tour: false,
            celebration: None,
            proof: None,
            impossible_starts: None,
            heat: None,
            figures: None,
            filling,
            notes: Vec::new(),
            is_editing: false,
            caption: None,
            narration: None,
            recursion: None,
        }
    }

    /// Adds what a solution knows of the walk. A best path that is not closed shows no closing
    /// move, even if its ends are a move apart.
    #[must_use]
    pub fn of_solution(mut self, solution: &Solution) -> Self {
        if solution.record.is_some_and(|record| !record.is_closed) {
            self.look.layers.closing_move = false;
        }
        Self {
            is_tour: solution.outcome.tour().is_some(),
            proof: solution.outcome.proof().cloned(),
            ..self
        }
    }

    /// Moves the scene to a step of its walk.
    #[must_use]
    pub fn at(self, shown: u64, pose: Pose) -> Self {
        let hop = pose.hop.and_then(|(towards, away)| {
            let step = match towards {
                Towards::Next => shown + 1,
                Towards::Previous => shown.checked_sub(1)?,
            };
            Some(Hop { other: self.walk.as_ref()?.square_at(step)?, away })
        });
        Self { shown, flash: pose.flash, hop, ..self }
    }

    /// The square of the newest step.
    pub fn current(&self) -> Option<Square> {
        self.walk.as_ref()?.square_at(self.shown)
    }

    /// The number that is written for a step.
    pub fn number_of(&self, step: u64) -> u64 {
        if self.counts_from_zero { step - 1 } else { step }
    }

    /// How far through a tour of the whole board a step lies, from 0 to 1.
    pub(super) fn part_of_tour(&self, step: u64) -> f32 {
        step as f32 / self.board.square_count() as f32
    }

    /// How the numbers are set, if they are wanted and can be read.
    pub fn numerals(&self, layout: &Layout) -> Option<Numerals> {
        if !self.look.layers.numbers || layout.is_sampled(self.look.style) {
            return None;
        }
        let squares = self.board.square_count();
        let largest = if squares < HUGE_BOARD_SQUARES {
            squares
        } else {
            self.shown.max(LEAST_NUMBER_TO_FIT)
        };
        Numerals::fitting(largest, layout.tile_side())
    }

    /// Whether the numbers leave the line so little room that most of it is left out.
    pub fn is_crowded(&self, layout: &Layout) -> bool {
        self.numerals(layout).is_some() && layout.pitch < CROWDED_BELOW
    }

    pub fn is_shown(&self, step: u64) -> bool {
        (1..=self.shown).contains(&step)
    }

    /// The step at a square, if it is on the board yet.
    pub fn step_at(&self, square: Square) -> Option<u64> {
        self.walk.as_ref()?.step_at(square).filter(|&step| self.is_shown(step))
    }

    /// Whether a whole tour is on the board, and at rest.
    pub fn is_finished(&self) -> bool {
        self.is_tour
            && self.flash.is_none()
            && Some(self.shown) == self.walk.as_ref().map(Tour::len)
    }

    /// The parts of a symmetric tour, in the style that tells them apart.
    pub fn strands(&self) -> Option<Strands> {
        if !self.is_tour || self.look.style != Style::Line {
            return None;
        }
        let symmetry = self.symmetry?;
        self.walk.as_ref()?.strands(&self.board, symmetry)
    }

    /// Whether a square has a cross. An empty board shows with crosses where no tour starts, and a
    /// finished path what it leaves out.
    pub fn is_crossed_out(&self, square: Square) -> bool {
        if self.shown < self.board.square_count() && self.is_finished() {
            return self.step_at(square).is_none();
        }
        self.shown == 0
            && self.notes.is_empty()
            && self.figures.as_ref().is_none_or(|figures| figures.amount(square).is_none())
            && self.impossible_starts.as_ref().is_some_and(|starts| starts.contains(square))
    }
}
