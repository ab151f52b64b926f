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
    /// Each is shown with a question mark.
    pub pencilled: Numbering,
    /// The square that the hint asks about.
    pub asked: Option<Square>,
    /// The squares that its reason rests on, and the moves.
    pub framed: Vec<Square>,
    pub moves: Vec<[Square; 2]>,
    /// The squares that it shows to be dead ends.
    pub ruled_out: Vec<Square>,
}

impl Filling {
    pub fn number_on(&self, square: Square) -> Option<u64> {
        self.givens.number_on(square).or_else(|| self.written.number_on(square))
    }

    /// `None` if the square keeps its own colour. `shade` is 1 for a dark one.
    pub(super) fn fill(&self, square: Square, look: Look, shade: usize) -> Option<Rgb> {
        let palette = look.palette;
        if look.style == Style::Print {
            None
        } else if self.typed.is_some_and(|(_, at)| at == square) {
            Some(palette.blue)
        } else if self.givens.number_on(square).is_some() {
            Some(palette.given)
        } else if self.written.number_on(square).is_some() {
            Some(if self.mistakes.contains(&square) {
                palette.backdrop
            } else {
                palette.red[shade]
            })
        } else {
            let is_hinted = self.hint.pencilled.number_on(square).is_some();
            (is_hinted || self.hint.asked == Some(square)).then_some(palette.marked[shade])
        }
    }
}
