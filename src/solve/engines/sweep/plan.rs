//! The order that suits a board best, and what a sweep in that order will take.

use super::order::{Ends, SweepOrder};
use super::pairing::MOST_ENDS;
use super::pattern::Stage;
use super::width::Width;
use crate::board::{Board, Question};
use crate::solve::limits::MemoryClaim;
use crate::solve::{Limits, Memory, Stop};

/// The patterns that are handed to one core at a time. Their results fit the cache.
pub const CHUNK: usize = 2048;

/// Fitted to knights' boards from 5×20 to 8×8: the bytes for each pattern that the widest stage
/// could have, and how each free end multiplies them.
const BYTES_PER_PATTERN: f64 = 180.0;
const FREE_END_FACTOR: f64 = 2.5;

/// The bytes for the orders and their stages, which are most of what a long, thin board takes.
const BYTES_PER_SQUARE: usize = 230;

/// A sweep that might meet more loose ends than a pairing holds is tried only if it is this cheap.
const WORTH_A_TRY: Memory = Memory::megabytes(1000);

/// A sweep is refused only if the guess at its memory is this many times too much.
const BENEFIT_OF_THE_DOUBT: u64 = 5;

/// Planning for this many squares takes a moment, and is finished even when the time is up. That a
/// board is too wide is then a better answer than that more time might help.
const MOST_PLANNED_AT_ONCE: u64 = 20_000;

/// A guess at the memory counts on this many bytes of each megabyte, a little less than a claim gets.
const BYTES_PER_MEGABYTE: u64 = 800_000;

/// A sweep looks for a repeat this many lines back. Any number is safe, since it checks each repeat.
const LINES_PER_PERIOD: usize = 4;

/// How to sweep a board of three squares or more.
pub struct SweepPlan {
    pub order: SweepOrder,
    pub stages: Vec<Stage>,
    /// The number of stages after which the same ones come again, on a long board without holes.
    pub period: usize,
    /// Roughly the most that its states will hold. Short boards take a few times less.
    likely_memory: Memory,
    _claim: MemoryClaim,
}

/// One order in which the board could be swept.
struct OrderOnTrial {
    order: SweepOrder,
    stages: Vec<Stage>,
    patterns: f64,
    likely_memory: Memory,
}

impl SweepPlan {
    /// Fails with [`Stop::TooWide`] if the sweep is likely to need far more memory than is allowed.
    pub fn within_reach(board: &Board, ends: Ends, limits: &Limits) -> Result<Self, Stop> {
        let plan = Self::new(board, ends, limits)?;
        let allowed = limits.allowed_memory().max(Memory::USUAL).megabytes;
        if plan.likely_memory.megabytes / BENEFIT_OF_THE_DOUBT > allowed {
            return Err(Stop::TooWide);
        }
        Ok(plan)
    }

    /// Takes the order whose widest stage has the fewest patterns.
    fn new(board: &Board, ends: Ends, limits: &Limits) -> Result<Self, Stop> {
        let size = board.size();
        let _claim = limits.claim(BYTES_PER_SQUARE * size.area() as usize)?;
        let check_limits = || {
            if size.area() > MOST_PLANNED_AT_ONCE { limits.check_interruption() } else { Ok(()) }
        };
        let mut narrowest: Option<OrderOnTrial> = None;
        check_limits()?;
        for squares in SweepOrder::narrow_lineups(board) {
            check_limits()?;
            let order = SweepOrder::new(board, ends, squares);
            check_limits()?;
            let Some(stages) = Stage::all(&order) else { continue };
            check_limits()?;
            let Width { patterns, loose_ends } = Width::of(&order);
            let bytes = BYTES_PER_PATTERN * patterns * FREE_END_FACTOR.powi(order.free_ends());
            let likely_memory = Memory::megabytes((bytes / 1e6).ceil() as u64);
            let may_fit = loose_ends <= MOST_ENDS || likely_memory <= WORTH_A_TRY;
            if may_fit && narrowest.as_ref().is_none_or(|best| patterns < best.patterns) {
                narrowest = Some(OrderOnTrial { order, stages, patterns, likely_memory });
            }
        }
        let OrderOnTrial { order, stages, likely_memory, .. } = narrowest.ok_or(Stop::TooWide)?;
        let period = LINES_PER_PERIOD * size.rows.min(size.cols) as usize;
        Ok(Self { order, stages, period, likely_memory, _claim })
    }
}

/// The memory that an exact count is likely to take, or `None` if no amount would do.
pub fn likely_memory(question: &Question, limits: &Limits) -> Option<Memory> {
    let board = &question.conditions.board;
    let for_states = match Ends::of(question).map(|ends| SweepPlan::new(board, ends, limits)) {
        Some(Ok(plan)) => plan.likely_memory.megabytes,
        // Ends that allow no tour need no sweep.
        None => 0,
        // The count itself will meet the same limit, and tell of it.
        Some(Err(Stop::OutOfMemory | Stop::Cancelled | Stop::OutOfWork)) => 0,
        Some(Err(Stop::TooWide | Stop::Overflow)) => return None,
    };
    let for_squares = BYTES_PER_SQUARE as u64 * board.size().area() / BYTES_PER_MEGABYTE;
    Some(Memory::megabytes(for_states.saturating_add(for_squares)))
}
