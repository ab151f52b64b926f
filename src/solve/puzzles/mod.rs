//! Puzzles with given numbers, as a person solves them: the rules, the reason for each step, the
//! grade, and the setting of new ones.

mod appraisal;
mod assistance;
mod contradiction;
mod deduction;
mod explainer;
mod gaps;
mod random_tour;
mod rules;
mod setter;
mod supposition;
mod wazir;

pub use appraisal::{Answers, appraise};
pub use assistance::{Assistance, Mistake, assist};
pub use deduction::{Anchor, Contradiction, Deduction, Why};
pub use explainer::{deductions, next_deduction};
pub use rules::{Grade, Rule};
pub use setter::{NewPuzzle, NotSet, Setter};
pub use wazir::as_wazir_puzzle;
