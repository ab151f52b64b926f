//! A board folded by a motion. A square and its images become one vertex, and a move and its images
//! become one edge.
//!
//! The first of a vertex's squares stands for it, and the *odd* images are those that are one or three
//! motions from that. An edge is *twisted* if it leads from the first square of one vertex to an odd
//! image in the other. A cycle with an odd number of twists ends on an odd image of where it began, and
//! so joins up with its own images into one tour. With an even number they stay separate loops.

use std::collections::HashMap;

use crate::board::{Board, Images, Motion, Puzzle, Square, Symmetry};
use crate::solve::engines::graph::{Edge, Graph, Vertex};
use crate::solve::{Cause, Limits, Stop};

/// A motion, and what it does to the direction of the tour.
#[derive(Clone, Copy)]
pub struct Folding {
    images: Images,
    /// If not, the tour is a path to an image of its start, and the images of that path. If so, it
    /// is a path between two squares or moves that are their own images, and the way back.
    reverses: bool,
}

/// Where the tour is reversed, the last vertex is a *hub* that joins the possible ends of the path.
pub struct Folded {
    pub graph: Graph,
    folding: Folding,
    /// For each edge, one of its moves. From a square that is its own image to the hub, none.
    moves: Vec<Option<[Square; 2]>>,
    twists: Vec<bool>,
    /// Each square's vertex, and whether it is an odd image.
    places: HashMap<Square, (Vertex, bool)>,
}

impl Folding {
    /// Those of each of the symmetry's motions.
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

    /// Those that counting does not rule out. The count of colours holds for a board in one piece.
    pub fn all(board: &Board, motion: Motion) -> Result<Vec<Self>, Cause> {
        let images = Images::new(board, motion).ok_or(Cause::NotSquare)?;
        let unmatched = Vec::from_iter(board.squares().filter(|&it| board.is_hole(images.of(it))));
        if !unmatched.is_empty() {
            return Err(Cause::Unmatched(unmatched));
        }
        let unmoved = Vec::from_iter(board.squares().filter(|&it| images.of(it) == it));
        if unmoved.len() > 2 {
            return Err(Cause::Unmoved(unmoved));
        }
        let leaper = board.leaper();
        let swaps = board.squares().take(1).any(|it| leaper.side(it) != leaper.side(images.of(it)));
        // Going forwards, a square and its image are a half or a quarter of the tour apart, and
        // every move between them changes colour.
        let forwards =
            unmoved.is_empty() && swaps == (board.square_count() / motion.order() % 2 == 1);
        // Going backwards, the tour meets its image twice: on a square, or in the middle of a move.
        let own_moves = board.squares().filter(|&it| leaper.joins(it, images.of(it))).count() / 2;
        let reverses = motion.order() == 2 && (unmoved.len() == 2 || own_moves >= 2);

        let possible = [(false, forwards), (true, reverses)].into_iter().filter(|it| it.1);
        let foldings = Vec::from_iter(possible.map(|(reverses, _)| Self { images, reverses }));
        if foldings.is_empty() { Err(Cause::Colours { swaps }) } else { Ok(foldings) }
    }
}

impl Folded {
    pub fn new(board: &Board, folding: Folding, limits: &mut Limits) -> Result<Self, Stop> {
        let Folding { images, reverses } = folding;
        let (mut places, mut firsts) = (HashMap::new(), Vec::new());
        for square in board.squares() {
            if !places.contains_key(&square) {
                for (turns, image) in images.orbit(square).enumerate() {
                    places.entry(image).or_insert((firsts.len() as Vertex, turns % 2 == 1));
                }
                firsts.push(square);
            }
        }

        let (hub, leaps) = (firsts.len() as Vertex, board.leaper().classic_leaps());
        let (mut ends, mut moves, mut twists) = (Vec::new(), Vec::new(), Vec::new());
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
                if other == vertex && reverses {
                    add([vertex, hub], Some([from, to]), false);
                // From an unmoved square, the moves to a square and to its image are one edge.
                } else if other > vertex && !(is_unmoved && is_odd) {
                    add([vertex, other], Some([from, to]), is_odd);
                }
            }
        }
        let graph = Graph::new(firsts.len() + usize::from(reverses), ends, Vec::new(), limits)?;
        Ok(Self { graph, folding, moves, twists, places })
    }

    pub fn is_twisted(&self, edge: Edge) -> bool {
        self.twists[edge as usize]
    }

    /// Whether a cycle with an odd, or an even, number of twists is one tour rather than several.
    pub fn unfolds(&self, is_odd: bool) -> bool {
        is_odd || self.folding.reverses
    }

    pub fn may_unfold(&self) -> bool {
        self.unfolds(self.twists.contains(&true))
    }

    /// `None` for a move that no tour of this folding can make.
    pub fn edge_of(&self, [from, to]: [Square; 2]) -> Option<Edge> {
        let links = self.graph.links(self.places.get(&from)?.0).iter().map(|link| link.edge);
        links
            .into_iter()
            .find(|&edge| self.moves_of(edge).any(|it| it == [from, to] || it == [to, from]))
    }

    /// The tour from the start. It takes the direction that has `second` next, or the end last.
    pub fn unfold(&self, cycle: &[Edge], puzzle: &Puzzle, second: Option<Square>) -> Vec<Square> {
        let mut neighbours = HashMap::<Square, Vec<Square>>::new();
        for [a, b] in cycle.iter().flat_map(|&edge| self.moves_of(edge)) {
            neighbours.entry(a).or_default().push(b);
            neighbours.entry(b).or_default().push(a);
        }
        let onward = |from: Square, not: Option<Square>| {
            neighbours.get(&from)?.iter().copied().find(|&to| Some(to) != not)
        };
        let first =
            second.or_else(|| onward(puzzle.start, puzzle.end())).map(|it| [puzzle.start, it]);
        let moves = std::iter::successors(first, |&[from, to]| Some([to, onward(to, Some(from))?]));
        moves.map(|[from, _]| from).take(self.places.len()).collect()
    }

    pub fn vertex_of(&self, square: Square) -> Vertex {
        self.places[&square].0
    }

    pub fn moves_of(&self, edge: Edge) -> impl Iterator<Item = [Square; 2]> {
        let orbit = |square| self.folding.images.orbit(square);
        let moves = self.moves[edge as usize].into_iter();
        moves.flat_map(move |[from, to]| orbit(from).zip(orbit(to)).map(Into::into))
    }
}
