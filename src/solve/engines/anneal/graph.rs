//! The graph on which every goal is a cycle.
//!
//! A vertex is a square or, under a symmetry, a square with its *images*: the squares that the
//! symmetry takes it to. The board is then *folded*. `symmetric/fold.rs` explains that, and what
//! makes an edge *twisted*.
//!
//! An open path is closed through one more vertex, the *hub*. A *spoke* joins it to each square on
//! which the path may end. Where a path may leave squares out, the cycle need only pass through the
//! *required* vertices.

use std::collections::{BTreeMap, HashMap};

use arrayvec::ArrayVec;

use super::crossings::{Crossings, MoveId};
use super::order::VertexId;
use crate::board::{Board, Leap, MoveGraph, Question, Square};
use crate::solve::engines::symmetric::Folded;

/// An edge in one direction: twice the number of the edge, and one more for the way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HalfEdgeId(u32);

/// For each vertex, the two half-edges that leave it along the cycle, or [`HalfEdgeId::NONE`].
pub type Cycle = Vec<[HalfEdgeId; 2]>;

#[derive(Clone, Default)]
pub struct AnnealVertex {
    /// The square and its images. The hub has none.
    pub squares: ArrayVec<Square, 4>,
    /// The half-edges that leave the vertex: eight moves and a spoke at most. The hub's are not
    /// listed.
    pub half_edges: ArrayVec<HalfEdgeId, 9>,
    /// Whether a path may not leave the vertex out.
    pub is_required: bool,
}

/// What a walker must know of an edge, as seen from the vertex that it leaves.
#[derive(Clone, Copy)]
pub struct HalfEdge {
    pub to: VertexId,
    /// The directions in which the edge leaves the first square of its vertex: a bit for each of
    /// the piece's leaps. Turns are counted from these.
    pub leaps: u8,
    /// How many moves on the board the edge stands for. That is 0 for a plain spoke.
    pub move_count: u8,
    /// The first of those moves. It means nothing if there is none.
    pub first_move: MoveId,
    /// Whether every cycle must have the edge.
    pub is_fixed: bool,
}

pub struct AnnealEdge {
    pub vertices: [VertexId; 2],
    /// The moves on the board that the edge stands for.
    pub moves: ArrayVec<[Square; 2], 4>,
    /// On a folded board, only a cycle with an odd number of twisted edges may unfold into one tour.
    pub is_twisted: bool,
}

pub struct AnnealGraph {
    pub vertices: Vec<AnnealVertex>,
    pub edges: Vec<AnnealEdge>,
    half_edges: Vec<HalfEdge>,
    /// For each edge, its moves as [`Crossings`] knows them.
    pub move_ids: Vec<ArrayVec<MoveId, 4>>,
    pub hub: Option<VertexId>,
    /// Whether a cycle must have an odd number of twisted edges.
    pub needs_twist: bool,
    /// How many moves on the board most edges stand for.
    pub images: i32,
    /// For each set of leaps from a square, as bits like [`HalfEdge::leaps`], whether they make a
    /// turn.
    pub is_turn: [bool; 256],
    /// The counts of crossings with no path on the board, which each worm copies.
    pub crossings: Crossings,
    vertex_of: HashMap<Square, VertexId>,
}

impl HalfEdgeId {
    pub const NONE: Self = Self(u32::MAX);

    #[inline]
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The edge's index in [`AnnealGraph::edges`].
    #[inline]
    pub fn edge(self) -> usize {
        self.0 as usize / 2
    }
}

/// One half-edge for each edge of a cycle.
pub fn edges_along(cycle: &Cycle) -> impl Iterator<Item = HalfEdgeId> {
    // A cycle holds both halves of each edge, and the even one stands for it.
    let held = cycle.as_flattened().iter().copied();
    held.filter(|&id| id != HalfEdgeId::NONE && id.0 % 2 == 0)
}

impl AnnealGraph {
    /// The graph of a question without a symmetry.
    pub fn plain(question: &Question) -> Self {
        let conditions = &question.conditions;
        let moves = MoveGraph::new(&conditions.board);
        let mut edges = Vec::new();
        for from in moves.vertices() {
            for &to in moves.neighbours(from).iter().filter(|&&to| from < to) {
                edges.push(AnnealEdge {
                    vertices: [from as VertexId, to as VertexId],
                    moves: only([moves.square(from), moves.square(to)]),
                    is_twisted: false,
                });
            }
        }
        if !conditions.closed {
            let ends = match question.start.zip(conditions.end) {
                Some((start, end)) => vec![moves.vertex(start), moves.vertex(end)],
                None => moves.vertices().collect(),
            };
            let hub = moves.vertex_count() as VertexId;
            for end in ends {
                let vertices = [end as VertexId, hub];
                edges.push(AnnealEdge { vertices, moves: ArrayVec::new(), is_twisted: false });
            }
        }
        let squares = conditions.board.squares().map(only).collect();
        let mut graph = Self::new(&conditions.board, squares, edges);
        graph.fix_ends(question);
        graph
    }

