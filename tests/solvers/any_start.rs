//! Answers that must not depend on a start, or a condition, that is in the way.

use knights_tour::board::{Need, Question, Symmetry};
use knights_tour::solve::proofs::{Reason, from_any_start};
use knights_tour::solve::{
    Amount, Counting, Engine, Limits, Method, Precision, Solver, Task, count,
};
use knights_tour::{Outcome, Square};

use crate::custom::grown;
use crate::referee::{Case, place, square};

#[test]
fn no_tour_means_from_any_square_and_the_first_is_kept_if_it_has_one() {
    let mut moved = 0;
    let mut searched = 0;
    // The boards on which the engines were asked for a start, by whether there is one.
    let mut asked_with_tour = 0;
    let mut asked_without_tour = 0;
    for seed in 0..1200 {
        let case = grown(seed, 1 + seed as usize % 22);
        let from = |start| Case { start, ..case.clone() };
        let mut starts = case.places();
        starts.retain(|&start| Some(start) != case.end);
        let good: Vec<_> = starts.iter().copied().filter(|&start| from(start).has_tour()).collect();

        let solver =
            [Solver::Auto, Solver::Backtrack, Solver::Warnsdorff, Solver::Cover][seed as usize % 4];
        let first =
            Task::new(from(starts[0]).puzzle(), Method { solver, ..Method::default() }).unwrap();
        let (task, solution) = first.run_from_any_start(&Limits::default());
        let Question { conditions, start } = task.puzzle().clone().into();
        let start = place(start.unwrap());
        match &solution.outcome {
            Outcome::Impossible(proof) => {
                assert!(good.is_empty() && start == starts[0], "{case:?}");
                if proof.to_string().contains("from every square") {
                    searched += 1;
                }
            }
            found => from(start).assert_solved_by(found),
        }
        if start != starts[0] {
            assert!(!good.contains(&starts[0]), "{case:?}");
            moved += 1;
        }

        let has_free_ends =
            conditions.needs().all(|need| matches!(need, Need::Holes | Need::Piece));
        if !has_free_ends {
            continue;
        }
        for find in Engine::ALL.into_iter().filter_map(|engine| engine.capabilities().find_start) {
            match find(&conditions, &Limits::default()).unwrap() {
                Some(found) => assert!(good.contains(&place(found)), "{case:?}"),
                None => assert!(good.is_empty(), "{case:?}"),
            }
        }
        if good.is_empty() {
            asked_without_tour += 1;
        } else {
            asked_with_tour += 1;
        }
    }
    assert!(moved > 40 && searched > 20, "{moved} moved, {searched} needed a search");
    assert!(
        asked_with_tour > 40 && asked_without_tour > 40,
        "asked on {asked_with_tour} boards with a tour, and {asked_without_tour} without"
    );
}

#[test]
fn a_start_without_a_tour_does_not_hide_the_counts_from_the_others() {
    let question = Case::rectangle(5, 5, (0, 1), false).puzzle().into();
    let counting = Counting { question, precision: Precision::Exact, by_start: true };
    let (counts, ending) = counting.collect(&Limits::default());
    assert_eq!(ending, Ok(()));
    assert_eq!(counts.total, Some(Amount::Exact(0_u32.into())));
    assert_eq!(counts.by_start.get(&Square::new(0, 0)), Some(&Amount::Exact(304_u32.into())));
}

#[test]
fn a_search_that_is_stopped_before_every_start_is_decided_is_undecided() {
    // The start has the rarer colour, which rules it out at once.
    let case = Case { holes: [(0, 0), (8, 1)].into(), ..Case::rectangle(9, 9, (0, 1), false) };
    let outcome = |reports| {
        Task::automatic(case.puzzle()).run_from_any_start(&Limits::default().for_reports(reports))
    };
    assert!(matches!(outcome(0).1.outcome, Outcome::Undecided));
    assert!(matches!(outcome(100_000).1.outcome, Outcome::Found(_)));
}

#[test]
fn whatever_rules_out_a_wider_question_gets_its_turn() {
    for (rows, cols) in [(12, 18), (20, 12), (12, 25)] {
        let closed = Case { leaper: (2, 3), ..Case::rectangle(rows, cols, (0, 0), true) }.puzzle();
        let ending = closed.clone().ending_at(Some(Square::new(2, 3))).unwrap();
        let limits = Limits::default();
        let symmetric = [Symmetry::Half, Symmetry::Mirror]
            .map(|symmetry| closed.clone().symmetric(symmetry).unwrap());
        for puzzle in symmetric.into_iter().chain([ending.clone()]) {
            let outcome = Task::automatic(puzzle).run(&limits.for_reports(200_000)).outcome;
            assert!(matches!(outcome, Outcome::Impossible(_)), "{rows}×{cols}: {outcome:?}");
        }
        for puzzle in [closed, ending] {
            assert_eq!(count(&puzzle.into(), &limits).unwrap().0, 0_u8.into(), "{rows}×{cols}");
        }
    }
}

#[test]
fn with_no_start_the_reason_holds_for_every_start() {
    let reason = |drawing: &str, end| {
        let rows: Vec<_> = drawing.split('/').collect();
        let mut case = Case::rectangle(rows.len() as u32, rows[0].len() as u32, (0, 0), false);
        let is_hole =
            |&(row, col): &(u32, u32)| rows[row as usize].as_bytes()[col as usize] == b'#';
        case.holes = case.places().into_iter().filter(is_hole).collect();
        case.start = case.places()[0];
        case.end = end;
        let (_, solution) = Task::automatic(case.puzzle()).run_from_any_start(&Limits::default());
        let Outcome::Impossible(proof) = solution.outcome else { panic!("{drawing} has a tour") };
        proof.to_string()
    };
    // In each, the first square is ruled out by a reason of its own.
    let two_parts = "#....##...../#....##...../#....##...../#######...../#######.....";
    assert!(reason(two_parts, None).starts_with("The board falls into 2 pieces"));
    let rare_end = reason("##......./........./........./........./.........", Some((4, 1)));
    assert!(rare_end.ends_with("and b1 is not."), "{rare_end}");
}

/// The 13 light squares of 5×5 need every move that the 12 others have, and only with both ends.
#[test]
fn crowded_squares_are_granted_both_ends_where_a_tour_can_have_them() {
    let case = Case::rectangle(5, 5, (0, 0), false);
    let light = case.places().into_iter().filter(|(row, col)| (row + col) % 2 == 0);
    let squares = light.map(square).collect();
    let from_one = Reason::Crowded { squares, neighbours: Vec::new(), needed: 25, offered: 24 };
    let conditions = Question::from(case.puzzle()).conditions;
    assert_eq!(from_any_start(&conditions, &from_one, &mut Limits::default()), None);
}
