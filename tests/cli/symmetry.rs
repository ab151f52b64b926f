use serde_json::json;

use crate::Folder;

#[test]
fn a_file_is_of_version_two_only_where_the_first_release_would_misread_it() {
    let folder = Folder::new();
    let saved = |options: &str| folder.run(&format!("solve --format json {options}")).json();
    let found = saved("--size 6 --symmetry quarter");
    assert_eq!(
        ["version", "must_close", "symmetry", "symmetries"].map(|key| found[key].clone()),
        [json!(1), json!(true), json!("quarter"), json!(["half", "quarter"])]
    );
    let none = saved("--symmetry quarter");
    assert_eq!((&none["version"], &none["status"]), (&json!(2), &json!("impossible")));
    assert_eq!(saved("--size 5 --closed")["version"], 1);
}

#[test]
fn verify_names_the_symmetries_and_holds_a_tour_to_the_one_that_is_asked_for() {
    let folder = Folder::new();
    folder.run("solve --size 6x7 --symmetry mirror --output mirror.txt");
    let verdict = folder.run("verify mirror.txt --format json").json();
    assert_eq!((&verdict["symmetric"], &verdict["symmetries"]), (&json!(true), &json!(["mirror"])));
    assert!(
        folder.run("verify mirror.txt --symmetry mirror").out.contains("It has mirror symmetry.")
    );
    let other = folder.run("verify mirror.txt --symmetry half");
    assert!(other.code == 1 && other.out.contains("lacks half-turn symmetry"), "{other:?}");

    let mut claimed = folder.run("solve --closed --format json").json();
    claimed["symmetry"] = "half".into();
    assert_eq!(folder.run_with_input("verify -", &claimed.to_string()).code, 1);
}

#[test]
fn what_cannot_honour_a_symmetry_says_so() {
    let folder = Folder::new();
    folder.assert_refuses(
        "solve --symmetry half --solver cover",
        "a symmetry. Use the automatic solver",
    );
    folder.assert_refuses("count --size 6 --symmetry half", "cannot keep to a symmetry");
    folder.assert_refuses("list --size 6 --symmetry half", "cannot keep to a symmetry");
    folder.assert_refuses("solve --size 202 --symmetry half", "40,000 squares");
    folder.assert_refuses("solve --symmetry diagonal", "half, quarter, mirror");
}
