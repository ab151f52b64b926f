//! Animations, as the command line writes them.

use std::process::Command;
use std::time::Duration;

use crate::median;

/// Each has nearly the most frames that a GIF may have. The squares of the first and the last are a
/// texture, and those of the others are drawn one by one.
const ANIMATIONS: [&str; 5] = [
    "--size 70 --speed 5",
    "--size 28",
    "--size 64 --speed 5",
    "--size 128 --speed 35 --style line",
    "--size 1000 --speed 2500",
];

/// The baseline draws the last frame whole, as a PNG of the same width.
pub fn gif() {
    let folder = tempfile::tempdir().unwrap();
    let time = |options: &str, file: &str| -> Duration {
        median(3, || {
            let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
            command.arg("solve").args(options.split_whitespace()).args(["--output", file]);
            assert!(command.current_dir(&folder).output().unwrap().status.success());
        })
    };
    for options in ANIMATIONS {
        let animation = time(options, "tour.gif");
        let still = time(&format!("{options} --width 640"), "tour.png");
        let megabytes = folder.path().join("tour.gif").metadata().unwrap().len() as f64 / 1e6;
        println!("  {options}: {animation:.2?}, {megabytes:.1} MB; one whole frame: {still:.1?}");
    }
}
