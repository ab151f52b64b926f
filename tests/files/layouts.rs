//! One tour in the many ways that people write it, and what is refused.

use knights_tour::files::{Expected, parse_text};
use knights_tour::solve::Solver;
use knights_tour::tour::{Fault, TourProperties};
use knights_tour::{Puzzle, Size, Square};

use crate::{squares, tours, verdict};

const GRID: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";

pub const LAYOUTS: &[&str] = &[
    GRID,
    "My tour of 3x4, 2026-01-05\r\n\r\n 0  3  6  9\r\n\r\n 7 10  1  4\r\n\r\n 2  5  8 11\r\nFound in 0.3 s\r\n",
    "3 4\n1 4 7 10\n8 11 2 5\n3 6 9 12",
    "Tour;;;;\n;;;;\n;\"1\";\"4\";\"7\";\"10\"\n;8;11;2;5\n;;;;\n;3;6;9;12\n;;;;\n",
    "1\t4\t7\t10\r8\t11\t2\t5\r3\t6\t9\t12",
    "1.0,4.0,7.0,10.0,\n\t8.0,11.0,2.0,5.0,\n\t3.0,6.0,9.0,12.0",
    ",A,B,C,D\n3,1,4,7,10\n2,8,11,2,5\n1,3,6,9,12\n,,,,\n",
    "   0  1  2  3\n0  1  4  7 10\n1  8 11  2  5\n2  3  6  9 12",
    "3| 1 4 7 10 |3\n2| 8 11 2 5 |2\n1| 3 6 9 12 |1\n +----------+\n   a b c d",
    "| a | b | c | d |\n|---|:-:|---|---|\n| 1 | 4 | 7 | 10 |\n| 8 | 11 | 2 | 5 |\n| 3 | 6 | 9 | 12 |",
    "┌──┬──┬──┬──┐\n│01│04│07│10│\n├──┼──┼──┼──┤\n│08│11│02│05│\n├──┼──┼──┼──┤\n│03│06│09│12│\n└──┴──┴──┴──┘",
    "board = [[1, 4, 7, 10], [8, 11, 2, 5],\n  [3, 6,\n 9, 12]]",
    "[[ 1.  4.  7. 10.]\n [ 8. 11.  2.  5.]\n [ 3.  6.  9. 12.]]",
    "{ {1,4,7,10},\n  {8,11,2,5},\n  {3,6,9,12} };",
    "1.00e+00 4.00e+00 7.00e+00 1.00e+01\n8.00e+00 1.10e+01 2.00e+00 5.00e+00\n3e+00 6e+00 9e+00 1.2e+01",
    "Mine:\n```json\n{\"rows\": 3, \"cols\": 4, \"path\": [[1,1],[2,3],[3,1],[1,2],[2,4],[3,2],[1,3],[2,1],[3,3],[1,4],[2,2],[3,4]]}\n```",
    "[ 1][ 4][ 7][10]\n[ 8][11][ 2][ 5]\n[ 3][ 6][ 9][12]",
    "马踏棋盘\n１，４，７，１０\n８，１１，２，５\n３，６，９，１２",
    "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1",
    "a3c2a1b3d2b1c3a2c1d3b2d1",
    "{\"board\": [[1,4,7,10],[8,11,2,5],[3,6,9,12]], \"ms\": 3}",
    "12:00:01 INFO - 1 4 7 10\n12:00:01 INFO - 8 11 2 5\n12:00:01 INFO - 3 6 9 12",
    "1 4 7 10 <- first\nDEBUG backtrack\n8 11 2 5\n3 6 9 12",
    "[1-1,2-3,3-1,1-2,2-4,3-2,1-3,2-1,3-3,1-4,2-2,3-4]",
    "Start: a3\nMoves: A3-C2-A1-B3-D2-B1 →\nC3 -> A2 => C1, D3; B2 – D1.",
    "1. Na3 2. Nc2 3.Na1 4. Nb3 5. Nd2 6. Nb1\n7) Nc3 8) Na2 9: Nc1 10 Nd3 11. Nb2 12. Nd1",
    "NA3 NC2 NA1 NB3 ND2 NB1 NC3 NA2 NC1 ND3 NB2 ND1",
    "[\"a3\",\"c2\",\"a1\",\"b3\",\"d2\",\"b1\",\"c3\",\"a2\",\"c1\",\"d3\",\"b2\",\"d1\"]",
    "1,1 2,3 3,1 1,2 2,4 3,2 1,3 2,1 3,3 1,4 2,2 3,4",
    "[(0, 0), (2, 1), (0, 2), (1, 0), (3, 1), (1, 2), (2,\n0), (0, 1), (2, 2), (3, 0), (1, 1), (3, 2)]",
    "row;col\n1;1\n2;3\n3;1\n1;2\n2;4\n3;2\n1;3\n2;1\n3;3\n1;4\n2;2\n3;4",
    "1: (1,1) 2: (2,3) 3: (3,1) 4: (1,2) 5: (2,4) 6: (3,2) 7: (1,3) 8: (2,1) 9: (3,3) 10: (1,4) 11: (2,2) 12: (3,4)",
    "Step 1: (1, 1)\nStep 2: (2, 3)\nStep 3: (3, 1)\nStep 4: (1, 2)\nStep 5: (2, 4)\nStep 6: (3, 2)\nStep 7: (1, 3)\nStep 8: (2, 1)\nStep 9: (3, 3)\nStep 10: (1, 4)\nStep 11: (2, 2)\nStep 12: (3, 4)",
];

