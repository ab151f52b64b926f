//! The search for a Hamiltonian cycle: a cycle through all vertices of a graph.
//!
//! `rules` draws the conclusions from each decision about an edge, and `branch` guesses where
//! nothing more follows.

mod branch;
mod links;
mod rules;

pub use branch::{BranchOutcome, Branching, NextBranch};
pub use links::{CompactGraph, EdgeIndex, Link, VertexIndex};
pub use rules::{Conflict, EdgeDecision, EdgeStatus, Rules};
