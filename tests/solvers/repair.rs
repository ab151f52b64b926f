//! Repaired shapes have a closed tour, and differ from the shape just as the repair says.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use knights_tour::messages::repair::summary;
use knights_tour::solve::repair::in_writing_order;
use knights_tour::solve::{BestPathTask, Limits, Task};
use knights_tour::{
    Board, Goal, Leaper, NoAnswerKind, Options, Outcome, Puzzle, Repair, Size, repair,
};

use crate::referee::{Case, Place, place, square};

type Ink = BTreeSet<Place>;

fn slab((top, left): Place, rows: u32, cols: u32) -> Ink {
    (top..top + rows).flat_map(|row| (left..left + cols).map(move |col| (row, col))).collect()
}

fn board_of(ink: &Ink) -> Board {
    let rows = ink.iter().map(|&(row, _)| row + 1).max().unwrap();
    let cols = ink.iter().map(|&(_, col)| col + 1).max().unwrap();
    let holes = &slab((0, 0), rows, cols) - ink;
    Board::new(Size::new(rows, cols).unwrap()).with_holes(holes.into_iter().map(square)).unwrap()
}

/// Slabs and discs from a speck up, which may overlap, and in some shapes are moth-eaten.
fn random_ink(rng: &mut Rng) -> Ink {
    let mut ink = Ink::new();
    for _ in 0..rng.u32(1..6) {
        let corner = (rng.u32(0..16), rng.u32(0..30));
        let (rows, cols) = (rng.u32(1..14), rng.u32(1..14));
        let mut part = slab(corner, rows, cols);
        if rng.bool() {
            let off_centre =
                |offset: u32, side: u32| f64::from(2 * offset + 1) / f64::from(side) - 1.0;
            part.retain(|&(row, col)| {
                off_centre(row - corner.0, rows).hypot(off_centre(col - corner.1, cols)) <= 1.0
            });
        }
        ink.extend(part);
    }
    if ink.len() > 20 && rng.u32(0..4) == 0 {
        ink.retain(|_| rng.u32(0..6) != 0);
    }
    ink
}

/// The referee's board is made from the ink and the lists of changes, and not from the repair's own.
fn assert_true_to(ink: &Ink, leaper: (u32, u32), repaired: &Repair) {
    let (down, right) = place(repaired.origin);
    let (given, size) = (board_of(ink).size(), repaired.board().size());
    assert!(down <= 2 && size.rows() - given.rows() - down <= 2);
    assert!(right <= 2 && size.cols() - given.cols() - right <= 2);

    let mut squares: Ink = ink.iter().map(|&(row, col)| (row + down, col + right)).collect();
    assert!(repaired.added.iter().all(|&stone| squares.insert(place(stone))));
    assert!(repaired.cut.iter().all(|cut| !repaired.added.contains(cut)));
    assert!(repaired.cut.iter().all(|&cut| squares.remove(&place(cut))));

    let start = place(repaired.tour.square_at(1).unwrap());
    let holes = &slab((0, 0), size.rows(), size.cols()) - &squares;
    let case = Case { holes, leaper, ..Case::rectangle(size.rows(), size.cols(), start, true) };
    assert_eq!(case.puzzle(), repaired.puzzle);
    case.assert_solved_by(&Outcome::Found(repaired.tour.clone()));
    let brief = Limits::default().for_reports(1000);
    case.assert_solved_by(&Task::automatic(case.puzzle()).run(&brief).outcome);
}

#[test]
fn random_shapes_get_a_closed_tour_and_a_true_account() {
    let mut rng = Rng::with_seed(1759);
    let (mut judged, mut with_cuts, mut with_stones, mut with_lost_strokes) = (0, 0, 0, 0);
    for seed in 0..300 {
        let ink = random_ink(&mut rng);
        let leaper = if seed % 10 == 0 { (0, 1) } else { (1, 2) };
        let board = board_of(&ink).with_leaper(Leaper::new(leaper.0, leaper.1).unwrap()).unwrap();
        match repair(&board, &Options::default().seed(seed)) {
            Ok(repaired) => {
                assert_true_to(&ink, leaper, &repaired);
                let mut any_square = || repaired.tour.square_at(rng.u64(1..=repaired.tour.len()));
                let (first, last) = (any_square().unwrap(), any_square().unwrap());
                let written = in_writing_order(repaired.clone(), first, last);
                assert_eq!(written.tour.square_at(1), Some(first));
                assert_true_to(&ink, leaper, &written);
                judged += 1;
                with_cuts += u32::from(!repaired.cut.is_empty());
                with_stones += u32::from(!repaired.added.is_empty());
                with_lost_strokes += u32::from(repaired.lost_thin_stroke);
            }
            Err(refusal) => assert!(refusal.to_string().contains("too thin"), "{refusal}"),
        }
    }
    let counts = (judged, with_cuts, with_stones, with_lost_strokes);
    assert!(judged > 230 && with_cuts > 100 && with_stones > 100, "{counts:?}");
    assert!(with_lost_strokes > 30, "{counts:?}");
}

