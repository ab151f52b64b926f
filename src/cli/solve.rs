//! `knights-tour solve`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::args::SolveArgs;
use super::as_read::AsRead;
use super::output::Output;
use super::shape::{self, ShapeTour};
use super::values::{read, steps, time_limit};
use super::{Answer, Failure, best, options, progress, tell};
use crate::board::Square;
use crate::board::notation::{parse_square, square_name};
use crate::draw::{Look, Scene, Style, Timing};
use crate::files::{Destination, Export, Format, Framing, Picture, Report, admits_frames};
use crate::messages;
use crate::solve::{BestPathTask, Limits, Outcome, Solution, Task};
use crate::state::writing_pace;
use crate::tour::Tour;

/// What `--step-at` prints for a square that a longest path leaves out.
const LEFT_OUT: u64 = 0;

pub struct SolveCommand {
    task: Task,
    best_task: Option<BestPathTask>,
    shape: Option<ShapeTour>,
    as_read: AsRead,
    is_start_given: bool,
    time_limit: Option<Duration>,
    format: Format,
    timing: Timing,
    style: Style,
    /// Whether a poster has its knight, star and labels.
    is_annotated: bool,
    framing: Framing,
    output: Output,
    /// Print only these steps.
    excerpt: Option<RangeInclusive<u64>>,
    /// Print only the step at this square.
    step_at: Option<Square>,
}

impl SolveCommand {
    pub(super) fn check(args: &SolveArgs) -> Result<Self, Failure> {
        let (puzzle, shape) = shape::puzzle(&args.shape, &args.puzzle)?;
        let best_task = best::check(args.best.as_ref(), &puzzle)?;
        let mut task = options::task(&puzzle)?;
        if let Some(shape) = &shape {
            task = task.starting_at(shape.start);
        }
        let time_limit = time_limit(args.time_limit.as_ref())?;
        let output = Output::new(args.output.as_deref());
        let format = output.format(args.format.as_ref(), &Format::ALL)?;

        let board = task.puzzle().board();
        let excerpt =
            read("--steps", args.steps.as_ref(), |text| steps(text, board.square_count()))?;
        let step_at =
            read("--step-at", args.step_at.as_ref(), |text| parse_square(text, board.size()))?;

        if step_at.is_some() && excerpt.is_some() {
            return Err(Failure::new(t!("bad.step_at_alone")));
        }
        if let Some(square) = step_at
            && board.is_hole(square)
        {
            let square = square_name(square, board.size());
            return Err(Failure::new(t!("bad.step_at_hole", square = square)));
        }
        let usual = if excerpt.is_some() { Format::Moves } else { Format::Grid };
        let format = format.unwrap_or(usual);
        if excerpt.is_some() && !format.lists_steps() {
            return Err(Failure::new(t!("bad.steps_format")));
        }
        output.admits(format)?;
        let asked_timing = options::timing(&args.timing)?;
        let mut timing = asked_timing.or(Timing::default());
        if shape.is_some() {
            timing = asked_timing.or(writing_pace(board.square_count(), timing));
        }
        let style = options::style(args.style.as_ref())?.unwrap_or_default();
        if args.annotate && !is_poster(style, format) {
            return Err(Failure::new(t!("poster.only_line")));
        }
        let framing = options::framing(&args.framing, format)?;
        // A picture that is too large is refused before the search. Too much text is refused only
        // after it, since on so large a board the answer is immediate.
        if format.is_picture() {
            let blank = Scene::blank(&task.puzzle().conditions, None, Look::usual(style));
            Picture { framing: framing.clone(), ..Picture::still(vec![blank]) }.admits(format)?;
        }
        if format == Format::Gif {
            admits_frames(board.square_count(), timing)?;
        }
        Ok(Self {
            timing,
            style,
            is_annotated: args.annotate,
            framing,
            time_limit,
            task,
            best_task,
            shape,
            as_read: AsRead::of(&puzzle),
            is_start_given: puzzle.question.start.is_some(),
            format,
            output,
            excerpt,
            step_at,
        })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let destination = self.output.open()?;
        if let Some(shape) = &self.shape {
            tell(&shape.summary);
        }
        let (task, solution) = self.find_path();

        let answer = match solution.outcome {
            Outcome::Found(_) => Answer::Yes,
            Outcome::Impossible(_) => Answer::No,
            Outcome::Undecided => Answer::Undecided,
        };
        if let Outcome::Found(path) = &solution.outcome {
            self.check_excerpt(path)?;
        }
        let report = Report { excerpt: self.excerpt.clone(), ..Report::new(task, solution) };
        if self.step_at.is_none() {
            let area = self.task.puzzle().board().size().area();
            self.format.admits(area, report.step_count())?;
        }
        self.deliver(report, destination).map_err(|error| self.output.failure(&error))?;
        self.as_read.tell(matches!(answer, Answer::No));
        Ok(answer)
    }

    /// The solution, with the task from the start that it took.
    fn find_path(&self) -> (Task, Solution) {
        let shape = self.shape.as_ref();
        if let Some(best_task) = &self.best_task {
            let begun = shape.map(|shape| &shape.tour);
            return best::seek(best_task, &self.task, begun, self.time_limit);
        }
        match shape.and_then(|shape| shape.solution(&self.task)) {
            Some(solution) => (self.task.clone(), solution),
            None => solve(&self.task, self.is_start_given, self.time_limit),
        }
    }

