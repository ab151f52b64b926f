//! Reads one moment of a depth-first search: its call stack, why it will make its next step, and
//! what it has already lost.

use std::collections::HashSet;

use super::Failures;
use crate::board::{Puzzle, Square};
use crate::draw::TrialStatus;
use crate::solve::engines::completes;
use crate::solve::engines::warnsdorff::{PassPlan, TieRank, Ties, plans};
use crate::solve::{MoveChoice, Step, Task, TieBreak};
use crate::tour::Tour;

/// On more squares than this, looking for those out of reach would slow the frame.
const MOST_TO_FLOOD: u64 = 4096;

/// Why a step is made. The numbers count onward moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepReason {
    FirstInOrder,
    /// After a take-back: the best of the moves left.
    NextChoice,
    OnlyMove,
    Fewest(usize),
    NearestTheEdge(usize),
    FurthestOut(usize),
    EarlierInOrder(usize),
    ByLot(usize),
    DeadEnd,
    /// The board is full, but the last square does not lead to the start or the end.
    WrongFinish,
    /// No free square leads to the start or the end any more.
    GoalCutOff,
    AllMovesFailed,
    Restart,
}

/// One call of the recursive function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub square: Square,
    pub step: u64,
    /// To the squares that were free when it began, in the order of trying.
    pub moves: Vec<Trial>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub to: Square,
    pub status: TrialStatus,
}

/// A square that the search could go to next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub square: Square,
    /// Its place in line for `backtrack`, and its onward moves for `warnsdorff`.
    pub figure: usize,
    pub is_chosen: bool,
}

/// A search between two of its steps.
pub struct SearchPosition<'a> {
    task: &'a Task,
    walk: &'a Tour,
    failures: &'a Failures,
    pub choice: MoveChoice,
    /// The move order and the tie-break of the present pass.
    plan: PassPlan,
    /// The step that the search has just made.
    pub step: Step,
    pub next: Option<Step>,
}

impl<'a> SearchPosition<'a> {
    pub fn new(
        task: &'a Task,
        walk: &'a Tour,
        failures: &'a Failures,
        step: Step,
        next: Option<Step>,
    ) -> Option<Self> {
        let method = task.method();
        let leaper = task.puzzle().board().leaper();
        let choice = method.solver.move_choice()?;
        let plan = match choice {
            MoveChoice::FirstInOrder => {
                PassPlan { ties: Ties::First(TieBreak::Order), order: method.order(choice, leaper) }
            }
            MoveChoice::FewestOnward => {
                // The step that empties the board still belongs to the pass before.
                let is_cleared = walk.is_empty() && matches!(step, Step::Abandoned(_));
                plans(method, leaper).nth(failures.restarts() - usize::from(is_cleared))?
            }
        };
        Some(Self { task, walk, failures, choice, plan, step, next })
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.task.puzzle()
    }

    /// The square that the knight stands on.
    pub fn head(&self) -> Option<Square> {
        self.walk.last()
    }

    /// The calls on the stack. One that has just taken its square back has not returned yet.
    pub fn depth(&self) -> u64 {
        self.walk.len() + u64::from(self.vacated().is_some())
    }

    /// The call that made `step`, which is from 1 to [`Self::depth`].
    pub fn call(&self, step: u64) -> Option<Call> {
        let square = self.square_at(step)?;
        let status = |to| match self.walk.step_at(to) {
            Some(later) if later == step + 1 => TrialStatus::BeingTried,
            _ if self.failures.has_failed(step, square, to) => TrialStatus::Failed,
            _ => TrialStatus::StillToTry,
        };
        let moves = self.moves_from(square, step).into_iter();
        let mut moves: Vec<_> = moves.map(|to| Trial { to, status: status(to) }).collect();
        // With a seed, only the next step itself can tell who won a tie.
        let is_next = |to| step == self.walk.len() && self.next == Some(Step::Placed(to));
        moves.sort_by_key(|trial| (trial.status, !is_next(trial.to), self.rank(trial.to, step)));
        Some(Call { square, step, moves })
    }

    /// Why the search will make its next step, if there is one.
    pub fn reason(&self) -> Option<StepReason> {
        let next = self.next?;
        let step = self.walk.len();
        let has_retreated = self.vacated().is_some();
        Some(match next {
            Step::Abandoned(_) => StepReason::Restart,
            Step::Placed(_) if step == 0 => StepReason::Restart,
            Step::Placed(_) if has_retreated => StepReason::NextChoice,
            Step::Placed(square) => self.reason_for_choosing(square),
            Step::TakenBack(_) if has_retreated => StepReason::AllMovesFailed,
            Step::TakenBack(_) if step == self.searched_squares() => StepReason::WrongFinish,
            Step::TakenBack(square) => match self.free_around(square, step).next() {
                Some(_) => StepReason::GoalCutOff,
                None => StepReason::DeadEnd,
            },
        })
    }

