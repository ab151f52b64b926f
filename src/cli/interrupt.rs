//! Ctrl+C, for work that has an answer to give when it is cut short. All other work leaves Ctrl+C to
//! the system, which ends the program.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

/// Signals within this time count as one. `timeout` sends one to the program and at once another to
/// its group, and a wrapper script may pass on one that the terminal has sent already.
const SAME_INTERRUPT: Duration = Duration::from_millis(500);

/// A signal handler cannot wake a thread, so the thread looks this often.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// While an `Interrupt` lives, the first Ctrl+C asks the work to stop, and a later one ends the
/// program. Once it is dropped, the first ends the program again.
pub struct Interrupt(Arc<Flags>);

#[derive(Default)]
struct Flags {
    is_asked_to_stop: Arc<AtomicBool>,
    next_signal_exits: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn catch() -> Self {
        let flags = Arc::new(Flags::default());
        if install(&flags).is_err() {
            // Then Ctrl+C ends the program as usual.
            flags.next_signal_exits.store(true, SeqCst);
        }
        Self(flags)
    }

    /// The flag that the first Ctrl+C sets.
    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0.is_asked_to_stop)
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        // After a signal, its twin may still be on the way, and must not cost the answer.
        if !self.0.is_asked_to_stop.load(SeqCst) {
            self.0.next_signal_exits.store(true, SeqCst);
        }
    }
}

fn install(flags: &Arc<Flags>) -> io::Result<()> {
    let watched = Arc::clone(flags);
    thread::Builder::new().name("interrupt".into()).spawn(move || watch(&watched))?;
    flag::register_conditional_shutdown(SIGINT, INTERRUPTED, Arc::clone(&flags.next_signal_exits))?;
    flag::register(SIGINT, Arc::clone(&flags.is_asked_to_stop))?;
    Ok(())
}

/// Lets a signal end the program, some time after the first.
fn watch(flags: &Flags) {
    while !flags.next_signal_exits.load(SeqCst) {
        if flags.is_asked_to_stop.load(SeqCst) {
            thread::sleep(SAME_INTERRUPT);
            flags.next_signal_exits.store(true, SeqCst);
        } else {
            thread::sleep(BETWEEN_LOOKS);
        }
    }
}
