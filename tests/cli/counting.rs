use std::io::Read;

use serde_json::json;

use crate::Folder;

#[test]
fn a_count_gives_sequences_and_diagrams_in_words_and_in_json() {
    let folder = Folder::new();
    for (arguments, words, sequences, diagrams) in [
        ("--size 5", "1,728 tours on 5×5. That is 864 if a tour and its reverse", "1728", "864"),
        ("--size 5 --start a1", "304 tours on 5×5 from a1. No reverse of a tour", "304", "304"),
        ("--size 3x10 --closed", "960 closed tours on 3×10. That is 16 if each loop", "960", "16"),
        ("--size 1", "1 tour on 1×1.", "1", "1"),
        ("--size 4", "0 tours on 4×4. Without the four centre squares", "0", "0"),
        ("--size 999999 --closed", "0 closed tours", "0", "0"),
    ] {
        let text = folder.run(&format!("count {arguments}"));
        assert!(text.code == 0 && text.out.starts_with(words), "{text:?}");
        let json = folder.run(&format!("count {arguments} --format json")).json();
        assert_eq!(
            ["status", "sequences", "diagrams", "margin"].map(|key| json[key].clone()),
            [json!("counted"), json!(sequences), json!(diagrams), json!(null)]
        );
    }
}

#[test]
fn a_count_by_start_has_a_row_per_row_and_keeps_the_start_of_the_file() {
    let folder = Folder::new();
    folder.write("ring.txt", "1..\n.#.\n...\n");
    let json = folder.run("count --board ring.txt --by-start --format json").json();
    assert_eq!((&json["sequences"], &json["by_start"][1]), (&json!("2"), &json!(["2", null, "2"])));
    assert!(folder.run("count --size 5 --by-start").out.ends_with("304   0  56   0 304\n"));
}

#[test]
fn a_count_by_start_with_a_fixed_end_agrees_with_the_count_from_each_start() {
    let folder = Folder::new();
    let count = |options: &str| {
        folder.run(&format!("count --size 5 --end 1,1 --format json {options}")).json()
    };
    let all = count("--by-start");
    assert_eq!((&all["status"], &all["by_start"][0][0]), (&json!("counted"), &json!("0")));
    // A turn of the board maps these onto each other in pairs, but it also moves the end.
    for (row, col) in [(1, 5), (5, 5), (2, 2), (4, 4), (1, 3), (5, 3)] {
        let from_one = count(&format!("--start {row},{col}"));
        assert_eq!(all["by_start"][row - 1][col - 1], from_one["sequences"], "{row},{col}");
    }
}

#[test]
fn a_loop_with_two_opposite_steps_given_is_one_diagram_in_both_directions() {
    let folder = Folder::new();
    folder.write("ring.txt", "1 . .\n. # .\n. . 5\n");
    let json = folder.run("count --board ring.txt --closed --format json").json();
    assert_eq!((&json["sequences"], &json["diagrams"]), (&json!("2"), &json!("1")));
}

#[test]
fn a_count_out_of_reach_says_what_would_help() {
    let folder = Folder::new();
    folder.assert_refuses("count", "--estimate");
    folder.assert_refuses("count --size 1000", "up to 10,000 squares");
    folder.assert_refuses("count --size 1000000", "up to 1,000,000 squares");
    folder.assert_refuses("count --size 101 --estimate", "up to 10,000 squares");
    folder.assert_refuses("count --size 5 --memory 0", "--memory");
    for (limit, help) in [("--memory 2", "--memory 600"), ("--time-limit 0", "--time-limit")] {
        let answer = folder.run(&format!("count --size 7x8 --closed {limit} --format json"));
        let json = answer.json();
        assert_eq!(
            (answer.code, &json["status"], &json["sequences"]),
            (3, &json!("undecided"), &json!(null))
        );
        assert!(json["reason"].as_str().unwrap().contains(help), "{json}");
    }
}

#[test]
fn an_estimate_is_never_shown_as_a_count() {
    let folder = Folder::new();
    let json =
        folder.run("count --size 5 --estimate --by-start --time-limit 1 --format json").json();
    let diagrams: f64 = json["diagrams"].as_str().unwrap().parse().unwrap();
    assert!(json["status"] == "estimated" && (diagrams / 864.0 - 1.0).abs() < 0.5, "{json}");
    assert!(json["margin"].is_number() && json["by_start_margins"][0][0].is_number(), "{json}");
    let text = folder.run("count --size 5 --estimate --time-limit 1").out;
    assert!(
        text.starts_with("About ") && text.contains("Estimated") && text.contains('±'),
        "{text}"
    );
}

