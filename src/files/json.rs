//! The JSON format, version 1. Its keys and `status` values are a promise.

use std::io;

use serde::Serialize;

use super::Report;
use super::text::{self, Sink};
use crate::board::Square;
use crate::solve::{Outcome, Solver};

const VERSION: u32 = 1;

/// Row and column from 1.
type Place = [u32; 2];

/// Everything but the path, which is streamed after it.
#[derive(Serialize)]
struct Head {
    version: u32,
    rows: u32,
    cols: u32,
    holes: Vec<Place>,
    leaper: [u32; 2],
    start: Place,
    end: Option<Place>,
    must_close: bool,
    solver: Solver,
    seed: u64,
    status: &'static str,
    closed: bool,
    placements: u64,
    backtracks: u64,
    reason: Option<String>,
}

fn place(square: Square) -> Place {
    [square.row + 1, square.col + 1]
}

pub fn write(report: &Report<'_>, sink: &mut Sink<'_>) -> io::Result<()> {
    let (puzzle, solution) = (report.task.puzzle(), report.solution);
    let leaper = puzzle.board.leaper();
    let (status, closed, reason) = match &solution.outcome {
        Outcome::Found(tour) => ("found", tour.closes(leaper), None),
        Outcome::Impossible(impossible) => ("impossible", false, Some(impossible.to_string())),
        Outcome::Undecided => ("undecided", false, None),
    };
    let head = Head {
        version: VERSION,
        rows: puzzle.board.size().rows,
        cols: puzzle.board.size().cols,
        holes: puzzle.board.holes().map(place).collect(),
        leaper: [leaper.short, leaper.long],
        start: place(puzzle.start),
        end: puzzle.end.map(place),
        must_close: puzzle.closed,
        solver: solution.solver,
        seed: report.task.method().seed,
        status,
        closed,
        placements: solution.counters.placements,
        backtracks: solution.counters.backtracks,
        reason,
    };
    serde_json::to_writer(&mut sink.text, &head)?;
    sink.text.pop(); // Reopens the object.
    sink.text.extend_from_slice(br#","path":["#);
    if let Some(walk) = solution.walk() {
        text::list(walk, report.steps(), b',', sink, |text, square| {
            text::push_pair(text, square.row + 1, square.col + 1);
        })?;
    }
    sink.text.extend_from_slice(b"]}\n");
    Ok(())
}
