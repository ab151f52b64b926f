//! The arguments as typed. Values stay text here, so that every complaint about one is our own.

use std::path::PathBuf;

use clap::{Arg, Parser, Subcommand};

fn help(key: &str) -> String {
    t!(key).into()
}

/// Hides the options with these `names` from the help of a command that has no use for them.
fn hiding(names: &[&str]) -> impl Fn(Arg) -> Arg {
    |option| {
        let is_hidden = names.contains(&option.get_id().as_str());
        option.hide(is_hidden)
    }
}

#[derive(Parser)]
#[command(version, about = help("help.about"), after_help = help("help.examples"), args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<CommandArgs>,
    #[command(flatten)]
    pub window: WindowArgs,
    // This field is here for the help alone, since the option is read before the rest.
    #[arg(long, global = true, help = help("help.lang"))]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub enum CommandArgs {
    #[command(about = help("help.solve"), after_help = help("help.solve_examples"))]
    Solve(Box<SolveArgs>),
    #[command(about = help("help.count"), after_help = help("help.count_examples"))]
    #[command(mut_args(hiding(&["symmetry", "solver", "search_anyway", "move_order", "tie_break"])))]
    #[command(mut_arg("start", |option| option.help(help("help.count_start"))))]
    Count(Box<CountArgs>),
    #[command(about = help("help.list"), after_help = help("help.list_examples"))]
    #[command(mut_args(hiding(&["symmetry", "solver", "search_anyway", "tie_break"])))]
    List(Box<ListArgs>),
    #[command(about = help("help.verify"), after_help = help("help.verify_examples"))]
    #[command(mut_arg("start", |option| option.help(help("help.verify_start"))))]
    #[command(mut_arg("size", |option| option.help(help("help.verify_size"))))]
    Verify(Box<VerifyArgs>),
    #[command(about = help("help.puzzle"), after_help = help("help.puzzle_examples"))]
    Puzzle(Box<SetArgs>),
    #[command(about = help("help.explain"), after_help = help("help.explain_examples"))]
    Explain(Box<ExplainArgs>),
    #[command(about = help("help.completions"))]
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
pub struct WindowArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub shape: ShapeArgs,
    #[command(flatten)]
    pub timing: TimingArgs,
    #[arg(long, help = help("help.style"))]
    pub style: Option<String>,
    #[arg(long, help = help("help.view"))]
    pub view: Option<String>,
    #[arg(help = help("help.file"))]
    pub file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub shape: ShapeArgs,
    #[arg(long, value_name = "GOAL", help = help("help.best"))]
    pub best: Option<String>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, help = help("help.time_limit"))]
    pub time_limit: Option<String>,
    #[arg(long, help = help("help.format"))]
    pub format: Option<String>,
    #[arg(long, value_name = "FILE", help = help("help.output"))]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "FIRST..LAST", allow_hyphen_values = true, help = help("help.steps"))]
    pub steps: Option<String>,
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true, help = help("help.step_at"))]
    pub step_at: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help("help.trace"))]
    pub trace: Option<String>,
    #[command(flatten)]
    pub timing: TimingArgs,
    #[arg(long, help = help("help.style"))]
    pub style: Option<String>,
    #[arg(long, help = help("help.annotate"))]
    pub annotate: bool,
    #[command(flatten)]
    pub framing: FramingArgs,
}

#[derive(clap::Args)]
pub struct CountArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[arg(long, help = help("help.by_start"))]
    pub by_start: bool,
    #[arg(long, help = help("help.estimate"))]
    pub estimate: bool,
    #[arg(long, value_name = "MB", allow_negative_numbers = true, help = help("help.memory"))]
    pub memory: Option<String>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, help = help("help.count_time_limit"))]
    pub time_limit: Option<String>,
    #[arg(long, help = help("help.text_or_json"))]
    pub format: Option<String>,
}

#[derive(clap::Args)]
pub struct ListArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[arg(long, value_name = "FIRST..LAST", allow_hyphen_values = true, help = help("help.tours"))]
    pub tours: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help("help.sample"))]
    pub sample: Option<String>,
    #[arg(long, value_name = "MB", allow_negative_numbers = true, help = help("help.memory"))]
    pub memory: Option<String>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, help = help("help.list_time_limit"))]
    pub time_limit: Option<String>,
    #[arg(long, help = help("help.list_format"))]
    pub format: Option<String>,
    #[arg(long, value_name = "FILE", help = help("help.output"))]
    pub output: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct VerifyArgs {
    #[arg(value_name = "FILE", required = true, help = help("help.tour_file"))]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub ends: EndArgs,
    #[arg(long, value_name = "holes|unvisited", help = help("help.blanks"))]
    pub blanks: Option<String>,
    #[arg(long, help = help("help.verify_format"))]
    pub format: Option<String>,
}

