//! All the states between two stages, and the step from one layer to the next.

use num_bigint::BigUint;

use super::order::SweepOrder;
use super::pairing::{ANCHORS_PAIRED, Pairing, Rewiring};
use super::pattern::{self, Choice, Pattern, Stage};
use super::plan::CHUNK;
use super::viable::Patterns;
use super::ways::Ways;
use crate::solve::limits::MemoryClaim;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, Stop};

/// What the allocator adds to each group.
const OVERHEAD: usize = 16;

/// The states that a thread makes between two looks at the limits: a few milliseconds.
const BYTES_PER_CLAIM: usize = 1 << 20;

pub struct Layer<W> {
    /// Sorted by pattern.
    groups: Vec<Group<W>>,
    _claims: Vec<MemoryClaim>,
}

/// The states that share a pattern. They are few enough to be merged within the cache.
#[derive(PartialEq, Eq)]
struct Group<W> {
    pattern: Pattern,
    states: Box<[(Pairing, W)]>,
}

/// One way into a state from the layer before.
pub struct Arrival<'a, W> {
    pub choice: Choice,
    pub from: (Pattern, Pairing),
    pub ways: &'a W,
}

impl<W: Ways> Layer<W> {
    pub fn first(order: &SweepOrder, limits: &Limits) -> Result<Self, Stop> {
        let pairing = if order.is_open() { ANCHORS_PAIRED } else { 0 };
        let group = Group { pattern: pattern::first(order), states: [(pairing, W::one())].into() };
        Ok(Self { _claims: vec![limits.claim(group.bytes())?], groups: vec![group] })
    }

    pub fn next(&self, stage: &Stage, targets: &Patterns, limits: &Limits) -> Result<Self, Stop> {
        let chunks =
            on_all_cores(targets.sorted.chunks(CHUNK), |it| self.gather(stage, it, limits))?;
        let count = chunks.iter().map(|chunk| chunk.groups.len()).sum();
        let _copy = limits.claim(count * size_of::<Group<W>>())?;
        let mut layer = Self { groups: Vec::with_capacity(count), _claims: Vec::new() };
        for Self { groups, _claims } in chunks {
            layer.groups.extend(groups);
            layer._claims.extend(_claims);
        }
        Ok(layer)
    }

    /// The part of the next layer that has these patterns. A choice adds a constant, so as the
    /// targets rise, so do its sources: a cursor for each choice finds them without a search.
    fn gather(&self, stage: &Stage, targets: &[Pattern], limits: &Limits) -> Result<Self, Stop> {
        let lowest = targets.first().map_or(0, |&first| stage.target(first).pattern);
        let mut cursors = Vec::from_iter(stage.choices().into_iter().map(|choice| {
            let first = self.groups.partition_point(|it| it.pattern + choice.gain < lowest);
            (choice, self.groups[first..].iter().peekable())
        }));
        let (mut groups, mut claims) = (Vec::new(), Vec::new());
        let (mut merger, mut sources) = (Merger::default(), Vec::new());
        let mut bytes = 0;
        for &after in targets {
            let target = stage.target(after);
            sources.clear();
            for (choice, cursor) in &mut cursors {
                if let Some(source) = target.source(*choice) {
                    while cursor.next_if(|group| group.pattern < source).is_some() {}
                    sources.extend(cursor.next_if(|group| group.pattern == source));
                }
            }
            if sources.is_empty() {
                continue;
            }
            merger.begin(sources.iter().map(|group| group.states.len()).sum());
            for group in &sources {
                let rewiring =
                    Rewiring::new(group.pattern, target.pattern, stage.completes(after))?;
                for (pairing, ways) in &group.states {
                    rewiring.apply(*pairing).map_or(Ok(()), |it| merger.add(it, ways))?;
                }
            }
            let group = Group { pattern: after, states: merger.finish() };
            if !group.states.is_empty() {
                bytes += group.bytes();
                groups.push(group);
            }
            if bytes > BYTES_PER_CLAIM {
                limits.proceed()?;
                claims.push(limits.claim(std::mem::take(&mut bytes))?);
            }
        }
        limits.proceed()?;
        claims.push(limits.claim(bytes)?);
        groups.shrink_to_fit();
        Ok(Self { groups, _claims: claims })
    }

