//! The code and the call stack beside a search.

use egui::{Key, Shape};
use egui_kittest::kittest::Queryable;
use knights_tour::draw::Palette;

use crate::driver::Window;
use crate::searching::paused_search;

fn lesson(title: &str) -> Window {
    let mut window = Window::open("");
    window.press("Examples");
    window.press(title);
    window
}

fn is_marked(window: &Window, name: &str) -> bool {
    window.shapes().any(|shape| {
        matches!(shape, Shape::Rect(frame) if frame.stroke.color == Palette::DARK.mark.into()
            && window.place(name).contains(frame.rect.center()))
    })
}

#[test]
fn the_running_line_and_the_stack_follow_each_step() {
    let mut window = lesson("Through the call stack");
    window.wait_for("tour(a3, 1): b1 still to try, c2 still to try");
    assert!(window.says("Running: board[square] = step") && window.says("if step == 12:"));
    assert!(window.says("Next is b1, the first free square from a3") && window.comes_to_rest());
    window.key(Key::ArrowRight);
    assert!(window.says("tour(a3, 1): b1 being tried, c2 still to try"));

    window.press("Dead end");
    window.wait_for("is a dead end");
    let sentence = window.texts().into_iter().find(|text| text.contains("dead end,")).unwrap();
    window.key(Key::ArrowRight);
    window.wait_for("Running: board[square] = 0");
    assert!(window.says(&format!("{} failed", &sentence[..2])));
    window.key(Key::End);
    window.wait_for("Running: return True");
    assert!(window.says("62"));
}

#[test]
fn the_first_lesson_is_lost_at_step_six_and_shows_it_at_fourteen() {
    let mut window = paused_search("--size 5 --start a5");
    for step in 1..=14 {
        window.wait_for(if step < 6 { "can still become a tour" } else { "lost since step 6" });
        assert_eq!(window.says("marked !"), step == 14, "at step {step}");
        window.key(Key::ArrowRight);
    }
    window.key(Key::Space);
    assert!(!window.says("lost since"));
}

#[test]
fn pointing_at_a_call_or_a_move_marks_it_and_so_does_the_focus() {
    let mut window = paused_search("--size 5 --start a5");
    let marked = |window: &Window| ["a5", "c4", "b3", "e1"].map(|name| is_marked(window, name));
    let row = window.0.get_by_label_contains("tour(a5, 1)").rect();
    assert_eq!(marked(&window), [false; 4]);
    window.0.hover_at(row.left_center() + egui::vec2(5.0, 0.0));
    window.frames(3);
    assert_eq!(marked(&window), [true, true, true, false]);
    window.0.hover_at(row.left_center() + egui::vec2(102.0, 0.0));
    window.frames(3);
    assert_eq!(marked(&window), [true, false, true, false]);

    window.0.hover_at(egui::Pos2::ZERO);
    window.0.get_by_label_contains("tour(a5, 1)").focus();
    window.frames(3);
    assert_eq!(marked(&window), [true, true, true, false]);
}

#[test]
fn present_shows_the_code_on_request_and_compare_never() {
    let mut window = paused_search("--size 5 --start a5");
    window.key(Key::F11);
    assert!(!window.says("def tour"));
    window.press("Code");
    assert!(window.says("def tour") && window.says("tour(a5, 1)"));
    window.key(Key::Escape);
    window.click_on("Compare");
    assert!(!window.says("def tour"));
}

#[test]
fn warnsdorffs_rule_fails_from_e3_until_its_ties_are_broken_otherwise() {
    let mut window = lesson("Where Warnsdorff's rule fails");
    window.wait_for("tour(e3, 1)");
    window.press("Dead end");
    window.wait_for("is a dead end");
    assert!(window.says(", 60)") && !window.says(", 61)"));
    window.click_on("Count");
    window.press("Warnsdorff's work");
    window.wait_for("no backtrack from 63 of 64 starts");
    window.click_on("Search");
    window.press("Ties");
    window.press("Far from centre");
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::End);
    window.wait_for("It was found with no backtracking");
}

#[test]
fn a_struggle_on_a_thin_board_offers_the_automatic_solver() {
    let mut window = Window::open("--size 4x12 --start c4 --solver warnsdorff");
    window.wait_for("poor on boards less than six wide");
    window.press("Use Automatic");
    window.wait_for("A tour from c4, ending on ");
}
