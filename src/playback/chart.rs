//! Depth over the whole of a search, in bounded memory.

const MOST_BUCKETS: usize = 256;

/// The least and greatest depth in buckets of equally many events. When they grow too many,
/// neighbours merge.
#[derive(Default)]
pub struct DepthChart {
    buckets: Vec<[u32; 2]>,
    /// A bucket holds 2 to the power of this many events.
    doublings: u32,
    noted: u64,
}

impl DepthChart {
    /// Events come in order. One that is played again is passed over.
    #[inline]
    pub fn note(&mut self, event: u64, depth: u32) {
        if event <= self.noted {
            return;
        }
        match self.buckets.get_mut((self.noted >> self.doublings) as usize) {
            Some(bucket) => *bucket = [depth.min(bucket[0]), depth.max(bucket[1])],
            None => self.open_bucket(depth),
        }
        self.noted = event;
    }

    #[cold]
    fn open_bucket(&mut self, depth: u32) {
        if self.buckets.len() == MOST_BUCKETS {
            let merged = self
                .buckets
                .chunks_exact(2)
                .map(|two| [two[0][0].min(two[1][0]), two[0][1].max(two[1][1])]);
            self.buckets = merged.collect();
            self.doublings += 1;
        }
        self.buckets.push([depth; 2]);
    }

    /// Each bucket that begins by `event`: its first event, and its least and greatest depth.
    pub fn until(&self, event: u64) -> impl Iterator<Item = (u64, [u32; 2])> {
        let firsts = (0..).map(|bucket| (bucket << self.doublings) + 1);
        firsts.zip(self.buckets.iter().copied()).take_while(move |&(first, _)| first <= event)
    }
}
