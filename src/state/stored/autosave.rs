//! Stores each change soon, on a thread of its own, whether or not the window draws again.

use std::io;
use std::path::PathBuf;
use std::task::Waker;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, unbounded};

use super::{Folder, Stored};
use crate::jobs::{Outbox, Worker};
use crate::state::{SavedState, State};

/// How long a write waits for further changes, so that a drag makes few writes.
const GATHER: Duration = Duration::from_millis(500);

/// How long after a failed write the next is tried.
const RETRY: Duration = Duration::from_secs(5);

pub type WriteResult = io::Result<Stored>;

pub struct Autosave {
    pub path: PathBuf,
    changes: Sender<SavedState>,
    worker: Worker<WriteResult>,
    revision: u64,
}

impl Autosave {
    /// Starts the thread that writes to `folder`. `state` counts as stored already.
    pub fn start(folder: Folder, state: &State, waker: &Waker) -> Self {
        let path = folder.state_path();
        let (changes, received) = unbounded();
        let worker = Worker::spawn(waker, move |outbox| store_changes(folder, &received, outbox));
        Self { path, changes, worker, revision: state.revision() }
    }

    /// Sends `state` to be stored, if it has changed since it was last sent.
    pub fn follow(&mut self, state: &State) {
        if self.revision != state.revision() {
            self.revision = state.revision();
            // If the thread is gone, `receive` has told of its crash.
            let _ = self.changes.send(state.saved());
        }
    }

    pub fn receive(&self) -> Option<WriteResult> {
        Some(self.worker.receive()?.unwrap_or_else(|crash| Err(io::Error::other(crash.0))))
    }

    /// Writes what is still waiting, and returns once that is done.
    pub fn finish(self) -> io::Result<()> {
        drop(self.changes);
        self.worker.wait().flatten().last().map_or(Ok(()), |saved| saved.map(drop))
    }
}

/// Writes the latest of the `changes` to `folder`, and tries again after a failure. Once the
/// channel is closed, what is waiting gets one last try.
fn store_changes(mut folder: Folder, changes: &Receiver<SavedState>, outbox: &Outbox<WriteResult>) {
    while let Ok(mut latest) = changes.recv() {
        let mut due = Instant::now() + GATHER;
        loop {
            let is_ending = match changes.recv_deadline(due) {
                Ok(newer) => {
                    latest = newer;
                    // A change never puts the write off, but cuts short the wait for a retry.
                    due = due.min(Instant::now() + GATHER);
                    continue;
                }
                Err(error) => error == RecvTimeoutError::Disconnected,
            };
            let saved = folder.store(&latest);
            let is_done = saved.is_ok() || is_ending;
            outbox.send(saved);
            if is_done {
                break;
            }
            due = Instant::now() + RETRY;
        }
    }
}
