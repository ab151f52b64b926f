//! What a class hands in: seeded programs with prompts, layouts, encodings and real bugs.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use fastrand::Rng;
use knights_tour::board::Board;
use knights_tour::files::{Expected, FoundTour, ParsedText, parse_text};
use knights_tour::{Outcome, Puzzle, Size, Square};

const OPENINGS: &[&str] = &[
    "",
    "$ python3 tour.py\n",
    "Knight's Tour, lab 4\n====================\n",
    "Board size? 6\nStart row and column? 2 3\n",
    "Size:\n6\nStart:\n1 1\n",
    "6 6\n0 0\n\n",
    "n = 8\nEnter x y: 1 2\n",
    "请输入起点：\n3 4\n",
    "起点：1 1\n",
    "\x1b[2J\x1b[H",
    "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n\n",
    "2026-01-05 09:30:12 INFO starting on 8x8\n",
];
const HEADINGS: &[&str] = &[
    "\n",
    "\nSolution #:\n",
    "Tour # of 3\n",
    "----------\n",
    "第#种走法：\n",
    "\n\n== Run # ==\n\n",
];
const TRAILERS: &[&str] = &[
    "",
    "Done.\n",
    "Time: 0.25 s\nCalls: 81234\n",
    "\n81234\n",
    "Found after 5120 steps in 12 ms\n",
    "Process finished with exit code 0\n",
    "Again? (y/n) n\n",
];

/// Prompts as a Windows program writes them to a file.
const PROMPTS: &[(&Encoding, &str)] = &[
    (GBK, "请输入棋盘大小：8\n马的路线：\n"),
    (BIG5, "請輸入起點：1 1\n成功走完：\n"),
    (SHIFT_JIS, "ボードのサイズ：8\n結果を表示します\n"),
    (EUC_KR, "시작 위치: 1 1\n결과:\n"),
    (WINDOWS_1251, "Размер доски: 8\nМаршрут найден:\n"),
    (WINDOWS_1252, "Größe des Bretts: 8\nLösung:\n"),
];

/// A row and a column from 0, which may be off the board.
type Place = (i32, i32);

type Layout = fn(Size, &[Place]) -> String;

const GRIDS: &[Layout] = &[
    |size, path| {
        grid(size, path, 1, |_, cells| cells.iter().map(|cell| format!("{cell:>3}")).collect())
    },
    |size, path| grid(size, path, 0, |_, cells| cells.join(" ")),
    |size, path| grid(size, path, 1, |_, cells| cells.join("\t") + "\t\n"),
    |size, path| grid(size, path, 1, |_, cells| format!("[{}]", cells.join(", "))),
    |size, path| grid(size, path, 1, |_, cells| format!("| {} |\n+---+---+", cells.join(" | "))),
    |size, path| grid(size, path, 1, |row, cells| format!("Row {row}: {}", cells.join(" "))),
    |size, path| {
        grid(size, path, 1, |row, cells| format!("10:15:{row:02} [main] INFO {}", cells.join(" ")))
    },
    |size, path| grid(size, path, 1, |_, cells| format!("\x1b[32m{}\x1b[0m", cells.join(","))),
    |size, path| grid(size, path, 1, |_, cells| cells.join(" & ") + r" \\ \hline"),
    |size, path| "Here it is: ".to_owned() + &grid(size, path, 1, |_, cells| cells.join(" ")),
    |size, path| {
        let labels: String = (0..size.cols()).map(|col| format!("{col:>3}")).collect();
        format!("   {labels}\n")
            + &grid(size, path, 1, |row, cells| format!("{row:>3} {}", cells.join(" ")))
    },
];

/// The number of layouts at the head of `LISTS` that name chess squares.
const CHESS_LISTS: usize = 4;

const LISTS: &[Layout] = &[
    |size, path| {
        list(path, "", |step, at| chess(size, at) + if step % 5 == 0 { ",\n" } else { ", " })
            .trim()
            .to_owned()
            + " END\n"
    },
    |size, path| list(path, " -> ", |_, at| chess(size, at)),
    |size, path| list(path, "\n", |step, at| format!("Move {step}: knight to {}", chess(size, at))),
    |size, path| list(path, "\n", |_, at| chess(size, at)),
    |_, path| format!("Path: [{}]\n", list(path, ", ", |_, at| format!("{at:?}")).trim()),
    |_, path| list(path, ", ", |_, (row, col)| format!("sq({}, {})", row + 1, col + 1)),
    |_, path| list(path, " ", |_, (row, col)| format!("{}/{}", row + 1, col + 1)),
    |_, path| list(path, "\n", |_, (row, col)| format!("go to row {row}, column {col}")),
    |_, path| list(path, "\n", |step, (row, col)| format!("{step}. ({row},{col})")),
    |_, path| list(path, "\n", |step, (row, col)| format!("{step} {} {}", row + 1, col + 1)),
    |_, path| list(path, "\n", |_, at| format!("{at:?}")),
];

