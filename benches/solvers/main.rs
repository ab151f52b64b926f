//! `cargo bench --bench solvers [NAME]`

mod best;
#[path = "../common/mod.rs"]
mod common;
mod counting;
mod pictures;
mod puzzles;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use common::{peak_megabytes, quantile};
use knights_tour::board::{Board, Leaper, Symmetry};
use knights_tour::files::read_board;
use knights_tour::solve::{Limits, Method, Solution, Solver, Task};
use knights_tour::{Outcome, Puzzle, Size, Square};

fn main() {
    common::run(&[
        ("backtrack", backtrack),
        ("warnsdorff", warnsdorff),
        ("cover", cover),
        ("boards", boards),
        ("symmetric", symmetric),
        ("stopping", stopping),
        ("blocks", blocks),
        ("printing", printing),
        ("gif", pictures::gif),
        ("verifying", verifying),
        ("puzzles-solving", puzzles::solving),
        ("puzzles-setting", puzzles::setting),
        ("puzzles-printing", puzzles::printing),
        ("best-small", best::small),
        ("best-longest", best::longest),
        ("best-thin", best::thin),
        ("counting-baseline", backtrack),
        ("counting-closed", || counting::closed(7, "34524432316", 5)),
        ("counting-starts", counting::starts),
        ("counting-lists", counting::lists),
        ("counting-estimates", counting::estimates),
        ("counting-waits", counting::waits),
        ("counting-strips", counting::strips),
    ]);
    // These take minutes, and so run only by name.
    for name in std::env::args() {
        match name.as_str() {
            "chessboard" => counting::closed(8, "13267364410532", 1),
            "best-large" => best::large(),
            "best-uncrossed" => best::uncrossed(),
            "honesty" => counting::honesty(),
            _ => {}
        }
    }
}

fn times<T>(runs: usize, mut work: impl FnMut() -> T) -> Vec<Duration> {
    let time = |_| {
        let began = Instant::now();
        std::hint::black_box(work());
        began.elapsed()
    };
    (0..runs).map(time).collect()
}

fn median<T>(runs: usize, work: impl FnMut() -> T) -> Duration {
    quantile(&times(runs, work), 0.5)
}

fn square_board(side: u32, start: Square) -> Puzzle {
    Puzzle::new(Size::new(side, side).unwrap(), start).unwrap()
}

fn find(puzzle: &Puzzle, solver: Solver) -> Solution {
    let solution = Task::new(puzzle.clone(), Method { solver, ..Method::default() })
        .unwrap()
        .run(&Limits::default());
    assert!(matches!(solution.outcome, Outcome::Found(_)));
    solution
}

/// The usual recursion on an 8×8 array.
fn textbook(taken: &mut [[bool; 8]; 8], row: usize, col: usize, depth: u32) -> bool {
    const MOVES: [(isize, isize); 8] =
        [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, -2), (2, -1), (2, 1), (1, 2)];
    taken[row][col] = true;
    let is_solved = depth == 64
        || MOVES.iter().any(|&(down, right)| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            row < 8 && col < 8 && !taken[row][col] && textbook(taken, row, col, depth + 1)
        });
    taken[row][col] = false;
    is_solved
}

/// `PEER` may name a program that makes the same search, to be timed in turn with ours.
fn backtrack() {
    let puzzle = square_board(8, Square::new(7, 0));
    assert_eq!(find(&puzzle, Solver::Backtrack).counters.placements, 30_587_979);
    let peer = std::env::var_os("PEER");
    let (mut ours, mut recursive, mut peers) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..9 {
        ours.extend(times(1, || find(&puzzle, Solver::Backtrack)));
        recursive
            .extend(times(1, || textbook(&mut [[false; 8]; 8], std::hint::black_box(7), 0, 1)));
        peers
            .extend(peer.iter().flat_map(|peer| times(1, || Command::new(peer).output().unwrap())));
    }
    let ours = quantile(&ours, 0.5);
    println!("  8×8 from a1: {ours:.1?}");
    for (name, times) in [("textbook recursion in Rust", recursive), ("PEER", peers)] {
        if !times.is_empty() {
            let theirs = quantile(&times, 0.5);
            println!(
                "  {name}: {theirs:.1?}, of which ours is {:.2}",
                ours.div_duration_f64(theirs)
            );
        }
    }
}

