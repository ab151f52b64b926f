//! Puzzles with given numbers, as people type and save them.

use knights_tour::board::{Conditions, Question};
use knights_tour::files::{
    Expected, Format, Guess, NumberPuzzle, ParsedText, Remark, Workings, parse_text,
    read_number_puzzle, read_question, read_question_with_guesses,
};
use knights_tour::solve::Limits;
use knights_tour::solve::puzzles::Setter;
use knights_tour::{Board, Grade, Leaper, Size, Square};

const GRID: &str =
    " 1  .  .  .  3\n .  .  .  .  .\n . 20  .  4  .\n10  .  .  .  .\n .  . 11  . 25\n";

fn conditions(text: &str) -> Conditions {
    read_question(text).unwrap_or_else(|error| panic!("{error} in\n{text}")).conditions
}

fn refusal(text: &str) -> String {
    read_question(text).unwrap_err().to_string()
}

/// Each row of `GRID` with its empty squares as `empty`, and its cells joined.
fn rows(empty: &str, width: usize, separator: &str) -> Vec<String> {
    let row = |row: &str| {
        let padded = |cell: &str| format!("{:>width$}", cell.replace('.', empty));
        let cells: Vec<String> = row.split_whitespace().map(padded).collect();
        cells.join(separator)
    };
    GRID.lines().map(row).collect()
}

fn lines(rows: impl IntoIterator<Item = String>) -> String {
    rows.into_iter().map(|row| row + "\n").collect()
}

#[test]
fn every_way_to_write_a_puzzle_gives_the_same_one() {
    let wanted = conditions(GRID);
    assert_eq!((wanted.givens.len(), wanted.board.square_count()), (7, 25));
    let ranked = |rows: Vec<String>| {
        lines(rows.iter().zip((1..=5).rev()).map(|(row, rank)| format!("{rank} {row}")))
    };
    let bordered =
        rows("", 2, " | ").into_iter().map(|row| format!("| {row} |\n+----+----+----+----+----+"));
    let texts = [
        lines(rows("0", 0, " ")),
        lines(rows("_", 2, " ")),
        lines(rows("-1", 2, " ")),
        lines(rows("", 0, ",")),
        lines(rows("", 0, ";")).replace('\n', "\r\n"),
        lines(rows(".", 0, ", ")),
        lines(rows("0", 0, ", ").iter().map(|row| format!("[{row}],"))),
        format!("Puzzle 12 of the week\n\n{}Good luck!\n", lines(rows("", 0, "\t"))),
        format!(
            "Puzzle 12,,,,,\n,,,,,\n{}",
            lines(rows("", 0, ",").iter().map(|row| format!(",{row}")))
        ),
        lines(bordered),
        GRID.replace('\n', "\n\n"),
        GRID.replace("20", "２０").replace('.', "·"),
        ranked(rows(".", 2, " ")) + "   a  b  c  d  e\n",
        format!(
            ",1,2,3,4,5\n{}",
            lines(rows("", 0, ",").iter().zip(1..).map(|(row, rank)| format!("{rank},{row}")))
        ),
    ];
    for text in texts {
        assert_eq!(conditions(&text), wanted, "\n{text}");
    }
}

#[test]
fn blanks_are_holes_beside_another_sign_or_where_no_number_is_missing() {
    let holes = |text: &str| 9 - conditions(text).board.square_count();
    assert_eq!(holes("1,,\n,,2\n7,,\n"), 0);
    assert_eq!(holes("1,.,.\n.,,2\n7,.,.\n"), 1);
    assert_eq!(holes("1,4,7\n6,,2\n3,8,5\n"), 1);
    for sign in ["#", "-", "X"] {
        assert_eq!(holes(&format!("1 . .\n. {sign} 2\n. 8 .\n")), 1);
    }
    assert!(conditions("00010\n00000\n00000\n").givens.is_empty());
}

#[test]
fn what_would_pose_another_puzzle_is_refused_with_its_cause() {
    assert!(refusal(&GRID.replace("25", "52")).contains("52 is given on e1"));
    assert!(refusal(&GRID.replace("20", "2O")).contains("On line 3"));
    assert!(refusal(&GRID.replace(" 4", " ?")).contains("On line 3"));
    assert!(refusal(&GRID.replace("10  .", "10")).contains("Line 4 has 4 cells"));
    assert!(refusal(&format!("{GRID}\n{GRID}")).contains("Another grid begins on line 7"));
    for side in [51, 700] {
        let huge = ("2 ".to_owned() + &". ".repeat(side - 1) + "\n").repeat(side);
        assert!(refusal(&huge).contains("up to 2,500 squares"), "{}", refusal(&huge));
    }
}

