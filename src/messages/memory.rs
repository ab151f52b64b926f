//! A want of memory in words, which name the limit that binds.

use super::{grouped, paragraph};
use crate::solve::{FreeMemory, Memory, MemoryBound};

/// Says that a count has used all that is `free`, and would probably need `more`.
pub fn count_lacks(free: FreeMemory, more: Memory) -> String {
    let more = grouped(more.megabytes);
    t!("low_memory.count", free = what_is_free(free), more = more, remedy = remedy(free)).into()
}

pub fn estimate_lacks(free: FreeMemory) -> String {
    t!("low_memory.estimate", free = what_is_free(free), remedy = remedy(free)).into()
}

/// Says that a picture `needed` more than is `free`. `width` is one at which it would fit, if any.
pub fn picture_lacks(free: FreeMemory, needed: Memory, width: Option<u32>) -> String {
    let want =
        t!("low_memory.picture", needed = grouped(needed.megabytes), free = what_is_free(free));
    let way_out = match width {
        Some(width) => t!("low_memory.narrower", width = width),
        None => t!("low_memory.smaller_board", remedy = remedy(free)),
    };
    paragraph([want.into(), way_out.into()])
}

/// `the 300 MB that this computer has free`.
fn what_is_free(free: FreeMemory) -> String {
    let key = match free.bound {
        MemoryBound::Computer => "low_memory.free.computer",
        MemoryBound::Cgroup => "low_memory.free.cgroup",
        MemoryBound::AddressSpace => "low_memory.free.address_space",
        MemoryBound::Data => "low_memory.free.data",
    };
    t!(key, megabytes = grouped(free.amount.megabytes)).into()
}

fn remedy(free: FreeMemory) -> String {
    match free.bound {
        MemoryBound::Computer => t!("low_memory.close_programs").into(),
        MemoryBound::Cgroup | MemoryBound::AddressSpace | MemoryBound::Data => {
            t!("low_memory.raise_limit").into()
        }
    }
}
