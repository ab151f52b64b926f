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
/// The newest version, which is the first with given numbers.
pub const VERSION: u64 = 3;

/// Row and column from 1.
type RowAndColumn = [u32; 2];

/// A step, and the row and column of its square from 1.
type StepAndSquare = (u64, u32, u32);

/// A saved puzzle without a path.
#[derive(Clone, Debug)]
pub struct SavedPuzzle {
    pub question: Question,
    pub method: Method,
    /// Set if it was saved from the Search or Compare view, whose method it then has.
    pub search: Option<SavedSearch>,
}

#[derive(Clone, Debug)]
pub struct SavedSearch {
    /// The newest event on the board, from 1, or 0 if there was none.
    pub event: u64,
    /// In Compare, the method of the second board.
    pub rival: Option<Method>,
}

/// The object under the key `search`.
#[derive(Serialize, Deserialize)]
pub struct JsonSearch {
    event: u64,
    #[serde(default)]
    anyway: bool,
    rival: Option<JsonRival>,
}

#[derive(Serialize, Deserialize)]
struct JsonRival {
    solver: Solver,
    move_order: Option<Vec<[i32; 2]>>,
    #[serde(default)]
    tie_break: TieBreak,
}

/// What a player has put on a puzzle.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct JsonWorkings {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub written: Vec<StepAndSquare>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<[RowAndColumn; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pencil_marks: Vec<StepAndSquare>,
}

/// The object in a JSON file. Its keys are written in the order of these fields.
#[derive(Serialize, Deserialize)]
pub struct JsonFile {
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
    /// The difficulty, written only for a puzzle with given numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    #[serde(flatten)]
    pub workings: JsonWorkings,
    /// What taking back the player's try would leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before_try: Option<JsonWorkings>,
    /// The solver that did the work.
    #[serde(default)]
    pub solver: Solver,
    /// The solver that gives the same path again, with the same seed, move order and tie-break.
    /// `None` if no solver would.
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
    /// The goal that the path was sought for. Without one, `crossings`, `turns` and `proved` are
    /// left out too.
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub search: Option<JsonSearch>,
    /// The path is streamed after the rest when writing.
    #[serde(skip_serializing)]
    pub path: Vec<RowAndColumn>,
}

fn changes_of(order: &[Leap]) -> Vec<[i32; 2]> {
    order.iter().map(|leap| [leap.down, leap.right]).collect()
}

fn leaps_of(changes: &[[i32; 2]]) -> Vec<Leap> {
    changes.iter().map(|&[down, right]| Leap { down, right }).collect()
}

pub fn place(square: Square) -> RowAndColumn {
    [square.row + 1, square.col + 1]
}

/// A row or column of 0 wraps round to one that no board has, and so is refused as off the board.
pub fn square([row, col]: RowAndColumn) -> Square {
    Square::new(row.wrapping_sub(1), col.wrapping_sub(1))
}

pub fn numbered_places(numbers: impl Iterator<Item = (u64, Square)>) -> Vec<StepAndSquare> {
    numbers.map(|(step, square)| (step, square.row + 1, square.col + 1)).collect()
}

pub fn numbered_squares(places: &[StepAndSquare]) -> impl Iterator<Item = (u64, Square)> {
    places.iter().map(|&(step, row, col)| (step, square([row, col])))
}

/// Writes a task and its solution. Of the solution's path, only `steps` are written.
pub fn write(
    task: &Task,
    solution: &Solution,
    steps: RangeInclusive<u64>,
    sink: &mut Sink<'_>,
) -> io::Result<()> {
    let puzzle = task.puzzle();
    let board = puzzle.board();
    let mut saved = JsonFile::unsolved(&puzzle.clone().into(), task.method(), solution.solver());
    saved.asked_solver = solution.asked;
    saved.placements = solution.counters.placements;
    saved.backtracks = solution.counters.backtracks;
    match &solution.outcome {
        Outcome::Found(tour) => {
            saved.status = "found";
            saved.closed = tour.closes(board.leaper());
            if tour.len() == board.square_count() {
                saved.symmetries = tour.symmetries(board);
            }
            // A whole tour is valid with or without its symmetry.
            if steps == (1..=tour.len()) && saved.givens.is_empty() {
                saved.version = OLDEST_VERSION;
            }
        }
        Outcome::Impossible(proof) => {
            saved.status = "impossible";
            saved.reason = Some(proof.to_string());
        }
        Outcome::Undecided => saved.status = "undecided",
    }
    if let Some(record) = solution.record {
        // A best path may count as open even though its ends are a move apart.
        saved.closed = record.is_closed;
        saved.best = Some(record.goal);
        saved.crossings = Some(record.tangle.crossings);
        saved.turns = Some(record.tangle.turns);
        saved.proved = Some(record.is_proved());
    }
    write_with_path(&saved, solution.walk().map(|walk| (walk, steps)), sink)
}

