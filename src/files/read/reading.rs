//! Picks among the ways to read a block: the longest legal run, then the one that meets the start
//! and the end, then the most usual.

use super::{Expected, FoundTour, Lines, ReadError, Remark};
use crate::board::{Board, Puzzle, Square};
use crate::tour::Claim;

/// The most step numbers that are kept as the text wrote them, to be shown after a fault. On a
/// board with more squares than this, none are kept.
pub const MOST_WRITTEN: u64 = 40_000;

/// One way to read a block.
pub struct Reading {
    pub claim: Claim,
    pub remarks: Vec<Remark>,
    /// The numbers of a grid that are not among the claim's steps.
    pub leftovers: Vec<(Square, u32)>,
}

/// How much a reading must achieve to be taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plausibility {
    /// The reading counts even if it has a fault, and its error is worth reporting.
    Plausible,
    /// The reading counts only if it gives a whole tour.
    FarFetched,
}

/// How good a reading is. The fields are compared in order, and higher is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ReadingScore {
    legal_steps: u64,
    /// Whether the reading is a whole tour, apart from what the caller demands of it.
    is_tour: bool,
    /// How many of the demanded start and end the reading has.
    ends_met: usize,
}

/// A reading that has been judged.
pub struct ScoredTour {
    score: ReadingScore,
    pub tour: FoundTour,
}

/// The best of the readings offered so far. A tie goes to the earlier, so the most usual reading
/// must be offered first.
pub struct BestReading<'a> {
    expected: &'a Expected,
    best: Option<ScoredTour>,
    first_error: Option<ReadError>,
}

impl Reading {
    pub fn new(claim: Claim) -> Self {
        Self { claim, remarks: Vec::new(), leftovers: Vec::new() }
    }

    /// A plain list or grid claims no more than to be some tour of its board. If its first square
    /// is off the board, any square serves as the start, and the check finds the fault.
    pub fn of_squares(board: Board, squares: Vec<Square>) -> Result<Self, ReadError> {
        let start = match squares.first() {
            Some(&first) if board.contains(first) => first,
            // A board may be all holes. `Puzzle::new` then refuses whatever start it is given.
            _ => board.squares().next().unwrap_or_default(),
        };
        Ok(Self::new(Claim::new(Puzzle::new(board, start)?, squares)))
    }

    pub fn with_remark(mut self, remark: Option<Remark>) -> Self {
        self.remarks.extend(remark);
        self
    }

    /// Checks the reading against the rules and against `expected`. The caller fills in the lines.
    pub fn judge(self, expected: &Expected) -> Result<ScoredTour, ReadError> {
        let Self { claim, remarks, leftovers } = self;
        let size = claim.puzzle.board().size();
        let demanded = expected.demanding(&claim.puzzle)?;
        let meets_start = claim.squares.first() == Some(&demanded.start);
        let meets_end = demanded.end().is_none_or(|end| claim.squares.last() == Some(&end));

        // Judging uses up the claim, so all its numbers are copied first and cut down afterwards.
        let mut written = Vec::new();
        if size.area() <= MOST_WRITTEN {
            let first_number = if remarks.contains(&Remark::ZeroIsFirstStep) { 0 } else { 1 };
            let steps = claim.squares.iter().copied().zip(first_number..);
            written.extend(steps.take(MOST_WRITTEN as usize));
            written.extend(leftovers);
        }

        let as_claimed = claim.judge();
        let score = ReadingScore {
            legal_steps: as_claimed.legal_steps,
            is_tour: as_claimed.fault.is_none(),
            ends_met: usize::from(meets_start) + usize::from(meets_end),
        };
        let verdict = as_claimed.recheck(demanded);

        written.drain(..written.len().min(verdict.legal_steps as usize));
        written.retain(|&(square, _)| size.contains(square));
        written.shrink_to_fit();
        let lines = Lines::default();
        let tour = FoundTour { verdict, lines, remarks, after_fault: written, provenance: None };
        Ok(ScoredTour { score, tour })
    }
}

impl<'a> BestReading<'a> {
    pub fn new(expected: &'a Expected) -> Self {
        Self { expected, best: None, first_error: None }
    }

    /// Whether the best reading is valid, so that none could be better.
    pub fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.tour.is_valid())
    }

    /// Whether the best reading is a whole tour, though perhaps not the one that was demanded.
    pub fn has_whole_tour(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.score.is_tour)
    }

    /// Keeps the reading that `read` makes if it is the best so far. Once the choice is settled,
    /// `read` is not called.
    pub fn offer(
        &mut self,
        plausibility: Plausibility,
        read: impl FnOnce() -> Result<Reading, ReadError>,
    ) {
        if self.is_settled() {
            return;
        }
        let is_plausible = plausibility == Plausibility::Plausible;
        match read().and_then(|reading| reading.judge(self.expected)) {
            Ok(scored) => {
                let is_better = self.best.as_ref().is_none_or(|best| scored.score > best.score);
                if is_better && (is_plausible || scored.score.is_tour) {
                    self.best = Some(scored);
                }
            }
            Err(error) if is_plausible => self.offer_error(error),
            Err(_) => {}
        }
    }

    /// Notes why a plausible reading failed. If no reading succeeds, the first error is reported.
    pub fn offer_error(&mut self, error: ReadError) {
        self.first_error.get_or_insert(error);
    }

    /// The best reading of the block on `lines`.
    pub fn into_tour(self, lines: Lines) -> Result<FoundTour, ReadError> {
        match self.best {
            Some(best) => Ok(FoundTour { lines, ..best.tour }),
            None => Err(self.first_error.unwrap_or(ReadError::NoWalk { line: lines.first })),
        }
    }
}
