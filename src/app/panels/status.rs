//! The line above the board, which always says what is happening.

use egui::emath::GuiRounding;
use egui::text::LayoutJob;
use egui::{Align, Button, Label, Rect, TextFormat, Ui, pos2, vec2};

use super::layout::is_short;
use super::sign::Sign;
use crate::app::theme::{self, CONTROL_HEIGHT, palette};
use crate::app::widgets::{announce, button_width};
use crate::board::notation::square_name;
use crate::messages;
use crate::playback::{RunStatus, Timeline, narration};
use crate::solve::{
    Advice, Counters, Impossible, ImpossibleStarts, Outcome, Refusal, Solution, Task,
};
use crate::state::{Command, NoTask, State};

/// A headline, the explanation under it, and a button for what can be done about it.
#[derive(Default)]
pub struct Status {
    headline: String,
    detail: String,
    sign: Option<Sign>,
    actions: Vec<(String, Action)>,
    /// Counters that change with every frame are not read out.
    is_hushed: bool,
}

enum Action {
    Return(Pressed),
    Send(Command),
}

/// A button that concerns a run, and so is left to the view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressed {
    Stop,
    CountExactly,
}

impl Status {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), ..Self::default() }
    }

    pub fn with(mut self, label: impl Into<String>, command: Command) -> Self {
        self.actions.push((label.into(), Action::Send(command)));
        self
    }

    pub fn offering(mut self, label: impl Into<String>, button: Pressed) -> Self {
        self.actions.push((label.into(), Action::Return(button)));
        self
    }

    pub fn signed(self, sign: Sign) -> Self {
        Self { sign: Some(sign), ..self }
    }

    pub fn explained(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn hushed(self) -> Self {
        Self { is_hushed: true, ..self }
    }

    /// This status shows while no start is picked.
    pub fn waiting(impossible: &ImpossibleStarts) -> Self {
        if impossible.is_every_start() {
            return Self::no_start();
        }
        let detail =
            if impossible.is_empty() { t!("status.welcome") } else { t!("status.crosses") };
        Self::new(t!("status.click"), detail)
    }

    /// Says that no square begins a tour.
    pub fn no_start() -> Self {
        Self::new(t!("status.no_start"), t!("status.click_for_reason")).signed(Sign::Impossible)
    }

    pub fn refused(why: &dyn std::fmt::Display) -> Self {
        Self::new(t!("status.refused"), why.to_string())
    }

    pub fn of_no_task(why: &NoTask) -> Self {
        match why {
            NoTask::Refused(refusal) => Self::refused(refusal).dropping_need_of(refusal),
            _ => Self::refused(why),
        }
    }

    /// Offers to drop the condition that was refused, if one was.
    pub fn dropping_need_of(self, refusal: &Refusal) -> Self {
        let &Refusal::Unmet { need, .. } = refusal else { return self };
        self.with(t!(format!("need.{}.drop", need.key())), Command::Drop(need))
    }

    pub fn searching(task: &Task, counters: Counters) -> Self {
        let start = square_name(task.puzzle().start, task.puzzle().board().size());
        let headline = t!("status.solving", square = start);
        if !task.is_struggling(counters) {
            return Self::new(headline, messages::counters(counters)).hushed();
        }
        Self::new(headline, narration::struggle(task))
            .with(t!("action.automatic"), Command::SolveAutomatically)
    }

    pub fn of(timeline: &Timeline, starts: &ImpossibleStarts) -> Self {
        let puzzle = timeline.task().puzzle();
        let start = square_name(puzzle.start, puzzle.board().size());
        let solution = match timeline.status() {
            RunStatus::Solving(counters) => {
                return Self::searching(timeline.task(), *counters)
                    .offering(t!("status.stop"), Pressed::Stop);
            }
            RunStatus::Crashed(crash) => return Self::new(t!("status.crashed"), &crash.0),
            RunStatus::Done(solution) => solution,
        };
        let squares = puzzle.board().square_count();
        let longest =
            solution.longest.as_ref().map(|path| messages::longest_path(path.len(), squares));
        let symmetry = puzzle.conditions.symmetry.map(messages::symmetry);
        match &solution.outcome {
            Outcome::Found(_) if let Some(symmetry) = &symmetry => {
                Self::new(t!("status.symmetric_tour", symmetry = symmetry, square = start), "")
            }
            Outcome::Impossible(impossible) if let Some(symmetry) = &symmetry => {
                let headline = t!("status.no_symmetric_tour", symmetry = symmetry);
                Self::impossible(headline.into(), impossible, longest)
            }
            Outcome::Found(tour) => {
                Self::found(solution, tour.closes(puzzle.board().leaper()), &start)
            }
            Outcome::Impossible(impossible) => {
                let is_final =
                    impossible.holds_for_every_start() || starts.rule_out(&puzzle.conditions);
                let key = match (is_final, puzzle.must_close()) {
                    (true, true) => "status.no_closed_start",
                    (true, false) => "status.no_start",
                    (false, true) => "status.no_closed_tour",
                    (false, false) => "status.no_tour",
                };
                Self::impossible(t!(key, square = start).into(), impossible, longest)
            }
            Outcome::Undecided => {
                let tried =
                    t!("status.undecided_detail", counters = messages::counters(solution.counters));
                let detail = messages::paragraph([tried.into(), longest.unwrap_or_default()]);
                Self::new(t!("status.undecided"), detail)
            }
        }
    }

    fn found(solution: &Solution, is_closed: bool, start: &str) -> Self {
        let effort = match solution.counters.backtracks {
            _ if !solution.solver().searches() => t!("status.built").into(),
            0 => t!("status.no_backtracking").into(),
            count => messages::counted("status.after_backtracks", count),
        };
        let key = if is_closed { "status.closed_tour" } else { "status.open_tour" };
        Self::new(t!(key, square = start, effort = effort), "")
    }

    fn impossible(headline: String, impossible: &Impossible, longest: Option<String>) -> Self {
        let detail = messages::paragraph([impossible.to_string(), longest.unwrap_or_default()]);
        let mut status = Self::new(headline, detail).signed(Sign::Impossible);
        let label = |advice| match advice {
            Advice::Start(square) => {
                t!("action.start", square = square_name(square, impossible.puzzle.board().size()))
            }
            Advice::Open => t!("need.closed.drop"),
            Advice::Size(size) => t!("action.size", size = size),
        };
        for &advice in &impossible.advice {
            status = status.with(label(advice), Command::Follow(advice));
        }
        status
    }

    /// Takes the same height whatever it says, so that the board never moves under the pointer.
    pub fn show(&self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) -> Option<Pressed> {
        let window = ui.ctx().content_rect();
        let scale =
            if state.is_presenting() { (window.height() / 500.0).clamp(1.2, 2.0) } else { 1.0 };
        let is_narrow = ui.available_width() < 720.0 && !is_short(ui);
        let height = scale * if is_narrow { 92.0 } else { 72.0 };
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut text_area = area.shrink2(vec2(16.0, 0.0)).with_min_y(area.top() + 6.0);
        let mut pressed = None;
        let widths = self.actions.iter().map(|(label, _)| button_width(ui, label));
        if let Some(width) = widths.reduce(f32::max) {
            let pitch = CONTROL_HEIGHT + 4.0;
            let top = text_area.center().y - pitch * self.actions.len() as f32 / 2.0 + 2.0;
            let corner = pos2(text_area.right() - width, top);
            let mut place = Rect::from_min_size(corner, vec2(width, CONTROL_HEIGHT));
            text_area.max.x = place.left() - 12.0;
            for (label, action) in &self.actions {
                match (ui.place(place, Button::new(label)).clicked(), action) {
                    (false, _) => {}
                    (true, Action::Return(button)) => pressed = Some(*button),
                    (true, Action::Send(command)) => out.push(command.clone()),
                }
                place = place.translate(vec2(0.0, pitch));
            }
        }

        let width = text_area.width().min(900.0 * scale);
        let lay_out = |size: f32| {
            ui.painter().layout_job(self.layout(ui, (scale * size).round_to_pixels(2.0), width))
        };
        let mut texts = [13.5, 12.5, 11.5].into_iter().map(lay_out);
        let fitting = texts.find(|text| text.size().y <= text_area.height());
        let text = fitting.unwrap_or_else(|| lay_out(10.5));
        let place = Rect::from_center_size(text_area.center(), text.size());
        if let Some((sign, row)) = self.sign.zip(text.rows.first().map(|row| row.rect())) {
            let radius = 0.46 * row.height();
            let centre =
                place.center_top() + vec2(-row.width() / 2.0 - 1.7 * radius, row.height() / 2.0);
            sign.paint(ui.painter(), centre, radius, palette(ui));
        }
        let label = ui.place(place, Label::new(text));
        if !self.is_hushed {
            announce(&label);
        }
        pressed
    }

    fn layout(&self, ui: &Ui, size: f32, width: f32) -> LayoutJob {
        let palette = palette(ui);
        let colour = self.sign.map_or(palette.text, |sign| sign.colour(palette));
        let font = theme::bold((1.15 * size).round_to_pixels(2.0));
        let headline = TextFormat::simple(font, colour.into());
        let mut job = LayoutJob::single_section(self.headline.clone(), headline);
        if !self.detail.is_empty() {
            let detail = TextFormat::simple(theme::regular(size), palette.weak_text.into());
            job.append(&format!("\n{}", self.detail), 0.0, detail);
        }
        job.halign = Align::Center;
        job.wrap.max_width = width - if self.sign.is_some() { 3.4 * size } else { 0.0 };
        job
    }
}
