//! The JSON format. Its keys and `status` values are a promise.

use std::io;
use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::read::Reading;
use super::text::{self, Sink};
use super::{Expected, FoundTour, Provenance, ReadError, Report, SavedPuzzle};
use crate::board::notation::Spelling;
use crate::board::{BadInput, Board, Conditions, Leap, Leaper, Size, Square, Symmetry};
use crate::solve::{Counters, Method, MoveChoice, Outcome, Solver, TieBreak};
use crate::tour::{Claim, Tour};

/// A file is written in the oldest version that reads it rightly. Version 2 adds nothing but this
/// rule: a reader of version 1 would pass over `symmetry`, and answer another puzzle.
const OLDEST_VERSION: u64 = 1;
const VERSION: u64 = 2;

/// Row and column from 1.
type RowAndColumn = [u32; 2];

/// What a file of this format holds.
pub enum Saved {
    Puzzle(SavedPuzzle),
    Tour(Box<FoundTour>),
}

#[derive(Serialize, Deserialize)]
struct Form {
    #[serde(default)]
    version: u64,
    rows: u32,
    cols: u32,
    #[serde(default)]
    holes: Vec<RowAndColumn>,
    leaper: Option<[u32; 2]>,
    start: Option<RowAndColumn>,
    end: Option<RowAndColumn>,
    #[serde(default)]
    must_close: bool,
    symmetry: Option<Symmetry>,
    #[serde(default)]
    solver: Solver,
    #[serde(default)]
    seed: u64,
    /// For a solver that has one, and so is the next.
    move_order: Option<Vec<[i32; 2]>>,
    tie_break: Option<TieBreak>,
    #[serde(skip_deserializing)]
    status: &'static str,
    #[serde(skip_deserializing)]
    closed: bool,
    #[serde(skip_deserializing)]
    symmetries: Vec<Symmetry>,
    #[serde(default)]
    placements: u64,
    #[serde(default)]
    backtracks: u64,
    #[serde(skip_deserializing)]
    reason: Option<String>,
    /// Streamed after the rest when writing.
    #[serde(skip_serializing)]
    path: Vec<RowAndColumn>,
}

fn place(square: Square) -> RowAndColumn {
    [square.row + 1, square.col + 1]
}

fn square([row, col]: RowAndColumn) -> Square {
    Square::new(row.wrapping_sub(1), col.wrapping_sub(1))
}

pub fn write(report: &Report, sink: &mut Sink<'_>) -> io::Result<()> {
    let (puzzle, solution) = (report.task.puzzle(), &report.solution);
    let (status, tour) = match &solution.outcome {
        Outcome::Found(tour) => ("found", Some(tour)),
        Outcome::Impossible(_) => ("impossible", None),
        Outcome::Undecided => ("undecided", None),
    };
    let method = Method { solver: solution.solver, ..report.task.method().clone() };
    let unsolved = Form::unsolved(&puzzle.conditions, Some(puzzle.start), &method);
    let saved = Form {
        // A whole tour is valid with or without its symmetry.
        version: if tour.is_some() && report.excerpt.is_none() {
            OLDEST_VERSION
        } else {
            unsolved.version
        },
        status,
        closed: tour.is_some_and(|tour| tour.closes(puzzle.board().leaper())),
        symmetries: tour.map(|tour| tour.symmetries(puzzle.board())).unwrap_or_default(),
        placements: solution.counters.placements,
        backtracks: solution.counters.backtracks,
        reason: solution.outcome.proof().map(ToString::to_string),
        ..unsolved
    };
    write_with_path(&saved, solution.walk().map(|walk| (walk, report.steps())), sink)
}

pub fn write_question(puzzle: &SavedPuzzle, out: &mut dyn io::Write) -> io::Result<()> {
    let mut progress = |_| Ok(());
    let mut sink = Sink::new(out, &mut progress);
    write_with_path(
        &Form::unsolved(&puzzle.conditions, puzzle.start, &puzzle.method),
        None,
        &mut sink,
    )?;
    sink.flush()
}