    /// A longest path may be shorter than the board, against which `--steps` was first checked.
    fn check_excerpt(&self, path: &Tour) -> Result<(), Failure> {
        let Some(steps) = &self.excerpt else { return Ok(()) };
        if *steps.end() > path.len() {
            let length = messages::grouped(path.len());
            let step = messages::grouped(*steps.end());
            return Err(Failure::new(t!("excerpt.past_the_end", step = step, length = length)));
        }
        Ok(())
    }

    /// Where a path or a step is written, the remark goes to stderr and leaves it clean. Otherwise
    /// the remark is the result.
    fn deliver(&self, report: Report, destination: Destination) -> io::Result<()> {
        let remark = self.remark(&report.solution);
        if let Some(square) = self.step_at
            && let Outcome::Found(tour) = &report.solution.outcome
        {
            return write_step_at(square, tour, remark, destination);
        }
        if self.step_at.is_some() || !report.has_content(self.format) {
            if let Some(remark) = remark {
                writeln!(io::stdout(), "{remark}")?;
            }
            return Ok(());
        }

        self.write_report(report, destination)?;
        // The JSON itself says what the remark would.
        let prints_json = self.format == Format::Json && self.output.is_stdout();
        if let Some(remark) = remark
            && !prints_json
        {
            tell(&remark);
        }
        Ok(())
    }

    fn write_report(&self, report: Report, mut destination: Destination) -> io::Result<()> {
        // Text on the terminal shows the progress by itself.
        let limits =
            if self.output.is_terminal() { Limits::default() } else { progress::of_writing() };
        let caption = match report.solution.outcome.proof() {
            Some(proof) if self.format == Format::Pdf => {
                Some([t!("paper.no_tour").into(), proof.to_string()])
            }
            _ => None,
        };
        let mut look = Look::usual(self.style);
        if is_poster(self.style, self.format) && report.solution.outcome.tour().is_some() {
            look = look.of_poster(self.is_annotated);
        }
        let mut export = Export::of(report, look, self.timing);
        export.picture.framing = Framing { caption, ..self.framing.clone() };
        export.write(self.format, destination.writer(), &limits)?;
        // This clears the progress line.
        drop(limits);
        destination.commit()
    }

    /// What there is to say beside the path, or in its place. A plain tour speaks for itself.
    fn remark(&self, solution: &Solution) -> Option<String> {
        if let Some(best_task) = &self.best_task {
            let [headline, detail] = match solution.record {
                Some(record) => messages::best::record(&record, &best_task.question),
                None => messages::best::none_found(best_task.goal, solution.outcome.proof()),
            };
            let headline = t!("counting.sentence", text = headline).into();
            return Some(messages::paragraph([headline, detail]));
        }
        let verdict = match &solution.outcome {
            Outcome::Found(_) => return None,
            Outcome::Impossible(impossible) => t!("outcome.impossible", reason = impossible),
            Outcome::Undecided => {
                t!("outcome.undecided", counters = messages::counters(solution.counters))
            }
        };
        let mut sentences = vec![verdict.into()];
        if let Some(longest) = &solution.longest {
            let squares = self.task.puzzle().board().square_count();
            sentences.push(messages::longest_path(longest.len(), squares));
        }
        Some(messages::paragraph(sentences))
    }
}

/// Writes the step at which `tour` visits `square`, and tells the `remark`.
fn write_step_at(
    square: Square,
    tour: &Tour,
    remark: Option<String>,
    mut destination: Destination,
) -> io::Result<()> {
    let step = tour.step_at(square);
    writeln!(destination.writer(), "{}", step.unwrap_or(LEFT_OUT))?;
    if let Some(remark) = remark {
        tell(&remark);
    }
    if step.is_none() {
        let square = square_name(square, tour.size());
        let length = messages::grouped(tour.len());
        tell(&t!("excerpt.left_out", square = square, length = length));
    }
    destination.commit()
}

/// Solves `task` with a progress line. Without a given start it may take another than the first
/// square, and says so. Returns the task from the start that it took.
pub(super) fn solve(
    task: &Task,
    is_start_given: bool,
    time_limit: Option<Duration>,
) -> (Task, Solution) {
    let limits = progress::of_search(task).for_time(time_limit);
    if is_start_given {
        return (task.clone(), task.run(&limits));
    }
    let (solved, solution) = task.run_from_any_start(&limits);
    drop(limits);
    let size = task.puzzle().board().size();
    let first = square_name(task.puzzle().start, size);
    let start = square_name(solved.puzzle().start, size);
    // Given numbers leave the start to be found, so there was no first choice.
    if start != first && task.puzzle().conditions.givens.is_empty() {
        tell(&t!("outcome.other_start", first = first, square = start));
    }
    (solved, solution)
}

/// Whether a tour that is written in this way is a poster.
fn is_poster(style: Style, format: Format) -> bool {
    style == Style::Line && format.is_picture() && format != Format::Gif
}
