//! The folder that holds the stored state, which several windows may share.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::flaw::{Flaw, SetAside, examine};
use super::{format, migration};
use crate::files::Destination;
use crate::state::{
    BestTimes, Document, PuzzleCommand, Recent, RecentEntry, RecentItem, SavedState,
};

const STATE: &str = "state.json";
const LOCK: &str = "state.lock";
const WINDOW: &str = "window.ron";

#[derive(Default)]
pub struct Folder {
    path: PathBuf,
    /// The bytes of the file as this window last read or wrote it.
    seen: Option<Vec<u8>>,
    /// All the work in that file, in its documents and in Recent.
    seen_work: Vec<RecentItem>,
    /// What other windows have stored, and this one would otherwise write over.
    from_others: Recent,
    /// The work in the documents of the other window that wrote last.
    in_use_elsewhere: Vec<RecentItem>,
    times_of_others: BestTimes,
    /// A file that was set aside waits here until the user has been told.
    pub set_aside: Option<SetAside>,
}

/// What a write found in the file that it replaced.
pub struct Stored {
    /// The work of other windows, which it has added to Recent.
    pub others: Vec<RecentEntry>,
    /// The best times of all windows together.
    pub best_times: BestTimes,
    pub set_aside: Option<SetAside>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn state_path(&self) -> PathBuf {
        self.path.join(STATE)
    }

    /// The file in which eframe may keep the window's place. eframe does not write atomically, so
    /// it must not write to `app.ron`, which holds the state of version 1. Its file begins as a
    /// copy of that one.
    pub fn window_path(&self) -> PathBuf {
        let path = self.path.join(WINDOW);
        if !path.exists() {
            // Without the copy, the window opens at its usual size.
            let old = fs::read(self.path.join(migration::VERSION_1_FILE));
            let _ = old.and_then(|old| fs::write(&path, old));
        }
        path
    }

    /// The stored state, with defaults for whatever cannot be read. If a flawed file cannot be set
    /// aside now, [`Self::store`] tries again, and reports the error.
    pub fn load(&mut self) -> SavedState {
        let saved = match self.read() {
            Ok(Some(bytes)) => {
                let (saved, flaw) = examine(&bytes);
                if self.set_aside_if_flawed(&bytes, flaw).is_ok() {
                    self.seen = Some(bytes);
                }
                saved
            }
            Ok(None) => self.load_version_1().unwrap_or_default(),
            Err(_) => SavedState::default(),
        };
        self.seen_work = all_work(&saved);
        saved
    }

    /// The file of version 1 is never written to, and so needs no copy.
    fn load_version_1(&mut self) -> Option<SavedState> {
        let path = self.path.join(migration::VERSION_1_FILE);
        let bytes = fs::read(&path).ok()?;
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let Some(stored) = migration::read_version_1(&text) else {
            self.set_aside = Some(SetAside { flaw: Flaw::Damaged, path });
            return None;
        };
        Some(format::decode(migration::upgrade(stored)))
    }

    pub fn store(&mut self, saved: &SavedState) -> io::Result<Stored> {
        fs::create_dir_all(&self.path)?;
        let lock = File::create(self.path.join(LOCK))?;
        // Where the file system has no locks, storing without one is better than not at all.
        let _ = lock.lock();
        self.take_in_others()?;

        let mut others = self.from_others.entries().to_vec();
        others.retain(|entry| self.lacks(saved, &entry.item));
        let mut merged = saved.clone();
        merged.recent.extend(others.clone());
        merged.puzzle.apply(PuzzleCommand::AddBestTimes(self.times_of_others.clone()));
        let bytes = format::encode(&merged).to_string().into_bytes();
        Destination::write_file(&self.state_path(), &bytes)?;
        self.seen = Some(bytes);
        self.seen_work = all_work(&merged);
        let best_times = merged.puzzle.best_times().clone();
        Ok(Stored { others, best_times, set_aside: self.set_aside.take() })
    }

    /// Whether `saved` lacks another window's `item`. Work that takes the item further usually
    /// stands in for it, but a longer game with the same beginning is no stand-in for a game that
    /// is still being played.
    fn lacks(&self, saved: &SavedState, item: &RecentItem) -> bool {
        if matches!(item, RecentItem::Game(_)) && self.in_use_elsewhere.contains(item) {
            !all_work(saved).contains(item)
        } else {
            !saved.holds(item) && !saved.recent.holds(item)
        }
    }

    /// If another window has written the file since this one saw it, notes that window's new work
    /// and its best times.
    fn take_in_others(&mut self) -> io::Result<()> {
        let Some(bytes) = self.read()?.filter(|bytes| Some(bytes) != self.seen.as_ref()) else {
            return Ok(());
        };
        let (theirs, flaw) = examine(&bytes);
        self.set_aside_if_flawed(&bytes, flaw)?;
        self.times_of_others.merge(theirs.puzzle.best_times());
        self.in_use_elsewhere = theirs.work();
        let in_use = self.in_use_elsewhere.iter().map(|item| RecentEntry::new(item.clone(), None));
        let mut entries: Vec<_> = in_use.chain(theirs.recent.entries().iter().cloned()).collect();
        entries.retain(|entry| !self.seen_work.contains(&entry.item));
        self.from_others.extend(entries);
        Ok(())
    }

    /// Sets a copy of the file aside if it has a `flaw`. A person may still mend a damaged file, or
    /// go back to the later release.
    fn set_aside_if_flawed(&mut self, bytes: &[u8], flaw: Option<Flaw>) -> io::Result<()> {
        if let Some(flaw) = flaw {
            self.set_aside = Some(flaw.set_aside(bytes, &self.path)?);
        }
        Ok(())
    }

    /// `None` if there is no file yet.
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.state_path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }
}

fn all_work(saved: &SavedState) -> Vec<RecentItem> {
    saved.work().into_iter().chain(saved.recent.items().cloned()).collect()
}
