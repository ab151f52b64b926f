use std::path::PathBuf;
use std::sync::Arc;

use super::examples::Example;
use super::lessons::Lesson;
use super::{
    Attempt, Import, ImportedTour, LaunchOptions, Measure, Preferences, PuzzleOrder, RecentEntry,
    RecentItem, Role, Selection, Stroke, Tool, ViewName,
};
use crate::board::{Conditions, Leap, Leaper, Need, Size, Square, Symmetry};
use crate::draw::Timing;
use crate::files::{AllTours, Blanks, Format, Report};
use crate::messages::Language;
use crate::solve::{Advice, Goal, Solver, TieBreak};
use crate::tour::Tour;

/// Everything that the user can do to the state. A command that does not fit the state, such as a
/// click on the last frame's board, does nothing.
#[derive(Clone, Debug)]
pub enum Command {
    // The puzzle.
    /// Goes back to the plain chessboard in the Tour view.
    Reset,
    Pick(Square),
    ClearStart,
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
    /// Goes on from a seed that gave the same tour again, within the same undo step.
    SkipSeed,
    SetSeed(u64),
    SearchAnyway(bool),

    // The best path.
    /// Has the Tour view seek it or, with `None`, give that up.
    Seek(Option<Goal>),
    KeepBest(Arc<Report>),
    NeverCross(bool),

    // The game.
    Move(Square),
    GoBackTo(u64),
    /// Plays the rest of a tour that begins with the game's moves.
    FinishGame(Tour),
    CountHint,
    /// Begins the game anew from its start.
    Restart,
    NewGame,
    /// Shows the game as a tour.
    Replay,

    // The puzzle with given numbers.
    Puzzle(PuzzleCommand),
    /// So many seconds have passed over it.
    Spend(u64),

    // Whole puzzles and tours.
    Launch(Box<LaunchOptions>),
    /// The path is that of its file, unless it was pasted.
    Open(Import, Option<PathBuf>),
    /// Shows another of the tours that came together.
    ShowListed(Arc<ImportedTour>),
    ReadBlanksAs(Blanks),
    ReportUnread,
    FinishImported,
    Example(&'static Example),
    Lesson(&'static Lesson),
    CloseLesson,
    Reopen(RecentItem),
    /// Lists in Recent what another window has stored.
    Remember(Vec<RecentEntry>),

    // How things are shown.
    Show(ViewName),
    /// Has the Count view show these figures.
    ShowMeasure(Measure),
    /// Has the Count view show one tour from the start, or with `None`, its figures again.
    Browse(Option<Selection>),
    ShowAsPoster(bool),
    Present(bool),
    SetTiming(Timing),
    SetPreferences(Preferences),
    SetLanguage(Language),

    Undo,
    Redo,
    /// Restores what the latest step put into Recent.
    BringBack,
    /// It changes nothing here: the window carries it out.
    Request(Request),
}

/// What can be done in the Puzzle view.
#[derive(Clone, Debug)]
pub enum PuzzleCommand {
    /// Has the view set a puzzle or, with `None`, give that up.
    Order(Option<PuzzleOrder>),
    Begin(Box<Attempt>),
    /// Begins an empty puzzle on this board, or moves the numbers typed so far to it.
    TypeOneIn(Conditions),
    SetTyping(bool),
    Write(u64, Square),
    Erase(Square),
    ToggleLink([Square; 2]),
    Restart,
    CountHint,
    /// Has the Tour view judge the text that the puzzle came from.
    JudgeAsTour,
}

/// What can be asked of a file or the clipboard.
#[derive(Clone, Debug)]
pub enum Request {
    Open,
    OpenFolder,
    Paste,
    /// Opens the Export dialog.
    Export,
    Write(Format),
    WriteAll(AllTours),
    Copy(Format),
}

impl Command {
    /// Whether it belongs to the undo step of the command before it.
    pub(super) fn continues_step(&self) -> bool {
        matches!(self, Self::Paint(Stroke { begins: false, .. }) | Self::SkipSeed)
    }

    /// Whether it carries on with something that was made. What any other command displaces goes
    /// into Recent.
    pub(super) fn carries_on(&self, made: &RecentItem) -> bool {
        match (self, made) {
            (Self::Resize(size), RecentItem::Drawing(drawing)) => {
                let old = drawing.board.size();
                size.rows >= old.rows && size.cols >= old.cols && size.allow_custom().is_ok()
            }
            (Self::KeepBest(_), RecentItem::Tour(source)) => source.was_sought(),
            (Self::Puzzle(command), RecentItem::Puzzle(_)) => matches!(
                command,
                PuzzleCommand::Write(..) | PuzzleCommand::Erase(_) | PuzzleCommand::ToggleLink(_)
            ),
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
