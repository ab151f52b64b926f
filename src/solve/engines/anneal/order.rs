//! The order of a path's vertices, kept so that reversing its tail is cheap.
//!
//! The vertices stand in a fixed array, and the path is a short list of *segments* of that array,
//! each run forwards or backwards. A reversal splits one segment and reorders the list, but moves
//! no vertex. When the list grows long, the array is rebuilt in the path's order. Solvers of the
//! travelling salesman problem know this as a segment list.

/// The index of a vertex. It is small to save room in the cache, but the most squares that the table
/// of engines allows still fit, and the hub too.
pub type VertexId = u16;

/// The first and the last index of a segment in the array. It runs backwards if the first is greater.
type Segment = [u16; 2];

/// Finding a vertex takes a look at each segment, so with more than this the array is rebuilt.
const MOST_SEGMENTS: usize = 40;

#[derive(Clone)]
pub struct PathOrder {
    /// Every vertex, on the path or not.
    array: Vec<VertexId>,
    /// Each vertex's index in `array`.
    indices: Vec<u16>,
    /// The path, from its head to its tail.
    segments: Vec<Segment>,
}

/// The index that follows `index` in the direction of the segment.
fn onward([first, last]: Segment, index: u16) -> u16 {
    if first < last { index + 1 } else { index - 1 }
}

#[inline]
fn contains([first, last]: Segment, index: u16) -> bool {
    // The differences have unlike signs just if `index` lies between, whichever way the segment runs.
    // That spares a branch.
    let index = i32::from(index);
    (index - i32::from(first)) * (index - i32::from(last)) <= 0
}

impl PathOrder {
    /// `path` must not be empty, and has some of the graph's `vertex_count` vertices.
    pub fn new(path: &[VertexId], vertex_count: usize) -> Self {
        const NOT_IN_ARRAY: u16 = u16::MAX;
        debug_assert!(!path.is_empty());
        let mut array = path.to_vec();
        let mut indices = vec![NOT_IN_ARRAY; vertex_count];
        for (&vertex, index) in path.iter().zip(0..) {
            indices[usize::from(vertex)] = index;
        }
        for (index, vertex) in indices.iter_mut().zip(0..) {
            if *index == NOT_IN_ARRAY {
                *index = array.len() as u16;
                array.push(vertex);
            }
        }
        Self { array, indices, segments: vec![[0, path.len() as u16 - 1]] }
    }

    /// The vertex that follows `vertex` towards the tail, and the number of the segment that has
    /// `vertex`. That must be on the path, and not be the tail itself.
    #[inline]
    pub fn after(&self, vertex: VertexId) -> (VertexId, usize) {
        let index = self.indices[usize::from(vertex)];
        let Some(segment) = self.segments.iter().rposition(|&each| contains(each, index)) else {
            unreachable!("the vertex is not on the path")
        };
        let [first, last] = self.segments[segment];
        let next = if index == last {
            self.segments[segment + 1][0]
        } else {
            onward([first, last], index)
        };
        (self.array[usize::from(next)], segment)
    }

    /// Reverses all that follows `vertex`. `segment` is the number that [`Self::after`] gives for it.
    #[inline]
    pub fn reverse_after(&mut self, vertex: VertexId, segment: usize) {
        self.split_after(vertex, segment);
        reverse(&mut self.segments[segment + 1..]);
        self.merge_with_next(segment);
    }

    /// Puts all that follows `vertex` before the rest. `segment` is the number that [`Self::after`]
    /// gives for it.
    pub fn rotate_after(&mut self, vertex: VertexId, segment: usize) {
        self.split_after(vertex, segment);
        self.segments.rotate_left(segment + 1);
        // The last of the segments that were moved has the old tail, and the next has the old head.
        let moved_to_front = self.segments.len() - (segment + 1);
        self.merge_with_next(moved_to_front - 1);
    }

    pub fn reverse(&mut self) {
        reverse(&mut self.segments);
    }

    /// Adds `vertex` at the tail.
    pub fn push(&mut self, vertex: VertexId) {
        let index = self.indices[usize::from(vertex)];
        self.segments.push([index, index]);
        self.merge_with_next(self.segments.len() - 2);
    }

    /// Takes the tail off the path.
    pub fn pop(&mut self) {
        if let Some([first, last]) = self.segments.pop()
            && first != last
        {
            let before_last = onward([last, first], last);
            self.segments.push([first, before_last]);
        }
    }

    /// Makes `vertex` the last of its `segment`.
    #[inline]
    fn split_after(&mut self, vertex: VertexId, segment: usize) {
        let index = self.indices[usize::from(vertex)];
        let [first, last] = self.segments[segment];
        if index != last {
            self.segments[segment] = [first, index];
            self.segments.insert(segment + 1, [onward([first, last], index), last]);
        }
    }

    /// Merges `segment` with the next if they meet in the array, as after a reversal that is
    /// undone. If they do not, and the list has grown too long, rebuilds the array.
    #[inline]
    fn merge_with_next(&mut self, segment: usize) {
        let [first, last] = self.segments[segment];
        let [next_first, next_last] = self.segments[segment + 1];
        if last.abs_diff(next_first) == 1 {
            self.segments[segment] = [first, next_last];
            self.segments.remove(segment + 1);
        } else if self.segments.len() > MOST_SEGMENTS {
            self.rebuild();
        }
    }

    /// Puts the array in the path's order, which makes the path one segment.
    #[cold]
    fn rebuild(&mut self) {
        let mut path = Vec::with_capacity(self.array.len());
        for &[first, last] in &self.segments {
            let vertices = &self.array[usize::from(first.min(last))..=usize::from(first.max(last))];
            if first < last {
                path.extend(vertices);
            } else {
                path.extend(vertices.iter().rev());
            }
        }
        *self = Self::new(&path, self.array.len());
    }
}

/// Reverses the path that `segments` make. As one flat list of indices, both their order and the
/// direction of each are reversed in one pass.
#[inline]
fn reverse(segments: &mut [Segment]) {
    segments.as_flattened_mut().reverse();
}
