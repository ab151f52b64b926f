//! The Marks view: a class's files, each with its verdict, and one of them on the board.

mod assignment;
mod list;
mod script;
mod text;

use std::sync::Arc;

use egui::Ui;

use super::view::{LeftPanel, View, blank_scene, walk_picture};
use crate::app::board::{BoardView, Handling};
use crate::app::cards::is_within;
use crate::app::panels::{self, Pressed, Status};
use crate::app::wake::waker;
use crate::app::widgets::{Usable, require};
use crate::draw::Scene;
use crate::files::{FileMark, Picture};
use crate::jobs::{Discovery, Job, Marking, MarkingProgress};
use crate::messages::{counted, grouped};
use crate::playback::{Playable, Timeline};
use crate::solve::ImpossibleStarts;
use crate::state::{Assignment, Class, Command, MarksCommand, Request, State};
use assignment::AssignmentForm;
use list::ClassList;
use script::Script;

/// Marking that ends sooner goes unmentioned.
const QUIET_SECONDS: f64 = 0.3;

#[derive(Default)]
pub struct MarksView {
    /// Its key is the class, and how often it has been read.
    marking: Job<(Option<Class>, u64), Option<Marking>>,
    marking_since: f64,
    form: AssignmentForm,
    list: ClassList,
    script: Script,
    board: BoardView,
}

impl View for MarksView {
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        let key = (state.class().cloned(), state.marks_document().readings());
        self.marking.follow(key, |(class, _), _| {
            let class = class.as_ref()?;
            let expected = class.assignment.as_ref().map(Assignment::expected);
            self.marking_since = ui.ctx().time();
            let files = Arc::clone(class.files());
            Some(Marking::start(class.folders.clone(), files, expected, &waker(ui.ctx())))
        });
        self.while_hidden(state, out);

        let selected = self.selected(state).cloned();
        if self.script.update(ui.ctx(), selected, state) {
            self.board.begin_run();
        }
    }

    fn while_hidden(&mut self, _: &State, out: &mut Vec<Command>) {
        let Some(marking) = &mut self.marking.run else { return };
        marking.receive();
        if let MarkingProgress::Discovered(discovery) = &marking.progress {
            out.push(Command::Marks(match discovery.clone() {
                Discovery::LateFiles(files) => MarksCommand::NoteLateFiles(files),
                Discovery::UsualBoard(board) => MarksCommand::Guess(board),
            }));
        }
    }

    fn left_panel(&self) -> LeftPanel {
        LeftPanel::None
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        let Some(class) = state.class() else { return };
        if !state.is_presenting() {
            panels::top(ui, |ui| self.form.show(ui, class, state, out));
        }
        let selected = self.selected(state).cloned();
        let can_save = self.can_save();
        let marks = self.marking.run.as_ref().map_or(&[][..], |marking| &marking.marks);
        let rows = list::rows(marks, state);
        let is_board_focused = self.board.has_focus();
        self.list.follow_keys(ui, &rows, selected.as_deref(), is_board_focused, out);
        if !state.is_presenting() {
            panels::list_beside(ui, |ui| {
                list::head(ui, class, marks, state, out);
                panels::foot(ui, |ui| list::buttons(ui, &can_save, out));
                self.list.show(ui, &rows, selected.as_deref(), out);
            });
        }
        panels::transport(ui, &mut self.script.player, is_board_focused, state, out);
        let text_width = (0.38 * ui.available_width()).min(460.0).round();
        panels::beside(ui, text_width, |ui| self.script.show_text(ui));
        panels::centre(ui, |ui| {
            if self.status(ui, class, selected.is_some()).show(ui, state, out)
                == Some(Pressed::Stop)
                && let Some(marking) = &mut self.marking.run
            {
                marking.cancel();
            }
            let scene = self.scene(blank_scene(ui, state, impossible), state);
            let is_under_way = self.script.player.is_playing() && state.timing().is_watchable();
            // A click picks nothing here, so that no click can lose the student's tour.
            self.board.show(ui, &scene, Handling::watching(is_under_way), state);
        });
    }

    fn picture(&self, blank: Scene, state: &State) -> Picture {
        walk_picture(self.scene(blank, state), state)
    }

    fn flashing_side(&self) -> f64 {
        if self.script.player.is_playing() { self.board.camera.pitch() } else { 0.0 }
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.script.player.timeline.as_ref()
    }

    /// What there is to save here is the marks.
    fn file_request(&self, request: Request, _: &State) -> Option<Request> {
        let Request::Save = request else { return Some(request) };
        self.can_save().ok()?;
        Some(Request::SaveMarks(self.marking.run.as_ref()?.marks.clone()))
    }
}

impl MarksView {
    /// The file that was chosen or else, once all are marked, the first that needs a look.
    fn selected(&self, state: &State) -> Option<&Arc<FileMark>> {
        let marking = self.marking.run.as_ref()?;
        let rows = list::rows(&marking.marks, state);
        let chosen = state.marks_document().selected();
        if let Some(row) = rows.iter().find(|mark| Some(mark.file.as_path()) == chosen) {
            return Some(row);
        }
        if let MarkingProgress::Working = marking.progress {
            return None;
        }
        rows.iter().find(|mark| !mark.is_valid()).or(rows.first()).copied()
    }

    fn can_save(&self) -> Usable {
        let progress = self.marking.run.as_ref().map(|marking| &marking.progress);
        require(matches!(progress, Some(MarkingProgress::Done)), "marks.not_all_marked")
    }

    fn status(&self, ui: &Ui, class: &Class, has_selection: bool) -> Status {
        let Some(marking) = &self.marking.run else { return Status::default() };
        let done = grouped(marking.marks.len() as u64);
        let files = counted("count.files", class.files().len() as u64);
        match &marking.progress {
            MarkingProgress::Crashed(crash) => Status::new(t!("status.crashed"), &crash.0),
            MarkingProgress::Cancelled => {
                Status::new(t!("marks.cancelled", done = done, files = files), "")
                    .with(t!("marks.read_again"), MarksCommand::ReadAgain)
            }
            MarkingProgress::Working | MarkingProgress::Discovered(_) => {
                if is_within(ui.ctx(), self.marking_since, QUIET_SECONDS) {
                    return Status::default();
                }
                let headline = match class.assignment {
                    Some(_) => t!("marks.marking", done = done, files = files),
                    None => t!("marks.reading", files = files),
                };
                Status::new(headline, "").hushed().offering(t!("file.cancel"), Pressed::Stop)
            }
            MarkingProgress::Done if has_selection => self.script.status(),
            MarkingProgress::Done => Status::new(t!("marks.all_valid"), ""),
        }
    }

    /// With no tour to show, the board is that of the assignment.
    fn scene(&self, blank: Scene, state: &State) -> Scene {
        let assignment = state.class().and_then(|class| class.assignment.as_ref());
        let question = assignment.map(|assignment| assignment.question.clone()).unwrap_or_default();
        let blank = Scene::blank(&question.conditions, question.start, blank.look);
        self.script.scene(blank, state)
    }
}
