use egui::{Event, Key, Modifiers, OutputCommand};
use knights_tour::Size;

use crate::driver::Window;

#[test]
fn a_pasted_tour_plays_and_bad_text_leaves_it_but_not_its_verdict() {
    let mut window = Window::open("--view search");
    window.paste("1 4 7 10\n8 11 2 5\n3 6 9 12");
    window.wait_for("Valid on 3×4\nAn open tour of 12 squares.");
    window.wait_until(|window| window.look("d1").0 == Some(12));
    window.paste("1 4 7\n6 2\n3 8 5");
    window.wait_for("Line 2 has 2 cells");
    window.wait_for("The last text could not be read");
    assert!(!window.says("Valid on 3×4") && window.numbers().len() == 12);
    window.click("a1");
    window.wait_for("A tour from a1, ending on ");
}

#[test]
fn a_faulty_tour_plays_up_to_its_fault() {
    let mut window = Window::open("--speed 10");
    window.paste("1 4 7 10\n8 11 2 6\n3 5 9 12");
    window.wait_for("Step 5 goes from b3 to b1, which is not a legal move.");
    window.wait_until(Window::is_at_rest);
    assert!(window.step() == 4 && !window.has("Finish it"));
}

#[test]
fn an_unfinished_path_is_finished_or_the_reason_given() {
    let mut window = Window::open("");
    window.paste("e5 c4 a5 b3 a1");
    window.wait_for("20 squares are left out");
    window.press("Finish it");
    window.wait_for("The tour is finished from step 5 on");
    window.key(Key::End);
    assert_eq!((window.numbers().len(), window.look("a1").0), (25, Some(5)));

    window.paste("b3 d4 c2 e3 c4 e5");
    window.wait_for("19 squares are left out");
    window.press("Finish it");
    window.wait_for("This path cannot be finished\nNo move leads to or from a5.");
}

#[test]
fn a_tour_is_saved_and_reopened_by_a_typed_path() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.json");
    std::fs::write(&path, "old").unwrap();
    let mut window = Window::open("--size 5x6 --start b2 --end b1 --seed 3");
    window.wait_for("tour from b2");
    window.key(Key::End);
    let saved = window.numbers_by_square();
    window.enter_path("Save…", &path);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    window.press("Replace");
    window.wait_for("Saved");

    let mut window = Window::open("");
    window.enter_path("Open…", &folder.path().join("missing"));
    window.wait_for("could not be read");
    window.enter_path("Open…", &path);
    window.wait_for("Valid on 5×6");
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::End);
    assert_eq!(
        (window.size(), window.numbers_by_square(), window.has("Remove: Ends on b1")),
        (Size::new(5, 6).unwrap(), saved, true)
    );
}

#[test]
fn a_giant_is_not_saved() {
    let mut window = Window::open("--size 30000 --start a1");
    window.wait_for("ending one move");
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::S);
    window.wait_for("too long to store");
}

#[test]
fn the_moves_are_copied() {
    let mut window = Window::open("--size 3x4 --start a3 --solver backtrack");
    window.wait_for("ending on ");
    window.0.event(Event::Copy);
    let moves = OutputCommand::CopyText("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1".into());
    window.wait_until(|window| window.0.output().platform_output.commands.contains(&moves));
}
