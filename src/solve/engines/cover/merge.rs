//! Joins cycles by swapping two edges for two.

use super::cycles::Cycles;
use super::puzzle_graph::PuzzleGraph;
use crate::solve::engines::graph::{Edge, Link, Rules, Vertex};
use crate::solve::{Limits, Stop};

/// Which cycle each vertex is on, as a union-find forest.
struct Membership {
    parents: Vec<Vertex>,
}

impl Membership {
    fn cycle(&mut self, mut vertex: Vertex) -> Vertex {
        while self.parents[vertex as usize] != vertex {
            let grandparent = self.parents[self.parents[vertex as usize] as usize];
            self.parents[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        vertex
    }
}

/// Merges all that it can. Returns, for each cycle left beside the main one, its ways out.
pub fn merge(
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    cycles: &mut Cycles<'_>,
    limits: &mut Limits,
) -> Result<Vec<Vec<Edge>>, Stop> {
    let mut membership = Membership { parents: vec![Vertex::MAX; graph.vertex_count()] };
    let mut sizes = vec![0_u32; graph.vertex_count()];
    let mut main = 0;
    for first in graph.vertices() {
        if membership.parents[first as usize] == Vertex::MAX {
            for vertex in cycles.walk(first, cycles.links(first)[0].to) {
                limits.tick(1)?;
                membership.parents[vertex as usize] = first;
                sizes[first as usize] += 1;
            }
            main = if sizes[first as usize] > sizes[main as usize] { first } else { main };
        }
    }

    // A swap shows from either cycle, so the vertices of the largest need no look.
    let mut strays = Vec::new();
    let mut any_merged = true;
    while std::mem::take(&mut any_merged) {
        strays.clear();
        strays.extend(graph.vertices().filter(|&vertex| membership.cycle(vertex) != main));
        for &vertex in &strays {
            limits.tick(1)?;
            for &link in graph.links(vertex) {
                let ours = membership.cycle(vertex);
                if ours == main {
                    break;
                }
                let theirs = membership.cycle(link.to);
                if ours != theirs
                    && rules.is_open(link.edge)
                    && swap_in(graph, rules, cycles, vertex, link)
                {
                    membership.parents[ours as usize] = theirs;
                    sizes[theirs as usize] += sizes[ours as usize];
                    main =
                        if sizes[theirs as usize] > sizes[main as usize] { theirs } else { main };
                    any_merged = true;
                }
            }
        }
    }

    let mut labels: Vec<_> =
        strays.iter().map(|&vertex| (membership.cycle(vertex), vertex)).collect();
    labels.sort_unstable();
    let ways_out = |members: &[(Vertex, Vertex)]| {
        let links = members.iter().flat_map(|&(_, vertex)| graph.links(vertex));
        let leaving = links
            .filter(|link| rules.is_open(link.edge) && membership.cycle(link.to) != members[0].0);
        leaving.map(|link| link.edge).collect()
    };
    Ok(labels.chunk_by(|a, b| a.0 == b.0).map(ways_out).collect())
}

/// Takes a link between two cycles, if a second one joins the two neighbours that it displaces.
fn swap_in(
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    cycles: &mut Cycles<'_>,
    vertex: Vertex,
    link: Link,
) -> bool {
    for ours in cycles.loose_links(rules, vertex) {
        for theirs in cycles.loose_links(rules, link.to) {
            if let Some(second) =
                graph.edge_between(ours.to, theirs.to).filter(|&edge| rules.is_open(edge))
            {
                cycles.swap([ours.edge, theirs.edge], [link.edge, second]);
                return true;
            }
        }
    }
    false
}
