//! Checks the options that the window and the commands share.

use super::Failure;
use super::args::{BoardArgs, EndArgs, FramingArgs, PuzzleArgs, TimingArgs};
use super::as_read::AsRead;
use super::values::{number_in, one_of, read};
use crate::board::notation::{parse_leaper, parse_order, parse_size, parse_square};
use crate::board::{Board, Conditions, Leaper, MAX_SIDE, Question, Size, Symmetry};
use crate::draw::{DELAYS_MS, FREQUENCIES, MIN_SPEED, Style, Timing};
use crate::files::{
    Expected, Format, Framing, Paper, WIDTHS, read_question_with_guesses, read_text, tidy_title,
};
use crate::solve::{Solver, Task, TieBreak};
use crate::state::{PuzzleOptions, TimingOptions};

/// The puzzle that `args` pose, and the method that they ask for.
pub fn puzzle(args: &PuzzleArgs) -> Result<PuzzleOptions, Failure> {
    puzzle_on(board_file(&args.board)?, args)
}

/// As [`puzzle`], on the board of `file`. The options win over the file's start and conditions.
pub fn puzzle_on(file: AsRead, args: &PuzzleArgs) -> Result<PuzzleOptions, Failure> {
    let AsRead { question: saved, guesses } = file;
    let board = &saved.conditions.board;
    let square = |option, text: &Option<String>| {
        read(option, text.as_ref(), |text| parse_square(text, board.size()))
    };
    let start = square("--start", &args.ends.start)?.or(saved.start);
    let end = square("--end", &args.ends.end)?;
    let move_order =
        read("--move-order", args.move_order.as_ref(), |text| parse_order(text, board.leaper()))?;
    let conditions = saved.conditions.and(&Conditions { end, ..kind_of_tour(&args.ends)? });

    let has_board_option =
        args.board.size.is_some() || args.board.board.is_some() || args.board.leaper.is_some();
    let names_a_square = start.is_some() || conditions.end.is_some();
    let options = PuzzleOptions {
        question: Question { conditions, start },
        guesses,
        names_board: has_board_option || names_a_square,
        solver: one_of("--solver", args.solver.as_ref(), &Solver::ALL, Solver::key)?,
        seed: seed(args)?,
        search_anyway: args.search_anyway,
        move_order,
        tie_break: one_of("--tie-break", args.tie_break.as_ref(), &TieBreak::ALL, TieBreak::key)?,
    };
    // This fails if the conditions do not go together.
    options.question.first_puzzle()?;
    Ok(options)
}

pub fn seed(args: &PuzzleArgs) -> Result<u64, Failure> {
    Ok(number_in("--seed", args.seed.as_ref(), 0..=u64::MAX)?.unwrap_or(0))
}

/// The task that `options` ask for: from the first square, if they give no start.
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
        (None, size) => {
            let board = Board::new(size.unwrap_or_default());
            (Question::from(Conditions::from(board)), Vec::new())
        }
    };
    if let Some(leaper) = read("--leaper", args.leaper.as_ref(), parse_leaper)? {
        question.conditions.board = question.conditions.board.with_leaper(leaper)?;
    }
    Ok(AsRead { question, guesses })
}

/// As [`board_file`], for a command whose only condition is `--closed`.
pub fn closed_or_not(args: &BoardArgs, closed: bool) -> Result<AsRead, Failure> {
    let mut file = board_file(args)?;
    file.question.conditions.closed |= closed;
    file.question.first_puzzle()?;
    Ok(file)
}

/// What a tour from a file is held to: `board` and its piece, as far as `args` gave them.
pub fn expected(args: &BoardArgs, board: Board) -> Expected {
    let mut expected = Expected::default();
    if args.leaper.is_some() || board.leaper() != Leaper::KNIGHT {
        expected.leaper = Some(board.leaper());
    }
    if args.size.is_some() || args.board.is_some() {
        expected.board = Some(board);
    }
    expected
}

/// The conditions that name no square: the closing and the symmetry.
pub fn kind_of_tour(args: &EndArgs) -> Result<Conditions, Failure> {
    let symmetry = one_of("--symmetry", args.symmetry.as_ref(), &Symmetry::ALL, Symmetry::key)?;
    Ok(Conditions::default().with_closed(args.closed).with_symmetry(symmetry))
}

pub fn style(text: Option<&String>) -> Result<Option<Style>, Failure> {
    one_of("--style", text, &Style::ALL, Style::key)
}

pub fn timing(args: &TimingArgs) -> Result<TimingOptions, Failure> {
    let largest_board = Size { rows: MAX_SIDE, cols: MAX_SIDE };
    let speeds = MIN_SPEED..=Timing::max_speed(largest_board.area());
    Ok(TimingOptions {
        delay_ms: number_in("--delay", args.delay.as_ref(), DELAYS_MS)?,
        frequency: number_in("--frequency", args.frequency.as_ref(), FREQUENCIES)?,
        speed: number_in("--speed", args.speed.as_ref(), speeds)?,
    })
}

/// The title, and the paper or the width. An option that `format` has no use for is refused, not passed over.
pub fn framing(args: &FramingArgs, format: Format) -> Result<Framing, Failure> {
    let paper = one_of("--paper", args.paper.as_ref(), &Paper::ALL, Paper::key)?;
    let width = number_in("--width", args.width.as_ref(), WIDTHS)?;
    only_for_pdf("--paper", paper.is_some(), format)?;
    if width.is_some() && (!format.is_picture() || format == Format::Pdf) {
        return Err(Failure::new(t!("paper.no_width")));
    }
    if args.title.is_some() && !format.is_picture() {
        return Err(Failure::new(t!("paper.no_title")));
    }
    let title = args.title.as_deref().and_then(tidy_title);
    Ok(Framing {
        width,
        title,
        paper: paper.unwrap_or_else(Paper::of_system),
        ..Framing::default()
    })
}

/// Refuses `option` if it is given with another format than PDF.
pub fn only_for_pdf(option: &str, is_given: bool, format: Format) -> Result<(), Failure> {
    if is_given && format != Format::Pdf {
        Err(Failure::new(t!("paper.only_pdf", option = option)))
    } else {
        Ok(())
    }
}
