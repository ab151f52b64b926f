//! The board as a document, and what each command does to it.

use std::path::PathBuf;
use std::sync::Arc;

use super::editing::Editor;
use super::examples::{self, Example};
use super::{
    BestPath, BestSearch, BoardCommand, BoardImport, BoardLaunch, BoardWork, OpenedTour, Review,
    Role, Selection, Setup, TourSource, Writing,
};
use crate::board::{BadInput, Conditions, Leap, Leaper, Need, Question, Square};
use crate::draw::Timing;
use crate::files::SavedSearch;
use crate::solve::repair::Repair;
use crate::solve::{Advice, BestPathTask, Goal, Method, Solver};
use crate::state::document::{Document, UndoStep};
use crate::tour::Tour;

#[derive(Clone, Debug, Default)]
pub struct BoardDocument {
    setup: Setup,
    /// Where the tour in hand comes from. That tour always answers the setup's question, and is
    /// dropped when the question changes.
    source: TourSource,
    /// The timing of a shape. It outlasts other starts and painted holes, but not a new board.
    pace: Option<Timing>,
    /// The file that was opened last, and the board that it had.
    file: Option<(PathBuf, Conditions)>,
    editor: Editor,
    /// The repair that was made last.
    repair: Option<Arc<Repair>>,
    selection: Option<Selection>,
    /// The event at which the search that was just opened from a file was saved.
    saved_event: Option<u64>,
    /// Counts the starts picked and the questions posed, so that picking the same square again
    /// begins anew.
    round: u64,
    /// Counts the searches that a button has begun.
    searches: u64,
    /// Counts the resets, each of which is a step even on the plain board.
    resets: u64,
}

/// Only what is stored is compared.
impl PartialEq for BoardDocument {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup && self.source == other.source && self.pace == other.pace
    }
}

impl Document for BoardDocument {
    type Command = BoardCommand;
    type Work = BoardWork;

