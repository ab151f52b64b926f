/// Work that answers one question at a time. The question is its key: for as long as that stays
/// the same the run goes on, and when it changes the run is replaced, which ends its workers.
pub struct Job<Key, Run> {
    key: Option<Key>,
    pub run: Run,
}

impl<Key: PartialEq, Run: Default> Job<Key, Run> {
    /// `start` is handed the old run, in case any of it is still of use. Returns whether it was
    /// called.
    pub fn follow(&mut self, key: Key, start: impl FnOnce(&Key, Run) -> Run) -> bool {
        let is_new = self.key.as_ref() != Some(&key);
        if is_new {
            self.run = start(&key, std::mem::take(&mut self.run));
            self.key = Some(key);
        }
        is_new
    }

    /// `None` until it has been given one.
    pub fn key(&self) -> Option<&Key> {
        self.key.as_ref()
    }
}

impl<Key, Run: Default> Default for Job<Key, Run> {
    fn default() -> Self {
        Self { key: None, run: Run::default() }
    }
}