#[test]
fn a_list_is_read_back_whole_in_every_format() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("list --size 3x4").out,
        " 1  4  7 10\n 8 11  2  5\n 3  6  9 12\n\n 1  4  7 10\n12  9  2  5\n 3  6 11  8\n"
    );
    for format in ["grid", "csv", "moves", "coords"] {
        let listed = folder.run(&format!("list --size 5 --start c3 --format {format}")).out;
        let verdict = folder.run_with_input("verify - --start c3", &listed);
        assert!(
            verdict.code == 0 && verdict.out.matches("Valid on 5×5").count() == 64,
            "{format}: {verdict:?}"
        );
    }
    assert_eq!(folder.run("list --size 5 --tours 300..999 --output all.json").code, 0);
    assert_eq!(folder.read("all.json").lines().count(), 5);
}

#[test]
fn a_list_without_tours_says_why_and_spares_the_file() {
    let folder = Folder::new();
    folder.write("old.txt", "old");
    let none = folder.run("list --size 5 --start a2 --output old.txt");
    assert!(none.code == 1 && none.out.contains("Every move changes colour"), "{none:?}");
    let beyond = folder.run("list --size 5 --tours 305..306 --output old.txt");
    assert!(beyond.code == 1 && beyond.err.contains("304 tours on 5×5"), "{beyond:?}");
    assert_eq!(folder.read("old.txt"), "old");
    for (arguments, cause) in [
        ("--tours 0..3", "from 1"),
        ("--tours 1..2 --sample 2", "not both"),
        ("--size 20 --sample 1", "too wide"),
        ("--size 101", "10,000 squares"),
        ("--solver warnsdorff", "--move-order"),
        ("--output all.png", "grid, csv"),
    ] {
        folder.assert_refuses(&format!("list {arguments}"), cause);
    }
}

#[test]
fn a_closed_pipe_ends_a_list_that_has_no_end() {
    let folder = Folder::new();
    let mut child = folder.command("list --format moves").spawn().unwrap();
    let mut first = [0; 5];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&first, output.status.code(), output.stderr.len()), (b"a8 b6", Some(0), 0));
}

#[test]
fn each_commands_help_has_only_what_holds_for_it() {
    let help = |command: &str| Folder::new().run(&format!("{command} --help")).out;
    assert!(help("solve").contains("--symmetry") && help("solve").contains("any with a tour]"));
    assert!(!help("count").contains("--symmetry") && !help("list").contains("--symmetry"));
    assert!(
        !help("count").contains("any with a tour]") && !help("verify").contains("any with a tour]")
    );
}

#[test]
fn an_estimate_by_start_keeps_the_figures_that_it_has() {
    // The total has its first round long before the last of 120 kinds of square does.
    let folder = Folder::new();
    let estimate = |seconds: u32| {
        let arguments =
            format!("count --size 30 --estimate --by-start --format json --time-limit {seconds}");
        folder.run(&arguments).json()
    };
    let json = (1..=20).map(estimate).find(|json| json["sequences"].is_string());
    let json = json.expect("no total within 20 seconds");
    assert_eq!(json["status"], "estimated");
    assert_eq!(
        (&json["by_start"][14][14], &json["by_start_margins"][14][14]),
        (&"?".into(), &serde_json::Value::Null)
    );
}

#[test]
fn a_count_refuses_only_what_is_in_its_way() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("count --size 5 --end e1 --solver blocks --format json").json()["sequences"],
        "304"
    );
    assert_eq!(folder.run("count --size 2001 --closed --format json").json()["sequences"], "0");
    folder.assert_refuses("count --size 3x333334", "up to 1,000,000 squares");
    folder.assert_refuses("count --size 101 --by-start", "--by-start takes boards of up to 10,000");
    let cramped = folder.run("count --size 100 --estimate --memory 5");
    assert!(cramped.code == 3 && cramped.out.contains("more than 5 MB"), "{cramped:?}");
}

#[test]
fn a_list_that_runs_out_of_time_keeps_its_tours() {
    let folder = Folder::new();
    for selection in ["--size 8", "--size 5 --sample 1000000000000"] {
        let ended = folder
            .run(&format!("list {selection} --format moves --time-limit 1 --output some.txt"));
        let listed = folder.read("some.txt");
        let said = ended.err.replace(',', "");
        assert!(
            ended.code == 3 && said.contains(&format!("after {} tours", listed.lines().count())),
            "{ended:?}"
        );
        assert_eq!(folder.run_with_input("verify -", listed.lines().last().unwrap()).code, 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_count_keeps_within_what_the_system_allows() {
    let under = |setting: &str, arguments: &str| {
        let script = format!("{setting}; exec \"$0\" {arguments} --lang en");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_knights-tour")]).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    let (code, said) = under("ulimit -v 400000", "count --size 8 --closed");
    assert!(code == Some(3) && said.contains("left under ulimit -v"), "{code:?}: {said}");
    // No thread can start with a stack so large.
    let (code, said) = under("export RUST_MIN_STACK=1000000000000000", "count --size 6 --by-start");
    assert!(code == Some(0) && said.starts_with("6,637,920 tours"), "{code:?}: {said}");
}
