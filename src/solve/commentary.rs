//! Reads one moment of a depth-first search: why its last step was made, what it can do next, and
//! what it has already lost.

use std::collections::HashSet;

use super::{Solver, Step, Task, warnsdorff};
use crate::board::{Leap, Puzzle, Square};
use crate::tour::Tour;

/// On more squares than this, looking for those out of reach would slow the frame.
const MOST_TO_FLOOD: u64 = 4096;

/// Why a step was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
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
pub struct Moment<'a> {
    task: &'a Task,
    walk: &'a Tour,
    order: Vec<Leap>,
    pub step: Step,
    previous: Option<Step>,
    next: Option<Step>,
}

impl<'a> Moment<'a> {
    pub fn new(
        task: &'a Task,
        walk: &'a Tour,
        [previous, step, next]: [Option<Step>; 3],
    ) -> Option<Self> {
        Some(Self {
            task,
            walk,
            order: task.method().order(task.puzzle().board.leaper()),
            step: step?,
            previous,
            next,
        })
    }

    pub fn motive(&self) -> Motive {
        let square = self.step.square();
        match (self.step, self.previous) {
            (Step::Abandoned(_), _) => Motive::Restart,
            (Step::TakenBack(_), Some(Step::Placed(_))) => {
                let searched =
                    self.puzzle().board.square_count() - u64::from(self.puzzle().end.is_some());
                match self.free_around(square).next() {
                    _ if self.walk.len() + 1 == searched => Motive::WrongFinish,
                    Some(_) => Motive::GoalCutOff,
                    None => Motive::DeadEnd,
                }
            }
            (Step::TakenBack(_), _) => Motive::AllMovesFailed,
            _ if self.walk.len() == 1 && square == self.puzzle().start => Motive::Start,
            _ if self.walk.len() == 1 => Motive::Centre,
            (_, Some(Step::TakenBack(_))) => Motive::NextChoice,
            _ => self.choice(square),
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
        if self.task.method().solver == Solver::Backtrack {
            let untried = self.free_around(head).skip_while(|&square| square != chosen);
            untried.zip(1..).map(|(square, place)| candidate(square, place)).collect()
        } else {
            self.free_around(head).map(|square| candidate(square, self.ways_on(square))).collect()
        }
    }

    /// The free squares to which no way is left.
    pub fn stranded(&self) -> Vec<Square> {
        let board = &self.puzzle().board;
        let Some(head) = self.head().filter(|_| board.size().area() <= MOST_TO_FLOOD) else {
            return Vec::new();
        };
        let (mut reached, mut stack) = (HashSet::new(), vec![head]);
        while let Some(square) = stack.pop() {
            let fresh = board
                .reached(square, &self.order)
                .filter(|&next| self.is_unvisited(next) && reached.insert(next));
            stack.extend(fresh.filter(|&next| Some(next) != self.puzzle().end));
        }
        board
            .squares()
            .filter(|square| self.is_unvisited(*square) && !reached.contains(square))
            .collect()
    }

    /// A move never joins two neighbours of one square, so the rivals' counts are as they were.
    fn choice(&self, chosen: Square) -> Motive {
        let rivals: Vec<_> =
            self.parent().into_iter().flat_map(|parent| self.free_around(parent)).collect();
        let count = self.ways_on(chosen);
        let remoteness = |square| warnsdorff::remoteness(square, self.puzzle().board.size());
        let tied = rivals.iter().copied().filter(|&rival| self.ways_on(rival) == count);
        match tied.map(remoteness).max() {
            _ if rivals.is_empty() => Motive::OnlyMove,
            _ if self.task.method().solver == Solver::Backtrack => Motive::FirstInOrder,
            None => Motive::Fewest(count),
            Some(furthest) if furthest < remoteness(chosen) => Motive::NearerTheEdge(count),
            Some(_) => Motive::LastTie(count),
        }
    }

    /// As `warnsdorff` counts them: a move to the square that must come last counts too.
    fn ways_on(&self, square: Square) -> usize {
        let Puzzle { board, end, closed, .. } = self.puzzle();
        let origin = self.walk.square_at(1).filter(|_| *closed && end.is_none());
        board
            .reached(square, &self.order)
            .filter(|&next| self.is_unvisited(next) || Some(next) == origin)
            .count()
    }

    fn free_around(&self, square: Square) -> impl Iterator<Item = Square> {
        let reached = self.puzzle().board.reached(square, &self.order);
        reached.filter(|&next| self.is_unvisited(next) && Some(next) != self.puzzle().end)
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
