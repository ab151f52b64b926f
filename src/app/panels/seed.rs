//! Another tour of the same puzzle, and the seed that names it.

use egui::Ui;

use crate::app::widgets::{Field, row, wide_button_if};
use crate::messages::parse_number;
use crate::playback::Timeline;
use crate::state::{Command, Role, State};

#[derive(Default)]
pub struct SeedChoice {
    field: Field,
}

impl SeedChoice {
    /// Shows nothing for a solver that has only one answer.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        timeline: Option<&Timeline>,
        state: &State,
        out: &mut Vec<Command>,
    ) {
        let methods = &state.setup().methods;
        if !methods.solver(Role::Tour).uses_seed() {
            return;
        }
        let proof = timeline.and_then(|timeline| timeline.solution()?.outcome.proof());
        let has_another = state.question().start.is_some() && proof.is_none();
        let another = wide_button_if(ui, has_another, t!("solver.another"));
        if another.on_hover_text(t!("solver.another_tip")).clicked() {
            out.push(Command::NextSeed);
        }
        let name = t!("facts.seed");
        row(ui, &name, |ui| {
            let (width, seed) = (ui.available_width(), methods.tour_seed().to_string());
            let read = |text: &str| Ok(parse_number(text, 0..=u64::MAX)?);
            out.extend(self.field.show(ui, &name, width, seed, read).map(Command::SetSeed));
        });
        self.field.show_complaint(ui);
    }
}
