//! The jobs under way, and what each is waiting for.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Event, Key, ProgressBar, Ui, ViewportCommand};

use super::dialog::{Dialog, DialogAnswer};
use super::export::{Decision, ExportDialog};
use super::notice::{Notice, Notices};
use super::path_prompt::{PathPrompt, Reply};
use super::request::{Purpose, admits};
use super::shape::{ShapeDecision, ShapeDialog};
use super::work::{self, FileEvent};
use crate::app::cards::{card, is_within, sentence};
use crate::app::theme::palette;
use crate::app::wake::waker;
use crate::files::{Content, Export, Format};
use crate::jobs::{Outbox, Worker};
use crate::messages::quoted_path;
use crate::state::{BoardCommand, Command, Request, State, ViewName, Writing};

/// Work that ends sooner gets no card.
const QUIET_SECONDS: f64 = 0.3;

/// How long good news stays on screen.
const NEWS_SECONDS: f64 = 5.0;

pub struct FileJobs {
    pub notices: Notices,
    dialog: Option<Dialog>,
    running: Vec<Running>,
    prompt: Option<PathPrompt>,
    exporting: Option<ExportDialog>,
    shaping: Option<ShapeDialog>,
    /// The window was asked to close, and waits for a file to be written.
    is_closing: bool,
}

/// One job. Dropping it cancels the job.
struct Running {
    worker: Worker<FileEvent>,
    activity: Activity,
    /// How much is done, from 0 to 1, if the job has said.
    part: Option<f64>,
    /// The event that ended it, until a frame acts on it.
    end: Option<FileEvent>,
    since: f64,
}

enum Activity {
    Asking(Purpose),
    Writing(PathBuf),
    Other,
}

impl FileJobs {
    pub fn new(dialog: Option<Dialog>) -> Self {
        Self {
            notices: Notices::default(),
            dialog,
            running: Vec::new(),
            prompt: None,
            exporting: None,
            shaping: None,
            is_closing: false,
        }
    }

    /// `export` is what the view has to give.
    pub fn request(&mut self, context: &Context, request: Request, export: Export, state: &State) {
        self.notices.withdraw(|notice| {
            matches!(notice, Notice::NoFileChosen(_) | Notice::NothingToWrite | Notice::TooMuch(_))
        });
        if let Request::Write(format) | Request::Copy(format) = request {
            if !export.has_content(format) {
                self.notices.post(context, Notice::NothingToWrite);
                return;
            }
            if let Err(excess) = admits(&request, export.step_count()).and(export.admits(format)) {
                self.notices.post(context, Notice::TooMuch(excess));
                return;
            }
        }
        match request {
            Request::Open => self.ask(context, Purpose::Open, state),
            Request::OpenFolder => self.ask(context, Purpose::OpenFolder, state),
            Request::Export => {
                self.exporting = Some(ExportDialog::new(context, export, state));
            }
            Request::Shape => self.shaping = Some(ShapeDialog::default()),
            Request::Write(format) => {
                self.ask(context, Purpose::Write(Arc::new(export), format), state);
            }
            Request::WriteAll(tours) => {
                let export = Export { content: Content::List(tours), ..export };
                self.request(context, Request::Write(Format::Grid), export, state);
            }
            Request::Save => self.request(context, Request::Write(Format::Json), export, state),
            Request::SaveSearch(search) => {
                let export = Export { content: Content::Question(*search), ..export };
                self.request(context, Request::Write(Format::Json), export, state);
            }
            Request::SaveMarks(marks) => self.ask(context, Purpose::WriteMarks(marks), state),
            Request::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::Copy(format) => self
                .start(context, Activity::Other, move |outbox| work::copy(&export, format, outbox)),
        }
    }

    /// Reads a picture, which then goes to the dialog for shapes.
    pub fn open_picture(&mut self, context: &Context, path: PathBuf) {
        self.start(context, Activity::Other, move |_| work::open_picture(&path));
    }

