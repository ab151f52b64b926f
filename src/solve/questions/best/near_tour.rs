//! A path that leaves out few squares, found as the tour of a board without them.
//!
//! On a large or a long thin board, the annealer leaves flaws that are too far apart to mend each
//! other. The solvers answer such a board at once, so it is quicker to guess what must go: the
//! squares that no cover has room for, those that a solver's reason names, and else a few by chance.

use fastrand::Rng;

use crate::board::{Conditions, MoveGraph, Question, Vertex};
use crate::solve::proofs::LargestCover;
use crate::solve::questions::{Outcome, Task};
use crate::solve::{Limits, PortableRng, Reason};
use crate::tour::Tour;

/// The most smaller boards that are tried.
const GUESSES: u32 = 100;

/// The solver's work on each. A board that needs more is dropped for the next guess.
const REPORTS_FOR_A_GUESS: u64 = 500;

/// A guess by chance leaves out up to this many squares.
const MOST_BY_CHANCE: u32 = 3;

/// The squares that are left out by chance are drawn from this many that lie together.
const NEIGHBOURHOOD: usize = 16;

/// The longest path that is found with more than `to_beat` squares. No path has more than `bound`.
pub fn near_tour(
    question: &Question,
    mut to_beat: u64,
    bound: u64,
    seed: u64,
    limits: &Limits,
) -> Option<Tour> {
    let graph = MoveGraph::new(&question.conditions.board);
    let ends = [question.start, question.conditions.end].into_iter().flatten();
    let mut guesser = Guesser {
        question,
        graph: &graph,
        ends: ends.map(|square| graph.vertex(square)).collect(),
        is_ruled_out: vec![false; graph.vertex_count()],
        rng: Rng::with_seed(seed),
    };
    let mut best = None;
    // Whether the next guess is a new one even if it leaves out nothing by chance.
    let mut has_a_lead = true;
    for _ in 0..GUESSES {
        if to_beat >= bound || limits.check().is_err() {
            break;
        }
        let by_chance = if has_a_lead { 0 } else { guesser.rng.u32(..=MOST_BY_CHANCE) };
        has_a_lead = false;
        let Some(smaller) = guesser.guess(by_chance as usize) else { continue };
        let squares = smaller.conditions.board.square_count();
        if squares <= to_beat || squares > bound {
            continue;
        }
        match Task::answer(&smaller, &limits.for_reports(REPORTS_FOR_A_GUESS)) {
            Outcome::Found(tour) => {
                to_beat = tour.len();
                best = Some(tour);
            }
            // What stands in the way of a guess by chance may be that guess's own fault.
            Outcome::Impossible(proof) if by_chance == 0 => {
                has_a_lead = guesser.learn_from(&proof.reason);
            }
            Outcome::Impossible(_) | Outcome::Undecided => {}
        }
    }
    best
}

struct Guesser<'a> {
    question: &'a Question,
    graph: &'a MoveGraph,
    /// The start and the end, where they are fixed.
    ends: Vec<Vertex>,
    /// The vertices that every further guess leaves out.
    is_ruled_out: Vec<bool>,
    rng: Rng,
}

impl Guesser<'_> {
    /// The question with more holes, such that every square can have its moves. `by_chance` of the
    /// holes are drawn at random.
    fn guess(&mut self, by_chance: usize) -> Option<Question> {
        let Question { conditions, start } = self.question;
        let mut is_left_out = self.is_ruled_out.clone();
        for vertex in self.some_that_lie_together(by_chance) {
            is_left_out[vertex] = true;
        }
        self.leave_out_the_uncovered(&mut is_left_out)?;

        let left_out = self.graph.vertices().filter(|&vertex| is_left_out[vertex]);
        let holes =
            conditions.board.holes().chain(left_out.map(|vertex| self.graph.square(vertex)));
        let board = conditions.board.clone().with_holes(holes).ok()?;
        Some(Question { conditions: Conditions { board, ..conditions.clone() }, start: *start })
    }

    /// Draws `count` vertices that lie together. That is mostly where a path is likely to be stuck:
    /// at an end of the path, or of the board.
    fn some_that_lie_together(&mut self, count: usize) -> Vec<Vertex> {
        let graph = self.graph;
        let anywhere = self.rng.index_below(graph.vertex_count());
        let mut centres = vec![anywhere, 0, graph.vertex_count() - 1];
        centres.extend(&self.ends);
        let centre = graph.square(centres[self.rng.index_below(centres.len())]);

        let mut near: Vec<_> =
            graph.vertices().filter(|vertex| !self.ends.contains(vertex)).collect();
        near.sort_by_cached_key(|&vertex| graph.square(vertex).manhattan_distance(centre));
        near.truncate(NEIGHBOURHOOD);
        self.rng.permute(&mut near);
        near.truncate(count);
        near
    }

    /// Leaves out squares that are short of moves, one at a time, until only the free ends of a path
    /// are. `None` if that would take a fixed end.
    fn leave_out_the_uncovered(&mut self, is_left_out: &mut [bool]) -> Option<()> {
        let is_closed = self.question.conditions.closed;
        // A loop between two fixed squares is a path from one to the other.
        let path_ends = if is_closed && self.ends.len() < 2 { &[] } else { &self.ends[..] };
        let free_ends = if is_closed { 0 } else { 2 - self.ends.len() };

        let mut kept: Vec<_> =
            self.graph.vertices().filter(|&vertex| !is_left_out[vertex]).collect();
        self.rng.permute(&mut kept);
        // The fixed ends come first, so that others go short of moves rather than they.
        kept.sort_by_key(|vertex| !self.ends.contains(vertex));
        let mut cover = LargestCover::new(self.graph, &kept, path_ends);
        while kept.iter().map(|&vertex| cover.shortfall(vertex)).sum::<usize>() > free_ends {
            let may_go =
                |vertex: &Vertex| cover.shortfall(*vertex) > 0 && !self.ends.contains(vertex);
            let moves_held_and_possible =
                |&vertex: &Vertex| (cover.moves_at(vertex), self.graph.neighbours(vertex).len());
            let neediest =
                kept.iter().copied().filter(may_go).min_by_key(moves_held_and_possible)?;
            cover.remove(neediest);
            is_left_out[neediest] = true;
        }
        Some(())
    }

    /// Rules out squares that `reason` is about. Returns whether there were any.
    fn learn_from(&mut self, reason: &Reason) -> bool {
        // A small component must go whole. A short cycle, or a set of dead ends, loses one square.
        let (squares, most) = match reason {
            Reason::Components { smallest, .. } => (smallest, usize::MAX),
            Reason::ShortCycle { squares, .. } | Reason::DeadEnds(squares) => (squares, 1),
            _ => return false,
        };
        let mut vertices: Vec<_> =
            squares.iter().map(|&square| self.graph.vertex(square)).collect();
        vertices.retain(|vertex| !self.ends.contains(vertex));
        vertices.sort_by_key(|&vertex| self.graph.neighbours(vertex).len());
        for &vertex in vertices.iter().take(most) {
            self.is_ruled_out[vertex] = true;
        }
        !vertices.is_empty()
    }
}