    fn apply(&mut self, command: BoardCommand) {
        self.editor.complaint = None;
        if command.step() != UndoStep::Passing {
            self.saved_event = None;
        }
        match command {
            BoardCommand::Pick(start) | BoardCommand::Follow(Advice::Start(start)) => {
                self.pick(start);
            }
            BoardCommand::ClearStart => self.edit(|setup| setup.question.start = None),
            BoardCommand::Resize(size, naming) => self.edit(|setup| setup.resize(size, naming)),
            BoardCommand::Follow(Advice::Size(size)) => {
                self.edit(|setup| setup.resize_as_advised(size));
            }
            BoardCommand::Follow(Advice::Open) => self.apply(BoardCommand::Drop(Need::Closed)),
            BoardCommand::Drop(need) => self.edit_conditions(|old| old.without(need)),
            BoardCommand::SetClosed(closed) => self.edit_conditions(|old| old.with_closed(closed)),
            BoardCommand::SetSymmetry(symmetry) => {
                self.edit_conditions(|old| old.with_symmetry(symmetry));
            }
            // The error is dropped, since the text field for the end has shown it already.
            BoardCommand::SetEnd(end) => self.edit(|setup| _ = setup.set_end(end)),
            BoardCommand::SetLeaper(leaper) => self.edit(|setup| setup.set_leaper(leaper)),
            BoardCommand::ClearDrawing => self.edit(Setup::clear_drawing),
            BoardCommand::Repair(repair) => {
                let pace = self.pace;
                self.pose(repair.puzzle.clone().into());
                self.pace = pace;
                self.repair = Some(repair);
            }
            BoardCommand::CutOutMissed => self.cut_out_missed(),
            BoardCommand::Paint(tool, stroke) => {
                let mut editor = self.editor.clone();
                self.edit(|setup| editor.paint(tool, stroke, setup));
                self.editor = editor;
            }

            BoardCommand::SetSolver(role, solver) => self.set_solver(role, solver),
            BoardCommand::SetOrder(role, order) => self.setup.methods.set_order(role, order),
            BoardCommand::SetTieBreak(role, tie_break) => {
                self.setup.methods.set_tie_break(role, tie_break);
            }
            BoardCommand::SolveAutomatically => {
                self.setup.methods.search_anyway = false;
                self.set_solver(Role::Tour, Solver::Auto);
            }
            BoardCommand::NextSeed | BoardCommand::SkipSeed => {
                self.set_seed(self.setup.methods.tour_seed.wrapping_add(1));
            }
            BoardCommand::SetSeed(seed) => self.set_seed(seed),
            BoardCommand::SearchAnyway(is_on) => self.setup.methods.search_anyway = is_on,

            BoardCommand::Seek(goal, begun) => self.seek(goal, begun),
            BoardCommand::SeekFromAnyStart => {
                self.edit(|setup| setup.question.start = None);
                self.seek(Goal::Uncrossed, None);
            }
            BoardCommand::Improve(better) => self.improve(better),
            BoardCommand::StopSearch => self.source = self.source.stopped(),
            BoardCommand::NeverCross(is_on) => {
                self.setup.methods.never_cross = is_on;
                self.source = TourSource::default();
            }

            BoardCommand::ShowListed(tour) => {
                if let Some(opened) = self.source.opened() {
                    let listed = OpenedTour::new(tour, opened.listing.clone());
                    self.open(BoardImport::Tour(listed), None);
                }
            }
            BoardCommand::ReadBlanksAs(blanks) => {
                if let Some(opened) = self.source.opened().and_then(|old| old.with_blanks(blanks)) {
                    self.open(BoardImport::Tour(opened), None);
                }
            }
            BoardCommand::FinishOpened => self.review(Review::Finishing),
            BoardCommand::ReportUnread => self.review(Review::Outdated),

            BoardCommand::Reset => {
                self.pose(Question::default());
                self.resets += 1;
            }
            BoardCommand::Example(example) => self.show_example(example),
            BoardCommand::WriteShape(puzzle, writing) => {
                self.pose((*puzzle).into());
                self.write(writing);
            }
            BoardCommand::SetUpSearch { question, method, rival } => {
                self.pose(question);
                self.setup.methods.set(Role::Search, method);
                if let Some(rival) = rival {
                    self.setup.methods.set(Role::Rival, rival);
                }
            }
            BoardCommand::Open(import, file) => self.open(import, file),
            BoardCommand::Launch(launch) => self.launch(*launch),
            BoardCommand::Reopen(work) => self.reopen(work),

            BoardCommand::ShowAsPoster(is_on) => {
                if let TourSource::Solved { is_poster } | TourSource::Sought { is_poster, .. } =
                    &mut self.source
                {
                    *is_poster = is_on;
                }
            }
            BoardCommand::SetPace(timing) => self.pace = self.pace.and(Some(timing)),
            BoardCommand::Browse(selection) => self.selection = selection,
            BoardCommand::BrowseFrom(start) => {
                self.pick(start);
                self.selection = Some(Selection::Number(1_u8.into()));
            }
        }
        debug_assert!(self.source_answers_question());
    }

    fn step_of(command: &BoardCommand) -> UndoStep {
        command.step()
    }

    /// Starts and solvers are picked too freely to be steps.
    fn is_a_step_from(&self, earlier: &Self) -> bool {
        let ours = &self.setup;
        let theirs = &earlier.setup;
        ours.question.conditions != theirs.question.conditions
            || ours.methods.orders != theirs.methods.orders
            || ours.methods.tour_seed != theirs.methods.tour_seed
            || ours.methods.never_cross != theirs.methods.never_cross
            || !self.source.has_tour_of(&earlier.source)
            || self.resets != earlier.resets
    }

