//! Checks the options that open the window, and reads the file that they name.

use std::path::Path;

use super::args::{PuzzleArgs, WindowArgs};
use super::as_read::AsRead;
use super::values::one_of;
use super::{Failure, options, shape, tell};
use crate::board::notation::Naming;
use crate::board::{Conditions, Leaper};
use crate::files::{Expected, NumberPuzzle, ReadError, is_picture_file, read_text};
use crate::messages::Language;
use crate::solve::Solver;
use crate::state::{BoardImport, Import, LaunchOptions, ViewName};

pub fn check(args: &WindowArgs, language: Option<Language>) -> Result<LaunchOptions, Failure> {
    let view = one_of("--view", args.view.as_ref(), &ViewName::ALL, ViewName::key)?;
    if view.is_some_and(ViewName::shows_searches) {
        one_of("--solver", args.puzzle.solver.as_ref(), &Solver::watchable(), Solver::key)?;
    }
    let mut launch = LaunchOptions {
        timing: options::timing(&args.timing)?,
        style: options::style(args.style.as_ref())?,
        view,
        language,
        file: args.puzzle.board.board.clone(),
        naming: if args.puzzle.ends.from_zero { Some(Naming::FromZero) } else { None },
        ..Default::default()
    };
    let shape_option = shape::chosen_option(&args.shape)?;
    match &args.file {
        Some(_) if shape_option.is_some() => return Err(Failure::new(t!("ink.with_file"))),
        None if shape_option.is_some() => open_shape(args, &mut launch)?,
        Some(folder) if folder.is_dir() => {
            let class = Import::class(std::slice::from_ref(folder));
            launch.import =
                Some(class.map_err(|(path, error)| Failure::new(error.in_file(&path)))?);
        }
        Some(picture) if is_picture_file(picture) => {
            launch.picture = Some(picture.clone());
            launch.puzzle = options::puzzle(&args.puzzle)?;
        }
        Some(path) => open_file(path, &args.puzzle, &mut launch)?,
        None => launch.puzzle = options::puzzle(&args.puzzle)?,
    }
    if launch.puzzle.question.conditions.givens.is_empty() {
        options::task(&launch.puzzle)?;
    } else {
        open_as_number_puzzle(&args.puzzle, &mut launch)?;
    }
    Ok(launch)
}

/// Fills in the puzzle of `launch` with a shape's board.
fn open_shape(args: &WindowArgs, launch: &mut LaunchOptions) -> Result<(), Failure> {
    let (puzzle, shape) = shape::puzzle(&args.shape, &args.puzzle)?;
    launch.puzzle = puzzle;
    if let Some(shape) = shape {
        tell(&shape.summary);
        launch.puzzle.question.start = Some(shape.start);
        launch.shape_tour = Some(shape.tour);
    }
    // A repaired board is no longer the one in its file.
    launch.file = None;
    if launch.view.is_none_or(|view| view == ViewName::Tour) {
        // The knight sets off at once, and the stored solver might take for ever.
        launch.puzzle.solver.get_or_insert_default();
    }
    Ok(())
}

/// Has `launch` open its question, which has given numbers, in the Puzzle view.
fn open_as_number_puzzle(args: &PuzzleArgs, launch: &mut LaunchOptions) -> Result<(), Failure> {
    let conditions = launch.puzzle.question.conditions.clone();
    // The Puzzle view has a board, a piece and a closing, and nothing else of a question.
    let fixes_an_end = conditions.end.is_some() || args.ends.start.is_some();
    if fixes_an_end || launch.view.is_some_and(|view| view != ViewName::Puzzle) {
        return Err(Failure::new(t!("givens.only_as_puzzle")));
    }
    options::task(&launch.puzzle)?;
    let (opened, as_tour) = match launch.import.take() {
        Some(Import::Numbers(puzzle, as_tour)) => (*puzzle, as_tour),
        _ => (NumberPuzzle::default(), None),
    };
    let puzzle = NumberPuzzle { conditions, guesses: launch.puzzle.guesses.clone(), ..opened };
    launch.import = Some(Import::Numbers(Box::new(puzzle), as_tour));
    Ok(())
}

/// Fills in the puzzle, import and file of `launch`. The file at `path` poses the puzzle, and `args`
/// change it.
fn open_file(path: &Path, args: &PuzzleArgs, launch: &mut LaunchOptions) -> Result<(), Failure> {
    let Conditions { board, givens, end: _, closed: _, symmetry: _ } =
        options::board_file(&args.board)?.question.conditions;
    if !givens.is_empty() {
        return Err(Failure::new(t!("givens.with_tour")));
    }
    let expected = options::expected(&args.board, board.clone());
    let import = read_import(path, &expected).map_err(|error| Failure::new(error.in_file(path)))?;

    let as_read = match &import {
        Import::Board(import) => {
            AsRead { question: import.question(board.leaper()), guesses: Vec::new() }
        }
        Import::Class(_) => unreachable!("a text is never a class"),
        Import::Numbers(puzzle, _) => {
            AsRead { question: puzzle.conditions.clone().into(), guesses: puzzle.guesses.clone() }
        }
    };
    let size_in_file = as_read.question.conditions.board.size();
    if expected.board.is_some_and(|given| given.size() != size_in_file) {
        return Err(Failure::new(t!("bad.size_and_file")));
    }
    launch.puzzle = options::puzzle_on(as_read, args)?;
    launch.puzzle.names_board = true;
    launch.file = Some(path.into());
    let posed = launch.puzzle.question.first_puzzle()?;
    let Import::Board(import) = import else {
        launch.import = Some(import);
        return Ok(());
    };

    if args.seed.is_none() {
        launch.puzzle.seed = import.seed();
    }
    // The stored solver might take for ever on a saved puzzle.
    if let BoardImport::Question(_) = import {
        launch.puzzle.solver.get_or_insert_default();
    }
    launch.import = Some(Import::Board(import.held_to(posed)));
    Ok(())
}

/// Unless `expected` names the piece, given numbers may be a knight's or a wazir's.
fn read_import(path: &Path, expected: &Expected) -> Result<Import, ReadError> {
    let text = read_text(path)?;
    let pieces = match expected.leaper {
        Some(leaper) => vec![leaper],
        None => vec![Leaper::KNIGHT, Leaper::WAZIR],
    };
    Import::choose(&text, &pieces, BoardImport::read(&text, expected, Some(path)))
}