fn warnsdorff() {
    let baseline = square_board(300, Square::new(0, 0)).closed(true);
    println!(
        "  baseline, closed 300×300: {:.1?}",
        median(9, || find(&baseline, Solver::Warnsdorff))
    );
    let mut rng = fastrand::Rng::with_seed(1);
    let squares = Vec::from_iter((0..40).map(|_| [rng.u32(1000..=5000); 2]));
    // As many are thin as are nearly square, and all have 1 to 25 million squares.
    let oblongs = Vec::from_iter((0..20).map(|_| {
        let rows = (6.0 * 500_f64.powf(rng.f64())) as u32;
        [rows, (rng.u32(1_000_000..=25_000_000) / rows).min(1_000_000)]
    }));
    for (name, sizes) in [("squares", squares), ("oblongs", oblongs)] {
        for closed in [false, true] {
            let mut spent = Vec::new();
            let memory = peak_megabytes(|| {
                for &[rows, cols] in &sizes {
                    // A closed tour needs an even side, and an open one may need a light start.
                    let even = |side: u32| if closed { side - side % 2 } else { side };
                    let size = Size::new(if rows == cols { even(rows) } else { rows }, even(cols))
                        .unwrap();
                    let start =
                        Square::new(rng.u32(..size.rows()) / 2 * 2, rng.u32(..size.cols()) / 2 * 2);
                    let puzzle = Puzzle::new(size, start).unwrap().closed(closed);
                    spent.extend(times(1, || find(&puzzle, Solver::Warnsdorff)));
                }
            });
            let (middle, slowest) = (quantile(&spent, 0.5), quantile(&spent, 1.0));
            println!(
                "  {name}, closed: {closed}: median {middle:.2?}, slowest {slowest:.2?}, {memory:.0} MB"
            );
        }
    }
}

/// Cuts stretches out of a tour wherever one move bridges them, so that a tour remains.
fn carved(side: u32) -> Puzzle {
    let start = Square::new(0, 0);
    let method = Method { solver: Solver::Cover, seed: 1, ..Method::default() };
    let solution = Task::new(square_board(side, start), method).unwrap().run(&Limits::default());
    let path: Vec<Square> = solution.walk().unwrap().squares().collect();
    let is_move = |a: Square, b: Square| a.row().abs_diff(b.row()) * a.col().abs_diff(b.col()) == 2;
    let (mut holes, mut from) = (Vec::new(), 0);
    while from + 8 < path.len() {
        let gap = [2, 4, 6]
            .into_iter()
            .find(|gap| is_move(path[from], path[from + gap + 1]))
            .unwrap_or(0);
        holes.extend(&path[from + 1..][..gap]);
        from += if gap > 0 { 3 * gap } else { 1 };
    }
    with_holes(side, holes)
}

/// As many holes of each colour, at random places away from the rim.
fn scattered(side: u32) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(1);
    let inner = (3..side - 3).flat_map(|row| (3..side - 3).map(move |col| Square::new(row, col)));
    let (light, dark): (Vec<_>, Vec<_>) =
        inner.partition(|square| (square.row() + square.col()) % 2 == 0);
    let holes =
        [light, dark].map(|squares| rng.choose_multiple(squares, (side * side / 40) as usize));
    with_holes(side, holes.concat())
}

fn with_holes(side: u32, holes: Vec<Square>) -> Puzzle {
    print!("  {side}×{side} with {} holes: ", holes.len());
    Puzzle::new(
        Board::new(Size::new(side, side).unwrap()).with_holes(holes).unwrap(),
        Square::new(0, 0),
    )
    .unwrap()
}

fn cover() {
    let kinds: [fn(u32) -> Puzzle; 2] = [scattered, carved];
    for (kind, side) in
        kinds.into_iter().flat_map(|kind| [100, 200, 500, 1000].map(|side| (kind, side)))
    {
        let puzzle = kind(side);
        let memory = peak_megabytes(|| find(&puzzle, Solver::Cover));
        let time = median(5, || find(&puzzle, Solver::Cover));
        println!("{time:.1?} ({:.2?} a square), {memory:.0} MB", time / (side * side));
    }
}

