//! Plain depth-first search. Nothing is pruned: the counts are the lesson.

use super::depth_first::{DepthFirst, Rule};
use super::grid::{Cell, Directions, Grid};
use super::{Observer, Search, bitboard};
use crate::board::{Leap, Puzzle};

struct FirstOpen;

impl Rule for FirstOpen {
    #[inline]
    fn choose(&mut self, _: &Grid, _: Cell, untried: Directions) -> u32 {
        untried.trailing_zeros()
    }
}

pub fn search(puzzle: &Puzzle, order: &[Leap], observer: &mut impl Observer) -> Search {
    if puzzle.board().square_count() <= bitboard::MAX_SQUARES {
        return bitboard::search(puzzle, order, observer);
    }
    search_any_board(puzzle, order, observer)
}

fn search_any_board(puzzle: &Puzzle, order: &[Leap], observer: &mut impl Observer) -> Search {
    let mut search = DepthFirst::new(puzzle, puzzle.start, order);
    let pass = search.pass(&mut FirstOpen, u64::MAX, observer);
    search.finish(pass)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};
    use crate::solve::Step;

    #[derive(Debug, Default, PartialEq)]
    struct Log(Vec<Step>);

    impl Observer for Log {
        fn step(&mut self, step: Step) {
            self.0.push(step);
        }
    }

    #[test]
    fn the_bitboard_makes_the_same_run_as_the_general_search() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut found = 0;
        for _ in 0..600 {
            let size = Size::new(rng.u32(3..=4), rng.u32(3..=5)).unwrap();
            let mut squares: Vec<_> = size.squares().collect();
            rng.shuffle(&mut squares);
            let board = Board::new(size)
                .with_holes(squares[2..].iter().copied().take(rng.usize(..3)))
                .unwrap();
            let mut order = board.leaper().classic_leaps();
            rng.shuffle(&mut order);
            let puzzle = Puzzle::new(board, squares[0]).unwrap().closed(rng.u8(..4) == 0);
            let puzzle = puzzle.ending_at(rng.bool().then_some(squares[1])).unwrap();

            let (mut fast_log, mut general_log) = (Log::default(), Log::default());
            let runs = [
                search(&puzzle, &order, &mut fast_log),
                search_any_board(&puzzle, &order, &mut general_log),
            ];
            let [fast, general] = runs
                .map(|run| (run.ending, run.counters, Vec::from_iter(run.walk.unwrap().squares())));
            found += usize::from(fast.0 == crate::solve::Ending::Found);
            assert_eq!((fast, fast_log), (general, general_log), "{puzzle:?}");
        }
        assert!(found > 10);
    }
}
