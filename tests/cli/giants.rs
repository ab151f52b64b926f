use crate::Folder;

#[test]
fn steps_and_step_at_agree_on_the_largest_board() {
    let folder = Folder::new();
    let largest = "solve --size 1000000 --start 500000,7";
    let step: u64 =
        folder.run(&format!("{largest} --step-at 1000000,1000000")).out.trim().parse().unwrap();
    assert_eq!(folder.run(&format!("{largest} --steps {step}..{step}")).out, "bdwgn1\n");
    assert_eq!(folder.run(&format!("{largest} --steps 1..1 --format coords")).out, "[6, 499999]\n");
    let window =
        folder.run(&format!("{largest} --steps 999999999991..1000000000000 --format json")).json();
    assert_eq!(
        (window["path"].as_array().unwrap().len(), window["closed"].as_bool()),
        (10, Some(true))
    );
}

#[test]
fn a_giant_without_a_tour_still_gets_its_reason() {
    let answer = Folder::new().run("solve --size 999999 --start 1,2");
    assert!(answer.code == 1 && answer.out.contains("499,999,000,001"), "{answer:?}");
}

#[test]
fn limits_name_what_to_use_instead() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("--size 40000", "--steps"),
        ("--size 40000 --steps 1..1000000001", "1,000,000,000"),
        ("--steps 0..5", "from 1 to 64"),
        ("--steps 60..65", "from 1 to 64"),
        ("--steps 9..3", "backwards"),
        ("--steps 9", "FIRST..LAST"),
        ("--steps 1..3 --format grid", "moves, coords or json"),
        ("--step-at i9", "not on the 8×8 board"),
        ("--step-at a1 --steps 1..2", "one number"),
        ("--size 6000 --solver backtrack", "blocks"),
        ("--solver blocks --end b1", "a fixed end. Use the automatic solver"),
    ] {
        folder.assert_refuses(&format!("solve {arguments}"), cause);
    }
}
