//! The rows in which a solver is chosen.

use egui::{ComboBox, Ui};

use super::move_order::MoveOrder;
use crate::app::widgets::{named_choice, row};
use crate::messages::solver_name;
use crate::solve::{Method, MoveChoice, Solver, TieBreak};
use crate::state::{BoardCommand, Command, Role, Setup, State};

/// A solver, its tie-break and, folded under them, its move order.
#[derive(Default)]
pub struct SolverChoice {
    order: MoveOrder,
}

impl SolverChoice {
    /// Where a view has several solvers, each has a letter.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        letter: Option<&str>,
        role: Role,
        state: &State,
        out: &mut Vec<Command>,
    ) {
        let title = t!("solver.title");
        let setup = state.setup();
        let name = letter.map_or(title.clone(), |letter| t!("compare.solver", letter = letter));
        let choices = if role == Role::Tour { Solver::ALL.into() } else { Solver::watchable() };
        row(ui, letter.unwrap_or(&title), |ui| {
            out.extend(solver_list(ui, &name, &choices, role, setup));
        });
        let method = setup.method(role);
        ui.push_id(letter, |ui| {
            out.extend(tie_break(ui, &method, role));
            out.extend(self.order.show(ui, &method, role, state));
        });
    }
}

fn solver_list(
    ui: &mut Ui,
    name: &str,
    choices: &[Solver],
    role: Role,
    setup: &Setup,
) -> Option<Command> {
    let present = setup.methods.solver(role);
    let mut chosen = present;
    let tip = |solver: Solver| t!(format!("solver.{}.tip", solver.key())).into_owned();
    let list = ComboBox::from_id_salt(name).width(ui.available_width());
    let list = list.selected_text(solver_name(present)).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &option in choices {
            ui.selectable_value(&mut chosen, option, solver_name(option))
                .on_hover_text(tip(option));
        }
    });
    list.response.accessible_name(name).on_hover_text(tip(present));
    (chosen != present).then(|| BoardCommand::SetSolver(role, chosen).into())
}

/// Shows nothing for a solver that has no ties to break.
pub fn tie_break(ui: &mut Ui, method: &Method, role: Role) -> Option<Command> {
    if method.solver.move_choice() != Some(MoveChoice::FewestOnward) {
        return None;
    }
    let name = |tie_break: TieBreak| t!(format!("tie_break.{}", tie_break.key())).into_owned();
    let title = t!("solver.ties");
    let tip = t!("solver.ties_tip");
    named_choice(ui, &title, &tip, method.tie_break, TieBreak::ALL, name)
        .map(|chosen| BoardCommand::SetTieBreak(role, chosen).into())
}
