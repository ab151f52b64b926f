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
    for (name, text) in files {
        folder.write(name, text);
    }
    for (arguments, cause) in [
        ("--board void", "has only holes"),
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
    let squares: Vec<&[u8]> =
        list.split([',', ' ']).filter(|word| word.len() == 2).map(str::as_bytes).collect();
    assert!(squares.len() >= 4, "{reason}");
    for pair in squares.windows(2) {
        let files_apart = pair[0][0].abs_diff(pair[1][0]);
        let ranks_apart = pair[0][1].abs_diff(pair[1][1]);
        assert_eq!(files_apart * ranks_apart, 2, "{reason}");
    }
}

#[test]
fn without_a_start_solve_and_list_take_one_that_has_a_tour() {
    let folder = Folder::new();
    // Its first square has the rarer colour.
    folder.write("board", "#....\n.....\n.....\n.....\n.#...\n");
    for command in ["solve", "solve --solver backtrack", "list --tours 1..1"] {
        let answer = folder.run(&format!("{command} --board board"));
        assert!(answer.code == 0 && answer.err.contains("no tour was found from b5"), "{answer:?}");
        assert_eq!(folder.run_with_input("verify - --board board", &answer.out).code, 0);
    }
    for kept in ["--start b5", "--search-anyway"] {
        let json = folder.run(&format!("solve --board board {kept} --format json")).json();
        assert_eq!(
            (&json["status"], &json["start"]),
            (&"impossible".into(), &serde_json::json!([1, 2]))
        );
    }
}

#[test]
fn the_options_in_a_saved_file_give_its_tour_again() {
    let folder = Folder::new();
    folder.write("board", "#....\n.....\n.....\n.....\n.#...\n");
    for (puzzle, options) in [
        ("--size 6", ""),
        ("--size 6", "--solver warnsdorff --seed 4"),
        ("--size 3x30", "--tie-break order"),
        ("--size 3x30", "--move-order 2,1_1,2_-1,2_-2,1_-2,-1_-1,-2_1,-2_2,-1"),
        ("--size 200", "--time-limit 0"),
        ("--size 10 --symmetry quarter", "--seed 2"),
        ("--board board", ""),
    ] {
        let saved = folder.run(&format!("solve {puzzle} {options} --format json")).json();
        let text =
            |key: &str| saved[key].to_string().replace("],[", "_").replace(['"', '[', ']'], "");
        let keys = [
            ("solver", "asked_solver"),
            ("seed", "seed"),
            ("start", "start"),
            ("move-order", "move_order"),
            ("tie-break", "tie_break"),
        ];
        let mut stated = String::new();
        for (option, key) in keys {
            if !saved[key].is_null() {
                stated += &format!(" --{option} {}", text(key));
            }
        }
        let again = folder.run(&format!("solve {puzzle}{stated} --format json")).json();
        assert!(saved["status"] == "found" && again["path"] == saved["path"], "{puzzle} {options}");
    }
    assert!(
        folder.run("list --size 3x4 --tours 2..2 --format json").json()["asked_solver"].is_null()
    );
}
