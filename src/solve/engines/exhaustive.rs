//! The best path of a small board, by branch and bound: every path is tried, unless its beginning
//! already shows that it cannot beat the best so far.

use std::ops::ControlFlow;

use super::Goal;
use crate::board::{Conditions, MoveGraph, Question, Square, Vertex};
use crate::solve::Limits;
use crate::tour::{Path, Tour, moves_cross, turns_on};

/// On a board of up to this many squares, the search always runs to its end.
const ALWAYS_SETTLED: u64 = 20;

/// On a board of more squares, the search would hardly ever end within its placements.
const MOST_SQUARES: u64 = 36;

/// The search gives up after this many placements, unless the board is always settled.
const MOST_PLACEMENTS: u64 = 5_000_000;

/// A look at the limits reads the clock, which takes longer than a placement.
const PLACEMENTS_PER_CHECK: u64 = 1 << 12;

/// A bit for each vertex.
type VertexSet = u64;

const _: () = assert!(MOST_SQUARES < VertexSet::BITS as u64);

#[inline]
fn contains(set: VertexSet, vertex: Vertex) -> bool {
    (set >> vertex) & 1 == 1
}

/// What the search has found, and whether it ran to its end.
#[derive(Default)]
pub struct ExhaustiveResult {
    /// The best path that was met, if it beats the figure that was to be beaten.
    pub path: Option<Vec<Square>>,
    /// Whether every other path is ruled out.
    pub is_complete: bool,
}

/// Whether the board is small enough for the search. On a larger one, the search finds and proves
/// nothing.
pub fn takes(question: &Question) -> bool {
    question.conditions.board.square_count() <= MOST_SQUARES
}

/// The best path that meets the question and has a better figure than `to_beat`.
pub fn best(question: &Question, goal: Goal, to_beat: u64, limits: &Limits) -> ExhaustiveResult {
    search(question, goal, to_beat, false, limits)
}

/// Whether it can be shown that no path which meets the question beats `figure`.
pub fn is_unbeaten(question: &Question, goal: Goal, figure: u64, limits: &Limits) -> bool {
    let result = search(question, goal, figure, true, limits);
    result.is_complete && result.path.is_none()
}

/// With `stops_at_first`, the search ends at the first path that beats `to_beat`.
fn search(
    question: &Question,
    goal: Goal,
    to_beat: u64,
    stops_at_first: bool,
    limits: &Limits,
) -> ExhaustiveResult {
    // The table has refused given numbers.
    let Conditions { board, end, closed: _, symmetry: _, givens: _ } = &question.conditions;
    if !takes(question) {
        return ExhaustiveResult::default();
    }
    // A lone end serves as the start, and the path is turned round afterwards.
    let is_backwards = question.start.is_none() && end.is_some();
    let (start, end) = if is_backwards { (*end, None) } else { (question.start, *end) };

    let graph = MoveGraph::new(board);
    let is_always_settled = board.square_count() <= ALWAYS_SETTLED;
    let mut search = BranchAndBound {
        conditions: &question.conditions,
        goal,
        limits,
        moves: MoveTable::new(&graph),
        graph: &graph,
        end: end.map(|square| graph.vertex(square)),
        stops_at_first,
        placements_left: if is_always_settled { u64::MAX } else { MOST_PLACEMENTS },
        path: Vec::new(),
        to_beat,
        best: None,
    };
    let is_complete = search.try_starts(start.map(|square| graph.vertex(square))).is_continue();
    let mut path = search.best;
    if is_backwards && let Some(path) = &mut path {
        path.reverse();
    }
    ExhaustiveResult { path, is_complete }
}

/// The moves of a small board, and how many moves of the path cross each.
struct MoveTable {
    vertex_count: usize,
    /// The neighbours of each vertex.
    neighbours: Vec<VertexSet>,
    /// For each move, the moves that cross it. Like `crossings`, this is indexed by [`Self::id`].
    across: Vec<Vec<usize>>,
    /// For each move, how many moves of the path cross it.
    crossings: Vec<u8>,
}

