//! *Another tour*, and the seed that names a tour.

use egui::Ui;

use super::animator::Animator;
use crate::app::widgets::{Field, fold, row, wide_button};
use crate::messages::parse_number;
use crate::playback::{Player, Timeline};
use crate::state::{BoardCommand, Command, Role, State};
use crate::tour::Tour;

/// Small boards have few tours by one rule, and two seeds may give the same.
const SEEDS_TO_TRY: u32 = 30;

#[derive(Default)]
pub struct AnotherTour {
    wish: Option<Wish>,
    seed: Field,
}

/// A press of the button that no other tour has answered yet.
struct Wish {
    /// The tour that was on screen.
    seen: Tour,
    /// The seed that is being tried. Any other was typed or came by undo, and is taken as it is.
    seed: u64,
    seeds_left: u32,
}

impl AnotherTour {
    /// Shows nothing for a solver that has only one answer.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        animator: &Animator,
        state: &State,
        out: &mut Vec<Command>,
    ) {
        let methods = &state.setup().methods;
        if !methods.solver(Role::Tour).uses_seed() {
            return;
        }
        let button = wide_button(ui, t!("solver.another"));
        if button.on_hover_text(t!("solver.another_tip")).clicked() {
            let seed = methods.tour_seed().wrapping_add(1);
            let seen = animator.timeline().and_then(Timeline::tour).cloned();
            self.wish = seen.map(|seen| Wish { seen, seed, seeds_left: SEEDS_TO_TRY });
            out.push(BoardCommand::NextSeed.into());
        }
        fold(ui, &t!("facts.show_seed"), ("seed", state.fresh_starts()), |ui| {
            self.seed_field(ui, methods.tour_seed(), out);
        });
    }

    fn seed_field(&mut self, ui: &mut Ui, seed: u64, out: &mut Vec<Command>) {
        let name = t!("facts.seed");
        row(ui, &name, |ui| {
            let read = |text: &str| Ok(parse_number(text, 0..=u64::MAX)?);
            let width = ui.available_width();
            if let Some(typed) = self.seed.show(ui, &name, width, seed.to_string(), read) {
                out.push(BoardCommand::SetSeed(typed).into());
            }
        });
        self.seed.show_complaint(ui);
    }

    /// Goes on to the next seed if the answer that has just come is the tour that was seen.
    pub fn skip_repeat(&mut self, animator: &mut Animator, state: &State, out: &mut Vec<Command>) {
        let Some(Wish { seen, seed, seeds_left }) = self.wish.take() else { return };
        let tour = animator.timeline().and_then(Timeline::tour);
        let is_repeat = tour.is_some_and(|tour| tour.begins_like(&seen));
        if is_repeat && seed == state.setup().methods.tour_seed() && seeds_left > 0 {
            self.wish = Some(Wish { seen, seed: seed.wrapping_add(1), seeds_left: seeds_left - 1 });
            animator.player = Player::default();
            out.push(BoardCommand::SkipSeed.into());
        }
    }
}
