//! What helps a person to solve a puzzle: colours, gaps, pencil marks, tries and links.

use egui::{Color32, Key, Modifiers, Pos2, Rect, Shape};
use knights_tour::board::notation::{parse_square, square_name};
use knights_tour::draw::Palette;
use knights_tour::{Grade, Square};
use tempfile::TempDir;

use crate::driver::{Colour, Window};
use crate::puzzles::{ANSWER, GRID, attempt, cursor, drag, first_use, pasted, right_click, steer};

/// It has no answer, but its gaps are 2, 5–9, 12–19 and 21–24.
const LARGER: &str = "1 . . . 3\n. . . . .\n. 20 . 4 .\n10 . . . .\n. . 11 . 25\n";

/// The answer of `GRID`, with three numbers that could each go on either way.
const SPARSE: &str = "1 . 7 .\n. . . 5\n3 . . 12\n";

fn steer_to(window: &mut Window, name: &str) {
    steer(window, parse_square(name, window.size()).unwrap());
}

fn square_under(window: &Window, point: Pos2) -> Option<String> {
    let size = window.size();
    let squares =
        (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| Square::new(row, col)));
    squares.map(|square| square_name(square, size)).find(|name| window.place(name).contains(point))
}

/// The squares that have a frame of this colour.
fn framed(window: &Window, colour: impl Into<Color32>) -> Vec<String> {
    let colour = colour.into();
    let frames = window.shapes().filter_map(|shape| match shape {
        Shape::Rect(frame) if frame.stroke.color == colour => Some(frame.rect.center()),
        _ => None,
    });
    frames.filter_map(|centre| square_under(window, centre)).collect()
}

fn selected(window: &Window) -> String {
    framed(window, Palette::DARK.blue).concat()
}

fn lit(window: &Window) -> String {
    framed(window, Palette::THREAD).concat()
}

/// Every text that is painted on a square, with its place.
fn writing_on(window: &Window, name: &str) -> Vec<(String, Rect)> {
    let place = window.place(name);
    let texts = window.shapes().filter_map(|shape| match shape {
        Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect())),
        _ => None,
    });
    texts.filter(|(_, bounds)| place.contains(bounds.center())).collect()
}

/// The small numbers in the corners of a square.
fn marks(window: &Window, name: &str) -> Vec<String> {
    let place = window.place(name);
    let is_in_corner = |bounds: &Rect| !bounds.y_range().contains(place.center().y);
    let writing = writing_on(window, name).into_iter();
    writing.filter(|(_, bounds)| is_in_corner(bounds)).map(|(text, _)| text).collect()
}

/// The ends and the colour of each line on the board.
fn lines(window: &Window) -> Vec<([Pos2; 2], Color32)> {
    let board = window.board().rect();
    let lines = window.shapes().filter_map(|shape| match shape {
        Shape::LineSegment { points, stroke } => Some((*points, stroke.color)),
        _ => None,
    });
    lines.filter(|(ends, _)| ends.iter().all(|&end| board.contains(end))).collect()
}

fn type_number(window: &mut Window, digits: &str) {
    window.type_text(digits);
    if window.says("Type the next digit") {
        window.key(Key::Enter);
    }
}

#[test]
fn only_a_mistake_is_red() {
    let mut window = pasted(GRID);
    window.play("c2 a1 b3");
    assert_eq!(window.look("a1"), (Some(3), Colour::Written));
    assert!(window.looks().iter().all(|&(_, colour)| colour != Colour::Red));
    window.play("d3");
    window.type_text("8");
    let reds = window.looks().into_iter().filter(|&(_, colour)| colour == Colour::Red);
    assert_eq!(reds.collect::<Vec<_>>(), [(Some(8), Colour::Red)]);
}

#[test]
fn lines_are_faint_except_at_the_selected_number() {
    let mut window = pasted(GRID);
    window.play("c2 a1 b3 a1");
    let (strong, faint): (Vec<_>, Vec<_>) =
        lines(&window).into_iter().partition(|(_, colour)| colour.is_opaque());
    assert_eq!((strong.len(), faint.len()), (2, 2));
    let a1 = window.place("a1");
    assert!(strong.iter().all(|(ends, _)| ends.iter().any(|&end| a1.contains(end))));
    assert!(faint.iter().all(|(_, colour)| colour.a() < 100));
}

