//! A puzzle as a bipartite graph whose Hamiltonian cycles are its tours.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Deref;

use crate::board::{Puzzle, Square};
use crate::solve::graph::{Edge, Graph, Vertex};
use crate::solve::{Ending, Reporter};

/// The first vertices are the squares. For an open tour, one or two more lead from the squares on
/// which it may end back to the start; the last of those is the *hub*.
pub struct PuzzleGraph {
    /// An edge's end on the hub's side comes first. Those from the start to the hub are given.
    graph: Graph,
    squares: Vec<Square>,
    on_hub_side: Vec<bool>,
    pub start: Vertex,
}

impl PuzzleGraph {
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

        let graph = Graph::new(on_hub_side.len(), ends, given, reporter)?;
        Continue(Self { graph, squares, on_hub_side, start })
    }

    /// `None` for a vertex that was added.
    pub fn square(&self, vertex: Vertex) -> Option<Square> {
        self.squares.get(vertex as usize).copied()
    }

    pub fn is_on_hub_side(&self, vertex: Vertex) -> bool {
        self.on_hub_side[vertex as usize]
    }
}

impl Deref for PuzzleGraph {
    type Target = Graph;

    fn deref(&self) -> &Graph {
        &self.graph
    }
}
