//! The folder that holds the stored state, which several windows may share.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::{format, version_1};
use crate::files::Destination;
use crate::state::{Recent, RecentItem, SavedState};

const STATE: &str = "state.json";
const DAMAGED_STATE: &str = "state.damaged.json";
const LOCK: &str = "state.lock";
const VERSION_1: &str = "app.ron";
const WINDOW: &str = "window.ron";

pub struct Folder {
    path: PathBuf,
    /// The file as this window last read or wrote it, and what was made in it.
    seen: Vec<u8>,
    seen_made: Vec<RecentItem>,
    /// What other windows have stored, and this one would otherwise write over.
    from_others: Recent,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, seen: Vec::new(), seen_made: Vec::new(), from_others: Recent::default() }
    }

    pub fn state_path(&self) -> PathBuf {
        self.path.join(STATE)
    }

    /// Where eframe may keep the window's place. It does not write atomically, so it is kept away
    /// from `app.ron`, and begins with a copy.
    pub fn window_path(&self) -> PathBuf {
        let path = self.path.join(WINDOW);
        if !path.exists() {
            // Without the copy, the window opens at its usual size.
            let _ = fs::read(self.path.join(VERSION_1)).and_then(|old| fs::write(&path, old));
        }
        path
    }

    /// What cannot be read gives the defaults. If it cannot be written either, `store` says so.
    pub fn load(&mut self) -> SavedState {
        let saved = match self.read().unwrap_or_default() {
            bytes if bytes.is_empty() => {
                let first = fs::read_to_string(self.path.join(VERSION_1)).ok();
                first.and_then(|file| version_1::decode(&file))
            }
            bytes => decode(&bytes).inspect(|_| self.seen = bytes),
        };
        let saved = saved.unwrap_or_default();
        self.seen_made = all_made(&saved);
        saved
    }

    /// Returns the work of other windows, which it has added to Recent.
    pub fn store(&mut self, saved: &SavedState) -> io::Result<Vec<RecentItem>> {
        fs::create_dir_all(&self.path)?;
        let lock = File::create(self.path.join(LOCK))?;
        // Where the file system has no locks, storing without one is better than not at all.
        let _ = lock.lock();
        self.take_in_others()?;

        let is_missing = |made: &&RecentItem| !saved.work.holds(made) && !saved.recent.holds(made);
        let others = Vec::from_iter(self.from_others.list().iter().filter(is_missing).cloned());
        let mut merged = saved.clone();
        merged.recent.extend(others.clone());
        let bytes = format::encode(&merged).to_string().into_bytes();
        let mut destination = Destination::file(&self.state_path())?;
        destination.writer().write_all(&bytes)?;
        destination.commit()?;
        self.seen = bytes;
        self.seen_made = all_made(&merged);
        Ok(others)
    }

    fn take_in_others(&mut self) -> io::Result<()> {
        let bytes = self.read()?;
        if bytes.is_empty() || bytes == self.seen {
            return Ok(());
        }
        // A damaged file is set aside, since a person may still mend it.
        let Some(theirs) = decode(&bytes) else {
            return fs::rename(self.state_path(), self.path.join(DAMAGED_STATE));
        };
        let mut made = all_made(&theirs);
        made.retain(|made| !self.seen_made.contains(made));
        self.from_others.extend(made);
        Ok(())
    }

    /// Nothing, if there is no file yet.
    fn read(&self) -> io::Result<Vec<u8>> {
        match fs::read(self.state_path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            read => read,
        }
    }
}

fn decode(bytes: &[u8]) -> Option<SavedState> {
    serde_json::from_slice(bytes).ok().map(|value| format::decode(&value))
}

fn all_made(saved: &SavedState) -> Vec<RecentItem> {
    [&saved.work.made(), saved.recent.list()].concat()
}
