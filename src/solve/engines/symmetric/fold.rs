//! A board folded by a motion: the quotient graph. A square and its images become one vertex, and a
//! move and its images become one edge.
//!
//! The first of a vertex's squares stands for it, and the *odd* images are those that are one or
//! three motions from that. An edge is *twisted* if it leads from the first square of one vertex to
//! an odd image in the other. A cycle with an odd number of twists ends on an odd image of where it
//! began, and so joins up with its own images into one tour. With an even number they stay separate
//! loops.

use std::collections::HashMap;

use crate::board::{Board, Images, Motion, Puzzle, Square, Symmetry};
use crate::solve::engines::graph::{CompactGraph, EdgeIndex, VertexIndex};
use crate::solve::{Cause, Limits, Stop};

/// A motion, and what it does to the direction of the tour.
#[derive(Clone, Copy)]
pub struct Folding {
    images: Images,
    /// Whether the motion reverses the tour. If not, the tour is a path to an image of its start,
    /// and the images of that path. If so, it is a path between two squares or moves that are their
    /// own images, and the way back.
    reverses: bool,
}

/// Where the tour is reversed, the last vertex is a *hub* that joins the possible ends of the path.
pub struct Folded {
    pub graph: CompactGraph,
    folding: Folding,
    /// For each edge, one of its moves. The edge from an unmoved square to the hub has none.
    moves: Vec<Option<[Square; 2]>>,
    /// For each edge, whether it is twisted.
    twists: Vec<bool>,
    /// Each square's vertex, and whether it is an odd image.
    places: HashMap<Square, (VertexIndex, bool)>,
}

impl Folding {
    /// The foldings of all the motions of `symmetry`, as far as counting does not rule them out.
    pub fn every(board: &Board, symmetry: Symmetry) -> Vec<Self> {
        let motions = symmetry.motions().iter();
        motions.filter_map(|&motion| Self::all(board, motion).ok()).flatten().collect()
    }

    /// Whether a closed tour is its own image, in this folding's direction.
    pub fn fits(self, tour: &[Square]) -> bool {
        let images: Vec<_> = tour.iter().map(|&square| self.images.of(square)).collect();
        let mut turned = tour.to_vec();
        if self.reverses {
            turned.reverse();
        }
        let Some(shift) = turned.iter().position(|&square| square == images[0]) else {
            return false;
        };
        turned.rotate_left(shift);
        turned == images
    }

    /// The foldings by `motion` that counting does not rule out, or why none is left. The count of
    /// colours holds for a connected board.
    pub fn all(board: &Board, motion: Motion) -> Result<Vec<Self>, Cause> {
        let images = Images::new(board, motion).ok_or(Cause::NotSquare)?;
        let unmatched: Vec<Square> =
            board.squares().filter(|&square| board.is_hole(images.of(square))).collect();
        if !unmatched.is_empty() {
            return Err(Cause::Unmatched(unmatched));
        }
        let unmoved: Vec<Square> =
            board.squares().filter(|&square| images.of(square) == square).collect();
        if unmoved.len() > 2 {
            return Err(Cause::Unmoved(unmoved));
        }
        let leaper = board.leaper();
        let changes_colour = |square| leaper.side(square) != leaper.side(images.of(square));
        let swaps = board.squares().next().is_some_and(changes_colour);

        let mut foldings = Vec::new();
        // Going forwards, a square and its image are a half or a quarter of the tour apart, and
        // every move between them changes colour.
        let moves_to_image = board.square_count() / motion.order();
        if unmoved.is_empty() && swaps == (moves_to_image % 2 == 1) {
            foldings.push(Self { images, reverses: false });
        }
        // Going backwards, the tour meets its image twice: on a square, or in the middle of a move.
        let joins_its_image = |&square: &Square| leaper.joins(square, images.of(square));
        let unmoved_moves = board.squares().filter(joins_its_image).count() / 2;
        if motion.order() == 2 && (unmoved.len() == 2 || unmoved_moves >= 2) {
            foldings.push(Self { images, reverses: true });
        }
        if foldings.is_empty() { Err(Cause::Colours { swaps }) } else { Ok(foldings) }
    }
}

