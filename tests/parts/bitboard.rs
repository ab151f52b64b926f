//! The fast search for up to 64 squares, held to the general one.

use knights_tour::solve::engines::{Ending, SearchResult, backtrack};
use knights_tour::solve::{Limits, Method, News};
use knights_tour::{Board, Puzzle, Size, Square};

#[test]
fn the_bitboard_makes_the_same_run_as_the_general_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut found = 0;
    for _ in 0..600 {
        let size = Size::new(rng.u32(3..=4), rng.u32(3..=5)).unwrap();
        let mut squares: Vec<_> = (0..size.rows())
            .flat_map(|row| (0..size.cols()).map(move |col| Square::new(row, col)))
            .collect();
        rng.shuffle(&mut squares);
        let board =
            Board::new(size).with_holes(squares[2..].iter().copied().take(rng.usize(..3))).unwrap();
        let [(_, mut order), ..] = board.leaper().named_orders();
        rng.shuffle(&mut order);
        let puzzle = Puzzle::new(board, squares[0]).unwrap().closed(rng.u8(..4) == 0);
        let end = if rng.bool() { Some(squares[1]) } else { None };
        let puzzle = puzzle.ending_at(end).unwrap();

        let run = |search: &dyn Fn(&Limits) -> SearchResult| {
            let (sender, log) = std::sync::mpsc::channel();
            let listener = move |news| {
                if let News::Steps(steps) = news {
                    sender.send(steps).unwrap();
                }
            };
            let run = search(&Limits::telling(listener).with_steps());
            let path: Vec<Square> = run.walk.unwrap().squares().collect();
            let batches: Vec<_> = log.try_iter().collect();
            assert!(!batches.is_empty(), "no steps were told");
            (run.ending, run.counters, path, batches)
        };
        let method = Method { move_order: Some(order.clone()), ..Method::default() };
        let fast = run(&|limits| backtrack::search(&puzzle, &method, limits));
        assert_eq!(
            fast,
            run(&|limits| backtrack::search_any_board(&puzzle, &order, limits)),
            "{puzzle:?}"
        );
        let (ending, ..) = fast;
        if ending == Ending::Found {
            found += 1;
        }
    }
    assert!((11..500).contains(&found), "{found} of 600 puzzles had a tour");
}
