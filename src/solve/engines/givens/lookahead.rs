//! Trying one choice of two, to see whether it fails at once: probing for failed literals.

use super::{Candidates, DeadEnd, Placement};
use crate::solve::{Limits, Stop};

impl Candidates<'_> {
    /// The pairs of placements of which one must hold, since a number or a cell has no third. Each
    /// pair comes both ways round: what to suppose, and what holds if that fails.
    pub fn dilemmas(&self) -> Vec<[Placement; 2]> {
        let mut choices = Vec::new();
        for number in self.numbers_with_choices(2) {
            choices.extend(self.choices_for_number(number));
        }
        for cell in self.cells_with_choices(2) {
            choices.extend(self.choices_for_cell(cell));
        }
        let (pairs, unpaired) = choices.as_chunks();
        debug_assert!(unpaired.is_empty());
        pairs.iter().flat_map(|&[one, other]| [[one, other], [other, one]]).collect()
    }

    /// Whether placing `supposed`, and then all that is certain, leads to a dead end. The candidates
    /// are left as they were.
    pub fn fails_with(&mut self, supposed: Placement, limits: &Limits) -> Result<bool, Stop> {
        let before = self.bookmark();
        let fails = self.place(supposed).is_err() || self.place_the_certain(limits)?.is_some();
        self.go_back(before);
        Ok(fails)
    }

    /// Rules out each side of a dilemma that fails, until none does or the limits would end the work.
    /// Returns the dead end if it meets one.
    pub(super) fn look_ahead(&mut self, limits: &Limits) -> Result<Option<DeadEnd>, Stop> {
        if let Some(dead_end) = self.place_the_certain(limits)? {
            return Ok(Some(dead_end));
        }
        let mut has_learnt = true;
        while has_learnt {
            has_learnt = false;
            for [choice, _] in self.dilemmas() {
                if limits.check().is_err() {
                    break;
                }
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
