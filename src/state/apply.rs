//! The one way in which the state changes.

use super::editing::Editor;
use super::lessons::Lesson;
use super::{
    Command, Game, Import, LaunchOptions, Listing, Measure, RecentItem, Role, SavedState, State,
    Stroke, ViewName, Work,
};
use crate::board::{Puzzle, Square};
use crate::draw::Timing;
use crate::solve::{Advice, Solver};

impl State {
    pub fn apply(&mut self, command: Command) {
        let before = self.saved.clone();
        match command {
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            // They are stored already, and writing again could undo the other window's change.
            Command::Remember(others) => return self.saved.recent.extend(others),
            command => self.change(command, &before),
        }
        self.settle(&before.work);
        self.revision += u64::from(self.saved != before);
    }

    /// Makes a change, keeps the way back, and lists in Recent whatever it displaced.
    fn change(&mut self, command: Command, before: &SavedState) {
        let mut displaced = before.work.made();
        displaced.retain(|made| !command.carries_on(made));
        let is_launch = matches!(command, Command::Launch(_));
        let continues_stroke = matches!(command, Command::Paint(Stroke { begins: false, .. }));
        self.editor.is_stroke_recorded &= continues_stroke;

        self.carry_out(command);
        self.settle(&before.work);

        if self.work().is_a_step_from(&before.work) {
            if !std::mem::replace(&mut self.editor.is_stroke_recorded, true) {
                let tab = if is_launch { self.tab() } else { before.tab };
                self.history.record(before.work.clone(), tab);
            }
            displaced.retain(|made| !self.work().holds(made));
            self.replaced = displaced.first().cloned();
            self.saved.recent.extend(displaced);
        }
    }

    fn carry_out(&mut self, command: Command) {
        let SavedState { work, preferences, .. } = &mut self.saved;
        match command {
            Command::Pick(square) | Command::Follow(Advice::Start(square)) => self.pick(square),
            Command::Resize(size) => {
                let naming = preferences.naming;
                self.edit(|work| work.setup.resize(size, naming))
            }
            Command::Follow(Advice::Size(size)) => {
                self.edit(|work| work.setup.resize_as_advised(size))
            }
            Command::Follow(Advice::Open) => self.carry_out(Command::SetClosed(false)),
            Command::SetClosed(closed) => self.edit(|work| {
                work.setup.conditions = work.setup.conditions.clone().with_closed(closed)
            }),
            Command::SetSymmetry(symmetry) => self.edit(|work| {
                work.setup.conditions = work.setup.conditions.clone().with_symmetry(symmetry)
            }),
            Command::SetEnd(end) => self.edit(|work| _ = work.setup.set_end(end)),
            Command::SetLeaper(leaper) => self.edit(|work| work.setup.set_leaper(leaper)),
            Command::ClearDrawing => self.edit(|work| work.setup.clear_drawing()),
            Command::UseTool(tool) => self.editor = Editor::holding(tool),
            Command::Paint(stroke) => self.editor.paint(stroke, &mut work.setup),

            Command::SetSolver(role, solver) => {
                work.setup.methods.set_solver(role, solver);
                work.imported.take_if(|_| role == Role::Tour);
            }
            Command::SetOrder(role, order) => work.setup.methods.set_order(role, order),
            Command::SetTieBreak(role, tie_break) => {
                work.setup.methods.set_tie_break(role, tie_break)
            }
            Command::SolveAutomatically => {
                work.setup.methods.search_anyway = false;
                self.carry_out(Command::SetSolver(Role::Tour, Solver::Auto));
                self.show(ViewName::Tour);
            }
            Command::NextSeed => {
                work.setup.methods.tour_seed = work.setup.methods.tour_seed.wrapping_add(1);
                work.imported = None;
            }
            Command::SearchAnyway(is_on) => work.setup.methods.search_anyway = is_on,

            Command::Move(square) => work.game.iter_mut().for_each(|game| game.play(square)),
            Command::GoBackTo(0) | Command::Restart => (work.game, work.setup.start) = (None, None),
            Command::GoBackTo(step) => work.game.iter_mut().for_each(|game| game.go_back_to(step)),
            Command::FinishGame(tour) => work.game.iter_mut().for_each(|game| game.finish(&tour)),
            Command::CountHint => work.game.iter_mut().for_each(Game::count_hint),
            Command::NewGame => work.begin_game(),
            Command::Replay => {
                if let Some(tour) =
                    work.game.as_ref().filter(|game| game.is_won()).and_then(Import::of_game)
                {
                    self.open(tour)
                }
            }

            Command::Launch(options) => self.launch(*options),
            Command::Open(import) => self.open(import),
            Command::ShowListed(tour) => {
                let listing = work.listing.clone();
                self.open(Import::Tour(tour, listing))
            }
            Command::ReadBlanksAs(blanks) => {
                if let Some(tour) = work.imported.as_ref().and_then(|tour| tour.with_blanks(blanks))
                {
                    let listing = work.listing.updated(&tour);
                    self.open(Import::Tour(tour, listing))
                }
            }
            Command::ReportUnread => self.is_verdict_stale = true,
            Command::FinishImported => self.is_finishing = true,
            Command::Example(puzzle) => {
                self.pose(puzzle);
                self.show(ViewName::Tour);
            }
            Command::Lesson(lesson) => self.begin_lesson(lesson),
            Command::CloseLesson => self.lesson = None,
            Command::Reopen(made) => self.reopen(made),

            Command::Show(tab) => self.show(tab),
            Command::ShowMeasure(measure) => {
                (preferences.measure, self.is_leafing) = (measure, false)
            }
            Command::StopLeafing => self.is_leafing = false,
            Command::Present(is_on) => self.is_presenting = is_on,
            Command::SetTiming(timing) => self.set_timing(timing),
            Command::SetPreferences(changed) => *preferences = changed,
            Command::SetLanguage(language) => {
                (preferences.language, self.launch_language) = (Some(language), None);
            }
            Command::Undo | Command::Redo | Command::Remember(_) => {}
        }
    }

