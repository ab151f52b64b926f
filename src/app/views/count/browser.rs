//! The tours from one square, one at a time.

use egui::{Align, Layout, Ui};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use super::status::MOST_DIGITS;
use crate::app::panels::{Pressed, Status};
use crate::app::wake::waker;
use crate::app::widgets::{
    Field, Icon, heading, icon_button, if_usable, require, wide_button, wide_button_if,
};
use crate::board::notation::square_name;
use crate::board::{Leap, Puzzle};
use crate::files::AllTours;
use crate::jobs::Job;
use crate::messages::{self, in_full, parse_ordinal};
use crate::playback::{Player, RunStatus, Timeline};
use crate::solve::engines::random_below;
use crate::solve::{Amount, ImpossibleStarts, MoveChoice, Outcome, Solver};
use crate::state::{BoardCommand, Command, Request, Selection, State};

/// Squares of all the tours in one export: a file of some hundred megabytes.
const MOST_EXPORTED_SQUARES: u64 = 100_000_000;

/// The tours of a puzzle in one order. A new round plays its tour anew.
#[derive(Clone, PartialEq)]
pub struct TourList {
    puzzle: Puzzle,
    order: Vec<Leap>,
    round: u64,
}

#[derive(Default)]
pub struct TourBrowser {
    pub job: Job<Option<(TourList, Selection)>, Player>,
    field: Field,
}

impl TourBrowser {
    /// Returns whether another tour has begun, or none.
    pub fn update(&mut self, ui: &Ui, state: &State, board_fits: bool) -> bool {
        let puzzle = if board_fits { state.question().puzzle().and_then(Result::ok) } else { None };
        let list = puzzle.map(|puzzle| {
            let method = state.setup().method_with(Solver::Backtrack);
            let order = method.order(MoveChoice::FirstInOrder, puzzle.board().leaper());
            TourList { puzzle, order, round: state.board_document().round() }
        });
        let is_new =
            self.job.follow(list.zip(state.board_document().selection().cloned()), |key, _| {
                let Some((TourList { puzzle, order, .. }, selection)) = key.clone() else {
                    return Player::new(None);
                };
                let waker = waker(ui.ctx());
                Player::new(Some(match selection {
                    Selection::Number(number) => Timeline::of_listed(puzzle, order, number, &waker),
                    Selection::Any(seed) => Timeline::of_any(puzzle, seed, &waker),
                }))
            });
        let seconds = ui.input(|input| input.stable_dt).into();
        self.job.run.advance(seconds, state.timing(), state.preferences().looping);
        is_new
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.job.run.timeline.as_ref()
    }

    /// `count` is that of the tours from this start, as far as it is known.
    pub fn controls(&mut self, ui: &mut Ui, count: Option<&Amount>, out: &mut Vec<Command>) {
        let Some((list, selection)) = self.job.key().cloned().flatten() else {
            ui.add_space(8.0);
            ui.weak(t!("counting.click"));
            return;
        };
        heading(ui, &t!("counting.from_square"));
        if self.timeline().and_then(Timeline::proof).is_some() {
            return;
        }
        let last = count.and_then(Amount::exact);
        let number = if let Selection::Number(number) = &selection { Some(number) } else { None };
        let mut turned = self.number_row(ui, number, last).map(Selection::Number);
        self.field.show_complaint(ui);
        if wide_button(ui, t!("counting.random")).clicked() {
            turned = Some(match last.filter(|last| !last.is_zero()) {
                Some(last) => {
                    Selection::Number(random_below(last, &mut fastrand::Rng::new()) + 1_u8)
                }
                None => Selection::Any(fastrand::u64(1..)),
            });
        }
        out.extend(turned.map(|selection| BoardCommand::Browse(Some(selection)).into()));
        let all = list.all_tours(count);
        let usable = require(all.is_some(), "counting.export_tip");
        if wide_button_if(ui, &usable, t!("counting.export")).clicked() {
            out.extend(all.map(Request::WriteAll).map(Command::Request));
        }
    }

    fn number_row(
        &mut self,
        ui: &mut Ui,
        number: Option<&BigUint>,
        last: Option<&BigUint>,
    ) -> Option<BigUint> {
        let before = number.filter(|number| !number.is_one()).map(|number| number - 1_u8);
        let after =
            number.map(|number| number + 1_u8).filter(|next| last.is_none_or(|last| next <= last));
        let arrow = |ui: &mut Ui, icon, name, target: &Option<BigUint>| {
            let usable = require(target.is_some(), "why_not.no_such_number");
            let button = if_usable(ui, &usable, |ui| icon_button(ui, icon, &t!(name)));
            if button.clicked() { target.clone() } else { None }
        };
        let row = ui.horizontal(|ui| {
            let back = arrow(ui, Icon::Back, "counting.previous", &before);
            let width = ui.available_width() - 36.0 - ui.spacing().item_spacing.x;
            let name = t!("counting.number");
            let text = number.map(in_full).unwrap_or_default();
            let typed =
                self.field.show(ui, &name, width, text, |typed| Ok(parse_ordinal(typed, last)?));
            let on = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                arrow(ui, Icon::Forward, "counting.next", &after)
            });
            back.or(typed).or(on.inner)
        });
        row.inner.or(match self.field.nudge() {
            ..0 => before,
            0 => None,
            1.. => after,
        })
    }

    /// Returns `None` while no square is chosen.
    pub fn status(&self, count: Option<&Amount>, impossible: &ImpossibleStarts) -> Option<Status> {
        let (timeline, (list, selection)) = (self.timeline()?, self.job.key()?.as_ref()?);
        let square = square_name(list.puzzle.start, list.puzzle.board().size());
        let text = |amount: &Amount| messages::amount(amount, MOST_DIGITS);
        let headline = match (selection, count) {
            (Selection::Any(_), _) => t!("counting.any_tour", square = square),
            (Selection::Number(number), Some(count)) => {
                t!("counting.tour_of", n = in_full(number), all = text(count), square = square)
            }
            (Selection::Number(number), None) => {
                t!("counting.tour", n = in_full(number), square = square)
            }
        };
        let detail = match timeline.status() {
            RunStatus::Solving(_) => {
                let status = Status::new(headline, t!("counting.looking"));
                return Some(status.offering(t!("status.stop"), Pressed::Stop));
            }
            RunStatus::Done(solution) => match (&solution.outcome, selection) {
                (Outcome::Found(_), Selection::Number(_)) => t!("counting.in_order"),
                (Outcome::Found(_), Selection::Any(_)) => t!("counting.unnumbered"),
                (Outcome::Undecided, _) => t!("counting.not_reached"),
                (Outcome::Impossible(_), _) => return Some(Status::of(timeline, impossible)),
            },
            RunStatus::Crashed(_) => return Some(Status::of(timeline, impossible)),
        };
        Some(Status::new(headline, detail))
    }
}

impl TourList {
    /// Returns `None` if they are too many for a file.
    fn all_tours(&self, count: Option<&Amount>) -> Option<AllTours> {
        let most = MOST_EXPORTED_SQUARES / self.puzzle.board().square_count();
        let count = count?.exact()?.to_u64().filter(|count| (1..=most).contains(count))?;
        Some(AllTours { puzzle: self.puzzle.clone(), order: self.order.clone(), count })
    }
}
