//! The threads that share out work.

use std::path::Path;
use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::ulimit::Ulimits;

/// The addresses that the allocator of a thread may reserve, and not use. It takes half of them as
/// the thread starts.
const ADDRESSES_PER_THREAD: u64 = 128 << 20;

/// The stack and the first heap of a thread, with room to spare.
const DATA_PER_THREAD: u64 = 4 << 20;

/// One thread for each core, but few enough to take at most half of what `ulimit` leaves.
static MOST_THREADS: LazyLock<usize> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|text| text.parse().ok());
    let mut most = asked.filter(|&threads| threads > 0).unwrap_or(cores as u64);
    let ulimits = Ulimits::of_this_process();
    if let Some(free) = ulimits.free_address_space(Path::new("/")) {
        most = most.min(free / (2 * ADDRESSES_PER_THREAD));
    }
    if let Some(free) = ulimits.free_data(Path::new("/")) {
        most = most.min(free / (2 * DATA_PER_THREAD));
    }
    most as usize
});

/// The threads that all searches and counts share.
static SHARED: LazyLock<Cores> = LazyLock::new(Cores::start);

/// A pool with a thread for each core, or no pool where no second thread can be had. Rayon's own
/// global pool would panic then.
pub struct Cores(Option<ThreadPool>);

impl Cores {
    /// Starts a separate pool, for work that must not wait for [`on_all_cores`].
    pub fn start() -> Self {
        // The system may refuse some of the threads, so ever fewer are tried.
        for threads in (2..=*MOST_THREADS).rev() {
            let builder = ThreadPoolBuilder::new().thread_name(|_| "counter".into());
            if let Ok(pool) = builder.num_threads(threads).build() {
                return Self(Some(pool));
            }
        }
        Self(None)
    }

    /// Does `work` on each of the `items`, and keeps their order. One failure ends the rest.
    pub fn map<T: Send, U: Send, E: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> Result<U, E> + Sync,
    ) -> Result<Vec<U>, E> {
        let items: Vec<T> = items.into_iter().collect();
        match &self.0 {
            Some(pool) if items.len() > 1 => {
                pool.install(|| items.into_par_iter().with_max_len(1).map(&work).collect())
            }
            _ => items.into_iter().map(work).collect(),
        }
    }
}

/// The bytes that the threads may still take from each `ulimit`, beside what their work claims.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThreadReserve {
    pub address_space: u64,
    pub data: u64,
}

impl ThreadReserve {
    /// The reserve for the shared threads. Asking does not start them, since the figures of the
    /// process would then change while they are read.
    pub(super) fn now() -> Self {
        match LazyLock::get(&SHARED) {
            Some(Cores(Some(pool))) => {
                let threads = pool.current_num_threads() as u64;
                Self { address_space: threads * ADDRESSES_PER_THREAD / 2, data: 0 }
            }
            None if *MOST_THREADS > 1 => {
                let threads = *MOST_THREADS as u64;
                Self {
                    address_space: threads * ADDRESSES_PER_THREAD,
                    data: threads * DATA_PER_THREAD,
                }
            }
            Some(Cores(None)) | None => Self::default(),
        }
    }
}

/// How many pieces of work run at once.
pub fn threads() -> usize {
    SHARED.0.as_ref().map_or(1, ThreadPool::current_num_threads)
}

/// [`Cores::map`] on the shared threads, which start only when there is work to share.
pub fn on_all_cores<T: Send, U: Send, E: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<U, E> + Sync,
) -> Result<Vec<U>, E> {
    let items: Vec<T> = items.into_iter().collect();
    if items.len() > 1 { SHARED.map(items, work) } else { items.into_iter().map(work).collect() }
}
