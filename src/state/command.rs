use std::sync::Arc;

use super::lessons::Lesson;
use super::{
    Import, ImportedTour, LaunchOptions, Measure, Preferences, RecentItem, Role, Selection, Stroke,
    Tool, ViewName,
};
use crate::board::{Leap, Leaper, Need, Puzzle, Size, Square, Symmetry};
use crate::draw::Timing;
use crate::files::{AllTours, Blanks, Format};
use crate::messages::Language;
use crate::solve::{Advice, Solver, TieBreak};
use crate::tour::Tour;

/// Everything that the user can do to the state. A command that does not fit the state, such as a
/// click on the last frame's board, does nothing.
#[derive(Clone, Debug)]
pub enum Command {
    // The puzzle.
    Pick(Square),
    Resize(Size),
    SetClosed(bool),
    SetSymmetry(Option<Symmetry>),
    SetEnd(Option<Square>),
    SetLeaper(Leaper),
    Follow(Advice),
    Drop(Need),
    UseTool(Option<Tool>),
    Paint(Stroke),
    /// Fills every hole and frees the end.
    ClearDrawing,

    // How it is solved.
    SetSolver(Role, Solver),
    /// `None` is the solver's usual order.
    SetOrder(Role, Option<Vec<Leap>>),
    SetTieBreak(Role, TieBreak),
    /// Leaves a solver that struggles for the Tour view's automatic one.
    SolveAutomatically,
    NextSeed,
    SearchAnyway(bool),

    // The game.
    Move(Square),
    GoBackTo(u64),
    /// Plays the rest of a tour that begins with the game's moves.
    FinishGame(Tour),
    CountHint,
    /// Clears the board, so that the next click is a start.
    Restart,
    NewGame,
    /// Shows the game as a tour.
    Replay,

    // Whole puzzles and tours.
    Launch(Box<LaunchOptions>),
    Open(Import),
    /// Shows another of the tours that came together.
    ShowListed(Arc<ImportedTour>),
    ReadBlanksAs(Blanks),
    ReportUnread,
    FinishImported,
    Example(Puzzle),
    Lesson(&'static Lesson),
    CloseLesson,
    Reopen(RecentItem),
    /// Lists in Recent what another window has stored.
    Remember(Vec<RecentItem>),

    // How things are shown.
    Show(ViewName),
    /// Has the Count view show these figures.
    ShowMeasure(Measure),
    /// Has the Count view show one tour from the start, or with `None`, its figures again.
    Browse(Option<Selection>),
    Present(bool),
    SetTiming(Timing),
    SetPreferences(Preferences),
    SetLanguage(Language),

    Undo,
    Redo,
    /// It changes nothing here: the window carries it out.
    Request(Request),
}

/// What can be asked of a file or the clipboard.
#[derive(Clone, Debug)]
pub enum Request {
    Open,
    Paste,
    Write(Format),
    WriteAll(AllTours),
    Copy(Format),
}

impl Command {
    /// Whether it carries on with something that was made. What any other command displaces goes
    /// into Recent.
    pub(super) fn carries_on(&self, made: &RecentItem) -> bool {
        match (self, made) {
            (Self::Resize(size), RecentItem::Drawing(drawing)) => {
                let old = drawing.board.size();
                size.rows >= old.rows && size.cols >= old.cols && size.allow_custom().is_ok()
            }
            (Self::Paint(_) | Self::SetEnd(_) | Self::SetLeaper(_), RecentItem::Drawing(_))
            | (Self::Drop(Need::End | Need::Piece), RecentItem::Drawing(_))
            | (Self::Move(_) | Self::FinishGame(_), RecentItem::Game(_))
            | (
                Self::ShowListed(_) | Self::ReadBlanksAs(_),
                RecentItem::Tour(_) | RecentItem::Drawing(_),
            )
            | (Self::SetOrder(..), RecentItem::Order(_)) => true,
            _ => false,
        }
    }
}
