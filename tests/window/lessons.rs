//! Giving the lessons.

use std::fs;

use egui::{Key, Rect, Role, Shape, vec2};
use egui_kittest::kittest::Queryable;
use knights_tour::draw::Palette;
use knights_tour::state::LESSONS;
use tempfile::TempDir;

use crate::driver::Window;

fn lesson_on_a_laptop(title: &str) -> Window {
    let mut window = Window::open("");
    window.0.set_size(vec2(1366.0, 700.0));
    window.frames(2);
    window.choose(&["Examples", title]);
    window
}

/// Whether a text is painted, and not cut off by its panel.
fn is_in_sight(window: &Window, wanted: &str) -> bool {
    window.0.output().shapes.iter().any(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text().to_lowercase().contains(&wanted.to_lowercase()) => {
            clipped.clip_rect.contains_rect(text.visual_bounding_rect())
        }
        _ => false,
    })
}

#[test]
fn all_lessons_can_be_given_in_present_with_the_keyboard_alone() {
    let mut window = lesson_on_a_laptop("Backtracking on 5×5");
    let next = window.control("Next");
    window.key(Key::F11);
    window.key(Key::D);
    window.wait_for("e4 is a dead end");
    window.key(Key::L);
    window.wait_for("depth 17");
    for lesson in &LESSONS {
        assert!(window.says(&lesson.numbered_title()) && window.has("Leave"), "{}", lesson.key);
        window.key(Key::N);
    }
    assert!(window.says("9. How many tours?"));
    window.key(Key::P);
    window.key(Key::F11);
    assert!(window.says("8. Closing a tour"));
    assert_eq!(window.control("Next"), next);
    window.press("Previous");
    assert!(window.says("7. What move order does"));
}

#[test]
fn a_lesson_comes_back_at_its_event_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    window.choose(&["Examples", "Backtracking on 5×5"]);
    window.press("Dead end");
    window.wait_for("is a dead end");
    window.key(Key::ArrowLeft);
    let (event, numbers) = (window.step(), window.numbers_by_square());
    drop(window);

    let mut window = Window::storing_in(folder.path(), "");
    window.wait_until(|window| window.step() == event && !window.has("Pause"));
    assert!(window.says("1. Backtracking on 5×5") && window.numbers_by_square() == numbers);
    window.click("c3");
    window.wait_until(|window| window.look("c3").0 == Some(1) && window.has("Pause"));
}

#[test]
fn a_saved_search_opens_at_its_event_paused() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("search.json");
    for (arguments, sign) in [
        ("--view search --solver warnsdorff --tie-break order --start e3", "Heat map"),
        ("--view compare --size 6 --start a1", "Solver B"),
    ] {
        let mut window = Window::open(arguments);
        window.press("Dead end");
        window.wait_until(|window| window.step() > 10 && !window.has("Pause"));
        let (event, numbers) = (window.step(), window.numbers_by_square());
        window.enter_path("Save…", &path);
        window.wait_for("Saved");

        let mut by_menu = Window::open("--view puzzle");
        by_menu.enter_path("Open…", &path);
        for mut opened in [by_menu, Window::open(path.to_str().unwrap())] {
            opened.wait_until(|opened| {
                opened.has(sign) && opened.step() == event && !opened.has("Pause")
            });
            assert_eq!(opened.numbers_by_square(), numbers, "{arguments}");
        }
        fs::remove_file(&path).unwrap();
    }
}

#[test]
fn the_chart_and_the_heat_map_s_legend_are_in_sight_on_a_laptop_and_in_present() {
    let mut window = lesson_on_a_laptop("Nine million placements");
    for _ in 0..2 {
        window.wait_for("Placements on a square");
        window.frames(3);
        assert!(is_in_sight(&window, "Depth by event") && is_in_sight(&window, "on a square"));
        window.key(Key::F11);
    }
    window.key(Key::F11);
    let counts = window.texts().into_iter().filter(|text| text.contains(" backtracks"));
    assert_eq!(counts.count(), 1);
}

#[test]
fn the_step_at_which_the_path_was_lost_is_marked_and_its_row_is_in_sight() {
    let mut window = lesson_on_a_laptop("Backtracking on 5×5");
    window.press("Dead end");
    window.wait_for("lost since step 6, on ");
    let square = window.texts().join(" ").split("step 6, on ").nth(1).unwrap()[..2].to_owned();
    for _ in 0..2 {
        window.frames(3);
        assert!(is_in_sight(&window, &format!("tour({square}, 6)")));
        assert!(is_in_sight(&window, "Amber: no tour begins") && is_in_sight(&window, "def tour"));
        let is_frame = |shape: &Shape| {
            matches!(shape, Shape::Rect(frame) if frame.stroke.color == Palette::DARK.mark.into()
                && frame.rect.contains(window.place(&square).center()))
        };
        assert!(window.shapes().any(is_frame));
        window.key(Key::F11);
    }
}

#[test]
fn in_present_the_labels_grow_with_the_board() {
    let label_height = |window: &Window| {
        let board: Rect = window.0.get_by_role(Role::Grid).rect();
        let heights = window.shapes().filter_map(|shape| match shape {
            Shape::Text(text) if text.galley.text() == "a" && text.pos.y > board.bottom() - 5.0 => {
                Some(text.galley.size().y)
            }
            _ => None,
        });
        heights.fold(0.0, f32::max)
    };
    let mut window = Window::open("");
    let usual = label_height(&window);
    window.key(Key::F11);
    assert!(usual > 0.0 && label_height(&window) > 1.6 * usual);
}

#[test]
fn compare_s_sides_are_named_by_what_they_are() {
    let window = lesson_on_a_laptop("What move order does");
    assert!(window.says("Backtracking · Left to right (A)"));
    assert!(window.says("Backtracking · Anticlockwise (B)"));
}