#[test]
fn a_gap_selects_the_number_before_it_and_lights_the_one_after() {
    let mut window = pasted(LARGER);
    window.click_on("5–9");
    assert_eq!([selected(&window), lit(&window)], ["d3", "a2"]);
    window.play("b2");
    assert_eq!([selected(&window), lit(&window)], ["b2", "a2"]);

    window.0.set_size([800.0, 700.0].into());
    window.frames(3);
    window.click_on("12–19");
    assert_eq!([selected(&window), lit(&window)], ["c1", "b3"]);
}

#[test]
fn a_gap_with_no_number_before_it_selects_the_one_after() {
    let mut window = pasted(". . 7 .\n. . . 5\n3 6 . 12\n");
    window.press("1–2");
    assert_eq!([selected(&window), lit(&window)], ["a1", "d2"]);
}

#[test]
fn g_goes_round_the_gaps_and_takes_the_cursor_along() {
    let mut window = pasted(LARGER);
    window.key(Key::ArrowUp);
    for name in ["a5", "d3", "c1", "b3", "a5"] {
        window.key(Key::G);
        assert_eq!([selected(&window), square_name(cursor(&window), window.size())], [name; 2]);
    }
    for name in ["b3", "c1"] {
        window.0.key_press_modifiers(Modifiers::SHIFT, Key::G);
        window.frames(2);
        assert_eq!(selected(&window), name);
    }
}

#[test]
fn closing_a_gap_moves_the_selection_to_the_end_of_the_run() {
    let mut window = pasted(GRID);
    window.play("c2 a1 b3");
    assert_eq!(selected(&window), "b3");
    window.play("d2");
    assert_eq!([selected(&window), lit(&window)], ["c3", "d1"]);

    let mut window = pasted(GRID);
    window.play("d1 b2 d3 c1 a2");
    assert_eq!([selected(&window), lit(&window)], ["b1", "c2"], "backwards");
}

#[test]
fn a_number_that_clashes_keeps_the_selection() {
    let mut window = pasted(SPARSE);
    window.play("a1 c2");
    assert_eq!((window.look("c2"), selected(&window)), ((Some(4), Colour::Red), "c2".into()));
}

#[test]
fn pencil_marks_are_made_by_pointer_and_give_way_to_entries() {
    let mut window = pasted(GRID);
    window.press("Pencil marks");
    window.play("b1 d2 a3");
    window.play("c3 a2");
    assert_eq!([marks(&window, "d2"), marks(&window, "a2")], [["5"], ["8"]]);
    assert!(selected(&window) == "c3" && attempt(&window).written().is_empty());

    window.press("Pencil marks");
    window.play("b2");
    window.type_text("8");
    assert!(marks(&window, "a2").is_empty());
    window.key(Key::Delete);
    assert_eq!(marks(&window, "a2"), ["8"]);
    right_click(&mut window, "a2");
    assert!(marks(&window, "a2").is_empty());
    window.chord(Key::Z);
    assert_eq!(marks(&window, "a2"), ["8"]);
}

#[test]
fn pencil_marks_are_typed_and_say_why_one_is_refused() {
    let mut window = pasted(GRID);
    window.key(Key::ArrowUp);
    window.key(Key::P);
    steer_to(&mut window, "b2");
    for digits in ["11", "3", "9", "5"] {
        type_number(&mut window, digits);
    }
    assert_eq!(marks(&window, "b2"), ["3", "5", "9", "11"]);
    assert_eq!(window.board().value().unwrap(), "b2 · perhaps 3, 5, 9, 11");
    for (digits, why) in [("4", "b2 has 4 pencil marks"), ("7", "7 is on c3 already")] {
        type_number(&mut window, digits);
        assert!(window.says(why), "{:?}", window.texts());
    }
    type_number(&mut window, "5");
    assert_eq!(marks(&window, "b2"), ["3", "9", "11"]);
    window.key(Key::Delete);
    assert!(!attempt(&window).is_begun());
}

#[test]
fn a_refusal_makes_way_for_a_hint() {
    let mut window = pasted(GRID);
    window.play("a3");
    window.type_text("4");
    assert!(window.says("The number on a3 is given."));
    window.key(Key::H);
    window.wait_for("Where can ");
}

#[test]
fn a_number_with_no_empty_neighbour_is_called_a_dead_end() {
    let mut window = pasted(GRID);
    window.play("b2");
    window.type_text("4");
    window.play("d1");
    assert!(window.says("11 has nowhere to go"), "{:?}", window.texts());
}

