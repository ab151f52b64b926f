//! The one way in which the state changes.

use super::editing::Editor;
use super::lessons::Lesson;
use super::{
    Browsing, Command, Game, Import, LaunchOptions, Listing, Measure, RecentItem, Review, Role,
    SavedState, State, Stroke, ViewName, Work,
};
use crate::board::{Conditions, Need, Puzzle, Square};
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
            Command::Follow(Advice::Open) => self.carry_out(Command::Drop(Need::Closed)),
            Command::Drop(need) => self.edit_conditions(|it| it.without(need)),
            Command::SetClosed(closed) => self.edit_conditions(|it| it.with_closed(closed)),
            Command::SetSymmetry(symmetry) => self.edit_conditions(|it| it.with_symmetry(symmetry)),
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

            Command::Move(square) => self.in_game(|game| game.play(square)),
            Command::GoBackTo(0) | Command::Restart => {
                work.game = None;
                work.setup.question.start = None;
            }
            Command::GoBackTo(step) => self.in_game(|game| game.go_back_to(step)),
            Command::FinishGame(tour) => self.in_game(|game| game.finish(&tour)),
            Command::CountHint => self.in_game(Game::count_hint),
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
            Command::ReportUnread => self.review = Review::Outdated,
            Command::FinishImported => self.review = Review::Finishing,
            Command::Example(puzzle) => {
                self.pose(puzzle);
                self.show(ViewName::Tour);
            }
            Command::Lesson(lesson) => self.begin_lesson(lesson),
            Command::CloseLesson => self.lesson = None,
            Command::Reopen(made) => self.reopen(made),

            Command::Show(tab) => self.show(tab),
            Command::ShowMeasure(measure) => {
                preferences.measure = measure;
                self.browsing = None;
            }
            Command::Browse(selection) => {
                let question = work.setup.question.clone();
                self.browsing = selection.map(|selection| Browsing { question, selection });
            }
            Command::Present(is_on) => self.is_presenting = is_on,
            Command::SetTiming(timing) => self.set_timing(timing),
            Command::SetPreferences(changed) => *preferences = changed,
            Command::SetLanguage(language) => {
                preferences.language = Some(language);
                self.launch_language = None;
            }
            Command::Undo | Command::Redo | Command::Remember(_) | Command::Request(_) => {}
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
        if work.imported.is_none() || work.imported != before.imported {
            self.review = Review::default();
        }
        self.browsing.take_if(|browsing| browsing.question != work.setup.question);
        if work.imported.is_none() {
            work.listing = Listing::default();
        }
        self.lesson.take_if(|lesson| !lesson.is_about(&work.setup));
        if work.setup.question.conditions.board.size().allow_custom().is_err() {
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
        self.editor = Editor::holding(self.tool());
        self.replaced = None;
    }

    fn show(&mut self, tab: ViewName) {
        self.saved.tab = tab;
        self.editor = Editor::default();
        self.lesson = None;
        self.lesson_timing = None;
    }

    fn pick(&mut self, start: Square) {
        if self.conditions().board.contains(start) {
            let is_playing = self.view() == ViewName::Play;
            let work = &mut self.saved.work;
            work.setup.question.start = Some(start);
            work.imported = None;
            self.round += 1;
            self.browsing = Browsing::first_of(&work.setup.question)
                .filter(|_| self.saved.tab == ViewName::Count);
            if is_playing {
                work.begin_game();
            }
        }
    }

    /// Changes the conditions. Only in Play does that concern the game.
    fn edit(&mut self, change: impl FnOnce(&mut Work)) {
        let before = self.conditions().clone();
        if self.view() == ViewName::Play {
            self.saved.work.setup.question.start = self.start();
        }
        change(&mut self.saved.work);
        if self.view() == ViewName::Play {
            self.saved.work.bring_game_along(&before);
        }
    }

    fn edit_conditions(&mut self, change: impl FnOnce(Conditions) -> Conditions) {
        self.edit(|work| {
            work.setup.question.conditions = change(work.setup.question.conditions.clone())
        });
    }

    fn in_game(&mut self, change: impl FnOnce(&mut Game)) {
        if let Some(game) = &mut self.saved.work.game {
            change(game);
        }
    }

    fn pose(&mut self, puzzle: Puzzle) {
        self.saved.work.pose(puzzle.into());
        self.browsing = None;
        self.round += 1;
    }

    fn open(&mut self, import: Import) {
        let work = &mut self.saved.work;
        work.open(import);
        self.round += 1;
        self.review = Review::default();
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
                work.pose(conditions.into());
                self.show(ViewName::Tour);
            }
            RecentItem::Game(game) => {
                work.game = Some(game);
                self.show(ViewName::Play);
            }
            RecentItem::Tour(source) => {
                if let Some(tour) = source.read(None) {
                    self.open(tour)
                }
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
        self.lesson = Some(lesson);
        self.lesson_timing = Some(lesson.timing());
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
        self.browsing =
            Browsing::first_of(&options.puzzle.question).filter(|_| tab == ViewName::Count);
        options.set_up(&mut self.saved.work, tab);
    }
}
