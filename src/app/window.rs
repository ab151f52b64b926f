//! One frame of the window, and the only place where commands reach the state.

use egui::{Context, Key, Ui};

use super::double_click::DoubleClickGuard;
use super::file_jobs::{self, Dialog, FileJobs, Notice};
use super::obstacles::Obstacles;
use super::panels::{self, BoardForm, TopBar};
use super::reminders::Reminders;
use super::screen::{self, Screen};
use super::views::{self, LeftPanel, View};
use super::wake::waker;
use super::{cards, keys, theme};
use crate::board::Board;
use crate::cli::tell;
use crate::jobs::Job;
use crate::messages::Language;
use crate::playback::Timeline;
use crate::state::stored::{Autosave, Folder, Stored};
use crate::state::{BoardCommand, Command, LaunchOptions, State, ViewName};
use crate::tour::Tour;

/// What the window uses of the system. By default there is none of it, as in most tests.
#[derive(Default)]
pub struct Desktop {
    pub folder: Option<Folder>,
    pub dialog: Option<Dialog>,
}

pub struct App {
    state: State,
    autosave: Option<Autosave>,
    /// The view on screen, by its name and the state's fresh starts. Replacing it ends its runs.
    view: Job<(ViewName, u64), Box<dyn View>>,
    obstacles: Obstacles,
    screen: Screen,
    top_bar: TopBar,
    form: BoardForm,
    files: FileJobs,
    reminders: Reminders,
}

impl App {
    pub fn new(context: &Context, desktop: Desktop, options: LaunchOptions) -> Self {
        let Desktop { mut folder, dialog } = desktop;
        theme::install(context);
        context.add_plugin(DoubleClickGuard::default());
        let state = State::new(folder.as_mut().map(Folder::load).unwrap_or_default());
        let set_aside = folder.as_mut().and_then(|folder| folder.set_aside.take());
        let mut app = Self {
            autosave: folder.map(|folder| Autosave::start(folder, &state, &waker(context))),
            state,
            view: Job::default(),
            obstacles: Obstacles::default(),
            screen: Screen::default(),
            top_bar: TopBar::default(),
            form: BoardForm::default(),
            files: FileJobs::new(dialog),
            reminders: Reminders::default(),
        };
        if let Some(file) = set_aside {
            app.files.notices.post(context, Notice::SetAside(file));
        }
        if let Some(picture) = options.picture.clone() {
            app.files.open_picture(context, picture);
        }
        app.apply(context, vec![Command::Launch(Box::new(options))]);
        app
    }

    /// How large the interface is drawn.
    pub(super) fn scale(&self) -> f32 {
        self.state.preferences().scale()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The first of the runs on screen.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.view.run.timeline()
    }

    /// The walk on screen, and the board that it is on.
    pub fn walk(&self) -> Option<(&Board, &Tour)> {
        self.view.run.walk()
    }

    /// Draws one frame. What comes from outside the view is applied first, so that it shows at once.
    pub fn show(&mut self, ui: &mut Ui) {
        self.state.preferences().naming.set_current();
        screen::fit_scale(ui.ctx(), &self.state);
        let commands = self.take_input(ui);
        self.carry_out(ui, commands);
        self.keep_export_current(ui);
        let commands = self.show_view(ui);
        self.carry_out(ui, commands);
    }

    /// Behind the Export dialog, a search may find a better tour.
    fn keep_export_current(&mut self, ui: &Ui) {
        if self.state.view() == ViewName::Tour
            && let Some(dialog) = self.files.export_dialog()
        {
            let impossible = self.obstacles.impossible();
            let export = views::export(&*self.view.run, ui, &self.state, impossible);
            dialog.follow(ui.ctx(), export, &self.state);
        }
    }

    fn carry_out(&mut self, ui: &Ui, commands: Vec<Command>) {
        for command in &commands {
            if let Command::Request(request) = command
                && let Some(request) = self.view.run.file_request(request.clone(), &self.state)
            {
                let export =
                    views::export(&*self.view.run, ui, &self.state, self.obstacles.impossible());
                self.files.request(ui.ctx(), request, export, &self.state);
            }
        }
        self.apply(ui.ctx(), commands);
    }

    fn take_input(&mut self, ui: &mut Ui) -> Vec<Command> {
        let mut out = Vec::new();
        out.extend(keys::undo_or_redo(ui));
        out.extend(keys::speed(ui, &self.state));
        if keys::chord(ui, Key::N, false) {
            out.push(BoardCommand::Reset.into());
        }
        screen::read_keys(ui, &self.state, &mut out);
        if self.state.tool().is_some() && keys::pressed(ui, Key::Escape) {
            out.push(Command::UseTool(None));
        }
        if !self.state.is_presenting() {
            self.top_bar.show(ui, &self.state, &mut out);
        }
        out.extend(file_jobs::by_key(ui).map(Command::Request));
        self.files.update(ui, &self.state, &mut out);
        self.hear_of_storing(ui.ctx(), &mut out);
        out
    }