    fn work(&self) -> Vec<BoardWork> {
        let mut work = Vec::new();
        if let Some(best) = self.source.best() {
            work.push(BoardWork::Best(Arc::clone(best)));
        }
        if let Some(text) = self.source.opened().and_then(|opened| opened.tour.text.clone()) {
            work.push(BoardWork::Tour(text));
        }
        let conditions = &self.setup.question.conditions;
        if conditions.is_drawn() && !examples::has_drawing(conditions) {
            work.push(BoardWork::Drawing(conditions.clone()));
        }
        let named_orders = conditions.board.leaper().named_orders();
        for order in self.setup.methods.orders.iter().flatten() {
            if named_orders.iter().all(|(_, named)| named != order) {
                work.push(BoardWork::Order(order.clone()));
            }
        }
        work
    }

    fn edits(command: &BoardCommand, work: &BoardWork) -> bool {
        command.edits(work)
    }

    fn file_of(&self, work: &BoardWork) -> Option<PathBuf> {
        match work {
            BoardWork::Tour(text) => text.file.clone(),
            BoardWork::Best(best) => best.file.clone(),
            BoardWork::Drawing(drawing) => {
                let (file, board) = self.file.as_ref()?;
                drawing.has_drawing_of(board).then(|| file.clone())
            }
            BoardWork::Order(_) => None,
        }
    }

    fn inherit(&mut self, replaced: &Self) {
        self.round = replaced.round;
        self.searches = replaced.searches;
        self.editor = Editor::default();
        self.saved_event = None;
        self.selection = None;
        self.review(Review::Verdict);
    }
}

impl BoardDocument {
    /// A source that does not answer the setup's question is left out.
    pub(super) fn new(setup: Setup, source: TourSource, pace: Option<Timing>) -> Self {
        let mut document = Self { setup, source, pace, ..Self::default() };
        if !document.source_answers_question() {
            document.source = TourSource::default();
        }
        document
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn source(&self) -> &TourSource {
        &self.source
    }

    pub fn pace(&self) -> Option<Timing> {
        self.pace
    }

    /// The search for a best path that the Tour view is to run. With *Never cross* ticked, each
    /// start has one.
    pub fn search(&self) -> Option<BestSearch> {
        let has_start = self.setup.question.start.is_some();
        match &self.source {
            TourSource::Seeking(search) => Some(search.clone()),
            TourSource::Solved { .. } if self.setup.methods.never_cross && has_start => {
                Some(BestSearch { goal: Goal::Uncrossed, number: 0, best: None })
            }
            _ => None,
        }
    }

    /// An opened path that is legal, and could be carried on.
    pub fn unfinished_path(&self) -> Option<&Tour> {
        let tour = &self.source.opened()?.tour;
        if tour.is_unfinished() { tour.verdict.walk.as_ref() } else { None }
    }

    /// The repair that gave the question, until the user moves on to another start or a best path.
    pub fn repair(&self) -> Option<&Repair> {
        let repair = self.repair.as_deref()?;
        let is_current = self.setup.question == repair.puzzle.clone().into();
        (is_current && self.source.is_solved()).then_some(repair)
    }

    pub fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }

    /// Why the last stroke was refused.
    pub fn complaint(&self) -> Option<&BadInput> {
        self.editor.complaint.as_ref()
    }

    pub fn saved_event(&self) -> Option<u64> {
        self.saved_event
    }

    /// Whether the Search view's run for the document `other` goes on for this one, and is not
    /// begun anew. This is not about the search for a best path.
    pub fn has_search_of(&self, other: &Self) -> bool {
        self.setup == other.setup && self.round == other.round
    }

    pub fn round(&self) -> u64 {
        self.round
    }

    pub fn resets(&self) -> u64 {
        self.resets
    }

    fn source_answers_question(&self) -> bool {
        if let Some(opened) = self.source.opened() {
            return self.setup.question == opened.tour.verdict.puzzle.clone().into();
        }
        self.source.best().is_none_or(|best| best.best_task().question == self.setup.question)
    }

    fn pick(&mut self, start: Square) {
        if self.setup.question.conditions.board.contains(start) {
            self.setup.question.start = Some(start);
            self.begin_round();
        }
    }

    /// Takes up `question` in place of one that had nothing to do with it.
    fn replace_question(&mut self, question: Question) {
        self.setup.question = question;
        self.pace = None;
        self.begin_round();
    }

