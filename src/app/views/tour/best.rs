//! Untangle, Straighten and Longest path: the search as it goes, and the figures of any path.

use std::sync::Arc;
use std::time::Duration;

use egui::{Sense, Stroke, Ui, pos2, remap, vec2};

use crate::app::panels::{Pressed, Sign, Status};
use crate::app::theme::palette;
use crate::app::wake::waker;
use crate::app::widgets::{fact, heading, wide_button_if};
use crate::board::Question;
use crate::draw::{Pose, Scene};
use crate::files::Report;
use crate::jobs::{Job, Pending};
use crate::messages::{self, grouped};
use crate::playback::{Improvement, Timeline};
use crate::solve::{Goal, Method, Outcome, Proof, Quest, Record, Refusal, Solution, Solver, Task};
use crate::state::{Command, State};
use crate::tour::{MOST_TO_MEASURE, Tangle, Tour};

/// How often the clock and the chart move on while no better path comes.
const BETWEEN_FRAMES: Duration = Duration::from_millis(50);

const CHART_HEIGHT: f32 = 72.0;

/// The question, the goal with the number of its search, and the seed.
type SearchKey = (Question, (Goal, u64), u64);

#[derive(Default)]
pub struct Best {
    search: Job<Option<SearchKey>, Option<Result<Improvement, Refusal>>>,
    /// The last search, which stays in the chart for as long as its result is on screen.
    ended: Option<Improvement>,
    /// Its key is the number of the run on screen, once that has its path.
    measuring: Job<Option<u64>, Option<Pending<Measured>>>,
}

/// The record is that of a path that was sought for a goal. No file is believed that calls it proved.
struct Measured {
    tangle: Option<Tangle>,
    record: Option<Record>,
}

impl Best {
    /// `run` is the number of the timeline.
    pub fn update(
        &mut self,
        ui: &Ui,
        state: &State,
        timeline: Option<&Timeline>,
        run: u64,
        out: &mut Vec<Command>,
    ) {
        let (question, seed) = (state.question(), state.setup().methods.tour_seed());
        let solution = timeline.and_then(Timeline::solution);
        let key = state.seeking().map(|seeking| (question.clone(), seeking, seed));
        self.search.follow(key, |key, old| {
            self.ended =
                old.and_then(Result::ok).filter(|it| key.is_none() && it.ending().is_some());
            let &(ref question, (goal, begun), seed) = key.as_ref()?;
            let was_sought =
                state.work().imported.as_ref().is_some_and(|it| it.goal() == Some(goal));
            // An example and Never cross begin with nothing, and so give the same path each time.
            let path = solution
                .and_then(Solution::walk)
                .filter(|_| begun > 0 && (goal.needs_tour() || was_sought));
            let quest = Quest::new(question.clone(), goal);
            Some(quest.map(|it| {
                Improvement::start(it, seed.wrapping_add(begun), path.cloned(), &waker(ui.ctx()))
            }))
        });
        self.ended.take_if(|_| state.work().imported.as_ref().and_then(|it| it.goal()).is_none());
        if let Some(Ok(search)) = &mut self.search.run {
            search.advance(ui.input(|input| input.unstable_dt).min(1.0).into());
            match search.ending() {
                None => ui.ctx().request_repaint_after(BETWEEN_FRAMES),
                Some(ending) => {
                    out.extend(ending.as_ref().ok().and_then(|it| keeping(&search.quest, it, seed)))
                }
            }
        }
        self.measure(ui, state, solution, run);
    }

    fn measure(&mut self, ui: &Ui, state: &State, solution: Option<&Solution>, run: u64) {
        let imported = state.work().imported.as_ref();
        let is_legal = imported.is_none_or(|tour| tour.verdict.faulty_step().is_none());
        let path =
            solution.and_then(Solution::walk).filter(|it| is_legal && it.len() <= MOST_TO_MEASURE);
        self.measuring.follow(path.map(|_| run), |_, _| {
            let (path, question) = (path?.clone(), state.question().clone());
            let quest = imported.and_then(|it| Quest::new(question.clone(), it.goal()?).ok());
            Some(Pending::start(&waker(ui.ctx()), move |limits| {
                let record = quest.and_then(|quest| quest.judge(&path, limits));
                let tangle =
                    record.map(|it| it.tangle).or_else(|| path.tangle(&question.conditions));
                Measured { tangle, record }
            }))
        });
        if let Some(measuring) = &mut self.measuring.run {
            measuring.receive();
        }
    }

