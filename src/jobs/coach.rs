//! Knows, for certain or not at all, whether a game can still be won.

use std::task::Waker;

use num_bigint::BigUint;

use super::{Outbox, Worker};
use crate::board::{Puzzle, Question};
use crate::solve::engines::likely_memory;
use crate::solve::{Impossible, Memory, Outcome, PartialTour, count};
use crate::tour::{Path, Tour};

/// The ways to finish are counted only where that takes a moment: with at most this many squares
/// left, and within the memory below.
const MOST_TO_COUNT: u64 = 100;
const MEMORY_TO_COUNT: Memory = Memory::megabytes(120);

#[derive(Default)]
pub enum Judgement {
    #[default]
    Unknown,
    /// This tour begins with the game's moves.
    Winnable(Tour),
    /// `rescue`, once known, is the most steps after which it could be won: 0 if never.
    Lost { proof: Impossible, rescue: Option<u64> },
}

#[derive(Default)]
pub struct Coach {
    judgement: Judgement,
    worker: Option<Worker<Judgement>>,
    ways: Option<BigUint>,
    counter: Option<Worker<BigUint>>,
}

impl Coach {
    /// Judges `walk`, which is another position of the game that the coach has judged so far.
    #[must_use]
    pub fn considering(self, puzzle: &Puzzle, walk: &Tour, waker: &Waker) -> Self {
        let follows = |tour: &Tour| tour.squares().take(walk.len() as usize).eq(walk.squares());
        if matches!(&self.judgement, Judgement::Winnable(tour) if follows(tour)) {
            return Self { ways: None, counter: None, ..self };
        }
        let puzzle = puzzle.clone();
        let walk = walk.clone();
        let worker = Worker::spawn(waker, move |outbox| _ = judge(&puzzle, &walk, outbox));
        Self { judgement: Judgement::Unknown, worker: Some(worker), ..Self::default() }
    }

    /// Has it count the ways to finish the position too.
    #[must_use]
    pub fn counting(self, puzzle: &Puzzle, walk: &Tour, waker: &Waker) -> Self {
        let game = (puzzle.clone(), walk.clone());
        Self { counter: Some(Worker::spawn(waker, |outbox| _ = count_ways(game, outbox))), ..self }
    }

    pub fn receive(&mut self) {
        while let Some(message) = self.worker.as_ref().and_then(Worker::receive) {
            // After a crash, it does not know.
            self.judgement = message.unwrap_or_default();
        }
        if let Some(message) = self.counter.as_ref().and_then(Worker::receive) {
            self.ways = message.ok();
        }
    }

    /// How many tours begin with the game's moves, if that is quickly known.
    pub fn ways(&self) -> Option<&BigUint> {
        self.ways.as_ref()
    }

    pub fn judgement(&self) -> &Judgement {
        &self.judgement
    }
}

fn count_ways((puzzle, walk): (Puzzle, Tour), outbox: &Outbox<BigUint>) -> Option<()> {
    let rest = PartialTour::new(&puzzle, walk).ok()?.into_rest();
    let rest = rest.filter(|rest| rest.board().square_count() <= MOST_TO_COUNT)?;
    let question = Question::from(rest);
    let limits = outbox.limits().with_memory(MEMORY_TO_COUNT);
    if likely_memory(&question, &limits)? > MEMORY_TO_COUNT {
        return None;
    }
    let (ways, _) = count(&question, &limits).ok()?;
    outbox.send(ways);
    Some(())
}

/// Sends the judgement of `walk`, and then the step at which it was lost. Returns `None` if stopped.
fn judge(puzzle: &Puzzle, walk: &Tour, outbox: &Outbox<Judgement>) -> Option<()> {
    let outcome_after = |steps: u64| {
        let opening = Path::from_squares(walk.size(), walk.between(1..=steps)).into();
        let outcome = PartialTour::new(puzzle, opening).ok()?.finish(&outbox.limits()).outcome;
        if outcome.is_undecided() { None } else { Some(outcome) }
    };
    let proof = match outcome_after(walk.len())? {
        Outcome::Found(tour) => {
            outbox.send(Judgement::Winnable(tour));
            return Some(());
        }
        outcome => outcome.proof()?.clone(),
    };
    outbox.send(Judgement::Lost { proof: proof.clone(), rescue: None });

    // What can be won could be won a move earlier too, so halving finds the turning point.
    let mut winnable = 0;
    let mut lost = walk.len();
    while winnable + 1 < lost {
        let middle = winnable.midpoint(lost);
        if outcome_after(middle)?.proof().is_some() { lost = middle } else { winnable = middle }
    }
    outbox.send(Judgement::Lost { proof, rescue: Some(winnable) });
    Some(())
}
