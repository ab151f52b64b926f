//! The search that a student would write: backtracking with Warnsdorff's rule, and nothing else.
//! It is the baseline for the seeded cases, and a second opinion on those that it can finish.

use knights_tour::board::{MoveGraph, Question, Vertex};

/// The search gives up after this many placements, which take some milliseconds.
pub const MOST_PLACEMENTS: u64 = 100_000;

pub struct Finding {
    pub has_tour: bool,
    /// Whether it found a tour or tried everything.
    pub is_decided: bool,
    /// The squares of the longest path that it met.
    pub longest: u64,
}

struct Backtracker {
    graph: MoveGraph,
    must_close: bool,
    /// For each vertex, the step that must be on it.
    fixed_step: Vec<Option<usize>>,
    /// For each step, counted from 1, the vertex that it must be on.
    fixed_vertex: Vec<Option<Vertex>>,
    is_visited: Vec<bool>,
    path: Vec<Vertex>,
    placements: u64,
    longest: usize,
}

pub fn search(question: &Question) -> Finding {
    let graph = MoveGraph::new(&question.conditions.board);
    let count = graph.vertex_count();
    let mut fixed_step = vec![None; count];
    let mut fixed_vertex = vec![None; count + 1];
    for (step, square) in question.fixed_steps() {
        fixed_step[graph.vertex(square)] = Some(step as usize);
        fixed_vertex[step as usize] = Some(graph.vertex(square));
    }
    let mut backtracker = Backtracker {
        graph,
        must_close: question.conditions.closed,
        fixed_step,
        fixed_vertex,
        is_visited: vec![false; count],
        path: Vec::new(),
        placements: 0,
        longest: 0,
    };
    let has_tour = (0..count).any(|start| backtracker.finishes_from(start));
    Finding {
        has_tour,
        is_decided: has_tour || backtracker.placements < MOST_PLACEMENTS,
        longest: backtracker.longest as u64,
    }
}

impl Backtracker {
    /// Whether the path so far becomes a tour by way of `vertex`, which must be unvisited.
    fn finishes_from(&mut self, vertex: Vertex) -> bool {
        let step = self.path.len() + 1;
        let is_allowed = self.fixed_step[vertex].is_none_or(|fixed| fixed == step)
            && self.fixed_vertex[step].is_none_or(|fixed| fixed == vertex);
        if !is_allowed || self.placements >= MOST_PLACEMENTS {
            return false;
        }
        self.placements += 1;
        self.longest = self.longest.max(step);
        self.is_visited[vertex] = true;
        self.path.push(vertex);

        let is_finished = if step == self.graph.vertex_count() {
            !self.must_close || self.graph.neighbours(vertex).contains(&self.path[0])
        } else {
            let mut onward: Vec<Vertex> = self.free_neighbours(vertex).collect();
            onward.sort_by_key(|&next| self.free_neighbours(next).count());
            onward.into_iter().any(|next| self.finishes_from(next))
        };
        self.path.pop();
        self.is_visited[vertex] = false;
        is_finished
    }

    fn free_neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.graph.neighbours(vertex).iter().copied().filter(|&next| !self.is_visited[next])
    }
}
