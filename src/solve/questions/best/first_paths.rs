//! Short paths that meet a question, for the annealer to lengthen, or the reason that there is none.
//!
//! A *route* is a path between two given vertices, found by breadth-first search. A loop is a route
//! from a vertex to one of its neighbours, other than the move between them.

use std::cmp::Reverse;

use crate::board::{Block, MoveGraph, Question, Square, Vertex};
use crate::solve::proofs::NoPath;
use crate::solve::{Goal, Limits, Stop};
use crate::tour::moves_cross;

/// With no square fixed, a path is begun in up to this many components or blocks, the largest first.
const MOST_PATHS: usize = 4;

/// The moves that the searches for uncrossed routes may compare, which take a few seconds.
const MOST_WORK: u64 = 1_000_000_000;

/// The routes that one search may hold, at 24 bytes each.
const MOST_ROUTES: usize = 2_000_000;

/// A piece has at most this many moves from a square, and each is compared with every move of a
/// route.
const MOST_NEIGHBOURS: u64 = 8;

/// When searches are tried again, they may take this many times as many routes through each vertex.
const VISITS_GROWTH: u32 = 4;

/// Why there is no path to begin with.
pub enum NoFirstPath {
    Impossible(NoPath),
    Undecided,
}

/// One or more short paths that meet `question`, and do not cross themselves if `goal` forbids it.
pub fn first_paths(
    question: &Question,
    goal: Goal,
    limits: &Limits,
) -> Result<Vec<Vec<Square>>, NoFirstPath> {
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
        (None, None) => router.anywhere()?,
        (Some(fixed), None) | (None, Some(fixed)) => router.leaving(fixed)?,
    };
    // A lone end has served as the start.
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
struct RouteNode {
    vertex: Vertex,
    /// The index of the step before.
    parent: Option<usize>,
}

/// What one search for a route has found.
enum RouteOutcome {
    Route(Vec<Vertex>),
    /// There is no route.
    Nothing,
    /// No route was found, but some were passed over.
    NothingYet,
}

