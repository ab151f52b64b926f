//! The Puzzle view.

use egui::{Event, Key, Modifiers, PointerButton};
use knights_tour::Square;
use knights_tour::board::notation::{parse_square, square_name};
use knights_tour::state::Attempt;
use tempfile::TempDir;

use crate::driver::{Colour, Window};

/// An easy puzzle, and the squares of its answer in order.
pub const GRID: &str = "1 . 7 .\n. . 2 .\n. 6 . 12\n";
pub const ANSWER: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

pub fn pasted(grid: &str) -> Window {
    let mut window = Window::open("");
    window.paste(grid);
    window.wait_for("It has ");
    window
}

pub fn attempt(window: &Window) -> &Attempt {
    window.0.state().state().attempt().unwrap()
}

pub fn first_use(window: &mut Window) {
    window.click_on("Puzzle");
    window.wait_for("6×6 · Easy");
    window.wait_until(|window| window.buttons().iter().any(|(name, _)| name == "Hint"));
}

/// The squares of the answer, as the library finds it.
fn answer(window: &Window) -> Vec<Square> {
    let question = attempt(window).conditions.clone().into();
    let outcome = knights_tour::solve::Task::answer(&question, &Default::default());
    let knights_tour::Outcome::Found(tour) = outcome else { panic!() };
    tour.squares().collect()
}

