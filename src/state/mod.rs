//! What the user has made and asked: the documents, the tab in front and the preferences. Only
//! [`State::apply`] changes them, by handing a command to its document.
//!
//! Each document has a folder, and names no other. Work passes between two in `hand_over.rs`.
//! The views read the state through `shown.rs`. `showing.rs` changes how things are shown,
//! `opening.rs` takes in files, `undoing.rs` leads back, and `stored/` keeps the state between
//! runs.

mod board;
mod document;
mod export_choices;
mod game;
mod hand_over;
mod history;
mod import;
mod launch;
mod lesson;
mod marks;
mod measure;
mod opening;
mod preferences;
mod puzzle;
mod recent;
mod request;
mod showing;
mod shown;
pub mod stored;
mod stored_board;
mod undoing;
mod view;

use std::path::PathBuf;

pub use board::{
    BestPath, BestSearch, BoardCommand, BoardDocument, BoardImport, BoardLaunch, BoardWork,
    ImportedTour, Listing, Methods, NoTask, OpenedTour, PaintStroke, PuzzleOptions, Review, Role,
    Selection, Setup, Tool, TourSource, Writing, examples, writing_pace,
};
pub use document::{Document, Work};
use document::{Tracked, Undoable};
pub use export_choices::{ExportChoices, PUZZLE_COUNTS};
pub use game::{Game, GameCommand, GameDocument, Tally};
use history::History;
pub use import::Import;
pub use launch::{LaunchOptions, TimingOptions};
pub use lesson::{LESSONS, Lesson, LessonCommand, OpenLesson, Topic};
pub use marks::{Assignment, Class, MarksCommand, MarksDocument};
pub use measure::Measure;
pub use preferences::{INTERFACE_SCALES, Preferences};
pub use puzzle::{
    Attempt, BestTimes, Effort, MOST_PENCIL_MARKS, Origin, PUZZLE_SIDES, PuzzleCommand,
    PuzzleDocument, PuzzlePreferences, PuzzleRequest, Way,
};
pub use recent::{Recent, RecentEntry, RecentItem};
pub use request::Request;
pub use view::{DocumentName, ViewName};

use crate::board::Conditions;
use crate::draw::{Layers, Style, Timing};
use crate::messages::Language;

#[derive(Default)]
pub struct State {
    board: Tracked<BoardDocument>,
    game: Tracked<GameDocument>,
    puzzle: Tracked<PuzzleDocument>,
    marks: Tracked<MarksDocument>,
    /// The lesson that is being given. It lasts until the next change of view.
    lesson: Option<OpenLesson>,

    tab: ViewName,
    /// With no tool in hand, a click starts a tour.
    tool: Option<Tool>,
    /// Whether the board fills the screen.
    is_presenting: bool,
    /// Counts the resets, examples and lessons. After each, the window opens its view anew.
    fresh_starts: u64,

    preferences: Preferences,
    /// The style and the layers before each Reset, so that undoing a Reset brings them back too.
    looks: History<(Style, Layers)>,
    /// From `--lang`, for this run alone.
    launch_language: Option<Language>,

    recent: Recent,
    /// The work that a document's latest step put into Recent, and *Bring it back* offers.
    replaced: Option<RecentItem>,
    /// The puzzle that was opened last, and its text read as a tour.
    puzzle_as_tour: Option<(Conditions, BoardImport)>,
    /// Counts the changes that should be stored.
    revision: u64,
}

/// The part of the state that survives a restart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedState {
    pub board: BoardDocument,
    pub game: GameDocument,
    pub puzzle: PuzzleDocument,
    pub marks: MarksDocument,
    pub lesson: Option<OpenLesson>,
    pub tab: ViewName,
    pub preferences: Preferences,
    pub recent: Recent,
}

/// Everything that the user can do to the state.
#[derive(Clone, Debug)]
pub enum Command {
    // To one document.
    Board(BoardCommand),
    Game(GameCommand),
    Puzzle(PuzzleCommand),
    Marks(MarksCommand),
    Lesson(LessonCommand),