#[test]
fn a_board_with_a_closed_tour_is_unchanged_and_an_odd_one_loses_a_corner() {
    let chessboard = Board::new(Size::default());
    assert_eq!(repair(&chessboard, &Options::default()).unwrap().board(), &chessboard);

    let odd = repair(&board_of(&slab((0, 0), 9, 9)), &Options::default()).unwrap();
    assert_eq!(summary(&odd), "Cut 1 square and added 0 stepping stones.");
    assert!(odd.cut[0].row().is_multiple_of(8) && odd.cut[0].col().is_multiple_of(8));
}

#[test]
fn the_dot_of_an_i_is_joined_and_a_hairline_is_reported() {
    let letter = &slab((0, 0), 6, 6) | &slab((10, 0), 20, 6);
    let repaired = repair(&board_of(&letter), &Options::default()).unwrap();
    assert_eq!(summary(&repaired), "Cut 0 squares and added 4 stepping stones.");

    let with_hairline = &letter | &slab((20, 6), 1, 12);
    let repaired = repair(&board_of(&with_hairline), &Options::default()).unwrap();
    assert!(summary(&repaired).contains("too thin to keep"));
}

#[test]
fn a_stroke_four_squares_wide_is_kept_whole() {
    for seed in 0..20 {
        let stroke = slab((0, 0), 12 + seed, 4);
        let repaired = repair(&board_of(&stroke), &Options::default().seed(seed.into())).unwrap();
        assert_true_to(&stroke, (1, 2), &repaired);
        assert_eq!(summary(&repaired), "Cut 0 squares and added 2 stepping stones.");
    }
}

#[test]
fn slanting_edges_of_one_colour_lose_under_a_hundredth() {
    for radius in [20_u32, 35, 70] {
        let mut diamond = slab((0, 0), 2 * radius + 1, 2 * radius + 1);
        diamond.retain(|&(row, col)| row.abs_diff(radius) + col.abs_diff(radius) <= radius);
        let repaired = repair(&board_of(&diamond), &Options::default()).unwrap();
        assert_true_to(&diamond, (1, 2), &repaired);
        assert!(100 * repaired.cut.len() < diamond.len(), "{}", summary(&repaired));
        // The colours differ by this much, so no repair changes fewer squares.
        assert_eq!(repaired.cut.len() + repaired.added.len(), 2 * radius as usize + 1);
        assert!(summary(&repaired).contains("0 stepping stones. Added"), "{}", summary(&repaired));
    }
}

#[test]
fn a_far_speck_is_cut_and_a_far_island_is_joined() {
    let ring = &slab((0, 30), 3, 3) - &slab((1, 31), 1, 1);
    let speck = Ink::from([(20, 30), (21, 32), (23, 33), (22, 31)]);
    let ink = &(&slab((0, 0), 8, 8) | &ring) | &speck;
    let repaired = repair(&board_of(&ink), &Options::default()).unwrap();
    assert_true_to(&ink, (1, 2), &repaired);
    assert_eq!(repaired.cut.len(), speck.len());
}

#[test]
fn a_refusal_says_what_to_change() {
    let far_apart = &slab((0, 0), 6, 6) | &slab((500, 500), 6, 6);
    for (ink, words) in [
        (slab((0, 0), 2, 30), "larger or bolder"),
        (slab((0, 0), 101, 100), "up to 10,000 squares"),
        (far_apart, "up to 250,000 squares"),
    ] {
        let refusal = repair(&board_of(&ink), &Options::default()).unwrap_err();
        assert_eq!(refusal.kind(), NoAnswerKind::Refused);
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
    let cancelled = Options::default().cancel_flag(Arc::new(AtomicBool::new(true)));
    let stopped = repair(&board_of(&slab((0, 0), 9, 9)), &cancelled).unwrap_err();
    assert_eq!(stopped.kind(), NoAnswerKind::Stopped);
}

#[test]
fn the_limit_on_a_best_path_counts_squares_and_not_holes() {
    let is_taken = |ink: Ink| {
        let puzzle = Puzzle::new(board_of(&ink), square((0, 0))).unwrap();
        BestPathTask::new(puzzle.into(), Goal::Crossings).is_ok()
    };
    let corners = |side: u32| &slab((0, 0), 6, side) | &slab((0, 0), side, 6);
    assert!(is_taken(corners(500)));
    assert!(!is_taken(corners(501)));
    assert!(!is_taken(slab((0, 0), 101, 100)));
}
