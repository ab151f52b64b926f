//! Seeded properties: what is written is read back, and no damage makes the reader panic.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use fastrand::Rng;
use knights_tour::board::notation::SquareName;
use knights_tour::board::{Board, Leaper};
use knights_tour::files::{Expected, Format, ParsedText, Report, parse_text};
use knights_tour::solve::{Limits, PartialTour, Task};
use knights_tour::tour::{Fault, Path};
use knights_tour::{Outcome, Puzzle, Size, Square};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::layouts::LAYOUTS;
use crate::{report, squares, verdict, written};

const TEXT_FORMATS: [Format; 5] =
    [Format::Grid, Format::Csv, Format::Moves, Format::Coords, Format::Json];

/// The squares of a random walk, as a board that is sure to have a tour.
fn toured(seed: u64) -> (Report, Expected, Vec<Square>) {
    let mut rng = Rng::with_seed(seed);
    let size = Size::new(rng.u32(2..9), rng.u32(2..30)).unwrap();
    let (a, b) = rng.choice([(1, 2), (1, 2), (0, 1), (1, 3)]).unwrap();
    let all =
        || (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| Square::new(row, col)));
    let mut path = vec![Square::new(rng.u32(..size.rows()), rng.u32(..size.cols()))];
    loop {
        let here = path[path.len() - 1];
        let is_next = |to: &Square| {
            [(a, b), (b, a)]
                .contains(&(here.row().abs_diff(to.row()), here.col().abs_diff(to.col())))
                && !path.contains(to)
        };
        let onward: Vec<Square> = all().filter(is_next).collect();
        let Some(next) = rng.choice(onward) else { break };
        path.push(next);
    }
    if path.len() < 5 {
        return toured(rng.u64(..));
    }
    let leaper = Leaper::new(a, b).unwrap();
    let board = Board::new(size)
        .with_holes(all().filter(|at| !path.contains(at)))
        .unwrap()
        .with_leaper(leaper)
        .unwrap();
    let report = report(Puzzle::new(board.clone(), path[0]).unwrap());
    let tour = report.solution.walk().unwrap().squares().collect();
    (report, Expected { board: Some(board), leaper: Some(leaper), ..Expected::default() }, tour)
}

fn text(report: &Report, format: Format) -> String {
    String::from_utf8(written(report, format)).unwrap()
}

/// Replaces a random stretch of `bytes` by random bytes, signs, a piece of one of the `samples`, or
/// nothing.
fn damage(bytes: &mut Vec<u8>, samples: &[String], rng: &mut Rng) {
    const SIGNS: &[u8] = b"0199,;|-.#_x/=[](){}\"\n\n\t aNz:\x1b";
    let from = rng.usize(..=bytes.len());
    let length = rng.usize(..12);
    let donor = rng.choice(samples).unwrap().as_bytes();
    let inserted: Vec<u8> = match rng.u8(..4) {
        0 => (0..length).map(|_| rng.u8(..)).collect(),
        1 => (0..length).map(|_| *rng.choice(SIGNS).unwrap()).collect(),
        2 => donor.iter().copied().skip(rng.usize(..=donor.len())).take(3 * length).collect(),
        _ => Vec::new(),
    };
    let removed = [0, 1, length, 9999][rng.usize(..4)];
    bytes.splice(from..bytes.len().min(from + removed), inserted);
}

/// Reads `text`, puts the outcome into words, and returns whether it got a verdict.
fn gets_a_verdict(text: &str, expected: &Expected) -> bool {
    match parse_text(text, expected) {
        Ok(ParsedText::Tours(tours)) => {
            for verdict in tours.found.iter().map(|tour| &tour.verdict) {
                assert_ne!(knights_tour::messages::finding(verdict, &verdict.properties()), "");
                assert!(verdict.culprits().len() < 3);
            }
            true
        }
        Ok(_) => false,
        Err(error) => {
            assert_ne!(error.to_string(), "");
            false
        }
    }
}

