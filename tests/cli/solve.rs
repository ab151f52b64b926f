use serde_json::json;

use crate::Folder;

const SMALL: &str = "solve --size 3x4 --solver backtrack";

#[test]
fn each_text_format_spells_the_same_tour() {
    let print = |format| Folder::new().run(&format!("{SMALL} --format {format}")).out;
    assert_eq!(print("grid"), " 1  4  7 10\n 8 11  2  5\n 3  6  9 12\n");
    assert_eq!(print("csv"), "1,4,7,10\n8,11,2,5\n3,6,9,12\n");
    assert_eq!(print("moves"), "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1\n");
    assert!(print("coords").starts_with("[0, 0],[2, 1],[0, 2],[1, 0],"));
}

#[test]
fn json_has_the_promised_keys() {
    let expected = json!({
        "version": 1, "rows": 3, "cols": 4, "holes": [], "leaper": [1, 2], "start": [1, 1], "end": null,
        "must_close": false, "solver": "backtrack", "asked_solver": "backtrack", "seed": 0, "status": "found", "closed": false,
        "placements": 62, "backtracks": 50, "reason": null, "symmetry": null, "givens": [], "symmetries": ["half"], "tie_break": null,
        "move_order": [[-1, -2], [-2, -1], [-2, 1], [-1, 2], [1, -2], [2, -1], [2, 1], [1, 2]],
        "path": [[1, 1], [2, 3], [3, 1], [1, 2], [2, 4], [3, 2], [1, 3], [2, 1], [3, 3], [1, 4], [2, 2], [3, 4]],
    });
    assert_eq!(Folder::new().run(&format!("{SMALL} --format json")).json(), expected);
}

#[test]
fn no_tour_exits_1_with_the_reason_and_a_start_that_works() {
    let answer = Folder::new().run("solve --size 5 --start b5");
    assert_eq!(answer.code, 1);
    assert!(
        answer.out.contains("13 squares are light")
            && answer.out.contains("From a5 there is a tour."),
        "{answer:?}"
    );
}

#[test]
fn searching_anyway_prints_the_longest_path() {
    let answer = Folder::new().run("solve --size 3 --solver backtrack --search-anyway");
    assert_eq!((answer.code, answer.out.as_str()), (1, "1 6 3\n4 . 8\n7 2 5\n"));
    assert!(answer.err.contains("8 of 9 squares"), "{answer:?}");
}

#[test]
fn a_time_limit_ends_undecided() {
    let answer = Folder::new()
        .run("solve --size 20 --start 10,10 --solver backtrack --time-limit 0 --format json");
    assert_eq!((answer.code, &answer.json()["status"]), (3, &json!("undecided")));
}

#[test]
fn bad_input_names_its_cause() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("--size 0", "at least one row"),
        ("--size -3", "“-3” is not a size"),
        ("--size 1000001", "at most 1,000,000"),
        ("--start i1", "not on the 8×8 board"),
        ("--start 1", "is not a square"),
        ("--solver magic", "auto, backtrack, warnsdorff"),
        ("--seed -1", "whole number"),
        ("--time-limit nan", "--time-limit"),
        ("--size 5001 --solver warnsdorff", "25,000,000"),
        ("--output no/such/tour.txt", "no/such/tour.txt"),
        ("--output .", "Could not write"),
    ] {
        folder.assert_refuses(&format!("solve {arguments}"), cause);
    }
    folder.assert_refuses("--delay 0", "from 1 to 2000");
}

#[test]
fn the_extension_chooses_the_format() {
    let folder = Folder::new();
    for (name, beginning) in [("tour.CSV", "1,4,"), ("tour.json", "{"), ("tour.txt", " 1  4")] {
        assert_eq!(folder.run(&format!("{SMALL} --output {name}")).out, "");
        assert!(folder.read(name).starts_with(beginning), "{name}");
    }
}

