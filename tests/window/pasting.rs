//! Tours that are pasted, with their verdicts.

use egui::Key;
use tempfile::TempDir;

use crate::driver::Window;

const RIGHT: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
const WRONG: &str = "0 3 6 9\n7 10 1 5\n2 4 8 11\n";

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
