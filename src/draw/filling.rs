//! What stands on a puzzle: the numbers that are given, those that a player wrote, and a hint.

use super::{Look, Rgb, Style};
use crate::board::{Numbering, Square};

#[derive(Clone, Default)]
pub struct Filling {
    pub givens: Numbering,
    pub written: Numbering,
    /// Moves between squares whose numbers are not known yet.
    pub links: Vec<[Square; 2]>,
    pub selected: Option<Square>,
    /// The digits so far of a number that is being typed.
    pub typed: Option<(u64, Square)>,
    pub mistakes: Vec<Square>,
    pub hint: HintMarks,
}

#[derive(Clone, Default)]
pub struct HintMarks {
    /// The numbers that the hint suggests, each shown with a question mark.
    pub pencilled: Numbering,
    /// The square that the hint asks about.
    pub asked: Option<Square>,
    /// The squares that the hint's reason rests on.
    pub framed: Vec<Square>,
    /// The moves that the hint's reason rests on.
    pub moves: Vec<[Square; 2]>,
    /// The squares that the hint shows to be dead ends.
    pub ruled_out: Vec<Square>,
}

impl Filling {
    pub fn number_on(&self, square: Square) -> Option<u64> {
        self.givens.number_on(square).or_else(|| self.written.number_on(square))
    }

    pub(super) fn is_typing_on(&self, square: Square) -> bool {
        self.typed.is_some_and(|(_, typed_on)| typed_on == square)
    }

    /// The colour that the puzzle gives a square, or `None` if the square keeps its own. `shade` is
    /// 0 for a light square and 1 for a dark one.
    pub(super) fn fill(&self, square: Square, look: Look, shade: usize) -> Option<Rgb> {
        let palette = look.palette;
        if look.style == Style::Print {
            None
        } else if self.is_typing_on(square) {
            Some(palette.blue)
        } else if self.givens.number_on(square).is_some() {
            Some(palette.given)
        } else if self.written.number_on(square).is_some() {
            let is_mistake = self.mistakes.contains(&square);
            Some(if is_mistake { palette.backdrop } else { palette.red[shade] })
        } else if self.hint.pencilled.number_on(square).is_some() || self.hint.asked == Some(square)
        {
            Some(palette.marked[shade])
        } else {
            None
        }
    }
}
