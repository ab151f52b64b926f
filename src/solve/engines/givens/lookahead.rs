//! Trying one choice of two, to see whether it fails at once.

use super::{Candidates, DeadEnd, Placement};
use crate::solve::{Limits, Stop};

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
    pub fn fails_with(&mut self, supposed: Placement, limits: &Limits) -> Result<bool, Stop> {
        let before = self.bookmark();
        let fails = self.place(supposed).is_err() || self.place_the_certain(limits)?.is_some();
        self.go_back(before);
        Ok(fails)
    }

    /// Rules out every such choice that fails, until none does or its share of work is used up.
    /// Returns the dead end if it meets one.
    pub(super) fn look_ahead(&mut self, limits: &Limits) -> Result<Option<DeadEnd>, Stop> {
        if let Some(dead_end) = self.place_the_certain(limits)? {
            return Ok(Some(dead_end));
        }
        let mut has_learnt = true;
        while has_learnt {
            has_learnt = false;
            for [choice, _] in self.dilemmas().into_iter().take_while(|_| limits.check().is_ok()) {
                if self.is_possible(choice) && self.fails_with(choice, limits)? {
                    self.rule_out(choice);
                    if let Some(dead_end) = self.place_the_certain(limits)? {
                        return Ok(Some(dead_end));
                    }
                    has_learnt = true;
                }
            }
        }
        Ok(None)
    }
}