#[test]
fn a_puzzle_is_no_valid_tour_but_is_said_to_look_like_a_puzzle() {
    for text in
        [GRID.into(), lines(rows("_", 2, " ")), lines(rows("", 0, ",")), lines(rows("0", 0, " "))]
    {
        let Ok(ParsedText::Tours(tours)) = parse_text(&text, &Expected::default()) else {
            panic!("{text}")
        };
        assert!(
            !tours.found[0].is_valid() && tours.found[0].remarks.contains(&Remark::Puzzle),
            "{text}"
        );
        assert_eq!(
            read_number_puzzle(&text, &[Leaper::KNIGHT]).unwrap().unwrap().conditions,
            conditions(GRID)
        );
    }
    let one_missing = "1 4 7 10\n8 11 2 .\n3 6 9 12\n";
    assert!(read_number_puzzle(one_missing, &[Leaper::KNIGHT]).unwrap().is_none());
}

#[test]
fn what_is_written_of_a_puzzle_is_read_again() {
    let board =
        Board::new(Size::new(6, 7).unwrap()).with_holes([Square::new(0, 0), Square::new(0, 1)]);
    let question = Question::from(Conditions::from(board.unwrap()));
    let limits = &Limits::default();
    let new = Setter::new(&question, Grade::Medium, limits).unwrap().set(0, limits).unwrap();
    let empty =
        new.answer.squares().find(|&at| new.conditions.givens.number_on(at).is_none()).unwrap();
    let workings = Workings {
        written: [(7, empty)].into_iter().collect(),
        links: vec![[Square::new(2, 2), Square::new(3, 4)]],
        pencil_marks: [(8, Square::new(3, 4))].into(),
    };
    let before_try = Some(Workings { links: Vec::new(), ..workings.clone() });
    let puzzle = NumberPuzzle { workings, before_try, ..new.into() };
    for format in [Format::Grid, Format::Csv, Format::Json] {
        let mut text = Vec::new();
        puzzle.write(format, &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        let read = read_number_puzzle(&text, &[Leaper::KNIGHT]).unwrap().unwrap();
        assert_eq!(
            (&read.conditions, &conditions(&text)),
            (&puzzle.conditions, &puzzle.conditions)
        );
        if format == Format::Json {
            assert!(text.starts_with(r#"{"version":3,"#));
            assert_eq!((&read.workings, &read.before_try), (&puzzle.workings, &puzzle.before_try));
        }
    }
}

fn guesses(text: &str) -> Vec<Guess> {
    read_question_with_guesses(text).unwrap_or_else(|error| panic!("{error} in\n{text}")).1
}

#[test]
fn a_size_line_is_a_header_and_a_last_separator_adds_no_column() {
    let spaced = lines(rows("0", 0, " "));
    let ended =
        |separator: &str| lines(rows("", 0, separator).iter().map(|row| row.clone() + separator));
    let mut texts = vec![ended(","), ended(";"), ended("\t")];
    for header in ["5", "5 5", "5,5", "5;5", "5\t5", "5 x 5", "5\n"] {
        for grid in [&spaced, &lines(rows("", 0, ",")), &lines(rows("", 0, "\t")), &ended(",")] {
            texts.push(format!("{header}\n{grid}"));
        }
    }
    texts.push(format!("5,5,,,\n{}", lines(rows("", 0, ","))));
    for text in texts {
        assert_eq!((conditions(&text), guesses(&text)), (conditions(GRID), vec![]), "\n{text}");
        let open_ended = text.replace("25", "24");
        assert_eq!(conditions(&open_ended), conditions(&GRID.replace("25", "24")), "\n{text}");
    }
    assert!(refusal(&format!("6\n{spaced}")).contains("line 1"));
}

#[test]
fn an_edge_that_the_numbers_need_is_no_header_label_or_separator() {
    let size = |text: &str| conditions(text).board.size().to_string();
    assert_eq!(size("3,4,,\n,,,\n,,,\n,,16,\n"), "4×4");
    assert_eq!(size("1,,,\n,,,\n,12,,\n"), "3×4");
    assert_eq!(size("0 0 0\n1 0 0\n2 0 9\n"), "3×3");
}

#[test]
fn the_highest_number_settles_the_signs() {
    let with_holes = "# # . .\n1 . . .\n. . 10 .\n";
    for (hole, empty) in [(".", "_"), ("_", "."), ("-1", "0"), ("0", "-1"), ("#", "-"), ("0", "-")]
    {
        let sign = |sign| match sign {
            '#' => hole.to_owned(),
            '.' => empty.to_owned(),
            other => other.to_string(),
        };
        let text: String = with_holes.chars().map(sign).collect();
        assert_eq!(conditions(&text), conditions(with_holes), "\n{text}");
    }
    for dash in ["-", "--"] {
        assert_eq!(conditions(&lines(rows(dash, 2, " "))), conditions(GRID));
    }
    assert_eq!(
        guesses("-1 -1 0 0\n1 0 0 0\n0 0 10 0\n"),
        [Guess::EmptySign("0"), Guess::HoleSign("-1")]
    );
    assert_eq!(conditions("_ _ . .\n1 . . .\n. . 11 .\n").board.square_count(), 12);
}

#[test]
fn signs_that_the_numbers_do_not_settle_are_refused_by_name() {
    for (text, names) in [
        ("_ _ . .\n1 . . .\n. . 9 .\n", "both “.” and “_”"),
        ("_ _ . .\n1 _ _ .\n. . 7 _\n_ . . _\n", "both “.” and “_”"),
        ("- - - -\n1 - - -\n- - 9 -\n", "“-” could be a hole or an empty square"),
    ] {
        assert!(refusal(text).contains(names), "{}", refusal(text));
        let in_window = read_number_puzzle(text, &[Leaper::KNIGHT]).unwrap_err();
        assert_eq!(in_window.to_string(), refusal(text));
    }
}

#[test]
fn the_first_few_numbers_do_not_make_holes_of_both_signs() {
    assert!(refusal("3\n1 0 0\n0 -1 0\n0 0 0\n").contains("both “0” and “-1”"));
    assert!(refusal("1 . . .\n. . 2 _\n. . . .\n").contains("both “.” and “_”"));
}

#[test]
fn a_line_that_is_shaped_like_the_rows_is_never_dropped() {
    let sheet = ",2,,\n,,,\n1,,7,\n";
    for row in [",,,2O", "l2,,,", ",?,,", ",,o,", "5,x1,,"] {
        assert!(refusal(&format!("{sheet}{row}\n")).contains("On line 4"), "{row}");
        assert!(refusal(&format!("{row}\n{sheet}")).contains("On line 1"), "{row}");
    }
    for row in ["? ? ? ? ?", "o o o o o", ". . O . ."] {
        assert!(refusal(&format!("{GRID}{row}\n")).contains("On line 6"), "{row}");
    }
    assert_eq!(conditions("--- --- ---\n  1 --- ---\n--- ---   9\n").board.square_count(), 9);
    assert_eq!(conditions("___ ___ ___\n  1 ___ ___\n___ ___   5\n").board.square_count(), 9);
}

#[test]
fn each_guess_is_named() {
    assert_eq!(guesses(",,,\n1,,,4\n,,,7\n"), [Guess::EdgesKept]);
    assert_eq!(guesses(",,,\n1,,,4\n,,,8\n"), [Guess::EdgesDropped]);
    assert_eq!(guesses("3,,\n1,,\n,,4\n,7,\n"), [Guess::SizeLine(1)]);
    assert_eq!(guesses("7\n1,,\n,,4\n"), [Guess::RowLine(1)]);
    assert_eq!(guesses("ten,,\n1,,\n,,4\n"), [Guess::NoteLine(1)]);
    assert_eq!(guesses("1,,,\n,,2,\n,,,\n"), [Guess::NoEmptySquare]);
    assert_eq!(guesses("1 - - -\n- - 2 -\n- - - -\n"), [Guess::NoEmptySquare]);
    assert_eq!(guesses(",,,\n1,,,4\n,,,12\n"), []);
    let wazir = Leaper::new(0, 1).unwrap();
    let numbrix = read_number_puzzle("1 2 .\n. . .\n. . 9\n", &[Leaper::KNIGHT, wazir]);
    assert_eq!(numbrix.unwrap().unwrap().guesses, [Guess::Piece(wazir)]);
}
