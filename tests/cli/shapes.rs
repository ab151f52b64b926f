//! `--text`, `--picture`, `--height` and `--repair`.

use crate::Folder;

const TWO_SLABS: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">
    <path d="M2 2h12v12h-12zM20 2h12v12h-12z"/></svg>"#;

/// Solves with `options`, has the saved tour verified as a closed one, and returns its JSON.
#[track_caller]
fn closed_tour(folder: &Folder, options: &str) -> serde_json::Value {
    let answer = folder.run(&format!("solve {options} --format json"));
    assert!(answer.code == 0 && !answer.err.is_empty(), "{answer:?}");
    let verdict = folder.run_with_input("verify - --closed", &answer.out);
    assert_eq!(verdict.code, 0, "{verdict:?}");
    answer.json()
}

#[test]
fn a_text_is_a_board_with_a_closed_tour() {
    let folder = Folder::new();
    for text in ["i", "Zoë", "棋"] {
        let rows = closed_tour(&folder, &format!("--text {text} --height 24"))["rows"].as_u64();
        assert!((22..=28).contains(&rows.unwrap()), "{text}: {rows:?}");
    }
}

/// The part of the tour of `text` that has been played when it first comes to each fifth of the
/// board's width, from the left.
fn arrivals(text: &str) -> Vec<f64> {
    let tour = closed_tour(&Folder::new(), &format!("--text {text}"));
    let path = tour["path"].as_array().unwrap();
    let cols = tour["cols"].as_u64().unwrap();
    let fifth_of = |square: &serde_json::Value| 5 * (square[1].as_u64().unwrap() - 1) / cols;
    let arrival = |fifth| path.iter().position(|square| fifth_of(square) == fifth).unwrap();
    (0..5).map(|fifth| arrival(fifth) as f64 / path.len() as f64).collect()
}

#[test]
fn a_name_is_written_in_the_order_in_which_it_is_read() {
    for name in ["Amelia", "MARTHA", "Jürgen", "mississippi"] {
        let arrivals = arrivals(name);
        assert!(arrivals[0] == 0.0 && arrivals[4] > 0.6, "{name}: {arrivals:?}");
    }
    let arrivals = arrivals("אברהם");
    assert!(arrivals[4] == 0.0 && arrivals[0] > 0.6, "{arrivals:?}");
}

#[test]
fn the_animation_of_a_name_has_a_margin() {
    let folder = Folder::new();
    assert_eq!(folder.run("solve --text HH --width 200 --speed 2000 --output h.gif").code, 0);
    let file = std::fs::File::open(folder.path("h.gif")).unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
    let frame = decoder.read_next_frame().unwrap().unwrap();
    let ground = frame.buffer[0];
    assert!(frame.buffer.chunks(200).all(|row| row[190..] == [ground; 10]));
    assert!(frame.buffer.chunks(200).any(|row| row[185] != ground));
}

#[test]
fn stepping_stones_never_take_a_shape_past_the_limit_of_best() {
    // Far apart, two slabs of 4,900 squares need some hundred stones.
    let folder = Folder::new();
    let slabs = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1020 90">
        <path d="M10 10h70v70h-70zM940 10h70v70h-70z"/></svg>"#;
    folder.write("far.svg", slabs);
    let refusal = folder.run("solve --picture far.svg --height 70");
    assert_eq!(refusal.code, 2);
    let height = refusal.err.split("A height of ").nth(1).unwrap().split(' ').next().unwrap();
    let options = format!("--picture far.svg --height {height} --best crossings --time-limit 0.1");
    let squares = closed_tour(&folder, &options)["path"].as_array().unwrap().len();
    assert!((9000..=10_000).contains(&squares), "{squares}");
}

#[test]
fn a_picture_keeps_its_squares_and_can_start_anywhere() {
    let folder = Folder::new();
    folder.write("slabs.svg", TWO_SLABS);
    let tour = closed_tour(&folder, "--picture slabs.svg --height 12 --start 6,7");
    assert_eq!(tour["path"][0], serde_json::json!([6, 7]));
    assert!((284..=300).contains(&tour["path"].as_array().unwrap().len()));
}

