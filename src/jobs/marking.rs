//! Reads and marks the files of a class in the background. It never writes to them.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use super::{Crash, Outbox, Worker};
use crate::board::Board;
use crate::files::{Expected, FileMark, files_in};

/// Marks are sent together, so that a frame is not asked for after each file.
const BETWEEN_BATCHES: Duration = Duration::from_millis(30);

/// What must be known before any file can be marked.
#[derive(Clone)]
pub enum Discovery {
    /// The folders have files that were not known.
    LateFiles(Vec<PathBuf>),
    /// No assignment was given, and this is the board that most of the files have.
    UsualBoard(Board),
}

enum MarkingEvent {
    Discovered(Discovery),
    Marked(Vec<FileMark>),
    Done,
}

/// Dropping it ends the work.
pub struct Marking {
    worker: Worker<MarkingEvent>,
    /// In the order of the files, and then one for each folder that could not be listed.
    pub marks: Vec<Arc<FileMark>>,
    pub progress: MarkingProgress,
}

#[derive(Clone)]
pub enum MarkingProgress {
    Working,
    /// The work has ended, and is to begin again with this knowledge.
    Discovered(Discovery),
    Done,
    Cancelled,
    Crashed(Crash),
}

impl Marking {
    /// `expected` is `None` while there is no assignment.
    pub fn start(
        folders: Vec<PathBuf>,
        files: Arc<Vec<PathBuf>>,
        expected: Option<Expected>,
        waker: &Waker,
    ) -> Self {
        let worker = Worker::spawn(waker, move |outbox| {
            let (late_files, unlisted) = list(&folders, &files);
            if !late_files.is_empty() {
                outbox.send(MarkingEvent::Discovered(Discovery::LateFiles(late_files)));
            } else if let Some(expected) = expected {
                mark_all(&files, &expected, outbox);
                outbox.send(MarkingEvent::Marked(unlisted));
                outbox.send(MarkingEvent::Done);
            } else {
                let board = usual_board(&files, outbox);
                outbox.send(MarkingEvent::Discovered(Discovery::UsualBoard(board)));
            }
        });
        Self { worker, marks: Vec::new(), progress: MarkingProgress::Working }
    }

    pub fn receive(&mut self) {
        while let Some(event) = self.worker.receive() {
            match event {
                Ok(MarkingEvent::Marked(marks)) => {
                    self.marks.extend(marks.into_iter().map(Arc::new));
                }
                Ok(MarkingEvent::Discovered(found)) => {
                    self.progress = MarkingProgress::Discovered(found);
                }
                Ok(MarkingEvent::Done) => self.progress = MarkingProgress::Done,
                Err(crash) => self.progress = MarkingProgress::Crashed(crash),
            }
        }
    }

    /// The marks so far stay.
    pub fn cancel(&mut self) {
        self.worker = Worker::idle();
        self.progress = MarkingProgress::Cancelled;
    }
}

/// Returns the files in the folders that are not among `known`, and the folders that cannot be listed.
fn list(folders: &[PathBuf], known: &[PathBuf]) -> (Vec<PathBuf>, Vec<FileMark>) {
    let known: BTreeSet<&PathBuf> = known.iter().collect();
    let mut late_files = Vec::new();
    let mut unlisted = Vec::new();
    for folder in folders {
        match files_in(folder) {
            Ok(files) => late_files.extend(files.into_iter().filter(|file| !known.contains(file))),
            Err(error) => unlisted.push(FileMark::unread(folder, error)),
        }
    }
    (late_files, unlisted)
}

fn mark_all(files: &[PathBuf], expected: &Expected, outbox: &Outbox<MarkingEvent>) {
    let limits = outbox.limits();
    let mut batch = Vec::new();
    let mut last_sent = Instant::now();
    for file in files {
        if limits.check().is_err() {
            return;
        }
        batch.push(FileMark::of(file, expected));
        if last_sent.elapsed() >= BETWEEN_BATCHES {
            outbox.send(MarkingEvent::Marked(std::mem::take(&mut batch)));
            last_sent = Instant::now();
        }
    }
    outbox.send(MarkingEvent::Marked(batch));
}

/// The size that most of the files have, with the holes and the piece that most of those have. If no
/// file has a tour, it is the chessboard.
fn usual_board(files: &[PathBuf], outbox: &Outbox<MarkingEvent>) -> Board {
    let limits = outbox.limits();
    let mut boards = Vec::new();
    for file in files.iter().take_while(|_| limits.check().is_ok()) {
        if let Some(tour) = FileMark::of(file, &Expected::default()).leading() {
            boards.push(tour.verdict.puzzle.board().clone());
        }
    }
    let Some(size) = most_common(boards.iter().map(Board::size)) else { return Board::default() };
    boards.retain(|board| board.size() == size);
    let count = boards.len();
    match most_common(boards.iter()) {
        Some(usual) if 2 * boards.iter().filter(|&board| board == usual).count() > count => {
            usual.clone()
        }
        _ => Board::new(size),
    }
}

/// Of several that are equally common, the first.
fn most_common<T: PartialEq>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(counted, _)| *counted == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(item, _)| item)
}
