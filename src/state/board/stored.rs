//! The board and its work as they are stored.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::imported::TourText;
use super::{BestPath, BoardDocument, BoardWork, Methods, OpenedTour, Role, Setup, TourSource};
use crate::board::{Leap, Question, Square};
use crate::draw::Timing;
use crate::files::Blanks;
use crate::solve::{BestPathTask, Goal, Solver, TieBreak};
use crate::state::stored_board::{StoredConditions, StoredPath, StoredPuzzle, StoredSquare};
use crate::tour::Claim;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredBoard {
    conditions: StoredConditions,
    start: Option<StoredSquare>,
    methods: StoredMethods,
    /// `None` for a tour that the solver finds.
    tour: Option<StoredTour>,
    is_poster: bool,
    pace: Option<Timing>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredMethods {
    tour_solver: Option<Solver>,
    search_solver: Option<Solver>,
    rival_solver: Option<Solver>,
    order: Option<StoredOrder>,
    rival_order: Option<StoredOrder>,
    tie_break: TieBreak,
    rival_tie_break: TieBreak,
    tour_seed: u64,
    search_seed: u64,
    search_anyway: bool,
    never_cross: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredTour {
    Tour(StoredTourText),
    Written(StoredPath),
    Best(StoredBestPath),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredBoardWork {
    Drawing(StoredConditions),
    Tour(StoredTourText),
    Best(StoredBestPath),
    Order(StoredOrder),
}

/// Each move as rows down and columns right.
#[derive(Serialize, Deserialize)]
pub struct StoredOrder(Vec<[i32; 2]>);

#[derive(Serialize, Deserialize)]
pub struct StoredTourText {
    text: String,
    file: Option<String>,
    #[serde(default)]
    place: usize,
    blanks: Option<Blanks>,
    puzzle: StoredPuzzle,
    #[serde(default)]
    is_board_given: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredBestPath {
    goal: Goal,
    conditions: StoredConditions,
    /// `None` if any start was allowed.
    start: Option<StoredSquare>,
    path: StoredPath,
    file: Option<String>,
}

impl StoredBoard {
    /// A search that is under way is stored as Stop would leave it.
    pub fn of(board: &BoardDocument) -> Self {
        let Setup { question, methods } = board.setup();
        let source = board.source().stopped();
        let tour = match &source {
            TourSource::Opened(opened) => {
                opened.tour.text.as_deref().map(StoredTourText::of).map(StoredTour::Tour)
            }
            TourSource::Written(squares) => {
                let size = question.conditions.board.size();
                Some(StoredTour::Written(StoredPath::of(squares.iter().copied(), size)))
            }
            TourSource::Sought { best, .. } => Some(StoredTour::Best(StoredBestPath::of(best))),
            TourSource::Solved { .. } | TourSource::Seeking(_) => None,
        };
        Self {
            conditions: StoredConditions::of(&question.conditions),
            start: question.start.map(StoredSquare::of),
            methods: StoredMethods::of(methods),
            tour,
            is_poster: source.is_poster(),
            pace: board.pace(),
        }
    }

    pub fn restore(&self) -> BoardDocument {
        let question = restore_question(&self.conditions, self.start);
        let is_poster = self.is_poster;
        let source = match &self.tour {
            None => Some(TourSource::Solved { is_poster }),
            Some(StoredTour::Tour(text)) => text.reread().map(TourSource::Opened),
            Some(StoredTour::Written(path)) => {
                checked_tour(&question, path).map(TourSource::Written)
            }
            Some(StoredTour::Best(best)) => {
                best.restore().map(|best| TourSource::Sought { best: Arc::new(best), is_poster })
            }
        };
        let mut setup = Setup { question, methods: self.methods.restore() };
        // This release may read another board from the text than the one that stored it did. The
        // question follows the new reading.
        if let Some(TourSource::Opened(opened)) = &source {
            setup.question = opened.tour.verdict.puzzle.clone().into();
        }
        BoardDocument::new(
            setup,
            source.unwrap_or_default(),
            self.pace.filter(|pace| pace.is_valid()),
        )
    }
}

impl StoredMethods {
    fn of(methods: &Methods) -> Self {
        let Methods {
            solvers: [tour_solver, search_solver, rival_solver],
            orders: [order, rival_order],
            tie_breaks: [tie_break, rival_tie_break],
            tour_seed,
            search_seed,
            search_anyway,
            never_cross,
        } = methods.clone();
        Self {
            tour_solver: Some(tour_solver),
            search_solver: Some(search_solver),
            rival_solver: Some(rival_solver),
            order: order.as_deref().map(StoredOrder::of),
            rival_order: rival_order.as_deref().map(StoredOrder::of),
            tie_break,
            rival_tie_break,
            tour_seed,
            search_seed,
            search_anyway,
            never_cross,
        }
    }

    fn restore(&self) -> Methods {
        let mut methods = Methods {
            orders: [&self.order, &self.rival_order].map(|order| order.as_ref()?.restore()),
            tie_breaks: [self.tie_break, self.rival_tie_break],
            tour_seed: self.tour_seed,
            search_seed: self.search_seed,
            search_anyway: self.search_anyway,
            never_cross: self.never_cross,
            ..Methods::default()
        };
        for (role, solver) in [
            (Role::Tour, self.tour_solver),
            (Role::Search, self.search_solver),
            (Role::Rival, self.rival_solver),
        ] {
            if let Some(solver) = solver {
                methods.set_solver(role, solver);
            }
        }
        methods
    }
}

impl StoredBoardWork {
    pub fn of(work: &BoardWork) -> Self {
        match work {
            BoardWork::Drawing(conditions) => Self::Drawing(StoredConditions::of(conditions)),
            BoardWork::Tour(text) => Self::Tour(StoredTourText::of(text)),
            BoardWork::Best(best) => Self::Best(StoredBestPath::of(best)),
            BoardWork::Order(order) => Self::Order(StoredOrder::of(order)),
        }
    }

    pub fn restore(&self) -> Option<BoardWork> {
        match self {
            Self::Drawing(conditions) => {
                let conditions = conditions.restore();
                conditions.is_drawn().then_some(BoardWork::Drawing(conditions))
            }
            Self::Tour(text) => Some(BoardWork::Tour(Arc::new(text.restore()?))),
            Self::Best(best) => Some(BoardWork::Best(Arc::new(best.restore()?))),
            Self::Order(order) => order.restore().map(BoardWork::Order),
        }
    }
}

impl StoredOrder {
    fn of(order: &[Leap]) -> Self {
        Self(order.iter().map(|leap| [leap.down, leap.right]).collect())
    }

    /// `None` unless it is an order of some piece's moves.
    fn restore(&self) -> Option<Vec<Leap>> {
        let order: Vec<Leap> = self.0.iter().map(|&[down, right]| Leap { down, right }).collect();
        let leaper = order.first()?.leaper().ok()?;
        leaper.check_order(&order).ok()?;
        Some(order)
    }
}

impl StoredTourText {
    fn of(tour: &TourText) -> Self {
        let TourText { text, file, place, puzzle, is_board_given, blanks } = tour;
        Self {
            text: text.to_string(),
            file: file.as_deref().map(path_text),
            place: *place,
            blanks: *blanks,
            puzzle: StoredPuzzle::of(puzzle),
            is_board_given: *is_board_given,
        }
    }

    fn restore(&self) -> Option<TourText> {
        Some(TourText {
            text: self.text.as_str().into(),
            file: self.file.as_ref().map(PathBuf::from),
            place: self.place,
            puzzle: self.puzzle.restore()?,
            is_board_given: self.is_board_given,
            blanks: self.blanks,
        })
    }

    fn reread(&self) -> Option<OpenedTour> {
        OpenedTour::of_text(&self.restore()?)
    }

    /// The best path that the text holds, if it is the saved file of one.
    pub fn best_path(&self) -> Option<StoredBestPath> {
        let source = TourSource::of_opened(self.reread()?);
        source.best().map(|best| StoredBestPath::of(best))
    }
}

impl StoredBestPath {
    fn of(best: &BestPath) -> Self {
        let BestPathTask { question, goal } = best.best_task();
        Self {
            goal: *goal,
            conditions: StoredConditions::of(&question.conditions),
            start: question.start.map(StoredSquare::of),
            path: StoredPath::of(best.path().squares(), question.conditions.board.size()),
            file: best.file.as_deref().map(path_text),
        }
    }

    fn restore(&self) -> Option<BestPath> {
        let question = restore_question(&self.conditions, self.start);
        let squares = self.path.restore(question.conditions.board.size()).collect();
        let mut best = BestPath::checked(BestPathTask::new(question, self.goal).ok()?, squares)?;
        best.file = self.file.as_ref().map(PathBuf::from);
        Some(best)
    }
}

fn restore_question(conditions: &StoredConditions, start: Option<StoredSquare>) -> Question {
    let conditions = conditions.restore();
    let start = start.map(StoredSquare::restore).filter(|&start| conditions.board.contains(start));
    Question { conditions, start }
}

/// `None` unless `path` is a tour that answers `question`.
fn checked_tour(question: &Question, path: &StoredPath) -> Option<Arc<[Square]>> {
    let puzzle = question.puzzle()?.ok()?;
    let squares: Vec<Square> = path.restore(puzzle.board().size()).collect();
    let verdict = Claim::new(puzzle, squares.clone()).judge();
    verdict.fault.is_none().then(|| squares.into())
}

/// `path` as text. JSON cannot hold every name that a system allows, but this path is only shown,
/// and so need not be exact.
fn path_text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
