//! Reads one moment of a depth-first search: why its last step was made, what it can do next, and
//! what it has already lost.

use std::collections::HashSet;

use super::{MoveChoice, Step, Task, warnsdorff};
use crate::board::{Conditions, Leap, Puzzle, Square};
use crate::tour::Tour;

/// On more squares than this, looking for those out of reach would slow the frame.
const MOST_TO_FLOOD: u64 = 4096;

/// Why a step was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepReason {
    Start,
    /// A closed tour is walked from the centre.
    Centre,
    FirstInOrder,
    /// After a take-back: the best of the moves left.
    NextChoice,
    OnlyMove,
    Fewest(usize),
    NearerTheEdge(usize),
    LastTie(usize),
    DeadEnd,
    /// The board is full, but the last square does not lead to the start or the end.
    WrongFinish,
    /// No free square leads to the start or the end any more.
    GoalCutOff,
    AllMovesFailed,
    Restart,
}

/// A square that the search could go to next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub square: Square,
    /// Its place in line for `backtrack`, and its onward moves for `warnsdorff`.
    pub figure: usize,
    pub is_chosen: bool,
}

/// A search's board just after `step`, and the steps on either side.
pub struct SearchPosition<'a> {
    task: &'a Task,
    walk: &'a Tour,
    pub choice: MoveChoice,
    order: Vec<Leap>,
    pub step: Step,
    previous: Option<Step>,
    next: Option<Step>,
}

impl<'a> SearchPosition<'a> {
    pub fn new(
        task: &'a Task,
        walk: &'a Tour,
        [previous, step, next]: [Option<Step>; 3],
    ) -> Option<Self> {
        let choice = task.method().solver.description().move_choice?;
        Some(Self {
            task,
            walk,
            choice,
            order: task.method().order(choice, task.puzzle().board().leaper()),
            step: step?,
            previous,
            next,
        })
    }

    pub fn reason(&self) -> StepReason {
        let square = self.step.square();
        match (self.step, self.previous) {
            (Step::Abandoned(_), _) => StepReason::Restart,
            (Step::TakenBack(_), Some(Step::Placed(_))) => {
                let searched =
                    self.puzzle().board().square_count() - u64::from(self.puzzle().end().is_some());
                match self.free_around(square).next() {
                    _ if self.walk.len() + 1 == searched => StepReason::WrongFinish,
                    Some(_) => StepReason::GoalCutOff,
                    None => StepReason::DeadEnd,
                }
            }
            (Step::TakenBack(_), _) => StepReason::AllMovesFailed,
            _ if self.walk.len() == 1 && square == self.puzzle().start => StepReason::Start,
            _ if self.walk.len() == 1 => StepReason::Centre,
            (_, Some(Step::TakenBack(_))) => StepReason::NextChoice,
            _ => self.reason_for_choosing(square),
        }
    }

    /// The square from which the step's square was entered.
    pub fn parent(&self) -> Option<Square> {
        self.walk.square_at(self.walk.len() - u64::from(matches!(self.step, Step::Placed(_))))
    }

    /// Nothing, if the search is about to turn back.
    pub fn candidates(&self) -> Vec<Candidate> {
        let (Some(head), Some(Step::Placed(chosen))) = (self.head(), self.next) else {
            return Vec::new();
        };
        let candidate = |square, figure| Candidate { square, figure, is_chosen: square == chosen };
        match self.choice {
            MoveChoice::FirstInOrder => {
                let untried = self.free_around(head).skip_while(|&square| square != chosen);
                untried.zip(1..).map(|(square, place)| candidate(square, place)).collect()
            }
            MoveChoice::FewestOnward => self
                .free_around(head)
                .map(|square| candidate(square, self.ways_on(square)))
                .collect(),
        }
    }

    /// The free squares to which no way is left.
    pub fn stranded(&self) -> Vec<Square> {
        let board = self.puzzle().board();
        let Some(head) = self.head().filter(|_| board.size().area() <= MOST_TO_FLOOD) else {
            return Vec::new();
        };
        let (mut reached, mut stack) = (HashSet::new(), vec![head]);
        while let Some(square) = stack.pop() {
            let fresh = board
                .reached(square, &self.order)
                .filter(|&next| self.is_unvisited(next) && reached.insert(next));
            stack.extend(fresh.filter(|&next| Some(next) != self.puzzle().end()));
        }
        board
            .squares()
            .filter(|square| self.is_unvisited(*square) && !reached.contains(square))
            .collect()
    }

    /// A move never joins two neighbours of one square, so the rivals' counts are as they were.
    fn reason_for_choosing(&self, chosen: Square) -> StepReason {
        let rivals: Vec<_> =
            self.parent().into_iter().flat_map(|parent| self.free_around(parent)).collect();
        let count = self.ways_on(chosen);
        let remoteness = |square| warnsdorff::remoteness(square, self.puzzle().board().size());
        let tied = rivals.iter().copied().filter(|&rival| self.ways_on(rival) == count);
        match tied.map(remoteness).max() {
            _ if rivals.is_empty() => StepReason::OnlyMove,
            _ if self.choice == MoveChoice::FirstInOrder => StepReason::FirstInOrder,
            None => StepReason::Fewest(count),
            Some(furthest) if furthest < remoteness(chosen) => StepReason::NearerTheEdge(count),
            Some(_) => StepReason::LastTie(count),
        }
    }

    /// As `warnsdorff` counts them: a move to the square that must come last counts too.
    fn ways_on(&self, square: Square) -> usize {
        let Puzzle { conditions: Conditions { board, end, closed }, .. } = self.puzzle();
        let origin = self.walk.square_at(1).filter(|_| *closed && end.is_none());
        board
            .reached(square, &self.order)
            .filter(|&next| self.is_unvisited(next) || Some(next) == origin)
            .count()
    }

    fn free_around(&self, square: Square) -> impl Iterator<Item = Square> {
        let reached = self.puzzle().board().reached(square, &self.order);
        reached.filter(|&next| self.is_unvisited(next) && Some(next) != self.puzzle().end())
    }

    fn is_unvisited(&self, square: Square) -> bool {
        self.walk.step_at(square).is_none()
    }

    fn head(&self) -> Option<Square> {
        self.walk.last()
    }

    fn puzzle(&self) -> &Puzzle {
        self.task.puzzle()
    }
}
