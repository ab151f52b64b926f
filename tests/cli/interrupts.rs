//! Ctrl+C, as a terminal and as `timeout` send it.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::SIGINT;

use crate::Folder;

const PAUSE: Duration = Duration::from_millis(10);

/// A test gives up after this many pauses, which make a minute.
const PATIENCE: u32 = 6000;

/// A GIF that no pipe can hold, so the program waits in the midst of it until it is read.
const LONG_GIF: &str = "--format gif --width 1200";

fn interrupt(child: &Child) {
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..PATIENCE {
        if condition() {
            return;
        }
        thread::sleep(PAUSE);
    }
    panic!("it never happened");
}

/// Starts a command, and waits for its threads. They begin once it has a tour to improve.
fn searching(folder: &Folder, arguments: &str) -> Child {
    let child = folder.command(arguments).env("RAYON_NUM_THREADS", "2").spawn().unwrap();
    wait_until(|| {
        let mut threads = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().flatten();
        threads.any(|thread| {
            fs::read(thread.path().join("comm")).is_ok_and(|name| name == b"counter\n")
        })
    });
    child
}

/// Waits until the signal has arrived, since the system merges two that are both on their way.
fn interrupt_and_wait(child: &Child) {
    interrupt(child);
    let status = format!("/proc/{}/status", child.id());
    while !fs::read_to_string(&status).unwrap().contains("ShdPnd:\t0000000000000000") {
        thread::yield_now();
    }
}

fn wait_for_output(child: &mut Child) {
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
}

#[test]
fn two_signals_at_once_still_give_the_best_path() {
    let folder = Folder::new();
    let child = searching(&folder, "solve --size 50 --best turns --time-limit 600");
    interrupt_and_wait(&child);
    interrupt(&child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    let verdict = folder.run_with_input("verify -", &String::from_utf8(output.stdout).unwrap());
    assert!(verdict.out.starts_with("Valid on 50×50"), "{verdict:?}");
}

#[test]
fn an_interrupted_estimate_says_how_far_it_got() {
    let folder = Folder::new();
    let child = searching(&folder, "count --size 12 --estimate --time-limit 600 --format json");
    interrupt(&child);
    let output = child.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    // It may have met no tour yet.
    assert!(report["status"] == "estimated" || report["status"] == "undecided", "{report}");
}

#[test]
fn a_later_signal_gives_up() {
    let folder = Folder::new();
    let arguments = format!("solve --size 20 --best turns --time-limit 600 {LONG_GIF}");
    let mut child = searching(&folder, &arguments);
    interrupt(&child);
    wait_for_output(&mut child);
    wait_until(|| {
        interrupt(&child);
        child.try_wait().unwrap().is_some()
    });
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn the_first_signal_ends_the_writing_of_a_picture() {
    // A shell makes a job in the background ignore Ctrl+C, and the program would inherit that. It
    // does not inherit a handler.
    signal_hook::flag::register_conditional_default(SIGINT, Arc::new(AtomicBool::new(true)))
        .unwrap();
    for options in ["", "--best turns --time-limit 0.2"] {
        let folder = Folder::new();
        let mut child =
            folder.command(&format!("solve --size 20 {options} {LONG_GIF}")).spawn().unwrap();
        wait_for_output(&mut child);
        interrupt(&child);
        wait_until(|| child.try_wait().unwrap().is_some());
        let status = child.wait().unwrap();
        assert!(status.code() == Some(130) || status.signal() == Some(2), "{status}");
    }
}
