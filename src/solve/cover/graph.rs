//! A puzzle as a bipartite graph whose Hamiltonian cycles are its tours.

use std::ops::ControlFlow::{self, Continue};

use crate::board::{Puzzle, Square};
use crate::solve::{Ending, Reporter};

pub type Vertex = u32;
pub type Edge = u32;

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub to: Vertex,
    pub edge: Edge,
}

/// The first vertices are the squares. For an open tour, one or two more lead from the squares on
/// which it may end back to the start; the last of those is the *hub*.
pub struct Graph {
    squares: Vec<Square>,
    /// Each vertex's links begin at `first[vertex]` in `links`.
    first: Vec<u32>,
    links: Vec<Link>,
    /// The end on the hub's side comes first.
    ends: Vec<[Vertex; 2]>,
    on_hub_side: Vec<bool>,
    pub start: Vertex,
    /// The edges from the start to the hub, which every tour uses.
    pub given: Vec<Edge>,
}

impl Graph {
    pub fn new(puzzle: &Puzzle, reporter: &mut Reporter<'_>) -> ControlFlow<Ending, Self> {
        let (board, size) = (puzzle.board(), puzzle.board().size());
        let squares: Vec<Square> = board.squares().collect();
        let mut vertex_at = vec![0; size.area() as usize];
        for (&square, vertex) in squares.iter().zip(0..) {
            vertex_at[size.index_of(square)] = vertex;
        }
        let vertex = |square| vertex_at[size.index_of(square)];
        let start = vertex(puzzle.start);

        let last_side = puzzle.last_side();
        let is_odd = squares.len() % 2 == 1;
        let mut on_hub_side: Vec<bool> =
            squares.iter().map(|&square| board.leaper().side(square) != last_side).collect();

        let mut leaps = board.leaper().classic_leaps();
        leaps.sort_unstable_by_key(|leap| (leap.down, leap.right));
        let mut ends = Vec::with_capacity(squares.len() * 9 / 2);
        for (&square, from) in
            squares.iter().zip(0..).filter(|&(_, from)| on_hub_side[from as usize])
        {
            reporter.tick()?;
            ends.extend(board.reached(square, &leaps).map(|to| [from, vertex(to)]));
        }

        let mut given = Vec::new();
        if !puzzle.must_close() || puzzle.end().is_some() {
            let extra = squares.len() as Vertex;
            let (hub, spine) = if is_odd {
                (extra, vec![[extra, start]])
            } else {
                (extra + 1, vec![[start, extra], [extra + 1, extra]])
            };
            given.extend((ends.len() as Edge..).take(spine.len()));
            ends.extend(spine);
            let may_end = |&last: &Vertex| {
                last != start
                    && !on_hub_side[last as usize]
                    && puzzle.end().is_none_or(|end| vertex(end) == last)
            };
            ends.extend((0..extra).filter(may_end).map(|last| [hub, last]));
            on_hub_side.extend((extra..=hub).map(|added| added == hub));
        }

        let (first, links) = link(on_hub_side.len(), &ends, reporter)?;
        Continue(Self { squares, first, links, ends, on_hub_side, start, given })
    }

    pub fn vertex_count(&self) -> usize {
        self.on_hub_side.len()
    }

    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.vertex_count() as Vertex
    }

    /// `None` for a vertex that was added.
    pub fn square(&self, vertex: Vertex) -> Option<Square> {
        self.squares.get(vertex as usize).copied()
    }

    pub fn is_on_hub_side(&self, vertex: Vertex) -> bool {
        self.on_hub_side[vertex as usize]
    }

    pub fn links(&self, vertex: Vertex) -> &[Link] {
        &self.links[self.first[vertex as usize] as usize..self.first[vertex as usize + 1] as usize]
    }

    pub fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge as usize]
    }

    /// Looks from the end with fewer links, so the hub's many cost nothing.
    pub fn edge_between(&self, a: Vertex, b: Vertex) -> Option<Edge> {
        let (from, to) = if self.links(a).len() <= self.links(b).len() { (a, b) } else { (b, a) };
        self.links(from).iter().find(|link| link.to == to).map(|link| link.edge)
    }
}

/// Sorts the edges' ends by vertex.
fn link(
    vertex_count: usize,
    ends: &[[Vertex; 2]],
    reporter: &mut Reporter<'_>,
) -> ControlFlow<Ending, (Vec<u32>, Vec<Link>)> {
    let mut first = vec![0; vertex_count + 1];
    for &vertex in ends.as_flattened() {
        first[vertex as usize] += 1;
    }
    for vertex in 0..vertex_count {
        first[vertex + 1] += first[vertex];
    }
    let mut links = vec![Link { to: 0, edge: 0 }; 2 * ends.len()];
    for (edge, &[a, b]) in ends.iter().enumerate().rev() {
        reporter.tick()?;
        for (from, to) in [(a, b), (b, a)] {
            first[from as usize] -= 1;
            links[first[from as usize] as usize] = Link { to, edge: edge as Edge };
        }
    }
    Continue((first, links))
}