/// Five seeds for each size, since the walk is a matter of chance.
fn symmetric() {
    let baseline = square_board(100, Square::new(0, 0)).closed(true);
    println!(
        "  baseline, any closed 100×100 by cover: {:.1?}",
        median(9, || find(&baseline, Solver::Cover))
    );
    for (symmetry, extra_cols, sides) in [
        (Symmetry::Half, 0, (6..=100).step_by(2)),
        (Symmetry::Quarter, 0, (6..=100).step_by(4)),
        (Symmetry::Mirror, 1, (6..=100).step_by(4)),
        (Symmetry::Half, 0, (190..=200).step_by(2)),
    ] {
        let mut spent = Vec::new();
        for (side, seed) in sides.clone().flat_map(|side| (0..5).map(move |seed| (side, seed))) {
            let puzzle =
                Puzzle::new(Size::new(side, side + extra_cols).unwrap(), Square::new(0, 0));
            let task = Task::new(
                puzzle.unwrap().symmetric(symmetry).unwrap(),
                Method { seed, ..Method::default() },
            )
            .unwrap();
            spent.extend(times(1, || {
                assert!(matches!(task.run(&Limits::default()).outcome, Outcome::Found(_)))
            }));
        }
        let (middle, slowest) = (quantile(&spent, 0.5), quantile(&spent, 1.0));
        println!(
            "  {symmetry:?} up to {:?}: median {middle:.1?}, slowest {slowest:.1?}",
            sides.last()
        );
    }
}

/// The longest time that a solver goes without a report, at which it could be stopped.
fn stopping() {
    let report = |puzzle: Puzzle, solver: Solver| {
        let task = Task::new(puzzle, Method { solver, ..Method::default() }).unwrap();
        let silence = |_| {
            let (sender, reports) = std::sync::mpsc::channel();
            let limits = Limits::telling(move |_| sender.send(Instant::now()).unwrap());
            let began = Instant::now();
            task.run(&limits.for_time(Some(Duration::from_secs(5))));
            let times = [vec![began], reports.try_iter().collect(), vec![Instant::now()]].concat();
            times.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap()
        };
        println!("{}, at most {:.1?}", solver.key(), quantile(&[(); 5].map(silence), 0.5));
    };
    report(scattered(1000), Solver::Cover);
    report(carved(1000), Solver::Cover);
    print!("  closed 5000×5000: ");
    report(square_board(5000, Square::new(0, 0)).closed(true), Solver::Warnsdorff);
    print!("  8×8 from a1: ");
    report(square_board(8, Square::new(7, 0)), Solver::Backtrack);
}

/// `BOARDS` names a file with a puzzle a line, in the JSON that docs/performance.md describes.
fn given_boards() -> Vec<(Puzzle, bool)> {
    listed_puzzles("BOARDS")
        .into_iter()
        .map(|(puzzle, line)| (puzzle, line["has_tour"] == true))
        .collect()
}

/// Those of the file that an environment variable names, each with its whole line.
fn listed_puzzles(variable: &str) -> Vec<(Puzzle, serde_json::Value)> {
    #[derive(serde::Deserialize)]
    struct Line {
        board: Vec<String>,
        leaper: [u32; 2],
        start: [u32; 2],
        end: Option<[u32; 2]>,
        closed: bool,
    }
    let Some(file) = std::env::var_os(variable) else {
        println!("  skipped: {variable} is not set");
        return Vec::new();
    };
    let square = |[row, col]: [u32; 2]| Square::new(row - 1, col - 1);
    let pose = |text| {
        let line: Line = serde_json::from_str(text).unwrap();
        let board = read_board(&line.board.join("\n")).unwrap().board;
        let board =
            board.with_leaper(Leaper::new(line.leaper[0], line.leaper[1]).unwrap()).unwrap();
        let puzzle = Puzzle::new(board, square(line.start)).unwrap().closed(line.closed);
        (puzzle.ending_at(line.end.map(square)).unwrap(), serde_json::from_str(text).unwrap())
    };
    let text = std::fs::read_to_string(file).unwrap();
    text.lines().map(pose).collect()
}