impl MoveTable {
    fn new(graph: &MoveGraph) -> Self {
        let vertex_count = graph.vertex_count();
        let mut moves = Self {
            vertex_count,
            neighbours: vec![0; vertex_count],
            across: vec![Vec::new(); vertex_count * vertex_count],
            crossings: vec![0; vertex_count * vertex_count],
        };
        let mut edges = Vec::new();
        for from in graph.vertices() {
            for &to in graph.neighbours(from) {
                moves.neighbours[from] |= 1 << to;
                if from < to {
                    edges.push((moves.id(from, to), [graph.square(from), graph.square(to)]));
                }
            }
        }
        for &(id, squares) in &edges {
            let crossing = edges.iter().filter(|&&(_, other)| moves_cross(squares, other));
            moves.across[id] = crossing.map(|&(other_id, _)| other_id).collect();
        }
        moves
    }

    /// The index of the move between `a` and `b`, in either direction.
    fn id(&self, a: Vertex, b: Vertex) -> usize {
        a.min(b) * self.vertex_count + a.max(b)
    }

    fn crossings_of(&self, a: Vertex, b: Vertex) -> u64 {
        self.crossings[self.id(a, b)].into()
    }

    /// Counts the crossings of the move from `a` to `b` as the path gains it (`sign` 1) or loses it
    /// (-1).
    fn count_crossings(&mut self, a: Vertex, b: Vertex, sign: i8) {
        for &other in &self.across[self.id(a, b)] {
            self.crossings[other] = self.crossings[other].wrapping_add_signed(sign);
        }
    }

    /// The vertices that can be reached from `from` over `free` vertices, by a flood fill.
    fn reach(&self, from: Vertex, free: VertexSet) -> VertexSet {
        let mut reached = self.neighbours[from] & free;
        let mut frontier = reached;
        while frontier != 0 {
            let lowest = frontier.trailing_zeros() as Vertex;
            // This clears the lowest bit.
            frontier &= frontier - 1;
            let new = self.neighbours[lowest] & free & !reached;
            reached |= new;
            frontier |= new;
        }
        reached
    }
}

/// The state of one search. Its methods return `Break` if it ends before it has tried everything.
struct BranchAndBound<'a> {
    conditions: &'a Conditions,
    goal: Goal,
    limits: &'a Limits,
    graph: &'a MoveGraph,
    moves: MoveTable,
    end: Option<Vertex>,
    stops_at_first: bool,
    placements_left: u64,
    path: Vec<Vertex>,
    /// The figure of `best`, or the caller's figure until there is one.
    to_beat: u64,
    best: Option<Vec<Square>>,
}

