//! How much each move is wanted, by belief propagation: neighbours tell each other how the rest of
//! the board leans, until that settles. The answer is only a guide to the random choices of an
//! estimate, which is fair whatever its guide.

use crate::solve::sweep::Course;

const ROUNDS: usize = 60;

/// A forced move leans without end. With a bound, no choice is ever ruled out wrongly.
const STRONGEST: f64 = 1e3;

/// The weights of giving a vertex 0, 1 or 2 more moves.
pub type Outlook = [f64; 3];

const NO_MOVES_LEFT: Outlook = [1.0, 0.0, 0.0];

pub struct Leanings {
    /// For each vertex, its neighbours in order, and how each of them leans towards their move.
    heard: Vec<Vec<(usize, f64)>>,
}

impl Leanings {
    pub fn new(course: &Course) -> Self {
        let mut heard = vec![Vec::new(); course.vertex_count()];
        for (vertex, later) in course.later.iter().enumerate() {
            for &other in later {
                heard[vertex].push((other as usize, 1.0));
                heard[other as usize].push((vertex, 1.0));
            }
        }
        heard.iter_mut().for_each(|list| list.sort_by_key(|&(other, _)| other));
        let mut leanings = Self { heard };
        for _ in 0..ROUNDS {
            (0..course.vertex_count()).for_each(|vertex| leanings.speak(vertex, course));
        }
        leanings
    }

    /// Tells each neighbour the odds for their move, as the other neighbours make them.
    fn speak(&mut self, vertex: usize, course: &Course) {
        let (need, heard) = (if course.is_anchor(vertex) { 1 } else { 2 }, &self.heard[vertex]);
        let [_, sum, pairs] = outlook(heard);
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
    pub fn outlook(&self, vertex: usize, first: usize) -> Outlook {
        let heard = &self.heard[vertex];
        outlook(&heard[heard.partition_point(|&(other, _)| other < first)..])
    }
}

fn outlook(heard: &[(usize, f64)]) -> Outlook {
    heard.iter().fold(NO_MOVES_LEFT, |[none, one, two], &(_, leaning)| {
        [none, one + leaning * none, two + leaning * one]
    })
}
