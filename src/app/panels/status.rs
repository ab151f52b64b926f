//! The line above the board, which always says what is happening.

use egui::emath::GuiRounding;
use egui::text::LayoutJob;
use egui::{Align, Context, Id, Label, Rect, TextFormat, Ui, vec2};

use super::layout::{is_short, presenting_scale};
use super::sign::Sign;
use super::status_buttons::{self, Action, Pressed};
use crate::app::theme::{self, palette};
use crate::app::widgets::announce;
use crate::board::notation::square_name;
use crate::board::{Need, Question};
use crate::files::Caption;
use crate::messages;
use crate::playback::{RunStatus, Timeline, narration};
use crate::solve::{
    Advice, BestPathTask, Counters, Goal, Impossible, ImpossibleStarts, Outcome, Refusal, Remedy,
    Solution, Solver, Task,
};
use crate::state::{BoardCommand, Command, NoTask, State};
use crate::tour::Tour;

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

impl Status {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), ..Self::default() }
    }

    /// Adds a button that sends a command.
    pub fn with(mut self, label: impl Into<String>, command: impl Into<Command>) -> Self {
        self.actions.push((label.into(), Action::Send(Box::new(command.into()))));
        self
    }

    /// Adds a button that [`Self::show`] returns to the view.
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

    /// With one more sentence in its explanation.
    pub fn adding(self, sentence: impl Into<String>) -> Self {
        Self { detail: messages::paragraph([self.detail, sentence.into()]), ..self }
    }

    /// Keeps screen readers from reading it out each time that it changes.
    pub fn hushed(self) -> Self {
        Self { is_hushed: true, ..self }
    }

    /// This status shows while no start is picked.
    pub fn waiting(impossible: &ImpossibleStarts) -> Self {
        if impossible.is_every_start() {
            return Self::no_start().dropping(impossible.cause());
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
        self.dropping(Some(need))
    }

    /// Offers to drop the condition that is to blame, if one is.
    pub fn dropping(self, cause: Option<Need>) -> Self {
        let Some(need) = cause else { return self };
        self.with(t!(format!("need.{}.drop", need.key())), BoardCommand::Drop(need))
    }

    /// Offers the longest path, where that can be sought.
    pub fn offering_longest(self, question: &Question) -> Self {
        match BestPathTask::new(question.clone(), Goal::Length) {
            Ok(_) => self.with(t!("best.longest_path"), BoardCommand::Seek(Goal::Length, None)),
            Err(_) => self,
        }
    }

    pub fn searching(task: &Task, counters: Counters) -> Self {
        let start = square_name(task.puzzle().start, task.puzzle().board().size());
        let headline = t!("status.solving", square = start);
        if !task.is_struggling(counters) {
            let is_chosen = task.method().solver != Solver::Auto;
            let effort = if is_chosen { messages::counters(counters) } else { String::new() };
            return Self::new(headline, effort).hushed();
        }
        Self::new(headline, narration::struggle(task))
            .with(t!("action.automatic"), BoardCommand::SolveAutomatically)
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
            Outcome::Found(tour) => Self::found(timeline.task(), solution, tour),
            Outcome::Impossible(impossible) if let Some(symmetry) = &symmetry => {
                let headline = t!("status.no_symmetric_tour", symmetry = symmetry);
                Self::impossible(headline.into(), impossible, longest, starts)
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
                Self::impossible(t!(key, square = start).into(), impossible, longest, starts)
            }
            Outcome::Undecided => {
                let tried =
                    t!("status.undecided_detail", counters = messages::counters(solution.counters));
                let detail = messages::paragraph([tried.into(), longest.unwrap_or_default()]);
                Self::new(t!("status.undecided"), detail)
            }
        }
    }

    fn found(task: &Task, solution: &Solution, tour: &Tour) -> Self {
        let puzzle = task.puzzle();
        let board = task.puzzle().board();
        let start = square_name(puzzle.start, board.size());
        let end = tour.last().map(|last| square_name(last, board.size())).unwrap_or_default();
        let headline = match puzzle.conditions.symmetry.map(messages::symmetry) {
            Some(symmetry) => t!("status.symmetric_tour", symmetry = symmetry, square = start),
            None if tour.closes(board.leaper()) => t!("status.closed_tour", square = start),
            None => t!("status.open_tour", square = start, end = end),
        };
        let effort = match solution.counters.backtracks {
            _ if task.method().solver == Solver::Auto => String::new(),
            _ if !solution.solver().searches() => t!("status.built").into(),
            0 => t!("status.no_backtracking").into(),
            count => messages::counted("status.after_backtracks", count),
        };
        Self::new(headline, effort)
    }

    fn impossible(
        headline: String,
        impossible: &Impossible,
        longest: Option<String>,
        starts: &ImpossibleStarts,
    ) -> Self {
        let cause = starts.cause();
        let detail = messages::paragraph([impossible.to_string(), longest.unwrap_or_default()]);
        let mut status = Self::new(headline, detail).signed(Sign::Impossible).dropping(cause);
        let label = |advice| match advice {
            Advice::Start(square) => {
                t!("action.start", square = square_name(square, impossible.puzzle.board().size()))
            }
            Advice::Open => t!("need.closed.drop"),
            Advice::Size(size) => t!("action.size", size = size),
        };
        let mut all = impossible.advice.clone();
        if cause == Some(Need::Closed) {
            // The first button allows an open tour already.
            all.retain(|&advice| advice != Advice::Open);
        }
        if all.is_empty()
            && let Some(Remedy::Start(square)) = starts.remedy
        {
            all.push(Advice::Start(square));
        }
        for advice in all {
            status = status.with(label(advice), BoardCommand::Follow(advice));
        }
        status
    }

    /// The headline and the sentences that are on screen.
    pub fn last_shown(context: &Context) -> Caption {
        context.data(|data| data.get_temp(Id::unique("status"))).unwrap_or_default()
    }

    /// Takes the same height whatever it says, so that the board never moves under the pointer.
    pub fn show(&self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) -> Option<Pressed> {
        ui.data_mut(|data| {
            data.insert_temp(
                Id::unique("status"),
                [&self.headline, &self.detail].map(String::clone),
            )
        });
        let scale = presenting_scale(ui, state);
        let is_narrow = ui.available_width() < 720.0 && !is_short(ui);
        let height = scale * if is_narrow { 92.0 } else { 72.0 };
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut text_area = area.shrink2(vec2(16.0, 0.0)).with_min_y(area.top() + 6.0);
        let (clicked, buttons_left) = status_buttons::show(ui, text_area, &self.actions);
        text_area.max.x = buttons_left;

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
        match clicked? {
            Action::Return(button) => Some(*button),
            Action::Send(command) => {
                out.push(Command::clone(command));
                None
            }
        }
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
