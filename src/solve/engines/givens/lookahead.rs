//! Trying one choice of two, to see whether it fails at once.

use super::{Candidates, DeadEnd, Placement};
use crate::solve::Limits;

impl Candidates<'_> {
    /// Each choice of two, first one way round and then the other: what to suppose, and what holds
    /// if that fails.
    pub fn dilemmas(&self) -> Vec<[Placement; 2]> {
        let of_numbers = self.numbers_with_choices(2).flat_map(|it| self.choices_for_number(it));
        let of_cells = self.cells_with_choices(2).flat_map(|it| self.choices_for_cell(it));
        let choices = Vec::from_iter(of_numbers.chain(of_cells));
        choices.chunks_exact(2).flat_map(|two| [[two[0], two[1]], [two[1], two[0]]]).collect()
    }

    /// Whether what is certain leads from this placement to a dead end.
    pub fn fails_with(&mut self, supposed: Placement) -> bool {
        let before = self.bookmark();
        let ending = self.place(supposed).and_then(|()| self.place_the_certain());
        self.go_back(before);
        ending.is_err()
    }

    /// Rules out every such choice that fails, until none does or the limits end it.
    pub(super) fn look_ahead(&mut self, limits: &Limits) -> Result<(), DeadEnd> {
        self.place_the_certain()?;
        let mut has_learnt = true;
        while std::mem::take(&mut has_learnt) {
            for [choice, _] in self.dilemmas().into_iter().take_while(|_| limits.check().is_ok()) {
                if self.is_possible(choice) && self.fails_with(choice) {
                    self.rule_out(choice);
                    self.place_the_certain()?;
                    has_learnt = true;
                }
            }
        }
        Ok(())
    }
}
