//! A figure for each start, worked out in the background.

use std::task::Waker;
use std::time::Duration;

use super::{Crash, Outbox, Worker};
use crate::board::{Conditions, Question};
use crate::draw::Figures;
use crate::solve::engines::likely_memory;
use crate::solve::{
    Amount, Counting, Finding, Impossible, Limits, Memory, Method, News, Precision, Stop,
    Unanswered, effort_by_start,
};

/// An exact count is tried unasked if it is likely to fit this, and given up after this long.
const QUICK_MEMORY: Memory = Memory::megabytes(700);
const QUICK_TIME: Duration = Duration::from_millis(2500);

/// Estimates end at this margin, or after this long.
const ESTIMATE: Precision = Precision::Estimate { seed: 0, goal: 0.02 };
const TIME_TO_ESTIMATE: Duration = Duration::from_secs(20);

enum CountEvent {
    Found(Finding),
    WithinReach(Memory),
    Progress(Progress),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// With the part done, where that is known.
    Working(Option<f64>),
    Done,
    Unanswered(Unanswered),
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
    worker: Worker<CountEvent>,
}

impl StartCounts {
    /// Exact if that is quick, and else estimated.
    pub fn of_tours(conditions: &Conditions, waker: &Waker) -> Self {
        let question = Question::from(conditions.clone());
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
        let figures = Figures::new(conditions.board.size(), caption);
        let conditions = conditions.clone();
        let worker = spawn(waker, move |outbox| {
            let report = |finding| outbox.send(CountEvent::Found(finding));
            Ok(effort_by_start(&conditions, &method, &outbox.limits(), report)?)
        });
        Self::new(figures, worker)
    }

    fn new(figures: Figures, worker: Worker<CountEvent>) -> Self {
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
        let question = Question::from(conditions.clone());
        self.worker = spawn(waker, move |outbox| {
            exactly(&question, Memory::available().unwrap_or(Memory::USUAL), outbox)
        });
        self.progress = Progress::Working(Some(0.0));
    }

    pub fn stop(&self) {
        self.worker.stop();
    }

    pub fn receive(&mut self) {
        let mut changes = Vec::new();
        let mut has_new_total = false;
        while let Some(event) = self.worker.receive() {
            match event {
                Ok(CountEvent::Found(Finding::Total(total))) => {
                    if total.exact().is_some() {
                        self.exact_within = None;
                    }
                    self.total = Some(total);
                    has_new_total = true;
                }
                Ok(CountEvent::Found(Finding::Disproved(proof))) => self.proof = Some(proof),
                Ok(CountEvent::Found(Finding::FromEach(starts, amount))) => {
                    changes.push((starts, amount));
                }
                Ok(CountEvent::WithinReach(memory)) => self.exact_within = Some(memory),
                Ok(CountEvent::Progress(progress)) => self.progress = progress,
                Err(crash) => self.progress = Progress::Crashed(crash),
            }
        }
        if has_new_total || !changes.is_empty() {
            self.figures.update(changes, self.total.as_ref());
            self.revision += 1;
        }
    }
}

fn spawn(
    waker: &Waker,
    work: impl FnOnce(&Outbox<CountEvent>) -> Result<(), Unanswered> + Send + 'static,
) -> Worker<CountEvent> {
    Worker::spawn(waker, |outbox| {
        outbox.send(CountEvent::Progress(
            work(outbox).map_or_else(Progress::Unanswered, |()| Progress::Done),
        ));
    })
}

fn tours(question: &Question, outbox: &Outbox<CountEvent>) -> Result<(), Unanswered> {
    let limits = outbox.limits();
    let total =
        Counting { question: question.clone(), precision: Precision::Exact, by_start: false };
    if likely_memory(question, &limits).is_some_and(|memory| memory <= QUICK_MEMORY)
        && send_findings(&total, &limits.for_time(Some(QUICK_TIME)), outbox).is_ok()
    {
        return exactly(question, Memory::USUAL, outbox);
    }

    let conditions = &question.conditions;
    let from = |start| likely_memory(&Question::from_start(conditions, start), &limits);
    let sets = conditions.alike_starts();
    let needed =
        sets.iter().try_fold(Memory::megabytes(0), |most, set| Some(most.max(from(set[0])?)));
    if let Some(memory) = needed
        && Memory::available().is_none_or(|free| memory <= free)
    {
        outbox.send(CountEvent::WithinReach(memory));
    }
    let estimates = Counting { precision: ESTIMATE, by_start: true, ..total };
    match send_findings(&estimates, &limits.for_time(Some(TIME_TO_ESTIMATE)), outbox) {
        // Only the user's Stop leaves it unfinished.
        Err(Unanswered::Stopped(Stop::Cancelled)) => Ok(limits.check()?),
        ending => ending,
    }
}

fn exactly(
    question: &Question,
    memory: Memory,
    outbox: &Outbox<CountEvent>,
) -> Result<(), Unanswered> {
    let limits = outbox.limits_telling(|outbox, news| {
        if let News::PartDone(part) = news {
            outbox.offer(CountEvent::Progress(Progress::Working(Some(part))));
        }
    });
    let counting =
        Counting { question: question.clone(), precision: Precision::Exact, by_start: true };
    send_findings(&counting, &limits.with_memory(memory), outbox)
}

fn send_findings(
    counting: &Counting,
    limits: &Limits,
    outbox: &Outbox<CountEvent>,
) -> Result<(), Unanswered> {
    counting.run(limits, &|finding| outbox.send(CountEvent::Found(finding)))
}
