//! What a slide shows beside the board of a search.

/// The code, the call stack and the depth chart at one event.
pub struct Recursion {
    pub code: Vec<String>,
    /// The index in `code` of the line that is running.
    pub running_line: Option<usize>,
    /// The newest calls, the newest first.
    pub calls: Vec<ListedCall>,
    /// The number of all calls on the stack.
    pub depth: u64,
    pub event: u64,
    /// For each stretch of events: its first event, and its least and greatest depth.
    pub depths: Vec<(u64, [u32; 2])>,
}

impl Recursion {
    /// The rows that a slide has for the stack.
    pub const MOST_CALLS: u64 = 10;
}

pub struct ListedCall {
    pub text: String,
    /// The name of each square that the call can move to.
    pub moves: Vec<(String, TrialStatus)>,
}

/// How far a call has got with one of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TrialStatus {
    Failed,
    BeingTried,
    StillToTry,
}
