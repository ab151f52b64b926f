//! A board as a graph: a vertex for each square, and an edge for each move.

use arrayvec::ArrayVec;

use super::{Board, Square};

/// A square's place among the squares of its board, counted row by row without the holes.
pub type Vertex = usize;

/// A biconnected component: vertices that stay connected when any one is removed, or the two ends
/// of a bridge. The first vertex is the one through which the search entered the block.
pub type Block = Vec<Vertex>;

pub struct MoveGraph {
    squares: Vec<Square>,
    neighbours: Vec<ArrayVec<Vertex, 8>>,
    sides: Vec<bool>,
}

impl MoveGraph {
    pub fn new(board: &Board) -> Self {
        let squares: Vec<Square> = board.squares().collect();
        let sides = squares.iter().map(|&square| board.leaper().side(square)).collect();
        let mut graph = Self { squares, neighbours: Vec::new(), sides };

        let leaps = board.leaper().classic_leaps();
        for from in board.squares() {
            let neighbours = board.reached(from, &leaps).map(|to| graph.vertex(to)).collect();
            graph.neighbours.push(neighbours);
        }
        graph
    }

    pub fn vertex_count(&self) -> usize {
        self.squares.len()
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.squares.len()
    }

    /// The vertex of `square`, which must be on the board.
    pub fn vertex(&self, square: Square) -> Vertex {
        let vertex = self.squares.partition_point(|&other| other < square);
        debug_assert_eq!(self.squares.get(vertex), Some(&square));
        vertex
    }

    #[inline]
    pub fn square(&self, vertex: Vertex) -> Square {
        self.squares[vertex]
    }

    /// The vertices one move from `vertex`, in the piece's classic order of moves.
    #[inline]
    pub fn neighbours(&self, vertex: Vertex) -> &[Vertex] {
        &self.neighbours[vertex]
    }

    /// The side of `vertex` in the bipartite graph: every edge joins one side to the other.
    #[inline]
    pub fn side(&self, vertex: Vertex) -> bool {
        self.sides[vertex]
    }

    /// The blocks of each connected component, as [`Self::blocks_from`] orders them. A vertex with
    /// no neighbour is left out.
    pub fn components(&self) -> Vec<Vec<Block>> {
        let mut depths = vec![0; self.vertex_count()];
        let mut components = Vec::new();
        for first in self.vertices() {
            if depths[first] == 0 && !self.neighbours(first).is_empty() {
                components.push(self.search_blocks(first, &mut depths, |_| true));
            }
        }
        components
    }

    /// The blocks that can be reached from `start` over free vertices. Each comes after all the
    /// blocks that lie beyond it.
    pub fn blocks_from(&self, start: Vertex, is_free: impl Fn(Vertex) -> bool) -> Vec<Block> {
        self.search_blocks(start, &mut vec![0; self.vertex_count()], is_free)
    }

    /// Tarjan's depth-first search for biconnected components, with a stack in place of recursion.
    /// `depths` counts from 1, and is 0 for a vertex not yet met.
    fn search_blocks(
        &self,
        start: Vertex,
        depths: &mut [usize],
        is_free: impl Fn(Vertex) -> bool,
    ) -> Vec<Block> {
        struct PathEntry {
            vertex: Vertex,
            neighbours_tried: usize,
            /// The least depth to which the vertex or its descendants lead back.
            low_point: usize,
            /// Where the vertex stands in `unassigned`.
            place: usize,
        }
        let mut path =
            vec![PathEntry { vertex: start, neighbours_tried: 0, low_point: 1, place: 0 }];
        // The vertices that have been met, and are in no block yet.
        let mut unassigned = Vec::new();
        let mut blocks = Vec::new();
        depths[start] = 1;
        while let Some(mut visit) = path.pop() {
            if let Some(&next) = self.neighbours(visit.vertex).get(visit.neighbours_tried) {
                visit.neighbours_tried += 1;
                if depths[next] > 0 {
                    visit.low_point = visit.low_point.min(depths[next]);
                }
                path.push(visit);
                if depths[next] == 0 && is_free(next) {
                    let depth = path.len() + 1;
                    let place = unassigned.len();
                    depths[next] = depth;
                    unassigned.push(next);
                    path.push(PathEntry {
                        vertex: next,
                        neighbours_tried: 0,
                        low_point: depth,
                        place,
                    });
                }
            } else if let Some(parent) = path.last_mut() {
                parent.low_point = parent.low_point.min(visit.low_point);
                // Nothing below leads back past the parent, so the parent cuts a block off.
                if visit.low_point >= depths[parent.vertex] {
                    let mut block = vec![parent.vertex];
                    block.extend(unassigned.drain(visit.place..));
                    blocks.push(block);
                }
            }
        }
        blocks
    }
}
