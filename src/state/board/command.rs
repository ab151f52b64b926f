//! What can be done to the board.

use std::path::PathBuf;
use std::sync::Arc;

use num_bigint::BigUint;

use super::examples::Example;
use super::{
    BestPath, BoardImport, BoardLaunch, BoardWork, ImportedTour, PaintStroke, Role, Tool, Writing,
};
use crate::board::notation::Naming;
use crate::board::{Leap, Leaper, Need, Puzzle, Question, Size, Square, Symmetry};
use crate::draw::Timing;
use crate::files::Blanks;
use crate::solve::repair::Repair;
use crate::solve::{Advice, Goal, Method, Solver, TieBreak};
use crate::state::document::UndoStep;
use crate::tour::Tour;

#[derive(Clone, Debug)]
pub enum BoardCommand {
    // The question.
    Pick(Square),
    ClearStart,
    /// The start and the end keep the names that they have in this naming.
    Resize(Size, Naming),
    SetClosed(bool),
    SetSymmetry(Option<Symmetry>),
    SetEnd(Option<Square>),
    SetLeaper(Leaper),
    /// Makes the change that was advised for a question without a tour.
    Follow(Advice),
    /// Drops one condition.
    Drop(Need),
    Paint(Tool, PaintStroke),
    /// Fills every hole and frees the end.
    ClearDrawing,
    /// Takes the repaired board in place of the drawn one.
    Repair(Arc<Repair>),
    /// Makes holes of the squares that the best path leaves out.
    CutOutMissed,

    // How it is solved.
    SetSolver(Role, Solver),
    /// `None` is the solver's usual order.
    SetOrder(Role, Option<Vec<Leap>>),
    SetTieBreak(Role, TieBreak),
    /// Gives up a solver that struggles, and has the Tour view solve with the automatic one.
    SolveAutomatically,
    NextSeed,
    /// Goes on from a seed that gave the same tour again, within the same undo step.
    SkipSeed,
    SetSeed(u64),
    SearchAnyway(bool),

    // The best path.
    /// Begins a search, from a legal path if there is one to improve.
    Seek(Goal, Option<Tour>),
    /// Frees the start, and seeks the longest uncrossed path from any square.
    SeekFromAnyStart,
    /// The search has found a better path.
    Improve(Arc<BestPath>),
    StopSearch,
    NeverCross(bool),

    // An opened tour.
    /// Shows another of the tours that came together.
    ShowListed(Arc<ImportedTour>),
    ReadBlanksAs(Blanks),
    /// Carries an unfinished path on to a whole tour.
    FinishOpened,
    /// A later text could not be read, so the verdict on screen is marked as outdated.
    ReportUnread,

    // A whole new question.
    /// Goes back to the plain chessboard.
    Reset,
    Example(&'static Example),
    /// Has the knight write the board that was made of a text or a picture.
    WriteShape(Box<Puzzle>, Writing),
    /// Poses a question for Search, or with a rival for Compare.
    SetUpSearch {
        question: Question,
        method: Method,
        rival: Option<Method>,
    },
    /// The path is that of its file, unless it was pasted.
    Open(BoardImport, Option<PathBuf>),
    Launch(Box<BoardLaunch>),
    Reopen(BoardWork),

    // How it is shown.
    ShowAsPoster(bool),
    /// Changes the timing that a shape is played at.
    SetPace(Timing),
    /// Has the Count view show one tour from the start or, with `None`, its figures again.
    Browse(Option<Selection>),
    /// Picks a start, and has the Count view show the first tour from it.
    BrowseFrom(Square),
}

/// The tour that the Count view shows in place of its figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// The tour with this number, counted from 1.
    Number(BigUint),
    /// The solver's tour for this seed, where the tours are too many to count.
    Any(u64),
}

impl BoardCommand {
    pub(super) fn step(&self) -> UndoStep {
        match self {
            Self::Paint(_, PaintStroke { begins: false, .. }) | Self::SkipSeed => {
                UndoStep::Continued
            }
            Self::Improve(_)
            | Self::StopSearch
            | Self::FinishOpened
            | Self::ReportUnread
            | Self::ShowAsPoster(_)
            | Self::SetPace(_)
            | Self::Browse(_) => UndoStep::Passing,
            _ => UndoStep::Own,
        }
    }

    /// Whether the command ends a search for the best path, which holds only for the board as it
    /// was when the search began.
    pub fn ends_search(&self) -> bool {
        matches!(self, Self::StopSearch) || self.step() != UndoStep::Passing
    }

    /// Whether the command brings Tour to the front, since no other view would show what it does.
    pub fn shows_in_tour_view(&self) -> bool {
        matches!(
            self,
            Self::Reset
                | Self::Example(_)
                | Self::WriteShape(..)
                | Self::SolveAutomatically
                | Self::Seek(..)
                | Self::SeekFromAnyStart
                | Self::NeverCross(_)
        )
    }

    pub fn starts_afresh(&self) -> bool {
        matches!(
            self,
            Self::Reset | Self::Example(_) | Self::WriteShape(..) | Self::SetUpSearch { .. }
        )
    }

    /// Whether the command carries on with `work`, and does not replace it.
    pub(super) fn edits(&self, work: &BoardWork) -> bool {
        match work {
            BoardWork::Drawing(drawing) => match self {
                Self::Resize(size, _) => {
                    let old = drawing.board.size();
                    size.rows >= old.rows && size.cols >= old.cols && size.allow_custom().is_ok()
                }
                Self::Paint(..)
                | Self::CutOutMissed
                | Self::SetEnd(_)
                | Self::SetLeaper(_)
                | Self::Drop(Need::End | Need::Piece)
                | Self::ShowListed(_)
                | Self::ReadBlanksAs(_) => true,
                _ => false,
            },
            BoardWork::Tour(_) => matches!(self, Self::ShowListed(_) | Self::ReadBlanksAs(_)),
            BoardWork::Order(_) => matches!(self, Self::SetOrder(..)),
            BoardWork::Best(_) => false,
        }
    }
}
