//! Editing the board: the tool in hand, and the history that undo walks through.

use egui::{Key, Ui};

use super::board::Gesture;
use super::keys;
use super::setup::Setup;
use crate::board::{BadInput, Board, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Holes,
    End,
}

pub struct Editor {
    /// With no tool in hand, a click starts a tour.
    tool: Option<Tool>,
    /// Whether the drag under way cuts holes, or fills them.
    is_cutting: bool,
    /// Why the last edit was refused.
    complaint: Option<BadInput>,
    undone: Vec<Setup>,
    earlier: Vec<Setup>,
    /// The setup as of the last finished edit.
    latest: Setup,
}

impl Editor {
    pub fn new(setup: &Setup) -> Self {
        let latest = setup.clone();
        Self {
            tool: None,
            is_cutting: true,
            complaint: None,
            undone: Vec::new(),
            earlier: Vec::new(),
            latest,
        }
    }

    pub fn tool(&self) -> Option<Tool> {
        self.tool
    }

    pub fn take_up(&mut self, tool: Option<Tool>) {
        (self.tool, self.complaint) = (tool, None);
    }

    pub fn complaint(&self) -> Option<&BadInput> {
        self.complaint.as_ref()
    }

    /// Does what a gesture means with the tool in hand.
    pub fn apply(&mut self, gesture: Gesture, setup: &mut Setup) {
        let (from, to, begins) = match gesture {
            Gesture::Pick(square) => (square, square, true),
            Gesture::Drag { from, to, begins } => (from, to, begins),
        };
        // The gesture was made on the last frame's board.
        if !setup.board.size().contains(from) || !setup.board.size().contains(to) {
            return;
        }
        self.complaint = None;
        match self.tool {
            None if setup.board.is_hole(to) => {}
            None => setup.pick(to),
            Some(Tool::End) if begins && setup.end == Some(to) => setup.end = None,
            Some(Tool::End) => self.complaint = setup.set_end(to).err(),
            Some(Tool::Holes) => {
                self.is_cutting = if begins { !setup.board.is_hole(from) } else { self.is_cutting };
                self.complaint = line(from, to)
                    .try_for_each(|square| setup.board.set_hole(square, self.is_cutting))
                    .err();
            }
        }
    }

    /// Makes one undoable edit of whatever changed the board or its end, once no drag is under
    /// way. So no control has to remember the history.
    pub fn track(&mut self, ui: &Ui, setup: &Setup) {
        if self.tool.is_some()
            && (keys::pressed(ui, Key::Escape) || setup.board.size().allow_custom().is_err())
        {
            self.take_up(None);
        }
        if self.tool.is_some() && ui.input(|input| input.pointer.primary_down()) {
            return;
        }
        let before = std::mem::replace(&mut self.latest, setup.clone());
        if (&before.board, before.end) != (&setup.board, setup.end) {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    pub fn read_keys(&mut self, ui: &Ui, setup: &mut Setup) {
        match keys::undo_or_redo(ui) {
            Some(keys::History::Undo) => self.undo(setup),
            Some(keys::History::Redo) => self.redo(setup),
            None => {}
        }
    }

    /// Whether the last edit was a size too large to keep the drawing.
    pub fn dropped_drawing(&self) -> bool {
        self.latest.board.size().allow_custom().is_err()
            && self.earlier.last().is_some_and(|setup| !setup.is_plain())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, setup: &mut Setup) {
        if let Some(earlier) = self.earlier.pop() {
            self.undone.push(setup.clone());
            self.restore(earlier, setup);
        }
    }

    pub fn redo(&mut self, setup: &mut Setup) {
        if let Some(undone) = self.undone.pop() {
            self.earlier.push(setup.clone());
            self.restore(undone, setup);
        }
    }

    fn restore(&mut self, old: Setup, setup: &mut Setup) {
        Setup {
            board: setup.board,
            start: setup.start,
            end: setup.end,
            closed: setup.closed,
            ..
        } = old;
        (self.latest, self.complaint) = (setup.clone(), None);
    }
}

/// Fills every hole and frees the end.
pub fn clear(setup: &mut Setup) {
    let full = Board::new(setup.board.size());
    (setup.board, setup.end) =
        (full.clone().with_leaper(setup.board.leaper()).unwrap_or(full), None);
}

/// The squares from one to another, so that a fast drag leaves no gaps.
fn line(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let length = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    (0..=length).map(move |step| {
        let part = f64::from(step) / f64::from(length.max(1));
        let between = |a: u32, b: u32| egui::lerp(f64::from(a)..=f64::from(b), part).round() as u32;
        Square::new(between(from.row, to.row), between(from.col, to.col))
    })
}