impl Folded {
    pub fn new(board: &Board, folding: Folding, limits: &mut Limits) -> Result<Self, Stop> {
        let Folding { images, reverses } = folding;
        let mut places = HashMap::new();
        let mut firsts = Vec::new();
        for square in board.squares() {
            if !places.contains_key(&square) {
                for (turns, image) in images.orbit(square).enumerate() {
                    places.entry(image).or_insert((firsts.len() as VertexIndex, turns % 2 == 1));
                }
                firsts.push(square);
            }
        }

        let hub = firsts.len() as VertexIndex;
        let leaps = board.leaper().classic_leaps();
        let mut ends = Vec::new();
        let mut moves = Vec::new();
        let mut twists = Vec::new();
        let mut add = |vertices, squares, is_twisted| {
            ends.push(vertices);
            moves.push(squares);
            twists.push(is_twisted);
        };
        for (&from, vertex) in firsts.iter().zip(0..) {
            let is_unmoved = images.of(from) == from;
            if is_unmoved {
                add([vertex, hub], None, false);
            }
            for to in board.reached(from, &leaps) {
                let (other, is_odd) = places[&to];
                // From an unmoved square, the moves to a square and to its image are one edge.
                let is_repeat = is_unmoved && is_odd;
                if other == vertex && reverses {
                    add([vertex, hub], Some([from, to]), false);
                } else if other > vertex && !is_repeat {
                    add([vertex, other], Some([from, to]), is_odd);
                }
            }
        }
        let vertex_count = if reverses { firsts.len() + 1 } else { firsts.len() };
        let graph = CompactGraph::new(vertex_count, ends, Vec::new(), limits)?;
        Ok(Self { graph, folding, moves, twists, places })
    }

    pub fn is_twisted(&self, edge: EdgeIndex) -> bool {
        self.twists[edge as usize]
    }

    /// Whether a cycle with an odd, or an even, number of twists is one tour rather than several.
    pub fn unfolds(&self, is_odd: bool) -> bool {
        is_odd || self.folding.reverses
    }

    /// Whether any cycle could be one tour. Without a twisted edge, none has an odd number.
    pub fn may_unfold(&self) -> bool {
        self.unfolds(self.twists.contains(&true))
    }

    /// The edge of a move, or `None` for a move that no tour of this folding can make.
    pub fn edge_of(&self, [from, to]: [Square; 2]) -> Option<EdgeIndex> {
        let &(vertex, _) = self.places.get(&from)?;
        let is_wanted = |ends: [Square; 2]| ends == [from, to] || ends == [to, from];
        let mut edges = self.graph.links(vertex).iter().map(|link| link.edge);
        edges.find(|&edge| self.moves_of(edge).any(is_wanted))
    }

    /// The tour that `cycle` stands for, from the puzzle's start. It takes the direction that has
    /// `second` next, or else the one that has the puzzle's end last.
    pub fn unfold(
        &self,
        cycle: &[EdgeIndex],
        puzzle: &Puzzle,
        second: Option<Square>,
    ) -> Vec<Square> {
        let mut neighbours = HashMap::<Square, Vec<Square>>::new();
        for [a, b] in cycle.iter().flat_map(|&edge| self.moves_of(edge)) {
            neighbours.entry(a).or_default().push(b);
            neighbours.entry(b).or_default().push(a);
        }
        let onward = |from: Square, avoided: Option<Square>| {
            neighbours.get(&from)?.iter().copied().find(|&to| Some(to) != avoided)
        };
        let second = second.or_else(|| onward(puzzle.start, puzzle.end()));
        let first_move = second.map(|second| [puzzle.start, second]);
        let next_move = |&[from, to]: &[Square; 2]| Some([to, onward(to, Some(from))?]);
        let moves = std::iter::successors(first_move, next_move);
        moves.map(|[from, _]| from).take(self.places.len()).collect()
    }

    pub fn vertex_of(&self, square: Square) -> VertexIndex {
        let (vertex, _) = self.places[&square];
        vertex
    }

    /// The moves on the board that `edge` stands for: one move, and its images.
    pub fn moves_of(&self, edge: EdgeIndex) -> impl Iterator<Item = [Square; 2]> {
        let orbit = |square| self.folding.images.orbit(square);
        let moves = self.moves[edge as usize].into_iter();
        moves.flat_map(move |[from, to]| orbit(from).zip(orbit(to)).map(Into::into))
    }
}
