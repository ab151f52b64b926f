//! Tours among all else that a program prints.

use std::fmt::Write;

use knights_tour::Size;
use knights_tour::board::Board;
use knights_tour::board::notation::SquareName;
use knights_tour::files::{Blanks, Expected, FoundTour, Lines, Remark, parse_text};
use knights_tour::tour::Fault;

use crate::{squares, tours, verdict};

const GRID: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
const MOVES: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

#[test]
fn each_tour_has_its_lines_and_its_verdict() {
    let text =
        format!("3 4\nAs moves:\n{MOVES}\n\n4 1 7 10\n8 11 2 5\n3 6 9 12\n{GRID}Calls: 62\n");
    let read = tours(&text, &Expected::default());
    let found: Vec<_> = read
        .found
        .iter()
        .map(|tour| (tour.lines.first, tour.lines.last, tour.is_valid()))
        .collect();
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
fn a_note_that_names_a_square_off_the_board_does_not_join_a_tour() {
    let read = verdict(&format!("{MOVES}\nNext would be e3\n"), &Expected::default());
    assert_eq!((read.fault, read.legal_steps), (None, 12));
}

#[test]
fn a_move_that_does_not_begin_where_the_last_ended_is_a_fault() {
    let names: Vec<&str> = MOVES.split(' ').collect();
    let moves: Vec<String> = names.windows(2).map(|ends| ends.join(" -> ")).collect();
    let text = moves.join(", ");
    assert_eq!(verdict(&text, &Expected::default()).fault, None);

    let broken = verdict(&text.replace("b3 -> d2", "b1 -> d2"), &Expected::default());
    assert_eq!(broken.faulty_step(), Some(5));
}

#[test]
fn a_tour_does_not_answer_a_puzzle_that_has_a_number_in_another_column() {
    let validities = |given: u32| -> Vec<bool> {
        let text = format!("1 . 7 .\n. . 2 .\n. {given} . 12\n\n{GRID}");
        tours(&text, &Expected::default()).found.iter().map(FoundTour::is_valid).collect()
    };
    assert_eq!(validities(6), [true]);
    assert_eq!(validities(9), [false, true]);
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

#[test]
fn what_is_not_understood_gets_no_verdict() {
    let descriptive = "Q5, K7, KN8, KB6, KR7, KB8, Q7, QN8\nQR6, QB7, QR8, QN6, K2, QB3, QN5, Q4";
    for text in ["(0, 0)\nNo solution found", "Start: a1", "14710\n81125\n36912", descriptive] {
        let error = parse_text(text, &Expected::default()).unwrap_err().to_string();
        assert!(error.to_lowercase().contains("line"), "{error} for {text}");
    }
    for text in ["a1", "(0, 0)\n", "[0, 0]", "1"] {
        assert_eq!(verdict(text, &Expected::default()).fault, None, "{text}");
    }
}

#[test]
fn the_likeliest_cause_is_named() {
    let on_eight = Expected { board: Some(Board::default()), ..Expected::default() };
    for text in [GRID, MOVES] {
        assert_eq!(
            tours(text, &on_eight).found[0].remarks,
            [Remark::OtherSize(Size::new(3, 4).unwrap())]
        );
    }
    let zeros = &tours("1 4 7 0\n8 0 2 5\n3 6 12 0", &Expected::default()).found[0];
    assert_eq!((zeros.verdict.fault, zeros.remarks.len()), (Some(Fault::NumberMissing(9)), 0));

    let off = verdict(&format!("{MOVES} f2"), &Expected::default());
    assert!(matches!(off.fault, Some(Fault::NotOnBoard(_))) && off.faulty_step() == Some(13));
}

#[test]
fn a_number_before_a_run_of_square_numbers_is_its_label_only_if_it_is_set_off() {
    let on_five =
        Expected { board: Some(Board::new(Size::new(5, 5).unwrap())), ..Expected::default() };
    let run = "1 8 5 14 25 18 21 12 19 10 3 6 13 22 11 2 9 20 23 16 7 4 15 24 17";
    for label in ["(1)", "1.", "1:", "#1)", "Tour 1:"] {
        assert_eq!(verdict(&format!("{label} {run}"), &on_five).fault, None, "{label}");
    }
    assert!(verdict(&format!("12 {run}"), &on_five).fault.is_some());
    let by_line: String =
        run.split(' ').zip(1..).map(|(square, step)| format!("{step}. {square}\n")).collect();
    assert_eq!(verdict(&by_line, &on_five).fault, None);
}

#[test]
fn a_short_last_row_lacks_squares_that_were_not_reached_unless_they_are_holes() {
    let text = "1 4 7 10\n8 11 2 5\n3 6 9";
    let usual = &tours(text, &Expected::default()).found[0];
    assert_eq!(
        (usual.verdict.fault, &usual.remarks[..]),
        (Some(Fault::Unfinished), &[Remark::OtherBlanks(Blanks::Holes)][..])
    );
    assert_eq!(
        verdict(text, &Expected { blanks: Some(Blanks::Holes), ..Expected::default() }).fault,
        None
    );
}