    fn hear_of_storing(&mut self, context: &Context, out: &mut Vec<Command>) {
        while let Some(autosave) = &self.autosave
            && let Some(saved) = autosave.receive()
        {
            match saved {
                Ok(Stored { others, best_times, set_aside }) => {
                    self.files.notices.withdraw(|notice| matches!(notice, Notice::NotStored(..)));
                    if let Some(file) = set_aside {
                        self.files.notices.post(context, Notice::SetAside(file));
                    }
                    if !others.is_empty()
                        || best_times != *self.state.puzzle_document().best_times()
                    {
                        out.push(Command::Remember(others, best_times));
                    }
                }
                Err(error) => {
                    let notice = Notice::NotStored(autosave.path.clone(), error);
                    self.files.notices.post(context, notice);
                }
            }
        }
    }

    fn show_view(&mut self, ui: &mut Ui) -> Vec<Command> {
        let state = &self.state;
        let mut out = Vec::new();
        self.view.follow((state.view(), state.fresh_starts()), |&(name, _), _| {
            // What was typed wrongly in another view, or before a reset, is of no more concern.
            self.form = BoardForm::default();
            views::open(name)
        });
        let view = &mut self.view.run;
        view.update(ui, state, &mut out);
        self.obstacles.update(ui.ctx(), state, view.timeline());

        let impossible = self.obstacles.impossible();
        if !state.is_presenting() && view.left_panel() != LeftPanel::None {
            panels::left(ui, |ui| {
                if view.left_panel() == LeftPanel::BoardAndOwn {
                    self.form.show_basics(ui, state, impossible, &mut out);
                    view.timing(ui, state, &mut out);
                    let solver = |ui: &mut Ui, out: &mut _| view.solver(ui, state, out);
                    self.form.show_options(ui, state, solver, &mut out);
                }
                view.controls(ui, state, &mut out);
            });
        }

        view.show(ui, state, impossible, &mut out);

        let has_reminders = self.reminders.update(ui.ctx(), state, view.flashing_side());
        if self.files.has_cards(ui) || has_reminders {
            cards::stack(ui, |ui| {
                self.reminders.show(ui, state, &mut out);
                self.files.show(ui, state);
            });
        }
        self.files.show_dialogs(ui, state, &mut out);
        keys::show_focus(ui);

        let as_meant = |command| match command {
            Command::Board(command) => view.board_command(command),
            other => other,
        };
        out.into_iter().map(as_meant).collect()
    }

    /// A minimised window draws no frames. Its workers must go on, and its clocks must stop.
    fn while_hidden(&mut self, context: &Context) {
        let mut out = Vec::new();
        self.view.run.while_hidden(&self.state, &mut out);
        self.hear_of_storing(context, &mut out);
        self.apply(context, out);
    }

    /// Stores what is still waiting.
    fn finish_storing(&mut self) {
        if let Some(autosave) = self.autosave.take() {
            let path = autosave.path.clone();
            if let Err(error) = autosave.finish() {
                tell(&format!("knights-tour: {}", Notice::NotStored(path, error)));
            }
        }
    }

    fn apply(&mut self, context: &Context, commands: Vec<Command>) {
        if commands.is_empty() {
            return;
        }
        for command in commands {
            self.state.apply(command);
        }
        if let Some(autosave) = &mut self.autosave {
            autosave.follow(&self.state);
        }
        self.state.language().unwrap_or_else(Language::of_system).set_current();
        theme::choose(context, self.state.preferences().theme);
        self.screen.follow(context, &self.state);
        context.request_repaint();
    }
}

/// Nothing is lost, however the window ends.
impl Drop for App {
    fn drop(&mut self) {
        self.finish_storing();
    }
}

impl eframe::App for App {
    /// Runs while the window is hidden, too.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.files.hold_close(context);
        if context.input(|input| input.viewport().visible() == Some(false)) {
            self.while_hidden(context);
        }
    }

    /// On macOS, Cmd+Q comes here with no request to close, and the app is never dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.finish_storing();
        for failure in self.files.finish_writing() {
            tell(&format!("knights-tour: {failure}"));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// All that is worth keeping is in our own state, whose format we control.
    fn persist_egui_memory(&self) -> bool {
        false
    }
}