impl Router<'_> {
    /// Paths with no square fixed: one in each of the largest components, or for loops, blocks.
    fn anywhere(&mut self) -> Result<Vec<Vec<Vertex>>, NoFirstPath> {
        let mut components = self.graph.components();
        if self.is_closed {
            return self.loops_in(components.concat(), None);
        }
        if components.is_empty() {
            // The piece has no move at all, but a square by itself is a path too.
            return Ok(vec![vec![0]]);
        }
        components.sort_by_key(|blocks| Reverse(blocks.iter().map(Vec::len).sum::<usize>()));
        let largest_blocks =
            components.iter().filter_map(|blocks| blocks.iter().max_by_key(|block| block.len()));
        // The first two vertices of a block are neighbours.
        Ok(largest_blocks.take(MOST_PATHS).map(|block| block[..2].to_vec()).collect())
    }

    /// Paths that begin on `start`, and may end anywhere.
    fn leaving(&mut self, start: Vertex) -> Result<Vec<Vec<Vertex>>, NoFirstPath> {
        if self.is_closed {
            let mut blocks = self.graph.blocks_from(start, |_| true);
            blocks.retain(|block| block[0] == start);
            return self.loops_in(blocks, Some(start));
        }
        let path = match self.graph.neighbours(start).first() {
            Some(&second) => vec![start, second],
            None => vec![start],
        };
        Ok(vec![path])
    }

    /// A loop lies within one block, so each of the largest `blocks` gets one. It begins on `start`,
    /// or on any vertex of its block if that is `None`.
    fn loops_in(
        &mut self,
        mut blocks: Vec<Block>,
        start: Option<Vertex>,
    ) -> Result<Vec<Vec<Vertex>>, NoFirstPath> {
        // A block of two vertices is a bridge, and any larger one has a loop.
        blocks.retain(|block| block.len() > 2);
        if blocks.is_empty() {
            return Err(NoFirstPath::Impossible(NoPath::NoLoop));
        }
        blocks.sort_by_key(|block| Reverse(block.len()));
        let mut failure = NoFirstPath::Impossible(NoPath::EveryOneCrosses);
        let mut loops = Vec::new();
        for mut block in blocks {
            let mut starts = match start {
                Some(start) => vec![start],
                None => block.clone(),
            };
            // A loop in a corner of the block could be hemmed in there.
            starts.sort_by_key(|&start| Reverse(self.graph.neighbours(start).len()));
            block.sort_unstable();
            match self.loop_in(&block, &starts) {
                Ok(Some(found)) => loops.push(found),
                Ok(None) => {}
                Err(_) => failure = NoFirstPath::Undecided,
            }
            if loops.len() == MOST_PATHS {
                break;
            }
        }
        if loops.is_empty() { Err(failure) } else { Ok(loops) }
    }

    /// A loop in the sorted `block` that begins on one of `starts`, or `None` if there is none.
    fn loop_in(&mut self, block: &Block, starts: &[Vertex]) -> Result<Option<Vec<Vertex>>, Stop> {
        debug_assert!(block.is_sorted());
        let mut pairs = Vec::new();
        for &start in starts {
            for &last in self.graph.neighbours(start) {
                if block.binary_search(&last).is_ok() {
                    pairs.push([start, last]);
                }
            }
        }
        self.route_for_any(pairs)
    }

    /// A route from `start` to `end`.
    fn between(&mut self, start: Vertex, end: Vertex) -> Result<Vec<Vertex>, NoFirstPath> {
        if self.is_closed && !self.graph.neighbours(start).contains(&end) {
            return Err(NoFirstPath::Impossible(NoPath::EndFarFromStart));
        }
        // If even a route that may cross itself is not to be had, that is the simpler reason.
        let mut crossing_freely = Router { avoids_crossings: false, ..*self };
        if crossing_freely.route_for_any(vec![[start, end]])?.is_none() {
            let reason = if self.is_closed { NoPath::NoLoop } else { NoPath::EndOutOfReach };
            return Err(NoFirstPath::Impossible(reason));
        }
        self.route_for_any(vec![[start, end]])?
            .ok_or(NoFirstPath::Impossible(NoPath::EveryOneCrosses))
    }

    /// A route between one of these pairs of ends, or `None` if it is proved that there is none.
    /// The searches take turns with a growing budget, so that a hard pair cannot hide an easy one.
    fn route_for_any(&mut self, mut pairs: Vec<[Vertex; 2]>) -> Result<Option<Vec<Vertex>>, Stop> {
        let mut visits = 1;
        while !pairs.is_empty() {
            for [start, end] in std::mem::take(&mut pairs) {
                match self.search(start, end, visits)? {
                    RouteOutcome::Route(route) => return Ok(Some(route)),
                    RouteOutcome::Nothing => continue,
                    RouteOutcome::NothingYet => {}
                }
                // An obstacle is overcome, or proved, most quickly from the end that is near it.
                match self.search(end, start, visits)? {
                    RouteOutcome::Route(route) => {
                        return Ok(Some(route.into_iter().rev().collect()));
                    }
                    RouteOutcome::Nothing => {}
                    RouteOutcome::NothingYet => pairs.push([start, end]),
                }
            }
            visits *= VISITS_GROWTH;
        }
        Ok(None)
    }

    /// Seeks a route from `start` to `end` breadth first, with up to `visits` routes through each
    /// vertex. One is enough where crossings do not matter. Otherwise the shortest route to a
    /// vertex may be just the one that bars the way on.
    fn search(&mut self, start: Vertex, end: Vertex, visits: u32) -> Result<RouteOutcome, Stop> {
        let mut nodes = vec![RouteNode { vertex: start, parent: None }];
        let mut visits_made = vec![0; self.graph.vertex_count()];
        let mut found = RouteOutcome::Nothing;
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
                    return Ok(RouteOutcome::Route(route));
                }
                if visits_made[next] < visits {
                    visits_made[next] += 1;
                    nodes.push(RouteNode { vertex: next, parent: Some(done) });
                } else if self.avoids_crossings {
                    found = RouteOutcome::NothingYet;
                }
            }
            done += 1;
        }
        Ok(found)
    }

    /// Whether `route`, which is bound for `end`, may go on to `next`.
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

    /// Accounts for extending a route of `route_length` vertices, in a search that holds `routes`.
    fn spend(&mut self, route_length: usize, routes: usize) -> Result<(), Stop> {
        // A search that ignores crossings visits each vertex once, and so needs no limit.
        if self.avoids_crossings {
            let work = MOST_NEIGHBOURS * route_length as u64;
            self.work_left = self.work_left.checked_sub(work).ok_or(Stop::OutOfWork)?;
            self.limits.check()?;
        }
        if routes > MOST_ROUTES { Err(Stop::OutOfWork) } else { Ok(()) }
    }
}

impl From<Stop> for NoFirstPath {
    fn from(_: Stop) -> Self {
        Self::Undecided
    }
}
