//! Values that are typed, nudged and clicked.

use egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable;
use knights_tour::Size;

use crate::driver::Window;

fn focus(window: &mut Window, role: Role, name: &str) {
    window.0.get_by_role_and_label(role, name).focus();
    window.frames(3);
}

#[test]
fn each_timing_is_typed_with_or_without_its_unit() {
    let mut window = Window::open("");
    for (name, text, value) in [
        ("Delay", "137", 137.0),
        ("Delay", "1,250 ms", 1250.0),
        ("Delay", "７５", 75.0),
        ("Frequency", "7", 7.0),
        ("Speed", "0.25", 0.25),
        ("Speed", "2,5x", 2.5),
        ("Speed", "40×", 40.0),
    ] {
        window.fill_in(name, text);
        assert_eq!(window.reading(name), value, "{text}");
    }
}

#[test]
fn a_wrong_value_gets_a_sentence_and_the_old_one_stays() {
    for (name, text, sentence, old) in [
        ("Delay", "0", "“0” is not a whole number from 1 to 2,000.", 50.0),
        ("Delay", "2.5", "“2.5” is not a whole number", 50.0),
        ("Frequency", "11", "from 1 to 10.", 2.0),
        ("Speed", "fast", "“fast” is not a number from 0.1 to 100.", 1.0),
        ("Speed", "NaN", "“NaN” is not a number", 1.0),
    ] {
        let mut window = Window::open("");
        window.fill_in(name, text);
        assert!(window.says(sentence) && window.reading(name) == old, "{:?}", window.texts());
    }
}

#[test]
fn the_arrow_keys_nudge_in_the_field_and_on_the_slider() {
    let mut window = Window::open("--delay 99");
    for (role, name, keys, value) in [
        (Role::TextInput, "Delay", [Key::ArrowUp, Key::ArrowUp], 110.0),
        (Role::Slider, "Delay", [Key::ArrowLeft, Key::ArrowDown], 99.0),
        (Role::Slider, "Frequency", [Key::ArrowLeft, Key::ArrowLeft], 1.0),
        (Role::TextInput, "Speed", [Key::ArrowDown, Key::ArrowDown], 0.8),
    ] {
        focus(&mut window, role, name);
        for key in keys {
            window.key(key);
        }
        assert_eq!(window.reading(name), value, "{name}");
    }
}

#[test]
fn a_tap_on_a_track_sets_its_value() {
    let mut window = Window::open("--start a1");
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::Space);
    for (name, part, value) in [
        ("Delay", 0.5, 45.0),
        ("Frequency", 0.9, 9.0),
        ("Speed", 1.0, 100.0),
        ("Position", 1.0 / 3.0, 22.0),
    ] {
        let track = window.0.get_by_role_and_label(Role::Slider, name).rect().shrink(8.0);
        window.tap_at(track.lerp_inside([part, 0.5]));
        assert_eq!(window.reading(name), value, "{name}");
    }
}

#[test]
fn a_square_board_stays_square_and_the_start_keeps_its_name() {
    let mut window = Window::open("--start c2");
    let size = |rows, cols| Size::new(rows, cols).unwrap();
    window.fill_in("Rows", "12");
    window.click_on("Fewer rows");
    assert_eq!(window.size(), size(11, 11));
    window.click_on("More columns");
    focus(&mut window, Role::TextInput, "Rows");
    window.key(Key::ArrowDown);
    assert_eq!((window.size(), window.field("Start square")), (size(10, 12), "c2".into()));
    window.fill_in("Columns", "2");
    assert_eq!(window.field("Start square"), "");
}

#[test]
fn fast_flashes_on_large_squares_get_a_warning_with_a_way_out() {
    let warns = |window: &Window| window.says("more than three times a second");
    for arguments in ["--size 3x4", "--frequency 4", "--size 3x4 --frequency 4 --delay 170"] {
        let mut window = Window::open(arguments);
        window.frames(2);
        assert!(!warns(&window), "{arguments}");
    }
    let mut window = Window::open("--size 5 --frequency 4");
    window.0.set_size(vec2(1900.0, 1100.0));
    window.frames(3);
    assert!(warns(&window));
    window.click_on("Reduce flashing");
    assert!(!warns(&window));
}
