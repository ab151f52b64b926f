//! Works out backwards which patterns the later squares can still fill up to two moves each. The
//! sweep then never makes a state with any other.

use std::sync::Arc;

use super::pattern::{self, DegreePattern, LinkChoice, Stage, unshifted};
use super::plan::{CHUNK, SweepPlan};
use crate::solve::limits::MemoryClaim;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, Stop};

/// The viable patterns between two stages.
pub struct Patterns {
    pub sorted: Vec<DegreePattern>,
    _claim: MemoryClaim,
}

/// The viable patterns before each stage, and then those after the last.
pub fn all(plan: &SweepPlan, limits: &Limits) -> Result<Vec<Arc<Patterns>>, Stop> {
    let SweepPlan { order, stages, period, .. } = plan;
    let last = vec![pattern::last(order)];
    let mut found = vec![Arc::new(Patterns { sorted: last, _claim: limits.claim(0)? })];
    for (index, stage) in stages.iter().enumerate().rev() {
        let newest = found.len() - 1;
        // Along a board without holes the patterns repeat, and are then neither worked out nor
        // stored again.
        let patterns = if let Some(earlier) = newest.checked_sub(*period)
            && stages[index + period] == *stage
            && found[earlier] == found[newest]
        {
            Arc::clone(&found[earlier + 1])
        } else {
            Arc::new(before(stage, &found[newest].sorted, limits)?)
        };
        found.push(patterns);
        limits.advance()?;
    }
    found.reverse();
    Ok(found)
}

/// The patterns from which `stage` can lead to one of the sorted patterns `after`.
fn before(stage: &Stage, after: &[DegreePattern], limits: &Limits) -> Result<Patterns, Stop> {
    let choices = stage.choices();
    // Each chunk makes the sources from its own first pattern up to the next chunk's, so no two
    // chunks overlap. A choice subtracts a constant, so its share of those sources is a sorted run.
    let sources_of_chunk = |first: usize| {
        limits.proceed()?;
        let mut sources = Vec::new();
        for &choice in &choices {
            let begin = first_target_of_chunk(after, first, choice);
            let end = first_target_of_chunk(after, first + CHUNK, choice);
            let targets = after[begin..end].iter().map(|&pattern| stage.target(pattern));
            sources.extend(targets.filter_map(|target| target.source(choice)));
        }
        // The stable sort is the one that merges runs.
        sources.sort();
        sources.dedup();
        sources.shrink_to_fit();
        // Twice, since the chunks are then copied into one list.
        let claim = limits.claim(2 * size_of_val(&*sources))?;
        Ok((claim, sources))
    };
    let chunks = on_all_cores((0..after.len()).step_by(CHUNK), sources_of_chunk)?;
    let lists: Vec<Vec<DegreePattern>> = chunks.into_iter().map(|(_, sources)| sources).collect();
    let sorted = lists.concat();
    Ok(Patterns { _claim: limits.claim(size_of_val(&*sorted))?, sorted })
}

/// The index of the first pattern of `after` whose source by `choice` belongs to the chunk that
/// begins at the index `first`, or to a later one.
fn first_target_of_chunk(after: &[DegreePattern], first: usize, choice: LinkChoice) -> usize {
    if first == 0 {
        return 0;
    }
    let Some(&boundary) = after.get(first) else { return after.len() };
    let lowest_target = unshifted(boundary) + choice.gain;
    after.partition_point(|&pattern| (unshifted(pattern) | 2) < lowest_target)
}

impl PartialEq for Patterns {
    fn eq(&self, other: &Self) -> bool {
        self.sorted == other.sorted
    }
}

/// With this, two `Arc`s of the same list are equal without a look at it.
impl Eq for Patterns {}