#[test]
fn every_layout_gives_the_same_tour() {
    let clean = squares(&verdict(GRID, &Expected::default()));
    assert_eq!((clean.len(), clean[1]), (12, Square::new(1, 2)));
    for text in LAYOUTS {
        let read = verdict(text, &Expected::default());
        assert_eq!((read.fault, squares(&read)), (None, clean.clone()), "{text}");
    }
}

#[test]
fn a_move_to_a_line_is_read_as_students_print_it() {
    let clean = squares(&verdict(GRID, &Expected::default()));
    type Line = fn(usize, [u32; 2], [u32; 2]) -> String;
    let lines: [Line; 4] = [
        |step, [row, col], _| format!("第{step}步：（{row}，{col}）\n"),
        |step, [row, col], _| format!("Step {step}: row {row}, col {col}\n"),
        |step, [row, col], _| format!("{step} {row} {col}\n"),
        |step, [a, b], [c, d]| {
            if step < 12 {
                format!("Move {step}: ({a}, {b}) -> ({c}, {d})\n")
            } else {
                String::new()
            }
        },
    ];
    let place = |index: usize| [clean[index % 12].row() + 1, clean[index % 12].col() + 1];
    for line in lines {
        let text: String =
            (0..12).map(|index| line(index + 1, place(index), place(index + 1))).collect();
        let read = verdict(&text, &Expected::default());
        assert_eq!((read.fault, squares(&read)), (None, clean.clone()), "{text}");
    }
}

#[test]
fn holes_are_read_in_every_spelling() {
    for text in [
        "1 4 7\n6 - 2\n3 8 5",
        "1,4,7\n6,,2\n3,8,5",
        "|1|4|7|\n|6| |2|\n|3|8|5|",
        "# # # #\n# 1 4 7\n# 6 _ 2\n# 3 8 5",
    ] {
        let read = verdict(text, &Expected::default());
        assert!(
            read.fault.is_none() && squares(&read).len() == 8 && read.properties().closed,
            "{text}"
        );
    }
}

