//! A figure for each start, worked out in the background.

use std::ops::ControlFlow;
use std::task::Waker;
use std::time::{Duration, Instant};

use super::{Crash, Outbox, Worker};
use crate::board::{Conditions, Square};
use crate::draw::Figures;
use crate::solve::{
    Amount, Budget, Counters, Impossible, Memory, Method, Observer, Question, Stop, count_by_start,
    effort_by_start, estimate,
};

/// An exact count is tried unasked if it is likely to fit this, and given up after this long.
const QUICK_MEMORY: Memory = Memory::megabytes(700);
const QUICK_TIME: Duration = Duration::from_millis(2500);

/// Estimates end at this margin, or after this long.
const GOAL: f64 = 0.02;
const TIME_TO_ESTIMATE: Duration = Duration::from_secs(20);

enum Event {
    Total(Amount),
    Disproved(Impossible),
    Figure(Vec<Square>, Amount),
    Part(f64),
    WithinReach(Memory),
    Ended(Result<(), Stop>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// With the part done, where that is known.
    Working(Option<f64>),
    Done,
    Stopped(Stop),
    Crashed(Crash),
}

pub struct StartCounts {
    pub figures: Figures,
    /// The tours from all starts together.
    pub total: Option<Amount>,
    /// Why there are none.
    pub proof: Option<Impossible>,
    /// What an exact count is likely to take, if the figures are estimates and one could be made.
    pub exact_within: Option<Memory>,
    pub progress: Progress,
    /// Counts the changes to the figures.
    pub revision: u64,
    worker: Worker<Event>,
}

impl StartCounts {
    /// Exact if that is quick, and else estimated.
    pub fn of_tours(conditions: &Conditions, waker: &Waker) -> Self {
        let question = Question { conditions: conditions.clone(), start: None };
        let worker = spawn(waker, move |outbox| tours(&question, outbox));
        Self::new(Figures::new(conditions.board.size(), "counting.square.tours"), worker)
    }

    /// `caption` is the key of the text that says what a figure counts.
    pub fn of_effort(
        conditions: &Conditions,
        method: Method,
        caption: &'static str,
        waker: &Waker,
    ) -> Self {
        let (figures, conditions) =
            (Figures::new(conditions.board.size(), caption), conditions.clone());
        let worker = spawn(waker, move |outbox| {
            let mut watch = Watch { outbox, deadline: None, tells_part: false };
            let report = |start, amount| outbox.send(Event::Figure(vec![start], amount));
            effort_by_start(&conditions, &method, &Budget::new(Memory::USUAL, &mut watch), report)
        });
        Self::new(figures, worker)
    }

    fn new(figures: Figures, worker: Worker<Event>) -> Self {
        let progress = Progress::Working(None);
        Self {
            figures,
            total: None,
            proof: None,
            exact_within: None,
            progress,
            revision: 0,
            worker,
        }
    }

    /// Replaces the estimates one by one, however long it takes.
    pub fn count_exactly(&mut self, conditions: &Conditions, waker: &Waker) {
        let conditions = conditions.clone();
        self.worker = spawn(waker, move |outbox| {
            exactly(&conditions, Memory::available().unwrap_or(Memory::USUAL), outbox)
        });
        self.progress = Progress::Working(Some(0.0));
    }

    pub fn stop(&self) {
        self.worker.stop();
    }