    /// Takes in dropped files, pasted text and the workers' events.
    pub fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        let context = ui.ctx();
        let leaper = state.conditions().board.leaper();
        let pasted =
            |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let dropped: Vec<PathBuf> = ui.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        });
        if !dropped.is_empty() {
            let is_marking = state.view() == ViewName::Marks;
            self.start(context, Activity::Other, move |_| {
                if is_marking { work::open_class(&dropped) } else { work::open(&dropped, leaper) }
            });
        } else if !context.text_edit_focused()
            && let Some(text) = ui.input(|input| input.events.iter().find_map(pasted))
        {
            self.start(context, Activity::Other, move |_| work::paste(&text, leaper));
        }

        for mut job in std::mem::take(&mut self.running) {
            job.receive();
            match job.end.take() {
                None => self.running.push(job),
                Some(event) => self.conclude(context, job.activity, event, state, out),
            }
        }
    }

    pub fn export_dialog(&mut self) -> Option<&mut ExportDialog> {
        self.exporting.as_mut()
    }

    pub fn show_dialogs(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        self.show_export(ui, state, out);
        self.show_shape(ui, state, out);
    }

    /// The dialog steps aside while a path is asked for, since it would cover the card that asks.
    fn show_shape(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        if self.prompt.is_some() || self.is_asking() {
            return;
        }
        let Some(decision) = self.shaping.as_mut().and_then(|dialog| dialog.show(ui)) else {
            return;
        };
        ui.ctx().request_repaint();
        match decision {
            ShapeDecision::ChoosePicture => self.ask(ui.ctx(), Purpose::OpenPicture, state),
            ShapeDecision::Cancel => self.shaping = None,
            ShapeDecision::Write(repair) => {
                self.shaping = None;
                let writing = Writing::new(repair.tour, state.preferences().timing);
                out.push(BoardCommand::WriteShape(Box::new(repair.puzzle), writing).into());
            }
        }
    }

    fn show_export(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        let Some(decision) = self.exporting.as_mut().and_then(|dialog| dialog.show(ui, state, out))
        else {
            return;
        };
        self.exporting = None;
        ui.ctx().request_repaint();
        if let Decision::Save(export, format) = decision {
            self.request(ui.ctx(), Request::Write(format), *export, state);
        }
    }

    /// Keeps the window open while a file is being written, and closes it once all went well. A
    /// minimised window draws no frames, so this looks for the jobs' ends itself.
    pub fn hold_close(&mut self, context: &Context) {
        let mut is_writing = false;
        for job in &mut self.running {
            if let Activity::Writing(_) = job.activity {
                job.receive();
                match &job.end {
                    None => is_writing = true,
                    Some(FileEvent::Ended(notice)) if !notice.is_good() => self.is_closing = false,
                    Some(_) => {}
                }
            }
        }
        if is_writing && context.input(|input| input.viewport().close_requested()) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.is_closing = true;
        } else if !is_writing && self.is_closing {
            self.is_closing = false;
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Waits for the files that are being written. Returns a notice for each that has failed.
    pub fn finish_writing(&mut self) -> Vec<Notice> {
        let mut failures = Vec::new();
        for job in self.running.drain(..) {
            if let Activity::Writing(_) = job.activity {
                for event in job.end.into_iter().chain(job.worker.wait().flatten()) {
                    if let FileEvent::Ended(notice) = event
                        && !notice.is_good()
                    {
                        failures.push(notice);
                    }
                }
            }
        }
        failures
    }

    fn conclude(
        &mut self,
        context: &Context,
        activity: Activity,
        event: FileEvent,
        state: &State,
        out: &mut Vec<Command>,
    ) {
        context.request_repaint();
        match (event, activity) {
            (FileEvent::Answered(answer), Activity::Asking(purpose)) => match answer {
                DialogAnswer::Chosen(path) => self.proceed(context, purpose, path, state),
                DialogAnswer::Cancelled => {}
                DialogAnswer::Closed => self.notices.post(context, Notice::NoFileChosen(purpose)),
                DialogAnswer::Failed => self.prompt = Some(PathPrompt::new(purpose)),
            },
            (FileEvent::Read(import, file), _) => {
                self.notices.withdraw(|notice| matches!(notice, Notice::NotRead(..)));
                out.push(Command::Open(import, file));
            }
            (FileEvent::ReadPicture(picture), _) => {
                self.notices.withdraw(|notice| matches!(notice, Notice::NotRead(..)));
                self.shaping.get_or_insert_default().take_picture(picture);
            }
            (FileEvent::CopyText(text, notice), _) => {
                context.copy_text(text);
                self.notices.post(context, notice);
            }
            (FileEvent::CopyImage(image), _) => {
                context.copy_image(image);
                self.notices.post(context, Notice::CopiedPicture);
            }
            (FileEvent::Ended(notice), _) => {
                if !notice.is_good() {
                    self.is_closing = false;
                }
                if let Notice::NotRead(..) = notice {
                    out.push(BoardCommand::ReportUnread.into());
                }
                self.notices.post(context, notice);
            }
            (FileEvent::Progress(_) | FileEvent::Answered(_), _) => {}
        }
    }

    fn is_asking(&self) -> bool {
        self.running.iter().any(|job| matches!(job.activity, Activity::Asking(_)))
    }

    fn ask(&mut self, context: &Context, purpose: Purpose, state: &State) {
        let dialog = if state.preferences().type_paths { None } else { self.dialog.clone() };
        match dialog {
            None => self.prompt = Some(PathPrompt::new(purpose)),
            Some(_) if self.is_asking() => self.notices.post(context, Notice::DialogIsOpen),
            Some(dialog) => {
                let wanted = purpose.wanted();
                self.start(context, Activity::Asking(purpose), move |_| {
                    FileEvent::Answered(dialog(wanted))
                });
            }
        }
    }

    fn proceed(&mut self, context: &Context, purpose: Purpose, path: PathBuf, state: &State) {
        let leaper = state.conditions().board.leaper();
        match purpose {
            Purpose::Open | Purpose::OpenFolder => {
                self.start(context, Activity::Other, move |_| work::open(&[path], leaper));
            }
            Purpose::OpenPicture => self.open_picture(context, path),
            Purpose::WriteMarks(marks) => {
                let activity = Activity::Writing(path.clone());
                self.start(context, activity, move |_| work::write_marks(&marks, path));
            }
            Purpose::Write(export, format) => {
                let activity = Activity::Writing(path.clone());
                self.start(context, activity, move |outbox| {
                    work::write(&export, format, path, outbox)
                });
            }
        }
    }

    fn start(
        &mut self,
        context: &Context,
        activity: Activity,
        work: impl FnOnce(&Outbox<FileEvent>) -> FileEvent + Send + 'static,
    ) {
        let worker = Worker::spawn(&waker(context), |outbox| outbox.send(work(outbox)));
        self.running.push(Running {
            worker,
            activity,
            part: None,
            end: None,
            since: context.time(),
        });
    }

    /// Lets go of the notices that have had their time, and returns whether anything is left to show.
    pub fn has_cards(&mut self, ui: &Ui) -> bool {
        let context = ui.ctx();
        let is_escaped = self.prompt.is_none() && ui.input(|input| input.key_pressed(Key::Escape));
        self.notices.posted.retain(|(notice, since)| {
            !is_escaped && (!notice.is_good() || is_within(context, *since, NEWS_SECONDS))
        });
        self.running.iter().any(|job| !is_within(context, job.since, QUIET_SECONDS))
            || self.prompt.is_some()
            || !self.notices.posted.is_empty()
    }

    pub fn show(&mut self, ui: &mut Ui, state: &State) {
        self.show_notices(ui);
        self.show_running(ui);
        match self.prompt.as_mut().and_then(|prompt| card(ui, "prompt", |ui| prompt.show(ui))) {
            Some(Reply::Path(path)) if let Some(prompt) = self.prompt.take() => {
                self.proceed(ui.ctx(), prompt.purpose, path, state);
            }
            Some(_) => self.prompt = None,
            None => {}
        }
    }

    fn show_notices(&mut self, ui: &mut Ui) {
        let mut place = 0;
        self.notices.posted.retain(|(notice, since)| {
            let unanswered =
                if let Notice::NoFileChosen(purpose) = notice { Some(purpose) } else { None };
            let mut buttons = vec![t!("file.dismiss")];
            if unanswered.is_some() {
                buttons.push(t!("file.type_path"));
            }
            let is_error = notice.is_error();
            place += 1;
            let clicked = card(ui, ("notice", place, since.to_bits()), |ui| {
                sentence(ui, &notice.to_string(), is_error, &buttons)
            });
            if clicked == Some(1) {
                self.prompt = unanswered.cloned().map(PathPrompt::new);
            }
            clicked.is_none()
        });
    }

    fn show_running(&mut self, ui: &mut Ui) {
        self.running.retain(|job| {
            if is_within(ui.ctx(), job.since, QUIET_SECONDS) {
                return true;
            }
            let (text, button) = match &job.activity {
                // Only the system can close its dialog, whose answer is still acted on.
                Activity::Asking(_) => (t!("file.waiting"), t!("file.type_path")),
                Activity::Writing(path) => {
                    let key = if self.is_closing { "file.closing" } else { "file.writing" };
                    (t!(key, path = quoted_path(path)), t!("file.cancel"))
                }
                Activity::Other => (t!("file.working"), t!("file.cancel")),
            };
            let clicked = card(ui, ("job", job.since.to_bits()), |ui| {
                let clicked = sentence(ui, &text, false, &[button]);
                if let Some(part) = job.part {
                    let bar = ProgressBar::new(part as f32).desired_height(6.0);
                    ui.add(bar.fill(palette(ui).blue.into()));
                }
                clicked
            });
            if let (Some(_), Activity::Asking(purpose)) = (clicked, &job.activity) {
                self.prompt = Some(PathPrompt::new(purpose.clone()));
                return true;
            }
            clicked.is_none()
        });
    }
}

impl Running {
    fn receive(&mut self) {
        while let Some(event) = self.worker.receive() {
            match event {
                Ok(FileEvent::Progress(part)) => self.part = Some(part),
                Ok(event) => self.end = Some(event),
                Err(crash) => self.end = Some(FileEvent::Ended(Notice::Failed(crash.0))),
            }
        }
    }
}