/// A square that is left out has a dot, and one that is visited twice its later step.
fn grid(
    size: Size,
    path: &[Place],
    first: usize,
    line: impl Fn(i32, Vec<String>) -> String,
) -> String {
    let cell = |square| match path.iter().rposition(|&at| at == square) {
        Some(index) => (index + first).to_string(),
        None => ".".into(),
    };
    let cells = |row| (0..size.cols() as i32).map(|col| cell((row, col))).collect();
    (0..size.rows() as i32).map(|row| line(row, cells(row)) + "\n").collect()
}

fn list(path: &[Place], between: &str, item: impl Fn(usize, Place) -> String) -> String {
    let items: Vec<String> = (1..).zip(path).map(|(step, &at)| item(step, at)).collect();
    items.join(between) + "\n"
}

fn chess(size: Size, (row, col): Place) -> String {
    format!("{}{}", char::from(b'a'.wrapping_add_signed(col as i8)), size.rows() as i32 - row)
}

fn tour_on(size: Size, rng: &mut Rng) -> Option<Vec<Place>> {
    let start = Square::new(rng.u32(..size.rows()), rng.u32(..size.cols()));
    let Outcome::Found(tour) = knights_tour::solve(&Puzzle::new(size, start).unwrap()) else {
        return None;
    };
    Some(tour.squares().map(|at| (at.row() as i32, at.col() as i32)).collect())
}

fn some_tour(rng: &mut Rng) -> (Size, Vec<Place>) {
    loop {
        let size = Size::new(rng.u32(3..10), rng.u32(3..10)).unwrap();
        if let Some(path) = tour_on(size, rng) {
            return (size, path);
        }
    }
}

/// The bugs that show in any layout.
fn spoil(path: &mut Vec<Place>, rng: &mut Rng) {
    let place = rng.usize(1..path.len() - 2);
    match rng.u8(..5) {
        0 => path.swap(place, place + 1),
        1 => _ = path.remove(place),
        2 => path[place + 2] = path[place],
        3 => path.truncate(path.len() - 1),
        _ => path.truncate(path.len() - rng.usize(1..4)),
    }
}

/// The bugs that only a list can show: a step too many, off the board, or a negative index.
fn stray(size: Size, path: &mut Vec<Place>, rng: &mut Rng, is_chess: bool) {
    let rows = size.rows() as i32;
    let cols = size.cols() as i32;
    let place = rng.usize(..path.len());
    let (row, col) = path[place];
    let off = rng.choice([(-1, col), (rows, col), (row, -1), (row, cols)]).unwrap();
    match rng.u8(..5) {
        0 => path.insert(0, off),
        1 => path.push(off),
        2 => path.insert(place, off),
        3 if !is_chess => path[place] = (row - rows, col),
        _ => path[place] = off,
    }
}

fn verdicts(text: &str, expected: &Expected) -> Result<Vec<bool>, String> {
    match parse_text(text, expected) {
        Ok(ParsedText::Tours(tours)) => Ok(tours.found.iter().map(FoundTour::is_valid).collect()),
        other => Err(format!("{other:?}")),
    }
}

/// Tells the reader the `size` half of the time.
fn sized(size: Size, rng: &mut Rng) -> Expected {
    Expected { board: rng.bool().then(|| Board::new(size)), ..Expected::default() }
}

/// Each case is a text, what the reader is told, and the true verdict on each tour in it. A faulty
/// text may be refused, but no more than `most_refused` of the `count` cases.
#[track_caller]
fn check(count: u64, most_refused: u32, case: impl Fn(&mut Rng) -> (String, Expected, Vec<bool>)) {
    let mut wrong = Vec::new();
    let mut refused = 0;
    for seed in 0..count {
        let (text, expected, wanted) = case(&mut Rng::with_seed(seed));
        match verdicts(&text, &expected) {
            Ok(verdicts) if verdicts == wanted => {}
            Err(_) if wanted.contains(&false) => refused += 1,
            other => wrong.push(format!(
                "{other:?}, not {wanted:?}, sized {}, for {text:?}",
                expected.board.is_some()
            )),
        }
    }
    wrong.sort_by_key(String::len);
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong[..wrong.len().min(6)].join("\n"));
    assert!(refused <= most_refused, "{refused} faulty texts got no verdict");
}

fn amid_prompts(output: &str, rng: &mut Rng) -> String {
    let (encoding, prompt) = rng.choice(PROMPTS).unwrap();
    let foreign = String::from_utf8_lossy(&encoding.encode(prompt).0).into_owned();
    let opening = if rng.u8(..4) == 0 { &foreign } else { *rng.choice(OPENINGS).unwrap() };
    format!("{opening}{output}{}", rng.choice(TRAILERS).unwrap())
}

