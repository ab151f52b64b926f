//! Printing and verifying by the real program, beside the system's own tools.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::quantile;
use crate::{median, time};

const OURS: &str = env!("CARGO_BIN_EXE_knights-tour");

/// Runs `program` in `folder`, and throws its output away.
fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).stdout(Stdio::null());
    assert!(command.status().unwrap().success(), "{program} {arguments:?}");
}

pub fn printing() {
    let here = Path::new(".");
    let mut our_times = Vec::new();
    let mut seq_times = Vec::new();
    for _ in 0..15 {
        our_times.push(time(|| run(here, OURS, &["solve", "--size", "4000"])));
        seq_times.push(time(|| run(here, "seq", &["16000000"])));
    }
    let ours = quantile(&our_times, 0.5);
    let seq = quantile(&seq_times, 0.5);
    let ratio = ours.div_duration_f64(seq);
    println!("  solve --size 4000: {ours:.1?}; seq 16000000: {seq:.1?}; ratio {ratio:.2}");
}

pub fn verifying() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for side in ["1000", "3162"] {
        run(folder, OURS, &["solve", "--size", side, "--output", "grid"]);
        let ours = median(5, || run(folder, OURS, &["verify", "grid"]));
        let baseline = median(5, || run(folder, "wc", &["-w", "grid"]));
        println!("  a grid of {side}×{side}: {ours:.1?}; baseline, wc -w: {baseline:.1?}");
    }

    fs::create_dir(folder.join("class")).unwrap();
    run(folder, OURS, &["list", "--size", "8", "--tours", "1..1000", "--output", "all"]);
    let all = fs::read_to_string(folder.join("all")).unwrap();
    for (number, grid) in all.split("\n\n").enumerate() {
        let output = format!("Board size? 8\nStart? 0 0\n{grid}\nTime: 0.25 s\n");
        fs::write(folder.join(format!("class/{number}.txt")), output).unwrap();
    }
    let ours = median(5, || run(folder, OURS, &["verify", "class", "--format", "csv"]));
    let baseline = median(5, || run(folder, "sh", &["-c", "wc -w class/*"]));
    println!("  a folder of 1,000 grids of 8×8: {ours:.1?}; baseline, wc -w: {baseline:.1?}");
}
