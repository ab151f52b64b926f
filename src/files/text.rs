//! The plain text formats. Each streams, so memory does not grow with the tour.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::board::notation::push_column_letters;
use crate::board::{Board, Square};
use crate::solve::{Limits, News};
use crate::tour::Tour;

/// Bytes gathered before they are written.
const CHUNK: usize = 1 << 16;

/// Squares of a row that are looked up together.
const STRETCH: usize = 4096;

/// Gathers text, passes it on in chunks, and reports progress with each.
pub struct Sink<'a> {
    pub text: Vec<u8>,
    out: &'a mut dyn Write,
    limits: Limits,
}

impl<'a> Sink<'a> {
    pub fn new(out: &'a mut dyn Write, limits: &Limits) -> Self {
        Self { text: Vec::with_capacity(2 * CHUNK), out, limits: limits.clone() }
    }

    /// Writes the text out if a chunk is full, and then reports that `done` of `total` parts are
    /// done.
    fn pass_on(&mut self, done: u64, total: u64) -> io::Result<()> {
        if self.text.len() >= CHUNK {
            self.out.write_all(&self.text)?;
            self.text.clear();
            self.limits.report(News::PartDone(done as f64 / total as f64))?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.text)?;
        self.text.clear();
        self.out.flush()
    }
}

/// Writes aligned step numbers; `-` is a hole and `.` a square that a longest path left out.
pub fn grid(board: &Board, walk: &Tour, sink: &mut Sink<'_>) -> io::Result<()> {
    let width = walk.len().max(1).ilog10() as usize + 1;
    table(walk, sink, |text, first, steps| {
        // The stretch is filled with spaces, and then each cell is copied to the right of its
        // place.
        let begin = text.len();
        text.resize(begin + steps.len() * (width + 1), b' ');
        let mut digits = itoa::Buffer::new();
        let places = text[begin..].chunks_exact_mut(width + 1);
        for ((place, &step), col) in places.zip(steps).zip(first.col..) {
            let cell = match step {
                0 if board.is_hole(Square::new(first.row, col)) => "-",
                0 => ".",
                _ => digits.format(step),
            };
            place[width - cell.len()..width].copy_from_slice(cell.as_bytes());
        }
    })
}

/// Writes step numbers between commas. A hole is empty, and `.` a square that was left out.
pub fn csv(board: &Board, walk: &Tour, sink: &mut Sink<'_>) -> io::Result<()> {
    table(walk, sink, |text, first, steps| {
        for (&step, col) in steps.iter().zip(first.col..) {
            match step {
                0 if board.is_hole(Square::new(first.row, col)) => {}
                0 => text.push(b'.'),
                _ => push_number(text, step),
            }
            text.push(b',');
        }
    })
}

/// Writes the squares of these steps as in chess, such as `a8 c7`.
pub fn moves(walk: &Tour, steps: RangeInclusive<u64>, sink: &mut Sink<'_>) -> io::Result<()> {
    let rows = walk.size().rows;
    list(walk, steps, b' ', sink, |text, square| {
        push_column_letters(text, square.col);
        push_number(text, (rows - square.row).into());
    })?;
    sink.text.push(b'\n');
    Ok(())
}

/// Writes the squares of these steps as `[x, y]`, counted from 0 at the top left.
pub fn coords(walk: &Tour, steps: RangeInclusive<u64>, sink: &mut Sink<'_>) -> io::Result<()> {
    list(walk, steps, b',', sink, |text, square| push_pair(text, square.col, square.row))?;
    sink.text.push(b'\n');
    Ok(())
}

/// Writes the squares of these steps with `push_square`, and a separator between them.
pub fn list(
    walk: &Tour,
    steps: RangeInclusive<u64>,
    separator: u8,
    sink: &mut Sink<'_>,
    push_square: impl Fn(&mut Vec<u8>, Square),
) -> io::Result<()> {
    let total = steps.end() + 1 - steps.start();
    for (square, done) in walk.between(steps).zip(0..) {
        if done > 0 {
            sink.text.push(separator);
        }
        push_square(&mut sink.text, square);
        sink.pass_on(done, total)?;
    }
    Ok(())
}

/// Writes a line for each row. `push_cells` is given the first square and the steps of a stretch of
/// a row, and writes a separator after each cell.
fn table(
    walk: &Tour,
    sink: &mut Sink<'_>,
    push_cells: impl Fn(&mut Vec<u8>, Square, &[u64]),
) -> io::Result<()> {
    let size = walk.size();
    let mut steps = vec![0; STRETCH.min(size.cols as usize)];
    for row in 0..size.rows {
        for first_col in (0..size.cols).step_by(STRETCH) {
            sink.pass_on(row.into(), size.rows.into())?;
            let first = Square::new(row, first_col);
            let length = STRETCH.min((size.cols - first_col) as usize);
            let steps = &mut steps[..length];
            walk.read_row(first, steps);
            push_cells(&mut sink.text, first, steps);
        }
        // The row's last separator is still in the sink, since text is passed on before a stretch.
        sink.text.pop();
        sink.text.push(b'\n');
    }
    Ok(())
}

pub fn push_pair(text: &mut Vec<u8>, first: u32, second: u32) {
    text.push(b'[');
    push_number(text, first.into());
    text.extend_from_slice(b", ");
    push_number(text, second.into());
    text.push(b']');
}

fn push_number(text: &mut Vec<u8>, number: u64) {
    match u8::try_from(number) {
        // Long lists of tours are of small boards, where nearly every number is one digit.
        Ok(digit @ 0..=9) => text.push(b'0' + digit),
        _ => text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}