    /// The squares that the search could go to next. There are none if it is about to turn back.
    pub fn candidates(&self) -> Vec<Candidate> {
        let (Some(call), Some(Step::Placed(chosen))) = (self.call(self.walk.len()), self.next)
        else {
            return Vec::new();
        };
        let untried =
            call.moves.into_iter().filter(|trial| trial.status == TrialStatus::StillToTry);
        let candidate = |(Trial { to, .. }, place)| {
            let figure = match self.choice {
                MoveChoice::FirstInOrder => place,
                MoveChoice::FewestOnward => self.ways_on(to, call.step),
            };
            Candidate { square: to, figure, is_chosen: to == chosen }
        };
        untried.zip(1..).map(candidate).collect()
    }

    /// The free squares to which no way is left.
    pub fn stranded(&self) -> Vec<Square> {
        let board = self.puzzle().board();
        let step = self.walk.len();
        let Some(head) = self.head() else { return Vec::new() };
        if board.size().area() > MOST_TO_FLOOD {
            return Vec::new();
        }
        let mut reached = HashSet::new();
        let mut stack = vec![head];
        while let Some(square) = stack.pop() {
            let fresh = board
                .reached(square, &self.plan.order)
                .filter(|&next| self.is_unvisited(next, step) && reached.insert(next));
            stack.extend(fresh.filter(|&next| Some(next) != self.puzzle().end()));
        }
        board
            .squares()
            .filter(|&next| self.is_unvisited(next, step) && !reached.contains(&next))
            .collect()
    }

    fn reason_for_choosing(&self, chosen: Square) -> StepReason {
        let rank = |square| self.rank(square, self.walk.len());
        let rivals = self.candidates().into_iter().filter(|candidate| !candidate.is_chosen);
        let Some((rival_count, rival)) = rivals.map(|rival| rank(rival.square)).min() else {
            return StepReason::OnlyMove;
        };
        let (count, own) = rank(chosen);
        let has_dice = self.task.method().seed != 0 && self.failures.restarts() == 0;
        match self.choice {
            MoveChoice::FirstInOrder => StepReason::FirstInOrder,
            _ if count < rival_count => StepReason::Fewest(count),
            _ if own.to_edge < rival.to_edge => StepReason::NearestTheEdge(count),
            _ if own < rival => StepReason::FurthestOut(count),
            _ if has_dice => StepReason::ByLot(count),
            _ => StepReason::EarlierInOrder(count),
        }
    }

    /// The moves that the call of `step` has from `square`, in the move order.
    fn moves_from(&self, square: Square, step: u64) -> Vec<Square> {
        let puzzle = self.puzzle();
        let origin = self.square_at(1).unwrap_or(square);
        let goal = puzzle.end().or(puzzle.must_close().then_some(origin));
        let is_cut_off = |goal| self.free_around(goal, step).next().is_none();
        if step == self.searched_squares() {
            match puzzle.end() {
                Some(end) if completes(puzzle, origin, square) => vec![end],
                _ => Vec::new(),
            }
        } else if self.choice == MoveChoice::FewestOnward && goal.is_some_and(is_cut_off) {
            Vec::new()
        } else {
            self.free_around(square, step).collect()
        }
    }

    /// Of several squares, the one with the least rank is tried first.
    fn rank(&self, square: Square, step: u64) -> (usize, TieRank) {
        let counts = self.choice == MoveChoice::FewestOnward;
        let ways_on = if counts { self.ways_on(square, step) } else { 0 };
        (ways_on, self.plan.ties.rank(square, self.puzzle().board().size()))
    }

    /// The onward moves, as `warnsdorff` counts them: a move to the square that must come last counts too.
    fn ways_on(&self, square: Square, step: u64) -> usize {
        let puzzle = self.puzzle();
        let home = if puzzle.conditions.may_renumber() { self.square_at(1) } else { None };
        let onward = puzzle.board().reached(square, &self.plan.order);
        onward.filter(|&next| self.is_unvisited(next, step) || Some(next) == home).count()
    }

    /// The end is kept for the last step, and so is not free.
    fn free_around(&self, square: Square, step: u64) -> impl Iterator<Item = Square> {
        let reached = self.puzzle().board().reached(square, &self.plan.order);
        reached
            .filter(move |&next| self.is_unvisited(next, step) && Some(next) != self.puzzle().end())
    }

    /// Whether `square` was free when the call of `step` began.
    fn is_unvisited(&self, square: Square, step: u64) -> bool {
        let of_vacated = (self.vacated() == Some(square)).then(|| self.depth());
        self.walk.step_at(square).or(of_vacated).is_none_or(|visit| visit > step)
    }

    fn square_at(&self, step: u64) -> Option<Square> {
        if step > self.walk.len() && step == self.depth() {
            self.vacated()
        } else {
            self.walk.square_at(step)
        }
    }

    /// The square that has just been taken back.
    pub fn vacated(&self) -> Option<Square> {
        match self.step {
            Step::Placed(_) => None,
            Step::TakenBack(square) | Step::Abandoned(square) => Some(square),
        }
    }

    fn searched_squares(&self) -> u64 {
        self.puzzle().board().square_count() - u64::from(self.puzzle().end().is_some())
    }
}
