//! `puzzle` and `explain`, and given numbers in the other commands.

use crate::Folder;

#[test]
fn a_set_puzzle_is_solved_counted_explained_and_verified() {
    let folder = Folder::new();
    let set = "puzzle --size 6 --grade expert --seed 4";
    assert_eq!(folder.run(&format!("{set} --output p.txt")).code, 0);
    assert_eq!(folder.run(&format!("{set} --output p.json")).code, 0);
    assert!(
        folder.run(&format!("{set} --count 3")).out.starts_with(&(folder.read("p.txt") + "\n"))
    );

    let saved: serde_json::Value = serde_json::from_str(&folder.read("p.json")).unwrap();
    for file in ["p.txt", "p.json"] {
        let json =
            |command: &str| folder.run(&format!("{command} --board {file} --format json")).json();
        assert_eq!(
            (&json("solve")["path"], &json("solve")["givens"]),
            (&saved["path"], &saved["givens"])
        );
        assert_eq!(json("count")["sequences"], "1");
        assert_eq!(json("explain")["grade"], "expert");
        assert_eq!(json("verify p.json")["status"], "valid");
    }
    let explained = folder.run("explain --board p.txt").out;
    assert!(explained.contains("Suppose that") && explained.ends_with("Its grade is expert.\n"));
    folder.run("solve --size 6 --output other.txt");
    assert!(folder.run("verify other.txt --board p.txt").out.contains("but the puzzle has"));
    let verdict = folder.run("verify p.txt");
    assert!(verdict.code == 1 && verdict.out.contains("looks like a puzzle"), "{verdict:?}");
}

#[test]
fn a_supposition_has_its_chain_in_json_and_its_real_cause_in_words() {
    let folder = Folder::new();
    folder.write("p.txt", ". . 3 . 25\n. . . . .\n. . . . .\n. 9 . . .\n. . . . 1\n");
    let explained = folder.run("explain --board p.txt --format json").json();
    let steps = explained["steps"].as_array().unwrap();
    assert!(steps.iter().all(|step| step.get("chain").is_some() == (step["rule"] == "suppose")));
    let supposing = steps.iter().find(|step| step["rule"] == "suppose").unwrap();
    assert_eq!(supposing["chain"], serde_json::json!([{ "step": 4, "square": [2, 1] }]));
    assert!(supposing["reason"].as_str().unwrap().contains("8 and 10 would both need d1"));
}

#[test]
fn without_a_1_the_answers_are_listed_from_every_start() {
    let folder = Folder::new();
    folder.write("p.txt", ". 5 . .\n. . . .\n. . . .\n");
    let count =
        folder.run("count --board p.txt --leaper wazir --format json").json()["sequences"].clone();
    let listed = folder.run("list --board p.txt --leaper wazir --format json").out;
    let tours: Vec<serde_json::Value> =
        listed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(count, tours.len().to_string());
    assert!(tours.iter().all(|tour| tour["start"] == tour["path"][0]));
    assert_ne!(tours[0]["start"], tours[tours.len() - 1]["start"]);
    let some = folder.run("list --board p.txt --leaper wazir --format json --tours 2..5").out;
    assert!(some.lines().eq(listed.lines().skip(1).take(4)));

    // The last tour has a later start, so its number counts the tours of the earlier starts.
    let last = tours.len();
    let arguments =
        format!("list --board p.txt --leaper wazir --format json --tours {last}..{last}");
    assert!(folder.run(&arguments).out.lines().eq(listed.lines().skip(last - 1)));
}

#[test]
fn too_open_is_undecided_and_never_a_verdict() {
    let folder = Folder::new();
    let mut rows = vec![". ".repeat(30); 30];
    rows[9] = "450".to_owned() + &" .".repeat(29);
    folder.write("p.txt", rows.join("\n"));
    for command in ["explain", "count"] {
        let answer = folder.run(&format!("{command} --board p.txt --time-limit 0 --format json"));
        assert_eq!((answer.code, &answer.json()["status"]), (3, &"undecided".into()));
    }
}

#[test]
fn what_cannot_be_done_is_refused_or_explained() {
    let folder = Folder::new();
    folder.run("puzzle --size 6 --seed 0 --output p.txt");
    for options in ["--solver backtrack", "--solver cover", "--symmetry half"] {
        folder.assert_refuses(&format!("solve --board p.txt {options}"), "given numbers");
    }
    folder.assert_refuses("count --board p.txt --estimate", "given numbers");
    folder.assert_refuses("list --board p.txt --sample 2", "given numbers");
    folder.assert_refuses("puzzle --board p.txt", "given numbers");
    folder.assert_refuses("--board p.txt --view play", "Puzzle view");
    folder.assert_refuses("puzzle --size 21", "up to 400 squares");
    folder.assert_refuses("puzzle --size 9 --grade fiendish", "up to 64 squares");
    folder.assert_refuses("puzzle --count 1001", "--count");
    folder.assert_refuses("puzzle --count 2 --format svg", "one puzzle");
    assert_eq!(folder.run("puzzle --size 4").code, 1);
    let unyielding = folder.run("puzzle --size 3x4 --grade fiendish --seed 0");
    assert!(
        unyielding.code == 3 && unyielding.err.contains("The hardest that did"),
        "{unyielding:?}"
    );
}

#[test]
fn a_no_and_a_guess_say_what_was_read() {
    let folder = Folder::new();
    folder.write("numbrix.txt", "1 2 . #\n. . . #\n. . 9 #\n");
    folder.write("neither.txt", "1 . .\n. . .\n. . 2\n");
    folder.write("sheet.csv", ",,,\n1,,,4\n,,,7\n");
    for command in ["solve", "count", "list", "explain"] {
        let said = |options: &str| folder.run(&format!("{command} --board {options}")).err;
        let no = said("numbrix.txt");
        assert!(no.contains("3×4, with 3 holes and 3 given numbers"), "{command}: {no}");
        assert!(no.contains("--leaper wazir"), "{command}: {no}");
        assert_eq!(said("numbrix.txt --leaper wazir"), "");
        let no = said("neither.txt");
        assert!(no.contains("3×3, with no holes") && !no.contains("wazir"), "{command}: {no}");
        assert!(said("sheet.csv --leaper wazir").contains("outer rows"), "{command}");
    }
}
