//! Checks the options that the window and the commands share.

use std::path::Path;

use super::Failure;
use super::args::{BoardArgs, EndArgs, FramingArgs, PuzzleArgs, TimingArgs, WindowArgs};
use super::as_read::AsRead;
use super::values::{number_in, one_of, read};
use crate::board::notation::{Naming, parse_leaper, parse_order, parse_size, parse_square};
use crate::board::{Board, Conditions, Leaper, MAX_SIDE, Need, Question, Size, Symmetry};
use crate::draw::{DELAYS_MS, FREQUENCIES, MIN_SPEED, Style, Timing};
use crate::files::{
    Expected, Format, Framing, NumberPuzzle, Paper, WIDTHS, read_question_with_guesses, read_text,
};
use crate::messages::Language;
use crate::solve::{Solver, Task, TieBreak};
use crate::state::{BoardImport, Import, LaunchOptions, PuzzleOptions, TimingOptions, ViewName};

pub fn launch(args: &WindowArgs, language: Option<Language>) -> Result<LaunchOptions, Failure> {
    let view = one_of("--view", args.view.as_ref(), &ViewName::ALL, ViewName::key)?;
    if view.is_some_and(ViewName::shows_searches) {
        one_of("--solver", args.puzzle.solver.as_ref(), &Solver::watchable(), Solver::key)?;
    }
    let options = LaunchOptions {
        timing: timing(&args.timing)?,
        style: style(args.style.as_ref())?,
        view,
        language,
        file: args.file.clone().or(args.puzzle.board.board.clone()),
        naming: args.puzzle.ends.from_zero.then_some(Naming::FromZero),
        ..Default::default()
    };
    let options = match &args.file {
        Some(path) => with_file(path, &args.puzzle, options)?,
        None => LaunchOptions { puzzle: puzzle(&args.puzzle)?, ..options },
    };
    let conditions = &options.puzzle.question.conditions;
    if conditions.givens.is_empty() {
        return task(&options.puzzle).map(|_| options);
    }
    // The Puzzle view has a board, a piece and a closing, and nothing else of a question.
    let plain =
        conditions.clone().without(Need::End) == *conditions && args.puzzle.ends.start.is_none();
    if !plain || view.is_some_and(|view| view != ViewName::Puzzle) {
        return Err(Failure::new(t!("givens.only_as_puzzle")));
    }
    task(&options.puzzle)?;
    let (opened, as_tour) = match options.import.clone() {
        Some(Import::Numbers(puzzle, as_tour)) => (*puzzle, as_tour),
        _ => (NumberPuzzle::default(), None),
    };
    let guesses = options.puzzle.guesses.clone();
    let puzzle = NumberPuzzle { conditions: conditions.clone(), guesses, ..opened };
    Ok(LaunchOptions { import: Some(Import::Numbers(Box::new(puzzle), as_tour)), ..options })
}

/// The file poses the puzzle, and the other options change it.
fn with_file(
    path: &Path,
    args: &PuzzleArgs,
    options: LaunchOptions,
) -> Result<LaunchOptions, Failure> {
    let Conditions { board, givens, end: _, closed: _, symmetry: _ } =
        board_file(&args.board)?.question.conditions;
    if !givens.is_empty() {
        return Err(Failure::new(t!("givens.with_tour")));
    }
    let expected = expected(&args.board, board.clone());
    let import = read_text(path).and_then(|text| {
        let pieces = match expected.leaper {
            Some(leaper) => vec![leaper],
            None => vec![Leaper::KNIGHT, Leaper::WAZIR],
        };
        Import::choose(&text, &pieces, BoardImport::read(&text, &expected, Some(path)))
    });
    let import = import.map_err(|error| Failure::new(error.in_file(path)))?;

    let as_read = match &import {
        Import::Board(import) => {
            AsRead { question: import.question(board.leaper()), guesses: Vec::new() }
        }
        Import::Numbers(puzzle, _) => {
            AsRead { question: puzzle.conditions.clone().into(), guesses: puzzle.guesses.clone() }
        }
    };
    if expected.board.is_some_and(|given| given.size() != as_read.question.conditions.board.size())
    {
        return Err(Failure::new(t!("bad.size_and_file")));
    }
    let mut puzzle = puzzle_on(as_read, args)?;
    puzzle.names_board = true;
    let posed = puzzle.question.first_puzzle()?;
    let Import::Board(import) = import else {
        return Ok(LaunchOptions { import: Some(import), puzzle, ..options });
    };

    if args.seed.is_none() {
        puzzle.seed = import.seed();
    }
    // The stored solver might take for ever on a saved puzzle.
    if let BoardImport::Question(_) = import {
        puzzle.solver.get_or_insert_default();
    }
    Ok(LaunchOptions { import: Some(Import::Board(import.held_to(posed))), puzzle, ..options })
}

pub fn puzzle(args: &PuzzleArgs) -> Result<PuzzleOptions, Failure> {
    puzzle_on(board_file(&args.board)?, args)
}

