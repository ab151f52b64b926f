//! Untangle, Straighten, Longest path and Never cross.

use egui::Key;
use knights_tour::draw::Style;
use knights_tour::messages::grouped;
use tempfile::TempDir;

use crate::driver::Window;

fn style(window: &Window) -> Style {
    window.0.state().state().preferences().style
}

/// The board must be so large that the search cannot end before Stop is pressed.
fn untangled(window: &mut Window) -> [u64; 2] {
    window.wait_until(|window| window.buttons().iter().any(|(name, _)| name == "Untangle"));
    window.wait_until(|window| !window.texts().contains(&"–".to_owned()));
    let walk = |window: &Window| window.0.state().walk().unwrap().1.squares().collect::<Vec<_>>();
    let (before, puzzle) =
        (walk(window), window.0.state().timeline().unwrap().task().puzzle().clone());
    let crossings = |window: &Window| {
        knights_tour::tangle(&puzzle, window.0.state().walk().unwrap().1).unwrap().crossings
    };
    let first = crossings(window);
    window.press("Untangle");
    window.wait_for("down from");
    assert_eq!(style(window), Style::Line);
    window.press("Stop");
    window.wait_for("the fewest found for a closed tour");
    assert!(walk(window) != before && knights_tour::check(&puzzle, walk(window)).is_ok());
    [first, crossings(window)]
}

#[test]
fn an_untangled_tour_rests_as_a_line_then_plays_and_is_one_undo_step() {
    let mut window = Window::open("--size 40 --start c2");
    let [first, best] = untangled(&mut window);
    assert!(best < first && window.says(&format!("{} crossings, the fewest found", grouped(best))));
    assert!(style(&window) == Style::Line && window.has("Keep going") && window.comes_to_rest());

    window.key(Key::Space);
    window.wait_until(|window| window.texts().contains(&"2 of 1,600".to_owned()));
    assert_eq!(style(&window), Style::Classic);
    window.chord(Key::Z);
    window.wait_until(|window| {
        window.says("A tour from c2") && window.texts().contains(&grouped(first))
    });
}

#[test]
fn the_result_is_there_after_a_restart_and_keeps_going_from_there() {
    let folder = TempDir::new().unwrap();
    let [_, best] = untangled(&mut Window::storing_in(folder.path(), "--size 40 --start c2"));
    let mut window = Window::storing_in(folder.path(), "");
    let best = grouped(best);
    window.wait_for(&format!("{best} crossings, the fewest found"));
    window.press("Keep going");
    window.wait_for(&format!("{best} crossings to begin with"));
}

#[test]
fn a_board_with_no_tour_offers_its_longest_path_and_marks_what_is_left_out() {
    let mut window = Window::open("--size 4 --start a1");
    window.press("Longest path");
    window.wait_for("The longest path from a1 visits 15 of 16 squares");
    assert!(window.says("It is proved") && !window.has("Keep going"));
    window.key(Key::End);
    assert!(window.numbers().into_iter().eq(1..=15));

    let mut window = Window::open("--size 3");
    window.press("Longest path");
    window.wait_for("visits 8 of 9 squares");
}

#[test]
fn a_file_that_calls_its_path_proved_is_not_believed() {
    let mut window = Window::open("");
    window.paste(
        r#"{"version":1,"rows":4,"cols":4,"best":"length","proved":true,"path":[[1,1],[2,3]]}"#,
    );
    window.wait_for("The longest path found from a4 visits 2 of 16");
}

#[test]
fn never_cross_gives_an_uncrossed_path_for_each_click_until_its_chip_is_removed() {
    let mut window = Window::open("--size 3x4");
    window.press("Holes, end, piece, symmetry");
    window.press("Never cross");
    for start in ["a1", "b2"] {
        window.play(start);
        window.wait_for(&format!("The longest uncrossed path from {start}"));
        assert!(!window.has("Bring it back"));
    }
    window.press("Remove: Never cross");
    window.wait_for("No tour");
}

#[test]
fn the_panel_describes_the_path_that_is_being_sought() {
    let mut window = Window::open("--size 40 --start c2");
    window.wait_for("ending one move");
    window.press("Holes, end, piece, symmetry");
    window.press("Never cross");
    window.wait_for("Lengthening");
    assert!(window.says("not a tour") && !window.says("Warnsdorff"));
}

#[test]
fn a_closed_tour_that_an_open_one_beats_is_not_called_the_fewest_possible() {
    let mut window = Window::open("--size 5x6 --start a1");
    window.wait_until(|window| window.buttons().iter().any(|(name, _)| name == "Straighten"));
    window.wait_until(|window| !window.texts().contains(&"–".to_owned()));
    window.press("Straighten");
    window.wait_for("turns, the fewest possible for a closed tour");
    assert!(window.says("An open one may") && !window.has("Keep going"));
}

#[test]
fn each_goal_runs_to_its_end_and_says_what_is_proved() {
    let goals: [(_, &[_], _); 4] = [
        ("3x4", &["Untangle"], "crossings, the fewest possible"),
        ("3x4", &["Straighten"], "turns, the fewest possible"),
        ("4", &["Longest path"], "The longest path from a1 visits 15 of 16"),
        (
            "4",
            &["Holes, end, piece, symmetry", "Never cross"],
            "The longest uncrossed path from a1",
        ),
    ];
    for (size, buttons, headline) in goals {
        let mut window = Window::open(&format!("--size {size} --start a1"));
        for button in buttons {
            window.wait_until(|window| window.buttons().iter().any(|(name, _)| name == button));
            window.press(button);
        }
        window.wait_for(headline);
        assert!(window.says("It is proved") && !window.has("Stop"), "{headline}");
    }
}
