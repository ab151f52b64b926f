use egui::Key;
use knights_tour::Size;

use crate::driver::Window;

fn painting(arguments: &str) -> Window {
    let mut window = Window::open(arguments);
    window.press("Holes, end, piece, symmetry");
    window.press("Paint holes");
    window
}

#[test]
fn a_hole_changes_the_answer_and_undo_takes_it_back() {
    let mut window = painting("--start a1 --closed");
    window.wait_for("A tour from a1, ending one move");
    assert!(window.says("paint or erase holes") && window.numbers().len() == 64);

    window.click("d4");
    window.wait_for("32 squares are light and only 31 are not");
    assert_eq!(window.holes(), 1);

    window.press("Undo");
    window.wait_for("A tour from a1, ending one move");
    assert_eq!((window.holes(), window.numbers().len()), (0, 64));
    window.press("Redo");
    window.wait_for("No closed tour from any square");
}

#[test]
fn a_drag_is_one_edit_without_gaps_and_erases_when_it_begins_on_a_hole() {
    let mut window = painting("");
    window.drag(window.place("b4").center(), window.place("g4").center());
    window.wait_until(|window| window.numbers().len() == 58);
    window.drag(window.place("c4").center(), window.place("d4").center());
    assert_eq!(window.holes(), 4);
    window.chord(Key::Z);
    assert_eq!(window.holes(), 6);
    window.press("Clear");
    assert_eq!(window.holes(), 0);
}

#[test]
fn after_done_a_click_starts_a_tour() {
    let mut window = painting("");
    window.click("a1");
    window.press("Done");
    assert!(!window.says("paint or erase holes"));
    window.click("a8");
    window.wait_for("A tour from a8, ending on ");
    assert_eq!(window.holes(), 1);
}

#[test]
fn a_drawing_survives_a_size_change_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    window.press("Holes, end, piece, symmetry");
    window.press("Paint holes");
    window.click("h1");
    window.click("b7");
    window.fill_in("Leap", "zebra");
    window.fill_in("End square", "g2");
    window.fill_in("Rows", "5x5");
    assert_eq!(window.holes(), 1);
    window.chord(Key::Z);
    assert_eq!((window.size(), window.holes()), (Size::default(), 2));

    drop(window);
    let restarted = Window::storing_in(folder.path(), "");
    assert_eq!(restarted.holes(), 2);
    assert!(restarted.has("Remove: Zebra") && restarted.has("Remove: Ends on g2"));
}

#[test]
fn the_end_is_placed_by_click_or_refused_with_the_cause() {
    let mut window = Window::open("--start a1");
    window.press("Holes, end, piece, symmetry");
    window.press("Place");
    window.click("a1");
    window.wait_for("a1 cannot be both start and end");
    window.click("h1");
    window.wait_until(|window| window.look("h1").0 == Some(64));
    window.fill_in("End square", "h8");
    window.wait_for("the last square must differ from the first");
    window.fill_in("Leap", "0,0");
    assert!(window.says("never moves"));
}

#[test]
fn starts_without_a_tour_are_marked_in_the_background() {
    let mut window = Window::open("--end a1");
    window.wait_for("marked ×");
    window.0.hover_at(window.place("h8").center());
    window.wait_for("h8 · no tour starts here");
}

#[test]
fn an_example_is_one_click() {
    let mut window = Window::open("--solver backtrack");
    window.press("Examples");
    window.press("Chinese chess board");
    window.wait_for("A tour from b1, ending one move");
    assert_eq!(window.size(), Size::new(10, 9).unwrap());
    window.press("Examples");
    window.press("A camel on the chessboard");
    window.wait_for("falls into 2 pieces");
}

#[test]
fn painting_over_the_start_or_the_end_clears_it_and_the_answer_goes_on() {
    let mut window = painting("--start a1");
    window.fill_in("End square", "h1");
    window.play("a1 h1");
    window.wait_until(|window| window.numbers().len() == 62);
    assert_eq!([window.field("Start square"), window.field("End square")], ["", ""]);
}

#[test]
fn where_no_start_has_a_tour_none_is_blamed() {
    for arguments in [
        "--leaper camel --start c6",
        "--size 4 --start a1",
        "--size 3x6 --start a1",
        "--size 3x5 --end a1 --start e1",
        "--size 4",
    ] {
        Window::open(arguments).wait_for("No tour from any square");
    }
    Window::open("--size 5 --start b1").wait_for("No tour from b1");
}
