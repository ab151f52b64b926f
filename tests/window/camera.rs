use egui::{Event, Key, Modifiers, MouseWheelUnit, Pos2, TouchPhase, vec2};

use crate::driver::Colour::Blue;
use crate::driver::Window;

/// What the tooltip says of the square at a point.
fn square_under(window: &mut Window, point: Pos2) -> String {
    window.0.hover_at(point + vec2(0.01, 0.0));
    window.frames(64);
    window.0.hover_at(point);
    window.frames(64);
    window.texts().pop().unwrap()
}

fn is_zoomed(window: &Window) -> bool {
    window.has("Overview of the board")
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_f_fits() {
    let mut window = Window::open("--size 100");
    let point = window.place("t70").center();
    assert_eq!(square_under(&mut window, point), "t70");
    let (unit, modifiers, phase) = (MouseWheelUnit::Point, Modifiers::NONE, TouchPhase::Move);
    window.0.event(Event::MouseWheel {
        unit,
        delta: vec2(0.0, 300.0),
        modifiers,
        phase,
        source: egui::MouseWheelSource::Unknown,
    });
    window.frames(64);
    assert!(is_zoomed(&window));
    assert_eq!(square_under(&mut window, point), "t70");
    assert_eq!(square_under(&mut window, point + vec2(25.0, 0.0)), "u70");
    window.key(Key::F);
    assert!(!is_zoomed(&window));
}

#[test]
fn a_drag_pans_and_is_no_click() {
    let mut window = Window::open("--size 100");
    window.fill_in("Go to square", "t70");
    let middle = window.board().rect().center();
    assert_eq!(square_under(&mut window, middle), "t70");
    window.drag(middle, middle + vec2(128.0, -64.0));
    assert_eq!(square_under(&mut window, middle), "r69");
    assert!(window.says("Click a square to start"));
}

#[test]
fn the_far_corner_of_the_largest_board_is_exact() {
    let mut window = Window::open("--size 1000000");
    window.fill_in("Go to square", "1000000,1000000");
    let edge = window.board().rect().right_bottom();
    window.click_at(edge - vec2(64.0 * 3.0 + 1.0, 64.0 * 3.0 - 1.0));
    window.wait_for("A tour from bdwgk3, ending one move");
}

#[test]
fn on_a_huge_board_the_view_follows_the_knight_to_any_step() {
    let mut window = Window::open("--size 1000000 --start 400000,600000");
    window.wait_for("ending one move");
    window.key(Key::Space);
    window.key(Key::Home);
    let middle = window.board().rect().center();
    let around = egui::Rect::from_center_size(middle, vec2(60.0, 60.0));
    assert!(is_zoomed(&window));
    window.fill_in("Go to step", "123,456,789,012");
    assert_eq!(window.look_in(around), (Some(123_456_789_012), Blue));
    assert_eq!(window.step(), 123_456_789_012);

    window.fill_in("Go to step", "1000000000001");
    assert!(window.says("from 1 to 1,000,000,000,000"));
}

#[test]
fn fitting_a_huge_tour_into_twenty_seconds_shows_all_of_it_and_then_rests() {
    let mut window = Window::open("--size 3000 --start a1");
    window.wait_until(is_zoomed);
    window.press("More timings");
    window.press("Fit in 20 s");
    assert!(!is_zoomed(&window));
    window.key(Key::End);
    window.wait_until(Window::is_at_rest);
}

#[test]
fn what_a_giant_board_cannot_do_is_said() {
    let mut window = Window::open("--size 8 --end h1");
    window.fill_in("Rows", "6000x6000");
    assert!(window.says("Undo brings them back"));
    window.press("Solver");
    window.press("Backtracking");
    assert!(window.says("takes up to 25,000,000 squares"));
    window.chord(Key::Z);
    assert!(window.has("Remove: Ends on h1"));
}
