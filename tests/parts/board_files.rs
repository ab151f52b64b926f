use knights_tour::board::*;
use knights_tour::files::{ReadError, read_board};

#[test]
fn every_way_of_drawing_gives_the_same_board() {
    let clean = read_board("#..#\n.1..\n..##\n").unwrap();
    assert_eq!((clean.board.square_count(), clean.start), (8, Some(Square::new(1, 1))));
    for text in [
        "-00-\r\n0100\r\n00--",
        " ..\n.1..  \n..",
        "  0 0\n0 1 0 0\n0 0\n",
        "\nMy first board\n\n# . . #\n. 1 . .\n. . # #\n\n",
        ";0;0;\n0;1;0;0\n0;0;;\n;;;\n",
        "\"#\",\".\",\".\",\"#\"\n\".\",\"1\",\".\",\".\"\n\".\",\".\",\"\",\"\"",
        "\t0\t0\n0\t1\t0\t0\n0\t0",
        "```\n#..#\n\n.1..\n\n..##\n```",
        ",0,0,\n \n0,1.0,0,0\n0,0,,",
        "X . . x\n. 1 . .\n. . X X",
        "     0  0\n  0  1  0  0\n  0  0",
        "## .. .. ##\n..  1 .. ..\n.. .. ## ##",
        "\x1b[31m#\x1b[0m..#\n.1..\n..##",
    ] {
        assert_eq!(read_board(text).unwrap(), clean, "{text}");
    }
}

#[test]
fn faults_name_their_line() {
    assert!(matches!(read_board("oo..\n...."), Err(ReadError::UnknownCharacter { line: 1, .. })));
    assert!(matches!(
        read_board("....\n..ab..\n"),
        Err(ReadError::UnknownCharacter { line: 2, .. })
    ));
    assert!(matches!(read_board("\n1..\n..1"), Err(ReadError::SecondStart { line: 3 })));
    assert!(matches!(read_board("##\n##"), Err(ReadError::OnlyHoles { line: 1 })));
    for unclear in ["..xxx\nxxxxx", ". . 0\n0 0 0"] {
        assert!(matches!(read_board(unclear), Err(ReadError::UnclearSigns { line: 1, .. })));
    }
    for slip in ["..sxxx\n......", "0,#DIV/0!,0\n0,0,0"] {
        assert!(matches!(read_board(slip), Err(ReadError::UnknownCharacter { line: 1, .. })));
    }
    assert!(matches!(read_board(" \n"), Err(ReadError::Empty)));
}

#[test]
fn a_board_may_have_borders() {
    let plain = read_board("1..\n.#.").unwrap();
    for text in [
        "+---+---+---+\n| 1 |   |   |\n+---+---+---+\n|   | # |   |\n+---+---+---+",
        "┌─┬─┬─┐\n│1│.│.│\n├─┼─┼─┤\n│.│ │.│\n└─┴─┴─┘",
        "+-------+\n| 1 . . |\n| . # . |\n+-------+",
        "| 1 | . | . |\n|---|---|---|\n| . | - | . |",
    ] {
        assert_eq!(read_board(text).unwrap(), plain, "{text}");
    }
}
