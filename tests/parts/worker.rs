use std::task::Waker;

use crossbeam_channel::unbounded;
use knights_tour::jobs::{CAPACITY, Crash, Worker};

#[test]
fn a_panic_becomes_a_message() {
    let worker = Worker::<()>::spawn(Waker::noop(), |_| panic!("lost at step {}", 7));
    assert_eq!(worker.wait().next(), Some(Err(Crash("lost at step 7".into()))));
}

#[test]
fn a_full_channel_holds_the_work_until_the_worker_is_dropped() {
    let (begun, beginnings) = unbounded();
    let worker = Worker::spawn(Waker::noop(), move |outbox| {
        while outbox.limits().check().is_ok() {
            begun.send(()).unwrap();
            outbox.send(());
        }
    });
    // The last of these messages finds the channel full.
    assert_eq!(beginnings.iter().take(CAPACITY + 1).count(), CAPACITY + 1);
    drop(worker);
    assert_eq!(beginnings.iter().count(), 0);
}