#[test]
fn a_hint_stays_while_marks_are_made() {
    let mut window = pasted(GRID);
    window.key(Key::H);
    window.wait_for("Where can ");
    window.key(Key::P);
    window.play("c3 a2");
    assert!(marks(&window, "a2") == ["8"] && window.says("Where can "));
}

#[test]
fn one_press_takes_a_try_back_with_all_that_it_changed() {
    let mut window = pasted(GRID);
    window.play("c3 a2");
    drag(&mut window, "b3", "a1");
    let before = attempt(&window).position();
    window.press("Try");
    window.play("c2 a1");
    right_click(&mut window, "a2");
    assert_eq!(["a1", "b3"].map(|name| window.look(name).1), [Colour::Tried; 2]);
    assert!(window.says("Trying 2 numbers"));
    let tried = attempt(&window).position();

    window.press("Take back");
    assert!(attempt(&window).position() == before && !window.has("Bring it back"));
    window.chord(Key::Z);
    assert_eq!(attempt(&window).position(), tried);
}

#[test]
fn a_try_is_kept_or_taken_back_by_keyboard() {
    let mut window = pasted(GRID);
    window.key(Key::ArrowUp);
    for (name, digit, ending, look) in [
        ("a1", "3", Key::K, (Some(3), Colour::Written)),
        ("b2", "9", Key::B, (None, Colour::Blank)),
    ] {
        window.key(Key::T);
        steer_to(&mut window, name);
        window.type_text(digit);
        // A second T leaves the try as it is.
        window.key(Key::T);
        assert_eq!(window.look(name).1, Colour::Tried);
        window.key(ending);
        assert_eq!(window.look(name), look);
    }
    assert!(window.has("Try") && attempt(&window).written().len() == 1);
}

#[test]
fn a_try_that_solves_the_puzzle_is_kept() {
    let mut window = pasted(GRID);
    window.press("Try");
    window.play(ANSWER.rsplit_once(' ').unwrap().0);
    assert!(window.says("Solved in") && !window.has("Take back"));
}

#[test]
fn a_presenter_can_end_a_try_without_the_panel() {
    let mut window = pasted(GRID);
    window.key(Key::F11);
    window.key(Key::T);
    window.play("c2 a1");
    window.press("Keep");
    assert_eq!(window.look("a1"), (Some(3), Colour::Written));
}

#[test]
fn a_drag_that_could_go_either_way_draws_a_link() {
    for [from, to] in [["c3", "a2"], ["a2", "c3"]] {
        let mut window = pasted(SPARSE);
        drag(&mut window, from, to);
        assert_eq!((attempt(&window).links().len(), attempt(&window).written().len()), (1, 0));
        window.play("d2 b1");
        assert_eq!(["b1", "a2"].map(|name| window.look(name).0), [Some(6), Some(8)]);
    }
}

#[test]
fn links_that_span_a_gap_take_its_numbers() {
    let mut window = pasted(SPARSE);
    drag(&mut window, "c3", "b1");
    drag(&mut window, "b1", "d2");
    assert_eq!((window.look("b1").0, attempt(&window).links().len()), (Some(6), 0));
}

#[test]
fn marks_links_and_a_try_are_there_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    window.paste(SPARSE);
    window.wait_for("It has ");
    drag(&mut window, "c3", "a2");
    window.key(Key::P);
    window.play("d1 b2");
    window.key(Key::P);
    let before_try = attempt(&window).position();
    window.key(Key::T);
    window.play("a3 c2");
    let position = attempt(&window).position();
    drop(window);

    let mut window = Window::storing_in(folder.path(), "");
    assert_eq!(attempt(&window).position(), position);
    assert!(marks(&window, "b2") == ["11"] && window.look("c2") == (Some(2), Colour::Tried));
    window.press("Take back");
    assert_eq!(attempt(&window).position(), before_try);
    assert_eq!(before_try.links().len(), 1);
}

#[test]
fn a_puzzle_with_only_pencil_marks_is_kept_in_recent() {
    let mut window = pasted(GRID);
    window.key(Key::P);
    window.play("c3 a2");
    window.press("New puzzle");
    window.wait_until(|window| window.has("Bring it back"));
    window.press("Bring it back");
    assert_eq!(marks(&window, "a2"), ["8"]);
}

