//! The best path for a goal: find any, improve it, and prove what can be proved.
//!
//! `fewest` does this for the goals that need a tour, and `longest` for the others.

mod fewest;
mod first_paths;
mod longest;
mod near_tour;
mod run;
mod task;

pub use task::BestPathTask;
