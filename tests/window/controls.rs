use egui::{Key, Role, Shape, vec2};
use egui_kittest::kittest::Queryable;
use knights_tour::Size;
use knights_tour::draw::Palette;

use crate::driver::Window;

#[test]
fn a_start_without_a_tour_is_explained_marked_and_remedied() {
    let mut window = Window::open("--size 5");
    assert!(window.says("marked ×"));
    window.click("b1");
    window.wait_for("13 squares are light and only 12 are not");
    let is_framed = |name| {
        window.shapes().any(|shape| {
            matches!(shape, Shape::Rect(frame) if frame.stroke.color == Palette::DARK.mark.into()
                && frame.rect.contains(window.place(name).center()))
        })
    };
    assert!(is_framed("a1") && !is_framed("b1"));
    window.press("Start at b2");
    window.wait_for("A tour from b2, ending on ");
}

#[test]
fn wrong_fields_get_a_sentence_and_leave_the_board() {
    let mut window = Window::open("--start c3");
    window.wait_for("ending one move");
    window.key(Key::End);
    let board = window.looks();
    for (field, text, sentence) in [
        ("Rows", "0", "at least one row"),
        ("Columns", "many", "“many” is not a whole number"),
        ("Start square", "z9", "not on the 8×8 board"),
    ] {
        window.fill_in(field, text);
        assert!(window.says(sentence), "{sentence}");
        assert_eq!(window.looks(), board);
    }
    window.fill_in("Rows", "6x7");
    window.fill_in("Start square", "2,3");
    window.wait_for("A tour from c5, ending one move");
    assert_eq!(window.size(), Size::new(6, 7).unwrap());
    assert!(!window.says("at least one row") && !window.says("is not"));
}

#[test]
fn a_gap_counts_as_the_nearest_square_and_hovering_names_it() {
    let mut window = Window::open("");
    let in_the_gap = window.place("c3").right_center() - vec2(0.5, 0.0);
    window.click_at(in_the_gap);
    window.wait_for("A tour from c3, ending one move");
    window.frames(64);
    window.0.hover_at(window.place("c3").center());
    window.wait_for("c3 · step 1");
}

#[test]
fn the_board_works_by_keyboard() {
    let mut window = Window::open("");
    window.board().focus();
    window.frames(3);
    for key in
        [Key::ArrowDown, Key::ArrowRight, Key::ArrowRight, Key::ArrowUp, Key::ArrowUp, Key::Enter]
    {
        window.key(key);
    }
    window.wait_for("A tour from c8, ending one move");
    window.key(Key::Space);
    assert!(!window.has("Pause"));
}

#[test]
fn keys_work_except_in_a_field() {
    let mut window = Window::open("--start a1");
    window.wait_for("ending one move");
    window.type_text("+");
    window.type_text("?");
    assert!(window.reading("Speed") == 2.0 && window.says("Play or pause"));
    window.key(Key::Escape);

    window.0.get_by_role_and_label(Role::TextInput, "Start square").focus();
    window.frames(2);
    window.type_text("-");
    window.type_text("?");
    window.key(Key::Space);
    window.key(Key::End);
    assert!(window.reading("Speed") == 2.0 && !window.says("Play or pause"));
    assert!(window.has("Pause") && window.step() < 64);
}

#[test]
fn another_tour_is_another_and_not_offered_for_backtracking() {
    let mut window = Window::open("--size 6 --start d5");
    let finish = |window: &mut Window| {
        window.wait_for("ending one move");
        window.key(Key::End);
        window.looks()
    };
    let mut last = finish(&mut window);
    for _ in 0..12 {
        window.press("Another tour");
        let next = finish(&mut window);
        assert_ne!(next, last);
        last = next;
    }
    assert!(!Window::open("--solver backtrack").has("Another tour"));
}

#[test]
fn random_picks_only_starts_that_have_a_tour() {
    let mut window = Window::open("--size 4x7");
    for _ in 0..10 {
        window.press("Random");
        window.wait_until(|window| window.says("tour from"));
        assert!(window.says("ending on "));
    }
}

#[test]
fn one_click_fits_the_tour_into_twenty_seconds() {
    let mut window = Window::open("--size 20");
    window.choose(&["More timings", "Fit in 20 s"]);
    assert!(window.says("20 steps a second · 20.0 s in all"));
}

#[test]
fn numbers_hide_on_small_squares_and_the_right_panel_in_a_narrow_window() {
    let mut window = Window::open("--size 26 --start a1");
    window.wait_for("ending one move");
    assert!(window.look("a1").0 == Some(1) && window.says("MOVES"));
    window.key(Key::End);
    window.0.set_size(vec2(800.0, 600.0));
    window.frames(2);
    assert!(window.look("a1").0.is_none() && !window.says("MOVES"));
}

#[test]
fn tab_reaches_the_board_and_the_controls_of_every_view() {
    for (view, control) in
        [("tour", "Random"), ("search", "Heat map"), ("compare", "Solver B"), ("play", "Coach")]
    {
        let mut window = Window::open(&format!("--view {view}"));
        let (mut has_board, mut has_control) = (false, false);
        for _ in 0..45 {
            window.key(Key::Tab);
            has_board |= window.board().is_focused();
            has_control |= window.0.get_all_by_label(control).any(|node| node.is_focused());
        }
        assert!(has_board && has_control, "{view}");
    }
}