fn write_with_path(
    saved: &Form,
    path: Option<(&Tour, RangeInclusive<u64>)>,
    sink: &mut Sink<'_>,
) -> io::Result<()> {
    serde_json::to_writer(&mut sink.text, saved)?;
    sink.text.pop(); // Reopens the object.
    sink.text.extend_from_slice(br#","path":["#);
    if let Some((walk, steps)) = path {
        text::list(walk, steps, b',', sink, |text, square| {
            text::push_pair(text, square.row + 1, square.col + 1)
        })?;
    }
    sink.text.extend_from_slice(b"]}\n");
    Ok(())
}

/// The object without the notes around it, unless it has other keys and so is another program's.
pub fn find(text: &str) -> Option<Range<usize>> {
    let start = text.find('{')?;
    let end = text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1);
    let has = |key: &str| text[start..end].contains(&format!("\"{key}\""));
    let is_ours = has("version") || (has("rows") && has("cols") && has("path"));
    is_ours.then_some(start..end)
}

pub fn read(object: &str, first_line: usize, expected: &Expected) -> Result<Saved, ReadError> {
    // So that a complaint names the line of the whole text.
    let text = &("\n".repeat(first_line - 1) + object);
    /// Read first and alone, since a newer version may have changed all the rest.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    let Versioned { version } = serde_json::from_str(text).map_err(ReadError::Json)?;
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(ReadError::Newer { version });
    }
    let saved: Form = serde_json::from_str(text).map_err(ReadError::Json)?;
    // This program has always counted from 1, and always written a version.
    if version.is_none() && saved.path.as_flattened().contains(&0) {
        return Err(ReadError::NoWalk { line: first_line });
    }
    let method = saved.method();
    let conditions = saved.conditions(expected)?;
    let start = saved.start.or(saved.path.first().copied()).map(square);
    let puzzle = conditions.starting_at(start.unwrap_or_else(|| conditions.first_start()))?;
    if saved.path.is_empty() {
        return Ok(Saved::Puzzle(SavedPuzzle { conditions, start, method }));
    }
    let counters = Counters {
        placements: saved.placements,
        backtracks: saved.backtracks,
        longest: saved.path.len() as u64,
    };
    let claim = Claim {
        spelling: Spelling::Pairs { corner: Square::new(1, 1), column_first: false },
        ..Claim::new(puzzle, saved.path.into_iter().map(square).collect())
    };
    let (_, tour) = Reading::new(claim).judge(expected)?;
    Ok(Saved::Tour(Box::new(FoundTour {
        provenance: Some(Provenance { method, counters }),
        ..tour
    })))
}

impl Form {
    fn unsolved(conditions: &Conditions, start: Option<Square>, method: &Method) -> Self {
        let Conditions { board, end, closed, symmetry } = conditions;
        let choice = method.solver.description().move_choice;
        let order = choice.map(|choice| method.order(choice, board.leaper()));
        Self {
            version: if symmetry.is_some() { VERSION } else { OLDEST_VERSION },
            rows: board.size().rows,
            cols: board.size().cols,
            holes: board.holes().map(place).collect(),
            leaper: Some([board.leaper().short, board.leaper().long]),
            // A start that is also the end could not be opened again.
            start: start.filter(|&start| Some(start) != *end).map(place),
            end: end.map(place),
            must_close: *closed,
            symmetry: *symmetry,
            solver: method.solver,
            seed: method.seed,
            move_order: order
                .map(|order| order.iter().map(|leap| [leap.down, leap.right]).collect()),
            tie_break: (choice == Some(MoveChoice::FewestOnward)).then_some(method.tie_break),
            status: "undecided",
            closed: false,
            symmetries: Vec::new(),
            placements: 0,
            backtracks: 0,
            reason: None,
            path: Vec::new(),
        }
    }

    fn method(&self) -> Method {
        let leaps = |order: &Vec<[i32; 2]>| {
            order.iter().map(|&[down, right]| Leap { down, right }).collect()
        };
        Method {
            solver: self.solver,
            seed: self.seed,
            search_anyway: false,
            move_order: self.move_order.as_ref().map(leaps),
            tie_break: self.tie_break.unwrap_or_default(),
        }
    }

    fn conditions(&self, expected: &Expected) -> Result<Conditions, BadInput> {
        let board = Board::new(Size::new(self.rows, self.cols)?)
            .with_holes(self.holes.iter().copied().map(square))?;
        let own = self.leaper.map(|[a, b]| Leaper::new(a, b)).transpose()?;
        let leaper = expected.leaper.or(own).unwrap_or_default();
        let board = expected.board.clone().unwrap_or(board).with_leaper(leaper)?;
        Ok(Conditions { board, end: self.end.map(square), closed: self.must_close, symmetry: None }
            .with_symmetry(self.symmetry))
    }
}
