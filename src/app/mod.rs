//! The window: the only code that names egui.

mod board;
mod desk;
mod editor;
mod examples;
mod filing;
mod keys;
mod launch;
mod lessons;
mod opened;
mod panels;
mod settings;
mod setup;
mod theme;
mod views;
mod widgets;

use std::time::Duration;

use eframe::Storage;
use egui::Ui;

use desk::Desk;
use editor::Editor;
use filing::{Filing, Request};
pub use launch::open;
use lessons::Lesson;
use opened::Opened;
use panels::{BoardForm, Choice, TopBar};
use settings::Settings;
use views::View;

use crate::board::Board;
use crate::cli::{LaunchOptions, ViewName};
use crate::files::{Document, Report};
use crate::messages::Language;
use crate::playback::{ImpossibleStarts, Timeline};
use crate::tour::{Tour, TourProperties};

/// How often a worker's channel is read while nothing moves on the board.
const POLL: Duration = Duration::from_millis(16);

/// A game is worth keeping even if the program is not closed properly.
const GAME_SAVE_INTERVAL: Duration = Duration::from_secs(1);

pub struct App {
    desk: Desk,
    top_bar: TopBar,
    form: BoardForm,
    filing: Filing,
    tab: ViewName,
    /// The view on screen. Replacing it ends its runs.
    view: (ViewName, Box<dyn View>),
    lesson: Option<&'static Lesson>,
}

impl App {
    /// What is wished for on the command line wins over what was saved.
    pub fn new(
        context: &egui::Context,
        storage: Option<&dyn Storage>,
        options: LaunchOptions,
    ) -> Self {
        theme::install(context);
        let Settings { mut setup, mut preferences, game, is_playing } =
            storage.map(Settings::load).unwrap_or_default();
        options.language.or(preferences.language).unwrap_or_else(Language::of_system).adopt();
        let game = game.filter(|_| options.puzzle.start.is_none());
        let resumes = is_playing && game.is_some() && options.puzzle.board.is_none();
        let tab = options.view.unwrap_or(if resumes { ViewName::Play } else { ViewName::Tour });
        setup.grant(&options.puzzle, tab);
        let timing = preferences.timing_of(tab);
        *timing = options.timing.or(*timing);
        if let Some(theme) = preferences.theme {
            context.set_theme(theme);
        }
        let desk = Desk {
            editor: Editor::new(&setup),
            impossible_starts: ImpossibleStarts::default(),
            setup,
            preferences,
            opened: None,
            to_open: None,
            game,
        };
        let view = (tab, views::open(tab));
        let mut app = Self {
            desk,
            top_bar: TopBar::default(),
            form: BoardForm::default(),
            filing: Filing::default(),
            tab,
            view,
            lesson: None,
        };
        app.desk.to_open = options.document.map(|document| *document);
        app
    }

    /// The first of the runs on screen.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.view.1.timeline()
    }

    /// The walk on screen, and the board that it is on.
    pub fn walk(&self) -> Option<(&Board, &Tour)> {
        match (self.view.0, &self.desk.game) {
            (ViewName::Play, game) => {
                game.as_ref().map(|game| (game.puzzle().board(), game.walk()))
            }
            _ => self
                .timeline()
                .and_then(|timeline| Some((timeline.task().puzzle().board(), timeline.walk()?))),
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let choice = self.top_bar.show(ui, self.tab, &mut self.desk.preferences);
        if let Some(choice) = choice.or(Request::by_key(ui).map(Choice::File)) {
            self.choose(ui, choice);
        }
        let handed_over =
            self.desk.to_open.take().map(|document| (document.properties(), document));
        if let Some((properties, document)) =
            handed_over.or_else(|| self.filing.update(ui, &self.desk))
        {
            self.take_up(document, properties);
        }
        self.filing.show(ui, &self.desk);
        if self.view.0 != self.wanted_view() {
            self.view = (self.wanted_view(), views::open(self.wanted_view()));
        }
        let Self { desk, form, view: (name, view), .. } = self;
        desk.impossible_starts.update(&desk.setup.board, desk.setup.end, desk.setup.closed);
        desk.opened.take_if(|opened| opened.setup != desk.setup);
        view.update(ui, desk);
        let before = (desk.setup.clone(), desk.editor.tool());

        panels::left(ui, |ui| {
            form.show(ui, desk);
            view.controls(ui, desk);
        });
        self.lesson.take_if(|lesson| !lesson.is_about(&desk.setup) || !panels::lesson(ui, lesson));
        view.show(ui, desk);
        keys::show_focus(ui);
        // In a game, undo takes back a move.
        if *name != ViewName::Play {
            desk.editor.read_keys(ui, &mut desk.setup);
        }
        desk.editor.track(ui, &desk.setup);
        desk.setup.drop_foreign_orders();

        if (&desk.setup, desk.editor.tool()) != (&before.0, before.1) {
            ui.ctx().request_repaint();
        } else if desk.impossible_starts.is_running() {
            ui.ctx().request_repaint_after(POLL);
        }
    }

    /// Editing always happens in the Tour view, which answers as one draws.
    fn wanted_view(&self) -> ViewName {
        if self.desk.editor.tool().is_some() { ViewName::Tour } else { self.tab }
    }

    fn choose(&mut self, ui: &Ui, choice: Choice) {
        match choice {
            Choice::File(request) => self.filing.request(ui, request, self.report(ui), &self.desk),
            Choice::View(tab) => self.turn_to(tab),
            Choice::Example(puzzle) => {
                self.desk.setup.pose(puzzle);
                self.turn_to(ViewName::Tour);
            }
            Choice::Lesson(lesson) => {
                lesson.set_up(&mut self.desk.setup, &mut self.desk.preferences);
                self.turn_to(lesson.view());
                self.lesson = Some(lesson);
            }
        }
    }

    fn take_up(&mut self, document: Document, properties: TourProperties) {
        self.desk.opened = Opened::take_up(document, properties, &mut self.desk.setup);
        let suits_tab = |opened: &Opened| self.tab == ViewName::Play && opened.as_game().is_some();
        self.turn_to(if self.desk.opened.as_ref().is_none_or(suits_tab) {
            self.tab
        } else {
            ViewName::Tour
        });
    }

    fn turn_to(&mut self, tab: ViewName) {
        self.desk.editor.take_up(None);
        (self.tab, self.lesson) = (tab, None);
        if let Some(game) =
            self.desk.opened.as_ref().filter(|_| tab == ViewName::Play).and_then(Opened::as_game)
        {
            (self.desk.game, self.desk.opened, self.view) =
                (Some(game), None, (tab, views::open(tab)));
        }
    }

    /// What is on screen, in its present look.
    fn report(&self, ui: &Ui) -> Option<Report> {
        let (task, solution) = self.view.1.result(&self.desk)?;
        let reason = solution.outcome.proof().map(ToString::to_string);
        let preferences = &self.desk.preferences;
        Some(Report {
            palette: theme::palette(ui),
            layers: preferences.layers,
            timing: preferences.timing,
            ..Report::new(task, solution, reason)
        })
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn save(&mut self, storage: &mut dyn Storage) {
        let (setup, preferences) = (self.desk.setup.clone(), self.desk.preferences);
        let game = self.desk.game_in_progress().cloned();
        Settings { setup, preferences, game, is_playing: self.tab == ViewName::Play }.save(storage);
    }

    fn auto_save_interval(&self) -> Duration {
        if self.tab == ViewName::Play { GAME_SAVE_INTERVAL } else { Duration::from_secs(30) }
    }

    /// All that is worth keeping is in our own settings, whose format we control.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
