//! A puzzle as a bipartite graph whose Hamiltonian cycles are its tours.

use std::ops::Deref;

use crate::board::{Puzzle, Square};
use crate::solve::engines::graph::{CompactGraph, EdgeIndex, VertexIndex};
use crate::solve::{Limits, Stop};

/// The first vertices are the squares. For an open tour, or one with a fixed end, added vertices
/// lead from the squares on which it may end back to the start. The *hub* is the one next to those
/// squares. If the squares are even in number, a *spacer* between the hub and the start keeps the
/// graph bipartite.
pub struct PuzzleGraph {
    /// An edge's end on the hub's side comes first. The edges from a fixed start to the hub are
    /// given.
    graph: CompactGraph,
    squares: Vec<Square>,
    on_hub_side: Vec<bool>,
    /// Where a walk round the cycle begins, so that it meets the squares in the order of the tour.
    pub first: VertexIndex,
}

impl PuzzleGraph {
    /// Unless the graph `keeps_start`, the added vertices lead to every square of the start's side.
    pub fn new(puzzle: &Puzzle, keeps_start: bool, limits: &mut Limits) -> Result<Self, Stop> {
        let board = puzzle.board();
        let size = board.size();
        let squares: Vec<Square> = board.squares().collect();
        let mut vertex_at = vec![0; size.area() as usize];
        for (&square, vertex) in squares.iter().zip(0..) {
            vertex_at[size.index_of(square)] = vertex;
        }
        let vertex_of = |square| vertex_at[size.index_of(square)];
        let start = vertex_of(puzzle.start);

        let last_side = puzzle.last_side();
        let mut on_hub_side: Vec<bool> =
            squares.iter().map(|&square| board.leaper().side(square) != last_side).collect();

        // With the leaps sorted, each vertex has its neighbours row by row.
        let mut leaps = board.leaper().classic_leaps();
        leaps.sort_unstable_by_key(|leap| (leap.down, leap.right));
        // Half the squares have up to eight moves each, and the hub has an edge to the other half.
        let mut ends = Vec::with_capacity(squares.len() * 9 / 2);
        for (&square, from) in squares.iter().zip(0..) {
            if on_hub_side[from as usize] {
                limits.tick(1)?;
                ends.extend(board.reached(square, &leaps).map(|to| [from, vertex_of(to)]));
            }
        }

        let first_added = squares.len() as VertexIndex;
        let mut given = Vec::new();
        if !puzzle.must_close() || puzzle.end().is_some() {
            let mut add_given = |edge| {
                given.push(ends.len() as EdgeIndex);
                ends.push(edge);
            };
            let has_spacer = squares.len().is_multiple_of(2);
            let hub = if has_spacer { first_added + 1 } else { first_added };
            if has_spacer {
                let spacer = first_added;
                if keeps_start {
                    add_given([start, spacer]);
                }
                add_given([hub, spacer]);
                if !keeps_start {
                    let starts = (0..first_added).filter(|&vertex| on_hub_side[vertex as usize]);
                    ends.extend(starts.map(|vertex| [vertex, spacer]));
                }
                on_hub_side.push(false);
            } else if keeps_start {
                add_given([hub, start]);
            }
            let may_end = |&last: &VertexIndex| {
                (last != start || !keeps_start)
                    && !on_hub_side[last as usize]
                    && puzzle.end().is_none_or(|end| vertex_of(end) == last)
            };
            ends.extend((0..first_added).filter(may_end).map(|last| [hub, last]));
            on_hub_side.push(true);
        }

        let graph = CompactGraph::new(on_hub_side.len(), ends, given, limits)?;
        let first = if keeps_start { start } else { first_added };
        Ok(Self { graph, squares, on_hub_side, first })
    }

    /// The square of `vertex`, or `None` for a vertex that was added.
    pub fn square(&self, vertex: VertexIndex) -> Option<Square> {
        self.squares.get(vertex as usize).copied()
    }

    pub fn is_on_hub_side(&self, vertex: VertexIndex) -> bool {
        self.on_hub_side[vertex as usize]
    }
}

impl Deref for PuzzleGraph {
    type Target = CompactGraph;

    fn deref(&self) -> &CompactGraph {
        &self.graph
    }
}
