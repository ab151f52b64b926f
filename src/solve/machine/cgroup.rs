//! The memory left in Linux's control groups, which containers and systemd use to limit programs.
//!
//! sysinfo's `cgroup_limits` will not do. It finds nothing if the process's own group has no memory
//! controller, its `rss` leaves out what other groups hold under a parent's limit, and its
//! `free_memory` counts the cache of files as used.

use std::fs;
use std::path::{Path, PathBuf};

/// The names that one version of cgroups gives to the same things.
struct Version {
    file_system: &'static str,
    /// Version 2 has one hierarchy for all controllers, which has no name.
    controller: &'static str,
    limit_files: &'static [&'static str],
    usage_file: &'static str,
    /// The lines of `memory.stat` that count what the kernel gives back on demand.
    cache_keys: &'static [&'static str],
}

const VERSIONS: [Version; 2] = [
    Version {
        file_system: "cgroup",
        controller: "memory",
        limit_files: &["memory.limit_in_bytes"],
        usage_file: "memory.usage_in_bytes",
        cache_keys: &["total_active_file", "total_inactive_file"],
    },
    Version {
        file_system: "cgroup2",
        controller: "",
        // Above `memory.high` a program is not ended, but slowed to a crawl.
        limit_files: &["memory.max", "memory.high"],
        usage_file: "memory.current",
        cache_keys: &["active_file", "inactive_file", "slab_reclaimable"],
    },
];

/// In version 1, this line of `memory.stat` also tells of parents that a container cannot see.
const INHERITED_LIMIT_KEY: &str = "hierarchical_memory_limit";

/// The fewest bytes that are left in the process's group or any above it. `root` is the
/// folder that holds `proc` and `sys`.
pub fn free_bytes(root: &Path) -> Option<u64> {
    let memberships = read(&root.join("proc/self/cgroup"));
    let mounts = read(&root.join("proc/self/mountinfo"));
    let mut free = Vec::new();
    for version in &VERSIONS {
        let Some(group) = version.own_group(&memberships) else { continue };
        for mount in mounts.lines().filter_map(|line| version.mount(line)) {
            let Ok(below_mount) = group.strip_prefix(&mount.group) else { continue };
            for ancestor in below_mount.ancestors() {
                let folder = root.join(&mount.folder).join(ancestor);
                if let Some(bytes) = version.free_in(&folder) {
                    free.push(bytes);
                }
            }
        }
    }
    free.into_iter().min()
}

/// A group that can be seen as a folder, with the groups below it.
struct Mount {
    group: PathBuf,
    /// The path has no leading slash.
    folder: PathBuf,
}

impl Version {
    /// Finds the path in a line such as `4:memory:/path` or `0::/path`.
    fn own_group<'a>(&self, memberships: &'a str) -> Option<&'a Path> {
        memberships.lines().find_map(|line| {
            let (_number, rest) = line.split_once(':')?;
            let (controllers, path) = rest.split_once(':')?;
            self.is_among(controllers).then_some(Path::new(path))
        })
    }

    /// Reads a line such as `40 36 0:36 / /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory`.
    fn mount(&self, line: &str) -> Option<Mount> {
        let (place, kind) = line.split_once(" - ")?;
        let mut kind = kind.split(' ');
        let file_system = kind.next()?;
        let options = kind.nth(1)?;
        let has_controller = self.controller.is_empty() || self.is_among(options);
        if file_system != self.file_system || !has_controller {
            return None;
        }
        let mut paths = place.split(' ').skip(3);
        let group = unescaped(paths.next()?);
        let folder = unescaped(paths.next()?.trim_start_matches('/'));
        Some(Mount { group, folder })
    }

    /// Whether a list such as `rw,memory` names the controller of this version.
    fn is_among(&self, controllers: &str) -> bool {
        controllers.split(',').any(|controller| controller == self.controller)
    }

    /// The bytes left in the folder `group`, or `None` if that group has no limit.
    fn free_in(&self, group: &Path) -> Option<u64> {
        let number_in = |file: &str| read(&group.join(file)).trim().parse::<u64>().ok();
        let statistics = read(&group.join("memory.stat"));
        let statistic = |key: &str| {
            let mut lines = statistics.lines().filter_map(|line| line.split_once(' '));
            let (_, figure) = lines.find(|&(name, _)| name == key)?;
            figure.parse::<u64>().ok()
        };

        let own_limits = self.limit_files.iter().filter_map(|file| number_in(file));
        let limit = own_limits.chain(statistic(INHERITED_LIMIT_KEY)).min()?;
        let cache: u64 = self.cache_keys.iter().filter_map(|key| statistic(key)).sum();
        let held = number_in(self.usage_file)?.saturating_sub(cache);
        Some(limit.saturating_sub(held))
    }
}

/// The list of mounts writes a space and a backslash in octal.
fn unescaped(path: &str) -> PathBuf {
    path.replace(r"\040", " ").replace(r"\134", r"\").into()
}

/// A file that cannot be read sets no limit, like an empty one.
fn read(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}