fn boards() {
    let cases = given_boards();
    let solve_all = || {
        for (puzzle, has_tour) in &cases {
            assert_eq!(matches!(knights_tour::solve(puzzle), Outcome::Found(_)), *has_tour);
        }
    };
    println!("  {} boards, reasons included: {:.1?}", cases.len(), median(9, solve_all));
}

fn blocks() {
    const SIDE: u32 = 1_000_000;
    const LOOK_UPS: u32 = 2_000_000;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut any_square = move || Square::new(rng.u32(..SIDE), rng.u32(..SIDE));
    let mut build = || find(&square_board(SIDE, any_square()), Solver::Blocks);
    let memory = peak_megabytes(&mut build);
    let builds = times(200, &mut build);
    println!(
        "  building: median {:.2?}, slowest {:.2?}, {memory:.0} MB",
        quantile(&builds, 0.5),
        quantile(&builds, 1.0)
    );

    let (solution, stored) =
        (build(), find(&square_board(3000, Square::new(0, 0)).closed(true), Solver::Warnsdorff));
    for (name, tour, side) in [
        ("computed", solution.walk().unwrap(), SIDE),
        ("baseline, stored 3000×3000", stored.walk().unwrap(), 3000),
    ] {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut each = |look_up: &dyn Fn(&mut fastrand::Rng) -> u64| {
            median(5, || (0..LOOK_UPS).map(|_| look_up(&mut rng)).fold(0, u64::wrapping_add))
                / LOOK_UPS
        };
        let square_at = each(&|rng| tour.square_at(rng.u64(1..=tour.len())).unwrap().row().into());
        let step_at =
            each(&|rng| tour.step_at(Square::new(rng.u32(..side), rng.u32(..side))).unwrap());
        let steps = tour.len().min(200_000_000);
        let walk = median(3, || {
            tour.squares().take(steps as usize).fold(0, |sum, at| sum ^ at.row() ^ at.col())
        });
        let rate = steps as f64 / walk.as_secs_f64() / 1e6;
        println!(
            "  {name}: square at step {square_at:?}, step at square {step_at:?}, {rate:.0} million steps a second"
        );
    }
}

fn printing() {
    let time = |program: &str, arguments: &str| {
        times(1, || {
            Command::new(program).args(arguments.split(' ')).stdout(Stdio::null()).status().unwrap()
        })
    };
    let (mut ours, mut seq) = (Vec::new(), Vec::new());
    for _ in 0..15 {
        ours.extend(time(env!("CARGO_BIN_EXE_knights-tour"), "solve --size 4000"));
        seq.extend(time("seq", "16000000"));
    }
    let (ours, seq) = (quantile(&ours, 0.5), quantile(&seq, 0.5));
    println!(
        "  solve --size 4000: {ours:.1?}; seq 16000000: {seq:.1?}; ratio {:.2}",
        ours.div_duration_f64(seq)
    );
}

fn verifying() {
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &str, arguments: &[&str]| {
        assert!(
            Command::new(program)
                .args(arguments)
                .current_dir(&folder)
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
    };
    let ours = env!("CARGO_BIN_EXE_knights-tour");
    for side in ["1000", "3162"] {
        run(ours, &["solve", "--size", side, "--output", "grid"]);
        let (time, words) = (
            median(5, || run(ours, &["verify", "grid"])),
            median(5, || run("wc", &["-w", "grid"])),
        );
        println!("  a grid of {side}×{side}: {time:.1?}; baseline, wc -w: {words:.1?}");
    }

    std::fs::create_dir(folder.path().join("class")).unwrap();
    run(ours, &["list", "--size", "8", "--tours", "1..1000", "--output", "all"]);
    let all = std::fs::read_to_string(folder.path().join("all")).unwrap();
    for (grid, number) in all.split("\n\n").zip(0..) {
        let output = format!("Board size? 8\nStart? 0 0\n{grid}\nTime: 0.25 s\n");
        std::fs::write(folder.path().join(format!("class/{number}.txt")), output).unwrap();
    }
    let (time, words) = (
        median(5, || run(ours, &["verify", "class", "--format", "csv"])),
        median(5, || run("sh", &["-c", "wc -w class/*"])),
    );
    println!("  a folder of 1,000 grids of 8×8: {time:.1?}; baseline, wc -w: {words:.1?}");
}
