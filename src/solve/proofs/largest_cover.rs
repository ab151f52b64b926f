//! The largest cover of some squares with paths and cycles.
//!
//! That is a maximum 2-matching in a bipartite graph, and is found as a matching is: by breadth-first
//! searches for augmenting paths. No path on those squares has more moves than the cover.

use arrayvec::ArrayVec;

use crate::board::{MoveGraph, Vertex};

/// The most moves among `vertices` if each may have two, and `entry` only one.
pub fn most_moves_among(graph: &MoveGraph, vertices: &[Vertex], entry: Option<Vertex>) -> usize {
    if vertices.len() <= 2 {
        return vertices.len() / 2;
    }
    let cover = LargestCover::new(graph, vertices, entry.as_slice());
    vertices.iter().map(|&vertex| cover.moves_at(vertex)).sum::<usize>() / 2
}

/// As many moves as there can be with two at a vertex at most, and one at an end.
pub struct LargestCover<'a> {
    graph: &'a MoveGraph,
    /// How many moves each vertex may have.
    capacities: Vec<usize>,
    /// For each vertex, the vertices to which the cover joins it.
    mates: Vec<ArrayVec<Vertex, 2>>,
    /// Each vertex's parent in the tree of the present search. It also keeps the vertices of
    /// searches that failed, since those can be on no later augmenting path.
    came_from: Vec<Option<Vertex>>,
}

impl<'a> LargestCover<'a> {
    /// Covers `vertices`, of which the `ends` may have only one move. Where not all can have their
    /// moves, the later ones go short.
    pub fn new(graph: &'a MoveGraph, vertices: &[Vertex], ends: &[Vertex]) -> Self {
        let mut cover = Self {
            graph,
            capacities: vec![0; graph.vertex_count()],
            mates: vec![ArrayVec::new(); graph.vertex_count()],
            came_from: vec![None; graph.vertex_count()],
        };
        for &vertex in vertices {
            cover.capacities[vertex] = if ends.contains(&vertex) { 1 } else { 2 };
        }
        // Every move has one end on each side, so it is enough to search from one side.
        for &vertex in vertices.iter().filter(|&&vertex| graph.side(vertex)) {
            while cover.augment(vertex) {}
        }
        cover
    }

    /// How many moves the cover has at `vertex`.
    pub fn moves_at(&self, vertex: Vertex) -> usize {
        self.mates[vertex].len()
    }

    /// How many more moves `vertex` should have.
    pub fn shortfall(&self, vertex: Vertex) -> usize {
        self.capacities[vertex] - self.moves_at(vertex)
    }

    /// Takes a vertex out, and finds other moves for its mates where there are any.
    pub fn remove(&mut self, vertex: Vertex) {
        self.capacities[vertex] = 0;
        let mates = self.mates[vertex].take();
        for &mate in &mates {
            self.mates[mate].retain(|other| *other != vertex);
        }
        for mate in mates {
            self.came_from.fill(None);
            self.augment(mate);
        }
    }

    /// Gives `first` one more move, swapping others along a path if it must. Returns whether it
    /// could.
    fn augment(&mut self, first: Vertex) -> bool {
        if self.shortfall(first) == 0 || self.came_from[first].is_some() {
            return false;
        }
        self.came_from[first] = Some(first);
        let mut queue = vec![first];
        let mut done = 0;
        while let Some(&here) = queue.get(done) {
            // From the side of `first` the path takes a new move, and from the other a held one.
            let takes_new_move = self.graph.side(here) == self.graph.side(first);
            if !takes_new_move && self.shortfall(here) > 0 {
                self.swap_along(here, first);
                for vertex in queue {
                    self.came_from[vertex] = None;
                }
                return true;
            }
            for &next in self.graph.neighbours(here) {
                if self.capacities[next] == 0 || self.came_from[next].is_some() {
                    continue;
                }
                let is_new_move = !self.mates[here].contains(&next);
                if is_new_move == takes_new_move {
                    self.came_from[next] = Some(here);
                    queue.push(next);
                }
            }
            done += 1;
        }
        false
    }

    /// Along the augmenting path from `last` back to `first`, drops the held moves and takes the
    /// others.
    fn swap_along(&mut self, last: Vertex, first: Vertex) {
        let mut path = vec![last];
        let mut here = last;
        while here != first
            && let Some(before) = self.came_from[here]
        {
            path.push(before);
            here = before;
        }
        // The path begins and ends with a new move, and has a held one between each two.
        debug_assert!(path.len().is_multiple_of(2));
        let (new_moves, _) = path.as_chunks::<2>();
        let (held_moves, _) = path[1..].as_chunks::<2>();
        for &[a, b] in held_moves {
            self.mates[a].retain(|mate| *mate != b);
            self.mates[b].retain(|mate| *mate != a);
        }
        for &[a, b] in new_moves {
            self.mates[a].push(b);
            self.mates[b].push(a);
        }
    }
}
