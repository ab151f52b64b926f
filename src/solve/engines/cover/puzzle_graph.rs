//! A puzzle as a bipartite graph whose Hamiltonian cycles are its tours.

use std::ops::Deref;

use crate::board::{Puzzle, Square};
use crate::solve::engines::graph::{Edge, Graph, Vertex};
use crate::solve::{Limits, Stop};

/// The first vertices are the squares. For an open tour, one or two more lead from the squares on
/// which it may end back to the start; the last of those is the *hub*.
pub struct PuzzleGraph {
    /// An edge's end on the hub's side comes first. Those from a fixed start to the hub are given.
    graph: Graph,
    squares: Vec<Square>,
    on_hub_side: Vec<bool>,
    /// Where a walk round the cycle begins, so that it meets the squares in the order of the tour.
    pub first: Vertex,
}

impl PuzzleGraph {
    /// Unless it `keeps_start`, the added vertices lead to every square of the start's side.
    pub fn new(puzzle: &Puzzle, keeps_start: bool, limits: &mut Limits) -> Result<Self, Stop> {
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
            limits.tick(1)?;
            ends.extend(board.reached(square, &leaps).map(|to| [from, vertex(to)]));
        }

        let (mut given, extra) = (Vec::new(), squares.len() as Vertex);
        if !puzzle.must_close() || puzzle.end().is_some() {
            let hub = extra + Vertex::from(!is_odd);
            let to_start =
                keeps_start.then_some(if is_odd { [hub, start] } else { [start, extra] });
            for edge in to_start.into_iter().chain((!is_odd).then_some([hub, extra])) {
                given.push(ends.len() as Edge);
                ends.push(edge);
            }
            if !keeps_start && !is_odd {
                ends.extend(
                    (0..extra).filter(|&it| on_hub_side[it as usize]).map(|it| [it, extra]),
                );
            }
            let may_end = |&last: &Vertex| {
                (last != start || !keeps_start)
                    && !on_hub_side[last as usize]
                    && puzzle.end().is_none_or(|end| vertex(end) == last)
            };
            ends.extend((0..extra).filter(may_end).map(|last| [hub, last]));
            on_hub_side.extend((extra..=hub).map(|added| added == hub));
        }

        let graph = Graph::new(on_hub_side.len(), ends, given, limits)?;
        Ok(Self { graph, squares, on_hub_side, first: if keeps_start { start } else { extra } })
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
