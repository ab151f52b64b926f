//! The memory and the cores that this process can really have.

mod cgroup;
mod cores;
mod memory;
mod ulimit;

pub use cores::{Cores, ThreadReserve, on_all_cores, threads};
pub use memory::{FreeMemory, Memory, MemoryBound, MemorySources};
pub use ulimit::Ulimits;
