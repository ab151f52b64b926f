//! How much memory is free, and which limit decides that.

use std::path::Path;

use sysinfo::System;

use super::cgroup;
use super::cores::ThreadReserve;
use super::ulimit::Ulimits;

/// The share of the free memory that work may take. The rest stays free, so that the system has no
/// cause to end the program.
const USABLE_PERCENT: u64 = 90;

/// A bound on memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    pub megabytes: u64,
}

/// The memory that work can still take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreeMemory {
    pub amount: Memory,
    /// The limit that leaves the least.
    pub bound: MemoryBound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryBound {
    Computer,
    /// A control group of Linux, such as a container's.
    Cgroup,
    /// `ulimit -v`.
    AddressSpace,
    /// `ulimit -d`.
    Data,
}

/// All that the free memory is worked out from.
pub struct MemorySources<'a> {
    /// The bytes that the whole computer has free, if it says.
    pub in_computer: Option<u64>,
    /// The folder that holds `proc` and `sys`, on a system that has them.
    pub root: Option<&'a Path>,
    pub ulimits: Ulimits,
    pub reserve: ThreadReserve,
}

impl Memory {
    /// What work is allowed unless the user says otherwise.
    pub const USUAL: Self = Self::megabytes(2000);

    /// This much is assumed to be free, since asking the system takes longer than most work.
    pub const SURELY_FREE: Self = Self::megabytes(16);

    pub const fn megabytes(megabytes: u64) -> Self {
        Self { megabytes }
    }

    pub const fn bytes(self) -> u64 {
        self.megabytes.saturating_mul(1_000_000)
    }

    /// The amount of [`FreeMemory::now`].
    pub fn available() -> Option<Self> {
        FreeMemory::now().map(|free| free.amount)
    }
}

impl FreeMemory {
    /// Returns `None` if the system tells nothing.
    pub fn now() -> Option<Self> {
        let sources = MemorySources {
            in_computer: free_in_computer(),
            root: if cfg!(target_os = "linux") { Some(Path::new("/")) } else { None },
            ulimits: Ulimits::of_this_process(),
            reserve: ThreadReserve::now(),
        };
        sources.free_memory()
    }
}

impl MemorySources<'_> {
    /// What the tightest bound leaves, or `None` if no bound is known.
    pub fn free_memory(&self) -> Option<FreeMemory> {
        let mut bounds = Vec::new();
        if let Some(bytes) = self.in_computer {
            bounds.push((bytes, MemoryBound::Computer));
        }
        if let Some(root) = self.root {
            if let Some(bytes) = cgroup::free_bytes(root) {
                bounds.push((bytes, MemoryBound::Cgroup));
            }
            if let Some(bytes) = self.ulimits.free_address_space(root) {
                let bytes = bytes.saturating_sub(self.reserve.address_space);
                bounds.push((bytes, MemoryBound::AddressSpace));
            }
            if let Some(bytes) = self.ulimits.free_data(root) {
                bounds.push((bytes.saturating_sub(self.reserve.data), MemoryBound::Data));
            }
        }
        let (bytes, bound) = bounds.into_iter().min_by_key(|&(bytes, _)| bytes)?;
        let amount = Memory::megabytes(bytes / 1_000_000 * USABLE_PERCENT / 100);
        Some(FreeMemory { amount, bound })
    }
}

fn free_in_computer() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    // On macOS, sysinfo's "available" includes the active pages of every program. Its "used" is the
    // programs' own memory, the wired and the compressed, which leaves the free pages and the cache.
    let bytes = if cfg!(target_os = "macos") {
        system.total_memory().saturating_sub(system.used_memory())
    } else {
        system.available_memory()
    };
    // sysinfo gives 0 where it could not ask.
    (bytes > 0).then_some(bytes)
}
