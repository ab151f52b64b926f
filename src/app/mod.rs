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
use panels::{Choice, Form, TopBar};
use settings::Settings;
use views::View;

use crate::cli::{ViewName, WindowWishes};
use crate::files::{Document, Report};
use crate::playback::{Survey, Timeline};
use crate::tour::Traits;

/// How often a worker's channel is read while nothing moves on the board.
const POLL: Duration = Duration::from_millis(16);

pub struct App {
    desk: Desk,
    top_bar: TopBar,
    form: Form,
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
        wishes: WindowWishes,
    ) -> Self {
        theme::install(context);
        let Settings { mut setup, mut preferences } =
            storage.map(Settings::load).unwrap_or_default();
        let tab = wishes.view;
        setup.grant(&wishes.puzzle, tab);
        let timing = preferences.timing_of(tab);
        *timing = wishes.timing.or(*timing);
        if let Some(theme) = preferences.theme {
            context.set_theme(theme);
        }
        let desk = Desk {
            editor: Editor::new(&setup),
            survey: Survey::default(),
            setup,
            preferences,
            opened: None,
        };
        let view = (tab, views::open(tab));
        let mut app = Self {
            desk,
            top_bar: TopBar::default(),
            form: Form::default(),
            filing: Filing::default(),
            tab,
            view,
            lesson: None,
        };
        if let Some(document) = wishes.document {
            let traits = document.traits();
            app.take_up(*document, traits);
        }
        app
    }

    /// The first of the runs on screen.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.view.1.timeline()
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let choice = self.top_bar.show(ui, self.tab, &mut self.desk.preferences);
        if let Some(choice) = choice.or(Request::by_key(ui).map(Choice::File)) {
            self.choose(ui, choice);
        }
        if let Some((document, traits)) = self.filing.update(ui, &self.desk) {
            self.take_up(document, traits);
        }
        self.filing.show(ui, &self.desk);
        if self.view.0 != self.wanted_view() {
            self.view = (self.wanted_view(), views::open(self.wanted_view()));
        }
        let Self { desk, form, view: (_, view), .. } = self;
        desk.survey.update(&desk.setup.board, desk.setup.end, desk.setup.closed);
        desk.opened.take_if(|opened| opened.setup != desk.setup);
        view.update(ui, desk);
        let before = (desk.setup.clone(), desk.editor.tool());

        panels::left(ui, |ui| {
            form.show(ui, desk);
            view.controls(ui, desk);
        });
        self.lesson.take_if(|lesson| !lesson.is_about(&desk.setup) || !panels::lesson(ui, lesson));
        view.show(ui, desk);
        desk.editor.read_keys(ui, &mut desk.setup);
        desk.editor.track(ui, &desk.setup);
        desk.setup.drop_foreign_orders();

        if (&desk.setup, desk.editor.tool()) != (&before.0, before.1) {
            ui.ctx().request_repaint();
        } else if desk.survey.is_running() {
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

    fn take_up(&mut self, document: Document, traits: Traits) {
        self.desk.opened = Opened::take_up(document, traits, &mut self.desk.setup);
        self.turn_to(if self.desk.opened.is_some() { ViewName::Tour } else { self.tab });
    }

    fn turn_to(&mut self, tab: ViewName) {
        self.desk.editor.take_up(None);
        (self.tab, self.lesson) = (tab, None);
    }

    /// What is on screen, in its present look.
    fn report(&self, ui: &Ui) -> Option<Report> {
        let (task, solution) = self.view.1.result()?;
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
        Settings { setup: self.desk.setup.clone(), preferences: self.desk.preferences }
            .save(storage);
    }

    /// All that is worth keeping is in our own settings, whose format we control.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