#[derive(clap::Args)]
pub struct SetArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[arg(long, help = help("help.closed"))]
    pub closed: bool,
    #[arg(long, value_name = "GRADE,…", help = help("help.grade"))]
    pub grade: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help("help.puzzle_seed"))]
    pub seed: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help("help.puzzle_count"))]
    pub count: Option<String>,
    #[arg(long, help = help("help.answers"))]
    pub answers: bool,
    #[arg(long, value_name = "1|2|4|6", allow_negative_numbers = true, help = help("help.per_page"))]
    pub per_page: Option<String>,
    #[command(flatten)]
    pub framing: FramingArgs,
    #[arg(long, help = help("help.puzzle_format"))]
    pub format: Option<String>,
    #[arg(long, value_name = "FILE", help = help("help.output"))]
    pub output: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ExplainArgs {
    #[arg(long, value_name = "FILE", help = help("help.explain_board"))]
    pub board: PathBuf,
    #[arg(long, value_name = "A,B", allow_hyphen_values = true, help = help("help.leaper"))]
    pub leaper: Option<String>,
    #[arg(long, help = help("help.closed"))]
    pub closed: bool,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, help = help("help.explain_time_limit"))]
    pub time_limit: Option<String>,
    #[arg(long, help = help("help.text_or_json"))]
    pub format: Option<String>,
}

#[derive(clap::Args)]
pub struct BoardArgs {
    #[arg(long, allow_hyphen_values = true, help = help("help.size"))]
    pub size: Option<String>,
    #[arg(long, value_name = "FILE", help = help("help.board"))]
    pub board: Option<PathBuf>,
    #[arg(long, value_name = "A,B", allow_hyphen_values = true, help = help("help.leaper"))]
    pub leaper: Option<String>,
}

#[derive(clap::Args)]
pub struct EndArgs {
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true, help = help("help.start"))]
    pub start: Option<String>,
    #[arg(long, help = help("help.closed"))]
    pub closed: bool,
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true, help = help("help.end"))]
    pub end: Option<String>,
    #[arg(long, value_name = "half|quarter|mirror", help = help("help.symmetry"))]
    pub symmetry: Option<String>,
    #[arg(long, help = help("help.from_zero"))]
    pub from_zero: bool,
}

#[derive(clap::Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub ends: EndArgs,
    #[arg(long, help = help("help.solver"))]
    pub solver: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help("help.seed"))]
    pub seed: Option<String>,
    #[arg(long, help = help("help.search_anyway"))]
    pub search_anyway: bool,
    #[arg(long, value_name = "R,C R,C …", allow_hyphen_values = true, help = help("help.move_order"))]
    pub move_order: Option<String>,
    #[arg(long, value_name = "centre|edge|order", help = help("help.tie_break"))]
    pub tie_break: Option<String>,
}

#[derive(clap::Args)]
pub struct ShapeArgs {
    #[arg(long, value_name = "TEXT", help = help("help.text"))]
    pub text: Option<String>,
    #[arg(long, value_name = "FILE", help = help("help.picture"))]
    pub picture: Option<PathBuf>,
    #[arg(long, value_name = "ROWS", allow_negative_numbers = true, help = help("help.height"))]
    pub height: Option<String>,
    #[arg(long, help = help("help.repair"))]
    pub repair: bool,
}

#[derive(clap::Args)]
pub struct TimingArgs {
    #[arg(long, value_name = "MS", allow_negative_numbers = true, help = help("help.delay"))]
    pub delay: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = help("help.frequency"))]
    pub frequency: Option<String>,
    #[arg(long, value_name = "X", allow_negative_numbers = true, help = help("help.speed"))]
    pub speed: Option<String>,
}

#[derive(clap::Args)]
pub struct FramingArgs {
    #[arg(long, value_name = "a4|a3|letter", help = help("help.paper"))]
    pub paper: Option<String>,
    #[arg(long, value_name = "PIXELS", allow_negative_numbers = true, help = help("help.width"))]
    pub width: Option<String>,
    #[arg(long, value_name = "TEXT", help = help("help.title"))]
    pub title: Option<String>,
}
