//! The limits that `ulimit -v` and `ulimit -d` set on Linux.

use std::fs;
use std::path::Path;

/// The soft limits in bytes, where they are set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ulimits {
    /// `RLIMIT_AS` counts every address that is mapped, even one that is only reserved.
    pub address_space: Option<u64>,
    /// `RLIMIT_DATA` counts the heap and the other private mappings that can be written to.
    pub data: Option<u64>,
}

impl Ulimits {
    #[cfg(target_os = "linux")]
    pub(super) fn of_this_process() -> Self {
        use rustix::process::{Resource, getrlimit};
        Self {
            address_space: getrlimit(Resource::As).current,
            data: getrlimit(Resource::Data).current,
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn of_this_process() -> Self {
        Self::default()
    }

    /// The bytes left under `ulimit -v`. `root` is the folder that holds `proc`.
    pub(super) fn free_address_space(self, root: &Path) -> Option<u64> {
        Some(self.address_space?.saturating_sub(bytes_in_status(root, "VmSize:")?))
    }

    /// The bytes left under `ulimit -d`. `root` is the folder that holds `proc`.
    pub(super) fn free_data(self, root: &Path) -> Option<u64> {
        Some(self.data?.saturating_sub(bytes_in_status(root, "VmData:")?))
    }
}

/// Reads a line such as `VmData:   1234 kB`.
fn bytes_in_status(root: &Path, label: &str) -> Option<u64> {
    // The file begins with the program's name, which need not be UTF-8.
    let status = fs::read(root.join("proc/self/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let figure = status.lines().find_map(|line| line.strip_prefix(label))?;
    let kibibytes: u64 = figure.trim().strip_suffix(" kB")?.parse().ok()?;
    Some(kibibytes.saturating_mul(1024))
}
