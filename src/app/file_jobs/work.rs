//! The slow parts of opening and saving. Each runs on a worker.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use super::dialog::DialogAnswer;
use super::notice::Notice;
use crate::board::Leaper;
use crate::files::{Content, Destination, Export, Format, ReadError, files_in, read_text};
use crate::jobs::Outbox;
use crate::solve::{Limits, News};
use crate::state::{BoardImport, Import, Listed};

/// What a job sends. All but `Progress` end it.
pub enum FileEvent {
    Progress(f64),
    Answered(DialogAnswer),
    Read(Import, Option<PathBuf>),
    CopyText(String, Notice),
    CopyImage(ColorImage),
    Ended(Notice),
}

/// A folder stands for the files in it.
pub fn open(paths: &[PathBuf], leaper: Leaper, outbox: &Outbox<FileEvent>) -> FileEvent {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        match files_in(path) {
            Ok(inside) => files.extend(inside),
            Err(error) => return FileEvent::Ended(Notice::NotRead(Some(path.clone()), error)),
        }
    }
    match &files[..] {
        [file] => open_one(file.clone(), leaper),
        _ => open_all(&files, leaper, outbox),
    }
}

fn open_one(path: PathBuf, leaper: Leaper) -> FileEvent {
    match read(&path, leaper) {
        Ok(import) => FileEvent::Read(import, Some(path)),
        Err(error) => FileEvent::Ended(Notice::NotRead(Some(path), error)),
    }
}

/// Several files make a list, unless none of them has a tour.
fn open_all(paths: &[PathBuf], leaper: Leaper, outbox: &Outbox<FileEvent>) -> FileEvent {
    let mut entries = Vec::new();
    for (path, done) in paths.iter().zip(0_u32..) {
        if limits(outbox).report(News::PartDone(f64::from(done) / paths.len() as f64)).is_err() {
            break;
        }
        let import = read(path, leaper);
        match import.as_ref().ok().and_then(Import::listing) {
            Some(listing) => entries.extend_from_slice(listing.entries()),
            None => entries.push(Listed::NoTour(path.clone(), import.err().map(Arc::new))),
        }
    }
    match BoardImport::listed(entries.into_iter().collect()) {
        Some(tours) => FileEvent::Read(Import::Board(tours), None),
        None => open_one(paths.first().cloned().unwrap_or_default(), leaper),
    }
}

fn read(path: &Path, leaper: Leaper) -> Result<Import, ReadError> {
    read_text(path).and_then(|text| Import::read_for(&text, leaper, Some(path)))
}

pub fn paste(text: &str, leaper: Leaper) -> FileEvent {
    match Import::read_for(text, leaper, None) {
        Ok(import) => FileEvent::Read(import, None),
        Err(error) => FileEvent::Ended(Notice::NotRead(None, error)),
    }
}

pub fn write(
    export: &Export,
    format: Format,
    path: PathBuf,
    outbox: &Outbox<FileEvent>,
) -> FileEvent {
    let written = Destination::file(&path).and_then(|mut destination| {
        export.write(format, destination.writer(), &limits(outbox))?;
        outbox.limits().check()?;
        destination.commit()
    });
    FileEvent::Ended(match written {
        Ok(()) => Notice::Written(path),
        Err(error) => Notice::NotWritten(path, error),
    })
}

pub fn copy(export: &Export, format: Format, outbox: &Outbox<FileEvent>) -> FileEvent {
    let copied = match format {
        Format::Png => export.picture.pixels(&limits(outbox)).map(|pixmap| {
            let size = [pixmap.width() as usize, pixmap.height() as usize];
            FileEvent::CopyImage(ColorImage::from_rgba_premultiplied(size, pixmap.data()))
        }),
        _ => {
            let mut text = Vec::new();
            let written = export.write(format, &mut text, &limits(outbox));
            let is_puzzle = matches!(export.content, Content::Numbers(_));
            let notice = if is_puzzle { Notice::CopiedPuzzle } else { Notice::CopiedMoves };
            written.map(|()| {
                FileEvent::CopyText(String::from_utf8_lossy(&text).trim_end().into(), notice)
            })
        }
    };
    copied.unwrap_or_else(|error| FileEvent::Ended(Notice::Failed(error.to_string())))
}

/// Limits that pass on the progress. They fail once the worker is dropped, which leaves the old file as it was.
fn limits(outbox: &Outbox<FileEvent>) -> Limits {
    outbox.limits_telling(|outbox, news| {
        if let News::PartDone(part) = news {
            outbox.offer(FileEvent::Progress(part));
        }
    })
}