    // Hand-overs, from one document to another or from outside.
    /// Begins a game of the board's question, or from its unfinished path.
    NewGame,
    /// Changes the board, and has the game follow.
    ChangeBoardAndGame(BoardCommand),
    /// Shows the game that is won as a tour.
    Replay,
    /// Has the Tour view judge the text that the puzzle came from.
    JudgeAsTour,
    BeginLesson(&'static Lesson),
    /// The path is that of its file, unless it was pasted.
    Open(Import, Option<PathBuf>),
    Launch(Box<LaunchOptions>),
    Reopen(RecentItem),
    /// Takes in the work and the best times that other windows have stored.
    Remember(Vec<RecentEntry>, BestTimes),

    // To the document in front.
    Undo,
    Redo,
    /// Undoes the step that put something into Recent, with its document in front.
    BringBack,

    // How things are shown.
    Show(ViewName),
    UseTool(Option<Tool>),
    Present(bool),
    SetTiming(Timing),
    SetPreferences(Preferences),
    SetLanguage(Language),

    /// It changes nothing here: the window carries it out.
    Request(Request),
}

impl From<BoardCommand> for Command {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

impl From<GameCommand> for Command {
    fn from(command: GameCommand) -> Self {
        Self::Game(command)
    }
}

impl From<PuzzleCommand> for Command {
    fn from(command: PuzzleCommand) -> Self {
        Self::Puzzle(command)
    }
}

impl From<MarksCommand> for Command {
    fn from(command: MarksCommand) -> Self {
        Self::Marks(command)
    }
}

impl State {
    pub fn new(saved: SavedState) -> Self {
        let SavedState { board, game, puzzle, marks, lesson, tab, preferences, recent } = saved;
        Self {
            board: Tracked::new(board),
            game: Tracked::new(game),
            puzzle: Tracked::new(puzzle),
            marks: Tracked::new(marks),
            lesson,
            tab,
            preferences,
            recent,
            ..Self::default()
        }
    }

    pub fn board_document(&self) -> &BoardDocument {
        self.board.present()
    }

    pub fn puzzle_document(&self) -> &PuzzleDocument {
        self.puzzle.present()
    }

    pub fn marks_document(&self) -> &MarksDocument {
        self.marks.present()
    }

    pub fn saved(&self) -> SavedState {
        SavedState {
            board: self.board.present().clone(),
            game: self.game.present().clone(),
            puzzle: self.puzzle.present().clone(),
            marks: self.marks.present().clone(),
            lesson: self.lesson,
            tab: self.tab,
            preferences: self.preferences,
            recent: self.recent.clone(),
        }
    }

    pub fn apply(&mut self, command: Command) {
        let is_worth_storing = match &command {
            // That is stored already, and writing again could undo the other window's change.
            Command::Remember(..) => false,
            Command::Puzzle(command) => self.puzzle.present().is_worth_storing(command),
            _ => true,
        };
        let before = self.saved();
        self.dispatch(command);
        if !self.board.present().has_search_of(&before.board) {
            self.change_lesson(LessonCommand::NoteEvent(None));
        }
        if is_worth_storing && self.saved() != before {
            self.revision += 1;
        }
    }

    fn dispatch(&mut self, command: Command) {
        match command {
            Command::Board(command) => self.change_board(command),
            Command::Game(command) => self.change_game(command),
            Command::Puzzle(command) => self.change_puzzle(command),
            Command::Marks(command) => self.change_marks(command),
            Command::Lesson(command) => self.change_lesson(command),

            Command::NewGame => self.new_game(),
            Command::ChangeBoardAndGame(command) => self.change_board_and_game(command),
            Command::Replay => self.replay(),
            Command::JudgeAsTour => self.judge_as_tour(),
            Command::BeginLesson(lesson) => self.begin_lesson(lesson),
            Command::Open(import, file) => self.open(import, file),
            Command::Launch(options) => self.launch(*options),
            Command::Reopen(item) => self.reopen(item),
            Command::Remember(entries, best_times) => {
                self.recent.extend(entries);
                self.change_puzzle(PuzzleCommand::AddBestTimes(best_times));
            }

            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::BringBack => self.bring_back(),

            Command::Show(tab) => self.show(tab),
            Command::UseTool(tool) => self.use_tool(tool),
            Command::Present(is_on) => self.is_presenting = is_on,
            Command::SetTiming(timing) => self.set_timing(timing),
            Command::SetPreferences(changed) => self.set_preferences(changed),
            Command::SetLanguage(language) => {
                self.preferences.language = Some(language);
                self.launch_language = None;
            }
            Command::Request(_) => {}
        }
    }

