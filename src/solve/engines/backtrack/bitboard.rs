//! `backtrack` on up to 64 squares, where it can finish at all. With the whole board in one
//! register it makes the same run as the general search in less than half the time.
//!
//! A square is named by its index among the board's squares. Every `% 64` here changes nothing, but
//! shows the compiler that an index is in bounds, which spares the check.

use crate::board::{Leap, Puzzle, Square};
use crate::solve::engines::depth_first::{REPORT_EVERY, completes, report};
use crate::solve::engines::{Ending, SearchResult};
use crate::solve::{Counters, Limits, SearchLog, Step};
use crate::tour::Path;

pub const MAX_SQUARES: u64 = 64;

/// A set of squares, a bit each.
type Squares = u64;

/// A position on the path that has moves left to try. A dead end returns to the latest in one step.
#[derive(Clone, Copy, Default)]
struct Fork {
    free: Squares,
    untried: Squares,
    head: usize,
    /// The length of the path, whose last square is `head`.
    length: usize,
}

struct MoveMasks {
    /// For each square, the squares that a move leads to.
    from: [Squares; 64],
    /// For a move from one square to another, the moves from the first that are tried earlier.
    earlier: [[Squares; 64]; 64],
}

impl MoveMasks {
    /// `squares` must be sorted.
    fn new(squares: &[Square], order: &[Leap]) -> Self {
        let mut moves = Self { from: [0; 64], earlier: [[0; 64]; 64] };
        for (from, square) in squares.iter().enumerate() {
            for &leap in order {
                if let Ok(to) = squares.binary_search(&square.after(leap)) {
                    moves.earlier[from][to] = moves.from[from];
                    moves.from[from] |= 1 << to;
                }
            }
        }
        moves
    }

    /// The square `among` these that the move order tries first from the square `from`. The lowest
    /// bit is usually the first in order already, which makes this loop the fastest way.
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

/// Compiled twice, so that the steps cost nothing unless the search `IS_WATCHED`. It is one function
/// so that its whole state stays in registers.
pub fn search<const IS_WATCHED: bool>(
    puzzle: &Puzzle,
    order: &[Leap],
    limits: &mut Limits,
) -> SearchResult {
    // The end square is placed last, outside the search.
    let squares: Vec<Square> =
        puzzle.board().squares().filter(|&square| Some(square) != puzzle.end()).collect();
    let moves = MoveMasks::new(&squares, order);
    let count = squares.len();
    let mut head = squares.partition_point(|&square| square < puzzle.start);
    debug_assert_eq!(squares.get(head), Some(&puzzle.start));
    // Filled up with repeats, since an array of 64 needs no bounds checks.
    let squares: [Square; 64] = std::array::from_fn(|index| squares[index % count]);

    let mut log = SearchLog::default();
    let mut forks = [Fork::default(); 64];
    let mut fork_count = 0;
    let mut path = [0_u8; 64];
    let mut length = 0;
    let mut free = Squares::MAX;
    let mut placements = 0_u64;
    let mut longest: Vec<Square> = Vec::new();
    // A shorter path neither beats `longest` nor fills the board, so one comparison dismisses it.
    let mut notable_length = 1;
    let ending = loop {
        free ^= 1 << head;
        path[length % 64] = head as u8;
        length += 1;
        placements += 1;
        if IS_WATCHED {
            limits.record_step(Step::Placed(squares[head]), &mut log);
        }
        if length >= notable_length {
            let is_solved = length == count && completes(puzzle, puzzle.start, squares[head]);
            if is_solved || length > longest.len() {
                longest = path[..length].iter().map(|&index| squares[usize::from(index)]).collect();
                notable_length = count.min(length + 1);
            }
            if is_solved {
                break Ending::Found;
            }
        }
        if placements.is_multiple_of(REPORT_EVERY) {
            let counters = counters(placements, length, &longest);
            if report(counters, longest.iter().copied(), puzzle, limits, &mut log).is_err() {
                break Ending::Unfinished;
            }
        }

        let mut untried = free & moves.from[head];
        if untried == 0 {
            // Without a fork the search goes back to the empty path, which the default stands for.
            let fork = if fork_count == 0 { Fork::default() } else { forks[(fork_count - 1) % 64] };
            if IS_WATCHED {
                for depth in (fork.length..length).rev() {
                    let square = squares[usize::from(path[depth % 64]) % 64];
                    limits.record_step(Step::TakenBack(square), &mut log);
                }
            }
            Fork { free, untried, head, length } = fork;
            if fork_count == 0 {
                break Ending::Exhausted;
            }
            fork_count -= 1;
        }
        let next = moves.first(head, untried);
        untried ^= 1 << next;
        // Written always and kept only if needed: a branch here would be mispredicted.
        forks[fork_count % 64] = Fork { free, untried, head, length };
        fork_count += usize::from(untried != 0);
        head = next;
    };

    if ending == Ending::Found
        && let Some(end) = puzzle.end()
    {
        limits.record_step(Step::Placed(end), &mut log);
        longest.push(end);
        placements += 1;
        length += 1;
    }
    limits.tell_steps(&mut log);
    let counters = counters(placements, length, &longest);
    let walk = Path::from_squares(puzzle.board().size(), longest);
    SearchResult { ending, walk: Some(walk.into()), counters }
}

/// Every placement that is not among the `length` squares of the path was taken back.
fn counters(placements: u64, length: usize, longest: &[Square]) -> Counters {
    Counters { placements, backtracks: placements - length as u64, longest: longest.len() as u64 }
}
