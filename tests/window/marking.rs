//! The Marks tab.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use egui::Key;
use knights_tour::board::notation::square_name;
use knights_tour::{Board, Leaper, Outcome, Puzzle, Size, Square, Tour};
use tempfile::TempDir;

use crate::driver::{Window, eventually};

const A1: Square = Square::new(5, 0);

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub fn drop_on(window: &mut Window, paths: &[PathBuf]) {
    for path in paths {
        window.0.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
    }
    window.frames(1);
}

fn tour(side: u32, leaper: Leaper, start: Square, end: Option<Square>) -> Tour {
    let board = Board::new(Size::new(side, side).unwrap()).with_leaper(leaper).unwrap();
    let puzzle = Puzzle::new(board, start).unwrap().ending_at(end).unwrap();
    let Outcome::Found(tour) = knights_tour::solve(&puzzle) else { panic!("{puzzle:?}") };
    tour
}

fn grid(tour: &Tour, side: u32) -> String {
    let cell = |row, col| format!("{:3}", tour.step_at(Square::new(row, col)).unwrap());
    (0..side).map(|row| (0..side).map(|col| cell(row, col)).collect::<String>() + "\n").collect()
}

/// Eleven files for "closed 6×6 from a1", of which two are right.
fn class() -> TempDir {
    let closed = tour(6, Leaper::KNIGHT, A1, Some(Square::new(3, 1)));
    let open = tour(6, Leaper::KNIGHT, A1, Some(Square::new(0, 0)));
    let elsewhere = tour(6, Leaper::KNIGHT, Square::new(0, 0), Some(Square::new(1, 2)));
    let small = tour(5, Leaper::KNIGHT, Square::new(4, 0), None);
    let wazir = tour(6, Leaper::new(0, 1).unwrap(), A1, None);
    let size = Size::new(6, 6).unwrap();
    let mut moves: Vec<String> = closed.squares().map(|square| square_name(square, size)).collect();
    let listed = moves.join(" ");
    moves.swap(19, 20);

    let folder = TempDir::new().unwrap();
    let files: [(&str, Vec<u8>); 11] = [
        ("a-right.txt", format!("Enter the size: 6\n{}", grid(&closed, 6)).into()),
        ("b-list.txt", listed.into()),
        ("c-open.txt", grid(&open, 6).into()),
        ("d-start.txt", grid(&elsewhere, 6).into()),
        ("e-small.txt", grid(&small, 5).into()),
        ("f-wazir.txt", format!("My tour\n\n{}", grid(&wazir, 6)).into()),
        ("g-swapped.txt", format!("Moves:\n{}\n", moves.join("\n")).into()),
        ("h-ragged.txt", "My tour\n1 4 7\n6 2\n3 8 5\n".into()),
        ("i-photo.png", include_bytes!("../../assets/icon.png").into()),
        ("j-report.pdf", "%PDF-1.4\n".into()),
        ("=cmd+1.txt", Vec::new()),
    ];
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn can_save(window: &Window) -> bool {
    window.buttons().iter().any(|(name, _)| name == "Save marks…")
}

fn assign_closed_from_a1(window: &mut Window) {
    window.wait_until(can_save);
    window.fill_in("Start square", "a1");
    window.press("Must return to start");
    window.wait_for("2 OF 11 VALID");
}

fn rows(window: &Window) -> Vec<String> {
    let names = window.buttons().into_iter().map(|(name, _)| name);
    names.filter(|name| name.contains(": ")).collect()
}

#[test]
fn the_assignment_begins_as_the_usual_size_and_a_tour_of_another_is_not_valid() {
    let folder = class();
    let mut window = Window::open("");
    assert!(!window.has("Marks"));
    drop_on(&mut window, &[folder.path().into()]);
    window.wait_for("4 OF 11 VALID");
    assert!(window.has("Marks") && window.says("6×6 is the size that most of the files have"));
    assert!(window.has("e-small.txt: A tour of another size"));

    assign_closed_from_a1(&mut window);
    assert!(!window.says("most of the files"));
    assert_eq!(
        rows(&window),
        [
            "=cmd+1.txt: Could not be read",
            "a-right.txt: Valid",
            "b-list.txt: Valid",
            "c-open.txt: Does not return to the start",
            "d-start.txt: Wrong start",
            "e-small.txt: A tour of another size",
            "f-wazir.txt: Illegal move at step 2",
            "g-swapped.txt: Illegal move at step 20",
            "h-ragged.txt: Could not be read",
            "i-photo.png: Could not be read",
            "j-report.pdf: Could not be read",
        ]
    );
    window.chord(Key::Z);
    window.wait_for("3 OF 11 VALID");
}

#[test]
fn the_saved_marks_are_those_of_verify() {
    type Assign = fn(&mut Window);
    let assignments: [(&str, Assign); 5] = [
        ("--size 6 --leaper knight", |_| {}),
        ("--size 6 --leaper knight --start a1 --closed", assign_closed_from_a1),
        ("--size 5 --leaper knight", |window| window.fill_in("Size", "5")),
        ("--size 6 --leaper knight --end a6", |window| window.fill_in("End square", "a6")),
        ("--size 6 --leaper wazir", |window| window.choose(&["Piece", "Wazir"])),
    ];
    let folder = class();
    let mut tables = Vec::new();
    for (options, assign) in assignments {
        let mut window = Window::open(folder.path().to_str().unwrap());
        window.wait_until(can_save);
        assign(&mut window);
        window.wait_until(can_save);
        let elsewhere = TempDir::new().unwrap();
        let path = elsewhere.path().join("marks.csv");
        window.press("Save marks…");
        window.frames(3);
        window.type_text(path.to_str().unwrap());
        window.key(Key::Enter);
        window.wait_for("Saved");

        let mut verify = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
        verify.args(["verify", "--lang=en", "--format=csv"]).args(options.split(' '));
        let table = String::from_utf8(verify.arg(folder.path()).output().unwrap().stdout).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), table, "{options}");
        assert!(table.lines().count() == 12 && !tables.contains(&table), "{options}");
        tables.push(table);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 11);
}

