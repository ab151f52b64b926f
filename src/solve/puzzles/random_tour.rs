//! Stirs a tour until no habit of the solver that found it is left.
//!
//! An end is joined to one of its neighbours, and the part of the path beyond that neighbour is
//! reversed. This is known as the *backbite* move. Each such change is as likely as the one that
//! undoes it, so none of the tours that can be reached is favoured. Not every tour can be.

use fastrand::Rng;

use crate::board::Vertex;
use crate::solve::engines::givens::Cells;

/// The changes that are tried for each square.
const STIRS: usize = 100;

/// A loop comes open as it is stirred. It may take this many times the usual changes to close again.
const TIME_TO_CLOSE: usize = 10;

/// The most moves that a piece has from a square.
const MOST_NEIGHBOURS: u8 = 8;

/// A random tour that is made from `tour`. If `start` is set, `tour` begins there, and so will this.
pub fn stirred(
    cells: &Cells,
    tour: &[Vertex],
    start: Option<Vertex>,
    rng: &mut Rng,
) -> Vec<Vertex> {
    if cells.is_loop {
        stirred_loop(cells, tour, start, rng)
    } else {
        stirred_path(cells, tour, start.is_some(), rng)
    }
}

fn stirred_path(cells: &Cells, tour: &[Vertex], keeps_start: bool, rng: &mut Rng) -> Vec<Vertex> {
    let mut path = tour.to_vec();
    for _ in 0..STIRS * tour.len() {
        if !keeps_start && rng.bool() {
            path.reverse();
        }
        backbite(cells, &mut path, rng);
    }
    path
}

/// Stirs the loop as an open path, and takes the first loop that it makes once it is stirred enough.
/// If it does not close again in time, the latest loop is taken.
fn stirred_loop(
    cells: &Cells,
    tour: &[Vertex],
    start: Option<Vertex>,
    rng: &mut Rng,
) -> Vec<Vertex> {
    let mut path = tour.to_vec();
    let mut latest_loop = tour.to_vec();
    let stirs = STIRS * tour.len();
    for stir in 0..TIME_TO_CLOSE * stirs {
        if rng.bool() {
            path.reverse();
        }
        backbite(cells, &mut path, rng);
        let is_closed = cells.around(path[0]).contains(&path[path.len() - 1]);
        if is_closed {
            latest_loop.copy_from_slice(&path);
            if stir >= stirs {
                break;
            }
        }
    }
    let first = start.unwrap_or_else(|| rng.u32(..tour.len() as u32) as Vertex);
    let place = place_in(&latest_loop, first);
    latest_loop.rotate_left(place);
    latest_loop
}

/// Joins the last cell of `path` to a random neighbour, and reverses what followed that neighbour.
fn backbite(cells: &Cells, path: &mut [Vertex], rng: &mut Rng) {
    let neighbours = cells.around(path[path.len() - 1]);
    // A move off the board counts as a try, or ends in corners would move more often than others.
    let direction = usize::from(rng.u8(..MOST_NEIGHBOURS));
    if let Some(&neighbour) = neighbours.get(direction) {
        let place = place_in(path, neighbour);
        path[place + 1..].reverse();
    }
}

fn place_in(tour: &[Vertex], cell: Vertex) -> usize {
    let Some(place) = tour.iter().position(|&other| other == cell) else {
        unreachable!("a tour has every cell")
    };
    place
}
