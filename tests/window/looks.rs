//! Styles, names of squares, and the window on the screen.

use std::collections::HashSet;

use egui::{Key, Modifiers, Role, Shape, ViewportCommand, ViewportId, vec2};
use egui_kittest::kittest::Queryable;
use knights_tour::draw::{Palette, Rgb};
use tempfile::TempDir;

use crate::driver::Colour::Red;
use crate::driver::Window;

const VIEWS: [&str; 5] = ["tour", "search", "compare", "count", "play"];

fn painted_texts(window: &Window) -> Vec<String> {
    let texts = window.shapes().filter_map(|shape| {
        if let Shape::Text(text) = shape { Some(text.galley.text().into()) } else { None }
    });
    texts.collect()
}

fn sends(window: &mut Window, modifiers: Modifiers, key: Key, command: &ViewportCommand) -> bool {
    let event =
        egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    window.0.input_mut().events.push(event);
    window.frames(1);
    let is_sent = window.0.output().viewport_output[&ViewportId::ROOT].commands.contains(command);
    window.frames(2);
    is_sent
}

#[test]
fn the_newest_square_flashes_blue_and_red_in_every_style() {
    for style in ["Classic", "Gradient", "Line", "Print"] {
        let mut window = Window::open("--start d5");
        window.choose(&["View", "Style", style]);
        let palette = if style == "Print" { Palette::PRINT } else { Palette::DARK };
        let fill = |window: &Window| window.fill_at(window.place("f6").center());
        window.click("d5");
        window.wait_until(|window| window.step() == 2);
        assert_eq!(fill(&window), palette.blue.into(), "{style}");
        window.frames(7);
        assert!(palette.red.map(Rgb::into).contains(&fill(&window)), "{style}");
        assert_eq!(window.numbers().is_empty(), style == "Line");
    }
}

#[test]
fn without_numbers_the_red_runs_from_dark_to_light() {
    let mut window = Window::open("--start a1");
    window.wait_for("tour from a1");
    window.key(Key::End);
    assert!(window.looks().iter().all(|look| look.1 == Red));
    let by_square = window.numbers_by_square();
    window.choose(&["View", "Numbers"]);

    let board = window.board().rect();
    let mut reds: Vec<_> = by_square
        .into_iter()
        .zip(0_u8..)
        .map(|(step, index)| {
            let part = (vec2(f32::from(index % 8), f32::from(index / 8)) + vec2(0.5, 0.5)) / 8.0;
            (step, window.fill_at(board.lerp_inside(part)).r())
        })
        .collect();
    reds.sort_unstable();
    assert!(window.numbers().is_empty() && reds.is_sorted_by(|a, b| a.1 <= b.1));
    assert!(reds.iter().map(|red| red.1).collect::<HashSet<_>>().len() > 50);
}

#[test]
fn one_choice_names_the_squares_in_labels_list_sentences_and_fields() {
    let mut window = Window::open("--size 5x6 --start c2");
    window.wait_for("tour from c2");
    window.choose(&["View", "Names of squares", "Row and column from 0"]);
    assert!(window.says("tour from (3,2)") && window.has("Step 1: (3,2)"));
    assert!(
        painted_texts(&window).contains(&"0".into())
            && !painted_texts(&window).contains(&"a".into())
    );
    window.fill_in("Start square", "5,0");
    assert!(window.says("0,0 to 4,5"));
    window.fill_in("Start square", "0,0");
    window.choose(&["View", "Names of squares", "Row and column from 1"]);
    window.wait_for("tour from (1,1)");
    assert_eq!(window.field("Start square"), "(1,1)");
}

#[test]
fn valid_invalid_and_impossible_each_have_their_colour() {
    let headline = |window: &Window, text: &str| {
        window.shapes().find_map(|shape| match shape {
            Shape::Text(label) if label.galley.text().starts_with(text) => {
                Some(label.galley.job.sections[0].format.color)
            }
            _ => None,
        })
    };
    let mut window = Window::open("--size 5 --start b1");
    window.wait_for("No tour");
    assert_eq!(headline(&window, "No tour"), Some(Palette::DARK.mark.into()));
    for (text, verdict, colour) in [
        ("1 4 7 10\n8 11 2 5\n3 6 9 12", "Valid", Palette::DARK.success),
        ("a1 a2", "Invalid", Palette::DARK.error),
    ] {
        window.paste(text);
        window.wait_for(verdict);
        assert_eq!(headline(&window, verdict), Some(colour.into()));
    }
}

#[test]
fn present_leaves_the_board_the_status_the_counters_and_the_transport() {
    let mut window = Window::open("--view search --size 5 --start a5");
    window.wait_until(|window| window.has("Pause"));
    assert!(sends(&mut window, Modifiers::NONE, Key::F11, &ViewportCommand::Fullscreen(true)));
    assert!(!window.has("File") && !window.has("Delay") && !window.says("THIS SEARCH"));
    assert!(window.has("Pause") && window.says("backtracks · depth"));
    assert!(sends(&mut window, Modifiers::NONE, Key::Escape, &ViewportCommand::Fullscreen(false)));
    assert!(window.has("File"));
    assert!(sends(&mut window, Modifiers::COMMAND, Key::Q, &ViewportCommand::Close));
}

#[test]
fn the_scale_of_the_interface_is_remembered() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    window.chord(Key::Plus);
    // A tap so quick that Ctrl is up again by the end of the frame.
    window.0.event(egui::Event::Key {
        key: Key::Equals,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    });
    window.frames(2);
    window.chord(Key::Minus);
    drop(window);
    let mut window = Window::storing_in(folder.path(), "");
    window.frames(2);
    assert_eq!(window.0.ctx.zoom_factor(), 1.1);
}

#[test]
fn no_view_needs_scrolling_at_the_usual_size() {
    for view in VIEWS {
        let mut window = Window::open(&format!("--view {view} --size 5"));
        window.frames(8);
        let screen = window.0.ctx.content_rect();
        for role in [Role::Button, Role::CheckBox, Role::Slider] {
            for control in window.0.query_all_by_role(role) {
                assert!(screen.contains_rect(control.rect()), "{view}: {control:?}");
            }
        }
    }
}

#[test]
fn every_view_fits_a_small_screen() {
    for view in VIEWS {
        let mut window = Window::open(&format!("--view {view} --start a1"));
        // 1366×768 at 150%, less a title bar and a task bar.
        window.0.set_size(vec2(910.0, 440.0));
        window.frames(8);
        let screen = window.0.ctx.content_rect();
        assert!(
            screen.contains_rect(window.board().rect()) && window.board().rect().height() >= 140.0,
            "{view}"
        );
        assert!(
            window
                .0
                .query_all_by_role(Role::Button)
                .all(|button| button.rect().right() <= screen.right()),
            "{view}"
        );
    }
}
