//! The tours from one square, one at a time.

use egui::{Align, Layout, Ui};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::status::MOST_DIGITS;
use crate::app::keys;
use crate::app::panels::{self, Pressed, Status};
use crate::app::wake::waker;
use crate::app::widgets::{Field, Icon, heading, icon_button, wide_button, wide_button_if};
use crate::board::notation::square_name;
use crate::board::{Leap, Puzzle};
use crate::draw::Scene;
use crate::files::{AllTours, Content};
use crate::jobs::Job;
use crate::messages::{self, in_full, parse_ordinal};
use crate::playback::{Extent, RunStatus, Timeline, Transport};
use crate::solve::{Amount, ImpossibleStarts, MoveChoice, Outcome, Solver, random_below};
use crate::state::{Command, State};

/// Squares of all the tours in one export: a file of some hundred megabytes.
const MOST_EXPORTED_SQUARES: u64 = 100_000_000;

/// The tours of a puzzle in one order. A new round opens it at the first again.
#[derive(Clone, PartialEq)]
struct TourList {
    puzzle: Puzzle,
    order: Vec<Leap>,
    round: u64,
}

#[derive(Clone, PartialEq)]
enum Selection {
    /// From 1.
    Number(BigUint),
    /// Where the tours are too many to count, the solver's with this seed.
    Any(u64),
}

#[derive(Default)]
pub struct TourBrowser {
    selection: Job<Option<TourList>, Option<Selection>>,
    tour: Job<Option<(TourList, Selection)>, Option<Timeline>>,
    transport: Transport,
    field: Field,
    /// Whether *Export all* was pressed in this frame.
    asks_export: bool,
}

impl TourBrowser {
    /// Returns whether another tour has begun, or none.
    pub fn update(&mut self, ui: &Ui, state: &State, board_fits: bool) -> bool {
        let setup = state.setup();
        let start = setup.start.filter(|_| state.is_leafing() && board_fits);
        let list = start.and_then(|start| setup.conditions.starting_at(start).ok()).map(|puzzle| {
            let method = setup.method_with(Solver::Backtrack);
            let order = method.order(MoveChoice::FirstInOrder, puzzle.board().leaper());
            TourList { puzzle, order, round: state.round() }
        });
        self.selection.follow(list.clone(), |_, _| Some(Selection::Number(1_u8.into())));
        let is_new = self.tour.follow(list.zip(self.selection.run.clone()), |key, _| {
            let ((TourList { puzzle, order, .. }, selection), waker) =
                (key.clone()?, waker(ui.ctx()));
            Some(match selection {
                Selection::Number(number) => Timeline::of_listed(puzzle, order, number, &waker),
                Selection::Any(seed) => Timeline::of_any(puzzle, seed, &waker),
            })
        });
        if is_new {
            self.transport = Transport::default();
        }
        let seconds = ui.input(|input| input.stable_dt).into();
        self.transport.advance(seconds, self.extent(), state.timing(), state.preferences().looping);
        self.tour.run.iter_mut().for_each(|timeline| timeline.receive(u64::MAX));
        self.asks_export = false;
        is_new
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.tour.run.as_ref()
    }

    pub fn seconds_left(&self, state: &State) -> Option<f64> {
        let is_under_way = self.extent().last > 0 && !self.transport.is_finished(self.extent());
        is_under_way.then(|| self.transport.seconds_left(self.extent(), state.timing()))
    }

    /// `count` is that of the tours from this start, as far as it is known.
    pub fn controls(&mut self, ui: &mut Ui, count: Option<&Amount>) {
        let Some((list, selection)) = self.tour.key().cloned().flatten() else {
            ui.add_space(8.0);
            ui.weak(t!("counting.click"));
            return;
        };
        heading(ui, &t!("counting.from_square"));
        if self.timeline().and_then(|it| it.solution()?.outcome.proof()).is_some() {
            return;
        }
        let last = count.and_then(Amount::exact);
        let number = if let Selection::Number(number) = &selection { Some(number) } else { None };
        let mut turned = self.number_row(ui, number, last).map(Selection::Number);
        self.field.show_complaint(ui);
        if wide_button(ui, t!("counting.random")).clicked() {
            turned = Some(match last.filter(|last| last.bits() > 0) {
                Some(last) => {
                    Selection::Number(random_below(last, &mut fastrand::Rng::new()) + 1_u8)
                }
                None => Selection::Any(fastrand::u64(1..)),
            });
        }
        let export = wide_button_if(ui, list.all_tours(count).is_some(), t!("counting.export"));
        self.asks_export = export.on_disabled_hover_text(t!("counting.export_tip")).clicked();
        if turned.is_some() {
            self.selection.run = turned;
            ui.ctx().request_repaint();
        }
    }

