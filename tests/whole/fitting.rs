//! Everything is in sight at every size, in both languages.

use egui::{Key, Rect, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use knights_tour::state::LESSONS;

use crate::alone;
use crate::driver::Window;

/// The smallest window, and three common ones.
const SIZES: [Vec2; 4] =
    [vec2(700.0, 420.0), vec2(800.0, 600.0), vec2(1024.0, 768.0), vec2(1280.0, 800.0)];

/// The left panel scrolls. These are its controls that must be in sight without that.
const FIRST_CONTROLS: [&str; 5] = [
    "board.rows",
    "board.start_square",
    "animation.delay",
    "animation.frequency",
    "animation.speed",
];

fn text(key: &str, language: &str) -> String {
    knights_tour::_rust_i18n_backend().translate(language, key).unwrap().into()
}

fn open(arguments: &str, language: &str) -> Window {
    let mut window = Window::open(arguments);
    if language == "zh" {
        window.press("中文");
    }
    window
}

#[track_caller]
fn assert_in_sight(window: &mut Window, case: &str) {
    window.frames(4);
    let roles = [
        Role::Button,
        Role::CheckBox,
        Role::ComboBox,
        Role::DisclosureTriangle,
        Role::Slider,
        Role::TextInput,
    ];
    let controls: Vec<_> = window.0.query_all_by(|node| roles.contains(&node.role())).collect();
    assert!(controls.len() > 6, "{case}");
    let screen = window.0.ctx.content_rect();
    let is_presenting = window.0.state().state().is_presenting();
    let mut places: Vec<(String, Rect)> = Vec::new();
    for control in controls {
        let name = control.accesskit_node().label().unwrap_or_default();
        let place = control.rect();
        let can_scroll = !is_presenting && place.right() <= 264.0 && screen.height() < 800.0;
        let room = if can_scroll { screen.with_max_y(f32::INFINITY) } else { screen };
        assert!(!name.is_empty() && room.contains_rect(place), "{case}: {name} at {place}");
        // A field has its steppers inside it, and a dialog lies over the rest.
        let has_dialog = window.0.ctx.memory(|memory| memory.top_modal_layer().is_some());
        if control.accesskit_node().role() != Role::TextInput && !has_dialog {
            let covered = places.iter().find(|(_, other)| other.intersects(place.shrink(1.5)));
            assert_eq!(covered, None, "{case}: {name} at {place}");
            places.push((name, place));
        }
    }
}

#[test]
fn every_control_of_every_view_is_in_sight() {
    let _turn = alone();
    let boards = [
        "--size 5",
        "--size 5 --start a1 --solver warnsdorff --search-anyway",
        "--size 40 --start a1 --solver warnsdorff",
        "--board assets/examples/cross.txt --symmetry half --style line --search-anyway",
    ];
    for language in ["en", "zh"] {
        for view in ["tour", "search", "compare", "count", "play", "puzzle"] {
            for board in boards {
                let arguments = format!("--view {view} {board}");
                let mut window = open(&arguments, language);
                for mode in ["", ", presented"] {
                    for size in SIZES {
                        window.0.set_size(size);
                        let case = format!("{arguments} in {language} at {size}{mode}");
                        assert_in_sight(&mut window, &case);
                    }
                    window.key(Key::F11);
                }
            }
        }
    }
}

#[test]
fn a_puzzle_s_tools_need_no_scrolling_at_any_size() {
    let _turn = alone();
    for language in ["en", "zh"] {
        let mut window = open("", language);
        window.paste("1 . 7 .\n. . 2 .\n. 6 . 12\n");
        window.wait_until(|window| window.has(&text("puzzle.clock", language)));
        window.press(&text("puzzle.clock", language));
        for (button, then) in
            [("solving.try", "solving.keep"), ("puzzle.type_in", "puzzle.solve_it")]
        {
            window.press(&text(button, language));
            for size in SIZES {
                window.0.set_size(size);
                assert_in_sight(&mut window, &format!("{button} in {language} at {size}"));
                for name in [then, "puzzle.new", "puzzle.type_in"].map(|key| text(key, language)) {
                    assert!(window.control(&name).bottom() <= size.y, "{name} at {size}");
                }
            }
        }
    }
}

#[test]
fn the_plain_job_needs_no_scrolling_at_any_size() {
    let _turn = alone();
    for language in ["en", "zh"] {
        let mut window = open("--start a1", language);
        for size in SIZES {
            window.0.set_size(size);
            window.frames(3);
            for name in FIRST_CONTROLS.map(|key| text(key, language)) {
                for control in window.0.get_all_by_label(&name) {
                    assert!(control.rect().bottom() <= size.y, "{name} at {size}");
                }
            }
        }
    }
}

#[test]
fn the_interface_is_never_scaled_beyond_what_the_window_has_room_for() {
    let _turn = alone();
    let mut window = Window::open("");
    // The harness keeps its size in points, so the pixels of a real window are held here.
    let settle = |window: &mut Window, pixels: Vec2| {
        for _ in 0..4 {
            window.0.set_size(pixels / window.0.ctx.zoom_factor());
            window.frames(1);
        }
        window.0.ctx.zoom_factor()
    };
    for _ in 0..12 {
        window.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::Plus);
        window.0.step();
        settle(&mut window, vec2(1280.0, 800.0));
    }
    assert_eq!(settle(&mut window, vec2(1280.0, 800.0)), 1.8);
    assert_eq!(settle(&mut window, vec2(800.0, 600.0)), 1.14);
    assert_eq!(settle(&mut window, vec2(1280.0, 800.0)), 1.8);
}

#[test]
fn the_export_dialog_is_in_sight_and_its_kinds_keep_their_places() {
    let _turn = alone();
    for (language, view) in [("en", "tour"), ("zh", "tour"), ("en", "puzzle"), ("zh", "puzzle")] {
        let mut window = open(&format!("--view {view}"), language);
        window.chord(Key::E);
        window.frames(8);
        let kinds = ["export.page", "export.picture", "export.animation", "export.text"]
            .map(|key| text(key, language));
        let places = |window: &Window| kinds.each_ref().map(|kind| window.control(kind));
        let before = places(&window);
        for kind in &kinds {
            window.press(kind);
            assert_in_sight(&mut window, &format!("{kind} of {view}"));
            assert_eq!(places(&window), before, "{kind} of {view}");
        }
    }
}

#[test]
fn every_button_that_a_lesson_names_is_in_sight() {
    let _turn = alone();
    let buttons = [
        "search.to_dead_end",
        "action.search_anyway",
        "solver.ties",
        "search.heat_map",
        "animation.speed",
        "transport.back",
    ];
    for language in ["en", "zh"] {
        let mut named = 0;
        for lesson in &LESSONS {
            let part = |part| text(&format!("lesson.{}.{part}", lesson.key), language);
            let mut window = open("", language);
            window.press(&text("menu.examples", language));
            window.press(&part("title"));
            for name in buttons.map(|key| text(key, language)) {
                let word = format!("{}{}", text("sentence_gap", language), name.to_lowercase());
                if part("text").to_lowercase().contains(&word) {
                    window.wait_until(|window| window.has(&name));
                    named += 1;
                }
            }
            assert_in_sight(&mut window, &format!("{} in {language}", lesson.key));
        }
        assert!(named >= 6, "{named} in {language}");
    }
}

#[test]
fn the_switch_of_language_stays_under_the_pointer() {
    let _turn = alone();
    let mut window = Window::open("");
    let place = window.control("中文");
    window.press("中文");
    assert_eq!(window.control("English"), place);
}