#[test]
fn up_and_down_show_each_fault_beside_the_student_s_text() {
    let folder = class();
    let mut window = Window::open(folder.path().to_str().unwrap());
    assign_closed_from_a1(&mut window);
    window.press("Only those not valid");
    assert_eq!(rows(&window).len(), 9);
    window.wait_for("There is nothing in it to read.");
    for (verdict, line) in [
        ("its last is not one move from its first", "Line 1, marked"),
        ("must start on a1", "Line 1, marked"),
        ("It is a whole tour of 5×5", "Line 1"),
        ("Step 2 goes from a1", "Line 1: My tour"),
        ("Step 20 goes from", "Line 21, marked"),
        ("Line 3 has 2 cells", "Line 3, marked: 6 2"),
        ("This is a picture", "There is no text to show."),
    ] {
        window.key(Key::ArrowDown);
        window.wait_for(verdict);
        assert!(window.says(line), "{verdict}: {:?}", window.texts());
    }
    window.key(Key::ArrowUp);
    window.key(Key::ArrowUp);
    window.wait_for("Step 20 goes from");
    assert_eq!(window.step(), 19);

    // No click on the board loses the list.
    window.play("c3");
    window.key(Key::Space);
    assert!(window.step() == 1 && window.has("Pause") && rows(&window).len() == 9);
}

#[test]
fn a_class_comes_back_with_its_assignment_and_knows_what_has_come_and_gone() {
    let (folder, stored) = (class(), TempDir::new().unwrap());
    let file = |name| folder.path().join(name);
    assign_closed_from_a1(&mut Window::storing_in(stored.path(), folder.path().to_str().unwrap()));
    fs::rename(file("c-open.txt"), stored.path().join("late.txt")).unwrap();

    let mut window = Window::storing_in(stored.path(), "");
    window.wait_for("2 OF 11 VALID");
    assert_eq!(window.field("Start square"), "a1");
    window.press("c-open.txt: The file has gone");
    window.wait_for("c-open.txt has gone");
    window.press("Take it off the list");
    window.wait_for("2 OF 10 VALID");

    fs::copy(file("a-right.txt"), file("k-late.txt")).unwrap();
    window.press("Read again");
    window.wait_for("3 OF 11 VALID");
    drop_on(&mut window, &[stored.path().join("late.txt")]);
    window.wait_for("3 OF 12 VALID");

    window.press("Close");
    assert!(!window.has("Marks") && window.says("Click a square to start"));
    drop(window);
    let mut window = Window::storing_in(stored.path(), "");
    window.choose(&["File", "Recent", "Class: "]);
    window.wait_for("3 OF 12 VALID");
    assert_eq!(window.field("Start square"), "a1");
}

#[test]
fn a_folder_that_is_opened_again_keeps_its_assignment_and_takes_the_files_that_come_with_it() {
    let (folder, elsewhere) = (class(), TempDir::new().unwrap());
    let late = elsewhere.path().join("late.txt");
    fs::copy(folder.path().join("a-right.txt"), &late).unwrap();
    let mut window = Window::open(folder.path().to_str().unwrap());
    assign_closed_from_a1(&mut window);
    window.press("Close");
    drop_on(&mut window, &[folder.path().into(), late]);
    window.wait_for("3 OF 12 VALID");
    assert_eq!(window.field("Start square"), "a1");
}

#[test]
fn a_puzzle_can_be_the_assignment() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("right.txt"), "1 4 7 10\n8 11 2 5\n3 6 9 12").unwrap();
    fs::write(folder.path().join("other.txt"), "1 4 7 10\n12 9 2 5\n3 6 11 8").unwrap();
    let mut window = Window::open("");
    window.paste("1 . 7 .\n. . 2 .\n. 6 . 12");
    window.wait_for("It has ");
    window.enter_path("Open a class", folder.path());
    window.wait_for("2 OF 2 VALID");
    window.click_on("Take from");
    window.click_on("The puzzle of");
    window.wait_for("1 OF 2 VALID");
    window.press("Remove: 5 given numbers");
    window.wait_for("2 OF 2 VALID");
}

#[test]
fn a_folder_without_files_is_no_class() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(".DS_Store"), "\0").unwrap();
    let mut window = Window::open("");
    drop_on(&mut window, &[folder.path().into()]);
    window.wait_for("There is no file directly in this folder");
    assert!(!window.has("Marks"));
}

/// A file that is a pipe holds up the marking for as long as nobody writes to it.
#[cfg(unix)]
#[test]
fn a_long_marking_shows_its_progress_and_can_be_cancelled() {
    let folder = class();
    let mut window = Window::open(folder.path().to_str().unwrap());
    window.wait_until(can_save);
    let pipe = folder.path().join("j-report.pdf");
    fs::remove_file(&pipe).unwrap();
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());

    window.press("Read again");
    window.wait_for("of 11 files");
    window.press("Cancel");
    assert!(window.says("Cancelled after") && !can_save(&window));
    assert!(eventually(|| fs::write(&pipe, "").is_ok()));
}
