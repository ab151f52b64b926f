//! The one way to bound work and to hear of it: cancelling, time, amount, memory and progress.

use std::io;
use std::panic::RefUnwindSafe;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::machine::{FreeMemory, Memory};
use crate::board::Square;
use crate::tour::Tour;

/// In each [`News::Steps`] but the last.
pub const STEPS_IN_A_BATCH: usize = 1 << 14;

/// Squares handled between two reports: a few milliseconds on the largest boards.
const TICKS_PER_REPORT: usize = 1 << 14;

/// What the allocator and the claim itself add to the bytes of a claim.
const BYTES_PER_CLAIM: u64 = 128;

/// The whole of some work, in the units in which its progress is added up.
const WHOLE: u64 = 1 << 56;

/// How much work a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Pieces put on a free square, the start included.
    pub placements: u64,
    /// Pieces removed again.
    pub backtracks: u64,
    /// The most squares that were visited at once.
    pub longest: u64,
}

/// One event of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Placed(Square),
    TakenBack(Square),
    /// Taken back to clear the board for a restart.
    Abandoned(Square),
}

/// What work tells of itself while it goes on.
pub enum News {
    Counters(Counters),
    /// From 0 to 1.
    PartDone(f64),
    /// A path that is better than all before it.
    BetterPath(Tour),
    Steps(Vec<Step>),
}

/// Why work ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It was cancelled, or its time is up.
    Cancelled,
    /// It has done the amount of work that it was given, which is the same on every run.
    OutOfWork,
    OutOfMemory,
    /// The board is plainly out of a sweep's reach.
    TooWide,
    /// A count has outgrown 64 bits. The sweep itself answers this, with longer numbers.
    Overflow,
}

/// By default there are none but the usual memory. Each method that returns new limits narrows
/// these, which still hold, so a part of some work can be given less than the whole.
#[derive(Clone, Default)]
pub struct Limits {
    listener: Option<Arc<dyn Fn(News) + Send + Sync + RefUnwindSafe>>,
    cancel: Option<Arc<AtomicBool>>,
    deadline: Option<Instant>,
    /// The reports made so far, and the most that may be.
    reports: Option<(Arc<AtomicU64>, u64)>,
    most_placements: Option<u64>,
    /// How much is done, and how much [`Self::advance`] adds.
    progress: Option<(Arc<AtomicU64>, u64)>,
    account: Arc<Account>,
    /// The steps that are still to be told, if they are wanted.
    steps: Option<Vec<Step>>,
    /// Those of the one search that has this copy.
    pub(super) counters: Counters,
    ticks: usize,
}

#[derive(Default)]
struct Account {
    allowed: Option<Memory>,
    free: OnceLock<Option<FreeMemory>>,
    held: AtomicU64,
}

/// Bytes that count against the limit for as long as this lives.
pub struct MemoryClaim {
    account: Arc<Account>,
    bytes: u64,
}

