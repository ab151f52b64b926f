//! Solving, and the options that every question takes.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::NoAnswer;
use crate::board::Puzzle;
use crate::solve::{Limits, Memory, Method, Outcome, Solver, Task};

/// How to work, and for how long. By default: the automatic solver, seed 0, and no limit of time.
#[derive(Clone, Debug)]
pub struct Options {
    pub(super) method: Method,
    time_limit: Option<Duration>,
    cancel: Option<Arc<AtomicBool>>,
    memory: Memory,
}

impl Default for Options {
    fn default() -> Self {
        Self { method: Method::default(), time_limit: None, cancel: None, memory: Memory::USUAL }
    }
}

impl Options {
    /// Chooses the solver for [`solve_with`].
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { method: Method { solver, ..self.method }, ..self }
    }

    /// The same seed gives the same tour each time, and another seed usually another tour.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { method: Method { seed, ..self.method }, ..self }
    }

    /// Stops the work this long after it began.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Stops the work soon after any thread sets the flag.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// use knights_tour::{Options, Outcome, Puzzle, Size, Solver, Square, solve_with};
    ///
    /// let cancel = Arc::new(AtomicBool::new(false));
    /// let options = Options::default().solver(Solver::Backtrack).cancel_flag(cancel.clone());
    /// let hopeless = Puzzle::new(Size::new(30, 30)?, Square::new(15, 15))?;
    /// let worker = std::thread::spawn(move || solve_with(&hopeless, &options));
    /// cancel.store(true, Ordering::Relaxed);
    /// assert!(matches!(worker.join(), Ok(Ok(Outcome::Undecided))));
    /// # Ok::<(), knights_tour::BadInput>(())
    /// ```
    #[must_use]
    pub fn cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// The most that a count may use: 2,000 by default, and never more than the computer has free.
    #[must_use]
    pub fn megabytes(self, megabytes: u64) -> Self {
        Self { memory: Memory::megabytes(megabytes), ..self }
    }

    /// The limits for one question. Their time runs from this call.
    pub(super) fn limits(&self) -> Limits {
        Limits::default().cancelled_by(self.cancel.clone()).for_time(self.time_limit)
    }

    pub(super) fn limits_of_count(&self) -> Limits {
        self.limits().with_memory(self.memory)
    }
}

/// Answers a puzzle with the solver that suits it. The tour is closed wherever a rectangle allows.
pub fn solve(puzzle: &Puzzle) -> Outcome {
    Task::automatic(puzzle.clone()).run(&Limits::default()).outcome
}

/// Answers a puzzle as the options say. If they stop the work, it is [`Outcome::Undecided`].
///
/// It fails only if the solver does not take the puzzle, and [`Solver::Auto`] takes all.
///
/// ```
/// use std::time::Duration;
///
/// use knights_tour::{Options, Outcome, Puzzle, Size, Solver, Square, solve_with};
///
/// let puzzle = Puzzle::new(Size::new(20, 20)?, Square::new(0, 0))?;
/// let options = Options::default().solver(Solver::Cover).seed(7).time_limit(Duration::from_secs(60));
/// assert!(matches!(solve_with(&puzzle, &options)?, Outcome::Found(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_with(puzzle: &Puzzle, options: &Options) -> Result<Outcome, NoAnswer> {
    let task = Task::new(puzzle.clone(), options.method.clone()).map_err(NoAnswer::of)?;
    Ok(task.run(&options.limits()).outcome)
}
