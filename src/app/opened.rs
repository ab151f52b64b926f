//! A tour that came from a file or the clipboard.

use rust_i18n::t;

use super::panels::{Status, StatusAction};
use super::setup::Setup;
use crate::board::BadInput;
use crate::files::{Document, Provenance};
use crate::messages;
use crate::playback::{Game, Timeline};
use crate::solve::{Counters, Method, Outcome, PartialTour, Solution, Solver, Task};
use crate::tour::{Fault, TourProperties, Verdict};

pub struct Opened {
    /// It stays on screen for as long as the setup is this one.
    pub setup: Setup,
    pub verdict: Verdict,
    properties: TourProperties,
    provenance: Option<Provenance>,
    /// Set once "Finish it" is pressed.
    finishing: Option<Result<PartialTour, BadInput>>,
}

impl Opened {
    /// Makes the setup that of the document. A board or a bare puzzle needs no more than that.
    pub fn take_up(
        document: Document,
        properties: TourProperties,
        setup: &mut Setup,
    ) -> Option<Self> {
        let (puzzle, method) = match &document {
            Document::Board(drawing) => {
                let board = drawing.board.clone().with_leaper(setup.board.leaper());
                (setup.board, setup.start, setup.end) =
                    (board.unwrap_or_else(|_| drawing.board.clone()), drawing.start, None);
                return None;
            }
            Document::Puzzle(puzzle, method) => (puzzle, Some(method)),
            Document::Tour(verdict, provenance) => {
                (&verdict.puzzle, provenance.as_ref().map(|saved| &saved.method))
            }
        };
        setup.pose(puzzle.clone());
        setup.method.seed = method.map_or(0, |method| method.seed);
        let Document::Tour(verdict, provenance) = document else { return None };
        Some(Self { setup: setup.clone(), verdict, properties, provenance, finishing: None })
    }

    pub fn finish(&mut self, setup: &mut Setup) {
        self.finishing =
            self.verdict.walk.clone().map(|walk| PartialTour::new(&self.verdict.puzzle, walk));
        setup.round += 1;
        self.setup = setup.clone();
    }

    /// An unfinished path, to be played on.
    pub fn as_game(&self) -> Option<Game> {
        let walk =
            self.verdict.walk.as_ref().filter(|_| self.verdict.fault == Some(Fault::Unfinished))?;
        Game::resume(self.verdict.puzzle.clone(), walk.squares().skip(1))
    }

    /// The step from which there is something new to watch.
    pub fn first_new_step(&self) -> Option<u64> {
        self.finishing.as_ref().map(|_| self.verdict.legal_steps)
    }

    pub fn timeline(&self) -> Timeline {
        let Verdict { puzzle, walk, fault, .. } = self.verdict.clone();
        let (method, counters) =
            self.provenance.clone().map_or((Method::default(), Counters::default()), |saved| {
                (saved.method, saved.counters)
            });
        let task = Task::new(puzzle.clone(), method).unwrap_or_else(|_| Task::automatic(puzzle));
        if let Some(Ok(opening)) = self.finishing.clone() {
            return Timeline::of_finish(task, opening);
        }
        let solver = task.method().solver;
        let (outcome, longest) = match (walk, fault) {
            (Some(tour), None) => (Outcome::Found(tour), None),
            (walk, _) => (Outcome::Undecided, walk),
        };
        Timeline::of_known(task, Solution { outcome, solver, counters, longest })
    }

    /// Whether the figures of a solver would mean anything beside it.
    pub fn was_solved_here(&self) -> bool {
        self.finishing.is_some()
            || self.provenance.as_ref().is_some_and(|saved| saved.method.solver != Solver::Auto)
    }

    pub fn status(&self, timeline: &Timeline) -> Status {
        let outcome = timeline.solution().map(|solution| &solution.outcome);
        match (&self.finishing, outcome) {
            (Some(Err(error)), _) => Status::refused(&error.to_string()),
            (Some(_), Some(Outcome::Found(_))) => Status::new(
                t!("status.finished", step = messages::grouped(self.verdict.legal_steps)),
                "",
            ),
            (Some(_), Some(Outcome::Impossible(proof))) => {
                Status::new(t!("status.cannot_finish"), proof.explanation())
            }
            (Some(_), _) => Status::of(timeline),
            (None, _) => {
                let status = Status::new(
                    messages::verdict(&self.verdict),
                    messages::finding(&self.verdict, self.properties),
                );
                let can_finish =
                    self.verdict.fault == Some(Fault::Unfinished) && self.verdict.walk.is_some();
                if can_finish {
                    status.with(t!("remedy.finish"), StatusAction::Finish)
                } else {
                    status
                }
            }
        }
    }
}
