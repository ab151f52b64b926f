//! Short paths that meet a question, for the annealer to lengthen, or the reason that there is none.

use crate::board::{Block, MoveGraph, Question, Square, Vertex};
use crate::solve::proofs::NoPath;
use crate::solve::{Goal, Limits, Stop};
use crate::tour::moves_cross;

/// With no square fixed, a path is begun in up to this many parts of the board, the largest first.
const MOST_PARTS: usize = 4;

/// The moves that the searches for uncrossed routes may compare, which take a few seconds.
const MOST_WORK: u64 = 1_000_000_000;

/// The routes that one search may hold, at 24 bytes each.
const MOST_ROUTES: usize = 2_000_000;

pub enum Failure {
    Impossible(NoPath),
    Undecided,
}

/// There is at least one.
pub fn first_paths(
    question: &Question,
    goal: Goal,
    limits: &Limits,
) -> Result<Vec<Vec<Square>>, Failure> {
    let graph = MoveGraph::new(&question.conditions.board);
    let start = question.start.map(|square| graph.vertex(square));
    let end = question.conditions.end.map(|square| graph.vertex(square));
    let mut router = Router {
        graph: &graph,
        limits,
        is_closed: question.conditions.closed,
        avoids_crossings: goal == Goal::Uncrossed,
        work_left: MOST_WORK,
    };
    let mut paths = match (start, end) {
        (Some(start), Some(end)) => vec![router.between(start, end)?],
        (None, None) => router.in_largest_parts()?,
        (Some(fixed), None) | (None, Some(fixed)) => router.leaving(fixed)?,
    };
    if start.is_none() && end.is_some() {
        for path in &mut paths {
            path.reverse();
        }
    }
    let squares = |path: Vec<Vertex>| path.into_iter().map(|vertex| graph.square(vertex)).collect();
    Ok(paths.into_iter().map(squares).collect())
}

struct Router<'a> {
    graph: &'a MoveGraph,
    limits: &'a Limits,
    is_closed: bool,
    avoids_crossings: bool,
    work_left: u64,
}

/// The last step of a route, in the tree of those that a search has met.
#[derive(Clone, Copy)]
struct Node {
    vertex: Vertex,
    parent: Option<usize>,
}

enum Found {
    Route(Vec<Vertex>),
    Nothing,
    /// Nothing, but some routes were passed over.
    NothingYet,
}

