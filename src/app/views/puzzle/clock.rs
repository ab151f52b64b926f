//! The time spent on a puzzle. It runs only while the view is on screen and the window is in front.

use std::time::Duration;

use egui::Ui;

use crate::state::{Attempt, Command, PuzzleCommand, State};

#[derive(Default)]
pub struct Clock {
    /// Up to when the time has been counted, while it runs.
    counted: Option<f64>,
}

impl Clock {
    /// It goes on with the next frame, and leaves out the time until then.
    pub fn stop(&mut self) {
        self.counted = None;
    }

    pub fn update(&mut self, ui: &Ui, state: &State, attempt: &Attempt, out: &mut Vec<Command>) {
        let now = ui.ctx().time();
        let counted = self.counted.unwrap_or(now);
        let seconds = (now - counted).floor();
        let is_solving = !attempt.is_typing() && !attempt.is_solved();
        if seconds >= 1.0 && is_solving {
            // It goes before a command that begins another puzzle.
            out.insert(0, PuzzleCommand::AddSeconds(seconds as u64).into());
        }
        let runs_on = is_solving && ui.input(|input| input.focused);
        self.counted = runs_on.then_some(counted + seconds);
        if self.counted.is_some() && state.preferences().puzzle.shows_clock {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(
                1.0 - (now - counted).fract().abs(),
            ));
        }
    }
}

/// `3:07`, or `1:03:07`.
pub fn reading(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
