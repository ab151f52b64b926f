//! `solve --best`, and the figures of `verify`.

use crate::Folder;

#[test]
fn a_seed_gives_the_same_path_on_any_number_of_cores() {
    let folder = Folder::new();
    let [one, three] = ["1", "3"].map(|threads| {
        let mut command = folder.command("solve --size 5x6 --best turns --seed 5 --format json");
        command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    });
    assert!(one == three && !one.is_empty());
}

#[test]
fn verify_counts_the_closing_move_of_a_short_loop() {
    let folder = Folder::new();
    folder.run("solve --size 4 --best length --closed --output loop.json");
    let saved: serde_json::Value = serde_json::from_str(&folder.read("loop.json")).unwrap();
    let verdict = folder.run("verify loop.json --format json").json();
    assert_eq!([&verdict["crossings"], &verdict["turns"]], [&saved["crossings"], &saved["turns"]]);
    assert_eq!(saved["turns"], 14);
}

#[test]
fn a_longest_path_is_found_and_proved_and_verify_has_its_figures() {
    let folder = Folder::new();
    let solved = folder.run("solve --size 4 --best length --output p.json");
    assert!(
        solved.code == 0 && solved.err.contains("The longest path from any square visits 15 of 16")
    );
    let saved: serde_json::Value = serde_json::from_str(&folder.read("p.json")).unwrap();
    assert_eq!(
        (&saved["status"], &saved["best"], &saved["proved"]),
        (&"found".into(), &"length".into(), &true.into())
    );
    let verdict = folder.run("verify p.json --format json").json();
    assert!(
        ["crossings", "turns"].iter().all(|key| verdict[key] == saved[key] && saved[key].is_u64())
    );

    let figure = |text, size| {
        folder.run_with_input(&format!("verify - --size {size} --format json"), text).json()["turns"].clone()
    };
    assert_eq!([figure("1,1 2,3 3,5 5,4", 8), figure("1,1 2,3 3,5 5,4", 100_000)], [1, 1]);
    assert!(figure("1,1 2,3 3,5 3,4", 8).is_null());
}

#[test]
fn only_what_is_proved_is_called_the_fewest() {
    let folder = Folder::new();
    let sentence = |options| folder.run(&format!("solve --best crossings {options}")).err;
    assert!(sentence("--size 7 --time-limit 0.2").contains("the fewest found. "));
    assert!(sentence("--time-limit 0.2").contains("the fewest found for a closed tour. "));
    assert!(sentence("--time-limit 0.2 --closed").contains("the fewest found. "));
    assert!(sentence("--size 5x6").contains("the fewest possible for a closed tour. "));
    assert!(sentence("--size 5x6 --closed").contains("the fewest possible. "));
    assert!(
        folder
            .run("solve --size 6 --leaper wazir --best crossings")
            .err
            .contains("0 crossings, the fewest possible")
    );
    assert_eq!(folder.run("solve --size 4 --best turns").code, 1);
}

#[test]
fn where_there_is_no_path_the_reason_is_about_paths() {
    let folder = Folder::new();
    for (options, sentence) in [
        (
            "--size 3 --best uncrossed --closed",
            "Every path that meets the conditions crosses itself.",
        ),
        ("--size 2x50 --best length --closed", "No moves on this board make a loop."),
        ("--size 3 --best length --closed --start b2", "No loop passes through b2."),
        ("--size 3 --best length --start a1 --end b2", "No moves lead from a1 to b2."),
    ] {
        let solved = folder.run(&format!("solve {options}"));
        assert_eq!((solved.code, solved.out.trim()), (1, &*format!("No such path. {sentence}")));
    }
}

#[test]
fn undecided_advises_only_what_would_be_accepted() {
    let options = "--size 90 --leaper zebra --best turns --time-limit 0.000001";
    let solved = Folder::new().run(&format!("solve {options}"));
    assert_eq!(solved.code, 3);
    assert!(solved.out.starts_with("Undecided. ") && solved.out.contains("Allow more time"));
    assert!(!solved.out.contains("solver") && !solved.out.contains("placements"));
}

#[test]
fn what_it_cannot_take_is_refused() {
    let folder = Folder::new();
    folder.run("puzzle --size 6 --seed 0 --output p.txt");
    folder.assert_refuses("solve --board p.txt --best crossings", "given numbers");
    folder.assert_refuses("solve --size 101 --best turns", "up to 10,000 squares");
    folder.assert_refuses("solve --best length --symmetry half", "symmetry");
    folder.assert_refuses("solve --best turns --solver cover", "--solver");
    folder.assert_refuses("solve --best beauty", "crossings, turns, length, uncrossed");
}
