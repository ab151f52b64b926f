use serde_json::json;

use crate::Folder;

#[test]
fn a_verdict_names_the_board_and_exits_0_or_1() {
    let folder = Folder::new();
    let valid = folder.run_with_input("verify -", "1 4 7\n6 - 2\n3 8 5");
    assert_eq!(
        (valid.code, valid.out.as_str()),
        (0, "Valid on 3×3 with 1 hole. A closed tour of 8 squares. It is symmetric.\n")
    );
    let invalid = folder.run_with_input("verify - --size 8 --format json", "a1 b3 b4");
    assert_eq!(
        (invalid.code, &invalid.json()["status"], &invalid.json()["step"]),
        (1, &json!("invalid"), &json!(3))
    );
    assert_eq!(folder.run_with_input("verify - --size 1000000", "a1 b3").code, 1);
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
fn a_byte_order_mark_is_honoured() {
    let (folder, text) = (Folder::new(), "\u{feff}1;4;7\r\n6;;2\r\n3;8;5\r\n");
    folder.write("utf8", text);
    folder.write("utf16", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!([folder.run("verify utf8").code, folder.run("verify utf16").code], [0, 0]);
}

#[test]
fn unreadable_files_and_excessive_pictures_name_their_cause() {
    let folder = Folder::new();
    folder.write("binary", b"\x89PNG\r\n\x1a\n\0\0");
    folder.write("board", "..#\n...");
    std::fs::File::create(folder.0.path().join("vast")).unwrap().set_len((256 << 20) + 1).unwrap();
    for (arguments, cause) in [
        ("verify binary", "not a text file"),
        ("verify board", "a board, not a tour"),
        ("verify vast", "256 MiB"),
        ("verify -", "nothing in it"),
        ("binary", "not a text file"),
        ("solve --size 501 --format svg", "250,000 squares"),
        ("solve --size 100 --output a.gif", "Raise the speed to 50"),
    ] {
        folder.assert_refuses(arguments, cause);
    }
}

#[test]
fn a_killed_write_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.write("tour.txt", "old");
    let mut child = folder.command("solve --size 30000 --output tour.txt").spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(200));
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(folder.read("tour.txt"), "old");
}
