//! Works out backwards which patterns the later squares can still fill up to two moves each. The
//! sweep then never makes a state with any other.

use std::sync::Arc;

use super::pattern::{self, Pattern, Stage, unshifted};
use super::plan::{CHUNK, Plan};
use crate::solve::limits::MemoryClaim;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, Stop};

pub struct Patterns {
    pub sorted: Vec<Pattern>,
    _claim: MemoryClaim,
}

/// Those before each stage, and those after the last.
pub fn all(plan: &Plan, limits: &Limits) -> Result<Vec<Arc<Patterns>>, Stop> {
    let Plan { order, stages, period, .. } = plan;
    let last = vec![pattern::last(order)];
    let mut found = vec![Arc::new(Patterns { sorted: last, _claim: limits.claim(0)? })];
    for (place, stage) in stages.iter().enumerate().rev() {
        let newest = found.len() - 1;
        // Along a board without holes they repeat, and are then neither worked out nor stored again.
        let echo = newest
            .checked_sub(*period)
            .filter(|&earlier| stages[place + period] == *stage && found[earlier] == found[newest]);
        found.push(match echo {
            Some(earlier) => Arc::clone(&found[earlier + 1]),
            None => Arc::new(before(stage, &found[newest].sorted, limits)?),
        });
        limits.advance()?;
    }
    found.reverse();
    Ok(found)
}

fn before(stage: &Stage, after: &[Pattern], limits: &Limits) -> Result<Patterns, Stop> {
    let choices = stage.choices();
    // Each chunk makes the sources from its own first pattern up to the next chunk's. A choice
    // subtracts a constant, so its share of them is a sorted run.
    let chunk = |first: usize| {
        limits.proceed()?;
        let mut sources = Vec::new();
        for &choice in &choices {
            let place = |bound: usize| match after.get(bound) {
                _ if bound == 0 => 0,
                Some(&bound) => after
                    .partition_point(|&it| (unshifted(it) | 2) < unshifted(bound) + choice.gain),
                None => after.len(),
            };
            let targets = after[place(first)..place(first + CHUNK)].iter();
            sources.extend(targets.filter_map(|&it| stage.target(it).source(choice)));
        }
        sources.sort();
        sources.dedup();
        sources.shrink_to_fit();
        // Twice, since the chunks are then copied into one list.
        Ok((limits.claim(2 * size_of_val(&*sources))?, sources))
    };
    let chunks = on_all_cores((0..after.len()).step_by(CHUNK), chunk)?;
    let sorted = Vec::from_iter(chunks.into_iter().map(|(_, sources)| sources)).concat();
    Ok(Patterns { _claim: limits.claim(size_of_val(&*sorted))?, sorted })
}

impl PartialEq for Patterns {
    fn eq(&self, other: &Self) -> bool {
        self.sorted == other.sorted
    }
}

/// With this, two `Arc`s of the same list are equal without a look at it.
impl Eq for Patterns {}
