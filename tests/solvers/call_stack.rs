//! The call stack at every event, held against a plain recursive search.

use std::task::Waker;

use fastrand::Rng;
use knights_tour::board::Leap;
use knights_tour::draw::Timing;
use knights_tour::playback::{Call, Playable, Race, TransportCommand, TrialStatus};
use knights_tour::solve::{Method, Solver, Step, Task, TieBreak};

use crate::referee::{Case, Place, place};

/// Each call's square, and its moves.
type Stack = Vec<(Place, Vec<(Place, TrialStatus)>)>;

/// Short of the backtracks after which `warnsdorff` restarts.
const EVENTS: usize = 380;

struct Recursion<'a> {
    case: &'a Case,
    order: &'a [(i32, i32)],
    /// `None` for backtracking.
    tie_break: Option<TieBreak>,
    stack: Stack,
    /// The stack after each placement and take-back.
    seen: Vec<Stack>,
}

impl Recursion<'_> {
    fn tour(&mut self, square: Place) -> bool {
        self.stack.push((square, Vec::new()));
        let top = self.stack.len() - 1;
        let moves = self.moves(square);
        self.stack[top].1 = moves.iter().map(|&to| (to, TrialStatus::StillToTry)).collect();
        self.seen.push(self.stack.clone());
        let closes = self.case.is_move(square, self.case.start);
        if self.stack.len() == self.case.places().len() && (closes || !self.case.closed) {
            return true;
        }
        for (place, &to) in moves.iter().enumerate() {
            self.stack[top].1[place].1 = TrialStatus::BeingTried;
            if self.seen.len() >= EVENTS || self.tour(to) {
                return true;
            }
            self.stack[top].1[place].1 = TrialStatus::Failed;
        }
        // The call has emptied its square, and its caller already counts it as failed.
        let mut returning = self.stack.clone();
        if let [.., (_, callers_moves), _] = &mut returning[..] {
            for (to, status) in callers_moves {
                if *to == square {
                    *status = TrialStatus::Failed;
                }
            }
        }
        self.seen.push(returning);
        self.stack.pop();
        false
    }

    fn free(&self, (row, col): Place) -> Vec<Place> {
        let places = self.case.places();
        let after = |&(down, right): &(i32, i32)| {
            (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        };
        let is_visited = |to: &Place| self.stack.iter().any(|(square, _)| square == to);
        self.order.iter().map(after).filter(|to| places.contains(to) && !is_visited(to)).collect()
    }

    fn moves(&self, square: Place) -> Vec<Place> {
        let Case { rows, cols, end, .. } = *self.case;
        let is_last = self.stack.len() + 1 == self.case.places().len();
        let mut moves = self.free(square);
        moves.retain(|&to| is_last || Some(to) != end);
        let Some(tie_break) = self.tie_break else { return moves };
        if !is_last && end.is_some_and(|end| self.free(end).is_empty()) {
            return Vec::new();
        }
        moves.sort_by_key(|&(row, col)| {
            let out = i64::from((2 * row + 1).abs_diff(rows) + (2 * col + 1).abs_diff(cols));
            let tie = match tie_break {
                TieBreak::Order => (0, 0),
                TieBreak::Centre => (0, -out),
                TieBreak::Edge => (row.min(col).min(rows - 1 - row).min(cols - 1 - col), -out),
            };
            (self.free((row, col)).len(), tie)
        });
        moves
    }
}

/// A race of `task` that has every event up to `last` at hand, or all that there are.
fn played(task: Task, last: u64) -> Race {
    let mut race = Race::start(vec![task], Waker::noop());
    while race.extent().last <= last && !race.extent().is_final {
        race.advance(1.0, Timing { speed: 1000.0, ..Timing::default() }, false);
    }
    race
}

fn stack_at(race: &mut Race, event: u64) -> Stack {
    race.apply(TransportCommand::Seek(event));
    let position = race.lanes()[0].position().unwrap();
    let calls = (1..=position.depth()).map(|step| position.call(step).unwrap());
    let moves =
        |call: &Call| call.moves.iter().map(|trial| (place(trial.to), trial.status)).collect();
    calls.map(|call| (place(call.square), moves(&call))).collect()
}

