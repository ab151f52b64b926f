use serde_json::json;

use crate::Folder;

#[test]
fn a_verdict_names_the_board_and_exits_0_or_1() {
    let folder = Folder::new();
    let valid = folder.run_with_input("verify - --blanks holes", "1 4 7\n6 - 2\n3 8 5");
    assert_eq!(
        (valid.code, valid.out.as_str()),
        (
            0,
            "Valid on 3×3 with 1 hole. A closed tour of 8 squares. It has quarter-turn symmetry. It has mirror symmetry.\n"
        )
    );
    let invalid = folder.run_with_input("verify - --size 8 --format json", "a1 b3 b4");
    assert_eq!(
        (invalid.code, &invalid.json()["status"], &invalid.json()["step"]),
        (1, &json!("invalid"), &json!(3))
    );
    assert_eq!(folder.run_with_input("verify - --size 1000000", "a1 b3").code, 1);
}

#[test]
fn only_a_closed_tour_may_repeat_its_start() {
    let folder = Folder::new();
    for (options, code) in [("--size 6 --closed", 0), ("--size 3x4", 1)] {
        let mut saved = folder.run(&format!("solve {options} --format json")).json();
        let start = saved["path"][0].clone();
        saved["path"].as_array_mut().unwrap().push(start);
        let verdict = folder.run_with_input("verify -", &saved.to_string());
        assert_eq!(verdict.code, code, "{options}: {verdict:?}");
    }
}

#[test]
fn equal_sums_in_only_the_rows_or_only_the_columns_are_not_semi_magic() {
    for path in [[[1, 1], [2, 1], [2, 2], [1, 2]], [[1, 1], [1, 2], [2, 2], [2, 1]]] {
        let saved = json!({"rows": 2, "cols": 2, "leaper": [0, 1], "path": path}).to_string();
        let verdict = Folder::new().run_with_input("verify - --format json", &saved).json();
        assert_eq!((&verdict["status"], &verdict["semi_magic"]), (&json!("valid"), &json!(false)));
    }
}

#[test]
fn a_fault_is_named_as_the_file_writes_its_squares() {
    let json = r#"{"rows": 8, "cols": 8, "path": [[1, 1], [2, 3], [2, 4]]}"#;
    for (text, fault) in [
        ("a1 b3 b4", "from b3 to b4"),
        ("(0,0) (1,2) (1,3)", "from (1, 2) to (1, 3)"),
        ("1,1 2,3 2,4", "from (2, 3) to (2, 4)"),
        // A board with a margin, as programs that pad their array print it.
        ("2,2 3,4 3,3 2,3 2,4 3,2", "from (3, 4) to (3, 3)"),
        (json, "from (2, 3) to (2, 4)"),
    ] {
        let verdict = Folder::new().run_with_input("verify -", text).out;
        assert!(verdict.contains(fault), "{text}: {verdict}");
    }
}

#[test]
fn each_of_several_files_gets_a_line_and_the_highest_exit_code_wins() {
    let folder = Folder::new();
    let right = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
    folder.write("right", right);
    folder.write("mixed", format!("{right}\n4 1 7 10\n8 11 2 5\n3 6 9 12"));
    let marked = folder.run("verify right missing mixed");
    let lines: Vec<&str> = marked.out.lines().collect();
    assert_eq!(
        (marked.code, lines.len(), marked.err.trim()),
        (2, 3, "3 files: 1 valid, 1 invalid, 1 not read.")
    );
    assert!(
        lines[2].starts_with("mixed: Valid tours: 1 of 2. On lines 5 to 7: Invalid"),
        "{}",
        lines[2]
    );

    let marked = folder.run("verify mixed right --format json");
    let first: serde_json::Value =
        serde_json::from_str(marked.out.lines().next().unwrap()).unwrap();
    assert_eq!(
        json!([
            marked.code,
            first["file"],
            first["status"],
            first["lines"],
            first["tours"][0]["status"]
        ]),
        json!([1, "mixed", "invalid", [5, 7], "valid"])
    );
}

#[test]
fn a_tour_is_held_to_the_options() {
    let folder = Folder::new();
    folder.write("grid", "1 4 7 10\n8 11 2 5\n3 6 9 12\n");
    folder.run("solve --output saved.json");
    folder.run("solve --size 4 --search-anyway --output longest.txt");
    for (arguments, code, said) in [
        ("grid --start a3 --end 3,4", 0, "Valid"),
        ("grid --start 0,0 --end 2,3 --from-zero", 0, "Valid"),
        ("grid --start 0,1 --from-zero", 1, "starts on (0,0), but must start on (0,1)"),
        ("grid --end a3", 1, "must end on a3"),
        ("grid --closed", 1, "not one move from its first"),
        ("saved.json --leaper camel", 1, "not a legal move"),
        ("longest.txt", 1, "Unfinished on 4×4."),
    ] {
        let answer = folder.run(&format!("verify {arguments}"));
        assert!(answer.code == code && answer.out.contains(said), "{arguments}: {answer:?}");
    }
}

