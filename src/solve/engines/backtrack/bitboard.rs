//! `backtrack` on up to 64 squares, where it can finish at all. With the whole board in one
//! register it makes the same run as the general search in less than half the time.

use crate::board::{Leap, Puzzle, Square};
use crate::solve::engines::depth_first::{REPORT_EVERY, completes, report};
use crate::solve::engines::{Ending, SearchResult};
use crate::solve::{Counters, Limits, Step};
use crate::tour::Path;

pub const MAX_SQUARES: u64 = 64;

/// A set of squares, a bit each.
type Squares = u64;

/// A place on the path that has moves left to try.
#[derive(Clone, Copy, Default)]
struct Fork {
    free: Squares,
    untried: Squares,
    from: usize,
    length: usize,
}

struct Moves {
    from: [Squares; 64],
    /// For a move from one square to another, the moves from the first that are tried earlier.
    earlier: [[Squares; 64]; 64],
}

impl Moves {
    fn new(squares: &[Square], order: &[Leap]) -> Self {
        let mut moves = Self { from: [0; 64], earlier: [[0; 64]; 64] };
        for (from, square) in squares.iter().enumerate() {
            for to in
                order.iter().filter_map(|&leap| squares.binary_search(&square.after(leap)).ok())
            {
                moves.earlier[from][to] = moves.from[from];
                moves.from[from] |= 1 << to;
            }
        }
        moves
    }

    /// The lowest bit is usually the first in order already, which makes this the fastest way.
    #[inline]
    fn first(&self, from: usize, mut among: Squares) -> usize {
        loop {
            let to = among.trailing_zeros() as usize % 64;
            among &= self.earlier[from % 64][to];
            if among == 0 {
                return to;
            }
        }
    }
}

pub fn search<const IS_WATCHED: bool>(
    puzzle: &Puzzle,
    order: &[Leap],
    limits: &mut Limits,
) -> SearchResult {
    // The end square is placed last, outside the search.
    let squares: Vec<Square> =
        puzzle.board().squares().filter(|&square| Some(square) != puzzle.end()).collect();
    let moves = Moves::new(&squares, order);
    let count = squares.len();
    let mut at = squares.binary_search(&puzzle.start).unwrap_or_default();
    let squares: [Square; 64] = std::array::from_fn(|index| squares[index % count]);

    let mut forks = [Fork::default(); 64];
    let mut path = [0_u8; 64];
    let mut longest: Vec<Square> = Vec::new();
    let (mut free, mut length, mut fork_count, mut placements) = (Squares::MAX, 0, 0, 0_u64);
    let mut notable = 1;
    let ending = loop {
        free ^= 1 << at;
        path[length % 64] = at as u8;
        length += 1;
        placements += 1;
        if IS_WATCHED {
            limits.step(Step::Placed(squares[at]));
        }
        if length >= notable {
            let is_solved = length == count && completes(puzzle, puzzle.start, squares[at]);
            if is_solved || length > longest.len() {
                longest = path[..length].iter().map(|&index| squares[usize::from(index)]).collect();
                notable = count.min(length + 1);
            }
            if is_solved {
                break Ending::Found;
            }
        }
        if placements.is_multiple_of(REPORT_EVERY)
            && report(
                counters(placements, length, &longest),
                longest.iter().copied(),
                puzzle,
                limits,
            )
            .is_err()
        {
            break Ending::Unfinished;
        }

        let mut untried = free & moves.from[at];
        if untried == 0 {
            let fork = if fork_count == 0 { Fork::default() } else { forks[(fork_count - 1) % 64] };
            for level in (fork.length..length).rev().filter(|_| IS_WATCHED) {
                limits.step(Step::TakenBack(squares[usize::from(path[level % 64]) % 64]));
            }
            Fork { free, untried, from: at, length } = fork;
            if fork_count == 0 {
                break Ending::Exhausted;
            }
            fork_count -= 1;
        }
        let next = moves.first(at, untried);
        untried ^= 1 << next;
        // Written always and kept only if needed: a branch here would be mispredicted.
        forks[fork_count % 64] = Fork { free, untried, from: at, length };
        fork_count += usize::from(untried != 0);
        at = next;
    };

    if let (Ending::Found, Some(end)) = (ending, puzzle.end()) {
        limits.step(Step::Placed(end));
        longest.push(end);
        placements += 1;
        length += 1;
    }
    limits.tell_steps();
    let counters = counters(placements, length, &longest);
    SearchResult {
        ending,
        walk: Some(Path::from_squares(puzzle.board().size(), longest).into()),
        counters,
    }
}

fn counters(placements: u64, length: usize, longest: &[Square]) -> Counters {
    Counters { placements, backtracks: placements - length as u64, longest: longest.len() as u64 }
}
