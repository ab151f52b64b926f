//! Symmetries, and why a board has no tour with one, in words.

use super::{grouped, paragraph};
use crate::board::{Motion, Symmetry};
use crate::solve::{Cause, Impossible, Obstacle};

/// `quarter-turn symmetry`.
pub fn symmetry(symmetry: Symmetry) -> String {
    t!(format!("symmetry.{}.noun", symmetry.key())).into()
}

impl Impossible {
    /// Why each motion fails. Two mirrors that fail for the same cause share a sentence.
    pub(super) fn obstacles(&self, obstacles: &[Obstacle]) -> String {
        if let [first, second] = obstacles
            && first.cause == second.cause
        {
            return self.obstacle(first, &t!("motion.either_mirror"));
        }
        paragraph(obstacles.iter().map(|obstacle| {
            let name = match obstacle.motion {
                Motion::HalfTurn => t!("motion.half_turn"),
                Motion::QuarterTurn => t!("motion.quarter_turn"),
                Motion::LeftRight => t!("motion.left_right"),
                Motion::TopBottom => t!("motion.top_bottom"),
            };
            self.obstacle(obstacle, &name)
        }))
    }

    fn obstacle(&self, Obstacle { motion, cause }: &Obstacle, name: &str) -> String {
        let board = self.puzzle.board();
        let key = match cause {
            Cause::NotSquare => "obstacle.not_square",
            Cause::Unmatched(_) => "obstacle.unmatched",
            Cause::Unmoved(_) => "obstacle.unmoved",
            Cause::Colours { swaps: true } => "obstacle.swaps",
            Cause::Colours { swaps: false } => "obstacle.keeps",
            Cause::Exhausted => "obstacle.exhausted",
        };
        let has_colours = board.leaper().changes_colour();
        let sides = if has_colours { t!("obstacle.colours") } else { t!("obstacle.sets") };
        let part = if *motion == Motion::QuarterTurn {
            t!("obstacle.quarter")
        } else {
            t!("obstacle.half")
        };
        let moves = grouped(board.square_count() / motion.order());
        let squares = self.list(cause.squares());
        t!(key, motion = name, squares = squares, sides = sides, part = part, n = moves).into()
    }
}
