use egui::{Key, Shape};
use knights_tour::draw::Palette;

use crate::driver::Colour::{Blue, Red};
use crate::driver::Window;

/// What is written on a square, from the top.
fn figure(window: &Window, name: &str) -> String {
    let place = window.place(name);
    let texts = window.shapes().filter_map(|shape| match shape {
        Shape::Text(text) if place.contains(text.visual_bounding_rect().center()) => {
            Some(text.galley.text())
        }
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ")
}

fn counted(arguments: &str) -> Window {
    let mut window = Window::open(&format!("--view count {arguments}"));
    window.frames(2);
    window.wait_until(|window| !window.has("Stop"));
    window
}

#[test]
fn each_square_shows_its_tours_shaded_by_size() {
    let mut window = counted("--size 5");
    assert!(window.says("1,728 tours on 5×5") && window.says("864 if a tour and its reverse"));
    assert_eq!(
        ["a1", "a2", "b2", "c3"].map(|name| figure(&window, name)),
        ["304", "0", "56", "64"]
    );
    let blue = |name| window.fill_at(window.place(name).center()).b();
    assert!(blue("a2") < blue("b2") && blue("b2") < blue("c3") && blue("c3") < blue("a1"));
    assert_eq!(blue("a1"), Palette::DARK.blue.0[2]);
    assert!(window.comes_to_rest());
}

#[test]
fn a_click_leafs_through_the_tours_with_the_usual_flashes() {
    let mut window = counted("--size 5");
    window.click("a5");
    window.wait_until(|window| window.look("a5") == (Some(1), Blue));
    window.frames(8);
    assert_eq!(window.look("a5"), (Some(1), Red));
    assert!(window.says("Tour 1 of 304 from a5"));

    let finished = |window: &mut Window, number: &str| {
        window.wait_for(&format!("Tour {number} of 304"));
        window.wait_for("They are numbered");
        window.key(Key::End);
        assert_eq!(window.numbers().len(), 25);
        window.numbers_by_square()
    };
    let first = finished(&mut window, "1");
    window.press("Next tour");
    assert_ne!(finished(&mut window, "2"), first);
    window.fill_in("Number of the tour", "305");
    assert!(window.says("not a whole number from 1 to 304") && window.says("Tour 2 of"));
    window.fill_in("Number of the tour", "304");
    finished(&mut window, "304");
    window.fill_in("Number of the tour", "2");
    window.press("Previous tour");
    assert_eq!(finished(&mut window, "1"), first);

    window.click("a4");
    window.wait_for("No tour from a4");
    window.key(Key::Escape);
    assert_eq!(figure(&window, "a5"), "304");
}

#[test]
fn the_chessboard_gets_an_estimate_that_is_marked_as_one() {
    let mut window = Window::open("--view count");
    window.wait_until(|window| figure(window, "d4").ends_with('%'));
    assert!(window.says("About ") && (window.says("Estimated") || window.says("rough estimate")));
    window.press("Stop");
    window.wait_for("Stopped.");
    window.click("a1");
    window.wait_for("Tour 1 of about");
    window.press("One at random");
    window.wait_for("this one has no number");
}

#[test]
fn an_estimate_gives_way_to_the_exact_count_on_request() {
    let mut window = Window::open("--view count --size 7");
    window.wait_for("About ");
    window.click_on("Count exactly");
    window.wait_for("Counting: ");
    window.press("Stop");
    window.wait_for("Stopped.");
    assert!(window.says("About "));
}

#[test]
fn the_work_of_each_solver_shows_by_start() {
    let mut window = counted("--size 5");
    window.press("Backtracking's work");
    window.wait_until(|window| window.says("Backtracking needs") && !window.has("Stop"));
    assert_eq!(["a5", "a4"].map(|name| figure(&window, name)), ["31,693", ""]);
    window.press("Warnsdorff's work");
    window.wait_for("of 13 starts");
    assert_eq!(figure(&window, "a5"), "0");

    let mut window = Window::open("--view count --size 9");
    window.press("Backtracking's work");
    window.wait_until(|window| figure(window, "e5").starts_with('>'));
    window.wait_for("more than");
}

#[test]
fn all_the_tours_from_a_square_are_exported() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.txt");
    let mut window = Window::open("--view count --size 5 --start c3");
    window.wait_for("Tour 1 of 64");
    window.click_on("Export all");
    window.type_text(path.to_str().unwrap());
    window.key(Key::Enter);
    window.wait_for("Saved");
    assert_eq!(std::fs::read_to_string(path).unwrap().split("\n\n").count(), 64);
}

#[test]
fn the_lesson_is_true_and_the_coach_counts_the_ways_left() {
    let mut window = Window::open("");
    window.choose(&["Examples", "How many tours?"]);
    window.wait_for("1,728 tours");
    window.click("c3");
    window.wait_for("Tour 1 of 64");
    assert!(window.says("every one ends in a corner"));
    // So the four corners share the centre's 64 tours between them.
    let mut window = Window::open("--view count --size 5 --end a1");
    window.wait_until(|window| figure(window, "c3") == "16");

    let mut window = Window::open("--view play --size 5 --start a1");
    window.wait_for("There are 304 ways to do it.");
    window.play("b3");
    window.wait_for("There are 152 ways to do it.");
}
