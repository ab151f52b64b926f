//! The most squares that a path can have.
//!
//! A path from its start passes through a chain of *blocks*, or biconnected components: parts of the
//! board that hang together by more than one square. Within a block it has no more moves than the
//! largest cover with paths and cycles, which also counts the colours. Where that leaves a doubt, a
//! short search settles it, by branch and bound.

use super::largest_cover::most_moves_among;
use crate::board::{Block, MoveGraph, Question, Vertex};
use crate::solve::{Limits, Stop};

/// On more squares, a path with free ends is bounded component by component, and not start by start.
const MOST_FOR_EACH_START: usize = 400;

/// On more squares, the search would spend seconds and prove nothing.
const MOST_TO_SEARCH: usize = 400;

/// The squares that the search may look at, over all its positions.
const WORK_FOR_A_PROOF: usize = 2_000_000;

/// Bounds the length of the paths that meet one question.
pub struct LengthBound {
    graph: MoveGraph,
    start: Option<Vertex>,
    end: Option<Vertex>,
    is_closed: bool,
    /// For each vertex, whether the search's path has passed it.
    is_used: Vec<bool>,
    work_left: usize,
}

impl LengthBound {
    pub fn new(question: &Question) -> Self {
        let graph = MoveGraph::new(&question.conditions.board);
        // A path is as long from either end, so a lone end serves as the start.
        let (start, end) = match (question.start, question.conditions.end) {
            (None, end) => (end, None),
            both => both,
        };
        Self {
            start: start.map(|square| graph.vertex(square)),
            end: end.map(|square| graph.vertex(square)),
            is_closed: question.conditions.closed,
            is_used: vec![false; graph.vertex_count()],
            work_left: WORK_FOR_A_PROOF,
            graph,
        }
    }

    /// The bound that needs no search. It is 0 if no path meets the question.
    pub fn most_squares(&self) -> u64 {
        let graph = &self.graph;
        // Every move changes side, so a loop has an even number of squares.
        let longest_loop = |block: &Block| most_moves_among(graph, block, None) / 2 * 2;
        let most = match self.start {
            Some(start) if self.is_closed => {
                let blocks = graph.blocks_from(start, |_| true);
                blocks.iter().filter(|block| block[0] == start).map(longest_loop).max()
            }
            Some(start) => self.most_moves(start, self.end).map(|moves| moves + 1),
            None if self.is_closed => graph.components().iter().flatten().map(longest_loop).max(),
            None if graph.vertex_count() <= MOST_FOR_EACH_START => {
                let moves = graph.vertices().filter_map(|start| self.most_moves(start, None));
                moves.max().map(|moves| moves + 1)
            }
            None => {
                let components = graph.components();
                let most = components.iter().map(|blocks| self.most_within(blocks)).max();
                // With no move on the board, a square by itself is still a path.
                most.or(Some(1))
            }
        };
        most.unwrap_or(0) as u64
    }

    /// Whether a short search shows that no path has more than `squares` squares.
    pub fn rules_out_more_than(mut self, squares: u64, limits: &Limits) -> bool {
        if self.graph.vertex_count() > MOST_TO_SEARCH {
            return false;
        }
        let starts = match self.start {
            Some(start) => start..start + 1,
            None => self.graph.vertices(),
        };
        // A path with one square more has this many moves.
        let moves = squares as usize;
        for start in starts {
            for end in self.ends_for(start) {
                match self.reaches(start, end, moves, limits) {
                    Ok(false) => {}
                    Ok(true) | Err(_) => return false,
                }
            }
        }
        true
    }

    /// The ends that a path from `start` may have. `None` stands for a free end.
    fn ends_for(&self, start: Vertex) -> Vec<Option<Vertex>> {
        if self.is_closed && self.end.is_none() {
            return self.graph.neighbours(start).iter().copied().map(Some).collect();
        }
        vec![self.end]
    }

    /// Whether a path from `here` to `end` over the unused vertices can have at least `moves` moves.
    fn reaches(
        &mut self,
        here: Vertex,
        end: Option<Vertex>,
        moves: usize,
        limits: &Limits,
    ) -> Result<bool, Stop> {
        let work = self.graph.vertex_count();
        self.work_left = self.work_left.checked_sub(work).ok_or(Stop::OutOfWork)?;
        limits.check()?;
        if self.most_moves(here, end).is_none_or(|most| most < moves) {
            return Ok(false);
        }
        if moves == 0 {
            return Ok(true);
        }
        self.is_used[here] = true;
        let mut is_reached = false;
        for next in self.graph.neighbours(here).to_vec() {
            if !self.is_used[next] && self.reaches(next, end, moves - 1, limits)? {
                is_reached = true;
                break;
            }
        }
        self.is_used[here] = false;
        Ok(is_reached)
    }

    /// The most squares of a path with free ends, in the component that has these `blocks`.
    fn most_within(&self, blocks: &[Block]) -> usize {
        let mut vertices = blocks.concat();
        vertices.sort_unstable();
        vertices.dedup();
        (most_moves_among(&self.graph, &vertices, None) + 1).min(vertices.len())
    }

    /// A bound on the moves of a path from `start` to `end` over the unused vertices. `None` if `end`
    /// is out of reach.
    fn most_moves(&self, start: Vertex, end: Option<Vertex>) -> Option<usize> {
        let graph = &self.graph;
        // For each vertex, the most moves that can follow in the blocks beyond it. `None` while no
        // way is known from there to a vertex on which the path may end.
        let mut onward = vec![None; graph.vertex_count()];
        match end {
            Some(end) => onward[end] = Some(0),
            None => onward.fill(Some(0)),
        }
        // Each block comes after all that lie beyond it.
        for block in graph.blocks_from(start, |vertex| !self.is_used[vertex]) {
            let entry = block[0];
            let most_within = most_moves_among(graph, &block, Some(entry)).min(block.len() - 1);
            for &exit in &block[1..] {
                let Some(beyond) = onward[exit] else { continue };
                let must_be_odd = graph.side(exit) != graph.side(entry);
                let has_right_parity = (most_within % 2 == 1) == must_be_odd;
                let within = if has_right_parity { most_within } else { most_within - 1 };
                onward[entry] = onward[entry].max(Some(within + beyond));
            }
        }
        onward[start]
    }
}