    pub fn receive(&mut self) {
        let mut changes = Vec::new();
        while let Some(event) = self.worker.receive() {
            match event {
                Ok(Event::Total(total)) => {
                    self.exact_within.take_if(|_| total.exact().is_some());
                    self.total = Some(total);
                }
                Ok(Event::Disproved(proof)) => self.proof = Some(proof),
                Ok(Event::Figure(starts, amount)) => changes.push((starts, amount)),
                Ok(Event::Part(part)) => self.progress = Progress::Working(Some(part)),
                Ok(Event::WithinReach(memory)) => self.exact_within = Some(memory),
                Ok(Event::Ended(end)) => {
                    self.progress = end.map_or_else(Progress::Stopped, |()| Progress::Done)
                }
                Err(crash) => self.progress = Progress::Crashed(crash),
            }
        }
        if !changes.is_empty() {
            self.figures.update(changes);
            self.revision += 1;
        }
    }
}

fn spawn(
    waker: &Waker,
    work: impl FnOnce(&Outbox<Event>) -> Result<(), Stop> + Send + 'static,
) -> Worker<Event> {
    Worker::spawn(waker, |outbox| outbox.send(Event::Ended(work(outbox))))
}

fn tours(question: &Question, outbox: &Outbox<Event>) -> Result<(), Stop> {
    let conditions = &question.conditions;
    let mut watch = Watch::until(QUICK_TIME, outbox);
    let budget = Budget::new(Memory::USUAL, &mut watch);
    if let Some(proof) = question.disproof(&budget) {
        let none = Amount::Exact(Default::default());
        outbox.send(Event::Disproved(proof));
        outbox.send(Event::Total(none.clone()));
        outbox.send(Event::Figure(conditions.board.squares().collect(), none));
        return Ok(());
    }
    let is_quick = question.likely_memory().is_some_and(|memory| memory <= QUICK_MEMORY);
    match is_quick.then(|| question.count(&budget)) {
        Some(Ok(total)) => {
            outbox.send(Event::Total(Amount::Exact(total)));
            exactly(conditions, Memory::USUAL, outbox)
        }
        _ => roughly(question, outbox),
    }
}

fn exactly(conditions: &Conditions, memory: Memory, outbox: &Outbox<Event>) -> Result<(), Stop> {
    let mut watch = Watch { outbox, deadline: None, tells_part: true };
    let budget = Budget::new(memory.at_most_available(), &mut watch);
    let total = count_by_start(conditions, &budget, |starts, count| {
        outbox.send(Event::Figure(starts.into(), Amount::Exact(count.clone())))
    })?;
    outbox.send(Event::Total(Amount::Exact(total)));
    Ok(())
}

fn roughly(question: &Question, outbox: &Outbox<Event>) -> Result<(), Stop> {
    let conditions = &question.conditions;
    let sets = Question::alike_starts(conditions);
    let from_each = sets.iter().map(|starts| Question::from_start(conditions, starts[0]));
    let questions = Vec::from_iter([question.clone()].into_iter().chain(from_each));
    let needed = questions[1..]
        .iter()
        .try_fold(Memory::megabytes(0), |most, it| Some(most.max(it.likely_memory()?)));
    if let Some(memory) = needed.filter(|&memory| memory.at_most_available() == memory) {
        outbox.send(Event::WithinReach(memory));
    }
    let mut watch = Watch::until(TIME_TO_ESTIMATE, outbox);
    let budget = Budget::new(Memory::USUAL, &mut watch);
    let report = |place: usize, amount| match place.checked_sub(1) {
        None => outbox.send(Event::Total(amount)),
        Some(set) => outbox.send(Event::Figure(sets[set].clone(), amount)),
    };
    // Only the user's Stop leaves it unfinished.
    estimate(&questions, 0, GOAL, &budget, report)
        .or_else(|stop| outbox.proceed().continue_value().ok_or(stop))
}

struct Watch<'a> {
    outbox: &'a Outbox<Event>,
    deadline: Option<Instant>,
    tells_part: bool,
}

impl<'a> Watch<'a> {
    fn until(time: Duration, outbox: &'a Outbox<Event>) -> Self {
        Self { outbox, deadline: Some(Instant::now() + time), tells_part: false }
    }
}

impl Observer for Watch<'_> {
    fn progress(&mut self, _: Counters) -> ControlFlow<()> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        if is_late { ControlFlow::Break(()) } else { self.outbox.proceed() }
    }

    fn part_done(&mut self, part: f64) {
        if self.tells_part {
            self.outbox.offer(Event::Part(part));
        }
    }
}
