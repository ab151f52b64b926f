//! The search for a cycle through all vertices of a graph.

mod branch;
mod links;
mod rules;

pub use branch::{Branching, Choice, Round};
pub use links::{Edge, Graph, Link, Vertex};
pub use rules::{Conflict, Decision, EdgeStatus, Rules};