/// Squares are read by the board of `file`, and the options win over the rest of it.
fn puzzle_on(file: AsRead, args: &PuzzleArgs) -> Result<PuzzleOptions, Failure> {
    let AsRead { question: given, guesses } = file;
    let (board, given_end) = (&given.conditions.board, given.conditions.end);
    let square = |option, text: &Option<String>| {
        read(option, text.as_ref(), |text| parse_square(text, board.size()))
    };
    let start = square("--start", &args.ends.start)?.or(given.start);
    let end = square("--end", &args.ends.end)?;
    let move_order =
        read("--move-order", args.move_order.as_ref(), |text| parse_order(text, board.leaper()))?;
    let BoardArgs { size, board: file, leaper } = &args.board;
    let has_board_option = size.is_some() || file.is_some() || leaper.is_some();
    let conditions = given.conditions.and(&Conditions { end, ..kind_of_tour(&args.ends)? });
    let options = PuzzleOptions {
        question: Question { conditions, start },
        guesses,
        names_board: has_board_option || start.or(end).or(given_end).is_some(),
        solver: one_of("--solver", args.solver.as_ref(), &Solver::ALL, Solver::key)?,
        seed: number_in("--seed", args.seed.as_ref(), 0..=u64::MAX)?.unwrap_or(0),
        search_anyway: args.search_anyway,
        move_order,
        tie_break: one_of("--tie-break", args.tie_break.as_ref(), &TieBreak::ALL, TieBreak::key)?,
    };
    options.question.first_puzzle()?;
    Ok(options)
}

/// From the first square, if no start is given.
pub fn task(options: &PuzzleOptions) -> Result<Task, Failure> {
    Ok(Task::new(options.question.first_puzzle()?, options.method())?)
}

/// The board that the options describe, with the start and the conditions that its file may have.
pub fn board_file(args: &BoardArgs) -> Result<AsRead, Failure> {
    let size = read("--size", args.size.as_ref(), parse_size)?;
    let (mut question, guesses) = match (&args.board, size) {
        (Some(_), Some(_)) => return Err(Failure::new(t!("bad.size_and_board"))),
        (Some(path), None) => read_text(path)
            .and_then(|text| read_question_with_guesses(&text))
            .map_err(|error| Failure::new(error.in_file(path)))?,
        (None, size) => (Conditions::from(Board::new(size.unwrap_or_default())).into(), Vec::new()),
    };
    if let Some(leaper) = read("--leaper", args.leaper.as_ref(), parse_leaper)? {
        question.conditions.board = question.conditions.board.with_leaper(leaper)?;
    }
    Ok(AsRead { question, guesses })
}

/// The same for a command whose only condition is `--closed`.
pub fn closed_or_not(args: &BoardArgs, closed: bool) -> Result<AsRead, Failure> {
    let mut file = board_file(args)?;
    file.question.conditions.closed |= closed;
    file.question.first_puzzle()?;
    Ok(file)
}

/// A tour is held to the board and the piece only if the options gave them.
pub fn expected(args: &BoardArgs, board: Board) -> Expected {
    let is_given = args.size.is_some() || args.board.is_some();
    let leaper = Some(board.leaper()).filter(|&it| args.leaper.is_some() || it != Leaper::KNIGHT);
    Expected { leaper, board: is_given.then_some(board), ..Expected::default() }
}

/// What the options ask whatever the board.
pub fn kind_of_tour(args: &EndArgs) -> Result<Conditions, Failure> {
    let symmetry = one_of("--symmetry", args.symmetry.as_ref(), &Symmetry::ALL, Symmetry::key)?;
    Ok(Conditions::default().with_closed(args.closed).with_symmetry(symmetry))
}

pub fn style(text: Option<&String>) -> Result<Option<Style>, Failure> {
    one_of("--style", text, &Style::ALL, Style::key)
}

pub fn timing(args: &TimingArgs) -> Result<TimingOptions, Failure> {
    let speeds = MIN_SPEED..=Timing::max_speed(Size { rows: MAX_SIDE, cols: MAX_SIDE }.area());
    Ok(TimingOptions {
        delay_ms: number_in("--delay", args.delay.as_ref(), DELAYS_MS)?,
        frequency: number_in("--frequency", args.frequency.as_ref(), FREQUENCIES)?,
        speed: number_in("--speed", args.speed.as_ref(), speeds)?,
    })
}

/// An option that the format has no use for is refused, and not passed over.
pub fn framing(args: &FramingArgs, format: Format) -> Result<Framing, Failure> {
    let paper = one_of("--paper", args.paper.as_ref(), &Paper::ALL, Paper::key)?;
    let width = number_in("--width", args.width.as_ref(), WIDTHS)?;
    only_for_pdf("--paper", paper.is_some(), format)?;
    if width.is_some() && (!format.is_picture() || format == Format::Pdf) {
        return Err(Failure::new(t!("paper.no_width")));
    }
    Ok(Framing { width, paper: paper.unwrap_or_else(Paper::of_system), ..Framing::default() })
}

pub fn only_for_pdf(option: &str, is_given: bool, format: Format) -> Result<(), Failure> {
    if is_given && format != Format::Pdf {
        Err(Failure::new(t!("paper.only_pdf", option = option)))
    } else {
        Ok(())
    }
}
