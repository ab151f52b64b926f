//! A board that is easy to read: nothing hides its numbers, and its line is clear.

use egui::accesskit::Role;
use egui::{Color32, Key, Pos2, Rect, Shape, Stroke};
use egui_kittest::kittest::Queryable;
use knights_tour::draw::Palette;

use crate::driver::Colour::Blank;
use crate::driver::Window;

/// The solid lines on the board that are longer than a square is wide, as moves are.
fn lines(window: &Window) -> Vec<([Pos2; 2], Stroke)> {
    let (board, side) = (window.board().rect(), window.place("a1").width());
    let line = |shape: &Shape| match *shape {
        Shape::LineSegment { points: [a, b], stroke }
            if board.contains(a) && a.distance(b) > side =>
        {
            Some(([a, b], stroke))
        }
        _ => None,
    };
    window.shapes().filter_map(line).collect()
}

fn is_bright(colour: Color32) -> bool {
    colour.to_opaque().r() > 200
}

fn finished(arguments: &str) -> Window {
    let mut window = Window::open(arguments);
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::End);
    window
}

#[test]
fn among_close_numbers_only_the_last_moves_and_those_pointed_at_are_drawn() {
    let moves = |window: &Window| {
        lines(window)
            .into_iter()
            .filter(|line| is_bright(line.1.color))
            .map(|line| line.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(moves(&finished("--size 12 --start a1")).len(), 143);

    let mut window = finished("--size 20 --start a1");
    assert_eq!((moves(&window).len(), window.numbers().len()), (5, 400));
    let square = window.place("b19");
    window.0.hover_at(square.center());
    window.frames(2);
    let its_own = |ends: &&[Pos2; 2]| ends.iter().any(|&end| square.expand(1.0).contains(end));
    assert_eq!((moves(&window).len(), moves(&window).iter().filter(its_own).count()), (7, 2));
}

#[test]
fn in_light_the_line_has_a_dark_edge_until_every_square_is_red() {
    for theme in ["Dark", "Light"] {
        let mut window = Window::open("--start a1");
        window.press("View");
        window.click_on("Light or dark");
        window.press(theme);
        window.key(Key::Escape);
        window.key(Key::Space);
        window.slide("Position", 2.0);
        window.frames(2);
        let first = lines(&window);
        window.key(Key::End);
        let last = lines(&window);
        assert!(last.len() == 63 && last.iter().all(|line| is_bright(line.1.color)), "{theme}");
        assert_eq!(first.iter().any(|line| !is_bright(line.1.color)), theme == "Light");
    }
}

#[test]
fn pausing_lets_the_knight_land() {
    let mut window = Window::open("--delay 250 --frequency 1");
    window.start_at("a1");
    let standing = window.knight().unwrap();
    window.wait_until(|window| !window.place("a1").contains(window.knight().unwrap().center()));
    window.key(Key::Space);
    assert!(window.comes_to_rest());
    assert_eq!(window.knight(), Some(standing));
}

#[test]
fn a_tip_covers_no_number() {
    let mut window = finished("--start a1");
    window.0.hover_at(window.place("d5").center());
    window.wait_for("d5 · step");
    window.frames(2);
    assert!(!window.0.get_by_label_contains("d5 · step").rect().intersects(window.board().rect()));
}

#[test]
fn a_tip_covers_no_button() {
    let mut window = finished("--start a1");
    window.0.hover_at(window.place("a5").center());
    window.wait_for("a5 · step");
    window.frames(2);
    // Its frame reaches a little beyond its words.
    let tip = window.0.get_by_label_contains("a5 · step").rect().expand(4.0);
    assert!(window.0.get_all_by_role(Role::Button).all(|button| !button.rect().intersects(tip)));
}

#[test]
fn the_cross_of_a_fault_covers_no_number() {
    let mut window = Window::open("--speed 10");
    // The illegal move, from 4 to 5, passes straight over the 10.
    window.paste("0 3 6 9\n7 10 1 5\n2 4 8 11");
    window.wait_for("Step 5 goes from b3 to b1");
    window.wait_until(Window::is_at_rest);
    let crosses: Vec<_> = window
        .shapes()
        .filter_map(|shape| match shape {
            Shape::Circle(disc) if disc.fill == Palette::DARK.error.into() => {
                Some(disc.visual_bounding_rect())
            }
            _ => None,
        })
        .collect();
    let covers = |number: Rect| {
        window.board().rect().contains_rect(number)
            && crosses.iter().any(|cross| cross.intersects(number))
    };
    let is_covered =
        |shape: &Shape| matches!(shape, Shape::Text(text) if covers(text.visual_bounding_rect()));
    assert!(crosses.iter().any(|cross| window.board().rect().intersects(*cross)));
    assert!(!window.shapes().any(is_covered));
}

#[test]
fn squares_that_are_called_dark_stay_dark() {
    let mut window = Window::open("--size 5x7 --closed");
    window.paste("1....\n.....\n.....\n.....\n.....\n.#...");
    window.wait_for("squares are");
    assert!(window.looks().iter().filter(|look| look.1 == Blank).count() == 29);
}