    fn number_row(
        &mut self,
        ui: &mut Ui,
        number: Option<&BigUint>,
        last: Option<&BigUint>,
    ) -> Option<BigUint> {
        let before = number.filter(|number| number.bits() > 1).map(|number| number - 1_u8);
        let after = number.filter(|&it| last.is_none_or(|last| it < last)).map(|it| it + 1_u8);
        let arrow = |ui: &mut Ui, icon, name, target: &Option<BigUint>| {
            let button = ui.add_enabled_ui(target.is_some(), |ui| icon_button(ui, icon, &t!(name)));
            target.clone().filter(|_| button.inner.clicked())
        };
        let row = ui.horizontal(|ui| {
            let back = arrow(ui, Icon::Back, "counting.previous", &before);
            let width = ui.available_width() - 36.0 - ui.spacing().item_spacing.x;
            let (name, text) = (t!("counting.number"), number.map(in_full).unwrap_or_default());
            let typed = self.field.show(ui, &name, width, text, |it| Ok(parse_ordinal(it, last)?));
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

    pub fn moves(&mut self, ui: &mut Ui) {
        let extent = self.extent();
        let walk = self.tour.run.as_ref().and_then(Timeline::walk);
        if let Some(command) =
            walk.and_then(|it| panels::moves(ui, it, self.transport.step(extent)))
        {
            self.transport.apply(command, extent);
            ui.ctx().request_repaint();
        }
    }

    pub fn transport(
        &mut self,
        ui: &mut Ui,
        board_has_focus: bool,
        state: &State,
        out: &mut Vec<Command>,
    ) {
        let (extent, transport) = (self.extent(), self.transport);
        let (step, is_playing) = (transport.step(extent), transport.is_playing(extent));
        let pressed =
            panels::bottom(ui, |ui| panels::transport(ui, step, extent, is_playing, state, out));
        let command = pressed.or(keys::transport_command(ui, board_has_focus));
        command.into_iter().for_each(|command| self.transport.apply(command, extent));
        if command.is_some() || transport.is_moving(extent) {
            ui.ctx().request_repaint();
        }
    }

    /// `None` while no square is chosen.
    pub fn status(&self, count: Option<&Amount>, impossible: &ImpossibleStarts) -> Option<Status> {
        let (timeline, (list, selection)) = (self.timeline()?, self.tour.key()?.as_ref()?);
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
        Some(match timeline.status() {
            RunStatus::Solving(_) => Status::new(headline, t!("counting.looking"))
                .offering(t!("status.stop"), Pressed::Stop),
            RunStatus::Done(solution) => match (&solution.outcome, selection) {
                (Outcome::Found(_), Selection::Number(_)) => {
                    Status::new(headline, t!("counting.in_order"))
                }
                (Outcome::Found(_), Selection::Any(_)) => {
                    Status::new(headline, t!("counting.unnumbered"))
                }
                (Outcome::Undecided, _) => Status::new(headline, t!("counting.not_reached")),
                (Outcome::Impossible(_), _) => Status::of(timeline, impossible),
            },
            RunStatus::Crashed(_) => Status::of(timeline, impossible),
        })
    }

    pub fn scene(&self, blank: Scene, state: &State) -> Scene {
        let (extent, calm) = (self.extent(), state.preferences().reduce_flashing);
        let scene = match self.timeline() {
            Some(timeline) => timeline.tour_scene(blank),
            None => blank,
        };
        scene.at(self.transport.step(extent), self.transport.pose(extent, state.timing(), calm))
    }

    pub fn asked_export(&self, count: Option<&Amount>) -> Option<Content> {
        let (list, _) = self.tour.key()?.as_ref().filter(|_| self.asks_export)?;
        list.all_tours(count).map(Content::List)
    }

    fn extent(&self) -> Extent {
        self.timeline().map(Timeline::extent).unwrap_or_default()
    }
}

impl TourList {
    /// Unless they are too many for a file.
    fn all_tours(&self, count: Option<&Amount>) -> Option<AllTours> {
        let most = MOST_EXPORTED_SQUARES / self.puzzle.board().square_count();
        let count = count?.exact()?.to_u64().filter(|count| (1..=most).contains(count))?;
        Some(AllTours { puzzle: self.puzzle.clone(), order: self.order.clone(), count })
    }
}