    /// The graph of a question with a symmetry, for one way to fold its board.
    pub fn folded(question: &Question, folded: &Folded) -> Self {
        let board = &question.conditions.board;
        let mut squares = Vec::<ArrayVec<Square, 4>>::new();
        for square in board.squares() {
            let vertex = folded.vertex_of(square) as usize;
            if vertex >= squares.len() {
                squares.resize(vertex + 1, ArrayVec::new());
            }
            squares[vertex].push(square);
        }
        let mut edges = Vec::new();
        for edge in 0..folded.graph.edge_count() as u32 {
            let mut moves: Vec<_> =
                folded.moves_of(edge).map(|[a, b]| [a.min(b), a.max(b)]).collect();
            // A move that is its own image counts once.
            moves.dedup();
            edges.push(AnnealEdge {
                vertices: folded.graph.ends(edge).map(|vertex| vertex as VertexId),
                moves: moves.into_iter().collect(),
                is_twisted: folded.is_twisted(edge),
            });
        }
        let images = squares.iter().map(ArrayVec::len).fold(1, usize::max);
        let mut graph = Self::new(board, squares, edges);
        graph.images = images as i32;
        graph.needs_twist = !folded.unfolds(false);
        graph.fix_ends(question);
        graph
    }

    /// `squares` has the squares of each vertex. An edge may also lead to the vertex after the last,
    /// which then is the hub.
    fn new(board: &Board, squares: Vec<ArrayVec<Square, 4>>, edges: Vec<AnnealEdge>) -> Self {
        assert!(squares.len() < usize::from(VertexId::MAX), "the table limits the squares");
        let leaps = board.leaper().classic_leaps();
        let crossings = Crossings::new(board);

        let mut vertices = Vec::new();
        let mut vertex_of = HashMap::new();
        for (squares, vertex) in squares.into_iter().zip(0..) {
            vertex_of.extend(squares.iter().map(|&square| (square, vertex)));
            vertices.push(AnnealVertex { squares, ..AnnealVertex::default() });
        }
        let after_last = vertices.len() as VertexId;
        let has_hub = edges.iter().any(|edge| edge.vertices.contains(&after_last));
        if has_hub {
            vertices.push(AnnealVertex { is_required: true, ..AnnealVertex::default() });
        }

        let mut half_edges = Vec::with_capacity(2 * edges.len());
        let mut move_ids = Vec::with_capacity(edges.len());
        for edge in &edges {
            let ids: ArrayVec<_, 4> = edge.moves.iter().map(|&ends| crossings.id(ends)).collect();
            let [a, b] = edge.vertices;
            for (from, to) in [(a, b), (b, a)] {
                let vertex = &mut vertices[usize::from(from)];
                let mut taken_leaps = 0;
                // Only the hub has no square.
                if let Some(&square) = vertex.squares.first() {
                    vertex.half_edges.push(HalfEdgeId(half_edges.len() as u32));
                    taken_leaps = edge.leaps_from(square, &leaps);
                }
                half_edges.push(HalfEdge {
                    to,
                    leaps: taken_leaps,
                    move_count: ids.len() as u8,
                    first_move: ids.first().copied().unwrap_or_default(),
                    is_fixed: false,
                });
            }
            move_ids.push(ids);
        }
        Self {
            vertices,
            edges,
            half_edges,
            move_ids,
            hub: has_hub.then_some(after_last),
            needs_twist: false,
            images: 1,
            is_turn: std::array::from_fn(|bits| is_turn(bits, &leaps)),
            crossings,
            vertex_of,
        }
    }

    /// Has every cycle keep the start and the end of `question`, as far as it has them.
    fn fix_ends(&mut self, question: &Question) {
        let is_closed = question.conditions.closed;
        for square in [question.start, question.conditions.end].into_iter().flatten() {
            self.vertices[usize::from(self.vertex_of[&square])].is_required = true;
            // An open path ends where it meets the hub.
            if !is_closed && let Some(spoke) = self.spoke(square) {
                self.fix_edge(spoke);
            }
        }
        if is_closed
            && let Some((start, end)) = question.start.zip(question.conditions.end)
            && let Some(closing_move) = self.half_edge_along([start, end])
        {
            self.fix_edge(closing_move);
        }
    }

    fn fix_edge(&mut self, id: HalfEdgeId) {
        self.half_edges[id.0 as usize].is_fixed = true;
        self.half_edges[id.reversed().0 as usize].is_fixed = true;
    }

    #[inline]
    pub fn half_edge(&self, id: HalfEdgeId) -> HalfEdge {
        self.half_edges[id.0 as usize]
    }

    /// The vertex that a half-edge leaves.
    #[inline]
    pub fn origin(&self, id: HalfEdgeId) -> VertexId {
        self.half_edge(id.reversed()).to
    }

    #[inline]
    pub fn vertex(&self, id: VertexId) -> &AnnealVertex {
        &self.vertices[usize::from(id)]
    }

