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
        let puzzle = puzzle.ending_at(rng.bool().then_some(squares[1])).unwrap();

        let run = |search: &dyn Fn(&Limits) -> SearchResult| {
            let (sender, log) = std::sync::mpsc::channel();
            let listener = move |news| {
                if let News::Steps(steps) = news {
                    sender.send(steps).unwrap()
                }
            };
            let run = search(&Limits::telling(listener).with_steps());
            let path = Vec::from_iter(run.walk.unwrap().squares());
            (run.ending, run.counters, path, Vec::from_iter(log))
        };
        let method = Method { move_order: Some(order.clone()), ..Method::default() };
        let fast = run(&|limits| backtrack::search(&puzzle, &method, limits));
        assert_eq!(
            fast,
            run(&|limits| backtrack::search_any_board(&puzzle, &order, limits)),
            "{puzzle:?}"
        );
        found += usize::from(fast.0 == Ending::Found && !fast.3.is_empty());
    }
    assert!(found > 10);
}
