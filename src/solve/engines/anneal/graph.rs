//! The graph on which every goal is a cycle.
//!
//! A vertex is a square or, under a symmetry, a square with its images. An open path is closed
//! through one more vertex, the *hub*. A *spoke* joins it to each square on which the path may end.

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
pub struct Vertex {
    /// The hub has none.
    pub squares: ArrayVec<Square, 4>,
    /// Eight moves and a spoke at most. The hub's are not listed.
    pub half_edges: ArrayVec<HalfEdgeId, 9>,
    /// Whether a path may not leave the vertex out.
    pub is_required: bool,
}

/// What a walker must know of an edge, as seen from the vertex that it leaves.
#[derive(Clone, Copy)]
pub struct HalfEdge {
    pub to: VertexId,
    /// A bit for each leap that the edge takes from the first square of the vertex that it leaves.
    pub leaps: u8,
    /// How many moves on the board the edge stands for, and the first of them.
    pub move_count: u8,
    pub first_move: MoveId,
    /// Whether every cycle must have the edge.
    pub is_fixed: bool,
}

pub struct Edge {
    pub vertices: [VertexId; 2],
    /// The moves on the board that the edge stands for.
    pub moves: ArrayVec<[Square; 2], 4>,
    /// On a folded board, only a cycle with an odd number of twisted edges may unfold into one tour.
    pub is_twisted: bool,
}

pub struct Graph {
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    half_edges: Vec<HalfEdge>,
    /// For each edge, its moves as [`Crossings`] knows them.
    pub move_ids: Vec<ArrayVec<MoveId, 4>>,
    pub hub: Option<VertexId>,
    pub needs_twist: bool,
    /// How many moves on the board most edges stand for.
    pub images: i32,
    /// For each set of leaps from a square, whether they make a turn.
    pub is_turn: [bool; 256],
    /// The counts for an empty board.
    pub crossings: Crossings,
    vertex_of: HashMap<Square, VertexId>,
}

impl HalfEdgeId {
    pub const NONE: Self = Self(u32::MAX);

    #[inline]
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub fn edge(self) -> usize {
        self.0 as usize / 2
    }
}

/// One half-edge for each edge of a cycle.
pub fn edges_along(cycle: &Cycle) -> impl Iterator<Item = HalfEdgeId> {
    let held = cycle.as_flattened().iter().copied();
    held.filter(|&id| id != HalfEdgeId::NONE && id.0 % 2 == 0)
}

impl Graph {
    /// The graph of a question without a symmetry.
    pub fn plain(question: &Question) -> Self {
        let conditions = &question.conditions;
        let moves = MoveGraph::new(&conditions.board);
        let mut edges = Vec::new();
        for from in moves.vertices() {
            for &to in moves.neighbours(from).iter().filter(|&&to| from < to) {
                edges.push(Edge {
                    vertices: [from as VertexId, to as VertexId],
                    moves: ArrayVec::from_iter([[moves.square(from), moves.square(to)]]),
                    is_twisted: false,
                });
            }
        }
        if !conditions.closed {
            let ends = match question.start.zip(conditions.end) {
                Some((start, end)) => vec![moves.vertex(start), moves.vertex(end)],
                None => moves.vertices().collect(),
            };
            for end in ends {
                let vertices = [end as VertexId, moves.vertex_count() as VertexId];
                edges.push(Edge { vertices, moves: ArrayVec::new(), is_twisted: false });
            }
        }
        let squares = conditions.board.squares().map(|square| ArrayVec::from_iter([square]));
        Self::new(&conditions.board, squares.collect(), edges).keeping_ends(question)
    }

    /// The graph of a question with a symmetry, for one way to fold its board.
    pub fn folded(question: &Question, folded: &Folded) -> Self {
        let board = &question.conditions.board;
        let mut squares = Vec::<ArrayVec<Square, 4>>::new();
        for square in board.squares() {
            let vertex = folded.vertex_of(square) as usize;
            squares.resize(squares.len().max(vertex + 1), ArrayVec::new());
            squares[vertex].push(square);
        }
        let mut edges = Vec::new();
        for edge in 0..folded.graph.edge_count() as u32 {
            let mut moves: Vec<_> =
                folded.moves_of(edge).map(|[a, b]| [a.min(b), a.max(b)]).collect();
            // A move that is its own image counts once.
            moves.dedup();
            edges.push(Edge {
                vertices: folded.graph.ends(edge).map(|vertex| vertex as VertexId),
                moves: moves.into_iter().collect(),
                is_twisted: folded.is_twisted(edge),
            });
        }
        let images = squares.iter().map(ArrayVec::len).max().unwrap_or(1) as i32;
        Self { needs_twist: !folded.unfolds(false), images, ..Self::new(board, squares, edges) }
            .keeping_ends(question)
    }