    /// The states of this layer from which a stage leads to the one given.
    pub fn arrivals(
        &self,
        stage: &Stage,
        (after, pairing): (Pattern, Pairing),
    ) -> Result<Vec<Arrival<'_, W>>, Stop> {
        let (target, mut arrivals) = (stage.target(after), Vec::new());
        for choice in stage.choices() {
            let Some(source) = target.source(choice) else { continue };
            let Ok(place) = self.groups.binary_search_by_key(&source, |group| group.pattern) else {
                continue;
            };
            let rewiring = Rewiring::new(source, target.pattern, stage.completes(after))?;
            let leading =
                self.groups[place].states.iter().filter(|it| rewiring.apply(it.0) == Some(pairing));
            arrivals.extend(leading.map(|(it, ways)| Arrival {
                choice,
                from: (source, *it),
                ways,
            }));
        }
        Ok(arrivals)
    }

    pub fn total(&self) -> BigUint {
        self.groups.iter().flat_map(|group| &group.states).map(|(_, ways)| ways.number()).sum()
    }

    /// The same states, with counts of any length.
    pub fn widened(self, limits: &Limits) -> Result<Layer<BigUint>, Stop> {
        let (mut groups, mut claims) = (Vec::with_capacity(self.groups.len()), Vec::new());
        for chunk in self.groups.chunks(CHUNK) {
            let first = groups.len();
            groups.extend(chunk.iter().map(|Group { pattern, states }| Group {
                pattern: *pattern,
                states: states.iter().map(|(pairing, ways)| (*pairing, ways.number())).collect(),
            }));
            claims.push(limits.claim(groups[first..].iter().map(Group::bytes).sum())?);
        }
        Ok(Layer { groups, _claims: claims })
    }
}

impl<W: Ways> Group<W> {
    fn bytes(&self) -> usize {
        let heap: usize = self.states.iter().map(|(_, ways)| ways.heap_bytes()).sum();
        size_of::<Self>() + OVERHEAD + size_of_val(&*self.states) + heap
    }
}

impl<W: Ways> PartialEq for Layer<W> {
    fn eq(&self, other: &Self) -> bool {
        self.groups == other.groups
    }
}

impl<W: Ways> Eq for Layer<W> {}

/// Adds up the ways of equal pairings. A `HashMap` would keep the size of the largest group, and
/// clearing it would cost more than most groups do.
struct Merger<W> {
    states: Vec<(Pairing, W)>,
    /// Open addressing: a place in `states` counted from 1, or 0.
    table: Vec<u32>,
}

impl<W: Ways> Merger<W> {
    fn begin(&mut self, most: usize) {
        self.table.clear();
        self.table.resize((2 * most).next_power_of_two(), 0);
    }

    #[inline]
    fn add(&mut self, pairing: Pairing, ways: &W) -> Result<(), Stop> {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let size = self.table.len();
        let mut slot = (pairing.wrapping_mul(GOLDEN_RATIO) >> (64 - size.ilog2())) as usize;
        while let Some(place) = self.table[slot].checked_sub(1) {
            let (known, total) = &mut self.states[place as usize];
            if *known == pairing {
                return total.add(ways);
            }
            slot = (slot + 1) & (size - 1);
        }
        self.states.push((pairing, ways.clone()));
        self.table[slot] = self.states.len() as u32;
        Ok(())
    }

    fn finish(&mut self) -> Box<[(Pairing, W)]> {
        if W::REPEATS {
            self.states.sort_unstable_by_key(|&(pairing, _)| pairing);
        }
        self.states.drain(..).collect()
    }
}

impl<W> Default for Merger<W> {
    fn default() -> Self {
        Self { states: Vec::new(), table: Vec::new() }
    }
}
