//! What a person can have made on the board.

use std::sync::Arc;

use super::BestPath;
use super::imported::TourText;
use crate::board::notation::{order_text, square_name};
use crate::board::{Conditions, Leap};
use crate::messages::{self, board_name};
use crate::solve::Goal;
use crate::state::document::Work;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardWork {
    Drawing(Conditions),
    Tour(Arc<TourText>),
    Best(Arc<BestPath>),
    Order(Vec<Leap>),
}

impl Work for BoardWork {
    fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Drawing(ours), Self::Drawing(theirs)) => ours.has_drawing_of(theirs),
            // A path that is only as good is another picture, and so is kept as well.
            (Self::Best(ours), Self::Best(theirs)) => {
                ours == theirs || (ours.best_task() == theirs.best_task() && ours.beats(theirs))
            }
            _ => self == other,
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Drawing(_) => "drawing",
            Self::Tour(_) => "tour",
            Self::Best(best) => best.best_task().goal.key(),
            Self::Order(_) => "order",
        }
    }

    fn title(&self) -> String {
        let title = match self {
            Self::Drawing(drawing) => {
                let board = board_name(&drawing.board);
                match drawing.end.map(|end| square_name(end, drawing.board.size())) {
                    Some(end) => t!("recent.drawing_with_end", board = board, end = end),
                    None => t!("recent.drawing", board = board),
                }
            }
            Self::Tour(text) => {
                let board = text.puzzle.board();
                let start = square_name(text.puzzle.start, board.size());
                t!("recent.tour", board = board_name(board), start = start)
            }
            Self::Best(best) => {
                let board = &best.best_task().question.conditions.board;
                let key = match best.best_task().goal {
                    Goal::Crossings => "best.in_recent.crossings",
                    Goal::Turns => "best.in_recent.turns",
                    Goal::Length => "best.in_recent.length",
                    Goal::Uncrossed => "best.in_recent.uncrossed",
                };
                let figure = messages::best::figure(best.record());
                let start = square_name(best.start(), board.size());
                t!(key, figure = figure, board = board_name(board), start = start)
            }
            Self::Order(order) => t!("recent.order", order = order_text(order)),
        };
        title.into()
    }

    fn reassurance(&self) -> Option<String> {
        let key = match self {
            Self::Drawing(_) => "recent.kept.drawing",
            Self::Tour(_) => "recent.kept.tour",
            // With Never cross ticked, every click replaces one.
            Self::Best(best) if best.best_task().goal == Goal::Uncrossed => return None,
            Self::Best(_) => "best.kept",
            Self::Order(_) => "recent.kept.order",
        };
        Some(t!(key).into())
    }
}
