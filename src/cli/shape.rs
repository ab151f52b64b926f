//! `--text`, `--picture` and `--repair`: a board that is made to have a closed tour.

use std::path::Path;

use super::args::{PuzzleArgs, ShapeArgs};
use super::as_read::AsRead;
use super::values::number_in;
use super::{Failure, options};
use crate::board::{Conditions, Leaper, Puzzle, Question, Square};
use crate::files::{SHAPE_HEIGHTS, ShapeSource, make_shape, read_bytes};
use crate::messages::{self, quoted_path};
use crate::solve::repair::{Repair, repair};
use crate::solve::{Limits, Solution, Solver, Task};
use crate::state::PuzzleOptions;
use crate::tour::Tour;

/// What came of making a shape's board.
pub struct ShapeTour {
    /// A closed tour of the board, from `start`.
    pub tour: Tour,
    /// The start that was asked for, or else where the writing begins.
    pub start: Square,
    /// How many squares were cut and added, in words.
    pub summary: String,
}

impl ShapeTour {
    /// The answer to `task`, unless that asks to see a certain solver at work.
    pub fn solution(&self, task: &Task) -> Option<Solution> {
        let is_automatic = task.method().solver == Solver::Auto;
        is_automatic.then(|| Solution::of_path(self.tour.clone(), true))
    }
}

/// The puzzle that the options pose, and its tour if they ask for a shape.
pub fn puzzle(
    shape: &ShapeArgs,
    args: &PuzzleArgs,
) -> Result<(PuzzleOptions, Option<ShapeTour>), Failure> {
    let Some(option) = chosen_option(shape)? else { return Ok((options::puzzle(args)?, None)) };
    if option != "--repair" {
        let boards =
            [("--size", args.board.size.is_some()), ("--board", args.board.board.is_some())];
        refuse_beside(option, &boards)?;
    }
    let conditions =
        [("--end", args.ends.end.is_some()), ("--symmetry", args.ends.symmetry.is_some())];
    refuse_beside(option, &conditions)?;
    let AsRead { question: drawn, guesses } = options::board_file(&args.board)?;
    let Conditions { board, end, closed: _, symmetry, givens } = drawn.conditions;
    if end.is_some() || symmetry.is_some() || !givens.is_empty() {
        return Err(Failure::new(t!("ink.only_a_board")));
    }

    let seed = options::seed(args)?;
    let repaired = match of_ink(shape, board.leaper(), seed)? {
        Some(repaired) => repaired,
        None => repair(&board, seed, &Limits::default())
            .map_err(|error| Failure::new(error.to_string()))?,
    };
    let summary = messages::repair::summary(&repaired);
    let Puzzle { conditions, start } = repaired.puzzle;
    // A drawing's own start moves with it, unless it was cut.
    let origin = repaired.origin;
    let moved = |start: Square| Square::new(start.row + origin.row, start.col + origin.col);
    let drawn_start = drawn.start.map(moved).filter(|&start| conditions.board.contains(start));
    let question = Question { conditions, start: drawn_start };
    let mut puzzle = options::puzzle_on(AsRead { question, guesses }, args)?;
    puzzle.names_board = true;

    let mut tour = repaired.tour;
    let start = puzzle.question.start.unwrap_or(start);
    if let Some(path) = tour.path_mut() {
        path.rotate_to(start);
    }
    Ok((puzzle, Some(ShapeTour { tour, start, summary })))
}

/// The option that asks for a shape, if any does.
pub fn chosen_option(shape: &ShapeArgs) -> Result<Option<&'static str>, Failure> {
    if shape.text.is_some() {
        refuse_beside("--text", &[("--picture", shape.picture.is_some())])?;
        Ok(Some("--text"))
    } else if shape.picture.is_some() {
        Ok(Some("--picture"))
    } else if shape.height.is_some() {
        Err(Failure::new(t!("ink.height_alone")))
    } else {
        Ok(shape.repair.then_some("--repair"))
    }
}

/// Refuses the first of `others` that is given.
fn refuse_beside(option: &str, others: &[(&str, bool)]) -> Result<(), Failure> {
    match others.iter().find(|(_, is_given)| *is_given) {
        Some((other, _)) => Err(Failure::new(t!("ink.not_with", option = option, other = other))),
        None => Ok(()),
    }
}

/// The board and the tour of `--text` or `--picture`, if either is given.
fn of_ink(shape: &ShapeArgs, leaper: Leaper, seed: u64) -> Result<Option<Repair>, Failure> {
    let height = number_in("--height", shape.height.as_ref(), SHAPE_HEIGHTS)?;
    let make = |source| make_shape(&source, height, leaper, seed, &Limits::default());
    let made = match (&shape.text, &shape.picture) {
        (Some(text), _) => make(ShapeSource::Text(text.clone()))
            .map_err(|error| Failure::new(format!("--text: {error}")))?,
        (None, Some(path)) => make(read_picture(path)?).map_err(|error| {
            Failure::new(t!("read.in_file", path = quoted_path(path), cause = error))
        })?,
        (None, None) => return Ok(None),
    };
    Ok(Some(made.repair))
}

fn read_picture(path: &Path) -> Result<ShapeSource, Failure> {
    let bytes = read_bytes(path).map_err(|error| Failure::new(error.in_file(path)))?;
    Ok(ShapeSource::Picture(bytes.into()))
}
