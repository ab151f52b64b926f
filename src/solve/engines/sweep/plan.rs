//! The order that suits a board best, and what a sweep in that order will take.

use super::order::{Ends, SweepOrder};
use super::pairing::MOST_ENDS;
use super::pattern::Stage;
use super::width::Width;
use crate::board::{Board, Question};
use crate::solve::limits::MemoryClaim;
use crate::solve::{Limits, Memory, Stop};

/// Work that is handed to one core at a time, in patterns. Its results fit the cache.
pub const CHUNK: usize = 2048;

/// Fitted to knights' boards from 5×20 to 8×8: the bytes for each pattern that the widest stage
/// could have, and how each free end multiplies them.
const BYTES_PER_PATTERN: f64 = 180.0;
const FREE_END_FACTOR: f64 = 2.5;

/// For the orders and their stages, which is most of what a long, thin board takes.
const BYTES_PER_SQUARE: usize = 230;

/// A sweep that might meet more loose ends than a pairing holds is tried only if it is this cheap.
const WORTH_A_TRY: Memory = Memory::megabytes(1000);

/// A sweep is refused only if the guess at its memory is so many times too much.
const BENEFIT_OF_THE_DOUBT: u64 = 5;

/// Planning for so many squares takes a moment, and is finished even when the time is up. That a
/// board is too wide is then a better answer than that more time might help.
const MOST_PLANNED_AT_ONCE: u64 = 20_000;

/// For a board of three squares or more.
pub struct Plan {
    pub order: SweepOrder,
    pub stages: Vec<Stage>,
    /// Stages after which the same ones come again, on a long board without holes.
    pub period: usize,
    /// Roughly the most that its states will hold. Short boards take a few times less.
    likely_memory: Memory,
    _claim: MemoryClaim,
}

impl Plan {
    pub fn within_reach(board: &Board, ends: Ends, limits: &Limits) -> Result<Self, Stop> {
        let plan = Self::new(board, ends, limits)?;
        let allowed = limits.allowed_memory().max(Memory::USUAL).megabytes;
        let is_within = plan.likely_memory.megabytes / BENEFIT_OF_THE_DOUBT <= allowed;
        is_within.then_some(plan).ok_or(Stop::TooWide)
    }

    fn new(board: &Board, ends: Ends, limits: &Limits) -> Result<Self, Stop> {
        let size = board.size();
        let _claim = limits.claim(BYTES_PER_SQUARE * size.area() as usize)?;
        let check_limits = || {
            if size.area() > MOST_PLANNED_AT_ONCE { limits.check_interruption() } else { Ok(()) }
        };
        let mut narrowest: Option<(f64, SweepOrder, Vec<Stage>, Memory)> = None;
        check_limits()?;
        for squares in SweepOrder::narrow_lineups(board) {
            check_limits()?;
            let order = SweepOrder::new(board, ends, squares);
            check_limits()?;
            let Some(stages) = Stage::all(&order) else { continue };
            check_limits()?;
            let Width { patterns, loose_ends } = Width::of(&order);
            let bytes = BYTES_PER_PATTERN * patterns * FREE_END_FACTOR.powi(order.free_ends());
            let memory = Memory::megabytes((bytes / 1e6).ceil() as u64);
            let may_fit = loose_ends <= MOST_ENDS || memory <= WORTH_A_TRY;
            if may_fit && narrowest.as_ref().is_none_or(|(fewest, ..)| patterns < *fewest) {
                narrowest = Some((patterns, order, stages, memory));
            }
        }
        let (_, order, stages, likely_memory) = narrowest.ok_or(Stop::TooWide)?;
        let period = 4 * size.rows.min(size.cols) as usize;
        Ok(Self { order, stages, period, likely_memory, _claim })
    }
}

/// What an exact count is likely to take. `None` if no amount would do.
pub fn likely_memory(question: &Question, limits: &Limits) -> Option<Memory> {
    let board = &question.conditions.board;
    let for_states = match Ends::of(question).map(|ends| Plan::new(board, ends, limits)) {
        Some(Ok(plan)) => plan.likely_memory.megabytes,
        // The count itself will meet the same limit, and tell of it.
        None | Some(Err(Stop::OutOfMemory | Stop::Cancelled | Stop::OutOfWork)) => 0,
        Some(Err(_)) => return None,
    };
    Some(Memory::megabytes(
        for_states.saturating_add(BYTES_PER_SQUARE as u64 * board.size().area() / 800_000),
    ))
}
