use serde_json::json;

use crate::Folder;

const RING: &str = "1..\n.#.\n...\n";

#[test]
fn a_board_file_gives_holes_and_the_start() {
    let folder = Folder::new();
    folder.write("ring.txt", RING);
    assert_eq!(folder.run("solve --board ring.txt --end b1").out, "1 4 7\n6 - 2\n3 8 5\n");
    assert_eq!(
        folder.run("solve --board ring.txt --end b1 --format csv").out,
        "1,4,7\n6,,2\n3,8,5\n"
    );
    let answer = folder.run_with_input("solve --board - --format json", RING).json();
    assert_eq!((&answer["holes"], &answer["solver"]), (&json!([[2, 2]]), &json!("cover")));
}

#[test]
fn a_piece_is_named_or_measured() {
    let folder = Folder::new();
    let by_name = folder.run("solve --size 10 --leaper Zebra --format json");
    assert_eq!((by_name.code, &by_name.json()["leaper"]), (0, &json!([2, 3])));
    assert_eq!(folder.run("solve --size 10 --leaper 3,2 --format json").out, by_name.out);
    assert_eq!(folder.run("solve --size 1x4 --leaper 0,1").out, "1 2 3 4\n");
    assert_eq!(folder.run("solve --leaper 1,1000000 --solver warnsdorff --search-anyway").code, 1);
}

#[test]
fn bad_puzzles_name_their_cause() {
    let folder = Folder::new();
    let wide = ".".repeat(1001) + "\n";
    let files = [
        ("ring", RING),
        ("void", "##\n"),
        ("typo", "...\n.o.\n"),
        ("twice", "1..\n\n..1"),
        ("vast", &wide.repeat(1000)),
    ];
    files.into_iter().for_each(|(name, text)| folder.write(name, text));
    for (arguments, cause) in [
        ("--board void", "no squares"),
        ("--board typo", "line 2, “o”"),
        ("--board twice", "second start on line 3"),
        ("--board vast", "1,000,000 squares"),
        ("--board missing", "could not be read"),
        ("--board .", "a folder"),
        ("--board ring --size 3", "not both"),
        ("--board ring --start b2", "The start, b2, is a hole"),
        ("--board ring --end b2", "The end, b2, is a hole"),
        ("--start c3 --end c3", "both start and end"),
        ("--leaper 0,0", "never moves"),
        ("--leaper horse", "not a piece"),
        ("--size 1001 --solver cover", "1,000,000 squares"),
        ("--size 1001 --end b1", "1,000,000 squares"),
    ] {
        folder.assert_refuses(&format!("solve {arguments}"), cause);
    }
}

#[test]
fn a_forced_loop_is_named_in_its_order() {
    let folder = Folder::new();
    folder.write("board.txt", include_str!("../../assets/examples/short_loop.txt"));
    let reason = folder.run("solve --board board.txt --closed").out;
    let list = reason.split("a loop through ").nth(1).unwrap().split(" in turn").next().unwrap();
    let squares =
        Vec::from_iter(list.split([',', ' ']).filter(|word| word.len() == 2).map(str::as_bytes));
    assert!(squares.len() >= 4, "{reason}");
    for pair in squares.windows(2) {
        assert_eq!(
            pair[0][0].abs_diff(pair[1][0]) * pair[0][1].abs_diff(pair[1][1]),
            2,
            "{reason}"
        );
    }
}
