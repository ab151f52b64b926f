//! Checks an argument from its kind and its marked squares alone, and tests the arguments that
//! random boards do not reach.

use std::collections::{BTreeMap, BTreeSet};

use knights_tour::board::Question;
use knights_tour::solve::{ImpossibleStarts, Mark, Reason};
use knights_tour::{Impossible, solve};

use crate::referee::{Case, Place, square};

type Places = BTreeSet<Place>;

/// Whether the argument of `impossible` does rule out every tour of `case`.
pub fn holds(case: &Case, impossible: &Impossible) -> bool {
    let all: Places = case.places().into_iter().collect();
    let with = |mark| -> Places {
        all.iter().copied().filter(|&at| impossible.mark(square(at)) == Some(mark)).collect()
    };
    let marked = with(Mark::Subject);
    let helpers = with(Mark::Neighbour);
    let rest: Places = &all - &marked;
    let neighbours = |of: Place| all.iter().filter(|&&other| case.is_move(of, other)).count();
    let touch =
        |a: &Places, b: &Places| a.iter().any(|&from| b.iter().any(|&to| case.is_move(from, to)));

    match *impossible.reason {
        Reason::EndTooEarly | Reason::Givens { .. } => false,
        Reason::SingleSquare => all.len() == 1 && case.closed,
        Reason::NoWayIn(_) => all.len() > 1 && marked.iter().any(|&at| neighbours(at) == 0),
        Reason::EndFarFromStart(_) => case.closed && !case.is_move(case.start, case.end.unwrap()),
        Reason::Components { .. } | Reason::TwoLines => {
            !marked.is_empty() && !rest.is_empty() && !touch(&marked, &rest)
        }
        Reason::Colours { .. }
            if marked.len() == 2
                && marked.contains(&case.start)
                && all.len().is_multiple_of(2)
                && case.end.is_some() =>
        {
            !last_squares(case).contains(&case.end.unwrap())
        }
        Reason::Colours { .. } => {
            // No two marked squares follow each other, so they need every second step.
            // They can be one more than the rest only if they have both ends of an open tour.
            let mut fixed_ends = case.end.iter().chain([&case.start]);
            let may_have_both_ends = !case.closed && !fixed_ends.any(|at| rest.contains(at));
            let most_marked = if may_have_both_ends { rest.len() + 1 } else { rest.len() };
            !touch(&marked, &marked) && marked.len() > most_marked
        }
        Reason::DeadEnds(_) => {
            let must_be_last = marked.iter().all(|&at| neighbours(at) == 1 && at != case.start);
            let comes_second =
                all.len() > 2 && marked.iter().any(|&at| case.is_move(at, case.start));
            let none_may_be =
                marked.len() > 1 || comes_second || marked.is_disjoint(&last_squares(case));
            let breaks_loop = case.closed && marked.iter().any(|&at| neighbours(at) == 1);
            breaks_loop || (!marked.is_empty() && must_be_last && none_may_be)
        }
        Reason::Crowded { .. } => {
            let is_fixed_end = |at: Place| {
                (!case.closed || case.end.is_some()) && (at == case.start || Some(at) == case.end)
            };
            let moves = |at: Place| if is_fixed_end(at) { 1 } else { 2_usize };
            let may_hold_the_end =
                !case.closed && case.end.is_none() && !marked.is_disjoint(&last_squares(case));
            let mut needed: usize = marked.iter().map(|&at| moves(at)).sum();
            if may_hold_the_end {
                needed -= 1;
            }
            let offer = |&at: &Place| {
                moves(at).min(marked.iter().filter(|&&other| case.is_move(at, other)).count())
            };
            !touch(&marked, &(&all - &helpers)) && needed > helpers.iter().map(offer).sum()
        }
        Reason::ShortCycle { .. } => {
            !rest.is_empty() && is_forced_shut(case, &marked, &(&marked | &helpers))
        }
        Reason::FourLines(_) => {
            let has_both_colours =
                marked.iter().map(|at| (at.0 + at.1) % 2).collect::<BTreeSet<_>>().len() == 2;
            marked.len() == rest.len()
                && !touch(&marked, &marked)
                && has_both_colours
                && (case.closed || case.end.iter().chain([&case.start]).any(|at| rest.contains(at)))
        }
        Reason::Symmetry(_) => false,
        Reason::FourByFour => components(case, rest).len() > marked.len() + 1,
        Reason::Exhausted => marked.is_empty() && !case.has_tour(),
        Reason::NoPath(_) => panic!("a reason about short paths, for a tour"),
    }
}

