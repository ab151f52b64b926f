//! `--text`, `--picture` and `--repair`: a board that is made to have a closed tour.

use std::path::Path;

use super::args::{PuzzleArgs, ShapeArgs};
use super::as_read::AsRead;
use super::values::number_in;
use super::{Failure, options};
use crate::board::notation::square_name;
use crate::board::{Conditions, Square};
use crate::files::{SHAPE_HEIGHTS, ShapeSource, make_shape, read_bytes};
use crate::messages::{self, quoted_path};
use crate::solve::repair::{Repair, after_repair, repair, starting_near};
use crate::solve::{Limits, Solution, Solver, Task};
use crate::state::PuzzleOptions;
use crate::tour::Tour;

/// What came of making a shape's board.
pub struct ShapeTour {
    /// A closed tour of the board, from `start`.
    pub tour: Tour,
    /// The start that was asked for or a square beside it, or else where the writing begins.
    pub start: Square,
    /// How many squares were cut and added, in words.
    pub summary: String,
}

impl ShapeTour {
    fn new(mut repair: Repair, wanted_start: Option<Square>) -> Self {
        let mut summary = messages::repair::summary(&repair);
        if let Some(wanted) = wanted_start {
            repair = starting_near(repair, wanted);
            if repair.puzzle.start != wanted {
                let square = square_name(repair.puzzle.start, repair.board().size());
                let remark = t!("repair.start_cut", square = square).into();
                summary = messages::paragraph([summary, remark]);
            }
        }
        Self { tour: repair.tour, start: repair.puzzle.start, summary }
    }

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
    let conditions =
        [("--end", args.ends.end.is_some()), ("--symmetry", args.ends.symmetry.is_some())];
    refuse_beside(option, &conditions)?;
    let (mut puzzle, tour) = if shape.text.is_some() || shape.picture.is_some() {
        let boards =
            [("--size", args.board.size.is_some()), ("--board", args.board.board.is_some())];
        refuse_beside(option, &boards)?;
        of_ink(shape, args)?
    } else {
        of_drawing(args)?
    };
    puzzle.names_board = true;
    Ok((puzzle, Some(tour)))
}

/// `--text` or `--picture`. A start is a square of the finished board.
fn of_ink(shape: &ShapeArgs, args: &PuzzleArgs) -> Result<(PuzzleOptions, ShapeTour), Failure> {
    let height = number_in("--height", shape.height.as_ref(), SHAPE_HEIGHTS)?;
    let leaper = options::board_file(&args.board)?.question.conditions.board.leaper();
    let seed = options::seed(args)?;
    let make = |source| make_shape(&source, height, leaper, seed, &Limits::default());
    let made = match &shape.picture {
        Some(path) => make(read_picture(path)?).map_err(|error| {
            Failure::new(t!("read.in_file", path = quoted_path(path), cause = error))
        })?,
        None => make(ShapeSource::Text(shape.text.clone().unwrap_or_default()))
            .map_err(|error| Failure::new(format!("--text: {error}")))?,
    };
    let question = made.repair.puzzle.conditions.clone().into();
    let puzzle = options::puzzle_on(AsRead { question, guesses: Vec::new() }, args)?;
    let tour = ShapeTour::new(made.repair, puzzle.question.start);
    Ok((puzzle, tour))
}

/// `--repair`. A start is a square of the drawing, and moves with it.
fn of_drawing(args: &PuzzleArgs) -> Result<(PuzzleOptions, ShapeTour), Failure> {
    let mut puzzle = options::puzzle(args)?;
    let Conditions { board, end, closed: _, symmetry, givens } = &puzzle.question.conditions;
    if end.is_some() || symmetry.is_some() || !givens.is_empty() {
        return Err(Failure::new(t!("ink.only_a_board")));
    }
    let repaired = repair(board, puzzle.seed, &Limits::default())
        .map_err(|error| Failure::new(error.to_string()))?;

    let wanted = puzzle.question.start.map(|start| after_repair(start, &repaired));
    puzzle.question = repaired.puzzle.conditions.clone().into();
    let tour = ShapeTour::new(repaired, wanted);
    if wanted.is_some() {
        puzzle.question.start = Some(tour.start);
    }
    Ok((puzzle, tour))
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

fn read_picture(path: &Path) -> Result<ShapeSource, Failure> {
    let bytes = read_bytes(path).map_err(|error| Failure::new(error.in_file(path)))?;
    Ok(ShapeSource::Picture(bytes.into()))
}
