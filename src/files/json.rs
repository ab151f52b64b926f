//! The JSON format. Its keys and `status` values are a promise.

use std::io;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::text::{self, Sink};
use crate::board::{
    BadInput, Board, Conditions, Leap, Leaper, Numbering, Question, Size, Square, Symmetry,
};
use crate::solve::puzzles::Grade;
use crate::solve::{Goal, Limits, Method, MoveChoice, Outcome, Solution, Solver, Task, TieBreak};
use crate::tour::Tour;

/// A file is written in the oldest version that reads it rightly. A reader of version 1 would pass
/// over `symmetry`, and one of version 2 over `givens`, and so answer another puzzle.
const OLDEST_VERSION: u64 = 1;
const VERSION_WITH_SYMMETRY: u64 = 2;
pub const VERSION: u64 = 3;

/// Row and column from 1.
type RowAndColumn = [u32; 2];
type StepAndSquare = (u64, u32, u32);

/// A saved puzzle without a path.
#[derive(Clone, Debug)]
pub struct SavedPuzzle {
    pub question: Question,
    pub method: Method,
}

#[derive(Serialize, Deserialize)]
pub struct Form {
    #[serde(default)]
    pub version: u64,
    pub rows: u32,
    pub cols: u32,
    #[serde(default)]
    pub holes: Vec<RowAndColumn>,
    pub leaper: Option<[u32; 2]>,
    pub start: Option<RowAndColumn>,
    pub end: Option<RowAndColumn>,
    #[serde(default)]
    pub must_close: bool,
    pub symmetry: Option<Symmetry>,
    #[serde(default)]
    pub givens: Vec<StepAndSquare>,
    /// These three are written only for a puzzle with given numbers. The last two are a player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub written: Vec<StepAndSquare>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<[RowAndColumn; 2]>,
    #[serde(default)]
    pub solver: Solver,
    /// With the options below, it gives the same path again. `None` if no solver would.
    pub asked_solver: Option<Solver>,
    #[serde(default)]
    pub seed: u64,
    /// The move order and the tie-break are written if the solver has them, or they were chosen.
    pub move_order: Option<Vec<[i32; 2]>>,
    pub tie_break: Option<TieBreak>,
    #[serde(skip_deserializing)]
    pub status: &'static str,
    #[serde(skip_deserializing)]
    pub closed: bool,
    #[serde(skip_deserializing)]
    pub symmetries: Vec<Symmetry>,
    #[serde(default)]
    pub placements: u64,
    #[serde(default)]
    pub backtracks: u64,
    /// These four are written only for a path that was sought for a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Goal>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub crossings: Option<u64>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub turns: Option<u64>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub proved: Option<bool>,
    #[serde(skip_deserializing)]
    pub reason: Option<String>,
    /// The path is streamed after the rest when writing.
    #[serde(skip_serializing)]
    pub path: Vec<RowAndColumn>,
}

pub fn place(square: Square) -> RowAndColumn {
    [square.row + 1, square.col + 1]
}

pub fn square([row, col]: RowAndColumn) -> Square {
    Square::new(row.wrapping_sub(1), col.wrapping_sub(1))
}

pub fn numbered_places(numbering: &Numbering) -> Vec<StepAndSquare> {
    numbering.iter().map(|(step, square)| (step, square.row + 1, square.col + 1)).collect()
}

pub fn numbered_squares(places: &[StepAndSquare]) -> impl Iterator<Item = (u64, Square)> {
    places.iter().map(|&(step, row, col)| (step, square([row, col])))
}

/// Of the solution's path, it writes only these steps.
pub fn write(
    task: &Task,
    solution: &Solution,
    steps: RangeInclusive<u64>,
    sink: &mut Sink<'_>,
) -> io::Result<()> {
    let (puzzle, record) = (task.puzzle(), solution.record);
    let (status, tour) = match &solution.outcome {
        Outcome::Found(tour) => ("found", Some(tour)),
        Outcome::Impossible(_) => ("impossible", None),
        Outcome::Undecided => ("undecided", None),
    };
    let unsolved = Form::unsolved(&puzzle.clone().into(), task.method(), solution.solver());
    // A whole tour is valid with or without its symmetry.
    let is_whole = tour.is_some_and(|tour| steps == (1..=tour.len()));
    let saved = Form {
        version: if is_whole && unsolved.givens.is_empty() {
            OLDEST_VERSION
        } else {
            unsolved.version
        },
        status,
        asked_solver: solution.asked,
        closed: record
            .map_or(tour.is_some_and(|tour| tour.closes(puzzle.board().leaper())), |it| {
                it.is_closed
            }),
        best: record.map(|it| it.goal),
        crossings: record.map(|it| it.tangle.crossings),
        turns: record.map(|it| it.tangle.turns),
        proved: record.map(|record| record.is_proved()),
        symmetries: tour
            .filter(|tour| tour.len() == puzzle.board().square_count())
            .map(|tour| tour.symmetries(puzzle.board()))
            .unwrap_or_default(),
        placements: solution.counters.placements,
        backtracks: solution.counters.backtracks,
        reason: solution.outcome.proof().map(ToString::to_string),
        ..unsolved
    };
    write_with_path(&saved, solution.walk().map(|walk| (walk, steps)), sink)
}