#[test]
fn a_board_without_a_closed_tour_is_repaired() {
    let folder = Folder::new();
    folder.write("odd.txt", ".......\n".repeat(7));
    assert_eq!(folder.run("solve --board odd.txt --closed").code, 1);
    let tour = closed_tour(&folder, "--board odd.txt --repair");
    assert!((48..=50).contains(&tour["path"].as_array().unwrap().len()));
}

#[test]
fn a_repaired_drawing_keeps_its_start() {
    let folder = Folder::new();
    folder.write("start.txt", "......\n......\n...1..\n......\n......\n......\n");
    let tour = closed_tour(&folder, "--board start.txt --repair");
    assert_eq!(tour["path"][0], serde_json::json!([3, 4]));

    // The tour of a long strip is computed step by step, and is not a stored path.
    let tour = closed_tour(&folder, "--size 3x3000 --repair --start 2,3");
    assert_eq!(tour["path"][0], serde_json::json!([2, 3]));
}

#[test]
fn a_start_that_the_repair_cuts_moves_to_the_next_square() {
    let folder = Folder::new();
    let mut moved = 0;
    for (corner, [row, col]) in [("a5", [1, 1]), ("e5", [1, 5]), ("a1", [5, 1]), ("e1", [5, 5])] {
        let answer = folder.run(&format!("solve --size 5 --repair --start {corner} --format json"));
        let start = &answer.json()["path"][0];
        let distance =
            start[0].as_u64().unwrap().abs_diff(row) + start[1].as_u64().unwrap().abs_diff(col);
        assert_eq!(distance, u64::from(answer.err.contains("The start was cut")), "{answer:?}");
        moved += distance;
    }
    assert_eq!(moved, 1);
}

#[test]
fn a_height_that_is_advised_gives_a_tour() {
    let folder = Folder::new();
    let (mut advised, mut hopeless) = (0, 0);
    for words in [5, 12, 40] {
        let text = "hello,world,".repeat(words);
        let refusal = folder.run(&format!("solve --text {text} --height 60")).err;
        if let Some((_, advice)) = refusal.split_once("A height of ") {
            let height = advice.split(' ').next().unwrap();
            closed_tour(&folder, &format!("--text {text} --height {height}"));
            advised += 1;
        } else {
            assert!(refusal.contains("Use a shorter text"), "{refusal}");
            hopeless += 1;
        }
    }
    assert!(advised > 0 && hopeless > 0);
    folder.assert_refuses(&format!("solve --text {}", "i".repeat(501)), "500 characters");
}

#[test]
fn a_shape_is_untangled_and_printed() {
    let folder = Folder::new();
    let plain = closed_tour(&folder, "--text L --height 16");
    let best = closed_tour(&folder, "--text L --height 16 --best crossings --time-limit 0.2");
    assert_eq!(plain["holes"], best["holes"]);
    assert_eq!(folder.run("solve --text L --height 16 --style line --output l.pdf").code, 0);
    assert!(std::fs::read(folder.path("l.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn bad_shapes_are_refused_by_solve_and_by_the_window() {
    let folder = Folder::new();
    folder.write("notes.txt", "Not a picture");
    for (options, cause) in [
        ("--text _", "nothing to draw"),
        ("--text a\u{10fffd}", "U+10FFFD"),
        ("--text Anna --height 300", "A height of"),
        ("--text Anna --height 0", "--height"),
        ("--picture notes.txt", "not a PNG, JPEG or SVG"),
        ("--picture missing.png", "missing.png"),
        ("--height 20", "--text or --picture"),
        ("--text A --picture notes.txt", "--picture"),
        ("--text A --size 8", "--size"),
        ("--text A --symmetry half", "--symmetry"),
        ("--repair --end a1", "--end"),
    ] {
        folder.assert_refuses(&format!("solve {options}"), cause);
        folder.assert_refuses(options, cause);
    }
    folder.assert_refuses("--repair notes.txt", "--board");
}

#[test]
fn the_window_is_launched_with_a_start_on_the_shape() {
    let words = ["knights-tour", "--lang", "en", "--text", "L", "--height", "24"];
    let launch = knights_tour::cli::parse(words).unwrap().into_window().unwrap();
    let puzzle = launch.puzzle.question.puzzle().unwrap().unwrap();
    assert!(launch.shape_tour.is_some() && launch.puzzle.question.conditions.closed);
    assert!(matches!(knights_tour::solve(&puzzle), knights_tour::Outcome::Found(_)));
}
