//! What a sweep may use, shared by all its threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use sysinfo::System;

use crate::solve::{Counters, Observer};

/// A bound on memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    pub megabytes: u64,
}

/// Why a count ended without a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The board is plainly out of reach.
    TooWide,
    OutOfMemory,
    /// By the observer.
    Cancelled,
    /// A count has outgrown 64 bits. The sweep itself answers this, with longer numbers.
    Overflow,
}

pub struct Budget<'a> {
    observer: Mutex<&'a mut dyn Observer>,
    pub memory: Memory,
    held: Arc<AtomicU64>,
    /// In steps of progress.
    expected: AtomicU64,
    done: AtomicU64,
}

/// Bytes that count against a budget for as long as this lives.
pub struct Claim {
    held: Arc<AtomicU64>,
    bytes: u64,
}

impl Memory {
    pub const USUAL: Self = Self::megabytes(2000);

    pub const fn megabytes(megabytes: u64) -> Self {
        Self { megabytes }
    }

    /// Most of what is free, so that the system has no cause to end the program.
    pub fn available() -> Option<Self> {
        let mut system = System::new().ok()?;
        system.refresh_memory();
        let in_container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
        let bytes = system.available_memory().min(in_container.unwrap_or(u64::MAX));
        (bytes > 0).then_some(Self::megabytes(bytes / 1_000_000 * 9 / 10))
    }

    #[must_use]
    pub fn at_most_available(self) -> Self {
        Self::available().map_or(self, |available| self.min(available))
    }

    fn bytes(self) -> u64 {
        self.megabytes.saturating_mul(1_000_000)
    }
}

impl<'a> Budget<'a> {
    pub fn new(memory: Memory, observer: &'a mut dyn Observer) -> Self {
        let (held, expected, done) = Default::default();
        Self { observer: Mutex::new(observer), memory, held, expected, done }
    }

    /// Begins a piece of work that will advance so many times.
    pub fn expect(&self, steps: u64) {
        self.expected.store(steps, Relaxed);
        self.done.store(0, Relaxed);
    }

    pub fn advance(&self) -> Result<(), Stop> {
        self.advance_by(1)
    }

    pub fn advance_by(&self, steps: u64) -> Result<(), Stop> {
        self.done.fetch_add(steps, Relaxed);
        self.proceed()
    }

    pub fn proceed(&self) -> Result<(), Stop> {
        let part = self.done.load(Relaxed) as f64 / self.expected.load(Relaxed).max(1) as f64;
        let mut observer = self.observer.lock().unwrap_or_else(PoisonError::into_inner);
        observer.part_done(part.min(1.0));
        observer.progress(Counters::default()).continue_value().ok_or(Stop::Cancelled)
    }

    pub(super) fn claim(&self, bytes: usize) -> Result<Claim, Stop> {
        let claim = Claim { held: Arc::clone(&self.held), bytes: bytes as u64 };
        let held = self.held.fetch_add(claim.bytes, Relaxed) + claim.bytes;
        // The rest is for the gaps that the allocator leaves, and for each thread's scratch space.
        if held <= self.memory.bytes() / 10 * 9 { Ok(claim) } else { Err(Stop::OutOfMemory) }
    }
}

/// Lets a solver run under the same observer.
impl Observer for &Budget<'_> {
    fn progress(&mut self, _: Counters) -> ControlFlow<()> {
        if self.proceed().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.held.fetch_sub(self.bytes, Relaxed);
    }
}