#[test]
fn a_byte_order_mark_is_honoured() {
    let folder = Folder::new();
    let text = "\u{feff}1;4;7\r\n6;;2\r\n3;8;5\r\n";
    folder.write("utf8", text);
    folder.write("utf16", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!([folder.run("verify utf8").code, folder.run("verify utf16").code], [0, 0]);
}

#[test]
fn unreadable_files_and_excessive_pictures_name_their_cause() {
    let folder = Folder::new();
    folder.write("binary", b"\x89PNG\r\n\x1a\n\0\0");
    folder.write("archive", b"PK\x03\x04\0\0");
    folder.write("latin", b"Size?\n\xa01\xa04\xa07\xa010");
    folder.write("board", "..#\n...");
    std::fs::File::create(folder.0.path().join("vast")).unwrap().set_len((256 << 20) + 1).unwrap();
    for (arguments, cause) in [
        ("verify binary", "not a text file"),
        ("verify latin", "Line 2 has bytes that are not UTF-8"),
        ("solve --start 0,0", "--from-zero"),
        ("verify board --size 5 --start h8", "--start: "),
        ("verify board", "a board, not a tour"),
        ("verify vast", "256 MiB"),
        ("verify -", "nothing in it"),
        ("archive", "binary file (ZIP)"),
        ("solve --size 501 --format svg", "250,000 squares"),
        ("solve --size 100 --output a.gif", "Raise the speed to 50"),
    ] {
        folder.assert_refuses(arguments, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_killed_write_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.write("tour.txt", "old");
    let mut child = folder.command("solve --size 30000 --output tour.txt").spawn().unwrap();
    let bytes_written = |id: u32| {
        let counts = std::fs::read_to_string(format!("/proc/{id}/io")).unwrap();
        counts.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse::<u64>().ok()).unwrap()
    };
    while bytes_written(child.id()) < 1_000_000 {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it wrote much");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(folder.read("tour.txt"), "old");
}

#[test]
fn a_folder_is_marked_as_a_spreadsheet_in_which_nothing_is_a_formula() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("class")).unwrap();
    folder.write("class/张,三.txt", "a3 c2 c1");
    folder.write("class/a.txt", "1 4 7 10\n8 11 2 5\n3 6 9 12");
    folder.write("=1;+2.txt", "");
    let answer = folder.run("verify class =1;+2.txt --size 3x4 --format csv");
    let rows = [
        "\u{feff}file,status,tours,valid,rows,cols,closed,step,reason",
        "class/a.txt,valid,1,1,3,4,false,,",
        r#""class/张,三.txt",invalid,1,0,3,4,false,3,"Step 3 goes from c2 to c1, which is not a legal move.""#,
        "'=1;'+2.txt,unreadable,,,,,,,There is nothing in it to read.",
    ];
    assert_eq!(answer.out.replace('\\', "/"), rows.join("\r\n") + "\r\n");
    assert_eq!(folder.run("verify class --size 3x4").out.lines().count(), 2);
}

#[test]
fn whatever_is_listed_or_saved_is_read_again() {
    let folder = Folder::new();
    for format in ["grid", "csv", "moves", "coords", "json"] {
        let listed =
            folder.run(&format!("list --size 5 --start c3 --format {format} --output all"));
        // A failure would leave the file of the format before, which reads as well.
        assert_eq!(listed.code, 0, "{format}: {listed:?}");
        let read = folder.run("verify all --format json").json();
        assert!(
            read["status"] == "valid" && read["tours"].as_array().unwrap().len() == 64,
            "{format}"
        );
    }
    folder.run("solve --size 10 --leaper zebra --symmetry half --output saved.json");
    assert_eq!(folder.run("solve --board saved.json --format json").out, folder.read("saved.json"));
    folder.run("solve --size 10 --leaper zebra --output open.txt");
    assert!(
        folder.run("verify open.txt --board saved.json").out.starts_with("Invalid on 10×10. It ")
    );
}

#[test]
fn only_verify_expands_patterns_and_only_stars_and_question_marks() {
    let folder = Folder::new();
    let tour = folder.run("solve --size 5").out;
    for name in ["a[1].txt", "b[1].txt", "~$a[1].txt"] {
        folder.write(name, &tour);
    }
    folder.write("a1.txt", "a1 b3 b4");
    assert_eq!(folder.run("verify a[1].txt").code, 0);
    for pattern in ["*[1].txt", "?[1].txt", "**].txt"] {
        let marked = folder.run(&format!("verify {pattern}"));
        assert!(marked.err.starts_with("2 files: 2 valid"), "{pattern}: {marked:?}");
    }
    folder.assert_refuses("verify c*.txt", "c*.txt");
    folder.assert_refuses("solve --board a?.txt", "could not be read");
}

#[test]
fn a_folder_hides_what_windows_and_office_keep_in_it() {
    let folder = Folder::new();
    folder.run("solve --size 5 --output tour.txt");
    for name in ["desktop.ini", "Desktop.ini", "Thumbs.db", "~$marks.xlsx", ".DS_Store"] {
        folder.write(name, "\0");
    }
    assert!(folder.run("verify .").err.starts_with("1 file: 1 valid"));
}

#[test]
fn a_picture_or_another_binary_file_is_named_as_one() {
    let folder = Folder::new();
    for (format, kind) in
        [("png", "picture (PNG)"), ("svg", "picture (SVG)"), ("pdf", "binary file (PDF)")]
    {
        folder.run(&format!("solve --size 5 --format {format} --output answer.txt"));
        folder.assert_refuses("verify answer.txt", kind);
        folder.assert_refuses("solve --board answer.txt", kind);
    }
    folder.write("answer.txt", b"PK\x03\x04\0\0");
    folder.assert_refuses("verify answer.txt", "binary file (ZIP)");
    folder.write("answer.txt", "BM's tour:\n1 4 7 10\n8 11 2 5\n3 6 9 12\n");
    assert_eq!(folder.run("verify answer.txt").code, 0);
}

#[test]
fn a_path_that_stays_on_one_square_of_a_vast_board_is_invalid() {
    let answer = Folder::new().run_with_input("verify - --size 100000", "a1 a1");
    assert!(answer.code == 1 && answer.out.contains("Step 2"), "{}{}", answer.out, answer.err);
}