    fn change_board(&mut self, command: BoardCommand) {
        if command.ends_search() {
            self.stop_search();
        }
        if command.shows_in_tour_view() {
            self.show(ViewName::Tour);
        }
        if command.starts_afresh() {
            self.fresh_starts += 1;
        }
        if let BoardCommand::Reset = command {
            self.looks.record(self.preferences.look());
            self.preferences.set_look(Default::default());
        }
        let displaced = self.board.apply(command);
        self.note_step(DocumentName::Board, displaced);
        self.drop_unusable_tool();
    }

    fn change_game(&mut self, command: GameCommand) {
        let displaced = self.game.apply(command);
        self.note_step(DocumentName::Game, displaced);
    }

    fn change_puzzle(&mut self, mut command: PuzzleCommand) {
        if let PuzzleCommand::Begin(attempt) | PuzzleCommand::Open(attempt, _) = &mut command {
            **attempt = self.puzzle.present().carried_on(attempt, self.recent.attempts());
        }
        let displaced = self.puzzle.apply(command);
        self.note_step(DocumentName::Puzzle, displaced);
    }

    fn change_marks(&mut self, command: MarksCommand) {
        let displaced = self.marks.apply(command);
        self.note_step(DocumentName::Marks, displaced);
        if self.tab == ViewName::Marks && self.class().is_none() {
            self.show(ViewName::Tour);
        }
    }

    fn change_lesson(&mut self, command: LessonCommand) {
        if let Some(lesson) = &mut self.lesson {
            lesson.apply(command);
        }
    }

    fn reopen(&mut self, item: RecentItem) {
        let view = item.view();
        match item {
            RecentItem::Board(work) => self.change_board(BoardCommand::Reopen(work)),
            RecentItem::Game(game) => self.change_game(GameCommand::Begin(game.resumed())),
            RecentItem::Class(class) => self.change_marks(MarksCommand::Open(class)),
            RecentItem::Puzzle(attempt) => {
                self.change_puzzle(PuzzleCommand::Begin(Box::new(attempt)));
            }
        }
        self.show(view);
    }

    fn in_front(&self) -> &dyn Undoable {
        match self.view().document() {
            DocumentName::Board => &self.board,
            DocumentName::Game => &self.game,
            DocumentName::Puzzle => &self.puzzle,
            DocumentName::Marks => &self.marks,
        }
    }

    fn in_front_mut(&mut self) -> &mut dyn Undoable {
        match self.view().document() {
            DocumentName::Board => &mut self.board,
            DocumentName::Game => &mut self.game,
            DocumentName::Puzzle => &mut self.puzzle,
            DocumentName::Marks => &mut self.marks,
        }
    }
}

impl SavedState {
    /// All that a person made and has in hand.
    pub fn work(&self) -> Vec<RecentItem> {
        let mut items: Vec<RecentItem> = Vec::new();
        items.extend(self.game.work().into_iter().map(Into::into));
        items.extend(self.puzzle.work().into_iter().map(Into::into));
        items.extend(self.marks.work().into_iter().map(Into::into));
        items.extend(self.board.work().into_iter().map(Into::into));
        items
    }

    /// Whether a document still has the item, perhaps taken further.
    pub fn holds(&self, item: &RecentItem) -> bool {
        match item {
            RecentItem::Board(work) => self.board.holds(work),
            RecentItem::Game(game) => self.game.holds(game),
            RecentItem::Puzzle(attempt) => self.puzzle.holds(attempt),
            RecentItem::Class(class) => self.marks.holds(class),
        }
    }
}