/// The squares on which a tour may end: those that the right number of moves can reach.
fn last_squares(case: &Case) -> Places {
    let all = case.places();
    let mut here = Places::from([case.start]);
    for _ in 1..all.len() {
        here = all
            .iter()
            .copied()
            .filter(|&to| here.iter().any(|&from| case.is_move(from, to)))
            .collect();
    }
    here.into_iter()
        .filter(|&at| at != case.start && case.end.is_none_or(|end| end == at))
        .collect()
}

/// The connected components of the squares in `left`.
fn components(case: &Case, mut left: Places) -> Vec<Places> {
    let mut components = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut component = Places::from([first]);
        while let Some(&next) =
            left.iter().find(|&&to| component.iter().any(|&from| case.is_move(from, to)))
        {
            left.remove(&next);
            component.insert(next);
        }
        components.push(component);
    }
    components
}

/// Whether "two moves left: use both; two moves used: drop the rest", applied only at the
/// `witnesses`, leaves the squares of `ring` no move out of it. An open tour is closed through a
/// place outside the board.
fn is_forced_shut(case: &Case, ring: &Places, witnesses: &Places) -> bool {
    const OUTSIDE: Place = (u32::MAX, 0);
    let all = case.places();
    let pairs = all.iter().flat_map(|&a| all.iter().map(move |&b| (a, b)));
    // The moves that are not dropped, each with whether it must be used.
    let mut used: BTreeMap<_, _> =
        pairs.filter(|&(a, b)| a < b && case.is_move(a, b)).map(|pair| (pair, false)).collect();
    if !case.closed || case.end.is_some() {
        used.extend(last_squares(case).into_iter().map(|last| ((last, OUTSIDE), false)));
        used.insert((case.start, OUTSIDE), true);
    }
    let at = |used: &BTreeMap<(Place, Place), bool>, here| -> Vec<_> {
        used.iter()
            .filter(|((a, b), _)| *a == here || *b == here)
            .map(|(&pair, &is_used)| (pair, is_used))
            .collect()
    };
    loop {
        let before = used.clone();
        for &here in witnesses.iter().chain([&OUTSIDE]) {
            let moves = at(&used, here);
            match (moves.len(), moves.iter().filter(|(_, is_used)| *is_used).count()) {
                (2, _) => used.extend(moves.iter().map(|&(pair, _)| (pair, true))),
                (_, 2) => used.retain(|pair, is_used| *is_used || !moves.contains(&(*pair, false))),
                _ => {}
            }
        }
        if used == before {
            let is_inside = |at: Place| at == OUTSIDE || ring.contains(&at);
            let stays = |&((a, b), is_used): &((Place, Place), bool)| {
                is_used && is_inside(a) && is_inside(b)
            };
            return ring.iter().all(|&here| at(&used, here).into_iter().filter(stays).count() >= 2);
        }
    }
}

#[test]
fn given_numbers_may_share_a_colour_if_the_piece_never_changes_it() {
    // A piece that moves one square diagonally, on the three squares of a diagonal.
    let mut case = Case { leaper: (1, 1), ..Case::rectangle(3, 3, (0, 0), false) };
    case.holes = case.places().into_iter().filter(|(row, col)| row != col).collect();
    let puzzle = case.puzzle().giving([(2, square((1, 1)))]).unwrap();
    case.assert_solved_by(&solve(&puzzle));
}

#[test]
fn every_start_is_ruled_out_only_once_the_last_one_is() {
    for end in [None, Some((2, 2))] {
        let case = Case { holes: [(1, 1)].into(), end, ..Case::rectangle(3, 3, (0, 0), false) };
        let mut ruled_out = ImpossibleStarts::new(Question::from(case.puzzle()).conditions);
        for start in case.places().into_iter().filter(|&start| Some(start) != end) {
            assert!(!ruled_out.is_every_start(), "before {start:?}, with the end {end:?}");
            ruled_out.add(square(start));
        }
        assert!(ruled_out.is_every_start(), "with the end {end:?}");
    }
}
