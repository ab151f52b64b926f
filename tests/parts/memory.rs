//! The free memory, worked out from made-up files of Linux.

use std::fs;

use knights_tour::solve::{MemoryBound, MemorySources, ThreadReserve, Ulimits};
use tempfile::TempDir;

const MB: u64 = 1_000_000;

const VERSION_2: &str = "30 24 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw\n";

/// A computer with 8,000 MB free.
struct Linux {
    root: TempDir,
    ulimits: Ulimits,
    reserve: ThreadReserve,
}

impl Linux {
    fn new(memberships: &str, mounts: &str) -> Self {
        let root = TempDir::new().unwrap();
        let linux = Self { root, ulimits: Ulimits::default(), reserve: ThreadReserve::default() };
        linux.write("proc/self/cgroup", memberships);
        linux.write("proc/self/mountinfo", mounts);
        // These are 512 MB and 64 MB.
        linux
            .write("proc/self/status", "Name:\ttour\nVmSize:\t  500000 kB\nVmData:\t   62500 kB\n");
        linux
    }

    fn write(&self, file: &str, content: impl ToString) {
        let path = self.root.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content.to_string() + "\n").unwrap();
    }

    fn group(&self, path: &str, limit: impl ToString, used: u64) {
        self.write(&format!("sys/fs/cgroup/{path}/memory.max"), limit);
        self.write(&format!("sys/fs/cgroup/{path}/memory.current"), used);
    }

    /// The megabytes that work may use, which are nine tenths of those left.
    fn free(&self) -> (u64, MemoryBound) {
        let sources = MemorySources {
            in_computer: Some(8000 * MB),
            root: Some(self.root.path()),
            ulimits: self.ulimits,
            reserve: self.reserve,
        };
        let free = sources.free_memory().unwrap();
        (free.amount.megabytes, free.bound)
    }
}

#[test]
fn a_parents_limit_counts_with_all_that_is_used_under_it() {
    let linux = Linux::new("0::/class/pupil/job", VERSION_2);
    // The job's own group has no memory controller, and so no files.
    linux.group("class/pupil", "max", 10 * MB);
    linux.group("class", "max", 700 * MB);
    assert_eq!(linux.free(), (7200, MemoryBound::Computer));

    linux.group("class", 1000 * MB, 700 * MB);
    assert_eq!(linux.free(), (270, MemoryBound::Cgroup));
    linux.group("class/pupil", 510 * MB, 10 * MB);
    assert_eq!(linux.free(), (270, MemoryBound::Cgroup));
    linux.write("sys/fs/cgroup/class/pupil/memory.high", 110 * MB);
    assert_eq!(linux.free(), (90, MemoryBound::Cgroup));
    linux.group("class", 1000 * MB, 1001 * MB);
    assert_eq!(linux.free(), (0, MemoryBound::Cgroup));
}

#[test]
fn the_cache_of_files_is_free_but_shared_memory_is_not() {
    let linux = Linux::new("0::/", VERSION_2);
    linux.group("", 1000 * MB, 1000 * MB);
    let statistics = "anon 100000000\nfile 900000000\nshmem 400000000\n\
        inactive_file 300000000\nactive_file 200000000";
    linux.write("sys/fs/cgroup/memory.stat", statistics);
    assert_eq!(linux.free(), (450, MemoryBound::Cgroup));
}

#[test]
fn version_1_is_read_where_a_container_has_it_mounted() {
    let mounts = "37 36 0:33 /docker/a\\040b /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu\n\
        40 36 0:36 /docker/a\\040b /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory\n\
        46 36 0:42 / /sys/fs/cgroup/unified rw - cgroup2 cgroup2 rw";
    let linux = Linux::new("5:cpu:/other\n4:memory:/docker/a b\n0::/", mounts);
    linux.write("sys/fs/cgroup/memory/memory.limit_in_bytes", 9_223_372_036_854_771_712_u64);
    linux.write("sys/fs/cgroup/memory/memory.usage_in_bytes", 300 * MB);
    assert_eq!(linux.free(), (7200, MemoryBound::Computer));

    let statistics = "hierarchical_memory_limit 600000000\ntotal_inactive_file 200000000";
    linux.write("sys/fs/cgroup/memory/memory.stat", statistics);
    assert_eq!(linux.free(), (450, MemoryBound::Cgroup));
}

#[test]
fn each_ulimit_is_held_against_what_it_counts() {
    let mut linux = Linux::new("", "");
    linux.ulimits.data = Some(464 * MB);
    assert_eq!(linux.free(), (360, MemoryBound::Data));
    linux.ulimits.address_space = Some(1012 * MB);
    assert_eq!(linux.free(), (360, MemoryBound::Data));
    linux.reserve = ThreadReserve { address_space: 200 * MB, data: 10 * MB };
    assert_eq!(linux.free(), (270, MemoryBound::AddressSpace));
}