    /// The cycle that `path` makes, as one half-edge for each edge. `None` if the path belongs to
    /// another folding, or makes no cycle of at least three edges, which leaves no room for a
    /// change.
    pub fn cycle_of(&self, path: &[Square], is_closed: bool) -> Option<Vec<HalfEdgeId>> {
        let ends = [*path.last()?, path[0]];
        let mut half_edges = Vec::new();
        for &step in path.array_windows() {
            half_edges.push(self.half_edge_along(step)?);
        }
        if is_closed {
            half_edges.push(self.half_edge_along(ends)?);
            // A square that is its own image is where a symmetric tour turns back.
            half_edges.extend(path.iter().filter_map(|&square| self.spoke(square)));
        } else {
            half_edges.extend(ends.into_iter().filter_map(|square| self.spoke(square)));
        }
        // A move and its images are one edge.
        half_edges.sort_by_key(|id| id.edge());
        half_edges.dedup_by_key(|id| id.edge());

        let is_cycle = half_edges.len() > 2 && self.has_degrees_of_a_cycle(&half_edges);
        is_cycle.then_some(half_edges)
    }

    /// Whether each vertex has two of `half_edges`, or has none and is not required.
    fn has_degrees_of_a_cycle(&self, half_edges: &[HalfEdgeId]) -> bool {
        let mut degrees = vec![0_u8; self.vertices.len()];
        for id in half_edges {
            for vertex in self.edges[id.edge()].vertices {
                degrees[usize::from(vertex)] += 1;
            }
        }
        let mut with_degrees = self.vertices.iter().zip(degrees);
        with_degrees.all(|(vertex, degree)| degree == 2 || (degree == 0 && !vertex.is_required))
    }

    /// The path on the board that `cycle` stands for, from the question's start or to its end.
    pub fn path_of(&self, cycle: &Cycle, question: &Question) -> Vec<Square> {
        let mut neighbours = BTreeMap::<Square, Vec<Square>>::new();
        for id in edges_along(cycle) {
            for &[a, b] in &self.edges[id.edge()].moves {
                neighbours.entry(a).or_default().push(b);
                neighbours.entry(b).or_default().push(a);
            }
        }
        let start = question.start;
        let end = question.conditions.end;
        // The first square with the fewest neighbours is an end of an open path, or the first
        // square of a loop.
        let free_start = neighbours.keys().min_by_key(|square| neighbours[square].len()).copied();

        let mut path = Vec::with_capacity(neighbours.len());
        let mut next = start.or(end).or(free_start);
        // A loop leaves its start in the direction that has the end last.
        let mut previous = if start.is_some() && question.conditions.closed { end } else { None };
        while let Some(here) = next
            && path.len() < neighbours.len()
        {
            path.push(here);
            next = neighbours[&here].iter().copied().find(|&other| Some(other) != previous);
            previous = Some(here);
        }
        // With an end and no start, the path was followed backwards from the end.
        if start.is_none() && end.is_some() {
            path.reverse();
        }
        path
    }

    /// The half-edge that stands for the move between the two squares.
    fn half_edge_along(&self, [from, to]: [Square; 2]) -> Option<HalfEdgeId> {
        self.find_half_edge(from, |edge| edge.has_move(from, to))
    }

    /// The spoke from `square`, if it has one that stands for no move.
    fn spoke(&self, square: Square) -> Option<HalfEdgeId> {
        self.find_half_edge(square, |edge| edge.moves.is_empty())
    }

    fn find_half_edge(
        &self,
        from: Square,
        is_wanted: impl Fn(&AnnealEdge) -> bool,
    ) -> Option<HalfEdgeId> {
        let half_edges = &self.vertex(self.vertex_of[&from]).half_edges;
        half_edges.iter().copied().find(|id| is_wanted(&self.edges[id.edge()]))
    }
}

impl AnnealEdge {
    fn has_move(&self, from: Square, to: Square) -> bool {
        self.moves.contains(&[from, to]) || self.moves.contains(&[to, from])
    }

    /// A bit for each of `leaps` that is one of the edge's moves when it is made from `square`.
    fn leaps_from(&self, square: Square, leaps: &[Leap]) -> u8 {
        let mut bits = 0;
        for (bit, &leap) in leaps.iter().enumerate() {
            if self.has_move(square, square.after(leap)) {
                bits |= 1 << bit;
            }
        }
        bits
    }
}

/// Whether `bits` picks exactly two of `leaps`, and those are not in one line.
fn is_turn(bits: usize, leaps: &[Leap]) -> bool {
    let picked: Vec<_> = (0..leaps.len()).filter(|bit| (bits >> bit) & 1 == 1).collect();
    let [a, b] = picked[..] else { return false };
    let are_opposite = leaps[a].down == -leaps[b].down && leaps[a].right == -leaps[b].right;
    !are_opposite
}

/// The list of images of a square or a move where there is no symmetry: just `item` itself.
fn only<T>(item: T) -> ArrayVec<T, 4> {
    std::iter::once(item).collect()
}