    pub fn stop(&mut self) {
        if let Some(Ok(search)) = &mut self.search.run {
            search.stop();
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.run.is_some()
    }

    /// The one on screen while a search runs.
    pub fn path(&self) -> Option<&Tour> {
        self.running()?.shown().map(|(path, _)| path)
    }

    /// The path of the search, in place of the run's. It stays until the run has the result.
    pub fn scene(&self, blank: Scene, is_run_ready: bool) -> Option<Scene> {
        let search = self.running().or(self.ended.as_ref().filter(|_| !is_run_ready))?;
        let (path, record) = search.shown()?;
        let solution = Solution { record: Some(*record), ..Outcome::Found(path.clone()).into() };
        let revision = u64::MAX - search.history().len() as u64;
        let mut scene =
            Scene { walk: Some(path.clone()), start: path.square_at(1), revision, ..blank };
        scene.look.layers.knight = false;
        Some(scene.of_solution(&solution).at(path.len(), Pose::default()))
    }

    /// `None` unless a search or its result is on screen.
    pub fn status(&self, state: &State) -> Option<Status> {
        let give_up = |status: Status| {
            let is_automatic = state.setup().methods.never_cross;
            status.with(
                t!("file.dismiss"),
                if is_automatic { Command::NeverCross(false) } else { Command::Seek(None) },
            )
        };
        let search = match &self.search.run {
            Some(Ok(search)) => search,
            Some(Err(refusal)) => {
                return Some(give_up(Status::refused(refusal).dropping_need_of(refusal)));
            }
            None => return self.result(state),
        };
        Some(match search.ending() {
            Some(Err(crash)) => give_up(Status::new(t!("status.crashed"), &crash.0)),
            Some(Ok(solution)) if solution.record.is_none() => {
                let proof = solution.outcome.proof();
                let [headline, detail] = messages::best::none_found(search.quest.goal, proof);
                let status = Status::new(headline, detail);
                give_up(if proof.is_some() { status.signed(Sign::Impossible) } else { status })
            }
            _ => progress(search).hushed().offering(t!("status.stop"), Pressed::Stop),
        })
    }

    fn result(&self, state: &State) -> Option<Status> {
        state.work().imported.as_ref()?.goal()?;
        let Some(measured) = self.measured() else { return Some(Status::default()) };
        let record = measured.record?;
        let [headline, detail] = messages::best::record(&record, state.question());
        let status = Status::new(headline, detail);
        Some(match record.proof {
            Proof::Complete | Proof::AmongClosedTours => status.signed(Sign::Valid),
            Proof::None => status.with(t!("best.keep_going"), Command::Seek(Some(record.goal))),
        })
    }

    /// The rows are there even before their figures, so that the buttons below hold still.
    pub fn figures(&self, ui: &mut Ui) {
        let live = self.running().and_then(Improvement::shown).map(|(_, record)| record.tangle);
        let tangle = live.or_else(|| self.measured()?.tangle);
        fact(ui, "best.crossings", tangle.map_or("–".into(), |it| grouped(it.crossings)));
        fact(ui, "best.turns", tangle.map_or("–".into(), |it| grouped(it.turns)));
    }

    pub fn buttons(
        &self,
        ui: &mut Ui,
        state: &State,
        timeline: Option<&Timeline>,
        out: &mut Vec<Command>,
    ) {
        let tour = timeline.and_then(|it| it.solution()?.outcome.tour());
        let has_tour = tour.is_some_and(|tour| tour.len() == state.board().square_count());
        let quest = Quest::new(state.question().clone(), Goal::Crossings);
        let goals = [
            (Goal::Crossings, "best.untangle", "best.untangle_tip"),
            (Goal::Turns, "best.straighten", "best.straighten_tip"),
        ];
        let is_enabled =
            has_tour && quest.is_ok() && !self.is_searching() && state.tool().is_none();
        ui.columns(2, |columns| {
            for (ui, (goal, name, tip)) in columns.iter_mut().zip(goals) {
                let mut button = wide_button_if(ui, is_enabled, t!(name)).on_hover_text(t!(tip));
                if let Err(refusal) = &quest {
                    button = button.on_disabled_hover_text(refusal.to_string());
                }
                out.extend(button.clicked().then_some(Command::Seek(Some(goal))));
            }
        });
    }

    pub fn chart(&self, ui: &mut Ui) {
        let search = self.running().or(self.ended.as_ref()).filter(|it| it.quest.goal.needs_tour());
        let Some((search, &(_, most))) = search.and_then(|it| Some((it, it.history().first()?)))
        else {
            return;
        };
        heading(ui, &t!("best.chart"));
        let (area, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::hover());
        let at = |seconds: f64, figure: u64| {
            let across =
                remap(seconds as f32, 0.0..=search.seconds().max(2.0) as f32, area.x_range());
            pos2(across, remap(figure as f32, 0.0..=most.max(1) as f32, area.bottom_up_range()))
        };
        let now = search.history().last().map(|&(_, figure)| (search.seconds(), figure));
        let points = search
            .history()
            .iter()
            .copied()
            .chain(now)
            .map(|(seconds, figure)| at(seconds, figure));
        ui.painter().hline(area.x_range(), area.bottom(), Stroke::new(1.0, palette(ui).outline));
        ui.painter().line(points.collect(), Stroke::new(1.8, palette(ui).mark));
    }

    fn running(&self) -> Option<&Improvement> {
        self.search.run.as_ref()?.as_ref().ok()
    }

    fn measured(&self) -> Option<&Measured> {
        self.measuring.run.as_ref()?.result()
    }
}

/// `None` if the search has found no path.
fn keeping(quest: &Quest, solution: &Solution, seed: u64) -> Option<Command> {
    let start = solution.record.and(solution.walk()).and_then(|path: &Tour| path.square_at(1))?;
    let method = Method { solver: Solver::Auto, seed, ..Method::default() };
    let task = Task::new(quest.question.conditions.starting_at(start).ok()?, method).ok()?;
    // Whatever path it began with has had a say, so no options would give this one again.
    Some(Command::KeepBest(Arc::new(Report::new(
        task,
        Solution { asked: None, ..solution.clone() },
    ))))
}

fn progress(search: &Improvement) -> Status {
    let Some(((_, record), &(_, first))) = search.shown().zip(search.history().first()) else {
        return Status::new(t!("best.beginning"), "");
    };
    let key = match record.goal {
        Goal::Crossings => "best.untangling",
        Goal::Turns => "best.straightening",
        Goal::Length | Goal::Uncrossed => "best.lengthening",
    };
    let lull = search.lull() as u64;
    // The second line is always there, so that the first holds still.
    let detail = if lull > 0 { t!("best.lull", n = lull) } else { " ".into() };
    Status::new(t!(key, figure = messages::best::figure(record), first = grouped(first)), detail)
}