pub fn write_question(puzzle: &SavedPuzzle, out: &mut dyn io::Write) -> io::Result<()> {
    let SavedPuzzle { question, method } = puzzle;
    let mut sink = Sink::new(out, &Limits::default());
    write_with_path(&Form::unsolved(question, method, method.solver), None, &mut sink)?;
    sink.flush()
}

pub fn write_with_path(
    saved: &Form,
    path: Option<(&Tour, RangeInclusive<u64>)>,
    sink: &mut Sink<'_>,
) -> io::Result<()> {
    serde_json::to_writer(&mut sink.text, saved)?;
    sink.text.pop(); // This reopens the object.
    sink.text.extend_from_slice(br#","path":["#);
    if let Some((walk, steps)) = path {
        text::list(walk, steps, b',', sink, |text, square| {
            text::push_pair(text, square.row + 1, square.col + 1)
        })?;
    }
    sink.text.extend_from_slice(b"]}\n");
    Ok(())
}

impl Form {
    pub fn method(&self) -> Method {
        let leaps = |order: &Vec<[i32; 2]>| {
            order.iter().map(|&[down, right]| Leap { down, right }).collect()
        };
        Method {
            solver: self.asked_solver.unwrap_or(self.solver),
            seed: self.seed,
            search_anyway: false,
            move_order: self.move_order.as_ref().map(leaps),
            tie_break: self.tie_break.unwrap_or_default(),
        }
    }

    /// A board or a piece that is given takes the place of its own.
    pub fn conditions(
        &self,
        board: Option<&Board>,
        leaper: Option<Leaper>,
    ) -> Result<Conditions, BadInput> {
        let own_board = Board::new(Size::new(self.rows, self.cols)?)
            .with_holes(self.holes.iter().copied().map(square))?;
        let own_leaper = self.leaper.map(|[a, b]| Leaper::new(a, b)).transpose()?;
        let leaper = leaper.or(own_leaper).unwrap_or_default();
        let board = board.cloned().unwrap_or(own_board).with_leaper(leaper)?;
        Conditions { end: self.end.map(square), closed: self.must_close, ..board.into() }
            .with_symmetry(self.symmetry)
            .with_givens(numbered_squares(&self.givens))
    }

    /// `solver` is the one that did the work.
    pub fn unsolved(question: &Question, method: &Method, solver: Solver) -> Self {
        let Question { conditions, start } = question;
        let Conditions { board, end, closed, symmetry, givens } = conditions;
        let choice = solver.move_choice();
        let order = method.move_order.clone().or_else(|| Some(choice?.usual_order(board.leaper())));
        let has_ties =
            choice == Some(MoveChoice::FewestOnward) || method.tie_break != TieBreak::default();
        Self {
            version: match symmetry {
                _ if !givens.is_empty() => VERSION,
                Some(_) => VERSION_WITH_SYMMETRY,
                None => OLDEST_VERSION,
            },
            rows: board.size().rows,
            cols: board.size().cols,
            holes: board.holes().map(place).collect(),
            leaper: Some([board.leaper().short, board.leaper().long]),
            // A start that is also the end could not be opened again.
            start: start.filter(|&start| Some(start) != *end).map(place),
            end: end.map(place),
            must_close: *closed,
            symmetry: *symmetry,
            givens: numbered_places(givens),
            grade: None,
            written: Vec::new(),
            links: Vec::new(),
            solver,
            asked_solver: Some(method.solver),
            seed: method.seed,
            move_order: order
                .map(|order| order.iter().map(|leap| [leap.down, leap.right]).collect()),
            tie_break: has_ties.then_some(method.tie_break),
            status: "undecided",
            closed: false,
            symmetries: Vec::new(),
            placements: 0,
            backtracks: 0,
            best: None,
            crossings: None,
            turns: None,
            proved: None,
            reason: None,
            path: Vec::new(),
        }
    }
}