    /// Lets go of whatever no longer fits the rest.
    fn settle(&mut self, before: &Work) {
        let is_playing = self.view() == ViewName::Play;
        let work = &mut self.saved.work;
        work.imported.take_if(|tour| !work.setup.poses(&tour.verdict.puzzle));
        if is_playing && work.lacks_game() {
            work.begin_game();
        }
        self.is_finishing &= work.imported == before.imported;
        self.is_verdict_stale &= work.imported.is_some() && work.imported == before.imported;
        if work.imported.is_none() {
            work.listing = Listing::default();
        }
        self.lesson.take_if(|lesson| !lesson.is_about(&work.setup));
        if work.setup.conditions.board.size().allow_custom().is_err() {
            self.editor.tool = None;
        }
    }

    fn undo(&mut self) {
        let view = self.view();
        if let Some(tab) = self.history.undo(&mut self.saved.work, self.saved.tab, view) {
            self.return_to(tab);
        }
    }

    fn redo(&mut self) {
        if let Some(tab) = self.history.redo(&mut self.saved.work, self.saved.tab) {
            self.return_to(tab);
        } else if let Some(square) = self.shown_game().and_then(Game::next_in_line) {
            self.change(Command::Move(square), &self.saved.clone());
        }
    }

    /// Goes to where a change was made, so that nothing is undone out of sight.
    fn return_to(&mut self, tab: ViewName) {
        if tab != self.tab() {
            self.show(tab);
        }
        (self.editor, self.replaced) = (Editor::holding(self.tool()), None);
    }

    fn show(&mut self, tab: ViewName) {
        (self.saved.tab, self.editor) = (tab, Editor::default());
        (self.lesson, self.lesson_timing, self.is_leafing) = (None, None, false);
    }

    fn pick(&mut self, start: Square) {
        if self.setup().conditions.board.contains(start) {
            let is_playing = self.view() == ViewName::Play;
            let work = &mut self.saved.work;
            (work.setup.start, work.imported) = (Some(start), None);
            self.round += 1;
            self.is_leafing = self.saved.tab == ViewName::Count;
            if is_playing {
                work.begin_game();
            }
        }
    }

    /// Changes the conditions. Only in Play does that concern the game.
    fn edit(&mut self, change: impl FnOnce(&mut Work)) {
        let before = self.setup().conditions.clone();
        if self.view() == ViewName::Play {
            self.saved.work.setup.start = self.start();
        }
        change(&mut self.saved.work);
        self.is_leafing &= self.setup().conditions == before;
        if self.view() == ViewName::Play {
            self.saved.work.bring_game_along(&before);
        }
    }

    fn pose(&mut self, puzzle: Puzzle) {
        self.saved.work.pose(puzzle.conditions, Some(puzzle.start));
        self.round += 1;
    }

    fn open(&mut self, import: Import) {
        let work = &mut self.saved.work;
        work.open(import);
        self.round += 1;
        self.is_verdict_stale = false;
        let is_for_tour_view = work.imported.as_ref().is_some_and(|tour| !tour.is_unfinished());
        let tab = match self.saved.tab {
            ViewName::Play if !is_for_tour_view => {
                work.begin_game();
                ViewName::Play
            }
            _ if work.imported.is_some() => ViewName::Tour,
            tab => tab,
        };
        self.show(tab);
    }

    fn reopen(&mut self, made: RecentItem) {
        let work = &mut self.saved.work;
        match made {
            RecentItem::Drawing(conditions) => {
                work.pose(conditions, None);
                self.show(ViewName::Tour);
            }
            RecentItem::Game(game) => {
                work.game = Some(game);
                self.show(ViewName::Play);
            }
            RecentItem::Tour(source) => {
                source.read(None).into_iter().for_each(|tour| self.open(tour))
            }
            RecentItem::Order(order) => {
                let leaper = order.first().and_then(|leap| leap.leaper().ok());
                work.setup.set_leaper(leaper.unwrap_or_default());
                work.setup.methods.set_order(Role::Search, Some(order));
                self.show(ViewName::Search);
            }
        }
    }

    fn begin_lesson(&mut self, lesson: &'static Lesson) {
        self.pose(lesson.puzzle());
        self.show(lesson.view);
        lesson.choose_methods(&mut self.saved.work.setup.methods);
        self.saved.preferences.heat_map = lesson.heat_map;
        self.saved.preferences.measure = Measure::Tours;
        (self.lesson, self.lesson_timing) = (Some(lesson), Some(lesson.timing()));
    }

    fn set_timing(&mut self, timing: Timing) {
        let view = self.view();
        if timing.is_valid() {
            let own = self.saved.preferences.timing_of_mut(view);
            *self.lesson_timing.as_mut().unwrap_or(own) = timing;
        }
    }

    fn launch(&mut self, options: LaunchOptions) {
        let tab = options.view(&self.saved);
        self.show(tab);
        self.launch_language = options.language;
        self.set_timing(options.timing.or(self.saved.preferences.timing_of(tab)));
        self.saved.preferences.naming = options.naming.unwrap_or(self.saved.preferences.naming);
        self.saved.preferences.style = options.style.unwrap_or(self.saved.preferences.style);
        self.is_leafing = tab == ViewName::Count && options.puzzle.start.is_some();
        options.set_up(&mut self.saved.work, tab);
    }
}
