//! Turning shapes into boards with a closed tour.

use std::cell::Cell;

use knights_tour::{Board, Options, Size, Solver, Square, repair};

use crate::common::peak_megabytes;
use crate::{find, median};

/// The rows and columns of a letter O, and the columns between two.
const HEIGHT: u32 = 34;
const WIDTH: u32 = 27;
const GAP: u32 = 5;

pub fn shapes() {
    measure("2 letters", &letters(2));
    measure("6 letters", &letters(6));
    measure("20 letters", &letters(20));
    measure("A disc of 1,000", &disc(35));
    measure("A disc of 10,000", &disc(111));
    measure("A diamond of 1,000", &diamond(22));
    measure("A diamond of 10,000", &diamond(70));
    let is_in_island = |row, col| row % 235 < 30 && col % 235 < 30;
    measure("9 islands far apart", &shape(500, 500, is_in_island));
}

fn measure(name: &str, shape: &Board) {
    let seed = Cell::new(0);
    let work = || repair(shape, &Options::default().seed(seed.replace(seed.get() + 1))).unwrap();
    let repaired = work();
    let squares = shape.square_count();
    println!(
        "{name}, {squares} squares: {:.2?}, {:.0} MB, {:.2}% kept, {} added; solved again in {:.2?}",
        median(25, work),
        peak_megabytes(work),
        100.0 - 100.0 * repaired.cut.len() as f64 / squares as f64,
        repaired.added.len(),
        median(5, || find(&repaired.puzzle, Solver::Auto)),
    );
}

fn letters(count: u32) -> Board {
    shape(HEIGHT, count * (WIDTH + GAP) - GAP, |row, col| {
        let radius = off_centre(row, HEIGHT).hypot(off_centre(col % (WIDTH + GAP), WIDTH));
        (0.58..=1.0).contains(&radius)
    })
}

fn disc(side: u32) -> Board {
    shape(side, side, |row, col| off_centre(row, side).hypot(off_centre(col, side)) <= 1.0)
}

/// All the squares of its rim have one colour.
fn diamond(radius: u32) -> Board {
    let side = 2 * radius + 1;
    shape(side, side, |row, col| row.abs_diff(radius) + col.abs_diff(radius) <= radius)
}

/// From -1 at one end of a side to 1 at the other.
fn off_centre(offset: u32, side: u32) -> f64 {
    f64::from(2 * offset + 1) / f64::from(side) - 1.0
}

fn shape(rows: u32, cols: u32, is_ink: impl Fn(u32, u32) -> bool) -> Board {
    let all = (0..rows).flat_map(|row| (0..cols).map(move |col| Square::new(row, col)));
    let holes = all.filter(|square| !is_ink(square.row(), square.col()));
    Board::new(Size::new(rows, cols).unwrap()).with_holes(holes).unwrap()
}
