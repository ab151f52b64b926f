//! The Solver section.

use egui::{ComboBox, Ui};
use rust_i18n::t;

use crate::app::setup::Setup;
use crate::app::widgets::{complaint, heading, wide_button_if};
use crate::solve::Solver;
use crate::words::solver_name;

pub fn solver(ui: &mut Ui, setup: &mut Setup) {
    heading(ui, &t!("solver.title"));
    let method = &mut setup.method;
    let tip = |solver: Solver| t!(format!("solver.{}.tip", solver.key())).into_owned();
    let choice = ComboBox::from_id_salt("solver").width(ui.available_width());
    let choice = choice.selected_text(solver_name(method.solver)).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for solver in Solver::ALL {
            ui.selectable_value(&mut method.solver, solver, solver_name(solver))
                .on_hover_text(tip(solver));
        }
    });
    choice.response.accessible_name(t!("solver.title")).on_hover_text(tip(method.solver));

    if let Err(refusal) = method.solver.admits(&setup.board, setup.end) {
        complaint(ui, &refusal.to_string());
    }

    if method.solver.uses_seed() {
        let another = wide_button_if(ui, setup.start.is_some(), t!("solver.another"));
        if another.on_hover_text(t!("solver.another_tip")).clicked() {
            setup.next_seed();
        }
    }
}
