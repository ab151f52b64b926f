//! All the states between two stages, and the step from one layer to the next.

use num_bigint::BigUint;

use super::order::SweepOrder;
use super::pairing::{ANCHORS_PAIRED, Pairing, Rewiring};
use super::pattern::{self, DegreePattern, LinkChoice, Stage};
use super::plan::CHUNK;
use super::viable::Patterns;
use super::ways::Ways;
use crate::solve::limits::MemoryClaim;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, Stop};

/// What the allocator adds to each group.
const OVERHEAD_PER_GROUP: usize = 16;

/// The bytes of states that a thread makes between two looks at the limits: a few milliseconds.
const BYTES_PER_CLAIM: usize = 1 << 20;

/// Each state comes with its `W`, the [`Ways`] that lead to it.
pub struct Layer<W> {
    /// Sorted by pattern.
    groups: Vec<Group<W>>,
    claims: Vec<MemoryClaim>,
}

/// The states that share a pattern. They are few enough to be merged within the cache.
#[derive(PartialEq, Eq)]
struct Group<W> {
    pattern: DegreePattern,
    states: Box<[(Pairing, W)]>,
}

#[derive(Clone, Copy)]
pub struct SweepState {
    pub pattern: DegreePattern,
    pub pairing: Pairing,
}

/// A state of the layer before, and the choice that leads on from it.
pub struct Predecessor<'a, W> {
    pub choice: LinkChoice,
    pub state: SweepState,
    pub ways: &'a W,
}

impl<W: Ways> Layer<W> {
    /// The one state before the first stage.
    pub fn first(order: &SweepOrder, limits: &Limits) -> Result<Self, Stop> {
        let pairing = if order.is_open() { ANCHORS_PAIRED } else { 0 };
        let group = Group { pattern: pattern::first(order), states: [(pairing, W::one())].into() };
        Ok(Self { claims: vec![limits.claim(group.bytes())?], groups: vec![group] })
    }

    /// The layer after `stage`, as far as its patterns are among the `targets`.
    pub fn next(&self, stage: &Stage, targets: &Patterns, limits: &Limits) -> Result<Self, Stop> {
        let parts =
            on_all_cores(targets.sorted.chunks(CHUNK), |chunk| self.gather(stage, chunk, limits))?;
        let group_count = parts.iter().map(|part| part.groups.len()).sum();
        let _claim_for_copy = limits.claim(group_count * size_of::<Group<W>>())?;
        let mut layer = Self { groups: Vec::with_capacity(group_count), claims: Vec::new() };
        for part in parts {
            layer.groups.extend(part.groups);
            layer.claims.extend(part.claims);
        }
        Ok(layer)
    }

    /// The part of the next layer whose patterns are the `targets`. A choice adds a constant, so as
    /// the targets rise, so do its sources: a cursor for each choice finds them without a search.
    fn gather(
        &self,
        stage: &Stage,
        targets: &[DegreePattern],
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let lowest = targets.first().map_or(0, |&first| stage.target(first).pattern);
        let mut cursors = Vec::new();
        for choice in stage.choices() {
            let first = self.groups.partition_point(|group| group.pattern + choice.gain < lowest);
            cursors.push((choice, self.groups[first..].iter().peekable()));
        }
        let mut part = Self { groups: Vec::new(), claims: Vec::new() };
        let mut merger = Merger::default();
        let mut sources = Vec::new();
        let mut unclaimed_bytes = 0;
        for &after in targets {
            let target = stage.target(after);
            sources.clear();
            for (choice, cursor) in &mut cursors {
                let Some(source) = target.source(*choice) else { continue };
                while cursor.next_if(|group| group.pattern < source).is_some() {}
                if let Some(group) = cursor.next_if(|group| group.pattern == source) {
                    sources.push(group);
                }
            }
            if sources.is_empty() {
                continue;
            }
            let states = merger.merge(&sources, target.pattern, stage.completes(after))?;
            if !states.is_empty() {
                let group = Group { pattern: after, states };
                unclaimed_bytes += group.bytes();
                part.groups.push(group);
            }
            if unclaimed_bytes > BYTES_PER_CLAIM {
                limits.proceed()?;
                part.claims.push(limits.claim(unclaimed_bytes)?);
                unclaimed_bytes = 0;
            }
        }
        limits.proceed()?;
        part.claims.push(limits.claim(unclaimed_bytes)?);
        part.groups.shrink_to_fit();
        Ok(part)
    }

