//! What the board shows in one frame.

use egui::Color32;
use rust_i18n::t;

use super::notes::{Note, NoteKind};
use crate::board::notation::square_name;
use crate::board::{Board, Square};
use crate::draw::{Colouring, Flash, Heat, Layers, Palette, Shading};
use crate::messages::{counted, grouped};
use crate::playback::ImpossibleStarts;
use crate::solve::{Impossible, Mark};
use crate::state::State;
use crate::tour::Tour;

pub struct Scene<'a> {
    pub board: &'a Board,
    pub layers: Layers,
    pub walk: Option<&'a Tour>,
    /// Changes whenever the walk does, other than by growing.
    pub revision: u64,
    /// The steps of the walk that are on the board.
    pub shown: u64,
    /// The colour of the newest of them.
    pub flash: Flash,
    /// Whether the knight is on its way, and slow enough to follow by eye.
    pub is_watchable: bool,
    /// Whether a whole tour is on the board.
    pub is_toured: bool,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub is_editing: bool,
    pub proof: Option<&'a Impossible>,
    pub impossible_starts: &'a ImpossibleStarts,
    pub heat: Option<Heat>,
    pub notes: Vec<Note>,
}

impl<'a> Scene<'a> {
    /// The board on screen, with nothing on it.
    pub fn blank(state: &'a State, impossible_starts: &'a ImpossibleStarts) -> Self {
        Self {
            board: state.board(),
            layers: state.preferences().layers,
            walk: None,
            revision: 0,
            shown: 0,
            flash: Flash::Red,
            is_watchable: false,
            is_toured: false,
            start: state.setup().start,
            end: state.setup().conditions.end,
            is_editing: false,
            proof: None,
            impossible_starts,
            heat: None,
            notes: Vec::new(),
        }
    }

    /// The square of the newest step.
    pub fn current(&self) -> Option<Square> {
        self.walk?.square_at(self.shown)
    }

    pub fn is_shown(&self, step: u64) -> bool {
        (1..=self.shown).contains(&step)
    }

    /// The step at a square, if it is on the board yet.
    pub fn step_at(&self, square: Square) -> Option<u64> {
        self.walk?.step_at(square).filter(|&step| self.is_shown(step))
    }

    pub fn mark(&self, square: Square) -> Option<Mark> {
        self.proof?.mark(square)
    }

    pub fn colouring(&self, palette: &'static Palette) -> Colouring<'_> {
        let shading = Shading::new(palette, self.layers);
        Colouring { board: self.board, proof: self.proof, heat: self.heat.as_ref(), shading }
    }

    /// The colour of a square whose step is `step`, or 0.
    pub fn fill(&self, square: Square, step: u64, palette: &'static Palette) -> Color32 {
        self.colouring(palette).fill(square, step, self.shown, self.flash).into()
    }

    /// A square in words, for the tooltip and for screen readers.
    pub fn describe(&self, square: Square) -> String {
        let name = square_name(square, self.board.size());
        if let Some(heat) = self.heat.as_ref().filter(|_| self.board.contains(square)) {
            let tries = heat.tries[self.board.size().index_of(square)];
            return format!("{name} · {}", counted("count.placements", tries));
        }
        match self.walk.and_then(|walk| walk.step_at(square)) {
            _ if self.board.is_hole(square) => t!("square.hole", square = name).into(),
            None if self.notes.iter().any(|note| {
                note.square == square && matches!(note.kind, NoteKind::Candidate { .. })
            }) =>
            {
                t!("square.candidate", square = name).into()
            }
            Some(step) => t!("square.step", square = name, step = grouped(step)).into(),
            None if self.shown == 0 && self.impossible_starts.contains(square) => {
                t!("square.hopeless", square = name).into()
            }
            None => name,
        }
    }
}
