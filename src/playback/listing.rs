//! The recursive function that a search carries out, and the line at which it stands.

use super::SearchPosition;
use crate::board::Conditions;
use crate::draw::{Pose, Towards};
use crate::solve::{MoveChoice, Step};

/// The lines at which a search can be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeLine {
    Mark,
    Succeed,
    Call,
    Unmark,
    Fail,
}

impl CodeLine {
    /// The line that made the newest step or, while the knight hops, the one that it hops for.
    pub fn running(position: &SearchPosition<'_>, pose: Pose) -> Self {
        let is_leaving = matches!(pose.hop, Some((Towards::Next, _)));
        match (position.step, position.next) {
            (Step::Placed(_), None) => Self::Succeed,
            (_, Some(Step::Placed(_))) if is_leaving => Self::Call,
            (Step::Placed(_), _) => Self::Mark,
            (_, None) => Self::Fail,
            _ if is_leaving => Self::Fail,
            _ => Self::Unmark,
        }
    }
}

/// The code is in Python, which reads the same in every language.
pub fn listing(conditions: &Conditions, choice: MoveChoice) -> [(String, Option<CodeLine>); 9] {
    let last = conditions.board.square_count();
    let closing = conditions.closed;
    let moves = match choice {
        MoveChoice::FirstInOrder => "free_moves",
        MoveChoice::FewestOnward => "fewest_first",
    };
    [
        ("def tour(square, step):".into(), None),
        ("  board[square] = step".into(), Some(CodeLine::Mark)),
        (format!("  if step == {last}{}:", if closing { " and closes()" } else { "" }), None),
        ("    return True".into(), Some(CodeLine::Succeed)),
        (format!("  for to in {moves}(square):"), None),
        ("    if tour(to, step + 1):".into(), Some(CodeLine::Call)),
        ("      return True".into(), None),
        ("  board[square] = 0".into(), Some(CodeLine::Unmark)),
        ("  return False".into(), Some(CodeLine::Fail)),
    ]
}
