//! The slow parts of opening and saving. Each runs on a worker.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::ColorImage;
use rust_i18n::t;

use super::Purpose;
use crate::files::{
    Destination, Document, Expected, Format, ReadError, Report, read_document, read_text,
};
use crate::messages;
use crate::playback::Outbox;
use crate::tour::TourProperties;

/// A system without file dialogs answers as if Cancel was pressed, but faster than anyone could.
const QUICKEST_HUMAN: Duration = Duration::from_millis(350);

pub enum News {
    Progress(f64),
    Picked(Purpose, PathBuf),
    NoDialog(Purpose),
    Opened(Box<Document>, TourProperties),
    CopyText(String),
    CopyImage(ColorImage),
    Said(String),
    Failed(String),
    Cancelled,
}

pub fn pick(purpose: Purpose) -> News {
    let (dialog, began) = (rfd::FileDialog::new(), Instant::now());
    let path = match purpose {
        Purpose::Open => dialog.set_title(t!("file.confirm_open")).pick_file(),
        Purpose::Write(format) => dialog
            .set_title(t!("file.confirm_save"))
            .set_file_name(purpose.usual_name())
            .add_filter(format.key(), &[format.extension()])
            .save_file(),
    };
    match path {
        Some(path) => News::Picked(purpose, path),
        None if began.elapsed() < QUICKEST_HUMAN => News::NoDialog(purpose),
        None => News::Cancelled,
    }
}

pub fn open(path: &Path, expected: &Expected) -> News {
    let read = read_text(path).and_then(|text| read(&text, expected));
    read.unwrap_or_else(|error| News::Failed(error.in_file(path)))
}

pub fn paste(text: &str, expected: &Expected) -> News {
    read(text, expected)
        .unwrap_or_else(|error| News::Failed(t!("file.pasted", cause = error).into()))
}

/// A file does not say which piece it is for, so the one on screen is tried, and then the knight.
fn read(text: &str, expected: &Expected) -> Result<News, ReadError> {
    let legal_steps = |document: &Document| {
        if let Document::Tour(verdict, _) = document { verdict.legal_steps } else { 0 }
    };
    let mut document = read_document(text, expected);
    if expected.leaper != Expected::default().leaper && document.as_ref().map_or(0, legal_steps) < 2
    {
        document = read_document(text, &Expected::default()).or(document);
    }
    let document = document?;
    let properties = document.properties();
    Ok(News::Opened(Box::new(document), properties))
}

pub fn write(report: &Report, format: Format, path: &Path, outbox: &Outbox<News>) -> News {
    let written = Destination::file(path).and_then(|mut destination| {
        report.write(format, destination.writer(), &mut |part| tell(outbox, part))?;
        tell(outbox, 1.0)?;
        destination.commit()
    });
    match written {
        Ok(()) => News::Said(t!("file.saved", path = messages::quoted_path(path)).into()),
        Err(error) => News::Failed(crate::files::write_failure(Some(path), &error)),
    }
}

pub fn copy(report: &Report, format: Format, outbox: &Outbox<News>) -> News {
    let progress = &mut |part| tell(outbox, part);
    let copied = match report.picture().filter(|_| format == Format::Png) {
        Some(picture) => picture.pixels(progress).map(|pixmap| {
            let size = [pixmap.width() as usize, pixmap.height() as usize];
            News::CopyImage(ColorImage::from_rgba_premultiplied(size, pixmap.data()))
        }),
        None => {
            let mut text = Vec::new();
            report
                .write(format, &mut text, progress)
                .map(|()| News::CopyText(String::from_utf8_lossy(&text).trim_end().into()))
        }
    };
    copied.unwrap_or_else(|error| News::Failed(error.to_string()))
}

/// Fails once the worker is dropped, which leaves the old file as it was.
fn tell(outbox: &Outbox<News>, part: f64) -> io::Result<()> {
    outbox.offer(News::Progress(part));
    outbox.proceed().continue_value().ok_or_else(|| io::Error::other("cancelled"))
}
