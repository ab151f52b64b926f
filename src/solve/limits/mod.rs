//! The one way to bound work and to hear of it: cancelling, time, amount, memory and progress.
//!
//! Work *reports* every few milliseconds. A report tells the listener how the work is getting on,
//! and fails with a [`Stop`] once the work should end. The number of reports does not depend on the
//! computer's speed, so it also measures the amount of work.

mod search_log;

use std::io;
use std::panic::RefUnwindSafe;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

pub use search_log::{Counters, STEPS_IN_A_BATCH, SearchLog, Step};

use super::machine::{FreeMemory, Memory};
use crate::tour::Tour;

/// Squares handled between two reports: a few milliseconds on the largest boards.
const TICKS_PER_REPORT: usize = 1 << 14;

/// What the allocator and the claim itself add to the bytes of a claim.
const OVERHEAD_PER_CLAIM: u64 = 128;

/// The rest of each megabyte is for the gaps that the allocator leaves, and for each thread's
/// scratch space.
const CLAIMABLE_BYTES_PER_MEGABYTE: u64 = 900_000;

/// The whole of some work, in the units in which its progress is added up.
const WHOLE: u64 = 1 << 56;

/// What work tells its listener while it goes on.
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

/// The bounds on some work, and its listener.
///
/// The default bounds nothing but the memory, at the usual amount. The `for_…` methods return
/// narrower limits in which the old ones still hold, so a part of the work can be given less than
/// the whole.
#[derive(Clone, Default)]
pub struct Limits {
    listener: Option<Arc<dyn Fn(News) + Send + Sync + RefUnwindSafe>>,
    wants_steps: bool,
    cancel: Option<Arc<AtomicBool>>,
    deadline: Option<Instant>,
    reports: Option<ReportBudget>,
    most_placements: Option<u64>,
    progress: Option<ProgressMeter>,
    account: Arc<MemoryAccount>,
    /// The squares handled since the last report. Each copy of the limits counts its own.
    ticks: usize,
}

#[derive(Clone)]
struct ReportBudget {
    /// The reports made under these limits and all their copies.
    made: Arc<AtomicU64>,
    most: u64,
}

/// Both figures are shares of [`WHOLE`].
#[derive(Clone)]
struct ProgressMeter {
    done: Arc<AtomicU64>,
    /// What one [`Limits::advance`] adds to `done`.
    part: u64,
}

#[derive(Default)]
struct MemoryAccount {
    allowed: Option<Memory>,
    /// Asked of the system once, when it first matters.
    free: OnceLock<Option<FreeMemory>>,
    /// The bytes of all claims that are alive.
    held: AtomicU64,
}

/// Bytes that count against the limit for as long as the claim lives.
pub struct MemoryClaim {
    account: Arc<MemoryAccount>,
    bytes: u64,
}

/// Setting limits.
impl Limits {
    /// The listener may be called from any thread, and every few milliseconds.
    pub fn telling(listener: impl Fn(News) + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..Self::default() }
    }

    /// Has a depth-first search tell its every step too.
    pub fn with_steps(self) -> Self {
        Self { wants_steps: true, ..self }
    }

    pub fn cancelled_by(self, cancel: Option<Arc<AtomicBool>>) -> Self {
        Self { cancel, ..self }
    }

    /// Whatever is `allowed`, the work never gets more than the computer has free.
    pub fn with_memory(self, allowed: Memory) -> Self {
        let account = MemoryAccount { allowed: Some(allowed), ..MemoryAccount::default() };
        Self { account: Arc::new(account), ..self }
    }

    /// Ends the work after `time`, counted from this call.
    pub fn for_time(&self, time: Option<Duration>) -> Self {
        let new_deadline = time.and_then(|time| Instant::now().checked_add(time));
        let deadline = [self.deadline, new_deadline].into_iter().flatten().min();
        Self { deadline, ..self.clone() }
    }

    /// Ends the work after `reports` more reports. Unlike a time, that is the same amount of work
    /// on every run.
    pub fn for_reports(&self, reports: u64) -> Self {
        let unlimited = || ReportBudget { made: Arc::default(), most: u64::MAX };
        let ReportBudget { made, most } = self.reports.clone().unwrap_or_else(unlimited);
        let most = most.min(made.load(Relaxed).saturating_add(reports));
        Self { reports: Some(ReportBudget { made, most }), ..self.clone() }
    }

    /// Ends each search at its first report of more than `placements`.
    pub fn for_placements(&self, placements: u64) -> Self {
        Self { most_placements: Some(placements), ..self.clone() }
    }

    /// Limits for work that will advance `parts` times, in place of one advance of these limits.
    pub(crate) fn in_parts(&self, parts: u64) -> Self {
        let undivided = || ProgressMeter { done: Arc::default(), part: WHOLE };
        let ProgressMeter { done, part } = self.progress.clone().unwrap_or_else(undivided);
        Self { progress: Some(ProgressMeter { done, part: part / parts.max(1) }), ..self.clone() }
    }
}

