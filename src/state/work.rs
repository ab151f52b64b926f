use std::path::PathBuf;
use std::sync::Arc;

use super::{Attempt, Game, Import, ImportedTour, Listing, RecentItem, Role, Setup, examples};
use crate::board::{Conditions, Question};
use crate::solve::{Goal, Solver};

/// All that undo brings back. Cheap to clone, since the large parts are shared.
#[derive(Clone, Debug, Default)]
pub struct Work {
    pub setup: Setup,
    /// It stays for as long as the setup poses its puzzle.
    pub imported: Option<Arc<ImportedTour>>,
    /// The imported tour among those that came with it.
    pub listing: Listing,
    /// It has a puzzle of its own, whatever becomes of the setup.
    pub game: Option<Game>,
    /// So has this, whose numbers must not stick to the setup.
    pub attempt: Option<Attempt>,
    /// Whether the Tour view shows its tour finished and as a line, until the question changes.
    pub is_poster: bool,
    /// The file that was opened last, and the board that it had.
    pub opened: Option<(PathBuf, Conditions)>,
}

/// Only what is stored is compared.
impl PartialEq for Work {
    fn eq(&self, other: &Self) -> bool {
        let Self { setup, imported, game, attempt, listing: _, is_poster: _, opened: _ } = self;
        (setup, imported, game, attempt)
            == (&other.setup, &other.imported, &other.game, &other.attempt)
    }
}

impl Work {
    /// The things in it that a person made, the dearest first.
    pub fn made(&self) -> Vec<RecentItem> {
        let conditions = &self.setup.question.conditions;
        let leaper = conditions.board.leaper();
        let drawing = conditions.is_drawn() && !examples::has_drawing(conditions);
        let orders = self.setup.methods.orders.iter().flatten();
        let typed =
            orders.filter(|&order| leaper.named_orders().iter().all(|(_, named)| named != order));
        let game = self.game_with_moves().cloned().map(RecentItem::Game);
        game.into_iter()
            .chain(self.attempt.clone().filter(Attempt::is_work).map(RecentItem::Puzzle))
            .chain(self.own_tour().and_then(|tour| tour.source.clone()).map(RecentItem::Tour))
            .chain(drawing.then(|| RecentItem::Drawing(conditions.clone())))
            .chain(typed.cloned().map(RecentItem::Order))
            .collect()
    }

    /// Whether something that was made is still here, perhaps taken further.
    pub fn holds(&self, made: &RecentItem) -> bool {
        // A puzzle that is solved is no longer counted as made.
        let attempt = self.attempt.clone().map(RecentItem::Puzzle);
        self.made().into_iter().chain(attempt).any(|here| here.includes(made))
    }

    /// The file that has something as it is, if it came from one.
    pub fn file_of(&self, made: &RecentItem) -> Option<PathBuf> {
        match (made, &self.opened) {
            (RecentItem::Tour(source), _) => source.file.clone(),
            (RecentItem::Drawing(drawing), Some((file, board)))
                if drawing.has_drawing_of(board) =>
            {
                Some(file.clone())
            }
            (RecentItem::Puzzle(attempt), Some((file, puzzle)))
                if attempt.conditions == *puzzle && !attempt.is_begun() =>
            {
                Some(file.clone())
            }
            _ => None,
        }
    }

    pub(super) fn note_file(&mut self, file: Option<PathBuf>) {
        let file = self.imported.as_ref().map_or(file, |tour| tour.file.clone());
        self.opened = file.map(|file| (file, self.setup.question.conditions.clone()));
    }

    /// Whether undo should stop between the two. Starts and solvers are picked too freely.
    pub(super) fn is_a_step_from(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|work| {
            let Setup { question, methods } = &work.setup;
            let asked =
                (&question.conditions, &methods.orders, methods.tour_seed, methods.never_cross);
            (asked, work.own_tour(), work.game_with_moves())
        });
        // The Puzzle view begins its first puzzle unasked.
        let is_first =
            other.attempt.is_none() && !self.attempt.as_ref().is_some_and(Attempt::is_work);
        let position = |work: &Self| work.attempt.as_ref().map(Attempt::position);
        ours != theirs || (!is_first && position(self) != position(other))
    }

    /// An uncrossed path that comes with every click is no more a person's work than a tour is.
    fn own_tour(&self) -> Option<&Arc<ImportedTour>> {
        self.imported
            .as_ref()
            .filter(|tour| !self.setup.methods.never_cross || tour.goal() != Some(Goal::Uncrossed))
    }

    fn game_with_moves(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.has_moves())
    }

    /// Takes up a puzzle with the automatic solver. Move orders stay, for their own piece.
    pub(super) fn pose(&mut self, question: Question) {
        self.setup.question = question;
        self.imported = None;
        self.is_poster = false;
        let methods = &mut self.setup.methods;
        methods.set_solver(Role::Tour, Solver::Auto);
        methods.set_seeds(0);
        methods.search_anyway = false;
        methods.never_cross = false;
    }

    pub(super) fn open(&mut self, import: Import, file: Option<PathBuf>) {
        let question = import.question(&self.setup.question.conditions);
        if let Import::Board(_) = import {
            self.setup.question = question;
        } else {
            self.pose(question);
            self.setup.methods.tour_seed = import.seed();
        }
        self.listing = import.listing();
        self.imported = import.into_tour();
        self.note_file(file);
    }

    /// Whether Play may begin the setup's game unasked, since no move would be lost.
    pub(super) fn lacks_game(&self) -> bool {
        self.game.as_ref().is_none_or(|game| {
            !game.has_moves()
                && (game.puzzle().conditions != self.setup.question.conditions
                    || self.has_path_to_play_on())
        })
    }

    /// Whether the setup asks for something other than the game.
    pub fn suggests_new_game(&self) -> bool {
        self.game.as_ref().map(Game::puzzle).is_some_and(|puzzle| {
            puzzle.conditions != self.setup.question.conditions
                || self.setup.question.start.is_some_and(|start| start != puzzle.start)
                || self.has_path_to_play_on()
        })
    }

    fn has_path_to_play_on(&self) -> bool {
        self.imported.as_ref().is_some_and(|tour| tour.is_unfinished())
    }

    /// Plays on from an unfinished path, or else from the start, if there is one.
    pub(super) fn begin_game(&mut self) {
        let path = self.imported.take_if(|tour| tour.is_unfinished());
        let moves = path.iter().flat_map(|tour| &tour.verdict.walk).flat_map(|walk| walk.squares());
        let puzzle = self.setup.question.puzzle().and_then(Result::ok);
        self.game = puzzle.and_then(|puzzle| Game::new(puzzle, moves.skip(1)));
    }

    /// Another board is another game. On the same board, the game goes on under the new conditions
    /// if its moves allow.
    pub(super) fn bring_game_along(&mut self, before: &Conditions) {
        let conditions = &self.setup.question.conditions;
        match &self.game {
            _ if before.board != conditions.board => self.begin_game(),
            Some(game) if game.puzzle().conditions == *before => match game.under(conditions) {
                Some(game) => self.game = Some(game),
                None => self.begin_game(),
            },
            _ => {}
        }
    }
}