#[test]
fn the_first_fault_is_named_with_its_step() {
    let at = Square::new;
    for (text, fault, step) in [
        ("a1 b3 b2", Fault::IllegalMove { from: at(0, 1), to: at(1, 1) }, Some(3)),
        ("a1 b3 c1 b3", Fault::VisitedTwice { square: at(0, 1), first_step: 2 }, Some(4)),
        ("1 4 7 10\n8 11 2 5\n3 6 99999999999 12", Fault::NumberMissing(9), Some(9)),
        (
            "1 4 7 10\n8 11 2 5\n3 6 9 4",
            Fault::NumberRepeated { number: 4, squares: [at(0, 1), at(2, 3)] },
            Some(4),
        ),
        (
            "1 4 7 10\n8 7 2 5\n3 6 9 2",
            Fault::NumberRepeated { number: 2, squares: [at(1, 2), at(2, 3)] },
            Some(2),
        ),
        ("1 4 0 0\n0 0 2 5\n3 0 0 0", Fault::Unfinished, None),
        ("0 3 -1 -1\n-1 -1 1 4\n2 -1 -1 -1", Fault::Unfinished, None),
        ("a1 a1 a1 b1", Fault::IllegalMove { from: at(0, 0), to: at(0, 0) }, Some(2)),
        ("a1 b3 c1", Fault::Unfinished, None),
        ("1 4 7 10\n8 11 2 5\n3 6 9\n3 2 1 0", Fault::Unfinished, None),
    ] {
        let read = verdict(text, &Expected::default());
        assert_eq!((read.fault, read.faulty_step()), (Some(fault), step), "{text}");
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    for (text, cause) in [
        ("1 4 7\n6 2\n3 8 5", "Line 2 has 2 cells"),
        ("1 4 7 10\n8 1O 2 5\n3 6 9 12", "Line 2 has words"),
        ("1,NaN,7,10\n8,11,2,5\n3,6,9,12", "Line 1 has words"),
        ("1 4 7 10 8 11 2 5 3 6 9 12", "--size"),
        ("#DIV/0!,4,7,10\n8,11,2,5\n3,6,9,12", "Line 1 has words"),
        ("1 4 7 10\n8 11 2 5\n3 6 9 ?", "Line 3 has words"),
        ("S 4 7 10\n8 11 2 5\n3 6 9 12", "Line 1 has words"),
        ("[[1,4,7,10],[8,11,2,5],\n[3,6", "still open on line 2"),
        ("a1 b3\nc0", "Line 2 has a square on rank 0"),
        ("1,1 900000,900000", "spans 900000×900000"),
        ("{\"version\": 1, \"rows\": 3,\n\"cols\"", "line 2: the file is cut short"),
        ("{\"version\": 4, \"board\": {}}", "newer release"),
        ("1: 00\n2: 12\n3: 20\n4: 01\n5: 13\n6: 21\n7: 02\n8: 10", "could not be read as a tour"),
        ("Dear diary", "No line holds a tour"),
        ("\n", "nothing in it"),
    ] {
        let error = parse_text(text, &Expected::default()).expect_err(text).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_text_that_only_repeats_itself_is_refused_at_a_limit() {
    for (line, cause) in
        [("1,2\n", "repeat too often"), ("go to a1\n", "more than 1,000,000 lines")]
    {
        let error =
            parse_text(&line.repeat(1_100_000), &Expected::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_repeated_number_below_the_given_board_is_named_by_row_and_column() {
    let read =
        verdict("1 4 7\n6 - 2\n3 8 5\n- 2 -", &Expected { board: ring(), ..Expected::default() });
    assert_eq!(
        knights_tour::messages::finding(&read, &read.properties()),
        "The number 2 is on both c2 and 4,2."
    );
}

#[test]
fn symmetry_and_equal_sums_are_noticed() {
    let properties = |text, expected| verdict(text, &expected).properties();
    assert_eq!(
        properties("a3 c2 a1 b3 c1 a2 c3 b1 a3", Expected { board: ring(), ..Expected::default() }),
        TourProperties {
            closed: true,
            symmetric: true,
            symmetries: knights_tour::board::Symmetry::ALL.into(),
            semi_magic: false
        }
    );
    assert_eq!(
        properties("1 4 7 10\n12 9 2 5\n3 6 11 8", Expected::default()),
        TourProperties::default()
    );
    // William Beverley's tour of 1848.
    let beverley = "1 30 47 52 5 28 43 54\n48 51 2 29 44 53 6 27\n31 46 49 4 25 8 55 42\n50 3 32 45 56 41 26 7\n\
                    33 62 15 20 9 24 39 58\n16 19 34 61 40 57 10 23\n63 14 17 36 21 12 59 38\n18 35 64 13 60 37 22 11";
    assert!(properties(beverley, Expected::default()).semi_magic);
}

fn ring() -> Option<knights_tour::board::Board> {
    knights_tour::board::Board::new(Size::new(3, 3).unwrap()).with_holes([Square::new(1, 1)]).ok()
}

/// Every release must pass this with the sample as it is.
#[test]
fn a_tour_saved_in_version_1_opens_whole() {
    let tour = tours(include_str!("samples/version-1.json"), &Expected::default()).found.remove(0);
    let verdict = tour.verdict;
    let saved = tour.provenance.unwrap();
    let puzzle = Puzzle::new(ring().unwrap(), Square::new(0, 0))
        .unwrap()
        .closed(true)
        .ending_at(Some(Square::new(2, 1)));
    assert_eq!(
        (Ok(verdict.puzzle.clone()), verdict.fault, squares(&verdict)[1]),
        (puzzle, None, Square::new(1, 2))
    );
    assert_eq!(
        (saved.method.solver, saved.method.seed, saved.counters.placements),
        (Solver::Cover, 7, 8)
    );
}