impl BranchAndBound<'_> {
    /// Tries every path from `start`, or from every vertex if there is none.
    fn try_starts(&mut self, start: Option<Vertex>) -> ControlFlow<()> {
        let all: VertexSet = (1 << self.graph.vertex_count()) - 1;
        match start {
            Some(start) => self.place(start, all, 0)?,
            // A closed tour passes through every vertex, so any one will do as its start.
            None if self.conditions.closed && self.goal.needs_tour() => self.place(0, all, 0)?,
            // A loop can be numbered from its lowest vertex.
            None if self.conditions.closed => {
                for start in self.graph.vertices() {
                    let from_start_up = (all >> start) << start;
                    self.place(start, from_start_up, 0)?;
                }
            }
            None => {
                for start in self.graph.vertices() {
                    self.place(start, all, 0)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds `here` to the path, which then has `cost` crossings or turns, and tries every way to go
    /// on over the `free` vertices.
    fn place(&mut self, here: Vertex, free: VertexSet, cost: u64) -> ControlFlow<()> {
        self.placements_left -= 1;
        let is_due = self.placements_left.is_multiple_of(PLACEMENTS_PER_CHECK);
        if self.placements_left == 0 || (is_due && self.limits.check().is_err()) {
            return ControlFlow::Break(());
        }
        let free = free & !(1 << here);
        self.path.push(here);
        self.keep_if_best(free, cost)?;
        if self.may_go_on(here, free) {
            for &next in self.graph.neighbours(here) {
                if !contains(free, next) {
                    continue;
                }
                let cost = cost + self.cost_of_going_to(next);
                if self.may_cost(cost) {
                    self.moves.count_crossings(here, next, 1);
                    self.place(next, free, cost)?;
                    self.moves.count_crossings(here, next, -1);
                }
            }
        }
        self.path.pop();
        ControlFlow::Continue(())
    }

    /// Whether a longer path could still meet the question and be the best.
    fn may_go_on(&self, here: Vertex, free: VertexSet) -> bool {
        let reach = self.moves.reach(here, free);
        let last_squares = match self.end {
            Some(end) => 1 << end,
            None if self.conditions.closed => self.moves.neighbours[self.path[0]],
            None => VertexSet::MAX,
        };
        if reach & last_squares == 0 {
            return false;
        }
        if self.goal.needs_tour() {
            return reach == free && self.dead_ends(here, free).count_ones() <= 1;
        }
        let most_squares = self.path.len() as u64 + u64::from(reach.count_ones());
        self.beats_the_best(most_squares)
    }

    /// The free vertices that a path could enter but not leave.
    fn dead_ends(&self, here: Vertex, free: VertexSet) -> VertexSet {
        let mut dead_ends = 0;
        for vertex in self.graph.vertices().filter(|&vertex| contains(free, vertex)) {
            let usable_neighbours = self.moves.neighbours[vertex] & (free | (1 << here));
            if usable_neighbours.count_ones() < 2 {
                dead_ends |= 1 << vertex;
            }
        }
        dead_ends
    }

    /// The crossings or the turn that the path's next move adds.
    fn cost_of_going_to(&self, next: Vertex) -> u64 {
        let here = self.path[self.path.len() - 1];
        match (self.goal, &self.path[..]) {
            (Goal::Crossings | Goal::Uncrossed, _) => self.moves.crossings_of(here, next),
            (Goal::Turns, &[.., before, _]) => self.turn([before, here, next]),
            (Goal::Turns | Goal::Length, _) => 0,
        }
    }

    /// The crossings or turns that the move back to the start adds. It may make a turn at either end.
    fn cost_of_closing(&self) -> u64 {
        match (self.goal, &self.path[..]) {
            (Goal::Turns, &[first, second, .., last]) => {
                self.cost_of_going_to(first) + self.turn([last, first, second])
            }
            (_, &[first, _, .., _]) => self.cost_of_going_to(first),
            _ => 0,
        }
    }

    /// 1 if a path through these vertices turns on the middle one, and else 0.
    fn turn(&self, vertices: [Vertex; 3]) -> u64 {
        turns_on(vertices.map(|vertex| self.graph.square(vertex))).into()
    }

    /// Whether a path with `cost` crossings or turns could be the best. An uncrossed path must
    /// have none.
    fn may_cost(&self, cost: u64) -> bool {
        if self.goal.needs_tour() { self.beats_the_best(cost) } else { cost == 0 }
    }

    fn beats_the_best(&self, figure: u64) -> bool {
        self.goal.prefers(figure, self.to_beat)
    }

    /// Keeps the path as it is now, if it meets the question and is the best so far.
    fn keep_if_best(&mut self, free: VertexSet, mut cost: u64) -> ControlFlow<()> {
        let Conditions { board, end: _, closed, symmetry, givens: _ } = self.conditions;
        let first = self.path[0];
        let last = self.path[self.path.len() - 1];
        let lacks_squares = self.goal.needs_tour() && free != 0;
        if lacks_squares || self.end.is_some_and(|end| end != last) {
            return ControlFlow::Continue(());
        }
        // There and back again is a loop only on a board of two squares.
        let closes = contains(self.moves.neighbours[last], first)
            && (self.path.len() > 2 || board.square_count() == 2);
        if *closed && !closes {
            return ControlFlow::Continue(());
        }
        // A tour that happens to close is measured as a closed one.
        if closes && (*closed || self.goal.needs_tour()) {
            cost += self.cost_of_closing();
        }
        let figure = if self.goal.needs_tour() { cost } else { self.path.len() as u64 };
        if !self.may_cost(cost) || !self.beats_the_best(figure) {
            return ControlFlow::Continue(());
        }

        let squares: Vec<_> = self.path.iter().map(|&vertex| self.graph.square(vertex)).collect();
        if let Some(symmetry) = *symmetry {
            let tour = Tour::from(Path::from_squares(board.size(), squares.clone()));
            if !tour.has_symmetry(board, symmetry) {
                return ControlFlow::Continue(());
            }
        }
        self.to_beat = figure;
        self.best = Some(squares);
        if self.stops_at_first { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