#[test]
fn the_stack_is_that_of_a_plain_recursion_forwards_and_rewound() {
    let mut failed_moves = 0;
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let mut case = Case::rectangle(rng.u32(3..=6), rng.u32(4..=7), (0, 0), false);
        let mut places = case.places();
        rng.shuffle(&mut places);
        let tie_break = if rng.bool() { rng.choice(TieBreak::ALL) } else { None };
        case.leaper = rng.choice([(1, 2), (1, 2), (1, 2), (0, 1), (1, 1)]).unwrap();
        case.start = places[0];
        if rng.u8(..4) == 0 {
            case.end = Some(places[1]);
        }
        case.holes = places[2..][..rng.usize(..3)].iter().copied().collect();
        case.closed = tie_break.is_none() && case.end.is_none() && rng.u8(..3) == 0;
        let mut order = case.moves();
        rng.shuffle(&mut order);

        let mut plain =
            Recursion { case: &case, order: &order, tie_break, stack: vec![], seen: vec![] };
        plain.tour(case.start);
        let method = Method {
            solver: if tie_break.is_some() { Solver::Warnsdorff } else { Solver::Backtrack },
            move_order: Some(order.iter().map(|&(down, right)| Leap { down, right }).collect()),
            tie_break: tie_break.unwrap_or_default(),
            search_anyway: true,
            seed: 0,
        };
        let last = plain.seen.len().min(EVENTS);
        let mut race = played(Task::new(case.puzzle(), method).unwrap(), last as u64);
        let jumps: Vec<usize> = (0..50).map(|_| rng.usize(..last)).collect();
        for event in (0..last).chain((0..last).rev()).chain(jumps) {
            let stack = stack_at(&mut race, event as u64 + 1);
            assert_eq!(stack, plain.seen[event], "seed {seed}, event {event}");
            let moves = stack.iter().flat_map(|(_, moves)| moves);
            failed_moves += moves.filter(|(_, status)| *status == TrialStatus::Failed).count();
        }
    }
    assert!(failed_moves > 100_000, "{failed_moves}");
}

/// No plain recursion has seeds and restarts, but the events themselves say what must be shown.
#[test]
fn each_move_made_was_the_first_still_to_try_through_seeds_and_restarts() {
    let mut restarts = 0;
    let mut placements = 0;
    let mut take_backs = 0;
    for (seed, closed) in [(0, true), (1, true), (2, false), (0, false)] {
        let case = Case::rectangle(if closed { 3 } else { 4 }, 30, (0, 0), closed);
        let method = Method { solver: Solver::Warnsdorff, seed, ..Method::default() };
        let mut race = played(Task::new(case.puzzle(), method).unwrap(), 2500);
        let last = race.extent().last.min(2500);
        let forwards: Vec<Stack> = (1..=last).map(|event| stack_at(&mut race, event)).collect();
        for (event, stack) in (1..last + 1).rev().zip(forwards.iter().rev()) {
            assert_eq!(&stack_at(&mut race, event), stack, "seed {seed}, event {event}");
            let position = race.lanes()[0].position().unwrap();
            let Some(head) = position.head().map(place) else {
                restarts += 1;
                continue;
            };
            let (_, moves) = stack.iter().find(|(square, _)| *square == head).unwrap();
            let first = moves.iter().find(|(_, status)| *status == TrialStatus::StillToTry);
            let first = first.map(|&(to, _)| to);
            match position.next {
                Some(Step::Placed(to)) => {
                    assert_eq!(first, Some(place(to)));
                    placements += 1;
                }
                Some(Step::TakenBack(_)) => {
                    assert_eq!(first, None);
                    take_backs += 1;
                }
                Some(Step::Abandoned(_)) | None => {}
            }
        }
    }
    // A pass takes back more than 200 moves before it restarts.
    assert!(
        restarts > 3 && placements > 400 && take_backs > 400,
        "{restarts} restarts, {placements} placements, {take_backs} take-backs"
    );
}