#[test]
fn a_puzzle_in_progress_from_0_2_0_comes_back() {
    let folder = TempDir::new().unwrap();
    let stored = include_str!("../state/samples/version-2-of-0.2.0.json");
    std::fs::write(folder.path().join("state.json"), stored).unwrap();
    let window = Window::storing_in(folder.path(), "--view puzzle");
    assert_eq!(window.look("a1"), (Some(3), Colour::Written));
    assert_eq!(window.look("b3"), (Some(4), Colour::Written));
    let effort = attempt(&window).effort;
    assert_eq!((effort.hints, effort.seconds), (2, 41));
    assert!(window.says("Puzzle of 2026-03-02"));
}

#[test]
fn the_panel_describes_the_puzzle_in_hand_and_the_choosers_wait_for_new_puzzle() {
    let mut window = pasted(GRID);
    for [list, choice] in [["Size", "5×5"], ["Grade", "Medium"]] {
        window.press(list);
        window.press(choice);
    }
    let chosen = window.0.state().state().preferences().puzzle;
    assert_eq!((chosen.side, chosen.grade), (Some(5), Grade::Medium));
    assert!(window.0.state().state().puzzle_document().request().is_none());
    assert!(window.says("3×4 · Easy") && window.says("Opened with 5 given numbers"));
    window.press("New puzzle");
    window.wait_for("5×5 · Medium");
    assert!(window.says("Set with "));
}

#[test]
fn a_pending_digit_counts_in_a_puzzle_that_is_typed_in() {
    let mut window = Window::open("");
    first_use(&mut window);
    window.press("Type one in");
    window.play("a6");
    window.type_text("1");
    assert!(window.says("1 of 36"));
    window.wait_for("several answers");
    window.press("Start solving");
    assert_eq!(window.look("a6").0, Some(1));
    assert!(window.says("Typed in with 1 given number"));
}

#[test]
fn the_digits_of_a_given_number_are_one_step_and_can_be_dropped() {
    let mut window = Window::open("");
    first_use(&mut window);
    window.press("Type one in");
    window.play("a6");
    window.type_text("1");
    window.type_text("2");
    window.type_text("4");
    window.type_text("5");
    assert!(window.says("45 cannot be on a6") && window.look("a6").0 == Some(12));
    window.type_text("3");
    window.key(Key::Backspace);
    assert_eq!(window.look("a6").0, Some(12));

    window.play("b6");
    window.type_text("2");
    window.type_text("7");
    window.chord(Key::Z);
    assert_eq!(window.numbers(), [12]);
}

#[test]
fn a_click_on_a_button_finishes_the_entry_that_is_being_typed() {
    let mut window = pasted(LARGER);
    window.play("c4");
    window.type_text("2");
    assert!(attempt(&window).written().is_empty());
    window.click_on("Try");
    assert_eq!(window.look("c4"), (Some(2), Colour::Written));
}

#[test]
fn nothing_overprints_a_hint_s_number() {
    let mut window = pasted(GRID);
    drag(&mut window, "a1", "b3");
    drag(&mut window, "a2", "c1");
    drag(&mut window, "b2", "d3");
    window.key(Key::P);
    window.play("c2 a1 c3 a2 d1 b2 b1 d2");
    let mut judged = 0;
    while !attempt(&window).is_solved() {
        window.key(Key::H);
        window.wait_until(|window| !window.says("Thinking"));
        for name in ANSWER.split(' ') {
            let writing = writing_on(&window, name);
            let Some((_, bounds)) = writing.iter().find(|(text, _)| text.ends_with('?')) else {
                continue;
            };
            let touches = |[from, to]: [Pos2; 2]| {
                (0..=100).any(|step| bounds.contains(from.lerp(to, step as f32 / 100.0)))
            };
            let is_dot =
                |shape: &Shape| matches!(shape, Shape::Circle(dot) if bounds.contains(dot.center));
            assert_eq!(writing.len(), 1, "{writing:?}");
            assert!(!lines(&window).into_iter().any(|(ends, _)| touches(ends)), "{name}");
            assert!(!window.shapes().any(is_dot), "{name}");
            judged += 1;
        }
    }
    assert!(judged >= 4, "{judged}");
}

#[test]
fn opened_and_typed_puzzles_show_their_time_and_keep_no_best() {
    for is_typed in [false, true] {
        let mut window = pasted(GRID);
        if is_typed {
            window.press("Edit the numbers");
            window.press("Start solving");
        }
        window.frames(260);
        window.play(ANSWER.rsplit_once(' ').unwrap().0);
        assert!(window.says("Solved in 0:02"), "{:?}", window.texts());
        assert!(!window.says("Your best"));
    }
}