pub fn write_question(puzzle: &SavedPuzzle, out: &mut dyn io::Write) -> io::Result<()> {
    let SavedPuzzle { question, method, search } = puzzle;
    let mut saved = JsonFile::unsolved(question, method, method.solver);
    saved.search = search.as_ref().map(|SavedSearch { event, rival }| JsonSearch {
        event: *event,
        anyway: method.search_anyway,
        rival: rival.as_ref().map(|rival| JsonRival {
            solver: rival.solver,
            move_order: rival.move_order.as_deref().map(changes_of),
            tie_break: rival.tie_break,
        }),
    });
    let mut sink = Sink::new(out, &Limits::default());
    write_with_path(&saved, None, &mut sink)?;
    sink.flush()
}

/// Writes `saved`, with these steps of a walk as its path. They are streamed, since a path may be
/// too long to hold.
pub fn write_with_path(
    saved: &JsonFile,
    path: Option<(&Tour, RangeInclusive<u64>)>,
    sink: &mut Sink<'_>,
) -> io::Result<()> {
    serde_json::to_writer(&mut sink.text, saved)?;
    sink.text.pop(); // This reopens the object.
    sink.text.extend_from_slice(br#","path":["#);
    if let Some((walk, steps)) = path {
        text::list(walk, steps, b',', sink, |text, square| {
            text::push_pair(text, square.row + 1, square.col + 1);
        })?;
    }
    sink.text.extend_from_slice(b"]}\n");
    Ok(())
}

impl JsonFile {
    pub fn method(&self) -> Method {
        Method {
            solver: self.asked_solver.unwrap_or(self.solver),
            seed: self.seed,
            search_anyway: self.search.as_ref().is_some_and(|search| search.anyway),
            move_order: self.move_order.as_deref().map(leaps_of),
            tie_break: self.tie_break.unwrap_or_default(),
        }
    }

    pub fn saved_search(&self) -> Option<SavedSearch> {
        let JsonSearch { event, anyway: _, rival } = self.search.as_ref()?;
        let rival = rival.as_ref().map(|rival| Method {
            solver: rival.solver,
            move_order: rival.move_order.as_deref().map(leaps_of),
            tie_break: rival.tie_break,
            ..self.method()
        });
        Some(SavedSearch { event: *event, rival })
    }

    /// The conditions in the file. A `board` or a `leaper` that is given takes the place of the
    /// file's.
    pub fn conditions(
        &self,
        board: Option<&Board>,
        leaper: Option<Leaper>,
    ) -> Result<Conditions, BadInput> {
        let size = Size::new(self.rows, self.cols)?;
        let own_board = Board::new(size).with_holes(self.holes.iter().copied().map(square))?;
        let own_leaper = self.leaper.map(|[short, long]| Leaper::new(short, long)).transpose()?;
        let leaper = leaper.or(own_leaper).unwrap_or_default();
        let board = board.cloned().unwrap_or(own_board).with_leaper(leaper)?;
        // Every field is named, so that a new condition cannot go unread.
        let conditions = Conditions {
            board,
            end: self.end.map(square),
            closed: self.must_close,
            symmetry: None,
            givens: Numbering::default(),
        };
        conditions.with_symmetry(self.symmetry).with_givens(numbered_squares(&self.givens))
    }

    /// A file that has the question and nothing of its answer. `solver` is the one that did the
    /// work.
    pub fn unsolved(question: &Question, method: &Method, solver: Solver) -> Self {
        let Question { conditions, start } = question;
        let Conditions { board, end, closed, symmetry, givens } = conditions;
        let choice = solver.move_choice();
        let order = match &method.move_order {
            Some(chosen) => Some(chosen.clone()),
            None => choice.map(|choice| choice.usual_order(board.leaper())),
        };
        let has_ties =
            choice == Some(MoveChoice::FewestOnward) || method.tie_break != TieBreak::default();
        let version = if !givens.is_empty() {
            VERSION
        } else if symmetry.is_some() {
            VERSION_WITH_SYMMETRY
        } else {
            OLDEST_VERSION
        };
        Self {
            version,
            rows: board.size().rows,
            cols: board.size().cols,
            holes: board.holes().map(place).collect(),
            leaper: Some([board.leaper().short, board.leaper().long]),
            // A start that is also the end could not be opened again.
            start: start.filter(|&start| Some(start) != *end).map(place),
            end: end.map(place),
            must_close: *closed,
            symmetry: *symmetry,
            givens: numbered_places(givens.iter()),
            grade: None,
            workings: JsonWorkings::default(),
            before_try: None,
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
            search: None,
            path: Vec::new(),
        }
    }
}
