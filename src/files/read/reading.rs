//! Picks among the ways to read a block: the longest legal run, then the one that meets the start
//! and the end, then the most usual.

use super::{Blanks, Expected, Lines, ReadError};
use crate::board::{Board, Puzzle, Size, Square};
use crate::solve::{Counters, Engine, Goal, Method, Solver};
use crate::tour::{Claim, Verdict};

/// On more squares, the numbers after a fault are not kept.
pub(super) const MOST_WRITTEN: u64 = 40_000;

/// One way to read a block.
pub struct Reading {
    pub(super) claim: Claim,
    pub(super) remarks: Vec<Remark>,
    /// The numbers of a grid that are not among the claim's steps.
    pub(super) leftovers: Vec<(Square, u32)>,
}

/// How a tour was read, where that could have been otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    ZeroIsFirstStep,
    ZeroIsLeftOut,
    Pairs {
        from_zero: bool,
        column_first: bool,
    },
    FlatGrid,
    SquareNumbers {
        from_zero: bool,
    },
    /// It is the grid with this number, from the left.
    SideBySide {
        number: usize,
    },
    /// It stands for a run of so many snapshots.
    Snapshots {
        count: u64,
    },
    /// It is a whole tour, but of another board than was given.
    OtherSize(Size),
    /// So many numbers are missing that it is likely to be a puzzle.
    Puzzle,
    /// The verdict would change if the cells without a number were taken as this.
    OtherBlanks(Blanks),
}

#[derive(Clone, Debug)]
pub struct FoundTour {
    pub verdict: Verdict,
    pub lines: Lines,
    pub remarks: Vec<Remark>,
    /// The numbers that the text has from the fault on, as it writes them.
    pub after_fault: Vec<(Square, u32)>,
    pub provenance: Option<Provenance>,
}

/// How a saved tour was found.
#[derive(Clone, Debug, Default)]
pub struct Provenance {
    pub method: Method,
    pub engine: Option<Engine>,
    pub asked: Option<Solver>,
    pub counters: Counters,
    /// What it was sought for.
    pub goal: Option<Goal>,
}

/// The higher the better: the legal run, whether it is a tour, and the conditions that it meets.
type Score = (u64, bool, u8);

impl Reading {
    pub(super) fn new(claim: Claim) -> Self {
        Self { claim, remarks: Vec::new(), leftovers: Vec::new() }
    }

    /// A plain list or grid claims no more than to be some tour of its board.
    pub(super) fn of_squares(board: Board, squares: Vec<Square>) -> Result<Self, ReadError> {
        let first = squares.first().copied().filter(|&first| board.contains(first));
        let start = first.or_else(|| board.squares().next()).unwrap_or_default();
        Ok(Self::new(Claim::new(Puzzle::new(board, start)?, squares)))
    }

    pub(super) fn remarking(mut self, remark: Option<Remark>) -> Self {
        self.remarks.extend(remark);
        self
    }

    pub(super) fn judge(self, expected: &Expected) -> Result<(Score, FoundTour), ReadError> {
        let Self { claim, remarks, leftovers } = self;
        let (size, demanded) = (claim.puzzle.board().size(), expected.demanding(&claim.puzzle)?);
        let met = u8::from(claim.squares.first() == Some(&demanded.start))
            + u8::from(demanded.end().is_none_or(|end| claim.squares.last() == Some(&end)));
        let first = u32::from(!remarks.contains(&Remark::ZeroIsFirstStep));
        let steps = claim.squares.iter().copied().zip(first..).take(MOST_WRITTEN as usize);
        let mut written =
            Vec::from_iter(steps.chain(leftovers).filter(|_| size.area() <= MOST_WRITTEN));

        let own = claim.judge();
        let (score, verdict) = ((own.legal_steps, own.fault.is_none(), met), own.recheck(demanded));
        written.drain(..written.len().min(verdict.legal_steps as usize));
        written.retain(|&(square, _)| size.contains(square));
        written.shrink_to_fit();
        let lines = Lines::default();
        Ok((score, FoundTour { verdict, lines, remarks, after_fault: written, provenance: None }))
    }
}

impl FoundTour {
    pub fn is_valid(&self) -> bool {
        self.verdict.fault.is_none()
    }
}

/// The best of the readings offered so far. They come in order, the most usual first.
pub(super) struct Choice<'a> {
    expected: &'a Expected,
    best: Option<(Score, FoundTour)>,
    first_error: Option<ReadError>,
}

impl<'a> Choice<'a> {
    pub fn new(expected: &'a Expected) -> Self {
        Self { expected, best: None, first_error: None }
    }

    /// Whether no reading could be better.
    pub fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|(_, tour)| tour.is_valid())
    }

    pub fn has_tour(&self) -> bool {
        self.best.as_ref().is_some_and(|((_, is_tour, _), _)| *is_tour)
    }

    /// A far-fetched reading counts only if it gives a whole tour.
    pub fn offer(
        &mut self,
        is_far_fetched: bool,
        reading: impl FnOnce() -> Result<Reading, ReadError>,
    ) {
        if self.is_settled() {
            return;
        }
        match reading().and_then(|reading| reading.judge(self.expected)) {
            Ok(((_, false, _), _)) | Err(_) if is_far_fetched => {}
            Ok(judged) if self.best.as_ref().is_none_or(|best| judged.0 > best.0) => {
                self.best = Some(judged)
            }
            Ok(_) => {}
            Err(error) => _ = self.first_error.get_or_insert(error),
        }
    }

    pub fn made(self, lines: Lines) -> Result<FoundTour, ReadError> {
        match self.best {
            Some((_, tour)) => Ok(FoundTour { lines, ..tour }),
            None => Err(self.first_error.unwrap_or(ReadError::NoWalk { line: lines.first })),
        }
    }
}
