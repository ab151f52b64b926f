//! Timing and memory for the benchmarks. Each prints its figures beside a baseline from the same run.

use std::fs;
use std::hint::black_box;
use std::time::Duration;

/// Runs the benchmarks whose names contain the first argument, or all.
pub fn run(benchmarks: &[(&str, fn())]) {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (name, benchmark) in benchmarks.iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n{name}");
        benchmark();
    }
}

/// The time below which the fraction `part` of `times` lie: 0.5 for the median, 1 for the slowest.
pub fn quantile(times: &[Duration], part: f64) -> Duration {
    let mut times = times.to_vec();
    times.sort_unstable();
    times[((times.len() - 1) as f64 * part).round() as usize]
}

/// The most memory that this process holds during some work, in MB. NaN on systems other than Linux.
pub fn peak_megabytes<T>(work: impl FnOnce() -> T) -> f64 {
    const RESET_PEAK: &str = "5";
    let was_reset = fs::write("/proc/self/clear_refs", RESET_PEAK).is_ok();
    black_box(work());
    match peak_kibibytes() {
        Some(peak) if was_reset => peak * 1024.0 / 1e6,
        _ => f64::NAN,
    }
}

/// The "high water mark" that Linux keeps of this process's memory.
fn peak_kibibytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.trim().strip_suffix(" kB")?.parse().ok()
}
