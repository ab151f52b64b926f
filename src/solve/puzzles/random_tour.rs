//! Stirs a tour until no habit of the solver that found it is left.
//!
//! An end is joined to one of its neighbours, and the part of the path beyond that neighbour is
//! reversed. Each such change is as likely as the one that undoes it, so no tour is favoured.

use fastrand::Rng;

use crate::solve::engines::givens::{Cell, Cells};

/// The changes that are tried for each square.
const STIRS: usize = 100;

/// After those, a loop may take this many times as long to close again.
const TIME_TO_CLOSE: usize = 10;

/// `start` is where it must still begin, if that matters.
pub fn stirred(cells: &Cells, tour: &[Cell], start: Option<Cell>, rng: &mut Rng) -> Vec<Cell> {
    let (mut path, mut last_loop) = (tour.to_vec(), tour.to_vec());
    let (stirs, keeps_first) = (STIRS * tour.len(), start.is_some() && !cells.is_loop);
    for stir in 0..stirs * if cells.is_loop { TIME_TO_CLOSE } else { 1 } {
        if !keeps_first && rng.bool() {
            path.reverse();
        }
        rejoin_end(cells, &mut path, rng);
        if cells.is_loop && cells.around(path[0]).contains(&path[path.len() - 1]) {
            last_loop.copy_from_slice(&path);
            if stir >= stirs {
                break;
            }
        }
    }
    if !cells.is_loop {
        return path;
    }
    let first = start.unwrap_or_else(|| rng.u32(..tour.len() as u32) as Cell);
    let place = last_loop.iter().position(|&cell| cell == first).unwrap_or(0);
    last_loop.rotate_left(place);
    last_loop
}

fn rejoin_end(cells: &Cells, path: &mut [Cell], rng: &mut Rng) {
    // A move off the board counts as a try, or ends in corners would move more often than others.
    if let Some(neighbour) = cells.around(path[path.len() - 1]).get(usize::from(rng.u8(..8)))
        && let Some(place) = path.iter().position(|cell| cell == neighbour)
    {
        path[place + 1..].reverse();
    }
}
