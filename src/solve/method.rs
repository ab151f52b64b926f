use super::{MoveChoice, Solver, TieBreak};
use crate::board::{Leap, Leaper};

/// How to solve. The same method on the same puzzle always gives the same answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Method {
    pub solver: Solver,
    /// 0 follows each solver's rule as written; other seeds break the last ties at random.
    pub seed: u64,
    /// Search even where the answer is known to be no.
    pub search_anyway: bool,
    /// Each of the piece's moves once, in place of the solver's usual order.
    pub move_order: Option<Vec<Leap>>,
    pub tie_break: TieBreak,
}

impl Method {
    pub fn order(&self, choice: MoveChoice, leaper: Leaper) -> Vec<Leap> {
        self.move_order.clone().unwrap_or_else(|| choice.usual_order(leaper))
    }
}
