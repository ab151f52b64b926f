//! The Solver section.

use egui::{ComboBox, Ui};
use rust_i18n::t;

use super::move_order::MoveOrder;
use crate::app::widgets::named_choice;
use crate::messages::solver_name;
use crate::solve::{Method, MoveChoice, Solver, TieBreak};
use crate::state::{Command, Role, Setup};

/// A solver, its tie-break and, folded under them, its move order.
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
        role: Role,
        setup: &Setup,
        out: &mut Vec<Command>,
    ) {
        let leaper = setup.conditions.board.leaper();
        let method = setup.methods.of(role, leaper);
        let tip = |solver: Solver| t!(format!("solver.{}.tip", solver.key())).into_owned();
        let choice = ComboBox::from_id_salt(name).width(ui.available_width());
        let choice = choice.selected_text(solver_name(method.solver)).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for &option in choices {
                let entry = ui.selectable_label(option == method.solver, solver_name(option));
                if entry.on_hover_text(tip(option)).clicked() && option != method.solver {
                    out.push(Command::SetSolver(role, option));
                }
            }
        });
        choice.response.accessible_name(name).on_hover_text(tip(method.solver));

        ui.push_id(name, |ui| {
            out.extend(tie_break(ui, &method, role));
            out.extend(self.order.show(ui, &method, role, leaper));
        });
    }
}

/// Shows nothing for a solver that has no ties to break.
pub fn tie_break(ui: &mut Ui, method: &Method, role: Role) -> Option<Command> {
    method.solver.description().move_choice.filter(|&it| it == MoveChoice::FewestOnward)?;
    let name = |it: TieBreak| t!(format!("tie_break.{}", it.key())).into_owned();
    let (title, tip) = (t!("solver.ties"), t!("solver.ties_tip"));
    named_choice(ui, &title, &tip, method.tie_break, TieBreak::ALL, name)
        .map(|it| Command::SetTieBreak(role, it))
}

/// Shows only while it is on, so that it can be seen and switched off.
pub fn search_anyway(ui: &mut Ui, setup: &Setup, out: &mut Vec<Command>) {
    if setup.methods.search_anyway {
        let checkbox = ui.checkbox(&mut true, t!("action.search_anyway"));
        out.extend(
            checkbox
                .on_hover_text(t!("help.search_anyway"))
                .changed()
                .then_some(Command::SearchAnyway(false)),
        );
    }
}
