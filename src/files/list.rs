//! Many tours in one text.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::text::Sink;
use super::{Format, Progress, Report};
use crate::board::{Leap, Puzzle};
use crate::solve::{Budget, Memory, Solution, Task, Tours, Unobserved};
use crate::tour::Tour;

/// Tours that come slowly are passed on without waiting for a chunk to fill.
const BETWEEN_FLUSHES: Duration = Duration::from_millis(50);

/// Every tour of a puzzle, which is known to have so many.
pub struct AllTours {
    pub puzzle: Puzzle,
    pub order: Vec<Leap>,
    pub count: u64,
}

/// Tables get an empty line between them, and other formats a line each.
pub fn write_list(
    puzzle: &Puzzle,
    tours: impl Iterator<Item = Tour>,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (task, mut progress) = (Task::automatic(puzzle.clone()), |_| Ok(()));
    let mut sink = Sink::new(out, &mut progress);
    let mut next_flush = Instant::now();
    for (place, tour) in tours.enumerate() {
        if place > 0 && !format.lists_steps() {
            sink.text.push(b'\n');
        }
        Report::new(task.clone(), Solution::given(tour)).write_to(format, &mut sink)?;
        if Instant::now() >= next_flush {
            sink.flush()?;
            next_flush = Instant::now() + BETWEEN_FLUSHES;
        }
    }
    sink.flush()
}

impl AllTours {
    pub fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        progress: Progress<'_>,
    ) -> io::Result<()> {
        let (mut unobserved, mut tours) = (Unobserved, Tours::new(&self.puzzle, &self.order));
        let budget = Budget::new(Memory::USUAL, &mut unobserved);
        let mut going_on = Ok(());
        let tours = (0..self.count).map_while(|done| {
            going_on = progress(done as f64 / self.count as f64);
            going_on.is_ok().then(|| tours.next(&budget).ok()?)?
        });
        write_list(&self.puzzle, tours, format, out).and(going_on)
    }
}
