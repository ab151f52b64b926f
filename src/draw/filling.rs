//! What stands on a puzzle: the numbers that are given, those that a player wrote, and a hint.

use super::{Look, Rgb, Style};
use crate::board::{Numbering, Square};

/// How far the colour of the goal's square goes towards blue.
const GOAL_TINT: f32 = 0.4;

#[derive(Clone, Default)]
pub struct Filling {
    pub givens: Numbering,
    pub written: Numbering,
    /// Moves between squares whose numbers are not known yet.
    pub links: Vec<[Square; 2]>,
    /// Small numbers in the corners of empty squares, the lowest first.
    pub pencil_marks: Vec<(u64, Square)>,
    /// Those of the written numbers and of the links that are only tried.
    pub tried: Vec<Square>,
    pub tried_links: Vec<[Square; 2]>,
    pub selected: Option<Square>,
    /// The number at the far end of the selected number's gap.
    pub goal: Option<Square>,
    /// The digits so far of a number that is being typed.
    pub typed: Option<(u64, Square)>,
    /// Whether those digits are to be a pencil mark.
    pub types_mark: bool,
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

    pub fn pencil_marks_on(&self, square: Square) -> impl Iterator<Item = u64> {
        self.pencil_marks.iter().filter(move |&&(_, at)| at == square).map(|&(number, _)| number)
    }

    /// Whether digits are being typed in the middle of a square.
    pub(super) fn is_typing_on(&self, square: Square) -> bool {
        !self.types_mark && self.typed.is_some_and(|(_, typed_on)| typed_on == square)
    }

    /// What a hint or typing writes in the middle of a square, in place of all else.
    pub(super) fn unsettled_text(&self, square: Square) -> Option<String> {
        if let Some((digits, _)) = self.typed
            && self.is_typing_on(square)
        {
            Some(format!("{digits}_"))
        } else if self.number_on(square).is_some() {
            None
        } else if let Some(number) = self.hint.pencilled.number_on(square) {
            Some(format!("{number}?"))
        } else {
            (self.hint.asked == Some(square)).then(|| "?".into())
        }
    }

    /// Whether the middle of a square must be left to its number.
    pub(super) fn has_writing(&self, square: Square) -> bool {
        self.number_on(square).is_some() || self.unsettled_text(square).is_some()
    }

    /// The colour that the puzzle gives a square, or `None` if the square keeps its own. `shade` is
    /// 0 for a light square and 1 for a dark one.
    pub(super) fn fill(&self, square: Square, look: Look, shade: usize) -> Option<Rgb> {
        let palette = look.palette;
        let lit = |colour: Rgb| {
            if self.goal == Some(square) { colour.mix(palette.blue, GOAL_TINT) } else { colour }
        };
        if look.style == Style::Print {
            None
        } else if self.is_typing_on(square) {
            Some(palette.blue)
        } else if self.givens.number_on(square).is_some() {
            Some(lit(palette.given))
        } else if self.written.number_on(square).is_some() {
            if self.mistakes.contains(&square) {
                Some(palette.red[shade])
            } else if self.tried.contains(&square) {
                Some(lit(palette.tried[shade]))
            } else {
                Some(lit(palette.written[shade]))
            }
        } else if self.hint.pencilled.number_on(square).is_some() || self.hint.asked == Some(square)
        {
            Some(palette.marked[shade])
        } else {
            None
        }
    }
}
