//! The knight and its hop.

use egui::{Key, Pos2, Role, Shape};
use egui_kittest::kittest::Queryable;

use crate::driver::Colour::{Blue, Red};
use crate::driver::{FRAME_MS, Window};

fn knight(window: &Window) -> Pos2 {
    window.knight().unwrap().center()
}

fn stands_on(window: &Window, name: &str) -> bool {
    window.place(name).contains_rect(window.knight().unwrap())
}

fn is_between(window: &Window, names: [&str; 2]) -> bool {
    let [from, to] = names.map(|name| window.place(name));
    from.union(to).contains(knight(window))
        && !from.contains(knight(window))
        && !to.contains(knight(window))
}

/// Whether it is seen strictly between two squares within so many frames.
fn passes_between(window: &mut Window, names: [&str; 2], frames: usize) -> bool {
    let seen = (0..frames).filter(|_| {
        window.frames(1);
        is_between(window, names)
    });
    seen.count() > 0
}

#[test]
fn the_knight_hops_at_the_end_of_a_step_and_lands_as_the_square_turns_blue() {
    let mut window = Window::open("");
    window.start_at("d5");
    assert!(window.knight().unwrap().width() > 0.7 * window.place("d5").width());
    let (standing, mut elapsed, mut flights) = (knight(&window), 0.0, Vec::new());
    while window.step() == 1 {
        assert!(knight(&window) == standing || elapsed > 120.0 - FRAME_MS, "{elapsed} ms");
        flights.extend(is_between(&window, ["d5", "f6"]).then(|| knight(&window).x));
        window.frames(1);
        elapsed += FRAME_MS;
    }
    assert!(flights.len() >= 2 && flights.is_sorted_by(|a, b| a < b), "{flights:?}");
    assert!(stands_on(&window, "f6") && window.look("f6") == (Some(2), Blue));
}

#[test]
fn the_line_grows_with_the_hop() {
    let mut window = Window::open("--speed 0.2");
    window.start_at("d5");
    let reach = |window: &Window| {
        let board = window.board().rect();
        window.shapes().find_map(|shape| match shape {
            Shape::LineSegment { points, .. } if board.contains(points[0]) => Some(points[1].x),
            _ => None,
        })
    };
    assert_eq!(reach(&window), None);
    window.wait_until(|window| is_between(window, ["d5", "f6"]));
    let first = reach(&window).unwrap();
    window.frames(3);
    assert!(
        reach(&window).unwrap() > first
            && (reach(&window).unwrap() - knight(&window).x).abs() < 10.0
    );
}

#[test]
fn a_scrub_to_the_same_position_finds_the_knight_at_the_same_place() {
    let mut window = Window::open("--size 5 --start a5");
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::Space);
    let track = window.0.get_by_role_and_label(Role::Slider, "Position").rect().shrink(8.0);
    let at = |step: f32| track.lerp_inside([(step - 1.0) / 24.0, 0.5]);
    window.0.hover_at(at(12.0));
    window.0.drag_at(at(12.0));
    let mut scrub_to = |step| {
        window.0.hover_at(at(step));
        window.frames(3);
        knight(&window)
    };
    let [mid_hop, before, after, far] = [3.8, 3.2, 4.2, 20.3].map(&mut scrub_to);
    assert!(mid_hop.distance(before) > 60.0 && mid_hop.distance(after) > 60.0);
    assert_ne!(far, mid_hop);
    assert_eq!(scrub_to(3.8), mid_hop);
}

#[test]
fn stepping_hops_both_ways_and_ends_at_rest() {
    let mut window = Window::open("");
    window.start_at("d5");
    window.key(Key::Space);
    for (key, landing) in [(Key::ArrowRight, "f6"), (Key::ArrowLeft, "d5")] {
        window.key(key);
        assert!(passes_between(&mut window, ["d5", "f6"], 20));
        assert!(window.comes_to_rest() && stands_on(&window, landing));
    }
}

#[test]
fn a_take_back_hops_back_in_a_search_and_in_a_game() {
    let mut window = Window::open("--view search --size 3x4 --start a3");
    window.wait_for("is a dead end");
    let dead_end = window.texts().into_iter().find(|text| text.contains("dead end")).unwrap();
    window.key(Key::ArrowRight);
    assert!(window.comes_to_rest());
    let parent = knight(&window);
    window.key(Key::ArrowLeft);
    assert!(window.comes_to_rest() && stands_on(&window, &dead_end[..2]));
    let far = knight(&window).distance(parent);
    window.key(Key::Space);
    window.wait_until(|window| (0.3..0.7).contains(&(knight(window).distance(parent) / far)));

    let mut window = Window::open("--view play --size 5");
    window.play("a5 b3");
    assert!(passes_between(&mut window, ["a5", "b3"], 20));
    window.press("Undo");
    assert!(passes_between(&mut window, ["a5", "b3"], 20));
    assert!(window.comes_to_rest() && stands_on(&window, "a5"));
}

#[test]
fn there_is_no_hop_with_reduced_flashing_or_in_a_very_short_step() {
    let mut window = Window::open("");
    window.choose(&["View", "Reduce flashing"]);
    window.start_at("d5");
    assert!(!passes_between(&mut window, ["d5", "f6"], 30));

    let mut window = Window::open("--delay 16");
    window.start_at("d5");
    while window.step() == 1 {
        assert!(stands_on(&window, "d5"));
        window.frames(1);
    }
}

#[test]
fn on_small_squares_the_knight_keeps_its_size() {
    let mut window = Window::open("--size 50 --start a1");
    window.wait_until(|window| window.knight().is_some());
    assert!(window.knight().unwrap().width() >= 14.0);
}

#[test]
fn loop_rests_for_two_seconds_on_the_finished_tour() {
    let mut window = Window::open("--size 5 --start a1 --speed 10");
    window.press("Loop");
    window.wait_until(|window| window.step() == 25);
    let mut rested = 0.0;
    while window.step() == 25 {
        rested += FRAME_MS * f32::from(window.looks().iter().all(|look| look.1 == Red));
        window.frames(1);
    }
    assert!((rested - 2000.0).abs() <= 2.0 * FRAME_MS, "{rested}");
}
