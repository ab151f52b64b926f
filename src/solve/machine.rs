//! The memory and the cores that this process can really have.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The addresses that the allocator of a thread may reserve, and not use.
const ADDRESSES_PER_THREAD: u64 = 128 << 20;

/// A bound on memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    pub megabytes: u64,
}

/// `None` where one thread is all that there is. Unlike rayon's own pool, it does not panic then.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|it| it.parse().ok());
    let fitting = free_addresses().map_or(u64::MAX, |free| free / (2 * ADDRESSES_PER_THREAD));
    let most = asked.filter(|&it| it > 0).unwrap_or(cores as u64).min(fitting) as usize;
    let builder = || ThreadPoolBuilder::new().thread_name(|_| "counter".into());
    (2..=most).rev().find_map(|threads| builder().num_threads(threads).build().ok())
});

impl Memory {
    pub const USUAL: Self = Self::megabytes(2000);

    pub const fn megabytes(megabytes: u64) -> Self {
        Self { megabytes }
    }

    /// Most of what is free, so that the system has no cause to end the program.
    pub fn available() -> Option<Self> {
        let mut system = System::new().ok()?;
        system.refresh_memory();
        let in_computer = Some(system.available_memory()).filter(|&bytes| bytes > 0);
        let in_group = of_this_process(Process::cgroup_limits).flatten();
        let in_group = in_group.map(|it| it.total_memory.saturating_sub(it.rss));
        let reserved = (threads() as u64 - 1) * ADDRESSES_PER_THREAD;
        let addressable = free_addresses().map(|free| free.saturating_sub(reserved));
        let bytes = [in_computer, in_group, addressable].into_iter().flatten().min()?;
        Some(Self::megabytes(bytes / 1_000_000 * 9 / 10))
    }
}

fn of_this_process<T>(read: impl FnOnce(&Process) -> T) -> Option<T> {
    let (mut system, id) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let wanted = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
    system.process(id).map(read)
}

/// What is left under `ulimit -v` and `ulimit -d`, if either is set.
#[cfg(target_os = "linux")]
fn free_addresses() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    let limit = limits.into_iter().flatten().min()?;
    Some(limit.saturating_sub(of_this_process(Process::virtual_memory)?))
}

#[cfg(not(target_os = "linux"))]
fn free_addresses() -> Option<u64> {
    None
}

/// How many pieces of work run at once.
pub fn threads() -> usize {
    POOL.as_ref().map_or(1, ThreadPool::current_num_threads)
}

/// The results are in the order of the items. One failure ends the rest.
pub fn on_all_cores<T: Send, U: Send, E: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<U, E> + Sync,
) -> Result<Vec<U>, E> {
    let items = Vec::from_iter(items);
    if items.len() > 1
        && let Some(pool) = &*POOL
    {
        return pool.install(|| items.into_par_iter().with_max_len(1).map(&work).collect());
    }
    items.into_iter().map(work).collect()
}
