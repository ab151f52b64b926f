use std::collections::HashMap;

use egui::{Key, Shape};

use crate::driver::Window;

fn asking_for(symmetry: &str, window: &mut Window) {
    window.press("Holes, end, piece, symmetry");
    window.press("Symmetry");
    window.press(symmetry);
}

#[test]
fn a_quarter_turn_is_refused_on_eight_and_drawn_in_four_colours_on_six() {
    let mut window = Window::open("--start a1");
    asking_for("Quarter turn", &mut window);
    window.wait_for("No tour with quarter-turn symmetry");
    assert!(window.has("Use 10×10"));
    window.press("Use 6×6");
    window.wait_for("A tour from a1, with quarter-turn symmetry");
    window.key(Key::End);
    let first = window.numbers_by_square();
    window.press("Another tour");
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::End);
    assert!(window.says("quarter-turn symmetry") && window.numbers_by_square() != first);

    window.press("Show as a line");
    let (board, mut moves) = (window.board().rect(), HashMap::<_, u32>::new());
    for shape in window.shapes() {
        if let Shape::LineSegment { points, stroke } = shape
            && points.iter().all(|&point| board.contains(point))
        {
            *moves.entry(stroke.color).or_default() += 1;
        }
    }
    assert_eq!(moves.into_values().collect::<Vec<_>>(), [9; 4]);
}

#[test]
fn the_symmetry_is_stored_and_saved_and_goes_with_closing() {
    let folder = tempfile::tempdir().unwrap();
    drop(Window::storing_in(folder.path(), "--size 6x7 --symmetry mirror"));
    let mut window = Window::storing_in(folder.path(), "");
    window.enter_path("Save…", &folder.path().join("puzzle.json"));
    window.wait_for("Saved");
    window.click("c2");
    window.wait_for("from c2, with mirror symmetry");
    window.press("Must return to start");
    window.wait_for("A tour from c2, ending one move");

    window.paste(&std::fs::read_to_string(folder.path().join("puzzle.json")).unwrap());
    window.wait_for("Click a square");
    window.click("a1");
    window.wait_for("from a1, with mirror symmetry");
}

#[test]
fn the_other_views_honour_it_or_say_that_they_cannot() {
    let mut window = Window::open("--size 6 --start a1 --symmetry quarter");
    for (tab, words) in [
        ("Play", "can still be finished"),
        ("Search", "cannot keep to a symmetry"),
        ("Compare", "cannot keep to a symmetry"),
        ("Count", "A count cannot keep to a symmetry"),
    ] {
        window.click_on(tab);
        window.wait_for(words);
    }
    window.press("No symmetry");
    window.wait_for("710,064 closed tours");
}
