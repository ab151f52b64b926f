//! A thread that reports over a bounded channel and ends when its handle is dropped.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::task::Waker;
use std::thread;

use crossbeam_channel::{Receiver, Sender, bounded};

use crate::solve::{Counters, Observer};

/// Messages that may wait before the sender has to.
const CAPACITY: usize = 64;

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

    /// `Break` once the work should wrap up.
    pub fn proceed(&self) -> ControlFlow<()> {
        if self.stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// Lets a solver be cancelled without being watched.
impl<T: Send> Observer for &Outbox<T> {
    fn progress(&mut self, _: Counters) -> ControlFlow<()> {
        self.proceed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_message() {
        let worker = Worker::<()>::spawn(Waker::noop(), |_| panic!("lost at step {}", 7));
        assert_eq!(worker.messages.recv(), Ok(Err(Crash("lost at step 7".into()))));
    }

    #[test]
    fn a_full_channel_holds_the_work_until_the_worker_is_dropped() {
        let (ended, end) = bounded(1);
        let worker = Worker::spawn(Waker::noop(), move |outbox| {
            let sent = (0..)
                .take_while(|_| outbox.proceed().is_continue())
                .map(|k| outbox.send(k))
                .count();
            ended.send(sent).unwrap();
        });
        while !worker.messages.is_full() {
            thread::yield_now();
        }
        drop(worker);
        assert!(end.recv().unwrap() <= CAPACITY + 1);
    }
}
