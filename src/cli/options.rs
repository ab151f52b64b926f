//! Options that the window and `solve` share. What is not given stays open, because the window
//! fills it in from its saved settings and `solve` from the defaults.

use std::path::PathBuf;

use rust_i18n::t;

use super::Failure;
use super::args::{BoardArgs, PuzzleArgs, TimingArgs, WindowArgs};
use super::values::{choice, number, read};
use crate::board::notation::{parse_leaper, parse_order, parse_size, parse_square};
use crate::board::{BadInput, Board, Leap, MAX_SIDE, Puzzle, Size, Square};
use crate::draw::{DELAYS_MS, FREQUENCIES, MIN_SPEED, Timing};
use crate::files::{BoardFile, Document, Expected, read_board, read_document, read_text};
use crate::messages::Language;
use crate::solve::{Method, Solver, Task};

#[derive(Clone, Debug, Default)]
pub struct LaunchOptions {
    pub puzzle: PuzzleOptions,
    pub timing: TimingOptions,
    pub view: Option<ViewName>,
    pub language: Option<Language>,
    pub document: Option<Box<Document>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewName {
    Tour,
    Search,
    Compare,
    Play,
}

impl ViewName {
    pub const ALL: [Self; 4] = [Self::Tour, Self::Search, Self::Compare, Self::Play];

    pub fn key(self) -> &'static str {
        match self {
            Self::Tour => "tour",
            Self::Search => "search",
            Self::Compare => "compare",
            Self::Play => "play",
        }
    }

    pub fn shows_searches(self) -> bool {
        matches!(self, Self::Search | Self::Compare)
    }
}

#[derive(Clone, Debug, Default)]
pub struct PuzzleOptions {
    /// Given whenever a square is, since a square means nothing without its board.
    pub board: Option<Board>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub solver: Option<Solver>,
    pub seed: u64,
    pub search_anyway: bool,
    pub move_order: Option<Vec<Leap>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TimingOptions {
    delay_ms: Option<u32>,
    frequency: Option<u32>,
    speed: Option<f64>,
}

impl LaunchOptions {
    pub(super) fn check(args: &WindowArgs, language: Option<Language>) -> Result<Self, Failure> {
        let view =
            read("--view", args.view.as_ref(), |text| choice(text, &ViewName::ALL, ViewName::key))?;
        if view.is_some_and(ViewName::shows_searches) {
            read("--solver", args.puzzle.solver.as_ref(), |text| {
                choice(text, &Solver::watchable(), Solver::key)
            })?;
        }
        let puzzle = PuzzleOptions::check(&args.puzzle)?;
        let expected = expected(&args.puzzle.board, puzzle.board.clone().unwrap_or_default());
        let open = |path: &PathBuf| {
            let document = read_text(path).and_then(|text| read_document(&text, &expected));
            document.map(Box::new).map_err(|error| Failure::new(error.in_file(path)))
        };
        let document = args.file.as_ref().map(open).transpose()?;
        Ok(Self { puzzle, timing: TimingOptions::check(&args.timing)?, view, language, document })
    }
}

impl PuzzleOptions {
    pub(super) fn check(args: &PuzzleArgs) -> Result<Self, Failure> {
        let BoardFile { board, start } = drawing(&args.board)?;
        let square = |option, text: &Option<String>| {
            read(option, text.as_ref(), |text| parse_square(text, board.size()))
        };
        let (start, end) = (square("--start", &args.start)?.or(start), square("--end", &args.end)?);
        let move_order = read("--move-order", args.move_order.as_ref(), |text| {
            parse_order(text, board.leaper())
        })?;
        let BoardArgs { size, board: file, leaper } = &args.board;
        let names_board =
            size.is_some() || file.is_some() || leaper.is_some() || start.or(end).is_some();
        let options = Self {
            board: names_board.then_some(board),
            start,
            end,
            closed: args.closed,
            solver: read("--solver", args.solver.as_ref(), |text| {
                choice(text, &Solver::ALL, Solver::key)
            })?,
            seed: read("--seed", args.seed.as_ref(), |text| number(text, 0..=u64::MAX))?
                .unwrap_or(0),
            search_anyway: args.search_anyway,
            move_order,
        };
        Task::new(options.puzzle()?, options.method(Solver::Auto))?;
        Ok(options)
    }

    /// The default start is the first square that can be one.
    pub(super) fn puzzle(&self) -> Result<Puzzle, BadInput> {
        let board = self.board.clone().unwrap_or_default();
        let start = self
            .start
            .or_else(|| board.squares().find(|&square| Some(square) != self.end))
            .or(self.end);
        Puzzle::new(board, start.unwrap_or_default())?.closed(self.closed).ending_at(self.end)
    }

    pub fn method(&self, usual_solver: Solver) -> Method {
        Method {
            solver: self.solver.unwrap_or(usual_solver),
            seed: self.seed,
            search_anyway: self.search_anyway,
            move_order: self.move_order.clone(),
        }
    }
}

/// The board that the options describe, and the start that its file may mark.
pub(super) fn drawing(args: &BoardArgs) -> Result<BoardFile, Failure> {
    let BoardFile { board, start } =
        match (&args.board, read("--size", args.size.as_ref(), parse_size)?) {
            (Some(_), Some(_)) => return Err(Failure::new(t!("bad.size_and_board"))),
            (Some(path), None) => read_text(path)
                .and_then(|text| read_board(&text))
                .map_err(|error| Failure::new(error.in_file(path)))?,
            (None, size) => BoardFile { board: Board::new(size.unwrap_or_default()), start: None },
        };
    let leaper = read("--leaper", args.leaper.as_ref(), parse_leaper)?;
    Ok(BoardFile { board: board.with_leaper(leaper.unwrap_or_default())?, start })
}

/// A tour is held to the board only if the options gave one, but always to its piece.
pub(super) fn expected(args: &BoardArgs, board: Board) -> Expected {
    let is_given = args.size.is_some() || args.board.is_some();
    Expected { leaper: board.leaper(), board: is_given.then_some(board) }
}

impl TimingOptions {
    pub(super) fn check(args: &TimingArgs) -> Result<Self, Failure> {
        let speeds = MIN_SPEED..=Timing::max_speed(Size { rows: MAX_SIDE, cols: MAX_SIDE }.area());
        Ok(Self {
            delay_ms: read("--delay", args.delay.as_ref(), |text| number(text, DELAYS_MS))?,
            frequency: read("--frequency", args.frequency.as_ref(), |text| {
                number(text, FREQUENCIES)
            })?,
            speed: read("--speed", args.speed.as_ref(), |text| number(text, speeds))?,
        })
    }

    pub fn or(self, usual: Timing) -> Timing {
        Timing {
            delay_ms: self.delay_ms.unwrap_or(usual.delay_ms),
            frequency: self.frequency.unwrap_or(usual.frequency),
            speed: self.speed.unwrap_or(usual.speed),
        }
    }
}
