//! `--output` harms nothing that a plain write would spare.

use std::fs::{self, File};

use crate::Folder;

const SMALL: &str = "solve --size 3x4 --solver backtrack --output";
const GRID: &str = " 1  4  7 10\n 8 11  2  5\n 3  6  9 12\n";

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::new();
    folder.write("tour.txt", "old");
    let mut permissions = fs::metadata(folder.path("tour.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("tour.txt"), permissions).unwrap();
    folder.assert_refuses(&format!("{SMALL} tour.txt"), "permission is denied");
    assert_eq!(folder.read("tour.txt"), "old");
}

#[test]
fn a_name_that_promises_something_else_gets_no_text() {
    let folder = Folder::new();
    folder.assert_refuses(&format!("{SMALL} tour.doc"), "cannot make a .doc");
    folder.assert_refuses(&format!("{SMALL} tour.JPG"), "svg, png, gif or pdf");
    folder.assert_refuses(&format!("{SMALL} new/"), "it is a folder");
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);
    folder.run(&format!("{SMALL} tour.pdf --format grid"));
    folder.run(&format!("{SMALL} tour.out"));
    assert_eq!([folder.read("tour.pdf"), folder.read("tour.out")], [GRID; 2]);
}

#[test]
fn every_format_ends_quietly_in_a_closed_pipe() {
    for format in ["grid", "json", "svg", "png", "gif", "pdf"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let folder = Folder::new();
        let mut command = folder.command(&format!("solve --size 5 --format {format}"));
        let output = command.stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{format}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn every_format_names_a_full_disk() {
    for format in ["grid", "json", "svg", "png", "gif", "pdf"] {
        let arguments = format!("solve --size 5 --format {format} --output /dev/full");
        Folder::new().assert_refuses(&arguments, "the disk is full");
    }
}

#[cfg(unix)]
#[test]
fn a_stream_that_the_shell_appends_to_keeps_its_lines() {
    for stream in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        let folder = Folder::new();
        folder.write("log", "keep\n");
        let log = || File::options().append(true).open(folder.path("log")).unwrap();
        folder.command(&format!("{SMALL} {stream}")).stdout(log()).stderr(log()).status().unwrap();
        assert_eq!(folder.read("log"), format!("keep\n{GRID}"), "{stream}");
    }
}

#[cfg(unix)]
#[test]
fn links_stay_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    fs::create_dir(folder.path("inner")).unwrap();
    symlink("target.txt", folder.path("inner/soft.txt")).unwrap();
    folder.run(&format!("{SMALL} inner/soft.txt"));
    let mode = fs::metadata(folder.path("inner/target.txt")).unwrap().permissions().mode();
    assert!(folder.path("inner/soft.txt").is_symlink() && mode & 0o111 == 0);
    assert_eq!(folder.read("inner/target.txt"), GRID);

    folder.write("first.txt", "an old text, longer than the tour that replaces it");
    fs::hard_link(folder.path("first.txt"), folder.path("second.txt")).unwrap();
    folder.run(&format!("{SMALL} second.txt"));
    assert_eq!(folder.read("first.txt"), GRID);

    symlink("circle", folder.path("circle")).unwrap();
    folder.assert_refuses(&format!("{SMALL} circle"), "Could not write");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_keeps_its_access_list() {
    const ACCESS: &str = "system.posix_acl_access";
    // Version 2, then for the owner, one more user, the group, the mask and the others: a tag,
    // the rights and an id.
    let entries: [(u16, u16, i32); 5] =
        [(1, 6, -1), (2, 6, 4242), (4, 0, -1), (16, 6, -1), (32, 0, -1)];
    let mut list = Vec::from(2_u32.to_le_bytes());
    for (tag, rights, id) in entries {
        list.extend(tag.to_le_bytes());
        list.extend(rights.to_le_bytes());
        list.extend(id.to_le_bytes());
    }
    let folder = Folder::new();
    folder.write("tour.txt", "old");
    match xattr::set(folder.path("tour.txt"), ACCESS, &list) {
        // A file system without access lists has none to lose.
        Err(error) if error.kind() == std::io::ErrorKind::Unsupported => return,
        set => set.unwrap(),
    }
    folder.run(&format!("{SMALL} tour.txt"));
    assert_eq!(folder.read("tour.txt"), GRID);
    assert_eq!(xattr::get(folder.path("tour.txt"), ACCESS).unwrap(), Some(list));
}

#[cfg(target_os = "linux")]
#[test]
fn a_hand_in_folder_that_cannot_be_listed_takes_a_new_file() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = Folder::new();
    // The program is copied, since another user may not be able to reach the build's folder.
    let program = folder.path("program");
    let mut copy = std::process::Command::new("cp");
    copy.arg(env!("CARGO_BIN_EXE_knights-tour")).arg(&program);
    assert!(copy.status().unwrap().success());
    let set_mode = |name, mode| {
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
    };
    fs::create_dir(folder.path("in")).unwrap();
    set_mode("", 0o755);
    set_mode("in", 0o1333);
    let mut command = std::process::Command::new(&program);
    // No permission stops root.
    if program.metadata().unwrap().uid() == 0 {
        command.uid(65_534);
    }
    let status = command.args(SMALL.split(' ')).arg(folder.path("in/tour.txt")).status().unwrap();
    set_mode("in", 0o755);
    assert!(status.success() && folder.read("in/tour.txt") == GRID);
}
