//! Opening, saving and copying, and the strip that tells of them.

mod jobs;
mod strip;

use std::path::PathBuf;

use egui::{Event, Key, Ui, ViewportCommand};
use rust_i18n::t;

use jobs::News;

use super::desk::Desk;
use super::{POLL, keys};
use crate::files::{Document, Expected, Format, Report};
use crate::messages::grouped;
use crate::playback::{Outbox, Worker};
use crate::tour::TourProperties;

/// A saved tour of more steps could pass the size of file that can be opened again.
const MAX_SAVED_STEPS: u64 = 10_000_000;
const MAX_COPIED_STEPS: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Write(Format),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    File(Purpose),
    Paste,
    Copy(Format),
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// Dropping the worker cancels its job.
    Working {
        worker: Worker<News>,
        part: Option<f64>,
        since: f64,
    },
    /// `taken` is a path that was entered once and names an existing file.
    Asking {
        purpose: Purpose,
        path: String,
        taken: Option<String>,
        is_new: bool,
    },
    Telling {
        sentence: String,
        is_error: bool,
        since: f64,
    },
}

#[derive(Default)]
pub struct Filing {
    state: State,
    /// What is to be written once there is a path for it.
    report: Option<Report>,
}

impl Purpose {
    fn usual_name(self) -> String {
        if let Self::Write(format) = self {
            format!("tour.{}", format.extension())
        } else {
            String::new()
        }
    }
}

impl Request {
    pub fn by_key(ui: &Ui) -> Option<Self> {
        let copies =
            !ui.ctx().text_edit_focused() && ui.input(|input| input.events.contains(&Event::Copy));
        let chords = [(Key::O, Purpose::Open), (Key::S, Purpose::Write(Format::Json))];
        let chord = chords.into_iter().find(|&(key, _)| keys::chord(ui, key, false));
        chord
            .map(|(_, purpose)| Self::File(purpose))
            .or(copies.then_some(Self::Copy(Format::Moves)))
    }
}

impl Filing {
    /// `report` is what the view has to give.
    pub fn request(&mut self, ui: &Ui, request: Request, report: Option<Report>, desk: &Desk) {
        if let Request::File(Purpose::Write(format)) | Request::Copy(format) = request {
            match admit(report, request, format) {
                Ok(report) if request == Request::Copy(format) => {
                    return self.start(ui, move |outbox| jobs::copy(&report, format, outbox));
                }
                Ok(report) => self.report = Some(report),
                Err(sentence) => return self.tell(ui, sentence, true),
            }
        }
        match request {
            Request::File(purpose) if desk.preferences.type_paths => self.ask(purpose),
            Request::File(purpose) => self.start(ui, move |_| jobs::pick(purpose)),
            Request::Paste | Request::Copy(_) => {
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste)
            }
        }
    }

    /// Takes in dropped files, pasted text and the worker's news. Returns a document once it is read.
    pub fn update(&mut self, ui: &Ui, desk: &Desk) -> Option<(TourProperties, Document)> {
        let expected = expected(desk);
        let pasted =
            |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.proceed(ui, Purpose::Open, path, desk);
        } else if let Some(text) = ui
            .input(|input| input.events.iter().find_map(pasted))
            .filter(|_| !ui.ctx().text_edit_focused())
        {
            self.start(ui, move |_| jobs::paste(&text, &expected));
        }

        let State::Working { worker, part, .. } = &mut self.state else { return None };
        ui.ctx().request_repaint_after(POLL);
        match worker.receive()?.unwrap_or_else(|crash| News::Failed(crash.0)) {
            News::Progress(done) => *part = Some(done),
            News::Picked(purpose, path) => self.proceed(ui, purpose, path, desk),
            News::NoDialog(purpose) => self.ask(purpose),
            News::Opened(document, properties) => {
                self.state = State::Idle;
                return Some((properties, *document));
            }
            News::CopyText(text) => {
                ui.ctx().copy_text(text);
                self.tell(ui, t!("file.copied_moves").into(), false);
            }
            News::CopyImage(image) => {
                ui.ctx().copy_image(image);
                self.tell(ui, t!("file.copied_picture").into(), false);
            }
            News::Said(sentence) => self.tell(ui, sentence, false),
            News::Failed(sentence) => self.tell(ui, sentence, true),
            News::Cancelled => self.state = State::Idle,
        }
        None
    }

    fn proceed(&mut self, ui: &Ui, purpose: Purpose, path: PathBuf, desk: &Desk) {
        let expected = expected(desk);
        match (purpose, self.report.take()) {
            (Purpose::Open, _) => self.start(ui, move |_| jobs::open(&path, &expected)),
            (Purpose::Write(format), Some(report)) => {
                self.start(ui, move |outbox| jobs::write(&report, format, &path, outbox))
            }
            (Purpose::Write(_), None) => self.state = State::Idle,
        }
    }

    fn start(&mut self, ui: &Ui, job: impl FnOnce(&Outbox<News>) -> News + Send + 'static) {
        let worker = Worker::spawn(|outbox| outbox.send(job(outbox)));
        self.state = State::Working { worker, part: None, since: ui.ctx().time() };
        ui.ctx().request_repaint();
    }

    fn ask(&mut self, purpose: Purpose) {
        let folder = std::env::current_dir().unwrap_or_default();
        let path = folder.join(purpose.usual_name()).display().to_string();
        self.state = State::Asking { purpose, path, taken: None, is_new: true };
    }

    fn tell(&mut self, ui: &Ui, sentence: String, is_error: bool) {
        self.state = State::Telling { sentence, is_error, since: ui.ctx().time() };
    }
}

/// The report, or the sentence that says why it cannot be written so.
fn admit(report: Option<Report>, request: Request, format: Format) -> Result<Report, String> {
    let report =
        report.filter(|report| report.has_content(format)).ok_or_else(|| t!("file.nothing"))?;
    let limit = match request {
        Request::File(Purpose::Write(Format::Json)) => {
            Some(("file.too_long_to_save", MAX_SAVED_STEPS))
        }
        Request::Copy(Format::Moves) => Some(("file.too_long_to_copy", MAX_COPIED_STEPS)),
        _ => None,
    };
    if let Some((key, limit)) = limit.filter(|&(_, limit)| report.step_count() > limit) {
        return Err(t!(key, limit = grouped(limit)).into());
    }
    format
        .admits(report.task.puzzle().board(), report.step_count(), report.timing)
        .map_err(|excess| excess.to_string())?;
    Ok(report)
}

/// A file brings its own board, but seldom names its piece.
fn expected(desk: &Desk) -> Expected {
    Expected { board: None, leaper: desk.setup.board.leaper() }
}