#[test]
fn a_puzzle_without_a_tour_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("tour.txt", "old");
    assert_eq!(folder.run("solve --size 4 --output tour.txt").code, 1);
    assert_eq!(folder.read("tour.txt"), "old");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("solve --size 300").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_a_missing_display_are_explained() {
    Folder::new().assert_refuses("solve --output /dev/full", "the disk is full");
    Folder::new().assert_refuses("", "knights-tour solve");
}

#[test]
fn a_move_order_reproduces_the_textbook_run() {
    let folder = Folder::new();
    for order in [
        "2,1_1,2_-1,2_-2,1_-2,-1_-1,-2_1,-2_2,-1",
        "[(2,_1),(1,2),(−1,2),(-2,+1),(-2,-1),(-1,-2),(1,-2),(2,-1)]",
    ] {
        let answer = folder.run(&format!("solve --solver backtrack --move-order {order}"));
        assert!(
            answer.out.starts_with(" 1 60 39 34 31 18  9 64\n38 35 32 61 10 63 30 17\n"),
            "{answer:?}"
        );
    }
    folder.assert_refuses("solve --move-order -2,1_1,2", "-1,-2 is missing");
    folder.assert_refuses("solve --move-order 2,1_2,1", "2,1 comes twice");
    folder.assert_refuses("solve --move-order 2,2", "“2,2” is not a move");
    folder.assert_refuses("--view search --solver cover", "backtrack, warnsdorff");
}

#[test]
fn each_style_is_another_picture() {
    let folder = Folder::new();
    let svg = |style: &str| folder.run(&format!("{SMALL} --format svg {style}")).out;
    let [classic, gradient, line, print] =
        ["classic", "gradient", "line", "print"].map(|name| svg(&format!("--style {name}")));
    assert_eq!(svg(""), classic);
    assert!(gradient != classic && gradient.contains("<use") && !line.contains("<use"));
    assert!(print.contains(r##"stroke="#000000""##) && !print.contains("#c63d39"));
    folder.assert_refuses("solve --style neon", "classic, gradient, line, print");
}

/// A library that cannot be loaded is as good as missing.
#[cfg(target_os = "linux")]
#[test]
fn a_missing_library_is_named() {
    for (display, library) in [
        ("DISPLAY", "libxkbcommon-x11.so.0"),
        ("DISPLAY", "libXcursor.so.1"),
        ("WAYLAND_DISPLAY", "libwayland-client.so.0"),
    ] {
        let folder = Folder::new();
        folder.write(library, "");
        folder.write(library.rsplit_once('.').unwrap().0, "");
        let mut command = folder.command("");
        let output = command
            .env(display, folder.path("nowhere"))
            .env("LD_LIBRARY_PATH", folder.0.path())
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(library), "{message}");
    }
}

#[test]
fn a_saved_run_of_warnsdorff_has_all_that_it_takes_to_repeat_it() {
    let folder = Folder::new();
    let run =
        |options: &str| folder.run(&format!("solve --start e3 --format json {options}")).json();
    let backtracks = ["centre", "order"].map(|tie_break| {
        run(&format!("--solver warnsdorff --tie-break {tie_break}"))["backtracks"].clone()
    });
    assert!(backtracks[0] == 0 && backtracks[1] != 0, "{backtracks:?}");

    let first = run(
        "--solver warnsdorff --tie-break edge --move-order 2,1_1,2_-1,2_-2,1_-2,-1_-1,-2_1,-2_2,-1",
    );
    let tie_break = first["tie_break"].as_str().unwrap();
    let order = &first["move_order"];
    assert_eq!(
        run(&format!("--solver warnsdorff --tie-break {tie_break} --move-order {order}")),
        first
    );
    assert_ne!(run("--solver warnsdorff")["path"], first["path"]);
    assert!(run("--solver cover")["move_order"].is_null());
    folder.assert_refuses("solve --tie-break first", "centre, edge, order");
}