pub fn right_click(window: &mut Window, name: &str) {
    let (pos, button, modifiers) =
        (window.place(name).center(), PointerButton::Secondary, Modifiers::NONE);
    window.0.hover_at(pos);
    for pressed in [true, false] {
        window.0.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.frames(3);
}

pub fn drag(window: &mut Window, from: &str, to: &str) {
    window.drag(window.place(from).center(), window.place(to).center());
}

/// The square that the keyboard is on, as a screen reader hears of it.
pub fn cursor(window: &Window) -> Square {
    let description = window.board().value().unwrap();
    parse_square(description.split(' ').next().unwrap(), window.size()).unwrap()
}

/// Moves the cursor with the arrow keys.
pub fn steer(window: &mut Window, target: Square) {
    let from = cursor(window);
    let vertical = if target.row() > from.row() { Key::ArrowDown } else { Key::ArrowUp };
    let horizontal = if target.col() > from.col() { Key::ArrowRight } else { Key::ArrowLeft };
    for _ in 0..target.row().abs_diff(from.row()) {
        window.key(vertical);
    }
    for _ in 0..target.col().abs_diff(from.col()) {
        window.key(horizontal);
    }
}

/// Presses H until a number is filled in or taken out. Returns all that was said on the way.
fn take_a_hint(window: &mut Window) -> String {
    let (before, mut said) = (attempt(window).written().clone(), String::new());
    while *attempt(window).written() == before {
        said += &window.texts().join("\n");
        window.key(Key::H);
        window.wait_until(|window| !window.says("Thinking"));
    }
    said
}

#[test]
fn the_first_puzzle_is_solved_by_pointer_alone_and_its_tour_plays() {
    let mut window = Window::open("");
    first_use(&mut window);
    let answer = answer(&window);
    for &square in &answer {
        if !attempt(&window).is_solved() {
            window.play(&square_name(square, window.size()));
        }
    }
    assert!(window.says("Solved in 0:0") && window.says("You needed no hints. Your best"));
    let start = square_name(answer[0], window.size());
    let mut colours: Vec<_> =
        (0..40).map(|_| (window.look(&start).1, window.frames(1)).0).collect();
    colours.dedup();
    assert!(colours.ends_with(&[Colour::Red, Colour::Blue, Colour::Red]), "{colours:?}");
    window.key(Key::End);
    assert!(window.numbers().into_iter().eq(1..=36) && window.comes_to_rest());

    let solved = attempt(&window).conditions.clone();
    window.press("Next puzzle");
    window.wait_until(|window| attempt(window).conditions != solved);
    assert!(!window.has("Bring it back"));
}

#[test]
fn a_puzzle_is_solved_by_keyboard_alone() {
    let mut window = pasted(GRID);
    window.key(Key::ArrowUp);
    for (square, number) in answer(&window).into_iter().zip(1..).take(11) {
        steer(&mut window, square);
        match number {
            4 | 10 => window.type_text(&number.to_string()),
            _ => window.key(Key::Enter),
        }
        assert_eq!(attempt(&window).number_on(square), Some(number));
    }
    assert!(window.says("Solved in"));
}

#[test]
fn a_puzzle_is_solved_by_hints_alone_which_name_a_mistake_first() {
    let mut window = pasted(GRID);
    window.play("d3");
    window.type_text("4");
    assert!(take_a_hint(&mut window).contains("4 does not belong on d3"));
    let said = take_a_hint(&mut window);
    assert!(
        said.contains("Where can ") && said.contains("No other empty square is a move from"),
        "{said}"
    );
    (0..6).for_each(|_| _ = take_a_hint(&mut window));
    assert!(window.says("You used 8 hints.") && !window.says("Your best"));
}

#[test]
fn digits_go_to_the_square_that_the_cursor_is_leaving() {
    let mut window = pasted(GRID);
    window.key(Key::ArrowUp);
    window.key(Key::ArrowRight);
    let arrow = Event::Key {
        key: Key::ArrowDown,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.0.input_mut().events.extend([Event::Text("4".into()), arrow, Event::Text("11".into())]);
    window.frames(3);
    assert_eq!([window.look("b3").0, window.look("b2").0], [Some(4), Some(11)]);
}

#[test]
fn show_me_how_plays_the_rest() {
    let mut window = pasted(GRID);
    (0..4).for_each(|_| window.type_text("+"));
    window.press("Show me how");
    window.wait_for("is left for");
    window.wait_for("Solved in");
}

#[test]
fn links_take_their_numbers_once_they_meet_one() {
    let mut window = pasted(GRID);
    drag(&mut window, "b3", "d2");
    drag(&mut window, "b3", "a1");
    assert_eq!((attempt(&window).links().len(), attempt(&window).written().len()), (2, 0));
    drag(&mut window, "c2", "a1");
    assert_eq!(["a1", "b3", "d2"].map(|name| window.look(name).0), [Some(3), Some(4), Some(5)]);
    assert!(attempt(&window).links().is_empty());
    window.chord(Key::Z);
    assert_eq!((attempt(&window).links().len(), window.look("d2").0), (2, None));
}

#[test]
fn the_number_before_is_written_where_only_it_is_missing_or_by_the_other_button() {
    let mut window = pasted(GRID);
    window.play("d1 b2");
    assert_eq!(window.look("b2"), (Some(11), Colour::Written));
    window.play("c1");
    window.type_text("9");
    right_click(&mut window, "a2");
    assert_eq!(window.look("a2").0, Some(8));
    right_click(&mut window, "a2");
    window.play("a3");
    window.key(Key::Delete);
    assert_eq!([window.look("a2").0, window.look("a3").0], [None, Some(1)]);
    assert!(window.says("The number on a3 is given."));
}

#[test]
fn only_what_anyone_can_see_shows_before_check() {
    let mut window = pasted(GRID);
    window.play("d3");
    window.type_text("4");
    assert_eq!(window.look("d3"), (Some(4), Colour::Written));
    window.press("Check");
    window.wait_for("1 entry is wrong");
    assert_eq!(window.look("d3").1, Colour::Written);
    window.press("Show which");
    assert_eq!(window.look("d3").1, Colour::Red);
    for (digit, words) in
        [("6", "The number 6 is on both"), ("8", "7 on c3 and 8 on d3 are not one move apart")]
    {
        window.type_text(digit);
        assert!(window.says(words), "{:?}", window.texts());
    }
    window.type_text("13");
    assert!(window.says("13 cannot be on d3"));
}

#[test]
fn a_typed_puzzle_is_judged_as_it_is_typed() {
    let mut window = Window::open("--size 3x4");
    first_use(&mut window);
    window.choose(&["Size", "My board"]);
    window.press("Type one in");
    for (name, number, verdict) in
        [("a3", "1", "several answers"), ("d1", "12", "one answer"), ("b2", "3", "no answer")]
    {
        window.play(name);
        window.type_text(number);
        window.key(Key::Enter);
        window.wait_for(verdict);
    }
    window.key(Key::Delete);
    window.press("Start solving");
    window.play(ANSWER.rsplit_once(' ').unwrap().0);
    assert!(window.says("Solved in"));
}

#[test]
fn the_puzzle_in_hand_is_there_after_a_restart_and_in_recent_once_replaced() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    window.paste(GRID);
    window.wait_for("It has one answer");
    window.play("c2 a1");
    drag(&mut window, "d3", "c1");
    let before = attempt(&window).position();
    drop(window);

    let mut window = Window::storing_in(folder.path(), "");
    assert_eq!((attempt(&window).position(), window.look("a1").0), (before.clone(), Some(3)));
    window.press("Today's puzzle");
    window.wait_for("Puzzle of 2");
    window.choose(&["File", "Recent", "Puzzle: 6 of 12 on 3×4"]);
    assert_eq!(attempt(&window).position(), before);
    window.click_on("Tour");
    assert!(window.numbers().is_empty() && window.0.state().state().is_reset());
}

#[test]
fn a_pasted_grid_can_be_judged_as_a_tour_instead() {
    let mut window = pasted(GRID);
    window.press("Judge it as a tour");
    assert!(window.says("The number 3 is missing. It looks like a puzzle."));
}

#[test]
fn the_clock_runs_only_in_front() {
    let mut window = pasted(GRID);
    window.press("Show the clock");
    window.frames(140);
    assert!(window.says("0:01 · 5 of 12"), "{:?}", window.texts());
    window.click_on("Tour");
    window.frames(300);
    window.click_on("Puzzle");
    window.0.input_mut().focused = false;
    window.frames(300);
    assert_eq!(attempt(&window).effort.seconds, 1);
}

#[test]
fn an_opened_puzzle_says_what_was_read_and_guessed() {
    let window = pasted(&GRID.replace('.', "-"));
    assert!(window.says("3×4, with no holes and 5 given numbers"));
    assert!(window.says("“-” is taken for an empty square"));
    assert!(!pasted(GRID).says("was read as"));
    assert!(pasted("1 2 .\n. . .\n. . 9\n").says("for the wazir"));
}

#[test]
fn a_puzzle_that_fits_only_the_wazir_offers_it() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("numbrix.txt");
    std::fs::write(&file, "1 2 3\n. . .\n. . 9\n").unwrap();
    let mut window = Window::open(&format!("--board {}", file.display()));
    window.wait_for("The numbers fit the wazir");
    assert!(window.says("3×3, with no holes and 4 given numbers"));
    window.press("Use the wazir");
    window.wait_for("Its grade is");
}