    /// The states of this layer from which `stage` leads to the state `after`.
    pub fn predecessors(
        &self,
        stage: &Stage,
        after: SweepState,
    ) -> Result<Vec<Predecessor<'_, W>>, Stop> {
        let target = stage.target(after.pattern);
        let mut predecessors = Vec::new();
        for choice in stage.choices() {
            let Some(source) = target.source(choice) else { continue };
            let Ok(index) = self.groups.binary_search_by_key(&source, |group| group.pattern) else {
                continue;
            };
            let rewiring = Rewiring::new(source, target.pattern, stage.completes(after.pattern))?;
            for (pairing, ways) in &self.groups[index].states {
                if rewiring.apply(*pairing) == Some(after.pairing) {
                    let state = SweepState { pattern: source, pairing: *pairing };
                    predecessors.push(Predecessor { choice, state, ways });
                }
            }
        }
        Ok(predecessors)
    }

    /// The sum of the ways into all the states.
    pub fn total(&self) -> BigUint {
        self.groups.iter().flat_map(|group| &group.states).map(|(_, ways)| ways.number()).sum()
    }

    /// The same states, with counts of any length.
    pub fn widened(self, limits: &Limits) -> Result<Layer<BigUint>, Stop> {
        let mut groups = Vec::with_capacity(self.groups.len());
        let mut claims = Vec::new();
        for chunk in self.groups.chunks(CHUNK) {
            let mut bytes = 0;
            for narrow in chunk {
                let states = narrow.states.iter().map(|(pairing, ways)| (*pairing, ways.number()));
                let wide = Group { pattern: narrow.pattern, states: states.collect() };
                bytes += wide.bytes();
                groups.push(wide);
            }
            claims.push(limits.claim(bytes)?);
        }
        Ok(Layer { groups, claims })
    }
}

impl<W: Ways> Group<W> {
    fn bytes(&self) -> usize {
        let heap: usize = self.states.iter().map(|(_, ways)| ways.heap_bytes()).sum();
        size_of::<Self>() + OVERHEAD_PER_GROUP + size_of_val(&*self.states) + heap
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
    /// A hash table with open addressing. Each entry is an index into `states` plus 1, or else 0.
    table: Vec<u32>,
}

impl<W: Ways> Merger<W> {
    /// The states with the pattern `target` to which the states of the `sources` lead.
    #[inline]
    fn merge(
        &mut self,
        sources: &[&Group<W>],
        target: DegreePattern,
        may_close: bool,
    ) -> Result<Box<[(Pairing, W)]>, Stop> {
        // At most half full, so that a probe soon meets an empty entry.
        let most_states: usize = sources.iter().map(|group| group.states.len()).sum();
        self.table.clear();
        self.table.resize((2 * most_states).next_power_of_two(), 0);
        for group in sources {
            let rewiring = Rewiring::new(group.pattern, target, may_close)?;
            for (pairing, ways) in &group.states {
                if let Some(rewired) = rewiring.apply(*pairing) {
                    self.add(rewired, ways)?;
                }
            }
        }
        // Layers that repeat are compared, so equal ones must have their states in the same order.
        if W::REPEATS {
            self.states.sort_unstable_by_key(|&(pairing, _)| pairing);
        }
        Ok(self.states.drain(..).collect())
    }

    #[inline]
    fn add(&mut self, pairing: Pairing, ways: &W) -> Result<(), Stop> {
        // Fibonacci hashing: the top bits of a product with 2^64 divided by the golden ratio.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let size = self.table.len();
        let mut slot = (pairing.wrapping_mul(GOLDEN_RATIO) >> (64 - size.ilog2())) as usize;
        while let Some(index) = self.table[slot].checked_sub(1) {
            let (known, total) = &mut self.states[index as usize];
            if *known == pairing {
                return total.add(ways);
            }
            slot = (slot + 1) & (size - 1);
        }
        self.states.push((pairing, ways.clone()));
        self.table[slot] = self.states.len() as u32;
        Ok(())
    }
}

impl<W> Default for Merger<W> {
    fn default() -> Self {
        Self { states: Vec::new(), table: Vec::new() }
    }
}