impl Limits {
    /// The listener may be called from any thread, and every few milliseconds.
    pub fn telling(listener: impl Fn(News) + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..Self::default() }
    }

    /// Has a depth-first search tell its every step too.
    pub fn with_steps(self) -> Self {
        Self { steps: Some(Vec::new()), ..self }
    }

    pub fn cancelled_by(self, cancel: Option<Arc<AtomicBool>>) -> Self {
        Self { cancel, ..self }
    }

    /// The work also never gets more than the computer has free.
    pub fn with_memory(self, allowed: Memory) -> Self {
        Self { account: Arc::new(Account { allowed: Some(allowed), ..Account::default() }), ..self }
    }

    /// Counted from now.
    pub fn for_time(&self, time: Option<Duration>) -> Self {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Self { deadline: self.deadline.into_iter().chain(deadline).min(), ..self.clone() }
    }

    /// Unlike time, so many reports of progress are the same work on every run.
    pub fn for_reports(&self, reports: u64) -> Self {
        let (made, most) = self.reports.clone().unwrap_or_else(|| (Arc::default(), u64::MAX));
        let most = most.min(made.load(Relaxed).saturating_add(reports));
        Self { reports: Some((made, most)), ..self.clone() }
    }

    pub fn for_placements(&self, placements: u64) -> Self {
        Self { most_placements: Some(placements), ..self.clone() }
    }

    /// For work that will advance so many times, in place of one advance of these limits.
    pub(super) fn in_parts(&self, parts: u64) -> Self {
        let (done, whole) = self.progress.clone().unwrap_or_else(|| (Arc::default(), WHOLE));
        Self { progress: Some((done, whole / parts.max(1))), ..self.clone() }
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Fails once the work should end.
    pub fn check(&self) -> Result<(), Stop> {
        self.check_interruption()?;
        let is_over = self.reports.as_ref().is_some_and(|(made, most)| made.load(Relaxed) > *most)
            || self.most_placements.is_some_and(|most| self.counters.placements > most);
        if is_over { Err(Stop::OutOfWork) } else { Ok(()) }
    }

    /// Fails once the work is cancelled or its time is up. It ignores the amount of work, so asking
    /// more often never changes what a seed gives.
    #[inline]
    pub(super) fn check_interruption(&self) -> Result<(), Stop> {
        let is_interrupted = self.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_interrupted { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// Tells how the work is getting on, and fails once it should end.
    pub fn report(&self, news: News) -> Result<(), Stop> {
        if let Some((made, _)) = &self.reports {
            made.fetch_add(1, Relaxed);
        }
        self.tell(news);
        self.check()
    }

    /// Reports the part that is done, where the work is in parts, and else its counters.
    pub(super) fn proceed(&self) -> Result<(), Stop> {
        self.report(match &self.progress {
            Some((done, _)) => News::PartDone((done.load(Relaxed) as f64 / WHOLE as f64).min(1.0)),
            None => News::Counters(self.counters),
        })
    }

    pub(super) fn advance(&self) -> Result<(), Stop> {
        if let Some((done, part)) = &self.progress {
            done.fetch_add(*part, Relaxed);
        }
        self.proceed()
    }

    /// After work on so many squares. Cheap enough to call for each.
    #[inline]
    pub(super) fn tick(&mut self, squares: usize) -> Result<(), Stop> {
        self.ticks += squares.max(1);
        if self.ticks >= TICKS_PER_REPORT { self.report_now() } else { Ok(()) }
    }

    pub(super) fn report_now(&mut self) -> Result<(), Stop> {
        self.ticks = 0;
        self.proceed()
    }

    pub(super) fn tell(&self, news: News) {
        if let Some(listener) = &self.listener {
            listener(news);
        }
    }

    pub(super) fn wants_steps(&self) -> bool {
        self.steps.is_some()
    }

    #[inline]
    pub(super) fn step(&mut self, step: Step) {
        if let Some(steps) = &mut self.steps {
            steps.push(step);
            if steps.len() == STEPS_IN_A_BATCH {
                self.tell_steps();
            }
        }
    }

    pub(super) fn tell_steps(&mut self) {
        if let Some(steps) = self.steps.as_mut().filter(|steps| !steps.is_empty()) {
            let steps = std::mem::replace(steps, Vec::with_capacity(STEPS_IN_A_BATCH));
            self.tell(News::Steps(steps));
        }
    }

    /// What the work may use.
    pub fn memory(&self) -> Memory {
        self.scarce_memory().map_or(self.allowed_memory(), |free| free.amount)
    }

    /// What the system has free, if that is less than the work is allowed.
    pub fn scarce_memory(&self) -> Option<FreeMemory> {
        let free = *self.account.free.get_or_init(FreeMemory::now);
        free.filter(|free| free.amount < self.allowed_memory())
    }

    pub fn allowed_memory(&self) -> Memory {
        self.account.allowed.unwrap_or(Memory::USUAL)
    }

    pub(super) fn claim(&self, bytes: usize) -> Result<MemoryClaim, Stop> {
        let bytes = bytes as u64 + BYTES_PER_CLAIM;
        let claim = MemoryClaim { account: Arc::clone(&self.account), bytes };
        let held = self.account.held.fetch_add(bytes, Relaxed) + bytes;
        let limit =
            if held > Memory::SURELY_FREE.bytes() { self.memory() } else { self.allowed_memory() };
        // The rest is for the gaps that the allocator leaves, and for each thread's scratch space.
        if held <= limit.megabytes.saturating_mul(900_000) {
            Ok(claim)
        } else {
            Err(Stop::OutOfMemory)
        }
    }
}

impl Drop for MemoryClaim {
    fn drop(&mut self) {
        self.account.held.fetch_sub(self.bytes, Relaxed);
    }
}

impl Counters {
    /// Of a tour that was found after so many backtracks.
    pub fn of_tour(length: u64, backtracks: u64) -> Self {
        Self { placements: length + backtracks, backtracks, longest: length }
    }
}

impl Step {
    pub fn square(self) -> Square {
        let (Self::Placed(square) | Self::TakenBack(square) | Self::Abandoned(square)) = self;
        square
    }

    pub fn depth_change(self) -> isize {
        2 * isize::from(matches!(self, Self::Placed(_))) - 1
    }
}

/// Lets the writing of a file be stopped.
impl From<Stop> for io::Error {
    fn from(_: Stop) -> Self {
        Self::other("cancelled")
    }
}
