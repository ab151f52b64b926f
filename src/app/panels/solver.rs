//! The Solver section.

use egui::{ComboBox, Ui};
use rust_i18n::t;

use super::move_order::MoveOrder;
use crate::board::{Leap, Leaper};
use crate::messages::solver_name;
use crate::solve::{Method, Solver};

/// A solver and, folded under it, its move order.
#[derive(Default)]
pub struct SolverChoice {
    order: MoveOrder,
}

impl SolverChoice {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        choices: &[Solver],
        solver: &mut Solver,
        order: &mut Option<Vec<Leap>>,
        leaper: Leaper,
    ) {
        let tip = |solver: Solver| t!(format!("solver.{}.tip", solver.key())).into_owned();
        let choice = ComboBox::from_id_salt(name).width(ui.available_width());
        let choice = choice.selected_text(solver_name(*solver)).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for &option in choices {
                ui.selectable_value(solver, option, solver_name(option)).on_hover_text(tip(option));
            }
        });
        choice.response.accessible_name(name).on_hover_text(tip(*solver));
        if let Some(choice) = solver.description().move_choice {
            ui.push_id(name, |ui| self.order.show(ui, order, choice.usual_order(leaper), leaper));
        }
    }
}

/// Shows only while it is on, so that it can be seen and switched off.
pub fn search_anyway(ui: &mut Ui, method: &mut Method) {
    if method.search_anyway {
        ui.checkbox(&mut method.search_anyway, t!("remedy.search_anyway"))
            .on_hover_text(t!("help.search_anyway"));
    }
}
