//! Puzzles with given numbers, as people type and save them.

use knights_tour::board::{Conditions, Question};
use knights_tour::files::{
    Document, Expected, Format, NumberPuzzle, Remark, read_document, read_number_puzzle,
    read_question,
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
        let cells = row.split_whitespace().map(|it| format!("{:>width$}", it.replace('.', empty)));
        Vec::from_iter(cells).join(separator)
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
        let Ok(Document::Tours(tours)) = read_document(&text, &Expected::default()) else {
            panic!("{text}")
        };
        assert!(
            !tours.found[0].is_valid() && tours.found[0].remarks.contains(&Remark::Puzzle),
            "{text}"
        );
        assert_eq!(
            read_number_puzzle(&text, &[Leaper::KNIGHT]).unwrap().conditions,
            conditions(GRID)
        );
    }
    let one_missing = "1 4 7 10\n8 11 2 .\n3 6 9 12\n";
    assert!(read_number_puzzle(one_missing, &[Leaper::KNIGHT]).is_none());
}

#[test]
fn what_is_written_of_a_puzzle_is_read_again() {
    let board =
        Board::new(Size::new(6, 7).unwrap()).with_holes([Square::new(0, 0), Square::new(0, 1)]);
    let (question, limits) = (Question::from(Conditions::from(board.unwrap())), &Limits::default());
    let new = Setter::new(&question, Grade::Medium, limits).unwrap().set(0, limits).unwrap();
    let empty =
        new.answer.squares().find(|&at| new.conditions.givens.number_on(at).is_none()).unwrap();
    let puzzle = NumberPuzzle {
        written: [(7, empty)].into_iter().collect(),
        links: vec![[Square::new(2, 2), Square::new(3, 4)]],
        ..new.into()
    };
    for format in [Format::Grid, Format::Csv, Format::Json] {
        let mut text = Vec::new();
        puzzle.write(format, &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        let read = read_number_puzzle(&text, &[Leaper::KNIGHT]).unwrap();
        assert_eq!(
            (&read.conditions, &conditions(&text)),
            (&puzzle.conditions, &puzzle.conditions)
        );
        if format == Format::Json {
            assert!(text.starts_with(r#"{"version":3,"#));
            assert_eq!((&read.written, &read.links), (&puzzle.written, &puzzle.links));
        }
    }
}