    /// A solver that the user has named is left to find its own tour.
    fn write(&mut self, writing: Writing) {
        debug_assert_eq!(writing.tour.square_at(1), self.setup.question.start);
        self.pace = Some(writing.pace);
        if self.setup.methods.solver(Role::Tour) == Solver::Auto {
            self.source = TourSource::Written(writing.tour.squares().collect());
        }
    }

    fn begin_round(&mut self) {
        self.source = TourSource::default();
        self.selection = None;
        self.round += 1;
    }

    /// Applies `change` to the setup. If the question changes, the tour in hand and the Count
    /// view's selection are dropped.
    fn edit(&mut self, change: impl FnOnce(&mut Setup)) {
        let before = self.setup.question.clone();
        change(&mut self.setup);
        if self.setup.question != before {
            self.source = TourSource::default();
            self.selection = None;
        }
        if self.setup.question.conditions.board.size() != before.conditions.board.size() {
            self.pace = None;
        }
    }

    fn edit_conditions(&mut self, change: impl FnOnce(Conditions) -> Conditions) {
        let changed = change(self.setup.question.conditions.clone());
        self.edit(|setup| setup.question.conditions = changed);
    }

    fn set_solver(&mut self, role: Role, solver: Solver) {
        self.setup.methods.set_solver(role, solver);
        if role == Role::Tour {
            self.return_to_solver();
        }
    }

    fn set_seed(&mut self, seed: u64) {
        self.setup.methods.tour_seed = seed;
        self.return_to_solver();
    }

    /// Drops an opened tour or a best path, so that the solver's tour is shown. A poster of the
    /// solver's tour stays a poster, so that its seeds can be leafed through.
    fn return_to_solver(&mut self) {
        if !self.source.is_solved() {
            self.source = TourSource::default();
        }
    }

    fn seek(&mut self, goal: Goal, begun: Option<Tour>) {
        let best_task = BestPathTask::new(self.setup.question.clone(), goal).ok();
        let best = best_task
            .zip(begun)
            .and_then(|(best_task, path)| BestPath::checked(best_task, path.squares().collect()));
        self.searches += 1;
        let search = BestSearch { goal, number: self.searches, best: best.map(Arc::new) };
        self.source = TourSource::Seeking(search);
    }

    fn improve(&mut self, better: Arc<BestPath>) {
        let Some(search) = self.search() else { return };
        let BestPathTask { question, goal } = better.best_task();
        let is_for_this_search = *goal == search.goal && *question == self.setup.question;
        if is_for_this_search && search.best.as_ref().is_none_or(|best| better.beats(best)) {
            self.source = TourSource::Seeking(BestSearch { best: Some(better), ..search });
        }
    }

    /// The path stays in hand, since the solver might not find a tour of what is left.
    fn cut_out_missed(&mut self) {
        let Some(best) = self.source.best().cloned() else { return };
        let path = best.path();
        let board = &self.setup.question.conditions.board;
        let missed = board.size().squares().filter(|&square| path.step_at(square).is_none());
        let Ok(rest) = board.clone().with_holes(missed) else { return };
        self.edit(|setup| {
            setup.question.conditions.board = rest;
            setup.drop_squares_off_the_board();
        });
        if let Ok(task) = BestPathTask::new(self.setup.question.clone(), best.best_task().goal)
            && let Some(tour) = BestPath::checked(task, path.squares().collect())
        {
            self.source = TourSource::Sought { best: Arc::new(tour), is_poster: false };
        }
    }

    fn review(&mut self, review: Review) {
        if let TourSource::Opened(opened) = &mut self.source {
            opened.review = review;
        }
    }

    /// Takes up `question` with the automatic solver and the seed 0. The move orders stay, since
    /// each applies only to its own piece.
    fn pose(&mut self, question: Question) {
        self.replace_question(question);
        let methods = &mut self.setup.methods;
        methods.set_solver(Role::Tour, Solver::Auto);
        methods.set_seeds(0);
        methods.search_anyway = false;
        methods.never_cross = false;
    }

