//! Puzzles with given numbers, as a person solves them: the rules, the reason for each step, the
//! grade, and the setting of new ones.

mod appraisal;
mod assistance;
mod chains;
mod choices;
mod claim;
mod contradiction;
mod deduction;
mod explainer;
mod fairness;
mod gaps;
mod mistakes;
mod random_tour;
mod rules;
mod setter;
mod supposition;
mod wazir;

pub use appraisal::{Answers, appraise};
pub use assistance::{Assistance, assist};
pub use claim::{BoardClaim, Distance, GapEnd, Placed};
pub use deduction::{Deduction, ReasonPart, Thesis};
pub use explainer::{deductions, next_deduction};
pub use mistakes::Mistake;
pub use rules::{Grade, Rule};
pub use setter::{NewPuzzle, NotSet, Setter};
pub use wazir::as_wazir_puzzle;
