//! What each command does.

use std::path::PathBuf;

use super::editing::Editor;
use super::lessons::Lesson;
use super::{
    Browsing, Command, Game, Import, LaunchOptions, Measure, Preferences, RecentItem, Review, Role,
    SavedState, State, ViewName, Work,
};
use crate::board::{Conditions, Need, Question, Square};
use crate::draw::{Layers, Style, Timing};
use crate::solve::{Advice, Solver};

impl State {
    pub(super) fn carry_out(&mut self, command: Command) {
        let SavedState { work, preferences, tab, .. } = &mut self.saved;
        match command {
            Command::Reset => {
                preferences.style = Style::Classic;
                preferences.layers = Layers::default();
                self.start_afresh(Question::default(), ViewName::Tour);
            }
            Command::ClearStart | Command::GoBackTo(0) => {
                work.setup.question.start = None;
                work.game.take_if(|_| *tab == ViewName::Play);
            }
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
            Command::NextSeed | Command::SkipSeed => {
                let next = work.setup.methods.tour_seed.wrapping_add(1);
                self.carry_out(Command::SetSeed(next));
            }
            Command::SetSeed(seed) => {
                work.setup.methods.tour_seed = seed;
                work.imported = None;
            }
            Command::SearchAnyway(is_on) => work.setup.methods.search_anyway = is_on,

            Command::Seek(goal) => self.seek(goal),
            Command::KeepBest(report) => self.keep_best(&report),
            Command::NeverCross(is_on) => {
                work.setup.methods.never_cross = is_on;
                work.imported = None;
                self.show(ViewName::Tour);
            }

            Command::Move(square) => self.in_game(|game| game.play(square)),
            Command::Restart => {
                work.game = work.game.take().and_then(|game| Game::new(game.puzzle().clone(), []))
            }
            Command::GoBackTo(step) => self.in_game(|game| game.go_back_to(step)),
            Command::FinishGame(tour) => self.in_game(|game| game.finish(&tour)),
            Command::CountHint => self.in_game(Game::count_hint),
            Command::NewGame => work.begin_game(),
            Command::Replay => {
                if let Some(tour) = work
                    .game
                    .as_ref()
                    .filter(|game| game.is_won())
                    .and_then(|game| Import::of_report(&game.report()))
                {
                    self.open(tour, None)
                }
            }

            Command::Puzzle(command) => self.carry_out_in_puzzle(command),

            Command::Launch(options) => self.launch(*options),
            Command::Open(import, file) => self.open(import, file),
            Command::ShowListed(tour) => {
                let listing = work.listing.clone();
                self.open(Import::Tour(tour, listing), None)
            }
            Command::ReadBlanksAs(blanks) => {
                if let Some(tour) = work.imported.as_ref().and_then(|tour| tour.with_blanks(blanks))
                {
                    let listing = work.listing.updated(&tour);
                    self.open(Import::Tour(tour, listing), None)
                }
            }
            Command::ReportUnread => self.review = Review::Outdated,
            Command::FinishImported => self.review = Review::Finishing,
            Command::Example(example) => {
                if let Some(puzzle) = example.puzzle() {
                    self.start_afresh(puzzle.into(), ViewName::Tour);
                    self.saved.work.is_poster = example.is_poster();
                    self.search.goal = example.goal();
                    self.search.begun = 0;
                }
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
            Command::ShowAsPoster(is_on) => work.is_poster = is_on,
            Command::Present(is_on) => self.is_presenting = is_on,
            Command::SetTiming(timing) => self.set_timing(timing),
            Command::SetPreferences(changed) => self.set_preferences(changed),
            Command::SetLanguage(language) => {
                preferences.language = Some(language);
                self.launch_language = None;
            }
            Command::Undo
            | Command::Redo
            | Command::Spend(_)
            | Command::BringBack
            | Command::Remember(_)
            | Command::Request(_) => {}
        }
    }

    pub(super) fn show(&mut self, tab: ViewName) {
        self.saved.tab = tab;
        self.editor = Editor::default();
        self.lesson = None;
        self.staging = None;
        self.search.goal = None;
    }

    fn pick(&mut self, start: Square) {
        if self.conditions().board.contains(start) {
            let is_playing = self.view() == ViewName::Play;
            let work = &mut self.saved.work;
            work.setup.question.start = Some(start);
            work.imported = None;
            work.is_poster = false;
            self.round += 1;
            self.search.goal = None;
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

    fn start_afresh(&mut self, question: Question, tab: ViewName) {
        self.saved.work.pose(question);
        self.browsing = None;
        self.round += 1;
        self.fresh_starts += 1;
        self.show(tab);
    }

    pub(super) fn open(&mut self, import: Import, file: Option<PathBuf>) {
        if let Import::Numbers(puzzle, as_tour) = import {
            return self.open_puzzle(*puzzle, as_tour.map(|it| *it), file);
        }
        let work = &mut self.saved.work;
        work.open(import, file);
        self.round += 1;
        self.review = Review::default();
        let is_for_tour_view = work.imported.as_ref().is_some_and(|tour| !tour.is_unfinished());
        let tab = match self.saved.tab {
            ViewName::Play if !is_for_tour_view => {
                work.begin_game();
                ViewName::Play
            }
            tab if work.imported.is_some() || tab == ViewName::Puzzle => ViewName::Tour,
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
                work.game = Some(game.resumed());
                self.show(ViewName::Play);
            }
            RecentItem::Puzzle(attempt) => {
                work.attempt = Some(attempt);
                self.show(ViewName::Puzzle);
            }
            RecentItem::Tour(source) => {
                if let Some(tour) = source.read() {
                    self.open(tour, None)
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
        self.start_afresh(lesson.puzzle().into(), lesson.view);
        lesson.choose_methods(&mut self.saved.work.setup.methods);
        self.saved.preferences.measure = Measure::Tours;
        self.lesson = Some(lesson);
        self.staging = Some(lesson.staging());
    }

    /// What a poster or a lesson has chosen does not become the user's own choice.
    fn set_preferences(&mut self, mut changed: Preferences) {
        let own = self.saved.preferences;
        if changed.style == self.preferences().style {
            changed.style = own.style;
        } else {
            self.saved.work.is_poster = false;
        }
        if let Some(staging) = &mut self.staging {
            staging.heat_map = std::mem::replace(&mut changed.heat_map, own.heat_map);
        }
        self.saved.preferences = changed;
    }

    fn set_timing(&mut self, timing: Timing) {
        let view = self.view();
        if timing.is_valid() {
            let own = self.saved.preferences.timing_of_mut(view);
            *self.staging.as_mut().map_or(own, |staging| &mut staging.timing) = timing;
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
        match options.numbers.clone() {
            Some(puzzle) => self.open(puzzle, options.file),
            None => options.set_up(&mut self.saved.work, tab),
        }
    }
}
