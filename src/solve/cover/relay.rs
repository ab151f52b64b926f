//! Serves many wanting vertices at once, by push and relabel. Searches for augmenting paths from
//! that many get in each other's way, and need a pass over the board for every one or two.

use std::collections::VecDeque;

use super::cycles::Cycles;
use super::graph::{Graph, Link, Vertex};
use super::rules::Rules;

const UNREACHABLE: u32 = u32::MAX;

/// Each wanting vertex takes the neighbour nearest to a free place, and whoever it displaces does
/// the same. Stops when the distances have gone stale. Returns whether any vertex could move.
pub fn relay(graph: &Graph, rules: &Rules<'_>, cycles: &mut Cycles<'_>) -> bool {
    let mut distances = distances(graph, rules, cycles);
    let mut queue = VecDeque::from(cycles.take_wanting());
    let mut moves = 0;
    while let Some(vertex) = queue.pop_front() {
        if !cycles.wants(vertex) {
            continue;
        }
        let nearest = |cycles: &Cycles<'_>, vertex| -> Option<(u32, Link)> {
            let spare =
                graph.links(vertex).iter().filter(|link| cycles.is_spare(rules, vertex, link.edge));
            let ranked = spare.map(|&link| (distances[link.to as usize], link));
            ranked
                .min_by_key(|&(distance, _)| distance)
                .filter(|&(distance, _)| distance != UNREACHABLE)
        };
        let distance = |cycles: &Cycles<'_>, link: &Link| {
            nearest(cycles, link.to).map_or(UNREACHABLE, |found| found.0)
        };
        let Some((_, link)) =
            nearest(cycles, vertex).filter(|_| moves < graph.vertex_count() / 4 + 1)
        else {
            cycles.note_wanting(vertex);
            continue;
        };
        moves += 1;
        if !cycles.wants(link.to) {
            let displaced =
                cycles.loose_links(rules, link.to).min_by_key(|loose| distance(cycles, loose));
            let Some(displaced) = displaced else { continue };
            cycles.remove(displaced.edge);
            queue.push_back(displaced.to);
        }
        cycles.choose(link.edge);
        queue.push_back(vertex);
        if !cycles.wants(link.to) {
            let onward =
                cycles.loose_links(rules, link.to).map(|loose| distance(cycles, &loose)).min();
            distances[link.to as usize] = onward.unwrap_or(UNREACHABLE).saturating_add(1);
        }
    }
    moves > 0
}

/// For each vertex opposite the hub, how many must be displaced before a free place is reached.
fn distances(graph: &Graph, rules: &Rules<'_>, cycles: &Cycles<'_>) -> Vec<u32> {
    let mut distances = vec![UNREACHABLE; graph.vertex_count()];
    let mut queue: VecDeque<Vertex> = graph
        .vertices()
        .filter(|&vertex| !graph.is_on_hub_side(vertex) && cycles.wants(vertex))
        .collect();
    queue.iter().for_each(|&vertex| distances[vertex as usize] = 0);
    while let Some(vertex) = queue.pop_front() {
        let further = distances[vertex as usize] + 1;
        for link in graph.links(vertex) {
            if distances[link.to as usize] != UNREACHABLE
                || !cycles.is_spare(rules, vertex, link.edge)
            {
                continue;
            }
            distances[link.to as usize] = further;
            for loose in cycles.loose_links(rules, link.to) {
                if distances[loose.to as usize] == UNREACHABLE {
                    distances[loose.to as usize] = further;
                    queue.push_back(loose.to);
                }
            }
        }
    }
    distances
}
