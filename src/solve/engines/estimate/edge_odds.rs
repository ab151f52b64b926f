//! How likely each move is to be in a tour, by loopy belief propagation: neighbours send each other
//! the odds of their common move, until those settle. The result only guides the random choices of
//! an estimate, which is unbiased whatever its guide.

use crate::solve::engines::sweep::SweepOrder;

const ROUNDS: usize = 60;

/// The odds of a forced move would grow without end. With a bound, no choice is ruled out wrongly.
const STRONGEST_ODDS: f64 = 1e3;

/// Keeps a weight positive where there are too few other moves, or a subtraction has cancelled.
const LEAST_WEIGHT: f64 = 1e-12;

/// The weights of giving a vertex 0, 1 or 2 more moves.
pub type DegreeWeights = [f64; 3];

pub struct EdgeOdds {
    /// For each vertex, the latest message from each neighbour, sorted by sender.
    inboxes: Vec<Vec<OddsMessage>>,
}

#[derive(Clone, Copy)]
struct OddsMessage {
    sender: usize,
    /// The odds of the move between sender and receiver, as the rest of the board makes them.
    odds: f64,
}

impl EdgeOdds {
    pub fn new(order: &SweepOrder) -> Self {
        let mut inboxes = vec![Vec::new(); order.vertex_count()];
        for (vertex, later) in order.later.iter().enumerate() {
            for &other in later {
                inboxes[vertex].push(OddsMessage { sender: other as usize, odds: 1.0 });
                inboxes[other as usize].push(OddsMessage { sender: vertex, odds: 1.0 });
            }
        }
        for inbox in &mut inboxes {
            inbox.sort_by_key(|message| message.sender);
        }
        let mut edge_odds = Self { inboxes };
        for _ in 0..ROUNDS {
            for vertex in 0..order.vertex_count() {
                edge_odds.send_messages(vertex, order.moves_needed(vertex));
            }
        }
        edge_odds
    }

    /// Tells each neighbour of `vertex` the odds of their move, as the other neighbours make them.
    fn send_messages(&mut self, vertex: usize, moves_needed: usize) {
        let [_, one_move, two_moves] = degree_weights(&self.inboxes[vertex]);
        for index in 0..self.inboxes[vertex].len() {
            let OddsMessage { sender: neighbour, odds: received } = self.inboxes[vertex][index];
            let one_other = one_move - received;
            let two_others = two_moves - received * one_other;
            let by_others = [1.0, one_other.max(LEAST_WEIGHT), two_others.max(LEAST_WEIGHT)];
            let odds = by_others[moves_needed - 1] / by_others[moves_needed];
            let odds = odds.clamp(1.0 / STRONGEST_ODDS, STRONGEST_ODDS);

            let inbox = &mut self.inboxes[neighbour];
            let place = inbox.partition_point(|message| message.sender < vertex);
            let message = &mut inbox[place];
            debug_assert_eq!(message.sender, vertex);
            // Damped by going only halfway, or the odds might swing to and fro.
            message.odds = (message.odds * odds).sqrt();
        }
    }

    /// The weights of `vertex` once the sweep has taken all the vertices before `first`.
    pub fn degree_weights(&self, vertex: usize, first: usize) -> DegreeWeights {
        let inbox = &self.inboxes[vertex];
        let taken = inbox.partition_point(|message| message.sender < first);
        degree_weights(&inbox[taken..])
    }
}

/// The sums of the products of no odds, of one, and of two.
fn degree_weights(messages: &[OddsMessage]) -> DegreeWeights {
    let mut one_move = 0.0;
    let mut two_moves = 0.0;
    for message in messages {
        two_moves += message.odds * one_move;
        one_move += message.odds;
    }
    [1.0, one_move, two_moves]
}
