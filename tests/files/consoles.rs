//! Tours among all else that a program prints.

use std::fmt::Write;

use fastrand::Rng;
use knights_tour::board::Board;
use knights_tour::board::notation::SquareName;
use knights_tour::files::{Blanks, Expected, Lines, Remark, read_document};
use knights_tour::tour::Fault;
use knights_tour::{Outcome, Puzzle, Size, Square};

use crate::{squares, tours, verdict};

const GRID: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
const MOVES: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

const OPENINGS: &[&str] = &[
    "",
    "$ python3 tour.py\n",
    "Knight's Tour, lab 4\n====================\n",
    "Board size? 6\nStart row and column? 2 3\n",
    "Size:\n6\nStart:\n1 1\n",
    "6 6\n0 0\n\n",
    "n = 8\nEnter x y: 1 2\n",
    "请输入起点：\n3 4\n",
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

type Layout = fn(Size, &[Square]) -> String;

const LAYOUTS: &[Layout] = &[
    |size, path| {
        grid(size, path, 1, |_, cells| cells.iter().map(|it| format!("{it:>3}")).collect())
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
    |size, path| "Here it is: ".to_owned() + &grid(size, path, 1, |_, cells| cells.join(" ")),
    |size, path| {
        let labels = String::from_iter((0..size.cols()).map(|col| format!("{col:>3}")));
        format!("   {labels}\n")
            + &grid(size, path, 1, |row, cells| format!("{row:>3} {}", cells.join(" ")))
    },
    |size, path| {
        list(path, "", |step, at| chess(size, at) + if step % 5 == 0 { ",\n" } else { ", " })
            .trim()
            .to_owned()
            + " END\n"
    },
    |size, path| list(path, " -> ", |_, at| chess(size, at)),
    |size, path| list(path, "\n", |step, at| format!("Move {step}: knight to {}", chess(size, at))),
    |size, path| list(path, "\n", |_, at| chess(size, at)),
    |_, path| {
        format!(
            "Path: [{}]\n",
            list(path, ", ", |_, at| format!("({}, {})", at.row(), at.col())).trim()
        )
    },
    |_, path| list(path, ", ", |_, at| format!("sq({}, {})", at.row() + 1, at.col() + 1)),
    |_, path| list(path, " ", |_, at| format!("{}/{}", at.row() + 1, at.col() + 1)),
    |_, path| list(path, "\n", |_, at| format!("go to row {}, column {}", at.row(), at.col())),
    |_, path| list(path, "\n", |step, at| format!("{step}. ({},{})", at.row(), at.col())),
    |_, path| list(path, "\n", |step, at| format!("{step} {} {}", at.row() + 1, at.col() + 1)),
];

/// A square that is left out has a dot, and one that is visited twice its later step.
fn grid(size: Size, path: &[Square], first: usize, line: fn(u32, Vec<String>) -> String) -> String {
    let cell = |square| {
        path.iter().rposition(|&at| at == square).map_or(".".into(), |it| (it + first).to_string())
    };
    let cells = |row| (0..size.cols()).map(|col| cell(Square::new(row, col))).collect();
    (0..size.rows()).map(|row| line(row, cells(row)) + "\n").collect()
}

fn list(path: &[Square], between: &str, item: impl Fn(usize, Square) -> String) -> String {
    Vec::from_iter((1..).zip(path).map(|(step, &at)| item(step, at))).join(between) + "\n"
}

fn chess(size: Size, at: Square) -> String {
    format!("{}{}", char::from(b'a' + at.col() as u8), size.rows() - at.row())
}

fn some_tour(rng: &mut Rng) -> (Size, Vec<Square>) {
    let size = Size::new(rng.u32(3..10), rng.u32(3..10)).unwrap();
    let start = Square::new(rng.u32(..size.rows()), rng.u32(..size.cols()));
    match knights_tour::solve(&Puzzle::new(size, start).unwrap()) {
        Outcome::Found(tour) => (size, tour.squares().collect()),
        _ => some_tour(rng),
    }
}

fn spoil(path: &mut Vec<Square>, rng: &mut Rng) {
    let place = rng.usize(1..path.len() - 2);
    match rng.u8(..4) {
        0 => path.swap(place, place + 1),
        1 => _ = path.remove(place),
        2 => path[place + 2] = path[place],
        _ => path.truncate(path.len() - rng.usize(1..4)),
    }
}

#[test]
fn a_clean_console_is_valid_and_a_faulty_one_never() {
    let (mut wrong, mut refused) = (Vec::new(), 0);
    for seed in 0..4000 {
        let mut rng = Rng::with_seed(seed);
        let count = rng.usize(1..=3);
        let faulty = rng.bool().then(|| rng.usize(..count));
        let mut text = String::from(*rng.choice(OPENINGS).unwrap());
        for place in 0..count {
            let (size, mut path) = some_tour(&mut rng);
            if faulty == Some(place) {
                spoil(&mut path, &mut rng);
            }
            if place > 0 || rng.bool() {
                text += &rng.choice(HEADINGS).unwrap().replace('#', &(place + 1).to_string());
            }
            text += &rng.choice(LAYOUTS).unwrap()(size, &path);
        }
        text += rng.choice(TRAILERS).unwrap();

        let verdicts = match read_document(&text, &Expected::default()) {
            Ok(_) => Ok(Vec::from_iter(
                tours(&text, &Expected::default()).found.iter().map(|it| it.is_valid()),
            )),
            Err(error) => Err(error),
        };
        let wanted = Vec::from_iter((0..count).map(|place| faulty != Some(place)));
        match verdicts {
            Ok(verdicts) if verdicts == wanted => {}
            Err(_) if faulty.is_some() => refused += 1,
            other => wrong.push(format!("{other:?}, not {wanted:?}, for {text:?}")),
        }
    }
    wrong.sort_by_key(String::len);
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong[..wrong.len().min(9)].join("\n"));
    assert!(refused < 40, "{refused} of about 2,000 faulty texts got no verdict");
}

#[test]
fn each_tour_has_its_lines_and_its_verdict() {
    let text =
        format!("3 4\nAs moves:\n{MOVES}\n\n4 1 7 10\n8 11 2 5\n3 6 9 12\n{GRID}Calls: 62\n");
    let read = tours(&text, &Expected::default());
    let found =
        Vec::from_iter(read.found.iter().map(|it| (it.lines.first, it.lines.last, it.is_valid())));
    assert_eq!(
        (found, read.passed_over),
        (vec![(3, 3, true), (5, 7, false), (8, 10, true)], vec![])
    );
}

#[test]
fn what_could_be_part_of_a_tour_is_never_dropped_unsaid() {
    let read = tours(&format!("Rows, columns and start: 3 4 1 1\n{GRID}"), &Expected::default());
    assert_eq!((read.found[0].is_valid(), read.passed_over), (true, vec![Lines::single(1)]));

    let mut by_square = String::new();
    for (step, place) in GRID.split_whitespace().zip(0..) {
        writeln!(by_square, "Square {},{} has step {step}", place / 4, place % 4).unwrap();
    }
    let read = tours(&(by_square + GRID), &Expected::default());
    assert_eq!(read.passed_over, [Lines { first: 1, last: 12 }]);
}

#[test]
fn a_short_line_joins_a_tour_if_that_lengthens_its_legal_run() {
    let clean = squares(&verdict(GRID, &Expected::default()));
    for text in [
        format!("Start: a3\n{}", &MOVES[3..]),
        format!("a3\n{MOVES}"),
        format!("Size? 3 Start? {GRID}"),
        "0 3 6 9\n7 10 1 4\n2 5 8 11\n12\n".into(),
    ] {
        let read = verdict(&text, &Expected::default());
        assert_eq!((read.fault, squares(&read)), (None, clean.clone()), "{text}");
    }
}

#[test]
fn the_reading_with_the_longest_legal_run_is_taken_and_named() {
    let sized =
        || Expected { board: Some(Board::new(Size::new(3, 4).unwrap())), ..Expected::default() };
    let from = |start| Expected { start: SquareName::parse(start).ok(), ..Expected::default() };
    let pairs = "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (1,0) (2,2) (0,3) (1,1) (2,3)";
    let ending = Expected { end: SquareName::parse("3,4").ok(), ..from("1,1") };
    for (text, expected, remark, fault) in [
        (
            "1 4 7 10\n8 11 2 5\n3 6 9 0",
            from("1,1"),
            Remark::ZeroIsLeftOut,
            Some(Fault::Unfinished),
        ),
        ("0 3 6 9\n7 10 1 4\n2 5 8 11", from("a3"), Remark::ZeroIsFirstStep, None),
        (pairs, sized(), Remark::Pairs { from_zero: true, column_first: false }, None),
        (pairs, ending, Remark::Pairs { from_zero: true, column_first: false }, None),
        (pairs, from("1,1"), Remark::Pairs { from_zero: true, column_first: true }, None),
        ("1 4 7 10 8 11 2 5 3 6 9 12", sized(), Remark::FlatGrid, None),
        ("0 6 8 1 7 9 2 4 10 3 5 11", sized(), Remark::SquareNumbers { from_zero: true }, None),
    ] {
        let tour = &tours(text, &expected).found[0];
        assert_eq!((&tour.remarks[..], tour.verdict.fault), (&[remark][..], fault), "{text}");
    }
}

#[test]
fn the_verdict_says_when_the_other_meaning_of_blanks_would_change_it() {
    for (sign, other) in [
        (".", Blanks::Holes),
        ("x", Blanks::Holes),
        ("-1", Blanks::Holes),
        ("-", Blanks::Unvisited),
        ("#", Blanks::Unvisited),
        ("__", Blanks::Unvisited),
        ("", Blanks::Unvisited),
    ] {
        let text = format!("  1  4  7\n  6{sign:>3}  2\n  3  8  5");
        let usual = &tours(&text, &Expected::default()).found[0];
        assert_eq!(
            (usual.is_valid(), &usual.remarks[..]),
            (other == Blanks::Unvisited, &[Remark::OtherBlanks(other)][..]),
            "{text}"
        );
        let settled =
            &tours(&text, &Expected { blanks: Some(other), ..Expected::default() }).found[0];
        assert_eq!((settled.is_valid(), settled.remarks.len()), (!usual.is_valid(), 0), "{text}");
    }
}
