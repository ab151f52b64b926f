//! Checking a class's work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Key;
use tempfile::TempDir;

use crate::driver::Window;

const RIGHT: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
const WRONG: &str = "0 3 6 9\n7 10 1 5\n2 4 8 11\n";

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

#[test]
fn several_tours_make_a_list_that_survives_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    window.paste(&format!("{WRONG}\n{RIGHT}"));
    window.wait_for("Step 5 goes from b3 to b1");
    assert!(window.has("lines 1 to 3: Invalid on 3×4"));
    window.press("lines 5 to 7: Valid on 3×4");
    window.wait_for("An open tour of 12 squares");
    drop(window);

    let mut window = Window::storing_in(folder.path(), "");
    window.wait_for("An open tour of 12 squares");
    assert!(window.has("lines 1 to 3: Invalid on 3×4"));
    window.click("a1");
    window.wait_for("A tour from a1, ending on ");
    assert!(!window.has("lines 1 to 3: Invalid on 3×4"));
    window.chord(Key::Z);
    window.wait_until(|window| window.has("lines 1 to 3: Invalid on 3×4"));
}

#[test]
fn dropped_files_make_a_list_and_a_bad_one_stops_no_other() {
    let (folder, mut window) = (TempDir::new().unwrap(), Window::open(""));
    for (name, text) in [("a.txt", RIGHT), ("b.txt", ""), ("c.txt", WRONG)] {
        std::fs::write(folder.path().join(name), text).unwrap();
        window.0.input_mut().dropped_files.push(Arc::new(Dropped(folder.path().join(name))));
    }
    window.wait_for("Step 5 goes from b3 to b1");
    assert!(window.has("b.txt: There is nothing in it to read."));
    window.press("a.txt: Valid on 3×4");
    window.wait_for("An open tour of 12 squares");
}

#[test]
fn a_faulty_tour_shows_every_number_as_it_was_written() {
    let mut window = Window::open("--speed 10");
    window.paste(WRONG);
    window.wait_for("Step 5 goes from b3 to b1");
    window.wait_until(Window::is_at_rest);
    assert_eq!(window.numbers_by_square(), [0, 3, 6, 9, 7, 10, 1, 5, 2, 4, 8, 11].map(Some));
}

#[test]
fn one_click_gives_the_blanks_their_other_meaning() {
    let mut window = Window::open("");
    window.paste("1 4 7\n6 . 2\n3 8 5");
    window.wait_for("Unfinished on 3×3");
    window.press("They are holes");
    window.wait_for("Valid on 3×3 with 1 hole");
    window.press("They are squares");
    window.wait_for("Unfinished on 3×3");
}

#[test]
fn a_folder_is_opened_or_dropped_as_the_files_in_it() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open("");
    window.0.input_mut().dropped_files.push(Arc::new(Dropped(folder.path().into())));
    window.wait_for("folder");
    assert!(window.says("There is no file directly in this folder"));

    for (name, text) in [("b.txt", WRONG), ("a.txt", RIGHT), (".DS_Store", "\0")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    window.0.input_mut().dropped_files.push(Arc::new(Dropped(folder.path().into())));
    window.wait_for("1 OF 2 VALID");
    let mut window = Window::open("");
    window.enter_path("Open a folder…", folder.path());
    window.wait_for("b.txt: Invalid on 3×4");
    assert!(window.has("a.txt: Valid on 3×4"));
}
