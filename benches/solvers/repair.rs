//! Turning shapes into boards with a closed tour.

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
    let is_in_island = |row, col| row % 235 < 30 && col % 235 < 30;
    measure("9 islands far apart", &shape(500, 500, is_in_island));
}

fn measure(name: &str, shape: &Board) {
    let work = || repair(shape, &Options::default()).unwrap();
    let repaired = work();
    let squares = shape.square_count();
    println!(
        "{name}, {squares} squares: {:.2?}, {:.0} MB, {:.2}% kept, {} added; solved again in {:.2?}",
        median(5, work),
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

/// From -1 at one end of a side to 1 at the other.
fn off_centre(offset: u32, side: u32) -> f64 {
    f64::from(2 * offset + 1) / f64::from(side) - 1.0
}

fn shape(rows: u32, cols: u32, is_ink: impl Fn(u32, u32) -> bool) -> Board {
    let all = (0..rows).flat_map(|row| (0..cols).map(move |col| Square::new(row, col)));
    let holes = all.filter(|square| !is_ink(square.row(), square.col()));
    Board::new(Size::new(rows, cols).unwrap()).with_holes(holes).unwrap()
}
