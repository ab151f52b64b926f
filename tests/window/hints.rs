//! The reasons that the Puzzle view gives, page by page.

use egui::{Key, Modifiers, Shape};
use knights_tour::board::notation::square_name;

use crate::driver::Window;

/// Its second step is a supposition.
const EXPERT: &str = ". . 3 . 25\n. . . . .\n. . . . .\n. 9 . . .\n. . . . 1\n";

/// No rule applies to it, and 2 has only a4 and c4.
const FIENDISH: &str =
    ". 1 8 . 24 35\n. . . 34 . .\n. . . . 36 33\n. . . . . .\n. . . 13 . .\n17 . . . . .\n";

fn pasted(grid: &str) -> Window {
    let mut window = Window::open("");
    window.paste(grid);
    window.wait_for("It has one answer");
    window
}

fn hint(window: &mut Window) {
    window.key(Key::H);
    window.wait_until(|window| !window.says("Thinking"));
}

fn hint_until(window: &mut Window, words: &str) {
    for _ in 0..100 {
        hint(window);
        if window.says(words) {
            return;
        }
    }
    panic!("no hint says {words:?}");
}

/// What is painted on a square.
fn text_on(window: &Window, name: &str) -> String {
    let place = window.place(name);
    let texts = window.shapes().filter_map(|shape| match shape {
        Shape::Text(text) if place.contains(text.visual_bounding_rect().center()) => {
            Some(text.galley.text())
        }
        _ => None,
    });
    texts.collect()
}

/// The player's numbers, each with its square.
fn written(window: &Window) -> Vec<String> {
    let attempt = window.0.state().state().attempt().unwrap();
    let named = |(number, square)| format!("{number} {}", square_name(square, window.size()));
    attempt.written().iter().map(named).collect()
}

#[test]
fn a_supposition_is_walked_through_and_back_by_button_and_by_key() {
    let mut window = pasted(EXPERT);
    hint_until(&mut window, "Suppose that 4 is on a4 · 1 of 3");
    window.press("Go on");
    assert_eq!([text_on(&window, "a4"), text_on(&window, "d1")], ["4?", "?"]);
    assert!(window.says("But now 8 and 10 would both need d1 · 2 of 3"), "{:?}", window.texts());
    window.press("Back");
    assert!(window.says("1 of 3"));
    hint_until(&mut window, "So 4 is on e4 · 3 of 3");

    for words in ["2 of 3", "1 of 3", "4 has two squares left", "4 has two squares left"] {
        window.0.key_press_modifiers(Modifiers::SHIFT, Key::H);
        window.frames(3);
        assert!(window.says(words), "{words}: {:?}", window.texts());
    }
    assert!(!window.has("Back"));
    hint_until(&mut window, "3 of 3");
    window.press("Fill it in");
    assert!(written(&window).contains(&"4 e4".into()));
}

#[test]
fn where_no_rule_applies_a_hint_offers_to_try_the_number_with_the_fewest_squares() {
    let mut window = pasted(FIENDISH);
    hint(&mut window);
    assert!(window.says("No rule applies, and 2 has the fewest squares"), "{:?}", window.texts());
    assert!(window.says("It can be on a4 or c4.") && window.has("Try a4"));
    window.press("Try c4");
    assert_eq!(written(&window), ["2 c4"]);
    window.press("Take back");
    assert!(written(&window).is_empty());
}

#[test]
fn escape_puts_a_hint_away() {
    let mut window = pasted(FIENDISH);
    hint(&mut window);
    assert!(window.says("No rule applies"));
    window.key(Key::Escape);
    assert!(!window.says("No rule applies") && window.has("Hint"));
}

#[test]
fn a_mistake_that_counting_shows_gets_its_reason_at_once() {
    let mut window = pasted(EXPERT);
    window.play("c3");
    window.type_text("4");
    hint(&mut window);
    assert!(window.says("4 does not belong on c3"), "{:?}", window.texts());
    assert!(window.says("4 on c3 could not reach 3 in one move."));
    window.press("Take it out");
    assert!(written(&window).is_empty());
}

#[test]
fn a_mistake_is_followed_to_its_dead_end_or_taken_out_on_the_way() {
    let mut window = pasted(EXPERT);
    window.play("a4");
    window.type_text("4");
    hint(&mut window);
    assert!(window.says("4 does not belong on a4 · 1 of "), "{:?}", window.texts());
    assert!(window.says("Suppose that 4 stays on a4") && window.has("Take it out"));
    hint_until(&mut window, "But now");
    window.press("Take it out");
    assert!(written(&window).is_empty());
}