impl Router<'_> {
    fn in_largest_parts(&mut self) -> Result<Vec<Vec<Vertex>>, Failure> {
        let components = self.graph.components();
        if self.is_closed {
            return self.loops_in(components.concat(), |block| block.len());
        }
        let mut parts: Vec<_> = components.iter().collect();
        parts.sort_by_key(|blocks| std::cmp::Reverse(blocks.iter().map(Vec::len).sum::<usize>()));
        let largest_blocks =
            parts.iter().filter_map(|blocks| blocks.iter().max_by_key(|b| b.len()));
        // The first two vertices of a block are neighbours.
        let paths: Vec<_> =
            largest_blocks.take(MOST_PARTS).map(|block| block[..2].into()).collect();
        Ok(if paths.is_empty() { vec![vec![0]] } else { paths })
    }

    fn leaving(&mut self, start: Vertex) -> Result<Vec<Vec<Vertex>>, Failure> {
        if self.is_closed {
            let mut blocks = self.graph.blocks_from(start, |_| true);
            blocks.retain(|block| block[0] == start);
            return self.loops_in(blocks, |_| 1);
        }
        let second = self.graph.neighbours(start).first().copied();
        Ok(vec![[start].into_iter().chain(second).collect()])
    }

    /// A loop lies within one block, so each of the largest blocks gets one. It begins on one of the
    /// block's first vertices, and `start_count` says how many of those may be tried.
    fn loops_in(
        &mut self,
        mut blocks: Vec<Block>,
        start_count: impl Fn(&Block) -> usize,
    ) -> Result<Vec<Vec<Vertex>>, Failure> {
        blocks.retain(|block| block.len() > 2);
        blocks.sort_by_key(|block| std::cmp::Reverse(block.len()));
        let reason = if blocks.is_empty() { NoPath::NoLoop } else { NoPath::EveryOneCrosses };
        let mut failure = Failure::Impossible(reason);
        let mut loops = Vec::new();
        for mut block in blocks {
            let count = start_count(&block);
            let starts = &mut block.clone()[..count];
            // A loop in a corner of the block could be hemmed in there.
            starts.sort_by_key(|&start| std::cmp::Reverse(self.graph.neighbours(start).len()));
            block.sort_unstable();
            match self.loop_in(&block, starts) {
                Ok(Some(found)) => loops.push(found),
                Ok(None) => {}
                Err(_) => failure = Failure::Undecided,
            }
            if loops.len() == MOST_PARTS {
                break;
            }
        }
        if loops.is_empty() { Err(failure) } else { Ok(loops) }
    }

    /// `block` is sorted.
    fn loop_in(&mut self, block: &Block, starts: &[Vertex]) -> Result<Option<Vec<Vertex>>, Stop> {
        let mut ends = Vec::new();
        for &start in starts {
            let lasts = self.graph.neighbours(start).iter();
            let within = lasts.filter(|last| block.binary_search(last).is_ok());
            ends.extend(within.map(|&last| [start, last]));
        }
        self.route_for_any(ends)
    }

    fn between(&mut self, start: Vertex, end: Vertex) -> Result<Vec<Vertex>, Failure> {
        if self.is_closed && !self.graph.neighbours(start).contains(&end) {
            return Err(Failure::Impossible(NoPath::EndFarFromStart));
        }
        let mut crossing_freely = Router { avoids_crossings: false, ..*self };
        if crossing_freely.route_for_any(vec![[start, end]])?.is_none() {
            let reason = if self.is_closed { NoPath::NoLoop } else { NoPath::EndOutOfReach };
            return Err(Failure::Impossible(reason));
        }
        self.route_for_any(vec![[start, end]])?.ok_or(Failure::Impossible(NoPath::EveryOneCrosses))
    }

    /// A route between one of these pairs of ends, or `None` if it is proved that there is none.
    /// The searches take turns with a growing budget, so that a hard pair cannot hide an easy one.
    fn route_for_any(&mut self, mut pairs: Vec<[Vertex; 2]>) -> Result<Option<Vec<Vertex>>, Stop> {
        let mut visits = 1;
        while !pairs.is_empty() {
            for [start, end] in std::mem::take(&mut pairs) {
                match self.search(start, end, visits)? {
                    Found::Route(route) => return Ok(Some(route)),
                    Found::Nothing => continue,
                    Found::NothingYet => {}
                }
                // An obstacle is overcome, or proved, most quickly from the end that is near it.
                match self.search(end, start, visits)? {
                    Found::Route(route) => return Ok(Some(route.into_iter().rev().collect())),
                    Found::Nothing => {}
                    Found::NothingYet => pairs.push([start, end]),
                }
            }
            visits *= 4;
        }
        Ok(None)
    }

    /// Breadth first, with up to `visits` routes through each vertex. One is enough where crossings
    /// do not matter. Otherwise the shortest route to a vertex may be just the one that bars the way on.
    fn search(&mut self, start: Vertex, end: Vertex, visits: u32) -> Result<Found, Stop> {
        let mut nodes = vec![Node { vertex: start, parent: None }];
        let mut visits_made = vec![0; self.graph.vertex_count()];
        let mut found = Found::Nothing;
        let mut route = Vec::new();
        let mut done = 0;
        while done < nodes.len() {
            route.clear();
            let ancestors = std::iter::successors(Some(done), |&node| nodes[node].parent);
            route.extend(ancestors.map(|node| nodes[node].vertex));
            route.reverse();
            self.spend(route.len(), nodes.len())?;

            for &next in self.graph.neighbours(nodes[done].vertex) {
                if !self.may_follow(&route, next, end) {
                    continue;
                }
                if next == end {
                    route.push(end);
                    return Ok(Found::Route(route));
                }
                if visits_made[next] < visits {
                    visits_made[next] += 1;
                    nodes.push(Node { vertex: next, parent: Some(done) });
                } else if self.avoids_crossings {
                    found = Found::NothingYet;
                }
            }
            done += 1;
        }
        Ok(found)
    }

    fn may_follow(&self, route: &[Vertex], next: Vertex, end: Vertex) -> bool {
        let is_the_closing_move = self.is_closed && route.len() == 1 && next == end;
        if is_the_closing_move || route.contains(&next) {
            return false;
        }
        if !self.avoids_crossings {
            return true;
        }
        let squares = |ends: [Vertex; 2]| ends.map(|vertex| self.graph.square(vertex));
        let new_move = squares([route[route.len() - 1], next]);
        let crosses = |ends| moves_cross(new_move, squares(ends));
        let crosses_closing_move = self.is_closed && crosses([end, route[0]]);
        !crosses_closing_move && !route.array_windows().copied().any(crosses)
    }

    fn spend(&mut self, route_length: usize, routes: usize) -> Result<(), Stop> {
        if self.avoids_crossings {
            let work = 8 * route_length as u64;
            self.work_left = self.work_left.checked_sub(work).ok_or(Stop::OutOfWork)?;
            self.limits.check()?;
        }
        if routes > MOST_ROUTES { Err(Stop::OutOfMemory) } else { Ok(()) }
    }
}

impl From<Stop> for Failure {
    fn from(_: Stop) -> Self {
        Self::Undecided
    }
}
