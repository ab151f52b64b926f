//! The window: the only code that names egui.

mod board;
mod editor;
mod examples;
mod keys;
mod launch;
mod panels;
mod settings;
mod setup;
mod theme;
mod views;
mod widgets;

use std::time::Duration;

use eframe::Storage;
use egui::Ui;

use editor::Editor;
pub use launch::open;
use panels::{Form, TopBar};
use settings::{Preferences, Settings};
use setup::Setup;
use views::TourView;

use crate::cli::WindowWishes;
use crate::playback::{Survey, Timeline};

/// How often a worker's channel is read while nothing moves on the board.
const POLL: Duration = Duration::from_millis(16);

pub struct App {
    setup: Setup,
    preferences: Preferences,
    editor: Editor,
    survey: Survey,
    top_bar: TopBar,
    form: Form,
    view: TourView,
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
        setup.grant(&wishes.puzzle);
        preferences.timing = wishes.timing.or(preferences.timing);
        if let Some(theme) = preferences.theme {
            context.set_theme(theme);
        }
        Self {
            editor: Editor::new(&setup),
            survey: Survey::default(),
            setup,
            preferences,
            top_bar: TopBar::default(),
            form: Form::default(),
            view: TourView::default(),
        }
    }

    /// The run on screen.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.view.timeline()
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let Self { setup, preferences, editor, survey, top_bar, form, view } = self;
        survey.update(&setup.board, setup.end, setup.closed);
        view.update(ui, setup, editor, preferences);
        let before = setup.clone();

        if let Some(puzzle) = top_bar.show(ui, preferences) {
            setup.pose(puzzle);
            setup.method = Default::default();
            editor.take_up(None);
        }
        panels::left(ui, |ui| {
            form.show(ui, setup, editor, survey);
            panels::solver(ui, setup);
            panels::animation(ui, preferences, view.pace(setup, preferences));
            view.controls(ui);
        });
        view.show(ui, setup, editor, survey, preferences);
        editor.read_keys(ui, setup);
        editor.track(ui, setup);

        if survey.is_running() {
            ui.ctx().request_repaint_after(POLL);
        }
        if *setup != before {
            ui.ctx().request_repaint();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn save(&mut self, storage: &mut dyn Storage) {
        Settings { setup: self.setup.clone(), preferences: self.preferences }.save(storage);
    }

    /// All that is worth keeping is in our own settings, whose format we control.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
