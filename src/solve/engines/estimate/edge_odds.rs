//! How much each move is wanted, by belief propagation: neighbours tell each other how the rest of
//! the board leans, until that settles. The answer is only a guide to the random choices of an
//! estimate, which is fair whatever its guide.

use crate::solve::engines::sweep::SweepOrder;

const ROUNDS: usize = 60;

/// A forced move leans without end. With a bound, no choice is ever ruled out wrongly.
const STRONGEST: f64 = 1e3;

/// The weights of giving a vertex 0, 1 or 2 more moves.
pub type DegreeWeights = [f64; 3];

const NO_MOVES_LEFT: DegreeWeights = [1.0, 0.0, 0.0];

pub struct EdgeOdds {
    /// For each vertex, its neighbours in order, and how each of them leans towards their move.
    heard: Vec<Vec<(usize, f64)>>,
}

impl EdgeOdds {
    pub fn new(order: &SweepOrder) -> Self {
        let mut heard = vec![Vec::new(); order.vertex_count()];
        for (vertex, later) in order.later.iter().enumerate() {
            for &other in later {
                heard[vertex].push((other as usize, 1.0));
                heard[other as usize].push((vertex, 1.0));
            }
        }
        heard.iter_mut().for_each(|list| list.sort_by_key(|&(other, _)| other));
        let mut odds = Self { heard };
        for _ in 0..ROUNDS {
            (0..order.vertex_count()).for_each(|vertex| odds.speak(vertex, order));
        }
        odds
    }

    /// Tells each neighbour the odds for their move, as the other neighbours make them.
    fn speak(&mut self, vertex: usize, order: &SweepOrder) {
        let (need, heard) = (if order.is_anchor(vertex) { 1 } else { 2 }, &self.heard[vertex]);
        let [_, sum, pairs] = degree_weights(heard);
        let messages = Vec::from_iter(heard.iter().map(|&(other, leaning)| {
            let rest =
                [1.0, sum - leaning, pairs - leaning * (sum - leaning)].map(|it| it.max(1e-12));
            (other, (rest[need - 1] / rest[need]).clamp(1.0 / STRONGEST, STRONGEST))
        }));
        for (other, odds) in messages {
            let list = &mut self.heard[other];
            if let Ok(place) = list.binary_search_by_key(&vertex, |&(from, _)| from) {
                // Halfway, or it might swing to and fro.
                list[place].1 = (list[place].1 * odds).sqrt();
            }
        }
    }

    /// For a vertex once all those before `first` are taken.
    pub fn degree_weights(&self, vertex: usize, first: usize) -> DegreeWeights {
        let heard = &self.heard[vertex];
        degree_weights(&heard[heard.partition_point(|&(other, _)| other < first)..])
    }
}

fn degree_weights(heard: &[(usize, f64)]) -> DegreeWeights {
    heard.iter().fold(NO_MOVES_LEFT, |[none, one, two], &(_, leaning)| {
        [none, one + leaning * none, two + leaning * one]
    })
}