    /// `squares` has those of each vertex. An edge may also lead to the vertex after the last, the hub.
    fn new(board: &Board, squares: Vec<ArrayVec<Square, 4>>, edges: Vec<Edge>) -> Self {
        assert!(squares.len() < usize::from(VertexId::MAX), "the table limits the squares");
        let leaps = board.leaper().classic_leaps();
        let crossings = Crossings::new(board);

        let mut vertices = Vec::new();
        let mut vertex_of = HashMap::new();
        for (squares, vertex) in squares.into_iter().zip(0..) {
            vertex_of.extend(squares.iter().map(|&square| (square, vertex)));
            vertices.push(Vertex { squares, ..Vertex::default() });
        }
        let after_last = vertices.len() as VertexId;
        let has_hub = edges.iter().any(|edge| edge.vertices.contains(&after_last));
        if has_hub {
            vertices.push(Vertex { is_required: true, ..Vertex::default() });
        }

        let mut half_edges = Vec::with_capacity(2 * edges.len());
        let mut move_ids = Vec::with_capacity(edges.len());
        for edge in &edges {
            let ids: ArrayVec<_, 4> = edge.moves.iter().map(|&ends| crossings.id(ends)).collect();
            let [a, b] = edge.vertices;
            for (from, to) in [(a, b), (b, a)] {
                let vertex = &mut vertices[usize::from(from)];
                let mut taken_leaps = 0;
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

    /// Has every cycle keep the start and the end.
    fn keeping_ends(mut self, question: &Question) -> Self {
        let ends = [question.start, question.conditions.end];
        for square in ends.into_iter().flatten() {
            self.vertices[usize::from(self.vertex_of[&square])].is_required = true;
        }
        let fixed = match ends {
            [Some(start), Some(end)] if question.conditions.closed => {
                vec![self.half_edge_along([start, end])]
            }
            _ if question.conditions.closed => Vec::new(),
            _ => ends.into_iter().flatten().map(|square| self.spoke(square)).collect(),
        };
        for id in fixed.into_iter().flatten() {
            self.half_edges[id.0 as usize].is_fixed = true;
            self.half_edges[id.reversed().0 as usize].is_fixed = true;
        }
        self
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
    pub fn vertex(&self, id: VertexId) -> &Vertex {
        &self.vertices[usize::from(id)]
    }

    /// The cycle that a path on the board makes, as one half-edge for each edge. `None` if the path
    /// makes none that has room for a change, or belongs to another folding.
    pub fn cycle_of(&self, path: &[Square], is_closed: bool) -> Option<Vec<HalfEdgeId>> {
        let ends = [*path.last()?, path[0]];
        let mut half_edges = Vec::new();
        for &ends in path.array_windows() {
            half_edges.push(self.half_edge_along(ends)?);
        }
        if is_closed {
            half_edges.push(self.half_edge_along(ends)?);
            // A square that is its own image is where a symmetric tour turns back.
            half_edges.extend(path.iter().filter_map(|&square| self.spoke(square)));
        } else {
            half_edges.extend(ends.into_iter().filter_map(|square| self.spoke(square)));
        }
        half_edges.sort_by_key(|id| id.edge());
        half_edges.dedup_by_key(|id| id.edge());

        let mut degrees = vec![0; self.vertices.len()];
        for id in &half_edges {
            for vertex in self.edges[id.edge()].vertices {
                degrees[usize::from(vertex)] += 1;
            }
        }
        let is_fine =
            |(vertex, degree): (&Vertex, u8)| degree == 2 || (degree == 0 && !vertex.is_required);
        let is_cycle = half_edges.len() > 2 && self.vertices.iter().zip(degrees).all(is_fine);
        is_cycle.then_some(half_edges)
    }

    /// The path on the board that a cycle stands for, from the question's start or to its end.
    pub fn path_of(&self, cycle: &Cycle, question: &Question) -> Vec<Square> {
        let mut neighbours = BTreeMap::<Square, Vec<Square>>::new();
        for id in edges_along(cycle) {
            for &[a, b] in &self.edges[id.edge()].moves {
                neighbours.entry(a).or_default().push(b);
                neighbours.entry(b).or_default().push(a);
            }
        }
        let (start, end) = (question.start, question.conditions.end);
        // An end of an open path, or the first square of a loop.
        let loosest = neighbours.keys().min_by_key(|square| neighbours[square].len()).copied();

        let mut path = Vec::with_capacity(neighbours.len());
        let mut next = start.or(end).or(loosest);
        // A loop leaves its start in the direction that has the end last.
        let mut previous = if start.is_some() && question.conditions.closed { end } else { None };
        while let Some(here) = next
            && path.len() < neighbours.len()
        {
            path.push(here);
            next = neighbours[&here].iter().copied().find(|&other| Some(other) != previous);
            previous = Some(here);
        }
        if start.is_none() && end.is_some() {
            path.reverse();
        }
        path
    }

    fn half_edge_along(&self, [from, to]: [Square; 2]) -> Option<HalfEdgeId> {
        self.find_half_edge(from, |edge| edge.has_move(from, to))
    }

    /// The square's spoke that stands for no move.
    fn spoke(&self, square: Square) -> Option<HalfEdgeId> {
        self.find_half_edge(square, |edge| edge.moves.is_empty())
    }

    fn find_half_edge(
        &self,
        from: Square,
        is_wanted: impl Fn(&Edge) -> bool,
    ) -> Option<HalfEdgeId> {
        let half_edges = &self.vertex(self.vertex_of[&from]).half_edges;
        half_edges.iter().copied().find(|id| is_wanted(&self.edges[id.edge()]))
    }
}

impl Edge {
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
    let picked: Vec<_> = (0..leaps.len()).filter(|bit| bits >> bit & 1 == 1).collect();
    let [a, b] = picked[..] else { return false };
    (leaps[a].down, leaps[a].right) != (-leaps[b].down, -leaps[b].right)
}