#[test]
fn a_clean_console_is_valid_and_a_faulty_one_never() {
    check(4000, 40, |rng| {
        let count = rng.usize(1..=3);
        let faulty = rng.bool().then(|| rng.usize(..count));
        let mut text = String::new();
        for place in 0..count {
            let (size, mut path) = some_tour(rng);
            if faulty == Some(place) {
                spoil(&mut path, rng);
            }
            if place > 0 || rng.bool() {
                text += &rng.choice(HEADINGS).unwrap().replace('#', &(place + 1).to_string());
            }
            text += &rng.choice([GRIDS, LISTS].concat()).unwrap()(size, &path);
        }
        let wanted = (0..count).map(|place| faulty != Some(place)).collect();
        (amid_prompts(&text, rng), Expected::default(), wanted)
    });
}

#[test]
fn a_step_off_the_board_is_never_dropped() {
    check(3000, 30, |rng| {
        let (size, mut path) = some_tour(rng);
        let layout = rng.usize(..LISTS.len());
        stray(size, &mut path, rng, layout < CHESS_LISTS);
        (amid_prompts(&LISTS[layout](size, &path), rng), sized(size, rng), vec![false])
    });
}

#[test]
fn a_crash_part_of_the_way_is_never_valid() {
    const CRASHES: [&str; 3] =
        ["No solution found\n", "Segmentation fault\n", "IndexError: list index out of range\n"];
    let mut judged = 0;
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let (size, path) = some_tour(rng);
        let output =
            rng.choice([GRIDS, LISTS].concat()).unwrap()(size, &path[..rng.usize(1..path.len())]);
        let text =
            format!("{}{output}{}", rng.choice(OPENINGS).unwrap(), rng.choice(CRASHES).unwrap());
        if let Ok(validities) = verdicts(&text, &sized(size, rng)) {
            assert!(validities.contains(&false), "{text}");
            judged += 1;
        }
    }
    // A path of a few steps may be refused, but about three in four have eight steps or more.
    assert!(judged >= 800, "only {judged} of 2000 texts got a verdict");
}

#[test]
fn snapshots_are_one_run() {
    check(600, 6, |rng| {
        let (size, mut path) = some_tour(rng);
        let is_whole = rng.bool();
        if !is_whole {
            path.truncate(path.len() - rng.usize(1..4));
        }
        let (first, blank) =
            rng.choice([(1, "0"), (1, "."), (0, "-1"), (1, "-"), (1, "_")]).unwrap();
        let (heading, spacing) = rng
            .choice([
                ("\n", ""),
                ("\nStep #\n", ""),
                ("Board:\n", ""),
                ("", ""),
                ("\nTurn: #\n\n", "\n"),
            ])
            .unwrap();
        // The length of the path in each snapshot. Some steps are taken back and made again.
        let mut steps: Vec<usize> = (1..=path.len()).collect();
        for _ in 0..rng.usize(..3) {
            let length = rng.usize(3..steps.len());
            steps.splice(length..length, [steps[length - 1].max(2) - 1, steps[length - 1]]);
        }
        let row = |_, cells: Vec<String>| {
            let padded = cells.iter().map(|cell| format!("{:>3}", cell.replace('.', blank)));
            padded.collect::<String>() + spacing
        };
        let snapshot = |step: &usize| {
            heading.replace('#', &step.to_string()) + &grid(size, &path[..*step], first, row)
        };
        let text: String = steps.iter().map(snapshot).collect();
        (amid_prompts(&text, rng), sized(size, rng), vec![is_whole])
    });
}

#[test]
fn grids_side_by_side_are_separate_tours() {
    check(1000, 20, |rng| {
        let (size, _) = some_tour(rng);
        let count = rng.usize(2..=4);
        let mut paths: Vec<Vec<Place>> =
            std::iter::repeat_with(|| tour_on(size, rng)).flatten().take(count).collect();
        let faulty = rng.bool().then(|| rng.usize(..count));
        if let Some(place) = faulty {
            spoil(&mut paths[place], rng);
        }
        let grids: Vec<String> = paths.iter().map(|path| GRIDS[0](size, path)).collect();
        let gutter = rng.choice(["      ", "  |", "\t"]).unwrap();
        let line = |row| {
            let parts: Vec<&str> = grids.iter().filter_map(|grid| grid.lines().nth(row)).collect();
            parts.join(gutter) + "\n"
        };
        let text: String = (0..size.rows() as usize).map(line).collect();
        let wanted = (0..count).map(|place| faulty != Some(place)).collect();
        (amid_prompts(&text, rng), sized(size, rng), wanted)
    });
}
