//! The Solver section.

use egui::{ComboBox, Ui};

use super::move_order::MoveOrder;
use crate::app::widgets::{heading, named_choice, row};
use crate::messages::solver_name;
use crate::solve::{Method, MoveChoice, Solver, TieBreak};
use crate::state::{Command, Role, Setup};

/// A solver, its tie-break and, folded under them, its move order.
#[derive(Default)]
pub struct SolverChoice {
    order: MoveOrder,
}

impl SolverChoice {
    /// The whole section, for a view with one solver.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        choices: &[Solver],
        role: Role,
        setup: &Setup,
        out: &mut Vec<Command>,
    ) {
        let title = t!("solver.title");
        heading(ui, &title);
        out.extend(solver_list(ui, &title, choices, role, setup));
        self.settings(ui, role, setup, out);
    }

    /// Shows one of several solvers under a heading that they share.
    pub fn show_lettered(
        &mut self,
        ui: &mut Ui,
        letter: &str,
        role: Role,
        setup: &Setup,
        out: &mut Vec<Command>,
    ) {
        let name = t!("compare.solver", letter = letter);
        row(ui, letter, |ui| out.extend(solver_list(ui, &name, &Solver::watchable(), role, setup)));
        ui.push_id(letter, |ui| self.settings(ui, role, setup, out));
    }

    fn settings(&mut self, ui: &mut Ui, role: Role, setup: &Setup, out: &mut Vec<Command>) {
        let leaper = setup.question.conditions.board.leaper();
        let method = setup.methods.of(role, leaper);
        out.extend(tie_break(ui, &method, role));
        out.extend(self.order.show(ui, &method, role, leaper));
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
    (chosen != present).then_some(Command::SetSolver(role, chosen))
}

/// Shows nothing for a solver that has no ties to break.
pub fn tie_break(ui: &mut Ui, method: &Method, role: Role) -> Option<Command> {
    method.solver.move_choice().filter(|&it| it == MoveChoice::FewestOnward)?;
    let name = |it: TieBreak| t!(format!("tie_break.{}", it.key())).into_owned();
    let (title, tip) = (t!("solver.ties"), t!("solver.ties_tip"));
    named_choice(ui, &title, &tip, method.tie_break, TieBreak::ALL, name)
        .map(|it| Command::SetTieBreak(role, it))
}

/// Shows only while it is on, so that it can be seen and switched off.
pub fn search_anyway(ui: &mut Ui, setup: &Setup, out: &mut Vec<Command>) {
    if setup.methods.search_anyway {
        let checkbox = ui.checkbox(&mut true, t!("action.search_anyway"));
        if checkbox.on_hover_text(t!("help.search_anyway")).changed() {
            out.push(Command::SearchAnyway(false));
        }
    }
}