/// `FUZZ_SECONDS=300 cargo test --test files damaged` goes on for that long, with new seeds.
#[test]
fn damaged_samples_and_random_bytes_never_panic() {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let began = Instant::now();
    let mut rng = if seconds > 0 { Rng::new() } else { Rng::with_seed(1) };
    let own = (0..6)
        .map(toured)
        .flat_map(|(report, ..)| TEXT_FORMATS.map(|format| text(&report, format)));
    let samples: Vec<String> = own
        .chain(LAYOUTS.iter().chain(&["#..#\n.1..\n..##", ""]).map(|text| text.to_string()))
        .collect();
    let expectations = [
        Expected::default(),
        toured(1).1,
        Expected {
            board: Some(Board::new(Size::new(3, 1_000_000).unwrap())),
            ..Expected::default()
        },
    ];
    let mut rounds = 0;
    let mut judged = 0;
    while rounds < 20_000 || began.elapsed().as_secs() < seconds {
        let mut bytes = rng.choice(&samples).unwrap().clone().into_bytes();
        for _ in 0..rng.usize(1..6) {
            damage(&mut bytes, &samples, &mut rng);
        }
        let damaged = String::from_utf8_lossy(&bytes);
        let expected = &expectations[rounds % expectations.len()];
        match catch_unwind(AssertUnwindSafe(|| gets_a_verdict(&damaged, expected))) {
            Ok(true) => judged += 1,
            Ok(false) => {}
            Err(_) => panic!("on {damaged:?}"),
        }
        rounds += 1;
    }
    println!("{rounds} inputs");
    assert!(judged > rounds / 10, "only {judged} of {rounds} damaged texts got a verdict");
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_text_format_reads_back(seed in any::<u64>()) {
        let (report, expected, tour) = toured(seed);
        for format in TEXT_FORMATS {
            let read = verdict(&text(&report, format), &expected);
            prop_assert_eq!((read.fault, &squares(&read)), (None, &tour), "{}", text(&report, format));
        }
    }

    #[test]
    fn a_tour_with_one_fault_is_never_valid(seed in any::<u64>(), kind in 0..3, place in any::<prop::sample::Index>()) {
        let (mut report, expected, mut tour) = toured(seed);
        let place = place.index(tour.len() - 3) + 1;
        match kind {
            // Neighbours have different colours, so they can never trade places.
            0 => tour.swap(place, place + 1),
            1 => _ = tour.remove(place),
            _ => tour[place + 2] = tour[place],
        }
        report.solution.outcome = Outcome::Found(Path::from_squares(expected.board.as_ref().unwrap().size(), tour).into());
        let mut judged = 0;
        for format in TEXT_FORMATS {
            let text = text(&report, format);
            if let Ok(ParsedText::Tours(tours)) = parse_text(&text, &expected) {
                prop_assert!(tours.found.iter().any(|tour| !tour.is_valid()), "{}", text);
                judged += 1;
            }
        }
        // A faulty grid may be refused, but a list on a given board has nothing to misunderstand.
        prop_assert!(judged >= 2, "only {} formats got a verdict", judged);
    }

    #[test]
    fn every_path_that_is_written_gets_its_true_verdict(seed in any::<u64>(), place in any::<prop::sample::Index>(), has_holes in any::<bool>()) {
        let (mut report, mut expected, mut tour) = toured(seed);
        tour.truncate(2 + place.index(tour.len() - 2));
        let size = expected.board.as_ref().unwrap().size();
        let start = tour[0];
        if !has_holes {
            let board = Board::new(size).with_leaper(expected.leaper.unwrap()).unwrap();
            report.task = Task::automatic(Puzzle::new(board.clone(), start).unwrap());
            expected.board = Some(board);
        }
        expected.start = SquareName::parse(&format!("{},{}", start.row() + 1, start.col() + 1)).ok();
        report.solution.outcome = Outcome::Undecided;
        report.solution.longest = Some(Path::from_squares(size, tour.clone()).into());
        let report = Report::new(report.task, report.solution);
        for format in TEXT_FORMATS {
            let read = verdict(&text(&report, format), &expected);
            prop_assert_eq!((read.fault, &squares(&read)), (Some(Fault::Unfinished), &tour), "{}", text(&report, format));
        }
    }

    #[test]
    fn every_beginning_of_a_tour_can_be_finished(rows in 5..9_u32, closed in any::<bool>(), length in 1..=30_usize) {
        let puzzle = Puzzle::new(Size::new(rows, 6).unwrap(), Square::new(1, 2)).unwrap().closed(closed);
        let mut report = report(puzzle.clone());
        let opening: Vec<_> = report.solution.walk().unwrap().squares().take(length).collect();
        let walk = Path::from_squares(Size::new(rows, 6).unwrap(), opening.clone()).into();
        report.solution = PartialTour::new(&puzzle, walk).unwrap().finish(&Limits::default());
        let read = verdict(&text(&report, Format::Json), &Expected::default());
        prop_assert!(read.fault.is_none() && squares(&read).starts_with(&opening));
    }
}
