//! Everything is in sight at the usual size, in both languages.

use egui::{Key, Rect, Role, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use knights_tour::state::lessons::LESSONS;

use crate::alone;
use crate::driver::Window;

const SCREEN: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 800.0));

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
    window.frames(8);
    let roles = [
        Role::Button,
        Role::CheckBox,
        Role::ComboBox,
        Role::DisclosureTriangle,
        Role::Slider,
        Role::TextInput,
    ];
    let controls = Vec::from_iter(roles.into_iter().flat_map(|it| window.0.query_all_by_role(it)));
    assert!(controls.len() > 6, "{case}");
    for control in controls {
        let name = control.accesskit_node().label().unwrap_or_default();
        assert!(!name.is_empty() && SCREEN.contains_rect(control.rect()), "{case}: {name}");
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
                assert_in_sight(&mut window, &format!("{arguments} in {language}"));
                window.key(Key::F11);
                assert_in_sight(&mut window, &format!("{arguments} presented in {language}"));
            }
        }
    }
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
