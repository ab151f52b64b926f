//! Work that has a single result.

use std::task::Waker;

use super::{Crash, Worker};
use crate::solve::Limits;

/// One result that a worker is working out. Dropping it ends the work.
pub struct Pending<T> {
    worker: Worker<T>,
    result: Option<Result<T, Crash>>,
}

impl<T: Send + 'static> Pending<T> {
    pub fn start(waker: &Waker, work: impl FnOnce(&Limits) -> T + Send + 'static) -> Self {
        let worker = Worker::spawn(waker, |outbox| outbox.send(work(&outbox.limits())));
        Self { worker, result: None }
    }

    pub fn receive(&mut self) {
        if self.result.is_none() {
            self.result = self.worker.receive();
        }
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()?.as_ref().ok()
    }

    pub fn crash(&self) -> Option<&Crash> {
        self.result.as_ref()?.as_ref().err()
    }
}
