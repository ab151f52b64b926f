//! How each view solves. A setting that a view does not show has no effect on that view's answer.

use crate::board::{Leap, Leaper};
use crate::solve::{Method, MoveChoice, Solver, TieBreak};

/// What a solver is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Tour,
    /// The Search view, and board A of Compare.
    Search,
    /// Board B of Compare.
    Rival,
}

impl Role {
    /// The role's index in [`Methods::orders`] and [`Methods::tie_breaks`].
    fn side(self) -> usize {
        usize::from(self == Self::Rival)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Methods {
    /// The solver of each [`Role`], in the order of its variants.
    pub(super) solvers: [Solver; 3],
    /// The move order that Tour and Search share, and then the rival's.
    pub(super) orders: [Option<Vec<Leap>>; 2],
    /// The tie-break that Tour and Search share, and then the rival's.
    pub(super) tie_breaks: [TieBreak; 2],
    pub(super) tour_seed: u64,
    pub(super) search_seed: u64,
    pub search_anyway: bool,
    /// Whether the Tour view seeks the longest uncrossed path in place of a tour.
    pub never_cross: bool,
}

impl Default for Methods {
    fn default() -> Self {
        Self {
            solvers: [Solver::Auto, Solver::Backtrack, Solver::Warnsdorff],
            orders: [None, None],
            tie_breaks: Default::default(),
            tour_seed: 0,
            search_seed: 0,
            search_anyway: false,
            never_cross: false,
        }
    }
}

impl Methods {
    pub fn solver(&self, role: Role) -> Solver {
        self.solvers[role as usize]
    }

    pub fn tour_seed(&self) -> u64 {
        self.tour_seed
    }

    /// The method by which `solver` runs in `role`. The move order is left out, though it stays
    /// stored, if it is not for `leaper` or the solver takes none.
    pub(super) fn method_for(&self, solver: Solver, role: Role, leaper: Leaper) -> Method {
        let applies =
            |order: &Vec<Leap>| solver.move_choice().is_some() && leaper.check_order(order).is_ok();
        let has_ties = solver.move_choice() == Some(MoveChoice::FewestOnward);
        Method {
            solver,
            tie_break: if has_ties { self.tie_breaks[role.side()] } else { TieBreak::default() },
            seed: if role == Role::Tour { self.tour_seed } else { self.search_seed },
            search_anyway: self.search_anyway,
            move_order: self.orders[role.side()].clone().filter(applies),
        }
    }

    /// Takes the solver, the move order and the tie-break of `method`.
    pub(super) fn set(&mut self, role: Role, method: Method) {
        self.set_solver(role, method.solver);
        self.set_order(role, method.move_order);
        self.set_tie_break(role, method.tie_break);
    }

    pub(super) fn set_solver(&mut self, role: Role, solver: Solver) {
        if role == Role::Tour || Solver::watchable().contains(&solver) {
            self.solvers[role as usize] = solver;
        }
    }

    pub(super) fn set_seeds(&mut self, seed: u64) {
        self.tour_seed = seed;
        self.search_seed = seed;
    }

    pub(super) fn set_order(&mut self, role: Role, order: Option<Vec<Leap>>) {
        self.orders[role.side()] = order;
    }

    pub(super) fn set_tie_break(&mut self, role: Role, tie_break: TieBreak) {
        self.tie_breaks[role.side()] = tie_break;
    }
}
