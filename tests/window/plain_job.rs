//! The plain job stays calm: what comes first, and what stays out of its way.

use egui::{Color32, Key, Role, Shape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use knights_tour::draw::Palette;

use crate::driver::Window;

fn finished(arguments: &str) -> Window {
    let mut window = Window::open(arguments);
    window.wait_for("A tour from");
    window.key(Key::End);
    window
}

#[test]
fn size_start_and_timing_come_first_and_a_tour_s_buttons_only_with_a_tour() {
    for width in [700.0, 1024.0, 1280.0] {
        let mut window = Window::open("");
        window.0.set_size(vec2(width, 768.0));
        window.frames(3);
        let top_of = |window: &Window, name| window.control(name).top();
        let order = ["Rows", "Start square", "Delay", "Frequency", "Speed", "Must return to start"];
        assert!(order.map(|name| top_of(&window, name)).is_sorted(), "{width}");
        let about_a_tour = ["Untangle", "Straighten", "Another tour", "Seed of this tour"];
        assert!(!about_a_tour.iter().any(|name| window.has(name)), "{width}");

        let speed = top_of(&window, "Speed");
        window.start_at("a1");
        assert!(about_a_tour.iter().all(|name| window.has(name)) && !window.has("Seed"));
        assert_eq!(top_of(&window, "Speed"), speed);
    }
}

#[test]
fn nothing_about_a_tour_shows_where_there_is_none() {
    let mut window = Window::open("--size 5 --start b1");
    window.wait_for("No tour from b1");
    assert!(!window.says("Kind") && !window.has("Another tour") && !window.has("Untangle"));
    window.press("Longest path");
    window.wait_for("visits 24 of 25 squares");
    assert!(window.says("not a tour") && !window.has("Another tour"));
}

#[test]
fn tabs_that_do_not_fit_are_in_a_menu() {
    let mut window = Window::open("");
    assert!(!window.has("More views"));
    window.0.set_size(vec2(700.0, 420.0));
    window.frames(3);
    assert!(window.has("Tour") && !window.has("Puzzle"));
    window.click_on("More views");
    window.click_on("Puzzle");
    window.wait_until(|window| window.has("New puzzle"));
}

/// How strongly each move of the tour is drawn, from 0 to 255.
fn line_strengths(window: &Window) -> Vec<u8> {
    let board = window.board().rect();
    let is_cream =
        |colour: Color32| colour == Color32::from(Palette::DARK.path).gamma_multiply_u8(colour.a());
    let strength = |shape: &Shape| match shape {
        Shape::LineSegment { points, stroke } if board.contains(points[0]) => {
            is_cream(stroke.color).then_some(stroke.color.a())
        }
        _ => None,
    };
    window.shapes().filter_map(strength).collect()
}

#[test]
fn a_finished_line_stays_faded_and_pointing_lifts_the_moves_of_a_square() {
    let mut window = finished("--start a1");
    let strengths = line_strengths(&window);
    assert!(strengths.len() == 63 && strengths.iter().all(|&strength| strength < 140));

    window.0.hover_at(window.place("d4").center());
    window.frames(2);
    let faded = line_strengths(&window).into_iter().filter(|&strength| strength < 140);
    assert_eq!(faded.count(), 61);
}

#[test]
fn where_the_line_is_left_out_the_red_grows_lighter_by_step() {
    let window = finished("--size 20 --start a1");
    let (_, tour) = window.0.state().walk().unwrap();
    let red_of = |step| {
        let square = tour.square_at(step).unwrap();
        let name = knights_tour::board::notation::square_name(square, window.size());
        assert_eq!(window.look(&name).0, Some(step));
        window.fill_at(window.place(&name).center()).r()
    };
    assert!([1, 100, 200, 300, 399].map(red_of).is_sorted_by(|a, b| a + 10 < *b));
}

#[test]
fn a_tour_of_over_two_minutes_offers_to_fit_in_sight() {
    assert!(!Window::open("--size 24").has("Fit in 20 s"));
    let mut window = Window::open("--size 25");
    window.press("Fit in 20 s");
    assert!(window.says("20.0 s in all") && !window.has("Fit in 20 s"));
}

#[test]
fn a_search_has_one_slider_in_events_a_second() {
    for view in ["search", "compare"] {
        let mut window = Window::open(&format!("--view {view}"));
        assert!(window.reading("Speed") == 5.0 && window.says("events/s") && !window.has("Delay"));
        window.fill_in("Speed", "2,000");
        assert_eq!(window.0.state().state().timing().steps_per_second().round(), 2000.0);
        window.press("Delay and frequency");
        assert!(window.has("Delay") && window.has("Frequency"));
    }
}

#[test]
fn play_has_an_animation_section_only_once_the_coach_plays() {
    let mut window = Window::open("--view play --start a1");
    window.wait_for("can still be finished");
    assert!(!window.has("Delay"));
    window.press("Finish it");
    assert!(window.has("Delay"));
}

#[test]
fn a_message_beside_a_field_goes_when_its_cause_does() {
    let mut window = Window::open("--size 6");
    window.fill_in("Start square", "k9");
    window.fill_in("Rows", "7");
    assert!(window.says("not on the 7×7 board"));
    window.fill_in("Rows", "12");
    assert!(!window.says("not on the") && window.field("Start square").is_empty());

    window.fill_in("Start square", "?");
    window.press("Reset");
    assert!(!window.says("is not a square"));
}

#[test]
fn never_cross_promises_no_tour_and_offers_any_start() {
    let mut window = Window::open("--size 4");
    window.press("Holes, end, piece, symmetry");
    window.press("Never cross");
    assert!(window.says("as far as it can") && !window.says("every square"));
    window.press("Any start");
    window.wait_for("The longest uncrossed path from any square visits 6 of 16");
}

#[test]
fn a_search_names_its_figure_and_is_never_down_from_the_same() {
    let mut window = finished("--size 40 --start a1");
    window.press("Straighten");
    assert!(window.says("turns to begin with") && window.says("TURNS OVER TIME"));
}

#[test]
fn every_button_that_is_greyed_says_why() {
    let mut greyed = 0;
    for view in ["tour", "search", "compare", "count", "play", "puzzle"] {
        for board in ["", "--size 5 --start b1", "--size 5 --start a1", "--size 2000 --start a1"] {
            let mut window = Window::open(&format!("--view {view} {board} --style line"));
            for menu in [&[][..], &["File", "Edit"], &["View"]] {
                for entry in menu {
                    window.click_on(entry);
                }
                let is_button = |role| matches!(role, Role::Button | Role::CheckBox);
                let nodes =
                    window.0.query_all_by(|node| is_button(node.role()) && node.is_disabled());
                for node in nodes.map(|node| node.accesskit_node()) {
                    assert!(node.description().is_some(), "{:?} in {view}", node.label());
                    greyed += 1;
                }
                window.key(Key::Escape);
            }
        }
    }
    assert!(greyed > 100, "{greyed}");

    let mut window = Window::open("--view play");
    window.0.hover_at(window.control("Undo").center());
    window.wait_for("There is nothing to undo in this view.");
}
