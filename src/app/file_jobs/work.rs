//! The slow parts of opening and saving. Each runs on a worker.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use super::dialog::DialogAnswer;
use super::notice::Notice;
use super::shape::PictureFile;
use crate::board::Leaper;
use crate::files::{
    CSV_HEADER, Content, Destination, Export, FileMark, Format, is_picture_file, read_bytes,
    read_text,
};
use crate::jobs::Outbox;
use crate::solve::{Limits, News};
use crate::state::Import;

/// What a job sends. All but `Progress` end it.
pub enum FileEvent {
    Progress(f64),
    Answered(DialogAnswer),
    Read(Import, Option<PathBuf>),
    ReadPicture(PictureFile),
    CopyText(String, Notice),
    CopyImage(ColorImage),
    Ended(Notice),
}

/// A folder, or several files, are a class.
pub fn open(paths: &[PathBuf], leaper: Leaper) -> FileEvent {
    match paths {
        [file] if !file.is_dir() => open_one(file, leaper),
        _ => open_class(paths),
    }
}

fn open_one(file: &Path, leaper: Leaper) -> FileEvent {
    match read_text(file).and_then(|text| Import::read_for(&text, leaper, Some(file))) {
        Ok(import) => FileEvent::Read(import, Some(file.into())),
        Err(_) if is_picture_file(file) => open_picture(file),
        Err(error) => FileEvent::Ended(Notice::NotRead(Some(file.into()), error)),
    }
}

/// A file that is no picture is refused by the dialog that it goes to.
pub fn open_picture(file: &Path) -> FileEvent {
    match read_bytes(file) {
        Ok(bytes) => FileEvent::ReadPicture(PictureFile { path: file.into(), bytes: bytes.into() }),
        Err(error) => FileEvent::Ended(Notice::NotRead(Some(file.into()), error)),
    }
}

pub fn open_class(paths: &[PathBuf]) -> FileEvent {
    match Import::class(paths) {
        Ok(import) => FileEvent::Read(import, None),
        Err((path, error)) => FileEvent::Ended(Notice::NotRead(Some(path), error)),
    }
}

pub fn write_marks(marks: &[Arc<FileMark>], path: PathBuf) -> FileEvent {
    let mut table = CSV_HEADER.to_owned();
    table.extend(marks.iter().map(|mark| mark.csv_row()));
    FileEvent::Ended(match Destination::write_file(&path, table.as_bytes()) {
        Ok(()) => Notice::Written(path),
        Err(error) => Notice::NotWritten(path, error),
    })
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