/// Checking and reporting, for any work.
impl Limits {
    pub(super) fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Fails once the work should end.
    pub fn check(&self) -> Result<(), Stop> {
        self.check_interruption()?;
        if let Some(reports) = &self.reports
            && reports.made.load(Relaxed) > reports.most
        {
            return Err(Stop::OutOfWork);
        }
        Ok(())
    }

    /// Fails once the work is cancelled or its time is up. It ignores the amount of work, so asking
    /// more often never changes what a seed gives.
    #[inline]
    pub(super) fn check_interruption(&self) -> Result<(), Stop> {
        let is_interrupted = self.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_interrupted { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// Tells the listener `news`, counts a report, and fails once the work should end.
    pub fn report(&self, news: News) -> Result<(), Stop> {
        if let Some(reports) = &self.reports {
            reports.made.fetch_add(1, Relaxed);
        }
        self.tell(news);
        self.check()
    }

    /// Makes a report for work that is no search, and so has made no placements.
    pub(super) fn proceed(&self) -> Result<(), Stop> {
        self.report_progress(Counters::default())
    }

    /// Marks one of the parts of [`Self::in_parts`] as done, and reports.
    pub(super) fn advance(&self) -> Result<(), Stop> {
        if let Some(progress) = &self.progress {
            progress.done.fetch_add(progress.part, Relaxed);
        }
        self.proceed()
    }

    /// Counts work on `squares` squares, and reports if enough has added up. It is cheap enough to
    /// call for each square.
    #[inline]
    pub(super) fn tick(&mut self, squares: usize) -> Result<(), Stop> {
        if self.add_ticks(squares) { self.proceed() } else { Ok(()) }
    }

    /// Tells the listener `news`, which does not count as a report.
    pub(super) fn tell(&self, news: News) {
        if let Some(listener) = &self.listener {
            listener(news);
        }
    }

    /// Returns whether a report is due, and then begins to count anew.
    #[inline]
    fn add_ticks(&mut self, squares: usize) -> bool {
        self.ticks += squares.max(1);
        let is_due = self.ticks >= TICKS_PER_REPORT;
        if is_due {
            self.ticks = 0;
        }
        is_due
    }

    /// Reports the part that is done where the work is in parts, and else the `counters`.
    fn report_progress(&self, counters: Counters) -> Result<(), Stop> {
        let news = match &self.progress {
            Some(progress) => {
                let part_done = progress.done.load(Relaxed) as f64 / WHOLE as f64;
                News::PartDone(part_done.min(1.0))
            }
            None => News::Counters(counters),
        };
        self.report(news)
    }
}

/// Reporting, for a search that keeps a [`SearchLog`].
impl Limits {
    /// Reports the counters in `log`, and fails once the search should end.
    pub(super) fn report_search(&mut self, log: &SearchLog) -> Result<(), Stop> {
        self.ticks = 0;
        self.report_progress(log.counters)?;
        if self.most_placements.is_some_and(|most| log.counters.placements > most) {
            return Err(Stop::OutOfWork);
        }
        Ok(())
    }

    /// Like [`Self::tick`], but the report is that of [`Self::report_search`].
    #[inline]
    pub(super) fn tick_search(&mut self, squares: usize, log: &SearchLog) -> Result<(), Stop> {
        if self.add_ticks(squares) { self.report_search(log) } else { Ok(()) }
    }

    pub(super) fn wants_steps(&self) -> bool {
        self.wants_steps
    }

    /// Adds `step` to `log` if the listener wants steps, and tells each batch as it fills.
    #[inline]
    pub(super) fn record_step(&self, step: Step, log: &mut SearchLog) {
        if self.wants_steps {
            log.push_step(step);
            if log.has_full_batch() {
                self.tell_steps(log);
            }
        }
    }

    /// Tells the steps that are left in `log`. A search must do so as it ends.
    pub(super) fn tell_steps(&self, log: &mut SearchLog) {
        if let Some(steps) = log.take_batch() {
            self.tell(News::Steps(steps));
        }
    }
}

/// Memory.
impl Limits {
    /// What the work may use: the lesser of what it is allowed and what is free.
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

    /// Counts `bytes` against the limit until the claim is dropped. Fails if they do not fit.
    pub(super) fn claim(&self, bytes: usize) -> Result<MemoryClaim, Stop> {
        let bytes = bytes as u64 + OVERHEAD_PER_CLAIM;
        // Made first, so that a failure gives the bytes back as it drops the claim.
        let claim = MemoryClaim { account: Arc::clone(&self.account), bytes };
        let held = self.account.held.fetch_add(bytes, Relaxed) + bytes;
        let limit =
            if held > Memory::SURELY_FREE.bytes() { self.memory() } else { self.allowed_memory() };
        if held > limit.megabytes.saturating_mul(CLAIMABLE_BYTES_PER_MEGABYTE) {
            return Err(Stop::OutOfMemory);
        }
        Ok(claim)
    }
}

impl Drop for MemoryClaim {
    fn drop(&mut self) {
        self.account.held.fetch_sub(self.bytes, Relaxed);
    }
}

/// Lets the writing of a file be stopped.
impl From<Stop> for io::Error {
    fn from(_: Stop) -> Self {
        Self::other("cancelled")
    }
}
