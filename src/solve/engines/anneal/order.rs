//! The order of a path's vertices, kept so that reversing its tail is cheap.
//!
//! The path is a short list of stretches of a fixed line-up, each run forwards or backwards. A
//! reversal cuts one stretch and reorders the list. When that grows long, the vertices line up anew.

/// Both the limit on a board's squares and its hub fit.
pub type VertexId = u16;

const MOST_STRETCHES: usize = 40;

#[derive(Clone)]
pub struct PathOrder {
    /// Every vertex, on the path or not, and each one's place here.
    line_up: Vec<VertexId>,
    places: Vec<u16>,
    /// The first and the last place of each stretch.
    stretches: Vec<[u16; 2]>,
}

/// One place further along a stretch.
fn onward([first, last]: [u16; 2], place: u16) -> u16 {
    if first < last { place + 1 } else { place - 1 }
}

impl PathOrder {
    /// The path must not be empty.
    pub fn new(path: &[VertexId], vertex_count: usize) -> Self {
        let mut line_up = path.to_vec();
        let mut places = vec![u16::MAX; vertex_count];
        for (&vertex, place) in path.iter().zip(0..) {
            places[usize::from(vertex)] = place;
        }
        for (place, vertex) in places.iter_mut().zip(0..).filter(|(place, _)| **place == u16::MAX) {
            *place = line_up.len() as u16;
            line_up.push(vertex);
        }
        Self { line_up, places, stretches: vec![[0, path.len() as u16 - 1]] }
    }

    /// The next vertex towards the tail, and the stretch of this one. It must not be the tail itself.
    #[inline]
    pub fn after(&self, vertex: VertexId) -> (VertexId, usize) {
        let place = self.places[usize::from(vertex)];
        let holds = |&[a, b]: &[u16; 2]| {
            (i32::from(place) - i32::from(a)) * (i32::from(place) - i32::from(b)) <= 0
        };
        let Some(index) = self.stretches.iter().rposition(holds) else {
            unreachable!("the vertex is not on the path")
        };
        let stretch = self.stretches[index];
        let next =
            if place == stretch[1] { self.stretches[index + 1][0] } else { onward(stretch, place) };
        (self.line_up[usize::from(next)], index)
    }

    /// Reverses all that follows a vertex, which is in this stretch.
    #[inline]
    pub fn reverse_after(&mut self, vertex: VertexId, index: usize) {
        self.split(vertex, index);
        self.stretches[index + 1..].as_flattened_mut().reverse();
        self.join(index);
    }

    /// Puts all that follows a vertex before the rest.
    pub fn rotate_after(&mut self, vertex: VertexId, index: usize) {
        self.split(vertex, index);
        self.stretches.rotate_left(index + 1);
        self.join(self.stretches.len() - index - 2);
    }

    pub fn reverse(&mut self) {
        self.stretches.as_flattened_mut().reverse();
    }

    pub fn push(&mut self, vertex: VertexId) {
        self.stretches.push([self.places[usize::from(vertex)]; 2]);
        self.join(self.stretches.len() - 2);
    }

    pub fn pop(&mut self) {
        if let Some([first, last]) = self.stretches.pop().filter(|[first, last]| first != last) {
            self.stretches.push([first, onward([last, first], last)]);
        }
    }

    #[inline]
    fn split(&mut self, vertex: VertexId, index: usize) {
        let (place, stretch) = (self.places[usize::from(vertex)], self.stretches[index]);
        if place != stretch[1] {
            self.stretches[index][1] = place;
            self.stretches.insert(index + 1, [onward(stretch, place), stretch[1]]);
        }
    }

    /// Makes one of a stretch and the next if they run on, as after a reversal that is undone.
    #[inline]
    fn join(&mut self, index: usize) {
        let ([_, last], [next, end]) = (self.stretches[index], self.stretches[index + 1]);
        if last.abs_diff(next) == 1 {
            self.stretches[index][1] = end;
            self.stretches.remove(index + 1);
        } else if self.stretches.len() > MOST_STRETCHES {
            self.line_up_anew();
        }
    }

    #[cold]
    fn line_up_anew(&mut self) {
        let mut path = Vec::with_capacity(self.line_up.len());
        for &[first, last] in &self.stretches {
            let vertices =
                &self.line_up[usize::from(first.min(last))..=usize::from(first.max(last))];
            if first < last { path.extend(vertices) } else { path.extend(vertices.iter().rev()) }
        }
        *self = Self::new(&path, self.line_up.len());
    }
}
