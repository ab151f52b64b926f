//! A thread that reports over a bounded channel and ends when its handle is dropped.

use std::panic::{AssertUnwindSafe, RefUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::task::Waker;
use std::thread;

use crossbeam_channel::{Receiver, Sender, bounded};

use crate::solve::{Limits, News};

/// Messages that may wait before the sender has to.
pub const CAPACITY: usize = 64;

/// What a worker said as it panicked, or why its thread could not start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash(pub String);

/// The receiving end. Each worker has a channel of its own, so a late message from a dropped one
/// has nowhere to arrive.
pub struct Worker<T> {
    messages: Receiver<Result<T, Crash>>,
    stop: Arc<AtomicBool>,
}

/// The sending end, which the work is given.
pub struct Outbox<T> {
    waker: Waker,
    messages: Sender<Result<T, Crash>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Worker<T> {
    /// `waker` is woken by each message.
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Outbox<T>) + Send + 'static) -> Self {
        let (sender, messages) = bounded(CAPACITY);
        let stop = Arc::new(AtomicBool::new(false));
        let outbox =
            Outbox { waker: waker.clone(), messages: sender.clone(), stop: Arc::clone(&stop) };
        let spawned = thread::Builder::new().name("worker".into()).spawn(move || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&outbox))) {
                let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
                let text = literal.or_else(|| panic.downcast_ref::<String>().cloned());
                outbox.deliver(Err(Crash(text.unwrap_or_default())));
            }
        });
        if let Err(error) = spawned {
            let _ = sender.send(Err(Crash(error.to_string())));
        }
        Self { messages, stop }
    }
}

impl<T> Worker<T> {
    /// One that has no work, and so no thread.
    pub fn idle() -> Self {
        let (_, messages) = bounded(0);
        Self { messages, stop: Arc::default() }
    }

    /// The next message, if one is waiting. Never blocks.
    pub fn receive(&self) -> Option<Result<T, Crash>> {
        self.messages.try_recv().ok()
    }

    /// Every message until the work ends. Blocks.
    pub fn wait(&self) -> impl Iterator<Item = Result<T, Crash>> {
        self.messages.iter()
    }

    /// Asks the work to wrap up. What it still sends can be received.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// A token that stays alive until both this handle and its thread are gone.
    pub fn life(&self) -> Weak<AtomicBool> {
        Arc::downgrade(&self.stop)
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

impl<T> Outbox<T> {
    /// Waits while the channel is full. A message to a dropped worker is discarded.
    pub fn send(&self, message: T) {
        self.deliver(Ok(message));
    }

    fn deliver(&self, message: Result<T, Crash>) {
        if self.messages.send(message).is_ok() {
            self.waker.wake_by_ref();
        }
    }

    /// Sends news that the next of its kind makes stale, unless the last is still unread.
    pub fn offer(&self, message: T) {
        if self.messages.is_empty() {
            self.send(message);
        }
    }

    /// Sends news of which a few may be waiting, unless the channel is nearly full. It never waits.
    pub fn offer_more(&self, message: T) {
        if self.messages.len() < CAPACITY - 1 {
            self.send(message);
        }
    }

    /// Limits that end the work once the worker is stopped or dropped.
    pub fn limits(&self) -> Limits {
        Limits::default().cancelled_by(Some(Arc::clone(&self.stop)))
    }
}

impl<T: Send + 'static> Outbox<T> {
    /// Limits that also have the work's news passed on.
    pub fn limits_telling(
        &self,
        pass_on: impl Fn(&Self, News) + Send + Sync + RefUnwindSafe + 'static,
    ) -> Limits {
        let Self { waker, messages, stop } = self;
        let outbox =
            Self { waker: waker.clone(), messages: messages.clone(), stop: Arc::clone(stop) };
        Limits::telling(move |news| pass_on(&outbox, news)).cancelled_by(Some(Arc::clone(stop)))
    }
}
