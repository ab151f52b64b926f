//! Undo and redo of any value.

use std::mem;

/// The values before and after the present one. The present value is not kept here: its owner lends
/// it to [`Self::undo`] and [`Self::redo`].
pub struct History<T> {
    earlier: Vec<T>,
    undone: Vec<T>,
}

impl<T> History<T> {
    /// Notes a step away from `before`. What was undone can no longer be redone.
    pub fn record(&mut self, before: T) {
        self.earlier.push(before);
        self.undone.clear();
    }

    /// The value that undo would bring back.
    pub fn latest(&self) -> Option<&T> {
        self.earlier.last()
    }

    /// How many steps can be undone.
    pub fn depth(&self) -> usize {
        self.earlier.len()
    }

    pub fn forget_latest(&mut self) {
        self.earlier.pop();
    }

    /// Puts a value before all that were recorded, and keeps what can be redone.
    pub fn begin_with(&mut self, first: T) {
        self.earlier.insert(0, first);
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns the value that `present` had, unless there is nothing to undo.
    pub fn undo(&mut self, present: &mut T) -> Option<&T> {
        let earlier = self.earlier.pop()?;
        self.undone.push(mem::replace(present, earlier));
        self.undone.last()
    }

    /// Returns the value that `present` had, unless there is nothing to redo.
    pub fn redo(&mut self, present: &mut T) -> Option<&T> {
        let later = self.undone.pop()?;
        self.earlier.push(mem::replace(present, later));
        self.earlier.last()
    }
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { earlier: Vec::new(), undone: Vec::new() }
    }
}