    fn show_example(&mut self, example: &Example) {
        let Some(puzzle) = example.puzzle() else { return };
        self.pose(puzzle.into());
        self.source = match example.goal() {
            Some(goal) => TourSource::Seeking(BestSearch { goal, number: 0, best: None }),
            None => TourSource::Solved { is_poster: example.is_poster() },
        };
    }

    fn open(&mut self, import: BoardImport, file: Option<PathBuf>) {
        let question = import.question(self.setup.question.conditions.board.leaper());
        if let BoardImport::Drawing(_) = import {
            // A drawing says nothing of how it is to be solved.
            self.replace_question(question);
        } else {
            self.pose(question);
            self.setup.methods.tour_seed = import.seed();
        }
        if let BoardImport::Question(saved) = &import
            && let Some(search) = &saved.search
        {
            self.resume_search(&saved.method, search);
        }
        self.take_file(import.into_opened(), file);
    }

    fn resume_search(&mut self, method: &Method, search: &SavedSearch) {
        let leaper = self.setup.question.conditions.board.leaper();
        let methods = &mut self.setup.methods;
        methods.set(Role::Search, without_usual_order(method, leaper));
        if let Some(rival) = &search.rival {
            methods.set(Role::Rival, without_usual_order(rival, leaper));
        }
        methods.search_seed = method.seed;
        methods.search_anyway = method.search_anyway;
        self.saved_event = Some(search.event);
    }

    /// Takes the `tour` that came with the present question, if one did, and notes which file has
    /// both. A tour knows its own file, which then takes the place of `file`.
    fn take_file(&mut self, tour: Option<OpenedTour>, mut file: Option<PathBuf>) {
        if let Some(opened) = tour {
            file.clone_from(&opened.tour.file);
            self.source = TourSource::of_opened(opened);
        }
        self.file = file.map(|file| (file, self.setup.question.conditions.clone()));
    }

    fn launch(&mut self, launch: BoardLaunch) {
        launch.choose_methods(&mut self.setup.methods);
        let BoardLaunch { options, tour, writing, file, role: _ } = launch;
        if options.names_board {
            self.replace_question(options.question);
            self.take_file(tour, file);
            if let Some(writing) = writing {
                self.write(writing);
            }
            return;
        }
        self.edit_conditions(|stored| stored.and(&options.question.conditions));
        // An opened tour or a best path is someone's work, and stays unless a solver is named.
        // Otherwise the window opens without a start, and waits for a click.
        if self.source.is_solved() || options.solver.is_some() {
            self.setup.question.start = None;
            self.begin_round();
        }
    }

    fn reopen(&mut self, work: BoardWork) {
        match work {
            BoardWork::Drawing(conditions) => self.pose(conditions.into()),
            BoardWork::Tour(text) => {
                if let Some(opened) = OpenedTour::of_text(&text) {
                    self.open(BoardImport::Tour(opened), None);
                }
            }
            BoardWork::Best(best) => {
                self.pose(best.best_task().question.clone());
                self.source = TourSource::Sought { best, is_poster: true };
            }
            BoardWork::Order(order) => {
                let leaper = order.first().and_then(|leap| leap.leaper().ok());
                self.edit(|setup| setup.set_leaper(leaper.unwrap_or_default()));
                self.setup.methods.set_order(Role::Search, Some(order));
            }
        }
    }
}

/// `method` without its move order, if that is the solver's usual one or is not for `leaper`. A
/// file spells out even the usual order, which must not stay on as the user's choice.
fn without_usual_order(method: &Method, leaper: Leaper) -> Method {
    let usual = method.solver.move_choice().map(|choice| choice.usual_order(leaper));
    let is_of_use =
        |order: &Vec<Leap>| Some(order) != usual.as_ref() && leaper.check_order(order).is_ok();
    let move_order = method.move_order.clone().filter(is_of_use);
    Method { move_order, ..method.clone() }
}
